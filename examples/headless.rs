//! Runs a brain in five meadows, with no window, and prints how its pets fared.
//!
//! `cargo run --release --example headless -- brains/classic.ron`

use petworld::{Brain, Error, Simulation, World};

fn main() -> Result<(), Error> {
    let brain: Brain = match std::env::args_os().nth(1) {
        Some(path) => Brain::load(path)?,
        None => Brain::built_in("forager")?,
    };
    for problem in brain.problems() {
        eprintln!("{problem}");
    }
    let (meadow, brains) = (World::built_in("meadow")?, [brain]);
    for seed in 1..=5 {
        let mut simulation = Simulation::new(&meadow, &brains, seed)?;
        simulation.advance(2_000)?;
        for species in simulation.report().species {
            println!("seed {seed}: {} of {} alive, {} meals", species.alive, species.pets, species.meals);
        }
    }
    Ok(())
}
