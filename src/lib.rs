//! Petworld runs pets whose brains are wired from senses, rankings and experts.
//!
//! This library is the small, lasting way in for programs: load a [`Brain`], run it in a [`World`],
//! and read any wire.
//!
//! ```
//! use petworld::{Brain, Simulation, World};
//!
//! let brains = [Brain::built_in("forager")?];
//! let mut simulation = Simulation::new(&World::built_in("garden")?, &brains, 1)?;
//! simulation.advance(500)?;
//! assert_eq!(simulation.report().species[0].alive, 1);
//! # Ok::<(), petworld::Error>(())
//! ```

mod api;
mod brain;
mod cli;
mod compile;
mod digest;
mod files;
mod limits;
mod mind;
mod nodes;
mod sim;
mod text;
mod value;
mod world;

pub use api::{Brain, Error, Simulation, World};
pub use sim::{Inspection, ItemValue, PetReport, RankedItem, Reading, Report, SpeciesReport};

/// The way in for the program itself, its tests and its benchmarks. Nothing here is promised.
#[doc(hidden)]
pub mod internal {
    macro_rules! reveal {
        ($($module:ident)*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    reveal!(brain compile digest files limits mind nodes sim value world);

    pub fn main() -> std::process::ExitCode {
        crate::cli::main(|_| {
            Err("This Petworld was built without its window. Try \"petworld run forager\".".to_owned())
        })
    }
}
