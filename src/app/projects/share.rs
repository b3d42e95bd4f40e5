//! The one Share: a link, a file, or a hand-in.

use egui::{Frame, RichText, Ui};

use super::dialog::{Showing, button, closable_heading};
use crate::app::platform;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::{Export, FileRequest};
use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, icons, widgets};
use crate::files::{self, FileError, link};
use crate::lessons::Creation;

/// Some mail and chat programs cut a link off at about this length.
const LONG_LINK: usize = 8000;

pub struct ShareDialog {
    creation: Creation,
    /// The site that links lead to, as it is being typed.
    site: String,
    /// There is none until a site is known.
    link: Option<Result<String, FileError>>,
    is_copied: bool,
}

fn section(ui: &mut Ui, icon: &str, title: &str, words: &str, contents: impl FnOnce(&mut Ui)) {
    let colours = colours(ui.ctx());
    Frame::NONE.stroke((1.0, colours.line)).corner_radius(12).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon).font(fonts::icon(19.0)).color(colours.selection));
            ui.label(RichText::new(title).font(fonts::bold(15.0)));
        });
        ui.label(widgets::small(words).size(13.0));
        contents(ui);
    });
}

impl ShareDialog {
    pub fn new(creation: Creation, site: Option<String>) -> Self {
        let mut dialog = Self { creation, site: site.unwrap_or_default(), link: None, is_copied: false };
        dialog.make_link();
        dialog
    }

    fn make_link(&mut self) {
        let site = self.site.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
        let site = if site.contains("://") { site } else { format!("https://{site}") };
        self.link =
            (!self.site.trim().is_empty()).then(|| link::pack(&site, &files::write_creation(&self.creation)));
        self.is_copied = false;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let mut is_done = closable_heading(ui, &format!("Share {}", self.creation.name()));
        ui.spacing_mut().item_spacing.y = 8.0;
        section(ui, icons::LINK, "Send a link", "Whoever opens it gets their own copy.", |ui| {
            self.link(ui, requests)
        });
        let (words, request): (&str, Request) = match &self.creation {
            Creation::Project(_) => {
                ("One file holds the brain and its whole world.", FileCommand::SaveAs.into())
            }
            Creation::Draft(lesson) => {
                let export = Export::ron(lesson.name.clone(), files::write_creation(&self.creation));
                ("Pupils open it from the Lessons page.", FileRequest::from(export).into())
            }
        };
        let mut offer = |ui: &mut Ui, label: &str, request: Request| {
            if ui.add(button(label)).clicked() {
                requests.push(request);
                is_done = true;
            }
        };
        section(ui, icons::FLOPPY_DISK, "Save a file", words, |ui| offer(ui, "Save to a file", request));
        if self.creation.project().is_some() {
            let words = "One file with your name, all your pets and your lessons. It is your backup too.";
            section(ui, icons::TRAY_ARROW_UP, "Give it to your teacher", words, |ui| {
                offer(ui, "Hand in", FileCommand::HandIn.into());
            });
        }
        Showing::unless(is_done)
    }

    fn link(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let row = ui.horizontal(|ui| {
            let (field, is_entered) = widgets::entry_box(ui, &mut self.site, "Site address", 270.0);
            if field.on_hover_text("Links lead to this Petworld site.").changed() {
                self.make_link();
            }
            let (label, icon) =
                if self.is_copied { ("Copied", icons::CHECK) } else { ("Copy the link", icons::COPY) };
            let can_copy = matches!(self.link, Some(Ok(_))) && platform::can_copy();
            can_copy
                & (ui.add_enabled(can_copy, button(label).icon(icon).strong(true)).clicked() | is_entered)
        });
        let words = match &self.link {
            None => "First type the address of your Petworld site. Your teacher will know it.".to_owned(),
            Some(Err(error)) => error.cause.to_string(),
            Some(Ok(_)) if !platform::can_copy() => {
                "This page is not allowed to copy. Save a file instead.".to_owned()
            }
            Some(Ok(link)) => {
                if row.inner {
                    requests.push(FileRequest::CopyLink(link.clone()));
                    self.is_copied = true;
                }
                if link.len() <= LONG_LINK {
                    return;
                }
                "This link is long. If it arrives cut off, send a file.".to_owned()
            }
        };
        ui.label(widgets::small(words).color(colours(ui.ctx()).lit));
    }
}
