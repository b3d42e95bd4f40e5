//! Whether a tick costs more once a pet has walked a long way across the plains.
//!
//! `cargo bench --no-default-features --bench far_walk`

use std::error::Error;
use std::time::Instant;

use petworld::{Brain, Simulation, World};

/// Uses every sense that looks things up by place, and walks east.
const WALKER: &str = r#"Brain(format: 1, name: "Walker", top: "Brain", experts: {"Brain": (says: 9, nodes: {
    1: Node("see", {"what": Word("trees")}),
    2: Node("see", {"what": Word("rocks")}),
    3: Node("hear", {}),
    4: Node("around", {}),
    5: Node("merge", {"ranking 1": Wire(1), "ranking 2": Wire(2), "ranking 3": Wire(3), "ranking 4": Wire(4)}),
    6: Node("history", {"value": Wire(5)}),
    7: Node("moves", {}),
    9: Node("weight", {"ranking": Wire(7), "by": Word("x"), "best": Word("highest")}),
})})"#;
const PLAINS: &str =
    r#"World(format: 1, based_on: "plains", set: {"hunger_per_tick": Number(0)}, map: [">"])"#;
const TICKS_TIMED: u64 = 1000;

/// The quickest of many tries, each from the same state.
fn nanoseconds_a_tick(from: &Simulation) -> Result<u128, Box<dyn Error>> {
    let mut quickest = u128::MAX;
    for _ in 0..200 {
        let (mut copy, started) = (from.clone(), Instant::now());
        copy.advance(TICKS_TIMED)?;
        quickest = quickest.min(started.elapsed().as_nanos() / u128::from(TICKS_TIMED));
    }
    Ok(quickest)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut simulation = Simulation::new(&World::from_text(PLAINS)?, &[Brain::from_text(WALKER)?], 1)?;
    for ticks in [0, 1_000_000] {
        simulation.advance(ticks)?;
        println!(
            "From x = {}: {} ns a tick",
            simulation.report().pets[0].x,
            nanoseconds_a_tick(&simulation)?
        );
    }
    Ok(())
}
