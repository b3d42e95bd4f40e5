//! How each species and each pet has fared. Scripts rely on the names of these fields.

use serde::Serialize;

use super::Simulation;
use crate::world::{Body, Death, SpeciesId};

/// How a run has gone so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub seed: u64,
    pub ticks: u64,
    /// The ticks lived by all the pets together.
    pub pet_ticks: u64,
    /// Sixteen hex digits that stand for the ground and the bodies, but not the brains.
    pub hash: String,
    pub species: Vec<SpeciesReport>,
    pub pets: Vec<PetReport>,
}

/// How the pets of one brain have fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpeciesReport {
    pub name: String,
    pub pets: u64,
    pub alive: u64,
    pub starved: u64,
    pub killed: u64,
    pub meals: u64,
    pub attacks: u64,
    /// How many of the pets ever finished a nest.
    pub nests: u64,
    pub thefts: u64,
}

/// One pet as it is now, or as it was when it died.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PetReport {
    pub id: u32,
    pub species: String,
    pub alive: bool,
    pub x: f64,
    pub y: f64,
    pub hunger: f64,
    pub injury: f64,
}

impl Simulation {
    pub fn report(&self) -> Report {
        let world = self.world();
        Report {
            seed: self.seed(),
            ticks: world.tick(),
            pet_ticks: world.bodies().iter().map(|body| body.tally.ticks_lived).sum(),
            hash: format!("{:016x}", world.fingerprint()),
            species: (0..self.revision().species.len())
                .map(|index| self.species_report(SpeciesId(index)))
                .collect(),
            pets: world.bodies().iter().map(|body| self.pet_report(body)).collect(),
        }
    }

    pub(crate) fn species_report(&self, species: SpeciesId) -> SpeciesReport {
        let bodies = self.world().pets_of(species);
        let total = |amount: fn(&Body) -> u64| bodies.clone().map(amount).sum();
        SpeciesReport {
            name: self.revision().species[species.0].brain().name.clone(),
            pets: total(|_| 1),
            alive: total(|body| body.is_alive().into()),
            starved: total(|body| (body.death == Some(Death::Starved)).into()),
            killed: total(|body| (body.death == Some(Death::Killed)).into()),
            meals: total(|body| body.tally.meals),
            attacks: total(|body| body.tally.attacks),
            nests: total(|body| body.tally.finished_a_nest.into()),
            thefts: total(|body| body.tally.thefts),
        }
    }

    fn pet_report(&self, body: &Body) -> PetReport {
        PetReport {
            id: body.id.0,
            species: self.species_of(body).brain().name.clone(),
            alive: body.is_alive(),
            x: body.at.x,
            y: body.at.y,
            hunger: body.hunger,
            injury: body.injury,
        }
    }
}
