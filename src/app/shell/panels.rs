//! Lays the panels out in the window.

use egui::{CentralPanel, Context, Frame, Margin, Rect, ScrollArea, Ui};

use super::menu_bar::TopBar;
use crate::app::editor::brain_map::{self, Spread};
use crate::app::editor::canvas::{Canvas, FOOTER_HEIGHT, Scene};
use crate::app::editor::{header, help, palette, problems};
use crate::app::state::command::Command;
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::settings::Panel;
use crate::app::timeline::transport::Transport;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::app::world_view::stage::View;
use crate::app::world_view::{dials, memory_window, pet_panel, rules_window, species};
use crate::app::{App, classroom};

impl App {
    pub(in crate::app) fn show_panels(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let ctx = &ui.ctx().clone();
        self.show_top_bar(ui, requests);
        self.links.take_if(|links| !links.show(ctx, requests));
        let free = match self.page {
            Page::Editor => self.show_editor(ui, requests),
            Page::Lessons | Page::Class | Page::Lab => self.show_page(ui, requests),
        };
        self.notice.show(ctx, free);
    }

    /// All that may be added to the brain, which in a lesson is little.
    pub(in crate::app) fn palette_items(&self) -> Vec<PaletteItem> {
        let mut palette_items = self.palette_stock.palette_items(self.session.brain());
        palette_items.retain(|palette_item| {
            self.classroom.lesson().is_none_or(|lesson| palette_item.is_in(&lesson.palette))
        });
        palette_items
    }

    fn is_watching_a_copy(&self) -> bool {
        self.parked.is_some() && self.classroom.lesson().is_none()
    }

    fn travel(&self) -> Travel {
        self.player.travel(self.session.workspace.playback)
    }

    fn show_top_bar(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let (session, is_in_a_lesson) = (&self.session, self.classroom.lesson().is_some());
        let tab = match self.page {
            Page::Editor if self.is_watching_a_copy() => Page::Lab,
            Page::Editor if is_in_a_lesson => Page::Lessons,
            Page::Class => Page::Lessons,
            page => page,
        };
        let status = if tab == Page::Lessons {
            self.classroom.register.pupil().name.clone()
        } else if self.is_watching_a_copy() {
            format!("A copy of {}", session.brain().name)
        } else {
            self.filing.status(&self.parked.as_ref().unwrap_or(session).workspace)
        };
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(ui.ctx(), session));
        canvas.follow(ui.ctx(), session);
        let (settings, emphasis) = (&self.settings, self.emphasis);
        let bar = TopBar { session, settings, canvas, status, tab, emphasis, is_in_a_lesson };
        let frame = colours(ui.ctx()).bar(Margin::symmetric(12, 6));
        egui::Panel::top("menus").frame(frame).show(ui, |ui| bar.show(ui, requests));
    }

    /// Returns the place for a notice.
    fn show_page(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let frame = Frame::NONE.fill(colours(ui.ctx()).canvas).inner_margin(Margin::symmetric(28, 16));
        let page = CentralPanel::default().frame(frame).show(ui, |ui| match self.page {
            Page::Lab => self.lab.show(ui, &self.session, requests),
            page => self.classroom.show_page(ui, page, requests),
        });
        page.response.rect.shrink(60.0)
    }

    /// Returns the place for a notice.
    fn show_editor(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let (ctx, palette_items) = (&ui.ctx().clone(), self.palette_items());
        let (session, settings, speed) = (&self.session, &self.settings, self.player.speed);
        let frame = colours(ctx).bar(Margin::symmetric(12, 0));
        egui::Panel::bottom("transport").frame(frame).exact_size(57.0).show(ui, |ui| {
            Transport { session, settings, speed, requests }.show(ui, &mut self.scrubber);
        });
        let middle = match self.emphasis {
            Emphasis::Brain => {
                let window_width = ui.available_width();
                self.show_left_side(ui, &palette_items, requests);
                self.show_small_world(ui, window_width, requests);
                self.show_brain(ui, &palette_items, requests)
            }
            Emphasis::World => self.show_big_world(ui, requests),
        };
        self.show_windows(ctx, &palette_items, requests);
        let above_footer = middle.with_max_y(middle.bottom() - FOOTER_HEIGHT);
        if let (Emphasis::Brain, Some(canvas)) = (self.emphasis, &self.canvas)
            && let Some(reply) = self.tour.show(ctx, &self.session, canvas, above_footer)
        {
            requests.push(Request::Tour(reply));
        }
        above_footer
    }

    fn show_left_side(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], requests: &mut Requests) {
        let is_in_a_lesson = self.classroom.lesson().is_some();
        let side =
            egui::Panel::left("palette").frame(colours(ui.ctx()).bar(Margin::same(8))).resizable(false);
        side.exact_size(if is_in_a_lesson { 290.0 } else { 220.0 }).show(ui, |ui| {
            if self.settings.shows(Panel::Map) {
                self.show_map(ui, requests);
            }
            if is_in_a_lesson {
                ui.scope(|ui| palette::show_small(ui, palette_items, &self.session, requests));
                ui.separator();
                self.classroom.show_lesson(ui, self.session.workspace.brain(), requests);
            } else {
                self.palette.show(ui, palette_items, &self.session, requests);
            }
        });
    }

    fn show_map(&self, ui: &mut Ui, requests: &mut Requests) {
        let (frame, room) =
            (colours(ui.ctx()).bar(Margin { bottom: 6, ..Margin::ZERO }), ui.available_height());
        let map = egui::Panel::top("map").frame(frame).resizable(true);
        map.default_size(room * 0.46).size_range(80.0..=(room - 60.0).max(80.0)).show(ui, |ui| {
            closable(ui, "Brain map", Panel::Map, requests);
            if ui.link("See the whole map").clicked() {
                requests.push(Command::Toggle(Panel::WholeMap));
            }
            brain_map::show(ui, &self.session, Spread::Narrow, self.travel(), requests);
        });
        ui.add_space(8.0);
    }

    fn show_small_world(&mut self, ui: &mut Ui, window_width: f32, requests: &mut Requests) {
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

    fn show_big_world(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let frame = colours(ui.ctx()).bar(Margin::same(10));
        if self.is_watching_a_copy() {
            header::copy_banner(ui, requests);
        }
        let side = egui::Panel::right("beside the big world").frame(frame).resizable(false);
        side.exact_size(350.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_pet(ui, requests))
        });
        CentralPanel::default().frame(frame).show(ui, |ui| self.show_stage(ui, requests)).response.rect
    }

    fn show_stage(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let (session, player, background, settings, emphasis) =
            (&self.session, &self.player, &self.background, &self.settings, self.emphasis);
        let hovered = self.canvas.as_ref().and_then(|canvas| canvas.hovered_wire(session));
        let pointed_at =
            hovered.or(self.sentences.marked_wire(session)).filter(|_| emphasis == Emphasis::Brain);
        let wire = pointed_at.or(self.windows.wires.last().map(|pinned| pinned.wire.clone()));
        let marked = wire.and_then(|wire| wire.slot(session.program()));
        self.stage.show(ui, &View { session, player, background, settings, emphasis, marked }, requests);
    }

    fn show_pet(&self, ui: &mut Ui, requests: &mut Requests) {
        let (session, settings) = (&self.session, &self.settings);
        species::switch_row(ui, session, self.emphasis, requests);
        pet_panel::name_row(ui, session, settings, requests);
        if settings.shows(Panel::Pet) {
            pet_panel::gauges_panel(ui, session, requests);
        }
        if settings.shows(Panel::Dials) {
            dials::show(ui, session.brain(), requests);
        }
        if self.parked.is_none() {
            self.report.show(ui, &session.workspace, settings.shows(Panel::Report), requests);
        }
    }

    fn show_brain(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], requests: &mut Requests) -> Rect {
        let (session, colours) = (&self.session, colours(ui.ctx()));
        if self.settings.shows(Panel::Problems) {
            let list =
                egui::Panel::bottom("problems").frame(colours.bar(Margin::symmetric(14, 6))).resizable(true);
            list.default_size(130.0).size_range(70.0..=320.0).show(ui, |ui| {
                closable(ui, "Problems and tips", Panel::Problems, requests);
                problems::show_list(ui, session, requests);
            });
        }
        let (scene, is_a_copy) =
            (Scene { session, palette_items, travel: self.travel() }, self.is_watching_a_copy());
        let middle = CentralPanel::default().frame(Frame::NONE.fill(colours.canvas)).show(ui, |ui| {
            if is_a_copy {
                header::copy_banner(ui, requests);
            }
            header::show(ui, session, &self.settings, requests);
            if self.settings.shows_sentences {
                self.sentences.show(ui, session, palette_items, requests);
            } else if let Some(canvas) = &mut self.canvas {
                canvas.show(ui, &scene, requests);
            }
        });
        middle.response.rect
    }

    fn show_windows(&mut self, ctx: &Context, palette_items: &[PaletteItem], requests: &mut Requests) {
        let (session, travel) = (&self.session, self.travel());
        self.windows.show(ctx, session, travel, requests);
        let mut window = |panel: Panel, show: &dyn Fn(&mut Requests) -> bool| {
            if self.settings.shows(panel) && !show(requests) {
                requests.push(Command::Toggle(panel));
            }
        };
        window(Panel::WholeMap, &|requests| brain_map::show_whole(ctx, session, travel, requests));
        window(Panel::Rules, &|requests| rules_window::show(ctx, session, requests));
        window(Panel::Species, &|requests| species::window(ctx, session, requests));
        window(Panel::Memory, &|requests| memory_window::show(ctx, session, requests));
        window(Panel::Help, &|_| help::show(ctx));
        self.classroom.show_maker(
            ctx,
            classroom::Scene { workspace: &session.workspace, palette_items },
            requests,
        );
    }
}

fn closable(ui: &mut Ui, title: &str, panel: Panel, requests: &mut Requests) {
    if widgets::closable_title(ui, title) {
        requests.push(Command::Toggle(panel));
    }
}
