//! The one thing at a time that stands in front of the window and waits for an answer.

use egui::{Align, Context, Frame, Id, Key, Label, Layout, Modal, RichText, Ui};

use super::PathDialog;
use super::pupils::{NameDialog, WhoDialog};
use super::share::ShareDialog;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::language::tr;

pub enum Dialog {
    Question(Question),
    Path(PathDialog),
    Share(ShareDialog),
    /// With what has been pasted so far.
    OpenLink(String),
    Who(WhoDialog),
    Name(NameDialog),
}

/// What a dialog says of itself after a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Open,
    Closed,
}

impl Dialog {
    pub fn trouble(trouble: impl ToString) -> Self {
        Self::Question(Question::new(tr!("That did not work"), trouble.to_string()).or_just(tr!("OK")))
    }

    /// Escape closes any of them, and asks for nothing.
    pub fn show(&mut self, ctx: &Context, requests: &mut Requests) -> Showing {
        let frame = Frame::popup(&ctx.global_style()).inner_margin(22).corner_radius(16);
        let id = Id::new(("dialog", std::mem::discriminant(self)));
        let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
            widgets::modal_dialog(ui, "Petworld");
            ui.set_width(460.0);
            ui.spacing_mut().item_spacing.y = 12.0;
            match self {
                Self::Question(question) => question.show(ui, requests),
                Self::Path(dialog) => dialog.show(ui, requests),
                Self::Share(dialog) => dialog.show(ui, requests),
                Self::OpenLink(pasted) => open_link(ui, pasted, requests),
                Self::Who(dialog) => dialog.show(ui, requests),
                Self::Name(dialog) => dialog.show(ui, requests),
            }
        });
        let is_put_away = matches!(self, Self::Share(_) | Self::Who(_)) && modal.backdrop_response.clicked();
        if is_put_away || ctx.input(|input| input.key_pressed(Key::Escape)) {
            Showing::Closed
        } else {
            modal.inner
        }
    }
}

impl Showing {
    pub fn unless(is_done: bool) -> Self {
        if is_done { Self::Closed } else { Self::Open }
    }
}

/// A heading with a button that closes the dialog. Returns whether that was clicked.
pub(super) fn closable_heading(ui: &mut Ui, title: &str) -> bool {
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_closed = ui.add(Pill::round(icons::X, tr!("Close"))).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::as_heading(
                    ui.add(Label::new(RichText::new(title).font(fonts::bold(19.0))).truncate()),
                );
            });
            is_closed
        })
    });
    row.inner.inner
}

pub(super) fn button(label: &str) -> Pill<'_> {
    Pill::new(label).height(32.0)
}

fn open_link(ui: &mut Ui, pasted: &mut String, requests: &mut Requests) -> Showing {
    let is_closed = closable_heading(ui, tr!("Paste a link here to open it"));
    ui.label(widgets::small(tr!("A teacher can paste a whole class's hand-in links at once.")));
    let row = ui.horizontal(|ui| {
        let (field, is_entered) = widgets::entry_box(ui, pasted, tr!("a web address" => "Link"), 340.0);
        widgets::focus_if_idle(&field);
        ui.add(button(tr!("a link" => "Open it")).icon(icons::LINK).strong(true)).clicked() || is_entered
    });
    if row.inner {
        requests.push(OpenRequest::Link(pasted.clone()));
    }
    Showing::unless(is_closed || row.inner)
}

/// The first answer is the safe one, and is what Enter means.
pub struct Question {
    title: String,
    text: String,
    answers: Vec<(String, Option<Request>)>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new() }
    }

    pub fn answer(mut self, label: impl Into<String>, request: impl Into<Request>) -> Self {
        self.answers.push((label.into(), Some(request.into())));
        self
    }

    /// An answer that only closes the question.
    pub fn or_just(mut self, label: &str) -> Self {
        self.answers.push((label.to_owned(), None));
        self
    }

    fn show(&self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        widgets::as_heading(ui.label(RichText::new(&self.title).font(fonts::bold(19.0))));
        widgets::speak(ui.label(&self.text));
        let row = ui.horizontal_wrapped(|ui| {
            let buttons = self.answers.iter().enumerate();
            buttons.filter(|(index, (label, _))| ui.add(button(label).strong(*index == 0)).clicked()).last()
        });
        let by_enter = self.answers.first().filter(|_| ui.input(|input| input.key_pressed(Key::Enter)));
        let Some((_, request)) = row.inner.map(|(_, answer)| answer).or(by_enter) else {
            return Showing::Open;
        };
        if let Some(request) = request {
            requests.push(request.clone());
        }
        Showing::Closed
    }
}
