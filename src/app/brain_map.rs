//! The whole hierarchy as a tree. A line has the colour of the expert whose advice rose through it.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::player::Travel;
use super::request::{Request, Requests};
use super::session::Session;
use super::theme::colours;
use super::{fonts, widgets};
use crate::compile::{Program, ScopeId};
use crate::workspace::Place;

const ROW_HEIGHT: f32 = 22.0;
const INDENT: f32 = 17.0;

/// One use of an expert.
struct Row {
    scope: ScopeId,
    depth: usize,
    parent: Option<usize>,
}

fn rows(program: &Program) -> Vec<Row> {
    let roots = program.scopes().filter(|(_, scope)| scope.user.is_none());
    let mut waiting: Vec<Row> = roots.map(|(scope, _)| Row { scope, depth: 0, parent: None }).collect();
    waiting.reverse();
    let mut rows: Vec<Row> = Vec::new();
    while let Some(row) = waiting.pop() {
        let inner = program.scope(row.scope).inner.values().rev();
        waiting.extend(inner.map(|scope| Row {
            scope: *scope,
            depth: row.depth + 1,
            parent: Some(rows.len()),
        }));
        rows.push(row);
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
}

pub fn show(ui: &mut Ui, session: &Session, travel: Travel, requests: &mut Requests) {
    let (program, rows) = (session.program(), rows(session.program()));
    let advisers =
        session.trace.as_ref().zip(program.answer()).map(|(trace, answer)| trace.advisers(program, answer));
    let in_charge = advisers.into_iter().flatten().enumerate().map(|(level, scope)| (scope, level)).collect();
    ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let deepest = rows.iter().map(|row| row.depth).max().unwrap_or(0);
        let (_, area) =
            ui.allocate_space(vec2(deepest as f32 * INDENT + 110.0, rows.len() as f32 * ROW_HEIGHT));
        let map = Map { session, rows, in_charge, travel, area };
        map.scroll_to_open_expert(ui);
        let row_at = |y: f32| ((y / ROW_HEIGHT) as usize).min(map.rows.len());
        let (first, end) = (row_at(viewport.top()), row_at(viewport.bottom() + ROW_HEIGHT));
        let crosses_view = |index: &usize| map.rows[*index].parent.is_some_and(|parent| parent < end);
        let (strong, weak): (Vec<usize>, Vec<usize>) = (first..map.rows.len())
            .filter(crosses_view)
            .partition(|index| map.in_charge.contains_key(&map.rows[*index].scope));
        // Siblings share a trunk, so the line that matters most is painted last.
        weak.into_iter().take(500).rev().chain(strong).for_each(|index| map.paint_line(ui, index));
        (first..end).for_each(|index| map.show_expert(ui, index, requests));
    });
}

impl Map<'_> {
    fn name(&self, scope: ScopeId) -> &str {
        &self.session.program().scope(scope).expert
    }

    fn colour(&self, ui: &Ui, scope: ScopeId) -> Color32 {
        colours(ui.ctx()).expert(self.session.brain(), self.name(scope))
    }

    fn left_centre(&self, index: usize) -> egui::Pos2 {
        self.area.min + vec2(2.0 + self.rows[index].depth as f32 * INDENT, (index as f32 + 0.5) * ROW_HEIGHT)
    }

    /// Only when another expert is opened, so that the learner can still scroll away.
    fn scroll_to_open_expert(&self, ui: &Ui) {
        let open = self.session.scope();
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<ScopeId>(ui.id()), open));
        if let Some(index) = self.rows.iter().position(|row| row.scope == open && before != open) {
            ui.scroll_to_rect(
                Rect::from_center_size(self.left_centre(index), vec2(0.0, ROW_HEIGHT * 5.0)),
                None,
            );
        }
    }

    fn paint_line(&self, ui: &Ui, index: usize) {
        let (row, program) = (&self.rows[index], self.session.program());
        let (Some(parent), from) = (row.parent, self.left_centre(index)) else { return };
        let to = self.left_centre(parent) + vec2(9.0, 9.0);
        let bend = pos2(to.x, from.y);
        let advice = self.session.trace.as_ref().zip(program.scope(row.scope).user);
        let origin = advice.and_then(|(trace, user)| trace.advisers(program, user).first().copied());
        let level = self.in_charge.get(&row.scope);
        let stroke = match (origin, level) {
            (Some(origin), Some(_)) => Stroke::new(3.5, self.colour(ui, origin)),
            (Some(origin), None) => Stroke::new(1.5, self.colour(ui, origin)),
            (None, _) => Stroke::new(1.0, colours(ui.ctx()).line),
        };
        ui.painter().line(vec![from, bend, to], stroke);
        if let Some(along) = level.and_then(|level| self.travel.progress(*level, self.in_charge.len() - 1)) {
            let (across, travelled) = (from.x - bend.x, along * (from.x - bend.x + bend.y - to.y));
            let at = if travelled < across {
                from - vec2(travelled, 0.0)
            } else {
                bend - vec2(0.0, travelled - across)
            };
            ui.painter().circle(at, 3.5, colours(ui.ctx()).panel, Stroke::new(2.0, stroke.color));
        }
    }

    fn show_expert(&self, ui: &Ui, index: usize, requests: &mut Requests) {
        let (scope, colours) = (self.rows[index].scope, colours(ui.ctx()));
        let text = widgets::one_line(ui.ctx(), self.name(scope), fonts::bold(12.0), 130.0);
        let rect = Align2::LEFT_CENTER
            .anchor_size(self.left_centre(index), vec2(text.size().x + 16.0, ROW_HEIGHT - 4.0));
        let response = ui.interact(rect, ui.id().with(scope), Sense::click());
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
                egui_phosphor::regular::EYE,
                fonts::icon(15.0),
                colours.ink,
            );
        }
        if widgets::labelled(response, &format!("Open {}", self.name(scope))).clicked() {
            requests.push(Request::Show(Place::of(self.session.program(), scope), None));
        }
    }
}
