//! The selected pet's field of view, as the walls cut it.

use std::f32::consts::{PI, TAU};

use egui::{Mesh, Painter, Vec2};

use super::View;
use super::camera::Lens;
use crate::app::ui::theme::colours;
use crate::world::{Body, Point, Scenery};

pub fn paint(painter: &Painter, lens: &Lens, view: &View, body: &Body) {
    let (world, (at, facing)) = (view.session.world(), view.pose(body));
    let (rules, walls, colour) = (world.rules(), world.ground().walls(), colours(painter.ctx()).sight);
    let angle = if rules.land.has_facing() { (rules.view as f32).to_radians() } else { TAU };
    // A pet that sees all round would otherwise bleach the whole picture, unless walls hem its view in.
    let is_faint = (angle > PI && walls.is_none()) || view.scenery() == Scenery::Night;
    let colour = if is_faint { colour.gamma_multiply(0.4) } else { colour };
    let (mut fan, slices): (Mesh, u32) = (Mesh::default(), if walls.is_some() { 540 } else { 72 });
    for (start, width, range) in [
        (facing - angle / 2.0, angle, world.senses(body).sight().max(rules.reach)),
        (facing + angle / 2.0, TAU - angle, rules.reach),
    ] {
        let hub = fan.vertices.len() as u32;
        fan.colored_vertex(lens.to_screen(at), colour);
        for slice in 0..=slices {
            let way = Vec2::angled(start + width * slice as f32 / slices as f32);
            let ray = Point::new(way.x.into(), way.y.into()) * range;
            let share = walls.and_then(|walls| walls.first_between(at, at + ray)).unwrap_or(1.0);
            fan.colored_vertex(lens.to_screen(at + ray * share), colour);
        }
        for slice in 1..=slices {
            fan.add_triangle(hub, hub + slice, hub + slice + 1);
        }
    }
    painter.add(fan);
}
