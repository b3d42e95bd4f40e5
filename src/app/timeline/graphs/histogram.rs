//! How many pets have each amount of a measure. A bar has the colour that its pets have in the world.

use egui::{Align2, Painter, Rect, Sense, Ui, pos2, vec2};

use crate::app::state::graphing::Distribution;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::chart::ramp;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::language::{tr, tr_n};

use crate::world::PetId;

const WIDEST: f32 = 560.0;
const LABEL_HEIGHT: f32 = 14.0;

fn bins(distribution: &Distribution) -> Vec<Vec<PetId>> {
    let mut bins: Vec<Vec<PetId>> = vec![Vec::new(); distribution.bin_count()];
    for (pet, value) in &distribution.values {
        bins[distribution.bin_of(*value)].push(*pet);
    }
    bins
}

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    distribution: &Distribution,
    is_colouring: bool,
    requests: &mut Requests,
) {
    let rect = room.with_max_x(room.right().min(room.left() + WIDEST)).expand2(vec2(0.0, 5.0));
    let axis = distribution.axis;
    for ((column, pets), low) in paint(ui.painter(), rect, distribution).into_iter().zip(axis.marks()) {
        let (from, count) = (axis.label(low), pets.len());
        let words = match distribution.is_tally {
            true => {
                tr_n!("Exactly {amount}: {count} pet", "Exactly {amount}: {count} pets", count, amount = from)
            }
            false => tr_n!(
                "From {from} to {to}: {count} pet",
                "From {from} to {to}: {count} pets",
                count,
                from,
                to = axis.label(low + axis.step)
            ),
        };
        let response =
            widgets::labelled(ui.interact(column, ui.id().with(low.to_bits()), Sense::click()), &words);
        if let (true, Some(pet)) = (response.on_hover_text(words).clicked(), pets.first()) {
            requests.push(Request::SelectPet(*pet));
        }
    }
    let caption = match is_colouring {
        true => tr!("The pets in the world have these colours. Click a bar to see one of its pets."),
        false => tr!("Click a bar to see one of its pets."),
    };
    let width = room.right() - rect.right() - 30.0;
    if width > 160.0 {
        let caption = widgets::few_lines(ui.ctx(), caption, fonts::plain(12.5), width.min(260.0), 3);
        let at = pos2(rect.right() + 30.0, rect.center().y);
        widgets::paint_line(ui.painter(), at, Align2::LEFT_CENTER, caption, colours(ui.ctx()).faint_ink);
    }
}

/// Returns each bin's column, with its pets.
pub(super) fn paint(painter: &Painter, rect: Rect, distribution: &Distribution) -> Vec<(Rect, Vec<PetId>)> {
    let (colours, bins, axis) = (colours(painter.ctx()), bins(distribution), distribution.axis);
    let (width, floor) = (rect.width() / bins.len() as f32, rect.bottom() - LABEL_HEIGHT);
    let tallest = bins.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let pet_height = (floor - rect.top() - LABEL_HEIGHT) / tallest as f32;
    let text =
        |at, anchor, text: String| painter.text(at, anchor, text, fonts::plain(12.0), colours.faint_ink);
    painter.text(
        pos2(rect.left() - 10.0, (rect.top() + floor) / 2.0),
        Align2::RIGHT_CENTER,
        tr!("Pets"),
        fonts::bold(12.0),
        colours.faint_ink,
    );
    let longest = axis.marks().map(|mark| axis.label(mark).len()).max().unwrap_or(1);
    let every = (longest as f32 * 9.0 / width).ceil() as usize;
    let (shift, labels) = if distribution.is_tally { (0.5, bins.len()) } else { (0.0, bins.len() + 1) };
    for (index, mark) in axis.marks().enumerate().take(labels).step_by(every.max(1)) {
        text(
            pos2(rect.left() + (index as f32 + shift) * width, floor + 1.0),
            Align2::CENTER_TOP,
            axis.label(mark),
        );
    }
    let column = |(index, pets): (usize, Vec<PetId>)| {
        let column =
            Rect::from_min_size(rect.min + vec2(index as f32 * width, 0.0), vec2(width, rect.height()));
        let top = floor - (pets.len() as f32 * pet_height).max(2.0);
        let bar = Rect::from_x_y_ranges(column.x_range().shrink(1.0), top..=floor);
        painter.rect_filled(bar, 2.0, ramp(distribution.shade(index)));
        if !pets.is_empty() {
            text(bar.center_top(), Align2::CENTER_BOTTOM, pets.len().to_string());
        }
        (column, pets)
    };
    bins.into_iter().enumerate().map(column).collect()
}
