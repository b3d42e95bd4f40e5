//! `petworld run`, `inspect` and `explain`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use super::args::{MomentArgs, RunArgs};
use super::setup::{self, Setup};
use super::{CliError, Status, printable, warn, write_json};
use crate::brain::{Brain, NodeId};
use crate::explain::Explainer;
use crate::sim::{Inspection, Report, Simulation, Species, SpeciesReport};
use crate::text::counted;
use crate::world::{Body, PetId, SpeciesId, Tick};

pub(super) fn run(args: &RunArgs, ticks: Tick, out: &mut impl Write) -> Result<Status, CliError> {
    let report = simulate(args, ticks)?.report();
    if args.json { write_json(out, &report) } else { write_report(out, &report) }?;
    Ok(Status::Done)
}

pub(super) fn inspect(args: &MomentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let simulation = simulate(&args.run, args.tick)?;
    let (species, inspection) = look_at(&simulation, PetId(args.pet), Simulation::inspect)?;
    if args.run.json {
        write_json(out, &inspection)?;
    } else {
        writeln!(out, "Pet {} at tick {}: {}", args.pet, args.tick, inspection.action())?;
        write_wires(out, &inspection, species.brain())?;
    }
    Ok(Status::Done)
}

pub(super) fn explain(args: &MomentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let simulation = simulate(&args.run, args.tick)?;
    let (species, trace) = look_at(&simulation, PetId(args.pet), Simulation::watch)?;
    let explainer = Explainer { species, trace: &trace };
    let sentences: Vec<String> = explainer.sentences().iter().map(ToString::to_string).collect();
    let action = trace.decision.action().to_string();
    if args.run.json {
        let voice = explainer.voice().to_string();
        write_json(out, &serde_json::json!({ "action": action, "sentences": sentences, "voice": voice }))?;
    } else {
        writeln!(out, "Next: {action}")?;
        sentences.iter().try_for_each(|sentence| writeln!(out, "{}", printable(sentence)))?;
    }
    Ok(Status::Done)
}

/// What `look` sees of a living pet, and that pet's species.
fn look_at<T>(
    simulation: &Simulation,
    pet: PetId,
    look: fn(&Simulation, PetId) -> Option<T>,
) -> Result<(&Species, T), CliError> {
    let body = body_of(simulation, pet)?;
    let seen = look(simulation, pet).ok_or_else(|| {
        CliError::Call(format!("{pet} is dead by then. Its last decision was at tick {}.", body.last_tick))
    })?;
    Ok((simulation.species_of(body), seen))
}

pub(super) fn body_of(simulation: &Simulation, pet: PetId) -> Result<&Body, CliError> {
    let world = simulation.world();
    world.body(pet).ok_or_else(|| {
        let count = counted(world.pets_ever() as usize, "pet");
        CliError::Call(if pet.0 < world.pets_ever() {
            format!("{pet} is dead by then. Ask for an earlier tick, or use run --json to list the living.")
        } else if world.has_turnover() {
            format!("There is no {pet} yet. By then this world has had {count}, numbered from 0.")
        } else {
            format!("There is no {pet}. This world has {count}, numbered from 0.")
        })
    })
}

fn simulate(args: &RunArgs, ticks: Tick) -> Result<Simulation, CliError> {
    advance(start(args)?, args, ticks, None)
}

pub(super) fn start(args: &RunArgs) -> Result<Simulation, CliError> {
    let setup = Setup::load(&args.brains, &args.setup)?;
    let revision = Arc::new(setup.revision(&args.setup)?);
    setup::list_problems(&revision);
    Ok(Simulation::new(revision, setup.seed)?)
}

type AfterTick<'a> = &'a mut (dyn FnMut(&Simulation) -> io::Result<()> + Send);

/// `after_tick` sees the world after each one. Without it, ticks that can change nothing are skipped.
pub(super) fn advance(
    mut simulation: Simulation,
    args: &RunArgs,
    ticks: Tick,
    mut after_tick: Option<AfterTick>,
) -> Result<Simulation, CliError> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let threads = threads
        .map_err(|error| CliError::Call(format!("The threads could not start: {error}. Ask for fewer.")))?;
    let mut first_overworked: BTreeMap<SpeciesId, Tick> = BTreeMap::new();
    threads.install(|| {
        for tick in 0..ticks {
            simulation.step()?;
            if let Some(species) = simulation.overworked() {
                first_overworked.entry(species).or_insert(tick);
            }
            match &mut after_tick {
                Some(after_tick) => after_tick(&simulation)?,
                None if simulation.is_over() => return Ok(simulation.run_out(ticks - tick - 1)?),
                None => {}
            }
        }
        Ok::<(), CliError>(())
    })?;
    for (species, tick) in first_overworked {
        let name = &simulation.revision().species[species.0].brain().name;
        warn(format_args!(
            "{name}: A pet passed the limit on work at tick {tick}, and so it rested. Use fewer or shorter rankings."
        ));
    }
    if let Some(tick) = simulation.first_full() {
        let most = counted(simulation.world().rules().most_pets as usize, "pet");
        warn(format_args!(
            "The world was full at tick {tick}. No pet is born or walks in while it has {most}. Raise \"most_pets\" to make room."
        ));
    }
    simulation.problems_met().for_each(|(species, problem)| setup::list_problem(species, &problem));
    Ok(simulation)
}

fn write_report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    type Column = (&'static str, fn(&SpeciesReport) -> u64);
    const USUAL: [Column; 8] = [
        ("Pets", |it| it.pets),
        ("Alive", |it| it.alive),
        ("Starved", |it| it.starved),
        ("Killed", |it| it.killed),
        ("Meals", |it| it.meals),
        ("Attacks", |it| it.attacks),
        ("Nests", |it| it.nests),
        ("Thefts", |it| it.thefts),
    ];
    const IF_ANY: [Column; 4] = [
        ("Born", |it| it.born),
        ("Arrived", |it| it.arrived),
        ("Eaten", |it| it.eaten),
        ("Old", |it| it.old),
    ];
    let has_any = |(_, figure): &Column| report.species.iter().any(|it| figure(it) > 0);
    let columns: Vec<Column> = USUAL.into_iter().chain(IF_ANY.into_iter().filter(has_any)).collect();
    let width =
        report.species.iter().map(|it| it.name.chars().count()).fold("Species".len(), usize::max).min(60);
    writeln!(out, "Seed {}, {} ticks, hash {}\n", report.seed, report.ticks, report.hash)?;
    let headings: String = columns.iter().map(|(heading, _)| format!("{heading:>9}")).collect();
    writeln!(out, "{:width$}{headings}", "Species")?;
    for it in &report.species {
        let figures: String = columns.iter().map(|(_, figure)| format!(" {:>8}", figure(it))).collect();
        writeln!(out, "{:width$}{figures}", printable(&it.name))?;
    }
    Ok(())
}

fn write_wires(out: &mut impl Write, inspection: &Inspection, brain: &Brain) -> io::Result<()> {
    let titles: BTreeMap<NodeId, String> = brain.nodes().map(|(id, node)| (id, node.title())).collect();
    for (path, reading) in inspection.wires() {
        let id = path.rsplit('/').next().and_then(|last| last.parse().ok()).map(NodeId);
        let title = id.and_then(|id| titles.get(&id)).map_or("", String::as_str);
        let indent = "  ".repeat(path.matches('/').count());
        if inspection.is_worked_out(path) {
            writeln!(out, "{indent}{path} {}", printable(&format!("{title}: {reading}")))?;
        } else {
            writeln!(
                out,
                "{indent}{path} {}: not worked out, as the limit on work was passed",
                printable(title)
            )?;
        }
    }
    for (heading, reading) in inspection.memory() {
        writeln!(out, "{}", printable(&format!("Remembered under \"{heading}\": {reading}")))?;
    }
    Ok(())
}
