//! The rounded button.

use std::sync::Arc;

use egui::{Align2, Color32, Context, Galley, Response, Sense, Stroke, StrokeKind, Ui, Widget, vec2};

use super::{labelled, one_line, paint_line, whole_on_hover};
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, touch};

const PADDING: f32 = 11.0;

/// A rounded button with an icon, a label or both.
#[derive(Clone, Copy)]
pub struct Pill<'a> {
    icon: Option<&'a str>,
    label: &'a str,
    shows_label: bool,
    is_strong: bool,
    colour: Option<Color32>,
    height: Option<f32>,
    /// Of its label, which ends in "…" if it is any wider.
    widest: f32,
}

impl<'a> Pill<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            icon: None,
            label,
            shows_label: true,
            is_strong: false,
            colour: None,
            height: None,
            widest: 300.0,
        }
    }

    /// A round button whose label shows only as a tooltip.
    pub fn round(icon: &'a str, label: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn strong(self, is_strong: bool) -> Self {
        Self { is_strong, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn widest(self, widest: f32) -> Self {
        Self { widest, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    fn height_in(&self, ctx: &Context) -> f32 {
        self.height.unwrap_or_else(|| touch::control_height(ctx, 28.0))
    }

    pub fn width(&self, ctx: &Context) -> f32 {
        let icon_room = if self.icon.is_some() { 20.0 } else { 0.0 };
        self.text(ctx).map_or(self.height_in(ctx), |text| text.size().x + icon_room + 2.0 * PADDING)
    }

    fn text(&self, ctx: &Context) -> Option<Arc<Galley>> {
        self.shows_label.then(|| one_line(ctx, self.label, fonts::plain(13.5), self.widest))
    }
}

impl Widget for Pill<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let height = self.height_in(ui.ctx());
        let colours = colours(ui.ctx());
        let (text, width) = (self.text(ui.ctx()), self.width(ui.ctx()));
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let own = self.colour.unwrap_or(colours.ink);
        let (fill, ink) = if self.is_strong { (own, colours.panel) } else { (colours.field, own) };
        let is_hot = response.hovered() || response.has_focus();
        ui.painter().rect_filled(
            rect,
            height / 2.0,
            fill.lerp_to_gamma(ink, if is_hot { 0.14 } else { 0.0 }),
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                height / 2.0,
                Stroke::new(2.0, colours.selection),
                StrokeKind::Outside,
            );
        }
        if let Some(icon) = self.icon {
            let at =
                if self.shows_label { rect.left_center() + vec2(PADDING + 7.0, 0.0) } else { rect.center() };
            let font =
                if self.height > Some(32.0) { fonts::solid_icon(height * 0.46) } else { fonts::icon(16.0) };
            ui.painter().text(at, Align2::CENTER_CENTER, icon, font, ink);
        }
        let response = labelled(response, self.label);
        match text {
            Some(text) => {
                let response = whole_on_hover(response, &text);
                paint_line(
                    ui.painter(),
                    rect.right_center() - vec2(PADDING, 0.0),
                    Align2::RIGHT_CENTER,
                    text,
                    ink,
                );
                response
            }
            None => response.on_hover_text(self.label),
        }
    }
}
