//! Which part of the world is in view. Everything is placed relative to the camera, in f64, so that
//! a pet far from the origin is drawn as steadily as one beside it.

use egui::{Pos2, Rect, Response, vec2};

use crate::world::{Point, Size};

/// Pixels to a square at which a pet's face can be made out.
const CLOSE_UP: f32 = 13.0;
const CLOSEST: f32 = 80.0;
/// Pixels that the view may show past a wall, so that a pet there is clear of the buttons.
const BEYOND_WALL: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Zoom {
    /// The whole world if that is close enough, and otherwise a close-up.
    Automatic,
    Whole,
    Chosen(f32),
}

pub struct Camera {
    centre: Option<Point>,
    zoom: Zoom,
    pub is_following: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: None, zoom: Zoom::Automatic, is_following: true }
    }
}

/// The camera for one frame.
pub struct Lens {
    pub rect: Rect,
    centre: Point,
    /// Pixels to a square.
    pub scale: f32,
}

impl Lens {
    pub fn to_screen(&self, at: Point) -> Pos2 {
        let way = at - self.centre;
        self.rect.center() + vec2(way.x as f32, way.y as f32) * self.scale
    }

    pub fn to_ground(&self, at: Pos2) -> Point {
        let way = (at - self.rect.center()) / self.scale;
        self.centre + Point::new(way.x.into(), way.y.into())
    }

    /// The middle of the view, and a range that covers all of it.
    pub fn ground_in_view(&self) -> (Point, f64) {
        (self.centre, f64::from(self.rect.size().length() / self.scale / 2.0 + 1.0))
    }

    pub fn pet_radius(&self) -> f32 {
        (self.scale * 0.64).max(6.0)
    }
}

fn whole_scale(rect: Rect, size: Size) -> f32 {
    ((rect.size() - vec2(8.0, 8.0)) / vec2(size.columns as f32, size.rows as f32)).min_elem().min(CLOSEST)
}

impl Camera {
    fn scale(&self, rect: Rect, size: Size) -> f32 {
        let whole = whole_scale(rect, size);
        match self.zoom {
            Zoom::Automatic => whole.max(CLOSE_UP),
            Zoom::Whole => whole,
            Zoom::Chosen(scale) => scale.clamp(whole, CLOSEST),
        }
    }

    pub fn shows_all(&self, rect: Rect, size: Size) -> bool {
        self.scale(rect, size) <= whole_scale(rect, size)
    }

    pub fn toggle_close_up(&mut self, rect: Rect, size: Size) {
        let close_up = Zoom::Chosen(CLOSE_UP.max(whole_scale(rect, size) * 1.8));
        self.zoom = if self.shows_all(rect, size) { close_up } else { Zoom::Whole };
        self.is_following = true;
    }

    /// Dragging pans. The wheel, two fingers or a pinch zoom.
    pub fn steer(&mut self, response: &Response, size: Size, may_pan: bool) {
        let (rect, Some(centre)) = (response.rect, self.centre) else { return };
        let scale = self.scale(rect, size);
        let on_ground =
            |way: egui::Vec2, scale: f32| Point::new((way.x / scale).into(), (way.y / scale).into());
        if may_pan && response.dragged() && response.drag_delta() != egui::Vec2::ZERO {
            (self.centre, self.is_following) =
                (Some(centre - on_ground(response.drag_delta(), scale)), false);
        }
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            self.zoom = Zoom::Chosen(scale * factor);
            let way = pointer - rect.center();
            self.centre = Some(centre + on_ground(way, scale) - on_ground(way, self.scale(rect, size)));
        }
    }

    pub fn lens(&mut self, rect: Rect, size: Size, pet: Option<Point>) -> Lens {
        /// The pet roams this share of the view before the camera moves.
        const SLACK: f64 = 0.3;
        let scale = self.scale(rect, size);
        let along = |centre: f64, pet: Option<f64>, pixels: f32, squares: u32| {
            let (half_view, squares) = (f64::from(pixels / scale / 2.0), f64::from(squares));
            let following = pet.filter(|_| self.is_following);
            let centre = following
                .map_or(centre, |pet| centre.clamp(pet - half_view * SLACK, pet + half_view * SLACK));
            let margin = if half_view * 2.0 >= squares {
                squares / 2.0
            } else {
                half_view - f64::from(BEYOND_WALL / scale)
            };
            centre.max(margin).min(squares - margin)
        };
        let old = self.centre.or(pet).unwrap_or_default();
        let centre = Point::new(
            along(old.x, pet.map(|at| at.x), rect.width(), size.columns),
            along(old.y, pet.map(|at| at.y), rect.height(), size.rows),
        );
        self.centre = Some(centre);
        Lens { rect, centre, scale }
    }
}
