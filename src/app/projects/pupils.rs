//! Who is at the computer: their name, and changing to someone else.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;

use super::dialog::{Showing, button, closable_heading};
use crate::app::state::command::FileCommand;
use crate::app::state::request::{Newcomer, PupilRequest, Request, Requests};
use crate::app::ui::{fonts, widgets};
use crate::lessons::{Pupil, PupilId};
use crate::text::{fold, squeeze};

const LONGEST_NAME: usize = 40;

/// A page's title, with whose page it is and their buttons.
pub fn title_row(ui: &mut Ui, title: &str, pupil: &Pupil, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.set_height(36.0);
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(RichText::new(title).font(fonts::bold(22.0)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let hand_in = ui.add(button("Hand in").icon(icons::TRAY_ARROW_UP).strong(true));
            if hand_in
                .on_hover_text("Saves one file with your name and all your work, for your teacher.")
                .clicked()
            {
                requests.push(FileCommand::HandIn);
            }
            if ui.add(button("Someone else").icon(icons::USERS)).clicked() {
                requests.push(PupilRequest::AskWho);
            }
            if !pupil.name.is_empty() {
                ui.add_space(6.0);
                ui.add(Label::new(RichText::new(format!("You are {}.", pupil.name)).size(15.0)).truncate());
            } else if ui.add(button("Add your name").icon(icons::PENCIL_SIMPLE)).clicked() {
                requests.push(PupilRequest::AskName);
            }
        });
    });
}

/// Returns the tidied name, once Enter or the button is pressed.
fn name_row(ui: &mut Ui, typed: &mut String, prompt: &str, label: &str, takes_focus: bool) -> Option<String> {
    let row = ui.horizontal(|ui| {
        let (field, is_entered) = widgets::entry_box(ui, typed, prompt, 310.0);
        if takes_focus {
            widgets::focus_if_idle(&field);
        }
        ui.add_enabled(!typed.trim().is_empty(), button(label).strong(true)).clicked() || is_entered
    });
    *typed = typed.chars().take(LONGEST_NAME).collect();
    Some(squeeze(typed)).filter(|name| row.inner && !name.is_empty())
}

pub struct NameDialog {
    typed: String,
    is_first_name: bool,
    /// What the name was needed for.
    then: Option<Request>,
}

impl NameDialog {
    pub fn new(pupil: &Pupil, then: Option<Request>) -> Self {
        Self { typed: pupil.name.clone(), is_first_name: pupil.name.is_empty(), then }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let (title, words) = match self.is_first_name {
            true => ("What is your name?", "It goes on all the work that is in My pets now."),
            false => (
                "How is your name spelt?",
                "All this work stays with this name. If you are someone else, close this and press Someone else.",
            ),
        };
        let is_closed = closable_heading(ui, title);
        ui.label(words);
        let Some(name) = name_row(ui, &mut self.typed, "Your name", "Done", true) else {
            return Showing::unless(is_closed);
        };
        requests.push(PupilRequest::Rename(name));
        if let Some(then) = self.then.take() {
            requests.push(then);
        }
        Showing::Closed
    }
}

pub struct WhoDialog {
    current: String,
    /// Each with a label that no other has.
    others: Vec<(PupilId, String)>,
    typed: String,
}

impl WhoDialog {
    pub fn new(current: &Pupil, others: &[Pupil]) -> Self {
        let label = |pupil: &Pupil| {
            let name = pupil.name_or_stand_in();
            let namesakes =
                others.iter().chain([current]).filter(|it| fold(it.name_or_stand_in()) == fold(name));
            (
                pupil.id,
                if namesakes.count() > 1 { format!("{name} ({})", pupil.id.tag()) } else { name.to_owned() },
            )
        };
        Self {
            current: current.name.clone(),
            others: others.iter().map(label).collect(),
            typed: String::new(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let is_closed = closable_heading(ui, "Who are you?");
        let mut request: Option<PupilRequest> = None;
        if !self.others.is_empty() {
            widgets::heading(ui, "Been here before? Click your name.");
            ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                    for (id, label) in &self.others {
                        if ui.add(button(label).icon(icons::USER)).clicked() {
                            request = Some(PupilRequest::Switch(Newcomer::Known(*id), None));
                        }
                    }
                });
            });
        }
        widgets::heading(ui, "New here? Type your name, and start with your own pets.");
        if let Some(name) = name_row(ui, &mut self.typed, "New pupil's name", "Start", self.others.is_empty())
        {
            request = Some(PupilRequest::Switch(Newcomer::Named(name), None));
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            let (words, label) = match self.current.as_str() {
                "" => ("The work that is open has no name on it.".to_owned(), "Put my name on it"),
                name => (format!("All of {name}'s work stays safe."), "Change how it is spelt"),
            };
            ui.label(widgets::small(words));
            if ui.link(RichText::new(label).size(12.5)).clicked() {
                request = Some(PupilRequest::AskName);
            }
        });
        let Some(request) = request else { return Showing::unless(is_closed) };
        requests.push(request);
        Showing::Closed
    }
}
