//! Lays out the world, and what is shown of the selected pet.

use egui::accesskit::Role;
use egui::{CentralPanel, Margin, Rect, ScrollArea, Ui};

use super::{App, Projector};
use crate::app::state::page::Emphasis;
use crate::app::state::request::Requests;
use crate::app::state::settings::Panel;
use crate::app::timeline::graphs::Docking;
use crate::app::timeline::pinned_wire;
use crate::app::ui::theme::colours;
use crate::app::ui::touch;
use crate::app::ui::widgets::{self, Half, pair};
use crate::app::world_view::divider::{self, Divider};
use crate::app::world_view::question::{self, Length};
use crate::app::world_view::stage::View;
use crate::app::world_view::{dials, family, gauges, pet_panel, species};
use crate::language::tr;

/// Under a world this wide, what is shown of the pet has two columns.
const WIDE: f32 = 740.0;

impl App {
    pub(super) fn show_small_world(&mut self, ui: &mut Ui, window_width: f32, requests: &mut Requests) {
        let (colours, divider) =
            (colours(ui.ctx()), Divider::new(window_width, self.sessions.lesson().is_some()));
        let frame = colours.bar(Margin { left: divider::WIDTH, ..Margin::same(8) });
        let side = egui::Panel::right("world").frame(frame).resizable(false);
        let side = side.exact_size(divider.side_width(ui.ctx())).show(ui, |ui| self.show_world(ui, requests));
        divider.show(ui, side.response.rect);
        pinned_wire::dock(ui, &mut self.editor.windows.wires, self.sessions.shown(), requests);
    }

    pub(super) fn hide_all_but_the_world(&mut self, way_back: Emphasis) {
        self.editor.projector = Projector { way_back, shows_graphs: false };
        self.editor.emphasis = Emphasis::WorldAlone;
    }

    pub(super) fn show_big_world(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let frame = colours(ui.ctx()).bar(Margin::same(8));
        self.show_copy_banner(ui, requests);
        pinned_wire::dock(ui, &mut self.editor.windows.wires, self.sessions.shown(), requests);
        CentralPanel::default().frame(frame).show(ui, |ui| self.show_world(ui, requests)).response.rect
    }

    pub(super) fn show_world_alone(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        // A class should know whose pet it is watching.
        if !self.sessions.shows_project() {
            self.show_copy_banner(ui, requests);
        }
        let page = CentralPanel::default().frame(colours(ui.ctx()).bar(Margin::same(8))).show(ui, |ui| {
            if self.editor.voice.is_answering(self.sessions.shown()) {
                self.show_world(ui, requests);
            } else {
                self.show_stage(ui, requests);
            }
        });
        page.response.rect
    }

    /// The world at its full height, with the question, the dials and the graphs beside it.
    pub(super) fn show_study(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        /// The toys lie over the top of the stage, so a square world needs less width than height.
        const TOYS: f32 = 30.0;
        let colours = colours(ui.ctx());
        self.show_copy_banner(ui, requests);
        pinned_wire::dock(ui, &mut self.editor.windows.wires, self.sessions.shown(), requests);
        let side = if touch::is_upright(ui.ctx()) {
            egui::Panel::top("upright stage of a study").exact_size((ui.available_height() * 0.45).round())
        } else {
            let width = (ui.available_height() - TOYS).min(ui.available_width() * 0.45);
            egui::Panel::right("stage of a study").exact_size(width.max(divider::NARROWEST_SIDE))
        };
        let side = side.frame(colours.bar(Margin::same(8))).resizable(false).show_separator_line(false);
        let side = side.show(ui, |ui| self.show_stage(ui, requests));
        let (session, room) = (self.sessions.shown(), ui.available_height() * 0.5);
        let top = egui::Panel::top("controls of a study")
            .frame(colours.bar(Margin::symmetric(12, 8)))
            .resizable(false);
        if self.editor.voice.is_answering(session) {
            let voice = &mut self.editor.voice;
            top.exact_size(room).show(ui, |ui| voice.show_answers(ui, session, requests));
        } else {
            top.show(ui, |ui| self.show_controls(ui, room, requests));
        }
        self.show_graphs(ui, Docking::Filling, requests);
        CentralPanel::default().frame(colours.bar(Margin::ZERO)).show(ui, |_| {});
        side.response.rect
    }

    /// The dials are always open here.
    fn show_controls(&self, ui: &mut Ui, room: f32, requests: &mut Requests) {
        let (session, has_report) = (self.sessions.shown(), self.sessions.shows_project());
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 4.0;
        question::show(ui, session, Length::Whole, requests);
        let height = (room - (ui.cursor().top() - top)).max(96.0);
        ScrollArea::vertical().id_salt("controls").max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                pair(ui, 640.0, |ui, half| match half {
                    Half::First => {
                        ui.add_space(4.0);
                        dials::show(ui, session, requests);
                        if self.settings.shows(Panel::Report) && has_report {
                            self.editor.report.show(ui, &session.workspace, requests);
                        }
                    }
                    Half::Second => {
                        pet_panel::name_row(
                            ui,
                            session,
                            &self.settings,
                            &[Panel::Report][..usize::from(has_report)],
                            requests,
                        );
                        gauges::show(ui, session.world(), session.body(), requests);
                        family::show(ui, session, requests);
                        species::switch_row(ui, session, requests);
                    }
                });
            },
        );
    }

    pub(super) fn show_world(&mut self, ui: &mut Ui, requests: &mut Requests) {
        // Whatever is opened under the stage, it keeps more than half of the height.
        let room = ui.available_height() * 0.47;
        let frame = colours(ui.ctx()).bar(Margin { top: 4, ..Margin::symmetric(2, 0) });
        let below = egui::Panel::bottom("pet").frame(frame).resizable(false).show_separator_line(false);
        if self.editor.voice.is_answering(self.sessions.shown()) {
            let (voice, session) = (&mut self.editor.voice, self.sessions.shown());
            below.exact_size(room).show(ui, |ui| voice.show_answers(ui, session, requests));
        } else {
            let is_cut_off = |ui: &mut Ui| {
                self.show_pet(ui, room, requests);
                ui.min_rect().bottom() > ui.clip_rect().bottom() + 1.0
            };
            // The panel takes its height from the frame before, and a paused world brings no next frame.
            if below.show(ui, is_cut_off).inner {
                ui.ctx().request_repaint_after_secs(0.05);
            }
        }
        self.show_stage(ui, requests);
    }

    fn show_stage(&mut self, ui: &mut Ui, requests: &mut Requests) {
        widgets::landmark(ui, Role::Region, tr!("part of the window" => "World and pet"));
        let (session, player, background, emphasis) =
            (self.sessions.shown(), &self.window.player, &self.editor.background, self.editor.emphasis);
        let hovered = self.editor.canvas.as_ref().and_then(|canvas| canvas.hovered_wire(session));
        let pointed_at =
            hovered.or(self.editor.sentences.marked_wire(session)).filter(|_| emphasis == Emphasis::Brain);
        let wire = pointed_at.or(self.editor.windows.wires.last().map(|pinned| pinned.wire.clone()));
        let marked = wire.and_then(|wire| wire.slot(session.program()));
        let stage = self.editor.stage.show(
            ui,
            &View {
                session,
                player,
                background,
                emphasis,
                is_in_a_lesson: self.sessions.lesson().is_some(),
                marked,
            },
            requests,
        );
        self.editor.voice.show_bubble(ui, session, &stage, requests);
    }

    /// Takes no more height than `room`. The dials and the report card scroll if they need more.
    fn show_pet(&self, ui: &mut Ui, room: f32, requests: &mut Requests) {
        let (session, top, has_report) =
            (self.sessions.shown(), ui.cursor().top(), self.sessions.shows_project());
        ui.spacing_mut().item_spacing.y = 4.0;
        let drawers = &[Panel::Dials, Panel::Report][..1 + usize::from(has_report)];
        pair(ui, WIDE, |ui, half| match half {
            Half::First => pet_panel::name_row(ui, session, &self.settings, drawers, requests),
            // Beside a crowd, the dials need the room more than one pet's gauges do.
            Half::Second if session.world().is_crowded() && self.settings.shows(Panel::Dials) => {}
            Half::Second => gauges::show(ui, session.world(), session.body(), requests),
        });
        family::show(ui, session, requests);
        // Last, so that it does not come up under a pointer that was aiming for a card on the stage.
        species::switch_row(ui, session, requests);
        let shows_dials = self.settings.shows(Panel::Dials);
        let shows_report = self.settings.shows(Panel::Report) && has_report;
        if !(shows_dials || shows_report) {
            return;
        }
        ui.add_space(4.0);
        let height = (room - (ui.cursor().top() - top)).max(48.0);
        ScrollArea::vertical().id_salt("drawer").max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                pair(ui, WIDE, |ui, half| match half {
                    Half::First if shows_dials => dials::show(ui, session, requests),
                    Half::Second if shows_report => self.editor.report.show(ui, &session.workspace, requests),
                    Half::First | Half::Second => {}
                });
            },
        );
    }
}
