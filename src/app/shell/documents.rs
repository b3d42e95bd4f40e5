//! The File menu's commands, and taking up whatever comes of them.

use egui::{Context, ViewportCommand};

use super::dispatch::Dispatched;
use crate::app::App;
use crate::app::common::pet_colours::PET_COLOURS;
use crate::app::editor::tour::Tour;
use crate::app::projects::filing::{Intent, Outcome};
use crate::app::state::command::FileCommand;
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::world_view::stage::Stage;
use crate::brain::{Brain, Colour};
use crate::files::{BrainFile, Opening, WorldFile, link, recording_file};
use crate::sim::Habitat;
use crate::workspace::Workspace;

/// The name and the file of a brain that has no file of its own, made in this workspace's world.
pub(in crate::app) fn brain_export(brain: Brain, workspace: &Workspace) -> (String, String) {
    (brain.name.clone(), BrainFile::new(brain, workspace.document().world.base, "").formatted())
}

pub(in crate::app) fn world_export(world: Habitat) -> (String, String) {
    (format!("{} world", world.plan.name), WorldFile::from(world).formatted())
}

impl App {
    /// The learner's own work, which waits off the screen while a lesson is open.
    pub(in crate::app) fn project(&self) -> &Workspace {
        &self.parked.as_ref().unwrap_or(&self.session).workspace
    }

    pub(in crate::app) fn leave(&mut self, intent: Intent) {
        if matches!(intent, Intent::Quit) {
            self.filing.note_loose(self.loose_work());
        }
        self.filing.leave(intent, &self.parked.as_ref().unwrap_or(&self.session).workspace);
    }

    /// The name and the file of each thing that has not been saved, and that autosave does not keep.
    pub(in crate::app) fn loose_work(&self) -> Vec<(String, String)> {
        let evolved = self.lab.evolved().map(|(go, brain)| {
            let (name, text) = brain_export(brain, self.project());
            (if go == 1 { name } else { format!("{name}, go {go}") }, text)
        });
        let made = evolved.chain(self.classroom.draft());
        made.filter(|(_, text)| !self.filing.has_exported(text)).collect()
    }

    pub(in crate::app) fn run_file_command(&mut self, ctx: &Context, command: FileCommand) -> Dispatched {
        let workspace = &self.session.workspace;
        let mut export = |name: &str, text: String| {
            self.filing.export(ctx, name, text, Some(workspace.document().habitat()));
        };
        match command {
            FileCommand::Save | FileCommand::SaveAs if self.parked.is_some() => {
                let (name, text) = brain_export(Brain::clone(workspace.species().brain()), workspace);
                self.filing.export(ctx, &name, text, None);
            }
            FileCommand::SaveRecording | FileCommand::SaveGround | FileCommand::CopyLink
                if workspace.document().guests().len() > 1 =>
            {
                return Err(
                    "A match cannot be saved or linked. Export the tournament's rows, which give its seed."
                        .into(),
                );
            }
            FileCommand::SaveRecording => export(
                &format!("{} recording", workspace.brain().name),
                recording_file::write(workspace.timeline())?,
            ),
            FileCommand::SaveWorld => {
                let (name, text) = world_export(workspace.document().habitat());
                export(&name, text);
            }
            FileCommand::SaveGround => {
                let (name, text) = world_export(workspace.now().as_habitat(workspace.document())?);
                export(&name, text);
            }
            FileCommand::Save => self.filing.save(ctx, workspace),
            FileCommand::SaveAs => self.filing.save_as(ctx, workspace),
            FileCommand::New => self.leave(Intent::New),
            FileCommand::Tour => self.leave(Intent::Tour),
            FileCommand::Quit => self.leave(Intent::Quit),
            FileCommand::Open => self.filing.choose(ctx, Intent::Open),
            FileCommand::AddSpecies => self.filing.choose(ctx, Intent::AddSpecies),
            FileCommand::OpenClass => self.filing.choose_many(ctx, Intent::Class),
            FileCommand::BringBack => self.filing.offer_earlier_work(),
            FileCommand::CopyLink => {
                self.copy_link(ctx, link::scene(workspace.document(), workspace.now().seed()))?
            }
            FileCommand::Links => self.open_link_window(None),
            FileCommand::HandIn => self.hand_in(ctx),
            FileCommand::MakeLesson => self.make_lesson(ctx)?,
        }
        Ok(())
    }

    pub(in crate::app) fn act_on(&mut self, ctx: &Context, outcome: Outcome) {
        let is_for_the_lab = self.page == Page::Lab && matches!(outcome, Outcome::ChangeWorld(_));
        if matches!(outcome, Outcome::Begin { .. } | Outcome::ChangeWorld(_) | Outcome::AddSpecies(_))
            && !is_for_the_lab
        {
            self.go_to(ctx, Page::Editor);
        }
        let done = match outcome {
            Outcome::Lesson(lesson) => self.open_lesson(ctx, lesson),
            Outcome::HandIns(hand_ins) => {
                self.take_hand_ins(ctx, hand_ins);
                Ok(())
            }
            Outcome::Entrants(entrants) => {
                self.take_entrants(ctx, entrants);
                Ok(())
            }
            Outcome::Begin { work, is_tour } => self.begin(ctx, &work, is_tour),
            Outcome::ChangeWorld(habitat) => {
                self.fonts.cover(ctx, &WorldFile::from(habitat.clone()).formatted());
                self.stage = Stage::default();
                self.session.workspace.set_world(habitat).map_err(Into::into)
            }
            Outcome::AddSpecies(brain) => {
                self.fonts.cover(ctx, &BrainFile::from((*brain).clone()).formatted());
                self.open_panel(ctx, Panel::Species);
                let spare = PET_COLOURS.map(|(_, it)| Colour([it.r(), it.g(), it.b()]));
                self.session.workspace.add_species(*brain, &spare).map_err(Into::into)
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
        self.catch_up(ctx);
        ctx.request_repaint();
    }

    pub(in crate::app) fn begin(&mut self, ctx: &Context, work: &Opening, is_tour: bool) -> Dispatched {
        self.take_up_session(Session::new(crate::app::workspace_for(work)?));
        self.filing.begin(work);
        self.report = Default::default();
        self.take_up(ctx, work);
        if is_tour {
            self.tour = Tour::On;
            self.change_settings(ctx, |settings| settings.shows_sentences = false);
        }
        Ok(())
    }

    /// Puts another session on the screen, and returns the one that was there.
    pub(in crate::app) fn take_up_session(&mut self, session: Session) -> Session {
        (self.background, self.scrubber, self.sentences, self.canvas, self.stage, self.windows) =
            Default::default();
        (self.edited, self.tour, self.emphasis) = (session.workspace.edited(), Tour::Off, Emphasis::Brain);
        self.notice.clear();
        std::mem::replace(&mut self.session, session)
    }
}
