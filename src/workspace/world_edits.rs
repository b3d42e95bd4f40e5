//! Changes to the world and to who lives in it. Each can be undone, and those that alter how the
//! world is laid out start it again.

use std::sync::Arc;

use super::undo::Revert;
use super::{Playback, Refusal, Workspace};
use crate::brain::{Brain, Colour, unused_name};
use crate::sim::{Habitat, Revision, Script, Species};
use crate::text::squeeze;
use crate::world::{Goal, Rule, SpeciesId};

impl Workspace {
    /// Changes a rule from the playhead on.
    pub fn set_rule(&mut self, rule: Rule, value: f64) -> Result<(), Refusal> {
        self.change_habitat(|habitat| Ok(habitat.plan.set(rule, value)?))
    }

    pub fn rename_world(&mut self, name: &str) -> Result<(), Refusal> {
        let name = squeeze(name);
        if name.is_empty() {
            return Ok(());
        }
        self.change_habitat(|habitat| {
            habitat.plan.name.clone_from(&name);
            Ok(())
        })
    }

    pub fn set_goal(&mut self, goal: &Goal) -> Result<(), Refusal> {
        self.change_habitat(|habitat| {
            habitat.plan.goal.clone_from(goal);
            Ok(())
        })
    }

    pub fn set_world(&mut self, world: impl Into<Habitat>) -> Result<(), Refusal> {
        let world: Habitat = world.into();
        self.change_habitat(|habitat| {
            habitat.clone_from(&world);
            Ok(())
        })?;
        self.edited = SpeciesId(0);
        Ok(())
    }

    /// Starts a clean run of another document. The old run stays as a branch, and Undo goes back to its
    /// brain.
    pub fn start_afresh(&mut self, revision: Revision, seed: u64) -> Result<(), Refusal> {
        let (before, script) = (Arc::clone(self.document()), Script::new(Arc::new(revision), seed));
        script.start()?;
        self.note_ids(&script.first);
        if !script.first.is_same_as(&before) {
            self.undo.record(Revert { to: before, arranged: None, later: Vec::new() });
        }
        let branch = self.timeline.add(script);
        self.timeline.switch_to(branch, 0)?;
        (self.edited, self.ghost, self.playback) = (SpeciesId(0), None, Playback::Playing);
        Ok(())
    }

    /// Adds one pet of a new species. A name that is taken gets a number, and a colour that is taken
    /// gives way to the first of the spare ones that is not.
    pub fn add_species(&mut self, mut brain: Brain, spare_colours: &[Colour]) -> Result<(), Refusal> {
        let others = || self.document().species.iter().map(Species::brain);
        brain.name = unused_name(&brain.name, others().map(|other| other.name.as_str()));
        let first = spare_colours.first().copied();
        let is_free = |colour: &Colour| others().all(|other| other.colour.or(first) != Some(*colour));
        brain.colour = brain.colour.iter().chain(spare_colours).copied().find(is_free).or(brain.colour);
        let species = Species::new(brain)?.residing(1);
        self.change_habitat(|habitat| {
            habitat.residents.push(species.clone());
            Ok(())
        })
    }

    /// The learner's own species always stays.
    pub fn remove_species(&mut self, species: SpeciesId) -> Result<(), Refusal> {
        let Some(index) = self.resident_index(species) else { return Ok(()) };
        self.change_habitat(|habitat| {
            habitat.residents.remove(index);
            habitat.plan.map.iter_mut().for_each(|map| map.remove_resident(index));
            Ok(())
        })?;
        if self.edited >= species {
            self.edited = SpeciesId(if self.edited == species { 0 } else { self.edited.0 - 1 });
        }
        Ok(())
    }

    pub fn set_headcount(&mut self, species: SpeciesId, pets: u32) -> Result<(), Refusal> {
        let Some(index) = self.resident_index(species) else { return self.set_rule(Rule::Pets, pets.into()) };
        self.change_habitat(|habitat| {
            habitat.residents[index] = habitat.residents[index].clone().residing(pets);
            Ok(())
        })
    }

    fn resident_index(&self, species: SpeciesId) -> Option<usize> {
        species
            .0
            .checked_sub(self.document().guests().len())
            .filter(|_| species.0 < self.document().species.len())
    }

    fn change_habitat(
        &mut self,
        change: impl Fn(&mut Habitat) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let changed = |before: &Revision| {
            let mut habitat = before.habitat();
            change(&mut habitat).map(|()| Revision::new(habitat, before.guests()))
        };
        // A fresh start takes the document's brains, as Restart does.
        let is_fresh_start = !changed(self.now().revision())?.is_laid_out_like(self.now().revision());
        let before = Arc::clone(if is_fresh_start { self.document() } else { self.now().revision() });
        let after = Arc::new(changed(&before)?);
        if !after.is_same_as(&before) {
            self.take_over(Arc::clone(&after))?;
            self.note_ids(&after);
            self.undo.record(Revert { to: before, arranged: None, later: Vec::new() });
        }
        Ok(())
    }
}
