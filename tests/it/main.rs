//! All the integration tests, in one binary so that egui is linked once.

#![allow(clippy::unwrap_used)]

mod agreement;
mod cli;
mod docs;
mod editing;
mod files;
mod generate;
mod laws;
mod limits;
mod memory;
mod nodes;
mod problems;
mod shipped;
mod slow;
mod support;
#[cfg(feature = "gui")]
mod ui;
mod world;
