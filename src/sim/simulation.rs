//! The whole state of a run at one tick. A copy is a snapshot.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::mood::{Gauges, mood};
use super::slow_tick::SlowTick;
use super::thinking::{Crediting, Thinker, TickInput};
use super::{Revision, Species, TimeBudget};
use crate::brain::Cue;
use crate::compile::Problem;
use crate::limits::{self, Limit};
use crate::mind::{Leader, Mind, Trace};
use crate::nodes::{Genes, Memory, Slot};
use crate::world::{Body, PetId, SpeciesId, StartError, Tick, Tweak, TweakError, World};

/// Steps of work that take some tens of milliseconds.
const WORK_OF_A_SLOW_TICK: u64 = 5_000_000;
/// The steps that a pet's next thought may take, when there is no last one to go by.
const WORK_OF_AN_UNTRIED_PET: u64 = 20_000;

#[derive(Clone, Debug)]
pub struct Simulation {
    seed: u64,
    revision: Arc<Revision>,
    world: World,
    /// One for each of the world's bodies, in the same order.
    thinkers: Vec<Thinker>,
    memory_bytes: u64,
    overflowed: BTreeSet<(SpeciesId, Slot)>,
    overworked: Option<SpeciesId>,
    first_full: Option<Tick>,
    /// The steps of work of the last tick, unless much has changed since.
    last_work: Option<u64>,
    slow_tick: Option<Box<SlowTick>>,
}

fn fresh_thinker(body: &Body, revision: &Revision, genes: Genes) -> Thinker {
    let mind = Mind::new(revision.species[body.species.0].program()).with_genes(genes);
    Thinker { pet: body.id, mind, ..Thinker::default() }
}

impl Simulation {
    pub fn new(revision: Arc<Revision>, seed: u64) -> Result<Self, StartError> {
        let world = World::new(&revision.world, revision.kin(), seed)?;
        check_blank_minds_fit(&revision, &world)?;
        let thinkers =
            world.bodies().iter().map(|body| fresh_thinker(body, &revision, Genes::default())).collect();
        Ok(Self {
            seed,
            revision,
            world,
            thinkers,
            memory_bytes: 0,
            overflowed: BTreeSet::new(),
            overworked: None,
            first_full: None,
            last_work: None,
            slow_tick: None,
        })
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn revision(&self) -> &Arc<Revision> {
        &self.revision
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn species_of(&self, body: &Body) -> &Species {
        &self.revision.species[body.species.0]
    }

    /// Runs one tick, unless the pets' memories or their scent have outgrown a limit.
    pub fn step(&mut self) -> Result<(), Limit> {
        self.step_with(Crediting::Off)
    }

    /// Like `step`, and notes who was in charge of each pet and what cue it wears.
    pub fn step_for_show(&mut self) -> Result<(), Limit> {
        self.step_with(Crediting::On)
    }

    /// Returns whether the next step will be quick. If it would be slow, does some of its thinking now.
    pub fn get_ready(&mut self, may_go_on: TimeBudget) -> bool {
        let work = self.last_work.unwrap_or(self.thinkers.len() as u64 * WORK_OF_AN_UNTRIED_PET);
        // Very big minds leave no room for their copies.
        if work < WORK_OF_A_SLOW_TICK || self.memory_bytes > limits::MEMORY_BYTES / 4 {
            return true;
        }
        let input = TickInput { world: &self.world, revision: &self.revision, seed: self.seed };
        let slow_tick = self.slow_tick.get_or_insert_with(|| Box::new(SlowTick::new(self.memory_bytes)));
        slow_tick.work(input, &self.thinkers, may_go_on)
    }

    fn step_with(&mut self, crediting: Crediting) -> Result<(), Limit> {
        if self.memory_bytes > limits::MEMORY_BYTES {
            return Err(Limit::MemoryBytes);
        }
        if self.world.scents().bytes() > limits::SCENT_BYTES {
            return Err(Limit::ScentBytes);
        }
        let input = TickInput { world: &self.world, revision: &self.revision, seed: self.seed };
        let mut notes = match self.slow_tick.take() {
            Some(mut begun) => {
                begun.work(input, &self.thinkers, &mut || true);
                self.thinkers = begun.thinkers;
                begun.notes
            }
            None => input.think(&mut self.thinkers, self.memory_bytes, crediting),
        };
        self.last_work = Some(notes.work);
        (self.memory_bytes, self.overworked) = (notes.memory_bytes, notes.overworked);
        if !notes.overflowed.is_empty() {
            self.overflowed.append(&mut notes.overflowed);
        }
        if notes.ran_out_of_room {
            self.forget_everything();
        }
        let first_new = PetId(self.world.pets_ever());
        let actions = self.thinkers.iter().filter_map(|thinker| Some((thinker.pet, thinker.action?)));
        self.world.advance(actions, notes.signals);
        if self.world.has_turnover() {
            self.keep_up_with_the_bodies(first_new);
        }
        Ok(())
    }

    /// Gives a mind to each pet that has just come, and lets go of those whose bodies are gone.
    fn keep_up_with_the_bodies(&mut self, first_new: PetId) {
        let bodies = self.world.bodies();
        let (old, new) = bodies.split_at(bodies.partition_point(|body| body.id < first_new));
        if old.len() < self.thinkers.len() {
            let mut staying = old.iter().map(|body| body.id).peekable();
            self.thinkers.retain(|thinker| staying.next_if_eq(&thinker.pet).is_some());
        }
        for body in new {
            let genes = self.inherited_by(body).unwrap_or_default();
            self.thinkers.push(fresh_thinker(body, &self.revision, genes));
        }
        if self.world.is_full() {
            self.first_full.get_or_insert(self.world.tick());
        }
    }

    /// `None` for a pet with no parent.
    fn inherited_by(&self, baby: &Body) -> Option<Genes> {
        let parent = self.thinker(baby.family.parent?)?;
        let other = baby.family.other_parent.and_then(|other| self.thinker(other)).unwrap_or(parent);
        let dials = self.species_of(baby).program().varying_dials();
        Some(Genes::inherited(
            [parent.mind.genes(), other.mind.genes()],
            dials,
            self.world.birth_dice(baby.id),
        ))
    }

    fn thinker(&self, pet: PetId) -> Option<&Thinker> {
        self.thinkers.get(self.world.place_of(pet)?)
    }

    /// Which minds were let go depends on the threads, so all are, and the run stays the same everywhere.
    fn forget_everything(&mut self) {
        for (body, thinker) in
            self.world.bodies().iter().zip(&mut self.thinkers).filter(|(it, _)| it.is_alive())
        {
            let genes = thinker.mind.genes().clone();
            thinker.mind = Mind::new(self.revision.species[body.species.0].program()).with_genes(genes);
        }
        self.memory_bytes = u64::MAX;
    }

    /// The first tick at which `most_pets` held new pets back.
    pub fn first_full(&self) -> Option<Tick> {
        self.first_full
    }

    /// A pet's own value on a dial of its brain.
    pub fn dial_of(&self, body: &Body, name: &str) -> Option<f64> {
        let species = self.species_of(body);
        match species.program().varying_dials().iter().find(|dial| dial.name == name) {
            Some(dial) => Some(self.thinker(body.id)?.mind.genes().value(dial)),
            None => Some(species.brain().dials.get(name)?.value),
        }
    }

    /// Whether more ticks would change nothing but the clock, unless someone adds a pet.
    pub fn is_over(&self) -> bool {
        // A run that has been stopped must go on saying so.
        self.world.is_still_for_good() && self.memory_bytes <= limits::MEMORY_BYTES
    }

    /// Runs so many ticks, for a caller that will never add a pet. Once all is over, they take no time.
    pub fn run_out(&mut self, ticks: Tick) -> Result<(), Limit> {
        for done in 0..ticks {
            if self.is_over() {
                self.world.skip(ticks - done);
                break;
            }
            self.step()?;
        }
        Ok(())
    }

    /// What a living pet is about to think.
    pub fn watch(&self, pet: PetId) -> Option<Trace> {
        let body = self.world.body(pet).filter(|body| body.is_alive())?;
        let input = TickInput { world: &self.world, revision: &self.revision, seed: self.seed };
        Some(self.thinker(pet)?.mind.watch(input.think_input(body)))
    }

    /// The cue of the expert whose advice the pet took on the last tick, unless its gauges say otherwise.
    pub fn cue(&self, pet: PetId) -> Option<Cue> {
        let body = self.world.body(pet)?;
        let cue = self.species_of(body).cue(self.thinker(pet)?.credit?.adviser?)?;
        mood(cue, Gauges { hunger: body.hunger, fear: self.world.senses(body).fear(), injury: body.injury })
    }

    /// What a living pet remembers.
    pub fn mind(&self, pet: PetId) -> Option<&Mind> {
        self.world.body(pet).filter(|body| body.is_alive()).and_then(|_| Some(&self.thinker(pet)?.mind))
    }

    /// Gives the living pets the brains of another revision of the same species.
    pub(super) fn adopt(&mut self, revision: Arc<Revision>) -> Result<(), Limit> {
        check_blank_minds_fit(&revision, &self.world)?;
        (self.slow_tick, self.last_work) = (None, None);
        for (index, (new, old)) in revision.species.iter().zip(&self.revision.species).enumerate() {
            if !Arc::ptr_eq(new.program(), old.program()) {
                let origins = new.program().memories_from(old.program());
                for (body, thinker) in self.world.bodies().iter().zip(&mut self.thinkers) {
                    if body.is_alive() && body.species == SpeciesId(index) {
                        thinker.mind.carry_over(new.program(), old.program(), &origins);
                    }
                }
                self.overflowed.retain(|(species, _)| *species != SpeciesId(index));
            }
        }
        // Moving a node is not logged, so it must not let a stopped run go on: a replay would stop.
        if revision
            .species
            .iter()
            .zip(&self.revision.species)
            .any(|(new, old)| !new.brain().is_wired_like(old.brain()))
        {
            for thinker in &mut self.thinkers {
                thinker.bytes = thinker.mind.bytes() as u64;
            }
            self.memory_bytes = self.thinkers.iter().map(|it| it.bytes).sum();
        }
        self.world.revise(revision.world.rules(), revision.kin());
        self.revision = revision;
        Ok(())
    }

    /// Returns the tweak that would undo this one. A pet that is added or put back remembers nothing.
    pub(super) fn tweak(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
        let inverse = self.world.tweak(tweak)?;
        self.slow_tick = None;
        if let Tweak::RemovePet(pet) = inverse
            && let Some(place) = self.world.place_of(pet)
        {
            self.thinkers.resize_with(self.world.bodies().len(), Thinker::default);
            let genes = self.thinkers[place].mind.genes().clone();
            self.thinkers[place] = fresh_thinker(&self.world.bodies()[place], &self.revision, genes);
        }
        Ok(inverse)
    }

    /// The species of the first pet that passed the limit on work on the last tick.
    pub fn overworked(&self) -> Option<SpeciesId> {
        self.overworked
    }

    /// The species whose pets' memories take the most room.
    pub fn most_retentive(&self) -> Option<SpeciesId> {
        let bytes = |species: &SpeciesId| {
            self.world.pets_of(*species).filter_map(|body| Some(self.thinker(body.id)?.bytes)).sum::<u64>()
        };
        (0..self.revision.species.len()).map(SpeciesId).max_by_key(bytes)
    }

    /// Who was in charge of each pet on the last tick that was run for show, if it was alive. In order of id.
    pub fn leaders(&self) -> Box<[(PetId, Leader)]> {
        self.thinkers.iter().filter_map(|thinker| Some((thinker.pet, thinker.credit?.leader))).collect()
    }

    /// A copy without the thoughts of a tick that is under way.
    pub(super) fn snapshot(&self) -> Self {
        Self { slow_tick: None, ..self.clone() }
    }

    /// Roughly the space that a snapshot takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.world.bytes()
            + self.thinkers.iter().map(|it| it.mind.bytes() + size_of::<Thinker>()).sum::<usize>()
    }

    /// The problems that only running could find, each with the species whose brain has it.
    pub fn problems_met(&self) -> impl Iterator<Item = (&Species, Problem)> {
        self.overflowed.iter().map(|(species, slot)| {
            let species = &self.revision.species[species.0];
            (species, Problem::past_a_limit(species.program(), *slot))
        })
    }
}

fn check_blank_minds_fit(revision: &Revision, world: &World) -> Result<(), Limit> {
    let memories = |body: &Body| revision.species[body.species.0].program().memory_slots().len() as u64;
    let bytes = world.living().map(memories).sum::<u64>() * Memory::Blank.bytes() as u64;
    if bytes > limits::MEMORY_BYTES { Err(Limit::MemoryBytes) } else { Ok(()) }
}
