//! Wires that are kept in view under the canvas, with their recent past and the moments to pause at.

use egui::{Align, Align2, DragValue, Layout, Margin, ScrollArea, Sense, Stroke, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icons;

use crate::app::common::value_view::{self, ROW_HEIGHT, WIDTH};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::explain::Followed;
use crate::nodes::Slot;
use crate::sentences::is_phrase;
use crate::text::short_number;
use crate::value::{Shape, WireType};
use crate::workspace::{Plot, Trigger, Watch, WireRef};

const DOCK_HEIGHT: f32 = 150.0;

/// Takes a strip from the bottom of the canvas, where the wires cover neither nodes nor each other.
pub fn dock(ui: &mut Ui, wires: &mut [PinnedWire], session: &Session, requests: &mut Requests) {
    if wires.is_empty() {
        return;
    }
    let frame = colours(ui.ctx()).bar(Margin::symmetric(12, 6));
    egui::Panel::bottom("pinned wires").frame(frame).resizable(false).exact_size(DOCK_HEIGHT).show(
        ui,
        |ui| {
            let size = vec2(WIDTH, ui.available_height());
            ui.style_mut().always_scroll_the_only_direction = true;
            ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    // The newest is first, so that it is in view however many there are.
                    for pinned in wires.iter_mut().rev() {
                        let (_, card) = ui.allocate_space(size);
                        let builder = UiBuilder::new().id_salt(&pinned.wire).max_rect(card);
                        pinned.show(
                            &mut ui.new_child(builder.layout(Layout::top_down(Align::Min))),
                            session,
                            requests,
                        );
                        ui.separator();
                    }
                });
            });
        },
    );
}

pub struct PinnedWire {
    pub wire: WireRef,
    pub plot: Plot,
    /// The number that a watch on this wire is for.
    line: f64,
}

impl PinnedWire {
    pub fn new(wire: WireRef) -> Self {
        Self { wire, plot: Plot::default(), line: 50.0 }
    }

    pub fn is_number(&self, session: &Session) -> bool {
        self.wire
            .slot(session.program())
            .is_some_and(|slot| session.program().wire_type(slot) == WireType::NUMBER)
    }

    fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let (program, slot) = (session.program(), self.wire.slot(session.program()));
        let title = slot.map_or("A wire".to_owned(), |slot| {
            // A brain may have several Feel nodes, so a sense is named with its word.
            let sense = session.brain().node(program.op(slot).node).filter(|node| is_phrase(node));
            let name = sense.map_or_else(|| value_view::title(session, slot), value_view::summary);
            format!("{name} in {}", program.scope(program.op(slot).scope).expert)
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        if widgets::closable_title(ui, &title) {
            requests.push(Request::TogglePin(self.wire.clone()));
        }
        match slot {
            Some(slot) => self.contents(ui, session, slot, requests),
            None => _ = ui.label(widgets::small("This wire is gone. Undo brings it back.")),
        }
    }

    fn contents(&mut self, ui: &mut Ui, session: &Session, slot: Slot, requests: &mut Requests) {
        let shape = session.program().wire_type(slot).shape();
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
        if shape == Some(Shape::Number) {
            self.show_plot(ui, session);
        }
        ScrollArea::vertical().min_scrolled_height(0.0).show_rows(
            ui,
            ROW_HEIGHT,
            entries.len(),
            |ui, rows| {
                for (row, entry) in rows.filter_map(|row| Some((row, entries.get(row)?))) {
                    if value_view::bar_row(ui, session, slot, entry, row == 0)
                        .on_hover_text("Click to follow it through the brain")
                        .clicked()
                    {
                        requests.push(Request::Follow(Some(Followed(entry.item))));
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
            let label = if is_crossing { "Pause at".to_owned() } else { format!("Pause when {trigger}") };
            if ui.checkbox(&mut was_on.clone(), egui::RichText::new(label).size(12.5)).changed() {
                requests.push(Request::ToggleWatch(watch.clone()));
            }
            let old_line = self.line;
            if is_crossing {
                widgets::number(ui, "Number to pause at", DragValue::new(&mut self.line).range(-1e12..=1e12));
            }
            if self.line != old_line && was_on {
                requests.push(Request::ToggleWatch(watch.clone()));
                requests.push(Request::ToggleWatch(Watch {
                    trigger: Trigger::Crosses(self.line),
                    ..watch.clone()
                }));
            }
            if ui
                .add(Pill::round(icons::CLOCK_COUNTER_CLOCKWISE, "Go back to the last time").height(24.0))
                .clicked()
            {
                requests.push(Request::SearchBack(watch));
            }
        });
    }

    fn show_plot(&self, ui: &mut Ui, session: &Session) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(WIDTH, ui.available_height() - 4.0), Sense::hover());
        let (colours, painter, now) = (colours(ui.ctx()), ui.painter_at(rect), session.world().tick());
        painter.rect_filled(rect, 6.0, colours.field);
        let numbers = || self.plot.points.iter().filter_map(|(_, number)| *number);
        let Some((low, high)) = numbers().reduce(f64::min).zip(numbers().reduce(f64::max)) else { return };
        widgets::labelled(response, &format!("Plot from {} to {}", short_number(low), short_number(high)));
        let place = |(tick, number): &(u64, Option<f64>)| {
            let up = if high > low { ((*number)? - low) / (high - low) } else { number.map(|_| 0.5)? };
            Some(rect.shrink(6.0).lerp_inside(vec2(
                1.0 - now.saturating_sub(*tick) as f32 / Plot::TICKS as f32,
                1.0 - up as f32,
            )))
        };
        let points: Vec<Option<egui::Pos2>> = self.plot.points.iter().map(place).collect();
        for unbroken in points.split(Option::is_none) {
            painter.line(
                unbroken.iter().flatten().copied().collect(),
                Stroke::new(1.8, colours.wire(Some(Shape::Number))),
            );
        }
        for (at, anchor, number) in
            [(rect.left_top(), Align2::LEFT_TOP, high), (rect.left_bottom(), Align2::LEFT_BOTTOM, low)]
        {
            painter.text(
                at + vec2(5.0, 0.0),
                anchor,
                short_number(number),
                fonts::plain(12.0),
                colours.faint_ink,
            );
        }
    }
}
