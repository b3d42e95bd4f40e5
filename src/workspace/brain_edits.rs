//! What an edit to a brain does to the project, when the screen may be showing an earlier brain.

use std::sync::Arc;

use super::editing::{Proposal, RunChange};
use super::{Refusal, Workspace, try_edit};
use crate::brain::{Brain, Edit};
use crate::limits::Limit;
use crate::sim::{Revision, Species};
use crate::world::SpeciesId;

fn with_species(revision: &Revision, place: SpeciesId, species: &Species) -> Arc<Revision> {
    let mut revision = revision.clone();
    revision.species[place.0] = species.clone().with_headcount(revision.species[place.0].headcount());
    Arc::new(revision)
}

/// Whether a place in their lists stands for one species in both.
fn have_in_common(ours: &Revision, theirs: &Revision, species: SpeciesId) -> bool {
    species == SpeciesId(0) || ours.species.len() == theirs.species.len()
}

/// Whether the edit, which was made to `seen`, would wipe out words that only `later` has.
fn overwrites_words(edit: &Edit, expert: &str, seen: &Brain, later: &Brain) -> bool {
    let Some((seen, later)) = seen.expert(expert).zip(later.expert(expert)) else { return false };
    edit.parts().into_iter().any(|part| match part {
        Edit::SetNotes(_) => seen.notes != later.notes,
        Edit::SetWording(_) => seen.wording != later.wording,
        Edit::Describe(_) => seen.note != later.note,
        _ => false,
    })
}

impl Workspace {
    pub(super) fn note_ids(&mut self, revision: &Revision) {
        self.next_ids.resize(self.next_ids.len().max(revision.species.len()), 0);
        for (next_id, species) in self.next_ids.iter_mut().zip(&revision.species) {
            *next_id = species.brain().next_id.max(*next_id);
        }
    }

    /// An id that was used on any branch, or used and then undone, is never used again.
    pub(super) fn with_fresh_ids(&self, place: SpeciesId, species: &Species) -> Result<Species, Limit> {
        match self.next_ids.get(place.0).filter(|next_id| **next_id > species.brain().next_id) {
            Some(next_id) => species.with_brain(Brain { next_id: *next_id, ..Brain::clone(species.brain()) }),
            None => Ok(species.clone()),
        }
    }

    /// The species at the playhead, ready to have edits tried on it.
    pub fn species_to_edit(&self) -> Species {
        self.with_fresh_ids(self.edited(), self.species()).unwrap_or_else(|_| self.species().clone())
    }

    /// Whether the brain on the screen is not the one that the project has.
    pub fn shows_another_brain(&self) -> bool {
        let (shown, place) = (self.now().revision(), self.edited());
        !have_in_common(shown, &self.document, place)
            || !self.species().brain().is_same_as(self.document.species[place.0].brain())
    }

    pub(super) fn propose_brain_edit(&self, expert: &str, edit: &Edit) -> Result<Option<Proposal>, Refusal> {
        let (shown, place) = (self.now().revision(), self.edited());
        let edited = try_edit(&self.species_to_edit(), expert, edit)?;
        if edited.brain().is_same_as(self.species().brain()) {
            return Ok(None);
        }
        let acts_alike = |new: &Revision, old: &Revision| {
            (edit.is_arrangement() || new.is_wired_like(old)) && !new.is_renamed_to_effect(old)
        };
        let arranged = |old: &Revision| {
            let brain = have_in_common(shown, old, place).then(|| &old.species[place.0])?;
            let species = if brain.brain().is_same_as(self.species().brain()) {
                edited.clone()
            } else if overwrites_words(edit, expert, self.species().brain(), brain.brain()) {
                return None;
            } else {
                try_edit(&self.with_fresh_ids(place, brain).ok()?, expert, edit).ok()?
            };
            Some(with_species(old, place, &species)).filter(|new| acts_alike(new, old))
        };
        // An arrangement reaches the later brains too, where it fits, and so sets nothing aside.
        if let Some(document) = arranged(shown).and_then(|_| arranged(&self.document)) {
            let later = self.timeline.script().revisions_after(self.timeline.tick()).map(|(_, it)| it);
            let pairs = std::iter::once(shown).chain(later).filter_map(|old| {
                let is_document = Arc::ptr_eq(old, &self.document);
                Some((Arc::clone(old), if is_document { Arc::clone(&document) } else { arranged(old)? }))
            });
            let run = RunChange::Rearrange(pairs.collect());
            return Ok(Some(Proposal { document, seed: self.seed, run, sets_aside: false }));
        }
        Ok(Some(self.propose_species(place, &edited, self.shows_another_brain())))
    }

    pub(super) fn propose_brain(&self, place: SpeciesId, brain: &Arc<Brain>) -> Result<Proposal, Refusal> {
        let old = self.now().revision().species.get(place.0).ok_or(Refusal::OtherSpecies)?;
        let species = self.with_fresh_ids(place, &old.with_brain(Arc::clone(brain))?)?;
        Ok(self.propose_species(place, &species, true))
    }

    /// The world and the other species stay as the project has them, whatever the screen shows.
    fn propose_species(&self, place: SpeciesId, species: &Species, sets_aside: bool) -> Proposal {
        let shown = self.now().revision();
        let after = with_species(shown, place, species);
        let document = if Arc::ptr_eq(shown, &self.document) || !have_in_common(shown, &self.document, place)
        {
            Arc::clone(&after)
        } else {
            with_species(&self.document, place, species)
        };
        Proposal { document, seed: self.seed, run: RunChange::TakeOver(after), sets_aside }
    }
}
