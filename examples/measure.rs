//! Prints a table of hunger over time, and then how long two brains take to eat ten meals.
//!
//! `cargo run --release --example measure`

use petworld::{Brain, Error, Simulation, World};

fn main() -> Result<(), Error> {
    let meadow = World::built_in("meadow")?;
    let mut simulation = Simulation::new(&meadow, &[Brain::built_in("forager")?], 1)?;
    while simulation.tick() <= 500 {
        // A measure has no value once every pet is dead.
        if let Some(hunger) = simulation.measure("hunger", 0)? {
            println!("tick {}: hunger {hunger:.1}", simulation.tick());
        }
        simulation.advance(100)?;
    }
    for name in ["forager", "classic"] {
        let mut simulation = Simulation::new(&meadow, &[Brain::built_in(name)?], 1)?;
        if let Some(tick) = simulation.advance_and_score(2_000, "until meals>=10", 0)? {
            println!("{name}: ten meals each by tick {tick}");
        }
    }
    Ok(())
}
