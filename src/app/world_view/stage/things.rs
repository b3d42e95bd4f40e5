//! What stands on the ground: walls, homes, rocks and trees.

use std::collections::HashSet;

use egui::{Mesh, Painter, Pos2, Shape, vec2};

use super::camera::Lens;
use crate::app::common::pet_colours::pet_colour;
use crate::app::common::sprites;
use crate::app::state::session::Session;
use crate::world::{Death, Ground, Square, nest};

pub fn paint(painter: &Painter, lens: &Lens, session: &Session) {
    let (ground, (centre, range)) = (session.world().ground(), lens.ground_in_view());
    let is_in_view =
        |square: Square| lens.rect.expand(lens.scale * 2.0).contains(lens.to_screen(square.centre()));
    if let Some(body) =
        session.body().filter(|_| session.world().rules().rocks > 0.0 && !session.world().is_crowded())
    {
        // Hollows, where the rocks of its nest would go.
        for square in nest::plan(body.home) {
            let (at, size) = (lens.to_screen(square.centre()), vec2(0.3, 0.2) * lens.scale);
            painter.add(Shape::ellipse_filled(at, size, sprites::SHADOW.gamma_multiply(0.5)));
        }
    }
    // Pets that start anywhere have homes everywhere, which would only be clutter.
    let rules = session.world().rules();
    let has_houses = rules.home_gap > 0.0 || rules.shares_homes();
    let bodies = session.world().bodies().iter().filter(|_| has_houses);
    let mut drawn: HashSet<Square> = HashSet::new();
    for body in bodies.filter(|body| body.death != Some(Death::Removed) && is_in_view(body.home)) {
        if !drawn.insert(body.home) {
            continue;
        }
        let own = pet_colour(session.workspace.now().species_of(body).brain());
        let roof = if body.is_alive() { own } else { sprites::STONE };
        // Beside its square, so that it shows while the pet is at home.
        let size = if rules.shares_homes() { lens.scale.max(24.0) } else { lens.scale };
        sprites::home(
            painter,
            lens.to_screen(body.home.centre()) + vec2(0.85, -0.7) * lens.scale,
            size,
            roof,
        );
    }
    // From the top down, so that what is nearer hides what is behind it.
    let mut rocks = ground.rocks_near(centre, range);
    rocks.retain(|square| is_in_view(*square));
    rocks.sort_by_key(|square| square.row);
    for square in rocks {
        paint_rock(painter, lens, square);
    }
    let mut trees = ground.trees_near(centre, range + 2.0);
    trees.retain(|tree| is_in_view(tree.square));
    trees.sort_by_key(|tree| (tree.square.row, tree.square.column));
    for tree in trees {
        paint_tree(painter, lens, tree.square, tree.meals);
    }
}

pub fn paint_walls(painter: &Painter, lens: &Lens, ground: &Ground) {
    let Some(walls) = ground.walls() else { return };
    let ((centre, range), mut mesh) = (lens.ground_in_view(), Mesh::default());
    for square in walls.near(centre, range) {
        let block = lens.square_area(square);
        mesh.add_colored_rect(block, sprites::BRICK);
        if !walls.contains(square.offset(0, 1)) {
            mesh.add_colored_rect(block.with_min_y(block.bottom() - lens.scale * 0.3), sprites::SHADED_BRICK);
        }
    }
    painter.add(mesh);
}

pub fn paint_rock(painter: &Painter, lens: &Lens, square: Square) {
    let variety = square.column.wrapping_mul(7).wrapping_add(square.row.wrapping_mul(13));
    sprites::rock(painter, lens.to_screen(square.centre()), lens.scale * 0.5, variety);
}

pub fn paint_tree(painter: &Painter, lens: &Lens, square: Square, meals: f64) {
    sprites::tree(painter, lens.to_screen(square.centre()), tree_radius(lens), meals);
}

/// The centre and the radius of a ring that goes round a tree, whose crown is above its square.
pub fn ring_round_tree(lens: &Lens, square: Square) -> (Pos2, f32) {
    let radius = tree_radius(lens);
    (lens.to_screen(square.centre()) - vec2(0.0, radius * 0.4), radius * 1.35 + 2.0)
}

fn tree_radius(lens: &Lens) -> f32 {
    (lens.scale * 0.78).max(4.5)
}
