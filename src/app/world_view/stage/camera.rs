//! Which part of the world is in view. Everything is placed relative to the camera, in f64, so that
//! a pet far from the origin is drawn as steadily as one beside it.

use egui::{Pos2, Rect, Response, Vec2, vec2};

use crate::sim::{Simulation, Species};
use crate::world::{Point, Square};

/// A map that fits with this many pixels to a square is shown whole.
const CLOSE_ENOUGH_FOR_A_MAP: f32 = 13.0;
/// A small world fills the view if that leaves this share of it in sight.
const MOST_OF_IT: f32 = 0.62;
const CLOSEST: f32 = 80.0;
/// Pixels of hedge round a world that is shown whole.
const BORDER: f32 = 10.0;
/// Pixels at the top of the view that the toys lie over.
const UNDER_TOYS: f32 = 54.0;
/// Squares that are kept in view on each side of the pet that is followed.
const PET_ROOM: f64 = 1.6;

/// Pixels to a square at which a pet's face is plain to see.
fn close_up(rect: Rect) -> f32 {
    (rect.size().min_elem() / 19.0).clamp(22.0, 36.0)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Zoom {
    /// As much of the world as can be shown with the pets still big.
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
    is_crowded: bool,
}

impl Lens {
    /// Shows all of the ground, in as much of `room` as has the ground's shape.
    pub fn on_whole(room: Rect, extent: Extent) -> Self {
        let size = vec2(extent.size.x as f32, extent.size.y as f32);
        let scale = (room.size() / size).min_elem();
        Self {
            rect: Rect::from_center_size(room.center(), size * scale),
            centre: extent.corner + extent.size * 0.5,
            scale,
            is_crowded: extent.is_crowded,
        }
    }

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
        if self.is_crowded { (self.scale * 0.5).max(3.0) } else { (self.scale * 0.66).max(6.0) }
    }

    pub fn square_area(&self, square: Square) -> Rect {
        Rect::from_center_size(self.to_screen(square.centre()), Vec2::splat(self.scale))
    }

    /// What a pet at this place covers, with its ears and feet.
    pub fn pet_area(&self, at: Point) -> Rect {
        Rect::from_pos(self.to_screen(at)).expand(self.pet_radius() * 1.5)
    }
}

/// The ground that there is to look at.
#[derive(Clone, Copy)]
pub struct Extent {
    corner: Point,
    size: Point,
    is_walled: bool,
    /// It has a map or trails, all of which are there to be seen.
    has_detail_all_over: bool,
    is_crowded: bool,
    /// While an arena is being drawn, the pixels at the top of the view that are covered.
    under_tray: Option<f32>,
}

impl Extent {
    /// On endless ground, that is the patch where things started, widened to hold the living pets.
    pub fn of(now: &Simulation) -> Self {
        let world = now.world();
        let (size, is_walled) = (world.ground().size(), world.ground().walled().is_some());
        let (mut corner, mut far) = (Point::default(), Point::new(size.columns.into(), size.rows.into()));
        for body in world.living().filter(|_| !is_walled) {
            corner = Point::new(corner.x.min(body.at.x - 2.0), corner.y.min(body.at.y - 2.0));
            far = Point::new(far.x.max(body.at.x + 2.0), far.y.max(body.at.y + 2.0));
        }
        let leaves_scent = |species: &Species| !species.program().signalling().marks.is_empty();
        Self {
            corner,
            size: far - corner,
            is_walled,
            has_detail_all_over: now.revision().world.map.is_some()
                || now.revision().species.iter().any(leaves_scent),
            is_crowded: world.is_crowded(),
            under_tray: None,
        }
    }

    /// All of a walled world is then shown below the tray, so that every square can be reached.
    pub fn under_tray(self, pixels: Option<f32>) -> Self {
        Self { under_tray: pixels.filter(|_| self.is_walled), ..self }
    }

    fn is_shown_whole(self) -> bool {
        self.is_crowded || self.under_tray.is_some()
    }

    fn covered(self) -> f32 {
        self.under_tray.unwrap_or(UNDER_TOYS)
    }

    /// The scales at which it just fits, across and down.
    fn fits(self, rect: Rect) -> Vec2 {
        let border = match self {
            _ if self.is_shown_whole() => vec2(BORDER, (self.covered() + BORDER) / 2.0),
            Self { has_detail_all_over: true, .. } => vec2(BORDER, UNDER_TOYS),
            _ => Vec2::splat(BORDER),
        };
        (rect.shrink2(border).size() / vec2(self.size.x as f32, self.size.y as f32)).min(Vec2::splat(CLOSEST))
    }

    fn whole_scale(self, rect: Rect) -> f32 {
        self.fits(rect).min_elem()
    }

    fn automatic_scale(self, rect: Rect) -> f32 {
        let (whole, filling) = (self.whole_scale(rect), self.fits(rect).max_elem());
        if !self.is_walled {
            close_up(rect)
        } else if self.is_shown_whole() || (self.has_detail_all_over && whole >= CLOSE_ENOUGH_FOR_A_MAP) {
            whole
        } else {
            filling.min(whole / MOST_OF_IT).max(close_up(rect))
        }
    }
}

impl Camera {
    fn scale(&self, rect: Rect, extent: Extent) -> f32 {
        let whole = extent.whole_scale(rect);
        match self.zoom {
            Zoom::Automatic => extent.automatic_scale(rect),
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
        let whole = extent.whole_scale(rect);
        let is_close_by_itself = !extent.is_walled || extent.automatic_scale(rect) > whole;
        let close_up = if is_close_by_itself {
            Zoom::Automatic
        } else {
            Zoom::Chosen((whole * 1.8).max(close_up(rect)))
        };
        self.zoom = if self.is_close_on_pet(rect, extent) { Zoom::Whole } else { close_up };
        self.is_following = true;
    }

    /// Dragging pans. The wheel, two fingers or a pinch zoom.
    pub fn steer(&mut self, response: &Response, size: Extent, may_pan: bool) {
        let (rect, Some(centre)) = (response.rect, self.centre) else { return };
        let scale = self.scale(rect, size);
        let on_ground = |way: Vec2, scale: f32| Point::new((way.x / scale).into(), (way.y / scale).into());
        if may_pan && response.dragged() && response.drag_delta() != Vec2::ZERO {
            (self.centre, self.is_following) =
                (Some(centre - on_ground(response.drag_delta(), scale)), false);
            self.zoom = Zoom::Chosen(scale);
        }
        let pinch = response.ctx.multi_touch().filter(|touch| rect.contains(touch.start_pos));
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
        let fixed = pinch.map(|touch| touch.center_pos).or(response.hover_pos());
        if let Some(pointer) = fixed.filter(|_| factor != 1.0) {
            self.zoom = Zoom::Chosen(scale * factor);
            let way = pointer - rect.center();
            self.centre = Some(centre + on_ground(way, scale) - on_ground(way, self.scale(rect, size)));
        }
    }

    pub fn lens(&mut self, rect: Rect, extent: Extent, pet: Option<Point>) -> Lens {
        /// The pet roams this share of the view before the camera moves.
        const SLACK: f64 = 0.35;
        let scale = self.scale(rect, extent);
        let old = self.centre.or(pet.filter(|_| !extent.is_walled)).unwrap_or(extent.size * 0.5);
        // A world that only just fits would cut off a pet at its wall, so the view gives a little there.
        let slack =
            if self.zoom == Zoom::Automatic && !extent.has_detail_all_over { 2.5 * BORDER } else { BORDER };
        let along = |axis: fn(Point) -> f64, pixels: f32, covered: f32| {
            let in_squares = |pixels: f32| f64::from(pixels / scale);
            let (half_view, squares) = (in_squares(pixels / 2.0), axis(extent.size));
            let following = pet.filter(|_| self.is_following).map(axis);
            let centre = following
                .map_or(axis(old), |pet| axis(old).clamp(pet - half_view * SLACK, pet + half_view * SLACK));
            match extent.is_walled {
                false if self.zoom != Zoom::Whole => centre,
                true if squares > in_squares(pixels - slack) => {
                    // The view goes past a wall only as far as it must to show the pet there.
                    let first = following.map_or(0.0, |pet| pet - PET_ROOM) - in_squares(covered);
                    let last = following.map_or(squares, |pet| pet + PET_ROOM);
                    let (first, last) =
                        (first.min(-in_squares(BORDER)), last.max(squares + in_squares(BORDER)));
                    centre.min(last - half_view).max(first + half_view)
                }
                true if extent.is_shown_whole() => {
                    squares / 2.0
                        - in_squares((covered - BORDER).max(0.0) / 2.0).min(half_view - squares / 2.0)
                }
                _ => axis(extent.corner) + squares / 2.0,
            }
        };
        let centre = Point::new(
            along(|at| at.x, rect.width(), 0.0),
            along(|at| at.y, rect.height(), extent.covered()),
        );
        self.centre = Some(centre);
        Lens { rect, centre, scale, is_crowded: extent.is_crowded }
    }
}

#[test]
fn a_followed_pet_is_big_whole_and_clear_of_the_toys_in_every_corner() {
    for (squares, view) in
        [(18.0, vec2(526.0, 448.0)), (18.0, vec2(390.0, 566.0)), (50.0, vec2(526.0, 290.0))]
    {
        let (size, rect) = (Point::new(squares, squares), Rect::from_min_size(Pos2::ZERO, view));
        let extent = Extent {
            corner: Point::default(),
            size,
            is_walled: true,
            has_detail_all_over: false,
            is_crowded: false,
            under_tray: None,
        };
        let (mut camera, far) = (Camera::default(), squares - 0.01);
        for pet in [(0.5, 0.5), (far, 0.5), (far, far), (0.5, far)].map(|(x, y)| Point::new(x, y)) {
            let area = camera.lens(rect, extent, Some(pet)).pet_area(pet);
            assert!(area.width() >= 40.0, "{area:?} in {view:?}");
            assert!(rect.with_min_y(UNDER_TOYS).expand(5.0).contains_rect(area), "{area:?} in {view:?}");
        }
    }
}
