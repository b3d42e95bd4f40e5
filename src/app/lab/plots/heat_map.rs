//! Two sweeps at once: the first runs across, the second runs up, and the mean score is a colour.

use egui::accesskit::Role;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};

use super::pages::value_label;
use super::widest;
use crate::app::lab::experiment::form::target_title;
use crate::app::state::viewing::Viewing;
use crate::app::ui::chart::ramp;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::lab::{RunResult, Study};
use crate::language::tr;

const KEY_ROOM: f32 = 76.0;

fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str) {
    painter.text(at, anchor, text, fonts::plain(12.5), colours(painter.ctx()).ink);
}

pub(super) fn show(ui: &mut Ui, study: &Study, variants: &[usize]) -> Option<Viewing> {
    let settings = |index: usize| &study.variants()[index].settings;
    let columns: Vec<&[usize]> = variants.chunk_by(|a, b| settings(*a)[0] == settings(*b)[0]).collect();
    let across: Vec<String> = columns.iter().map(|column| value_label(settings(column[0])[0].1)).collect();
    let up: Vec<String> = columns[0].iter().map(|index| value_label(settings(*index)[1].1)).collect();
    let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
    let (painter, ink) = (ui.painter(), colours(ui.ctx()).ink);
    let grid = Rect::from_min_max(room.min + vec2(widest(&up) + 6.0, 24.0), room.max - vec2(KEY_ROOM, 40.0));
    let size = grid.size() / vec2(across.len() as f32, up.len() as f32);
    let cell = |column: usize, row: usize| {
        Rect::from_min_size(grid.left_bottom() + size * vec2(column as f32, -1.0 - row as f32), size)
    };
    let [first, second] = [0, 1].map(|sweep| target_title(&settings(variants[0])[sweep].0));
    painter.text(pos2(grid.center().x, room.bottom()), Align2::CENTER_BOTTOM, first, fonts::bold(13.0), ink);
    painter.text(room.min + vec2(0.0, 4.0), Align2::LEFT_TOP, second, fonts::bold(13.0), ink);
    for (column, text) in
        across.iter().enumerate().step_by((widest(&across) / size.x).ceil().max(1.0) as usize)
    {
        label(painter, cell(column, 0).center_bottom() + vec2(0.0, 3.0), Align2::CENTER_TOP, text);
    }
    for (row, text) in up.iter().enumerate().step_by((15.0 / size.y).ceil().max(1.0) as usize) {
        label(painter, cell(0, row).left_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, text);
    }
    let means = || variants.iter().filter_map(|index| study.score(*index).mean);
    let (low, high) = means().reduce(f64::min).zip(means().reduce(f64::max))?;
    paint_key(painter, grid, [low, high].map(|end| study.unit().write(end)));
    let mut pointed_at: Option<usize> = None;
    for (column, indices) in columns.iter().enumerate() {
        for (row, index) in indices.iter().enumerate() {
            let score = study.score(*index);
            let shade =
                score.mean.map(|mean| if high > low { ((mean - low) / (high - low)) as f32 } else { 0.5 });
            paint_cell(painter, cell(column, row), shade, score.brief());
            let pointer = response.interact_pointer_pos().or(response.hover_pos());
            pointed_at = pointed_at.or(pointer.filter(|at| cell(column, row).contains(*at)).map(|_| *index));
        }
    }
    let response = widgets::labelled_as(Role::Image, response, tr!("Heat map of scores"));
    let (index, is_clicked) = (pointed_at?, response.clicked());
    response.on_hover_text_at_pointer(format!("{}: {}", study.short_label(index), study.score(index)));
    let mean = study.score(index).mean.filter(|_| is_clicked)?;
    let gap = |run: &&RunResult| run.results[0].score.map_or(f64::INFINITY, |score| (score - mean).abs());
    let typical = study.outcomes(index).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    Some(Viewing::from_the_start(&typical.case, 0))
}

fn paint_cell(painter: &Painter, rect: Rect, shade: Option<f32>, score: String) {
    let Some(shade) = shade else { return };
    painter.rect_filled(rect.shrink(1.0), 2.0, ramp(shade));
    let ink = if shade > 0.55 { Color32::BLACK } else { Color32::WHITE };
    let text = painter.layout_no_wrap(score, fonts::bold(13.0), ink);
    if rect.shrink(2.0).contains_rect(Rect::from_center_size(rect.center(), text.size())) {
        widgets::paint_line(painter, rect.center(), Align2::CENTER_CENTER, text, ink);
    }
}

fn paint_key(painter: &Painter, grid: Rect, [low, high]: [String; 2]) {
    const BANDS: u8 = 40;
    let bar = Rect::from_x_y_ranges(grid.right() + 12.0..=grid.right() + 26.0, grid.y_range());
    // Each band reaches to the top and the next covers most of it, so no seams show.
    for shade in (0..BANDS).map(|band| f32::from(band) / f32::from(BANDS)) {
        painter.rect_filled(bar.with_max_y(bar.bottom() - shade * bar.height()), 0.0, ramp(shade));
    }
    label(painter, bar.right_bottom() + vec2(4.0, 0.0), Align2::LEFT_BOTTOM, &low);
    label(painter, bar.right_top() + vec2(4.0, 0.0), Align2::LEFT_TOP, &high);
}
