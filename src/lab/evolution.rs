//! Evolution: each generation is tried on fresh seeds, and the best few become the parents of the next.

use std::ops::Range;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::mutation::Mutator;
use super::{Job, LabError, Parallelism, Study, Variant, breed};
use crate::brain::Brain;
use crate::brain::LONGEST_NAME;
use crate::language::evolved_name;
use crate::sim::{Revision, Species, TimeBudget};

const BROOD: usize = 32;
const PARENTS: usize = 6;
const TRAINING_SEEDS: u64 = 2;
const PLAY_OFF_SEEDS: u64 = 16;
/// No training seed is below this, so the seeds that people use are a fair test.
const FIRST_TRAINING_SEED: u64 = 1_000_000;
const TEST_SEEDS: Range<u64> = 1..31;
/// In points of score. A longer life counts, so that there is a slope to climb before any pet meets the goal.
const WORTH_OF_A_WHOLE_LIFE: f64 = 50.0;
const COST_OF_A_NODE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct EvolutionConfig {
    pub generations: u32,
    /// Whether it may make up rules and experts, and not only tune numbers.
    pub may_invent: bool,
    pub seed: u64,
    /// A second parent for the first generation.
    pub mate: Option<Brain>,
}

impl Default for EvolutionConfig {
    fn default() -> Self {
        Self { generations: 40, may_invent: true, seed: 1, mate: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Breeding,
    /// The last parents and the founder meet on more seeds, since two can flatter.
    PlayOff,
    /// The founder and the winner, on seeds that neither was trained on.
    Test,
}

pub struct Evolution {
    founder: Revision,
    config: EvolutionConfig,
    parallelism: Parallelism,
    dice: Pcg64Mcg,
    stage: Stage,
    study: Study,
    /// Best first.
    parents: Vec<Species>,
    /// The score of each generation's best.
    scores: Vec<f64>,
}

impl Evolution {
    /// The first species of the revision is the founder.
    pub fn new(
        founder: Revision,
        config: EvolutionConfig,
        parallelism: Parallelism,
    ) -> Result<Self, LabError> {
        let mut evolution = Self {
            dice: Pcg64Mcg::seed_from_u64(config.seed),
            stage: Stage::Breeding,
            study: Study::new(Vec::new(), 0..0, parallelism)?,
            parents: vec![founder.species[0].clone()],
            scores: Vec::new(),
            founder,
            config,
            parallelism,
        };
        if let Some(mate) = &evolution.config.mate {
            for _ in 1..BROOD / 2 {
                let child = breed(evolution.founder.species[0].brain(), mate, evolution.dice.random())?;
                evolution.parents.push(Species::new(child.renamed(&evolution.founder().name))?);
            }
        }
        evolution.begin(Stage::Breeding)?;
        Ok(evolution)
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn scores(&self) -> &[f64] {
        &self.scores
    }

    pub fn founder(&self) -> &Arc<Brain> {
        self.founder.species[0].brain()
    }

    /// The best so far, under a name of its own.
    pub fn champion(&self) -> Brain {
        self.parents[0].brain().renamed(&evolved_name(&self.founder().name, LONGEST_NAME))
    }

    /// The founder is its first variant, and the champion its second.
    pub fn test(&self) -> Option<&Study> {
        (self.stage == Stage::Test).then_some(&self.study)
    }

    /// Breeds no more, and tests the best so far. If that is under way already, it ends there.
    pub fn stop(&mut self) {
        if self.stage == Stage::Test || self.begin(Stage::Test).is_err() {
            self.stage = Stage::Test;
            self.study.stop();
        }
    }

    fn begin(&mut self, stage: Stage) -> Result<(), LabError> {
        let (founder, champion) = (&self.founder.species[0], self.champion());
        let first = FIRST_TRAINING_SEED + u64::from(self.dice.random::<u32>());
        let (field, seeds): (Vec<Species>, Range<u64>) = match stage {
            Stage::Breeding => {
                let mut mutator = Mutator {
                    dice: &mut self.dice,
                    may_invent: self.config.may_invent,
                    founder: founder.brain(),
                };
                let children = self.parents.iter().cycle().map(|parent| mutator.offspring(parent));
                (
                    self.parents.iter().cloned().chain(children).take(BROOD).collect(),
                    first..first + TRAINING_SEEDS,
                )
            }
            Stage::PlayOff => {
                ([founder].into_iter().chain(&self.parents).cloned().collect(), first..first + PLAY_OFF_SEEDS)
            }
            Stage::Test => (vec![founder.clone(), Species::new(champion)?], TEST_SEEDS),
        };
        let variant = |species: Species| Variant::from(Revision::new(self.founder.habitat(), vec![species]));
        (self.study, self.stage) =
            (Study::new(field.into_iter().map(variant).collect(), seeds, self.parallelism)?, stage);
        Ok(())
    }

    fn fitness(&self, variant: usize) -> f64 {
        let (revision, ticks) = (&self.study.variants()[variant].revision, self.founder.world.goal.ticks);
        let life = self.study.mean(variant, |result| {
            result.ticks_lived as f64 / (result.report.pets_ever().max(1) * ticks) as f64
        });
        self.study.pass_rate(variant) + WORTH_OF_A_WHOLE_LIFE * life
            - COST_OF_A_NODE * revision.species[0].brain().nodes().count() as f64
    }

    /// Of two that are as fit, the older comes first.
    fn select(&mut self) -> Result<(), LabError> {
        let mut ranked: Vec<(usize, f64)> =
            (0..self.study.variants().len()).map(|it| (it, self.fitness(it))).collect();
        ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let species =
            |(variant, _): &(usize, f64)| self.study.variants()[*variant].revision.species[0].clone();
        self.parents = ranked.iter().take(PARENTS).map(species).collect();
        if self.stage == Stage::PlayOff {
            return self.begin(Stage::Test);
        }
        self.scores.push(self.study.pass_rate(ranked[0].0));
        self.begin(if self.scores.len() < self.config.generations as usize {
            Stage::Breeding
        } else {
            Stage::PlayOff
        })
    }
}

impl Job for Evolution {
    fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError> {
        loop {
            self.study.work(may_go_on)?;
            if !self.study.is_done() || self.stage == Stage::Test {
                return Ok(());
            }
            self.select()?;
        }
    }

    fn progress(&self) -> (u64, u64) {
        let (a_generation, (done, all)) = (BROOD as u64 * TRAINING_SEEDS, self.study.progress());
        let breeding = u64::from(self.config.generations) * a_generation;
        let (play_off, test) =
            ((PARENTS as u64 + 1) * PLAY_OFF_SEEDS, 2 * (TEST_SEEDS.end - TEST_SEEDS.start));
        let done = match self.stage {
            Stage::Breeding => self.scores.len() as u64 * a_generation + done,
            Stage::PlayOff => breeding + done * play_off / all.max(1),
            Stage::Test => breeding + play_off + done,
        };
        (done, breeding + play_off + test)
    }

    fn is_done(&self) -> bool {
        self.stage == Stage::Test && self.study.is_done()
    }
}
