//! The brains that the lab has been given, each with a tick for whether it takes part.

use egui::Ui;
use egui_phosphor::regular as icons;

use crate::app::common::world_menu::example_entries;
use crate::app::state::file_request::{DialogGoal, FileRequest};
use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::{Brain, unused_name};
use crate::files::{FileError, built_in};
use crate::lab::LeftOut;
use crate::sim::Revision;

struct Entrant {
    /// The name of its file, its pupil or its example.
    source: String,
    brain: Brain,
    is_in: bool,
}

pub(super) struct Roster {
    has_own: bool,
    others: Vec<Entrant>,
    pub unread: Vec<LeftOut>,
}

impl Default for Roster {
    fn default() -> Self {
        let mut roster = Self { has_own: true, ..Self::empty() };
        roster.add_example(built_in::FIRST_RIVAL);
        roster
    }
}

impl Roster {
    pub fn empty() -> Self {
        Self { has_own: false, others: Vec::new(), unread: Vec::new() }
    }

    /// Two pupils may hand in one brain, and both take part. Only the same file twice counts once.
    pub fn add(&mut self, source: String, brain: Result<Brain, FileError>) {
        self.unread.retain(|it| it.name != source);
        match brain {
            Ok(brain) => match self.others.iter_mut().find(|it| it.source == source && it.brain == brain) {
                Some(known) => known.is_in = true,
                None => self.others.push(Entrant { source, brain, is_in: true }),
            },
            Err(error) => self.unread.push(LeftOut { name: source, why: error.cause.to_string() }),
        }
    }

    fn add_example(&mut self, name: &str) {
        self.add(name.to_owned(), built_in::brain(name).map(|file| file.brain));
    }

    /// The learner's own, and then the others. No two are alike.
    fn names(&self, document: &Revision) -> Vec<String> {
        let mut names = vec![document.species[0].brain().name.clone()];
        self.others
            .iter()
            .for_each(|it| names.push(unused_name(&it.brain.name, names.iter().map(String::as_str))));
        names
    }

    pub fn ticked(&self, document: &Revision) -> Vec<Brain> {
        let all = [(&**document.species[0].brain(), self.has_own)]
            .into_iter()
            .chain(self.others.iter().map(|it| (&it.brain, it.is_in)));
        let ticked = all.zip(self.names(document)).filter(|((_, is_in), _)| *is_in);
        ticked.map(|((brain, _), name)| brain.renamed(&name)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Revision, requests: &mut Requests) {
        widgets::heading(ui, "Brains");
        ui.horizontal(|ui| {
            widgets::menu(&ui.add(Pill::new("An example").icon(icons::PLUS))).show(|ui| {
                if let Some(name) = example_entries(ui) {
                    self.add_example(name);
                }
            });
            if ui
                .add(Pill::new("From files…").icon(icons::PLUS))
                .on_hover_text("Brains or hand-ins")
                .clicked()
            {
                requests.push(FileRequest::Choose(DialogGoal::AddEntrants));
            }
        });
        let names = self.names(document);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut self.has_own, format!("{} (yours)", names[0]));
        for (entrant, name) in self.others.iter_mut().zip(&names[1..]) {
            ui.checkbox(&mut entrant.is_in, name).on_hover_text(&entrant.source);
        }
        for LeftOut { name, why } in &self.unread {
            ui.colored_label(colours(ui.ctx()).problem, format!("Left out {name}")).on_hover_text(why);
        }
    }
}
