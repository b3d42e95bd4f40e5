//! Comparing brains, or sweeping dials and rules. The set-up belongs to the project, and the results do not.

pub(super) mod form;
mod summary;

use std::sync::Arc;

use egui::{Frame, Margin, RichText, ScrollArea, Ui};

use super::plots::Plots;
use super::roster::Ticked;
use super::task::{Task, export_button};
use crate::language::tr;

use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::brain::Brain;
use crate::lab::{Job, LabError, Parallelism, Study, Sweep, Variant};
use crate::sim::{ExperimentSetup, Revision, Species, SweepTarget, Workbench};
use crate::workspace::Workspace;
use crate::world::Measure;

#[derive(Default)]
pub(super) struct Experiment {
    pub task: Task<Study>,
    /// What the results are of.
    run_on: Option<(Arc<Revision>, Arc<Workbench>)>,
    shows_figures: bool,
    plots: Plots,
}

/// A brain alone in the document's world.
pub(super) fn alone(brain: Brain, document: &Revision) -> Result<Variant, LabError> {
    Ok(Revision::new(document.habitat(), vec![Species::new(brain)?]).into())
}

fn study(workbench: &Workbench, brains: Vec<Ticked>, document: &Revision) -> Result<Study, LabError> {
    let (setup, mut document) = (&workbench.experiment, document.clone());
    Arc::make_mut(&mut document.world).goal.ticks = setup.ticks.unwrap_or(document.world.goal.ticks);
    let variant = |Ticked { brain, source }| Ok(Variant { source, ..alone(brain, &document)? });
    let mut variants: Vec<Variant> = brains.into_iter().map(variant).collect::<Result<_, LabError>>()?;
    for sweep in &setup.sweeps {
        if let SweepTarget::Dial(name) = &sweep.target
            && !variants.iter().any(|it| it.species().has(&Measure::Dial(name.clone())))
        {
            return Err(LabError::NoBrainHasDial(name.clone()));
        }
        variants = Sweep::evenly(sweep.target.clone(), sweep.ends, sweep.steps).variants(&variants)?;
    }
    let first = u64::from(setup.first_seed);
    Study::scored(
        variants,
        first..first + u64::from(setup.seeds),
        workbench.scoring.clone(),
        Parallelism::all_cores(),
    )
}

impl Experiment {
    pub fn form(ui: &mut Ui, setup: &mut ExperimentSetup, brains: &[Ticked], document: &Revision) {
        form::sweeps(ui, &mut setup.sweeps, brains, document);
        form::runs(ui, setup, document);
    }

    pub fn controls(&mut self, ui: &mut Ui, brains: usize, requests: &mut Requests) {
        let lack = (brains == 0).then_some(tr!("Choose at least one brain."));
        self.task.controls(ui, tr!("Run the experiment"), lack, requests);
    }

    pub fn start(&mut self, workspace: &Workspace, brains: Vec<Ticked>) {
        let study = study(workspace.workbench(), brains, workspace.document());
        if study.is_ok() {
            self.run_on = Some((Arc::clone(workspace.document()), Arc::clone(workspace.workbench())));
        }
        self.task.begin(study);
    }

    fn is_out_of_date(&self, workspace: &Workspace) -> bool {
        self.run_on.as_ref().is_some_and(|(document, then)| {
            let now = workspace.workbench();
            !document.acts_like(workspace.document())
                || (&then.scoring, &then.experiment) != (&now.scoring, &now.experiment)
        })
    }

    pub fn results(&mut self, ui: &mut Ui, workspace: &Workspace, requests: &mut Requests) {
        let Some(study) = self.task.or_invite(ui, tr!("Choose some brains, and press Run the experiment."))
        else {
            return;
        };
        if self.is_out_of_date(workspace) {
            let words = tr!("These results are from before your last change. Run the experiment again.");
            ui.label(widgets::bold(words).color(colours(ui.ctx()).lit));
        }
        let verdict = ui.add(
            egui::Label::new(RichText::new(summary::verdict_in_words(study)).font(fonts::bold(17.0))).wrap(),
        );
        if study.is_done() {
            widgets::speak(verdict);
        }
        ui.add_space(4.0);
        let width = (ui.available_width() * 0.37).clamp(324.0, 460.0);
        let side = egui::Panel::left("summary")
            .frame(Frame::NONE.inner_margin(Margin { right: 14, ..Margin::ZERO }));
        side.resizable(false).show_separator_line(false).exact_size(width).show(ui, |ui| {
            let buttons = egui::Panel::bottom("figures").frame(Frame::NONE).show_separator_line(false);
            buttons.show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    let figures = Pill::new(tr!("Show the figures"))
                        .icon(icons::MATH_OPERATIONS)
                        .strong(self.shows_figures);
                    self.shows_figures ^= ui.add(figures).clicked();
                    export_button(
                        ui,
                        (study.scoring(), study.variants()[0].species()),
                        &study.headings(),
                        study.rows(),
                        requests,
                    );
                })
            });
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                summary::table(ui, study, self.shows_figures);
            });
        });
        self.plots.show(ui, study, requests);
    }
}
