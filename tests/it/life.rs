//! The rules of grass, hunting, births and inheritance, one at a time.

use petworld::internal::brain::{Brain, Dial, Edit};
use petworld::internal::compile::{Fault, Lack, compile, hints};
use petworld::internal::files::{self, BrainFile};
use petworld::internal::sim::{Revision, Simulation, Species, Subject};
use petworld::internal::workspace::{Workspace, quick_fix_for};
use petworld::internal::world::{
    Base, Body, Build, Clash, Death, Diet, Measure, PetId, Rule, SpeciesId, Square, WorldPlan,
};

use crate::support::*;

fn field(rows: &str, rules: &[(&str, f64)]) -> WorldPlan {
    map_on("field", rows, rules)
}

pub fn field_with(rules: &[(&str, f64)]) -> WorldPlan {
    let mut plan = WorldPlan::new(Base::Field);
    for (rule, value) in rules {
        plan.set(Rule::named(rule).unwrap(), *value).unwrap();
    }
    plan
}

fn pet(run: &Simulation, id: u32) -> &Body {
    run.world().body(PetId(id)).unwrap()
}

fn eating(eats: Diet, outline: &str) -> Brain {
    Brain { build: Build { eats, ..Build::USUAL }, ..brain(outline) }
}

fn each(run: &Simulation, measure: &str) -> Vec<f64> {
    run.meter().of_each_pet(&measure.parse().unwrap(), SpeciesId(0)).filter_map(|(_, it)| it).collect()
}

/// Breeds whenever it can, and never grows hungry enough to die of it.
fn family(brain: Brain, rules: &[(&str, f64)], ticks: u64) -> Simulation {
    let usual = [("hunger_per_tick", 0.0), ("birth_gap", 1.0), ("size", 9.0), ("pets", 2.0), ("grass", 0.0)];
    let mut run = simulation(field_with(&[&usual, rules].concat()), [brain], 1);
    advance(&mut run, ticks);
    run
}

fn with_gene(varies: f64) -> Brain {
    let mut brain = brain("dial name=Gene; can do=breed");
    brain.dials.insert("Gene".to_owned(), Dial { varies, stream: Some(1), ..Dial::new(5.0, 0.0, 10.0) });
    brain
}

#[test]
fn grass_covers_just_its_share_and_blocks_nothing() {
    for (share, tufts) in [(1.0, 2500.0), (0.3, 750.0), (0.0, 0.0)] {
        let run = run(field_with(&[("grass", share)]), &["rest"], 0);
        assert_eq!(run.meter().read(&Measure::Grass, Subject::Species(SpeciesId(0))), Some(tufts));
    }
    assert_eq!(pet(&run(field(">,,", &[]), &["step"], 2), 0).at.x, 2.5);
    assert_eq!(wire(&run(field(">,.,,", &[]), &["see what=grass; reduce ranking=@1 to=count"], 0), "2"), "2");
}

#[test]
fn a_tuft_feeds_one_pet_and_is_back_after_half_to_one_and_a_half_times_the_rule() {
    let fed = run(
        field(">,<", &[("hunger_per_tick", 20.0)]),
        &["clock; compare value=@1 is=above than=0; can; rules when1=@2 then1=@3"],
        2,
    );
    assert_eq!(each(&fed, "hunger").iter().sum::<f64>(), 40.0 + 30.0);
    let wait = |seed: u64| {
        let mut run = simulation(
            field(">,", &[("hunger_per_tick", 0.0), ("grass_regrowth", 40.0)]),
            [brain("can")],
            seed,
        );
        (1..)
            .find(|_| run.step().is_ok() && run.world().ground().grass().is_grown(Square::new(1, 0)))
            .unwrap()
    };
    let waits: Vec<u32> = (0..300).map(wait).collect();
    assert_eq!((waits.iter().min(), waits.iter().max()), (Some(&20), Some(&60)));
    assert!((waits.iter().sum::<u32>() / 300).abs_diff(40) <= 2);
}

#[test]
fn a_body_eats_only_what_it_may_and_never_its_own_kind() {
    for (eats, meals) in [(Diet::Plants, "2"), (Diet::Pets, "1"), (Diet::Both, "3")] {
        let run = simulation(
            field(">>. >,. ... T..", &[("reach", 3.0)]),
            [eating(eats, "can; reduce ranking=@1 to=count"), brain("rest")],
            1,
        );
        assert_eq!(wire(&run, "2"), meals, "{eats:?}");
    }
}

#[test]
fn a_catch_comes_off_as_often_as_the_rule_says_and_a_miss_gains_nothing() {
    let hunt = |seed: u64| {
        let world = field("><", &[("hunger_per_tick", 40.0)]);
        let mut run = simulation(
            world,
            [
                eating(Diet::Pets, "clock; compare value=@1 is=above than=0; can; rules when1=@2 then1=@3"),
                brain("rest"),
            ],
            seed,
        );
        advance(&mut run, 2);
        let is_caught = pet(&run, 1).death == Some(Death::Eaten);
        assert_eq!(pet(&run, 0).hunger, if is_caught { 50.0 } else { 80.0 });
        is_caught
    };
    assert!((260..340).contains(&(0..1000).filter(|seed| hunt(*seed)).count()));
}

#[test]
fn two_hunters_cannot_both_eat_one_pet() {
    let mut run =
        simulation(field(">><", &[("catch_chance", 1.0)]), [eating(Diet::Pets, "can"), brain("rest")], 1);
    advance(&mut run, 1);
    let report = run.report();
    assert_eq!((report.species[0].meals, report.species[1].eaten), (1, 1));
}

#[test]
fn a_parent_waits_shares_its_food_and_has_a_baby_where_it_stands() {
    let world = field(">...", &[("birth_gap", 2.0), ("hunger_per_tick", 10.0)]);
    let mut run = run(world, &["can do=breed; step; streak; rules then1=@1 then2=@2"], 2);
    assert_eq!(run.world().bodies().len(), 1);
    advance(&mut run, 1);
    let (parent, baby) = (pet(&run, 0), pet(&run, 1));
    assert_eq!((parent.hunger, baby.hunger), (70.0, 70.0));
    assert_eq!((baby.at, baby.home), (parent.at, parent.home));
    assert_eq!((baby.family.parent, baby.family.generation, parent.family.children), (Some(PetId(0)), 2, 1));
    assert_eq!(run.inspect(PetId(1)).unwrap().wire("3").unwrap().to_string(), "1");
    let counts = [(); 2].map(|()| run.step().map(|()| run.world().pets_ever()).unwrap());
    assert_eq!(counts, [2, 4]);
}

#[test]
fn with_two_parents_the_mate_must_be_grown_kin_in_reach_and_pays_nothing() {
    let rules = [("parents", 2.0), ("birth_gap", 0.0), ("hunger_per_tick", 0.0)];
    let born = |rows: &str, brains: &[&str]| run(field(rows, &rules), brains, 1).report().species[0].born;
    assert_eq!([born(">..>", &["can do=breed"]), born(">>", &["can do=breed", "rest"])], [0, 0]);
    let left_one_breeds = "place; measure ranking=@1 by=x; reduce ranking=@2 to=sum; compare value=@3 is=below than=1; can do=breed; rules when1=@4 then1=@5";
    let run = run(field(">>", &rules), &[left_one_breeds], 1);
    assert_eq!(each(&run, "hunger"), [50.0, 0.0, 50.0]);
    assert_eq!(pet(&run, 2).family.other_parent, Some(PetId(1)));
}

#[test]
fn breeding_comes_after_dropping_and_before_stepping_in_ties() {
    let first = |outline: &str| {
        run(field(">o.. ....", &[("birth_gap", 0.0)]), &[outline], 1)
            .watch(PetId(0))
            .unwrap()
            .decision
            .action()
            .to_string()
    };
    assert_eq!(first("can do=breed; moves; merge how=best ranking1=@2 ranking2=@1"), "breed");
    let carrying = "can do=lift; can do=breed; can do=drop; merge how=best ranking1=@2 ranking2=@3; rules then1=@1 then2=@4";
    assert!(first(carrying).starts_with("drop"));
}

#[test]
fn a_pet_feels_its_age_and_dies_at_its_lifespan() {
    let mut run = run(field(">", &[("lifespan", 7.0)]), &["feel what=age"], 6);
    assert_eq!(wire(&run, "1"), "6");
    advance(&mut run, 1);
    assert_eq!((pet(&run, 0).death, run.report().species[0].old), (Some(Death::Old), 1));
}

#[test]
fn births_and_newcomers_stop_at_most_pets() {
    let run = family(brain("can do=breed"), &[("most_pets", 21.0), ("newcomers", 0.5)], 12);
    assert_eq!((run.world().living().count(), run.first_full().is_some()), (21, true));
    let (_, _, warnings) = crate::cli::petworld(&[
        "run",
        "rabbit",
        "--world",
        "field",
        "--set",
        "most_pets=120",
        "--ticks",
        "60",
    ]);
    assert!(
        warnings.contains("The world was full at tick 51") && warnings.contains("120 pets"),
        "{warnings}"
    );
}

#[test]
fn newcomers_walk_in_at_the_edge_even_when_all_are_dead() {
    let mut run =
        run(field_with(&[("pets", 0.0), ("newcomers", 0.25), ("hunger_per_tick", 0.0)]), &["rest"], 0);
    run.run_out(1000).unwrap();
    assert!((210..290).contains(&run.report().species[0].arrived));
    assert!(
        run.world().living().all(|it| [it.at.x, it.at.y].iter().any(|along| [0.5, 49.5].contains(along)))
    );
}

#[test]
fn a_step_costs_its_length_squared_and_sight_costs_its_range() {
    let hunger =
        |outline: &str, rules: &[(&str, f64)]| pet(&run(field(">....", rules), &[outline], 1), 0).hunger;
    assert_eq!(hunger("step", &[("step_cost", 3.0), ("speed", 2.0)]), 1.0 + 12.0);
    assert_eq!(hunger("turn", &[("step_cost", 3.0)]), 1.0);
    assert_eq!(hunger("rest", &[("sight_cost", 0.5)]), 1.0 + 1.5);
}

#[test]
fn the_last_tree_comes_back_only_if_the_rule_says_so() {
    let trees = |rule: f64| {
        run(field(">T....", &[("tree_meals", 1.0), ("last_tree", rule)]), &["can"], 1)
            .world()
            .ground()
            .tree_count()
    };
    assert_eq!([trees(0.0), trees(1.0)], [0, 1]);
}

#[test]
fn homes_keep_their_gap_or_are_shared() {
    let homes = |rules: &[(&str, f64)]| {
        Vec::from_iter(run(field_with(rules), &["rest", "turn"], 0).world().bodies().iter().map(|it| it.home))
    };
    let apart = homes(&[("home_gap", 3.0), ("pets", 40.0)]);
    assert!((0..80).all(|a| (0..a).all(|b| apart[a].centre().distance(apart[b].centre()) >= 3.0)));
    assert_eq!(homes(&[("size", 2.0), ("pets", 500.0)]).len(), 1000);
    let shared = homes(&[("shared_home", 1.0), ("home_gap", 7.0)]);
    assert!(shared[0] != shared[1] && shared.chunks(2).all(|pair| pair == &shared[..2]));
}

#[test]
fn in_the_field_only_other_species_are_rivals() {
    let run =
        run(field(">>>", &[]), &["see what=kin; hear what=kin; hear what=rivals; feel what=fear", "rest"], 0);
    assert_eq!([1, 2, 3].map(|id| wire(&run, &id.to_string()).contains("Pet 2")), [true, true, false]);
    assert_eq!(wire(&run, "4"), "66.67");
}

#[test]
fn a_baby_differs_from_its_parent_by_no_more_than_the_dial_varies() {
    let run = family(with_gene(2.0), &[], 9);
    let own = |id: PetId| run.dial_of(pet(&run, id.0), "Gene").unwrap();
    let gaps: Vec<f64> =
        run.world().living().filter_map(|it| Some(own(it.id) - own(it.family.parent?))).collect();
    assert!(gaps.len() > 400 && gaps.iter().all(|gap| gap.abs() <= 2.0));
    assert!(gaps.iter().any(|gap| *gap > 1.9) && gaps.iter().any(|gap| *gap < -1.9));
    assert!(each(&run, "dial:Gene").iter().all(|value| (0.0..=10.0).contains(value)));
    assert_eq!(own(PetId(0)), 5.0);
    assert_eq!(each(&run, "wire:1"), each(&run, "dial:Gene"));
    assert!(each(&family(with_gene(0.0), &[], 9), "wire:1").iter().all(|value| *value == 5.0));
}

#[test]
fn with_two_parents_a_baby_takes_after_either() {
    let run = family(with_gene(0.5), &[("parents", 2.0), ("size", 1.0), ("most_pets", 300.0)], 12);
    let own = |id: PetId| run.dial_of(pet(&run, id.0), "Gene").unwrap();
    let likeness = |it: &Body| {
        Some(
            [it.family.parent?, it.family.other_parent?]
                .map(|parent| (own(it.id) - own(parent)).abs() <= 0.5),
        )
    };
    let likenesses: Vec<[bool; 2]> = run.world().living().filter_map(likeness).collect();
    assert!(!likenesses.contains(&[false, false]));
    assert!(likenesses.contains(&[true, false]) && likenesses.contains(&[false, true]));
}

#[test]
fn sliding_a_dial_moves_every_pet_by_as_much_and_renaming_it_moves_none() {
    let world = field_with(&[("hunger_per_tick", 0.0), ("birth_gap", 1.0), ("pets", 2.0), ("grass", 0.0)]);
    let mut workspace = Workspace::new(with_gene(0.5), world, 1).unwrap();
    (0..5).for_each(|_| workspace.step().unwrap());
    let before = each(workspace.now(), "dial:Gene");
    let slid = Dial { value: 6.0, ..workspace.brain().dials["Gene"] };
    workspace.edit("Brain", &Edit::SetDial("Gene".to_owned(), slid)).unwrap();
    workspace.edit("Brain", &Edit::RenameDial { from: "Gene".to_owned(), to: "Pluck".to_owned() }).unwrap();
    let after = each(workspace.now(), "dial:Pluck");
    assert!(
        after.len() == 32
            && before.iter().zip(after).all(|(before, after)| (after - before - 1.0).abs() < 1e-9)
    );
    let graphs = Vec::from_iter(workspace.workbench().graphs.iter().map(|it| it.measure.to_string()));
    assert_eq!(graphs, ["count", "dial:Pluck"]);
}

#[test]
fn a_babys_own_speed_and_sight_are_the_ones_that_it_uses() {
    let build = Build { speed_varies: 0.3, sight_varies: 0.3, ..Build::USUAL };
    let run = family(Brain { build, ..brain("can do=breed") }, &[], 5);
    let senses = Vec::from_iter(run.world().living().map(|body| run.world().senses(body)));
    assert_eq!(Vec::from_iter(senses.iter().map(|it| it.stride())), each(&run, "speed"));
    assert!(senses.iter().zip(each(&run, "sight")).all(|(it, factor)| it.sight() == 3.0 * factor));
    assert!(
        each(&run, "speed") != each(&run, "sight") && each(&run, "speed")[2..].iter().all(|it| *it != 1.0)
    );
}

#[test]
fn what_is_inherited_is_saved_and_a_dial_gets_a_stream_of_its_own() {
    let text = |dials: &str, body: &str| {
        brain_text("rest").replacen("top:", &format!("body: ({body}), dials: {{{dials}}}, top:"), 1)
    };
    let dials = r#""A": (value: 1, min: 0, max: 2, varies: 0.1), "B": (value: 1, min: 0, max: 2, varies: 0.2, stream: 1)"#;
    let read = files::read_brain("test", &text(dials, r#"eats: "Both", speed_varies: 0.1, sight_varies: 2"#))
        .unwrap()
        .brain;
    assert_eq!(Vec::from_iter(read.dials.values().map(|it| it.stream)), [Some(2), Some(1)]);
    assert_eq!(read.build, Build { eats: Diet::Both, speed_varies: 0.1, sight_varies: 2.0, ..Build::USUAL });
    assert_eq!(files::read_brain("again", &BrainFile::from(read.clone()).formatted()).unwrap().brain, read);
    for (dials, body, expected) in [
        (r#""A": (value: 1, min: 0, max: 2, varies: -1)"#, "", "Make it 0 or more."),
        ("", r#"eats: "pet""#, "Did you mean \"pets\"?"),
        ("", "speed_varies: 9", "from 0 to 4"),
    ] {
        let error = files::read_brain("test", &text(dials, body)).unwrap_err();
        assert!(error.to_string().contains(expected) && error.at.is_some(), "{error}");
    }
}

#[test]
fn a_part_that_the_world_has_no_use_for_gets_a_tip_whose_mend_works() {
    for (brain, base, lack) in [
        (brain("can do=breed"), Base::Garden, Lack::Births),
        (
            Brain { dials: with_gene(1.0).dials, ..brain("dial name=Gene; turn degrees=@1") },
            Base::Garden,
            Lack::BirthsToDiffer,
        ),
        (brain("see what=grass; can things=@1"), Base::Garden, Lack::Grass),
        (brain("see; can things=@1"), Base::Field, Lack::Trees),
        (brain("see what=rivals; can things=@1"), Base::Field, Lack::TasteForPets),
        (eating(Diet::Pets, "see what=grass; can things=@1"), Base::Field, Lack::TasteForPlants),
    ] {
        let mut workspace = Workspace::new(brain, WorldPlan::new(base), 1).unwrap();
        let tips = |workspace: &Workspace| {
            let (brain, world) = (workspace.brain(), &*workspace.document().world);
            let mut tips = hints(brain, &compile(brain).unwrap(), world.into());
            tips.retain(|it| matches!(it.fault, Fault::Lacks(_)));
            tips
        };
        let [tip] = &tips(&workspace)[..] else { panic!("{lack:?}") };
        assert_eq!(tip.fault, Fault::Lacks(lack));
        workspace.apply(quick_fix_for(workspace.brain(), tip).unwrap().edit).unwrap();
        assert_eq!(tips(&workspace), [], "{lack:?}");
    }
}

#[test]
fn rules_that_make_no_sense_together_are_named() {
    let clashes = |rules: &[(&str, f64)]| {
        Revision::new(field_with(rules), vec![Species::new(brain("rest")).unwrap()]).clashes()
    };
    assert_eq!(clashes(&[]), []);
    assert_eq!(clashes(&[("lifespan", 50.0)]), [Clash::OldBeforeGrown]);
    assert_eq!(clashes(&[("most_pets", 100.0)]), [Clash::StartsFull]);
    assert_eq!(clashes(&[("parents", 2.0), ("pets", 1.0)]), [Clash::NoMate]);
    assert_eq!(clashes(&[("hunger_per_tick", 50.0), ("grass_meal", 60.0)]), [Clash::BabiesStarve]);
    assert_eq!(clashes(&[("grass_meal", 1.0)]), [Clash::GrassNeverFeeds]);
    assert_eq!(clashes(&[("grass", 0.0), ("grass_regrowth", 9.0)]), [Clash::NoGrass(Rule::GrassRegrowth)]);
    assert_eq!(clashes(&[("parents", 0.0), ("birth_gap", 9.0)]), [Clash::NoBirths(Rule::BirthGap)]);
    let (_, _, warnings) =
        crate::cli::petworld(&["run", "rabbit", "--world", "field", "--set", "lifespan=9", "--ticks", "1"]);
    assert!(warnings.contains("die of old age before they can have a baby"), "{warnings}");
}

#[test]
fn a_new_dial_does_not_take_the_stream_of_a_removed_one() {
    let varied = |brain: Brain, name: &str| {
        let mut brain = brain;
        brain.dials.insert(name.to_owned(), Dial::new(1.0, 0.0, 2.0));
        let dial = Dial { varies: 0.1, ..brain.dials[name] };
        brain.edited(&brain.top, &Edit::SetDial(name.to_owned(), dial)).unwrap()
    };
    let first = varied(brain("rest"), "A");
    let second = varied(first.edited(&first.top, &Edit::RemoveDial("A".to_owned())).unwrap(), "B");
    assert!(second.dials["B"].stream > first.dials["A"].stream);
}

#[test]
fn far_seeing_eyes_get_the_nearest_grass_without_tiring() {
    let world = field_with(&[("size", 400.0), ("sight", 300.0), ("pets", 1.0)]);
    let run = run(world, &["see what=grass; can things=@1"], 1);
    assert_eq!(pet(&run, 0).tally.meals, 1);
}

#[test]
fn no_newcomer_is_expected_where_walls_close_the_edge() {
    let expects =
        |rows: &str| run(field(rows, &[("newcomers", 0.5)]), &["rest"], 0).world().expects_newcomers();
    assert!(!expects("### #># ###") && expects("### #>. ###"));
}
