//! A pet as the world knows it.

use std::fmt;
use std::sync::Arc;

use super::{Action, Drift, Faculties, Heading, Point, Square, Tick, nest};
use crate::language::tr;

/// Pets are numbered from 0 as they come, and a number is never used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PetId(pub u32);

impl PetId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for PetId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("Pet {number}", number = self.0))
    }
}

/// A place in the list of species that share a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SpeciesId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Starved,
    Killed,
    Eaten,
    Old,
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

/// Where a pet comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    /// The one that bred. There is none for the first pets and for newcomers.
    pub parent: Option<PetId>,
    pub other_parent: Option<PetId>,
    /// The first pet or the newcomer that its line of parents goes back to.
    pub founder: PetId,
    /// The founder's is 1.
    pub generation: u32,
    /// How many it has had, living or dead.
    pub children: u32,
}

impl Family {
    pub fn is_child_of(&self, pet: PetId) -> bool {
        self.parent == Some(pet) || self.other_parent == Some(pet)
    }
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
    /// What it displays, from 0 to 100.
    pub shows: f64,
    /// Whom its attack landed on, if that was its last action.
    pub struck: Option<PetId>,
    pub nest_is_finished: bool,
    pub last_action: Option<Action>,
    pub death: Option<Death>,
    /// The tick of its latest decision.
    pub last_tick: Tick,
    pub tally: Tally,
    pub family: Family,
    /// 0 until it has bred.
    pub(super) last_bred_at_age: Tick,
    pub(super) drift: Drift,
    /// `None` while its build is that of its species.
    pub(super) own_faculties: Option<Arc<Faculties>>,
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
            shows: 0.0,
            struck: None,
            nest_is_finished: false,
            last_action: None,
            death: None,
            last_tick: 0,
            tally: Tally::default(),
            family: Family { parent: None, other_parent: None, founder: id, generation: 1, children: 0 },
            last_bred_at_age: 0,
            drift: Drift::default(),
            own_faculties: None,
        }
    }

    /// The ticks since it started, was born or walked in.
    pub fn age(&self) -> Tick {
        self.tally.ticks_lived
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
