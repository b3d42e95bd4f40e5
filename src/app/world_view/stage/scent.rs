//! Scent, as a stain of its own colour on the ground, and the key that names each colour.

use std::ops::RangeInclusive;

use egui::{Color32, Painter, RichText};

use super::View;
use super::banners::Banners;
use super::camera::Lens;
use super::cells::Cells;
use crate::app::common::scenery_colours::scent_colours;
use crate::app::ui::{fonts, icons, widgets};
use crate::language::{localised, tr};
use crate::world::Scents;

/// As many as have colours of their own.
const MOST_DRAWN: usize = 6;
/// The deepest colour is for half of the most that there is anywhere, held between these.
const DEEPEST: RangeInclusive<f64> = 1.0..=30.0;
/// For a scent that no brain here uses any more.
const STALE: Color32 = Color32::GRAY;

/// From 0 to 1. Amounts range over thousands of times, so each doubling adds about as much.
fn depth(amount: f64, deepest: f64) -> f32 {
    ((amount * 3.0).ln_1p() / (deepest * 3.0).ln_1p()).min(1.0) as f32
}

/// Pale where it is thin, since a thin wash of the colour itself would turn grass to mud.
fn stain(colour: Color32, depth: f32) -> Color32 {
    Color32::WHITE.lerp_to_gamma(colour, 0.45 + 0.55 * depth).gamma_multiply(0.85 * (1.6 * depth).min(1.0))
}

/// Those that there is some of in the picture.
fn visible<'a>(view: &View<'a>) -> Vec<(&'a str, Color32)> {
    let samples = view.player.shutter.scents();
    let mut names: Vec<&str> =
        samples.into_iter().filter(|(_, share)| *share > 0.0).flat_map(|(it, _)| Scents::names(it)).collect();
    names.sort_unstable();
    names.dedup();
    names.truncate(MOST_DRAWN);
    let known =
        if names.is_empty() { Vec::new() } else { scent_colours(view.session.workspace.now().revision()) };
    let colour =
        |name: &str| known.iter().find(|(other, _)| *other == name).map_or(STALE, |(_, colour)| *colour);
    names.into_iter().map(|name| (name, colour(name))).collect()
}

pub fn paint(painter: &Painter, lens: &Lens, view: &View) {
    let cells = Cells::in_view(lens, view.session.world().ground());
    for (name, colour) in visible(view) {
        let mut depths: Vec<f32> = vec![0.0; cells.count()];
        for (scents, share) in view.player.shutter.scents() {
            // From far off, a thin trail must not fall between the cells.
            let mut most: Vec<f64> = vec![0.0; cells.count()];
            for (square, amount) in scents.named(name).into_iter().flat_map(|scent| scent.traces()) {
                if let Some(cell) = cells.holding(square) {
                    most[cell] = most[cell].max(amount);
                }
            }
            let deepest =
                (most.iter().copied().fold(0.0, f64::max) / 2.0).clamp(*DEEPEST.start(), *DEEPEST.end());
            for (sum, amount) in depths.iter_mut().zip(most).filter(|(_, amount)| *amount > 0.0) {
                *sum += depth(amount, deepest) * share as f32;
            }
        }
        let stains: Vec<Color32> = depths.into_iter().map(|depth| stain(colour, depth)).collect();
        painter.add(cells.wash(lens, &stains));
    }
}

pub fn show_key(banners: &mut Banners, view: &View) {
    let scents = visible(view);
    if scents.is_empty() || !banners.is_empty() {
        return;
    }
    banners.add("scents", |ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.horizontal(|ui| {
            ui.label(widgets::small(tr!("noun" => "Scent")));
            let width = ui.available_width() / scents.len() as f32 - 24.0;
            for (name, colour) in scents {
                ui.label(RichText::new(icons::CIRCLE).font(fonts::solid_icon(13.0)).color(colour));
                let name = widgets::one_line(ui.ctx(), &localised(name), fonts::bold(12.5), width);
                ui.label(name).on_hover_text(tr!("The colour of this scent on the ground."));
            }
        });
    });
}
