//! The whole state of a run at one tick. A copy is a snapshot.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::{Habitat, Revision, Species};
use crate::brain::Cue;
use crate::compile::{Fault, Problem};
use crate::limits::{self, Limit};
use crate::mind::{Leader, Mind, Moment, Scratch, Trace};
use crate::nodes::{Memory, Slot};
use crate::world::{Action, Body, PetId, SpeciesId, StartError, Tweak, TweakError, World};

/// Fewer pets than this think faster than they can be handed to another thread.
const PETS_PER_TASK: usize = 64;

#[derive(Clone, Debug)]
pub struct Simulation {
    seed: u64,
    revision: Arc<Revision>,
    world: World,
    minds: Vec<Mind>,
    /// Who was in charge of each pet on the last tick, if it was alive.
    leaders: Vec<Option<Leader>>,
    cues: Vec<Option<Cue>>,
    memory_bytes: u64,
    overflowed: BTreeSet<(SpeciesId, Slot)>,
}

/// What some pets decided, and what was noticed while they thought.
#[derive(Default)]
struct Thoughts {
    actions: Vec<(PetId, Action)>,
    cues: Vec<Option<Cue>>,
    leaders: Vec<Option<Leader>>,
    memory_bytes: u64,
    overflowed: BTreeSet<(SpeciesId, Slot)>,
}

impl Thoughts {
    fn followed_by(mut self, later: Self) -> Self {
        self.actions.extend(later.actions);
        self.leaders.extend(later.leaders);
        self.cues.extend(later.cues);
        self.memory_bytes += later.memory_bytes;
        self.overflowed.extend(later.overflowed);
        self
    }
}

impl Simulation {
    pub fn new(revision: Arc<Revision>, seed: u64) -> Result<Self, StartError> {
        let world = World::new(&revision.world, revision.kin(), seed)?;
        check_blank_minds_fit(&revision, &world)?;
        let minds =
            world.bodies().iter().map(|body| Mind::new(revision.species[body.species.0].program())).collect();
        Ok(Self {
            seed,
            revision,
            world,
            minds,
            leaders: Vec::new(),
            cues: Vec::new(),
            memory_bytes: 0,
            overflowed: BTreeSet::new(),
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

    /// Runs one tick, unless the pets' memories have outgrown their limit.
    pub fn step(&mut self) -> Result<(), Limit> {
        if self.memory_bytes > limits::MEMORY_BYTES {
            return Err(Limit::MemoryBytes);
        }
        let mut minds = std::mem::take(&mut self.minds);
        let bodies = self.world.bodies();
        let thoughts = if minds.len() < 2 * PETS_PER_TASK {
            self.think(bodies, &mut minds)
        } else {
            let tasks = bodies.par_chunks(PETS_PER_TASK).zip(minds.par_chunks_mut(PETS_PER_TASK));
            tasks
                .map(|(bodies, minds)| self.think(bodies, minds))
                .reduce(Thoughts::default, Thoughts::followed_by)
        };
        (self.minds, self.leaders, self.cues) = (minds, thoughts.leaders, thoughts.cues);
        self.memory_bytes = thoughts.memory_bytes;
        self.overflowed.extend(thoughts.overflowed);
        self.world.advance(thoughts.actions);
        Ok(())
    }

    fn think(&self, bodies: &[Body], minds: &mut [Mind]) -> Thoughts {
        let (mut thoughts, mut scratch) = (Thoughts::default(), Scratch::default());
        for (body, mind) in bodies.iter().zip(minds) {
            if !body.is_alive() {
                *mind = Mind::default();
                thoughts.leaders.push(None);
                thoughts.cues.push(None);
                continue;
            }
            let thought = mind.think(self.moment(body), &mut scratch);
            thoughts.actions.push((body.id, thought.decision.action()));
            thoughts.leaders.push(Some(thought.leader));
            thoughts.cues.push(thought.adviser.and_then(|adviser| self.species_of(body).cue(adviser)));
            thoughts.memory_bytes += mind.bytes() as u64;
            thoughts
                .overflowed
                .extend(scratch.take_overflowed().into_iter().map(|slot| (body.species, slot)));
        }
        thoughts
    }

    fn moment<'a>(&'a self, body: &'a Body) -> Moment<'a> {
        Moment { program: self.species_of(body).program(), senses: self.world.senses(body), seed: self.seed }
    }

    /// What a living pet is about to think.
    pub fn watch(&self, pet: PetId) -> Option<Trace> {
        let body = self.world.body(pet).filter(|body| body.is_alive())?;
        Some(self.minds[pet.index()].watch(self.moment(body)))
    }

    /// A world that starts as this one is now, with the brains of a revision of the same species.
    pub fn as_habitat(&self, brains_from: &Revision) -> Result<Habitat, Limit> {
        let living =
            |index: usize| self.world.living().filter(|body| body.species == SpeciesId(index)).count() as u32;
        let residents = brains_from.species.iter().enumerate().filter(|(_, species)| !species.is_guest());
        Ok(Habitat {
            plan: self.world.as_plan(&self.revision.world)?,
            residents: residents.map(|(index, species)| species.clone().residing(living(index))).collect(),
        })
    }

    /// The cue of the expert whose advice the pet took on the last tick.
    pub fn cue(&self, pet: PetId) -> Option<Cue> {
        *self.cues.get(pet.index())?
    }

    /// What a living pet remembers.
    pub fn mind(&self, pet: PetId) -> Option<&Mind> {
        self.minds.get(pet.index()).filter(|_| self.world.bodies()[pet.index()].is_alive())
    }

    /// Gives the living pets the brains of another revision of the same species.
    pub(super) fn adopt(&mut self, revision: Arc<Revision>) -> Result<(), Limit> {
        check_blank_minds_fit(&revision, &self.world)?;
        for (index, (new, old)) in revision.species.iter().zip(&self.revision.species).enumerate() {
            if !Arc::ptr_eq(new.program(), old.program()) {
                let origins = new.program().memories_from(old.program());
                let pets = self.world.living().filter(|body| body.species == SpeciesId(index));
                pets.for_each(|body| {
                    self.minds[body.id.index()].carry_over(new.program(), old.program(), &origins)
                });
                self.overflowed.retain(|(species, _)| *species != SpeciesId(index));
            }
        }
        self.memory_bytes = self.minds.iter().map(|mind| mind.bytes() as u64).sum();
        self.world.set_rules(revision.world.rules());
        self.world.set_kin(revision.kin());
        self.revision = revision;
        Ok(())
    }

    /// Returns the tweak that would undo this one. A pet that is added or put back remembers nothing.
    pub(super) fn tweak(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
        let inverse = self.world.tweak(tweak)?;
        if let Tweak::RemovePet(pet) = inverse {
            self.minds.resize_with(self.world.bodies().len(), Mind::default);
            self.minds[pet.index()] = Mind::new(self.species_of(&self.world.bodies()[pet.index()]).program());
        }
        Ok(inverse)
    }

    pub(super) fn leaders(&self) -> &[Option<Leader>] {
        &self.leaders
    }

    /// Roughly the space that a snapshot takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.world.bytes()
            + self.minds.iter().map(|mind| mind.bytes() + 2 * size_of::<Mind>()).sum::<usize>()
    }

    /// The problems that only running could find, each with the species whose brain has it.
    pub fn problems_met(&self) -> impl Iterator<Item = (&Species, Problem)> {
        self.overflowed.iter().map(|(species, slot)| {
            let species = &self.revision.species[species.0];
            (species, Problem::at_op(species.program(), *slot, None, Fault::TooManyItems))
        })
    }
}

fn check_blank_minds_fit(revision: &Revision, world: &World) -> Result<(), Limit> {
    let memories = |body: &Body| revision.species[body.species.0].program().memory_slots().len() as u64;
    let bytes = world.living().map(memories).sum::<u64>() * Memory::Blank.bytes() as u64;
    if bytes > limits::MEMORY_BYTES { Err(Limit::MemoryBytes) } else { Ok(()) }
}
