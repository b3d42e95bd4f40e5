//! How the things that lessons earn are named and shown.

use egui::{Color32, Painter, Pos2, Stroke};

use crate::app::common::pet_sprite::{GOLD, paint_garment};
use crate::app::ui::theme::{colours, hex};
use crate::brain::Garment;

/// Light in both themes, so that a dark hat shows.
pub const BACKING: Color32 = hex(0xfff6dc);

pub fn title(garment: Garment) -> &'static str {
    match garment {
        Garment::PartyHat => "Party hat",
        Garment::ChefsHat => "Chef's hat",
        Garment::Medal => "Medal",
        Garment::Sunglasses => "Sunglasses",
        Garment::Cape => "Cape",
        Garment::BowTie => "Bow tie",
        Garment::Flower => "Flower",
        Garment::Balloon => "Balloon",
        Garment::Scarf => "Scarf",
        Garment::Glasses => "Glasses",
        Garment::WizardHat => "Wizard's hat",
        Garment::Feelers => "Feelers",
        Garment::HardHat => "Builder's hat",
        Garment::Mask => "Hero's mask",
        Garment::Moustache => "Moustache",
        Garment::Crown => "Crown",
        Garment::Sprout => "Sprout",
        Garment::Bandana => "Bandana",
        Garment::SunHat => "Sun hat",
        Garment::Rosette => "Rosette",
        Garment::Backpack => "Backpack",
        Garment::Goggles => "Flying goggles",
        Garment::Bell => "Bell",
    }
}

/// The garment on a disc, which has a gold rim once it is won.
pub fn paint_badge(painter: &Painter, garment: Garment, at: Pos2, radius: f32, is_won: bool) {
    let rim = if is_won { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, colours(painter.ctx()).line) };
    painter.circle(at, radius, if is_won { BACKING } else { hex(0xf1f4f7) }, rim);
    paint_garment(painter, garment, at, radius * 0.82);
}
