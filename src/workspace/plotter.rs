//! Fills in the lines of the graphs for one branch, by replaying it a slice of time at a time.

use super::Series;
use crate::sim::{Branch, Script, Simulation, Subject, TimeBudget};
use crate::world::{Measure, StartError, Tick};

/// A longer recording has a point on only every second tick, or every fourth, and so on.
const MOST_POINTS: Tick = 1 << 18;
/// How many snapshots give a long line its first shape.
const SKETCH_POINTS: Tick = 200;
/// A shorter backlog is replayed sooner than a sketch would be noticed.
const SKETCHED_BACKLOG: Tick = 2_000;

#[derive(Clone, Default)]
pub struct Plotter {
    /// The history that the points are of.
    script: Option<Script>,
    replay: Option<Simulation>,
    lines: Vec<Series>,
}

impl Plotter {
    pub fn line(&self, measure: &Measure, subject: Subject) -> Option<&Series> {
        self.lines.iter().find(|line| line.measure == *measure && line.subject == subject)
    }

    /// Whether every line has reached the end of the branch.
    pub fn is_complete(&self) -> bool {
        self.lines.iter().all(|line| self.script.as_ref().is_some_and(|it| line.next_tick() > it.end))
    }

    pub fn work(
        &mut self,
        branch: &Branch,
        wanted: &[(Measure, Subject)],
        may_go_on: TimeBudget,
    ) -> Result<(), StartError> {
        if wanted.is_empty() {
            *self = Self::default();
            return Ok(());
        }
        self.lines.retain(|line| wanted.iter().any(|it| (&it.0, it.1) == (&line.measure, line.subject)));
        for (measure, subject) in wanted {
            if self.line(measure, *subject).is_none() {
                self.lines.push(Series::new(measure.clone(), *subject));
            }
        }
        self.follow(branch.script());
        self.sketch(branch, may_go_on)?;
        self.fill(branch, may_go_on)
    }

    /// An edit costs only the points that come after it.
    fn follow(&mut self, script: &Script) {
        let parting = self.script.as_ref().map_or(Some(0), |known| known.parts_from(script));
        let first_stale = parting.unwrap_or(Tick::MAX).min(script.end + 1);
        self.replay.take_if(|replay| replay.world().tick() >= first_stale);
        for line in &mut self.lines {
            line.forget_from(first_stale);
            line.set_stride((script.end / MOST_POINTS + 1).next_power_of_two());
        }
        self.script = Some(script.clone());
    }

    fn sketch(&mut self, branch: &Branch, may_go_on: TimeBudget) -> Result<(), StartError> {
        let end = branch.script().end;
        for line in self.lines.iter_mut().filter(|line| line.next_tick() + SKETCHED_BACKLOG < end) {
            let mut ticks: Vec<Tick> =
                (1..=SKETCH_POINTS).map(|it| branch.snapshot_tick(it * end / SKETCH_POINTS)).collect();
            let reached = line.sketch.last().map_or(0, |(tick, _)| *tick).max(line.next_tick());
            ticks.retain(|tick| *tick > reached + end / SKETCH_POINTS / 2);
            ticks.dedup();
            for tick in ticks.into_iter().take_while(|_| may_go_on()) {
                line.sketch.push((tick, branch.resume(tick)?.meter().read(&line.measure, line.subject)));
            }
        }
        Ok(())
    }

    fn fill(&mut self, branch: &Branch, may_go_on: TimeBudget) -> Result<(), StartError> {
        while let Some(tick) = self.lines.iter().map(Series::next_tick).min()
            && tick <= branch.script().end
            && may_go_on()
        {
            let state = branch.setting_out(&mut self.replay, tick)?;
            if state.world().tick() < tick {
                if state.get_ready(may_go_on) {
                    branch.script().step(state)?;
                }
                continue;
            }
            for line in self.lines.iter_mut().filter(|line| line.next_tick() == tick) {
                line.push(state.meter().read(&line.measure, line.subject));
            }
        }
        Ok(())
    }
}
