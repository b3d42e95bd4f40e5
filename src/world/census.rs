//! The comings and goings of each species, and what is kept of pets that are long dead.

use super::{Body, Death, SpeciesId, Square, Tally, Tick, World};

/// Where pets come and go, the dead stay at least this long, so that a death can be seen and asked about.
const TICKS_THE_DEAD_STAY: Tick = 32;

/// One species' counts since tick 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    /// Those that were there at the start, or were put in by hand.
    pub placed: u64,
    pub born: u64,
    pub arrived: u64,
    pub starved: u64,
    pub killed: u64,
    pub eaten: u64,
    pub old: u64,
    pub departed: Departed,
    /// Where its first pet lives.
    pub(super) first_home: Option<Square>,
}

/// Sums over the dead whose bodies are no longer kept.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Departed {
    pub pets: u64,
    pub nests: u64,
    /// Each figure is a sum, `furthest_from_home` too.
    pub tally: Tally,
}

impl Census {
    pub(super) fn count_death(&mut self, death: Death) {
        match death {
            Death::Starved => self.starved += 1,
            Death::Killed => self.killed += 1,
            Death::Eaten => self.eaten += 1,
            Death::Old => self.old += 1,
            Death::Removed => {}
        }
    }
}

impl Departed {
    fn add(&mut self, tally: &Tally) {
        self.pets += 1;
        self.nests += u64::from(tally.finished_a_nest);
        self.tally.ticks_lived += tally.ticks_lived;
        self.tally.meals += tally.meals;
        self.tally.attacks += tally.attacks;
        self.tally.hits_taken += tally.hits_taken;
        self.tally.thefts += tally.thefts;
        self.tally.ticks_at_home += tally.ticks_at_home;
        self.tally.furthest_from_home += tally.furthest_from_home;
    }
}

impl World {
    pub fn census(&self, species: SpeciesId) -> &Census {
        &self.censuses[species.0]
    }

    /// Whether pets are born or walk in here, or have done. Such a world lets go of its dead.
    pub fn has_turnover(&self) -> bool {
        self.has_had_turnover || self.rules.has_turnover()
    }

    /// How many ids have been given out.
    pub fn pets_ever(&self) -> u32 {
        self.next_id
    }

    /// Lets go of the long dead, so that a tick and a snapshot cost only what the living do. A pet that was
    /// taken out by hand stays, since Undo may put it back.
    pub(super) fn clear_away_the_dead(&mut self) {
        if !self.has_turnover() || !self.tick.is_multiple_of(TICKS_THE_DEAD_STAY) {
            return;
        }
        let now = self.tick;
        let stays = |body: &Body| {
            matches!(body.death, None | Some(Death::Removed)) || now - body.last_tick <= TICKS_THE_DEAD_STAY
        };
        for body in self.bodies.extract_if(.., |body| !stays(body)) {
            self.censuses[body.species.0].departed.add(&body.tally);
        }
        self.homes.take();
    }
}
