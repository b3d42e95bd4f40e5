//! Prints the table of docs/speed.md.
//!
//! `cargo bench --bench speed`, with the names of some sections after `--` to run only those.

mod big_brain;
mod editing;
mod engine;
#[cfg(feature = "gui")]
mod frames;
mod lab;
mod life;
mod memory;
mod twins;

use std::time::Duration;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
type Section = fn() -> Outcome<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("crowd", engine::crowd),
    ("life", life::woods),
    ("twins", engine::twins),
    ("short", engine::short_forager),
    ("edits", editing::edits),
    #[cfg(feature = "gui")]
    ("frames", frames::frames),
    #[cfg(feature = "gui")]
    ("populations", frames::populations),
    ("lab", lab::batches),
];

fn row(measure: &str, figure: &str) {
    println!("| {measure} | {figure} |");
}

/// The median, and the time that 19 in 20 are within.
fn typical(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
    format!("{:.2} ms ({:.2})", at(50), at(95))
}

fn main() -> Outcome<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!("| Measure | Figure |\n|---|---|");
    let mut sections =
        SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name));
    sections.try_for_each(|(_, section)| section())
}
