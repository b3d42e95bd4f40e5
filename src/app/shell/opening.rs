//! Puts a project on the screen, and goes from page to page. What was there is always kept first.

use std::error::Error;
use std::sync::Arc;

use super::{App, Dispatched, EditorPanels};
use crate::app::classroom::maker::Maker;
use crate::app::common::pet_colours::{PET_COLOURS, stored_colour};
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::state::file_request::OpenRequest;
use crate::app::state::mode::{CopyMode, CopySource, Mode};
use crate::app::state::page::{Emphasis, Page};
use crate::app::state::player::Speed;
use crate::app::state::request::PetsRequest;
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::brain::Brain;
use crate::files::{BrainFile, Opening, built_in, link, no_such_name, project_file};
use crate::keeping::{EntryId, FileLink, Keeper, OpenEntry, Origin};
use crate::language::{stored, tr};
use crate::lessons::{Creation, LessonId};
use crate::sim::{Project, Simulation};
use crate::workspace::{Playback, Workspace, WorldEdit};
use crate::world::{SpeciesId, Square, StartError, Tweak, TweakError};

/// For someone who has no pet yet.
pub(super) fn first_session(keeper: &Keeper) -> Result<Session, Box<dyn Error + Send + Sync>> {
    let project = built_in::example(built_in::FIRST_BRAIN)?;
    Ok(Session::new(Workspace::open(&project)?, keeper.begin(&Creation::Project(project), None)))
}

impl App {
    /// The one way that the session on the screen changes.
    pub(super) fn enter(&mut self, mode: Mode, project: Option<Session>) {
        self.put_away();
        self.sessions.mode = mode;
        if let Some(project) = project {
            self.sessions.project = project;
        }
        self.page = Page::Editor;
        self.editor = EditorPanels { edited: self.session().workspace.edited(), ..EditorPanels::default() };
        self.window.notice.clear();
        self.window.player.drop_suggestion();
        self.cover(&project_file::write(&self.session().workspace.project()));
    }

    /// With whatever was placed in mid-run and is still on offer.
    pub(super) fn take_up(&self, workspace: Workspace, entry: OpenEntry) -> Session {
        let mut session = Session::new(workspace, entry);
        session.kept_loose = self.keeper.loose_placements(session.entry.id());
        if !session.workspace.has_loose_placements() {
            session.workspace.add_loose_placements(session.kept_loose.clone());
        }
        session
    }

    fn enter_project(&mut self, workspace: Workspace, entry: OpenEntry) {
        self.pages.way_back = None;
        self.enter(Mode::Project, Some(self.take_up(workspace, entry)));
    }

    /// The editor then holds the learner's own project again, and no lesson or copy.
    pub(super) fn go_to(&mut self, page: Page) {
        if self.sessions.shows_project() {
            self.keep_now();
        } else {
            self.enter(Mode::Project, None);
        }
        self.page = page;
        self.refresh_lists();
    }

    /// Opens what the pupil last had open, as it was left.
    pub(super) fn resume(&mut self) {
        let bookmark = self.keeper.bookmark();
        self.autosave.bookmark = Some(bookmark.clone());
        self.cover(&self.keeper.pupil().name.clone());
        self.refresh_lists();
        let opened = bookmark.project.as_ref().map_or(Ok(()), |id| self.open_entry(id));
        if let Some(lesson) = bookmark.lesson.and_then(|id| self.course().lesson(&LessonId(id)).cloned()) {
            let opened = self.open_lesson(lesson, None);
            self.complain_of(opened);
        }
        let session = self.sessions.shown_mut();
        session.workspace.switch_species(SpeciesId(bookmark.species));
        session.refresh();
        if let Some(expert) = &bookmark.expert {
            session.place = session.place_of(expert);
        }
        if bookmark.is_paused {
            session.workspace.playback = Playback::Paused;
        }
        if opened.is_err() {
            self.go_to(Page::MyPets);
            self.notify(tr!("The pet that you had open could not be opened. It has been left as it is."));
        } else if !self.keeper.unread().is_empty() {
            self.notify(tr!(
                "Some earlier work could not be read, and is left as it is. My pets says which."
            ));
        }
        // Written again, so that storage which cannot be written is found at once.
        self.autosave.is_bookmark_stale = true;
    }

    pub(super) fn dispatch_open(&mut self, request: OpenRequest) -> Dispatched {
        match request {
            OpenRequest::Entry(id) => self.open_entry(&id),
            OpenRequest::Example(name) => self.open(Opening::Example(built_in::example(name)?)),
            OpenRequest::World(name) => {
                self.open(Opening::World(built_in::world_named(name).ok_or_else(|| no_such_name(name))??))
            }
            OpenRequest::Species(name) => self.add_species(built_in::brain(name)?.brain),
            OpenRequest::NewSpecies => self.add_new_species(),
            OpenRequest::Ready(project) => {
                self.open_project(&project, None)?;
                self.editor.emphasis = Emphasis::World;
                let glows = !self.session().program().signalling().shows.is_empty();
                self.window.player.suggest(if glows { Speed::FOR_GLOWS } else { Speed::FOR_POPULATIONS });
                Ok(())
            }
            OpenRequest::Link(text) => self.open_links(&text),
            OpenRequest::Files(paths) => match paths.as_slice() {
                [path] if !path.is_dir() => {
                    self.open(Opening::of_file(path, &self.sessions.project.workspace.project())?)
                }
                _ => {
                    self.open_class(paths);
                    Ok(())
                }
            },
        }
    }

    /// A class's hand-ins, or else the first link.
    fn open_links(&mut self, text: &str) -> Dispatched {
        let links = link::unpack_each(text);
        if self.takes_links_as_class(&links) {
            self.open_class_of_links(links);
            return Ok(());
        }
        let first = links.into_iter().next().unwrap_or_else(|| link::unpack(text))?;
        match Opening::of_unpacked_link(first, text)? {
            Opening::Project(project, _) => {
                self.open_project(&project, Some(Origin::Link))?;
                self.notify(tr!("The link's pet is open, and is now in My pets."));
                Ok(())
            }
            other => self.open(other),
        }
    }

    pub(super) fn open(&mut self, opening: Opening) -> Dispatched {
        match opening {
            Opening::Example(project) => {
                self.put_away();
                let (old, way_back) = (&self.sessions.project, self.pages.way_back.take());
                let own = old
                    .entry
                    .is_stored()
                    .then(|| (old.entry.id().clone(), old.workspace.brain().name.clone()));
                self.begin(project)?;
                self.pages.way_back = own.or(way_back);
            }
            Opening::WorldAlone(project) => {
                self.open(Opening::Example(project))?;
                self.hide_all_but_the_world(Emphasis::Brain);
            }
            Opening::Project(project, path) => {
                self.open_project(&project, None)?;
                if let Some(link) = path.and_then(|path| FileLink::to(&path, &project)) {
                    self.note_file(link);
                }
            }
            Opening::Recording(timeline) => {
                self.put_away();
                let workspace = Workspace::from(*timeline);
                let entry = self.keeper.add(&Creation::Project(workspace.project()), None);
                self.enter_project(workspace, entry);
            }
            Opening::World(habitat) => {
                self.go_to(if self.page == Page::Lab { Page::Lab } else { Page::Editor });
                self.edit(WorldEdit::Replace(Box::new(habitat)).into())?;
                self.editor.stage = Default::default();
                self.cover(&project_file::write(&self.session().workspace.project()));
            }
            Opening::Lesson(lesson) => self.open_lesson(lesson, None)?,
            Opening::HandIn(file, pupil) => self.ask_about_hand_in(file, Arc::from(pupil)),
        }
        Ok(())
    }

    /// Opens something that is kept once it is changed.
    pub(super) fn begin(&mut self, project: Project) -> Dispatched {
        let workspace = Workspace::open(&project)?;
        self.enter_project(workspace, self.keeper.begin(&Creation::Project(project), None));
        Ok(())
    }

    /// Opens something that has a place in My pets from now on.
    pub(super) fn open_project(&mut self, project: &Project, origin: Option<Origin>) -> Dispatched {
        let workspace = Workspace::open(project)?;
        self.put_away();
        let entry = self.keeper.add(&Creation::Project(project.clone()), origin);
        self.enter_project(workspace, entry);
        Ok(())
    }

    pub(super) fn open_entry(&mut self, id: &EntryId) -> Dispatched {
        self.put_away();
        let (entry, creation) = self.keeper.open_entry(id)?;
        let lesson = entry.lesson().and_then(|id| self.course().lesson(&id).cloned());
        match (creation, lesson) {
            (Creation::Project(_), Some(lesson)) => self.open_lesson(lesson, Some(id.clone()))?,
            // Its undo and its run are still there, unless another window has changed it.
            (Creation::Project(_), None) if entry.is_same_as(&self.sessions.project.entry) => {
                self.go_to(Page::Editor)
            }
            (Creation::Project(project), None) => match Workspace::open(&project) {
                Ok(workspace) => self.enter_project(workspace, entry),
                Err(error) => self.offer_version_that_starts(id, error)?,
            },
            (Creation::Draft(lesson), _) => {
                self.go_to(Page::Editor);
                self.pages.maker = Some(Maker::take_up(Arc::unwrap_or_clone(lesson), entry, self.session()));
            }
        }
        Ok(())
    }

    fn offer_version_that_starts(&mut self, id: &EntryId, error: StartError) -> Dispatched {
        let starts = |creation: &Creation| creation.project().is_some_and(|it| Workspace::open(it).is_ok());
        let Some(good) = self.keeper.versions(id).into_iter().map(|it| it.creation).find(starts) else {
            return Err(error.into());
        };
        self.go_to(Page::MyPets);
        let question = Question::new(tr!("This pet's world cannot start"), error.to_string())
            .answer(tr!("Open its last good copy"), PetsRequest::OpenCopy(good))
            .or_just(tr!("Cancel"));
        self.ask(Dialog::Question(question));
        Ok(())
    }

    /// Opens a copy to look at, while the learner's own project waits.
    pub(super) fn look_at(&mut self, workspace: Workspace, source: CopySource) {
        let origin = match &source {
            CopySource::Lab => Origin::Lab,
            CopySource::Classmate(name) => Origin::Classmate(name.clone()),
        };
        let entry = self.keeper.begin(&Creation::Project(workspace.project()), Some(origin));
        self.enter(Mode::Copy(Box::new(CopyMode { session: Session::new(workspace, entry), source })), None);
    }

    pub(super) fn add_species(&mut self, brain: Brain) -> Dispatched {
        self.go_to(Page::Editor);
        self.cover(BrainFile::from(brain.clone()).formatted().as_str());
        self.open_panel(Panel::Species);
        self.edit(adding_species(brain).into())
    }

    /// Its empty brain is opened, since that is what it needs first.
    fn add_new_species(&mut self) -> Dispatched {
        let species = SpeciesId(self.session().workspace.document().species.len());
        self.edit(adding_species(Brain::empty(stored!("New kind"))).into())?;
        let workspace = &mut self.sessions.shown_mut().workspace;
        workspace.switch_species(species);
        workspace.playback = Playback::WaitingForBrain;
        self.editor.emphasis = Emphasis::Brain;
        self.change_settings(|settings| _ = settings.panels.remove(&Panel::Species));
        self.notify(tr!(
            "This is your new kind's brain. The buttons under the world switch between the kinds."
        ));
        Ok(())
    }

    /// The world starts again, so the pet is part of the project from the first.
    pub(super) fn let_in(&mut self, brain: &Brain, home: Square) -> Dispatched {
        // The world starts again, and what has just been placed must not go with the old run.
        if self.session().workspace.has_loose_placements() {
            self.sessions.shown_mut().workspace.keep_loose_placements()?;
        }
        let document = self.session().workspace.document();
        let start = Simulation::new(Arc::clone(document), self.session().workspace.now().seed())?;
        // Asked first, or the species would be let in with no pet.
        if !start.world().ground().is_free(home) {
            return Err(TweakError::NoRoom.into());
        }
        let species = SpeciesId(document.species.len());
        self.edit(adding_species(brain.clone()).into())?;
        self.edit(WorldEdit::SetHeadcount(species, 0).into())?;
        self.sessions.shown_mut().workspace.tweak(Tweak::AddPet(home, species))?;
        if self.session().workspace.playback == Playback::Paused {
            self.notify(tr!(
                "The world is back at its start, and paused. Press the round play button to go on."
            ));
        }
        Ok(())
    }
}

fn adding_species(brain: Brain) -> WorldEdit {
    let spare_colours = PET_COLOURS.map(|(_, it)| stored_colour(it)).into();
    WorldEdit::AddSpecies { brain: Box::new(brain), spare_colours }
}
