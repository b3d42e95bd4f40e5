//! Measures the findings of Coderre's 1988 paper, over seeds 1 to 20 of the meadow.
//!
//! `cargo bench --no-default-features --bench findings`

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

use petworld::internal::files::built_in;
use petworld::internal::sim::{Revision, Simulation, Species};
use petworld::internal::world::{Action, Base, Body, EventKind, PetId, Rule, Tick, World, WorldPlan, nest};
use rayon::prelude::*;

type Failure = Box<dyn Error + Send + Sync>;

const SEEDS: u64 = 20;
const TICKS: Tick = 5000;
/// Homes are at least 7 squares apart.
const NEIGHBOURLY_DISTANCE: f64 = 12.0;
const BESIDE_THE_NEST: f64 = 6.0;
/// A feud is over once neither pet has robbed the other for this long.
const TRUCE: Tick = 30;
/// A feud is a stalemate once each has robbed the other this often.
const THEFTS_EACH_WAY: usize = 3;

struct Theft {
    tick: Tick,
    thief: PetId,
    victim: PetId,
}

struct Run {
    end: World,
    thefts: Vec<Theft>,
    /// Rocks that a pet put down beside its own finished nest.
    stashed: usize,
}

fn run(brain: &str, rules: &[(Rule, f64)], seed: u64) -> Result<Run, Failure> {
    let mut plan = WorldPlan::new(Base::Meadow);
    rules.iter().try_for_each(|(rule, value)| plan.set(*rule, *value))?;
    let revision = Revision::new(plan, vec![Species::new(built_in::brain(brain)?.brain)?]);
    let mut simulation = Simulation::new(Arc::new(revision), seed)?;
    let (mut thefts, mut stashed): (Vec<Theft>, usize) = (Vec::new(), 0);
    for _ in 0..TICKS {
        simulation.step()?;
        let pairs =
            simulation.world().events().array_windows().filter(|[first, _]| first.kind == EventKind::Stole);
        thefts.extend(pairs.map(|[stole, robbed]| Theft {
            tick: stole.tick,
            thief: stole.pet,
            victim: robbed.pet,
        }));
        stashed += simulation.world().living().filter(|body| has_just_stashed(body)).count();
    }
    Ok(Run { end: simulation.world().clone(), thefts, stashed })
}

fn has_just_stashed(body: &Body) -> bool {
    let Some(Action::Drop(square)) = body.last_action else { return false };
    let is_beside = square.centre().is_within(BESIDE_THE_NEST, body.home.centre());
    !body.carrying && body.nest_is_finished && is_beside && !nest::is_on_plan(body.home, square)
}

fn runs(brain: &str, rules: &[(Rule, f64)]) -> Result<Vec<Run>, Failure> {
    (1..=SEEDS).into_par_iter().map(|seed| run(brain, rules, seed)).collect()
}

/// How long each stalemate of a run lasted.
fn stalemates(run: &Run) -> Vec<Tick> {
    let mut by_pair: BTreeMap<(PetId, PetId), Vec<&Theft>> = BTreeMap::new();
    for theft in &run.thefts {
        by_pair
            .entry((theft.thief.min(theft.victim), theft.thief.max(theft.victim)))
            .or_default()
            .push(theft);
    }
    let feuds = by_pair.values().flat_map(|thefts| thefts.chunk_by(|a, b| b.tick - a.tick <= TRUCE));
    let is_mutual = |feud: &&[&Theft]| {
        let one_way = feud.iter().filter(|theft| theft.thief == feud[0].thief).count();
        one_way.min(feud.len() - one_way) >= THEFTS_EACH_WAY
    };
    feuds.filter(is_mutual).map(|feud| feud[feud.len() - 1].tick - feud[0].tick).collect()
}

fn describe_stalemates(runs: &[Run]) -> String {
    let mut lengths: Vec<Tick> = runs.iter().flat_map(stalemates).collect();
    lengths.sort_unstable();
    match lengths.last() {
        Some(longest) => {
            format!("{}, median {} ticks, longest {longest}", lengths.len(), lengths[lengths.len() / 2])
        }
        None => "none".to_owned(),
    }
}

fn main() -> Result<(), Failure> {
    let classic = runs("classic", &[])?;
    let bodies = || classic.iter().flat_map(|run| run.end.bodies());
    let (pets, alive) = (bodies().count(), bodies().filter(|body| body.is_alive()).count());
    println!("Long lives: {alive} of {pets} alive at tick {TICKS}");

    let is_neighbourly = |run: &Run, theft: &Theft| {
        let home = |pet: PetId| run.end.bodies()[pet.index()].home.centre();
        home(theft.thief).is_within(NEIGHBOURLY_DISTANCE, home(theft.victim))
    };
    let thefts: usize = classic.iter().map(|run| run.thefts.len()).sum();
    let near: usize =
        classic.iter().map(|run| run.thefts.iter().filter(|it| is_neighbourly(run, it)).count()).sum();
    println!("Thefts: {thefts}, of which {near} between homes within {NEIGHBOURLY_DISTANCE} squares");

    for rocks in [120.0, 80.0] {
        for (hunger, name) in [(0.4, "with hunger"), (0.0, "without hunger")] {
            let runs = runs("classic", &[(Rule::Rocks, rocks), (Rule::HungerPerTick, hunger)])?;
            println!("Stalemates, {rocks} rocks, {name}: {}", describe_stalemates(&runs));
        }
    }
    for (name, runs) in [("classic", &classic), ("stasher", &runs("stasher", &[])?)] {
        println!("Rocks stashed by {name}: {}", runs.iter().map(|run| run.stashed).sum::<usize>());
    }
    Ok(())
}
