//! Every change to the document or the situation. Each is made at the playhead, and can be undone.

use std::sync::Arc;

use super::undo::{Replacement, Revert, Step};
use super::{Refusal, Workspace, try_edit};
use crate::brain::{Brain, Edit};
use crate::limits::Limit;
use crate::sim::{Revision, Species};
use crate::world::{Rule, Tweak, WorldPlan};

/// An id that was used on any branch, or used and then undone, is never used again.
fn with_ids_from(species: &Species, next_id: u32) -> Result<Species, Limit> {
    species
        .with_brain(Brain { next_id: next_id.max(species.brain().next_id), ..Brain::clone(species.brain()) })
}

fn edited(revision: &Revision, next_id: u32, expert: &str, edit: &Edit) -> Result<Arc<Revision>, Refusal> {
    let species = try_edit(&with_ids_from(&revision.species[0], next_id)?, expert, edit)?;
    Ok(Arc::new(Revision { species: vec![species], world: Arc::clone(&revision.world) }))
}

impl Workspace {
    /// The species at the playhead, ready to have edits tried on it.
    pub fn species_to_edit(&self) -> Species {
        let is_current = self.species().brain().next_id >= self.next_id;
        let renewed = (!is_current).then(|| with_ids_from(self.species(), self.next_id).ok()).flatten();
        renewed.unwrap_or_else(|| self.species().clone())
    }

    /// Makes an edit inside the named expert. It reaches the living pets at once, and belongs to the
    /// same step of undo as any other change since `end_gesture`.
    pub fn edit(&mut self, expert: &str, edit: &Edit) -> Result<(), Refusal> {
        let (before, next_id) = (Arc::clone(self.now().revision()), self.next_id);
        let after = edited(&before, next_id, expert, edit)?;
        if after.species[0].brain().is_same_as(before.species[0].brain()) {
            return Ok(());
        }
        let is_arrangement =
            edit.is_arrangement() || after.species[0].brain().is_wired_like(before.species[0].brain());
        let mut later: Vec<Replacement> = Vec::new();
        if is_arrangement {
            // It cannot alter the run, so it needs no branch. The later brains get it too, where it fits.
            let mut at_playhead = Some(Arc::clone(&after));
            self.timeline.rearrange(|old| {
                at_playhead.take().unwrap_or_else(|| {
                    let new = edited(old, next_id, expert, edit)
                        .ok()
                        .filter(|new| edit.is_arrangement() || new.is_wired_like(old));
                    later.extend(new.clone().map(|new| Replacement { old: Arc::clone(old), new }));
                    new.unwrap_or_else(|| Arc::clone(old))
                })
            })?;
        } else {
            self.take_over(Arc::clone(&after))?;
        }
        let made = later.iter().map(|it| &it.new).chain([&after]);
        self.next_id = made.map(|it| it.species[0].brain().next_id).fold(self.next_id, u32::max);
        self.undo.record(Revert { to: before, arranged: is_arrangement.then_some(after), later });
        Ok(())
    }

    /// Changes a rule from the playhead on. One that says how the world starts restarts it.
    pub fn set_rule(&mut self, rule: Rule, value: f64) -> Result<(), Refusal> {
        let mut world = WorldPlan::clone(&self.now().revision().world);
        world.set(rule, value)?;
        self.set_world(world)
    }

    pub fn set_world(&mut self, world: WorldPlan) -> Result<(), Refusal> {
        // A fresh start takes the document's brain, as Restart does.
        let is_fresh_start = !world.is_laid_out_like(&self.now().revision().world);
        let before = Arc::clone(if is_fresh_start { self.document() } else { self.now().revision() });
        if *before.world != world {
            self.take_over(Arc::new(Revision::new(world, before.species.clone())))?;
            self.undo.record(Revert { to: before, arranged: None, later: Vec::new() });
        }
        Ok(())
    }

    pub fn tweak(&mut self, tweak: Tweak) -> Result<(), Refusal> {
        let inverse = self.make_tweak(tweak)?;
        self.undo.record_tweak(inverse);
        Ok(())
    }

    /// Returns the tweak that would undo this one.
    fn make_tweak(&mut self, tweak: Tweak) -> Result<Tweak, Refusal> {
        Ok(self.noting_forks(|workspace| workspace.timeline.tweak(tweak))?)
    }

    /// If a change leaves a future behind, that future's pets become the ghosts.
    fn noting_forks<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let branch = self.timeline.current();
        let outcome = change(self);
        if self.timeline.current() != branch {
            self.ghost = Some(branch);
        }
        outcome
    }

    fn take_over(&mut self, revision: Arc<Revision>) -> Result<(), Refusal> {
        if self.is_everyone_dead() || !revision.world.is_laid_out_like(&self.now().revision().world) {
            return Ok(self.start(revision, self.now().seed())?);
        }
        self.noting_forks(|workspace| workspace.timeline.revise(revision))?;
        self.start_if_advised();
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.undo.end_gesture();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo.future.is_empty()
    }

    /// Undoing is a new change at the playhead, not a journey back in time.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.undo.past.pop() else { return Ok(()) };
        let (opposite, outcome) = self.take(step);
        self.undo.future.push(opposite);
        outcome
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.undo.future.pop() else { return Ok(()) };
        let (opposite, outcome) = self.take(step);
        self.undo.past.push(opposite);
        outcome
    }

    /// Takes as much of a step as is still possible, and returns the step that would take that back.
    fn take(&mut self, step: Step) -> (Step, Result<(), Refusal>) {
        self.end_gesture();
        let (mut opposite, mut outcome) = (Step::default(), Ok(()));
        if let Some(revert) = step.revision {
            outcome = self.revert(&revert).map(|back| opposite.revision = Some(back));
        }
        for tweak in step.tweaks.into_iter().rev() {
            let made = self.make_tweak(tweak);
            outcome = outcome.and(made.map(|inverse| opposite.tweaks.push(inverse)));
        }
        (opposite, outcome)
    }

    fn revert(&mut self, revert: &Revert) -> Result<Revert, Refusal> {
        let left = Arc::clone(self.now().revision());
        let species = with_ids_from(&revert.to.species[0], self.next_id)?;
        let target = Arc::new(Revision { species: vec![species], world: Arc::clone(&revert.to.world) });
        let is_as_arranged = revert.arranged.as_ref().is_some_and(|it| is_same(it, &left));
        if !is_as_arranged && !revert.later.iter().any(|it| Arc::ptr_eq(&it.new, &left)) {
            self.take_over(Arc::clone(&target))?;
            return Ok(Revert { to: left, arranged: None, later: Vec::new() });
        }
        let mut later: Vec<Replacement> = Vec::new();
        self.timeline.rearrange(|old| match revert.later.iter().find(|it| Arc::ptr_eq(&it.new, old)) {
            Some(made) => {
                later.push(Replacement { old: Arc::clone(old), new: Arc::clone(&made.old) });
                Arc::clone(&made.old)
            }
            None => Arc::clone(if is_same(old, &left) { &target } else { old }),
        })?;
        Ok(Revert { to: left, arranged: Some(target), later })
    }
}

fn is_same(a: &Revision, b: &Revision) -> bool {
    a.world == b.world && a.species[0].brain().is_same_as(b.species[0].brain())
}
