//! An experiment: some variants of a brain or a world, each alone on the same seeds.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::batch::Batch;
use super::run::{caveats, check_named_species, unit_of};
use super::{
    Case, Estimate, Evidence, Job, LabError, Parallelism, Row, RunResult, SpeciesResult, Unit, Verdict,
};
use crate::language::{Language, localised, tr};
use crate::sim::{Revision, Species, SweepTarget, TimeBudget, check_measure, mean};
use crate::text::exact_number;
use crate::world::Scoring;

/// One brain in one world.
#[derive(Clone, Debug)]
pub struct Variant {
    pub revision: Arc<Revision>,
    /// What each sweep has set.
    pub settings: Vec<(SweepTarget, f64)>,
    /// Where the brain came from, if its name does not tell it from another.
    pub source: Option<String>,
}

impl<R: Into<Arc<Revision>>> From<R> for Variant {
    fn from(revision: R) -> Self {
        Self { revision: revision.into(), settings: Vec::new(), source: None }
    }
}

impl Variant {
    pub fn species(&self) -> &Species {
        &self.revision.species[0]
    }

    pub fn name(&self) -> &str {
        &self.species().brain().name
    }

    pub fn brain_label(&self) -> String {
        match &self.source {
            Some(source) => format!("{} ({})", localised(self.name()), localised(source)),
            None => localised(self.name()).into_owned(),
        }
    }

    fn setting_labels(&self) -> impl Iterator<Item = String> {
        self.settings.iter().map(|(target, value)| {
            let name = match target {
                SweepTarget::Dial(name) => localised(name),
                // A rule's name in files means something only to a reader of English.
                SweepTarget::Rule(rule) if Language::current() == Language::ENGLISH => rule.name().into(),
                SweepTarget::Rule(rule) => rule.title().into(),
            };
            format!("{name} {}", exact_number(*value))
        })
    }

    pub fn settings_label(&self) -> String {
        Vec::from_iter(self.setting_labels()).join(", ")
    }

    pub fn label(&self) -> String {
        Vec::from_iter(std::iter::once(self.brain_label()).chain(self.setting_labels())).join(", ")
    }
}

pub struct Study {
    variants: Vec<Variant>,
    unit: Unit,
    batch: Batch,
}

impl Study {
    /// One that is scored by the goal's pass mark.
    pub fn new(
        variants: Vec<Variant>,
        seeds: Range<u64>,
        parallelism: Parallelism,
    ) -> Result<Self, LabError> {
        Self::scored(variants, seeds, Scoring::PassMark, parallelism)
    }

    /// Seed by seed, so that whatever is done so far is paired, and two ranges of seeds join end to end.
    pub fn scored(
        variants: Vec<Variant>,
        seeds: Range<u64>,
        scoring: Scoring,
        parallelism: Parallelism,
    ) -> Result<Self, LabError> {
        let revisions: Vec<Arc<Revision>> = variants.iter().map(|it| Arc::clone(&it.revision)).collect();
        if let Some(metric) = scoring.metric() {
            check_measure(&metric.measure, variants.iter().map(Variant::species))?;
        }
        revisions.iter().try_for_each(|revision| check_named_species(revision))?;
        let (count, unit) =
            (revisions.len() as u64, unit_of(&scoring, variants.iter().map(Variant::species)));
        let case_at = move |index: u64| Case {
            revision: Arc::clone(&revisions[(index % count) as usize]),
            seed: seeds.start + index / count,
        };
        let runs = seeds.end.saturating_sub(seeds.start).saturating_mul(count);
        Ok(Self { variants, unit, batch: Batch::new(runs, case_at, scoring, parallelism)? })
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    pub fn scoring(&self) -> &Scoring {
        self.batch.scoring()
    }

    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// A variant's label, without the brain's name if that is the same in all.
    pub fn short_label(&self, index: usize) -> String {
        let variant = &self.variants[index];
        let is_one_brain = self.variants.iter().all(|other| other.name() == variant.name());
        if is_one_brain && !variant.settings.is_empty() { variant.settings_label() } else { variant.label() }
    }

    /// How many seeds every variant has finished.
    pub fn seeds_done(&self) -> usize {
        self.seeds().len()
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
    fn seeds(&self) -> std::slice::ChunksExact<'_, RunResult> {
        self.batch.outcomes().chunks_exact(self.variants.len().max(1))
    }

    pub fn outcomes(&self, variant: usize) -> impl ExactSizeIterator<Item = &RunResult> + Clone {
        self.seeds().map(move |outcomes| &outcomes[variant])
    }

    pub fn results(&self, variant: usize) -> impl ExactSizeIterator<Item = &SpeciesResult> + Clone {
        self.outcomes(variant).map(|outcome| &outcome.results[0])
    }

    pub fn mean(&self, variant: usize, amount: impl Fn(&SpeciesResult) -> f64) -> f64 {
        mean(self.results(variant).map(amount)).unwrap_or(0.0)
    }

    pub fn pass_rate(&self, variant: usize) -> f64 {
        self.mean(variant, |result| result.pass_rate)
    }

    /// A run with no score is left out.
    pub fn score(&self, variant: usize) -> Estimate {
        Estimate::of(self.results(variant).filter_map(|result| result.score), self.unit)
    }

    pub fn runs_without_score(&self, variant: usize) -> usize {
        self.results(variant).filter(|result| result.score.is_none()).count()
    }

    pub fn runs_timed_out(&self, variant: usize) -> usize {
        self.results(variant).filter(|result| result.has_timed_out).count()
    }

    pub fn caveats(&self, variant: usize) -> Vec<String> {
        let (timed_out, unscored) = (self.runs_timed_out(variant), self.runs_without_score(variant));
        let (label, Variant { revision, .. }) = (self.short_label(variant), &self.variants[variant]);
        let own_aims = revision
            .world
            .goal
            .aims
            .iter()
            .filter(|aim| aim.species.is_none() && self.scoring().metric().is_none());
        let lacking =
            own_aims.map(|aim| &aim.metric.measure).filter(|measure| !revision.species[0].has(measure));
        let lacking = lacking.map(|measure| {
            tr!("{label}: the goal asks about {measure}, and this brain has none.", label, measure)
        });
        lacking.chain(caveats(&label, timed_out, unscored, self.seeds_done())).collect()
    }

    /// How a variant stands against one of this study, or of another on the same seeds. There is none until
    /// some seed has a score for both.
    pub fn verdict(&self, variant: usize, (other, baseline): (&Self, usize)) -> Option<Verdict> {
        let pairs = self.results(variant).zip(other.results(baseline));
        let gains =
            pairs.filter_map(|(ours, theirs)| Some(self.scoring().merit(ours.score? - theirs.score?)));
        Verdict::of(gains, if self.is_whole() { Evidence::Whole } else { Evidence::Partial })
    }

    /// Whether the goal's pass mark hides a clear difference in meals, which most brains differ in first.
    pub fn hides_gap_in_meals(&self) -> bool {
        let meals = |variant: usize| self.results(variant).map(|result| result.report.meals as f64);
        let is_hidden = |variant: usize| {
            let gains = meals(variant).zip(meals(0)).map(|(ours, theirs)| ours - theirs);
            self.verdict(variant, (self, 0)) == Some(Verdict::TooClose)
                && Verdict::of(gains, Evidence::Whole) != Some(Verdict::TooClose)
        };
        self.is_whole() && self.scoring().metric().is_none() && (1..self.variants.len()).any(is_hidden)
    }

    /// The variant with the best mean. Of equals, the first.
    pub fn best(&self) -> Option<usize> {
        let merits =
            (0..self.variants.len()).filter_map(|it| Some((it, self.scoring().merit(self.score(it).mean?))));
        merits.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(index, _)| index)
    }

    /// The run with the worst score, or with none, and of those the one with the shortest lives.
    pub fn worst(&self, variant: usize) -> Option<&RunResult> {
        let order = |outcome: &RunResult| {
            (
                outcome.results[0].score.map(|score| self.scoring().merit(score)),
                outcome.results[0].ticks_lived,
            )
        };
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

    /// The names of the fields of its rows, in the order of a table's columns.
    pub fn headings(&self) -> Vec<&'static str> {
        Row::headings(self.variants.iter().map(|variant| variant.settings.len()).max().unwrap_or(0))
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let runs = self.seeds().flat_map(|outcomes| outcomes.iter().zip(&self.variants));
        runs.flat_map(|(outcome, variant)| Row::all_of(outcome, Some(variant)))
    }
}

impl Job for Study {
    fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError> {
        self.batch.work(may_go_on)
    }

    fn progress(&self) -> (u64, u64) {
        self.batch.progress()
    }

    fn is_done(&self) -> bool {
        self.batch.is_done()
    }
}
