//! How many pets are still alive, tick by tick. Where pets come and go it is a count, and elsewhere a share.

use egui::Ui;
use egui_plot::GridMark;

use super::pages::{MOST_LINES, value_label};
use super::{click, line, nearest, plot};
use crate::app::lab::experiment::form::target_title;
use crate::app::state::viewing::Viewing;
use crate::app::ui::chart::{self, Axis, Pen, Swatch};
use crate::app::ui::widgets;
use crate::lab::{SpeciesResult, Study};
use crate::language::{tr, tr_n};

const POINTS: u64 = 80;

pub(super) fn show(ui: &mut Ui, study: &Study, variants: &[usize]) -> Option<Viewing> {
    let (ctx, ticks) = (ui.ctx().clone(), study.variants()[0].revision.world.goal.ticks);
    let mut shown = variants.to_vec();
    if variants.len() > MOST_LINES {
        shown = (0..MOST_LINES).map(|it| variants[it * (variants.len() - 1) / (MOST_LINES - 1)]).collect();
        ui.label(widgets::small(tr_n!(
            "This shows {some} of the {count} value.",
            "This shows {some} of the {count} values.",
            count = variants.len(),
            some = MOST_LINES
        )));
    }
    let name = |index: usize| match study.variants()[index].settings.last() {
        Some((target, value)) => format!("{} {}", target_title(target), value_label(*value)),
        None => study.variants()[index].brain_label(),
    };
    let is_count = shown.iter().any(|index| study.variants()[*index].revision.world.rules().has_turnover());
    let alive = move |result: &SpeciesResult, tick: u64| {
        if is_count { result.headcount(tick) } else { result.surviving(tick) }
    };
    let curve = |index: usize| {
        let at = move |tick: u64| [tick as f64, study.mean(index, |result| alive(result, tick))];
        (0..=POINTS).filter(|_| study.seeds_done() > 0).map(move |point| at(point * ticks / POINTS))
    };
    // Lines that lie on one path would hide each other, so they are one line with all their names.
    let mut lines: Vec<(Vec<String>, Vec<[f64; 2]>)> = Vec::new();
    for index in &shown {
        let points: Vec<[f64; 2]> = curve(*index).collect();
        match lines.iter_mut().find(|(_, known)| *known == points) {
            Some((names, _)) => names.push(name(*index)),
            None => lines.push((vec![name(*index)], points)),
        }
    }
    let pens = lines.iter().zip(0..).map(|((names, _), pen)| (names, Swatch::Line(Pen::nth(&ctx, pen))));
    chart::key(ui, pens.flat_map(|(names, swatch)| names.iter().map(move |name| (name.clone(), swatch))));
    if lines.len() < shown.len() {
        ui.label(widgets::small(tr!("Those with the same line in the key went just the same way.")));
    }
    let across = Axis::around([0.0, ticks as f64].into_iter(), 5);
    let (up, label) = match is_count {
        true => (
            Axis::around(lines.iter().flat_map(|(_, points)| points).map(|[_, pets]| *pets).chain([0.0]), 5),
            tr!("Living pets"),
        ),
        false => (Axis::PERCENT, tr!("Pets alive (%)")),
    };
    let frame =
        plot(ui, "survival", up).default_x_bounds(0.0, ticks as f64 * 1.03).x_grid_spacer(move |_| {
            across.marks().map(|value| GridMark { value, step_size: across.high }).collect()
        });
    let response = frame.x_axis_label(tr!("Ticks")).y_axis_label(label).show(ui, |plot| {
        for (pen, (_, points)) in lines.into_iter().enumerate() {
            plot.line(line(points, Pen::nth(&ctx, pen)));
        }
    });
    let points = shown.iter().flat_map(|index| curve(*index).map(move |at| (at, (*index, at[0] as u64))));
    let (index, tick) = nearest(&response, click(&response, tr!("Plot of survival"))?, points)?;
    let deaths =
        study.outcomes(index).flat_map(|run| run.results[0].deaths.iter().map(move |death| (run, death)));
    match deaths.filter(|_| !is_count).min_by_key(|(_, (at, ..))| at.abs_diff(tick)) {
        Some((run, (tick, pet, _))) => {
            Some(Viewing { case: run.case.clone(), place: 0, death: Some((*tick, *pet)) })
        }
        None => Some(Viewing::from_the_start(&study.outcomes(index).next()?.case, 0)),
    }
}
