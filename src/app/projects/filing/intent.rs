//! What the learner wants to open, and what comes of reading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::brain::Brain;
use crate::files::{self, BrainFile, Contents, FileError, Opening, built_in, link, pupils, store};
use crate::lessons::{Lesson, Pupil};
use crate::sim::{Habitat, Species};
use crate::workspace::Workspace;
use crate::world::{Base, WorldPlan};

#[derive(Clone, Debug)]
pub enum Intent {
    New,
    Tour,
    Open(PathBuf),
    /// A path, a link or the name of something built in, as a command line gives it.
    Named(PathBuf),
    Link(String),
    Visit(Box<Opening>),
    /// Hand-ins, or folders of them.
    Class(Vec<PathBuf>),
    Example(&'static str),
    /// Brains or hand-ins for the lab, or folders of them.
    Entrants(Vec<PathBuf>),
    World(&'static str),
    AddSpecies(PathBuf),
    AddShippedSpecies(&'static str),
    Quit,
}

/// What the rest of the window must do about it.
pub enum Outcome {
    Begin { work: Box<Opening>, is_tour: bool },
    ChangeWorld(Habitat),
    AddSpecies(Box<Brain>),
    Lesson(Arc<Lesson>),
    HandIns(Vec<(String, Result<Pupil, FileError>)>),
    Entrants(Vec<(String, Result<Brain, FileError>)>),
    Saved(PathBuf),
    Notify(String),
    Quit,
}

impl Outcome {
    /// Whether the world would be gone beyond the reach of Undo.
    pub(super) fn drops(&self, world: &WorldPlan) -> bool {
        matches!(self, Self::Quit) || (matches!(self, Self::Begin { .. }) && self.brings(world).is_some())
    }

    /// The world that it opens in place of this one.
    pub(super) fn brings(&self, world: &WorldPlan) -> Option<&WorldPlan> {
        let opened = match self {
            Self::Begin { work, .. } => &work.world.plan,
            Self::ChangeWorld(habitat) => &habitat.plan,
            _ => return None,
        };
        (opened != world).then_some(opened)
    }

    /// Whether the species will still be in the document afterwards, just as it is.
    pub(super) fn keeps(&self, species: &Species) -> bool {
        match self {
            Self::Begin { work, .. } => {
                work.world.residents.iter().any(|it| Arc::ptr_eq(it.brain(), species.brain()))
            }
            Self::ChangeWorld(_) => species.is_guest(),
            Self::Quit => false,
            Self::AddSpecies(_)
            | Self::Lesson(_)
            | Self::HandIns(_)
            | Self::Entrants(_)
            | Self::Saved(_)
            | Self::Notify(_) => true,
        }
    }
}

fn read(path: &Path) -> Result<Contents, FileError> {
    Contents::read(&path.display().to_string(), &store::read(path)?)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Intent {
    /// Several files at once can only be a class's.
    pub fn for_files(mut paths: Vec<PathBuf>) -> Option<Self> {
        if paths.len() > 1 { Some(Self::Class(paths)) } else { paths.pop().map(Self::Open) }
    }

    pub(super) fn outcome(self, workspace: &Workspace) -> Result<Outcome, FileError> {
        let is_tour = matches!(self, Self::Tour);
        Ok(match self {
            Self::Quit => Outcome::Quit,
            Self::World(name) => {
                Outcome::ChangeWorld(built_in::world_named(name).ok_or_else(|| files::no_such_name(name))??)
            }
            Self::Entrants(paths) => Outcome::Entrants(files::load_entrants(paths)),
            Self::AddShippedSpecies(name) => Outcome::AddSpecies(Box::new(built_in::brain(name)?.brain)),
            Self::AddSpecies(path) => {
                Outcome::AddSpecies(Box::new(read(&path)?.into_brain(&file_name(&path))?.brain))
            }
            Self::New | Self::Tour => {
                let file = BrainFile::new(Brain::empty("My pet"), Base::Garden, "");
                let work = Opening::new(file, None, built_in::world(Base::Garden)?, workspace.now().seed());
                Outcome::Begin { work: Box::new(work), is_tour }
            }
            Self::Visit(work) => Outcome::Begin { work, is_tour },
            Self::Example(name) => opening(Contents::Brain(built_in::brain(name)?), None, workspace)?,
            Self::Open(path) => opening(read(&path)?, Some(path), workspace)?,
            Self::Named(name) => {
                opening(Contents::load(&name)?, Some(name).filter(|it| store::exists(it)), workspace)?
            }
            Self::Link(text) => opening(link::unpack(&text)?, None, workspace)?,
            Self::Class(paths) => Outcome::HandIns(
                store::with_folders_opened(paths)
                    .map(|path| (file_name(&path), pupils::read(&path)))
                    .collect(),
            ),
        })
    }
}

fn opening(contents: Contents, path: Option<PathBuf>, workspace: &Workspace) -> Result<Outcome, FileError> {
    let work = match contents {
        Contents::World(file) => return Ok(Outcome::ChangeWorld(file.habitat)),
        Contents::Lesson(lesson) => return Ok(Outcome::Lesson(lesson)),
        Contents::Pupil(pupil) => {
            return Ok(Outcome::HandIns(vec![(file_name(&path.unwrap_or_default()), Ok(*pupil))]));
        }
        Contents::Recording(timeline) => (*timeline).into(),
        Contents::Scene(scene) => *scene,
        Contents::Brain(file) => {
            // A world that was set up on purpose stays, so that one brain after another can be tried in it.
            let current = workspace.document().habitat();
            let world = if built_in::is_world(&current) { built_in::world(file.made_in)? } else { current };
            Opening::new(file, path, world, workspace.now().seed())
        }
    };
    Ok(Outcome::Begin { work: Box::new(work), is_tour: false })
}
