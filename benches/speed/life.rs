//! The cost of a world where pets come and go, early and late.

use std::sync::Arc;
use std::time::{Duration, Instant};

use petworld::internal::files::built_in;
use petworld::internal::sim::{Revision, Simulation, Species};
use petworld::internal::world::{Base, Tick};

use crate::{Outcome, row};

const BIRTHS: u32 = 100_000;
const TICKS: Tick = 5000;
const TRIES: u32 = 7;

/// For a pet-tick, over the next ticks.
fn nanoseconds(start: &Simulation) -> Outcome<f64> {
    let (mut run, started) = (start.clone(), Instant::now());
    (0..TICKS).try_for_each(|_| run.step())?;
    let time: Duration = started.elapsed();
    Ok(time.as_nanos() as f64 / (run.report().pet_ticks - start.report().pet_ticks) as f64)
}

/// Run it alone for a true figure of memory, which is the peak of the whole process.
pub fn woods() -> Outcome<()> {
    let revision =
        Revision::new(built_in::world(Base::Woods)?, vec![Species::new(built_in::brain("rabbit")?.brain)?]);
    let early = Simulation::new(Arc::new(revision), 1)?;
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let (mut late, mut best) = (early.clone(), [f64::INFINITY; 2]);
    let births = |run: &Simulation| run.report().species.iter().map(|it| it.born).sum::<u64>();
    while births(&late) < u64::from(BIRTHS) {
        late.run_out(1000)?;
    }
    for _ in 0..TRIES {
        for (best, start) in best.iter_mut().zip([&early, &late]) {
            *best = best.min(one_thread.install(|| nanoseconds(start).map_err(|error| error.to_string()))?);
        }
    }
    let [first, last] = best;
    row(
        "`woods`, after 100,000 births against the start",
        &format!("{last:.0} ns against {first:.0} ns: {:.2}×", last / first),
    );
    row("Peak memory, `woods` after 100,000 births", &crate::memory::peak());
    Ok(())
}
