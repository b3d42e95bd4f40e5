//! Every change to the document or the situation. Each is made at the playhead, and can be undone.

use std::sync::Arc;

use super::undo::{Replacement, Revert, Step};
use super::{Refusal, Workspace, try_edit};
use crate::brain::{Brain, Edit};
use crate::limits::Limit;
use crate::sim::{Revision, Species};
use crate::world::{SpeciesId, Tweak};

/// An id that was used on any branch, or used and then undone, is never used again.
fn with_ids_from(species: &Species, next_id: u32) -> Result<Species, Limit> {
    species
        .with_brain(Brain { next_id: next_id.max(species.brain().next_id), ..Brain::clone(species.brain()) })
}

/// The revision after an edit to one of its species.
fn edited(
    revision: &Revision,
    (species, next_id): (SpeciesId, u32),
    expert: &str,
    edit: &Edit,
) -> Result<Arc<Revision>, Refusal> {
    let mut revision = revision.clone();
    let species = &mut revision.species[species.0];
    *species = try_edit(&with_ids_from(species, next_id)?, expert, edit)?;
    Ok(Arc::new(revision))
}

impl Workspace {
    fn next_id(&self, species: SpeciesId) -> u32 {
        self.next_ids.get(species.0).copied().unwrap_or(0)
    }

    pub(super) fn note_ids(&mut self, revision: &Revision) {
        self.next_ids.resize(self.next_ids.len().max(revision.species.len()), 0);
        for (next_id, species) in self.next_ids.iter_mut().zip(&revision.species) {
            *next_id = species.brain().next_id.max(*next_id);
        }
    }

    /// The species at the playhead, ready to have edits tried on it.
    pub fn species_to_edit(&self) -> Species {
        let next_id = self.next_id(self.edited());
        let is_current = self.species().brain().next_id >= next_id;
        let renewed = (!is_current).then(|| with_ids_from(self.species(), next_id).ok()).flatten();
        renewed.unwrap_or_else(|| self.species().clone())
    }

    /// Makes an edit inside the named expert. It reaches the living pets at once, and belongs to the
    /// same step of undo as any other change since `end_gesture`.
    pub fn edit(&mut self, expert: &str, edit: &Edit) -> Result<(), Refusal> {
        let (before, subject) =
            (Arc::clone(self.now().revision()), (self.edited(), self.next_id(self.edited())));
        let after = edited(&before, subject, expert, edit)?;
        if after.is_same_as(&before) {
            return Ok(());
        }
        let acts_alike = |new: &Revision, old: &Revision| {
            (edit.is_arrangement() || new.is_wired_like(old)) && !new.is_renamed_to_effect(old)
        };
        let is_arrangement = acts_alike(&after, &before);
        let mut later: Vec<Replacement> = Vec::new();
        if is_arrangement {
            // It cannot alter the run, so it needs no branch. The later brains get it too, where it fits.
            let mut at_playhead = Some(Arc::clone(&after));
            self.timeline.rearrange(|old| {
                at_playhead.take().unwrap_or_else(|| {
                    let new = edited(old, subject, expert, edit).ok().filter(|new| acts_alike(new, old));
                    later.extend(new.clone().map(|new| Replacement { old: Arc::clone(old), new }));
                    new.unwrap_or_else(|| Arc::clone(old))
                })
            })?;
        } else {
            self.take_over(Arc::clone(&after))?;
        }
        later.iter().map(|it| &it.new).chain([&after]).for_each(|made| self.note_ids(made));
        self.undo.record(Revert { to: before, arranged: is_arrangement.then_some(after), later });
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

    pub(super) fn take_over(&mut self, revision: Arc<Revision>) -> Result<(), Refusal> {
        if self.is_extinct() || !revision.is_laid_out_like(self.now().revision()) {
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
        let mut target = Revision::clone(&revert.to);
        for (index, species) in target.species.iter_mut().enumerate() {
            *species = with_ids_from(species, self.next_id(SpeciesId(index)))?;
        }
        // The editor turns to the brain that is about to change, so that the change can be seen.
        let is_changing =
            |(new, old): (&Species, &Species)| new.is_version_of(old) && !new.brain().is_same_as(old.brain());
        self.edited =
            target.species.iter().zip(&left.species).position(is_changing).map_or(self.edited, SpeciesId);
        let target = Arc::new(target);
        let is_as_arranged = revert.arranged.as_ref().is_some_and(|it| it.is_same_as(&left));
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
            None => Arc::clone(if old.is_same_as(&left) { &target } else { old }),
        })?;
        Ok(Revert { to: left, arranged: Some(target), later })
    }
}
