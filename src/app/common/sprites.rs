//! Trees, rocks and homes, drawn from plain shapes so that they are sharp at any size.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

pub const SHADOW: Color32 = Color32::from_black_alpha(30);
pub const LEAVES: Color32 = Color32::from_rgb(72, 152, 78);
pub const STONE: Color32 = Color32::from_rgb(166, 173, 181);
pub const FRUIT: Color32 = Color32::from_rgb(255, 226, 150);

/// It bears one fruit for every three meals or so.
pub fn tree(painter: &Painter, at: Pos2, radius: f32, meals: f64) {
    let round = |index: u8, count: u8, distance: f32| {
        at + Vec2::angled(TAU * f32::from(index) / f32::from(count) - 1.2) * radius * distance
    };
    painter.circle_filled(at + vec2(0.12, 0.2) * radius, radius, SHADOW);
    (0..5).for_each(|lobe| _ = painter.circle_filled(round(lobe, 5, 0.5), radius * 0.54, LEAVES));
    painter.circle_filled(at, radius * 0.5, LEAVES);
    let fruits = (meals / 3.0).ceil().min(7.0) as u8;
    (0..fruits).for_each(|fruit| _ = painter.circle_filled(round(fruit, fruits, 0.5), radius * 0.15, FRUIT));
}

/// Each `variety` is turned a little differently, so that a wall does not look stamped.
pub fn rock(painter: &Painter, at: Pos2, radius: f32, variety: i32) {
    const CORNERS: [f32; 6] = [1.0, 0.88, 1.0, 0.92, 0.98, 0.84];
    let turn = variety.rem_euclid(16) as f32 * 0.4;
    let corners = CORNERS
        .iter()
        .enumerate()
        .map(|(index, reach)| at + Vec2::angled(turn + TAU * index as f32 / 6.0) * radius * *reach);
    painter.add(Shape::convex_polygon(
        corners.collect(),
        STONE,
        Stroke::new(1.0, Color32::from_rgb(126, 135, 145)),
    ));
}

pub fn home(painter: &Painter, at: Pos2, scale: f32, colour: Color32) {
    let outline =
        [vec2(0.0, -0.42), vec2(0.38, -0.05), vec2(0.3, 0.36), vec2(-0.3, 0.36), vec2(-0.38, -0.05)];
    painter.add(Shape::convex_polygon(
        outline.map(|corner| at + corner * scale.max(9.0)).to_vec(),
        colour,
        Stroke::NONE,
    ));
}
