//! All the integration tests, in one binary so that egui is linked once.

#![allow(clippy::unwrap_used)]

mod agreement;
mod arenas;
mod cli;
mod docs;
mod editing;
mod files;
mod frozen;
mod frozen_2;
mod frozen_runs;
mod fuzz;
mod fuzz_kept;
mod generate;
mod growth;
mod input;
mod keeping;
mod lab;
mod lab_cli;
mod language_cli;
mod languages;
mod laws;
mod layers;
mod learning;
mod lessons;
mod life;
mod limits;
mod links;
mod manager;
mod measures;
mod memory;
mod migration;
mod monsters;
mod nodes;
mod phrases;
mod plains;
mod populations;
mod problems;
mod projects;
mod reasons;
mod sentences;
mod shipped;
mod short_cuts;
mod signals;
mod slow;
mod species;
mod speed;
mod statistics;
mod support;
mod swarms;
mod timeline;
#[path = "../../benches/speed/twins/mod.rs"]
mod twins;
#[cfg(feature = "gui")]
mod ui;
mod voice;
mod walls;
mod world;
