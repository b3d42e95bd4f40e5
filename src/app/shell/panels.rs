//! Lays the panels out in the window.

use egui::accesskit::Role;
use egui::{CentralPanel, Context, Frame, Margin, Rect, Ui};

use super::App;
use super::menu_bar::TopBar;
use crate::app::classroom::{lesson_list, lesson_panel, maker};
use crate::app::editor::brain_map::{self, Spread};
use crate::app::editor::canvas::{Canvas, FOOTER_HEIGHT, Scene};
use crate::app::editor::tour::Tour;
use crate::app::editor::{header, help, palette, problems};
use crate::app::projects::dialog::{Dialog, Showing};
use crate::app::projects::{banners, explore};
use crate::app::state::command::Command;
use crate::app::state::course::Course;
use crate::app::state::idea::Idea;
use crate::app::state::mode::Mode;
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::settings::Panel;
use crate::app::timeline::graphs::Docking;
use crate::app::timeline::transport::Transport;
use crate::app::ui::theme::colours;
use crate::app::ui::{touch, widgets};
use crate::app::world_view::question::{self, Length};
use crate::app::world_view::{memory_window, rules_window, species};
use crate::language::tr;

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let ctx = &ui.ctx().clone();
        if !self.shows_world_alone() {
            self.show_top_bar(ui, requests);
        }
        self.show_banners(ui, requests);
        let free = match self.page {
            Page::Editor => self.show_editor(ui, requests),
            Page::MyPets | Page::Explore | Page::Lessons | Page::Class | Page::Lab => {
                self.show_page(ui, requests)
            }
        };
        self.window.notice.show(ctx, free);
        self.dialog.take_if(|dialog| {
            let is_answered = matches!(dialog, Dialog::Path(path) if path.poll(requests) == Showing::Closed);
            is_answered || dialog.show(ctx, requests) == Showing::Closed
        });
    }

    fn show_banners(&self, ui: &mut Ui, requests: &mut Requests) {
        // A world in someone's page often has no storage, and has no work to lose either.
        let is_only_a_show = self.shows_world_alone() && !self.session().entry.is_stored();
        if let Some(trouble) = self.keeper.trouble().filter(|_| !is_only_a_show) {
            banners::not_kept(ui, trouble, requests);
        }
        if self.pages.shows_greeting && !self.shows_world_alone() {
            banners::greeting(ui, self.keeper.pupil(), requests);
        }
    }

    /// All that may be added to the brain, which in a lesson is little.
    pub(super) fn palette_items(&self) -> Vec<PaletteItem> {
        let mut items =
            self.window.palette_items.for_species(self.session().species(), self.session().world_features());
        items.retain(|item| self.sessions.lesson().is_none_or(|open| item.is_in(&open.lesson.palette)));
        items
    }

    fn travel(&self) -> Travel {
        self.window.player.travel(self.session().workspace.playback)
    }

    fn show_top_bar(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let session = self.sessions.shown();
        let page = match (self.page, &self.sessions.mode) {
            (Page::Editor, Mode::Lesson(_)) => Page::Lessons,
            (Page::Editor, Mode::Copy(copy)) => copy.source.page(),
            (page, _) => page,
        };
        let canvas = self.editor.canvas.get_or_insert_with(|| Canvas::new(ui.ctx(), session));
        canvas.follow(ui.ctx(), session);
        let bar = TopBar {
            session,
            settings: &self.settings,
            keeper: &self.keeper,
            canvas,
            page,
            emphasis: self.editor.emphasis,
            is_in_a_lesson: self.sessions.lesson().is_some(),
            is_over_the_world: self.page == Page::Editor,
        };
        let frame = colours(ui.ctx()).bar(Margin::symmetric(10, 6));
        egui::Panel::top("menus").frame(frame).show(ui, |ui| bar.show(ui, requests));
    }

    /// Says whose work is on the screen, unless it is the learner's own.
    pub(super) fn show_copy_banner(&self, ui: &mut Ui, requests: &mut Requests) {
        match (&self.sessions.mode, &self.pages.way_back) {
            (Mode::Copy(copy), _) => banners::copy(ui, copy, requests),
            (Mode::Project, Some(way_back)) if !self.sessions.project.entry.is_stored() => {
                banners::example(ui, way_back, requests)
            }
            (Mode::Project | Mode::Lesson(_), _) => {}
        }
    }

    /// Returns the place for a notice.
    fn show_page(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let frame = Frame::NONE.fill(colours(ui.ctx()).canvas).inner_margin(Margin::symmetric(28, 16));
        let session = &self.sessions.project;
        let course = Course { shipped: &self.window.lessons, pupil: self.keeper.pupil() };
        let page = CentralPanel::default().frame(frame).show(ui, |ui| match (self.page, &self.pages.class) {
            (Page::MyPets, _) => {
                self.pages.my_pets.show(ui, &self.keeper, course, session.entry.id(), requests)
            }
            (Page::Explore, _) => explore::show(ui, requests),
            (Page::Lab, _) => self.pages.lab.show(ui, session, requests),
            (Page::Class, Some(class)) => class.show(ui, requests),
            (_, class) => {
                lesson_list::show(ui, course, session.workspace.brain(), class.is_some(), requests);
            }
        });
        page.response.rect.shrink(60.0)
    }

    /// Returns the place for a notice.
    fn show_editor(&mut self, ui: &mut Ui, requests: &mut Requests) -> Rect {
        let (ctx, palette_items) = (&ui.ctx().clone(), self.palette_items());
        let (session, settings, speed) = (self.sessions.shown(), &self.settings, self.window.player.speed);
        let frame = colours(ctx).bar(Margin::symmetric(12, 0));
        egui::Panel::bottom("transport").frame(frame).exact_size(57.0).show(ui, |ui| {
            widgets::landmark(ui, Role::Region, tr!("part of the window" => "Time"));
            Transport { session, settings, speed, requests }.show(ui, &mut self.editor.scrubber);
        });
        // A crowd needs the window's whole height, so its graphs go beside it.
        let is_crowded = session.world().is_crowded();
        let is_a_study = is_crowded || session.workspace.workbench().question.is_some();
        let is_studying = is_a_study && self.editor.emphasis == Emphasis::World;
        let has_graphs_below = match self.editor.emphasis {
            Emphasis::WorldAlone => self.editor.projector.shows_graphs,
            Emphasis::Brain | Emphasis::World => !is_crowded && !is_studying,
        };
        if has_graphs_below {
            self.show_graphs(ui, Docking::OverTimeline, requests);
        }
        self.editor.background.graphing.is_hidden = self.editor.graphs.is_folded;
        let middle = match self.editor.emphasis {
            Emphasis::Brain => {
                if touch::is_upright(ctx) {
                    self.show_upright_sides(ui, &palette_items, requests);
                } else {
                    let window_width = ui.available_width();
                    self.show_left_side(ui, &palette_items, requests);
                    self.show_small_world(ui, window_width, requests);
                }
                if is_crowded {
                    self.show_graphs(ui, Docking::UnderBrain, requests);
                }
                self.show_brain(ui, &palette_items, requests)
            }
            Emphasis::World if is_a_study => self.show_study(ui, requests),
            Emphasis::World => self.show_big_world(ui, requests),
            Emphasis::WorldAlone => self.show_world_alone(ui, requests),
        };
        self.show_windows(ctx, &palette_items, requests);
        if self.editor.emphasis == Emphasis::Brain {
            let canvas = self.editor.canvas.as_ref().filter(|_| !self.settings.shows_sentences);
            self.editor.tour.point(ctx, self.sessions.shown(), &self.editor.palette, canvas);
        }
        middle.with_max_y(middle.bottom() - FOOTER_HEIGHT)
    }

    pub(super) fn show_graphs(&mut self, ui: &mut Ui, docking: Docking, requests: &mut Requests) {
        if let Some(scale) = self.editor.scrubber.shown_scale {
            self.editor.graphs.show(
                ui,
                &self.sessions,
                &self.editor.background.graphing,
                scale,
                docking,
                requests,
            );
        }
    }

    fn show_left_side(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], requests: &mut Requests) {
        if self.sessions.lesson().is_some() {
            left_side(ui, "lesson", Margin::same(8), 270.0).show(ui, |ui| {
                ui.scope(|ui| palette::show_small(ui, palette_items, self.sessions.shown(), requests));
                ui.separator();
                self.show_lesson(ui, requests);
            });
        } else {
            self.show_rail(ui, palette_items, requests);
        }
        self.show_map_if_open(ui, requests);
    }

    pub(super) fn show_lesson(&self, ui: &mut Ui, requests: &mut Requests) {
        if let Some(open) = self.sessions.lesson() {
            widgets::landmark(ui, Role::Region, tr!("part of the window" => "Lesson"));
            lesson_panel::show(ui, open, self.course(), requests);
        }
    }

    pub(super) fn show_rail(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], requests: &mut Requests) {
        left_side(ui, "palette", Margin::symmetric(0, 6), palette::RAIL_WIDTH).show(ui, |ui| {
            widgets::landmark(ui, Role::Region, tr!("part of the window" => "Nodes to add"));
            self.editor.palette.show(ui, palette_items, self.sessions.shown(), requests);
        });
    }

    pub(super) fn show_map_if_open(&self, ui: &mut Ui, requests: &mut Requests) {
        if self.settings.shows(Panel::Map) {
            left_side(ui, "map", Margin::same(8), 190.0).show(ui, |ui| self.show_map(ui, requests));
        }
    }

    fn show_map(&self, ui: &mut Ui, requests: &mut Requests) {
        closable(ui, tr!("Brain map"), Panel::Map, requests);
        if ui.link(tr!("See the whole map")).clicked() {
            requests.push(Command::Toggle(Panel::WholeMap));
        }
        brain_map::show(ui, self.sessions.shown(), Spread::Narrow, self.travel(), requests);
    }

    fn show_brain(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], requests: &mut Requests) -> Rect {
        let (session, colours) = (self.sessions.shown(), colours(ui.ctx()));
        if let Some(reply) = self.editor.tour.show(ui, session) {
            requests.push(Request::Tour(reply));
        }
        if self.settings.shows(Panel::Problems) {
            let list =
                egui::Panel::bottom("problems").frame(colours.bar(Margin::symmetric(14, 6))).resizable(true);
            list.default_size(130.0).size_range(70.0..=320.0).show(ui, |ui| {
                closable(ui, tr!("Problems and tips"), Panel::Problems, requests);
                problems::show_list(ui, session, requests);
            });
        }
        self.show_copy_banner(ui, requests);
        if session.workspace.workbench().question.is_some() {
            let strip = egui::Panel::top("question").frame(
                Frame::NONE.fill(colours.canvas).inner_margin(Margin { bottom: 0, ..Margin::same(6) }),
            );
            strip
                .show_separator_line(false)
                .show(ui, |ui| question::show(ui, session, Length::OneLine, requests));
        }
        let has_ideas = self.editor.tour == Tour::Off && self.sessions.shows_project();
        let idea = has_ideas.then(|| Idea::next(session, &self.settings.ideas_done)).flatten();
        let scene = Scene {
            session,
            palette_items,
            travel: self.travel(),
            is_guided: self.editor.tour == Tour::On,
            is_lesson: !self.sessions.shows_project(),
            idea,
        };
        let middle = CentralPanel::default().frame(Frame::NONE.fill(colours.canvas)).show(ui, |ui| {
            widgets::landmark(ui, Role::Region, tr!("part of the window" => "The brain"));
            header::show(ui, session, &self.settings, requests);
            match &mut self.editor.canvas {
                Some(canvas) if self.settings.shows_sentences => {
                    self.editor.sentences.show(ui, &scene, canvas.selection(), requests)
                }
                Some(canvas) => canvas.show(ui, &scene, requests),
                None => {}
            }
        });
        middle.response.rect
    }

    fn show_windows(&mut self, ctx: &Context, palette_items: &[PaletteItem], requests: &mut Requests) {
        let (session, travel) = (self.sessions.shown(), self.travel());
        let was_naming = self.editor.windows.naming.is_some();
        self.editor.windows.show(ctx, session, travel, requests);
        if was_naming && self.editor.windows.naming.is_none() {
            // The keyboard goes back to the line that it came from.
            let selected = self.editor.canvas.as_ref().and_then(|canvas| canvas.selection().first()?.node());
            self.editor.sentences.go_to(selected);
        }
        if self.shows_world_alone() {
            return;
        }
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
        let now = self.keeper.now();
        self.editor
            .versions
            .take_if(|versions| !versions.show(ctx, &session.workspace.project(), now, requests));
        if let Some(maker) =
            self.pages.maker.as_mut().filter(|it| it.is_shown && self.sessions.shows_project())
        {
            maker.show(ctx, maker::Scene { workspace: &session.workspace, palette_items }, requests);
        }
    }
}

fn left_side(ui: &Ui, name: &'static str, margin: Margin, width: f32) -> egui::Panel {
    egui::Panel::left(name).frame(colours(ui.ctx()).bar(margin)).resizable(false).exact_size(width)
}

fn closable(ui: &mut Ui, title: &str, panel: Panel, requests: &mut Requests) {
    if widgets::closable_title(ui, title) {
        requests.push(Command::Toggle(panel));
    }
}
