//! Whole populations: the counts add up, the dead are let go, and the models do what the manual says.
//! `cargo bench --bench life` repeats the last over 20 seeds.

use petworld::internal::brain::{Brain, Dial, Edit};
use petworld::internal::files::{Contents, built_in, project_file};
use petworld::internal::sim::{Habitat, Scorer, Simulation, Subject};
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{
    Aim, Base, Body, Bound, Build, EventKind, Goal, Measure, Rule, Score, SpeciesId,
};

use crate::cli::{json_of, petworld};
use crate::life::field_with;
use crate::support::*;

fn woods() -> Habitat {
    built_in::world(Base::Woods).unwrap()
}

fn rabbit(wariness: f64, varies: f64) -> Brain {
    let mut brain = shipped("rabbit");
    brain.dials["Wariness"] = Dial { value: wariness, varies, stream: Some(1), ..brain.dials["Wariness"] };
    brain
}

fn after(ticks: u64, world: impl Into<Habitat>, brain: Brain, seed: u64) -> Simulation {
    let mut run = simulation(world, [brain], seed);
    advance(&mut run, ticks);
    run
}

fn read(run: &Simulation, measure: &str) -> f64 {
    run.meter().read(&measure.parse().unwrap(), Subject::Species(SpeciesId(0))).unwrap()
}

#[test]
fn the_counts_add_up_at_every_tick_and_the_dead_are_not_kept_for_long() {
    let mut world = woods();
    world.plan.set(Rule::Lifespan, 250.0).unwrap();
    let mut run = simulation(world, [rabbit(1.5, 0.3)], 3);
    for _ in 0..900 {
        advance(&mut run, 1);
        let report = run.report();
        for it in &report.species {
            assert_eq!(it.pets + it.born + it.arrived, it.alive + it.starved + it.killed + it.eaten + it.old);
        }
        assert_eq!(report.species[1].meals, report.species[0].eaten);
        assert_eq!(report.pets.len(), run.world().living_count());
        assert!(run.world().bodies().iter().all(|body| report.ticks - body.last_tick <= 64));
    }
    let rabbits = &run.report().species[0];
    assert!(
        [rabbits.born, rabbits.arrived, rabbits.starved, rabbits.eaten, rabbits.old].iter().all(|it| *it > 0)
    );
}

#[test]
fn scores_and_pass_rates_count_the_dead_whose_bodies_are_gone() {
    let aim = Aim { amount: 12.0, bound: Bound::AtLeast, ..Aim::usual(Measure::Score(Score::Meals)) };
    let mut run = simulation(woods(), [shipped("rabbit")], 1);
    let mut scorer = Scorer::new(&Goal { ticks: 400, seeds: 1, aims: vec![aim] }, SpeciesId(0), &run);
    let mut all: Vec<Body> = Vec::new();
    for _ in 0..400 {
        advance(&mut run, 1);
        scorer.note(&run);
        let deaths = run.world().events().iter().filter(|event| event.kind == EventKind::Died);
        all.extend(deaths.map(|event| run.world().body(event.pet).unwrap().clone()));
    }
    all.extend(run.world().living().cloned());
    assert_eq!(run.report().pet_ticks, all.iter().map(Body::age).sum::<u64>());
    all.retain(|body| body.species == SpeciesId(0));
    let mean = |amount: fn(&Body) -> f64| all.iter().map(amount).sum::<f64>() / all.len() as f64;
    assert!(all.len() > run.world().bodies().len());
    for (reckoned, expected) in [
        (read(&run, "meals"), mean(|it| it.tally.meals as f64)),
        (read(&run, "straying"), mean(|it| it.tally.furthest_from_home)),
        (read(&run, "alive"), mean(|it| 100.0 * f64::from(it.is_alive()))),
        (scorer.pass_rate(&run), mean(|it| 100.0 * f64::from(it.tally.meals >= 12))),
    ] {
        assert!((reckoned - expected).abs() < 1e-9, "{reckoned} against {expected}");
    }
}

#[test]
fn one_seed_is_one_hash_on_any_number_of_threads() {
    let path = project_path("explore/born-wary.ron");
    let run = |threads| {
        json_of(&["run", path.to_str().unwrap(), "--scale", "3", "--ticks", "150", "--threads", threads])
    };
    assert!(run("1") == run("3") && run("1")["pets"].as_array().unwrap().len() > 256);
}

#[test]
fn a_rewind_a_branch_and_a_recording_give_the_run_that_was_there() {
    let state = |run: &Simulation| (run.report(), read(run, "dial:Wariness"));
    let mut workspace = Workspace::new(rabbit(1.5, 0.3), woods(), 2).unwrap();
    let mut states = vec![state(workspace.now())];
    for _ in 0..260 {
        workspace.step().unwrap();
        states.push(state(workspace.now()));
    }
    let seek = |workspace: &mut Workspace, tick: u64| {
        workspace.seek(tick);
        workspace.work(&mut || true).unwrap();
    };
    for tick in [97, 31, 224, 0, 130] {
        seek(&mut workspace, tick);
        assert_eq!(state(workspace.now()), states[tick as usize], "tick {tick}");
    }
    let bolder = Dial { value: 0.5, ..workspace.brain().dials["Wariness"] };
    workspace.edit("Brain", &Edit::SetDial("Wariness".to_owned(), bolder)).unwrap();
    (0..100).for_each(|_| workspace.step().unwrap());
    let changed = state(workspace.now());
    assert_ne!(changed, states[230]);
    let mut replay = workspace.timeline().script().start().unwrap();
    (0..230).for_each(|_| workspace.timeline().script().step(&mut replay).unwrap());
    assert_eq!(state(&replay), changed);
    workspace.switch_to(workspace.ghost.unwrap()).unwrap();
    workspace.work(&mut || true).unwrap();
    assert_eq!(state(workspace.now()), states[230]);
}

#[test]
fn rabbits_alone_level_off_and_slower_grass_feeds_fewer() {
    let level = |regrowth: f64| {
        read(&after(1200, field_with(&[("grass_regrowth", regrowth)]), shipped("rabbit"), 1), "count")
    };
    assert!((0.4..=0.6).contains(&(level(240.0) / level(120.0))));
}

#[test]
fn a_rabbit_that_never_flees_loses_the_island() {
    let scores =
        json_of(&["compare", "rabbit", "--world", "island", "--sweep", "Wariness=0,2", "--seeds", "1..3"]);
    let scores =
        Vec::from_iter(scores["rows"].as_array().unwrap().iter().map(|row| row["score"].as_f64().unwrap()));
    assert_eq!(scores, [0.0, 100.0, 0.0, 100.0]);
}

#[test]
fn selection_needs_both_differences_and_a_reason() {
    let wariness =
        |world: Habitat, varies: f64| read(&after(1500, world, rabbit(1.4, varies), 2), "dial:Wariness");
    assert!(wariness(woods(), 0.3) > wariness(field_with(&[]).into(), 0.3) + 0.5);
    assert_eq!(wariness(woods(), 0.0), 1.4);
    let speed = |cost: f64| {
        let brain = Brain { build: Build { speed_varies: 0.1, ..Build::USUAL }, ..shipped("rabbit") };
        read(&after(1500, field_with(&[("step_cost", cost)]), brain, 1), "speed")
    };
    assert!(speed(0.0) > 1.1 && speed(3.0) < 0.9);
}

#[test]
fn rows_gain_their_new_columns_last_and_a_tournament_keeps_what_bodies_eat() {
    let (_, csv, _) = petworld(&[
        "tournament",
        "rabbit",
        "fox",
        "--world",
        "field",
        "--pets",
        "30",
        "--ticks",
        "60",
        "--seeds",
        "1..2",
        "--csv",
    ]);
    assert!(csv.lines().next().unwrap().ends_with(",nests,thefts,born,arrived,eaten,old"), "{csv}");
    let rabbits = csv.lines().find(|line| line.starts_with("Rabbit")).unwrap();
    assert_ne!(rabbits.rsplit(',').nth(1), Some("0"), "{csv}");
}

#[test]
fn every_project_to_explore_is_tidy_and_has_a_question_graphs_and_a_few_dials() {
    let shipped = built_in::projects_to_explore().unwrap();
    assert_eq!(shipped.len(), files_in("explore").len());
    for path in files_in("explore") {
        let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let Contents::Project(file) = Contents::read("test", text.as_bytes()).unwrap() else { panic!() };
        let (project, workbench) = (&file.project, &file.project.workbench);
        assert!(file.formatted() == text && shipped.iter().any(|it| it.is_same_as(project)), "{path:?}");
        let dials = project.brain().dials.len()
            + workbench.rule_dials.len()
            + usize::from(project.brain().build.speed_varies > 0.0);
        assert!((2..=3).contains(&dials), "{path:?} needs two or three dials");
        assert!(workbench.question.is_some(), "{path:?} needs a question");
        assert!(!workbench.graphs.is_empty(), "{path:?} needs a graph");
        let workspace = Workspace::open(project).unwrap();
        assert_eq!(workspace.document().clashes(), [], "{path:?}");
        assert!(workbench.graphs.iter().all(|graph| workspace.species().has(&graph.measure)), "{path:?}");
    }
}

#[test]
fn a_rule_that_cannot_be_a_dial_is_refused_with_the_reason() {
    let text = project_file::write(&built_in::projects_to_explore().unwrap()[2]);
    for (dial, expected) in [
        ("(\"size\", 30.0, 400.0)", "starts the world again"),
        ("(\"grass_regrowth\", 9.0, 1.0)", "lower end"),
    ] {
        let error =
            Contents::read("test", text.replace("(\"grass_regrowth\", 30.0, 400.0)", dial).as_bytes())
                .unwrap_err();
        assert!(error.to_string().contains(expected) && error.at.is_some(), "{error}");
    }
}
