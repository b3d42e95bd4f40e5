//! Pets, trees, rocks and homes, drawn from plain shapes so that they are sharp at any size.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

const PUPIL: Color32 = Color32::from_rgb(34, 40, 49);
const SHADOW: Color32 = Color32::from_black_alpha(30);

/// A pet without a colour is dead.
pub fn pet(painter: &Painter, at: Pos2, radius: f32, facing: f32, colour: Option<Color32>) {
    let coat = colour.unwrap_or(Color32::from_rgb(176, 182, 186));
    let dark = coat.lerp_to_gamma(PUPIL, 0.25);
    let toward = |turn: f32, distance: f32| at + Vec2::angled(facing + turn) * radius * distance;
    painter.circle_filled(at + vec2(0.1, 0.2) * radius, radius * 1.05, SHADOW);
    for turn in [-1.65, 1.65] {
        painter.circle_filled(toward(turn, 0.98), radius * 0.4, dark);
    }
    painter.circle_filled(toward(TAU / 2.0, 1.05), radius * 0.26, dark);
    painter.circle(at, radius, coat, Stroke::new(1.0, dark));
    for turn in [-0.68, 0.68] {
        let eye = toward(turn, 0.58);
        if colour.is_some() {
            painter.circle_filled(eye, radius * 0.36, Color32::WHITE);
            painter.circle_filled(eye + Vec2::angled(facing) * radius * 0.12, radius * 0.18, PUPIL);
        } else {
            for arm in [vec2(0.2, 0.2) * radius, vec2(0.2, -0.2) * radius] {
                painter.line_segment([eye - arm, eye + arm], Stroke::new(1.2, PUPIL));
            }
        }
    }
}

/// It bears one fruit for every three meals or so.
pub fn tree(painter: &Painter, at: Pos2, radius: f32, meals: f64) {
    const LEAVES: Color32 = Color32::from_rgb(72, 152, 78);
    let round = |index: u8, count: u8, distance: f32| {
        at + Vec2::angled(TAU * f32::from(index) / f32::from(count) - 1.2) * radius * distance
    };
    painter.circle_filled(at + vec2(0.12, 0.2) * radius, radius, SHADOW);
    (0..5).for_each(|lobe| _ = painter.circle_filled(round(lobe, 5, 0.5), radius * 0.54, LEAVES));
    painter.circle_filled(at, radius * 0.5, LEAVES);
    let fruits = (meals / 3.0).ceil().min(7.0) as u8;
    (0..fruits).for_each(|fruit| {
        _ = painter.circle_filled(round(fruit, fruits, 0.5), radius * 0.15, Color32::from_rgb(255, 226, 150))
    });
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
        Color32::from_rgb(166, 173, 181),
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
