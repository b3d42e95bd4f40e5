//! Shares of a whole, as a stack for each variant.

use egui::Ui;
use egui_plot::{Bar, BarChart};
use indexmap::IndexMap;

use super::{by_variant, click, plot};
use crate::app::state::viewing::Viewing;
use crate::app::ui::chart::{self, Axis, Swatch};
use crate::app::ui::theme::colours;
use crate::lab::{RunResult, SpeciesResult, Study};
use crate::language::{Message, msg, tr};
use crate::world::Death;

/// A name, and its height in each stack.
type Layer = (String, Vec<f64>);

/// Returns the variant and the layer that were clicked.
fn stacks(
    ui: &mut Ui,
    study: &Study,
    variants: &[usize],
    label: Message,
    layers: &[Layer],
) -> Option<(usize, usize)> {
    let colours = colours(ui.ctx());
    chart::key(
        ui,
        layers.iter().zip(0..).map(|((name, _), layer)| (name.clone(), Swatch::Area(colours.series(layer)))),
    );
    let base = |stack: usize, layer: usize| {
        layers.iter().take(layer).map(|(_, heights)| heights[stack]).sum::<f64>()
    };
    let shown = by_variant(plot(ui, label.english(), Axis::PERCENT), ui, study, variants)
        .y_axis_label("%")
        .show(ui, |plot| {
            for (layer, (_, heights)) in layers.iter().enumerate() {
                let bar = |stack: usize| {
                    let bar =
                        Bar::new(stack as f64, heights[stack]).base_offset(base(stack, layer)).width(0.6);
                    bar.fill(colours.series(layer)).stroke((1.0, colours.panel))
                };
                plot.bar_chart(BarChart::new("", (0..variants.len()).map(bar).collect()).allow_hover(false));
            }
        });
    let at = shown.transform.value_from_position(click(&shown, label.text())?);
    let stack = (at.x.round() as usize).min(variants.len() - 1);
    Some((variants[stack], (1..layers.len()).filter(|layer| base(stack, *layer) <= at.y.min(99.99)).count()))
}

/// The run that has most of something.
fn most(study: &Study, variant: usize, amount: impl Fn(&SpeciesResult) -> f64) -> Option<&RunResult> {
    study.outcomes(variant).min_by(|a, b| amount(&b.results[0]).total_cmp(&amount(&a.results[0])))
}

pub(super) fn time_shares(ui: &mut Ui, study: &Study, variants: &[usize]) -> Option<Viewing> {
    const MOST_LAYERS: usize = 8;
    let (count, mut layers) = (variants.len(), IndexMap::<String, Vec<f64>>::new());
    for (stack, variant) in variants.iter().enumerate() {
        for (expert, share) in study.time_shares(*variant) {
            layers.entry(expert).or_insert_with(|| vec![0.0; count])[stack] = share;
        }
    }
    let mut layers: Vec<Layer> = layers.into_iter().collect();
    if layers.len() > MOST_LAYERS {
        layers.sort_by(|(_, a), (_, b)| b.iter().sum::<f64>().total_cmp(&a.iter().sum()));
        let least = layers.split_off(MOST_LAYERS - 1);
        let rest = (0..count).map(|stack| least.iter().map(|(_, heights)| heights[stack]).sum());
        layers.push((tr!("the rest of the experts" => "All others").to_owned(), rest.collect()));
    }
    let (variant, layer) = stacks(ui, study, variants, msg!("Plot of experts"), &layers)?;
    let (expert, brain) = (&layers.get(layer)?.0, study.variants()[variant].species().brain());
    let share = |result: &SpeciesResult| {
        result.time_shares(brain).filter(|(name, _)| name == expert).map(|(_, it)| it).sum()
    };
    Some(Viewing::from_the_start(&most(study, variant, share)?.case, 0))
}

pub(super) fn ends(ui: &mut Ui, study: &Study, variants: &[usize]) -> Option<Viewing> {
    let all_ends: [(&str, Option<Death>); 5] = [
        (tr!("how some pets ended" => "Starved"), Some(Death::Starved)),
        (tr!("how some pets ended" => "Killed"), Some(Death::Killed)),
        (tr!("how some pets ended" => "Alive"), None),
        (tr!("how some pets ended" => "Eaten"), Some(Death::Eaten)),
        (tr!("how some pets ended" => "Died of old age"), Some(Death::Old)),
    ];
    let share = |result: &SpeciesResult, end: Option<Death>| {
        result.percent_of_pets(match end {
            None => result.report.alive,
            Some(Death::Starved) => result.report.starved,
            Some(Death::Killed) => result.report.killed,
            Some(Death::Eaten) => result.report.eaten,
            Some(Death::Old) => result.report.old,
            Some(Death::Removed) => 0,
        })
    };
    let is_listed = |(_, end): &(&str, Option<Death>)| {
        !matches!(end, Some(Death::Eaten | Death::Old))
            || variants.iter().any(|it| study.mean(*it, |result| share(result, *end)) > 0.0)
    };
    let ends: Vec<(&str, Option<Death>)> = all_ends.into_iter().filter(is_listed).collect();
    let heights =
        |end: Option<Death>| variants.iter().map(|it| study.mean(*it, |result| share(result, end))).collect();
    let layers: Vec<Layer> = ends.iter().map(|(name, end)| ((*name).to_owned(), heights(*end))).collect();
    let (variant, layer) = stacks(ui, study, variants, msg!("Plot of deaths"), &layers)?;
    let (_, end) = *ends.get(layer)?;
    let run = most(study, variant, |result| share(result, end))?;
    let death = run.results[0].deaths.iter().find(|(.., death)| Some(*death) == end);
    Some(Viewing { case: run.case.clone(), place: 0, death: death.map(|(tick, pet, _)| (*tick, *pet)) })
}
