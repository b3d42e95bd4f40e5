//! What the learner wants to open, and what comes of reading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::brain::Brain;
use crate::files::{BrainFile, Contents, FileError, Opening, built_in, store};
use crate::sim::{Habitat, Species};
use crate::workspace::Workspace;
use crate::world::Base;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    New,
    Tour,
    Open(PathBuf),
    Example(&'static str),
    World(Base),
    AddSpecies(PathBuf),
    AddShippedSpecies(&'static str),
    Quit,
}

/// What the rest of the window must do about it.
pub enum Outcome {
    Begin { work: Box<Opening>, is_tour: bool },
    ChangeWorld(Habitat),
    AddSpecies(Box<Brain>),
    Saved(PathBuf),
    Notify(String),
    Quit,
}

impl Outcome {
    /// Whether the species will still be in the document afterwards, just as it is.
    pub(super) fn keeps(&self, species: &Species) -> bool {
        match self {
            Self::Begin { work, .. } => {
                work.world.residents.iter().any(|it| Arc::ptr_eq(it.brain(), species.brain()))
            }
            Self::ChangeWorld(_) => species.is_guest(),
            Self::Quit => false,
            Self::AddSpecies(_) | Self::Saved(_) | Self::Notify(_) => true,
        }
    }
}

fn read(path: &Path) -> Result<Contents, FileError> {
    Contents::read(&path.display().to_string(), &store::read(path)?)
}

impl Intent {
    pub(super) fn outcome(self, workspace: &Workspace) -> Result<Outcome, FileError> {
        let is_tour = self == Self::Tour;
        let is_new = is_tour || self == Self::New;
        let (file, path) = match self {
            Self::Quit => return Ok(Outcome::Quit),
            Self::World(base) => return built_in::world(base).map(Outcome::ChangeWorld),
            Self::AddShippedSpecies(name) => {
                return Ok(Outcome::AddSpecies(Box::new(built_in::brain(name)?.brain)));
            }
            Self::AddSpecies(path) => {
                return Ok(Outcome::AddSpecies(Box::new(
                    read(&path)?.into_brain(&path.display().to_string())?.brain,
                )));
            }
            Self::New | Self::Tour => (BrainFile::new(Brain::empty("My pet"), Base::Garden, ""), None),
            Self::Example(name) => (built_in::brain(name)?, None),
            Self::Open(path) => match read(&path)? {
                Contents::Brain(file) => (file, Some(path)),
                Contents::Recording(timeline) => {
                    return Ok(Outcome::Begin { work: Box::new((*timeline).into()), is_tour });
                }
                Contents::World(file) => return Ok(Outcome::ChangeWorld(file.habitat)),
            },
        };
        // A world that was set up on purpose stays, so that one brain after another can be tried in it.
        let current = workspace.document().habitat();
        let world =
            if is_new || built_in::is_world(&current) { built_in::world(file.made_in)? } else { current };
        Ok(Outcome::Begin {
            work: Box::new(Opening::new(file, path, world, workspace.now().seed())),
            is_tour,
        })
    }
}
