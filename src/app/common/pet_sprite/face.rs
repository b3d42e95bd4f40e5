//! A pet's eyes and mouth, which show its mood and its gauges.

use egui::{Color32, Vec2};

use super::brush::{Brush, SIDES, arc};
use super::{INK, Sprite};
use crate::app::ui::theme::hex;
use crate::brain::{Cue, Figure};

/// How far an eye is from the middle of the face, across and down.
pub const EYE: (f32, f32) = (0.37, -0.14);
pub const PINK: Color32 = hex(0xf06e82);

pub fn paint(brush: Brush, sprite: Sprite, gaze: Vec2) {
    for side in SIDES {
        let on_eye = brush.shifted((side * EYE.0, EYE.1));
        if sprite.deadness > 0.0 {
            on_eye.line(&arc((0.0, 0.0), (0.2, 0.14), 20.0, 160.0), 0.1, INK);
            continue;
        }
        if brush.shows_detail() {
            brush.oval((side * 0.62, 0.25), (0.16, 0.11), sprite.coat().lerp_to_gamma(PINK, 0.55));
        }
        eye(on_eye, sprite, side, gaze);
    }
    mouth(brush, sprite);
    match sprite.figure {
        Figure::Rabbit => brush.oval((0.0, 0.2), (0.11, 0.08), PINK),
        Figure::Fox | Figure::Deer => brush.oval((0.0, 0.2), (0.13, 0.1), INK),
        Figure::Bird => brush.patch(&[(-0.24, 0.16), (0.24, 0.16), (gaze.x * 0.2, 0.56)], super::GOLD),
        Figure::Round | Figure::Horned | Figure::Shelled | Figure::Winged => {}
        Figure::Ant | Figure::Firefly | Figure::Blob => {}
    }
}

fn eye(brush: Brush, sprite: Sprite, side: f32, gaze: Vec2) {
    if sprite.cue == Some(Cue::Content) {
        return brush.line(&arc((0.0, 0.08), (0.2, 0.2), 190.0, 350.0), 0.11, INK);
    }
    let alarm = if sprite.cue == Some(Cue::Frightened) { 1.0 } else { sprite.fear * 0.6 };
    let peering = if sprite.cue == Some(Cue::Curious) { side * 0.04 } else { 0.0 };
    let (x, y) = (gaze.x * 0.11, gaze.y.min(0.35) * 0.11);
    brush.dot((0.0, 0.0), 0.31 + 0.05 * alarm + peering, Color32::WHITE);
    brush.dot((x, y), 0.19 - 0.08 * alarm + peering, INK);
    if brush.shows_detail() {
        brush.dot((x + 0.06 - 0.03 * alarm, y - 0.07 + 0.03 * alarm), 0.06 - 0.03 * alarm, Color32::WHITE);
    }
    // The heights of the brow's inner and outer ends.
    let (inner, outer) = match sprite.cue {
        Some(Cue::Brave) => (-0.2, -0.42),
        Some(Cue::Hungry | Cue::Frightened) => (-0.52, -0.4),
        Some(Cue::Busy) => (-0.33, -0.36),
        Some(Cue::Curious | Cue::Content) | None => return,
    };
    brush.line(&[(-side * 0.18, inner), (side * 0.2, outer)], 0.09, INK);
}

fn mouth(brush: Brush, sprite: Sprite) {
    let line = |spots: &[(f32, f32)]| brush.line(spots, 0.08, INK);
    match sprite.cue {
        _ if sprite.deadness > 0.0 => line(&[(-0.14, 0.38), (0.14, 0.38)]),
        Some(Cue::Frightened) => brush.oval((0.0, 0.42), (0.12, 0.15), INK),
        Some(Cue::Brave) => {
            line(&[(-0.26, 0.33), (0.26, 0.33)]);
            for side in SIDES {
                brush.patch(&[(side * 0.08, 0.36), (side * 0.26, 0.36), (side * 0.17, 0.56)], Color32::WHITE);
            }
        }
        _ if sprite.starving() > 0.6 || sprite.fear > 0.6 || sprite.injury > 0.6 => {
            line(&arc((0.0, 0.5), (0.2, 0.16), 205.0, 335.0))
        }
        Some(Cue::Hungry) => {
            brush.oval((0.09, 0.46), (0.1, 0.13), PINK);
            line(&arc((0.0, 0.27), (0.22, 0.12), 25.0, 155.0));
        }
        Some(Cue::Content) => {
            brush.patch(&arc((0.0, 0.24), (0.25, 0.3), 0.0, 180.0), INK);
            brush.oval((0.0, 0.45), (0.13, 0.08), PINK);
        }
        Some(Cue::Busy | Cue::Curious) | None => line(&arc((0.0, 0.24), (0.22, 0.19), 25.0, 155.0)),
    }
}
