//! Experiments, report cards, tournaments, breeding and evolution.

use std::num::NonZeroUsize;
use std::sync::Arc;

use petworld::internal::brain::{Brain, Setting};
use petworld::internal::compile::compile;
use petworld::internal::files::{self, BrainFile, built_in};
use petworld::internal::lab::*;
use petworld::internal::sim::{Habitat, Revision, Species, SweepTarget};
use petworld::internal::world::{Build, Rule, Scoring, WorldPlan};

use crate::support::*;

fn lasting(mut world: WorldPlan, ticks: u64) -> WorldPlan {
    world.goal.ticks = ticks;
    world
}

fn alone(world: impl Into<Habitat>, brain: Brain) -> Revision {
    Revision::new(world, vec![Species::new(brain).unwrap()])
}

fn study(
    world: impl Into<Habitat> + Clone,
    brains: impl IntoIterator<Item = Brain>,
    seeds: std::ops::Range<u64>,
) -> Study {
    let variants = brains.into_iter().map(|brain| alone(world.clone(), brain).into()).collect();
    Study::new(variants, seeds, Parallelism::all_cores()).unwrap().finished().unwrap()
}

fn config(world: WorldPlan, format: Format, seeds: std::ops::Range<u64>) -> TournamentConfig {
    TournamentConfig { world: world.into(), format, pets: 2, seeds, scoring: Scoring::PassMark }
}

#[test]
fn slices_and_any_number_of_threads_give_the_same_rows() {
    let rows = |parallelism: Parallelism| {
        let variants =
            ["classic", "wanderer"].map(|name| alone(lasting(meadow(), 300), shipped(name)).into());
        let mut study = Study::new(variants.to_vec(), 3..9, parallelism).unwrap();
        while !study.is_done() {
            let mut calls = 0..7;
            study.work(&mut || calls.next().is_some()).unwrap();
        }
        serde_json::to_string(&study.rows().collect::<Vec<_>>()).unwrap()
    };
    assert_eq!(rows(Parallelism::Caller), rows(Parallelism::Threads(NonZeroUsize::new(5).unwrap())));
}

#[test]
fn twins_that_differ_only_in_their_streams_are_seldom_called_different() {
    const TRIALS: u64 = 400;
    let mut world = lasting(map("....... .>..... ...T... .....<. ......."), 60);
    [(Rule::HungerPerTick, 3.0), (Rule::Meal, 100.0)]
        .into_iter()
        .for_each(|(rule, value)| world.set(rule, value).unwrap());
    let twin = |stream: u64| {
        brain(&format!("can; moves; weight ranking=@2 by=chance stream={stream}; rules then1=@1 then2=@3"))
    };
    let trials: Vec<Study> = (0..TRIALS)
        .map(|trial| study(world.clone(), [twin(1), twin(2)], trial * 30..trial * 30 + 30))
        .collect();
    let mean = trials.iter().map(|it| it.pass_rate(0)).sum::<f64>() / TRIALS as f64;
    assert!((25.0..75.0).contains(&mean), "the scores must vary for this to test anything: {mean}");
    let called = trials.iter().filter(|it| it.verdict(1, (it, 0)) != Some(Verdict::TooClose)).count();
    println!("{called} of {TRIALS} were called different");
    // Exactly 5% would give 20, give or take 4.4.
    assert!((5..=29).contains(&called), "{called}");
}

#[test]
fn forager_always_beats_wanderer() {
    for first in (0..10).map(|trial| trial * 6) {
        let study =
            study(lasting(meadow(), 1000), [shipped("wanderer"), shipped("forager")], first..first + 6);
        assert_eq!(study.verdict(1, (&study, 0)), Some(Verdict::Better));
    }
}

#[test]
fn each_challenge_defeats_forager_and_classic_and_has_a_solution() {
    for (name, solution) in [("orchard", "gardener"), ("rookery", "guard"), ("gauntlet", "decider")] {
        let study = study(
            built_in::world_named(name).unwrap().unwrap(),
            ["forager", "classic", solution].map(shipped),
            1..101,
        );
        let scores = [0, 1, 2].map(|variant| study.pass_rate(variant));
        assert!(scores[0] < 40.0 && scores[1] < 40.0 && scores[2] > 80.0, "{name}: {scores:?}");
    }
}

#[test]
fn a_run_gives_its_deaths_its_survival_and_who_was_in_charge() {
    let study = study(lasting(map(">.<"), 300), [brain("Nap | Nap: rest")], 1..3);
    let result = study.results(0).next().unwrap();
    assert_eq!(
        (result.score, result.deaths[0].0, result.surviving(249), result.surviving(250)),
        (Some(0.0), 249, 100.0, 0.0)
    );
    assert_eq!(study.time_shares(0).into_iter().collect::<Vec<_>>(), [("Nap".to_owned(), 100.0)]);
}

#[test]
fn a_sweep_sets_a_dial_or_a_rule_and_refuses_what_is_off_the_dial() {
    let (forager, plain) = (shipped("forager"), [alone(meadow(), shipped("forager")).into()]);
    let target = |name: &str| SweepTarget::named(name, [&forager].into_iter());
    let variants = Sweep::evenly(target("BRAVERY").unwrap(), (0.0, 0.3), 4).variants(&plain).unwrap();
    let values: Vec<f64> =
        variants.iter().map(|it| it.revision.species[0].brain().dials["Bravery"].value).collect();
    assert_eq!(values, [0.0, 0.1, 0.2, 0.3]);
    assert_eq!(Sweep::evenly(target("trees").unwrap(), (1.0, 2.0), 5).values, [1.0, 2.0]);
    let refusal =
        Sweep { target: target("bravery").unwrap(), values: vec![101.0] }.variants(&plain).unwrap_err();
    assert!(
        refusal.to_string().contains("from 0 to 100")
            && target("sihgt").unwrap_err().to_string().contains("\"sight\"?")
    );
}

#[test]
fn the_report_card_sets_each_version_against_the_last_and_remembers_old_ones() {
    let mut world = lasting(meadow(), 600);
    world.goal.seeds = 10;
    let [poor, good] = ["wanderer", "forager"].map(|name| Arc::new(alone(world.clone(), shipped(name))));
    let mut card = ReportCard::default();
    let mut mark = |revision: &Arc<Revision>, finishes: bool| {
        card.mark(revision, &Scoring::PassMark, Parallelism::Caller).unwrap();
        card.work(&mut || finishes).unwrap();
        let name = card.current().unwrap().revision().species[0].brain().name.clone();
        (name, card.verdict().map(|(verdict, _)| verdict), card.earlier().count())
    };
    assert_eq!(mark(&poor, true), ("Wanderer".into(), None, 0));
    assert_eq!(mark(&Arc::new(alone(world.clone(), shipped("idle"))), false), ("Idle".into(), None, 1));
    assert_eq!(mark(&good, true), ("Forager".into(), Some(Verdict::Better), 1));
    assert_eq!(mark(&poor, false), ("Wanderer".into(), Some(Verdict::Worse), 1));
    world.set(Rule::Sight, 3.0).unwrap();
    assert_eq!(mark(&Arc::new(alone(world, shipped("forager"))), true), ("Forager".into(), None, 2));
}

#[test]
fn entrants_get_equal_bodies_their_own_names_and_every_starting_place() {
    let brains = vec![shipped("vrlla"), shipped("idle"), shipped("idle")];
    for (format, matches) in [(Format::Together, 3), (Format::Pairs, 18)] {
        let config = config(lasting(meadow(), 5), format, 1..4);
        let tournament =
            Tournament::new(brains.clone(), config, Parallelism::Caller).unwrap().finished().unwrap();
        assert_eq!(tournament.matches().len(), matches);
        for name in ["Vrlla", "Idle", "Idle 2"] {
            let mut places: Vec<usize> = tournament.matches_of(name).map(|(_, place)| place).collect();
            places.sort_unstable();
            assert_eq!(
                places,
                if format == Format::Together { vec![0, 1, 2] } else { [[0; 6], [1; 6]].concat() }
            );
        }
        assert!(
            tournament.matches()[0].case.revision.species.iter().all(|it| it.brain().build == Build::USUAL)
        );
    }
}

#[test]
fn a_brain_that_works_too_hard_is_named_and_left_out_and_the_rest_go_on() {
    let outline = (1..=15)
        .fold("see what=rocks".to_owned(), |outline, id| outline + &format!("; weight ranking=@{id} to=@1"));
    let hog = Brain { name: "Hog".to_owned(), ..brain(&format!("{outline}; can do=lift things=@16")) };
    let rows = format!(">>>T{} {}", "o".repeat(36), format!("{} ", "o".repeat(40)).repeat(39));
    let world = lasting(map_with(&rows, &[("sight", 99.0), ("view", 360.0)]), 260);
    let brains = vec![shipped("idle"), hog, shipped("wanderer")];
    let tournament = Tournament::new(brains, config(world, Format::Together, 1..7), Parallelism::all_cores())
        .unwrap()
        .finished()
        .unwrap();
    assert!(
        tournament.left_out[0].name == "Hog" && tournament.left_out[0].why.to_string().contains("10,000,000")
    );
    let league: Vec<(usize, String, usize)> =
        tournament.league().into_iter().map(|it| (it.rank, it.name, it.score.runs)).collect();
    assert_eq!(league, [(1, "Wanderer".to_owned(), 6), (2, "Idle".to_owned(), 6)]);
}

#[test]
fn a_child_has_the_experts_of_both_parents_and_no_problem() {
    let names: Vec<&str> = built_in::brain_names().collect();
    for (seed, (mother, father)) in
        (0..).zip(names.iter().flat_map(|a| names.iter().map(move |b| (shipped(a), shipped(b)))))
    {
        let child = breed(&mother, &father, seed).unwrap();
        assert_eq!(compile(&child).unwrap().problems(), [], "{}", child.name);
        let mut inherited =
            mother.experts.keys().chain(father.experts.keys().filter(|name| **name != father.top));
        assert!(inherited.all(|name| child.expert(name).is_some()), "{}", child.name);
    }
    let child = breed(&shipped("idle"), &brain("turn"), 1).unwrap();
    assert!(child.clauses().iter().any(|it| child.node(it.then).unwrap().title() == "Turn"));
}

#[test]
fn evolution_teaches_wanderer_to_live_and_leaves_an_ordinary_brain() {
    let evolution = Evolution::new(
        alone(meadow(), shipped("wanderer")),
        EvolutionConfig::default(),
        Parallelism::all_cores(),
    );
    let text = BrainFile::from(evolution.unwrap().finished().unwrap().champion()).formatted();
    let champion = files::read_brain("evolved", &text).unwrap().brain;
    assert!(compile(&champion).unwrap().problems().is_empty() && champion.nodes().count() < 25, "{text}");
    assert!(changes(&shipped("wanderer"), &champion)[0].contains("is new"));
    assert!(study(lasting(meadow(), 5000), [champion], 101..121).pass_rate(0) >= 60.0);
}

#[test]
fn tuning_changes_only_numbers_and_stopping_keeps_the_best_so_far() {
    let mut sleepy = shipped("forager");
    sleepy.dials["Hungry from"].value = 100.0;
    let config = EvolutionConfig { may_invent: false, generations: 1000, ..EvolutionConfig::default() };
    let mut evolution =
        Evolution::new(alone(lasting(meadow(), 300), sleepy.clone()), config, Parallelism::Caller).unwrap();
    while evolution.scores().len() < 4 {
        let mut calls = 0..1000;
        evolution.work(&mut || calls.next().is_some()).unwrap();
    }
    evolution.stop();
    let evolution = evolution.finished().unwrap();
    let (champion, test) = (evolution.champion(), evolution.test().unwrap());
    assert_eq!(test.verdict(1, (test, 0)), Some(Verdict::Better));
    let wiring = |brain: &Brain| {
        let ports = brain.nodes().flat_map(|(id, node)| node.ports.iter().map(move |port| (id, port)));
        format!(
            "{:?}",
            ports.filter(|(_, (_, setting))| !matches!(setting, Setting::Number(_))).collect::<Vec<_>>()
        )
    };
    assert_eq!(wiring(&champion), wiring(&sleepy));
    assert!(
        changes(&sleepy, &champion).iter().any(|it| it.starts_with("The dial Hungry from went from 100 to"))
    );
}

#[test]
fn a_renamed_brain_still_knows_its_own_kind() {
    let kin = brain("see what=pets; filter ranking=@1 by=species is=equal than=TEST; step things=@2");
    let mut state = simulation(map(">..<"), [kin.renamed("Other")], 1);
    advance(&mut state, 1);
    assert_eq!(wire(&state, "2"), "Pet 1 (1)");
}

#[test]
fn an_unwired_expert_that_learns_is_at_work() {
    let mother = brain("Note; recall; step things=@2 | Note: Jot | Jot: see; learn value=@5");
    let child = breed(&mother, &shipped("idle"), 1).unwrap();
    assert_eq!(child.use_count("Note"), 1);
    let hints = petworld::internal::compile::hints(&mother, &compile(&mother).unwrap(), (&meadow()).into());
    assert!(hints.iter().all(|hint| hint.node.is_none()), "{hints:?}");
}
