//! Copies of the simulation that keep up with the playhead: ahead of it, or on another
//! branch. Each works a slice at a time, and starts afresh when what it was following changes.

use crate::limits::Limit;
use crate::sim::{BranchId, Simulation, TimeBudget, Timeline};
use crate::world::{EventKind, PetId, Point, StartError, Tick};

/// Where a pet will go if nothing more is changed.
#[derive(Default)]
pub struct LookAhead {
    /// The edition, the tick and the pet that it is for.
    subject: Option<(u64, Tick, PetId)>,
    unfinished: Option<Simulation>,
    /// Where the pet is now, and then after each tick.
    pub path: Vec<Point>,
    pub events: Vec<(Point, EventKind)>,
}

impl LookAhead {
    pub const TICKS: usize = 300;

    /// Returns whether it is complete.
    pub fn work(&mut self, timeline: &Timeline, pet: PetId, may_go_on: TimeBudget) -> Result<bool, Limit> {
        let subject = Some((timeline.edition(), timeline.tick(), pet));
        if self.subject != subject {
            let path = timeline.now().world().body(pet).map(|body| body.at).into_iter().collect();
            *self = Self { subject, unfinished: Some(timeline.now().clone()), path, events: Vec::new() };
        }
        let is_alive = |state: &Simulation| state.world().body(pet).is_some_and(|body| body.is_alive());
        while let Some(mut state) =
            self.unfinished.take().filter(|state| is_alive(state) && self.path.len() <= Self::TICKS)
        {
            if !state.get_ready(may_go_on) {
                self.unfinished = Some(state);
                return Ok(false);
            }
            timeline.script().step(&mut state)?;
            let Some(at) = state.world().body(pet).map(|body| body.at) else { break };
            self.path.push(at);
            self.events.extend(
                state.world().events().iter().filter(|event| event.pet == pet).map(|event| (at, event.kind)),
            );
            self.unfinished = Some(state);
            if !may_go_on() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Another branch at the playhead's tick. Past that branch's end, it shows what would have happened.
#[derive(Default)]
pub struct Ghost {
    branch: Option<BranchId>,
    state: Option<Simulation>,
}

impl Ghost {
    /// Returns whether it has caught up.
    pub fn work(
        &mut self,
        timeline: &Timeline,
        haunting: Option<BranchId>,
        may_go_on: TimeBudget,
    ) -> Result<bool, StartError> {
        if std::mem::replace(&mut self.branch, haunting) != haunting {
            self.state = None;
        }
        let Some(branch) = haunting.and_then(|id| timeline.branches().get(id.0)) else { return Ok(true) };
        let state = branch.setting_out(&mut self.state, timeline.tick())?;
        while state.world().tick() < timeline.tick() && may_go_on() && state.get_ready(may_go_on) {
            branch.script().step(state)?;
        }
        Ok(state.world().tick() == timeline.tick())
    }

    pub fn at(&self, tick: Tick) -> Option<&Simulation> {
        self.state.as_ref().filter(|state| state.world().tick() == tick)
    }
}
