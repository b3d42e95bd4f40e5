//! Lays out the world, and what is shown of the selected pet.

use egui::{CentralPanel, Margin, Rect, ScrollArea, Ui};

use super::App;
use crate::app::state::page::Emphasis;
use crate::app::state::request::Requests;
use crate::app::state::settings::Panel;
use crate::app::ui::theme::colours;
use crate::app::world_view::stage::{StageLayout, View};
use crate::app::world_view::{dials, pet_panel, species};

impl App {
    pub(super) fn show_small_world(&mut self, ui: &mut Ui, window_width: f32, requests: &mut Requests) {
        let (colours, widest) = (colours(ui.ctx()), window_width * 0.55);
        // Named by the window's width, so that a much wider window starts again from its fair share.
        let side = egui::Panel::right(egui::Id::new(("world", (window_width / 200.0) as u32)));
        let side = side.frame(colours.bar(Margin::same(10))).size_range(280.0..=widest.max(280.0));
        side.default_size((widest - 400.0).max(300.0)).show(ui, |ui| {
            let below = egui::Panel::bottom("pet").frame(colours.bar(Margin { top: 6, ..Margin::ZERO }));
            below.show_separator_line(false).show(ui, |ui| self.show_pet(ui, requests));
            self.show_stage(ui, requests);
        });
    }

    pub(super) fn show_big_world(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let frame = colours(ui.ctx()).bar(Margin::same(10));
        self.show_copy_banner(ui, requests);
        let side = egui::Panel::right("beside the big world").frame(frame).resizable(false);
        side.exact_size(350.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_pet(ui, requests))
        });
        CentralPanel::default().frame(frame).show(ui, |ui| self.show_stage(ui, requests)).response.rect
    }

    fn show_stage(&mut self, ui: &mut Ui, requests: &mut Requests) -> StageLayout {
        let (session, player, background, settings, emphasis) = (
            self.sessions.shown(),
            &self.window.player,
            &self.editor.background,
            &self.settings,
            self.editor.emphasis,
        );
        let hovered = self.editor.canvas.as_ref().and_then(|canvas| canvas.hovered_wire(session));
        let pointed_at =
            hovered.or(self.editor.sentences.marked_wire(session)).filter(|_| emphasis == Emphasis::Brain);
        let wire = pointed_at.or(self.editor.windows.wires.last().map(|pinned| pinned.wire.clone()));
        let marked = wire.and_then(|wire| wire.slot(session.program()));
        self.editor.stage.show(
            ui,
            &View {
                session,
                player,
                background,
                settings,
                emphasis,
                is_in_a_lesson: self.sessions.lesson().is_some(),
                marked,
            },
            requests,
        )
    }

    fn show_pet(&self, ui: &mut Ui, requests: &mut Requests) {
        let (session, settings) = (self.sessions.shown(), &self.settings);
        species::switch_row(ui, session, self.editor.emphasis, requests);
        pet_panel::name_row(ui, session, settings, requests);
        if settings.shows(Panel::Pet) {
            pet_panel::gauges_panel(ui, session, requests);
        }
        if settings.shows(Panel::Dials) {
            dials::show(ui, session.brain(), requests);
        }
        if self.sessions.shows_project() {
            self.editor.report.show(ui, &session.workspace, settings.shows(Panel::Report), requests);
        }
    }
}
