//! The document at one moment of its life: a world and the species in it. Never changed in place.

use std::sync::Arc;

use super::{Project, Species};
use crate::limits::Limit;
use crate::world::{Clash, Headcount, RuleError, SpeciesTraits, StartError, World, WorldPlan};

/// A world together with the species that live in it, waiting for guests.
#[derive(Clone, Debug)]
pub struct Habitat {
    pub plan: WorldPlan,
    pub residents: Vec<Species>,
}

impl From<WorldPlan> for Habitat {
    fn from(plan: WorldPlan) -> Self {
        Self { plan, residents: Vec::new() }
    }
}

impl Habitat {
    /// Whether there is room for the residents and one guest.
    pub fn check_room(&self, seed: u64) -> Result<(), StartError> {
        let kin = std::iter::once(SpeciesTraits::default()).chain(self.residents.iter().map(Species::kin));
        World::new(&self.plan, kin.collect(), seed).map(drop)
    }

    /// Makes the area, and all that is in it, so many times as great.
    pub fn scale(&mut self, factor: f64) -> Result<(), RuleError> {
        for resident in &mut self.residents {
            if let Headcount::Resident(pets) = resident.headcount() {
                *resident = resident.clone().residing((f64::from(pets) * factor).round() as u32);
            }
        }
        self.plan.scale(factor)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.plan == other.plan && are_same(&self.residents, &other.residents)
    }
}

#[derive(Clone, Debug)]
pub struct Revision {
    pub world: Arc<WorldPlan>,
    /// The guests, and then the residents.
    pub species: Vec<Species>,
}

impl Revision {
    pub fn new(habitat: impl Into<Habitat>, guests: Vec<Species>) -> Self {
        let Habitat { plan, residents } = habitat.into();
        Self { world: Arc::new(plan), species: [guests, residents].concat() }
    }

    pub fn habitat(&self) -> Habitat {
        let residents = self.species.iter().filter(|species| !species.is_guest()).cloned().collect();
        Habitat { plan: WorldPlan::clone(&self.world), residents }
    }

    pub fn guests(&self) -> Vec<Species> {
        self.species.iter().filter(|species| species.is_guest()).cloned().collect()
    }

    /// A copy that keeps no program alive.
    pub(super) fn without_programs(&self) -> Self {
        let species = self.species.iter().map(Species::without_program).collect();
        Self { world: Arc::clone(&self.world), species }
    }

    /// This revision, ready to take over from `running`. If it has to be compiled then a copy is, so that a
    /// replay leaves no programs behind in its script.
    pub(super) fn ready_after(self: &Arc<Self>, running: &Self) -> Result<Arc<Self>, Limit> {
        if self.species.iter().all(|species| species.program_if_compiled().is_some()) {
            return Ok(Arc::clone(self));
        }
        Project::of(self, Project::USUAL_SEED).compile_reusing(&running.species).map(Arc::new)
    }

    /// The world's rules that make no sense together, given who lives there.
    pub fn clashes(&self) -> Vec<Clash> {
        self.world.clashes(self.species.iter().map(Species::headcount))
    }

    pub fn kin(&self) -> Arc<[SpeciesTraits]> {
        self.species.iter().map(Species::kin).collect()
    }

    /// Whether nothing differs but the counts of used ids.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.world == other.world && are_same(&self.species, &other.species)
    }

    /// Whether one seed gives both the same ground and the same pets, so that one can take over from
    /// the other in mid-run.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        self.world.is_laid_out_like(&other.world)
            && self.species.iter().map(Species::headcount).eq(other.species.iter().map(Species::headcount))
    }

    pub fn is_wired_like(&self, other: &Self) -> bool {
        self.species
            .iter()
            .zip(&other.species)
            .all(|(ours, theirs)| ours.brain().is_wired_like(theirs.brain()))
    }

    /// Whether a species goes by another name in the other, and some brain tells species by name.
    pub fn is_renamed_to_effect(&self, other: &Self) -> bool {
        let is_renamed = self.kin().iter().zip(&*other.kin()).any(|(ours, theirs)| ours.name != theirs.name);
        is_renamed && self.species.iter().any(|species| species.brain().tells_species_by_name())
    }

    /// Whether moving nodes about, or some such, is all that tells the two apart.
    pub fn acts_like(&self, other: &Self) -> bool {
        self.world == other.world
            && self.is_laid_out_like(other)
            && self.is_wired_like(other)
            && !self.is_renamed_to_effect(other)
    }

    /// Whether a pet could change from one to the other and back without forgetting anything.
    pub(super) fn remembers_like(&self, other: &Self) -> bool {
        let keeps_all = |new: &Species, old: &Species| {
            let (new, old) = (new.program(), old.program());
            let is_kept = |(index, origin): (usize, Option<usize>)| {
                origin.is_some_and(|origin| new.row_sources(index) == old.row_sources(origin))
            };
            new.memories_from(old).into_iter().enumerate().all(is_kept)
                && old.headings().keys().all(|heading| new.keeps_heading(old, heading))
                && new.counts_stillness() == old.counts_stillness()
        };
        self.species
            .iter()
            .zip(&other.species)
            .all(|(ours, theirs)| keeps_all(ours, theirs) && keeps_all(theirs, ours))
    }
}

fn are_same(ours: &[Species], theirs: &[Species]) -> bool {
    let is_same =
        |(a, b): (&Species, &Species)| a.headcount() == b.headcount() && a.brain().is_same_as(b.brain());
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_same)
}
