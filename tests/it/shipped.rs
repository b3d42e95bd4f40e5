//! Every file that ships, and how well the brains live.

use petworld::internal::compile::{Fault, Problem, compile, hints};
use petworld::internal::files::{self, built_in};
use petworld::{Brain, Simulation, SpeciesReport, World};
use rayon::prelude::*;

use crate::support::*;

#[test]
fn every_brain_is_built_in_tidy_noted_placed_and_free_of_problems() {
    for path in files_in("brains") {
        let (file, name) = (files::load_brain(&path).unwrap(), path.file_stem().unwrap().to_str().unwrap());
        let compiled_in = if name == "library" { built_in::library() } else { built_in::brain(name) };
        let (brain, program) = (&file.brain, compile(&file.brain).unwrap());
        assert_eq!(compiled_in.unwrap().bytes(), file.bytes(), "{name}");
        assert_eq!(file.formatted(), String::from_utf8_lossy(file.bytes()).replace("\r\n", "\n"), "{name}");
        assert_eq!(program.problems(), [], "{name}");
        let never_eats = ["idle", "careful", "skittish"].contains(&name);
        let is_meant = |hint: &Problem| never_eats && hint.fault == Fault::NeverEats;
        let home = file.made_in.habitat().unwrap().plan;
        assert!(name == "library" || hints(brain, &program, (&home).into()).iter().all(is_meant), "{name}");
        assert!(
            brain
                .experts
                .values()
                .all(|it| !it.note.is_empty() && it.answer_at.is_some() && it.nodes.len() <= 12),
            "{name}"
        );
        assert!(brain.nodes().all(|(id, _)| brain.layout.contains_key(&id)), "{name}");
    }
}

#[test]
fn every_world_is_tidy_and_runs() {
    for path in files_in("worlds") {
        let file = files::load_world(&path).unwrap();
        assert_eq!(file.formatted(), std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n"));
        let name = path.file_stem().unwrap().to_str().unwrap();
        let native = built_in::brain_names().find(|it| built_in::brain(it).unwrap().made_in.as_str() == name);
        let has_food = file.habitat.plan.has_trees() || file.habitat.plan.has_grass();
        let mut simulation = simulation(file.habitat, [shipped(native.unwrap_or("classic"))], 1);
        advance(&mut simulation, 400);
        assert_eq!(simulation.report().species.iter().any(|it| it.meals > 0), has_food, "{path:?}");
    }
}

/// Seeds 1 to 20 of the meadow, at 5,000 ticks: 200 pets in all.
fn twenty_meadows(brain: &str) -> Vec<SpeciesReport> {
    twenty_runs(brain, "meadow", 5000)
}

/// A report for each species of each of seeds 1 to 20.
fn twenty_runs(brain: &str, world: &str, ticks: u64) -> Vec<SpeciesReport> {
    let (world, brains) = (World::built_in(world).unwrap(), [Brain::built_in(brain).unwrap()]);
    let run = |seed: u64| {
        let mut simulation = Simulation::new(&world, &brains, seed).unwrap();
        simulation.advance(ticks).unwrap();
        simulation.report().species
    };
    (1..=20).into_par_iter().flat_map(run).collect()
}

fn percent(reports: &[SpeciesReport], count: fn(&SpeciesReport) -> u64) -> f64 {
    100.0 * reports.iter().map(count).sum::<u64>() as f64
        / reports.iter().map(|it| it.pets).sum::<u64>() as f64
}

#[test]
fn classic_lives_nests_and_steals() {
    let reports = twenty_meadows("classic");
    assert!(percent(&reports, |it| it.alive) >= 85.0);
    assert!(percent(&reports, |it| it.nests) >= 85.0);
    assert!(reports.iter().filter(|it| it.thefts > 0).count() >= 18);
}

#[test]
fn forager_lives_and_wanderer_and_idle_do_not() {
    let alive = |brain| percent(&twenty_meadows(brain), |it| it.alive);
    assert!(alive("forager") >= 85.0);
    assert!(alive("wanderer") < 25.0);
    assert_eq!(alive("idle"), 0.0);
}

#[test]
fn aggressiveness_acts_by_degrees() {
    let attacks = |value: f64| {
        let mut brain = shipped("classic");
        brain.dials["Aggressiveness"].value = value;
        let mut simulation = simulation(map_with("><", &[("heal", 0.0)]), [brain], 1);
        advance(&mut simulation, 20);
        simulation.report().species[0].attacks
    };
    let counts = [0.0, 5.0, 15.0, 25.0, 45.0].map(attacks);
    assert!(counts[0] == 0 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn decider_outlives_forager_in_the_wilds_and_most_monsters_live() {
    let alive = |brain: &str| {
        let (pets, monsters): (Vec<_>, Vec<_>) =
            twenty_runs(brain, "wilds", 2000).into_iter().partition(|it| it.name.eq_ignore_ascii_case(brain));
        assert_eq!(monsters.len(), 60);
        assert!(percent(&monsters, |it| it.alive) >= 50.0, "{brain}");
        percent(&pets, |it| it.alive)
    };
    assert!(alive("decider") >= alive("forager") + 20.0);
}

#[test]
fn ready_made_experts_alone_make_a_pet_that_builds_and_outlives_the_wilds() {
    let top = r#"experts: { "Pet": (says: 907, nodes: {
        901: Node("see", {}), 902: Expert("Hungry?", {}), 903: Expert("Forage", {"food": Wire(901)}),
        904: Expert("Explore", {}), 905: Expert("Build nest", {}), 906: Expert("Defend", {}),
        907: Node("rules", {"then 1": Wire(906), "when 2": Wire(902), "then 2": Wire(903),
            "when 3": Wire(902), "then 3": Wire(904), "then 4": Wire(905), "then 5": Wire(904)}),
    }),"#;
    let library = built_in::library().unwrap().formatted().replace(r#"top: "Library""#, r#"top: "Pet""#);
    let pet = files::read_brain("pet", &library.replacen("experts: {", top, 1)).unwrap().brain;
    let wilds = built_in::world_named("wilds").unwrap().unwrap();
    let run = |seed: u64| {
        let mut simulation = simulation(wilds.clone(), [pet.clone()], seed);
        advance(&mut simulation, 2000);
        simulation.report().species.remove(0)
    };
    let reports: Vec<SpeciesReport> = (1..=10).into_par_iter().map(run).collect();
    assert!(
        percent(&reports, |it| it.alive) >= 80.0 && percent(&reports, |it| it.nests) >= 50.0,
        "{reports:?}"
    );
}

#[test]
fn no_two_built_in_things_share_a_name() {
    let names = Vec::from_iter(
        built_in::brain_names().chain(built_in::world_names()).chain(built_in::lesson_names()),
    );
    assert_eq!(names.len(), std::collections::BTreeSet::from_iter(&names).len(), "{names:?}");
}
