//! Wires that are kept in view under the canvas, with the moments to pause at.

use egui::{Align, DragValue, Layout, Margin, ScrollArea, Ui, UiBuilder, vec2};

use super::ranking_table;
use crate::app::common::value_view::{self, ROW_HEIGHT, WIDTH};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::explain::Followed;
use crate::language::{localised, tr};
use crate::nodes::Slot;
use crate::sentences::is_phrase;
use crate::sim::{Graph, GraphKind, Subject};
use crate::value::Shape;
use crate::workspace::{Trigger, Watch, WireRef};
use crate::world::Measure;

const DOCK_HEIGHT: f32 = 160.0;
const TABLE_HEIGHT: f32 = 250.0;

/// Takes a strip from the bottom of the canvas, where the wires cover neither nodes nor each other.
pub fn dock(ui: &mut Ui, wires: &mut [PinnedWire], session: &Session, requests: &mut Requests) {
    if wires.is_empty() {
        return;
    }
    let frame = colours(ui.ctx()).bar(Margin::symmetric(12, 6));
    let height = if wires.iter().any(|it| it.is_table) { TABLE_HEIGHT } else { DOCK_HEIGHT };
    egui::Panel::bottom("pinned wires")
        .frame(frame)
        .resizable(false)
        .exact_size(height.min(ui.available_height() * 0.55))
        .show(ui, |ui| show_cards(ui, wires, session, requests));
}

/// Whether they can do without the full width of the window, which a table needs.
pub fn fit_in_a_column(wires: &[PinnedWire]) -> bool {
    !wires.is_empty() && !wires.iter().any(|it| it.is_table)
}

/// Takes a strip from the left, as wide as one wire's card.
pub fn column(ui: &mut Ui, wires: &mut [PinnedWire], session: &Session, requests: &mut Requests) {
    let side =
        egui::Panel::left("column of pinned wires").frame(colours(ui.ctx()).bar(Margin::symmetric(12, 6)));
    side.resizable(false).exact_size(WIDTH + 30.0).show(ui, |ui| show_cards(ui, wires, session, requests));
}

fn show_cards(ui: &mut Ui, wires: &mut [PinnedWire], session: &Session, requests: &mut Requests) {
    if let Some(table) = wires.iter_mut().find(|it| it.is_table) {
        return table.show(ui, session, requests);
    }
    let size = vec2(WIDTH, ui.available_height());
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            // The newest is first, so that it is in view however many there are.
            for (index, pinned) in wires.iter_mut().rev().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                let (_, card) = ui.allocate_space(size);
                let builder = UiBuilder::new().id_salt(&pinned.wire).max_rect(card);
                pinned.show(
                    &mut ui.new_child(builder.layout(Layout::top_down(Align::Min))),
                    session,
                    requests,
                );
            }
        });
    });
}

pub struct PinnedWire {
    pub wire: WireRef,
    /// A table takes the whole dock.
    is_table: bool,
    /// The number that a watch on this wire is for.
    line: f64,
}

impl PinnedWire {
    pub fn new(wire: WireRef) -> Self {
        Self { wire, is_table: false, line: 50.0 }
    }

    fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let (program, slot) = (session.program(), self.wire.slot(session.program()));
        let title = slot.map_or(tr!("A wire").to_owned(), |slot| {
            // A brain may have several Feel nodes, so a sense is named with its word.
            let sense = session.brain().node(program.op(slot).node).filter(|node| is_phrase(node));
            let name = sense.map_or_else(|| value_view::title(session, slot), value_view::summary);
            tr!(
                "{node} in {expert}",
                node = name,
                expert = localised(&program.scope(program.op(slot).scope).expert)
            )
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        if widgets::closable_title(ui, &title) {
            requests.push(Request::TogglePin(self.wire.clone()));
        }
        match slot {
            Some(slot) => self.contents(ui, session, slot, requests),
            None => _ = ui.label(widgets::small(tr!("This wire is gone. Undo brings it back."))),
        }
    }

    fn contents(&mut self, ui: &mut Ui, session: &Session, slot: Slot, requests: &mut Requests) {
        let shape = session.program().wire_type(slot).shape();
        ui.horizontal(|ui| self.buttons(ui, session, slot, requests));
        if self.is_table {
            return ranking_table::show(ui, session, slot, requests);
        }
        // Above the value, whose height changes from tick to tick.
        match shape {
            Some(Shape::Number) => self.watch_row(ui, session, Trigger::Crosses(self.line), requests),
            Some(Shape::YesNo) => self.watch_row(ui, session, Trigger::TurnsYes, requests),
            Some(Shape::Things | Shape::Actions) => {
                self.watch_row(ui, session, Trigger::BestChanges, requests)
            }
            _ => {}
        }
        let entries = value_view::show_value(ui, session, slot);
        ScrollArea::vertical().min_scrolled_height(0.0).show_rows(
            ui,
            ROW_HEIGHT,
            entries.len(),
            |ui, rows| {
                for (row, entry) in rows.filter_map(|row| Some((row, entries.get(row)?))) {
                    if value_view::bar_row(ui, session, slot, entry, row == 0)
                        .on_hover_text(tr!("Click to follow it through the brain"))
                        .clicked()
                    {
                        requests.push(Request::Follow(Some(Followed(entry.item()))));
                    }
                }
            },
        );
    }

    fn watch_row(&mut self, ui: &mut Ui, session: &Session, trigger: Trigger, requests: &mut Requests) {
        let watch = Watch { wire: self.wire.clone(), trigger };
        let was_on = session.watches.contains(&watch);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let is_crossing = matches!(trigger, Trigger::Crosses(_));
            let label = if is_crossing {
                tr!("before a number" => "Pause at").to_owned()
            } else {
                tr!("Pause when {trigger}", trigger)
            };
            if ui.checkbox(&mut was_on.clone(), egui::RichText::new(label).size(12.5)).changed() {
                requests.push(Request::ToggleWatch(watch.clone()));
            }
            let old_line = self.line;
            if is_crossing {
                widgets::number(
                    ui,
                    tr!("Number to pause at"),
                    DragValue::new(&mut self.line).range(-1e12..=1e12),
                );
            }
            if self.line != old_line && was_on {
                requests.push(Request::ToggleWatch(watch.clone()));
                requests.push(Request::ToggleWatch(Watch {
                    trigger: Trigger::Crosses(self.line),
                    ..watch.clone()
                }));
            }
            if ui
                .add(
                    Pill::round(icons::CLOCK_COUNTER_CLOCKWISE, tr!("Go back to the last time")).height(24.0),
                )
                .clicked()
            {
                requests.push(Request::SearchBack(watch));
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, session: &Session, slot: Slot, requests: &mut Requests) {
        ui.spacing_mut().item_spacing.x = 4.0;
        // An expert that nothing uses never runs, so it has no past to graph.
        if let Some(path) = session.program().path_to(slot)
            && ui.add(Pill::new(tr!("Graph this")).icon(icons::CHART_LINE).height(24.0)).clicked()
        {
            let measure = Measure::Wire(path.iter().map(|id| id.0).collect());
            let subject = Some(Subject::Pet(session.pet));
            requests.push(Request::TogglePin(self.wire.clone()));
            requests.push(Request::AddGraph(Graph { measure, subject, kind: GraphKind::OverTime }));
        }
        if matches!(session.program().wire_type(slot).shape(), Some(Shape::Things | Shape::Actions)) {
            self.is_table ^= ui
                .add(
                    Pill::new(tr!("button: shows a ranking as a table" => "Table"))
                        .icon(icons::TABLE)
                        .strong(self.is_table)
                        .height(24.0),
                )
                .clicked();
        } else {
            self.is_table = false;
        }
    }
}
