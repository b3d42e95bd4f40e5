//! The selected pet's field of view.

use egui::{Mesh, Painter, Vec2};

use super::View;
use super::camera::Lens;
use crate::app::ui::theme::colours;
use crate::world::Body;

pub fn paint(painter: &Painter, lens: &Lens, view: &View, body: &Body) {
    let (session, (at, facing)) = (view.session, view.pose(body));
    const SLICES: u32 = 72;
    let (rules, centre, colour) = (session.world().rules(), lens.to_screen(at), colours(painter.ctx()).sight);
    let view = if rules.land.has_facing() { (rules.view as f32).to_radians() } else { std::f32::consts::TAU };
    // A pet that sees all round would otherwise bleach the whole picture.
    let colour = if view > std::f32::consts::PI { colour.gamma_multiply(0.4) } else { colour };
    let mut fan = Mesh::default();
    for (start, width, range) in [
        (facing - view / 2.0, view, session.world().senses(body).sight().max(rules.reach)),
        (facing + view / 2.0, std::f32::consts::TAU - view, rules.reach),
    ] {
        let hub = fan.vertices.len() as u32;
        fan.colored_vertex(centre, colour);
        for slice in 0..=SLICES {
            fan.colored_vertex(
                centre
                    + Vec2::angled(start + width * slice as f32 / SLICES as f32) * range as f32 * lens.scale,
                colour,
            );
        }
        (1..=SLICES).for_each(|slice| fan.add_triangle(hub, hub + slice, hub + slice + 1));
    }
    painter.add(fan);
}
