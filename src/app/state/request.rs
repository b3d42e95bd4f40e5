//! What a panel can ask for. Panels only read and ask; `App::dispatch` makes every change.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Rect;

use super::command::Command;
use super::page::Page;
use super::palette_item::PaletteItem;
use super::part::Part;
use super::player::Speed;
use super::viewing::Viewing;
use crate::app::projects::filing::Intent;
use crate::brain::{Brain, Edit, NodeId};
use crate::explain::Followed;
use crate::lessons::{Lesson, Level, PupilId};
use crate::sim::{BranchId, Revision};
use crate::workspace::{Place, Watch, WireRef};
use crate::world::{Goal, PetId, Rule, SpeciesId, Tick, Tweak};

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Edit {
        expert: String,
        edit: Edit,
    },
    /// Adds a node wherever there is room.
    Add(PaletteItem),
    /// Pastes the text of a fragment.
    Paste(String),
    /// Opens an expert, and selects one of its nodes.
    Show(Place, Option<NodeId>),
    /// Selects one part of the canvas, or none.
    Select(Option<Part>),
    SelectNodes(BTreeSet<NodeId>),
    SelectPet(PetId),
    OpenPetWindow(PetId),
    TogglePin(WireRef),
    Follow(Option<Followed>),
    ToggleWatch(Watch),
    SearchBack(Watch),
    /// Pauses, and goes to a tick.
    Seek(Tick),
    Bookmark(Tick, Option<String>),
    SwitchBranch(BranchId),
    SetGhost(Option<BranchId>),
    Tweak(Tweak),
    SetRule(Rule, f64),
    SetGoal(Goal),
    RenameWorld(String),
    SetSpeed(Speed),
    SetSeed(u64),
    SwitchSpecies(SpeciesId),
    SetHeadcount(SpeciesId, u32),
    RemoveSpecies(SpeciesId),
    /// Leaves this brain for something else, asking first about unsaved work.
    Leave(Intent),
    Shelve(String),
    Unshelve(PathBuf),
    Tour(TourReply),
    GoTo(Page),
    Class(ClassRequest),
    Lab(LabRequest),
    SetSite(String),
    /// Tells the learner something for a few seconds.
    Notify(String),
}

#[derive(Default)]
pub struct Requests(Vec<Request>);

impl Requests {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push(request.into());
    }

    pub fn edit(&mut self, expert: &str, edit: Edit) {
        self.push(Request::Edit { expert: expert.to_owned(), edit });
    }

    pub fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.0)
    }
}

impl<C: Into<Command>> From<C> for Request {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl From<ClassRequest> for Request {
    fn from(request: ClassRequest) -> Self {
        Self::Class(request)
    }
}

impl From<LabRequest> for Request {
    fn from(request: LabRequest) -> Self {
        Self::Lab(request)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourReply {
    Begin,
    End,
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
    Rename(String),
    /// Without an id, a new pupil.
    SwitchPupil(Option<PupilId>),
    SaveLesson(Arc<Lesson>),
    LinkLesson(Arc<Lesson>),
}

#[derive(Clone, Debug)]
pub enum LabRequest {
    /// In a copy, while the learner's own work waits.
    Watch(Viewing),
    /// With the learner's own brain.
    Replay(Viewing),
    GoBackTo(Arc<Revision>),
    ChooseEntrants,
    /// Sets up a tournament of these pupils, each with their brain if they have one.
    Enter(Vec<(String, Option<Brain>)>),
    OpenBrain(Box<Brain>),
    SaveBrain(Box<Brain>),
    SaveRows(&'static str, Vec<u8>),
    /// Saves this part of the window as a picture, under this name.
    SavePicture(String, Rect),
}
