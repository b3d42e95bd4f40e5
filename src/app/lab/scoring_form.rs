//! Where the lab is told what to take as a run's score.

use egui::{DragValue, Ui};

use crate::app::common::measure_menu::{self, measure_title};
use crate::app::lab::section;
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill};
use crate::language::{Message, msg, tr};
use crate::sim::Revision;
use crate::world::{Aim, Better, Goal, Metric, Scoring, Summary, Tick};

const PASS_MARK: Message = msg!("Meeting the goal");

pub(super) fn show(ui: &mut Ui, scoring: &mut Scoring, document: &Revision, ticks: Option<Tick>) {
    let species = &document.species[0];
    section(ui, tr!("What to measure"));
    let title = scoring.metric().map_or(PASS_MARK.to_string(), |it| measure_title(&it.measure, species));
    let button = ui.add(Pill::new(&title).icon(icons::CARET_DOWN).widest(220.0));
    let picked =
        measure_menu::show(&widgets::labelled(button, &tr!("Measure: {title}", title)), species, |ui| {
            if ui.button(PASS_MARK.text()).clicked() {
                *scoring = Scoring::PassMark;
            }
        });
    if let Some(measure) = picked {
        *scoring = Scoring::usual(measure);
    }
    match scoring {
        Scoring::PassMark => {
            let goal =
                Goal { ticks: ticks.unwrap_or(document.world.goal.ticks), ..document.world.goal.clone() };
            ui.label(widgets::small(format!("{goal}.")));
        }
        Scoring::Measured(metric, better) => details(ui, metric, better),
    }
}

fn details(ui: &mut Ui, metric: &mut Metric, better: &mut Better) {
    let usual = Aim::usual(metric.measure.clone());
    let summaries = [Summary::AtEnd, Summary::Mean, Summary::Until(usual.bound, usual.amount)];
    let chosen = summaries.iter().position(|it| *it == metric.summary).unwrap_or(2);
    if let Some(index) = widgets::switch(
        ui,
        &[
            tr!("short: what is taken as the score" => "At the end"),
            tr!("short: what is taken as the score" => "Average"),
            tr!("short: what is taken as the score" => "Time until"),
        ],
        chosen,
    )
    .filter(|it| *it != chosen)
    {
        metric.summary = summaries[index];
        *better =
            if matches!(metric.summary, Summary::Until(..)) { Better::Less } else { usual.bound.better() };
    }
    let mut labels = [tr!("More is better"), tr!("Less is better")];
    if let Summary::Until(bound, amount) = &mut metric.summary {
        labels = [tr!("Later is better"), tr!("Sooner is better")];
        ui.horizontal(|ui| {
            ui.label(tr!("before: at least 5" => "until it is"));
            if ui.button(bound.to_string()).on_hover_text(tr!("Click for the opposite")).clicked() {
                *bound = bound.opposite();
            }
            widgets::number(ui, tr!("Amount to wait for"), DragValue::new(amount).range(-1e9..=1e9));
        });
    }
    if let Some(index) = widgets::switch(ui, &labels, usize::from(*better == Better::Less)) {
        *better = [Better::More, Better::Less][index];
    }
}
