//! Writes on a zoomed canvas. egui would stretch the letters like a picture, so they are set at the
//! size that they will have on the screen and shrunk to match, which the zoom then undoes.

use std::ops::Deref;

use egui::emath::TSTransform;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::theme::colours;
use super::{fonts, widgets};

#[derive(Clone, Copy)]
pub struct ZoomPainter<'a> {
    pub painter: &'a Painter,
    pub zoom: f32,
}

impl Deref for ZoomPainter<'_> {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        self.painter
    }
}

impl ZoomPainter<'_> {
    /// Longer text ends in "…".
    pub const WIDEST_TEXT: f32 = 190.0;

    fn set(self, at: Pos2, anchor: Align2, text: &str, font: FontId, ink: Color32) -> (Rect, Shape) {
        // In quarter points, so that a pinch does not fill the font atlas with sizes.
        let size = ((font.size * self.zoom * 4.0).floor() / 4.0).max(1.0);
        let galley =
            widgets::one_line(self.ctx(), text, FontId { size, ..font }, Self::WIDEST_TEXT * self.zoom);
        let rect = anchor.anchor_size(at, galley.size() / self.zoom);
        let mut shape = Shape::galley((rect.min.to_vec2() * self.zoom).to_pos2(), galley, ink);
        if self.zoom != 1.0 {
            shape.transform(TSTransform::from_scaling(self.zoom.recip()));
        }
        (rect, shape)
    }

    pub fn write(self, at: Pos2, anchor: Align2, text: &str, font: FontId, ink: Color32) -> Rect {
        let (rect, shape) = self.set(at, anchor, text, font, ink);
        self.add(shape);
        rect
    }

    /// A word or two in a capsule, as on a wire.
    pub fn tag(self, centre: Pos2, text: &str, colour: Color32, is_filled: bool) {
        let paper = colours(self.ctx()).panel;
        let (fill, ink) = if is_filled { (colour, paper) } else { (paper, colour) };
        let (rect, words) = self.set(centre, Align2::CENTER_CENTER, text, fonts::bold(12.0), ink);
        let capsule = Rect::from_center_size(centre, vec2((rect.width() + 14.0).max(26.0), 20.0));
        self.rect(capsule, 10.0, fill, Stroke::new(1.3, colour), StrokeKind::Inside);
        self.add(words);
    }
}
