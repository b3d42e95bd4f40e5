//! The lab's page, and the report card beside the world.

mod breeding;
mod evolving;
mod experiment;
mod league;
mod plots;
mod report;
mod roster;
mod scoring_form;
mod task;

use egui::{Context, Frame, Margin, RichText, ScrollArea, Ui};

use crate::app::common::world_menu::world_entries;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Half, Pill, pair};
use crate::app::ui::{fonts, icons, touch};
use crate::brain::Brain;
use crate::files::FileError;
use crate::lab::{Evolution, LeftOut, Study, Tournament, Why};
use crate::language::{localised, tr};
use crate::sim::{Lineup, Workbench};
use crate::workspace::Workspace;
use breeding::Breeding;
use evolving::Evolving;
use experiment::Experiment;
use league::League;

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

    fn label(self) -> &'static str {
        match self {
            Self::Experiment => tr!("tab of the lab" => "Experiment"),
            Self::Tournament => tr!("tab of the lab" => "Tournament"),
            Self::Evolve => tr!("tab of the lab" => "Evolve"),
            Self::Breed => tr!("tab of the lab" => "Breed"),
        }
    }

    fn purpose(self) -> &'static str {
        match self {
            Self::Experiment => tr!("Which brain is better? Each one runs alone, on the same seeds."),
            Self::Tournament => {
                tr!("Who wins when they meet? All have the same body, and take turns at the starting places.")
            }
            Self::Evolve => tr!("Let luck and selection improve a copy of your brain."),
            Self::Breed => {
                tr!("Cross two brains. Each child has the experts of both, and some of the rules of each.")
            }
        }
    }
}

pub struct Lab {
    tab: Tab,
    /// The experiment's brains, until the learner chooses others.
    usual_lineup: Lineup,
    /// For the other tabs. A class's brains are not the project's to keep.
    guests: Lineup,
    unread: Vec<LeftOut>,
    experiment: Experiment,
    league: League,
    pub evolving: Evolving,
    breeding: Breeding,
}

impl Default for Lab {
    fn default() -> Self {
        let (tab, unread, experiment, league, evolving, breeding) = Default::default();
        let usual_lineup = roster::usual();
        Self {
            tab,
            guests: usual_lineup.clone(),
            usual_lineup,
            unread,
            experiment,
            league,
            evolving,
            breeding,
        }
    }
}

impl Lab {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let is_upright = touch::is_upright(ui.ctx());
        let purpose = |tab: Tab| egui::Label::new(widgets::small(tab.purpose()).size(13.5));
        ui.horizontal(|ui| {
            self.tab = widgets::switch(ui, &Tab::ALL.map(Tab::label), self.tab as usize)
                .map_or(self.tab, |index| Tab::ALL[index]);
            ui.add_space(8.0);
            if !is_upright {
                ui.add(purpose(self.tab).truncate());
            }
        });
        if is_upright {
            ui.add(purpose(self.tab));
        }
        ui.add_space(8.0);
        let (form, gap) = if is_upright {
            (egui::Panel::top("upright lab form").exact_size(350.0), Margin { top: 12, ..Margin::ZERO })
        } else {
            (egui::Panel::left("lab form").exact_size(300.0), Margin { left: 12, ..Margin::ZERO })
        };
        form.frame(card(ui.ctx())).show_separator_line(false).resizable(false).show(ui, |ui| {
            let bottom = egui::Panel::bottom("lab buttons").frame(Frame::NONE).show_separator_line(false);
            bottom.show(ui, |ui| self.controls(ui, &session.workspace, requests));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form(ui, session, requests));
        });
        let results = egui::CentralPanel::default().frame(card(ui.ctx()).outer_margin(gap));
        results.show(ui, |ui| match self.tab {
            Tab::Experiment => self.experiment.results(ui, &session.workspace, requests),
            Tab::Tournament => self.league.results(ui, &self.unread, requests),
            Tab::Evolve => self.evolving.results(ui, requests),
            Tab::Breed => self.breeding.results(ui, session.workspace.project().seed, requests),
        });
    }

    fn form(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        const TWO_COLUMNS: f32 = 560.0;
        let document = session.workspace.document();
        // The theme's soft corners would make a tick box look like a faint radio button.
        let looks = &mut ui.visuals_mut().widgets;
        for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
            look.corner_radius = 3.into();
        }
        ui.spacing_mut().icon_width = 18.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            widgets::heading(ui, tr!("World"));
            let name = localised(&document.world.name);
            let button = ui.add(Pill::new(&name).icon(icons::CARET_DOWN).widest(170.0).height(24.0));
            widgets::menu(&button).show(|ui| world_entries(ui, session, requests));
        });
        if matches!(self.tab, Tab::Evolve | Tab::Breed) {
            ui.label(widgets::small(format!("{}.", document.world.goal)));
        }
        let kept = session.workspace.workbench();
        let (mut workbench, mut lineup) = (Workbench::clone(kept), self.lineup(kept).clone());
        pair(ui, TWO_COLUMNS, |ui, half| match (self.tab, half) {
            (Tab::Experiment, Half::First) => {
                roster::show(ui, &mut lineup, &self.unread, document, requests);
                scoring_form::show(ui, &mut workbench.scoring, document, workbench.experiment.ticks);
            }
            (Tab::Experiment, Half::Second) => {
                Experiment::form(ui, &mut workbench.experiment, &roster::ticked(&lineup, document), document);
            }
            (Tab::Tournament, Half::First) => {
                scoring_form::show(ui, &mut workbench.scoring, document, None);
                self.league.form(ui, document);
            }
            (Tab::Tournament, Half::Second) | (Tab::Breed, Half::First) => {
                roster::show(ui, &mut lineup, &self.unread, document, requests);
            }
            (Tab::Evolve, Half::First) => self.evolving.form(ui, document),
            (Tab::Evolve | Tab::Breed, Half::Second) => {}
        });
        self.set_lineup(lineup, &mut workbench);
        if workbench != **kept {
            requests.push(workbench);
        }
    }

    fn lineup<'a>(&'a self, workbench: &'a Workbench) -> &'a Lineup {
        match self.tab {
            Tab::Experiment => workbench.experiment.lineup.as_ref().unwrap_or(&self.usual_lineup),
            Tab::Tournament | Tab::Evolve | Tab::Breed => &self.guests,
        }
    }

    fn set_lineup(&mut self, lineup: Lineup, workbench: &mut Workbench) {
        if self.tab != Tab::Experiment {
            self.guests = lineup;
        } else if lineup != *self.lineup(workbench) {
            workbench.experiment.lineup = Some(lineup);
        }
    }

    fn controls(&mut self, ui: &mut Ui, workspace: &Workspace, requests: &mut Requests) {
        ui.add_space(6.0);
        let lineup = self.lineup(workspace.workbench());
        let brains = usize::from(lineup.has_own) + lineup.others.iter().filter(|it| it.is_in).count();
        match self.tab {
            Tab::Experiment => self.experiment.controls(ui, brains, requests),
            Tab::Tournament => self.league.controls(ui, brains, requests),
            Tab::Evolve => self.evolving.task.controls(ui, tr!("Start evolving"), None, requests),
            Tab::Breed => self.breeding.controls(ui, brains, requests),
        }
    }

    /// Starts the job of the tab that is open.
    pub fn start(&mut self, workspace: &Workspace) {
        let (document, workbench) = (workspace.document(), workspace.workbench());
        let ticked = roster::ticked(self.lineup(workbench), document);
        let brains = || ticked.iter().map(|it| it.brain.clone()).collect::<Vec<Brain>>();
        match self.tab {
            Tab::Experiment => self.experiment.start(workspace, ticked),
            Tab::Tournament => self.league.start(brains(), &workbench.scoring, document),
            Tab::Evolve => self.evolving.start(workspace),
            Tab::Breed => self.breeding.start(&brains(), document),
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
        (self.guests, self.unread, self.tab) = (Lineup::default(), Vec::new(), Tab::Tournament);
    }

    /// Each comes with the name of its file or its pupil. Returns the project's workbench, if that changes.
    pub fn add_entrants(
        &mut self,
        entrants: Vec<(String, Result<Brain, FileError>)>,
        kept: &Workbench,
    ) -> Option<Workbench> {
        let (mut workbench, mut lineup) = (kept.clone(), self.lineup(kept).clone());
        for (source, brain) in entrants {
            self.unread.retain(|it| it.name != source);
            match brain {
                Ok(brain) => roster::add(&mut lineup, source, brain),
                Err(error) => {
                    self.unread.push(LeftOut { name: source, why: Why::new(move || error.without_name()) });
                }
            }
        }
        self.set_lineup(lineup, &mut workbench);
        (workbench != *kept).then_some(workbench)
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

fn section(ui: &mut Ui, heading: &str) {
    ui.add_space(4.0);
    widgets::heading(ui, heading);
}
