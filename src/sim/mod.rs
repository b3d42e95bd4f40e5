//! See, think, do: pets living by their brains, and the recording with its branches.
//! Does not know about screens or files.

mod branch;
mod chapter;
mod inspection;
mod mood;
mod project;
mod report;
mod revision;
mod simulation;
mod species;
mod thinking;
mod timeline;

pub use branch::{Branch, Change, Script};
pub use inspection::{Inspection, ItemValue, RankedItem, Reading};
pub use project::{Member, Project};
pub use report::{PetReport, Report, SpeciesReport};
pub use revision::{Habitat, Revision};
pub use simulation::Simulation;
pub use species::Species;
pub use timeline::{BranchId, MayGoOn, Timeline};
