//! One run from start to end, and what is kept of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{LabError, Unit};

use crate::brain::Brain;
use crate::language::{localised, tr, tr_n};
use crate::mind::Leader;
use crate::sim::{Revision, Scorer, Simulation, Species, SpeciesReport, TimeBudget, Tracker};
use crate::world::{Death, EventKind, Measure, Metric, PetId, Scoring, SpeciesId, Summary, Tick};

/// Who is in charge is dear to find, so it is sampled. A prime keeps clear of most brains' rhythms.
const TICKS_BETWEEN_SAMPLES: Tick = 53;
/// Looking at the clock costs about as much as a pet's thought.
const THOUGHTS_BETWEEN_PAUSES: usize = 32;

/// How many times in a run the living are counted, which is enough for a plot.
const HEADCOUNTS: Tick = 80;

/// A run that is yet to be made. The goal of the revision's world says how long it is.
#[derive(Clone, Debug)]
pub struct Case {
    pub revision: Arc<Revision>,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct RunResult {
    pub case: Case,
    pub hash: u64,
    /// One for each guest.
    pub results: Vec<SpeciesResult>,
}

/// How one species fared in one run.
#[derive(Clone, Debug, PartialEq)]
pub struct SpeciesResult {
    /// As the scoring asks. There is none if its measure had no value.
    pub score: Option<f64>,
    /// Whether the score is the run's length, because what it waited for never came.
    pub has_timed_out: bool,
    /// The percentage of its pets that met the goal.
    pub pass_rate: f64,
    pub report: SpeciesReport,
    /// Those of the pets that it started with, earliest first.
    pub deaths: Vec<(Tick, PetId, Death)>,
    /// How many samples found each leader in charge.
    pub leaders: BTreeMap<Leader, u64>,
    pub ticks_lived: Tick,
    /// Where pets come and go, how many lived at evenly spaced ticks. Elsewhere it is empty.
    pub headcounts: Vec<(Tick, u32)>,
}

impl SpeciesResult {
    /// The percentage of the time that each leader was in charge, by title. Two uses of an expert come twice.
    pub fn time_shares(&self, brain: &Brain) -> impl Iterator<Item = (String, f64)> {
        let samples: u64 = self.leaders.values().sum();
        self.leaders.iter().map(move |(leader, count)| {
            let name = match leader {
                Leader::NoOne => tr!("No advice").to_owned(),
                Leader::Top => localised(&brain.top).into_owned(),
                Leader::Expert(node) => brain.node(*node).map(|node| node.title()).unwrap_or_default(),
            };
            (name, 100.0 * *count as f64 / samples as f64)
        })
    }

    pub fn percent_of_pets(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.report.pets_ever().max(1) as f64
    }

    /// About how many lived at this tick.
    pub fn headcount(&self, tick: Tick) -> f64 {
        let nearest = self.headcounts.iter().min_by_key(|(at, _)| at.abs_diff(tick));
        nearest.map_or_else(
            || self.surviving(tick) * self.report.pets as f64 / 100.0,
            |(_, pets)| f64::from(*pets),
        )
    }

    /// The percentage of the pets that it started with that lived through so many ticks.
    pub fn surviving(&self, ticks: Tick) -> f64 {
        let dead = self.deaths.partition_point(|(last, ..)| *last < ticks) as u64;
        100.0 * (self.report.pets - dead) as f64 / self.report.pets.max(1) as f64
    }
}

pub(super) fn unit_of<'a>(scoring: &Scoring, mut species: impl Iterator<Item = &'a Species>) -> Unit {
    match scoring.metric() {
        Some(Metric { summary: Summary::Until(..), .. }) => Unit::Amount,
        Some(Metric { measure, .. }) if species.all(|it| it.is_percentage(measure) || !it.has(measure)) => {
            Unit::Percent
        }
        Some(Metric { measure: Measure::X | Measure::Y | Measure::Wire(_) | Measure::Dial(_), .. }) => {
            Unit::Number
        }
        Some(_) => Unit::Amount,
        None => Unit::Percent,
    }
}

/// Refuses a goal that names a species which is not in the world, since every pet would fail it.
pub(super) fn check_named_species(revision: &Revision) -> Result<(), LabError> {
    let mut named = revision.world.goal.aims.iter().filter_map(|aim| aim.species.as_ref());
    match named.find(|name| revision.species_named(name).is_none()) {
        Some(name) => Err(LabError::UnknownSpecies(name.clone())),
        None => Ok(()),
    }
}

/// What a reader must know before trusting the mean of `all` runs.
pub(super) fn caveats(label: &str, timed_out: usize, unscored: usize, all: usize) -> Vec<String> {
    let never = (timed_out > 0).then(|| {
        tr_n!(
            "{label}: it never happened in {timed_out} of {all} run. Those count as the whole run.",
            "{label}: it never happened in {timed_out} of {all} runs. Those count as the whole run.",
            all,
            label,
            timed_out,
        )
    });
    let nothing = (unscored > 0).then(|| {
        tr_n!(
            "{label}: there was nothing to measure in {unscored} of {all} run. Those are left out.",
            "{label}: there was nothing to measure in {unscored} of {all} runs. Those are left out.",
            all,
            label,
            unscored,
        )
    });
    never.into_iter().chain(nothing).collect()
}

pub(super) struct Run {
    case: Case,
    state: Simulation,
    /// One for each guest.
    judges: Vec<(Scorer, Option<Tracker>)>,
    /// These have one for each species.
    leaders: Vec<BTreeMap<Leader, u64>>,
    deaths: Vec<Vec<(Tick, PetId, Death)>>,
    headcounts: Vec<Vec<(Tick, u32)>>,
    /// The pets that it started with have lower ids.
    first_new: PetId,
}

impl Run {
    pub fn new(case: Case, scoring: &Scoring) -> Result<Self, LabError> {
        let state = Simulation::new(Arc::clone(&case.revision), case.seed)?;
        let judge = |species: SpeciesId| {
            let tracker = scoring.metric().map(|metric| Tracker::new(metric.clone(), species, &state));
            (Scorer::new(&case.revision.world.goal, species, &state), tracker)
        };
        let guests = case.revision.species.iter().take_while(|species| species.is_guest());
        let judges = (0..guests.count()).map(SpeciesId).map(judge).collect();
        let species = case.revision.species.len();
        let mut run = Self {
            leaders: vec![BTreeMap::new(); species],
            deaths: vec![Vec::new(); species],
            headcounts: vec![Vec::new(); species],
            first_new: PetId(state.world().pets_ever()),
            case,
            state,
            judges,
        };
        run.count_heads();
        Ok(run)
    }

    /// `None` if time ran out first.
    pub fn work(&mut self, may_go_on: TimeBudget) -> Result<Option<RunResult>, LabError> {
        let ticks_between_pauses =
            (THOUGHTS_BETWEEN_PAUSES / self.state.world().bodies().len().max(1)).max(1);
        while self.state.world().tick() < self.case.revision.world.goal.ticks {
            if self.state.world().tick().is_multiple_of(ticks_between_pauses as Tick) && !may_go_on() {
                return Ok(None);
            }
            self.step()?;
        }
        let results = (0..self.judges.len()).map(|index| self.result(SpeciesId(index))).collect();
        Ok(Some(RunResult { case: self.case.clone(), hash: self.state.world().fingerprint(), results }))
    }

    fn step(&mut self) -> Result<(), LabError> {
        let is_sampled = self.state.world().tick().is_multiple_of(TICKS_BETWEEN_SAMPLES);
        let stepped = if is_sampled { self.state.step_for_show() } else { self.state.step() };
        let name = |species: SpeciesId| self.case.revision.species[species.0].brain().name.clone();
        if let Err(limit) = stepped {
            return Err(self
                .state
                .most_retentive()
                .map_or(limit.into(), |it| LabError::Overloaded(name(it))));
        }
        if let Some(species) = self.state.overworked() {
            return Err(LabError::Overworked(name(species)));
        }
        if is_sampled {
            for (pet, leader) in self.state.leaders() {
                if let Some(body) = self.state.world().body(pet) {
                    *self.leaders[body.species.0].entry(leader).or_default() += 1;
                }
            }
        }
        self.note_deaths();
        self.count_heads();
        for (scorer, tracker) in &mut self.judges {
            scorer.note(&self.state);
            if let Some(tracker) = tracker {
                tracker.note(&self.state);
            }
        }
        Ok(())
    }

    fn note_deaths(&mut self) {
        let world = self.state.world();
        let deaths = world.events().iter().filter(|it| it.kind == EventKind::Died && it.pet < self.first_new);
        for body in deaths.filter_map(|event| world.body(event.pet)) {
            self.deaths[body.species.0].extend(body.death.map(|death| (body.last_tick, body.id, death)));
        }
    }

    fn count_heads(&mut self) {
        let (world, last) = (self.state.world(), self.case.revision.world.goal.ticks);
        if world.has_turnover()
            && (world.tick().is_multiple_of(last.div_ceil(HEADCOUNTS)) || world.tick() == last)
        {
            for (species, counts) in self.headcounts.iter_mut().enumerate() {
                let living = world.living().filter(|body| body.species == SpeciesId(species));
                counts.push((world.tick(), living.count() as u32));
            }
        }
    }

    fn result(&self, species: SpeciesId) -> SpeciesResult {
        let world = self.state.world();
        let mut deaths = self.deaths[species.0].clone();
        deaths.sort_by_key(|(tick, pet, _)| (*tick, *pet));
        let (scorer, tracker) = &self.judges[species.0];
        let pass_rate = scorer.pass_rate(&self.state);
        SpeciesResult {
            score: tracker.as_ref().map_or(Some(pass_rate), |it| it.value(&self.state, world.tick())),
            has_timed_out: tracker.as_ref().is_some_and(Tracker::is_still_waiting),
            pass_rate,
            report: self.state.species_report(species),
            deaths,
            leaders: self.leaders[species.0].clone(),
            ticks_lived: self.state.ticks_lived(species),
            headcounts: self.headcounts[species.0].clone(),
        }
    }
}
