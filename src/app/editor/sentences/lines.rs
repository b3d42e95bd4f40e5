//! Writes the lines on the screen, with their blanks and their live values.

use std::collections::BTreeSet;

use egui::{
    Align, Align2, Color32, Frame, Layout, Margin, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, vec2,
};

use super::Spot;
use crate::app::common::value_view;
use crate::app::state::part::Part;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, TextField};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::brain::{Edit, NodeId, Socket};
use crate::language::{localised, tr};
use crate::sentences::{Clause, EMPTY, Line, Page};
use crate::workspace::rule_edits::add_row;

/// For the mark that ends a sentence.
const MARK_ROOM: f32 = 8.0;
/// Any narrower, and words would break. A sentence then runs out of view instead.
const NARROWEST: f32 = 140.0;
const TEXT_SIZE: f32 = 15.0;
const HEIGHT: f32 = 26.0;
const NUMBER_WIDTH: f32 = 34.0;
const VALUE_WIDTH: f32 = 96.0;
/// A screen reader can reach every line of a page this short. Of a longer one, only those near the view
/// are laid out.
const MOST_LINES_ALWAYS_SHOWN: usize = 150;

pub(super) struct Writer<'a> {
    page: &'a Page,
    session: &'a Session,
    requests: &'a mut Requests,
    wanted: Option<Spot>,
    selection: &'a BTreeSet<Part>,
    pub uses_keyboard: bool,
    /// What was pressed, and where its list should open.
    pub pressed: Option<(Spot, Pos2)>,
    pub focused: Option<NodeId>,
    pub pointed_at: Option<NodeId>,
}

impl<'a> Writer<'a> {
    pub fn new(
        page: &'a Page,
        session: &'a Session,
        wanted: Option<Spot>,
        selection: &'a BTreeSet<Part>,
        requests: &'a mut Requests,
    ) -> Self {
        Self {
            page,
            session,
            requests,
            wanted,
            selection,
            uses_keyboard: false,
            pressed: None,
            focused: None,
            pointed_at: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        self.notes(ui);
        let near = ui.clip_rect().expand(200.0).y_range();
        for (line, number) in self.page.lines.iter().zip(1..) {
            let is_wanted = self.wanted.as_ref().and_then(Spot::node) == Some(line.node);
            let guessed_height = HEIGHT * (1 + line.rows.len()) as f32 + 16.0;
            let top = ui.cursor().top();
            let is_near = near.intersects((top..=top + guessed_height).into());
            if is_near || is_wanted || self.page.lines.len() <= MOST_LINES_ALWAYS_SHOWN {
                self.line(ui, line, number);
            } else {
                ui.add_space(guessed_height);
            }
        }
        ui.horizontal(|ui| {
            ui.add_space(8.0);
            let label = tr!("Add a line");
            self.button(ui, Spot::AddLine, &format!("+ {label}"), label, colours(ui.ctx()).selection);
        });
        let card = Frame::NONE
            .fill(colours(ui.ctx()).lit_wash)
            .corner_radius(8)
            .inner_margin(Margin::symmetric(12, 6));
        card.show(ui, |ui| {
            ui.set_width(ui.available_width());
            self.clause(ui, &self.page.answer, tr!("noun: what an expert gives" => "Answer"));
            self.problems(ui, None);
        });
    }

    fn notes(&mut self, ui: &mut Ui) {
        for (index, note) in self.page.expert.notes.iter().enumerate() {
            // The same as on the canvas, so that a new note gets the keyboard in either view.
            let id = (self.session.expert_name(), Part::Note(index));
            let text = localised(&note.text);
            let typed = TextField::new(
                id,
                tr!("noun: words pinned to the canvas" => "Note"),
                &text,
                fonts::plain(13.5),
            )
            .show(ui, ui.available_width());
            let with_text = |text: String| {
                let mut notes = self.page.expert.notes.clone();
                notes[index].text = text;
                notes.retain(|note| !note.text.is_empty());
                Edit::SetNotes(notes)
            };
            self.requests.typed_edit(self.session.expert_name(), typed.map(with_text));
        }
    }

    /// The node's value, in a word or two.
    fn value_of(&self, node: NodeId) -> Option<String> {
        Some(value_view::brief(self.session.trace.as_ref()?, self.page.slot(node)?, self.session.program()))
    }

    fn line(&mut self, ui: &mut Ui, line: &Line, number: usize) {
        let (colours, node) = (colours(ui.ctx()), &self.page.expert.nodes[&line.node]);
        let traced = self.session.trace.as_ref().zip(self.page.slot(line.node));
        let is_lit = traced.is_some_and(|(trace, slot)| trace.is_lit(slot));
        let edge = if self.selection.contains(&Part::Node(line.node)) {
            colours.selection
        } else if is_lit {
            colours.lit
        } else {
            colours.line
        };
        let card = Frame::NONE
            .fill(colours.panel)
            .stroke(Stroke::new(1.2, edge))
            .corner_radius(8)
            .inner_margin(Margin::symmetric(8, 5));
        let card = card.show(ui, |ui| {
            let whole = ui.available_rect_before_wrap();
            ui.set_min_width(whole.width());
            let handle = Rect::from_min_size(whole.min, vec2(NUMBER_WIDTH - 6.0, HEIGHT));
            let label = match self.value_of(line.node) {
                Some(value) => {
                    tr!("Line {number}: {sentence} Now: {value}.", number, sentence = line.head, value)
                }
                None => tr!("Line {number}: {sentence}", number, sentence = line.head),
            };
            let response = self.spot(ui, Spot::Line(line.node), handle, &label);
            paint_button(ui, &response, colours.group(node.kind().map(|kind| kind.group)));
            ui.painter().text(handle.center(), Align2::CENTER_CENTER, number, fonts::bold(13.5), colours.ink);
            let words = whole.with_min_x(whole.left() + NUMBER_WIDTH).with_max_x(whole.right() - VALUE_WIDTH);
            ui.scope_builder(UiBuilder::new().max_rect(words), |ui| self.words(ui, line, number));
            self.value(
                ui,
                line.node,
                Rect::from_x_y_ranges(words.right()..=whole.right(), handle.y_range()),
                is_lit,
            );
        });
        if card.response.contains_pointer() {
            self.pointed_at.get_or_insert(line.node);
        }
    }

    fn words(&mut self, ui: &mut Ui, line: &Line, number: usize) {
        let node = &self.page.expert.nodes[&line.node];
        ui.multiply_opacity(if node.is_off { 0.5 } else { 1.0 });
        self.clause(ui, &line.head, &tr!("Line {number}", number));
        let traced = self.session.trace.as_ref().zip(self.page.slot(line.node));
        let chosen =
            traced.and_then(|(trace, slot)| self.session.program().op(slot).ports[trace.chosen(slot)?].row);
        let noun = node.row_noun();
        for (clause, row) in line.rows.iter().filter_map(|clause| Some((clause, clause.row?))) {
            let wash = if chosen == Some(row) { colours(ui.ctx()).lit_wash } else { Color32::TRANSPARENT };
            Frame::NONE.fill(wash).corner_radius(6).inner_margin(Margin::symmetric(4, 1)).show(ui, |ui| {
                ui.multiply_opacity(if clause.is_off { 0.5 } else { 1.0 });
                ui.horizontal_top(|ui| {
                    let (name, label) = (noun.title(row), noun.title_in_line(number, row));
                    self.button(
                        ui,
                        Spot::Row(line.node, row),
                        &name,
                        &format!("{label}: {clause}"),
                        colours(ui.ctx()).faint_ink,
                    );
                    ui.vertical(|ui| self.clause(ui, clause, &label));
                });
            });
        }
        if !line.rows.is_empty() {
            let (text, label) = (format!("+ {}", noun.adding()), noun.adding_in_line(number));
            self.button(ui, Spot::AddRow(line.node), &text, &label, colours(ui.ctx()).faint_ink);
        }
        self.problems(ui, Some(line.node));
    }

    fn clause(&mut self, ui: &mut Ui, clause: &Clause, name: &str) {
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(
            vec2((ui.available_width() - MARK_ROOM).max(NARROWEST), HEIGHT),
            layout,
            |ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
                let mut last_blank: Option<Rect> = None;
                for (piece, number) in clause.pieces.iter().zip(1..) {
                    let is_end_mark = number == clause.pieces.len() && piece.text.chars().count() == 1;
                    match (&piece.blank, last_blank.take()) {
                        (Some(blank), _) => last_blank = Some(self.blank(ui, blank, &piece.text, name)),
                        // As a label it could wrap, and be alone on its row.
                        (None, Some(blank)) if is_end_mark => {
                            let (font, ink) = (fonts::plain(TEXT_SIZE), colours(ui.ctx()).ink);
                            ui.painter().text(
                                blank.right_center(),
                                Align2::LEFT_CENTER,
                                &piece.text,
                                font,
                                ink,
                            );
                        }
                        (None, _) => _ = ui.label(RichText::new(&piece.text).size(TEXT_SIZE)),
                    }
                }
            },
        );
    }

    fn blank(&mut self, ui: &mut Ui, blank: &Socket, text: &str, line: &str) -> Rect {
        let (colours, source) = (colours(ui.ctx()), self.page.expert.source_of(blank));
        let shape = source.and_then(|node| self.session.program().wire_type(self.page.slot(node)?).shape());
        let ink = if source.is_some() { colours.wire(shape) } else { colours.ink };
        let value = source.and_then(|node| self.value_of(node));
        let place = match blank {
            Socket::Port(node, port) => format!("{line}, {}", self.page.expert.nodes[node].port_label(port)),
            Socket::Answer => line.to_owned(),
        };
        let words = if text == EMPTY { tr!("a blank with nothing in it" => "empty") } else { text };
        let label = match &value {
            Some(value) => tr!("a blank, read aloud" => "{place}: {words}, now {value}", place, words, value),
            None => format!("{place}: {words}"),
        };
        let response = self.button(ui, Spot::Blank(blank.clone()), text, &label, ink);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(self.page.help_for(blank)));
        if response.hovered() {
            self.pointed_at = source;
        }
        let response = response.on_hover_ui(|ui| {
            if let Some(value) = &value {
                ui.label(widgets::bold(tr!("Now: {value}", value)));
            }
            ui.label(self.page.help_for(blank));
        });
        response.rect
    }

    fn button(&mut self, ui: &mut Ui, spot: Spot, text: &str, label: &str, ink: Color32) -> Response {
        let text = widgets::one_line(ui.ctx(), text, fonts::plain(TEXT_SIZE), ui.max_rect().width() - 16.0);
        let (_, rect) = ui.allocate_space(vec2(text.size().x.max(12.0) + 12.0, HEIGHT));
        let response = self.spot(ui, spot, rect, label);
        paint_button(ui, &response, colours(ui.ctx()).field);
        widgets::paint_line(ui.painter(), rect.center(), Align2::CENTER_CENTER, text, ink);
        response
    }

    fn spot(&mut self, ui: &Ui, spot: Spot, rect: Rect, label: &str) -> Response {
        let response = widgets::labelled(ui.interact(rect, spot.id(), Sense::click()), label);
        let is_wanted = self.wanted.take_if(|wanted| *wanted == spot).is_some();
        if is_wanted && self.uses_keyboard {
            response.request_focus();
        }
        if is_wanted || response.gained_focus() {
            ui.scroll_to_rect(rect.expand(40.0), None);
        }
        if is_wanted || response.has_focus() {
            self.focused = spot.node();
        }
        match spot {
            _ if !response.clicked() => {}
            Spot::AddRow(node) => {
                self.requests.edit(self.session.expert_name(), add_row(node, &self.page.expert.nodes[&node]))
            }
            _ => self.pressed = Some((spot, rect.left_bottom() + vec2(0.0, 4.0))),
        }
        response
    }

    fn value(&mut self, ui: &Ui, node: NodeId, rect: Rect, is_lit: bool) {
        let Some((value, slot)) = self.value_of(node).zip(self.page.slot(node)) else { return };
        let colour = colours(ui.ctx()).wire(self.session.program().wire_type(slot).shape());
        ZoomPainter { painter: ui.painter(), zoom: 1.0 }.tag(rect.center(), &value, colour, is_lit);
        if ui.rect_contains_pointer(rect) {
            value_view::show_at_pointer(ui.ctx(), self.session, slot);
        }
    }

    /// Without a node, those of the answer.
    fn problems(&self, ui: &mut Ui, node: Option<NodeId>) {
        let (colours, expert) = (colours(ui.ctx()), self.session.expert_name());
        for problem in
            self.session.problems.iter().filter(|it| it.node == node && it.expert == expert).take(3)
        {
            let colour = if problem.fault.is_hint() { colours.hint } else { colours.problem };
            ui.label(RichText::new(problem.in_sentences()).size(12.5).color(colour));
        }
    }
}

fn paint_button(ui: &Ui, response: &Response, fill: Color32) {
    let colours = colours(ui.ctx());
    let fill = fill.lerp_to_gamma(colours.ink, if response.hovered() { 0.1 } else { 0.0 });
    let edge = if response.has_focus() { Stroke::new(2.0, colours.selection) } else { Stroke::NONE };
    ui.painter().rect(response.rect, 6.0, fill, edge, StrokeKind::Inside);
}
