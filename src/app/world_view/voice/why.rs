//! The answers to "Why?" and "Why didn't you…?", as lines that unfold one level at a time.

use egui::{
    Align, Align2, CursorIcon, Label, Layout, Rect, Response, RichText, ScrollArea, Sense, Stroke, Ui, pos2,
    vec2,
};

use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::explain::{Explainer, Fact, why_not_question};
use crate::language::tr;
use crate::value::Kind;
use crate::workspace::Place;
use crate::world::{PetId, Tick};

const INDENT: f32 = 14.0;
/// Deeper levels go no further in, or there would be no room left for their words.
const DEEPEST_INDENT: usize = 7;
/// Kept free at the end of a line, for its "why?". A longer word gets more.
const LEAST_PROMPT_WIDTH: f32 = 52.0;
const PROMPT_MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct WhyPanel {
    /// The kind of action that "Why didn't you…?" is being asked about.
    missed: Option<Kind>,
    /// The line that is open on each level.
    path: Vec<usize>,
    /// The thought that the path leads into.
    thought: Option<(PetId, Tick)>,
    /// Whether the lines that have just unfolded are still to be scrolled into view.
    is_unfolding: bool,
}

impl WhyPanel {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) -> bool {
        let Some(explainer) = session.explainer() else { return true };
        let thought = Some((session.pet, session.world().tick()));
        if std::mem::replace(&mut self.thought, thought) != thought {
            self.path.clear();
        }
        self.missed = self.missed.filter(|missed| explainer.kinds_not_chosen().any(|kind| kind == *missed));
        let is_closed = self.heading(ui);
        let footer = egui::Panel::bottom("why not")
            .frame(egui::Frame::NONE.inner_margin(egui::Margin { top: 6, ..egui::Margin::ZERO }));
        footer.resizable(false).show(ui, |ui| self.questions(ui, explainer));
        ScrollArea::vertical().id_salt(self.missed.map(|kind| kind as u8)).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                self.lines(ui, explainer, requests);
            },
        );
        !is_closed
    }

    pub fn ask(&mut self, missed: Option<Kind>) {
        self.missed = missed;
        self.path.clear();
    }

    /// Returns whether it was closed.
    fn heading(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            if self.missed.is_some()
                && ui.add(Pill::round(icons::ARROW_LEFT, tr!("Back to my reasons"))).clicked()
            {
                self.ask(None);
            }
            let title =
                self.missed.map_or(tr!("Why? Here are my reasons."), |kind| why_not_question(kind)[0]);
            // The button is placed first, so that a long title gives way to it.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_closed = ui.add(Pill::round(icons::X, tr!("Close my reasons"))).clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(title).font(fonts::bold(15.0))).truncate());
                });
                is_closed
            })
            .inner
        });
        row.inner
    }

    fn questions(&mut self, ui: &mut Ui, explainer: Explainer) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(tr!("before buttons such as: eat?" => "Why didn't you")).size(13.5));
            for kind in explainer.kinds_not_chosen() {
                let ([question, word], is_asked) = (why_not_question(kind), self.missed == Some(kind));
                if widgets::labelled(ui.add(Pill::new(word).strong(is_asked).height(26.0)), question)
                    .clicked()
                {
                    self.ask(Some(kind).filter(|_| !is_asked));
                }
            }
        });
    }

    fn lines(&mut self, ui: &mut Ui, explainer: Explainer, requests: &mut Requests) {
        let first = self.missed.map_or_else(|| explainer.why(), |kind| explainer.why_not(kind));
        let level = |facts: Vec<Fact>, depth: usize| {
            facts.into_iter().enumerate().rev().map(move |(index, fact)| (depth, index, fact))
        };
        let mut waiting: Vec<(usize, usize, Fact)> = level(first, 0).collect();
        let (mut clicked, mut newest) = (None, Rect::NOTHING);
        while let Some((depth, index, fact)) = waiting.pop() {
            let (grounds, is_on_path) = (explainer.because(&fact), self.path.get(depth) == Some(&index));
            let is_latest = is_on_path && depth + 1 == self.path.len();
            let state = if grounds.is_empty() {
                Fold::End
            } else if is_on_path {
                Fold::Open
            } else {
                Fold::Shut
            };
            let response = line(ui, &fact.to_string(), depth, state, is_latest);
            if is_latest || depth == self.path.len() {
                newest = newest.union(response.rect);
            }
            if response.clicked() {
                clicked = Some((depth, Some(index).filter(|_| !(is_latest && state == Fold::Open))));
                let program = explainer.species.program();
                if let Some(op) = fact.slot.map(|slot| program.op(slot)) {
                    requests.push(Request::Show(Place::of(program, op.scope), Some(op.node)));
                }
            }
            if is_on_path {
                waiting.extend(level(grounds, depth + 1));
            }
        }
        if std::mem::take(&mut self.is_unfolding) && !self.path.is_empty() {
            ui.scroll_to_rect(newest, None);
        }
        if let Some((depth, opened)) = clicked {
            self.path.truncate(depth);
            self.path.extend(opened);
            self.is_unfolding = true;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fold {
    Shut,
    Open,
    /// There is nothing under it.
    End,
}

/// `is_lit` marks the line whose node is shown.
fn line(ui: &mut Ui, words: &str, depth: usize, fold: Fold, is_lit: bool) -> Response {
    const MARK_WIDTH: f32 = 26.0;
    let (colours, width) = (colours(ui.ctx()), ui.available_width());
    let steps = depth.min(DEEPEST_INDENT);
    let indent = INDENT * steps as f32;
    let prompt = ui.painter().layout_no_wrap(tr!("why?").to_owned(), fonts::bold(13.5), colours.selection);
    let prompt_width = LEAST_PROMPT_WIDTH.max(prompt.size().x + 1.5 * PROMPT_MARGIN);
    let room = (width - indent - MARK_WIDTH - prompt_width).max(80.0);
    let text = ui.painter().layout(words.to_owned(), fonts::plain(14.0), colours.ink, room);
    let (row, response) = ui.allocate_exact_size(vec2(width, text.size().y + 11.0), Sense::click());
    let (painter, area) = (ui.painter(), row.with_min_x(row.left() + indent));
    for step in 0..steps {
        painter.vline(
            row.left() + INDENT * step as f32 + 11.0,
            row.y_range(),
            Stroke::new(1.5, colours.line),
        );
    }
    if is_lit || response.hovered() || response.has_focus() {
        painter.rect_filled(
            area.shrink2(vec2(0.0, 1.0)),
            8.0,
            if is_lit { colours.lit_wash } else { colours.field },
        );
    }
    let mark = pos2(area.left() + 12.0, area.top() + 14.0);
    match fold {
        Fold::Shut => {
            painter.text(
                mark,
                Align2::CENTER_CENTER,
                icons::CARET_RIGHT,
                fonts::icon(14.0),
                colours.selection,
            );
            let end = pos2(area.right() - PROMPT_MARGIN, mark.y);
            painter.galley(
                Align2::RIGHT_CENTER.anchor_size(end, prompt.size()).min,
                prompt,
                colours.selection,
            );
        }
        Fold::Open => {
            _ = painter.text(
                mark,
                Align2::CENTER_CENTER,
                icons::CARET_DOWN,
                fonts::icon(14.0),
                colours.faint_ink,
            )
        }
        Fold::End => _ = painter.circle_filled(mark, 3.5, colours.lit),
    }
    painter.galley(area.min + vec2(MARK_WIDTH, 5.5), text, colours.ink);
    if fold != Fold::End {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(fold == Fold::Open));
    }
    widgets::labelled(response, words).on_hover_cursor(CursorIcon::PointingHand)
}
