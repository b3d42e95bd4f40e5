//! The flags of `compare`, `tournament` and `evolve`. Scripts rely on them, so they are only ever added to.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use super::PathOrName;
use super::args::{SetupArgs, finite};
use crate::lab::{EvolutionConfig, Parallelism, Sweep};
use crate::language::tr;
use crate::limits;
use crate::world::{Better, Metric, Scoring};

#[derive(clap::Args)]
pub(super) struct CompareArgs {
    /// The first is the one that the others are set against
    #[arg(required = true, value_name = "BRAIN")]
    pub brains: Vec<PathOrName>,
    /// Try a dial or a rule at several values: Bravery=0..100, or sight=4,8,16; give it twice for a grid
    #[arg(long, value_name = "NAME=VALUES", value_parser = sweep)]
    pub sweep: Vec<(String, Values)>,
    /// How many values to take from a sweep's range, both ends included
    #[arg(long, value_name = "N", default_value_t = 5, requires = "sweep",
          value_parser = clap::value_parser!(u32).range(2..=i64::from(Sweep::MOST_STEPS)))]
    pub steps: u32,
    /// The seeds from A up to, but not including, B [default: those of the world's goal, 1..101]
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    pub seeds: Option<Range<u64>>,
    #[command(flatten)]
    pub scoring: ScoringArgs,
    #[command(flatten)]
    pub lab: LabArgs,
}

#[derive(clap::Args)]
pub(super) struct TournamentArgs {
    /// Brains, hand-ins, or folders of them
    #[arg(required = true, value_name = "BRAIN")]
    pub brains: Vec<PathOrName>,
    /// Have each pair meet alone, in place of all in one world
    #[arg(long)]
    pub pairs: bool,
    /// The seeds from A up to, but not including, B [default: 1..31, or 1..3 for pairs]
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    pub seeds: Option<Range<u64>>,
    #[command(flatten)]
    pub scoring: ScoringArgs,
    #[command(flatten)]
    pub lab: LabArgs,
}

#[derive(clap::Args)]
pub(super) struct EvolveArgs {
    pub brain: PathOrName,
    /// The new file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// How long to breed for
    #[arg(long, value_name = "N", default_value_t = EvolutionConfig::default().generations,
          value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub generations: u32,
    /// Only tune dials and numbers; make up no rules or experts
    #[arg(long)]
    pub tune_only: bool,
    /// Start from crosses with this brain
    #[arg(long, value_name = "BRAIN")]
    pub with: Option<PathOrName>,
    #[command(flatten)]
    pub lab: LabArgs,
}

#[derive(clap::Args)]
pub(super) struct ScoringArgs {
    /// Score by this in place of the goal: meals, "mean hunger" or "until nests>=100"
    #[arg(long, value_name = "NAME")]
    measure: Option<Metric>,
    /// Less of the measure is better, as it is by default for "until"
    #[arg(long, requires = "measure")]
    lower: bool,
    /// More of the measure is better, even for "until"
    #[arg(long, requires = "measure", conflicts_with = "lower")]
    higher: bool,
}

impl ScoringArgs {
    pub fn scoring(&self) -> Scoring {
        let chosen = self.lower.then_some(Better::Less).or(self.higher.then_some(Better::More));
        self.measure.as_ref().map_or(Scoring::PassMark, |metric| {
            Scoring::Measured(metric.clone(), chosen.unwrap_or(metric.usually_better()))
        })
    }
}

#[derive(clap::Args)]
pub(super) struct LabArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// How long each run is [default: as the world's goal says, or 2000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=limits::GOAL_TICKS))]
    pub ticks: Option<u64>,
    /// How many runs to make at once; the result is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV, with a row for each brain in each run
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

impl LabArgs {
    pub fn is_for_scripts(&self) -> bool {
        self.json || self.csv
    }

    pub fn parallelism(&self) -> Parallelism {
        self.threads
            .and_then(|threads| NonZeroUsize::new(threads.into()))
            .map_or_else(Parallelism::all_cores, Parallelism::Threads)
    }
}

#[derive(Clone)]
pub(super) enum Values {
    Between(f64, f64),
    Listed(Vec<f64>),
}

fn seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let ends =
        text.split_once("..").and_then(|(from, to)| Some(from.trim().parse().ok()?..to.trim().parse().ok()?));
    ends.filter(|seeds: &Range<u64>| !seeds.is_empty())
        .ok_or(tr!("Write a range such as 1..101, with the higher number last."))
}

fn sweep(text: &str) -> Result<(String, Values), String> {
    let (name, values) =
        text.rsplit_once('=').ok_or(tr!("Write a name, then =, then a range such as 0..100."))?;
    let values = match values.split_once("..") {
        Some((from, to)) => Values::Between(finite(from)?, finite(to)?),
        None => Values::Listed(values.split(',').map(finite).collect::<Result<_, _>>()?),
    };
    Ok((name.to_owned(), values))
}

/// Without `--seeds`, the usual number of them, from the first on.
pub(super) fn seed_range(given: Option<&Range<u64>>, first: u64, usual: u64) -> Range<u64> {
    given.cloned().unwrap_or(first..first.saturating_add(usual))
}
