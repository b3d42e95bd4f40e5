//! The rules of the world, each on a map just big enough to show it.

use petworld::internal::world::{Base, Death, Point, Rule, Square, StartError, Tree, World, WorldPlan};

use crate::support::*;

const LIFT: &str = "can do=lift";
const NEST_WITH_A_RIVAL_AT_THE_DOOR: &str = "..v.. .o.o. o...o o.^.o o...o .o.o.";

#[test]
fn a_pet_sees_a_quarter_circle_with_its_edges_and_all_round_within_reach() {
    check("..T.T.. ....... T.>...T ....... ....T..", "see", "Tree 2 (1); Tree 5 (1); Tree 4 (1)");
    check("T. .>", "see", "Tree 1 (1)");
    check(">...........TT", "see", "Tree 1 (1)");
}

#[test]
fn fear_comes_from_the_nearest_rival_in_any_direction() {
    check(">.....< ....... ^......", "feel what=fear", "75");
    check("<........>", "feel what=fear", "0");
    check("<.......>", "hear what=rivals", "Pet 1 (1)");
}

#[test]
fn hunger_kills_on_exactly_the_250th_tick() {
    let mut simulation = run(map(">"), &["rest"], 249);
    assert_eq!(simulation.world().bodies()[0].death, None);
    advance(&mut simulation, 20);
    assert_eq!(simulation.world().bodies()[0].death, Some(Death::Starved));
    assert_eq!(simulation.report().pet_ticks, 250);
}

#[test]
fn a_meal_takes_off_25_and_one_meal_from_the_tree() {
    let simulation =
        run(map(">T"), &["clock; compare value=@1 is=equal than=100; can; rules when1=@2 then1=@3"], 101);
    assert_eq!(simulation.world().bodies()[0].hunger, 15.4);
    assert_eq!(simulation.world().ground().trees()[0].meals, 9.0);
}

#[test]
fn the_last_tree_is_replaced_when_it_is_eaten() {
    let trees = run(map(">T......"), &["can"], 10).world().ground().trees();
    assert_eq!((trees.len(), trees[0].id.0), (1, 2));
    assert!(trees[0].square.column > 3);
}

#[test]
fn trees_grow_to_their_most_and_sprout_to_their_cap_away_from_homes() {
    let rules = [("tree_growth", 0.5), ("tree_spawn", 1.0), ("tree_cap", 4.0)];
    let trees = run(map_with(">............T", &rules), &["rest"], 60).world().ground().trees();
    assert_eq!(trees.iter().map(|tree| tree.meals).collect::<Vec<_>>(), [20.0; 4]);
    assert!(trees.iter().all(|tree| tree.square.column > 3));
}

#[test]
fn injury_must_pass_100_and_heals_a_quarter_a_tick() {
    let after = |ticks| run(map("><"), &["can do=attack", "rest"], ticks).world().bodies()[1].clone();
    assert_eq!((after(10).injury, after(10).death), (97.5, None));
    assert_eq!(after(11).death, Some(Death::Killed));
    let unhealed = run(map_with("><", &[("heal", 0.0)]), &["can do=attack", "rest"], 10);
    assert!(unhealed.world().bodies()[1].is_alive());
}

#[test]
fn second_pet_to_reach_for_a_rock_gets_nothing_and_the_seed_decides_which() {
    let winner = |seed| {
        let mut simulation = simulation(map(">o<"), [brain(LIFT)], seed);
        advance(&mut simulation, 1);
        let carriers: Vec<u32> =
            simulation.world().living().filter(|it| it.carrying).map(|it| it.id.0).collect();
        assert_eq!(carriers.len(), 1);
        carriers[0]
    };
    let winners: Vec<u32> = (1..20).map(winner).collect();
    assert!(winners.contains(&0) && winners.contains(&1));
}

#[test]
fn a_step_turns_up_to_a_quarter_and_one_further_round_only_turns() {
    let body =
        |rows, ticks| run(map(rows), &["hear; step things=@1", "rest"], ticks).world().bodies()[0].clone();
    assert_eq!(body("^...<", 1).at, Point::new(1.5, 0.5));
    assert_eq!(body("<...<", 1).at, Point::new(0.5, 0.5));
    assert_eq!(body("<...<", 2).at, Point::new(1.5, 0.5));
}

#[test]
fn no_pet_squeezes_between_corners_or_strides_over_a_rock() {
    check(">o o.", "moves", "nothing");
    check(">o ..", "moves; filter ranking=@1 by=bearing is=equal than=45", "step south-east (1)");
    assert_eq!(wire(&run(map_with(">o..", &[("speed", 2.0)]), &["moves"], 0), "1"), "nothing");
}

#[test]
fn a_blocked_step_is_felt_as_a_bump() {
    check_ticks(">.o", "feel what=bumped; step; hold value=@2 ticks=9", "1", "no / no / yes");
}

#[test]
fn no_rock_is_dropped_under_a_pet() {
    let simulation = run(map("o><"), &["can do=lift; can do=drop; rules then1=@1", "rest"], 1);
    assert_eq!(wire(&simulation, "2"), "drop the rock at 0, 0 (1)");
}

#[test]
fn a_dead_pets_rock_goes_to_the_nearest_free_square() {
    assert_eq!(run(map("T>o.."), &[LIFT], 250).world().ground().rocks(), [Square::new(1, 0)]);
}

#[test]
fn a_finished_nest_hides_its_pet_from_outside_only() {
    check(NEST_WITH_A_RIVAL_AT_THE_DOOR, "see what=pets; hear; merge ranking1=@1 ranking2=@2", "nothing");
    check(&NEST_WITH_A_RIVAL_AT_THE_DOOR.replacen('o', ".", 1), "see what=pets", "Pet 1 (1)");
    check(".o.o. o.v.o o.^.o o...o .o.o.", "can do=attack", "attack Pet 1 (1)");
    assert_eq!(run(map(NEST_WITH_A_RIVAL_AT_THE_DOOR), &["rest"], 0).report().species[0].nests, 1);
}

#[test]
fn only_a_rock_from_another_living_pets_plan_is_a_theft() {
    let thefts = |rows| run(map(rows), &[LIFT, "rest"], 1).report().species[0].thefts;
    assert_eq!((thefts(">o.<"), thefts(">o..<")), (1, 0));
    let late_thief = "clock; compare value=@1 than=300; can do=lift; can; rules when1=@2 then1=@3 then2=@4";
    let simulation = run(map_with("T>o.<", &[("tree_meals", 999.0)]), &[late_thief, "rest"], 303);
    assert!(simulation.world().bodies()[0].carrying);
    assert_eq!(simulation.report().species[0].thefts, 0);
}

#[test]
fn rocks_are_never_made_or_lost() {
    let mut simulation = simulation(
        meadow(),
        [shipped("classic"), brain("can do=lift; can do=attack; step; rules then1=@1 then2=@2 then3=@3")],
        3,
    );
    for _ in 0..600 {
        advance(&mut simulation, 1);
        let carried = simulation.world().bodies().iter().filter(|body| body.carrying).count();
        assert_eq!(simulation.world().ground().rocks().len() + carried, 120);
    }
}

fn guests(count: usize) -> std::sync::Arc<[petworld::internal::world::SpeciesTraits]> {
    vec![Default::default(); count].into()
}

#[test]
fn homes_keep_their_distances_however_many_pets_fit() {
    for (seed, pets) in (1..=36).zip(1..=36) {
        let mut plan = meadow();
        plan.set(Rule::Pets, f64::from(pets)).unwrap();
        let world = World::new(&plan, guests(1), seed).unwrap();
        let (rocks, trees) = (world.ground().rocks(), world.ground().trees());
        assert_eq!((world.bodies().len(), rocks.len(), trees.len()), (pets as usize, 120, 10));
        for body in world.bodies() {
            assert!([body.at.x, body.at.y].iter().all(|it| (4.0..=46.0).contains(it)));
            assert!(
                world.bodies().iter().all(|other| other.id == body.id || other.at.distance(body.at) >= 7.0)
            );
            assert!(
                rocks
                    .iter()
                    .chain(trees.iter().map(|it| &it.square))
                    .all(|it| it.centre().distance(body.at) > 3.0)
            );
        }
    }
}

#[test]
fn a_ground_with_no_room_is_refused() {
    assert_eq!(
        World::new(&meadow(), guests(4), 1).unwrap_err(),
        StartError::NoRoomForHomes { wanted: 40, room: 36 }
    );
    let mut plan = meadow();
    plan.set(Rule::Rocks, 2400.0).unwrap();
    assert!(matches!(World::new(&plan, guests(1), 1), Err(StartError::NoRoomForThings { wanted: 2410, .. })));
}

#[test]
fn the_obvious_first_brain_lives_in_the_garden() {
    for seed in 1..=30 {
        let mut simulation = simulation(
            WorldPlan::new(Base::Garden),
            [brain("see; step things=@1; can; rules then1=@3 then2=@2")],
            seed,
        );
        advance(&mut simulation, 3000);
        assert_eq!(simulation.report().species[0].alive, 1, "seed {seed}");
    }
}

#[test]
fn the_nearest_tree_is_the_one_that_a_search_of_all_of_them_finds() {
    let mut plan = WorldPlan::new(Base::Plains);
    plan.scale(30.0).unwrap();
    let simulation = simulation(plan, [shipped("idle")], 1);
    let ground = simulation.world().ground();
    for step in -60..100 {
        let at = Point::new(f64::from(step) * 7.0 + 0.5, f64::from(step % 13) * 20.0 + 0.5);
        let distance = |tree: &Tree| tree.square.centre().distance(at);
        let expected = ground.trees().into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        assert!(expected.is_some());
        assert_eq!(ground.nearest_tree(at), expected, "{at:?}");
    }
}
