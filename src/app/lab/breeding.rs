//! Breed: a litter from two brains, each child scored beside its parents.

use egui::{Grid, ScrollArea, Ui};

use super::experiment::alone;
use super::task::Task;
use super::title;
use crate::app::state::request::{LabRequest, Requests};
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::{Brain, Node};
use crate::lab::{LabError, Parallelism, Study, breed};
use crate::language::{crossed_name, localised, tr};
use crate::sim::{Project, Revision};

const LITTER: u64 = 6;
const SEEDS: u64 = 20;

#[derive(Default)]
pub(super) struct Breeding {
    pub task: Task<Study>,
    litters: u64,
}

impl Breeding {
    pub fn controls(&mut self, ui: &mut Ui, brains: usize, requests: &mut Requests) {
        let lack = (brains != 2).then_some(tr!("Choose just two brains."));
        self.task.controls(ui, tr!("Breed a litter"), lack, requests);
    }

    pub fn start(&mut self, brains: &[Brain], document: &Revision) {
        if let [mother, father] = brains {
            self.task.begin(self.litter(mother, father, document));
            self.litters += 1;
        }
    }

    fn litter(&self, mother: &Brain, father: &Brain, document: &Revision) -> Result<Study, LabError> {
        let mut family = vec![mother.clone(), father.clone()];
        let name = crossed_name(&mother.name, &father.name);
        for number in (1..=LITTER).map(|child| self.litters * LITTER + child) {
            let child = breed(mother, father, number)?;
            family.push(child.renamed(&format!("{name} {number}")));
        }
        let variants = family.into_iter().map(|brain| alone(brain, document));
        Study::new(variants.collect::<Result<_, _>>()?, 1..SEEDS + 1, Parallelism::all_cores())
    }

    pub fn results(&self, ui: &mut Ui, seed: u64, requests: &mut Requests) {
        let Some(study) = self.task.or_invite(ui, tr!("Choose two brains, and press Breed a litter.")) else {
            return;
        };
        title(ui, tr!("Two parents and their litter"));
        // The names, the scores and the buttons need this much, and the rules wrap in what is left.
        const OTHER_COLUMNS: f32 = 440.0;
        let rules_width = (ui.available_width() - OTHER_COLUMNS).clamp(160.0, 440.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Grid::new("litter").striped(true).spacing([16.0, 12.0]).max_col_width(rules_width).show(
                ui,
                |ui| {
                    for heading in [tr!("Brain"), tr!("Met the goal"), tr!("Its rules, in order"), ""] {
                        widgets::heading(ui, heading);
                    }
                    for (index, variant) in study.variants().iter().enumerate() {
                        let brain = variant.revision.species[0].brain();
                        let rules: Vec<String> = brain
                            .clauses()
                            .iter()
                            .filter_map(|it| brain.node(it.then).map(Node::title))
                            .collect();
                        ui.end_row();
                        ui.add(egui::Label::new(widgets::bold(localised(&brain.name))).extend());
                        ui.label(study.score(index).to_string());
                        ui.add(egui::Label::new(rules.join(", ")).wrap());
                        let open = Pill::new(tr!("button" => "Open")).icon(icons::BRAIN);
                        if index >= 2
                            && widgets::labelled(
                                ui.add(open),
                                &tr!("Open {name}", name = localised(&brain.name)),
                            )
                            .clicked()
                        {
                            requests.push(LabRequest::Open(Project::of(&variant.revision, seed)));
                        }
                    }
                },
            );
        });
    }
}
