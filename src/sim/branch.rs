//! One history: a seed, and a log of what the learner changed at which tick. The state at any tick
//! follows from those alone. The checkpoints only make it quicker to get there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::checkpoint::{Checkpoint, SAMPLES};
use super::{Project, Revision, Simulation};
use crate::language::tr;
use crate::limits::Limit;
use crate::mind::Leader;
use crate::world::{Event, PetId, StartError, Tick, Tweak};

#[derive(Clone, Debug)]
pub enum Change {
    Revise(Arc<Revision>),
    Tweak(Tweak),
}

/// All that is needed to replay a branch, and to tell whether the replay is true.
#[derive(Clone, Debug)]
pub struct Script {
    pub seed: u64,
    pub first: Arc<Revision>,
    /// In order. The state at a tick includes the changes made at that tick.
    pub log: Vec<(Tick, Change)>,
    /// The furthest tick that has been reached.
    pub end: Tick,
    /// The tick at which it left the branch that it grew from.
    pub forked_at: Tick,
    /// The world's fingerprint on arriving at some ticks, before any changes made there.
    pub checks: BTreeMap<Tick, u64>,
    pub bookmarks: BTreeMap<Tick, String>,
}

impl Script {
    pub fn new(first: Arc<Revision>, seed: u64) -> Self {
        Self {
            seed,
            first,
            log: Vec::new(),
            end: 0,
            forked_at: 0,
            checks: BTreeMap::new(),
            bookmarks: BTreeMap::new(),
        }
    }

    fn changes_up_to(&self, tick: Tick) -> &[(Tick, Change)] {
        &self.log[..self.log.partition_point(|(at, _)| *at <= tick)]
    }

    pub fn revision_at(&self, tick: Tick) -> &Arc<Revision> {
        self.revision_after(self.changes_up_to(tick))
    }

    fn revision_after<'a>(&'a self, changes: &'a [(Tick, Change)]) -> &'a Arc<Revision> {
        let mut newest_first = changes.iter().rev();
        newest_first
            .find_map(|(_, change)| if let Change::Revise(revision) = change { Some(revision) } else { None })
            .unwrap_or(&self.first)
    }

    /// Whether the last change at this tick is a revision that left every memory as it was.
    pub(super) fn is_revised_harmlessly_at(&self, tick: Tick) -> bool {
        let Some(((at, Change::Revise(last)), earlier)) = self.changes_up_to(tick).split_last() else {
            return false;
        };
        *at == tick && last.remembers_like(self.revision_after(earlier))
    }

    /// The revisions that take over after a tick, each with its own tick.
    pub fn revisions_after(&self, tick: Tick) -> impl Iterator<Item = (Tick, &Arc<Revision>)> {
        self.log[self.changes_up_to(tick).len()..].iter().filter_map(|(at, change)| match change {
            Change::Revise(revision) => Some((*at, revision)),
            Change::Tweak(_) => None,
        })
    }

    pub fn tweaks(&self) -> impl Iterator<Item = Tweak> {
        self.log.iter().filter_map(|(_, change)| match change {
            Change::Revise(_) => None,
            Change::Tweak(tweak) => Some(*tweak),
        })
    }

    /// The first tick at which the two could differ. `None` if they never do.
    pub fn parts_from(&self, other: &Self) -> Option<Tick> {
        let are_alike = |a: &Arc<Revision>, b: &Arc<Revision>| Arc::ptr_eq(a, b) || a.acts_like(b);
        if self.seed != other.seed || !are_alike(&self.first, &other.first) {
            return Some(0);
        }
        let shared = self.log.iter().zip(&other.log).take_while(|pair| match pair {
            ((at, Change::Revise(ours)), (then, Change::Revise(theirs))) => {
                at == then && are_alike(ours, theirs)
            }
            ((at, Change::Tweak(ours)), (then, Change::Tweak(theirs))) => at == then && ours == theirs,
            _ => false,
        });
        let shared = shared.count();
        [self, other].into_iter().filter_map(|script| Some(script.log.get(shared)?.0)).min()
    }

    /// The last revision, with the seed.
    pub fn project(&self) -> Project {
        Project::of(self.revision_at(Tick::MAX), self.seed)
    }

    /// The revision in force at a tick, and each one after it.
    pub(super) fn revisions_from(&mut self, tick: Tick) -> impl Iterator<Item = &mut Arc<Revision>> {
        let passed =
            self.changes_up_to(tick).iter().filter(|(_, change)| matches!(change, Change::Revise(_))).count();
        let logged = self.log.iter_mut().filter_map(|(_, change)| {
            if let Change::Revise(revision) = change { Some(revision) } else { None }
        });
        std::iter::once(&mut self.first).chain(logged).skip(passed)
    }

    pub(super) fn revisions_newest_first(&mut self) -> impl Iterator<Item = &mut Arc<Revision>> {
        let logged = self.log.iter_mut().rev().filter_map(|(_, change)| {
            if let Change::Revise(revision) = change { Some(revision) } else { None }
        });
        logged.chain([&mut self.first])
    }

    /// The state at tick 0.
    pub fn start(&self) -> Result<Simulation, StartError> {
        let mut state = Simulation::new(Arc::clone(&self.first), self.seed)?;
        self.make_changes(&mut state)?;
        Ok(state)
    }

    /// Runs one tick, and makes the changes that were logged at the next.
    pub fn step(&self, state: &mut Simulation) -> Result<(), Limit> {
        state.step()?;
        self.make_changes(state)
    }

    fn make_changes(&self, state: &mut Simulation) -> Result<(), Limit> {
        let (tick, so_far) = (state.world().tick(), self.changes_up_to(state.world().tick()));
        for (_, change) in &so_far[so_far.partition_point(|(at, _)| *at < tick)..] {
            match change {
                Change::Revise(revision) => state.adopt(revision.ready_after(state.revision())?)?,
                // It worked when it was logged. If it fails now, a check will show the difference.
                Change::Tweak(tweak) => _ = state.tweak(*tweak),
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub(super) script: Script,
    checkpoints: Vec<Arc<Checkpoint>>,
    checkpoint_ticks: Tick,
    /// The checkpoints cover the ticks before this one.
    recorded: Tick,
    /// The size of all the checkpoints but the last, which is still growing, and of their snapshots' programs.
    settled_bytes: usize,
    diverged_at: Option<Tick>,
}

impl From<Script> for Branch {
    fn from(script: Script) -> Self {
        Self {
            script,
            checkpoints: Vec::new(),
            checkpoint_ticks: SAMPLES,
            recorded: 0,
            settled_bytes: 0,
            diverged_at: None,
        }
    }
}

impl Branch {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub(super) fn recorded(&self) -> Tick {
        self.recorded
    }

    /// What to tell the learner, if a replay has failed one of its checks.
    pub fn divergence(&self) -> Option<String> {
        let tick = self.diverged_at?;
        Some(tr!(
            "This Petworld plays the recording differently by tick {tick}. Its brains and edits are all here.",
            tick,
        ))
    }

    pub fn bytes(&self) -> usize {
        self.settled_bytes + self.checkpoints.last().map_or(0, |last| last.bytes())
    }

    fn count_bytes(&mut self) {
        let checkpoints: usize =
            self.checkpoints.iter().rev().skip(1).map(|checkpoint| checkpoint.bytes()).sum();
        let programs: usize =
            self.checkpoints.windows(2).map(|pair| pair[1].program_bytes(Some(&pair[0]))).sum();
        self.settled_bytes = checkpoints + programs;
    }

    /// The latest tick, at or before this one, whose state is at hand.
    pub fn snapshot_tick(&self, tick: Tick) -> Tick {
        tick.min(self.recorded.saturating_sub(1)) / self.checkpoint_ticks * self.checkpoint_ticks
    }

    /// The state at `snapshot_tick`.
    pub fn resume(&self, tick: Tick) -> Result<Simulation, StartError> {
        let start = self.snapshot_tick(tick);
        let Some(snapshot) = self
            .checkpoints
            .get((start / self.checkpoint_ticks) as usize)
            .and_then(|it| it.snapshot.as_deref())
        else {
            return self.script.start();
        };
        let mut state = snapshot.clone();
        // The brain may have been rearranged since the snapshot was taken.
        state.adopt(self.script.revision_at(start).ready_after(state.revision())?)?;
        Ok(state)
    }

    /// Steps like the script but for show, and records the tick if it is the next that is not yet recorded.
    pub(super) fn advance(&mut self, state: &mut Simulation) -> Result<(), Limit> {
        let tick = state.world().tick();
        if tick != self.recorded {
            state.step_for_show()?;
            return self.script.make_changes(state);
        }
        let opening = tick.is_multiple_of(self.checkpoint_ticks).then(|| Checkpoint::starting_with(state));
        state.step_for_show()?;
        if let Some(checkpoint) = opening {
            if let Some(last) = self.checkpoints.last_mut() {
                Arc::make_mut(last).thin_events();
            }
            self.settled_bytes =
                self.bytes() + checkpoint.program_bytes(self.checkpoints.last().map(Arc::as_ref));
            self.checkpoints.push(Arc::new(checkpoint));
        }
        if let Some(checkpoint) = self.checkpoints.last_mut().map(Arc::make_mut) {
            if tick.is_multiple_of(self.checkpoint_ticks / SAMPLES) {
                checkpoint.leaders.push(state.leaders());
            }
            checkpoint.events.extend(state.world().events());
        }
        self.recorded += 1;
        self.check(state);
        self.script.make_changes(state)
    }

    /// Tests a replayed tick against its check, or makes a check for a new one. Only the powers of
    /// two get one, so that there are never more than a few dozen.
    fn check(&mut self, state: &Simulation) {
        let (tick, script) = (state.world().tick(), &mut self.script);
        if tick > script.end {
            if !script.end.is_power_of_two() {
                script.checks.remove(&script.end);
            }
            if tick.is_power_of_two() {
                script.checks.insert(tick, state.world().fingerprint());
            }
            script.end = tick;
        } else if script.checks.get(&tick).is_some_and(|expected| *expected != state.world().fingerprint()) {
            self.diverged_at.get_or_insert(tick);
        }
    }

    /// Makes a check for the last tick, if this state is how that tick left the world.
    pub(super) fn check_end(&mut self, state: &Simulation) {
        let (world, script) = (state.world(), &mut self.script);
        let mut at_end = script.log.iter().rev().take_while(|(tick, _)| *tick == script.end);
        if world.tick() == script.end
            && script.end > 0
            && !at_end.any(|(_, it)| matches!(it, Change::Tweak(_)))
        {
            script.checks.entry(script.end).or_insert_with(|| world.fingerprint());
        }
    }

    /// A branch with the same past as this one, and no future.
    pub(super) fn cut_at(&self, tick: Tick) -> Self {
        let mut cut = self.clone();
        cut.script.log.truncate(self.script.changes_up_to(tick).len());
        cut.script.checks.retain(|at, _| *at <= tick);
        cut.script.bookmarks.retain(|at, _| *at <= tick);
        (cut.script.end, cut.script.forked_at, cut.recorded) = (tick, tick, self.recorded.min(tick));
        cut.checkpoints.truncate(cut.recorded.div_ceil(cut.checkpoint_ticks) as usize);
        let last_start = cut.snapshot_tick(tick);
        if let Some(last) = cut.checkpoints.last_mut().map(Arc::make_mut) {
            last.leaders
                .truncate((cut.recorded - last_start).div_ceil(cut.checkpoint_ticks / SAMPLES) as usize);
            last.events.retain(|event| event.tick < tick);
        }
        cut.count_bytes();
        cut
    }

    pub(super) fn can_thin(&self) -> bool {
        self.checkpoints.len() > 1
    }

    /// Halves the space that the checkpoints take.
    pub(super) fn thin(&mut self) {
        self.checkpoints = self
            .checkpoints
            .chunks(2)
            .map(|pair| Arc::new(pair[0].joined(pair.get(1).map(Arc::as_ref))))
            .collect();
        self.checkpoint_ticks *= 2;
        self.count_bytes();
    }

    /// Drops all but the script.
    pub(super) fn forget_checkpoints(&mut self) {
        (self.checkpoints, self.checkpoint_ticks, self.recorded, self.settled_bytes) =
            (Vec::new(), SAMPLES, 0, 0);
    }

    /// Who was in charge of a pet at about this tick.
    pub fn leader(&self, tick: Tick, pet: PetId) -> Option<Leader> {
        let checkpoint = self.checkpoints.get((tick / self.checkpoint_ticks) as usize)?;
        checkpoint.leader((tick % self.checkpoint_ticks / (self.checkpoint_ticks / SAMPLES)) as usize, pet)
    }

    /// A pet's events in the checkpoints that overlap these ticks. A long recording keeps only some.
    pub fn events(&self, from: Tick, to: Tick, pet: PetId) -> impl Iterator<Item = &Event> {
        let checkpoints = self
            .checkpoints
            .iter()
            .take((to / self.checkpoint_ticks) as usize + 1)
            .skip((from / self.checkpoint_ticks) as usize);
        checkpoints.flat_map(|checkpoint| &checkpoint.events).filter(move |event| event.pet == pet)
    }
}
