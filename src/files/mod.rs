//! File formats and safe saving. Does not know about screens.
//!
//! The types that files are read into are their own, so that the editor's can change freely.

mod brain_file;
mod brain_reader;
mod brain_text;
mod brain_writer;
pub mod built_in;
mod error;
mod fields;
mod goal_text;
pub mod lesson_file;
pub mod link;
mod map_text;
mod opening;
pub mod pupil_file;
pub mod pupils;
pub mod recording_file;
pub mod recovery;
pub mod shelf;
mod source;
pub mod store;
pub mod table;
mod world_file;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use brain_file::BrainFile;
pub use error::{Cause, FileError};
pub use opening::Opening;
pub use world_file::WorldFile;

use crate::brain::Brain;
use crate::lessons::{Lesson, Pupil};
use crate::sim::Timeline;
use crate::text::{fold, nearest, one_of};

use source::Source;

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u32 = 1;

/// What a file holds, told by its first word.
#[derive(Clone, Debug)]
pub enum Contents {
    Brain(BrainFile),
    World(WorldFile),
    Recording(Box<Timeline>),
    Scene(Box<Opening>),
    Lesson(Arc<Lesson>),
    Pupil(Box<Pupil>),
}

impl Contents {
    /// `name` is how messages refer to the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let source = Source::decode(name, bytes)?;
        match source.first_word() {
            "Brain" => BrainFile::read(&source, bytes).map(Self::Brain),
            "World" => WorldFile::read(&source.parse()?, &source).map(Self::World),
            "Scene" => link::read_scene(&source).map(|scene| Self::Scene(Box::new(scene))),
            "Lesson" => {
                lesson_file::read(&source.parse()?, &source).map(|lesson| Self::Lesson(Arc::new(lesson)))
            }
            "Pupil" => pupil_file::read(&source).map(|pupil| Self::Pupil(Box::new(pupil))),
            "Recording" => recording_file::read(&source).map(|timeline| Self::Recording(Box::new(timeline))),
            word => Err(source.error_at_first_word(Cause::NotOurs {
                guess: nearest(word, ["Brain", "World", "Recording", "Scene", "Lesson", "Pupil"]),
            })),
        }
    }

    /// Reads the file at a path or, if there is none, the link or the built-in thing of that name.
    pub fn load(path_or_name: &Path) -> Result<Self, FileError> {
        let name = path_or_name.display().to_string();
        if path_or_name.is_dir() || !store::exists(path_or_name) {
            if link::is_link(&name) {
                return link::unpack(&name);
            }
            if let Some(lesson) = built_in::lesson(&name) {
                return lesson.map(Self::Lesson);
            }
            if let Some(text) = built_in::brain_text(&name) {
                return Self::read(&name, text.as_bytes());
            }
            if let Some(world) = built_in::world_named(&name) {
                return Ok(Self::World(world?.into()));
            }
        }
        let is_bare_word = path_or_name.extension().is_none() && path_or_name.components().count() == 1;
        if is_bare_word && !store::exists(path_or_name) {
            return Err(no_such_name(&name));
        }
        Self::read(&name, &store::read(path_or_name)?)
    }

    pub fn wrong_sort(&self, name: &str, wanted: &'static str) -> FileError {
        let got = match self {
            Self::Brain(_) => "brain",
            Self::World(_) => "world",
            Self::Recording(_) => "recording",
            Self::Scene(_) => "brain in its world",
            Self::Lesson(_) => "lesson",
            Self::Pupil(_) => "hand-in",
        };
        FileError::new(name, Cause::WrongSort { wanted, got })
    }

    /// A recording gives its last brain, a lesson its starting one, and a hand-in the pupil's own.
    pub fn into_brain(self, name: &str) -> Result<BrainFile, FileError> {
        let refusal = self.wrong_sort(name, "brain");
        match self {
            Self::Brain(file) => Ok(file),
            Self::Recording(timeline) => Ok(Opening::from(*timeline).file),
            Self::Scene(scene) => Ok(scene.file),
            Self::Lesson(lesson) => Ok(lesson.brain.clone().into()),
            Self::Pupil(pupil) => pupil.project.map(|(brain, _)| brain.into()).ok_or(refusal),
            Self::World(_) => Err(refusal),
        }
    }

    pub fn into_world(self, name: &str) -> Result<WorldFile, FileError> {
        match self {
            Self::World(file) => Ok(file),
            Self::Recording(timeline) => Ok(Opening::from(*timeline).world.into()),
            Self::Scene(scene) => Ok(scene.world.into()),
            Self::Lesson(lesson) => Ok(lesson.world.clone().into()),
            Self::Brain(_) | Self::Pupil(_) => Err(self.wrong_sort(name, "world")),
        }
    }
}

pub fn load_brain(path_or_name: &Path) -> Result<BrainFile, FileError> {
    Contents::load(path_or_name)?.into_brain(&path_or_name.display().to_string())
}

/// The brains in some files or folders, each beside its file's name. A hand-in's goes by its pupil's name.
pub fn load_entrants(paths: Vec<PathBuf>) -> Vec<(String, Result<Brain, FileError>)> {
    let read = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let brain = Contents::load(&path).and_then(|contents| match contents {
            Contents::Pupil(pupil) => pupil.entrant().ok_or_else(|| FileError::new(&name, Cause::NoOwnBrain)),
            other => Ok(named_for_its_file(other.into_brain(&name)?.brain, &path)),
        });
        (name, brain)
    };
    store::with_folders_opened(paths).map(read).collect()
}

/// Half a class may leave their pets called Forager. The file's name then tells whose each is.
fn named_for_its_file(brain: Brain, path: &Path) -> Brain {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if !store::exists(path) || fold(&stem) == fold(&store::safe_file_stem(&brain.name)) {
        return brain;
    }
    brain.renamed(&format!("{} ({stem})", brain.name))
}

pub fn load_world(path_or_name: &Path) -> Result<WorldFile, FileError> {
    Contents::load(path_or_name)?.into_world(&path_or_name.display().to_string())
}

pub fn read_brain(name: &str, text: &str) -> Result<BrainFile, FileError> {
    Contents::read(name, text.as_bytes())?.into_brain(name)
}

pub fn no_such_name(name: &str) -> FileError {
    let names = || built_in::brain_names().chain(built_in::world_names());
    FileError::new(name, Cause::NoSuchName { guess: nearest(name, names()), known: one_of(names()) })
}
