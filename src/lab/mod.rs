//! Many runs: experiments, report cards, tournaments and evolution. Does not know about screens or files.
//!
//! The unit of every statistic is the seed. Results come in a fixed order, so no thread count can alter one.

mod batch;
mod breeding;
mod changes;
mod error;
mod evolution;
mod invention;
mod left_out;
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
pub use error::LabError;
pub use evolution::{Evolution, EvolutionConfig, Stage};
pub use invention::invented_names;
pub use left_out::{LeftOut, Why};
pub use report_card::{ReportCard, Version};
pub use row::Row;
pub use run::{Case, RunResult, SpeciesResult};
pub use statistics::{Estimate, Evidence, Unit, Verdict};
pub use study::{Study, Variant};
pub use sweep::Sweep;
pub use tournament::{Format, Standing, Tournament, TournamentConfig};

use crate::sim::TimeBudget;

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
