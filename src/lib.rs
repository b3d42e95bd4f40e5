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
#[cfg(feature = "gui")]
mod app;
mod brain;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod compile;
mod digest;
mod explain;
mod files;
mod keeping;
mod lab;
mod language;
mod lessons;
mod limits;
mod mind;
mod nodes;
mod sentences;
mod sim;
mod text;
mod value;
mod workspace;
mod world;

pub use api::{Brain, Error, Project, Simulation, World};
pub use sim::{Inspection, ItemValue, PetReport, RankedItem, Reading, Report, SpeciesReport};

/// The way in for the program itself, its tests and its benchmarks. Nothing here is promised.
#[doc(hidden)]
pub mod internal {
    macro_rules! reveal {
        ($($module:ident)*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    reveal!(brain compile digest explain files keeping lab language lessons limits mind nodes sentences sim value workspace world);
    #[cfg(feature = "gui")]
    reveal!(app);

    /// In a browser, the page starts the editor once it has loaded.
    #[cfg(target_family = "wasm")]
    pub fn main() -> std::process::ExitCode {
        std::process::ExitCode::SUCCESS
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn main() -> std::process::ExitCode {
        #[cfg(feature = "gui")]
        let editor = crate::cli::Editor { language: crate::app::window_language, open: crate::app::launch };
        #[cfg(not(feature = "gui"))]
        let editor = crate::cli::Editor {
            language: Option::unwrap_or_default,
            open: |_, _| {
                Err("This Petworld was built without its window. Try \"petworld run forager\".".to_owned())
            },
        };
        crate::cli::main(editor)
    }
}
