//! What is to come and what might have been: the look-ahead, and the ghost.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::View;
use super::banners::Banners;
use super::camera::Lens;
use crate::app::common::event_icons;
use crate::app::common::pet_sprite::Sprite;
use crate::app::ui::theme::colours;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, widgets};
use crate::language::tr;
use crate::workspace::LookAhead;
use crate::world::{Body, Death, EventKind};

const BADGE_RADIUS: f32 = 10.0;

pub fn paint(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    if let Some((ahead, body)) = view.background.look_ahead.as_ref().zip(session.body()) {
        paint_path(painter, lens, ahead);
        paint_events(painter, lens, ahead, lens.pet_area(view.pose(body).0));
    }
    let ghost =
        view.background.ghost.at(session.world().tick()).and_then(|state| state.world().body(session.pet));
    // Until the two futures part, the ghost would only be hidden under the pet.
    if let Some(body) =
        ghost.filter(|ghost| session.body().is_none_or(|own| (own.at, own.death) != (ghost.at, ghost.death)))
    {
        paint_ghost(painter, lens, body, Sprite::of(session.brain()));
    }
}

/// Only while there are dots to see, and nothing more pressing to say.
pub fn explain_dots(banners: &mut Banners, view: &View) {
    let goes_somewhere = |ahead: &LookAhead| ahead.path.array_windows().any(|[from, to]| from != to);
    if banners.is_empty() && view.background.look_ahead.as_ref().is_some_and(goes_somewhere) {
        banners.add("dots", |ui| _ = ui.label(widgets::small(tr!("Dots show what comes next"))));
    }
}

fn paint_path(painter: &Painter, lens: &Lens, ahead: &LookAhead) {
    const STEPS_IN_A_STRETCH: usize = 10;
    let colour = colours(painter.ctx()).lit;
    let mut path: Vec<Pos2> = ahead.path.iter().map(|at| lens.to_screen(*at)).collect();
    path.dedup();
    // In stretches that fade, so that the near future can be told from the far where they cross.
    for (stretch, first) in (0..path.len()).step_by(STEPS_IN_A_STRETCH).enumerate() {
        let strength = 0.75_f32.powi(stretch as i32).max(0.2);
        let points = &path[first..path.len().min(first + STEPS_IN_A_STRETCH + 1)];
        painter.extend(Shape::dotted_line(points, colour.gamma_multiply(strength), 9.0, 1.2 + strength));
    }
}

fn paint_events(painter: &Painter, lens: &Lens, ahead: &LookAhead, pet: Rect) {
    let events = ahead.events.iter().map(|(at, happening)| (lens.to_screen(*at), *happening));
    for (at, happening) in place_badges(events.collect(), pet) {
        let (icon, colour) =
            (event_icons::icon_of(happening), event_icons::colour_of(painter.ctx(), happening));
        painter.circle(at, BADGE_RADIUS, colours(painter.ctx()).panel, Stroke::new(1.2, colour));
        painter.text(at, Align2::CENTER_CENTER, icon, fonts::solid_icon(13.0), colour);
    }
}

/// A pet that stays put meets its whole future where it stands, so those badges go beside it. Where
/// two would touch, only the more important is kept.
fn place_badges(mut events: Vec<(Pos2, EventKind)>, pet: Rect) -> Vec<(Pos2, EventKind)> {
    let kept_clear = pet.expand(BADGE_RADIUS);
    events.sort_by_key(|(_, happening)| std::cmp::Reverse(*happening));
    let mut placed: Vec<(Pos2, EventKind)> = Vec::new();
    for (at, happening) in events {
        let side = if at.x < pet.center().x { kept_clear.left() } else { kept_clear.right() };
        let at = if kept_clear.contains(at) { Pos2::new(side, at.y) } else { at };
        if placed.iter().all(|(other, _)| other.distance(at) >= BADGE_RADIUS * 2.0) {
            placed.push((at, happening));
        }
    }
    placed
}

/// A ghost that is out of view waits at the edge, on the side where it is.
fn paint_ghost(painter: &Painter, lens: &Lens, body: &Body, sprite: Sprite) {
    let at = lens.rect.shrink(16.0).clamp(lens.to_screen(body.at));
    let mut faint = painter.clone();
    faint.set_opacity(0.5);
    Sprite { deadness: f32::from(!body.is_alive()), ..sprite }.paint(&faint, at, lens.pet_radius());
    let label = match body.death {
        None => tr!("the faint pet of another run" => "ghost"),
        Some(Death::Starved) => tr!("the faint pet of another run" => "ghost starved"),
        Some(Death::Eaten) => tr!("the faint pet of another run" => "ghost was eaten"),
        Some(Death::Killed | Death::Old | Death::Removed) => {
            tr!("the faint pet of another run" => "ghost died")
        }
    };
    let below = lens
        .rect
        .shrink2(vec2(50.0, 12.0).min(lens.rect.size() / 2.0))
        .clamp(at + vec2(0.0, lens.pet_radius() * 1.45 + 14.0));
    ZoomPainter { painter, zoom: 1.0 }.tag(below, label, colours(painter.ctx()).faint_ink, false);
}

#[test]
fn no_badge_covers_the_pet_or_another_badge() {
    let pet = Rect::from_center_size(Pos2::ZERO, vec2(50.0, 50.0));
    let (here, near, far) = (Pos2::ZERO, Pos2::new(-30.0, 10.0), Pos2::new(200.0, 0.0));
    let events =
        vec![(here, EventKind::Ate), (here, EventKind::Died), (near, EventKind::Ate), (far, EventKind::Ate)];
    assert_eq!(
        place_badges(events, pet),
        [
            (Pos2::new(35.0, 0.0), EventKind::Died),
            (Pos2::new(-35.0, 10.0), EventKind::Ate),
            (far, EventKind::Ate)
        ]
    );
}
