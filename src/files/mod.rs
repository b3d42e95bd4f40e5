//! File formats and safe saving. Does not know about screens.
//!
//! The types that files are read into are their own, so that the editor's can change freely.

mod brain_file;
mod brain_reader;
mod brain_text;
mod brain_writer;
pub mod built_in;
mod diagnosis;
pub mod drawing_text;
mod entrants;
mod error;
mod fields;
mod format;
mod goal_text;
pub mod lesson_file;
pub mod link;
mod loaded;
mod map_text;
mod opening;
mod parser_error;
mod part;
pub mod project_file;
pub mod pupil_file;
pub mod recording_file;
pub mod shelf;
mod shipped_lessons;
mod sort;
mod source;
pub mod store;
pub mod table;
mod warning;
mod workbench_text;
mod world_file;
mod world_name;
mod writer;

use std::path::Path;
use std::sync::Arc;

use crate::brain::Brain;
use crate::lessons::{Creation, Lesson, Pupil};
use crate::sim::{Project, Timeline};
use crate::text::nearest;

pub use brain_file::BrainFile;
pub use entrants::load_entrants;
pub use error::{Cause, FileError, StorageFault, guess_or};
pub use format::Format;
pub use loaded::{Loaded, holds_a_link};
pub use opening::Opening;
pub use project_file::ProjectFile;
pub use sort::Sort;
pub use source::Comments;
pub use warning::Warning;
pub use world_file::WorldFile;
pub use world_name::WorldName;

const FIRST_WORDS: [&str; 7] = ["Brain", "World", "Project", "Recording", "Scene", "Lesson", "Pupil"];

/// What a file holds, told by its first word.
#[derive(Clone, Debug)]
pub enum Contents {
    Brain(BrainFile),
    World(WorldFile),
    Recording(Box<Timeline>),
    Project(ProjectFile),
    /// What the links of release 1 carry.
    Scene(Project),
    Lesson(Arc<Lesson>),
    Pupil(Box<Pupil>),
}

impl Contents {
    /// `name` is how messages refer to the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Loaded::read(name, bytes).map(|loaded| loaded.contents)
    }

    /// Reads the file at a path or, if there is none, the link or the built-in thing of that name.
    pub fn load(path_or_name: &Path) -> Result<Self, FileError> {
        Loaded::load(path_or_name).map(|loaded| loaded.contents)
    }

    pub fn wrong_sort(&self, name: &str, wanted: Sort) -> FileError {
        let got = match self {
            Self::Brain(_) => Sort::Brain,
            Self::World(_) => Sort::World,
            Self::Recording(_) => Sort::Recording,
            Self::Project(_) => Sort::PetWithWorld,
            Self::Scene(_) => Sort::Scene,
            Self::Lesson(_) => Sort::Lesson,
            Self::Pupil(_) => Sort::HandIn,
        };
        FileError::new(name, Cause::WrongSort { wanted, got })
    }

    /// A recording gives its last brain, a lesson its starting one, and a hand-in the pupil's own.
    pub fn into_brain(self, name: &str) -> Result<BrainFile, FileError> {
        let refusal = self.wrong_sort(name, Sort::Brain);
        match self {
            Self::Brain(file) => Ok(file),
            Self::Lesson(lesson) => Ok(lesson.brain.clone().into()),
            other => {
                let project = other.into_project(name).map_err(|_| refusal)?;
                Ok(BrainFile::new(Brain::clone(project.brain()), WorldName::nearest_to(&project.world), ""))
            }
        }
    }

    pub fn into_world(self, name: &str) -> Result<WorldFile, FileError> {
        match self {
            Self::World(file) => Ok(file),
            Self::Lesson(lesson) => Ok(lesson.world.clone().into()),
            Self::Brain(_) | Self::Pupil(_) => Err(self.wrong_sort(name, Sort::World)),
            Self::Project(_) | Self::Scene(_) | Self::Recording(_) => {
                let revision = self.into_project(name)?.compile();
                Ok(revision.map_err(|limit| FileError::new(name, limit))?.habitat().into())
            }
        }
    }

    /// A recording gives its last revision, and a hand-in the pupil's own project.
    pub fn into_project(self, name: &str) -> Result<Project, FileError> {
        let refusal = self.wrong_sort(name, Sort::Project);
        match self {
            Self::Project(file) => Ok(file.project),
            Self::Scene(project) => Ok(project),
            Self::Recording(timeline) => Ok(timeline.script().project()),
            Self::Pupil(pupil) => pupil.project.ok_or(refusal),
            Self::Brain(_) | Self::World(_) | Self::Lesson(_) => Err(refusal),
        }
    }

    pub fn into_pupil(self, name: &str) -> Result<Pupil, FileError> {
        match self {
            Self::Pupil(pupil) => Ok(*pupil),
            other => Err(other.wrong_sort(name, Sort::HandIn)),
        }
    }
}

pub fn write_creation(creation: &Creation) -> String {
    match creation {
        Creation::Project(project) => project_file::write(project),
        Creation::Draft(lesson) => lesson_file::write(lesson),
    }
}

pub fn load_brain(path_or_name: &Path) -> Result<BrainFile, FileError> {
    Contents::load(path_or_name)?.into_brain(&store::display_name(path_or_name))
}

pub fn load_world(path_or_name: &Path) -> Result<WorldFile, FileError> {
    Contents::load(path_or_name)?.into_world(&store::display_name(path_or_name))
}

pub fn read_brain(name: &str, text: &str) -> Result<BrainFile, FileError> {
    Loaded::read_without_links(name, text.as_bytes())?.contents.into_brain(name)
}

pub fn no_such_name(name: &str) -> FileError {
    let names = || built_in::brain_names().chain(built_in::world_names());
    FileError::new(name, Cause::NoSuchName { guess: nearest(name, names()), known: names().collect() })
}
