//! A rounded button with a picture, which may be a pet, and that can lie on the grass.

use std::sync::Arc;

use egui::{
    Align2, Color32, Context, Galley, Painter, Pos2, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    vec2,
};

use crate::app::common::pet_sprite::Sprite;
use crate::app::common::sprites::SHADOW;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::Figure;

#[derive(Clone, Copy)]
enum ChipImage<'a> {
    Icon(&'a str),
    Pet(Sprite),
}

#[derive(Clone, Copy)]
enum Form {
    /// The label is beside the picture.
    Wide,
    /// The label is under the picture, in a button of this width.
    Tile(f32),
    /// The label is a tooltip.
    Round,
}

pub struct Chip<'a> {
    picture: ChipImage<'a>,
    label: &'a str,
    form: Form,
    is_chosen: bool,
    is_on_grass: bool,
}

impl<'a> Chip<'a> {
    pub const HEIGHT: f32 = 32.0;
    const TILE_HEIGHT: f32 = 42.0;
    const TILE_TEXT: f32 = 12.0;
    const PADDING: f32 = 10.0;

    pub fn icon(icon: &'a str, label: &'a str) -> Self {
        Self { picture: ChipImage::Icon(icon), label, form: Form::Wide, is_chosen: false, is_on_grass: false }
    }

    pub fn pet(sprite: Sprite, label: &'a str) -> Self {
        Self { picture: ChipImage::Pet(sprite), ..Self::icon("", label) }
    }

    pub fn round(icon: &'a str, label: &'a str) -> Self {
        Self { form: Form::Round, ..Self::icon(icon, label) }
    }

    pub fn tile(self, width: f32) -> Self {
        Self { form: Form::Tile(width), ..self }
    }

    /// The width of a small tile that has room for a short word.
    pub fn tile_width_for(ctx: &Context, label: &str) -> f32 {
        let text = widgets::one_line(ctx, label, fonts::bold(Self::TILE_TEXT), f32::INFINITY);
        (text.size().x + 4.0).ceil().clamp(40.0, 54.0)
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    pub fn on_grass(self) -> Self {
        Self { is_on_grass: true, ..self }
    }

    pub fn size(&self, ctx: &Context) -> Vec2 {
        match self.form {
            Form::Wide => vec2(self.picture_width() + self.text(ctx).size().x + Self::PADDING, Self::HEIGHT),
            Form::Tile(width) => vec2(width, Self::TILE_HEIGHT),
            Form::Round => vec2(Self::HEIGHT, Self::HEIGHT),
        }
    }

    fn text(&self, ctx: &Context) -> Arc<Galley> {
        match self.form {
            Form::Tile(width) => widgets::one_line(ctx, self.label, fonts::bold(Self::TILE_TEXT), width),
            Form::Wide | Form::Round => widgets::one_line(ctx, self.label, fonts::bold(13.5), 110.0),
        }
    }

    fn picture_width(&self) -> f32 {
        match self.picture {
            ChipImage::Icon(_) => 31.0,
            ChipImage::Pet(Sprite { figure: Figure::Winged, .. }) => 44.0,
            ChipImage::Pet(_) => 35.0,
        }
    }

    fn paint_picture(&self, painter: &Painter, at: Pos2, ink: Color32) {
        match self.picture {
            ChipImage::Icon(icon) => {
                _ = painter.text(at, Align2::CENTER_CENTER, icon, fonts::solid_icon(17.0), ink)
            }
            ChipImage::Pet(sprite) => sprite.paint(painter, at + vec2(0.0, 1.0), 8.0),
        }
    }
}

impl Widget for Chip<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (colours, text) = (colours(ui.ctx()), self.text(ui.ctx()));
        let is_label_hidden = text.elided || matches!(self.form, Form::Round);
        let (rect, response) = ui.allocate_exact_size(self.size(ui.ctx()), Sense::click());
        let paper = if self.is_on_grass { colours.panel } else { colours.field };
        // A dark pet would be lost on a dark button, so a chosen one has an edge instead.
        let (fill, ink, edge) = match (self.is_chosen, self.picture) {
            (true, ChipImage::Icon(_)) => (colours.ink, colours.panel, Stroke::NONE),
            (true, ChipImage::Pet(_)) => (paper, colours.ink, Stroke::new(2.0, colours.selection)),
            (false, _) => (paper, colours.ink, Stroke::NONE),
        };
        let is_hot = response.hovered() || response.has_focus();
        let (painter, rounding) =
            (ui.painter(), if matches!(self.form, Form::Tile(_)) { 11.0 } else { 16.0 });
        if self.is_on_grass {
            painter.rect_filled(rect.translate(vec2(0.0, 1.5)), rounding, SHADOW);
        }
        let fill = fill.lerp_to_gamma(ink, if is_hot { 0.12 } else { 0.0 });
        painter.rect(rect, rounding, fill, edge, StrokeKind::Inside);
        if response.has_focus() {
            painter.rect_stroke(rect, rounding, Stroke::new(2.0, colours.selection), StrokeKind::Outside);
        }
        let response = widgets::labelled(response, self.label);
        match self.form {
            Form::Wide => {
                self.paint_picture(
                    painter,
                    rect.left_center() + vec2(self.picture_width() / 2.0 + 2.0, 0.0),
                    ink,
                );
                widgets::paint_line(
                    painter,
                    rect.right_center() - vec2(Self::PADDING, 0.0),
                    Align2::RIGHT_CENTER,
                    text,
                    ink,
                );
            }
            Form::Tile(_) => {
                self.paint_picture(painter, rect.center_top() + vec2(0.0, 14.0), ink);
                widgets::paint_line(
                    painter,
                    rect.center_bottom() - vec2(0.0, 3.0),
                    Align2::CENTER_BOTTOM,
                    text,
                    ink,
                );
            }
            Form::Round => self.paint_picture(painter, rect.center(), ink),
        }
        if is_label_hidden { response.on_hover_text(self.label) } else { response }
    }
}
