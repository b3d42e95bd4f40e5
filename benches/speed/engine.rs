//! The cost of a pet-tick: wired against hand-written, few pets against many, one thread against two.

use std::sync::Arc;
use std::time::{Duration, Instant};

use petworld::internal::files::built_in;
use petworld::internal::sim::{Revision, Simulation, Species};
use petworld::internal::world::{Base, World, WorldPlan};

use crate::twins::{Classic, Forager, Pack, Twin};
use crate::{Outcome, row};

const TRIES: u32 = 5;

/// The meadow, scaled to hold so many pets.
#[derive(Clone, Copy)]
struct Load {
    pets: u32,
    seeds: u64,
    ticks: u64,
}

const FEW: Load = Load { pets: 10, seeds: 20, ticks: 2000 };
const MANY: Load = Load { pets: 1000, seeds: 1, ticks: 1000 };
const FEW_BRIEFLY: Load = Load { pets: 10, seeds: 100, ticks: 200 };
const CROWD: Load = Load { pets: 10_000, seeds: 1, ticks: 200 };

struct Timing {
    nanoseconds: f64,
    hashes: Vec<u64>,
}

/// Runs a world from its start, and hands it back.
type Runner<'a> = &'a dyn Fn(Simulation, u64) -> Outcome<World>;

fn wired(threads: usize) -> Outcome<impl Fn(Simulation, u64) -> Outcome<World>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    Ok(move |mut simulation: Simulation, ticks: u64| {
        pool.install(|| (0..ticks).try_for_each(|_| simulation.step()))?;
        Ok(simulation.world().clone())
    })
}

fn by_hand<T: Twin>(simulation: Simulation, ticks: u64) -> Outcome<World> {
    let mut world = simulation.world().clone();
    let mut pack = Pack::<T>::new(&world, simulation.seed());
    (0..ticks).for_each(|_| pack.step(&mut world));
    Ok(world)
}

impl Load {
    fn once(self, brain: &str, run: Runner) -> Outcome<Timing> {
        let mut plan = WorldPlan::new(Base::Meadow);
        plan.scale(f64::from(self.pets) / 10.0)?;
        let revision = Arc::new(Revision::new(plan, vec![Species::new(built_in::brain(brain)?.brain)?]));
        let (mut spent, mut pet_ticks, mut hashes) = (Duration::ZERO, 0, Vec::new());
        for seed in 0..self.seeds {
            let (start, started) = (Simulation::new(Arc::clone(&revision), seed)?, Instant::now());
            let world = run(start, self.ticks)?;
            spent += started.elapsed();
            pet_ticks += world.bodies().iter().map(|body| body.tally.ticks_lived).sum::<u64>();
            hashes.push(world.fingerprint());
        }
        Ok(Timing { nanoseconds: spent.as_nanos() as f64 / pet_ticks as f64, hashes })
    }
}

/// The best of some tries of each. They take turns, so that a slow spell of the machine falls on both.
fn race(brain: &str, rivals: [(Load, Runner); 2]) -> Outcome<[Timing; 2]> {
    let mut best = [rivals[0].0.once(brain, rivals[0].1)?, rivals[1].0.once(brain, rivals[1].1)?];
    for _ in 1..TRIES {
        for (best, (load, run)) in best.iter_mut().zip(rivals) {
            best.nanoseconds = best.nanoseconds.min(load.once(brain, run)?.nanoseconds);
        }
    }
    Ok(best)
}

fn ratio([first, second]: &[Timing; 2]) -> String {
    let (first, second) = (first.nanoseconds, second.nanoseconds);
    format!("{first:.0} ns against {second:.0} ns: {:.2}×", first / second)
}

fn ratio_of_equals(timings: &[Timing; 2]) -> Outcome<String> {
    if timings[0].hashes == timings[1].hashes { Ok(ratio(timings)) } else { Err("The hashes differ.".into()) }
}

fn against_twin<T: Twin>() -> Outcome<()> {
    for load in [FEW, MANY] {
        let timings = race(T::NAME, [(load, &wired(1)?), (load, &by_hand::<T>)])?;
        row(&format!("`{}` against its twin, {} pets", T::NAME, load.pets), &ratio_of_equals(&timings)?);
    }
    Ok(())
}

pub fn twins() -> Outcome<()> {
    against_twin::<Classic>()?;
    against_twin::<Forager>()
}

/// A young world has fewer trees to remember, so a short run is quicker by the tick.
pub fn short_forager() -> Outcome<()> {
    let one = &wired(1)?;
    row(
        "`forager` for 200 ticks, 1,000 pets against 10",
        &ratio(&race("forager", [(Load { ticks: 200, ..MANY }, one), (FEW_BRIEFLY, one)])?),
    );
    Ok(())
}

/// Runs first, since it reads the peak of the whole process's memory.
pub fn crowd() -> Outcome<()> {
    let (one, two) = (&wired(1)?, &wired(2)?);
    row("`classic`, 10,000 pets against 10", &ratio(&race("classic", [(CROWD, one), (FEW_BRIEFLY, one)])?));
    row(
        "One thread against two, 10,000 pets",
        &ratio_of_equals(&race("classic", [(CROWD, one), (CROWD, two)])?)?,
    );
    row("Peak memory, 10,000 pets", &crate::memory::peak());
    Ok(())
}
