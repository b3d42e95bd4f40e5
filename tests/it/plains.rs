//! What makes the plains differ from the meadow.

use std::sync::Arc;

use petworld::internal::sim::{Revision, Script, Species, Timeline};
use petworld::internal::world::{Base, PetId, Point, Rule, Tweak, WorldPlan};

use crate::support::*;

#[track_caller]
fn check_plains(rows: &str, outlines: &[&str], expected: &str) {
    let last = outlines[0].split(';').count().to_string();
    assert_eq!(wire(&run(plains(rows), outlines, 0), &last), expected, "{outlines:?}");
}

#[test]
fn a_pet_sees_all_round_has_eight_steps_and_no_front() {
    check_plains("T...>", &["see"], "Tree 1 (1)");
    check_plains(">", &["moves; reduce ranking=@1 to=count"], "8");
    check_plains(">", &["turn"], "nothing");
    check_plains(">", &["place what=ahead"], "nothing");
    check_plains(">.T", &["see; measure ranking=@1 by=bearing"], "Tree 1: nothing");
    let simulation = run(plains("T......>"), &["see; step things=@1"], 1);
    assert_eq!(simulation.world().bodies()[0].at, Point::new(6.5, 0.5));
}

#[test]
fn only_other_species_are_rivals() {
    for (sense, expected) in
        [("see what=rivals", "Pet 1 (1)"), ("hear what=rivals", "Pet 1 (1)"), ("feel what=fear", "50")]
    {
        check_plains(">...<.>", &[sense, "rest"], expected);
    }
    check_plains(">...<.>", &["hear what=pets", "rest"], "Pet 1 (1); Pet 2 (1)");
    check_plains(">.<", &["feel what=fear"], "0");
}

#[test]
fn a_meal_from_two_squares_away_ends_hunger() {
    let outline = "clock; compare value=@1 than=199; can; rules when1=@2 then1=@3";
    assert_eq!(run(plains(">.T"), &[outline], 201).world().bodies()[0].hunger, 0.4);
}

#[test]
fn each_tree_that_is_eaten_is_replaced_neither_too_near_the_others_nor_too_far() {
    let mut plan = WorldPlan::new(Base::Plains);
    [(Rule::Sight, 60.0), (Rule::Rocks, 0.0)]
        .into_iter()
        .for_each(|(rule, value)| plan.set(rule, value).unwrap());
    let mut simulation = simulation(plan, [brain("see; can; step things=@1; rules then1=@2 then2=@3")], 3);
    let mut newest = simulation.world().ground().trees().last().unwrap().id;
    let (mut meals, mut checked) = (std::collections::BTreeSet::new(), 0);
    for _ in 0..600 {
        let before = simulation.world().ground().trees();
        advance(&mut simulation, 1);
        let trees = simulation.world().ground().trees();
        assert_eq!(trees.len(), 16);
        // With two eaten in one tick, the second may have been the first one's neighbour.
        if let [tree] = trees.iter().filter(|it| it.id > newest).collect::<Vec<_>>()[..] {
            let others = trees.iter().filter(|it| it.id != tree.id);
            let nearest =
                others.map(|it| it.square.centre().distance(tree.square.centre())).fold(f64::MAX, f64::min);
            assert!((4.0..=12.0).contains(&nearest), "{nearest}");
            meals.insert(tree.meals as u32);
            checked += 1;
        }
        assert!(trees.iter().all(|it| before.iter().all(|old| old.id != it.id || it.meals <= old.meals)));
        newest = trees.last().unwrap().id;
    }
    assert!(checked > 50 && meals.len() == 10, "{checked} {meals:?}");
}

#[test]
fn a_pet_a_million_squares_out_steps_exactly_and_takes_no_more_room() {
    let outline = "moves; weight ranking=@1 by=x best=highest";
    let mut simulation = run(map_on("plains", ">", &[("hunger_per_tick", 0.0)]), &[outline], 100);
    let bytes = simulation.world().bytes();
    advance(&mut simulation, 999_900);
    assert_eq!(simulation.world().bodies()[0].at, Point::new(1_000_000.5, 0.5));
    assert_eq!(simulation.world().bytes(), bytes);
}

#[test]
fn a_far_pet_finds_and_eats_its_food_as_a_near_one_does() {
    let path = |from: f64| {
        let species = Species::new(brain("see; can; step things=@1; rules then1=@2 then2=@3")).unwrap();
        let mut timeline =
            Timeline::new(Script::new(Arc::new(Revision::new(plains(">"), vec![species])), 1)).unwrap();
        let start = Point::new(from + 0.5, -from + 0.5);
        timeline.tweak(Tweak::MovePet(PetId(0), start)).unwrap();
        timeline.tweak(Tweak::PutRock(start.square().offset(2, 2))).unwrap();
        timeline.tweak(Tweak::PutTree { on: start.square().offset(9, 6), meals: 50.0 }).unwrap();
        let step = |_| {
            timeline.step().unwrap();
            let body = &timeline.now().world().bodies()[0];
            (body.at - start, body.tally.meals)
        };
        (0..20).map(step).collect::<Vec<_>>()
    };
    let (near, far) = (path(100.0), path(1e6));
    assert!(near[19].1 > 0);
    assert!(near.iter().zip(far).all(|(near, far)| near.0.distance(far.0) < 1e-8 && near.1 == far.1));
}

#[test]
fn ground_that_a_rock_has_left_is_forgotten() {
    let outline = "around; reduce ranking=@1; can do=drop things=@2; can do=lift; moves; weight ranking=@5 by=x best=highest; \
                   sequence do1=@4 do2=@6 times2=9 do3=@3";
    let mut simulation = run(map_on("plains", "o>", &[("hunger_per_tick", 0.0)]), &[outline], 44);
    let bytes = simulation.world().bytes();
    advance(&mut simulation, 1100);
    assert!(simulation.world().ground().rocks()[0].column > 800);
    assert_eq!(simulation.world().bytes(), bytes);
}
