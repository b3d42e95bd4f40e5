//! A run: a seed, and a log of which revision took over at which tick. All else follows from those.

use std::sync::Arc;

use super::{Revision, Simulation};
use crate::limits::Limit;
use crate::world::{StartError, Tick};

#[derive(Clone, Debug)]
pub struct Run {
    first: Arc<Revision>,
    log: Vec<(Tick, Arc<Revision>)>,
    now: Simulation,
}

impl Run {
    pub fn new(revision: Arc<Revision>, seed: u64) -> Result<Self, StartError> {
        Ok(Self { now: Simulation::new(Arc::clone(&revision), seed)?, first: revision, log: Vec::new() })
    }

    pub fn now(&self) -> &Simulation {
        &self.now
    }

    pub fn step(&mut self) -> Result<(), Limit> {
        self.now.step()
    }

    /// Lets another revision of the same species take over from this tick.
    pub fn adopt(&mut self, revision: Arc<Revision>) -> Result<(), Limit> {
        self.now.adopt(Arc::clone(&revision))?;
        self.log.push((self.now.world().tick(), revision));
        Ok(())
    }

    /// Works out the state at any tick from the seed and the log alone.
    pub fn replay_to(&self, tick: Tick) -> Result<Simulation, StartError> {
        let mut replay = Simulation::new(Arc::clone(&self.first), self.now.seed())?;
        for (taken_over, revision) in self.log.iter().take_while(|(at, _)| *at <= tick) {
            (replay.world().tick()..*taken_over).try_for_each(|_| replay.step())?;
            replay.adopt(Arc::clone(revision))?;
        }
        (replay.world().tick()..tick).try_for_each(|_| replay.step())?;
        Ok(replay)
    }
}
