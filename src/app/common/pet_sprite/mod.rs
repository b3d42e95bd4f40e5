//! One pet, standing upright and looking the way that it faces: its figure, its face and what it wears.

mod brush;
mod face;
mod figure;
mod from_above;
mod garments;

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Pos2, Vec2};

use super::pet_colours::pet_colour;
use crate::app::ui::theme::hex;
use crate::brain::{BodyPart, Brain, Cue, Figure, Outfit};
use brush::Brush;

pub use garments::paint_garment;

const INK: Color32 = hex(0x222831);
const BONE: Color32 = hex(0xfaf0d6);
const ASHEN: Color32 = hex(0xb0b6ba);
const SHADOW: Color32 = Color32::from_black_alpha(40);
pub const GOLD: Color32 = hex(0xffc531);
const DARK_GOLD: Color32 = hex(0xd9930d);

#[derive(Clone, Copy)]
pub struct Sprite {
    pub figure: Figure,
    pub colour: Color32,
    pub outfit: Outfit,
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

impl Sprite {
    /// Calm, well and facing the reader.
    pub fn portrait(figure: Figure, colour: Color32) -> Self {
        Self {
            figure,
            colour,
            outfit: Outfit::default(),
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
        Self { outfit: brain.outfit, ..Self::portrait(brain.figure, pet_colour(brain)) }
    }

    pub fn paint(self, painter: &Painter, at: Pos2, radius: f32) {
        let brush = Brush { painter, at, radius };
        let gaze = Vec2::angled(self.facing);
        // The face slides round the body, and least when it is toward the reader.
        let on_face = brush.shifted((gaze.x * 0.16, (gaze.y - 1.0) * 0.06));
        let wear = |part: BodyPart, brush: Brush| {
            if let Some(garment) = self.outfit.on(part) {
                garments::paint(brush, garment, self.stride);
            }
        };
        brush.oval((0.0, 0.98), (0.92, 0.26), SHADOW);
        wear(BodyPart::Back, brush);
        figure::paint(brush, self);
        wear(BodyPart::Neck, brush.shifted((gaze.x * 0.06, 0.0)));
        face::paint(on_face, self, gaze);
        wear(BodyPart::Face, on_face);
        wear(BodyPart::Head, brush);
    }

    /// In a few shapes, with no face to speak of and nothing to wear.
    pub fn paint_tiny(self, painter: &Painter, at: Pos2, radius: f32) {
        figure::paint_tiny(Brush { painter, at, radius }, self);
    }

    /// From 0 to 1, as it grows thin and pale.
    fn starving(self) -> f32 {
        ((self.hunger - 0.4) / 0.6).max(0.0)
    }

    fn coat(self) -> Color32 {
        self.colour.lerp_to_gamma(ASHEN, self.deadness.max(self.starving() * 0.45))
    }
}

/// A star of the kind that a lesson earns.
pub fn paint_star(painter: &Painter, at: Pos2, radius: f32, is_earned: bool) {
    let (brush, colours) = (Brush { painter, at, radius }, crate::app::ui::theme::colours(painter.ctx()));
    let faint = colours.line.lerp_to_gamma(colours.faint_ink, 0.35);
    let (edge, fill) = if is_earned { (DARK_GOLD, GOLD) } else { (faint, colours.panel) };
    brush.star((0.0, 0.0), 1.0, edge);
    brush.star((0.0, 0.0), 1.0 - 2.2 / radius.max(4.0), fill);
}
