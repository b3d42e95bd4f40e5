//! Every branch of a recording, and the playhead.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Branch, Change, Revision, Script, Simulation};
use crate::compile::Program;
use crate::limits::{self, Limit};
use crate::world::{StartError, Tick, Tweak, TweakError};

/// Asked before each tick of a long job, which stops at the first no and goes on when next called.
pub type TimeBudget<'a> = &'a mut dyn FnMut() -> bool;

/// A branch's place in the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BranchId(pub usize);

#[derive(Clone, Debug)]
pub struct Timeline {
    branches: Vec<Branch>,
    current: BranchId,
    now: Simulation,
    /// The tick being sought, and the state on the way there. Until it arrives, `now` stays as it was.
    seek: Option<(Tick, Option<Simulation>)>,
    /// Runs ahead to record, and so to check, what a file or a thinning left unrecorded.
    surveyor: Option<Simulation>,
    /// Covers the snapshots, markers and stripes of all the branches.
    pub byte_budget: usize,
    edition: u64,
    unrevised: Option<Box<Unrevised>>,
}

/// The state before the revisions at the playhead that cost a pet some memory. Until a tick passes, each
/// further revision starts from here, so that Undo gives the memory back.
#[derive(Clone, Debug)]
struct Unrevised {
    state: Simulation,
    log_length: usize,
    /// The timeline's, after the last of those revisions.
    edition: u64,
}

impl Timeline {
    pub fn new(script: Script) -> Result<Self, StartError> {
        Ok(Self {
            now: script.start()?,
            branches: vec![script.into()],
            current: BranchId(0),
            seek: None,
            surveyor: None,
            byte_budget: limits::RECORDING_BYTES,
            edition: 0,
            unrevised: None,
        })
    }

    pub fn now(&self) -> &Simulation {
        &self.now
    }

    pub fn tick(&self) -> Tick {
        self.now.world().tick()
    }

    pub fn current(&self) -> BranchId {
        self.current
    }

    pub fn branch(&self) -> &Branch {
        &self.branches[self.current.0]
    }

    pub fn script(&self) -> &Script {
        self.branch().script()
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Changes whenever the current branch's history does, or another becomes the current one.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn bytes(&self) -> usize {
        self.branches.iter().map(Branch::bytes).sum()
    }

    /// The tick that the playhead is at, or is on its way to.
    pub fn destination(&self) -> Tick {
        self.seek.as_ref().map_or(self.tick(), |(tick, _)| *tick)
    }

    pub fn is_seeking(&self) -> bool {
        self.seek.is_some()
    }

    pub fn has_work(&self) -> bool {
        self.is_seeking() || self.branch().recorded() < self.script().end
    }

    /// Goes one tick on: through the recorded future if there is one, and otherwise into a new one.
    pub fn step(&mut self) -> Result<(), Limit> {
        self.seek = None;
        self.branches[self.current.0].advance(&mut self.now)?;
        self.keep_to_budget();
        Ok(())
    }

    /// Gives the branch's last tick a check, if the playhead is there. `step` does not, since a fingerprint
    /// of the world costs a good part of a tick.
    pub fn check_end(&mut self) {
        self.branches[self.current.0].check_end(&self.now);
    }

    /// Whether `step` will now be quick. See [`Simulation::get_ready`].
    pub fn get_ready(&mut self, may_go_on: TimeBudget) -> bool {
        self.now.get_ready(may_go_on)
    }

    /// Sets off for a tick of the current branch. `work` gets there.
    pub fn seek(&mut self, tick: Tick) {
        let tick = tick.min(self.script().end);
        let on_the_way = self.seek.take().and_then(|(_, state)| state);
        let is_just_ahead = (self.branch().snapshot_tick(tick)..tick).contains(&self.tick());
        self.seek = (tick != self.tick())
            .then(|| (tick, on_the_way.or_else(|| is_just_ahead.then(|| self.now.clone()))));
    }

    /// Like `seek`, but runs on past the end of the branch if it must.
    pub fn run_to(&mut self, tick: Tick) {
        let script = &mut self.branches[self.current.0].script;
        script.end = script.end.max(tick);
        self.seek(tick);
    }

    pub fn work(&mut self, may_go_on: TimeBudget) -> Result<(), StartError> {
        if let Some((tick, mut state)) = self.seek.take() {
            match self.travel(&mut state, tick, may_go_on)? {
                Some(arrived) => self.now = arrived,
                None => self.seek = Some((tick, state)),
            }
        }
        if !self.is_seeking() && self.has_work() {
            let mut surveyor = self.surveyor.take();
            self.travel(&mut surveyor, self.script().end, may_go_on)?;
            self.surveyor = surveyor;
        }
        Ok(())
    }

    /// Brings a state toward a tick, recording as it goes, and takes it out once it is there.
    fn travel(
        &mut self,
        state: &mut Option<Simulation>,
        to: Tick,
        may_go_on: TimeBudget,
    ) -> Result<Option<Simulation>, StartError> {
        let traveller = self.branch().setting_out(state, to)?;
        while traveller.world().tick() < to {
            if !(may_go_on() && traveller.get_ready(may_go_on)) {
                return Ok(None);
            }
            self.branches[self.current.0].advance(traveller)?;
            self.keep_to_budget();
        }
        Ok(state.take())
    }

    /// Thins the branches that are not in use before the one that is. A script is never touched.
    fn keep_to_budget(&mut self) {
        while self.bytes() > self.byte_budget {
            let can_thin_own = self.branch().can_thin();
            let others = self
                .branches
                .iter_mut()
                .enumerate()
                .filter(|(index, it)| *index != self.current.0 && it.bytes() > 0);
            match others.map(|(_, branch)| branch).max_by_key(|branch| branch.bytes()) {
                Some(other) if other.can_thin() => other.thin(),
                Some(other) => other.forget_checkpoints(),
                None if can_thin_own => self.branches[self.current.0].thin(),
                None => return,
            }
        }
    }

    /// Lets another revision take over at the playhead.
    pub fn revise(&mut self, revision: Arc<Revision>) -> Result<(), Limit> {
        let (tick, log) = (self.tick(), &self.script().log);
        let mut log_length = log.partition_point(|(at, _)| *at <= tick);
        let is_harmless = revision.remembers_like(self.now.revision());
        // Sliding a dial makes a revision every frame. While no memory comes or goes, only the last counts.
        if is_harmless && self.script().is_revised_harmlessly_at(tick) {
            log_length -= 1;
        }
        let is_current = |it: &Unrevised| it.edition == self.edition && it.state.world().tick() == tick;
        let unrevised = match self.unrevised.as_deref().filter(|it| is_current(it)) {
            Some(known) => Some(known.clone()),
            None => (!is_harmless).then(|| Unrevised { state: self.now.clone(), log_length, edition: 0 }),
        };
        if let Some(unrevised) = &unrevised {
            let mut state = unrevised.state.clone();
            state.adopt(Arc::clone(&revision))?;
            (self.now, log_length) = (state, unrevised.log_length);
        } else {
            self.now.adopt(Arc::clone(&revision))?;
        }
        let log = self.log_at_playhead();
        log.truncate(log_length);
        log.push((tick, Change::Revise(revision)));
        self.unrevised = unrevised.map(|it| Box::new(Unrevised { edition: self.edition, ..it }));
        Ok(())
    }

    /// Returns the tweak that would undo this one.
    pub fn tweak(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
        let (inverse, tick) = (self.now.tweak(tweak)?, self.tick());
        self.log_at_playhead().push((tick, Change::Tweak(tweak)));
        Ok(inverse)
    }

    /// The log to add a change to. In the past, that is the log of a new branch.
    fn log_at_playhead(&mut self) -> &mut Vec<(Tick, Change)> {
        if self.tick() < self.script().end {
            self.branches.push(self.branch().cut_at(self.tick()));
            self.current = BranchId(self.branches.len() - 1);
            self.keep_to_budget();
        }
        self.history_changed();
        &mut self.branches[self.current.0].script.log
    }

    fn history_changed(&mut self) {
        (self.seek, self.surveyor) = (None, None);
        self.edition += 1;
        self.drop_old_programs();
    }

    /// Keeps the scripts' programs within their limit, those of the current branch's newest revisions for
    /// longest. A replay compiles the others again as it comes to them.
    fn drop_old_programs(&mut self) {
        // Each edit is compared with these.
        const ALWAYS_KEPT: usize = 2;
        let (mut seen, mut bytes): (BTreeSet<*const Program>, usize) = Default::default();
        let (earlier, from_current) = self.branches.split_at_mut(self.current.0);
        let branches = from_current.iter_mut().chain(earlier.iter_mut().rev());
        for (age, revision) in branches.flat_map(|it| it.script.revisions_newest_first()).enumerate() {
            for species in &revision.species {
                if species.program_if_compiled().is_some_and(|program| seen.insert(Arc::as_ptr(program))) {
                    bytes += species.program_bytes();
                }
            }
            let is_compiled = revision.species.iter().any(|it| it.program_if_compiled().is_some());
            if is_compiled && age >= ALWAYS_KEPT && bytes > limits::RECORDED_PROGRAM_BYTES {
                *revision = Arc::new(revision.without_programs());
            }
        }
    }

    /// Replaces the revision at the playhead, and each later one, by one that acts the same.
    pub fn rearrange(
        &mut self,
        mut replacement: impl FnMut(&Arc<Revision>) -> Arc<Revision>,
    ) -> Result<(), Limit> {
        let tick = self.tick();
        // The pets may be running a compiled copy of the script's revision, and callers know it by that.
        let shown = replacement(self.now.revision());
        let revisions = self.branches[self.current.0].script.revisions_from(tick);
        for (index, revision) in revisions.enumerate() {
            *revision = if index == 0 { Arc::clone(&shown) } else { replacement(revision) };
        }
        self.history_changed();
        self.now.adopt(shown)
    }

    /// Adds a branch without going to it.
    pub fn add(&mut self, script: Script) -> BranchId {
        self.branches.push(script.into());
        BranchId(self.branches.len() - 1)
    }

    /// Goes to the start of a new run. It takes the current branch's place if nothing happened there.
    pub fn start(&mut self, mut script: Script) -> Result<(), StartError> {
        self.now = script.start()?;
        if self.has_history() {
            self.current = self.add(script);
        } else {
            script.bookmarks.clone_from(&self.script().bookmarks);
            self.branches[self.current.0] = script.into();
        }
        self.history_changed();
        Ok(())
    }

    /// Whether the current branch holds anything but its revisions.
    pub fn has_history(&self) -> bool {
        self.script().end > 0 || self.script().tweaks().next().is_some()
    }

    /// Goes to another branch, and sets off for a tick of it.
    pub fn switch_to(&mut self, branch: BranchId, tick: Tick) -> Result<(), StartError> {
        if let Some(other) = self.branches.get(branch.0) {
            (self.now, self.current) = (other.resume(tick)?, branch);
            self.history_changed();
            self.seek(tick);
        }
        Ok(())
    }

    /// Names a tick of the current branch. Without a name, takes its marker away.
    pub fn bookmark(&mut self, tick: Tick, name: Option<String>) {
        let bookmarks = &mut self.branches[self.current.0].script.bookmarks;
        match name {
            Some(name) => _ = bookmarks.insert(tick, name),
            None => _ = bookmarks.remove(&tick),
        }
    }
}

impl Branch {
    /// The state to go on from to reach a tick: this one, unless a snapshot would be quicker.
    pub fn setting_out<'a>(
        &self,
        state: &'a mut Option<Simulation>,
        to: Tick,
    ) -> Result<&'a mut Simulation, StartError> {
        let usable =
            state.take().filter(|state| (self.snapshot_tick(to)..=to).contains(&state.world().tick()));
        Ok(state.insert(usable.map_or_else(|| self.resume(to), Ok)?))
    }
}
