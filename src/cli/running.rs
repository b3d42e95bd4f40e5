//! `petworld run`, `inspect` and `explain`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use super::args::{MomentArgs, RunArgs};
use super::columns::{flush_left, flush_right, width_of};
use super::setup::{self, Setup};
use super::{CliError, Status, language_flag, printable, warn, write_json};
use crate::brain::{Brain, NodeId};
use crate::explain::Explainer;
use crate::language::{localised, tr, tr_n};
use crate::sim::{Inspection, Report, Simulation, Species, SpeciesReport};

use crate::world::{Body, PetId, SpeciesId, Tick};

pub(super) fn run(args: &RunArgs, ticks: Tick, out: &mut impl Write) -> Result<Status, CliError> {
    let report = simulate(args, ticks)?.report();
    if args.json { write_json(out, &report) } else { write_report(out, &report) }?;
    Ok(Status::Done)
}

pub(super) fn inspect(args: &MomentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let simulation = simulate(&args.run, args.tick)?;
    let wording = language_flag::of_output(args.run.json);
    let (species, inspection) =
        look_at(&simulation, PetId(args.pet), |now, pet| wording.during(|| now.inspect(pet)))?;
    if args.run.json {
        write_json(out, &inspection)?;
    } else {
        let (number, tick, action) = (args.pet, args.tick, inspection.action());
        writeln!(out, "{}", tr!("Pet {number} at tick {tick}: {action}", number, tick, action))?;
        write_wires(out, &inspection, species.brain())?;
    }
    Ok(Status::Done)
}

pub(super) fn explain(args: &MomentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let simulation = simulate(&args.run, args.tick)?;
    let (species, trace) = look_at(&simulation, PetId(args.pet), Simulation::watch)?;
    let explainer = Explainer { species, trace: &trace };
    let wording = language_flag::of_output(args.run.json);
    let sentences: Vec<String> =
        wording.during(|| explainer.sentences().iter().map(ToString::to_string).collect());
    let action = wording.during(|| trace.decision.action().to_string());
    if args.run.json {
        let voice = wording.during(|| explainer.voice().to_string());
        write_json(out, &serde_json::json!({ "action": action, "sentences": sentences, "voice": voice }))?;
    } else {
        writeln!(out, "{}", tr!("Next: {action}", action))?;
        sentences.iter().try_for_each(|sentence| writeln!(out, "{}", printable(sentence)))?;
    }
    Ok(Status::Done)
}

/// What `look` sees of a living pet, and that pet's species.
fn look_at<T>(
    simulation: &Simulation,
    pet: PetId,
    look: impl FnOnce(&Simulation, PetId) -> Option<T>,
) -> Result<(&Species, T), CliError> {
    let body = body_of(simulation, pet)?;
    let seen = look(simulation, pet).ok_or_else(|| {
        CliError::Call(tr!(
            "Pet {number} is dead by then. Its last decision was at tick {tick}.",
            number = pet.0,
            tick = body.last_tick
        ))
    })?;
    Ok((simulation.species_of(body), seen))
}

pub(super) fn body_of(simulation: &Simulation, pet: PetId) -> Result<&Body, CliError> {
    let world = simulation.world();
    world.body(pet).ok_or_else(|| {
        let (number, count) = (pet.0, world.pets_ever());
        CliError::Call(if number < count {
            tr!(
                "Pet {number} is dead by then. Ask for an earlier tick, or use {command} to list the living.",
                number,
                command = "run --json"
            )
        } else if world.has_turnover() {
            tr_n!(
                "There is no Pet {number} yet. By then this world has had {count} pet, numbered from 0.",
                "There is no Pet {number} yet. By then this world has had {count} pets, numbered from 0.",
                count,
                number
            )
        } else {
            tr_n!(
                "There is no Pet {number}. This world has {count} pet, numbered from 0.",
                "There is no Pet {number}. This world has {count} pets, numbered from 0.",
                count,
                number
            )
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

/// `after_tick` sees the world after each one, on a thread that speaks English. Without it, ticks that can
/// change nothing are skipped.
pub(super) fn advance(
    mut simulation: Simulation,
    args: &RunArgs,
    ticks: Tick,
    mut after_tick: Option<AfterTick>,
) -> Result<Simulation, CliError> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let threads = threads.map_err(|error| {
        CliError::Call(tr!("The threads could not start: {error}. Ask for fewer.", error))
    })?;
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
        let name = localised(&simulation.revision().species[species.0].brain().name);
        warn(tr!(
            "{name}: A pet passed the limit on work at tick {tick}, and so it rested. Use fewer or shorter rankings.",
            name,
            tick
        ));
    }
    if let Some(tick) = simulation.first_full() {
        warn(tr_n!(
            "The world was full at tick {tick}. No pet is born or walks in while it has {count} pet. Raise \"{rule}\" to make room.",
            "The world was full at tick {tick}. No pet is born or walks in while it has {count} pets. Raise \"{rule}\" to make room.",
            count = simulation.world().rules().most_pets as usize,
            tick,
            rule = "most_pets"
        ));
    }
    for (species, problem) in simulation.problems_met() {
        setup::list_problem(species, &problem);
    }
    Ok(simulation)
}

fn write_report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    type Column = (&'static str, fn(&SpeciesReport) -> u64);
    const LEAST_WIDTH: usize = 8;
    let usual: [Column; 8] = [
        (tr!("heading of a column of counts" => "Pets"), |it| it.pets),
        (tr!("heading of a column of counts" => "Alive"), |it| it.alive),
        (tr!("heading of a column of counts" => "Starved"), |it| it.starved),
        (tr!("heading of a column of counts" => "Killed"), |it| it.killed),
        (tr!("heading of a column of counts" => "Meals"), |it| it.meals),
        (tr!("heading of a column of counts" => "Attacks"), |it| it.attacks),
        (tr!("heading of a column of counts" => "Nests"), |it| it.nests),
        (tr!("heading of a column of counts" => "Thefts"), |it| it.thefts),
    ];
    let if_any: [Column; 4] = [
        (tr!("heading of a column of counts" => "Born"), |it| it.born),
        (tr!("heading of a column of counts" => "Arrived"), |it| it.arrived),
        (tr!("heading of a column of counts" => "Eaten"), |it| it.eaten),
        (tr!("heading of a column of counts" => "Old"), |it| it.old),
    ];
    let has_any = |(_, figure): &Column| report.species.iter().any(|it| figure(it) > 0);
    let columns: Vec<Column> = usual.into_iter().chain(if_any.into_iter().filter(has_any)).collect();
    let widths: Vec<usize> =
        columns.iter().map(|(heading, _)| width_of([heading]).max(LEAST_WIDTH)).collect();
    let species = tr!("heading of a column of names" => "Species");
    let name_width = width_of(report.species.iter().map(|it| localised(&it.name)).chain([species.into()]));
    let line = |name: &str, cells: Vec<String>| {
        let cells = cells.iter().zip(&widths).map(|(cell, width)| flush_right(cell, *width));
        format!("{} {}", flush_left(name, name_width), Vec::from_iter(cells).join(" "))
    };
    let title = tr_n!(
        "Seed {seed}, {count} tick, hash {hash}",
        "Seed {seed}, {count} ticks, hash {hash}",
        count = report.ticks,
        seed = report.seed,
        hash = report.hash
    );
    writeln!(out, "{title}\n")?;
    writeln!(out, "{}", line(species, columns.iter().map(|(heading, _)| heading.to_string()).collect()))?;
    for it in &report.species {
        let figures = columns.iter().map(|(_, figure)| figure(it).to_string());
        writeln!(out, "{}", line(&localised(&it.name), figures.collect()))?;
    }
    Ok(())
}

fn write_wires(out: &mut impl Write, inspection: &Inspection, brain: &Brain) -> io::Result<()> {
    let titles: BTreeMap<NodeId, String> = brain.nodes().map(|(id, node)| (id, node.title())).collect();
    for (path, reading) in inspection.wires() {
        let id = path.rsplit('/').next().and_then(|last| last.parse().ok()).map(NodeId);
        let title = id.and_then(|id| titles.get(&id)).map_or("", String::as_str);
        let indent = "  ".repeat(path.matches('/').count());
        let line = if inspection.is_worked_out(path) {
            format!("{title}: {reading}")
        } else {
            tr!("{node}: not worked out, as the limit on work was passed", node = title)
        };
        writeln!(out, "{indent}{path} {}", printable(&line))?;
    }
    for (heading, reading) in inspection.memory() {
        let line =
            tr!("Remembered under \"{heading}\": {value}", heading = localised(heading), value = reading);
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
