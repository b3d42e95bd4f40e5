//! The pets and their world.

mod chip;
pub mod dials;
pub mod divider;
pub mod family;
pub mod gauges;
mod looks;
pub mod memory_window;
pub mod pet_panel;
pub mod pet_window;
pub mod question;
pub mod rules_window;
pub mod species;
pub mod stage;
pub mod voice;
