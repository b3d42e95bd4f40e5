//! The window. Does not know about the command line.
//!
//! Each frame, the panels read the session and push requests, and then `grant` makes the changes.

mod brain_map;
mod canvas;
mod command;
mod dials;
mod filing;
mod finder;
mod fonts;
mod grant;
mod header;
mod help;
mod launch;
mod memory_window;
mod menu_bar;
mod notice;
mod offer;
mod palette;
mod panels;
mod pen;
mod pet_panel;
mod picker;
mod pinned_wire;
mod player;
mod problems;
mod reasons;
mod request;
mod rules_window;
mod scouting;
mod sentences;
mod session;
mod settings;
mod species;
mod stage;
mod strip;
mod theme;
mod tour;
mod transport;
mod value_view;
mod widgets;
mod windows;

use std::path::PathBuf;

use egui::{Context, Event, Theme, Ui, ViewportCommand};

use crate::world::{SpeciesId, StartError};
pub use canvas::{Canvas, Part};
pub use filing::{Dialogs, Purpose};
pub use launch::launch;
pub use session::Session;

use crate::files::{Opening, WorldFile, built_in, shelf};
use crate::workspace::{Playback, Workspace};
use filing::{Filing, Intent};
use fonts::Fonts;
use notice::Notice;
use offer::Stock;
use palette::Palette;
use player::Player;
use request::{Request, Requests};
pub use scouting::Scouting;
use sentences::Sentences;
use settings::Settings;
use stage::Stage;
use strip::Strip;
use tour::Tour;
use windows::Windows;

pub struct App {
    /// The folder for settings, the shelf and recovery files.
    home: PathBuf,
    settings: Settings,
    session: Session,
    filing: Filing,
    player: Player,
    /// Made on the first frame that shows it, since text cannot be measured any sooner.
    canvas: Option<Canvas>,
    sentences: Sentences,
    /// The species that the canvas, the sentences and the pinned wires are of.
    edited: SpeciesId,
    scouting: Scouting,
    stage: Stage,
    strip: Strip,
    palette: Palette,
    stock: Stock,
    windows: Windows,
    notice: Notice,
    tour: Tour,
    fonts: Fonts,
    title: String,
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
        let settings = Settings::load(&home);
        let mut app = Self {
            session: Session::new(workspace_for(work)?),
            filing: Filing::new(work, &home, dialogs),
            player: Player::default(),
            canvas: None,
            sentences: Sentences::default(),
            edited: SpeciesId::default(),
            scouting: Scouting::default(),
            stage: Stage::default(),
            strip: Strip::default(),
            palette: Palette::default(),
            stock: Stock::new(&built_in::library()?.brain),
            windows: Windows::default(),
            notice: Notice::default(),
            tour: if settings.has_answered_tour_offer { Tour::Off } else { Tour::Offered },
            fonts: Fonts::install(ctx),
            title: String::new(),
            is_closing: false,
            settings,
            home,
        };
        app.take_up(ctx, work);
        app.apply_settings(ctx);
        app.restock_shelf(ctx);
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn scouting(&self) -> &Scouting {
        &self.scouting
    }

    pub fn canvas(&self) -> Option<&Canvas> {
        self.canvas.as_ref()
    }

    fn apply_settings(&self, ctx: &Context) {
        ctx.set_theme(if self.settings.is_dark { Theme::Dark } else { Theme::Light });
        ctx.set_zoom_factor(self.settings.zoom_factor());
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
        self.home.join("shelf")
    }

    fn restock_shelf(&mut self, ctx: &Context) {
        let shelf = shelf::list(&self.shelf_folder());
        shelf.iter().for_each(|it| self.fonts.cover(ctx, &it.fragment.name));
        self.stock.set_shelf(shelf);
    }

    /// Notes a file that has been opened, and finds fonts for the names in it.
    fn take_up(&mut self, ctx: &Context, work: &Opening) {
        let path = work.path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        let text = work.file.updated(&work.brain, work.world.plan.base).formatted();
        self.fonts.cover(ctx, &[text, path, WorldFile::from(work.world.clone()).formatted()].concat());
        if work.recording.is_some() {
            self.open_panel(ctx, settings::Panel::Timeline);
        }
        if let Some(path) = &work.path {
            self.change_settings(ctx, |settings| settings.note_recent(path));
        }
    }

    /// Takes in what comes from outside the panels: keys, dropped files and the close button.
    fn read_input(&mut self, ctx: &Context, requests: &mut Requests) {
        let (events, dropped) = ctx.input(|input| {
            (input.events.clone(), input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        });
        for event in events {
            match event {
                Event::Text(text) | Event::Paste(text) | Event::Ime(egui::ImeEvent::Commit(text)) => {
                    self.fonts.cover(ctx, &text)
                }
                Event::WindowFocused(true) => self.restock_shelf(ctx),
                _ => {}
            }
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            requests.push(Request::Leave(Intent::Quit));
        }
        if !self.filing.is_asking() {
            dropped.into_iter().for_each(|path| requests.push(Request::Leave(Intent::Open(path))));
            let is_busy = self.windows.finder.is_some()
                || self.sentences.is_busy()
                || self.canvas.as_ref().is_some_and(Canvas::is_busy);
            if !is_busy && !ctx.input(|input| input.pointer.any_down()) {
                command::read_shortcuts(ctx, requests);
            }
        }
    }

    fn run_world(&mut self, ctx: &Context) {
        if self.filing.is_asking() {
            return;
        }
        let news = self.player.catch_up(&mut self.session, ctx.input(|input| input.time));
        let scouted = self.scouting.work(
            ctx,
            &mut self.session,
            &mut self.windows.wires,
            !self.settings.hides_look_ahead,
        );
        news.or(scouted.err().map(|trouble| trouble.to_string()))
            .into_iter()
            .for_each(|news| self.notice.set(ctx, news));
    }

    fn update_title(&mut self, ctx: &Context) {
        let mark = if self.filing.is_unsaved(&self.session.workspace) { "• " } else { "" };
        let title = format!("{mark}{} – Petworld", self.session.brain().name.replace(char::is_control, " "));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (ctx, mut requests) = (ui.ctx().clone(), Requests::default());
        self.fonts.collect(&ctx);
        self.read_input(&ctx, &mut requests);
        self.run_world(&ctx);
        self.show_panels(ui, &mut requests);
        self.grant_all(&ctx, requests);
        for outcome in self.filing.update(&ctx, &self.session.workspace) {
            self.act_on(&ctx, outcome);
        }
        if !ctx.input(|input| input.pointer.any_down()) {
            self.session.workspace.end_gesture();
        }
        self.update_title(&ctx);
        let is_moving = matches!(self.session.workspace.playback, Playback::Playing | Playback::Reversing)
            || self.player.is_animating(self.session.world());
        if is_moving && !self.filing.is_asking() {
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// eframe's own storage keeps the window's place and size, and nothing else.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
