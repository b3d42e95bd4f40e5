//! Plain shapes, placed in a pet's own radii from its middle: x to the right and y downward.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

pub type Spot = (f32, f32);

/// Left, then right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub painter: &'a Painter,
    pub at: Pos2,
    pub radius: f32,
}

impl Brush<'_> {
    fn point(self, (x, y): Spot) -> Pos2 {
        self.at + vec2(x, y) * self.radius
    }

    fn stroke(self, width: f32, colour: Color32) -> Stroke {
        Stroke::new((width * self.radius).max(0.8), colour)
    }

    pub fn shifted(self, by: Spot) -> Self {
        Self { at: self.point(by), ..self }
    }

    /// Whether the pet is big enough for glints, cheeks and the like to be seen.
    pub fn shows_detail(self) -> bool {
        self.radius >= 8.0
    }

    pub fn dot(self, at: Spot, size: f32, colour: Color32) {
        self.painter.circle_filled(self.point(at), size * self.radius, colour);
    }

    pub fn ring(self, at: Spot, size: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(self.point(at), size * self.radius, self.stroke(width, colour));
    }

    /// With round ends, so its colour must be opaque.
    pub fn line(self, spots: &[Spot], width: f32, colour: Color32) {
        self.painter.line(spots.iter().map(|at| self.point(*at)).collect(), self.stroke(width, colour));
        if self.shows_detail() {
            for end in spots.first().into_iter().chain(spots.last()) {
                self.dot(*end, width / 2.0, colour);
            }
        }
    }

    /// The corners must make a convex shape.
    pub fn patch(self, corners: &[Spot], colour: Color32) {
        let corners = corners.iter().map(|at| self.point(*at)).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub fn oval(self, at: Spot, (across, down): Spot, colour: Color32) {
        self.painter.add(Shape::ellipse_filled(self.point(at), vec2(across, down) * self.radius, colour));
    }

    pub fn star(self, (x, y): Spot, size: f32, colour: Color32) {
        let corner = |index: u8, reach: f32| {
            let way = Vec2::angled((f32::from(index) * 36.0 - 90.0).to_radians()) * size * reach;
            (x + way.x, y + way.y)
        };
        // Each point reaches past the middle, so that they overlap and leave no seams.
        for tip in [0, 2, 4, 6, 8] {
            let outline =
                [corner(tip, 1.0), corner(tip + 1, 0.5), corner(tip + 5, 0.3), corner(tip + 9, 0.5)];
            self.patch(&outline, colour);
        }
    }
}

/// Part of an oval, between two angles in degrees clockwise from the right.
pub fn arc((x, y): Spot, (across, down): Spot, from: f32, to: f32) -> [Spot; 11] {
    std::array::from_fn(|step| {
        let way = Vec2::angled((from + (to - from) * step as f32 / 10.0).to_radians());
        (x + way.x * across, y + way.y * down)
    })
}
