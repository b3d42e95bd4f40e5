//! Makes the changes that the panels ask for. Nothing else changes the session.

use std::error::Error;

use egui::{Context, ViewportCommand};

use super::App;
use super::canvas::{Canvas, Miniature, Part};
use super::command::Command;
use super::filing::{Intent, Outcome, Purpose};
use super::finder::Finder;
use super::request::{Request, Requests};
use super::session::Session;
use super::settings::Panel;
use super::stage::Stage;
use super::tour::{Reply, Tour};
use super::windows::{self, Windows};
use crate::brain::Edit;
use crate::files::{Opening, shelf};
use crate::workspace::{Place, Playback, Workspace};
use crate::world::WorldPlan;

/// Any error here is shown to the learner as it is.
type Granted = Result<(), Box<dyn Error>>;

impl App {
    /// Grants each request, and then any that those gave rise to.
    pub(super) fn grant_all(&mut self, ctx: &Context, mut requests: Requests) {
        loop {
            let batch = requests.take();
            if batch.is_empty() {
                return;
            }
            for request in batch {
                if let Err(refusal) = self.grant(ctx, request, &mut requests) {
                    self.notice.set(ctx, refusal);
                }
                self.session.refresh();
                self.canvas.iter_mut().for_each(|canvas| canvas.follow(ctx, &self.session));
            }
            ctx.request_repaint();
        }
    }

    fn grant(&mut self, ctx: &Context, request: Request, more: &mut Requests) -> Granted {
        let session = &mut self.session;
        match request {
            Request::Command(command) => self.obey(ctx, command, more)?,
            Request::Edit { expert, edit } => self.edit(ctx, &expert, &edit)?,
            Request::Add(offer) => self.canvas.iter().for_each(|canvas| canvas.add(&offer, more)),
            Request::Paste(text) => self.canvas.iter().for_each(|canvas| canvas.paste_text(ctx, &text, more)),
            Request::Show(place, node) => {
                session.place = place;
                more.push(Request::Select(node.map(Part::Node)));
            }
            Request::Select(part) => {
                self.canvas.iter_mut().for_each(|canvas| canvas.select(part.into_iter().collect()))
            }
            Request::SelectPet(pet) => {
                session.pet = pet;
                self.stage.follow_pet();
                self.open_panel(ctx, Panel::Pet);
            }
            Request::OpenPetWindow(pet) => windows::toggle(&mut self.windows.pets, pet),
            Request::TogglePin(wire) => windows::toggle(&mut self.windows.wires, wire),
            Request::SetSpeed(speed) => self.player.speed = speed,
            Request::SetSeed(seed) => session.workspace.restart(seed)?,
            Request::SetWorld(base) => self.act_on(ctx, Outcome::ChangeWorld(WorldPlan::new(base))),
            Request::Leave(intent) => self.filing.leave(intent, &session.workspace),
            Request::Shelve(expert) => {
                let fragment = session.brain().fragment_using(&expert);
                let name = shelf::add(&self.shelf_folder(), fragment)?;
                self.restock_shelf(ctx);
                self.notice.set(ctx, format!("\"{name}\" is on your shelf, at the bottom of the palette."));
            }
            Request::Unshelve(path) => {
                shelf::remove(&path)?;
                self.restock_shelf(ctx);
            }
            Request::Tour(reply) => {
                self.tour = Tour::Off;
                self.change_settings(ctx, |settings| settings.has_answered_tour_offer = true);
                if reply == Reply::Begin {
                    more.push(Command::Tour);
                }
            }
            Request::Notify(text) => self.notice.set(ctx, text),
        }
        Ok(())
    }

    fn edit(&mut self, ctx: &Context, expert: &str, edit: &Edit) -> Granted {
        let dial_count = self.session.brain().dials.len();
        self.session.workspace.edit(expert, edit)?;
        self.notice.clear();
        if let Edit::RenameExpert { from, to } = edit {
            self.session.place.rename_root(from, to);
        }
        if self.session.brain().dials.len() > dial_count {
            self.open_panel(ctx, Panel::Dials);
        }
        Ok(())
    }

    fn open_panel(&mut self, ctx: &Context, panel: Panel) {
        self.change_settings(ctx, |settings| settings.panels.extend([panel]));
    }

    fn obey(&mut self, ctx: &Context, command: Command, more: &mut Requests) -> Granted {
        let workspace = &mut self.session.workspace;
        match command {
            Command::New => self.filing.leave(Intent::New, workspace),
            Command::Tour => self.filing.leave(Intent::Tour, workspace),
            Command::Quit => self.filing.leave(Intent::Quit, workspace),
            Command::Open => self.filing.choose(ctx, Purpose::Open, workspace, None),
            Command::Save => self.filing.save(ctx, workspace, None),
            Command::SaveAs => self.filing.choose(ctx, Purpose::Save, workspace, None),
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
            Command::Canvas(command) => {
                let offers = self.stock.offers(workspace.brain());
                self.canvas.iter_mut().for_each(|canvas| canvas.perform(ctx, command, &offers, more));
            }
            Command::PlayPause if workspace.playback == Playback::Playing => {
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
                self.player.step(workspace)?;
            }
            Command::Faster | Command::Slower => {
                self.player.speed = if command == Command::Faster {
                    self.player.speed.faster()
                } else {
                    self.player.speed.slower()
                };
                self.open_panel(ctx, Panel::RunControls);
            }
            Command::Toggle(panel) => self.change_settings(ctx, |settings| settings.toggle(panel)),
            Command::ToggleDark => self.change_settings(ctx, |settings| settings.is_dark = !settings.is_dark),
            Command::BiggerText => self.change_settings(ctx, |settings| settings.step_text_size(1)),
            Command::SmallerText => self.change_settings(ctx, |settings| settings.step_text_size(-1)),
        }
        Ok(())
    }

    pub(super) fn act_on(&mut self, ctx: &Context, outcome: Outcome) {
        let done = match outcome {
            Outcome::Begin { work, is_tour } => self.begin(ctx, &work, is_tour),
            Outcome::ChangeWorld(plan) => {
                self.fonts.cover(ctx, &plan.name);
                self.stage = Stage::default();
                self.session.workspace.set_world(plan).map_err(Into::into)
            }
            Outcome::Saved(path) => {
                self.change_settings(ctx, |settings| settings.note_recent(&path));
                Ok(())
            }
            Outcome::Notify(text) => {
                self.notice.set(ctx, text);
                Ok(())
            }
            Outcome::Quit => {
                self.is_closing = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Ok(())
            }
        };
        done.unwrap_or_else(|trouble| self.filing.complain(trouble));
        self.session.refresh();
        ctx.request_repaint();
    }

    fn begin(&mut self, ctx: &Context, work: &Opening, is_tour: bool) -> Granted {
        self.session = Session::new(Workspace::new(work.brain.clone(), work.world.clone(), work.seed)?);
        self.filing.begin(work);
        self.take_up(ctx, work);
        (self.canvas, self.stage, self.windows) = (None, Stage::default(), Windows::default());
        self.tour = if is_tour { Tour::On } else { Tour::Off };
        self.notice.clear();
        Ok(())
    }
}
