//! The brains that the lab has been given, each with a tick for whether it takes part.

use egui::{Popup, Ui};
use egui_phosphor::regular as icons;

use super::LabRequest;
use crate::app::request::{Request, Requests};
use crate::app::theme::colours;
use crate::app::widgets::{self, Pill};
use crate::brain::{Brain, unused_name};
use crate::files::{FileError, built_in};
use crate::lab::LeftOut;
use crate::sim::Revision;
use crate::text::capitalised;

pub(super) struct Roster {
    has_own: bool,
    others: Vec<(Brain, bool)>,
    pub unread: Vec<LeftOut>,
}

impl Default for Roster {
    fn default() -> Self {
        let rival = built_in::brain(built_in::FIRST_RIVAL).map(|file| (file.brain, true));
        Self { has_own: true, others: rival.into_iter().collect(), unread: Vec::new() }
    }
}

impl Roster {
    pub fn empty() -> Self {
        Self { has_own: false, others: Vec::new(), unread: Vec::new() }
    }

    pub fn add(&mut self, file: String, brain: Result<Brain, FileError>) {
        self.unread.retain(|it| it.name != file);
        match brain {
            Ok(brain) if self.others.iter().any(|(known, _)| *known == brain) => {}
            Ok(brain) => self.others.push((brain, true)),
            Err(error) => self.unread.push(LeftOut { name: file, why: error.cause.to_string() }),
        }
    }

    /// The learner's own, and then the others. No two are alike.
    fn names(&self, document: &Revision) -> Vec<String> {
        let mut names = vec![document.species[0].brain().name.clone()];
        self.others
            .iter()
            .for_each(|(brain, _)| names.push(unused_name(&brain.name, names.iter().map(String::as_str))));
        names
    }

    pub fn ticked(&self, document: &Revision) -> Vec<Brain> {
        let all = [(&**document.species[0].brain(), self.has_own)]
            .into_iter()
            .chain(self.others.iter().map(|(brain, is_in)| (brain, *is_in)));
        let ticked = all.zip(self.names(document)).filter(|((_, is_in), _)| *is_in);
        ticked.map(|((brain, _), name)| brain.renamed(&name)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Revision, requests: &mut Requests) {
        widgets::heading(ui, "Brains");
        ui.horizontal(|ui| {
            Popup::menu(&ui.add(Pill::new("An example").icon(icons::PLUS))).show(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for name in built_in::brain_names() {
                    if ui.button(capitalised(name)).clicked() {
                        self.add(name.to_owned(), built_in::brain(name).map(|file| file.brain));
                    }
                }
            });
            if ui
                .add(Pill::new("From files…").icon(icons::PLUS))
                .on_hover_text("Brains or hand-ins")
                .clicked()
            {
                requests.push(Request::Lab(LabRequest::ChooseEntrants));
            }
        });
        let names = self.names(document);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut self.has_own, format!("{} (yours)", names[0]));
        self.others.iter_mut().zip(&names[1..]).for_each(|((_, is_in), name)| _ = ui.checkbox(is_in, name));
        for LeftOut { name, why } in &self.unread {
            ui.colored_label(colours(ui.ctx()).problem, format!("Left out {name}")).on_hover_text(why);
        }
    }
}
