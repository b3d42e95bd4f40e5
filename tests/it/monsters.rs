//! Each trait of the thesis's brains, and its opposite, on a small map.

use petworld::internal::brain::Brain;
use petworld::internal::sim::Simulation;
use petworld::internal::world::{Action, Body, Build};

use crate::support::*;

/// Never stands still, and never gets anywhere.
const FIDGET: &str = "place what=home; step things=@1; step way=away things=@1; rules then1=@2 then2=@3";

/// A monster, with a pet so many squares to its right.
fn meeting(monster: &str, gap: usize, pet: &str) -> Simulation {
    simulation(plains(&format!(">{}<", ".".repeat(gap - 1))), [shipped(monster), brain(pet)], 1)
}

fn monster(simulation: &Simulation) -> &Body {
    &simulation.world().bodies()[0]
}

fn gap(simulation: &Simulation) -> f64 {
    monster(simulation).at.distance(simulation.world().bodies()[1].at)
}

fn after(mut simulation: Simulation, ticks: u64) -> Simulation {
    advance(&mut simulation, ticks);
    simulation
}

#[test]
fn myopi_chases_what_it_sees_but_sees_only_half_as_far() {
    assert!(monster(&after(meeting("myopi", 6, "rest"), 8)).tally.attacks >= 3);
    let sees = |gap: usize| {
        let brains = [Brain { build: shipped("myopi").build, ..brain("see what=rivals") }, brain("rest")];
        wire(&simulation(plains(&format!(">{}<", ".".repeat(gap - 1))), brains, 1), "1")
    };
    assert_eq!((sees(6), sees(7)), ("Pet 1 (1)".to_owned(), "nothing".to_owned()));
}

#[test]
fn myopi_flees_once_hit_and_never_attacks_that_pet_again() {
    let mut simulation = after(meeting("myopi", 5, "can do=attack"), 4);
    assert!(monster(&simulation).injury > 0.0);
    let attacks = monster(&simulation).tally.attacks;
    advance(&mut simulation, 5);
    assert!(gap(&simulation) > 6.0);
    advance(&mut simulation, 80);
    assert_eq!(monster(&simulation).tally.attacks, attacks);
}

#[test]
fn pacifia_leaves_a_distant_pet_alone_and_attacks_a_near_one() {
    let calm = after(meeting("pacifia", 6, FIDGET), 60);
    assert_eq!((monster(&calm).at, monster(&calm).tally.attacks), (monster(&calm).home.centre(), 0));
    assert!(monster(&after(meeting("pacifia", 3, "rest"), 4)).tally.attacks > 0);
}

/// How far east Pacifia goes after a pet that does this on tick 0, and then runs east for 35 ticks.
fn pursuit(rows: &str, first: &str, speed: f64, seed: u64) -> (f64, Simulation) {
    let pet = format!(
        "{first}; clock; compare value=@2 is=below than=1; compare value=@2 is=below than=35; moves; \
         weight ranking=@5 by=x best=highest; rules when1=@3 then1=@1 when2=@4 then2=@6"
    );
    let pet = Brain { build: Build { speed, ..Build::USUAL }, ..brain(&pet) };
    let mut simulation =
        simulation(map_on("plains", rows, &[("heal", 0.0)]), [shipped("pacifia"), pet], seed);
    let mut furthest: f64 = 0.0;
    for _ in 0..60 {
        advance(&mut simulation, 1);
        furthest = furthest.max(monster(&simulation).at.x - 0.5);
    }
    (furthest, simulation)
}

#[test]
fn pacifia_follows_a_near_pet_only_so_far_and_goes_home() {
    let (furthest, simulation) = pursuit(">..<", "moves", 1.0, 1);
    assert_eq!((furthest, monster(&simulation).tally.attacks), (10.0, 0));
    assert!(monster(&simulation).at.distance(monster(&simulation).home.centre()) <= 1.0);
}

#[test]
fn pacifia_avenges_a_hit_however_far_it_must_go_and_then_forgets_it() {
    // Its first blow is struck as it is hit. Whether its second lands before the pet is away is luck.
    let distances = (1..=8).map(|seed| {
        let (furthest, simulation) = pursuit(">.<", "can do=attack", 1.2, seed);
        assert!(simulation.world().bodies()[1].injury >= 20.0, "seed {seed}");
        assert_eq!(
            simulation.inspect(Default::default()).unwrap().memory().next().unwrap().1.to_string(),
            "nothing"
        );
        furthest
    });
    assert!(distances.fold(0.0, f64::max) > 35.0);
}

#[test]
fn vrlla_outruns_a_pet_and_myopi_does_not() {
    let runner = "see what=rivals; step way=away things=@1";
    assert!(monster(&after(meeting("vrlla", 6, runner), 12)).tally.attacks > 0);
    assert_eq!(monster(&after(meeting("myopi", 6, runner), 12)).tally.attacks, 0);
}

#[test]
fn vrlla_ignores_for_good_a_pet_that_held_still_five_ticks_but_not_four() {
    let attacks = |ticks: u32| {
        let pet = format!(
            "{FIDGET}; clock; compare value=@5 is=below than={ticks}; rest; rules when1=@6 then1=@7 then2=@4"
        );
        monster(&after(meeting("vrlla", 16, &pet), 90)).tally.attacks
    };
    assert!(attacks(4) > 0);
    assert_eq!(attacks(5), 0);
}

fn first_action(brain_name: &str, rows: &str) -> String {
    let simulation = simulation(plains(rows), [shipped(brain_name), brain("rest")], 1);
    simulation.inspect(Default::default()).unwrap().action().to_owned()
}

#[test]
fn careful_gives_up_the_nearer_food_if_a_monster_is_closer_to_it() {
    assert_eq!(first_action("careful", "T......>...T.<"), "step west");
    assert_eq!(first_action("careful", "T......>...T......<"), "step east");
}

#[test]
fn skittish_steps_away_from_the_middle_of_the_monsters() {
    assert_eq!(first_action("skittish", ">...<"), "step west");
    let four =
        simulation(plains(">..< .... .... <..."), [shipped("skittish"), brain("rest"), brain("rest")], 1);
    assert_eq!(four.inspect(Default::default()).unwrap().action(), "step north-west");
}

#[test]
fn ditherer_spins_only_while_attack_and_flight_are_evenly_matched() {
    let action = |gap: usize| {
        let world = map(&format!(".....>{}<", ".".repeat(gap - 1)));
        let simulation = after(simulation(world, [shipped("ditherer"), brain("rest")], 1), 1);
        monster(&simulation).last_action.unwrap()
    };
    assert_eq!(action(7).to_string(), "step east");
    assert!(matches!(action(4), Action::Turn(_)));
    assert_eq!(action(2).to_string(), "step west");
}
