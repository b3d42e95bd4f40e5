//! Brains against each other, with equal bodies and starting places that go round.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::batch::Batch;
use super::run::{caveats, check_named_species, unit_of};
use super::{Case, Estimate, Job, LabError, LeftOut, Parallelism, Row, RunResult, Unit, Why};
use crate::brain::{Brain, unused_name};
use crate::language::localised;
use crate::limits::{self, Limit};
use crate::sim::{Habitat, Revision, Species, TimeBudget, check_measure, mean};
use crate::world::{Build, Rule, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One match for each seed, with everyone in it.
    Together,
    /// For each seed, each pair plays twice, and they swap places.
    Pairs,
}

impl Format {
    pub fn usual_seeds(self) -> u64 {
        if self == Self::Together { 30 } else { 2 }
    }
}

#[derive(Clone, Debug)]
pub struct TournamentConfig {
    pub world: Habitat,
    pub format: Format,
    /// How many each brain has, unless the world has a map.
    pub pets: u32,
    pub seeds: Range<u64>,
    pub scoring: Scoring,
}

impl TournamentConfig {
    pub const USUAL_PETS: u32 = 2;

    /// The world made as big as so many brains need, to be as crowded as it usually is.
    fn ground_for(&self, brains: usize) -> Result<Habitat, LabError> {
        let mut world = self.world.clone();
        match world.plan.map.as_ref().map(|map| map.guest_count()) {
            Some(places) if places < brains => return Err(LabError::TooFewPlaces { places, wanted: brains }),
            Some(_) => {}
            None => {
                world.scale(brains as f64 * f64::from(self.pets) / world.plan.rules().pets.max(1.0))?;
                world.plan.set(Rule::Pets, self.pets.into())?;
            }
        }
        Ok(world)
    }
}

/// One line of the league table. Scripts rely on the names of these fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// Brains with the same score share one.
    pub rank: usize,
    pub name: String,
    pub score: Estimate,
    /// The matches in which it alone, or it and others, or only others, had the top score.
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The matches in which what the score waits for never came, and those that gave it no score.
    #[serde(rename = "never", skip_serializing_if = "is_zero")]
    pub timed_out: usize,
    #[serde(rename = "left_out", skip_serializing_if = "is_zero")]
    pub unscored: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Standing {
    pub fn caveats(&self) -> Vec<String> {
        let matches = self.won + self.drawn + self.lost + self.unscored;
        caveats(&localised(&self.name), self.timed_out, self.unscored, matches)
    }
}

pub struct Tournament {
    entrants: Vec<Species>,
    config: TournamentConfig,
    parallelism: Parallelism,
    batch: Batch,
    pub left_out: Vec<LeftOut>,
}

impl Tournament {
    /// Each brain gets the usual body, and a name that no other in the world has.
    pub fn new(
        brains: Vec<Brain>,
        config: TournamentConfig,
        parallelism: Parallelism,
    ) -> Result<Self, LabError> {
        let (mut entrants, mut left_out): (Vec<Species>, Vec<LeftOut>) = Default::default();
        if brains.len() + config.world.residents.len() > limits::SPECIES {
            return Err(Limit::Species.into());
        }
        for brain in brains {
            let taken = entrants.iter().chain(&config.world.residents).map(|it| it.brain().name.as_str());
            let name = unused_name(&brain.name, taken);
            match Species::new(Brain {
                build: Build { eats: brain.build.eats, ..Build::USUAL },
                ..brain.renamed(&name)
            }) {
                Ok(species) => entrants.push(species),
                Err(limit) => left_out.push(LeftOut { name, why: Why::new(move || limit.to_string()) }),
            }
        }
        if let Some(metric) = config.scoring.metric() {
            check_measure(&metric.measure, entrants.iter())?;
        }
        Ok(Self {
            batch: fixtures(&entrants, &config, parallelism)?,
            entrants,
            config,
            parallelism,
            left_out,
        })
    }

    pub fn stop(&mut self) {
        self.batch.stop();
    }

    pub fn config(&self) -> &TournamentConfig {
        &self.config
    }

    /// Those that have not been left out. There is always one.
    pub fn entrants(&self) -> &[Species] {
        &self.entrants
    }

    pub fn unit(&self) -> Unit {
        unit_of(&self.config.scoring, self.entrants.iter())
    }

    pub fn matches(&self) -> &[RunResult] {
        self.batch.outcomes()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.matches().iter().flat_map(|outcome| Row::all_of(outcome, None))
    }

    /// Each match that a brain has played so far, with its place in it.
    pub fn matches_of(&self, name: &str) -> impl Iterator<Item = (&RunResult, usize)> {
        let matches = self.matches().iter();
        matches.filter_map(move |it| {
            Some((it, it.results.iter().position(|result| result.report.name == name)?))
        })
    }

    /// Best first.
    pub fn league(&self) -> Vec<Standing> {
        let mut league: Vec<Standing> =
            self.entrants.iter().map(|it| self.standing(&it.brain().name)).collect();
        let merit = |standing: &Standing| self.merit(standing.score.mean);
        league.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let merits: Vec<f64> = league.iter().map(merit).collect();
        for standing in &mut league {
            let own = merit(standing);
            standing.rank = 1 + merits.iter().filter(|other| **other > own + 1e-9).count();
        }
        league
    }

    /// Having no score is worse than any.
    fn merit(&self, score: Option<f64>) -> f64 {
        score.map_or(f64::NEG_INFINITY, |score| self.config.scoring.merit(score))
    }

    fn standing(&self, name: &str) -> Standing {
        let played: Vec<(&RunResult, usize)> = self.matches_of(name).collect();
        // The matches of one seed share their luck, so together they count once.
        let seeds = played.chunk_by(|(a, _), (b, _)| a.case.seed == b.case.seed);
        let means = seeds
            .filter_map(|matches| mean(matches.iter().filter_map(|(it, place)| it.results[*place].score)));
        let score = Estimate::of(means, self.unit());
        let mut standing = Standing {
            rank: 0,
            name: name.to_owned(),
            score,
            won: 0,
            drawn: 0,
            lost: 0,
            timed_out: 0,
            unscored: 0,
        };
        for (outcome, place) in played {
            if outcome.results[place].score.is_none() {
                standing.unscored += 1;
                continue;
            }
            let others = outcome.results.iter().enumerate().filter(|(index, _)| *index != place);
            let best = others.map(|(_, result)| self.merit(result.score)).fold(f64::NEG_INFINITY, f64::max);
            let own = self.merit(outcome.results[place].score);
            standing.won += usize::from(own > best);
            standing.drawn += usize::from(own == best);
            standing.lost += usize::from(own < best);
            standing.timed_out += usize::from(outcome.results[place].has_timed_out);
        }
        standing
    }
}

/// A match follows from its seed alone, so that the rows of two ranges of seeds can be joined.
fn fixtures(
    entrants: &[Species],
    config: &TournamentConfig,
    parallelism: Parallelism,
) -> Result<Batch, LabError> {
    let (count, format, first_seed) = (entrants.len(), config.format, config.seeds.start);
    if count < 2 {
        return Err(LabError::TooFewEntrants);
    }
    let (in_a_match, each_seed) =
        if format == Format::Together { (count, 1) } else { (2, (count * (count - 1)) as u64) };
    let matches = config.seeds.end.saturating_sub(first_seed).saturating_mul(each_seed);
    if matches <= limits::RUNS && matches * in_a_match as u64 > limits::ROWS {
        return Err(Limit::Rows.into());
    }
    let (empty, entrants) = (Revision::new(config.ground_for(in_a_match)?, Vec::new()), entrants.to_vec());
    check_named_species(&empty)?;
    let case_at = move |index: u64| {
        let (seed, pair) = (first_seed + index / each_seed, (index % each_seed) as usize);
        let order: Vec<usize> = match format {
            Format::Together => (0..count).cycle().skip((seed % count as u64) as usize).take(count).collect(),
            Format::Pairs => vec![pair % count, (pair % count + 1 + pair / count) % count],
        };
        let species =
            order.into_iter().map(|index| entrants[index].clone()).chain(empty.species.iter().cloned());
        Case {
            revision: Arc::new(Revision { world: Arc::clone(&empty.world), species: species.collect() }),
            seed,
        }
    };
    Ok(Batch::new(matches, case_at, config.scoring.clone(), parallelism)?)
}

impl Job for Tournament {
    /// When a brain is left out, the rest start again, so that all of them have met the same field.
    fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError> {
        while let Err(error) = self.batch.work(may_go_on) {
            let (LabError::Overworked(name) | LabError::Overloaded(name)) = &error else { return Err(error) };
            let Some(index) = self.entrants.iter().position(|it| it.brain().name == *name) else {
                return Err(error);
            };
            self.entrants.remove(index);
            self.left_out.push(LeftOut { name: name.clone(), why: Why::new(move || error.to_string()) });
            self.batch = fixtures(&self.entrants, &self.config, self.parallelism)?;
        }
        Ok(())
    }

    fn progress(&self) -> (u64, u64) {
        self.batch.progress()
    }

    fn is_done(&self) -> bool {
        self.batch.is_done()
    }
}
