//! Comparing brains, or sweeping a dial or a rule.

use egui::{Align, ComboBox, DragValue, Grid, Layout, ScrollArea, Ui};

use super::task::{Task, export_button};
use super::{plots, title};
use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::brain::Brain;
use crate::lab::{LabError, Parallelism, Study, Sweep, SweepTarget, Variant, Verdict};
use crate::sim::{Revision, Species};
use crate::text::{capitalised, counted};
use crate::world::Rule;

pub(super) struct Experiment {
    pub task: Task<Study>,
    first_seed: u32,
    seeds: u32,
    target: Option<SweepTarget>,
    ends: (f64, f64),
    steps: u32,
}

impl Default for Experiment {
    fn default() -> Self {
        Self { task: Task::default(), first_seed: 1, seeds: 50, target: None, ends: (0.0, 1.0), steps: 5 }
    }
}

fn target_title(target: &SweepTarget) -> String {
    match target {
        SweepTarget::Dial(name) => capitalised(name),
        SweepTarget::Rule(rule) => rule.title().to_owned(),
    }
}

/// Everything that could be swept, each with a range that is worth a first look.
fn targets(brains: &[Brain], document: &Revision) -> Vec<(SweepTarget, (f64, f64))> {
    let (rules, mut targets) = (document.world.rules(), Vec::new());
    for (name, dial) in brains.iter().flat_map(|brain| &brain.dials) {
        if targets.iter().all(|(target, _): &(SweepTarget, _)| target.name() != name) {
            targets.push((SweepTarget::Dial(name.clone()), (dial.min, dial.max)));
        }
    }
    let is_free =
        |rule: &&Rule| rule.applies_to(rules.land) && !(rule.lays_out() && document.world.map.is_some());
    targets.extend(Rule::ALL.iter().filter(is_free).map(|rule| {
        let within = |value: f64| value.clamp(*rule.range().start(), *rule.range().end());
        let now = rules.get(*rule);
        (SweepTarget::Rule(*rule), (within(now / 2.0), within(if now == 0.0 { 1.0 } else { now * 1.5 })))
    }));
    targets
}

impl Experiment {
    pub fn form(&mut self, ui: &mut Ui, brains: &[Brain], document: &Revision) {
        let targets = targets(brains, document);
        self.target.take_if(|chosen| targets.iter().all(|(target, _)| target != chosen));
        widgets::heading(ui, "Seeds");
        ui.horizontal(|ui| {
            widgets::number(ui, "How many seeds", DragValue::new(&mut self.seeds).range(1..=1000));
            ui.label("of them, from seed");
            widgets::number(ui, "First seed", DragValue::new(&mut self.first_seed));
        });
        widgets::heading(ui, "Try several values of");
        let menu = ComboBox::from_id_salt("sweep").width(200.0).height(420.0);
        let menu = menu
            .selected_text(self.target.as_ref().map_or("Nothing".to_owned(), target_title))
            .show_ui(ui, |ui| {
                ui.selectable_value(&mut self.target, None, "Nothing");
                for (target, ends) in targets {
                    let label = format!(
                        "{}: {}",
                        if matches!(target, SweepTarget::Dial(_)) { "Dial" } else { "Rule" },
                        target_title(&target)
                    );
                    if ui.selectable_value(&mut self.target, Some(target), label).clicked() {
                        self.ends = ends;
                    }
                }
            });
        widgets::labelled(menu.response, "What to sweep");
        if self.target.is_some() {
            ui.horizontal(|ui| {
                let speed = (self.ends.1 - self.ends.0).abs().max(0.01) / 200.0;
                widgets::number(ui, "How many values", DragValue::new(&mut self.steps).range(2..=20));
                ui.label("from");
                widgets::number(
                    ui,
                    "Lowest value",
                    DragValue::new(&mut self.ends.0).speed(speed).range(-1e9..=1e9),
                );
                ui.label("to");
                widgets::number(
                    ui,
                    "Highest value",
                    DragValue::new(&mut self.ends.1).speed(speed).range(-1e9..=1e9),
                );
            });
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, brains: &[Brain], requests: &mut Requests) {
        let lack = brains.is_empty().then_some("Choose at least one brain.");
        self.task.controls(ui, "Run the experiment", lack, requests);
    }

    pub fn start(&mut self, brains: Vec<Brain>, document: &Revision) {
        self.task.begin(self.study(brains, document));
    }

    fn study(&self, brains: Vec<Brain>, document: &Revision) -> Result<Study, LabError> {
        let mut variants = variants(brains, document)?;
        if let Some(target) = &self.target {
            variants = Sweep::evenly(target.clone(), self.ends, self.steps).variants(&variants)?;
        }
        let first = u64::from(self.first_seed);
        Study::new(variants, first..first + u64::from(self.seeds), Parallelism::all_cores())
    }

    pub fn results(&self, ui: &mut Ui, requests: &mut Requests) {
        let Some(study) = self.task.or_invite(ui, "Choose some brains, and press Run the experiment.") else {
            return;
        };
        ui.horizontal(|ui| {
            title(
                ui,
                &format!(
                    "{} in {}",
                    counted(study.score(0).runs, "seed"),
                    study.variants()[0].revision.world.name
                ),
            );
            ui.label(widgets::small("Click anywhere on a plot to watch a run."));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                export_button(ui, study.rows(), requests)
            });
        });
        ScrollArea::vertical().max_height(112.0).auto_shrink([false, true]).show(ui, |ui| summary(ui, study));
        plots::show(ui, study, requests);
    }
}

/// Each brain alone in the document's world.
pub(super) fn variants(brains: Vec<Brain>, document: &Revision) -> Result<Vec<Variant>, LabError> {
    brains
        .into_iter()
        .map(|brain| Ok(Revision::new(document.habitat(), vec![Species::new(brain)?]).into()))
        .collect()
}

fn summary(ui: &mut Ui, study: &Study) {
    let first = study.short_label(0);
    Grid::new("summary").spacing([18.0, 0.0]).min_row_height(22.0).show(ui, |ui| {
        for index in 0..study.variants().len() {
            ui.label(widgets::bold(study.short_label(index)).color(colours(ui.ctx()).series(index)));
            ui.label(format!("{} met the goal", study.score(index)));
            ui.label(match study.verdict(index, (study, 0)) {
                _ if index == 0 => String::new(),
                Verdict::Better => format!("Better than {first}"),
                Verdict::Worse => format!("Worse than {first}"),
                Verdict::TooClose if study.is_whole() => format!("Too close to call against {first}"),
                Verdict::TooClose => "Too soon to tell".to_owned(),
            });
            ui.end_row();
        }
    });
}
