//! Something that has been read, and is ready to be opened in the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Contents, FileError, Loaded, built_in, link, store};
use crate::lessons::{Lesson, Pupil};
use crate::sim::{Habitat, Project, Timeline};

#[derive(Clone, Debug)]
pub enum Opening {
    /// Something built in or new, which is nobody's work until it is changed.
    Example(Project),
    /// With the file that Save should write to, if it came from one.
    Project(Project, Option<PathBuf>),
    /// An example that is shown without the editor.
    WorldAlone(Project),
    Recording(Box<Timeline>),
    World(Habitat),
    Lesson(Arc<Lesson>),
    /// With its file's name.
    HandIn(String, Box<Pupil>),
}

impl Opening {
    pub fn of_link(text: &str) -> Result<Self, FileError> {
        Self::of_unpacked_link(link::unpack(text)?, text)
    }

    pub fn of_unpacked_link(contents: Contents, text: &str) -> Result<Self, FileError> {
        Ok(match Self::of(contents, None, None)? {
            Self::Project(project, _) if link::asks_for_world_alone(text) => Self::WorldAlone(project),
            Self::HandIn(_, pupil) => Self::HandIn(link::name().to_owned(), pupil),
            other => other,
        })
    }

    /// `beside` is the project that is open. If its world was set up on purpose, a brain opens in a
    /// copy of that, so that one brain after another can be tried in it.
    pub fn of_file(path: &Path, beside: &Project) -> Result<Self, FileError> {
        let loaded = Loaded::read(&store::file_name(path), &store::read(path)?)?;
        Self::of(loaded.contents, Some(path).filter(|_| !loaded.is_from_link), Some(beside))
    }

    pub fn of(contents: Contents, path: Option<&Path>, beside: Option<&Project>) -> Result<Self, FileError> {
        let own_path = path.map(Path::to_owned);
        Ok(match contents {
            Contents::Brain(file) => {
                let project = match beside.filter(|project| !built_in::is_world_of(project)) {
                    Some(project) => project.with_brain(file.brain),
                    None => Project::new(file.brain, file.made_in.habitat()?, Project::USUAL_SEED),
                };
                Self::Project(project, own_path)
            }
            Contents::Project(file) => Self::Project(file.project, own_path),
            Contents::Scene(project) => Self::Project(project, None),
            Contents::Recording(timeline) => Self::Recording(timeline),
            Contents::World(file) => Self::World(file.habitat),
            Contents::Lesson(lesson) => Self::Lesson(lesson),
            Contents::Pupil(pupil) => Self::HandIn(path.map(store::file_name).unwrap_or_default(), pupil),
        })
    }
}
