//! The ground, its flowers or pebbles, and the hedge round a walled world. They are only to look at, and show the pet's motion.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::camera::Lens;
use super::{View, pasture};
use crate::app::common::scenery_colours::ground_colours;
use crate::app::common::sprites;
use crate::app::ui::theme::{colours, hex};
use crate::digest::Digest;
use crate::world::{Ground, Point, Scenery};

const PETALS: [Color32; 3] = [hex(0xffffff), hex(0xffd95e), hex(0xffc2d9)];

/// The ground that pets can walk on, on the screen.
pub fn field(lens: &Lens, ground: &Ground) -> Rect {
    ground.walled().map_or(lens.rect, |size| {
        let far = Point::new(size.columns.into(), size.rows.into());
        Rect::from_two_pos(lens.to_screen(Point::default()), lens.to_screen(far))
    })
}

/// A place and some dice for each cell of a grid that is fixed to the ground. From further off the
/// cells double in size, so their number is bounded at any zoom. Also gives their size on the screen.
fn scatter(lens: &Lens, squares_apart: f32, least_pitch: f32) -> (f32, impl Iterator<Item = (Pos2, Digest)>) {
    let doublings = (least_pitch / (squares_apart * lens.scale)).log2().ceil().max(0.0);
    let squares = f64::from(squares_apart * doublings.exp2());
    let pitch = squares as f32 * lens.scale;
    let view = lens.rect.expand(pitch);
    let [first, last] =
        [view.min, view.max].map(|corner| (lens.to_ground(corner) * squares.recip()).square());
    let cells =
        (first.row..=last.row).flat_map(move |row| (first.column..=last.column).map(move |it| (it, row)));
    let places = cells.map(move |(column, row)| {
        let dice = Digest::new().with_number(squares).with(column as u64).with(row as u64);
        (lens.to_screen(Point::new(f64::from(column) + 0.5, f64::from(row) + 0.5) * squares), dice)
    });
    (pitch, places)
}

/// From -0.5 to 0.5 each way.
fn jitter(dice: Digest) -> Vec2 {
    vec2(dice.with(1).fraction() as f32 - 0.5, dice.with(2).fraction() as f32 - 0.5)
}

/// Where grass is food, no tuft is there just for show.
pub fn paint_ground(painter: &Painter, lens: &Lens, view: &View) {
    let (world, scenery) = (view.session.world(), view.scenery());
    let ground = ground_colours(painter.ctx(), scenery).ground;
    match scenery {
        _ if world.ground().grass().grows_anywhere() => {
            let bare = if scenery == Scenery::Lawn { colours(painter.ctx()).soil } else { ground };
            painter.rect_filled(lens.rect, 0.0, bare);
            pasture::paint(painter, lens, world.ground(), view.player.shutter.grass(world), bare);
        }
        Scenery::Lawn => paint_lawn(painter, lens),
        Scenery::Sky => paint_sky(painter, lens, ground),
        Scenery::Sand | Scenery::Night | Scenery::Paving | Scenery::Dish => paint_grit(painter, lens, ground),
    }
}

fn paint_sky(painter: &Painter, lens: &Lens, sky: Color32) {
    painter.rect_filled(lens.rect, 0.0, sky);
    let (pitch, clouds) = scatter(lens, 12.0, 110.0);
    for (at, dice) in clouds.filter(|(_, dice)| dice.fraction() < 0.55) {
        for (offset, radius) in [
            (vec2(0.0, 0.0), vec2(0.3, 0.07)),
            (vec2(-0.06, -0.06), vec2(0.13, 0.09)),
            (vec2(0.1, -0.04), vec2(0.1, 0.07)),
        ] {
            let cloud = sky.lerp_to_gamma(Color32::WHITE, 0.5);
            painter.add(Shape::ellipse_filled(at + (jitter(dice) + offset) * pitch, radius * pitch, cloud));
        }
    }
}

/// Faint enough not to be taken for a pet or a rock.
fn paint_grit(painter: &Painter, lens: &Lens, ground: Color32) {
    painter.rect_filled(lens.rect, 0.0, ground);
    let (pitch, grains) = scatter(lens, 2.0, 26.0);
    for (at, dice) in grains {
        let grain = ground.lerp_to_gamma(Color32::GRAY, 0.1 + 0.12 * dice.fraction() as f32);
        painter.circle_filled(at + jitter(dice) * pitch, (lens.scale * 0.07).clamp(0.9, 2.2), grain);
    }
}

fn paint_lawn(painter: &Painter, lens: &Lens) {
    let colours = colours(painter.ctx());
    painter.rect_filled(lens.rect, 0.0, colours.grass);
    let (pitch, patches) = scatter(lens, 5.0, 70.0);
    for (at, dice) in patches {
        let tint =
            if dice.fraction() < 0.5 { colours.sight } else { colours.beyond_wall.gamma_multiply(0.3) };
        let radius = (jitter(dice.with(3)) * vec2(0.4, 0.25) + vec2(0.48, 0.3)) * pitch;
        painter.add(Shape::ellipse_filled(at + jitter(dice) * pitch, radius, tint.gamma_multiply(0.4)));
    }
    let blade = Stroke::new(1.3, colours.tuft);
    let (pitch, tufts) = scatter(lens, 2.0, 36.0);
    let size = (lens.scale * 0.24).clamp(3.5, 9.0);
    for (at, dice) in tufts {
        let at = at + jitter(dice) * pitch;
        match dice.finish() % 12 {
            0..5 => {
                for tip in [vec2(-0.6, -0.8), vec2(0.0, -1.2), vec2(0.6, -0.9)] {
                    painter.line_segment([at + vec2(tip.x, 0.0), at + tip * size], blade);
                }
            }
            kind @ 5..8 => {
                let petals = PETALS[kind as usize % PETALS.len()];
                painter.circle_filled(at, size * 0.36, colours.grass.lerp_to_gamma(petals, 0.75));
            }
            _ => {}
        }
    }
}

/// Fills all that is in view beyond the edge. A lawn gets bushes.
pub fn paint_hedge(painter: &Painter, lens: &Lens, field: Rect, scenery: Scenery) {
    if field.contains_rect(lens.rect) {
        return;
    }
    let (view, leaves) = (lens.rect, ground_colours(painter.ctx(), scenery).beyond_edge);
    for side in [
        view.with_max_y(field.top()),
        view.with_min_y(field.bottom()),
        view.with_max_x(field.left()),
        view.with_min_x(field.right()),
    ] {
        if side.is_positive() {
            painter.rect_filled(side, 0.0, leaves.lerp_to_gamma(Color32::BLACK, 0.1));
        }
    }
    if scenery != Scenery::Lawn {
        return;
    }
    let (pitch, bushes) = scatter(lens, 1.0, 18.0);
    for (at, dice) in bushes {
        let (at, radius) = (at + jitter(dice) * pitch * 0.2, pitch * (0.64 + 0.12 * jitter(dice.with(3)).x));
        // A bush may lean over the wall, but not so far that it seems to block a square.
        if field.distance_to_pos(at) > radius * 0.45 {
            let own = leaves.lerp_to_gamma(sprites::LEAVES, dice.fraction() as f32 * 0.25);
            painter.circle_filled(at, radius, own.lerp_to_gamma(Color32::BLACK, 0.08));
            painter.circle_filled(at - vec2(0.08, 0.16) * radius, radius * 0.8, own);
        }
    }
}
