//! Grass that is food: green where it is grown, bare where it has been eaten, and sprouting in between.

use egui::{Color32, Mesh, Painter, vec2};

use super::camera::Lens;
use super::cells::Cells;
use crate::app::common::sprites;
use crate::app::ui::theme::colours;
use crate::digest::Digest;
use crate::world::{Grass, Ground, Square, Tick};

/// With fewer points than this to a square, blades would be only noise.
const LEAST_SCALE_FOR_BLADES: f32 = 6.5;
/// A tuft that cannot be eaten yet must never look like one that can.
const TALLEST_SPROUT: f32 = 0.4;

pub fn paint(painter: &Painter, lens: &Lens, ground: &Ground, (grass, tick): (&Grass, Tick), bare: Color32) {
    let (cells, colours) = (Cells::in_view(lens, ground), colours(painter.ctx()));
    let mut heights: Vec<f32> = cells.squares().map(|square| f32::from(grass.is_grown(square))).collect();
    for (square, growth) in grass.regrowing(tick).take_while(|_| cells.squares_to_a_side == 1) {
        if let Some(cell) = cells.holding(square) {
            heights[cell] = growth as f32 * TALLEST_SPROUT;
        }
    }
    let greens: Vec<Color32> =
        heights.iter().map(|height| bare.lerp_to_gamma(colours.pasture, *height)).collect();
    let mut mesh = cells.wash(lens, &greens);
    for (square, height) in cells.squares().zip(heights).take_while(|_| lens.scale >= LEAST_SCALE_FOR_BLADES)
    {
        add_blades(
            &mut mesh,
            lens,
            square,
            height,
            if height < 1.0 { colours.pasture } else { colours.blade },
        );
    }
    painter.add(mesh);
}

fn add_blades(mesh: &mut Mesh, lens: &Lens, square: Square, height: f32, colour: Color32) {
    let size = height * lens.scale * 0.6;
    if size >= 2.5 {
        let dice = Digest::new().with(square.column as u64).with(square.row as u64);
        let nudge = vec2(dice.fraction() as f32 - 0.5, dice.with(1).fraction() as f32 + 0.5) * 0.28;
        sprites::add_tuft(mesh, lens.to_screen(square.centre()) + nudge * lens.scale, size, colour);
    }
}
