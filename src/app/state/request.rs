//! What a panel can ask for. Panels only read and ask; the shell makes every change.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::file_request::{FileRequest, OpenRequest};
use super::idea::Idea;
use super::page::Page;
use super::palette_item::PaletteItem;
use super::part::Part;
use super::player::Speed;
use super::viewing::Viewing;
use crate::app::ui::widgets::Typed;
use crate::brain::{Brain, Edit, NodeId, Outfit};
use crate::explain::Followed;
use crate::keeping::{EntryId, Luggage};
use crate::language::Language;
use crate::lessons::{Creation, Lesson, LessonId, Level, Pupil, PupilId};
use crate::sim::{BranchId, Graph, Project, Workbench};
use crate::value::Kind;
use crate::workspace::{Place, ProjectEdit, Watch, WireRef, WorldEdit};
use crate::world::{Paint, PetId, SpeciesId, Square, Tick, Tweak};

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Edit(ProjectEdit),
    /// Adds a node wherever there is room.
    Add(Box<PaletteItem>),
    /// Puts the text of a fragment on the clipboard.
    Copy(String),
    /// Pastes the text of a fragment.
    Paste(String),
    /// Opens an expert, and selects one of its nodes.
    Show(Place, Option<NodeId>),
    /// Selects one part of the canvas, or none.
    Select(Option<Part>),
    SelectNodes(BTreeSet<NodeId>),
    /// Asks what a node of the open expert should be called.
    NameNode(NodeId),
    SelectPet(PetId),
    /// Opens the pet's reasons for what it does, or for not doing a kind of action.
    AskWhy(Option<Kind>),
    OpenPetWindow(PetId),
    TogglePin(WireRef),
    AddGraph(Graph),
    /// Shows this earlier brain, under this name, beside the one on the screen.
    CompareWith(String, Arc<Brain>),
    Follow(Option<Followed>),
    ToggleWatch(Watch),
    SearchBack(Watch),
    /// Pauses, and goes to a tick.
    Seek(Tick),
    Bookmark(Tick, Option<String>),
    SwitchBranch(BranchId),
    SetGhost(Option<BranchId>),
    /// Leaves an earlier brain or another world for the project's own.
    ReturnToProject,
    Tweak(Tweak),
    Paint(Paint, BTreeSet<Square>),
    /// Adds a species to the world, with one pet on this square.
    LetIn(Arc<Brain>, Square),
    /// Makes what was placed in mid-run part of the project.
    KeepPlacements,
    ForgetPlacements,
    SetSpeed(Speed),
    SwitchSpecies(SpeciesId),
    Shelve(String),
    Unshelve(PathBuf),
    Tour(TourReply),
    /// Suggests this no more.
    DropIdea(Idea),
    GoTo(Page),
    SetLanguage(Language),
    /// Finds fonts for the menu. Reading the names takes time, so it waits until the menu is opened.
    CoverLanguageNames,
    Open(OpenRequest),
    File(FileRequest),
    Pets(PetsRequest),
    Pupil(PupilRequest),
    Class(ClassRequest),
    Lab(LabRequest),
    /// Tells the learner something for a few seconds.
    Notify(String),
    /// Closes the window, though some work could not be kept.
    CloseAnyway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourReply {
    Begin,
    End,
}

/// From the page of My pets.
#[derive(Clone, Debug)]
pub enum PetsRequest {
    Rename(EntryId, String),
    /// Makes another entry, under a name of its own.
    Copy(Creation),
    /// Makes another entry, and opens it.
    OpenCopy(Creation),
    Bin(EntryId),
    PutBack(EntryId),
    AskToEmptyBin,
    EmptyBin,
    Claim(EntryId),
    Disclaim(EntryId),
}

#[derive(Clone, Debug)]
pub enum PupilRequest {
    AskWho,
    AskName,
    Rename(String),
    /// Someone has typed their name, and may or may not be new.
    Introduce(String),
    /// Asks about the luggage first, if there is any and that has not been settled.
    Switch(Newcomer, Option<Luggage>),
    DismissGreeting,
}

#[derive(Clone, Debug)]
pub enum Newcomer {
    Known(PupilId),
    Named(String),
    WithHandIn(Arc<Pupil>),
}

#[derive(Clone, Debug)]
pub enum ClassRequest {
    Open(Arc<Lesson>),
    Predict(usize),
    Check(Level),
    /// Plays one of the runs that were judged.
    Replay(u64),
    NextHint,
    ShowAnswer,
    StartOver,
    /// Dresses the learner's own pet, here and in its project.
    Wear(Outfit),
    ShareLesson(Arc<Lesson>),
    /// Adds a hand-in, with its file's name, to the class.
    AddHandIn(String, Arc<Pupil>),
    /// Opens the lesson that is being made, in place of its last try.
    TryDraft(Arc<Lesson>),
    AskToRemove(Arc<Lesson>),
    /// Takes the card of a lesson that did not come with Petworld off the page.
    Remove(LessonId),
    /// Opens a copy of the work of the pupil with this name.
    LookAt(String, Project),
}

#[derive(Clone, Debug)]
pub enum LabRequest {
    /// The job of the tab that is open.
    Start,
    Stop,
    /// In a copy, while the learner's own work waits.
    Watch(Viewing),
    /// With the learner's own brain.
    Replay(Viewing),
    /// Sets up a tournament of these pupils, each with their brain if they have one.
    Enter(Vec<(String, Option<Brain>)>),
    Open(Project),
}

/// All that the panels asked for on one frame.
#[derive(Default)]
pub struct Requests {
    list: Vec<Request>,
    /// The edit that a field would make if the typing stopped now.
    draft: Option<ProjectEdit>,
    has_field_in_use: bool,
}

impl Requests {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.list.push(request.into());
    }

    pub fn edit(&mut self, expert: &str, edit: Edit) {
        self.push(ProjectEdit::Brain { expert: expert.to_owned(), edit });
    }

    /// Typing that has finished goes first, since it was done before the click that ended it.
    pub fn typed(&mut self, typed: Typed<impl Into<ProjectEdit>>) {
        match typed {
            Typed::Nothing => return,
            Typed::Unchanged => {}
            Typed::Draft(edit) => self.draft = Some(edit.into()),
            Typed::Finished(edit) => self.list.insert(0, Request::Edit(edit.into())),
        }
        self.has_field_in_use = true;
    }

    pub fn typed_edit(&mut self, expert: &str, typed: Typed<Edit>) {
        self.typed(typed.map(|edit| ProjectEdit::Brain { expert: expert.to_owned(), edit }));
    }

    pub fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.list)
    }

    /// The draft that now stands, given the last frame's. A field that has left the screen cannot say
    /// that it is finished, so its draft becomes a request here.
    pub fn draft_after(&mut self, last: Option<ProjectEdit>) -> Option<ProjectEdit> {
        if let Some(orphan) = last.filter(|_| !self.has_field_in_use) {
            self.list.insert(0, Request::Edit(orphan));
        }
        self.draft.take()
    }
}

impl<C: Into<Command>> From<C> for Request {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl From<WorldEdit> for Request {
    fn from(edit: WorldEdit) -> Self {
        Self::Edit(edit.into())
    }
}

impl From<Workbench> for Request {
    fn from(workbench: Workbench) -> Self {
        Self::Edit(workbench.into())
    }
}

macro_rules! requests_from {
    ($($variant:ident($kind:ty),)*) => {$(
        impl From<$kind> for Request {
            fn from(request: $kind) -> Self {
                Self::$variant(request)
            }
        }
    )*};
}

requests_from! {
    Edit(ProjectEdit),
    Open(OpenRequest),
    File(FileRequest),
    Pets(PetsRequest),
    Pupil(PupilRequest),
    Class(ClassRequest),
    Lab(LabRequest),
}
