//! A stretch of a recording: a snapshot to start from, and a summary for the timeline. All of it can
//! be worked out again, so it may be thinned to save space.

use std::sync::Arc;

use super::{Simulation, Species};
use crate::mind::Leader;
use crate::world::{Event, PetId, Tick};

/// A checkpoint has this many samples of who is in charge, however long it is.
pub(super) const SAMPLES: Tick = 32;
const MOST_EVENTS_FOR_A_PET: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    /// The first checkpoint has none, since the seed gives its start.
    pub snapshot: Option<Arc<Simulation>>,
    /// For each sample, each pet's leader.
    pub leaders: Vec<Box<[(PetId, Leader)]>>,
    pub events: Vec<Event>,
    snapshot_bytes: usize,
}

impl Checkpoint {
    pub fn starting_with(state: &Simulation) -> Self {
        let snapshot = (state.world().tick() > 0).then(|| Arc::new(state.snapshot()));
        Self {
            snapshot_bytes: snapshot.as_deref().map_or(0, Simulation::bytes),
            snapshot,
            leaders: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let samples: usize =
            self.leaders.iter().map(|sample| size_of_val(sample) * 2 + size_of_val(&**sample)).sum();
        size_of::<Self>() + self.snapshot_bytes + samples + self.events.capacity() * size_of::<Event>()
    }

    /// The size of the programs that its snapshot keeps alive, but for those that the checkpoint before does.
    pub fn program_bytes(&self, before: Option<&Self>) -> usize {
        let address = |species: &Species| species.program_if_compiled().map(Arc::as_ptr);
        let earlier = before.map_or(&[][..], Self::species);
        let species = self.species().iter().enumerate();
        species
            .filter(|(place, species)| earlier.get(*place).and_then(address) != address(species))
            .map(|(_, species)| species.program_bytes())
            .sum()
    }

    fn species(&self) -> &[Species] {
        self.snapshot.as_deref().map_or(&[], |snapshot| &snapshot.revision().species)
    }

    pub fn leader(&self, sample: usize, pet: PetId) -> Option<Leader> {
        let sample = self.leaders.get(sample)?;
        Some(sample[sample.binary_search_by_key(&pet, |(pet, _)| *pet).ok()?].1)
    }

    /// One checkpoint, twice as long, with half the detail.
    pub fn joined(&self, next: Option<&Self>) -> Self {
        let both = || [self].into_iter().chain(next);
        let mut joined = Self {
            leaders: both().flat_map(|it| &it.leaders).step_by(2).cloned().collect(),
            events: both().flat_map(|it| &it.events).copied().collect(),
            snapshot: self.snapshot.clone(),
            snapshot_bytes: self.snapshot_bytes,
        };
        joined.thin_events();
        joined
    }

    /// Keeps each pet's most important events, scattered evenly among equals.
    pub fn thin_events(&mut self) {
        let scatter = |event: &Event| crate::digest::Digest::new().with(event.tick).finish();
        self.events.sort_by_key(|event| (event.pet, std::cmp::Reverse(event.kind), scatter(event)));
        let by_pet = self.events.chunk_by(|a, b| a.pet == b.pet);
        self.events = by_pet.flat_map(|events| events.iter().take(MOST_EVENTS_FOR_A_PET)).copied().collect();
        // Where pets come and go, a longer stretch has more pets, so it needs a bound of its own to shrink.
        let most =
            2 * MOST_EVENTS_FOR_A_PET * self.leaders.iter().map(|sample| sample.len()).fold(64, usize::max);
        if self.events.len() > most {
            self.events.sort_by_key(|event| (std::cmp::Reverse(event.kind), scatter(event)));
            self.events.truncate(most);
        }
        self.events.sort_by_key(|event| event.tick);
        self.events.shrink_to_fit();
    }
}
