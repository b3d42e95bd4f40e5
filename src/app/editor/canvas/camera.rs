//! Which part of the canvas is in view.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Pos2, Rangef, Rect, Vec2};

pub const ZOOM_RANGE: Rangef = Rangef { min: 0.1, max: 1.5 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: Pos2,
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Pos2::ZERO, zoom: 1.0 }
    }
}

impl Camera {
    /// Shows all of `content`, but never bigger than life, where text is sharpest.
    pub fn fitting(content: Rect, viewport: Rect) -> Self {
        let zoom = ((viewport.size() - Vec2::splat(20.0)) / content.size()).min_elem();
        Self { centre: content.center(), zoom: zoom.clamp(ZOOM_RANGE.min, 1.0) }
    }

    /// Lands on whole pixels, so that text is not smeared across two.
    pub fn to_screen(self, viewport: Rect, pixels_per_point: f32) -> TSTransform {
        TSTransform::new(
            (viewport.center() - self.centre * self.zoom).round_to_pixels(pixels_per_point),
            self.zoom,
        )
    }

    pub fn showing(scene: Rect, viewport: Rect) -> Self {
        Self { centre: scene.center(), zoom: ZOOM_RANGE.clamp(viewport.width() / scene.width()) }
    }

    pub fn pan(&mut self, screen_delta: Vec2) {
        self.centre -= screen_delta / self.zoom;
    }

    /// Zooms while this point of the canvas stays where it is on the screen.
    pub fn zoom_about(&mut self, fixed: Pos2, factor: f32) {
        let zoom = ZOOM_RANGE.clamp(self.zoom * factor);
        self.centre = fixed + (self.centre - fixed) * (self.zoom / zoom);
        self.zoom = zoom;
    }

    /// Stops at life size on the way past it.
    pub fn zoom_by_step(&mut self, factor: f32) {
        let crosses_life_size = (self.zoom - 1.0) * (self.zoom * factor - 1.0) < -1e-4;
        self.zoom = if crosses_life_size { 1.0 } else { ZOOM_RANGE.clamp(self.zoom * factor) };
    }

    /// Pans no further than is needed to bring an area into view.
    pub fn reveal(&mut self, area: Rect, viewport: Rect) {
        let view = Rect::from_center_size(self.centre, viewport.size() / self.zoom).shrink(8.0);
        self.centre += (area.max - view.max).max(Vec2::ZERO) + (area.min - view.min).min(Vec2::ZERO);
    }
}
