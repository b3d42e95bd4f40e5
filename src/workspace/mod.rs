//! The open document, its run and the one undo stack. Does not know about screens or files.

mod mend;
mod place;
pub mod recipes;
mod trial;
mod undo;

use std::sync::Arc;

pub use mend::{Mend, mend_for};
pub use place::Place;
pub use trial::{Refusal, try_edit};

use crate::brain::{Brain, Edit};
use crate::limits::Limit;
use crate::mind::Decision;
use crate::sim::{Revision, Run, Simulation, Species};
use crate::world::{StartError, WorldPlan};
use undo::UndoStack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Playing,
    Paused,
    /// Paused, but starts by itself when the brain first gives an action.
    WaitingForBrain,
}

#[derive(Debug)]
pub struct Workspace {
    revision: Arc<Revision>,
    run: Run,
    undo: UndoStack<Arc<Revision>>,
    pub playback: Playback,
}

impl Workspace {
    pub fn new(brain: Brain, world: WorldPlan, seed: u64) -> Result<Self, StartError> {
        let species = Species::new(brain)?;
        let playback =
            if species.program().answer().is_some() { Playback::Playing } else { Playback::WaitingForBrain };
        let revision = Arc::new(Revision::new(world, vec![species]));
        Ok(Self {
            run: Run::new(Arc::clone(&revision), seed)?,
            revision,
            undo: UndoStack::default(),
            playback,
        })
    }

    pub fn revision(&self) -> &Arc<Revision> {
        &self.revision
    }

    /// The species whose brain is being edited.
    pub fn species(&self) -> &Species {
        &self.revision.species[0]
    }

    pub fn brain(&self) -> &Brain {
        self.species().brain()
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn now(&self) -> &Simulation {
        self.run.now()
    }

    pub fn is_everyone_dead(&self) -> bool {
        self.now().world().living().next().is_none()
    }

    /// Runs one tick, and pauses once there is nothing left to watch.
    pub fn step(&mut self) -> Result<(), Limit> {
        let stepped = if self.is_everyone_dead() { Ok(()) } else { self.run.step() };
        if stepped.is_err() || self.is_everyone_dead() {
            self.playback = Playback::Paused;
        }
        stepped
    }

    /// Starts the world again from tick 0, with the brain as it is now.
    pub fn restart(&mut self, seed: u64) -> Result<(), StartError> {
        self.start(Arc::clone(&self.revision), seed)
    }

    fn start(&mut self, revision: Arc<Revision>, seed: u64) -> Result<(), StartError> {
        let was_over = self.is_everyone_dead();
        self.run = Run::new(Arc::clone(&revision), seed)?;
        self.revision = revision;
        if was_over {
            self.playback = Playback::WaitingForBrain;
        }
        self.start_if_advised();
        Ok(())
    }

    fn start_if_advised(&mut self) {
        let now = self.run.now();
        let has_advice = || {
            now.world()
                .living()
                .filter_map(|body| now.watch(body.id))
                .any(|it| it.decision != Decision::NoAdvice)
        };
        if self.playback == Playback::WaitingForBrain && has_advice() {
            self.playback = Playback::Playing;
        }
    }

    /// Makes an edit inside the named expert. It reaches the living pets at once, and belongs to the
    /// same step of undo as any other edit since `end_gesture`.
    pub fn edit(&mut self, expert: &str, edit: &Edit) -> Result<(), Refusal> {
        let species = try_edit(self.species(), expert, edit)?;
        if species.brain() == self.species().brain() {
            return Ok(());
        }
        self.change_to(Revision { species: vec![species], ..Revision::clone(&self.revision) })
    }

    pub fn set_world(&mut self, world: WorldPlan) -> Result<(), Refusal> {
        self.change_to(Revision::new(world, self.revision.species.clone()))
    }

    fn change_to(&mut self, revision: Revision) -> Result<(), Refusal> {
        let before = Arc::clone(&self.revision);
        self.take_over(Arc::new(revision))?;
        self.undo.record(before);
        Ok(())
    }

    fn take_over(&mut self, revision: Arc<Revision>) -> Result<(), StartError> {
        let is_rewired = !Arc::ptr_eq(revision.species[0].program(), self.species().program());
        if !Arc::ptr_eq(&revision.world, &self.revision.world) || (is_rewired && self.is_everyone_dead()) {
            return self.start(revision, self.now().seed());
        }
        self.run.adopt(Arc::clone(&revision))?;
        self.revision = revision;
        self.start_if_advised();
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.undo.end_gesture();
    }

    pub fn can_undo(&self) -> bool {
        self.undo.past().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.future().is_some()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.undo.past().cloned(), UndoStack::step_back)
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.undo.future().cloned(), UndoStack::step_forward)
    }

    fn go_to(
        &mut self,
        target: Option<Arc<Revision>>,
        step: fn(&mut UndoStack<Arc<Revision>>, Arc<Revision>),
    ) -> Result<(), Refusal> {
        let Some(target) = target else { return Ok(()) };
        // An id that was used and then undone is still never used again.
        let next_id = self.brain().next_id.max(target.species[0].brain().next_id);
        let species =
            self.species().with_brain(Brain { next_id, ..Brain::clone(target.species[0].brain()) })?;
        let before = Arc::clone(&self.revision);
        self.take_over(Arc::new(Revision { species: vec![species], world: Arc::clone(&target.world) }))?;
        step(&mut self.undo, before);
        Ok(())
    }
}
