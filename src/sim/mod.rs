//! See, think, do: pets living by their brains. Does not know about screens or files.

mod inspection;
mod report;
mod revision;
mod run;
mod simulation;

pub use inspection::{Inspection, ItemValue, RankedItem, Reading};
pub use report::{PetReport, Report, SpeciesReport};
pub use revision::{Revision, Species};
pub use run::Run;
pub use simulation::Simulation;
