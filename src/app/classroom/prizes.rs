//! How the things that lessons earn are named and shown.

use egui::{Color32, Painter, Pos2, Stroke};

use crate::app::common::pet_sprite::{GOLD, paint_garment};
use crate::app::ui::theme::{colours, hex};
use crate::brain::Garment;
use crate::language::tr;

/// Light in both themes, so that a dark hat shows.
pub const BACKING: Color32 = hex(0xfff6dc);

pub fn title(garment: Garment) -> &'static str {
    match garment {
        Garment::PartyHat => tr!("Party hat"),
        Garment::ChefsHat => tr!("Chef's hat"),
        Garment::Medal => tr!("Medal"),
        Garment::Sunglasses => tr!("Sunglasses"),
        Garment::Cape => tr!("a prize to wear" => "Cape"),
        Garment::BowTie => tr!("Bow tie"),
        Garment::Flower => tr!("a prize to wear" => "Flower"),
        Garment::Balloon => tr!("Balloon"),
        Garment::Scarf => tr!("Scarf"),
        Garment::Glasses => tr!("a prize to wear" => "Glasses"),
        Garment::WizardHat => tr!("Wizard's hat"),
        Garment::Feelers => tr!("a prize to wear" => "Feelers"),
        Garment::HardHat => tr!("Builder's hat"),
        Garment::Mask => tr!("Hero's mask"),
        Garment::Moustache => tr!("Moustache"),
        Garment::Crown => tr!("Crown"),
        Garment::Sprout => tr!("a prize to wear" => "Sprout"),
        Garment::Bandana => tr!("Bandana"),
        Garment::SunHat => tr!("Sun hat"),
        Garment::Rosette => tr!("a prize to wear" => "Rosette"),
        Garment::Backpack => tr!("Backpack"),
        Garment::Goggles => tr!("Flying goggles"),
        Garment::Bell => tr!("a prize to wear" => "Bell"),
    }
}

/// The garment on a disc, which has a gold rim once it is won.
pub fn paint_badge(painter: &Painter, garment: Garment, at: Pos2, radius: f32, is_won: bool) {
    let rim = if is_won { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, colours(painter.ctx()).line) };
    painter.circle(at, radius, if is_won { BACKING } else { hex(0xf1f4f7) }, rim);
    paint_garment(painter, garment, at, radius * 0.82);
}
