//! Each shipped crowd makes its pattern, and does not with its dial at 0.
//! `cargo bench --bench signals` repeats this over 20 seeds.

use petworld::internal::files::built_in;
use petworld::internal::sim::Subject;
use petworld::internal::world::{Rule, SpeciesId};

use crate::support::*;

/// The measure at each tick from 0, with the brain's first dial as it ships and then at 0.
fn with_and_without(name: &str, measure: &str, ticks: u64, rules: &[(Rule, f64)]) -> [Vec<f64>; 2] {
    [1.0, 0.0].map(|factor| {
        let file = built_in::brain(name).unwrap();
        let (mut brain, mut world) = (file.brain, file.made_in.habitat().unwrap());
        brain.dials[0].value *= factor;
        rules.iter().for_each(|(rule, value)| world.plan.set(*rule, *value).unwrap());
        let mut run = simulation(world, [brain], 1);
        let read_and_step = |_| {
            let amount = run.meter().read(&measure.parse().unwrap(), Subject::Species(SpeciesId(0))).unwrap();
            advance(&mut run, 1);
            amount
        };
        (0..=ticks).map(read_and_step).collect()
    })
}

#[test]
fn trails_bring_ants_half_as_many_meals_again() {
    let [with, without] = with_and_without("ant", "meals", 500, &[]);
    assert!(with[500] >= 1.5 * without[500] && without[500] > 0.0);
}

#[test]
fn birds_flock_with_room_between_them() {
    let [with, without] =
        with_and_without("bird", "order", 1000, &[]).map(|it| it[901..].iter().sum::<f64>() / 100.0);
    assert!(with >= 0.8 && without < 0.3, "{with}, {without}");
    assert!(with_and_without("bird", "spacing", 1000, &[])[0][901..].iter().all(|it| *it >= 0.5));
}

#[test]
fn fireflies_fall_into_step() {
    let [with, without] =
        with_and_without("firefly", "shows", 1000, &[]).map(|it| it.into_iter().fold(0.0, f64::max));
    assert!(with >= 90.0 && (1.0..=40.0).contains(&without), "{with}, {without}");
}

#[test]
fn a_cold_spreads_in_an_s_and_more_slowly_among_few() {
    let tick_of = |curve: &[f64], share: f64| curve.iter().position(|it| *it >= share).unwrap();
    let [many, none] = with_and_without("sniffler", "shows", 300, &[]);
    let [few, _] = with_and_without("sniffler", "shows", 700, &[(Rule::Pets, 50.0)]);
    let [early, middle, late] =
        [2.0, 40.0, 80.0].map(|from| tick_of(&many, from + 19.0) - tick_of(&many, from));
    assert!(middle < early && middle < late, "{early}, {middle}, {late}");
    assert!(2 * tick_of(&few, 90.0) >= 3 * tick_of(&many, 90.0));
    assert_eq!(none[300], 1.5);
}

#[test]
fn slime_gathers() {
    let [with, without] = with_and_without("slime", "spacing", 300, &[]);
    assert!(with[300] < without[300] / 2.0);
}

#[test]
fn termites_make_piles() {
    let [with, without] = with_and_without("termite", "piles", 1500, &[]).map(|it| it[1500] / it[0]);
    assert!(with <= 1.0 / 3.0 && without > 2.0 / 3.0, "{with}, {without}");
}

#[test]
fn a_call_reaches_deer_that_see_no_wolf() {
    let [with, without] = with_and_without("deer", "straying", 30, &[]);
    assert!(with[30] > 1.5 * without[30], "{}, {}", with[30], without[30]);
}

#[test]
fn the_maze_is_solved_by_scent_and_not_by_heading_for_food() {
    let [with, without] = with_and_without("scout", "meals", 500, &[]);
    assert_eq!((with[500] >= 1.0, without[500]), (true, 0.0));
    let mut forager = simulation(built_in::world_named("maze").unwrap().unwrap(), [shipped("forager")], 1);
    advance(&mut forager, 500);
    assert_eq!(forager.report().species[0].meals, 0);
}
