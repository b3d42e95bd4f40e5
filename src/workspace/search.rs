//! Looks through a recording for a moment, by replaying it a slice at a time. So it finds even the
//! markers that a long recording has thinned away.

use super::Watch;
use super::watch::Glimpse;
use crate::sim::{Simulation, TimeBudget, Timeline};
use crate::world::{PetId, StartError, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    On,
}

pub struct Search {
    /// Without a watch, the search is for any marker of the pet.
    watch: Option<Watch>,
    pet: PetId,
    direction: Direction,
    /// The ticks that would count.
    wanted: std::ops::Range<Tick>,
    /// The nearest edit or bookmark, which needs no searching.
    known: Option<Tick>,
    hit: Option<Tick>,
    /// The stretch being replayed ends at this tick.
    until: Tick,
    /// Where that stretch began, the state so far, and what the watch saw there.
    replay: Option<(Tick, Simulation, Option<Glimpse>)>,
}

impl Search {
    /// For the last time before the playhead that a watch was met.
    pub fn for_watch(timeline: &Timeline, pet: PetId, watch: Watch) -> Self {
        let until = timeline.tick();
        Self {
            watch: Some(watch),
            pet,
            direction: Direction::Back,
            wanted: 0..until,
            known: None,
            hit: None,
            until,
            replay: None,
        }
    }

    /// For the pet's nearest event, or a nearer edit or bookmark.
    pub fn for_marker(timeline: &Timeline, pet: PetId, direction: Direction) -> Self {
        let (script, now) = (timeline.script(), timeline.tick());
        let known = script.log.iter().map(|(tick, _)| *tick).chain(script.bookmarks.keys().copied());
        let found = if direction == Direction::Back {
            known.filter(|it| *it < now).max()
        } else {
            known.filter(|it| *it > now).min()
        };
        let wanted = if direction == Direction::Back {
            found.unwrap_or(0)..now
        } else {
            now + 1..found.unwrap_or(script.end)
        };
        Self { watch: None, pet, direction, until: wanted.end, wanted, known: found, hit: None, replay: None }
    }

    /// `None` until the search is over, and then the tick if one was found.
    pub fn work(
        &mut self,
        timeline: &Timeline,
        may_go_on: TimeBudget,
    ) -> Result<Option<Option<Tick>>, StartError> {
        let branch = timeline.branch();
        while may_go_on() {
            let (start, mut state, before) = match self.replay.take() {
                Some(replay) => replay,
                None if self.wanted.start >= self.until => return Ok(Some(self.known)),
                None => {
                    let state = if self.direction == Direction::Back {
                        branch.resume(self.until - 1)?
                    } else {
                        timeline.now().clone()
                    };
                    let glimpse = self.glimpse(&state);
                    (state.world().tick(), state, glimpse)
                }
            };
            if !state.get_ready(may_go_on) {
                self.replay = Some((start, state, before));
                break;
            }
            branch.script().step(&mut state)?;
            let (tick, after) = (state.world().tick(), self.glimpse(&state));
            let hit = match self.watch {
                Some(_) => Watch::is_met(before, after).then_some(tick),
                None => {
                    state.world().events().iter().find(|event| event.pet == self.pet).map(|event| event.tick)
                }
            };
            self.hit = hit.filter(|hit| self.wanted.contains(hit)).or(self.hit);
            let is_stretch_over = tick >= self.until;
            // Looking back, a later hit in the same stretch would be nearer.
            let is_done = match self.direction {
                Direction::Back => self.hit.is_some() && is_stretch_over,
                Direction::On => self.hit.is_some() || is_stretch_over,
            };
            if is_done {
                return Ok(Some(self.hit.or(self.known)));
            }
            match is_stretch_over {
                true => self.until = start,
                false => self.replay = Some((start, state, after)),
            }
        }
        Ok(None)
    }

    fn glimpse(&self, state: &Simulation) -> Option<Glimpse> {
        self.watch.as_ref()?.glimpse(state, self.pet)
    }
}
