//! The open project, its recording and the one undo stack. Does not know about screens or files.
//!
//! Only an edit changes the project. The playhead may be at an earlier revision, or on a branch that
//! has other brains, and that is then what is shown and edited.

mod brain_edits;
pub mod compound_edits;
mod contest;
mod editing;
mod filling;
mod place;
mod plotter;
mod pokes;
mod previews;
mod quick_fix;
pub mod rule_edits;
mod search;
mod series;
mod trial;
mod undo;
mod watch;
mod world_edits;

use std::sync::Arc;

use crate::brain::Brain;
use crate::limits::Limit;
use crate::mind::Decision;
use crate::sim::{
    Branch, BranchId, Habitat, Project, Revision, Script, Simulation, Species, TimeBudget, Timeline,
    Workbench,
};
use crate::world::{Body, SpeciesId, StartError, Tick, Tweak};
use pokes::LoosePlacement;
use undo::UndoStack;

pub use contest::Contest;
pub use editing::{Preview, ProjectEdit};
pub use filling::Bridged;
pub use place::{Place, WireRef};
pub use plotter::Plotter;
pub use previews::{Ghost, LookAhead};
pub use quick_fix::{QuickFix, quick_fix_for};
pub use search::{Direction, Search};
pub use series::{Sample, Series};
pub use trial::{Refusal, try_edit};
pub use watch::{Trigger, Watch};
pub use world_edits::WorldEdit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Playing,
    Reversing,
    Paused,
    /// Paused, but starts by itself when the brain first gives an action.
    WaitingForBrain,
}

#[derive(Clone, Debug)]
pub struct Workspace {
    /// The project's world and species, compiled.
    document: Arc<Revision>,
    /// The project's seed. The run on the screen may have another.
    seed: u64,
    workbench: Arc<Workbench>,
    timeline: Timeline,
    loose: Vec<LoosePlacement>,
    undo: UndoStack,
    edited: SpeciesId,
    /// For each place in the list of species: no brain there, on any branch, has used an id from here on.
    next_ids: Vec<u32>,
    pub playback: Playback,
    /// The branch whose pets are shown beside the current one's.
    pub ghost: Option<BranchId>,
}

/// The project is the last revision of the current branch.
impl From<Timeline> for Workspace {
    fn from(timeline: Timeline) -> Self {
        let last = |branch: &Branch| Arc::clone(branch.script().revision_at(Tick::MAX));
        let lasts: Vec<Arc<Revision>> = timeline.branches().iter().map(last).collect();
        let tweaks: Vec<Tweak> = timeline.script().tweaks().collect();
        let mut workspace = Self {
            document: last(timeline.branch()),
            seed: timeline.script().seed,
            workbench: timeline.script().project().with_first_graphs().workbench,
            timeline,
            loose: Vec::new(),
            undo: UndoStack::default(),
            edited: SpeciesId(0),
            next_ids: Vec::new(),
            playback: Playback::Paused,
            ghost: None,
        };
        for revision in &lasts {
            workspace.note_ids(revision);
        }
        // A damaged recording may add a pet of a species that it lacks, which its replay refuses too.
        let known = workspace.document.species.len();
        for tweak in
            tweaks.into_iter().filter(|it| !matches!(it, Tweak::AddPet(_, species) if species.0 >= known))
        {
            workspace.note_loose(tweak, None);
        }
        workspace
    }
}

impl Workspace {
    pub fn new(brain: Brain, world: impl Into<Habitat>, seed: u64) -> Result<Self, StartError> {
        Self::open(&Project::new(brain, world, seed))
    }

    pub fn open(project: &Project) -> Result<Self, StartError> {
        let revision = project.compile()?;
        let has_answer = revision.species[0].program().answer().is_some();
        let playback = if has_answer { Playback::Playing } else { Playback::WaitingForBrain };
        let timeline = Timeline::new(Script::new(Arc::new(revision), project.seed))?;
        Ok(Self { playback, workbench: Arc::clone(&project.workbench), ..timeline.into() })
    }

    pub fn project(&self) -> Project {
        Project::of(&self.document, self.seed).with_workbench(&self.workbench)
    }

    pub fn workbench(&self) -> &Arc<Workbench> {
        &self.workbench
    }

    /// The project's world and species, ready to run.
    pub fn document(&self) -> &Arc<Revision> {
        &self.document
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
        !self.edited_pets().any(Body::is_alive) && !self.has_newcomers()
    }

    fn has_newcomers(&self) -> bool {
        self.now().world().expects_newcomers()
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
        self.now().world().living().next().is_none() && !self.has_newcomers()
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

    /// For after the last of some steps. See [`Timeline::check_end`].
    pub fn check_end(&mut self) {
        self.timeline.check_end();
    }

    /// Whether `step` will now be quick. See [`Simulation::get_ready`].
    pub fn get_ready(&mut self, may_go_on: TimeBudget) -> bool {
        self.timeline.get_ready(may_go_on)
    }

    pub fn work(&mut self, may_go_on: TimeBudget) -> Result<(), StartError> {
        self.timeline.work(may_go_on)
    }

    pub fn bookmark(&mut self, tick: Tick, name: Option<String>) {
        self.timeline.bookmark(tick, name);
    }

    pub fn set_byte_budget(&mut self, bytes: usize) {
        self.timeline.byte_budget = bytes;
    }

    /// Goes to the same tick of another branch.
    pub fn switch_to(&mut self, branch: BranchId) -> Result<(), StartError> {
        let left = self.timeline.current();
        self.timeline.switch_to(branch, self.timeline.destination())?;
        self.ghost = Some(left).filter(|left| *left != self.timeline.current());
        if self.ghost.is_some() {
            self.undo.forget_pokes();
        }
        Ok(())
    }

    /// Runs the project from tick 0, on a seed that need not be its own. The old run stays, as a branch.
    pub fn restart(&mut self, seed: u64) -> Result<(), StartError> {
        self.watch_run(Arc::clone(&self.document), seed)
    }

    /// Like `restart`, for a revision that need not be the project's.
    pub fn watch_run(&mut self, revision: Arc<Revision>, seed: u64) -> Result<(), StartError> {
        self.start(revision, seed)?;
        self.undo.forget_pokes();
        Ok(())
    }

    /// Whether this branch has another seed than the project, or ends in another world.
    pub fn shows_another_world(&self) -> bool {
        let (script, own) = (self.timeline.script(), &self.document);
        let last = script.revision_at(Tick::MAX);
        script.seed != self.seed
            || !(Arc::ptr_eq(last, own) || (last.world == own.world && last.is_laid_out_like(own)))
    }

    /// Puts the project back on the screen, with as little of a jump as can be.
    pub fn return_to_project(&mut self) -> Result<(), Refusal> {
        let (script, document) = (self.timeline.script(), Arc::clone(&self.document));
        match script.revisions_after(self.timeline.tick()).last() {
            _ if self.shows_another_world() => self.restart(self.seed)?,
            Some((tick, last)) if last.is_same_as(&document) => self.seek(tick),
            _ => self.take_over(Arc::clone(&document), &document)?,
        }
        Ok(())
    }

    fn start(&mut self, revision: Arc<Revision>, seed: u64) -> Result<(), StartError> {
        let (old, was_over) = (self.timeline.script(), self.is_extinct());
        if seed == old.seed && old.log.is_empty() && old.first.is_same_as(&revision) {
            self.timeline.switch_to(self.timeline.current(), 0)?;
        } else {
            self.timeline.start(Script::new(revision, seed))?;
        }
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
