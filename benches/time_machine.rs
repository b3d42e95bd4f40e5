//! Measures seeking, the size of a long recording, and the look-ahead, with ten `classic` pets.
//!
//! `cargo bench --no-default-features --bench time_machine`

#[path = "speed/memory.rs"]
mod memory;

use std::error::Error;
use std::time::{Duration, Instant};

use petworld::internal::files::built_in;
use petworld::internal::workspace::{LookAhead, Workspace};
use petworld::internal::world::{Base, Rule, Tick, Tweak, WorldPlan};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let mut world = WorldPlan::new(Base::Meadow);
    // Some pets would die in so long a run, which would flatter every figure. Hunger stays, so that
    // they go on foraging, and `run_to` feeds any that is about to starve.
    world.set(Rule::Hit, 0.0)?;
    let mut workspace = Workspace::new(built_in::brain("classic")?.brain, world, 1)?;
    run_to(&mut workspace, 100_000)?;
    println!("Slowest of 90 seeks in 100,000 ticks:     {:.1?}", slowest_seek(&mut workspace)?);
    println!("Slowest of 20 look-aheads of 300 ticks:   {:.1?}", slowest_look_ahead(&mut workspace)?);
    run_to(&mut workspace, 1_000_000)?;
    println!("Recording of 1,000,000 ticks, as counted: {} MB", workspace.timeline().bytes() / 1_000_000);
    println!("The whole process at its peak:            {}", memory::peak());
    println!("Slowest of 90 seeks in 1,000,000 ticks:   {:.1?}", slowest_seek(&mut workspace)?);
    println!("Pets alive at the end:                    {}", workspace.now().world().living().count());
    Ok(())
}

fn seek(workspace: &mut Workspace, tick: Tick) -> Outcome<Duration> {
    let started = Instant::now();
    workspace.seek(tick);
    workspace.work(&mut || true)?;
    Ok(started.elapsed())
}

fn run_to(workspace: &mut Workspace, end: Tick) -> Outcome<()> {
    seek(workspace, Tick::MAX)?;
    for _ in workspace.timeline().tick()..end {
        let starving: Vec<_> =
            workspace.now().world().living().filter(|body| body.hunger > 99.0).map(|body| body.id).collect();
        starving.into_iter().try_for_each(|pet| workspace.tweak(Tweak::SetHunger(pet, 0.0)))?;
        workspace.step()?;
    }
    Ok(())
}

/// The ticks are each just before a multiple of 1,024, and so as far from a snapshot as can be.
fn slowest_seek(workspace: &mut Workspace) -> Outcome<Duration> {
    let end = workspace.timeline().script().end;
    let mut ticks = (1..=90).map(|index: Tick| (end - index * (end / 91)) | 1023);
    ticks.try_fold(Duration::ZERO, |slowest, tick| Ok(slowest.max(seek(workspace, tick)?)))
}

fn slowest_look_ahead(workspace: &mut Workspace) -> Outcome<Duration> {
    let mut slowest = Duration::ZERO;
    for tick in (0..20).map(|index: Tick| index * 4_000) {
        seek(workspace, tick)?;
        let started = Instant::now();
        LookAhead::default().work(workspace.timeline(), Default::default(), &mut || true)?;
        slowest = slowest.max(started.elapsed());
    }
    Ok(slowest)
}
