//! An experiment: some variants of a brain or a world, each alone on the same seeds.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::batch::Batch;
use super::{Case, Estimate, Job, LabError, Outcome, Parallelism, Row, SpeciesResult, SweepTarget, Verdict};

use crate::sim::{MayGoOn, Revision};
use crate::text::short_number;

/// One brain in one world.
#[derive(Clone, Debug)]
pub struct Variant {
    pub revision: Arc<Revision>,
    /// What a sweep has set.
    pub setting: Option<(SweepTarget, f64)>,
}

impl From<Revision> for Variant {
    fn from(revision: Revision) -> Self {
        Self { revision: Arc::new(revision), setting: None }
    }
}

impl Variant {
    pub fn name(&self) -> &str {
        &self.revision.species[0].brain().name
    }

    pub fn label(&self) -> String {
        match &self.setting {
            Some((target, value)) => format!("{}, {} {}", self.name(), target.name(), short_number(*value)),
            None => self.name().to_owned(),
        }
    }
}

pub struct Study {
    variants: Vec<Variant>,
    batch: Batch,
}

impl Study {
    /// Seed by seed, so that whatever is done so far is paired, and two ranges of seeds join end to end.
    pub fn new(
        variants: Vec<Variant>,
        seeds: Range<u64>,
        parallelism: Parallelism,
    ) -> Result<Self, LabError> {
        let revisions: Vec<Arc<Revision>> = variants.iter().map(|it| Arc::clone(&it.revision)).collect();
        let count = revisions.len() as u64;
        let case_at = move |index: u64| Case {
            revision: Arc::clone(&revisions[(index % count) as usize]),
            seed: seeds.start + index / count,
        };
        Ok(Self {
            variants,
            batch: Batch::new(
                seeds.end.saturating_sub(seeds.start).saturating_mul(count),
                case_at,
                parallelism,
            )?,
        })
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// A variant's label, without the brain's name if that is the same in all.
    pub fn short_label(&self, index: usize) -> String {
        let variant = &self.variants[index];
        match variant
            .setting
            .as_ref()
            .filter(|_| self.variants.iter().all(|other| other.name() == variant.name()))
        {
            Some((target, value)) => format!("{} {}", target.name(), short_number(*value)),
            None => variant.label(),
        }
    }

    /// Whether every run has been made, which is more than having stopped.
    pub fn is_whole(&self) -> bool {
        let (done, all) = self.progress();
        done == all
    }

    pub fn stop(&mut self) {
        self.batch.stop();
    }

    /// The runs of each seed that every variant has finished.
    fn seeds(&self) -> std::slice::ChunksExact<'_, Outcome> {
        self.batch.outcomes().chunks_exact(self.variants.len().max(1))
    }

    pub fn outcomes(&self, variant: usize) -> impl ExactSizeIterator<Item = &Outcome> + Clone {
        self.seeds().map(move |outcomes| &outcomes[variant])
    }

    pub fn results(&self, variant: usize) -> impl ExactSizeIterator<Item = &SpeciesResult> + Clone {
        self.outcomes(variant).map(|outcome| &outcome.results[0])
    }

    pub fn estimate(&self, variant: usize, amount: impl Fn(&SpeciesResult) -> f64) -> Estimate {
        Estimate::of(self.results(variant).map(amount))
    }

    pub fn score(&self, variant: usize) -> Estimate {
        self.estimate(variant, |result| result.score)
    }

    /// How a variant stands against one of this study, or of another on the same seeds.
    pub fn verdict(&self, variant: usize, (other, baseline): (&Self, usize)) -> Verdict {
        let differences = self
            .results(variant)
            .zip(other.results(baseline))
            .map(|(ours, theirs)| ours.score - theirs.score);
        Verdict::of(differences, self.is_whole())
    }

    /// The run with the lowest score and, of those, the shortest lives.
    pub fn worst(&self, variant: usize) -> Option<&Outcome> {
        let order = |outcome: &Outcome| (outcome.results[0].score, outcome.results[0].ticks_lived);
        self.outcomes(variant).reduce(|worst, next| if order(next) < order(worst) { next } else { worst })
    }

    /// The percentage of the time that each expert was in charge, as a mean over the runs.
    pub fn time_shares(&self, variant: usize) -> IndexMap<String, f64> {
        let (brain, runs) = (self.variants[variant].revision.species[0].brain(), self.seeds().len() as f64);
        let mut shares: IndexMap<String, f64> = IndexMap::new();
        for (name, share) in self.results(variant).flat_map(|result| result.time_shares(brain)) {
            *shares.entry(name).or_default() += share / runs;
        }
        shares
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let runs = self.seeds().flat_map(|outcomes| outcomes.iter().zip(&self.variants));
        runs.flat_map(|(outcome, variant)| Row::all_of(outcome, Some(variant)))
    }
}

impl Job for Study {
    fn work(&mut self, may_go_on: MayGoOn) -> Result<(), LabError> {
        self.batch.work(may_go_on)
    }

    fn progress(&self) -> (u64, u64) {
        self.batch.progress()
    }

    fn is_done(&self) -> bool {
        self.batch.is_done()
    }
}
