//! The lab's page, and the report card beside the world.

mod breeding;
mod evolving;
mod experiment;
mod league;
pub mod picture;
mod plots;
mod report;
mod roster;
mod task;

use egui::{Context, Frame, Margin, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icons;

use crate::app::common::world_menu::world_entries;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::files::FileError;
use crate::lab::{Evolution, Study, Tournament};
use crate::sim::Revision;
use crate::workspace::Workspace;
use breeding::Breeding;
use evolving::Evolving;
use experiment::Experiment;
use league::League;
use roster::Roster;

pub use report::Report;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Experiment,
    Tournament,
    Evolve,
    Breed,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Experiment, Self::Tournament, Self::Evolve, Self::Breed];
    const LABELS: [&str; 4] = ["Experiment", "Tournament", "Evolve", "Breed"];

    fn purpose(self) -> &'static str {
        match self {
            Self::Experiment => "Which brain is better? Each one runs alone, on the same seeds.",
            Self::Tournament => {
                "Who wins when they meet? All have the same body, and take turns at the starting places."
            }
            Self::Evolve => "Let luck and selection improve a copy of your brain.",
            Self::Breed => {
                "Cross two brains. Each child has the experts of both, and some of the rules of each."
            }
        }
    }
}

#[derive(Default)]
pub struct Lab {
    tab: Tab,
    roster: Roster,
    experiment: Experiment,
    league: League,
    pub evolving: Evolving,
    breeding: Breeding,
}

impl Lab {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let document = session.workspace.document();
        ui.horizontal(|ui| {
            self.tab = widgets::switch(ui, &Tab::LABELS, self.tab as usize)
                .map_or(self.tab, |index| Tab::ALL[index]);
            ui.add_space(8.0);
            ui.add(egui::Label::new(widgets::small(self.tab.purpose()).size(13.5)).truncate());
        });
        ui.add_space(8.0);
        let form =
            egui::Panel::left("lab form").frame(card(ui.ctx())).show_separator_line(false).resizable(false);
        form.exact_size(300.0).show(ui, |ui| {
            let bottom = egui::Panel::bottom("lab buttons").frame(Frame::NONE).show_separator_line(false);
            bottom.show(ui, |ui| self.controls(ui, document, requests));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form(ui, session, requests));
        });
        let results = egui::CentralPanel::default()
            .frame(card(ui.ctx()).outer_margin(Margin { left: 12, ..Margin::ZERO }));
        results.show(ui, |ui| match self.tab {
            Tab::Experiment => self.experiment.results(ui, requests),
            Tab::Tournament => self.league.results(ui, &self.roster, requests),
            Tab::Evolve => self.evolving.results(ui, requests),
            Tab::Breed => self.breeding.results(ui, session.workspace.project().seed, requests),
        });
    }

    fn form(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let document = session.workspace.document();
        // The theme's soft corners would make a tick box look like a faint radio button.
        let looks = &mut ui.visuals_mut().widgets;
        [&mut looks.inactive, &mut looks.hovered, &mut looks.active]
            .into_iter()
            .for_each(|it| it.corner_radius = 3.into());
        ui.spacing_mut().icon_width = 18.0;
        widgets::heading(ui, "World");
        widgets::menu(&ui.add(Pill::new(&document.world.name).icon(icons::CARET_DOWN)))
            .show(|ui| world_entries(ui, session, requests));
        ui.label(widgets::small(format!("{}.", document.world.goal)));
        ui.add_space(6.0);
        match self.tab {
            Tab::Experiment => self.experiment.form(ui, &self.roster.ticked(document), document),
            Tab::Tournament => self.league.form(ui, document),
            Tab::Evolve => return self.evolving.form(ui, document),
            Tab::Breed => {}
        }
        ui.add_space(6.0);
        self.roster.show(ui, document, requests);
    }

    fn controls(&mut self, ui: &mut Ui, document: &Revision, requests: &mut Requests) {
        ui.add_space(6.0);
        let brains = self.roster.ticked(document);
        match self.tab {
            Tab::Experiment => self.experiment.controls(ui, &brains, requests),
            Tab::Tournament => self.league.controls(ui, &brains, requests),
            Tab::Evolve => self.evolving.task.controls(ui, "Start evolving", None, requests),
            Tab::Breed => self.breeding.controls(ui, &brains, requests),
        }
    }

    /// Starts the job of the tab that is open.
    pub fn start(&mut self, workspace: &Workspace) {
        let (document, brains) = (workspace.document(), self.roster.ticked(workspace.document()));
        match self.tab {
            Tab::Experiment => self.experiment.start(brains, document),
            Tab::Tournament => self.league.start(brains, document),
            Tab::Evolve => self.evolving.start(workspace),
            Tab::Breed => self.breeding.start(&brains, document),
        }
    }

    pub fn stop(&mut self) {
        match self.tab {
            Tab::Experiment => self.experiment.task.job.iter_mut().for_each(Study::stop),
            Tab::Tournament => self.league.task.job.iter_mut().for_each(Tournament::stop),
            Tab::Evolve => self.evolving.task.job.iter_mut().for_each(Evolution::stop),
            Tab::Breed => self.breeding.task.job.iter_mut().for_each(Study::stop),
        }
    }

    /// Empties the list of brains, for a tournament of a class.
    pub fn begin_tournament(&mut self) {
        (self.roster, self.tab) = (Roster::empty(), Tab::Tournament);
    }

    /// `source` is the name of its file or its pupil.
    pub fn add_entrant(&mut self, source: String, brain: Result<Brain, FileError>) {
        self.roster.add(source, brain);
    }

    /// Jobs go on while another tab or page is shown.
    pub fn work(&mut self, ctx: &Context) {
        self.experiment.task.work(ctx);
        self.league.task.work(ctx);
        self.evolving.task.work(ctx);
        self.breeding.task.work(ctx);
    }
}

fn card(ctx: &Context) -> Frame {
    Frame::NONE.fill(colours(ctx).panel).corner_radius(12).inner_margin(14)
}

fn title(ui: &mut Ui, words: &str) {
    ui.label(RichText::new(words).font(fonts::bold(17.0)));
}
