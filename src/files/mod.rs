//! File formats and safe saving. Does not know about screens.
//!
//! The types that files are read into are their own, so that the editor's can change freely.

mod brain_file;
mod brain_reader;
mod brain_text;
mod brain_writer;
pub mod built_in;
pub mod drawing_text;
mod error;
mod fields;
mod goal_text;
pub mod lesson_file;
pub mod link;
mod map_text;
mod opening;
pub mod project_file;
pub mod pupil_file;
pub mod recording_file;
pub mod shelf;
mod shipped_lessons;
mod source;
pub mod store;
pub mod table;
mod workbench_text;
mod world_file;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Utc};

use crate::brain::Brain;
use crate::lessons::{Creation, Lesson, Pupil, PupilId};
use crate::sim::{Project, Timeline};
use crate::text::{fold, nearest, one_of};
use source::Source;

pub use brain_file::BrainFile;
pub use error::{Cause, FileError};
pub use opening::Opening;
pub use project_file::ProjectFile;
pub use source::Comments;
pub use world_file::WorldFile;

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u32 = 1;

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
        let source = Source::decode(name, bytes)?;
        match source.first_word() {
            "Brain" => BrainFile::read(&source, bytes).map(Self::Brain),
            "World" => WorldFile::read(&source.parse()?, &source).map(Self::World),
            "Project" => ProjectFile::read(&source).map(Self::Project),
            "Scene" => project_file::read_scene(&source).map(Self::Scene),
            "Lesson" => {
                lesson_file::read(&source.parse()?, &source).map(|lesson| Self::Lesson(Arc::new(lesson)))
            }
            "Pupil" => pupil_file::read(&source).map(|pupil| Self::Pupil(Box::new(pupil))),
            "Recording" => recording_file::read(&source).map(|timeline| Self::Recording(Box::new(timeline))),
            word => Err(source.error_at_first_word(Cause::NotOurs {
                guess: nearest(word, ["Brain", "World", "Project", "Recording", "Scene", "Lesson", "Pupil"]),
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
            Self::Project(_) => "pet with its world",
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
            Self::Lesson(lesson) => Ok(lesson.brain.clone().into()),
            other => {
                let project = other.into_project(name).map_err(|_| refusal)?;
                Ok(BrainFile::new(Brain::clone(project.brain()), project.world.base, ""))
            }
        }
    }

    pub fn into_world(self, name: &str) -> Result<WorldFile, FileError> {
        match self {
            Self::World(file) => Ok(file),
            Self::Lesson(lesson) => Ok(lesson.world.clone().into()),
            Self::Brain(_) | Self::Pupil(_) => Err(self.wrong_sort(name, "world")),
            Self::Project(_) | Self::Scene(_) | Self::Recording(_) => {
                let revision = self.into_project(name)?.compile();
                Ok(revision.map_err(|limit| FileError::new(name, limit))?.habitat().into())
            }
        }
    }

    /// A recording gives its last revision, and a hand-in the pupil's own project.
    pub fn into_project(self, name: &str) -> Result<Project, FileError> {
        let refusal = self.wrong_sort(name, "project");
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
            other => Err(other.wrong_sort(name, "hand-in")),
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
    Contents::load(path_or_name)?.into_brain(&path_or_name.display().to_string())
}

/// The brains in some files or folders, each beside its file's name. A hand-in's goes by its pupil's
/// name, and only a pupil's latest counts.
pub fn load_entrants(paths: Vec<PathBuf>) -> Vec<(String, Result<Brain, FileError>)> {
    let files: Vec<(PathBuf, Result<Contents, FileError>)> =
        store::with_folders_opened(paths).map(|path| (path.clone(), Contents::load(&path))).collect();
    let dates: Vec<Option<(PupilId, Option<DateTime<Utc>>)>> = files
        .iter()
        .map(|(_, contents)| match contents {
            Ok(Contents::Pupil(pupil)) => Some((pupil.id, pupil.date)),
            _ => None,
        })
        .collect();
    let read = |(path, contents): (PathBuf, Result<Contents, FileError>)| {
        let name = store::file_name(&path);
        let brain = contents.and_then(|contents| match contents {
            Contents::Pupil(pupil)
                if dates.iter().flatten().any(|it| it.0 == pupil.id && it.1 > pupil.date) =>
            {
                Err(FileError::new(&name, Cause::OlderHandIn))
            }
            Contents::Pupil(pupil) => pupil.entrant().ok_or_else(|| FileError::new(&name, Cause::NoOwnBrain)),
            other => Ok(named_for_its_file(other.into_brain(&name)?.brain, &path)),
        });
        (name, brain)
    };
    files.into_iter().map(read).collect()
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
