//! Evolve: its progress, what it changed, and whether that helped.

use egui::{DragValue, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use egui_plot::Line;

use super::task::{Press, Task};
use super::{plots, title};
use crate::app::state::request::{LabRequest, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::lab::{Crew, Evolution, Job, Regime, Stage, changes};
use crate::sim::Revision;
use crate::text::counted;

#[derive(Default)]
pub(super) struct Evolving {
    pub task: Task<Evolution>,
    regime: Regime,
    is_opened: bool,
    earlier: Vec<Go>,
}

/// The best brain of one go.
#[derive(Clone)]
struct Go {
    brain: Brain,
    is_opened: bool,
}

impl Evolving {
    /// The latest go, once its champion differs from the founder.
    fn latest(&self) -> Option<Go> {
        let evolution = self.task.job.as_ref()?;
        let brain = evolution.champion();
        (!changes(evolution.founder(), &brain).is_empty()).then_some(Go { brain, is_opened: self.is_opened })
    }

    /// The brains that the learner has not opened, each with the number of its go.
    pub fn unopened(&self) -> impl Iterator<Item = (usize, Brain)> {
        let goes = (1..).zip(self.earlier.iter().cloned().chain(self.latest()));
        goes.filter(|(_, go)| !go.is_opened).map(|(number, go)| (number, go.brain))
    }

    pub fn form(&mut self, ui: &mut Ui, document: &Revision, requests: &mut Requests) {
        widgets::heading(ui, "Start from");
        ui.label(format!("{} (yours). It stays as it is.", document.species[0].brain().name));
        widgets::heading(ui, "What may change");
        ui.radio_value(&mut self.regime.may_invent, false, "Only dials and numbers");
        ui.radio_value(&mut self.regime.may_invent, true, "Rules and experts too");
        ui.horizontal(|ui| {
            widgets::number(
                ui,
                "How many generations",
                DragValue::new(&mut self.regime.generations).range(1..=1000),
            );
            ui.label("generations");
        });
        if !self.earlier.is_empty() {
            widgets::heading(ui, "Earlier goes. They last until you quit.");
        }
        for (Go { brain, is_opened }, go) in self.earlier.iter_mut().zip(1..) {
            if ui.add(Pill::new(&format!("Open go {go}: {}", brain.name))).clicked() {
                *is_opened = true;
                requests.push(LabRequest::OpenBrain(Box::new(brain.clone())));
            }
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, document: &Revision) {
        match self.task.controls(ui, "Start evolving", None) {
            Some(Press::Start) => {
                self.earlier.extend(self.latest());
                self.is_opened = false;
                self.task.begin(Evolution::new(document.clone(), self.regime.clone(), Crew::all_cores()));
                // So that another go may find something else.
                self.regime.seed += 1;
            }
            Some(Press::Stop) => self.task.job.iter_mut().for_each(Evolution::stop),
            None => {}
        }
    }

    pub fn results(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let Some(evolution) = self
            .task
            .or_invite(ui, "Press Start evolving. You can stop at any time, and keep the best so far.")
        else {
            return;
        };
        let (scores, champion) = (evolution.scores(), evolution.champion());
        title(
            ui,
            &match evolution.stage() {
                _ if evolution.is_done() => format!("Done, after {}", counted(scores.len(), "generation")),
                Stage::Breeding => format!("Generation {}", scores.len() + 1),
                Stage::PlayOff => "Picking the best…".to_owned(),
                Stage::Test => "Testing the best on new seeds…".to_owned(),
            },
        );
        ui.label(widgets::small("Pets that met the goal (%), for the best brain of each generation"));
        let line: Vec<[f64; 2]> =
            scores.iter().zip(1..).map(|(score, generation)| [f64::from(generation), *score]).collect();
        let plot =
            plots::plot(ui, "generations").height(ui.available_height() * 0.4).include_x(1.0).include_x(10.0);
        let colour = colours(ui.ctx()).series(1);
        plot.show(ui, |plot| plot.line(Line::new("", line).color(colour).width(2.2)));
        if let Some(test) = evolution.test().filter(|test| test.is_done() && test.score(0).runs > 0) {
            let (before, after) = (test.score(0), test.score(1));
            let words = format!(
                "On {} that it never trained on: {before} before, and {after} now. That is {}.",
                counted(after.runs, "seed"),
                test.verdict(1, (test, 0))
            );
            widgets::speak(ui.label(widgets::bold(words)));
        }
        ui.horizontal(|ui| {
            if ui
                .add(Pill::new("Open the evolved brain").icon(icons::BRAIN).strong(evolution.is_done()))
                .clicked()
            {
                self.is_opened = true;
                requests.push(LabRequest::OpenBrain(Box::new(champion.clone())));
            }
            if ui.add(Pill::new("Save it as a new file…").icon(icons::FLOPPY_DISK)).clicked() {
                requests.push(LabRequest::SaveBrain(Box::new(champion.clone())));
            }
        });
        widgets::heading(ui, "What changed");
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let changes = changes(evolution.founder(), &champion);
            if changes.is_empty() {
                ui.label(if evolution.is_done() { "No change made it better." } else { "Nothing yet." });
            }
            changes.into_iter().for_each(|change| _ = ui.label(change));
        });
    }
}
