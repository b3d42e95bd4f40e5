//! Spreads the thinking of one very slow tick over many frames, so that the window goes on answering.

use std::sync::atomic::AtomicU64;

use super::TimeBudget;
use super::thinking::{Crediting, Notes, Thinker, TickInput};

/// Few enough that even pets that each hear ten thousand others take only some milliseconds.
const PETS_BETWEEN_PAUSES: usize = 4;

/// The thoughts of the first pets. They are had on copies of their minds, so until the tick is taken the
/// run can still be watched, edited or left.
#[derive(Clone, Debug, Default)]
pub(super) struct SlowTick {
    pub thinkers: Vec<Thinker>,
    pub notes: Notes,
    held: u64,
}

impl SlowTick {
    /// `memory_bytes` is the space that all the minds take so far.
    pub fn new(memory_bytes: u64) -> Self {
        Self { held: memory_bytes, ..Self::default() }
    }

    /// Returns whether every pet has thought. At least a few more do on each call.
    pub fn work(&mut self, input: TickInput, thinkers: &[Thinker], may_go_on: TimeBudget) -> bool {
        while self.thinkers.len() < thinkers.len() {
            let (first, held) = (self.thinkers.len(), AtomicU64::new(self.held));
            self.thinkers.extend(thinkers[first..].iter().take(PETS_BETWEEN_PAUSES).cloned());
            let bodies = &input.world.bodies()[first..];
            self.notes.add(input.think_in_turn(bodies, &mut self.thinkers[first..], &held, Crediting::On));
            self.held = held.into_inner();
            if !may_go_on() {
                break;
            }
        }
        self.thinkers.len() == thinkers.len()
    }
}
