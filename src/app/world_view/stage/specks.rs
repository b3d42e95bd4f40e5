//! The world from so far off that each thing is a speck, all in one mesh.

use egui::{Color32, Mesh, Painter, Rect, Vec2};

use super::View;
use super::camera::Lens;
use crate::app::common::sprites;
use crate::world::Point;

/// With fewer points than this to a square, a tree's or a rock's shape cannot be made out.
pub const LEAST_SCALE_FOR_SHAPES: f32 = 2.5;

pub fn paint(painter: &Painter, lens: &Lens, view: &View) {
    let (now, (centre, range), mut mesh) =
        (view.session.workspace.now(), lens.ground_in_view(), Mesh::default());
    let mut add = |at: Point, size: f32, colour: Color32| {
        let speck = Rect::from_center_size(lens.to_screen(at), Vec2::splat(size));
        if lens.rect.intersects(speck) {
            mesh.add_colored_rect(speck, colour);
        }
    };
    let ground = now.world().ground();
    for rock in ground.rocks_near(centre, range) {
        add(rock.centre(), lens.scale, sprites::STONE);
    }
    for tree in ground.trees_near(centre, range) {
        add(tree.square.centre(), (lens.scale * 1.4).max(1.5), sprites::LEAVES);
    }
    for body in now.world().living() {
        let (glow, size) = (view.glow_of(body), (lens.scale * 2.0).max(3.5));
        add(view.pose(body).0, size * (1.0 + glow), view.colour_of(body).lerp_to_gamma(sprites::GLOW, glow));
    }
    painter.add(mesh);
}
