//! Carries out the commands of the menus and the keys.

use egui::ViewportCommand;

use super::{App, Dispatched};
use crate::app::editor::canvas::{Canvas, Miniature};
use crate::app::editor::finder::Finder;
use crate::app::editor::sentences::Sentences;
use crate::app::platform;
use crate::app::state::command::{CanvasCommand, Command};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::request::{Request, Requests};
use crate::brain::unused_name;
use crate::language::{stored, tr};
use crate::workspace::{Direction, Place, Playback, Search, Workspace};

impl App {
    pub(super) fn run_command(&mut self, command: Command, more: &mut Requests) -> Dispatched {
        let left_lab = (self.page == Page::Lab).then(|| self.session().workspace.project());
        if command.needs_editor() {
            self.page = Page::Editor;
        }
        let workspace = &mut self.sessions.shown_mut().workspace;
        match command {
            Command::File(command) => {
                let outcome = self.run_file_command(command);
                self.complain_of(outcome);
            }
            Command::Undo => self.keeping_looks_alike(Workspace::undo)?,
            Command::Redo => self.keeping_looks_alike(Workspace::redo)?,
            // A page may read the system's clipboard only when the keys are pressed.
            Command::Paste if platform::IS_BROWSER => {
                more.push(Request::Paste(self.window.clipboard.clone()))
            }
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Find => self.editor.windows.finder = Some(Finder::new(&self.ctx)),
            Command::GoUp => {
                let program = self.session().program();
                let user = program.scope(self.session().scope()).user.map(|slot| program.op(slot));
                more.push(Request::Show(
                    user.map(|op| Place::of(program, op.scope)).unwrap_or_default(),
                    user.map(|op| op.node),
                ));
            }
            Command::PinExpert => {
                let selected = self.editor.canvas.as_ref().and_then(Canvas::selected_place);
                self.editor.windows.expert =
                    Some(Miniature::new(selected.unwrap_or_else(|| self.session().place.clone())));
            }
            Command::ToggleSentences => {
                self.change_settings(|settings| settings.shows_sentences ^= true);
                self.editor.emphasis = Emphasis::Brain;
                // Lines that were written as sentences are laid out afresh.
                (self.editor.canvas, self.editor.sentences) = (None, Sentences::opened(&self.ctx));
            }
            Command::ToggleBigWorld if self.editor.emphasis != Emphasis::Brain => {
                self.editor.emphasis = Emphasis::Brain
            }
            Command::ToggleBigWorld => self.editor.emphasis = Emphasis::World,
            Command::ShowWorldAlone if self.editor.emphasis != Emphasis::WorldAlone => {
                self.hide_all_but_the_world(self.editor.emphasis);
                self.notify(tr!("Press Esc to get the rest back."));
            }
            // That is Escape.
            Command::Canvas(CanvasCommand::SelectNone) if self.editor.emphasis == Emphasis::WorldAlone => {
                self.editor.emphasis = self.editor.projector.way_back
            }
            Command::ShowWorldAlone => self.editor.emphasis = self.editor.projector.way_back,
            Command::Canvas(CanvasCommand::AddNode) if self.settings.shows_sentences => {
                self.editor.sentences.ask_for_a_line()
            }
            Command::Canvas(command) => {
                let palette_items = self.palette_items();
                if let Some(canvas) = &mut self.editor.canvas {
                    canvas.perform(&self.ctx, command, &palette_items, more);
                }
            }
            Command::Reverse => {
                workspace.playback = if workspace.playback == Playback::Reversing {
                    Playback::Paused
                } else {
                    Playback::Reversing
                };
            }
            Command::StepBack => {
                self.seek(self.session().workspace.timeline().destination().saturating_sub(1))
            }
            Command::Bookmark => {
                let (tick, bookmarks) =
                    (workspace.timeline().tick(), &workspace.timeline().script().bookmarks);
                let name = bookmarks.get(&tick).cloned().unwrap_or_else(|| {
                    unused_name(stored!("My marker"), bookmarks.values().map(String::as_str))
                });
                workspace.bookmark(tick, Some(name));
            }
            Command::PreviousMarker => {
                self.start_search(|timeline, pet| Search::for_marker(timeline, pet, Direction::Back))
            }
            Command::NextMarker => {
                self.start_search(|timeline, pet| Search::for_marker(timeline, pet, Direction::On))
            }
            Command::ToggleLookAhead => self.change_settings(|settings| settings.hides_look_ahead ^= true),
            Command::PlayPause if matches!(workspace.playback, Playback::Playing | Playback::Reversing) => {
                workspace.playback = Playback::Paused
            }
            Command::PlayPause | Command::Restart => {
                if command == Command::Restart || workspace.is_everyone_dead() {
                    workspace.restart(workspace.now().seed())?;
                }
                if command == Command::PlayPause || self.session().gives_actions() {
                    self.sessions.shown_mut().workspace.playback = Playback::Playing;
                }
            }
            Command::Step => {
                workspace.playback = Playback::Paused;
                if let Some(news) = self.window.player.step_once(self.sessions.shown_mut()) {
                    self.notify(news);
                }
            }
            Command::Faster | Command::Slower => {
                self.window.player.speed = if command == Command::Faster {
                    self.window.player.speed.faster()
                } else {
                    self.window.player.speed.slower()
                };
            }
            Command::Toggle(panel) => self.change_settings(|settings| settings.toggle(panel)),
            Command::ToggleLessMotion => {
                self.change_settings(|settings| settings.less_motion = Some(!settings.wants_less_motion()))
            }
            Command::ToggleDark => self.change_settings(|settings| settings.is_dark = !settings.is_dark),
            Command::BiggerText => self.change_settings(|settings| settings.step_text_size(1)),
            Command::SmallerText => self.change_settings(|settings| settings.step_text_size(-1)),
        }
        // A change to the lab's own form is taken back where it can be seen.
        if matches!(command, Command::Undo | Command::Redo)
            && left_lab.is_some_and(|before| before.runs_like(&self.session().workspace.project()))
        {
            self.page = Page::Lab;
        }
        Ok(())
    }
}
