//! The document at one moment of its life: a world and the species in it. Never changed in place.

use std::sync::Arc;

use crate::brain::Brain;
use crate::compile::{Program, compile};
use crate::limits::Limit;
use crate::world::WorldPlan;

/// A brain together with its program.
#[derive(Clone, Debug)]
pub struct Species {
    brain: Arc<Brain>,
    program: Arc<Program>,
}

impl Species {
    pub fn new(brain: Brain) -> Result<Self, Limit> {
        Ok(Self { program: Arc::new(compile(&brain)?), brain: Arc::new(brain) })
    }

    /// This species with an edited brain, compiled again only if its wiring has changed.
    pub fn with_brain(&self, brain: Brain) -> Result<Self, Limit> {
        if brain.is_wired_like(&self.brain) {
            Ok(Self { brain: Arc::new(brain), program: Arc::clone(&self.program) })
        } else {
            Self::new(brain)
        }
    }

    pub fn brain(&self) -> &Arc<Brain> {
        &self.brain
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }
}

#[derive(Clone, Debug)]
pub struct Revision {
    pub world: Arc<WorldPlan>,
    pub species: Vec<Species>,
}

impl Revision {
    pub fn new(world: WorldPlan, species: Vec<Species>) -> Self {
        Self { world: Arc::new(world), species }
    }

    pub fn is_wired_like(&self, other: &Self) -> bool {
        self.species.iter().zip(&other.species).all(|(ours, theirs)| ours.brain.is_wired_like(&theirs.brain))
    }

    /// Whether a pet could change from one to the other and back without forgetting anything.
    pub(super) fn remembers_like(&self, other: &Self) -> bool {
        let keeps_all = |new: &Species, old: &Species| {
            new.program.memories_from(&old.program).iter().all(Option::is_some)
        };
        self.species
            .iter()
            .zip(&other.species)
            .all(|(ours, theirs)| keeps_all(ours, theirs) && keeps_all(theirs, ours))
    }
}
