//! A pet as the world knows it.

use std::fmt;

use super::{Action, Heading, Point, Square, Tick, nest};

/// Pets are numbered from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PetId(pub u32);

impl PetId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for PetId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Pet {}", self.0)
    }
}

/// A place in the list of species that share a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SpeciesId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Starved,
    Killed,
    /// Taken out by the learner.
    Removed,
}

/// What a pet has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub ticks_lived: Tick,
    pub meals: u64,
    pub attacks: u64,
    pub hits_taken: u64,
    pub thefts: u64,
    pub ticks_at_home: Tick,
    pub furthest_from_home: f64,
    pub finished_a_nest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub id: PetId,
    pub species: SpeciesId,
    pub at: Point,
    /// On the plains, only the way that it last stepped, which no brain can sense.
    pub facing: Heading,
    pub home: Square,
    pub hunger: f64,
    pub injury: f64,
    pub carrying: bool,
    /// Whether the last step was blocked.
    pub bumped: bool,
    /// Whom its attack landed on, if that was its last action.
    pub struck: Option<PetId>,
    pub nest_is_finished: bool,
    pub last_action: Option<Action>,
    pub death: Option<Death>,
    /// The tick of its latest decision.
    pub last_tick: Tick,
    pub tally: Tally,
}

impl Body {
    /// The top of the hunger, fear and injury gauges.
    pub const GAUGE_MAX: f64 = 100.0;

    pub(super) fn new(id: PetId, species: SpeciesId, home: Square, facing: Heading) -> Self {
        Self {
            id,
            species,
            at: home.centre(),
            facing,
            home,
            hunger: 0.0,
            injury: 0.0,
            carrying: false,
            bumped: false,
            struck: None,
            nest_is_finished: false,
            last_action: None,
            death: None,
            last_tick: 0,
            tally: Tally::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Whether its finished nest hides this pet from someone who stands at `other`.
    pub(super) fn is_sheltered_from(&self, other: Point) -> bool {
        self.nest_is_finished
            && nest::is_inside(self.home, self.at.square())
            && !nest::is_inside(self.home, other.square())
    }
}
