//! Has every living pet think, on all the cores once there are enough pets to share out.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use bumpalo::Bump;
use rayon::prelude::*;

use super::Revision;
use crate::limits;
use crate::mind::{Credit, Decision, Mind, Observer, ThinkInput};
use crate::nodes::Slot;
use crate::world::{Action, Body, Broadcast, PetId, SpeciesId, World};

/// Fewer pets than this think faster than they can be handed to another thread.
const PETS_PER_TASK: usize = 128;
/// An arena that some huge thought has swollen past this is let go.
const MOST_ARENA_BYTES_KEPT: usize = 1 << 20;
/// Memories may pass their limit by this much in one tick, and are then let go.
const MOST_BYTES_HELD: u64 = limits::MEMORY_BYTES + limits::MEMORY_BYTES / 8;

thread_local! {
    /// Working space, used by one pet after another.
    static ARENA: RefCell<Bump> = RefCell::default();
}

/// One pet's mind, and its latest thought.
#[derive(Clone, Debug, Default)]
pub(super) struct Thinker {
    pub pet: PetId,
    pub mind: Mind,
    /// The space that its mind took after that thought.
    pub bytes: u64,
    /// `None` once it is dead.
    pub action: Option<Action>,
    pub credit: Option<Credit>,
}

/// Whether to find out whose advice each pet takes, which only the window shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Crediting {
    On,
    Off,
}

/// What was noticed while some pets thought.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// The steps of work of all of them.
    pub work: u64,
    pub memory_bytes: u64,
    /// Memories grew so fast that some had to be let go.
    pub ran_out_of_room: bool,
    pub overflowed: BTreeSet<(SpeciesId, Slot)>,
    pub overworked: Option<SpeciesId>,
    /// In order of id.
    pub signals: Vec<(PetId, Broadcast)>,
}

impl Notes {
    /// Adds those of the pets that come next.
    pub fn add(&mut self, more: Self) {
        self.work += more.work;
        self.memory_bytes += more.memory_bytes;
        self.ran_out_of_room |= more.ran_out_of_room;
        self.overflowed.extend(more.overflowed);
        self.signals.extend(more.signals);
        self.overworked = self.overworked.or(more.overworked);
    }
}

struct NoteTaker<'a> {
    body: &'a Body,
    credit: Option<&'a mut Option<Credit>>,
    notes: &'a mut Notes,
}

impl Observer for NoteTaker<'_> {
    fn wants_credit(&self) -> bool {
        self.credit.is_some()
    }

    fn credit(&mut self, credit: Credit) {
        if let Some(kept) = &mut self.credit {
            **kept = Some(credit);
        }
    }

    fn work(&mut self, steps: u64) {
        self.notes.work += steps;
    }

    fn overflow(&mut self, op: Slot) {
        self.notes.overflowed.insert((self.body.species, op));
    }

    fn signal(&mut self, signals: Broadcast) {
        if signals != Broadcast::default() {
            self.notes.signals.push((self.body.id, signals));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TickInput<'a> {
    pub world: &'a World,
    pub revision: &'a Revision,
    pub seed: u64,
}

impl<'a> TickInput<'a> {
    pub fn think_input(self, body: &'a Body) -> ThinkInput<'a> {
        ThinkInput {
            program: self.revision.species[body.species.0].program(),
            senses: self.world.senses(body),
            seed: self.seed,
        }
    }

    /// `memory_bytes` is the space that all the minds take so far.
    pub fn think(self, thinkers: &mut [Thinker], memory_bytes: u64, crediting: Crediting) -> Notes {
        // It only ever grows, so whether it passes its bound does not depend on the order of the pets.
        let held = AtomicU64::new(memory_bytes);
        let think = |(bodies, thinkers)| self.think_in_turn(bodies, thinkers, &held, crediting);
        let bodies = self.world.bodies();
        if bodies.len() < 2 * PETS_PER_TASK {
            return think((bodies, thinkers));
        }
        let tasks = bodies.par_chunks(PETS_PER_TASK).zip(thinkers.par_chunks_mut(PETS_PER_TASK));
        tasks.map(think).reduce(Notes::default, |mut all, more| {
            all.add(more);
            all
        })
    }

    pub fn think_in_turn(
        self,
        bodies: &'a [Body],
        thinkers: &mut [Thinker],
        held: &AtomicU64,
        crediting: Crediting,
    ) -> Notes {
        let mut notes = Notes::default();
        ARENA.with_borrow_mut(|arena| {
            for (body, thinker) in bodies.iter().zip(thinkers) {
                if !body.is_alive() {
                    if thinker.action.is_some() {
                        let mind = Mind::default().with_genes(thinker.mind.genes().clone());
                        *thinker = Thinker { pet: body.id, mind, ..Thinker::default() };
                    }
                    continue;
                }
                let credit = (crediting == Crediting::On).then_some(&mut thinker.credit);
                let note_taker = &mut NoteTaker { body, credit, notes: &mut notes };
                let decision = thinker.mind.think(self.think_input(body), arena, note_taker);
                arena.reset();
                thinker.action = Some(decision.action());
                notes.overworked =
                    notes.overworked.or((decision == Decision::Overworked).then_some(body.species));
                let bytes = thinker.mind.bytes() as u64;
                let growth = bytes.saturating_sub(std::mem::replace(&mut thinker.bytes, bytes));
                notes.memory_bytes += bytes;
                if growth > 0 && held.fetch_add(growth, Ordering::Relaxed) + growth > MOST_BYTES_HELD {
                    (thinker.mind, notes.ran_out_of_room) = (Mind::default(), true);
                }
            }
            if arena.allocated_bytes() > MOST_ARENA_BYTES_KEPT {
                *arena = Bump::new();
            }
        });
        notes
    }
}
