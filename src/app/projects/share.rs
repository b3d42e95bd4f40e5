//! The one Share: a link, a file, or a hand-in.

use egui::{Frame, RichText, Ui};

use super::dialog::{Showing, button, closable_heading};
use super::link_box::LinkBox;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::{Export, FileRequest};
use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, icons, widgets};
use crate::files::{self, pupil_file};
use crate::language::{localised, tr};
use crate::lessons::{Creation, Pupil};

pub enum Shared {
    Creation(Creation),
    HandIn(Box<Pupil>),
}

pub struct ShareDialog {
    shared: Shared,
    link: LinkBox,
}

fn section(ui: &mut Ui, icon: &str, title: &str, words: &str, contents: impl FnOnce(&mut Ui)) {
    let colours = colours(ui.ctx());
    Frame::NONE.stroke((1.0, colours.line)).corner_radius(12).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon).font(fonts::icon(19.0)).color(colours.selection));
            widgets::as_heading(ui.label(RichText::new(title).font(fonts::bold(15.0))));
        });
        ui.label(widgets::small(words).size(13.0));
        contents(ui);
    });
}

/// A row of buttons. Returns whether one was pressed.
fn offer<const N: usize>(ui: &mut Ui, offers: [(&str, Request); N], requests: &mut Requests) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        offers.into_iter().filter(|(label, _)| ui.add(button(label)).clicked()).last()
    });
    row.inner.map(|(_, request)| requests.push(request)).is_some()
}

impl ShareDialog {
    pub fn new(shared: Shared, site: Option<String>) -> Self {
        let text = match &shared {
            Shared::Creation(creation) => files::write_creation(creation),
            Shared::HandIn(pupil) => pupil_file::write(pupil),
        };
        Self { shared, link: LinkBox::new(text, site) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let title = match &self.shared {
            Shared::Creation(creation) => tr!("Share {name}", name = localised(creation.name())),
            Shared::HandIn(_) => tr!("Hand in by link").to_owned(),
        };
        let mut is_done = closable_heading(ui, &title);
        ui.spacing_mut().item_spacing.y = 6.0;
        let Shared::Creation(creation) = &self.shared else {
            let words = tr!(
                "It has your name, your lessons and the pet that you last had open. Send it to your teacher."
            );
            section(ui, icons::LINK, tr!("Send a link"), words, |ui| self.link.show(ui, requests));
            return Showing::unless(is_done);
        };
        section(ui, icons::LINK, tr!("Send a link"), tr!("Whoever opens it gets their own copy."), |ui| {
            self.link.show(ui, requests);
            if creation.project().is_some() {
                self.link.offer_world_alone(ui);
            }
        });
        let (words, save): (&str, Request) = match creation {
            Creation::Project(_) => {
                (tr!("One file holds the brain and its whole world."), FileCommand::SaveAs.into())
            }
            Creation::Draft(lesson) => {
                let export = Export::ron(lesson.name.clone(), files::write_creation(creation));
                (tr!("Pupils open it from the Lessons page."), FileRequest::from(export).into())
            }
        };
        section(ui, icons::FLOPPY_DISK, tr!("Save a file"), words, |ui| {
            is_done |= offer(ui, [(tr!("Save to a file"), save)], requests);
        });
        if creation.project().is_some() {
            let words = tr!(
                "Hand in saves a file with all your pets and lessons. A link has your lessons and one pet."
            );
            let offers = [
                (tr!("Hand in"), FileCommand::HandIn.into()),
                (tr!("Hand in by link"), FileCommand::HandInByLink.into()),
            ];
            section(ui, icons::TRAY_ARROW_UP, tr!("Give it to your teacher"), words, |ui| {
                is_done |= offer(ui, offers, requests);
            });
        }
        Showing::unless(is_done)
    }
}
