//! A pet's body, with the ears, horns, shell or wings of its figure.

use egui::Color32;

use super::brush::{Brush, SIDES, arc};
use super::{BONE, INK, Sprite};
use crate::brain::Figure;

pub fn paint(brush: Brush, sprite: Sprite) {
    let coat = sprite.coat();
    let (dark, light) = (coat.lerp_to_gamma(INK, 0.25), coat.lerp_to_gamma(Color32::WHITE, 0.35));
    match sprite.figure {
        Figure::Round => ears(brush, coat, light),
        Figure::Horned => horns(brush, dark),
        Figure::Shelled => shell(brush, dark, light),
        Figure::Winged => wings(brush, sprite.stride, coat, dark),
    }
    for side in SIDES {
        let lift = (sprite.stride * side).clamp(0.0, 1.0) * 0.22;
        brush.oval((side * 0.45, 0.92 - lift), (0.3, 0.19), dark);
    }
    let width = 1.0 - 0.18 * sprite.starving();
    brush.oval((0.0, 0.03), (width, 0.95), coat.lerp_to_gamma(INK, 0.12));
    brush.oval((0.0, -0.04), (width * 0.98, 0.89), coat);
    if brush.shows_detail() {
        brush.oval((0.0, 0.5), (width * 0.52, 0.33), coat.lerp_to_gamma(Color32::WHITE, 0.22));
    }
    if sprite.injury > 0.2 {
        let size = 0.1 + 0.14 * sprite.injury;
        for side in SIDES {
            brush.line(&[(0.5 - size, -0.62 + side * size), (0.5 + size, -0.62 - side * size)], 0.17, BONE);
        }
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
