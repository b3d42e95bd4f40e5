//! A node's sentence, measured and laid out. All rectangles are relative to the node's position.

use egui::{Context, FontId, Pos2, Rect, Vec2, pos2, vec2};

use super::wording::{Blank, Filled, Line, Piece, Pin};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, widgets};
use crate::brain::Socket;
use crate::nodes::Group;
use crate::value::Shape;

/// The painted body is this much wider, on each side, than the frame that egui_graph knows. So the
/// pins on its edges lie outside the frame, where a press starts a wire and not a drag.
pub const OVERHANG: f32 = 9.0;
pub const TITLE_HEIGHT: f32 = 28.0;
pub const NOTE_PADDING: f32 = 12.0;
const LINE_HEIGHT: f32 = 24.0;
const PADDING: f32 = 3.0;
const WORD_GAP: f32 = 4.0;
const ICON_WIDTH: f32 = 20.0;
const ROW_INDENT: f32 = 22.0;
/// Between one row and the next, if they have several lines each.
const ROW_GAP: f32 = 4.0;
/// Wide enough for "when" and "then", so that the blanks after them line up.
const LEAD_WIDTH: f32 = 35.0;
const SLOT_PADDING: f32 = 6.0;
/// An empty row keeps room for a usual phrase, so that choosing one moves nothing.
const EMPTY_SLOT_WIDTH: f32 = 120.0;
pub const GRIP_WIDTH: f32 = 12.0;
/// Kept free at the right of an expert's title, for the button that opens it.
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
    pub icon: &'static str,
    pub title: Placed,
    pub pieces: Vec<Placed>,
    pub slots: Vec<PlacedSlot>,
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
    /// Set if it is inside a slot.
    pub filled: Option<Filled>,
}

#[derive(Clone, Debug)]
pub struct PlacedSlot {
    pub socket: Socket,
    pub rect: Rect,
    pub filled: Filled,
    /// All that it says.
    pub text: String,
    pub row: Option<u32>,
    ends_line: bool,
}

impl NodeLayout {
    fn titled(look: Look, icon: &'static str, title: Piece, rect: Rect) -> Self {
        let title = Placed { piece: title, rect, row: None, filled: None };
        Self {
            look,
            size: Vec2::ZERO,
            icon,
            title,
            pieces: Vec::new(),
            slots: Vec::new(),
            pins: Vec::new(),
            rows: Vec::new(),
            gives: None,
        }
    }

    /// A node with no lines is a capsule: a title and nothing else.
    pub fn new(
        ctx: &Context,
        look: Look,
        (icon, title): (&'static str, Piece),
        lines: Vec<Line>,
        gives: Option<Shape>,
    ) -> Self {
        let title_size = vec2(width_of(ctx, &title, title_font()), TITLE_HEIGHT - 4.0);
        let title_rect = Rect::from_min_size(pos2(PADDING + ICON_WIDTH, 2.0), title_size);
        let mut layout = Self { gives, ..Self::titled(look, icon, title, title_rect) };
        let padding = if lines.is_empty() { 0.0 } else { PADDING };
        let (mut top, has_tall_rows) =
            (TITLE_HEIGHT + padding, lines.iter().any(|line| line.row.is_some() && line.number.is_none()));
        for line in lines {
            if has_tall_rows && line.number.is_some() && !layout.rows.is_empty() {
                top += ROW_GAP;
            }
            layout.add_line(ctx, line, top);
            top += LINE_HEIGHT;
        }
        layout.size = vec2(layout.width_needed().ceil(), top + padding);
        for (_, strip) in &mut layout.rows {
            strip.set_width(layout.size.x + 8.0);
        }
        for slot in layout.slots.iter_mut().filter(|slot| slot.row.is_some() && slot.ends_line) {
            slot.rect.set_right(layout.size.x - GRIP_WIDTH);
        }
        layout
    }

    pub fn answer(ctx: &Context, icon: &'static str, title: String, pin: Pin) -> Self {
        let capsule =
            Self::new(ctx, Look::Answer, (icon, Piece { text: title, blank: Blank::None }), Vec::new(), None);
        Self { pins: vec![(pin, TITLE_HEIGHT / 2.0)], ..capsule }
    }

    pub fn note(ctx: &Context, text: &str) -> Self {
        const WIDTH: f32 = 180.0;
        let galley = ctx.fonts_mut(|fonts| {
            fonts.layout(text.to_owned(), body_font(), egui::Color32::PLACEHOLDER, WIDTH - 10.0)
        });
        let rect =
            Rect::from_min_size(pos2(0.0, NOTE_PADDING + 4.0), vec2(WIDTH, galley.size().y.max(50.0) + 4.0));
        let size = vec2(WIDTH, (rect.bottom() + NOTE_PADDING / 2.0).ceil());
        Self {
            size,
            ..Self::titled(Look::Note, "", Piece { text: text.to_owned(), blank: Blank::None }, rect)
        }
    }

    fn width_needed(&self) -> f32 {
        let after = |row: Option<u32>| if row.is_some() { GRIP_WIDTH } else { PADDING };
        let pieces = self.pieces.iter().map(|it| it.rect.right() + after(it.row));
        let slots = self.slots.iter().map(|it| it.rect.right() + after(it.row));
        let corner = if self.look == Look::Expert { CORNER } else { 0.0 };
        pieces.chain(slots).fold(self.title.rect.right() + corner + PADDING, f32::max)
    }

    fn add_line(&mut self, ctx: &Context, line: Line, top: f32) {
        let strip = Rect::from_min_size(pos2(-4.0, top), vec2(0.0, LINE_HEIGHT));
        let span = |left: f32, right: f32| Rect::from_x_y_ranges(left..=right, strip.y_range().shrink(1.5));
        match (line.row, self.rows.last_mut()) {
            (Some(row), Some((last, earlier))) if *last == row => *earlier = earlier.union(strip),
            (Some(row), _) => self.rows.push((row, strip)),
            (None, _) => {}
        }
        let mut left = PADDING + line.row.map_or(0.0, |row| ROW_INDENT + 7.0 * row.ilog10() as f32);
        if let Some(piece) = line.number {
            self.pieces.push(Placed {
                piece,
                rect: span(PADDING - 1.0, left - WORD_GAP),
                row: line.row,
                filled: None,
            });
        }
        let (count, mut slot_left) = (line.pieces.len(), left);
        let mut words: Vec<String> = Vec::new();
        for (index, piece) in line.pieces.into_iter().enumerate() {
            let slot = line.slot.as_ref().filter(|slot| slot.pieces.contains(&index));
            if slot.is_some_and(|slot| slot.pieces.start == index) {
                let is_after_lead = line.row.is_some() && index == 1;
                slot_left =
                    if is_after_lead { left.max(PADDING + ROW_INDENT + LEAD_WIDTH + WORD_GAP) } else { left };
                left = slot_left + SLOT_PADDING;
            }
            let rect = span(left, left + width_of(ctx, &piece, body_font()));
            left = rect.right() + WORD_GAP;
            words.extend(slot.map(|_| piece.text.clone()));
            if let Some((slot, pin)) = slot.filter(|slot| slot.pieces.end == index + 1).zip(line.pin.as_ref())
            {
                let least =
                    if line.row.is_some() && slot.filled == Filled::NotYet { EMPTY_SLOT_WIDTH } else { 0.0 };
                let rect = span(slot_left, (rect.right() + SLOT_PADDING).max(slot_left + least));
                left = rect.right() + WORD_GAP;
                self.slots.push(PlacedSlot {
                    socket: pin.socket.clone(),
                    rect,
                    filled: slot.filled,
                    text: words.join(" "),
                    row: line.row,
                    ends_line: index + 1 == count,
                });
            }
            self.pieces.push(Placed { piece, rect, row: line.row, filled: slot.map(|slot| slot.filled) });
        }
        self.pins.extend(line.pin.map(|pin| (pin, strip.center().y)));
    }

    pub fn is_capsule(&self) -> bool {
        self.pieces.is_empty()
    }

    /// How far down the output pin is.
    pub fn output_y(&self) -> f32 {
        if self.is_capsule() { TITLE_HEIGHT / 2.0 } else { TITLE_HEIGHT + PADDING + LINE_HEIGHT / 2.0 }
    }

    pub fn has_output(&self) -> bool {
        !matches!(self.look, Look::Answer | Look::Note)
    }

    /// The painted body of a node at this position.
    pub fn body(&self, at: Pos2) -> Rect {
        Rect::from_min_size(at, self.size).expand2(vec2(OVERHANG, 0.0))
    }

    pub fn corner(&self, at: Pos2) -> Rect {
        Rect::from_center_size(at + vec2(self.size.x - 9.0, TITLE_HEIGHT / 2.0), Vec2::splat(CORNER))
    }
}

fn width_of(ctx: &Context, piece: &Piece, font: FontId) -> f32 {
    let text = widgets::one_line(ctx, &piece.text, font, ZoomPainter::WIDEST_TEXT).size().x.ceil();
    match piece.blank {
        Blank::None | Blank::Faint | Blank::AddRow | Blank::Row(_) => text,
        Blank::Choice { .. } | Blank::Species { .. } => text + 23.0,
        Blank::Number { .. } => text.max(16.0) + 12.0,
        Blank::InputName | Blank::Name { .. } => text.max(50.0) + 14.0,
    }
}
