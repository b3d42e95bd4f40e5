//! Turns the flags into a world and its brains.

use super::args::SetupArgs;
use super::{CliError, PathOrName, warn};
use crate::brain::Brain;
use crate::compile::Problem;
use crate::files::{self, Contents, FileError, Opening, built_in};
use crate::lab::LabError;
use crate::limits::{self, Limit};
use crate::sim::{Habitat, Revision, Species};
use crate::text::{did_you_mean, fold, nearest, one_of};
use crate::world::{Base, Rule};

pub(super) fn opening(named: Option<PathOrName>, args: &SetupArgs) -> Result<Opening, CliError> {
    let (file, path, world) = match named.as_deref().map(Contents::load).transpose()? {
        Some(Contents::Brain(file)) => {
            let world = chosen_world(args, file.made_in)?;
            (file, named.filter(|path| path.is_file()), world)
        }
        Some(Contents::Recording(timeline)) => return Ok(Opening::from(*timeline)),
        Some(Contents::Scene(scene)) => return Ok(*scene),
        Some(Contents::Lesson(_) | Contents::Pupil(_)) => {
            return Ok(Opening { then_open: named, ..opening(None, args)? });
        }
        Some(Contents::World(_)) if args.world.is_some() => {
            return Err(CliError::Call("That is two worlds. Give a brain, or leave out --world.".to_owned()));
        }
        Some(Contents::World(world)) => (built_in::brain(built_in::FIRST_BRAIN)?, None, world.habitat),
        None => (built_in::brain(built_in::FIRST_BRAIN)?, None, chosen_world(args, Base::Meadow)?),
    };
    let revision = populated(world, vec![file.brain.clone()], args, 1)?;
    let brain = Brain::clone(revision.species[0].brain());
    Ok(Opening {
        file,
        path,
        brain,
        world: revision.habitat(),
        seed: args.seed,
        recording: None,
        then_open: None,
    })
}

pub(super) fn revision(names: &[PathOrName], args: &SetupArgs) -> Result<Revision, CliError> {
    let brains = names
        .iter()
        .map(|name| Ok(files::load_brain(name)?.brain))
        .collect::<Result<Vec<Brain>, CliError>>()?;
    populated(chosen_world(args, Base::Meadow)?, brains, args, names.len())
}

/// `together` is how many of the guests will be in the world at once.
pub(super) fn populated(
    world: Habitat,
    guests: Vec<Brain>,
    args: &SetupArgs,
    together: usize,
) -> Result<Revision, CliError> {
    let world = adjusted(world, args, together)?;
    let mut revision =
        Revision::new(world, guests.into_iter().map(Species::new).collect::<Result<_, Limit>>()?);
    let mut brains: Vec<Brain> =
        revision.species.iter().map(|species| Brain::clone(species.brain())).collect();
    set_dials(&mut brains, args)?;
    for (species, brain) in revision.species.iter_mut().zip(brains) {
        *species = species.with_brain(brain)?;
    }
    Ok(revision)
}

pub(super) fn chosen_world(args: &SetupArgs, default: Base) -> Result<Habitat, FileError> {
    args.world
        .as_deref()
        .map_or_else(|| built_in::world(default), |name| Ok(files::load_world(name)?.habitat))
}

pub(super) fn list_problems(revision: &Revision) {
    for species in &revision.species {
        species.program().problems().iter().for_each(|problem| list_problem(species, problem));
    }
}

pub(super) fn list_problem(species: &Species, problem: &Problem) {
    warn(format_args!("{}: {}", species.brain().name, problem.describe(species.brain())));
}

fn adjusted(mut world: Habitat, args: &SetupArgs, species_count: usize) -> Result<Habitat, CliError> {
    for (name, value) in &args.set {
        world.plan.set(Rule::named(name)?, *value)?;
    }
    let is_scaled = args.scale.is_some_and(|scale| scale != 1.0);
    let changes_pets = args.pets.is_some_and(|pets| {
        pets.saturating_mul(species_count as u64) != world.plan.guest_count(species_count)
    });
    if world.plan.map.is_some() && (is_scaled || changes_pets) {
        let message =
            "This world's map gives its size and its pets. Leave out --pets and --scale, or change the map.";
        return Err(CliError::Call(message.to_owned()));
    }
    if let Some(scale) = args.scale {
        world.scale(scale)?;
    }
    match args.pets {
        Some(pets) if pets > limits::PETS => return Err(Limit::Pets.into()),
        Some(pets) => world.plan.set(Rule::Pets, pets as f64)?,
        None => {}
    }
    Ok(world)
}

fn set_dials(brains: &mut [Brain], args: &SetupArgs) -> Result<(), CliError> {
    for (typed, value) in &args.dial {
        let all_dials = brains.iter_mut().flat_map(|brain| &mut brain.dials);
        let mut is_found = false;
        for (name, dial) in all_dials.filter(|(name, _)| fold(name) == fold(typed)) {
            (dial.value, is_found) = (*value, true);
            if !dial.is_sound() {
                return Err(LabError::OffTheDial {
                    name: name.clone(),
                    min: dial.min,
                    max: dial.max,
                    value: *value,
                }
                .into());
            }
        }
        if !is_found {
            return Err(unknown_dial(typed, brains));
        }
    }
    Ok(())
}

fn unknown_dial(typed: &str, brains: &[Brain]) -> CliError {
    let known: Vec<&str> = brains.iter().flat_map(|brain| brain.dials.keys().map(String::as_str)).collect();
    let otherwise = match known.as_slice() {
        [] => "Leave out --dial.".to_owned(),
        _ => format!("Choose {}.", one_of(known.iter().map(|name| format!("\"{name}\"")))),
    };
    CliError::Call(format!(
        "There is no dial called \"{typed}\". {}",
        did_you_mean(&nearest(typed, known), &otherwise)
    ))
}
