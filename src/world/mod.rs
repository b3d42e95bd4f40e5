//! Ground, bodies, senses, actions and rules. Does not know what a brain is.

mod action;
mod births;
mod body;
mod broadcast;
mod census;
mod clash;
mod drawing;
mod event;
mod fingerprint;
mod geometry;
mod goal;
mod grass;
mod ground;
mod heredity;
mod land;
mod measure;
mod metric;
mod nature;
pub mod nest;
mod painting;
mod plan;
mod populate;
mod rules;
mod scenery;
mod scent;
mod score;
mod senses;
mod sight;
mod spatial_index;
mod species_traits;
mod sprouting;
mod square_set;
mod stencil;
mod stillness;
mod thing;
mod tiles;
mod tweak;
mod walls;

use std::sync::{Arc, OnceLock};

use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

pub use action::{Action, Deed};
pub use births::BreedingBar;
pub use body::{Body, Death, Family, PetId, SpeciesId, Tally};
pub use broadcast::Broadcast;
pub use census::{Census, Departed};
pub use clash::Clash;
pub use drawing::{Drawing, PetPlace, Placement, marks_after};
pub use event::{Event, EventKind};
pub use geometry::{Heading, Headings, Point, Size, Square, Turn};
pub use goal::{Aim, Bound, Goal, GoalError};
pub use grass::Grass;
pub use ground::{Ground, Tree, TreeId};
pub use heredity::Heritable;
pub use land::Land;
pub use measure::{Measure, MeasureError, Owner};
pub use metric::{Better, Metric, Scoring, Summary};
pub use painting::{Paint, blocks_of};
pub use plan::{Base, Map, Mark, WorldPlan};
pub use populate::StartError;
pub use rules::{Rule, RuleError, RuleGroup, Rules};
pub use scenery::Scenery;
pub use scent::{Scent, Scents};
pub use score::Score;
pub use senses::{Company, Senses};
pub use sight::FieldOfView;
use species_traits::Faculties;
pub use species_traits::{Build, Diet, Drift, Headcount, SpeciesTraits};
pub use stencil::Stencil;
pub use stillness::Stillness;
pub use thing::{Appearance, Thing};
pub use tiles::Area;
pub use tweak::{Tweak, TweakError};
pub use walls::Walls;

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
    scents: Scents,
    /// In order of id. The indexes below hold places in this list.
    bodies: Vec<Body>,
    living_count: usize,
    next_id: u32,
    /// One for each species.
    censuses: Vec<Census>,
    has_had_turnover: bool,
    /// Where the living stood when this tick began.
    crowd: SpatialIndex,
    /// Made when it is first needed. Homes never move, so copies of the world share it.
    homes: OnceLock<Arc<SpatialIndex>>,
    seed: u64,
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

    /// Gives the same species other names or builds, and the world other rules. Those that lay a world out
    /// have no effect once it has started.
    pub fn revise(&mut self, rules: Rules, kin: Arc<[SpeciesTraits]>) {
        if rules == self.rules && kin == self.kin {
            return;
        }
        if rules.grass_regrowth != self.rules.grass_regrowth {
            self.ground.grass_mut().set_pace(rules.grass_regrowth);
        }
        self.faculties = Faculties::of_each(&kin, &rules);
        for body in &mut self.bodies {
            body.own_faculties = Faculties::of_pet(body, &kin, &rules);
        }
        (self.rules, self.kin) = (rules, kin);
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn note(&mut self, pet: PetId, kind: EventKind) {
        self.events.push(Event { tick: self.tick, pet, kind });
    }

    /// Roughly the space that a copy takes, erring high.
    pub fn bytes(&self) -> usize {
        let own_faculties = self.bodies.iter().filter(|body| body.own_faculties.is_some()).count();
        size_of::<Self>()
            + self.ground.bytes()
            + self.scents.bytes()
            + self.crowd.bytes()
            + size_of_val(self.bodies.as_slice())
            + size_of_val(self.censuses.as_slice())
            + own_faculties * size_of::<Faculties>()
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn scents(&self) -> &Scents {
        &self.scents
    }

    /// In order of id, living or dead. Where pets come and go, only the lately dead are kept.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    pub fn body(&self, pet: PetId) -> Option<&Body> {
        self.place_of(pet).map(|place| &self.bodies[place])
    }

    /// Where a pet comes in `bodies`.
    #[inline]
    pub fn place_of(&self, pet: PetId) -> Option<usize> {
        match self.bodies.get(pet.index()) {
            Some(body) if body.id == pet => Some(pet.index()),
            _ => self.bodies.binary_search_by_key(&pet, |body| body.id).ok(),
        }
    }

    pub fn living_count(&self) -> usize {
        self.living_count
    }

    /// Whether the pets are a crowd, which matters more than any one of them.
    pub fn is_crowded(&self) -> bool {
        const CROWD: usize = 20;
        self.has_turnover() || (self.rules.land == Land::Field && self.bodies.len() >= CROWD)
    }

    /// Those that a list of the pets has: all of them or, where pets come and go, the living.
    pub fn is_listed(&self, body: &Body) -> bool {
        body.is_alive() || !self.has_turnover()
    }

    /// A pet's own factors on the world's sight and speed.
    pub fn build_of(&self, body: &Body) -> Build {
        self.kin[body.species.0].build.drifted(body.drift)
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

    /// Finishes the tick: the pets act one by one in a shuffled order, nature takes its turn, and then the
    /// signals take effect.
    pub fn advance(
        &mut self,
        actions: impl IntoIterator<Item = (PetId, Action)>,
        signals: impl IntoIterator<Item = (PetId, Broadcast)>,
    ) {
        let mut turns = std::mem::take(&mut self.turns);
        turns.extend(actions);
        turns.shuffle(&mut self.dice);
        self.events.clear();
        self.has_had_turnover |= self.rules.has_turnover();
        for (pet, action) in turns.drain(..) {
            self.perform(pet, action);
        }
        self.turns = turns;
        self.let_time_pass();
        self.give_signals(signals);
        self.tick += 1;
        self.clear_away_the_dead();
        self.index_the_living();
    }

    /// The body must have the next id.
    fn admit(&mut self, mut body: Body) {
        let place = self.bodies.len();
        self.crowd.add(place, body.at);
        if let Some(homes) = self.homes.get_mut() {
            Arc::make_mut(homes).add(place, body.home.centre());
        }
        self.censuses[body.species.0].first_home.get_or_insert(body.home);
        body.own_faculties = Faculties::of_pet(&body, &self.kin, &self.rules);
        self.bodies.push(body);
        self.living_count += 1;
        self.next_id += 1;
    }

    fn index_the_living(&mut self) {
        let living = self.bodies.iter().enumerate().filter(|(_, body)| body.is_alive());
        self.crowd.refill(living.map(|(place, body)| (place, body.at)));
        self.living_count = self.crowd.len();
    }

    fn homes(&self) -> &SpatialIndex {
        self.homes.get_or_init(|| {
            let mut homes = SpatialIndex::new(self.ground.size());
            homes.refill(self.bodies.iter().map(|body| body.home.centre()).enumerate());
            Arc::new(homes)
        })
    }

    fn has_pet_on(&self, square: Square) -> bool {
        // Some pets have taken a step since the crowd was indexed.
        let fastest = self.kin.iter().map(|kin| kin.build.top_speed()).fold(0.0, f64::max);
        let range = 1.0 + self.rules.speed * fastest;
        self.crowd.any(square.centre(), range, |place| {
            let body = &self.bodies[place];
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
