//! Ground, bodies, senses, actions and rules. Does not know what a brain is.

mod action;
mod body;
mod drawing;
mod event;
mod fingerprint;
mod geometry;
mod goal;
mod ground;
mod land;
mod measure;
mod metric;
mod nature;
pub mod nest;
mod plan;
mod populate;
mod rules;
mod score;
mod senses;
mod sight;
mod spatial_index;
mod species_traits;
mod sprouting;
mod square_set;
mod stillness;
mod thing;
mod tiles;
mod tweak;

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

pub use action::{Action, Deed};
pub use body::{Body, Death, PetId, SpeciesId};
pub use drawing::{Drawing, PetPlace, Placement, marks_after};
pub use event::{Event, EventKind};
pub use geometry::{Heading, Headings, Point, Size, Square, Turn};
pub use goal::{Aim, Bound, Goal, GoalError};
pub use ground::{Ground, Tree, TreeId};
pub use land::Land;
pub use measure::{Measure, MeasureError, Owner};
pub use metric::{Better, Metric, Scoring, Summary};
pub use plan::{Base, Map, Mark, WorldPlan};
pub use populate::StartError;
pub use rules::{Rule, RuleError, Rules};
pub use score::Score;
pub use senses::Senses;
pub use sight::FieldOfView;
use species_traits::Faculties;
pub use species_traits::{Build, Headcount, SpeciesTraits};
pub use stillness::Stillness;
pub use thing::{Appearance, Thing};
pub use tweak::{Tweak, TweakError};

use spatial_index::SpatialIndex;

/// How many ticks have been completed. Tick 0 is the first decision.
pub type Tick = u64;

/// Everything that exists at one tick.
#[derive(Clone, Debug)]
pub struct World {
    rules: Rules,
    /// The species, in order of id.
    kin: Arc<[SpeciesTraits]>,
    faculties: Arc<[Faculties]>,
    tick: Tick,
    ground: Ground,
    bodies: Vec<Body>,
    /// Where the living stood when this tick began.
    crowd: SpatialIndex,
    /// Homes never move, so copies of the world share them.
    homes: Arc<SpatialIndex>,
    dice: Pcg64Mcg,
    /// What happened during the last tick.
    events: Vec<Event>,
    /// Reused each tick, to avoid allocating.
    turns: Vec<(PetId, Action)>,
}

impl World {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rules that lay a world out have no effect once it has started.
    pub fn set_rules(&mut self, rules: Rules) {
        self.faculties = Faculties::of_each(&self.kin, &rules);
        self.rules = rules;
    }

    /// Gives the same species other names or builds.
    pub fn set_kin(&mut self, kin: Arc<[SpeciesTraits]>) {
        self.faculties = Faculties::of_each(&kin, &self.rules);
        self.kin = kin;
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn note(&mut self, pet: PetId, kind: EventKind) {
        self.events.push(Event { tick: self.tick, pet, kind });
    }

    /// Roughly the space that a copy takes, erring high.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.ground.bytes() + self.crowd.bytes() + size_of_val(self.bodies.as_slice())
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// Every pet, living or dead, in order of id.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    pub fn body(&self, pet: PetId) -> Option<&Body> {
        self.bodies.get(pet.index())
    }

    pub fn living(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| body.is_alive())
    }

    /// Living or dead.
    pub fn pets_of(&self, species: SpeciesId) -> impl Iterator<Item = &Body> + Clone {
        self.bodies.iter().filter(move |body| body.species == species)
    }

    /// The world as this pet can sense it.
    pub fn senses<'a>(&'a self, body: &'a Body) -> Senses<'a> {
        Senses::new(self, body)
    }

    /// Finishes the tick: the pets act one by one in a shuffled order, then nature takes its turn.
    pub fn advance(&mut self, actions: impl IntoIterator<Item = (PetId, Action)>) {
        let mut turns = std::mem::take(&mut self.turns);
        turns.extend(actions);
        turns.shuffle(&mut self.dice);
        self.events.clear();
        for (pet, action) in turns.drain(..) {
            self.perform(pet, action);
        }
        self.turns = turns;
        self.let_time_pass();
        self.index_the_living();
        self.tick += 1;
    }

    fn index_the_living(&mut self) {
        let living = self.bodies.iter().filter(|body| body.is_alive());
        self.crowd.refill(living.map(|body| (body.id, body.at)));
    }

    fn has_pet_on(&self, square: Square) -> bool {
        // Some pets have taken a step since the crowd was indexed.
        let fastest = self.kin.iter().map(|kin| kin.build.speed).fold(0.0, f64::max);
        let range = 1.0 + self.rules.speed * fastest;
        self.crowd.any(square.centre(), range, |pet| {
            let body = &self.bodies[pet.index()];
            body.is_alive() && body.at.square() == square
        })
    }

    /// Whether a rock or a tree could be put here.
    pub fn is_vacant(&self, square: Square) -> bool {
        self.ground.is_free(square) && !self.has_pet_on(square)
    }
}

/// Rounds away the dust that sums of decimals gather, so that 75 ticks of 0.4 are exactly 30.
fn without_dust(amount: f64) -> f64 {
    // This is `round`, without the library call. A number too big for it has no dust to lose.
    if amount.abs() < 4e6 { (amount * 1e9 + 0.5_f64.copysign(amount)) as i64 as f64 / 1e9 } else { amount }
}
