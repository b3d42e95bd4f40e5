//! The sweeps and the seeds of an experiment.

use egui::{ComboBox, DragValue, Ui};

use crate::app::lab::roster::Ticked;
use crate::app::lab::section;
use crate::app::ui::widgets;
use crate::language::{Message, localised, msg, tr};
use crate::limits;
use crate::sim::{ExperimentSetup, Revision, SweepRange, SweepTarget};
use crate::text::capitalised;
use crate::world::Rule;

const USUAL_STEPS: u32 = 5;

/// Each sweep has its own, so that a screen reader can tell their controls apart.
struct SweepLabels {
    heading: Message,
    target: Message,
    steps: Message,
    lowest: Message,
    highest: Message,
}

const SWEEP_LABELS: [SweepLabels; ExperimentSetup::MOST_SWEEPS] = [
    SweepLabels {
        heading: msg!("over a menu of dials and rules" => "Try several values of"),
        target: msg!("What to sweep"),
        steps: msg!("How many values"),
        lowest: msg!("Lowest value"),
        highest: msg!("Highest value"),
    },
    SweepLabels {
        heading: msg!("over a second menu of dials and rules" => "And at the same time, of"),
        target: msg!("of a second sweep" => "What to sweep too"),
        steps: msg!("of a second sweep" => "How many values too"),
        lowest: msg!("of a second sweep" => "Lowest value too"),
        highest: msg!("of a second sweep" => "Highest value too"),
    },
];

pub(in crate::app::lab) fn target_title(target: &SweepTarget) -> String {
    match target {
        SweepTarget::Dial(name) => capitalised(&localised(name)),
        SweepTarget::Rule(rule) => rule.title().to_owned(),
    }
}

/// Everything that could be swept, each with a range that is worth a first look.
fn offers(brains: &[Ticked], document: &Revision) -> Vec<SweepRange> {
    let (rules, mut offers) = (document.world.rules(), Vec::<SweepRange>::new());
    let offer = |target: SweepTarget, ends: (f64, f64)| SweepRange { target, ends, steps: USUAL_STEPS };
    for (name, dial) in brains.iter().flat_map(|it| &it.brain.dials) {
        if offers.iter().all(|known| known.target.name() != name) {
            offers.push(offer(SweepTarget::Dial(name.clone()), (dial.min, dial.max)));
        }
    }
    let is_free =
        |rule: &&Rule| rule.applies_to(rules.land) && !(rule.lays_out() && document.world.map.is_some());
    offers.extend(Rule::ALL.iter().filter(is_free).map(|rule| {
        let within = |value: f64| value.clamp(*rule.range().start(), *rule.range().end());
        let now = rules.get(*rule);
        offer(SweepTarget::Rule(*rule), (within(now / 2.0), within(if now == 0.0 { 1.0 } else { now * 1.5 })))
    }));
    offers
}

pub(super) fn sweeps(ui: &mut Ui, sweeps: &mut Vec<SweepRange>, brains: &[Ticked], document: &Revision) {
    let offers = offers(brains, document);
    for (index, labels) in SWEEP_LABELS.iter().enumerate().take(sweeps.len() + 1) {
        section(ui, labels.heading.text());
        let is_free = |offer: &&SweepRange| sweeps.iter().all(|it| it.target != offer.target);
        let mut picked: Option<Option<SweepRange>> = None;
        let title = sweeps.get(index).map_or(tr!("Nothing").to_owned(), |it| target_title(&it.target));
        let menu = ComboBox::from_id_salt(("sweep", index))
            .width(200.0)
            .height(420.0)
            .selected_text(title)
            .show_ui(ui, |ui| {
                if ui.selectable_label(false, tr!("Nothing")).clicked() {
                    picked = Some(None);
                }
                for offer in offers.iter().filter(is_free) {
                    let label = match &offer.target {
                        dial @ SweepTarget::Dial(_) => tr!("Dial: {name}", name = target_title(dial)),
                        rule @ SweepTarget::Rule(_) => tr!("Rule: {name}", name = target_title(rule)),
                    };
                    if ui.selectable_label(false, label).clicked() {
                        picked = Some(Some(offer.clone()));
                    }
                }
            });
        widgets::labelled(menu.response, labels.target.text());
        if let Some(choice) = picked {
            sweeps.splice(index..(index + 1).min(sweeps.len()), choice);
            return;
        }
        if let Some(sweep) = sweeps.get_mut(index) {
            ui.horizontal_wrapped(|ui| range(ui, sweep, labels));
        }
    }
}

fn range(ui: &mut Ui, sweep: &mut SweepRange, labels: &SweepLabels) {
    let speed = (sweep.ends.1 - sweep.ends.0).abs().max(0.01) / 200.0;
    let end = |value| DragValue::new(value).speed(speed).range(-1e9..=1e9).clamp_existing_to_range(false);
    let steps = DragValue::new(&mut sweep.steps).range(2..=ExperimentSetup::MOST_STEPS);
    ui.spacing_mut().item_spacing.x = 5.0;
    widgets::number(ui, labels.steps.text(), steps);
    ui.label(tr!("short, in: 5 values, from 0 to 9" => "values, from"));
    widgets::number(ui, labels.lowest.text(), end(&mut sweep.ends.0));
    ui.label(tr!("short, in: 5 values, from 0 to 9" => "to"));
    widgets::number(ui, labels.highest.text(), end(&mut sweep.ends.1));
}

pub(super) fn runs(ui: &mut Ui, setup: &mut ExperimentSetup, document: &Revision) {
    section(ui, tr!("Runs. Each seed gives different luck."));
    ui.horizontal_wrapped(|ui| {
        widgets::number(
            ui,
            tr!("How many seeds"),
            DragValue::new(&mut setup.seeds).range(1..=ExperimentSetup::MOST_SEEDS),
        );
        ui.label(tr!("short, in: 100 seeds, from seed 1" => "seeds, from seed"));
        widgets::number(ui, tr!("First seed"), DragValue::new(&mut setup.first_seed));
    });
    ui.horizontal(|ui| {
        let before = setup.ticks.unwrap_or(document.world.goal.ticks);
        let mut ticks = before;
        widgets::number(
            ui,
            tr!("Ticks in each run"),
            DragValue::new(&mut ticks).range(1..=limits::GOAL_TICKS),
        );
        ui.label(tr!("after a number, of runs" => "ticks in each"));
        if ticks != before {
            setup.ticks = Some(ticks);
        }
    });
}
