//! A pet's body, with the ears, tail, horns, shell or wings of its figure.

use egui::Color32;

use super::brush::{Brush, SIDES, arc};
use super::face::PINK;
use super::{BONE, INK, Sprite, from_above};
use crate::brain::{Cue, Figure};

const GAUZE: Color32 = Color32::from_rgb(196, 222, 238);

pub fn paint(brush: Brush, sprite: Sprite) {
    let coat = sprite.coat();
    let (dark, light) = (coat.lerp_to_gamma(INK, 0.25), coat.lerp_to_gamma(Color32::WHITE, 0.35));
    match sprite.figure {
        Figure::Round => ears(brush, coat, light),
        Figure::Horned => horns(brush, dark),
        Figure::Shelled => shell(brush, dark, light),
        Figure::Winged => wings(brush, sprite.stride, coat, dark),
        Figure::Rabbit => long_ears(brush, sprite, coat),
        Figure::Fox => pointed_ears_and_tail(brush, sprite, coat),
        Figure::Ant => legs_and_feelers(brush, sprite, dark),
        Figure::Bird => feathers(brush, sprite.stride, dark),
        Figure::Firefly => clear_wings(brush, sprite.stride, dark),
        Figure::Blob => brush.oval((0.0, 0.62), (1.3, 0.46), coat.lerp_to_gamma(INK, 0.12)),
        Figure::Deer => antlers(brush, coat),
    }
    for side in SIDES.into_iter().filter(|_| sprite.figure != Figure::Blob) {
        let lift = (sprite.stride * side).clamp(0.0, 1.0) * 0.22;
        brush.oval((side * 0.45, 0.92 - lift), (0.3, 0.19), dark);
    }
    let width = 1.0 - 0.18 * sprite.starving();
    brush.oval((0.0, 0.03), (width, 0.95), coat.lerp_to_gamma(INK, 0.12));
    brush.oval((0.0, -0.04), (width * 0.98, 0.89), coat);
    if brush.shows_detail() {
        brush.oval((0.0, 0.5), (width * 0.52, 0.33), coat.lerp_to_gamma(Color32::WHITE, 0.22));
    }
    if sprite.figure == Figure::Fox {
        for side in SIDES {
            brush.patch(&[(side * 0.98, 0.02), (side * 0.72, 0.55), (0.0, 0.72), (0.0, 0.16)], BONE);
        }
    }
    if sprite.injury > 0.2 {
        let size = 0.1 + 0.14 * sprite.injury;
        for side in SIDES {
            brush.line(&[(0.5 - size, -0.62 + side * size), (0.5 + size, -0.62 - side * size)], 0.17, BONE);
        }
    }
}

fn feelers(brush: Brush, colour: Color32) {
    for side in SIDES {
        brush.line(&[(side * 0.3, -0.8), (side * 0.42, -1.35), (side * 0.78, -1.5)], 0.11, colour);
    }
}

fn legs_and_feelers(brush: Brush, sprite: Sprite, dark: Color32) {
    brush.oval((-sprite.facing.cos() * 0.95, 0.45), (0.66, 0.52), dark);
    for (side, height) in SIDES.into_iter().flat_map(|side| [(side, 0.05), (side, 0.45)]) {
        let lift = sprite.stride * side * 0.12;
        brush.line(
            &[(side * 0.8, height), (side * 1.25, height - 0.12 + lift), (side * 1.42, height + 0.3)],
            0.11,
            dark,
        );
    }
    feelers(brush, dark);
}

fn feathers(brush: Brush, flap: f32, dark: Color32) {
    for side in SIDES {
        brush.patch(
            &[(side * 0.7, -0.3), (side * 1.6, -0.1 + 0.45 * flap), (side * 1.2, 0.45), (side * 0.7, 0.55)],
            dark,
        );
        brush.line(&[(0.0, -0.8), (side * 0.16 + 0.08, -1.3)], 0.16, dark);
    }
}

fn clear_wings(brush: Brush, flap: f32, dark: Color32) {
    for side in SIDES {
        brush.oval((side * 1.08, -0.4 + 0.15 * flap), (0.56, 0.38), GAUZE);
    }
    feelers(brush, dark);
}

fn antlers(brush: Brush, coat: Color32) {
    let antler = coat.lerp_to_gamma(INK, 0.5);
    for side in SIDES {
        brush.line(&[(side * 0.3, -0.8), (side * 0.45, -1.25), (side * 0.38, -1.62)], 0.13, antler);
        brush.line(&[(side * 0.45, -1.22), (side * 0.82, -1.45)], 0.13, antler);
        brush.oval((side * 1.05, -0.52), (0.38, 0.2), coat);
    }
}

fn ears(brush: Brush, coat: Color32, light: Color32) {
    for side in SIDES {
        brush.dot((side * 0.68, -0.74), 0.38, coat);
        if brush.shows_detail() {
            brush.dot((side * 0.72, -0.79), 0.2, light);
        }
    }
}

/// They lie back when it is frightened.
fn long_ears(brush: Brush, sprite: Sprite, coat: Color32) {
    let spread = if sprite.cue == Some(Cue::Frightened) { 0.55 } else { 0.16 };
    brush.dot((-sprite.facing.cos() * 0.95, 0.55), 0.3, Color32::WHITE);
    for side in SIDES {
        let ear = |width: f32| {
            let outline = arc((0.0, -0.62), (width, width + 0.42), 0.0, 360.0 * 10.0 / 11.0);
            outline.map(|(x, y)| (side * (0.36 + x - y * spread), y - 0.62))
        };
        brush.patch(&ear(0.28), coat.lerp_to_gamma(INK, 0.12));
        brush.patch(&ear(0.13), coat.lerp_to_gamma(PINK, 0.6));
    }
}

fn pointed_ears_and_tail(brush: Brush, sprite: Sprite, coat: Color32) {
    let (behind, wag) = (if sprite.facing.cos() > 0.1 { -1.0 } else { 1.0 }, sprite.stride * 0.12);
    brush.oval((behind * 1.1, 0.42 + wag), (0.58, 0.38), coat.lerp_to_gamma(INK, 0.12));
    brush.dot((behind * 1.52, 0.3 + wag), 0.27, BONE);
    for side in SIDES {
        brush.patch(&[(side * 0.15, -0.8), (side * 0.85, -1.5), (side * 0.95, -0.35)], coat);
        brush.patch(&[(side * 0.55, -1.2), (side * 0.85, -1.5), (side * 0.89, -1.02)], INK);
    }
}

/// For a pet in a crowd: an outline that stands out from the ground, and just enough to tell its kind.
pub fn paint_tiny(brush: Brush, sprite: Sprite) {
    let coat = sprite.coat();
    let edge = coat.lerp_to_gamma(INK, 0.6);
    for side in SIDES {
        match sprite.figure {
            Figure::Ant => return from_above::ant(brush, sprite.facing, coat, edge),
            Figure::Bird => return from_above::bird(brush, sprite.facing, coat),
            Figure::Firefly => return from_above::firefly(brush, sprite.facing, coat, GAUZE),
            Figure::Blob => {}
            Figure::Deer => {
                brush.line(&[(side * 0.3, -0.6), (side * 0.6, -1.5), (side * 1.1, -1.7)], 0.3, edge)
            }
            Figure::Rabbit => {
                let ear = [(side * 0.36, -0.5), (side * 0.55, -1.95)];
                brush.line(&ear, 0.72, edge);
                brush.line(&[ear[0], (side * 0.53, -1.75)], 0.36, coat);
            }
            Figure::Fox | Figure::Horned => {
                brush.patch(&[(0.0, -0.7), (side * 1.0, -1.7), (side * 1.1, -0.1)], edge)
            }
            Figure::Winged => brush.patch(&[(0.0, -0.3), (side * 1.9, -0.8), (side * 1.4, 0.5)], edge),
            Figure::Round => brush.dot((side * 0.75, -0.8), 0.48, edge),
            Figure::Shelled => brush.dot((side * 0.2, -0.1), 1.25, edge),
        }
    }
    brush.dot((0.0, 0.0), 1.0 + 0.9 / brush.radius, edge);
    brush.dot((0.0, 0.0), 1.0, coat);
    if sprite.figure == Figure::Fox {
        brush.dot((0.0, 0.5), 0.42, BONE);
    }
    let eye = if coat.intensity() < 0.35 { BONE } else { INK };
    for side in SIDES {
        brush.dot((side * 0.38 + sprite.facing.cos() * 0.22, -0.12), 0.17, eye);
    }
}

fn horns(brush: Brush, dark: Color32) {
    let horn = BONE.lerp_to_gamma(dark, 0.18);
    for side in SIDES {
        let outline = [(0.3, -0.75), (0.95, -1.42), (1.03, -1.05), (0.97, -0.72), (0.75, -0.42)];
        brush.patch(&outline.map(|(x, y)| (side * x, y)), horn);
        brush.oval((side * 1.02, -0.12), (0.26, 0.16), dark);
    }
}

fn shell(brush: Brush, dark: Color32, light: Color32) {
    brush.oval((0.0, -0.1), (1.34, 1.18), dark);
    if brush.shows_detail() {
        for plate in arc((0.0, -0.1), (1.13, 0.98), 150.0, 390.0).into_iter().step_by(2) {
            brush.dot(plate, 0.13, light);
        }
    }
}

fn wings(brush: Brush, flap: f32, coat: Color32, dark: Color32) {
    for side in SIDES {
        let tip = (side * 1.85, -0.75 + 0.4 * flap);
        brush.patch(&[(side * 0.7, -0.35), tip, (side * 1.7, 0.25), (side * 0.7, 0.1)], dark);
        brush.patch(&[(side * 0.7, -0.2), (side * 1.5, -0.1), (side * 1.25, 0.55), (side * 0.7, 0.35)], dark);
        brush.patch(&[(side * 0.2, -0.8), (side * 0.72, -1.28), (side * 0.84, -0.45)], coat);
    }
}
