//! One run from start to end, and what is kept of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::LabError;

use crate::brain::Brain;
use crate::mind::Leader;
use crate::sim::{MayGoOn, Revision, Simulation, SpeciesReport};
use crate::world::{Death, PetId, Scorer, SpeciesId, Tick};

/// Who is in charge is dear to find, so it is sampled. A prime keeps clear of most brains' rhythms.
const TICKS_BETWEEN_SAMPLES: Tick = 53;
/// Looking at the clock costs about as much as a pet's thought.
const THOUGHTS_BETWEEN_PAUSES: usize = 32;

/// A run that is yet to be made. The goal of the revision's world says how long it is.
#[derive(Clone, Debug)]
pub struct Case {
    pub revision: Arc<Revision>,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub case: Case,
    pub hash: u64,
    /// One for each guest.
    pub results: Vec<SpeciesResult>,
}

/// How one species fared in one run.
#[derive(Clone, Debug, PartialEq)]
pub struct SpeciesResult {
    /// The percentage of its pets that met the goal.
    pub score: f64,
    pub report: SpeciesReport,
    /// Earliest first.
    pub deaths: Vec<(Tick, PetId, Death)>,
    /// How many samples found each leader in charge.
    pub leaders: BTreeMap<Leader, u64>,
    pub ticks_lived: Tick,
}

impl SpeciesResult {
    /// The percentage of the time that each leader was in charge, by name. Two uses of an expert come twice.
    pub fn time_shares(&self, brain: &Brain) -> impl Iterator<Item = (String, f64)> {
        let samples: u64 = self.leaders.values().sum();
        self.leaders.iter().map(move |(leader, count)| {
            let name = match leader {
                Leader::NoOne => "No advice".to_owned(),
                Leader::Top => brain.top.clone(),
                Leader::Expert(node) => brain.node(*node).map(|node| node.title()).unwrap_or_default(),
            };
            (name, 100.0 * *count as f64 / samples as f64)
        })
    }

    pub fn percent_of_pets(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.report.pets.max(1) as f64
    }

    /// The percentage of its pets that lived through so many ticks.
    pub fn surviving(&self, ticks: Tick) -> f64 {
        self.percent_of_pets(
            self.report.pets - self.deaths.partition_point(|(last, ..)| *last < ticks) as u64,
        )
    }
}

pub(super) struct Run {
    case: Case,
    state: Simulation,
    scorer: Scorer,
    leaders: Vec<BTreeMap<Leader, u64>>,
}

impl Run {
    pub fn new(case: Case) -> Result<Self, LabError> {
        let state = Simulation::new(Arc::clone(&case.revision), case.seed)?;
        let scorer = Scorer::new(state.world(), &case.revision.world.goal);
        Ok(Self { leaders: vec![BTreeMap::new(); case.revision.species.len()], case, state, scorer })
    }

    /// `None` if time ran out first.
    pub fn work(&mut self, may_go_on: MayGoOn) -> Result<Option<Outcome>, LabError> {
        let ticks_between_pauses =
            (THOUGHTS_BETWEEN_PAUSES / self.state.world().bodies().len().max(1)).max(1);
        while self.state.world().tick() < self.case.revision.world.goal.ticks {
            if self.state.world().tick().is_multiple_of(ticks_between_pauses as Tick) && !may_go_on() {
                return Ok(None);
            }
            self.step()?;
        }
        let guests = self.case.revision.species.iter().take_while(|species| species.is_guest());
        let results = (0..guests.count()).map(|index| self.result(SpeciesId(index))).collect();
        Ok(Some(Outcome { case: self.case.clone(), hash: self.state.world().fingerprint(), results }))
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
            for (body, leader) in self.state.world().bodies().iter().zip(self.state.leaders()) {
                leader.into_iter().for_each(|it| *self.leaders[body.species.0].entry(it).or_default() += 1);
            }
        }
        self.scorer.note(self.state.world());
        Ok(())
    }

    fn result(&self, species: SpeciesId) -> SpeciesResult {
        let world = self.state.world();
        let mut deaths: Vec<(Tick, PetId, Death)> =
            world.pets_of(species).filter_map(|body| Some((body.last_tick, body.id, body.death?))).collect();
        deaths.sort_by_key(|(tick, pet, _)| (*tick, *pet));
        SpeciesResult {
            score: self.scorer.success(&self.case.revision.world.goal.aims, species, world),
            report: self.state.species_report(species),
            deaths,
            leaders: self.leaders[species.0].clone(),
            ticks_lived: world.pets_of(species).map(|body| body.tally.ticks_lived).sum(),
        }
    }
}
