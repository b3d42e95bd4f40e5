//! Many runs: experiments, report cards, tournaments and evolution. Does not know about screens or files.
//!
//! The unit of every statistic is the seed. Results come in a fixed order, so no thread count can alter one.

mod batch;
mod breeding;
mod changes;
mod evolution;
mod invention;
mod mutation;
mod report_card;
mod row;
mod run;
mod statistics;
mod study;
mod sweep;
mod tournament;

pub use batch::Parallelism;
pub use breeding::breed;
pub use changes::changes;
pub use evolution::{Evolution, EvolutionConfig, Stage};
pub use report_card::{ReportCard, Version};
pub use row::Row;
pub use run::{Case, Outcome, SpeciesResult};
pub use statistics::{Estimate, Evidence, Unit, Verdict};
pub use study::{Study, Variant};
pub use sweep::Sweep;
pub use tournament::{Format, LeftOut, Standing, Tournament, TournamentConfig};

use crate::brain::EditError;
use crate::limits::Limit;
use crate::sim::TimeBudget;
use crate::text::exact_number;
use crate::world::{MeasureError, RuleError, StartError};

/// Long work that is advanced in slices, so that a window or a terminal can attend to other things.
pub trait Job {
    fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError>;
    /// How many runs are done, and out of how many.
    fn progress(&self) -> (u64, u64);

    fn is_done(&self) -> bool {
        let (done, all) = self.progress();
        done >= all
    }

    fn finished(mut self) -> Result<Self, LabError>
    where
        Self: Sized,
    {
        self.work(&mut || true).map(|()| self)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LabError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Measure(#[from] MeasureError),
    #[error(
        "The goal names the species \"{0}\", and this world has none of that name. Add it, or change the goal."
    )]
    UnknownSpecies(String),
    #[error("\"{0}\" is swept twice. Choose something else for the second sweep.")]
    SweptTwice(String),
    #[error(
        "\"{0}\" passes the limit of 10,000,000 steps of work in one tick. Give it shorter rankings or fewer nodes."
    )]
    Overworked(String),
    #[error("The memories of \"{0}\" pass the limit of 2 GiB. Give it shorter memories.")]
    Overloaded(String),
    #[error("A tournament needs at least two brains that can run. Add some more.")]
    TooFewEntrants,
    #[error(
        "This world's map has starting places for {places}, and each match needs {wanted}. {}", if *places >= 2 { "Play in pairs, or choose a world with no map." } else { "Choose a world with no map." })]
    TooFewPlaces { places: usize, wanted: usize },
    #[error("There is no dial or rule called \"{name}\". {advice}")]
    UnknownTarget { name: String, advice: String },
    #[error("The dial \"{name}\" goes from {} to {}, so it cannot be {}.", exact_number(*min), exact_number(*max), exact_number(*value))]
    OffTheDial { name: String, min: f64, max: f64, value: f64 },
    #[error("This world's map gives its size and all that is in it. Sweep another rule.")]
    FixedByMap,
}
