//! Lays the panels out, and carries out their requests.

mod autosave;
#[cfg(target_family = "wasm")]
mod browser_test_hooks;
mod classroom;
mod commands;
mod dispatch;
mod files;
mod lab;
mod language;
mod language_menu;
mod menu_bar;
mod my_pets;
mod opening;
mod own_pet;
mod panels;
#[cfg(target_family = "wasm")]
mod start_in_browser;
#[cfg(not(target_family = "wasm"))]
mod start_on_desktop;
mod upright;
mod windows;
mod world_side;

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use chrono::Utc;
use egui::{Context, Event, Theme, Ui, ViewportCommand};

use crate::app::classroom::class_view::ClassView;
use crate::app::classroom::maker::Maker;
use crate::app::editor::canvas::Canvas;
use crate::app::editor::palette::Palette;
use crate::app::editor::sentences::Sentences;
use crate::app::editor::tour::Tour;
use crate::app::lab::{Lab, Report};
use crate::app::platform::{self, Dialogs};
use crate::app::projects::dialog::Dialog;
use crate::app::projects::my_pets::MyPets;
use crate::app::projects::versions::VersionList;
use crate::app::state::background::Background;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::menus;
use crate::app::state::mode::{Mode, Sessions};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::palette_item::PaletteItems;
use crate::app::state::player::Player;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::state::settings::Settings;
use crate::app::timeline::graphs::GraphDock;
use crate::app::timeline::scrubber::Scrubber;
use crate::app::ui::fingers::Fingers;
use crate::app::ui::fonts::Fonts;
use crate::app::ui::notice::Notice;
use crate::app::ui::resting_pointer::RestingPointer;
use crate::app::ui::taps::Taps;
use crate::app::ui::theme;
use crate::app::ui::touch::Reach;
use crate::app::ui::{keyboard, motion};
use crate::app::world_view::stage::Stage;
use crate::app::world_view::voice::Voice;
use crate::files::{FileError, Opening, built_in, shelf};
use crate::keeping::{EntryId, Keeper};
use crate::language::{Language, localised, tr};
use crate::lessons::Lesson;
use crate::workspace::Playback;
use crate::world::PetId;
use crate::world::SpeciesId;
use autosave::Autosave;
use windows::Windows;

#[cfg(not(target_family = "wasm"))]
pub use start_on_desktop::{launch, window_language};

/// Any error here is shown to the learner as it is.
type Dispatched = Result<(), Box<dyn Error>>;

pub struct App {
    ctx: Context,
    keeper: Keeper,
    autosave: Autosave,
    settings: Settings,
    sessions: Sessions,
    page: Page,
    /// Made afresh for each session that comes on the screen, so nothing in it can outlast its own.
    editor: EditorPanels,
    /// The same, for each pupil.
    pages: PupilPanels,
    dialog: Option<Dialog>,
    window: WindowState,
}

#[derive(Default)]
struct EditorPanels {
    /// Made on the first frame that shows it, since text cannot be measured any sooner.
    canvas: Option<Canvas>,
    sentences: Sentences,
    palette: Palette,
    /// The species that the canvas, the sentences and the pinned wires are of.
    edited: SpeciesId,
    emphasis: Emphasis,
    projector: Projector,
    background: Background,
    stage: Stage,
    voice: Voice,
    scrubber: Scrubber,
    graphs: GraphDock,
    windows: Windows,
    report: Report,
    versions: Option<VersionList>,
    tour: Tour,
}

/// The view of the world alone.
#[derive(Default)]
struct Projector {
    /// What Escape goes back to.
    way_back: Emphasis,
    /// They are left out until one is asked for.
    shows_graphs: bool,
}

#[derive(Default)]
struct PupilPanels {
    my_pets: MyPets,
    lab: Lab,
    class: Option<ClassView>,
    maker: Option<Maker>,
    /// The entry and the name of the pet that an unchanged example leads back to.
    way_back: Option<(EntryId, String)>,
    shows_greeting: bool,
}

/// What belongs to the window, whoever is at it and whatever is open.
struct WindowState {
    language: Language,
    player: Player,
    palette_items: PaletteItems,
    lessons: Vec<Arc<Lesson>>,
    fonts: Fonts,
    notice: Notice,
    file_dialogs: Box<dyn Dialogs>,
    /// The nodes that were last cut or copied, for where the system's clipboard is out of reach.
    clipboard: String,
    title: String,
    is_closing: bool,
    resting_pointer: RestingPointer,
}

impl App {
    /// Opens what was last open, and then `opening`. Only a fault in what is built in makes it fail.
    pub fn new(
        ctx: &Context,
        opening: Option<Result<Opening, FileError>>,
        home: &Path,
        file_dialogs: Box<dyn Dialogs>,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let settings = Settings::load(home);
        let language = Language::current();
        theme::install(ctx);
        ctx.add_plugin(Fingers::default());
        ctx.add_plugin(Taps::default());
        let keeper = Keeper::open(home, Box::new(Utc::now));
        let window = WindowState {
            language,
            player: Player::default(),
            palette_items: PaletteItems::new(built_in::library()?.brain)?,
            lessons: built_in::lessons()?,
            fonts: Fonts::install(ctx),
            notice: Notice::default(),
            file_dialogs,
            clipboard: String::new(),
            title: String::new(),
            is_closing: false,
            resting_pointer: RestingPointer::default(),
        };
        let mut app = Self {
            ctx: ctx.clone(),
            autosave: Autosave::default(),
            settings,
            sessions: Sessions { project: opening::first_session(&keeper)?, mode: Mode::Project },
            page: Page::Editor,
            editor: EditorPanels::default(),
            pages: PupilPanels::default(),
            dialog: None,
            window,
            keeper,
        };
        app.apply_settings();
        app.cover_language();
        app.resume();
        if app.keeper.has_found_ownerless_work() {
            app.go_to(Page::MyPets);
        }
        if let Some(opening) = opening {
            let opened = opening.map_err(Into::into).and_then(|opening| app.open(opening));
            app.complain_of(opened);
        }
        if app.keeper.has_found_ownerless_work() && app.page != Page::MyPets {
            app.notify(tr!("Some earlier work was found on this computer. It is waiting in My pets."));
        }
        app.pages.shows_greeting = app.keeper.is_shared();
        if !app.settings.has_answered_tour_offer
            && app.sessions.shows_project()
            && !app.session().entry.is_stored()
        {
            app.editor.tour = Tour::Offered;
        }
        app.keep_now();
        Ok(app)
    }

    /// The one that is on the screen.
    pub fn session(&self) -> &Session {
        self.sessions.shown()
    }

    pub fn mode(&self) -> &Mode {
        &self.sessions.mode
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    pub fn background(&self) -> &Background {
        &self.editor.background
    }

    pub fn canvas(&self) -> Option<&Canvas> {
        self.editor.canvas.as_ref()
    }

    fn notify(&mut self, text: impl ToString) {
        self.window.notice.set(&self.ctx, text);
    }

    fn ask(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    /// For trouble that must not be missed. A refused edit needs only a notice.
    fn complain_of(&mut self, outcome: Dispatched) {
        if let Err(trouble) = outcome {
            self.ask(Dialog::trouble(trouble));
        }
    }

    /// Looks for fonts for any letters of the text that cannot be shown yet.
    fn cover(&mut self, text: &str) {
        self.window.fonts.cover(&self.ctx, text);
    }

    fn apply_settings(&self) {
        self.ctx.set_theme(if self.settings.is_dark { Theme::Dark } else { Theme::Light });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        // Another window may have opened files since these were read.
        self.settings.recent_files = Settings::load(self.keeper.folder()).recent_files;
        change(&mut self.settings);
        if self.settings != before {
            self.settings.save(self.keeper.folder());
            self.apply_settings();
        }
    }

    /// Reads again what another window may have changed.
    fn refresh_lists(&mut self) {
        let shelf = shelf::list(&self.keeper.shelf_folder());
        for shelved in &shelf {
            self.cover(&shelved.fragment.name);
        }
        self.window.palette_items.set_shelf(shelf);
        if self.page == Page::MyPets {
            self.pages.my_pets.refresh(&self.keeper);
            self.cover(&self.pages.my_pets.names().collect::<String>());
        }
    }

    /// Takes in what comes from outside the panels: keys and dropped files.
    fn read_input(&mut self, requests: &mut Requests) {
        keyboard::note_presses(&self.ctx);
        for event in self.ctx.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) | Event::Paste(text) | Event::Ime(egui::ImeEvent::Commit(text)) => {
                    self.cover(&text)
                }
                Event::WindowFocused(true) => self.refresh_lists(),
                _ => {}
            }
        }
        if self.dialog.is_some() {
            return;
        }
        let dropped = platform::dropped_files(&self.ctx);
        if !dropped.is_empty() {
            requests.push(OpenRequest::Files(dropped));
        }
        let EditorPanels { windows, sentences, canvas, .. } = &self.editor;
        // Escape takes the focus from a field before the field has seen it.
        let is_brain_busy = self.editor.palette.is_open()
            || sentences.is_busy()
            || canvas.as_ref().is_some_and(Canvas::is_busy);
        // A list that is out of sight could never be closed.
        let is_busy = self.autosave.draft.is_some()
            || windows.is_asking()
            || (is_brain_busy && self.editor.emphasis == Emphasis::Brain);
        if !self.ctx.input(|input| input.pointer.any_down()) {
            menus::read_shortcuts(&self.ctx, self.page == Page::Editor, is_busy, requests);
        }
    }

    /// As it is drawn on this frame, from 0 to 100.
    pub fn glow_of(&self, pet: PetId) -> f64 {
        self.window.player.shutter.glow(pet)
    }

    pub fn shows_world_alone(&self) -> bool {
        self.page == Page::Editor && self.editor.emphasis == Emphasis::WorldAlone
    }

    fn is_world_in_view(&self) -> bool {
        self.dialog.is_none() && self.page == Page::Editor
    }

    fn run_world(&mut self) {
        let session = self.sessions.shown_mut();
        let news = self.window.player.catch_up(session, self.ctx.input(|input| input.time));
        let worked = self.editor.background.work(&self.ctx, session, !self.settings.hides_look_ahead);
        let colouring = self.editor.background.graphing.colouring().map(|(_, distribution)| distribution);
        self.window.player.work_the_shutter(session.world(), colouring);
        if let Some(news) = news.or(worked.err().map(|trouble| trouble.to_string())) {
            self.notify(news);
        }
    }

    fn update_title(&mut self) {
        let name = localised(&self.session().brain().name).replace(char::is_control, " ");
        let title = tr!("{name} – Petworld", name);
        if title != self.window.title {
            platform::set_title(&self.ctx, &title);
            self.window.title = title;
        }
    }

    /// All that must go on while the window is hidden too: long jobs, keeping, and closing.
    pub fn work(&mut self) {
        self.window.language.speak();
        for outcome in [self.work_in_class(), self.work_in_lab()] {
            outcome.unwrap_or_else(|trouble| self.notify(trouble));
        }
        let (is_hidden, is_closing) = self
            .ctx
            .input(|input| (input.viewport().visible() == Some(false), input.viewport().close_requested()));
        if is_hidden {
            self.keep_now();
        }
        if is_closing && !self.window.is_closing && !self.may_close() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    /// One frame, after `work`.
    pub fn show(&mut self, ui: &mut Ui) {
        self.window.language.speak();
        let (mut requests, was_world_alone) = (Requests::default(), self.shows_world_alone());
        self.ctx.set_zoom_factor(self.settings.zoom_factor() * platform::zoom_to_fit_screen());
        self.window.fonts.collect(&self.ctx);
        self.window.player.is_calm = self.settings.wants_less_motion();
        motion::set_reduced(&self.ctx, self.window.player.is_calm);
        self.read_input(&mut requests);
        if self.is_world_in_view() {
            self.run_world();
        }
        self.show_panels(ui, &mut requests);
        self.autosave.draft = requests.draft_after(self.autosave.draft.take());
        self.dispatch_all(requests);
        if !self.ctx.input(|input| input.pointer.any_down()) {
            self.sessions.shown_mut().workspace.end_gesture();
        }
        if was_world_alone && !self.shows_world_alone() {
            platform::forget_link();
        }
        self.keep_if_due();
        self.update_title();
        let is_moving = matches!(self.session().workspace.playback, Playback::Playing | Playback::Reversing)
            || self.window.player.is_animating(self.session().world());
        if is_moving && self.is_world_in_view() {
            self.ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.work();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Some ways of quitting, such as macOS's, do not ask the window first.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.put_away();
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.window.resting_pointer.hide(&mut input.events);
        let shows_wires = self.is_world_in_view()
            && self.editor.emphasis == Emphasis::Brain
            && !self.settings.shows_sentences;
        let canvas = self.editor.canvas.as_ref().filter(|_| shows_wires);
        if let Some(reach) = reach_of(&input.events, canvas) {
            reach.apply(&self.ctx);
        }
        if let Some(canvas) = canvas {
            canvas.guide_finger(&mut input.events);
        }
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

/// That of the press among these events, if there is one. The canvas guides a finger in a way of its own.
fn reach_of(events: &[Event], canvas: Option<&Canvas>) -> Option<Reach> {
    let is_finger = events.iter().any(|event| matches!(event, Event::Touch { .. }));
    events.iter().find_map(|event| {
        let Event::PointerButton { pos, pressed: true, .. } = event else { return None };
        let is_on_canvas = canvas.is_some_and(|canvas| canvas.viewport().contains(*pos));
        Some(if is_finger && !is_on_canvas { Reach::Finger } else { Reach::Exact })
    })
}
