//! What a pet is seen to do: crumbs, hearts, puffs and bursts. None of it is gory.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Painter, Pos2, Stroke, Vec2, vec2};

use super::View;
use super::camera::Lens;
use super::pets::Actor;
use crate::app::common::sprites;
use crate::app::ui::theme::{colours, hex};
use crate::app::ui::{fonts, icons};
use crate::world::{Action, Death, EventKind};

const HEART: Color32 = hex(0xf0527a);

pub fn paint(painter: &Painter, lens: &Lens, view: &View, actor: &Actor) {
    let (world, colours, body) = (view.session.world(), colours(painter.ctx()), actor.body);
    match view.player.dying(body, world.tick()) {
        Some(dying) if body.death == Some(Death::Eaten) => puff(painter, actor.at, actor.radius, dying),
        Some(dying) if !actor.is_tiny() => {
            rising_icon(painter, actor, icons::GHOST, 20.0, colours.faint_ink, dying)
        }
        _ => {}
    }
    let (Some(action), Some(along)) = (body.last_action, actor.progress) else { return };
    let has =
        |happening: EventKind| world.events().iter().any(|it| it.pet == body.id && it.kind == happening);
    match (action, body.struck.and_then(|victim| world.body(victim))) {
        (Action::Eat(_, square), _) if has(EventKind::Ate) => {
            let at = lens.to_screen(square.centre()).lerp(actor.at, along);
            painter.circle(
                at,
                actor.radius * (0.34 - 0.14 * along),
                sprites::FRUIT,
                Stroke::new(1.2, colours.lit),
            );
            burst(painter, actor.at, actor.radius * (0.9 + 0.7 * along), 1.5, sprites::FRUIT);
        }
        (Action::Graze(square), _) if !actor.is_tiny() && has(EventKind::Ate) => {
            let (foot, mut tuft) =
                (lens.to_screen(square.centre()).lerp(actor.at, along), egui::Mesh::default());
            sprites::add_tuft(&mut tuft, foot, lens.scale * 0.6 * (1.0 - 0.6 * along), colours.blade);
            painter.add(tuft);
        }
        (Action::Breed(..), _) if has(EventKind::HadABaby) => {
            rising_icon(painter, actor, icons::HEART, if actor.is_tiny() { 12.0 } else { 20.0 }, HEART, along)
        }
        (_, Some(victim)) => {
            let at = lens.to_screen(view.pose(victim).0);
            burst(painter, at, actor.radius * (0.9 + 0.9 * along), 2.5, colours.hint);
        }
        (Action::Drop(square), _) if !body.carrying => {
            burst(
                painter,
                lens.to_screen(square.centre()),
                lens.scale * (0.5 + 0.3 * along),
                1.2,
                colours.faint_ink,
            );
        }
        _ => {}
    }
}

fn rising_icon(painter: &Painter, actor: &Actor, icon: &str, size: f32, colour: Color32, along: f32) {
    let at = actor.at - vec2(0.0, actor.radius * (0.5 + 3.0 * along));
    painter.text(
        at,
        Align2::CENTER_CENTER,
        icon,
        fonts::solid_icon(size),
        colour.gamma_multiply(out_and_back(along)),
    );
}

/// A cloud of fluff, where a pet was caught.
fn puff(painter: &Painter, at: Pos2, radius: f32, along: f32) {
    let (spread, fluff) = (radius * (0.6 + 1.5 * along.sqrt()), Color32::WHITE.gamma_multiply(1.0 - along));
    for way in (0..6_u8).map(|ball| Vec2::angled(f32::from(ball) * TAU / 6.0 + along)) {
        painter.circle_filled(at + way * spread, radius * 0.6 * (1.0 - 0.6 * along), fluff);
    }
}

fn burst(painter: &Painter, at: Pos2, radius: f32, width: f32, colour: Color32) {
    for ray in (0..8_u8).map(|ray| Vec2::angled(f32::from(ray) * TAU / 8.0 + 0.3)) {
        painter.line_segment([at + ray * radius, at + ray * radius * 1.35], Stroke::new(width, colour));
    }
}

/// Rises from 0 to 1 and falls again. The sine of an `f32` half turn is just below 0, which no opacity may be.
pub fn out_and_back(progress: f32) -> f32 {
    (progress * PI).sin().max(0.0)
}

#[test]
fn an_animation_ends_at_exactly_nothing() {
    assert_eq!([0.0, 0.5, 1.0].map(out_and_back), [0.0, 1.0, 0.0]);
}
