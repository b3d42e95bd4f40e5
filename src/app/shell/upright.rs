//! The editor on an upright tablet: the world along the top, and the brain at full width beneath it.

use egui::{CentralPanel, Margin, Panel, Ui};

use super::App;
use crate::app::editor::palette;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::request::Requests;
use crate::app::state::settings::Panel as Drawer;
use crate::app::timeline::pinned_wire;
use crate::app::ui::theme::colours;

impl App {
    /// Leaves the room for the brain.
    pub(super) fn show_upright_sides(
        &mut self,
        ui: &mut Ui,
        palette_items: &[PaletteItem],
        requests: &mut Requests,
    ) {
        let frame = colours(ui.ctx()).bar(Margin::same(8));
        let is_in_a_lesson = self.sessions.lesson().is_some();
        let has_drawer = [Drawer::Dials, Drawer::Report].into_iter().any(|it| self.settings.shows(it));
        let has_words = is_in_a_lesson || has_drawer || self.editor.voice.is_answering(self.sessions.shown());
        let height = ui.available_height() * if has_words { 0.5 } else { 0.42 };
        // A tap is the only way to read a wire here, and must not shrink the brain.
        let are_wires_above = pinned_wire::fit_in_a_column(&self.editor.windows.wires);
        let top = Panel::top("upright world").frame(colours(ui.ctx()).bar(Margin::ZERO)).resizable(false);
        top.exact_size(height.round()).show(ui, |ui| {
            if is_in_a_lesson {
                let side = Panel::left("upright lesson").frame(frame).resizable(false);
                side.exact_size(330.0).show(ui, |ui| {
                    if are_wires_above {
                        pinned_wire::dock(
                            ui,
                            &mut self.editor.windows.wires,
                            self.sessions.shown(),
                            requests,
                        );
                    }
                    self.show_lesson(ui, requests);
                });
            } else if are_wires_above {
                pinned_wire::column(ui, &mut self.editor.windows.wires, self.sessions.shown(), requests);
            }
            CentralPanel::default().frame(frame).show(ui, |ui| self.show_world(ui, requests));
        });
        if !are_wires_above {
            pinned_wire::dock(ui, &mut self.editor.windows.wires, self.sessions.shown(), requests);
        }
        if is_in_a_lesson {
            let strip = Panel::top("upright palette").frame(frame).resizable(false);
            strip.show(ui, |ui| palette::show_small(ui, palette_items, self.sessions.shown(), requests));
        } else {
            self.show_rail(ui, palette_items, requests);
        }
        self.show_map_if_open(ui, requests);
    }
}
