//! Prints the table of docs/speed.md.
//!
//! `cargo bench --bench speed`, with the names of some sections after `--` to run only those.

mod engine;
mod memory;
mod twins;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
type Section = fn() -> Outcome<()>;

const SECTIONS: &[(&str, Section)] = &[("crowd", engine::crowd), ("twins", engine::twins)];

fn row(measure: &str, figure: &str) {
    println!("| {measure} | {figure} |");
}

fn main() -> Outcome<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!("| Measure | Figure |\n|---|---|");
    let mut sections =
        SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name));
    sections.try_for_each(|(_, section)| section())
}
