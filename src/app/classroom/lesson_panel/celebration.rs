//! The picture of a pass: the pet hops under confetti, between its star and its prize.

use std::f32::consts::{PI, TAU};

use egui::{Painter, Rect, Sense, Ui, Vec2, emath::easing, vec2};

use crate::app::classroom::prizes;
use crate::app::common::pet_colours::PET_COLOURS;
use crate::app::common::pet_sprite::{Sprite, paint_star};
use crate::brain::{Brain, Cue, Garment};
use crate::digest::Digest;

const SECONDS: f32 = 2.4;
const PIECES_OF_CONFETTI: u64 = 36;

/// `age` is the seconds since the pass. Without a prize, there is a star on each side.
pub fn show(ui: &mut Ui, pet: &Brain, prize: Option<Garment>, age: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 100.0), Sense::hover());
    let (painter, along) = (&ui.painter_at(rect.expand(6.0)), (age / SECONDS).clamp(0.0, 1.0));
    if along < 1.0 {
        ui.ctx().request_repaint();
    }
    paint_confetti(painter, rect, along);
    let hop = (along * 4.0 * PI).sin().abs() * (1.0 - along) * 10.0;
    let sprite = Sprite { cue: Some(Cue::Content), ..Sprite::of(pet) };
    sprite.paint(painter, rect.center_bottom() - vec2(0.0, 36.0 + hop), 29.0);
    let grown = |delay: f32| easing::back_out(((age - delay) / 0.5).clamp(0.01, 1.0));
    let (left, right) = (rect.lerp_inside(vec2(0.14, 0.6)), rect.lerp_inside(vec2(0.86, 0.6)));
    paint_star(painter, left, 28.0 * grown(0.1), true);
    match prize.filter(|prize| !pet.outfit.has(*prize)) {
        Some(prize) => prizes::paint_badge(painter, prize, right, 27.0 * grown(0.5), true),
        None if prize.is_none() => paint_star(painter, right, 28.0 * grown(0.5), true),
        None => {}
    }
}

/// It bursts from the middle, and comes to rest.
fn paint_confetti(painter: &Painter, rect: Rect, along: f32) {
    for (piece, (_, colour)) in (0..PIECES_OF_CONFETTI).zip(PET_COLOURS.iter().cycle()) {
        let luck = |salt: u64| Digest::new().with(piece).with(salt).fraction() as f32;
        let at = rect.center().lerp(rect.lerp_inside(vec2(luck(1), luck(2) * 0.8)), easing::cubic_out(along));
        let half = Vec2::angled((luck(3) + easing::cubic_out(along) * 2.0) * TAU) * 3.0;
        painter.line_segment([at - half, at + half], (3.0, *colour));
    }
}
