//! Which part of the world is in view. Everything is placed relative to the camera, in f64, so that
//! a pet far from the origin is drawn as steadily as one beside it.

use egui::{Pos2, Rect, Response, vec2};

use crate::world::{Point, World};

/// Pixels to a square at which a pet's face can be made out.
const CLOSE_UP: f32 = 13.0;
/// A world that fits at this scale is shown whole, and not a little closer with an edge cut off.
const CLOSE_ENOUGH: f32 = 11.0;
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
        (self.scale * 0.72).max(6.0)
    }
}

/// The ground that there is to look at.
#[derive(Clone, Copy)]
pub struct Extent {
    corner: Point,
    size: Point,
    is_walled: bool,
}

impl Extent {
    /// On endless ground, that is the patch where things started, widened to hold the living pets.
    pub fn of(world: &World) -> Self {
        let (size, is_walled) = (world.ground().size(), world.ground().walled().is_some());
        let (mut corner, mut far) = (Point::default(), Point::new(size.columns.into(), size.rows.into()));
        for body in world.living().filter(|_| !is_walled) {
            corner = Point::new(corner.x.min(body.at.x - 2.0), corner.y.min(body.at.y - 2.0));
            far = Point::new(far.x.max(body.at.x + 2.0), far.y.max(body.at.y + 2.0));
        }
        Self { corner, size: far - corner, is_walled }
    }

    fn whole_scale(self, rect: Rect) -> f32 {
        ((rect.size() - vec2(8.0, 8.0)) / vec2(self.size.x as f32, self.size.y as f32))
            .min_elem()
            .min(CLOSEST)
    }
}

impl Camera {
    fn scale(&self, rect: Rect, extent: Extent) -> f32 {
        let whole = extent.whole_scale(rect);
        match self.zoom {
            Zoom::Automatic if !extent.is_walled => whole.clamp(CLOSE_UP, CLOSE_UP * 1.5),
            Zoom::Automatic if whole >= CLOSE_ENOUGH => whole,
            Zoom::Automatic => CLOSE_UP,
            Zoom::Whole => whole,
            Zoom::Chosen(scale) => {
                scale.clamp(if extent.is_walled { whole } else { whole.min(2.0) }, CLOSEST)
            }
        }
    }

    pub fn is_close_on_pet(&self, rect: Rect, extent: Extent) -> bool {
        let shows_all = if extent.is_walled {
            self.scale(rect, extent) <= extent.whole_scale(rect)
        } else {
            self.zoom == Zoom::Whole
        };
        self.is_following && !shows_all
    }

    pub fn toggle_close_up(&mut self, rect: Rect, extent: Extent) {
        let close_up = Zoom::Chosen(CLOSE_UP.max(extent.whole_scale(rect) * 1.8));
        self.zoom = if self.is_close_on_pet(rect, extent) { Zoom::Whole } else { close_up };
        self.is_following = true;
    }

    /// Dragging pans. The wheel, two fingers or a pinch zoom.
    pub fn steer(&mut self, response: &Response, size: Extent, may_pan: bool) {
        let (rect, Some(centre)) = (response.rect, self.centre) else { return };
        let scale = self.scale(rect, size);
        let on_ground =
            |way: egui::Vec2, scale: f32| Point::new((way.x / scale).into(), (way.y / scale).into());
        if may_pan && response.dragged() && response.drag_delta() != egui::Vec2::ZERO {
            (self.centre, self.is_following) =
                (Some(centre - on_ground(response.drag_delta(), scale)), false);
            self.zoom = Zoom::Chosen(scale);
        }
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            self.zoom = Zoom::Chosen(scale * factor);
            let way = pointer - rect.center();
            self.centre = Some(centre + on_ground(way, scale) - on_ground(way, self.scale(rect, size)));
        }
    }

    pub fn lens(&mut self, rect: Rect, extent: Extent, pet: Option<Point>) -> Lens {
        /// The pet roams this share of the view before the camera moves.
        const SLACK: f64 = 0.3;
        let scale = self.scale(rect, extent);
        let old = self.centre.or(pet).unwrap_or(extent.size * 0.5);
        let along = |axis: fn(Point) -> f64, pixels: f32| {
            let (half_view, squares) = (f64::from(pixels / scale / 2.0), axis(extent.size));
            let following = pet.filter(|_| self.is_following).map(axis);
            let centre = following
                .map_or(axis(old), |pet| axis(old).clamp(pet - half_view * SLACK, pet + half_view * SLACK));
            let margin = half_view - f64::from(BEYOND_WALL / scale);
            match extent.is_walled {
                false if self.zoom != Zoom::Whole => centre,
                true if half_view * 2.0 < squares => centre.max(margin).min(squares - margin),
                _ => axis(extent.corner) + squares / 2.0,
            }
        };
        let centre = Point::new(along(|at| at.x, rect.width()), along(|at| at.y, rect.height()));
        self.centre = Some(centre);
        Lens { rect, centre, scale }
    }
}
