//! The real evaluator agrees exactly with the slow one, on every wire of every tick.

use std::collections::BTreeMap;

use petworld::internal::brain::Brain;
use petworld::internal::sim::{Habitat, Simulation, Species};
use petworld::internal::world::{Death, PetId, Rule, WorldPlan};

use crate::generate::{random_brain, random_living_brain, random_signalling_brain};
use crate::signals::PlainScents;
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
    compare_in(simulation(world, [brain.clone()], seed), brain, ticks)
}

/// Every species must have this brain.
fn compare_in(mut simulation: Simulation, brain: &Brain, ticks: u32) -> usize {
    let seed = simulation.seed();
    let program = simulation.revision().species[0].program().clone();
    assert_eq!(program.problems(), [], "seed {seed}");
    let mut minds: BTreeMap<PetId, SlowMind> = BTreeMap::new();
    let (mut something, mut scents) = (0, PlainScents::default());
    for tick in 0..ticks {
        let mut actions = Vec::new();
        for body in simulation.world().living() {
            if let Some(parent) = body.family.parent.filter(|_| !minds.contains_key(&body.id)) {
                let parents = [&minds[&parent], &minds[&body.family.other_parent.unwrap_or(parent)]];
                minds.insert(
                    body.id,
                    SlowMind::born_to(parents, brain, simulation.world().birth_dice(body.id)),
                );
            }
            let (action, values) =
                minds.entry(body.id).or_default().think(brain, simulation.world().senses(body), seed);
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
        // A pet that is eaten may never get its turn.
        let was_eaten = |pet: PetId| simulation.world().body(pet).unwrap().death == Some(Death::Eaten);
        for (pet, action) in actions.into_iter().filter(|(pet, _)| !was_eaten(*pet)) {
            assert_eq!(
                simulation.world().body(pet).unwrap().last_action,
                Some(action),
                "seed {seed}, tick {tick}"
            );
        }
        for (body, mind) in simulation.world().living().filter_map(|body| Some((body, minds.get(&body.id)?)))
        {
            assert_eq!(body.shows, mind.shown, "seed {seed}, tick {tick}");
            for (scent, amount) in &mind.marked {
                scents.mark(scent, body.at.square(), *amount);
            }
        }
        scents.drift(simulation.world());
        scents.assert_is_that_of(simulation.world());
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

#[test]
fn on_generated_brains_that_graze_hunt_and_breed() {
    let mut born = 0;
    for seed in 0..100 {
        let brain = random_living_brain(seed);
        let mut run = simulation(pen(1.0 + (seed % 2) as f64), [brain.clone(), brain.renamed("Other")], seed);
        assert!(compare_in(run.clone(), &brain, 25) > 0);
        advance(&mut run, 25);
        born += run.report().species.iter().map(|it| it.born).sum::<u64>();
    }
    assert!(born > 20, "the generated brains breed too little to test much: {born}");
}

#[test]
fn on_generated_brains_that_show_mark_and_smell() {
    let (mut glows, mut scents) = (0, 0);
    for seed in 0..60 {
        let brain = random_signalling_brain(seed);
        let mut run = simulation(pen(0.0), [brain.clone()], seed);
        assert!(compare_in(run.clone(), &brain, 15) > 0);
        advance(&mut run, 15);
        glows += usize::from(run.world().living().any(|body| body.shows > 0.0));
        scents += usize::from(!run.world().scents().is_empty());
    }
    assert!(
        glows > 20 && scents > 20,
        "the generated brains signal too little to test much: {glows}, {scents}"
    );
}
