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
mod reasons;
mod shipped;
mod slow;
mod support;
mod timeline;
#[cfg(feature = "gui")]
mod ui;
mod world;
