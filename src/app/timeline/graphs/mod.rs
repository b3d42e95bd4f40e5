//! The project's graphs, docked over the timeline so that they share its axis and cover nothing.

mod graph_row;
mod histogram;
mod line_plot;
mod saving;
mod subjects;

use egui::{Align, Layout, Margin, Rangef, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::scale::Scale;
use crate::app::common::measure_menu;
use crate::app::state::graphing::Graphing;
use crate::app::state::mode::Sessions;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::Pill;
use crate::language::tr;
use crate::sim::{Graph, GraphKind, Subject};
use crate::world::Measure;
use graph_row::GraphRow;

const FOOTER_HEIGHT: f32 = 26.0;
/// Of the window. More graphs than fit in this scroll.
const GREATEST_SHARE: f32 = 0.5;
const TALL_SHARE: f32 = 0.58;
/// To the left and the right of a plot that does not line up with the timeline.
const HEADING_ROOM: f32 = 210.0;
const BUTTON_ROOM: f32 = 84.0;
const LEAST_ROW_HEIGHT: f32 = 58.0;

/// Where the dock lies, and so how much room it may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Docking {
    /// Across the window, with its ticks over the timeline's.
    OverTimeline,
    /// Beside a world that needs its full height.
    UnderBrain,
    /// In all the room that is left.
    Filling,
}

#[derive(Default)]
pub struct GraphDock {
    pub is_folded: bool,
    is_tall: bool,
    /// How many graphs there were on the last frame, so that a new one is scrolled to.
    count: usize,
}

/// The button that lists all that can be graphed.
pub fn add_button(ui: &mut Ui, pill: Pill, session: &Session, requests: &mut Requests) {
    if let Some(measure) = measure_menu::show(&ui.add(pill), session.species(), |_| {}) {
        let is_of_each = measure == Measure::Count && session.species_names().len() > 1;
        let subject = (!is_of_each).then_some(Subject::Species(session.workspace.edited()));
        requests.push(Request::AddGraph(Graph { measure, subject, kind: GraphKind::OverTime }));
    }
}

impl GraphDock {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sessions: &Sessions,
        graphing: &Graphing,
        scale: Scale,
        docking: Docking,
        requests: &mut Requests,
    ) {
        let (session, has_lab) = (sessions.shown(), sessions.shows_project());
        let graphs = &session.workspace.workbench().graphs;
        let has_new = std::mem::replace(&mut self.count, graphs.len()) < graphs.len();
        if graphs.is_empty() {
            return;
        }
        let across = ui.available_rect_before_wrap().x_range();
        let scale = match docking {
            Docking::OverTimeline => scale,
            Docking::UnderBrain | Docking::Filling => {
                Scale { across: Rangef::new(across.min + HEADING_ROOM, across.max - BUTTON_ROOM), ..scale }
            }
        };
        let share = match docking {
            Docking::Filling => 1.0,
            _ if self.is_tall => TALL_SHARE,
            _ => GREATEST_SHARE,
        };
        let room = ui.available_height() * share - FOOTER_HEIGHT - 2.0;
        let row = |(index, graph)| GraphRow { session, graphing, index, graph, has_lab };
        let mut rows: Vec<GraphRow> = graphs.iter().enumerate().map(row).collect();
        let plain_height = match self.is_tall || docking == Docking::Filling {
            true => (room - rows.iter().map(GraphRow::extra_height).sum::<f32>()) / graphs.len() as f32,
            false => (room * 0.58 / graphs.len() as f32).min(room * 0.42),
        };
        let plain_height = plain_height.max(LEAST_ROW_HEIGHT).floor();
        // Those that use the axis of ticks go next to it.
        rows.sort_by_key(|row| row.graph.is_over_time());
        let height = |row: &GraphRow| plain_height + row.extra_height();
        let rows_height = if self.is_folded { 0.0 } else { rows.iter().map(height).sum::<f32>().min(room) };
        let dock = egui::Panel::bottom("graphs").frame(colours(ui.ctx()).bar(Margin::symmetric(12, 0)));
        dock.resizable(false).exact_size(rows_height + FOOTER_HEIGHT + 2.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let footer = ui.max_rect().with_min_y(ui.max_rect().bottom() - FOOTER_HEIGHT);
            if !self.is_folded {
                ScrollArea::vertical().max_height(rows_height).min_scrolled_height(rows_height).show(
                    ui,
                    |ui| {
                        for row in &rows {
                            let (rect, response) = ui
                                .allocate_exact_size(vec2(ui.available_width(), height(row)), Sense::hover());
                            if has_new && row.index + 1 == graphs.len() {
                                response.scroll_to_me(None);
                            }
                            if ui.is_rect_visible(rect) {
                                row.show(
                                    &mut ui.new_child(UiBuilder::new().id_salt(row.index).max_rect(rect)),
                                    scale,
                                    requests,
                                );
                            }
                        }
                    },
                );
                if graphs.iter().any(|graph| graph.is_over_time()) {
                    line_plot::paint_time_axis(ui.painter(), footer.top(), scale);
                }
            }
            self.footer(ui, footer, docking);
        });
    }

    fn footer(&mut self, ui: &mut Ui, rect: Rect, docking: Docking) {
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        let (icon, label) = if self.is_folded {
            (icons::CARET_UP, tr!("Show graphs"))
        } else {
            (icons::CARET_DOWN, tr!("Hide graphs"))
        };
        // The axis's name is beside it.
        let pill =
            Some(Pill::new(label).icon(icon)).filter(|pill| self.is_folded || pill.width(ui.ctx()) <= 130.0);
        self.is_folded ^= ui.add(pill.unwrap_or(Pill::round(icon, label)).height(22.0)).clicked();
        if !self.is_folded && docking != Docking::Filling {
            let taller =
                Pill::round(icons::ARROWS_VERTICAL, tr!("Taller graphs")).strong(self.is_tall).height(22.0);
            self.is_tall ^= ui.place(rect.with_min_x(rect.right() - 24.0), taller).clicked();
        }
    }
}
