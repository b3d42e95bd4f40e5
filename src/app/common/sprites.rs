//! Trees, grass, rocks and homes, drawn from plain shapes so that they are sharp at any size.

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::app::ui::theme::hex;

pub const SHADOW: Color32 = Color32::from_black_alpha(34);
pub const LEAVES: Color32 = hex(0x2f9149);
pub const STONE: Color32 = hex(0x99a2ad);
pub const BRICK: Color32 = hex(0xb9785a);
pub const SHADED_BRICK: Color32 = hex(0x8c553d);
pub const FRUIT: Color32 = hex(0xff6152);
const SHADED_LEAVES: Color32 = hex(0x237a3c);
const SUNLIT_LEAVES: Color32 = hex(0x48a95b);
const SUNLIT_STONE: Color32 = hex(0xc6ccd4);
const SHADED_STONE: Color32 = hex(0x7f8995);
const BARK: Color32 = hex(0x80542f);
const PLASTER: Color32 = hex(0xfff6e3);

/// A tree with this many meals is as big, and as full of fruit, as one is drawn.
const FULL_TREE_MEALS: f64 = 20.0;
/// Any smaller, and a thing is drawn in one or two shapes.
const LEAST_RADIUS_FOR_DETAIL: f32 = 7.0;

/// The patch of shade under something that stands at `foot`.
pub fn shadow(painter: &Painter, foot: Pos2, half_width: f32) {
    painter.add(Shape::ellipse_filled(foot, vec2(half_width, half_width * 0.34), SHADOW));
}

/// It bears one fruit for each whole meal, and its crown grows with them.
pub fn tree(painter: &Painter, at: Pos2, radius: f32, meals: f64) {
    let meals = meals.clamp(0.0, FULL_TREE_MEALS);
    let crown = radius * (0.72 + 0.5 * (meals / FULL_TREE_MEALS) as f32);
    if radius < LEAST_RADIUS_FOR_DETAIL {
        painter.circle_filled(at, crown, LEAVES);
        painter.circle_filled(at, crown * 0.12 * (meals as f32).sqrt(), FRUIT);
        return;
    }
    let foot = at + vec2(0.0, radius * 0.7);
    let middle = foot - vec2(0.0, radius * 0.42 + crown * 0.72);
    shadow(painter, foot, crown * 0.85);
    painter.line_segment([foot, middle], Stroke::new(crown * 0.3, BARK));
    for (offset, size, colour) in [
        (vec2(-0.45, 0.2), 0.58, SHADED_LEAVES),
        (vec2(0.45, 0.2), 0.58, SHADED_LEAVES),
        (vec2(0.0, -0.1), 0.82, LEAVES),
        (vec2(-0.2, -0.38), 0.42, SUNLIT_LEAVES),
    ] {
        painter.circle_filled(middle + offset * crown, size * crown, colour);
    }
    for place in fruit_places(meals) {
        painter.circle_filled(middle + place * vec2(0.82, 0.66) * crown, radius * 0.125, FRUIT);
    }
}

/// Spread evenly over a disc of radius 1, as a sunflower's seeds are.
fn fruit_places(meals: f64) -> impl Iterator<Item = Vec2> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let count = meals as u8;
    (0..count).map(move |fruit| {
        let distance = ((f32::from(fruit) + 0.4) / f32::from(count.max(4))).sqrt();
        Vec2::angled(f32::from(fruit) * GOLDEN_ANGLE) * distance
    })
}

/// Three blades, as bare triangles, so that thousands cost little.
pub fn add_tuft(mesh: &mut Mesh, foot: Pos2, height: f32, colour: Color32) {
    for (root, tip) in [(-0.2, vec2(-0.55, -0.75)), (0.0, vec2(0.03, -1.0)), (0.2, vec2(0.55, -0.8))] {
        let first = mesh.vertices.len() as u32;
        for corner in [vec2(root - 0.16, 0.0), vec2(root + 0.16, 0.0), tip] {
            mesh.colored_vertex(foot + corner * height, colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
}

/// Each `variety` has a slightly different shape, so that a wall does not look stamped.
pub fn rock(painter: &Painter, at: Pos2, radius: f32, variety: i32) {
    let lean = (variety.rem_euclid(5) - 2) as f32 * 0.07;
    let height = 0.72 + variety.rem_euclid(3) as f32 * 0.08;
    let (left, right) = (vec2(-0.8 + lean, -0.4), vec2(0.82 + lean, -0.32));
    let (top, ridge) = (vec2(lean * 2.0, -height - 0.1), vec2(0.15 - lean, -0.05));
    let (left_foot, toe, right_foot) = (vec2(-1.0, 0.5), vec2(0.1, 0.85), vec2(1.0, 0.5));
    let face = |corners: &[Vec2], colour: Color32| {
        let corners = corners.iter().map(|corner| at + *corner * radius).collect();
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    };
    let is_detailed = radius >= LEAST_RADIUS_FOR_DETAIL;
    if is_detailed {
        shadow(painter, at + vec2(0.0, radius * 0.65), radius * 1.15);
    }
    face(&[left, top, right, right_foot, toe, left_foot], STONE);
    if is_detailed {
        face(&[ridge, right, right_foot, toe], SHADED_STONE);
        face(&[left, top, right, ridge], SUNLIT_STONE);
    }
}

/// A little house, with a roof in its pet's colour.
pub fn home(painter: &Painter, at: Pos2, scale: f32, colour: Color32) {
    let size = scale.max(9.0);
    let part = |corners: &[Vec2], colour: Color32| {
        let corners = corners.iter().map(|corner| at + *corner * size).collect();
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    };
    shadow(painter, at + vec2(0.0, size * 0.36), size * 0.44);
    part(&[vec2(-0.3, -0.05), vec2(0.3, -0.05), vec2(0.3, 0.36), vec2(-0.3, 0.36)], PLASTER);
    part(&[vec2(0.0, -0.44), vec2(0.46, 0.02), vec2(-0.46, 0.02)], colour);
    part(&[vec2(-0.09, 0.12), vec2(0.09, 0.12), vec2(0.09, 0.36), vec2(-0.09, 0.36)], BARK);
}

#[test]
fn a_tree_bears_a_fruit_for_each_whole_meal_and_none_hides_another() {
    assert_eq!([0.9, 1.0, 7.6, 20.0].map(|meals| fruit_places(meals).count()), [0, 1, 7, 20]);
    let places: Vec<Vec2> = fruit_places(FULL_TREE_MEALS).collect();
    for (index, place) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| (*other - *place).length() > 0.3), "fruit {index}");
    }
}

pub const GLOW: Color32 = hex(0xffe03d);

/// A halo with a four-pointed star in it, so that it can be told by shape as well as by light. It lies behind a
/// pet of this radius, and `strength` is from 0 to 1.
pub fn add_glow(mesh: &mut Mesh, at: Pos2, radius: f32, strength: f32) {
    const RIM: Color32 = hex(0xe07b00);
    let mut fan = |corners: u32, reaches: [f32; 2], [middle, edge]: [Color32; 2]| {
        let hub = mesh.vertices.len() as u32;
        mesh.colored_vertex(at, middle);
        for corner in 0..corners {
            let way = egui::Vec2::angled(std::f32::consts::TAU * corner as f32 / corners as f32);
            mesh.colored_vertex(at + way * radius * reaches[corner as usize % 2], edge);
            mesh.add_triangle(hub, hub + 1 + corner, hub + 1 + (corner + 1) % corners);
        }
    };
    let (point, solid) = (1.5 + 0.9 * strength, (strength * 3.0).min(1.0));
    fan(14, [point + 0.7; 2], [GLOW.gamma_multiply(strength), Color32::TRANSPARENT]);
    fan(8, [point + 0.3, 1.2], [RIM.gamma_multiply(solid); 2]);
    fan(8, [point, 1.0], [GLOW.gamma_multiply(solid); 2]);
}
