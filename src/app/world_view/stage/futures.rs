//! What is to come and what might have been: the look-ahead, and the ghost.

use egui::{Align2, Painter, Pos2, Shape, Stroke, vec2};

use super::camera::Lens;
use crate::app::common::event_icons;
use crate::app::common::pet_sprite::Sprite;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::workspace::LookAhead;
use crate::world::{Body, Death};

pub fn paint_look_ahead(painter: &Painter, lens: &Lens, ahead: &LookAhead) {
    let colours = colours(painter.ctx());
    let mut path: Vec<Pos2> = ahead.path.iter().map(|at| lens.to_screen(*at)).collect();
    path.dedup();
    // In stretches that fade, so that the near future can be told from the far where they cross.
    for (stretch, first) in (0..path.len()).step_by(20).enumerate() {
        let strength = (1.0 - stretch as f32 * 0.09).max(0.3);
        painter.extend(Shape::dotted_line(
            &path[first..path.len().min(first + 21)],
            colours.lit.gamma_multiply(strength),
            6.0,
            1.5,
        ));
    }
}

/// Painted over the pets, since a pet that never moves meets its whole future where it stands.
pub fn paint_events_ahead(painter: &Painter, lens: &Lens, ahead: &LookAhead) {
    let mut events = ahead.events.clone();
    events.sort_by_key(|(_, happening)| *happening);
    for (at, happening) in events {
        let (at, colour) =
            (lens.to_screen(at) + vec2(7.0, 7.0), event_icons::colour_of(painter.ctx(), happening));
        painter.circle(at, 8.0, colours(painter.ctx()).panel, Stroke::new(1.2, colour));
        painter.text(
            at,
            Align2::CENTER_CENTER,
            event_icons::icon_of(happening),
            fonts::solid_icon(11.0),
            colour,
        );
    }
}

/// A ghost that is out of view waits at the edge, on the side where it is.
pub fn paint_ghost(painter: &Painter, lens: &Lens, body: &Body, sprite: Sprite) {
    let at = lens.rect.shrink(16.0).clamp(lens.to_screen(body.at));
    let mut faint = painter.clone();
    faint.set_opacity(0.5);
    let (facing, deadness) =
        ((f32::from(body.facing.index()) * 22.5).to_radians(), f32::from(!body.is_alive()));
    Sprite { facing, deadness, ..sprite }.paint(&faint, at, lens.pet_radius());
    let label = match body.death {
        None => "ghost",
        Some(Death::Starved) => "ghost starved",
        Some(Death::Killed | Death::Removed) => "ghost died",
    };
    let below = lens
        .rect
        .shrink2(vec2(50.0, 12.0).min(lens.rect.size() / 2.0))
        .clamp(at + vec2(0.0, lens.pet_radius() * 1.45 + 14.0));
    ZoomPainter { painter, zoom: 1.0 }.tag(below, label, colours(painter.ctx()).faint_ink, false);
}
