//! One pet, seen from above: its figure, and a face that shows its cue and its gauges.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::pet_colours::pet_colour;
use super::sprites::SHADOW;
use crate::brain::{Brain, Cue, Figure};

const INK: Color32 = Color32::from_rgb(34, 40, 49);
const BONE: Color32 = Color32::from_rgb(250, 240, 214);
const TONGUE: Color32 = Color32::from_rgb(240, 110, 130);
const ASHEN: Color32 = Color32::from_rgb(176, 182, 186);

#[derive(Clone, Copy)]
pub struct Sprite {
    pub figure: Figure,
    pub colour: Color32,
    /// Radians clockwise from east.
    pub facing: f32,
    pub cue: Option<Cue>,
    /// The gauges, each from 0 to 1.
    pub hunger: f32,
    pub fear: f32,
    pub injury: f32,
    /// Where the feet or the wings are in their swing, from -1 to 1.
    pub stride: f32,
    /// From 0 for the living to 1 for the dead.
    pub deadness: f32,
}

/// Paints in the pet's own frame: x is forward and y to its right, in radii.
#[derive(Clone, Copy)]
struct Brush<'a> {
    painter: &'a Painter,
    at: Pos2,
    forward: Vec2,
    radius: f32,
}

impl Brush<'_> {
    fn point(self, (x, y): (f32, f32)) -> Pos2 {
        self.at + (self.forward * x - self.forward.rot90() * y) * self.radius
    }

    fn dot(self, at: (f32, f32), size: f32, colour: Color32) {
        self.painter.circle_filled(self.point(at), size * self.radius, colour);
    }

    fn line(self, points: &[(f32, f32)], width: f32, colour: Color32) {
        let points = points.iter().map(|at| self.point(*at)).collect();
        self.painter.line(points, Stroke::new((width * self.radius).max(1.0), colour));
    }

    fn patch(self, corners: &[(f32, f32)], fill: Color32, edge: Color32) {
        let corners: Vec<Pos2> = corners.iter().map(|at| self.point(*at)).collect();
        // An outline in one piece would grow long spikes at sharp corners.
        let sides = corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(from, to)| Shape::line_segment([*from, *to], (1.0, edge)));
        let sides: Vec<Shape> = sides.collect();
        self.painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
        self.painter.extend(sides);
    }

    fn oval(self, (x, y): (f32, f32), (length, width): (f32, f32), fill: Color32, edge: Color32) {
        let corner = |step: u8| Vec2::angled(f32::from(step) * PI / 10.0) * vec2(length, width);
        let outline = (0..20).map(corner).map(|way| self.point((x + way.x, y + way.y)));
        self.painter.add(Shape::convex_polygon(outline.collect(), fill, Stroke::new(1.0, edge)));
    }
}

impl Sprite {
    /// Calm, well and facing the reader.
    pub fn portrait(figure: Figure, colour: Color32) -> Self {
        Self {
            figure,
            colour,
            facing: FRAC_PI_2,
            cue: None,
            hunger: 0.0,
            fear: 0.0,
            injury: 0.0,
            stride: 0.0,
            deadness: 0.0,
        }
    }

    pub fn of(brain: &Brain) -> Self {
        Self::portrait(brain.figure, pet_colour(brain))
    }

    pub fn paint(self, painter: &Painter, at: Pos2, radius: f32) {
        let brush = Brush { painter, at, forward: Vec2::angled(self.facing), radius };
        let starving = ((self.hunger - 0.4) / 0.6).max(0.0);
        let coat = self.colour.lerp_to_gamma(ASHEN, self.deadness.max(starving * 0.45));
        let dark = coat.lerp_to_gamma(INK, 0.3);
        painter.circle_filled(at + vec2(0.1, 0.2) * radius, radius * 1.05, SHADOW);
        self.paint_limbs(brush, coat, dark);
        brush.oval((0.0, 0.0), (1.0, 1.0 - 0.3 * starving), coat, dark);
        if self.figure == Figure::Shelled {
            paint_shell(brush, coat, dark);
        }
        if self.injury > 0.2 {
            let size = 0.2 + 0.25 * self.injury;
            for side in [-1.0, 1.0] {
                brush.line(&[(-0.55 - size, side * size), (-0.55 + size, -side * size)], 0.22, BONE);
            }
        }
        [-1.0, 1.0].into_iter().for_each(|side| self.paint_eye(brush, side, coat));
        if self.deadness == 0.0 {
            self.paint_mouth(brush);
        }
    }

    fn paint_limbs(self, brush: Brush, coat: Color32, dark: Color32) {
        for side in [-1.0, 1.0] {
            let swing = self.stride * side * 0.4;
            match self.figure {
                Figure::Round => brush.dot((swing - 0.1, side * 0.95), 0.38, dark),
                Figure::Horned => {
                    brush.dot((swing - 0.2, side * 1.0), 0.46, dark);
                    brush.patch(
                        &[(-0.8, side * 0.3), (-1.55, side * 1.2), (-1.1, side * 1.3), (-0.2, side * 0.9)],
                        BONE,
                        dark,
                    );
                }
                Figure::Shelled => [0.35, -1.0]
                    .into_iter()
                    .for_each(|x| brush.dot((x + swing * 0.6, side * 1.05), 0.32, dark)),
                Figure::Winged => {
                    let span = side * (1.85 + 0.35 * self.stride);
                    let web = coat.lerp_to_gamma(Color32::WHITE, 0.2);
                    brush.patch(
                        &[(0.45, side * 0.5), (0.5, span), (-0.35, side * 1.35), (-0.4, side * 0.5)],
                        web,
                        dark,
                    );
                    brush.patch(
                        &[(0.1, side * 0.5), (-0.2, side * 1.4), (-1.15, span * 0.7), (-0.7, side * 0.4)],
                        web,
                        dark,
                    );
                }
            }
        }
        match self.figure {
            Figure::Round => brush.dot((-1.05, self.stride * 0.2), 0.26, dark),
            Figure::Winged => {
                brush.patch(&[(-0.8, -0.25), (-1.9, self.stride * 0.3), (-0.8, 0.25)], dark, dark)
            }
            Figure::Horned | Figure::Shelled => {}
        }
    }

    fn paint_eye(self, brush: Brush, side: f32, coat: Color32) {
        let (x, y) = (0.32, side * 0.42);
        if self.deadness > 0.0 {
            return [-0.2, 0.2]
                .into_iter()
                .for_each(|tilt| brush.line(&[(x - 0.2, y - tilt), (x + 0.2, y + tilt)], 0.13, INK));
        }
        if self.cue == Some(Cue::Content) {
            return brush.line(&[(x + 0.08, y - 0.26), (x - 0.14, y), (x + 0.08, y + 0.26)], 0.15, INK);
        }
        let alarm = if self.cue == Some(Cue::Frightened) { 1.0 } else { self.fear * 0.6 };
        let peering = if self.cue == Some(Cue::Curious) { side * 0.07 } else { 0.0 };
        brush.dot((x, y), 0.36 + 0.12 * alarm + peering, Color32::WHITE);
        brush.dot((x + 0.11 * (1.0 - alarm), y), 0.19 - 0.09 * alarm, INK);
        match self.cue {
            Some(Cue::Brave) => {
                brush.patch(
                    &[(x - 0.42, side * 0.02), (x + 0.1, side * 0.02), (x - 0.36, side * 0.8)],
                    coat,
                    coat,
                );
                brush.line(&[(x + 0.1, side * 0.04), (x - 0.36, side * 0.82)], 0.18, INK);
            }
            Some(Cue::Hungry | Cue::Busy) => {
                brush.oval((x - 0.24, y), (0.2, 0.36), coat, coat);
                let droop = if self.cue == Some(Cue::Hungry) { 0.12 } else { 0.0 };
                brush.line(&[(x - 0.08 - droop, side * 0.1), (x - 0.08 + droop, side * 0.76)], 0.1, INK);
            }
            _ => {}
        }
    }

    fn paint_mouth(self, brush: Brush) {
        match self.cue {
            Some(Cue::Hungry) => {
                brush.oval((1.05, 0.0), (0.3, 0.18), TONGUE, TONGUE);
                brush.oval((0.8, 0.0), (0.1, 0.24), INK, INK);
            }
            Some(Cue::Frightened) => brush.dot((0.84, 0.0), 0.15, INK),
            Some(Cue::Brave) => {
                for side in [-0.2, 0.2] {
                    brush.patch(
                        &[(0.78, side - 0.13), (1.2, side), (0.78, side + 0.13)],
                        Color32::WHITE,
                        INK,
                    );
                }
            }
            Some(Cue::Content) => brush.line(&[(0.64, -0.28), (0.8, 0.0), (0.64, 0.28)], 0.11, INK),
            Some(Cue::Busy | Cue::Curious) | None => {}
        }
    }
}

fn paint_shell(brush: Brush, coat: Color32, dark: Color32) {
    brush.oval((-0.75, 0.0), (0.85, 1.15), dark, INK);
    for at in [(-0.45, 0.0), (-0.7, -0.65), (-0.7, 0.65), (-1.15, 0.0)] {
        brush.dot(at, 0.26, coat.lerp_to_gamma(BONE, 0.5));
    }
}
