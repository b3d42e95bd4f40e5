//! Tiny pets that are seen from above, since in a trail or a flock the way that each one faces is the point.

use egui::{Color32, Vec2};

use super::brush::{Brush, SIDES, Spot};

/// A spot so far ahead of a pet's middle, and so far to its side.
fn spot(facing: f32, ahead: f32, aside: f32) -> Spot {
    let way = Vec2::angled(facing);
    (way * ahead + way.rot90() * aside).into()
}

pub fn ant(brush: Brush, facing: f32, coat: Color32, edge: Color32) {
    for slant in [-0.7, 0.0, 0.7] {
        brush.line(&[spot(facing, slant, -1.0), spot(facing, -slant, 1.0)], 0.2, edge);
    }
    for (ahead, size) in [(-0.85, 0.58), (0.0, 0.34), (0.75, 0.44)] {
        brush.dot(spot(facing, ahead, 0.0), size + 0.6 / brush.radius, edge);
        brush.dot(spot(facing, ahead, 0.0), size, coat);
    }
}

pub fn bird(brush: Brush, facing: f32, coat: Color32) {
    let at = |ahead: f32, aside: f32| spot(facing, ahead, aside);
    for side in SIDES {
        brush.patch(&[at(0.65, 0.0), at(0.25, side * 0.9), at(-0.75, side * 1.6), at(-0.25, 0.0)], coat);
    }
    brush.patch(&[at(1.35, 0.0), at(0.4, 0.34), at(-1.3, 0.0), at(0.4, -0.34)], coat);
}

pub fn firefly(brush: Brush, facing: f32, coat: Color32, wings: Color32) {
    for side in SIDES {
        brush.dot(spot(facing, 0.0, side * 0.55), 0.42, wings.gamma_multiply(0.35));
    }
    brush.dot(spot(facing, -0.35, 0.0), 0.52, coat);
    brush.dot(spot(facing, 0.4, 0.0), 0.38, coat);
}
