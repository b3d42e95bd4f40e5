//! Makes the changes that the panels ask for. Nothing else changes the session.

use std::error::Error;

use egui::{Context, ViewportCommand};

use super::windows;
use crate::app::App;
use crate::app::editor::canvas::{Canvas, Miniature};
use crate::app::editor::finder::Finder;
use crate::app::editor::naming::Naming;
use crate::app::editor::sentences::Sentences;
use crate::app::editor::tour::Tour;
use crate::app::state::command::{CanvasCommand, Command, FileCommand};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests, TourReply};
use crate::app::state::settings::Panel;
use crate::app::state::toggle;
use crate::brain::{Edit, unused_name};
use crate::files::{shelf, store};
use crate::sim::Timeline;
use crate::workspace::{Direction, Place, Playback, Search};
use crate::world::{PetId, Tick};

/// Any error here is shown to the learner as it is.
pub type Dispatched = Result<(), Box<dyn Error>>;

impl App {
    /// Carries out each request, and then any that those gave rise to.
    pub(in crate::app) fn dispatch_all(&mut self, ctx: &Context, mut requests: Requests) {
        loop {
            let batch = requests.take();
            if batch.is_empty() {
                return;
            }
            for request in batch {
                if let Err(refusal) = self.dispatch(ctx, request, &mut requests) {
                    self.notice.set(ctx, refusal);
                }
                self.catch_up(ctx);
            }
            ctx.request_repaint();
        }
    }

    /// Brings the session and the two views of the brain up to date with the workspace.
    pub(in crate::app) fn catch_up(&mut self, ctx: &Context) {
        self.session.refresh();
        if std::mem::replace(&mut self.edited, self.session.workspace.edited()) != self.edited {
            (self.canvas, self.sentences, self.windows.expert) = Default::default();
            self.windows.wires.clear();
            self.stage.follow_pet();
        }
        self.canvas.iter_mut().for_each(|canvas| canvas.follow(ctx, &self.session));
    }

    fn dispatch(&mut self, ctx: &Context, request: Request, more: &mut Requests) -> Dispatched {
        let session = &mut self.session;
        match request {
            // A key must not change nodes that cannot be seen, so it only brings them back.
            Request::Command(Command::Canvas(_)) | Request::Paste(_) if self.emphasis == Emphasis::World => {
                self.emphasis = Emphasis::Brain
            }
            Request::Command(command) => self.run_command(ctx, command, more)?,
            Request::Edit { expert, edit } => self.edit(ctx, &expert, &edit)?,
            Request::Add(palette_item) if self.settings.shows_sentences => {
                self.sentences.add(&palette_item, session, more)
            }
            Request::Add(palette_item) => {
                self.canvas.iter().for_each(|canvas| canvas.add(&palette_item, more))
            }
            Request::Paste(text) => self.canvas.iter().for_each(|canvas| canvas.paste_text(ctx, &text, more)),
            Request::Show(place, node) => {
                (session.place, self.emphasis) = (place, Emphasis::Brain);
                self.sentences.go_to(node);
                more.push(Request::Select(node.map(Part::Node)));
            }
            Request::Select(part) => {
                self.canvas.iter_mut().for_each(|canvas| canvas.select(part.into_iter().collect()))
            }
            Request::SelectNodes(nodes) => self
                .canvas
                .iter_mut()
                .for_each(|canvas| canvas.select(nodes.iter().copied().map(Part::Node).collect())),
            Request::SelectPet(pet) => {
                session.pet = pet;
                let species = session.world().body(pet).map(|body| body.species);
                species.into_iter().for_each(|species| session.workspace.switch_species(species));
                self.stage.follow_pet();
                self.open_panel(ctx, Panel::Pet);
            }
            Request::OpenPetWindow(pet) => toggle(&mut self.windows.pets, pet),
            Request::TogglePin(wire) => self.windows.toggle_pin(wire),
            Request::Follow(item) => session.followed = item,
            Request::ToggleWatch(watch) => toggle(&mut session.watches, watch),
            Request::SearchBack(watch) => {
                self.start_search(ctx, |timeline, pet| Search::for_watch(timeline, pet, watch))
            }
            Request::Seek(tick) => self.seek(ctx, tick),
            Request::Bookmark(tick, name) => session.workspace.bookmark(tick, name),
            Request::SwitchBranch(branch) => session.workspace.switch_to(branch)?,
            Request::SetGhost(branch) => session.workspace.ghost = branch,
            Request::Tweak(tweak) => session.workspace.tweak(tweak)?,
            Request::SetRule(rule, value) => session.workspace.set_rule(rule, value)?,
            Request::SetGoal(goal) => session.workspace.set_goal(&goal)?,
            Request::RenameWorld(name) => session.workspace.rename_world(&name)?,
            Request::SetSpeed(speed) => self.player.speed = speed,
            Request::SetSeed(seed) => session.workspace.restart(seed)?,
            Request::SwitchSpecies(species) => session.workspace.switch_species(species),
            Request::SetHeadcount(species, pets) => session.workspace.set_headcount(species, pets)?,
            Request::RemoveSpecies(species) => session.workspace.remove_species(species)?,
            Request::GoTo(page) => self.go_to(ctx, page),
            Request::Leave(intent) => self.leave(intent),
            Request::Shelve(expert) => {
                let fragment = session.brain().fragment_using(&expert);
                let name = shelf::add(&self.shelf_folder(), fragment)?;
                // So that the pupil, and with them the shelf, can be found again.
                self.classroom.register.change(|_| ());
                self.restock_shelf(ctx);
                self.notice.set(ctx, format!("\"{name}\" is on your shelf, at the bottom of the palette."));
            }
            Request::Unshelve(path) => {
                store::remove(&path)?;
                self.restock_shelf(ctx);
            }
            Request::Tour(reply) => {
                self.tour = Tour::Off;
                self.change_settings(ctx, |settings| settings.has_answered_tour_offer = true);
                if reply == TourReply::Begin {
                    more.push(FileCommand::Tour);
                }
            }
            Request::Class(request) => self.dispatch_in_class(ctx, request)?,
            Request::Lab(request) => self.dispatch_in_lab(ctx, request)?,
            Request::SetSite(site) => self.set_site(ctx, &site)?,
            Request::Notify(text) => self.notice.set(ctx, text),
        }
        Ok(())
    }

    fn edit(&mut self, ctx: &Context, expert: &str, edit: &Edit) -> Dispatched {
        let before = self.session.workspace.species().clone();
        self.session.workspace.edit(expert, edit)?;
        self.notice.clear();
        // Going on backward would pass the change, which would then seem to be lost.
        if self.session.workspace.playback == Playback::Reversing {
            self.session.workspace.playback = Playback::Paused;
        }
        if let Edit::RenameExpert { from, to } = edit {
            self.session.place.rename_root(from, to);
        }
        let (before, after) = (before.brain(), self.session.workspace.species().brain());
        if matches!(edit, Edit::All(edits) if matches!(edits.last(), Some(Edit::Group(_)))) {
            let made = after.experts.keys().find(|name| !before.experts.contains_key(*name));
            self.windows.naming = made.map(|name| Naming::new(name));
        }
        if after.dials.len() > before.dials.len() {
            self.open_panel(ctx, Panel::Dials);
        }
        Ok(())
    }

    fn seek(&mut self, ctx: &Context, tick: Tick) {
        self.session.workspace.playback = Playback::Paused;
        self.session.workspace.seek(tick);
        self.background.search = None;
        self.open_panel(ctx, Panel::Timeline);
    }

    fn start_search(&mut self, ctx: &Context, search: impl FnOnce(&Timeline, PetId) -> Search) {
        self.seek(ctx, self.session.workspace.timeline().tick());
        let timeline = self.session.workspace.timeline();
        self.background.search = Some((timeline.edition(), search(timeline, self.session.pet)));
    }

    pub(in crate::app) fn open_panel(&mut self, ctx: &Context, panel: Panel) {
        if !self.settings.shows(panel) {
            self.change_settings(ctx, |settings| settings.toggle(panel));
        }
    }

    fn run_command(&mut self, ctx: &Context, command: Command, more: &mut Requests) -> Dispatched {
        if command.needs_editor() {
            self.page = Page::Editor;
        }
        let workspace = &mut self.session.workspace;
        match command {
            Command::File(command) => self.run_file_command(ctx, command)?,
            Command::Undo => workspace.undo()?,
            Command::Redo => workspace.redo()?,
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Find => self.windows.finder = Some(Finder::new(ctx)),
            Command::GoUp => {
                let program = self.session.program();
                let user = program.scope(self.session.scope()).user.map(|slot| program.op(slot));
                more.push(Request::Show(
                    user.map(|op| Place::of(program, op.scope)).unwrap_or_default(),
                    user.map(|op| op.node),
                ));
            }
            Command::PinExpert => {
                let selected = self.canvas.as_ref().and_then(Canvas::selected_place);
                self.windows.expert =
                    Some(Miniature::new(selected.unwrap_or_else(|| self.session.place.clone())));
            }
            Command::ToggleSentences => {
                self.change_settings(ctx, |settings| settings.shows_sentences ^= true);
                self.emphasis = Emphasis::Brain;
                // Lines that were written as sentences are laid out afresh.
                (self.canvas, self.sentences) = (None, Sentences::opened(ctx));
            }
            Command::ToggleBigWorld if self.emphasis == Emphasis::World => self.emphasis = Emphasis::Brain,
            Command::ToggleBigWorld => self.emphasis = Emphasis::World,
            Command::Canvas(CanvasCommand::AddNode) if self.settings.shows_sentences => {
                self.sentences.ask_for_a_line()
            }
            Command::Canvas(command) => {
                let palette_items = self.palette_items();
                self.canvas.iter_mut().for_each(|canvas| canvas.perform(ctx, command, &palette_items, more));
            }
            Command::Reverse => {
                workspace.playback = if workspace.playback == Playback::Reversing {
                    Playback::Paused
                } else {
                    Playback::Reversing
                };
                self.open_panel(ctx, Panel::Timeline);
            }
            Command::StepBack => {
                self.seek(ctx, self.session.workspace.timeline().destination().saturating_sub(1))
            }
            Command::Bookmark => {
                let (tick, bookmarks) =
                    (workspace.timeline().tick(), &workspace.timeline().script().bookmarks);
                let name = bookmarks
                    .get(&tick)
                    .cloned()
                    .unwrap_or_else(|| unused_name("My marker", bookmarks.values().map(String::as_str)));
                workspace.bookmark(tick, Some(name));
                self.open_panel(ctx, Panel::Timeline);
            }
            Command::PreviousMarker => {
                self.start_search(ctx, |timeline, pet| Search::for_marker(timeline, pet, Direction::Back))
            }
            Command::NextMarker => {
                self.start_search(ctx, |timeline, pet| Search::for_marker(timeline, pet, Direction::On))
            }
            Command::ToggleLookAhead => {
                self.change_settings(ctx, |settings| settings.hides_look_ahead ^= true)
            }
            Command::PlayPause if matches!(workspace.playback, Playback::Playing | Playback::Reversing) => {
                workspace.playback = Playback::Paused
            }
            Command::PlayPause | Command::Restart => {
                if command == Command::Restart || workspace.is_everyone_dead() {
                    workspace.restart(workspace.now().seed())?;
                }
                if command == Command::PlayPause {
                    workspace.playback = Playback::Playing;
                }
            }
            Command::Step => {
                workspace.playback = Playback::Paused;
                self.player.step(&mut self.session).into_iter().for_each(|news| self.notice.set(ctx, news));
            }
            Command::Faster | Command::Slower => {
                self.player.speed = if command == Command::Faster {
                    self.player.speed.faster()
                } else {
                    self.player.speed.slower()
                };
                self.open_panel(ctx, Panel::Timeline);
            }
            Command::Toggle(panel) => self.change_settings(ctx, |settings| settings.toggle(panel)),
            Command::ToggleDark => self.change_settings(ctx, |settings| settings.is_dark = !settings.is_dark),
            Command::BiggerText => self.change_settings(ctx, |settings| settings.step_text_size(1)),
            Command::SmallerText => self.change_settings(ctx, |settings| settings.step_text_size(-1)),
        }
        Ok(())
    }
}
