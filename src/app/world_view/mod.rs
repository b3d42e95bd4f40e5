//! The pets and their world.

pub mod dials;
pub mod memory_window;
pub mod pet_panel;
pub mod rules_window;
pub mod species;
pub mod stage;
