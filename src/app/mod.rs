//! The window. Does not know about the command line.
//!
//! Each frame, the panels read the session and push requests, and then `dispatch` makes the changes.

mod classroom;
mod common;
mod editor;
mod lab;
mod platform;
mod projects;
mod shell;
mod state;
mod timeline;
mod ui;
mod world_view;

use std::path::PathBuf;

use egui::{Context, Event, Theme, Ui, ViewportCommand};

use crate::files::{Contents, Opening, WorldFile, built_in, shelf};
use crate::lessons::PupilId;
use crate::workspace::{Playback, Workspace};
use crate::world::{SpeciesId, StartError};
use editor::palette::Palette;
use editor::sentences::Sentences;
use editor::tour::Tour;
use lab::{Lab, Report};
use projects::filing::{Filing, Intent};
use shell::links::LinkWindow;
use shell::windows::Windows;
use state::menus;
use state::page::{Emphasis, Page};
use state::palette_item::PaletteItems;
use state::player::Player;
use state::request::{Request, Requests};
use state::settings::Settings;
use timeline::scrubber::Scrubber;
use ui::fonts::Fonts;
use ui::notice::Notice;
use ui::{taps, theme};
use world_view::stage::Stage;

pub use classroom::Classroom;
pub use editor::canvas::Canvas;
#[cfg(not(target_family = "wasm"))]
pub use platform::launch;
pub use platform::{Dialogs, Purpose};
pub use state::part::Part;
pub use state::session::Session;

pub use state::background::Background;

pub struct App {
    /// The folder for settings, the shelf and recovery files.
    home: PathBuf,
    settings: Settings,
    session: Session,
    /// The learner's own project, while a lesson has the screen.
    parked: Option<Session>,
    classroom: Classroom,
    lab: Lab,
    report: Report,
    links: Option<LinkWindow>,
    filing: Filing,
    player: Player,
    /// Made on the first frame that shows it, since text cannot be measured any sooner.
    canvas: Option<Canvas>,
    sentences: Sentences,
    /// The species that the canvas, the sentences and the pinned wires are of.
    edited: SpeciesId,
    background: Background,
    stage: Stage,
    scrubber: Scrubber,
    palette: Palette,
    palette_stock: PaletteItems,
    windows: Windows,
    notice: Notice,
    tour: Tour,
    fonts: Fonts,
    title: String,
    page: Page,
    emphasis: Emphasis,
    is_closing: bool,
}

fn workspace_for(work: &Opening) -> Result<Workspace, StartError> {
    match &work.recording {
        Some(timeline) => Ok(timeline.clone().into()),
        None => Workspace::new(work.brain.clone(), work.world.clone(), work.seed),
    }
}

impl App {
    pub fn new(
        ctx: &Context,
        work: &Opening,
        home: PathBuf,
        dialogs: Box<dyn Dialogs>,
    ) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        theme::install(ctx);
        ctx.add_plugin(taps::Taps::default());
        let settings = Settings::load(&home);
        let mut app = Self {
            session: Session::new(workspace_for(work)?),
            parked: None,
            classroom: Classroom::new(&home, settings.pupil.map(PupilId))?,
            lab: Lab::default(),
            report: Report::default(),
            links: None,
            filing: Filing::new(work, &home, dialogs),
            player: Player::default(),
            canvas: None,
            sentences: Sentences::default(),
            edited: SpeciesId::default(),
            background: Background::default(),
            stage: Stage::default(),
            scrubber: Scrubber::default(),
            palette: Palette::default(),
            palette_stock: PaletteItems::new(&built_in::library()?.brain),
            windows: Windows::default(),
            notice: Notice::default(),
            tour: if settings.has_answered_tour_offer { Tour::Off } else { Tour::Offered },
            fonts: Fonts::install(ctx),
            title: String::new(),
            page: Page::Editor,
            emphasis: Emphasis::Brain,
            is_closing: false,
            settings,
            home,
        };
        app.take_up(ctx, work);
        app.apply_settings(ctx);
        app.restock_shelf(ctx);
        let pupil = app.classroom.register.pupil().id;
        app.change_settings(ctx, |settings| settings.pupil = Some(pupil.0));
        app.pick_up_from_last_time(ctx, work);
        Ok(app)
    }

    fn pick_up_from_last_time(&mut self, ctx: &Context, work: &Opening) {
        let was_in_lesson = self.settings.open_lesson.clone();
        // A visitor's own work is left just where it is while they look at what a link brought.
        let is_visit = work
            .then_open
            .as_deref()
            .is_some_and(|name| matches!(Contents::load(name), Ok(Contents::Scene(_))));
        if !is_visit {
            self.filing.look_for_lost_work();
        }
        self.settle_filing(ctx);
        if let Some(name) = &work.then_open {
            self.leave(Intent::Named(name.clone()));
            self.settle_filing(ctx);
        } else if work.is_the_usual() {
            self.reopen_lesson(ctx, was_in_lesson).unwrap_or_else(|trouble| self.notice.set(ctx, trouble));
        }
        if is_visit && self.filing.has_earlier_work() {
            self.notice.set(
                ctx,
                "Your own work is safe. To get back to it, choose File, and then Bring back earlier work.",
            );
        }
    }

    fn settle_filing(&mut self, ctx: &Context) {
        self.filing.take_outcomes().into_iter().for_each(|outcome| self.act_on(ctx, outcome));
    }

    pub fn classroom(&self) -> &Classroom {
        &self.classroom
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn background(&self) -> &Background {
        &self.background
    }

    pub fn canvas(&self) -> Option<&Canvas> {
        self.canvas.as_ref()
    }

    fn apply_settings(&self, ctx: &Context) {
        ctx.set_theme(if self.settings.is_dark { Theme::Dark } else { Theme::Light });
    }

    fn change_settings(&mut self, ctx: &Context, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        // Another window may have opened files since these were read.
        self.settings.recent_files = Settings::load(&self.home).recent_files;
        change(&mut self.settings);
        if self.settings != before {
            self.settings.save(&self.home);
            self.apply_settings(ctx);
        }
    }

    fn shelf_folder(&self) -> PathBuf {
        self.home.join("shelves").join(self.classroom.register.pupil().id.to_string())
    }

    fn restock_shelf(&mut self, ctx: &Context) {
        let shelf = shelf::list(&self.shelf_folder());
        shelf.iter().for_each(|it| self.fonts.cover(ctx, &it.fragment.name));
        self.palette_stock.set_shelf(shelf);
    }

    /// Notes a file that has been opened, and finds fonts for the names in it.
    fn take_up(&mut self, ctx: &Context, work: &Opening) {
        let path = work.path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        let text = work.file.updated(&work.brain, work.world.plan.base).formatted();
        self.fonts.cover(ctx, &[text, path, WorldFile::from(work.world.clone()).formatted()].concat());
        if work.recording.is_some() {
            self.open_panel(ctx, state::settings::Panel::Timeline);
        }
        if let Some(path) = &work.path {
            self.change_settings(ctx, |settings| settings.note_recent(path));
        }
    }

    /// Takes in what comes from outside the panels: keys, dropped files and the close button.
    fn read_input(&mut self, ctx: &Context, requests: &mut Requests) {
        let events = ctx.input(|input| input.events.clone());
        for event in events {
            match event {
                Event::Text(text) | Event::Paste(text) | Event::Ime(egui::ImeEvent::Commit(text)) => {
                    self.fonts.cover(ctx, &text)
                }
                Event::Key { key: egui::Key::Escape, pressed: true, .. } => self.links = None,
                Event::WindowFocused(true) => self.restock_shelf(ctx),
                _ => {}
            }
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            requests.push(Request::Leave(Intent::Quit));
        }
        if !self.filing.is_asking() {
            Intent::for_files(platform::dropped_files(ctx))
                .into_iter()
                .for_each(|it| requests.push(Request::Leave(it)));
            let is_busy = self.windows.is_asking()
                || self.sentences.is_busy()
                || self.canvas.as_ref().is_some_and(Canvas::is_busy);
            if !is_busy && !ctx.input(|input| input.pointer.any_down()) {
                menus::read_shortcuts(ctx, self.page == Page::Editor, requests);
            }
        }
    }

    fn is_world_in_view(&self) -> bool {
        !self.filing.is_asking() && self.page == Page::Editor
    }

    fn run_world(&mut self, ctx: &Context) {
        self.run_class(ctx).unwrap_or_else(|trouble| self.notice.set(ctx, trouble));
        self.run_lab(ctx).unwrap_or_else(|trouble| self.notice.set(ctx, trouble));
        if !self.is_world_in_view() {
            return;
        }
        let news = self.player.catch_up(&mut self.session, ctx.input(|input| input.time));
        let plots = self.windows.plots(&self.session);
        let scouted = self.background.work(ctx, &mut self.session, plots, !self.settings.hides_look_ahead);
        news.or(scouted.err().map(|trouble| trouble.to_string()))
            .into_iter()
            .for_each(|news| self.notice.set(ctx, news));
    }

    fn update_title(&mut self, ctx: &Context) {
        let mark = if self.parked.is_none() && self.filing.is_unsaved(&self.session.workspace) {
            "• "
        } else {
            ""
        };
        let title = format!("{mark}{} – Petworld", self.session.brain().name.replace(char::is_control, " "));
        if title != self.title {
            platform::set_title(ctx, &title);
            self.title = title;
        }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (ctx, mut requests) = (ui.ctx().clone(), Requests::default());
        ctx.set_zoom_factor(self.settings.zoom_factor() * platform::zoom_to_fit_screen());
        self.fonts.collect(&ctx);
        self.read_input(&ctx, &mut requests);
        self.run_world(&ctx);
        self.show_panels(ui, &mut requests);
        self.dispatch_all(&ctx, requests);
        self.filing.update(&ctx, &self.parked.as_ref().unwrap_or(&self.session).workspace);
        self.settle_filing(&ctx);
        if !ctx.input(|input| input.pointer.any_down()) {
            self.session.workspace.end_gesture();
        }
        self.update_title(&ctx);
        let is_moving = matches!(self.session.workspace.playback, Playback::Playing | Playback::Reversing)
            || self.player.is_animating(self.session.world());
        if is_moving && self.is_world_in_view() {
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        let shows_wires =
            self.is_world_in_view() && self.emphasis == Emphasis::Brain && !self.settings.shows_sentences;
        self.canvas.iter().filter(|_| shows_wires).for_each(|canvas| canvas.guide_finger(&mut input.events));
    }

    #[cfg(target_family = "wasm")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    /// eframe's own storage keeps the window's place and size, and nothing else.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
