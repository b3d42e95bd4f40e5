//! One run of the lab, to be watched.

use crate::lab::{Case, SpeciesResult};
use crate::world::{PetId, Tick};

/// A run is opened this long before the moment that matters.
pub const RUN_UP: Tick = 25;

/// A run to open, at the death of one of its pets if one is given.
#[derive(Clone, Debug)]
pub struct Viewing {
    pub case: Case,
    /// Which of its brains to show.
    pub place: usize,
    pub death: Option<(Tick, PetId)>,
}

impl Viewing {
    pub fn from_the_start(case: &Case, place: usize) -> Self {
        Self { case: case.clone(), place, death: None }
    }

    pub fn at_first_death(case: &Case, result: &SpeciesResult) -> Self {
        Self {
            case: case.clone(),
            place: 0,
            death: result.deaths.first().map(|(tick, pet, _)| (*tick, *pet)),
        }
    }
}
