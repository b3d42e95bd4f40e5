//! A project as a small picture: its pet, who it lives with, and what was drawn in its world.

use std::collections::BTreeMap;

use egui::{Mesh, Painter, Pos2, Rect, Vec2, vec2};

use crate::app::common::pet_sprite::Sprite;
use crate::app::common::scenery_colours::ground_colours;
use crate::app::common::sprites;
use crate::app::ui::theme::colours;
use crate::sim::Project;
use crate::world::{Mark, Scenery, Square, WorldPlan, marks_after};

pub fn paint(painter: &Painter, rect: Rect, project: &Project) {
    let (painter, unit) = (&painter.with_clip_rect(rect), rect.height() / 100.0);
    painter.rect_filled(rect, 10.0, ground_colours(painter.ctx(), project.world.scenery).ground);
    let scenery = Rect::from_min_max(rect.lerp_inside(vec2(0.54, 0.1)), rect.lerp_inside(vec2(0.95, 0.9)));
    let ground = hand_made_ground(&project.world);
    if ground.is_empty() && !project.world.has_trees() && project.world.has_grass() {
        let mut tufts = Mesh::default();
        for at in [vec2(0.2, 0.4), vec2(0.7, 0.3), vec2(0.45, 0.7), vec2(0.85, 0.85)] {
            sprites::add_tuft(&mut tufts, scenery.lerp_inside(at), 18.0 * unit, colours(painter.ctx()).blade);
        }
        painter.add(tufts);
    } else if !ground.is_empty() {
        paint_ground(painter, scenery, &ground);
    } else if project.world.scenery == Scenery::Lawn {
        sprites::tree(painter, scenery.lerp_inside(vec2(0.62, 0.3)), 19.0 * unit, 12.0);
        sprites::rock(painter, scenery.lerp_inside(vec2(0.2, 0.72)), 8.0 * unit, project.seed as i32);
    }
    let pet_at = rect.lerp_inside(vec2(0.3, 0.47));
    Sprite::of(project.brain()).paint(painter, pet_at, 25.0 * unit);
    for (member, at) in project.others().iter().zip([vec2(0.1, 0.8), vec2(0.09, 0.2), vec2(0.5, 0.83)]) {
        Sprite::of(&member.brain).paint(painter, rect.lerp_inside(at), 10.0 * unit);
    }
}

/// The trees, rocks and walls that no seed decides.
fn hand_made_ground(world: &WorldPlan) -> BTreeMap<Square, Mark> {
    let mapped = world.map.as_ref().map(|map| map.marks.clone()).unwrap_or_default();
    marks_after(mapped, world.drawing.placements().iter().copied())
}

fn paint_ground(painter: &Painter, room: Rect, ground: &BTreeMap<Square, Mark>) {
    const MOST_PAINTED: usize = 1500;
    let point = |square: &Square| Pos2::new(square.column as f32, square.row as f32);
    let bounds = Rect::from_points(&ground.keys().map(point).collect::<Vec<Pos2>>());
    let scale = (room.size() / (bounds.size() + Vec2::splat(1.0))).min_elem().min(room.height() / 5.0);
    for (square, mark) in ground.iter().step_by(ground.len().div_ceil(MOST_PAINTED)) {
        let at = room.center() + (point(square) - bounds.center()) * scale;
        match mark {
            Mark::Tree => sprites::tree(painter, at, (scale * 0.62).max(2.0), 0.0),
            Mark::Wall => {
                _ = painter.rect_filled(
                    Rect::from_center_size(at, Vec2::splat(scale + 0.5)),
                    0.0,
                    sprites::BRICK,
                )
            }
            _ => sprites::rock(painter, at, (scale * 0.55).max(1.5), square.column ^ square.row),
        }
    }
}
