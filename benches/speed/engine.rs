//! The cost of a pet-tick: wired against hand-written, few pets against many, one thread against two.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use petworld::internal::files::built_in;
use petworld::internal::sim::{Revision, Simulation, Species};
use petworld::internal::world::{Base, World, WorldPlan};

use crate::twins::{Classic, Forager, Pack, Twin};
use crate::{Outcome, row};

const TRIES: u32 = 7;
const PET_TICKS_A_LAP: u64 = 10_000;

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

#[derive(Default)]
struct Timing {
    laps: Vec<Duration>,
    pet_ticks: u64,
    hashes: Vec<u64>,
}

impl Timing {
    fn nanoseconds(&self) -> f64 {
        self.laps.iter().sum::<Duration>().as_nanos() as f64 / self.pet_ticks as f64
    }
}

/// A world at its end, and the times of its laps.
type Finish = (World, Vec<Duration>);
/// Runs a world from its start.
type Runner<'a> = &'a dyn Fn(Simulation, Load) -> Outcome<Finish>;

fn wired(threads: usize) -> Outcome<impl Fn(Simulation, Load) -> Outcome<Finish>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    Ok(move |mut simulation: Simulation, load: Load| {
        let laps = pool.install(|| load.laps(|| simulation.step()))?;
        Ok((simulation.world().clone(), laps))
    })
}

fn by_hand<T: Twin>(simulation: Simulation, load: Load) -> Outcome<Finish> {
    let mut world = simulation.world().clone();
    let mut pack = Pack::<T>::new(&world, simulation.seed());
    let laps = load.laps(|| {
        pack.step(&mut world);
        Ok::<(), Infallible>(())
    })?;
    Ok((world, laps))
}

impl Load {
    fn laps<E>(self, mut step: impl FnMut() -> Result<(), E>) -> Result<Vec<Duration>, E> {
        let ticks_a_lap = (PET_TICKS_A_LAP / u64::from(self.pets)).clamp(1, self.ticks);
        let lap = |_| {
            let started = Instant::now();
            (0..ticks_a_lap).try_for_each(|_| step()).map(|()| started.elapsed())
        };
        (0..self.ticks / ticks_a_lap).map(lap).collect()
    }

    fn once(self, brain: &str, run: Runner) -> Outcome<Timing> {
        let mut plan = WorldPlan::new(Base::Meadow);
        plan.scale(f64::from(self.pets) / 10.0)?;
        let revision = Arc::new(Revision::new(plan, vec![Species::new(built_in::brain(brain)?.brain)?]));
        let mut timing = Timing::default();
        for seed in 0..self.seeds {
            let (world, laps) = run(Simulation::new(Arc::clone(&revision), seed)?, self)?;
            timing.laps.extend(laps);
            timing.pet_ticks += world.bodies().iter().map(|body| body.tally.ticks_lived).sum::<u64>();
            timing.hashes.push(world.fingerprint());
        }
        Ok(timing)
    }
}

/// A lap does the same work on every try, so its best time is kept. The rivals take turns, so that a
/// slow spell of the machine falls on both.
fn race(brain: &str, rivals: [(Load, Runner); 2]) -> Outcome<[Timing; 2]> {
    let mut best = [rivals[0].0.once(brain, rivals[0].1)?, rivals[1].0.once(brain, rivals[1].1)?];
    for _ in 1..TRIES {
        for (best, (load, run)) in best.iter_mut().zip(rivals) {
            best.laps
                .iter_mut()
                .zip(load.once(brain, run)?.laps)
                .for_each(|(best, lap)| *best = lap.min(*best));
        }
    }
    Ok(best)
}

fn ratio(timings: &[Timing; 2]) -> String {
    let [first, second] = timings.each_ref().map(Timing::nanoseconds);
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
