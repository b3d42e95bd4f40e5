//! Lays the panels out in the window.

use egui::{CentralPanel, Frame, Margin, Ui};

use super::brain_map::Spread;
use super::canvas::{Canvas, FOOTER_HEIGHT, Scene};
use super::classroom;
use super::command::Command;
use super::menu_bar::TopBar;
use super::page::Page;
use super::request::{Request, Requests};
use super::settings::Panel;
use super::stage::View;
use super::theme::colours;
use super::transport::Transport;
use super::{
    App, brain_map, dials, header, help, memory_window, palette, pet_panel, problems, rules_window, species,
    widgets,
};

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let ctx = &ui.ctx().clone();
        let (session, settings, colours) = (&self.session, &self.settings, colours(ctx));
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(ctx, session));
        canvas.follow(ctx, session);
        let project = &self.parked.as_ref().unwrap_or(session).workspace;
        let (mut offers, travel) =
            (self.stock.offers(session.brain()), self.player.travel(session.workspace.playback));
        let lesson = self.classroom.lesson();
        offers.retain(|offer| lesson.is_none_or(|lesson| offer.is_in(&lesson.palette)));
        let (width, shows_editor) = (ui.available_width(), self.page == Page::Editor);
        let is_watching_a_copy = self.parked.is_some() && lesson.is_none();
        let tab = match self.page {
            Page::Editor if is_watching_a_copy => Page::Lab,
            Page::Class => Page::Lessons,
            Page::Editor if lesson.is_some() => Page::Lessons,
            page => page,
        };
        let status = if tab == Page::Lessons {
            self.classroom.register.pupil().name.clone()
        } else if is_watching_a_copy {
            format!("A copy of {}", session.brain().name)
        } else {
            self.filing.status(project)
        };
        let top_bar = TopBar { session, settings, canvas, status, tab, is_in_a_lesson: lesson.is_some() };
        egui::Panel::top("menus")
            .frame(colours.bar(Margin::symmetric(12, 6)))
            .show(ui, |ui| top_bar.show(ui, requests));
        self.links.take_if(|links| !links.show(ctx, requests));
        if !shows_editor {
            let frame = Frame::NONE.fill(colours.canvas).inner_margin(Margin::symmetric(28, 16));
            let page = CentralPanel::default().frame(frame).show(ui, |ui| match tab {
                Page::Lab => self.lab.show(ui, session, requests),
                _ => self.classroom.show_page(ui, self.page, requests),
            });
            return self.notice.show(ctx, page.response.rect.shrink(60.0));
        }
        let bottom =
            egui::Panel::bottom("transport").frame(colours.bar(Margin::symmetric(12, 0))).exact_size(57.0);
        bottom.show(ui, |ui| {
            Transport { session, settings, speed: self.player.speed, requests }.show(ui, &mut self.strip)
        });

        let left = egui::Panel::left("palette")
            .frame(colours.bar(Margin::same(8)))
            .resizable(false)
            .exact_size(if lesson.is_some() { 290.0 } else { 220.0 });
        left.show(ui, |ui| {
            if settings.shows(Panel::Map) {
                let map = egui::Panel::top("map")
                    .frame(colours.bar(Margin { bottom: 6, ..Margin::ZERO }))
                    .resizable(true);
                map.default_size(ui.available_height() * 0.46)
                    .size_range(80.0..=(ui.available_height() - 60.0).max(80.0))
                    .show(ui, |ui| {
                        closable(ui, "Brain map", Panel::Map, requests);
                        if ui.link("See the whole map").clicked() {
                            requests.push(Command::Toggle(Panel::WholeMap));
                        }
                        brain_map::show(ui, session, Spread::Narrow, travel, requests);
                    });
                ui.add_space(8.0);
            }
            if lesson.is_none() {
                return self.palette.show(ui, &offers, session, requests);
            }
            ui.scope(|ui| palette::show_small(ui, &offers, session, requests));
            ui.separator();
            self.classroom.show_lesson(ui, session.workspace.brain(), requests);
        });

        // Named by the window's width, so that a much wider window starts again from its fair share.
        let right = egui::Panel::right(egui::Id::new(("world", (width / 200.0) as u32)))
            .frame(colours.bar(Margin::same(10)));
        right
            .default_size((width * 0.55 - 400.0).max(300.0))
            .size_range(280.0..=(width * 0.55).max(280.0))
            .show(ui, |ui| {
                egui::Panel::bottom("pet")
                    .frame(colours.bar(Margin { top: 6, ..Margin::ZERO }))
                    .show_separator_line(false)
                    .show(ui, |ui| {
                        species::switch_row(ui, session, requests);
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
                    });
                let marked = canvas.hovered_wire(session).or(self.sentences.marked_wire(session)).or(self
                    .windows
                    .wires
                    .last()
                    .map(|pinned| pinned.wire.clone()));
                let marked = marked.and_then(|wire| wire.slot(session.program()));
                self.stage.show(
                    ui,
                    &View { session, player: &self.player, scouting: &self.scouting, settings, marked },
                    requests,
                );
            });

        if settings.shows(Panel::Problems) {
            let list =
                egui::Panel::bottom("problems").frame(colours.bar(Margin::symmetric(14, 6))).resizable(true);
            list.default_size(130.0).size_range(70.0..=320.0).show(ui, |ui| {
                closable(ui, "Problems and tips", Panel::Problems, requests);
                problems::show_list(ui, session, requests);
            });
        }
        let scene = Scene { session, offers: &offers, travel };
        let middle = CentralPanel::default()
            .frame(Frame::NONE.fill(colours.canvas))
            .show(ui, |ui| {
                if is_watching_a_copy {
                    header::copy_banner(ui, requests);
                }
                header::show(ui, session, settings, requests);
                if settings.shows_sentences {
                    self.sentences.show(ui, session, &offers, requests);
                } else {
                    canvas.show(ui, &scene, requests);
                }
            })
            .response
            .rect;

        self.windows.show(ctx, session, travel, requests);
        let mut window = |panel: Panel, show: &dyn Fn(&mut Requests) -> bool| {
            if settings.shows(panel) && !show(requests) {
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
            classroom::Scene { workspace: &session.workspace, offers: &offers },
            requests,
        );
        let above_footer = middle.with_max_y(middle.bottom() - FOOTER_HEIGHT);
        self.tour
            .show(ctx, session, canvas, above_footer)
            .into_iter()
            .for_each(|reply| requests.push(Request::Tour(reply)));
        self.notice.show(ctx, above_footer);
    }
}

fn closable(ui: &mut Ui, title: &str, panel: Panel, requests: &mut Requests) {
    if widgets::closable_title(ui, title) {
        requests.push(Command::Toggle(panel));
    }
}
