//! Judges a brain against a goal, a slice of time at a time.

use std::sync::Arc;

use super::Reuse;
use crate::sim::{Revision, Scorer, Simulation, TimeBudget};
use crate::world::{Aim, Body, Bound, Goal, Measure, Score, SpeciesId, StartError, Tick, World};

/// How one seed went.
#[derive(Clone, Debug, PartialEq)]
pub struct TryResult {
    pub seed: u64,
    /// Each aim of the goal, with what the pets scored.
    pub scores: Vec<(Aim, Option<f64>)>,
    /// The tick by which it had gone wrong for good, if there was one before the end.
    pub lost_at: Option<Tick>,
}

impl TryResult {
    /// The first aim that was missed, with its score.
    pub fn miss(&self) -> Option<(&Aim, Option<f64>)> {
        self.scores.iter().map(|(aim, score)| (aim, *score)).find(|(aim, score)| !aim.is_met_by(*score))
    }
}

pub struct Trial {
    revision: Arc<Revision>,
    goal: Goal,
    lack: Option<Reuse>,
    run: Option<(Simulation, Scorer, Option<Tick>)>,
    outcomes: Vec<TryResult>,
}

impl Trial {
    /// The first species of the revision is the one that is judged.
    pub(super) fn new(revision: Revision, goal: Goal, lack: Option<Reuse>) -> Self {
        Self { revision: Arc::new(revision), goal, lack, run: None, outcomes: Vec::new() }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// What the wiring lacks, however well the tries go.
    pub fn lack(&self) -> Option<Reuse> {
        self.lack
    }

    /// Those of the seeds that have been run so far.
    pub fn outcomes(&self) -> &[TryResult] {
        &self.outcomes
    }

    pub fn first_failure(&self) -> Option<&TryResult> {
        self.outcomes.iter().find(|outcome| outcome.miss().is_some())
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() as u64 >= self.goal.seeds
    }

    pub fn has_passed(&self) -> bool {
        self.is_done() && self.first_failure().is_none() && self.lack.is_none()
    }

    pub fn finished(mut self) -> Result<Self, StartError> {
        self.work(&mut || true).map(|()| self)
    }

    pub fn work(&mut self, may_go_on: TimeBudget) -> Result<(), StartError> {
        while !self.is_done() && may_go_on() {
            let seed = self.outcomes.len() as u64 + 1;
            let (mut state, mut scorer, lost_at) = match self.run.take() {
                Some(run) => run,
                None => {
                    let state = Simulation::new(Arc::clone(&self.revision), seed)?;
                    let scorer = Scorer::new(&self.goal, SpeciesId(0), &state);
                    (state, scorer, None)
                }
            };
            state.step()?;
            let world = state.world();
            scorer.note(&state);
            let aims = || self.goal.aims.iter().enumerate();
            let is_lost = |(index, aim): (usize, &Aim)| {
                cannot_be_made_up(aim, world, scorer.amount(index, &state))
                    && !aim.is_met_by(scorer.amount(index, &state))
            };
            let lost_at = lost_at.or_else(|| aims().any(is_lost).then(|| world.tick()));
            // The world goes on without the pets, and an aim may be about the world.
            let is_settled = !world.pets_of(SpeciesId(0)).any(Body::is_alive)
                && world.rules().newcomers == 0.0
                && aims().all(|(_, aim)| aim.score().is_some());
            if world.tick() >= self.goal.ticks || is_settled {
                let scores = aims().map(|(index, aim)| (aim.clone(), scorer.amount(index, &state))).collect();
                self.outcomes.push(TryResult { seed, scores, lost_at });
            } else {
                self.run = Some((state, scorer, lost_at));
            }
        }
        Ok(())
    }
}

/// Whether an aim that is missed in mid-run is sure to be missed at the end.
fn cannot_be_made_up(aim: &Aim, world: &World, amount: Option<f64>) -> bool {
    let has_died_out = aim.metric == Measure::Count.into() && amount == Some(0.0);
    match aim.score() {
        None if has_died_out => aim.bound == Bound::AtLeast && world.rules().newcomers == 0.0,
        // A mean over the pets can go either way while new ones come.
        Some(_) if world.has_turnover() => false,
        Some(Score::Alive | Score::MonstersAlive) => aim.bound == Bound::AtLeast,
        Some(Score::TreeDistance | Score::NestKept) | None => false,
        Some(_) => aim.bound == Bound::AtMost,
    }
}
