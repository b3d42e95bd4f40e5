//! The open document, its recording and the one undo stack. Does not know about screens or files.
//!
//! The document is the last revision of the current branch. The playhead may be at an older one,
//! which is then what is shown and edited, but seeking alone never changes the document.

pub mod compound_edits;
mod editing;
mod place;
mod previews;
mod quick_fix;
mod search;
mod trial;
mod undo;
mod watch;
mod world_edits;

use std::sync::Arc;

pub use place::{Place, WireRef};
pub use previews::{Ghost, LookAhead, Plot};
pub use quick_fix::{QuickFix, quick_fix_for};
pub use search::{Direction, Search};
pub use trial::{Refusal, try_edit};
pub use watch::{Trigger, Watch};

use crate::brain::Brain;
use crate::limits::Limit;
use crate::mind::Decision;
use crate::sim::{BranchId, Change, Habitat, MayGoOn, Revision, Script, Simulation, Species, Timeline};
use crate::world::{Body, SpeciesId, StartError, Tick};
use undo::UndoStack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Playing,
    Reversing,
    Paused,
    /// Paused, but starts by itself when the brain first gives an action.
    WaitingForBrain,
}

#[derive(Debug)]
pub struct Workspace {
    timeline: Timeline,
    undo: UndoStack,
    edited: SpeciesId,
    /// For each place in the list of species: no brain there, on any branch, has used an id from here on.
    next_ids: Vec<u32>,
    pub playback: Playback,
    /// The branch whose pets are shown beside the current one's.
    pub ghost: Option<BranchId>,
}

impl From<Timeline> for Workspace {
    fn from(timeline: Timeline) -> Self {
        let mut workspace = Self {
            timeline,
            undo: UndoStack::default(),
            edited: SpeciesId(0),
            next_ids: Vec::new(),
            playback: Playback::Paused,
            ghost: None,
        };
        let branches = workspace.timeline.branches().iter();
        let documents: Vec<Arc<Revision>> =
            branches.map(|branch| Arc::clone(branch.script().revision_at(Tick::MAX))).collect();
        documents.iter().for_each(|document| workspace.note_ids(document));
        workspace
    }
}

impl Workspace {
    pub fn new(brain: Brain, world: impl Into<Habitat>, seed: u64) -> Result<Self, StartError> {
        let species = Species::new(brain)?;
        let playback =
            if species.program().answer().is_some() { Playback::Playing } else { Playback::WaitingForBrain };
        let timeline = Timeline::new(Script::new(Arc::new(Revision::new(world, vec![species])), seed))?;
        Ok(Self { playback, ..timeline.into() })
    }

    /// What Save writes.
    pub fn document(&self) -> &Arc<Revision> {
        self.timeline.script().revision_at(Tick::MAX)
    }

    /// The learner's own brain in the document. The other species belong to its world.
    pub fn brain(&self) -> &Arc<Brain> {
        self.document().species[0].brain()
    }

    /// The species that is being edited, as it is at the playhead.
    pub fn species(&self) -> &Species {
        &self.now().revision().species[self.edited().0]
    }

    /// Another branch may have fewer species. The learner's own is always there.
    pub fn edited(&self) -> SpeciesId {
        if self.edited.0 < self.now().revision().species.len() { self.edited } else { SpeciesId(0) }
    }

    pub fn switch_species(&mut self, species: SpeciesId) {
        self.edited = species;
    }

    /// The pets of the species that is being edited, living or dead.
    pub fn edited_pets(&self) -> impl Iterator<Item = &Body> {
        self.now().world().pets_of(self.edited())
    }

    /// Whether no pet is left for an edit to reach, so that the next one should start the world again.
    pub fn is_extinct(&self) -> bool {
        !self.edited_pets().any(Body::is_alive)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn now(&self) -> &Simulation {
        self.timeline.now()
    }

    pub fn is_in_the_past(&self) -> bool {
        self.timeline.tick() < self.timeline.script().end
    }

    pub fn is_everyone_dead(&self) -> bool {
        self.now().world().living().next().is_none()
    }

    /// Runs one tick. Pauses once there is nothing left to watch, or as the edited species dies out.
    pub fn step(&mut self) -> Result<(), Limit> {
        let was_extinct = self.is_extinct();
        let stepped = if self.is_everyone_dead() { Ok(()) } else { self.timeline.step() };
        if stepped.is_err() || self.is_everyone_dead() || (self.is_extinct() && !was_extinct) {
            self.playback = Playback::Paused;
        }
        stepped
    }

    /// Sets off for a tick. `work` gets there.
    pub fn seek(&mut self, tick: Tick) {
        self.timeline.seek(tick);
    }

    /// Sets off for a tick that may not have been reached yet.
    pub fn run_to(&mut self, tick: Tick) {
        self.timeline.run_to(tick);
    }

    pub fn work(&mut self, may_go_on: MayGoOn) -> Result<(), StartError> {
        self.timeline.work(may_go_on)
    }

    pub fn bookmark(&mut self, tick: Tick, name: Option<String>) {
        self.timeline.bookmark(tick, name);
    }

    pub fn set_byte_budget(&mut self, bytes: usize) {
        self.timeline.byte_budget = bytes;
    }

    /// Goes to the same tick of another branch, whose last brain becomes the document.
    pub fn switch_to(&mut self, branch: BranchId) -> Result<(), StartError> {
        let left = self.timeline.current();
        self.timeline.switch_to(branch, self.timeline.destination())?;
        self.ghost = Some(left).filter(|left| *left != self.timeline.current());
        Ok(())
    }

    /// Starts the world again from tick 0 with the document's brain. The old run stays, as a branch.
    pub fn restart(&mut self, seed: u64) -> Result<(), StartError> {
        self.start(Arc::clone(self.document()), seed)
    }

    fn start(&mut self, revision: Arc<Revision>, seed: u64) -> Result<(), StartError> {
        let (old, was_over) = (self.timeline.script(), self.is_extinct());
        let mut script = Script::new(revision, seed);
        let is_same_ground = seed == old.seed && script.first.is_laid_out_like(&old.first);
        if is_same_ground {
            // A scene that was set up before the first tick is part of the start.
            script.log.extend(
                old.log
                    .iter()
                    .filter(|(tick, change)| *tick == 0 && matches!(change, Change::Tweak(_)))
                    .cloned(),
            );
        }
        let is_same_run =
            is_same_ground && script.log.len() == old.log.len() && Arc::ptr_eq(&script.first, &old.first);
        // Checked first, so that a world with no room leaves no branch behind.
        script.start()?;
        let branch = if is_same_run { self.timeline.current() } else { self.timeline.add(script) };
        self.timeline.switch_to(branch, 0)?;
        self.ghost = None;
        if was_over {
            self.playback = Playback::WaitingForBrain;
        }
        self.start_if_advised();
        Ok(())
    }

    fn start_if_advised(&mut self) {
        let now = self.timeline.now();
        let has_advice = || {
            self.edited_pets()
                .filter_map(|body| now.watch(body.id))
                .any(|it| it.decision != Decision::NoAdvice)
        };
        if self.playback == Playback::WaitingForBrain && has_advice() {
            self.playback = Playback::Playing;
        }
    }
}
