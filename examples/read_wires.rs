//! Follows one pet as it walks to a tree, and reads the ranking on a wire at each tick.
//!
//! `cargo run --release --example read_wires`

use petworld::{Brain, Error, Reading, Simulation, World};

const BRAIN: &str = r#"Brain(format: 1, name: "Seeker", top: "Brain", experts: {"Brain": (says: 5, nodes: {
    1: Node("see", {"what": Word("trees")}),
    2: Node("weight", {"ranking": Wire(1), "by": Word("distance"), "best": Word("lowest")}),
    3: Node("step", {"things": Wire(2)}),
    4: Node("can", {"do": Word("eat")}),
    5: Node("rules", {"then 1": Wire(4), "then 2": Wire(3)}),
})})"#;

fn main() -> Result<(), Error> {
    let mut simulation = Simulation::new(&World::built_in("garden")?, &[Brain::from_text(BRAIN)?], 1)?;
    while let Some(thought) = simulation.inspect(0).filter(|_| simulation.tick() < 6) {
        println!("tick {}: {}", simulation.tick(), thought.action());
        if let Some(Reading::Ranking(trees)) = thought.wire("2") {
            for tree in trees.iter().take(3) {
                println!("    {:.2} {}", tree.weight, tree.label);
            }
        }
        simulation.advance(1)?;
    }
    Ok(())
}
