//! Follows a run, to give its metrics and to say how far it met a goal.

use super::measuring::{mean, percent};
use super::{Meter, Simulation, Subject};
use crate::world::{Aim, Bound, Goal, Metric, Owner, SpeciesId, Summary, Tick};

/// One metric of one species, as a run goes by.
#[derive(Clone, Debug)]
pub struct Tracker {
    metric: Metric,
    subject: Subject,
    sum: f64,
    samples: u64,
    first_held: Option<Tick>,
}

impl Tracker {
    pub fn new(metric: Metric, species: SpeciesId, start: &Simulation) -> Self {
        let mut tracker =
            Self { metric, subject: Subject::Species(species), sum: 0.0, samples: 0, first_held: None };
        tracker.note(start);
        tracker
    }

    /// Called after each tick.
    pub fn note(&mut self, state: &Simulation) {
        let read = || state.meter().read(&self.metric.measure, self.subject);
        match self.metric.summary {
            Summary::Mean => {
                if let Some(amount) = read() {
                    self.sum += amount;
                    self.samples += 1;
                }
            }
            Summary::Until(bound, limit) if self.first_held.is_none() => {
                self.first_held = read().filter(|it| bound.holds(*it, limit)).map(|_| state.world().tick());
            }
            Summary::Until(..) | Summary::AtEnd => {}
        }
    }

    /// For a run that ends here, and that was meant to last until `last_tick`.
    pub fn value(&self, end: &Simulation, last_tick: Tick) -> Option<f64> {
        match self.metric.summary {
            Summary::AtEnd => end.meter().out_of(last_tick).read(&self.metric.measure, self.subject),
            Summary::Mean => (self.samples > 0).then(|| self.sum / self.samples as f64),
            Summary::Until(..) => Some(self.first_held.unwrap_or(last_tick) as f64),
        }
    }

    pub fn is_still_waiting(&self) -> bool {
        matches!(self.metric.summary, Summary::Until(..)) && self.first_held.is_none()
    }
}

/// One species on its way to a goal.
#[derive(Clone, Debug)]
pub struct Scorer {
    species: SpeciesId,
    ticks: Tick,
    /// An aim has no tracker if it names a species that is not there.
    aims: Vec<(Aim, Option<Tracker>)>,
}

impl Scorer {
    pub fn new(goal: &Goal, species: SpeciesId, start: &Simulation) -> Self {
        let tracked = |aim: &Aim| {
            let whose =
                aim.species.as_ref().map_or(Some(species), |name| start.revision().species_named(name));
            (aim.clone(), whose.map(|whose| Tracker::new(aim.metric.clone(), whose, start)))
        };
        Self { species, ticks: goal.ticks, aims: goal.aims.iter().map(tracked).collect() }
    }

    /// Called after each tick.
    pub fn note(&mut self, state: &Simulation) {
        for tracker in self.aims.iter_mut().filter_map(|(_, tracker)| tracker.as_mut()) {
            tracker.note(state);
        }
    }

    fn meter<'a>(&self, state: &'a Simulation) -> Meter<'a> {
        state.meter().out_of(self.ticks)
    }

    /// What the species as a whole has to show for the aim at this place in the goal.
    pub fn amount(&self, index: usize, state: &Simulation) -> Option<f64> {
        let (aim, tracker) = self.aims.get(index)?;
        if aim.score().is_none() {
            // What never came did not come in time, however short the run was.
            let is_too_late = |tracker: &&Tracker| aim.bound == Bound::AtMost && tracker.is_still_waiting();
            return tracker.as_ref().filter(|it| !is_too_late(it))?.value(state, self.ticks);
        }
        let scores = self.meter(state).of_each_pet(&aim.metric.measure, self.species);
        Some(mean(scores.filter_map(|(_, score)| score)).unwrap_or(0.0))
    }

    /// The percentage of the pets that, each taken alone, meet every aim.
    pub fn pass_rate(&self, state: &Simulation) -> f64 {
        let mut has_met: Vec<bool> = state.world().pets_of(self.species).map(|_| true).collect();
        for (index, (aim, _)) in self.aims.iter().enumerate() {
            let Metric { measure, summary } = &aim.metric;
            if measure.owner() == Owner::Pet && *summary == Summary::AtEnd && aim.species.is_none() {
                for (has_met, (_, amount)) in
                    has_met.iter_mut().zip(self.meter(state).of_each_pet(measure, self.species))
                {
                    *has_met &= aim.is_met_by(amount);
                }
            } else if !aim.is_met_by(self.amount(index, state)) {
                return 0.0;
            }
        }
        mean(has_met.into_iter().map(percent)).unwrap_or(0.0)
    }
}
