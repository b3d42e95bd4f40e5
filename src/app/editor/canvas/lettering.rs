//! Paints the words and blanks inside a node or a note.

use egui::{Align2, Color32, Pos2, Stroke, StrokeKind, vec2};

use super::node_layout::{self, NodeLayout, Placed, PlacedSlot};
use super::wording::{Blank, Filled};
use crate::app::ui::theme::colours;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, icons};

/// How a piece of a sentence stands on this tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Usual,
    Chosen,
    Off,
}

/// The words of an editable note are left to its text field.
pub fn paint_note(zoom_painter: ZoomPainter, node_layout: &NodeLayout, at: Pos2, is_editable: bool) {
    let (colours, body) = (colours(zoom_painter.ctx()), node_layout.body(at));
    zoom_painter.rect_filled(body, 4.0, colours.panel.lerp_to_gamma(Color32::from_rgb(255, 221, 87), 0.28));
    let grip = body.center_top() + vec2(0.0, 8.0);
    zoom_painter.write(grip, Align2::CENTER_CENTER, icons::DOTS_SIX, fonts::icon(15.0), colours.faint_ink);
    if !is_editable {
        let rect = node_layout.title.rect.translate(at.to_vec2()).shrink2(vec2(5.0, 2.0));
        let text = zoom_painter.layout(
            node_layout.title.piece.text.clone(),
            node_layout::body_font(),
            colours.ink,
            rect.width(),
        );
        zoom_painter.galley(rect.min, text, colours.ink);
    }
}

pub fn paint_title(
    zoom_painter: ZoomPainter,
    node_layout: &NodeLayout,
    at: Pos2,
    ink: Color32,
    standing: Standing,
) {
    let title = &node_layout.title;
    let from = title.rect.left_center() + at.to_vec2();
    zoom_painter.write(
        from - vec2(13.0, 0.0),
        Align2::CENTER_CENTER,
        node_layout.icon,
        fonts::solid_icon(15.0),
        ink,
    );
    let rect =
        zoom_painter.write(from, Align2::LEFT_CENTER, &title.piece.text, node_layout::title_font(), ink);
    if title.piece.blank != Blank::None {
        paint_caret(zoom_painter, rect.right_center() + vec2(10.0, 1.0), ink);
    }
    if standing == Standing::Off {
        zoom_painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.5, ink));
    }
}

/// The box behind the words that say what is on a pin.
pub fn paint_slot(zoom_painter: ZoomPainter, slot: &PlacedSlot, at: Pos2, standing: Standing) {
    let (colours, rect) = (colours(zoom_painter.ctx()), slot.rect.translate(at.to_vec2()));
    let (fill, edge) = match (slot.filled, standing) {
        (Filled::Needed, _) => (colours.lit_wash, Stroke::new(1.5, colours.lit)),
        (Filled::NotYet, _) => (colours.panel.lerp_to_gamma(colours.selection, 0.12), Stroke::NONE),
        (Filled::Yes, Standing::Chosen) => (colours.panel, Stroke::NONE),
        (Filled::Yes, _) => (colours.field, Stroke::NONE),
    };
    zoom_painter.rect(rect, 6.0, fill, edge, StrokeKind::Inside);
}

pub fn paint_piece(zoom_painter: ZoomPainter, placed: &Placed, at: Pos2, standing: Standing) {
    let (colours, rect, blank) =
        (colours(zoom_painter.ctx()), placed.rect.translate(at.to_vec2()), &placed.piece.blank);
    let is_faint = standing == Standing::Off || matches!(blank, Blank::Faint | Blank::AddRow);
    let ink = match placed.filled {
        _ if is_faint => colours.faint_ink,
        Some(Filled::Needed) => colours.lit,
        Some(Filled::NotYet) => colours.link,
        Some(Filled::Yes) | None => colours.ink,
    };
    let (anchor, from, ink) = match blank {
        Blank::None | Blank::Faint | Blank::AddRow => (Align2::LEFT_CENTER, rect.left_center(), ink),
        Blank::Row(_) => {
            let (fill, ink) = if standing == Standing::Chosen {
                (colours.lit, colours.panel)
            } else {
                (colours.field, ink)
            };
            zoom_painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), 10.0, fill);
            (Align2::CENTER_CENTER, rect.center(), ink)
        }
        Blank::Number { .. } => (Align2::CENTER_CENTER, rect.center(), ink),
        Blank::Choice { .. } | Blank::Species { .. } | Blank::InputName | Blank::Name { .. } => {
            (Align2::LEFT_CENTER, rect.left_center() + vec2(5.0, 0.0), ink)
        }
    };
    if !matches!(blank, Blank::None | Blank::Faint | Blank::AddRow | Blank::Row(_)) {
        let fill = if placed.filled.is_some() { colours.panel } else { colours.field };
        zoom_painter.rect(rect, 5.0, fill, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    }
    if matches!(blank, Blank::Choice { .. } | Blank::Species { .. }) {
        paint_caret(zoom_painter, rect.right_center() - vec2(9.0, 0.0), colours.faint_ink);
    }
    zoom_painter.write(from, anchor, &placed.piece.text, node_layout::body_font(), ink);
    if standing == Standing::Off {
        zoom_painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, ink));
    }
}

fn paint_caret(zoom_painter: ZoomPainter, at: Pos2, ink: Color32) {
    zoom_painter
        .line(vec![at + vec2(-3.5, -1.5), at + vec2(0.0, 2.0), at + vec2(3.5, -1.5)], Stroke::new(1.4, ink));
}
