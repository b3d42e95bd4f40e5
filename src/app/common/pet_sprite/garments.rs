//! The things that a pet can wear.

use egui::{Color32, Painter, Pos2};

use super::brush::{Brush, SIDES, Spot, arc};
use super::face::EYE;
use super::{DARK_GOLD, GOLD, INK};
use crate::app::ui::theme::hex;
use crate::brain::Garment;

const WHITE: Color32 = Color32::WHITE;
const CLOUD: Color32 = hex(0xc5cfda);
const RED: Color32 = hex(0xe5384f);
const DARK_RED: Color32 = hex(0xab2239);
const BLUE: Color32 = hex(0x2f7de1);
const NAVY: Color32 = hex(0x3f3aa6);
const MINT: Color32 = hex(0x19b394);
const LEAF: Color32 = hex(0x3fa34d);
const STRAW: Color32 = hex(0xecc46a);
const ROSE: Color32 = hex(0xff7fb0);
const BROWN: Color32 = hex(0x6b4226);
/// Dark, and still to be seen against the dark theme.
const SLATE: Color32 = hex(0x566175);

/// A garment with no pet in it, filling a circle.
pub fn paint_garment(painter: &Painter, garment: Garment, at: Pos2, radius: f32) {
    let ((x, y), reach): (Spot, f32) = match garment {
        Garment::PartyHat | Garment::WizardHat => ((0.0, -1.28), 0.95),
        Garment::ChefsHat | Garment::Feelers => ((0.0, -1.25), 0.85),
        Garment::HardHat => ((0.0, -0.88), 0.95),
        Garment::Crown => ((0.0, -1.1), 0.8),
        Garment::Flower => ((0.52, -0.85), 0.55),
        Garment::Sunglasses | Garment::Glasses | Garment::Mask | Garment::Goggles => ((0.0, EYE.1), 0.98),
        Garment::Moustache => ((0.0, 0.24), 0.72),
        Garment::Medal => ((0.0, 0.8), 0.62),
        Garment::BowTie => ((0.0, 0.78), 0.6),
        Garment::Scarf => ((0.0, 0.82), 0.95),
        Garment::Sprout => ((0.0, -1.25), 0.7),
        Garment::SunHat => ((0.0, -0.9), 1.3),
        Garment::Bandana => ((0.0, 0.85), 0.9),
        Garment::Rosette => ((0.5, 0.85), 0.55),
        Garment::Backpack => ((-0.95, 0.2), 0.85),
        Garment::Bell => ((0.0, 0.85), 0.62),
        Garment::Cape => ((0.0, 0.4), 1.6),
        Garment::Balloon => ((1.35, -1.1), 0.95),
    };
    paint(Brush { painter, at, radius: radius / reach }.shifted((-x, -y)), garment, 0.0);
}

/// `sway` is from -1 to 1, as the pet walks.
pub fn paint(brush: Brush, garment: Garment, sway: f32) {
    match garment {
        Garment::PartyHat => party_hat(brush),
        Garment::ChefsHat => chefs_hat(brush),
        Garment::Medal => medal(brush),
        Garment::Sunglasses => sunglasses(brush),
        Garment::Cape => cape(brush, sway),
        Garment::BowTie => bow_tie(brush),
        Garment::Flower => flower(brush),
        Garment::Balloon => balloon(brush, sway),
        Garment::Scarf => scarf(brush, sway),
        Garment::Glasses => glasses(brush),
        Garment::WizardHat => wizard_hat(brush),
        Garment::Feelers => feelers(brush, sway),
        Garment::HardHat => hard_hat(brush),
        Garment::Mask => mask(brush),
        Garment::Moustache => moustache(brush),
        Garment::Crown => crown(brush),
        Garment::Sprout => sprout(brush, sway),
        Garment::Bandana => bandana(brush),
        Garment::SunHat => sun_hat(brush),
        Garment::Rosette => rosette(brush),
        Garment::Backpack => backpack(brush),
        Garment::Goggles => goggles(brush),
        Garment::Bell => bell(brush, sway),
    }
}

fn party_hat(brush: Brush) {
    let edge = |side: f32, up: f32| (side * 0.5 * (1.0 - up), -0.72 - 1.1 * up);
    brush.patch(&[edge(-1.0, 0.0), edge(0.0, 1.0), edge(1.0, 0.0)], MINT);
    for up in [0.12, 0.48] {
        brush.patch(
            &[edge(-1.0, up), edge(-1.0, up + 0.15), edge(1.0, up + 0.27), edge(1.0, up + 0.13)],
            GOLD,
        );
    }
    for frill in [-0.42, -0.21, 0.0, 0.21, 0.42] {
        brush.dot((frill, -0.68 - frill * frill * 0.3), 0.13, ROSE);
    }
    brush.dot(edge(0.0, 1.0), 0.18, ROSE);
}

fn chefs_hat(brush: Brush) {
    for (colour, grown) in [(CLOUD, 0.05), (WHITE, 0.0)] {
        for puff in [(-0.42, -1.36), (0.0, -1.54), (0.42, -1.36)] {
            brush.dot(puff, 0.34 + grown, colour);
        }
        let (across, foot) = (0.46 + grown, -0.7 + grown);
        brush.patch(&[(-across, -1.35), (across, -1.35), (across, foot), (-across, foot)], colour);
    }
    brush.line(&[(-0.44, -0.92), (0.44, -0.92)], 0.05, CLOUD);
}

fn medal(brush: Brush) {
    for (side, colour) in [(-1.0, BLUE), (1.0, RED)] {
        brush.line(&[(side * 0.5, 0.55), (0.0, 0.8)], 0.15, colour);
    }
    brush.dot((0.0, 0.93), 0.29, DARK_GOLD);
    brush.dot((0.0, 0.93), 0.23, GOLD);
    brush.star((0.0, 0.94), 0.17, WHITE);
}

fn sunglasses(brush: Brush) {
    for side in SIDES {
        let lens = (side * (EYE.0 + 0.03), EYE.1 - 0.27);
        brush.patch(&arc(lens, (0.42, 0.66), 0.0, 180.0), ROSE);
        brush.patch(&arc((lens.0, lens.1 + 0.05), (0.34, 0.53), 0.0, 180.0), INK);
        brush.line(&[(lens.0 - 0.16, EYE.1 - 0.01), (lens.0 - 0.04, EYE.1 - 0.13)], 0.06, WHITE);
    }
    brush.line(&[(-0.86, EYE.1 - 0.28), (0.86, EYE.1 - 0.28)], 0.12, ROSE);
}

fn cape(brush: Brush, sway: f32) {
    let hem = sway * 0.15;
    brush.patch(&[(-0.7, -0.35), (0.7, -0.35), (1.42 + hem, 0.92), (hem, 1.1), (-1.42 + hem, 0.92)], RED);
    brush.patch(&[(-0.5, -0.2), (0.5, -0.2), (1.0 + hem, 0.97), (hem, 1.1), (-1.0 + hem, 0.97)], DARK_RED);
    brush.line(&[(-0.68, -0.33), (0.68, -0.33)], 0.18, GOLD);
    brush.star((0.0, 0.36), 0.42, GOLD);
}

fn bow_tie(brush: Brush) {
    for side in SIDES {
        let wing = [(0.0, 0.72), (0.46, 0.52), (0.54, 0.78), (0.46, 1.04), (0.0, 0.84)];
        brush.patch(&wing.map(|(x, y)| (side * x, y)), RED);
        for (x, y) in [(0.38, 0.68), (0.38, 0.88), (0.22, 0.78)] {
            brush.dot((side * x, y), 0.045, WHITE);
        }
    }
    brush.dot((0.0, 0.78), 0.13, DARK_RED);
}

fn flower(brush: Brush) {
    let heart = (0.52, -0.85);
    let petals = arc(heart, (0.29, 0.29), -90.0, 270.0);
    for (colour, size) in [(ROSE, 0.22), (ROSE.lerp_to_gamma(WHITE, 0.7), 0.17)] {
        for petal in petals.into_iter().step_by(2).take(5) {
            brush.dot(petal, size, colour);
        }
    }
    brush.dot(heart, 0.17, GOLD);
}

fn balloon(brush: Brush, sway: f32) {
    let (x, y) = (1.38 + sway * 0.1, -1.3);
    brush.line(&[(x, y + 0.55), (1.3, -0.35), (1.12, 0.05), (0.85, 0.3)], 0.05, SLATE);
    brush.patch(&[(x, y + 0.45), (x + 0.11, y + 0.68), (x - 0.11, y + 0.68)], DARK_RED);
    brush.oval((x, y), (0.48, 0.57), RED);
    brush.oval((x - 0.18, y - 0.22), (0.09, 0.14), RED.lerp_to_gamma(WHITE, 0.7));
}

fn scarf(brush: Brush, sway: f32) {
    let tail = |down: f32| (0.45 + down * (0.16 + 0.15 * sway), 0.72 + down * 0.58);
    brush.line(&[tail(0.0), tail(1.0)], 0.3, MINT.lerp_to_gamma(INK, 0.2));
    brush.dot(tail(0.75), 0.08, WHITE);
    let band = arc((0.0, 0.36), (0.88, 0.4), 22.0, 158.0);
    brush.line(&band, 0.29, MINT);
    for spot in band.into_iter().skip(1).step_by(2) {
        brush.dot(spot, 0.07, WHITE);
    }
}

fn glasses(brush: Brush) {
    for side in SIDES {
        brush.dot((side * (EYE.0 + 0.03), EYE.1), 0.35, Color32::from_white_alpha(40));
        brush.ring((side * (EYE.0 + 0.03), EYE.1), 0.32, 0.1, BROWN.lerp_to_gamma(DARK_GOLD, 0.25));
        brush.line(&[(side * 0.8, EYE.1 - 0.04), (side * 0.92, EYE.1 - 0.1)], 0.09, BROWN);
    }
}

fn wizard_hat(brush: Brush) {
    brush.oval((0.0, -0.74), (0.92, 0.2), NAVY.lerp_to_gamma(INK, 0.2));
    brush.patch(&[(-0.54, -0.76), (-0.16, -1.62), (0.24, -2.05), (0.54, -0.76), (0.0, -0.68)], NAVY);
    brush.line(&arc((0.0, -0.92), (0.52, 0.12), 20.0, 160.0), 0.11, GOLD);
    brush.star((-0.05, -1.2), 0.2, GOLD);
    brush.star((0.14, -1.58), 0.11, WHITE);
}

fn feelers(brush: Brush, sway: f32) {
    for side in SIDES {
        let tip = (side * 0.52 + sway * 0.12, -1.6);
        brush.line(&[(side * 0.2, -0.86), (side * 0.27, -1.25), tip], 0.09, SLATE);
        brush.dot(tip, 0.23, RED);
        for (x, y) in [(-0.09, -0.06), (0.1, -0.03), (-0.01, 0.11)] {
            brush.dot((tip.0 + x, tip.1 + y), 0.05, INK);
        }
    }
    brush.line(&arc((0.0, -0.5), (0.62, 0.38), 222.0, 318.0), 0.13, SLATE);
}

fn hard_hat(brush: Brush) {
    brush.patch(&arc((0.0, -0.62), (0.72, 0.72), 180.0, 360.0), GOLD);
    brush.line(&[(0.0, -1.3), (0.0, -0.7)], 0.2, DARK_GOLD);
    brush.line(&[(-0.84, -0.62), (0.84, -0.62)], 0.16, DARK_GOLD);
    brush.dot((0.0, -0.92), 0.17, SLATE);
    brush.dot((0.0, -0.92), 0.11, WHITE);
}

fn mask(brush: Brush) {
    for side in SIDES {
        brush.patch(
            &[(side * 0.5, EYE.1 - 0.4), (side * 1.0, EYE.1 - 0.46), (side * 0.74, EYE.1 + 0.16)],
            NAVY,
        );
        brush.ring((side * EYE.0, EYE.1), 0.26, 0.18, NAVY);
    }
}

fn moustache(brush: Brush) {
    for side in SIDES {
        brush.oval((side * 0.2, 0.25), (0.24, 0.13), BROWN);
        let curl = arc((0.42, 0.15), (0.2, 0.16), 130.0, -30.0);
        brush.line(&curl.map(|(x, y)| (side * x, y)), 0.1, BROWN);
    }
}

fn crown(brush: Brush) {
    for (x, top) in [(-0.6, -1.38), (0.0, -1.52), (0.6, -1.38)] {
        brush.patch(&[(x, top), (x * 0.4 + 0.27, -0.8), (x * 0.4 - 0.27, -0.8)], GOLD);
        brush.dot((x, top), 0.11, DARK_GOLD);
    }
    brush.patch(&[(-0.55, -1.05), (0.55, -1.05), (0.5, -0.75), (-0.5, -0.75)], GOLD);
    brush.line(&[(-0.48, -0.74), (0.48, -0.74)], 0.13, DARK_GOLD);
    for (x, size, colour) in [(-0.33, 0.07, BLUE), (0.0, 0.11, RED), (0.33, 0.07, BLUE)] {
        brush.dot((x, -0.98), size, colour);
    }
}

fn sprout(brush: Brush, sway: f32) {
    let top = brush.shifted((sway * 0.1, -1.38));
    brush.line(&[(0.0, -0.85), (sway * 0.1, -1.38)], 0.11, LEAF);
    for side in SIDES {
        let leaf = [(0.0, 0.0), (0.14, -0.28), (0.6, -0.34), (0.46, 0.02), (0.2, 0.08)];
        top.patch(&leaf.map(|(x, y)| (side * x, y)), LEAF);
    }
}

fn bandana(brush: Brush) {
    brush.patch(&[(-0.8, 0.56), (0.8, 0.56), (0.6, 0.8), (0.0, 1.28), (-0.6, 0.8)], BLUE);
    for spot in [(-0.38, 0.72), (0.38, 0.72), (0.0, 0.76), (0.0, 1.03)] {
        brush.dot(spot, 0.06, WHITE);
    }
}

fn sun_hat(brush: Brush) {
    brush.oval((0.0, -0.72), (1.25, 0.26), STRAW.lerp_to_gamma(BROWN, 0.2));
    brush.patch(&arc((0.0, -0.76), (0.62, 0.62), 180.0, 360.0), STRAW);
    brush.line(&[(-0.56, -0.84), (0.56, -0.84)], 0.15, MINT);
}

fn rosette(brush: Brush) {
    for side in SIDES {
        brush.line(&[(0.5, 0.75), (0.5 + side * 0.18, 1.25)], 0.16, NAVY);
    }
    for petal in arc((0.5, 0.68), (0.22, 0.22), 0.0, 360.0 * 10.0 / 11.0) {
        brush.dot(petal, 0.1, BLUE);
    }
    brush.dot((0.5, 0.68), 0.19, GOLD);
}

fn backpack(brush: Brush) {
    brush.line(&arc((-0.95, -0.3), (0.2, 0.22), 180.0, 360.0), 0.09, BROWN);
    brush.oval((-0.95, -0.02), (0.5, 0.36), RED);
    brush.patch(&[(-1.45, -0.02), (-0.45, -0.02), (-0.45, 0.78), (-1.45, 0.78)], RED);
    brush.patch(&[(-1.33, 0.28), (-0.57, 0.28), (-0.57, 0.66), (-1.33, 0.66)], DARK_RED);
    brush.dot((-1.15, 0.38), 0.06, GOLD);
}

fn goggles(brush: Brush) {
    for side in SIDES {
        brush.line(&[(side * 0.68, EYE.1), (side * 0.95, EYE.1)], 0.2, BROWN);
        brush.dot((side * EYE.0, EYE.1), 0.33, BLUE.gamma_multiply(0.25));
        brush.ring((side * EYE.0, EYE.1), 0.34, 0.14, DARK_GOLD);
    }
}

fn bell(brush: Brush, sway: f32) {
    brush.line(&arc((0.0, 0.3), (0.72, 0.36), 35.0, 145.0), 0.13, RED);
    let bell = brush.shifted((sway * 0.06, 0.0));
    bell.dot((0.0, 1.2), 0.09, BROWN);
    bell.dot((0.0, 0.85), 0.2, GOLD);
    bell.patch(&[(-0.2, 0.85), (0.2, 0.85), (0.32, 1.16), (-0.32, 1.16)], GOLD);
    bell.line(&[(-0.3, 1.14), (0.3, 1.14)], 0.07, DARK_GOLD);
}
