//! The files that are compiled into the program, so that it runs from any folder.

use super::{BrainFile, Contents, FileError, Sort, WorldName};
use crate::brain::Brain;

use crate::sim::{Habitat, Project};
use crate::text::fold;
use crate::world::{Base, WorldPlan};

pub use super::shipped_lessons::{lesson, lesson_like, lesson_names, lessons};

macro_rules! files_in {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../", $folder, "/", $name, ".ron"))),)*]
    };
}

const BRAINS: &[(&str, &str)] = files_in! { "brains":
    "idle" "wanderer" "forager" "classic" "stasher" "ditherer" "learner"
    "careful" "skittish" "decider" "myopi" "pacifia" "vrlla" "gardener" "guard" "friend" "rabbit" "fox"
    "ant" "bird" "firefly" "sniffler" "slime" "termite" "deer" "scout"
};

/// Worlds with something to win. No other world can be based on one.
const CHALLENGES: &[(&str, &str)] = files_in! { "worlds": "orchard" "rookery" "gauntlet" "island" "maze" };

/// The homes of the brains that signal. No other world can be based on one.
const CROWDS: &[(&str, &str)] = files_in! { "worlds": "anthill" "sky" "dusk" "town" "dish" "mound" "glade" };

/// The ready projects of the Explore page, in its order.
const EXPLORE: &[(&str, &str)] = files_in! { "explore":
    "meadow-1988" "wilds-1986" "room-to-grow" "boom-and-bust" "born-wary" "born-to-run"
    "ant-trails" "one-flock" "fireflies" "a-cold" "slime-blobs" "termite-piles" "alarm-call" "the-maze"
};

/// The brain that the editor opens with, for someone who has no pet yet.
pub const FIRST_BRAIN: &str = "forager";

/// The brain that the lab sets beside the learner's to begin with.
pub const FIRST_RIVAL: &str = "classic";

pub fn brain_names() -> impl Iterator<Item = &'static str> + Clone {
    BRAINS.iter().map(|(name, _)| *name)
}

pub(super) fn brain_text(name: &str) -> Option<&'static str> {
    BRAINS.iter().find(|(known, _)| *known == fold(name)).map(|(_, text)| *text)
}

pub fn brain(name: &str) -> Result<BrainFile, FileError> {
    let text = brain_text(name).ok_or_else(|| super::no_such_name(name))?;
    super::read_brain(name, text)
}

/// A brain whose top expert uses each of the experts that the palette offers.
pub fn library() -> Result<BrainFile, FileError> {
    super::read_brain("library", include_str!("../../brains/library.ron"))
}

/// A built-in world, with the species that live in it.
pub fn world(base: Base) -> Result<Habitat, FileError> {
    let text = match base {
        Base::Meadow | Base::Garden | Base::Plains | Base::Field => return Ok(WorldPlan::new(base).into()),
        Base::Wilds => include_str!("../../worlds/wilds.ron"),
        Base::Woods => include_str!("../../worlds/woods.ron"),
    };
    let residents = Contents::read(base.name(), text.as_bytes())?.into_world(base.name())?.habitat.residents;
    Ok(Habitat { plan: WorldPlan::new(base), residents })
}

pub fn world_names() -> impl Iterator<Item = &'static str> + Clone {
    Base::ALL.map(Base::name).into_iter().chain(challenge_names()).chain(crowd_names())
}

pub fn challenge_names() -> impl Iterator<Item = &'static str> + Clone {
    CHALLENGES.iter().map(|(name, _)| *name)
}

pub fn crowd_names() -> impl Iterator<Item = &'static str> + Clone {
    CROWDS.iter().map(|(name, _)| *name)
}

/// `None` if no built-in world or challenge has this name.
pub fn world_named(name: &str) -> Option<Result<Habitat, FileError>> {
    Base::named(name).map(world).or_else(|| {
        let (name, text) = CHALLENGES.iter().chain(CROWDS).find(|(known, _)| *known == fold(name))?;
        Some(Contents::read(name, text.as_bytes()).and_then(|it| Ok(it.into_world(name)?.habitat)))
    })
}

/// Whether the project is in one of the built-in worlds, just as it ships.
pub fn is_world_of(project: &Project) -> bool {
    let in_it = |shipped: Habitat| Project::new(Brain::clone(project.brain()), shipped, project.seed);
    WorldName::nearest_to(&project.world).habitat().is_ok_and(|shipped| in_it(shipped).runs_like(project))
}

/// A built-in brain, in the world that it was made in.
pub fn example(name: &str) -> Result<Project, FileError> {
    let file = brain(name)?;
    Ok(Project::new(file.brain, file.made_in.habitat()?, Project::USUAL_SEED))
}

/// Each has a question.
pub fn projects_to_explore() -> Result<Vec<Project>, FileError> {
    let read = |(name, text): &(&str, &str)| match Contents::read(name, text.as_bytes())? {
        Contents::Project(file) => Ok(file.project),
        other => Err(other.wrong_sort(name, Sort::Project)),
    };
    EXPLORE.iter().map(read).collect()
}
