//! A node's sentence, measured and laid out. All rectangles are relative to the node's position.

use egui::{Context, FontId, Pos2, Rect, Vec2, pos2, vec2};

use super::wording::{Blank, Line, Piece, Pin};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, widgets};
use crate::nodes::Group;
use crate::value::Shape;

/// The painted body is this much wider, on each side, than the frame that egui_graph knows. So the
/// pins on its edges lie outside the frame, where a press starts a wire and not a drag.
pub const OVERHANG: f32 = 9.0;
pub const TITLE_HEIGHT: f32 = 26.0;
pub const NOTE_PADDING: f32 = 12.0;
const LINE_HEIGHT: f32 = 23.0;
const PADDING: f32 = 4.0;
const WORD_GAP: f32 = 4.0;
const ROW_INDENT: f32 = 20.0;
/// Kept free at the right of the title, for a badge or the button that opens an expert.
const CORNER: f32 = 20.0;

pub fn body_font() -> FontId {
    fonts::plain(13.5)
}

pub fn title_font() -> FontId {
    fonts::bold(13.5)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Catalogue(Group),
    Expert,
    Answer,
    Unknown,
    Note,
}

#[derive(Clone, Debug)]
pub struct NodeLayout {
    pub look: Look,
    pub size: Vec2,
    pub title: Placed,
    pub pieces: Vec<Placed>,
    /// Each input pin, with how far down it is.
    pub pins: Vec<(Pin, f32)>,
    /// The strip that each numbered row covers.
    pub rows: Vec<(u32, Rect)>,
    pub gives: Option<Shape>,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub piece: Piece,
    pub rect: Rect,
    pub row: Option<u32>,
}

impl NodeLayout {
    /// How far down the output pin is.
    pub const OUTPUT_Y: f32 = TITLE_HEIGHT + PADDING + LINE_HEIGHT / 2.0;

    pub fn new(ctx: &Context, look: Look, title: Piece, lines: Vec<Line>, gives: Option<Shape>) -> Self {
        let title_size = vec2(width_of(ctx, &title, title_font()), TITLE_HEIGHT - 4.0);
        let title =
            Placed { piece: title, rect: Rect::from_min_size(pos2(PADDING, 2.0), title_size), row: None };
        let mut node_layout = Self {
            look,
            size: Vec2::ZERO,
            title,
            pieces: Vec::new(),
            pins: Vec::new(),
            rows: Vec::new(),
            gives,
        };
        let mut top = TITLE_HEIGHT + PADDING;
        for line in lines {
            node_layout.add_line(ctx, line, top);
            top += LINE_HEIGHT;
        }
        let right = node_layout
            .pieces
            .iter()
            .map(|it| it.rect.right())
            .fold(node_layout.title.rect.right() + CORNER, f32::max);
        node_layout.size =
            vec2((right + PADDING).ceil(), top.max(Self::OUTPUT_Y + LINE_HEIGHT / 2.0) + PADDING);
        node_layout.rows.iter_mut().for_each(|(_, scrubber)| scrubber.set_width(node_layout.size.x + 8.0));
        node_layout
    }

    pub fn note(ctx: &Context, text: &str) -> Self {
        const WIDTH: f32 = 180.0;
        let galley = ctx.fonts_mut(|fonts| {
            fonts.layout(text.to_owned(), body_font(), egui::Color32::PLACEHOLDER, WIDTH - 10.0)
        });
        let rect =
            Rect::from_min_size(pos2(0.0, NOTE_PADDING + 4.0), vec2(WIDTH, galley.size().y.max(50.0) + 4.0));
        let title = Placed { piece: Piece { text: text.to_owned(), blank: Blank::None }, rect, row: None };
        let size = vec2(WIDTH, (rect.bottom() + NOTE_PADDING / 2.0).ceil());
        Self {
            look: Look::Note,
            size,
            title,
            pieces: Vec::new(),
            pins: Vec::new(),
            rows: Vec::new(),
            gives: None,
        }
    }

    fn add_line(&mut self, ctx: &Context, line: Line, top: f32) {
        let scrubber = Rect::from_min_size(pos2(-4.0, top), vec2(0.0, LINE_HEIGHT));
        let mut left = PADDING;
        match (line.row, self.rows.last_mut()) {
            (Some(row), Some((last, earlier))) if *last == row => {
                *earlier = earlier.union(scrubber);
                left += ROW_INDENT;
            }
            (Some(row), _) => self.rows.push((row, scrubber)),
            (None, _) => {}
        }
        for piece in line.pieces {
            let rect = Rect::from_min_size(
                pos2(left, top + 1.5),
                vec2(width_of(ctx, &piece, body_font()), LINE_HEIGHT - 3.0),
            );
            left = rect.right() + WORD_GAP;
            self.pieces.push(Placed { piece, rect, row: line.row });
        }
        self.pins.extend(line.pin.map(|pin| (pin, scrubber.center().y)));
    }

    pub fn has_output(&self) -> bool {
        !matches!(self.look, Look::Answer | Look::Note)
    }

    /// The painted body of a node at this position.
    pub fn body(&self, at: Pos2) -> Rect {
        Rect::from_min_size(at, self.size).expand2(vec2(OVERHANG, 0.0))
    }

    pub fn corner(&self, at: Pos2) -> Rect {
        Rect::from_center_size(at + vec2(self.size.x - 6.0, TITLE_HEIGHT / 2.0), Vec2::splat(CORNER))
    }
}

fn width_of(ctx: &Context, piece: &Piece, font: FontId) -> f32 {
    let text = widgets::one_line(ctx, &piece.text, font, ZoomPainter::WIDEST_TEXT).size().x.ceil();
    match piece.blank {
        Blank::None | Blank::Waiting | Blank::AddRow => text,
        Blank::Choice { .. } | Blank::Species { .. } => text + 23.0,
        Blank::Number { .. } => text.max(22.0) + 14.0,
        Blank::InputName | Blank::Heading => text.max(50.0) + 14.0,
        Blank::Row(_) => (text + 6.0).max(ROW_INDENT - WORD_GAP),
    }
}
