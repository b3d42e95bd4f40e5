//! Judges a brain against a goal, a slice of time at a time.

use std::sync::Arc;

use super::Reuse;
use crate::sim::{MayGoOn, Revision, Simulation};
use crate::world::{Aim, Body, Bound, Goal, Score, Scorer, SpeciesId, StartError, Tick};

/// How one seed went.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub seed: u64,
    /// Each aim of the goal, with what the pets scored.
    pub scores: Vec<(Aim, f64)>,
    /// The tick by which it had gone wrong for good, if there was one before the end.
    pub lost_at: Option<Tick>,
}

impl Outcome {
    /// The first aim that was missed, with its score.
    pub fn miss(&self) -> Option<(Aim, f64)> {
        self.scores.iter().copied().find(|(aim, score)| !aim.is_met_by(*score))
    }
}

pub struct Trial {
    revision: Arc<Revision>,
    goal: Goal,
    lack: Option<Reuse>,
    run: Option<(Simulation, Scorer, Option<Tick>)>,
    outcomes: Vec<Outcome>,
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
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn first_failure(&self) -> Option<&Outcome> {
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

    pub fn work(&mut self, may_go_on: MayGoOn) -> Result<(), StartError> {
        while !self.is_done() && may_go_on() {
            let seed = self.outcomes.len() as u64 + 1;
            let (mut state, mut scorer, lost_at) = match self.run.take() {
                Some(run) => run,
                None => {
                    let state = Simulation::new(Arc::clone(&self.revision), seed)?;
                    let scorer = Scorer::new(state.world(), &self.goal);
                    (state, scorer, None)
                }
            };
            state.step()?;
            let world = state.world();
            scorer.note(world);
            let scored = |aim: &Aim| (*aim, scorer.mean(aim.score, SpeciesId(0), world));
            let mut lasting = self.goal.aims.iter().filter(|aim| cannot_be_made_up(**aim)).map(scored);
            let lost_at =
                lost_at.or_else(|| lasting.any(|(aim, score)| !aim.is_met_by(score)).then(|| world.tick()));
            if world.tick() >= self.goal.ticks || !world.pets_of(SpeciesId(0)).any(Body::is_alive) {
                self.outcomes.push(Outcome {
                    seed,
                    scores: self.goal.aims.iter().map(scored).collect(),
                    lost_at,
                });
            } else {
                self.run = Some((state, scorer, lost_at));
            }
        }
        Ok(())
    }
}

/// Whether an aim that is missed in mid-run is sure to be missed at the end.
fn cannot_be_made_up(aim: Aim) -> bool {
    match aim.score {
        Score::Alive | Score::MonstersAlive => aim.bound == Bound::AtLeast,
        Score::TreeDistance | Score::NestKept => false,
        _ => aim.bound == Bound::AtMost,
    }
}
