//! A dot for each run, and the mean with its 95% interval. A sweep's means are joined, brain by brain.

use egui::Ui;
use egui_plot::{Line, PlotUi, Points};

use super::{by_variant, click, line, nearest, plot};
use crate::app::state::viewing::Viewing;
use crate::app::ui::chart::{self, Axis, Pen, Swatch};
use crate::app::ui::widgets;
use crate::digest::Digest;
use crate::lab::{Estimate, RunResult, Study, Unit};
use crate::language::tr;

/// One variant, at its place along the bottom.
struct Column {
    variant: usize,
    x: f64,
    pen: Pen,
}

pub(super) fn show(ui: &mut Ui, study: &Study, variants: &[usize], title: &str) -> Option<Viewing> {
    let all = study.variants();
    let brains: Vec<&[usize]> = variants.chunk_by(|a, b| all[*a].name() == all[*b].name()).collect();
    let is_swept = !all[0].settings.is_empty();
    let lane = if is_swept { 0.5 / brains.len() as f64 } else { 0.5 };
    let columns_of = |(number, brain): (usize, &&[usize])| -> Vec<Column> {
        let shift = if is_swept { (number as f64 + 0.5) * lane - 0.25 } else { number as f64 };
        let pen = Pen::nth(ui.ctx(), number);
        brain
            .iter()
            .enumerate()
            .map(|(step, variant)| Column { variant: *variant, x: step as f64 + shift, pen })
            .collect()
    };
    let lines: Vec<Vec<Column>> = brains.iter().enumerate().map(columns_of).collect();
    if is_swept {
        chart::key(
            ui,
            lines.iter().map(|line| (all[line[0].variant].brain_label(), Swatch::Line(line[0].pen))),
        );
    }
    let how =
        tr!("A small dot is one run. The big dot is the average, and its bar is how far off that might be.");
    ui.add(egui::Label::new(widgets::small(how)).wrap());
    let dots = |column: &Column| -> Vec<([f64; 2], &RunResult)> {
        let scatter = |run: &RunResult| (Digest::new().with(run.case.seed).fraction() - 0.5) * lane;
        study
            .outcomes(column.variant)
            .filter_map(|run| Some(([column.x + scatter(run), run.results[0].score?], run)))
            .collect()
    };
    let scores = lines.iter().flatten().flat_map(dots).map(|([_, score], _)| score);
    let axis = if study.unit() == Unit::Percent { Axis::PERCENT } else { Axis::around(scores, 6) };
    let frame = by_variant(plot(ui, "scores", axis), ui, study, if is_swept { brains[0] } else { variants });
    let shown = frame.y_axis_label(title).show(ui, |plot| {
        for columns in &lines {
            let means = columns.iter().filter_map(|it| Some([it.x, study.score(it.variant).mean?]));
            plot.line(line(means.collect(), columns[0].pen));
            for column in columns {
                let places: Vec<[f64; 2]> = dots(column).into_iter().map(|(at, _)| at).collect();
                plot.points(
                    Points::new("", places).radius(2.5).color(column.pen.colour.gamma_multiply(0.25)),
                );
                paint_estimate(plot, column, study.score(column.variant), axis);
            }
        }
    });
    let run = nearest(&shown, click(&shown, tr!("Plot of scores"))?, lines.iter().flatten().flat_map(dots))?;
    Some(Viewing::at_first_death(&run.case, &run.results[0]))
}

fn paint_estimate(plot: &mut PlotUi, Column { x, pen, .. }: &Column, score: Estimate, axis: Axis) {
    const CAP: f64 = 0.05;
    if let Some((low, high)) = score.low.zip(score.high) {
        let mut stroke = |from: [f64; 2], to: [f64; 2]| {
            plot.line(Line::new("", vec![from, to]).color(pen.colour).width(2.0))
        };
        stroke([*x, low], [*x, high]);
        for end in [low, high].into_iter().filter(|end| (axis.low..=axis.high).contains(end)) {
            stroke([x - CAP, end], [x + CAP, end]);
        }
    }
    if let Some(mean) = score.mean {
        plot.points(Points::new("", vec![[*x, mean]]).radius(5.0).color(pen.colour));
    }
}
