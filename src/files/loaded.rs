//! The way in for every file, link and built-in name.

use std::path::Path;
use std::sync::Arc;

use super::part::Part;
use super::source::{Comments, Source};
use super::{
    BrainFile, Cause, Contents, FileError, ProjectFile, Warning, WorldFile, built_in, diagnosis, format,
    lesson_file, link, project_file, pupil_file, recording_file, store,
};
use crate::text::nearest;

/// What a file holds, and what else was learnt in reading it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub contents: Contents,
    pub comments: Comments,
    pub warnings: Vec<Warning>,
    /// Whether it came packed in a link, which Save must not write over.
    pub is_from_link: bool,
}

impl From<Contents> for Loaded {
    fn from(contents: Contents) -> Self {
        Self { contents, comments: Comments::default(), warnings: Vec::new(), is_from_link: false }
    }
}

/// A file of ours that only mentions a link has none.
fn has_link(source: &Source) -> bool {
    !super::FIRST_WORDS.contains(&source.first_word()) && link::is_in(source.text())
}

/// Whether the text would be read as a link, as a pasted e-mail or a list of hand-ins is.
pub fn holds_a_link(text: &str) -> bool {
    Source::decode("", text.as_bytes()).is_ok_and(|source| has_link(&source))
}

impl Loaded {
    /// `name` is how messages refer to the file, which may be any text with a link in it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let source = Source::decode(name, bytes)?;
        if has_link(&source) {
            return link::load(name, source.text());
        }
        Self::parse(source, bytes)
    }

    /// For text inside a link or a recording, which could otherwise nest without end.
    pub(super) fn read_without_links(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse(Source::decode(name, bytes)?, bytes)
    }

    fn parse(source: Source, bytes: &[u8]) -> Result<Self, FileError> {
        let source = format::up_to_date(source)?;
        let whole = Part::whole(&source);
        let contents = match source.first_word() {
            "Brain" => Contents::Brain(BrainFile::read(&source, bytes)?),
            "World" => Contents::World(WorldFile::read(&source)?),
            "Project" => Contents::Project(ProjectFile::read(&source)?),
            "Scene" => Contents::Scene(project_file::read_scene(&source)?),
            "Lesson" => Contents::Lesson(Arc::new(lesson_file::read(&source.parse()?, &whole)?)),
            "Pupil" => Contents::Pupil(Box::new(pupil_file::read(source.parse()?, &whole)?)),
            "Recording" => Contents::Recording(Box::new(recording_file::read(&source.parse()?, &whole)?)),
            _ => return Err(diagnosis::foreign_start(&source)),
        };
        // No one types a hand-in, and whoever reads one cannot change its worlds.
        let warnings =
            if matches!(contents, Contents::Pupil(_)) { Vec::new() } else { source.take_warnings() };
        Ok(Self { comments: source.comments.clone(), warnings, ..contents.into() })
    }

    /// Reads the file at a path or, if there is none, the link or the built-in thing of that name.
    pub fn load(path_or_name: &Path) -> Result<Self, FileError> {
        let name = store::display_name(path_or_name);
        if path_or_name.is_dir() || !store::exists(path_or_name) {
            if link::is_link(&name) {
                return link::load(link::name(), &name);
            }
            if let Some(lesson) = built_in::lesson(&name) {
                return Ok(Contents::Lesson(lesson?).into());
            }
            if let Some(text) = built_in::brain_text(&name) {
                return Self::read(&name, text.as_bytes());
            }
            if let Some(world) = built_in::world_named(&name) {
                return Ok(Contents::World(world?.into()).into());
            }
        }
        let is_bare_word = path_or_name.extension().is_none() && path_or_name.components().count() == 1;
        if is_bare_word && !store::exists(path_or_name) {
            let names = || built_in::brain_names().chain(built_in::world_names());
            let guess = nearest(&name, names().chain(built_in::lesson_names()));
            return Err(FileError::new(&name, Cause::NoSuchName { guess, known: names().collect() }));
        }
        Self::read(&name, &store::read(path_or_name)?)
    }
}
