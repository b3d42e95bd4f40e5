//! The report card beside the world.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Context, Layout, RichText, Ui};

use super::task::{pace, progress_bar};
use crate::app::common::measure_menu::{self, metric_title};
use crate::app::state::command::FileCommand;
use crate::app::state::request::{LabRequest, Requests};
use crate::language::{tr, tr_n};

use crate::app::state::viewing::Viewing;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::lab::{Job, LabError, Parallelism, ReportCard, Study, Verdict};
use crate::sim::{Revision, SpeciesReport, Workbench};

use crate::workspace::Workspace;
use crate::world::Scoring;

/// Long enough that a run of quick edits is marked once.
const WAIT_SECONDS: f64 = 0.25;
/// Where there are no threads. The editor needs the rest of the frame.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct Report {
    card: ReportCard,
    /// The document as it was last seen, and when it is to be marked if it has not been.
    seen: Option<(Arc<Revision>, Option<f64>)>,
    scoring: Scoring,
    trouble: Option<LabError>,
}

impl Report {
    /// With no workspace, the card is closed and leaves the cores alone. Returns the pass rate on the frame
    /// when a marking is complete.
    pub fn work(&mut self, ctx: &Context, workspace: Option<&Workspace>) -> Option<f64> {
        let Some((document, workbench)) = workspace.map(|it| (it.document(), it.workbench())) else {
            self.seen = None;
            self.card.set_aside();
            return None;
        };
        let (now, is_dragging) = ctx.input(|input| (input.time, input.pointer.any_down()));
        let is_rescored = std::mem::replace(&mut self.scoring, workbench.report_scoring()) != self.scoring;
        if is_rescored || self.seen.as_ref().is_none_or(|(seen, _)| !Arc::ptr_eq(seen, document)) {
            let is_new =
                !self.card.is_of(document, &self.scoring) || self.is_stale() || self.trouble.is_some();
            let wait = if self.seen.is_some() { WAIT_SECONDS } else { 0.0 };
            self.seen = Some((Arc::clone(document), is_new.then_some(now + wait)));
            if is_new {
                self.card.set_aside();
            }
            self.trouble = None;
        }
        if let Some((_, due @ Some(_))) = &mut self.seen {
            if due.take_if(|due| now >= *due && !is_dragging).is_none() {
                ctx.request_repaint_after(Duration::from_millis(50));
                return None;
            }
            self.trouble = self.card.mark(document, &self.scoring, Parallelism::all_cores()).err();
        }
        self.card.current().filter(|version| !version.study.is_done())?;
        self.trouble = self.card.work(&mut pace(ctx, SHARE_OF_A_FRAME)).err();
        Some(self.card.current().filter(|version| version.study.is_whole())?.study.pass_rate(0))
    }

    fn is_stale(&self) -> bool {
        matches!(self.seen, Some((_, Some(_))))
    }

    pub fn show(&self, ui: &mut Ui, workspace: &Workspace, requests: &mut Requests) {
        ui.spacing_mut().item_spacing = egui::vec2(8.0, 3.0);
        self.scoring_row(ui, workspace, requests);
        if let Some(trouble) = self.trouble.as_ref().filter(|_| !self.is_stale()) {
            ui.colored_label(colours(ui.ctx()).problem, trouble.to_string());
        } else if let Some(version) = self.card.current() {
            ui.add_enabled_ui(!self.is_stale(), |ui| self.marks(ui, &version.study, requests));
        }
    }

    fn scoring_row(&self, ui: &mut Ui, workspace: &Workspace, requests: &mut Requests) {
        let (species, mut workbench) =
            (&workspace.document().species[0], Workbench::clone(workspace.workbench()));
        let words = match self.scoring.metric() {
            Some(metric) => format!("{}.", metric_title(metric, species)),
            None => format!("{}.", workspace.document().world.goal),
        };
        ui.horizontal(|ui| {
            let button = ui
                .add(Pill::round(icons::CARET_DOWN, tr!("Choose what the report card follows")).height(22.0));
            let picked = measure_menu::show(&button, species, |ui| {
                if ui.button(tr!("Meeting the goal")).clicked() {
                    workbench.is_scoring_on_report_card = false;
                }
                if let Some(metric) = workbench.scoring.metric()
                    && ui
                        .button(tr!("As in the lab: {measure}", measure = metric_title(metric, species)))
                        .clicked()
                {
                    workbench.is_scoring_on_report_card = true;
                }
            });
            if let Some(measure) = picked {
                workbench.scoring = Scoring::usual(measure);
                workbench.is_scoring_on_report_card = true;
            }
            ui.add(egui::Label::new(widgets::small(words)).wrap());
        });
        if workbench != **workspace.workbench() {
            requests.push(workbench);
        }
    }

    fn marks(&self, ui: &mut Ui, study: &Study, requests: &mut Requests) {
        let (colours, (done, all)) = (colours(ui.ctx()), study.progress());
        ui.horizontal(|ui| {
            let estimate = study.score(0);
            let score = if done == 0 { "…".to_owned() } else { estimate.brief() };
            ui.label(RichText::new(score).font(fonts::bold(22.0))).on_hover_text(tr_n!("The average of {count} run with different luck. The true figure is very likely inside the brackets: {estimate}.", "The average of {count} runs with different luck. The true figure is very likely inside the brackets: {estimate}.", count = estimate.runs, estimate));
            let verdict = self.card.verdict().map(|(verdict, before)| (verdict, before.study.score(0).brief()));
let (words, colour) = match verdict {
Some((Verdict::Better, before)) => (tr!("Better! It was {before}.", before), colours.series(2)),
Some((Verdict::Worse, before)) => (tr!("Worse. It was {before}.", before), colours.problem),
_ if done < all => (tr!("Testing…").to_owned(), colours.faint_ink),
Some((Verdict::TooClose, before)) => (tr!("Too close to call. It was {before}.", before), colours.ink),
None => (tr_n!("In {count} test run with fresh luck.", "In {count} test runs with fresh luck.", count = all), colours.faint_ink),
};
let verdict = ui.add(egui::Label::new(widgets::bold(words).color(colour)).truncate());
            if done == all {
                widgets::speak(verdict);
            }
        });
        progress_bar(ui, (done, all), 3.0);
        if done == 0 {
            return;
        }
        for caveat in study.caveats(0) {
            ui.label(widgets::small(caveat).color(colours.hint));
        }
        ui.label(widgets::small(how_the_pets_fared(study)));
        ui.horizontal(|ui| {
            let worst = study
                .worst(0)
                .filter(|run| self.scoring != Scoring::PassMark || run.results[0].pass_rate < 100.0);
            if let (true, Some(run)) = (
                ui.add_enabled(worst.is_some(), Pill::new(tr!("Show me one that went badly"))).clicked(),
                worst,
            ) {
                requests.push(LabRequest::Replay(Viewing::at_first_death(&run.case, &run.results[0])));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add(
                        Pill::new(tr!("button: earlier versions of the brain" => "Earlier"))
                            .icon(icons::CLOCK_COUNTER_CLOCKWISE),
                    )
                    .clicked()
                {
                    requests.push(FileCommand::Versions);
                }
            });
        });
    }
}

fn how_the_pets_fared(study: &Study) -> String {
    let percent = |count: fn(&SpeciesReport) -> u64| {
        study.mean(0, |result| result.percent_of_pets(count(&result.report)))
    };
    let (meals, nests) = ((percent(|it| it.meals) / 100.0).round(), percent(|it| it.nests));
    let meals = tr_n!("{count} meal each", "{count} meals each", count = meals);
    if study.variants()[0].revision.world.rules().has_turnover() {
        let count = format!("{:.0}", study.mean(0, |result| result.report.alive as f64));
        let living = tr_n!("{count} alive at the end", "{count} alive at the end", count);
        return format!("{living} · {meals}");
    }
    let survived = tr!("{percent}% survived", percent = format!("{:.0}", percent(|it| it.alive)));
    let mut facts = vec![survived, meals];
    if nests > 0.0 {
        facts.push(tr!("{percent}% built a nest", percent = format!("{nests:.0}")));
    }
    facts.join(" · ")
}
