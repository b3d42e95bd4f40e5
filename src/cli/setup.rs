//! Turns the flags into a world and its brains.

use std::path::Path;

use super::args::SetupArgs;
use super::{CliError, PathOrName, warn};
use crate::brain::Brain;
use crate::compile::Problem;
use crate::files::{Contents, FileError, Loaded, Opening, Warning, WorldName, built_in, guess_or, link};
use crate::lab::LabError;
use crate::language::{localised, tr};
use crate::limits::{self, Limit};
use crate::sim::{Habitat, Project, Revision, Species};
use crate::text::{fold, nearest, one_of};
use crate::world::{Base, Rule};

/// Brains with the world and the seed that they are to run in, before any flags adjust those.
pub(super) struct Setup {
    pub brains: Vec<Brain>,
    pub world: Habitat,
    pub seed: u64,
}

impl Setup {
    /// A project that is the only brain brings its own world and seed, unless the flags give others.
    pub fn load(names: &[PathOrName], args: &SetupArgs) -> Result<Self, CliError> {
        let mut brains: Vec<Brain> = Vec::new();
        for name in names {
            let loaded = load(name)?;
            warn_of_old_link(&loaded, args);
            match loaded.contents {
                Contents::Project(file) if names.len() == 1 => return Self::of_project(&file.project, args),
                contents => brains.push(contents.into_brain(&name.display().to_string())?.brain),
            }
        }
        Self::of_brains(brains, Base::Meadow.into(), args)
    }

    pub fn of_brains(brains: Vec<Brain>, usual_world: WorldName, args: &SetupArgs) -> Result<Self, CliError> {
        let world = chosen_world(args).unwrap_or_else(|| usual_world.habitat())?;
        Ok(Self { brains, world, seed: args.seed.unwrap_or(Project::USUAL_SEED) })
    }

    fn of_project(project: &Project, args: &SetupArgs) -> Result<Self, CliError> {
        let world = match chosen_world(args) {
            Some(world) => world?,
            None => project.compile()?.habitat(),
        };
        let brains = std::iter::once(project.brain()).chain(project.rivals());
        Ok(Self {
            brains: brains.map(|it| Brain::clone(it)).collect(),
            world,
            seed: args.seed.unwrap_or(project.seed),
        })
    }

    /// With all the brains in the world at once.
    pub fn revision(&self, args: &SetupArgs) -> Result<Revision, CliError> {
        populated(self.world.clone(), self.brains.clone(), args, self.brains.len())
    }

    fn project(&self, args: &SetupArgs) -> Result<Project, CliError> {
        Ok(Project::of(&self.revision(args)?, self.seed).with_first_graphs())
    }
}

/// Its warnings go to standard error.
pub(super) fn load(path_or_name: &Path) -> Result<Loaded, FileError> {
    let loaded = Loaded::load(path_or_name)?;
    loaded.warnings.iter().for_each(warn);
    Ok(loaded)
}

/// For a command that loads its brains in its own way.
pub(super) fn warn_of_old_links(names: &[PathOrName], args: &SetupArgs) {
    let links = names.iter().filter(|name| link::is_link(&name.to_string_lossy()));
    for loaded in links.filter_map(|name| Loaded::load(name).ok()) {
        warn_of_old_link(&loaded, args);
    }
}

/// An old link holds a world, which a command that is given the link as a brain does not use.
fn warn_of_old_link(loaded: &Loaded, args: &SetupArgs) {
    if args.world.is_none() && loaded.is_from_link && matches!(loaded.contents, Contents::Scene(_)) {
        warn(tr!(
            "This link is from an older Petworld, so its world was not used. To use it, give the link to {flag} too.",
            flag = "--world"
        ));
    }
}

/// What the editor is asked to open. With no file and no flags, that is whatever was last open.
pub(super) fn opening(named: Option<&Path>, args: &SetupArgs) -> Result<Option<Opening>, CliError> {
    let first_brain = || built_in::brain(built_in::FIRST_BRAIN).map(|file| vec![file.brain]);
    let Some(named) = named else {
        if *args == SetupArgs::default() {
            return Ok(None);
        }
        return Ok(Some(Opening::Example(
            Setup::of_brains(first_brain()?, Base::Meadow.into(), args)?.project(args)?,
        )));
    };
    let loaded = load(named)?;
    let path = (named.is_file() && !loaded.is_from_link).then(|| named.to_owned());
    Ok(Some(match loaded.contents {
        Contents::Brain(file) => {
            let project = Setup::of_brains(vec![file.brain], file.made_in, args)?.project(args)?;
            if path.is_some() { Opening::Project(project, path) } else { Opening::Example(project) }
        }
        Contents::Project(file) => {
            let project = Setup::of_project(&file.project, args)?
                .project(args)?
                .with_workbench(&file.project.workbench);
            // Save must not put what the flags made in the place of what the file holds.
            let path = path.filter(|_| project.is_same_as(&file.project));
            Opening::Project(project, path)
        }
        Contents::World(_) if args.world.is_some() => {
            return Err(CliError::Call(tr!(
                "That is two worlds. Give a brain, or leave out {flag}.",
                flag = "--world"
            )));
        }
        Contents::World(file) => {
            let setup =
                Setup { world: file.habitat, ..Setup::of_brains(first_brain()?, Base::Meadow.into(), args)? };
            let project = setup.project(args)?;
            if path.is_some() { Opening::Project(project, None) } else { Opening::Example(project) }
        }
        other => Opening::of(other, path.as_deref(), None)?,
    }))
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

fn chosen_world(args: &SetupArgs) -> Option<Result<Habitat, FileError>> {
    args.world
        .as_deref()
        .map(|name| Ok(load(name)?.contents.into_world(&name.display().to_string())?.habitat))
}

pub(super) fn list_problems(revision: &Revision) {
    revision.clashes().into_iter().for_each(warn);
    for species in &revision.species {
        for problem in species.program().problems() {
            list_problem(species, problem);
        }
    }
}

pub(super) fn list_problem(species: &Species, problem: &Problem) {
    warn(format_args!("{}: {}", localised(&species.brain().name), problem.describe(species.brain())));
}

fn adjusted(mut world: Habitat, args: &SetupArgs, species_count: usize) -> Result<Habitat, CliError> {
    for (name, value) in &args.set {
        let rule = Rule::named(name)?;
        world.plan.set(rule, *value)?;
        if let Some(warning) = Warning::of_rule(&world.plan, rule) {
            warn(warning);
        }
    }
    if let Some(warning) = Warning::of_places(&world.plan, species_count) {
        warn(warning);
    }
    let is_scaled = args.scale.is_some_and(|scale| scale != 1.0);
    let changes_pets = args.pets.is_some_and(|pets| {
        pets.saturating_mul(species_count as u64) != world.plan.guest_count(species_count)
    });
    if world.plan.map.is_some() && (is_scaled || changes_pets) {
        return Err(CliError::Call(tr!(
            "This world's map gives its size and its pets. Leave out {flag} and {other_flag}, or change the map.",
            flag = "--pets",
            other_flag = "--scale"
        )));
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
        [] => tr!("Leave out {flag}.", flag = "--dial"),
        _ => tr!("Choose {names}.", names = one_of(known.iter().map(|name| format!("\"{name}\"")))),
    };
    let advice = guess_or(&nearest(typed, known), otherwise);
    CliError::Call(tr!("There is no dial called \"{name}\". {advice}", name = typed, advice))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn save_does_not_lead_back_to_a_project_file_that_flags_have_changed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pet.ron");
        std::fs::write(&path, crate::files::project_file::write(&built_in::example("forager").unwrap()))
            .unwrap();
        let is_linked =
            |args: &SetupArgs| matches!(opening(Some(&path), args), Ok(Some(Opening::Project(_, Some(_)))));
        assert!(is_linked(&SetupArgs::default()));
        assert!(!is_linked(&SetupArgs { world: Some("garden".into()), ..SetupArgs::default() }));
    }
}
