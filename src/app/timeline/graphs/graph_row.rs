//! One graph in the dock: its name on the left, its plot, and its value and buttons on the right.

use std::sync::Arc;

use egui::{Align, Align2, Layout, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::line_plot::{self, LinePlot};
use super::{histogram, subjects};
use crate::app::common::measure_menu::measure_title;
use crate::app::state::graphing::Graphing;
use crate::app::state::page::Page;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::timeline::scale::Scale;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{chart, fonts, icons};
use crate::brain::Brain;
use crate::language::{stored, tr};
use crate::sim::{Entrant, Graph, GraphKind, Lineup, Species, Subject, Workbench};
use crate::text::short_number;
use crate::world::{Measure, Owner, Scoring};

const BUTTON: f32 = 24.0;
const KEY_HEIGHT: f32 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct GraphRow<'a> {
    pub session: &'a Session,
    pub graphing: &'a Graphing,
    /// Its place among the project's graphs.
    pub index: usize,
    pub graph: &'a Graph,
    /// Only the learner's own project has one.
    pub has_lab: bool,
}

impl GraphRow<'_> {
    fn species(&self) -> impl Iterator<Item = &Species> {
        let now = self.session.workspace.now();
        let ids = self.graph.subjects(now).into_iter().filter_map(|subject| now.species_in(subject));
        ids.map(|id| &now.revision().species[id.0])
    }

    pub fn title(&self) -> String {
        let owner = self.species().find(|species| species.has(&self.graph.measure));
        measure_title(&self.graph.measure, owner.unwrap_or(self.session.species()))
    }

    /// Why it has no value now, if that is for the learner to put right.
    fn lack(&self) -> Option<&'static str> {
        match (self.species().next(), &self.graph.measure) {
            _ if self.species().any(|species| species.has(&self.graph.measure)) => None,
            (None, _) => Some(tr!("This pet is not in the world just now.")),
            (_, Measure::Dial(_)) => Some(tr!("This dial is gone. Undo brings it back.")),
            _ => Some(tr!("This wire is gone. Undo brings it back.")),
        }
    }

    fn has_key(&self) -> bool {
        self.graph.has_many_lines() || self.session.workspace.ghost.is_some()
    }

    /// For its key, or for a histogram's own axis.
    pub fn extra_height(&self) -> f32 {
        if self.graph.kind == GraphKind::Histogram || self.has_key() { KEY_HEIGHT } else { 0.0 }
    }

    pub fn show(self, ui: &mut Ui, scale: Scale, requests: &mut Requests) {
        let (rect, title) = (ui.max_rect(), self.title());
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, colours(ui.ctx()).field));
        let plot = Rect::from_x_y_ranges(scale.across, rect.shrink(8.0).y_range());
        self.heading(
            ui,
            rect.shrink2(vec2(0.0, 6.0)).with_max_x(plot.left() - line_plot::LABEL_ROOM),
            &title,
            requests,
        );
        match self.graphing.distribution(self.index) {
            Some(distribution) if self.graph.kind == GraphKind::Histogram => {
                let is_colouring = self.graphing.colouring().is_some_and(|(index, _)| index == self.index);
                histogram::show(ui, plot, distribution, is_colouring, requests);
            }
            _ => self.over_time(ui, plot, scale, &title, requests),
        }
        if let Some(lack) = self.lack() {
            let words = widgets::bold(lack)
                .color(colours(ui.ctx()).problem)
                .background_color(colours(ui.ctx()).panel);
            ui.place(plot, egui::Label::new(words));
        }
        let close = Rect::from_min_size(pos2(rect.right() - BUTTON, rect.top() + 5.0), Vec2::splat(BUTTON));
        if ui
            .place(close, Pill::round(icons::X, &tr!("Remove the graph of {title}", title)).height(BUTTON))
            .clicked()
        {
            requests.push(self.changed(|workbench| _ = workbench.graphs.remove(self.index)));
        }
        let more = tr!("More for the graph of {title}", title);
        let more = ui.place(
            close.translate(vec2(-BUTTON - 4.0, 0.0)),
            Pill::round(icons::DOTS_THREE, &more).height(BUTTON),
        );
        widgets::menu(&more).show(|ui| self.menu(ui, requests));
    }

    fn changed(&self, change: impl FnOnce(&mut Workbench)) -> Workbench {
        let mut workbench = Workbench::clone(self.session.workspace.workbench());
        change(&mut workbench);
        workbench
    }

    fn heading(&self, ui: &mut Ui, rect: Rect, title: &str, requests: &mut Requests) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 3.0;
        let rows = if rect.height() > 58.0 { 2 } else { 1 };
        ui.label(widgets::few_lines(ui.ctx(), title, fonts::bold(13.5), rect.width(), rows));
        let whose = subjects::whose(self.graph, self.session.workspace.now());
        if self.graph.measure.owner() == Owner::World {
            ui.label(widgets::small(whose));
            return;
        }
        let button =
            ui.add(Pill::new(&whose).icon(icons::CARET_DOWN).widest(rect.width() - 40.0).height(22.0));
        widgets::menu(&button).show(|ui| {
            if let Some(graph) = subjects::menu(ui, self.graph, self.session) {
                requests.push(self.changed(|workbench| workbench.graphs[self.index] = graph));
            }
        });
    }

    fn over_time(&self, ui: &mut Ui, rect: Rect, scale: Scale, title: &str, requests: &mut Requests) {
        let (timeline, colours) = (self.session.workspace.timeline(), colours(ui.ctx()));
        let plot = LinePlot::new(ui.ctx(), self, scale, rect.with_min_y(rect.top() + self.extra_height()));
        plot.paint(ui.painter());
        let playhead = rect.expand(8.0).with_min_y(rect.top() - 8.0 + 1.4 * self.extra_height());
        ui.painter().vline(scale.x(timeline.destination()), playhead.y_range(), (1.5, colours.ink));
        if self.has_key() {
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.expand2(vec2(0.0, 4.0))));
            chart::key(ui, plot.key());
        }
        let reading = |tick| plot.lines.first().and_then(|line| line.series.at(tick)).map(written);
        if let Some(value) = reading(timeline.tick()).filter(|_| !self.graph.has_many_lines()) {
            let text = widgets::one_line(ui.ctx(), &value, fonts::bold(15.0), 64.0);
            let at = pos2(ui.max_rect().right(), ui.max_rect().top() + 44.0);
            widgets::paint_line(ui.painter(), at, Align2::RIGHT_CENTER, text, plot.lines[0].pen.colour);
        }
        let response =
            ui.interact(rect.expand2(vec2(0.0, 6.0)), ui.id().with("plot"), Sense::click_and_drag());
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Slider,
                true,
                tr!("Graph of {title}: {value}", title, value = reading(timeline.tick()).unwrap_or_default()),
            )
        });
        let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
        let tick = scale.tick(pointer.x).min(timeline.script().end);
        if response.clicked() || response.dragged() {
            requests.push(Request::Seek(tick));
        }
        let values = plot
            .lines
            .iter()
            .filter_map(|line| Some(format!("\n{}: {}", line.name, written(line.series.at(tick)?))));
        response.on_hover_text_at_pointer(tr!("Tick {tick}", tick) + &String::from_iter(values));
    }

    fn menu(&self, ui: &mut Ui, requests: &mut Requests) {
        if ui.button(tr!("Save as a picture…")).clicked() {
            requests.push(self.saving_picture(ui.ctx()));
        }
        if ui.button(tr!("Save for a spreadsheet…")).clicked() {
            requests.push(self.saving_table(ui.ctx()));
        }
        let (label, kind) = match self.graph.kind {
            GraphKind::OverTime | GraphKind::EachPet => {
                (tr!("Histogram, and colour the pets"), GraphKind::Histogram)
            }
            GraphKind::Histogram => (tr!("Graph it over time"), GraphKind::OverTime),
        };
        if self.graph.measure.owner() == Owner::Pet && ui.button(label).clicked() {
            let species =
                self.graph.subject.and_then(|subject| self.session.workspace.now().species_in(subject));
            requests.push(Request::AddGraph(Graph {
                kind,
                subject: species.map(Subject::Species),
                ..self.graph.clone()
            }));
        }
        let earlier = self.earlier_brain();
        let label =
            if earlier.is_some() { tr!("Test my change in the lab") } else { tr!("Test this in the lab") };
        if self.has_lab && ui.button(label).clicked() {
            requests.push(self.changed(|workbench| {
                workbench.scoring = Scoring::usual(self.graph.measure.clone());
                if let Some(brain) = earlier {
                    let others = vec![Entrant { source: stored!("before").to_owned(), brain, is_in: true }];
                    workbench.experiment.lineup = Some(Lineup { has_own: true, others });
                    workbench.experiment.sweeps.clear();
                }
            }));
            requests.push(Request::GoTo(Page::Lab));
        }
    }

    /// The learner's brain as this run began, if it has changed since.
    fn earlier_brain(&self) -> Option<Arc<Brain>> {
        let workspace = &self.session.workspace;
        let first = workspace.timeline().script().first.species[0].brain();
        (!first.is_wired_like(workspace.brain())).then(|| Arc::clone(first))
    }
}

fn written(value: Option<f64>) -> String {
    value.map_or(tr!("in place of a number that has no value" => "nothing").to_owned(), short_number)
}
