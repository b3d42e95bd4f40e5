//! Evolve: its progress, what it changed, and whether that helped.

use egui::{DragValue, ScrollArea, Ui};
use egui_plot::Line;

use super::task::Task;
use super::{plots, title};
use crate::app::state::request::{LabRequest, Requests};
use crate::app::ui::chart::Axis;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::keeping::{Keeper, OpenEntry, Origin};
use crate::lab::{Evolution, EvolutionConfig, Job, Parallelism, Stage, Verdict, changes};
use crate::language::{localised, tr, tr_n};
use crate::lessons::Creation;
use crate::sim::{Project, Revision};

use crate::workspace::Workspace;

#[derive(Default)]
pub struct Evolving {
    pub(super) task: Task<Evolution>,
    config: EvolutionConfig,
    /// The project that the latest go started from.
    founder: Option<Project>,
    /// The entry in My pets of that go's best brain, and how far the go had got when it was last kept.
    entry: Option<OpenEntry>,
    kept_at: Option<(u64, bool)>,
    /// The best brain as it was when the learner opened it.
    opened: Option<Brain>,
}

impl Evolving {
    pub fn start(&mut self, workspace: &Workspace) {
        let founder = Revision::clone(workspace.document());
        self.task.begin(Evolution::new(founder, self.config.clone(), Parallelism::all_cores()));
        self.founder = Some(workspace.project());
        (self.entry, self.kept_at, self.opened) = (None, None, None);
        // So that another go may find something else.
        self.config.seed += 1;
    }

    /// Keeps the best brain so far, once it differs from the one that it came from.
    pub fn keep(&mut self, keeper: &mut Keeper) {
        let Some((evolution, founder)) = self.task.job.as_ref().zip(self.founder.as_ref()) else { return };
        let progress = Some((evolution.progress().0, evolution.is_done()));
        if std::mem::replace(&mut self.kept_at, progress) == progress {
            return;
        }
        let champion = evolution.champion();
        let is_known = changes(evolution.founder(), &champion).is_empty()
            || self.opened.as_ref().is_some_and(|it| it.is_same_as(&champion));
        if self.entry.is_none() && is_known {
            return;
        }
        let creation = Creation::Project(founder.with_brain(champion));
        match &mut self.entry {
            Some(entry) => _ = keeper.keep(entry, &creation),
            None => self.entry = Some(keeper.add_copy(&creation, Some(Origin::Lab))),
        }
    }

    /// Once the learner has opened the entry it is theirs to change, and a better brain gets another.
    pub fn let_go_of_entry(&mut self) {
        self.entry = None;
        self.opened = self.task.job.as_ref().map(Evolution::champion);
    }

    pub fn form(&mut self, ui: &mut Ui, document: &Revision) {
        widgets::heading(ui, tr!("heading over the name of a brain" => "Start from"));
        ui.label(tr!(
            "{name} (yours). It stays as it is.",
            name = localised(&document.species[0].brain().name)
        ));
        widgets::heading(ui, tr!("What may change"));
        ui.radio_value(&mut self.config.may_invent, false, tr!("Only dials and numbers"));
        ui.radio_value(&mut self.config.may_invent, true, tr!("Rules and experts too"));
        ui.horizontal(|ui| {
            widgets::number(
                ui,
                tr!("How many generations"),
                DragValue::new(&mut self.config.generations).range(1..=1000),
            );
            ui.label(tr!("after a number" => "generations"));
        });
    }

    pub fn results(&self, ui: &mut Ui, requests: &mut Requests) {
        let Some(evolution) = self
            .task
            .or_invite(ui, tr!("Press Start evolving. You can stop at any time, and keep the best so far."))
        else {
            return;
        };
        let (scores, champion) = (evolution.scores(), evolution.champion());
        title(
            ui,
            &match evolution.stage() {
                _ if evolution.is_done() => tr_n!(
                    "Done, after {count} generation",
                    "Done, after {count} generations",
                    count = scores.len()
                ),
                Stage::Breeding => tr!("Generation {number}", number = scores.len() + 1),
                Stage::PlayOff => tr!("Picking the best…").to_owned(),
                Stage::Test => tr!("Testing the best on new seeds…").to_owned(),
            },
        );
        ui.label(widgets::small(tr!("Pets that met the goal (%), for the best brain of each generation")));
        let line: Vec<[f64; 2]> =
            scores.iter().zip(1..).map(|(score, generation)| [f64::from(generation), *score]).collect();
        let plot = plots::plot(ui, "generations", Axis::PERCENT)
            .x_axis_label(tr!("Generation"))
            .height(ui.available_height() * 0.4)
            .include_x(1.0)
            .include_x(10.0);
        let colour = colours(ui.ctx()).series(1);
        plot.show(ui, |plot| plot.line(Line::new("", line).color(colour).width(2.2)));
        if let Some(test) = evolution.test().filter(|test| test.is_done())
            && let Some(verdict) = test.verdict(1, (test, 0))
        {
            let (before, after) = (test.score(0), test.score(1));
            let scores = tr_n!(
                "On {count} seed that it never trained on: {before} before, and {after} now.",
                "On {count} seeds that it never trained on: {before} before, and {after} now.",
                count = after.runs,
                before = before.brief(),
                after = after.brief()
            );
            let verdict = match verdict {
                Verdict::Better => tr!("That is better."),
                Verdict::Worse => tr!("That is worse."),
                Verdict::TooClose => tr!("That is too close to call."),
            };
            let words = format!("{scores} {verdict}");
            widgets::speak(ui.label(widgets::bold(words)));
        }
        ui.horizontal(|ui| {
            let open =
                Pill::new(tr!("Open the evolved brain")).icon(icons::BRAIN).strong(evolution.is_done());
            if let (true, Some(founder)) = (ui.add(open).clicked(), &self.founder) {
                requests.push(LabRequest::Open(founder.with_brain(champion.clone())));
            }
            if self.entry.is_some() || self.opened.is_some() {
                ui.label(widgets::small(tr!("The best so far is kept in My pets.")));
            }
        });
        widgets::heading(ui, tr!("What changed"));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let changes = changes(evolution.founder(), &champion);
            if changes.is_empty() {
                ui.label(if evolution.is_done() {
                    tr!("No change made it better.")
                } else {
                    tr!("Nothing yet.")
                });
            }
            for change in changes {
                ui.label(change);
            }
        });
    }
}
