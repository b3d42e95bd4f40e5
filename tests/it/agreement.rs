//! The real evaluator agrees exactly with the slow one, on every wire of every tick.

use petworld::internal::brain::Brain;
use petworld::internal::sim::{Habitat, Species};
use petworld::internal::world::{Rule, WorldPlan};

use crate::generate::random_brain;
use crate::slow::SlowMind;
use crate::support::*;

/// Three pets at close quarters, so that they have plenty to see, lift and fight over.
fn crowded() -> WorldPlan {
    let mut plan = map("..o..T.. .>.o..<. T..o.... .o..^.o. ...T.... o.....o.");
    plan.set(Rule::TreeMeals, 3.0).unwrap();
    plan
}

/// Returns how many of the values that were compared were not nothing.
fn compare(brain: &Brain, world: impl Into<Habitat>, seed: u64, ticks: u32) -> usize {
    let mut simulation = simulation(world, [brain.clone()], seed);
    let program = simulation.revision().species[0].program().clone();
    assert_eq!(program.problems(), [], "seed {seed}");
    let mut minds: Vec<SlowMind> = simulation.world().bodies().iter().map(|_| SlowMind::default()).collect();
    let mut something = 0;
    for tick in 0..ticks {
        let mut actions = Vec::new();
        for body in simulation.world().living() {
            let (action, values) = minds[body.id.index()].think(brain, simulation.world().senses(body), seed);
            let trace = simulation.watch(body.id).unwrap();
            for (slot, path) in program.slots().filter_map(|slot| Some((slot, program.path_to(slot)?))) {
                assert_eq!(
                    trace.value(slot),
                    &values[&path],
                    "seed {seed}, tick {tick}, {}, wire {path:?}",
                    body.id
                );
                something += usize::from(!values[&path].is_nothing());
            }
            actions.push((body.id, action));
        }
        advance(&mut simulation, 1);
        for (pet, action) in actions {
            assert_eq!(
                simulation.world().body(pet).unwrap().last_action,
                Some(action),
                "seed {seed}, tick {tick}"
            );
        }
    }
    something
}

#[test]
fn on_generated_brains() {
    let something: usize = (0..200).map(|seed| compare(&random_brain(seed), crowded(), seed, 20)).sum();
    assert!(something > 500_000, "the generated brains say too little to test much: {something}");
}

#[test]
fn on_the_shipped_brains() {
    for name in petworld::internal::files::built_in::brain_names() {
        assert!(compare(&shipped(name), meadow(), 1, 200) > 0);
    }
}

#[test]
fn on_the_plains_with_rivals() {
    for name in ["decider", "myopi", "pacifia", "vrlla"] {
        let twin = Species::new(shipped(name)).unwrap().residing(3);
        let world = Habitat {
            plan: plains("..o..T.. .>.o..<. T..o.... .o....o. ...T.... o.....o."),
            residents: vec![twin],
        };
        assert!(compare(&shipped(name), world, 1, 150) > 0);
    }
}
