//! The whole hierarchy as a tree. A line has the colour of the expert whose advice rose through it.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::app::state::command::Command;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, icons, widgets};
use crate::compile::{Program, ScopeId};
use crate::language::{localised, tr};
use crate::workspace::Place;

const ROW_HEIGHT: f32 = 20.0;

/// The two shapes of the tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    /// One expert to a line, for the side panel.
    Narrow,
    /// Each level in a column, which fits a big brain on one screen.
    Wide,
}

impl Spread {
    fn indent(self) -> f32 {
        if self == Self::Wide { 122.0 } else { 17.0 }
    }
}

/// One use of an expert.
struct Row {
    scope: ScopeId,
    depth: usize,
    parent: Option<usize>,
    line: usize,
}

fn rows(program: &Program, spread: Spread) -> Vec<Row> {
    let roots = program.scopes().filter(|(_, scope)| scope.user.is_none());
    let mut waiting: Vec<Row> =
        roots.map(|(scope, _)| Row { scope, depth: 0, parent: None, line: 0 }).collect();
    waiting.reverse();
    let mut rows: Vec<Row> = Vec::new();
    while let Some(row) = waiting.pop() {
        let inner = program.scope(row.scope).inner.values().rev();
        waiting.extend(inner.map(|scope| Row {
            scope: *scope,
            depth: row.depth + 1,
            parent: Some(rows.len()),
            line: 0,
        }));
        let shares_line = |before: &Row| spread == Spread::Wide && before.depth < row.depth;
        rows.push(Row {
            line: rows.last().map_or(0, |before| before.line + usize::from(!shares_line(before))),
            ..row
        });
    }
    rows
}

struct Map<'a> {
    session: &'a Session,
    rows: Vec<Row>,
    /// The uses that the action came through, each with its level counted from the bottom.
    in_charge: BTreeMap<ScopeId, usize>,
    travel: Travel,
    area: Rect,
    spread: Spread,
}

pub fn show(ui: &mut Ui, session: &Session, spread: Spread, travel: Travel, requests: &mut Requests) {
    let (program, rows) = (session.program(), rows(session.program(), spread));
    let advisers =
        session.trace.as_ref().zip(program.answer()).map(|(trace, answer)| trace.advisers(program, answer));
    let in_charge = advisers.into_iter().flatten().enumerate().map(|(level, scope)| (scope, level)).collect();
    let height =
        if spread == Spread::Wide { ui.ctx().content_rect().height() - 150.0 } else { ui.available_height() };
    ScrollArea::both()
        .auto_shrink(spread == Spread::Wide)
        .min_scrolled_height(height)
        .max_height(height)
        .show_viewport(ui, |ui, viewport| {
            let deepest = rows.iter().map(|row| row.depth).max().unwrap_or(0);
            let lines = rows.last().map_or(0, |row| row.line + 1);
            let (_, area) =
                ui.allocate_space(vec2(deepest as f32 * spread.indent() + 125.0, lines as f32 * ROW_HEIGHT));
            let map = Map { session, rows, in_charge, travel, area, spread };
            map.scroll_to_open_expert(ui);
            let row_at = |y: f32| map.rows.partition_point(|row| row.line < (y / ROW_HEIGHT) as usize);
            let (first, end) = (row_at(viewport.top()), row_at(viewport.bottom() + ROW_HEIGHT));
            let crosses_view = |index: &usize| map.rows[*index].parent.is_some_and(|parent| parent < end);
            let (strong, weak): (Vec<usize>, Vec<usize>) = (first..map.rows.len())
                .filter(crosses_view)
                .partition(|index| map.in_charge.contains_key(&map.rows[*index].scope));
            // Siblings share a trunk, so the line that matters most is painted last.
            for index in weak.into_iter().take(500).rev().chain(strong) {
                map.paint_line(ui, index);
            }
            for index in first..end {
                map.show_expert(ui, index, requests);
            }
        });
}

/// The wide map, in a window. Returns whether it stays open.
pub fn show_whole(ctx: &egui::Context, session: &Session, travel: Travel, requests: &mut Requests) -> bool {
    let width = (ctx.content_rect().width() - 300.0).min(750.0);
    widgets::floating(
        ctx,
        egui::Id::new("whole map"),
        tr!("The whole brain map"),
        pos2(228.0, 48.0),
        width,
        |ui| {
            show(ui, session, Spread::Wide, travel, requests);
        },
    )
}

impl Map<'_> {
    fn name(&self, scope: ScopeId) -> &str {
        &self.session.program().scope(scope).expert
    }

    fn colour(&self, ui: &Ui, scope: ScopeId) -> Color32 {
        colours(ui.ctx()).expert(self.session.brain(), self.name(scope))
    }

    fn left_centre(&self, index: usize) -> egui::Pos2 {
        let row = &self.rows[index];
        self.area.min
            + vec2(2.0 + row.depth as f32 * self.spread.indent(), (row.line as f32 + 0.5) * ROW_HEIGHT)
    }

    /// Brings the open expert into view or, from the top, the one in charge. Only when that changes and
    /// the pointer is elsewhere, so that the learner can still scroll away.
    fn scroll_to_open_expert(&self, ui: &Ui) {
        let leader = self
            .in_charge
            .iter()
            .find(|(_, level)| **level + 2 == self.in_charge.len())
            .map(|(scope, _)| *scope);
        let is_following = self.session.scope() == ScopeId::TOP && !ui.rect_contains_pointer(ui.clip_rect());
        let open = leader.filter(|_| is_following).unwrap_or(self.session.scope());
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<ScopeId>(ui.id()), open));
        if let Some(index) =
            self.rows.iter().position(|row| row.scope == open && before != open && open != ScopeId::TOP)
        {
            ui.scroll_to_rect(
                Rect::from_center_size(self.left_centre(index), vec2(0.0, ROW_HEIGHT * 3.0)),
                Some(egui::Align::Min),
            );
        }
    }

    fn paint_line(&self, ui: &Ui, index: usize) {
        let (row, program) = (&self.rows[index], self.session.program());
        let (Some(parent), from) = (row.parent, self.left_centre(index)) else { return };
        let to = self.left_centre(parent) + vec2(9.0, 0.0);
        let points = vec![from, pos2(from.x - 8.0, from.y), pos2(from.x - 8.0, to.y), to];
        let advice = self.session.trace.as_ref().zip(program.scope(row.scope).user);
        let origin = advice.and_then(|(trace, user)| trace.advisers(program, user).first().copied());
        let level = self.in_charge.get(&row.scope);
        let stroke = match (origin, level) {
            (Some(origin), Some(_)) => Stroke::new(3.5, self.colour(ui, origin)),
            (Some(origin), None) => Stroke::new(1.5, self.colour(ui, origin)),
            (None, _) => Stroke::new(1.0, colours(ui.ctx()).line),
        };
        let along = level.and_then(|level| self.travel.progress(*level, self.in_charge.len() - 1));
        widgets::paint_travelling(ui.painter(), points, stroke, along);
    }

    fn show_expert(&self, ui: &Ui, index: usize, requests: &mut Requests) {
        let (scope, colours) = (self.rows[index].scope, colours(ui.ctx()));
        let expert = localised(self.name(scope));
        let text = widgets::one_line(ui.ctx(), &expert, fonts::bold(12.0), 92.0);
        let rect = Align2::LEFT_CENTER
            .anchor_size(self.left_centre(index), vec2(text.size().x + 16.0, ROW_HEIGHT - 3.0));
        let response = widgets::whole_on_hover(ui.interact(rect, ui.id().with(scope), Sense::click()), &text);
        let colour = self.colour(ui, scope);
        let (fill, ink) = if self.in_charge.contains_key(&scope) {
            (colour, colours.panel)
        } else {
            (colours.panel, colour)
        };
        ui.painter().rect(
            rect,
            9.0,
            fill,
            Stroke::new(if response.hovered() { 2.0 } else { 1.2 }, colour),
            StrokeKind::Inside,
        );
        widgets::paint_line(ui.painter(), rect.center(), Align2::CENTER_CENTER, text, ink);
        if scope == self.session.scope() {
            ui.painter().text(
                rect.right_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                icons::EYE,
                fonts::icon(15.0),
                colours.ink,
            );
        }
        if widgets::labelled(response, &tr!("Open {expert}", expert)).clicked() {
            requests.push(Request::Show(Place::of(self.session.program(), scope), None));
            if self.spread == Spread::Wide {
                // It covers the canvas where the expert has just opened.
                requests.push(Command::Toggle(Panel::WholeMap));
            }
        }
    }
}
