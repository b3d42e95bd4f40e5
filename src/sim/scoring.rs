//! Follows a run, to give its metrics and to say how far it met a goal.

use super::{Meter, Simulation, Subject};
use crate::world::{Aim, Body, Bound, EventKind, Goal, Metric, Owner, SpeciesId, Summary, Tick};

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
    /// Where pets come and go, each is judged as it dies, since its body will not be kept.
    dead_that_passed: u64,
}

impl Scorer {
    pub fn new(goal: &Goal, species: SpeciesId, start: &Simulation) -> Self {
        let tracked = |aim: &Aim| {
            let whose =
                aim.species.as_ref().map_or(Some(species), |name| start.revision().species_named(name));
            (aim.clone(), whose.map(|whose| Tracker::new(aim.metric.clone(), whose, start)))
        };
        Self {
            species,
            ticks: goal.ticks,
            aims: goal.aims.iter().map(tracked).collect(),
            dead_that_passed: 0,
        }
    }

    /// Called after each tick.
    pub fn note(&mut self, state: &Simulation) {
        for tracker in self.aims.iter_mut().filter_map(|(_, tracker)| tracker.as_mut()) {
            tracker.note(state);
        }
        let world = state.world();
        if world.has_turnover() {
            let dead = world.events().iter().filter(|event| event.kind == EventKind::Died);
            let own =
                dead.filter_map(|event| world.body(event.pet)).filter(|body| body.species == self.species);
            self.dead_that_passed += self.count_passes(&own.collect::<Vec<&Body>>(), state);
        }
    }

    /// How many of these pets meet every aim that a pet can meet alone.
    fn count_passes(&self, bodies: &[&Body], state: &Simulation) -> u64 {
        let mut has_met: Vec<bool> = vec![true; bodies.len()];
        for (aim, _) in self.aims.iter().filter(|(aim, _)| is_for_each_pet(aim, state)) {
            for (has_met, amount) in
                has_met.iter_mut().zip(self.meter(state).of_bodies(&aim.metric.measure, bodies))
            {
                *has_met &= aim.is_met_by(amount);
            }
        }
        has_met.into_iter().map(u64::from).sum()
    }

    fn meter<'a>(&self, state: &'a Simulation) -> Meter<'a> {
        state.meter().out_of(self.ticks)
    }

    /// What the species as a whole has to show for the aim at this place in the goal.
    pub fn amount(&self, index: usize, state: &Simulation) -> Option<f64> {
        let (aim, tracker) = self.aims.get(index)?;
        let Some(score) = aim.score() else {
            // What never came did not come in time, however short the run was.
            let is_too_late = |tracker: &&Tracker| aim.bound == Bound::AtMost && tracker.is_still_waiting();
            return tracker.as_ref().filter(|it| !is_too_late(it))?.value(state, self.ticks);
        };
        Some(self.meter(state).mean_score(score, self.species).unwrap_or(0.0))
    }

    /// The percentage of the pets that, each taken alone, meet every aim.
    pub fn pass_rate(&self, state: &Simulation) -> f64 {
        let mut shared = self.aims.iter().enumerate().filter(|(_, (aim, _))| !is_for_each_pet(aim, state));
        if !shared.all(|(index, (aim, _))| aim.is_met_by(self.amount(index, state))) {
            return 0.0;
        }
        let world = state.world();
        let unjudged: Vec<&Body> = world.pets_of(self.species).filter(|body| world.is_listed(body)).collect();
        let passes = self.dead_that_passed + self.count_passes(&unjudged, state);
        100.0 * passes as f64 / state.species_report(self.species).pets_ever().max(1) as f64
    }
}

/// Where pets come and go, only a score is a pet's own. The rest are averages over those that live at the end.
fn is_for_each_pet(aim: &Aim, state: &Simulation) -> bool {
    let Metric { measure, summary } = &aim.metric;
    let is_own = measure.owner() == Owner::Pet && (aim.score().is_some() || !state.world().has_turnover());
    is_own && *summary == Summary::AtEnd && aim.species.is_none()
}
