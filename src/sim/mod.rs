//! See, think, do: pets living by their brains, and the recording with its branches.
//! Does not know about screens or files.

mod branch;
mod checkpoint;
mod inspection;
mod measuring;
mod mood;
mod project;
mod report;
mod revision;
mod scoring;
mod simulation;
mod slow_tick;
mod species;
mod thinking;
mod timeline;
mod workbench;

pub use branch::{Branch, Change, Script};
pub use inspection::{Inspection, ItemValue, RankedItem, Reading};
pub use measuring::{Meter, Subject, check_measure, mean};
pub use project::{Member, Project};
pub use report::{PetReport, Report, SpeciesReport};
pub use revision::{Habitat, Revision};
pub use scoring::{Scorer, Tracker};
pub use simulation::Simulation;
pub use species::Species;
pub use timeline::{BranchId, TimeBudget, Timeline};
pub use workbench::{
    Entrant, ExperimentSetup, Graph, GraphKind, Lineup, Question, RuleDial, SweepRange, SweepTarget,
    Workbench,
};
