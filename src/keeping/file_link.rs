//! The file that a project was opened from or saved to, and what Save would write there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::digest;
use crate::brain::Brain;
use crate::files::{BrainFile, Comments, Contents, WorldName, project_file, store};
use crate::sim::Project;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileLink {
    pub path: PathBuf,
    /// The digest of the file as it was last read or written.
    contents: u64,
    /// For a brain file, the digest of all of the project but its brain. It stays a brain file while
    /// that is the same.
    surroundings: Option<u64>,
}

/// A reason to ask before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveWarning {
    Exists,
    ChangedOnDisk,
    DropsComments,
}

pub struct SavePlan {
    pub bytes: Vec<u8>,
    pub warnings: Vec<SaveWarning>,
    /// For once the bytes are written.
    pub link: FileLink,
}

fn surroundings_of(project: &Project) -> u64 {
    digest(project_file::write(&project.with_brain(Brain::empty(""))))
}

fn read(path: &Path) -> Option<(Vec<u8>, Option<Contents>)> {
    let bytes = store::read(path).ok()?;
    let contents = Contents::read("", &bytes).ok();
    Some((bytes, contents))
}

impl FileLink {
    /// For the file that a project has just been opened from.
    pub fn to(path: &Path, project: &Project) -> Option<Self> {
        let (bytes, contents) = read(path)?;
        let link =
            Self::of_brain(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), &bytes, project);
        Some(if matches!(contents, Some(Contents::Brain(_))) {
            link
        } else {
            Self { surroundings: None, ..link }
        })
    }

    pub(super) fn of_brain(path: PathBuf, bytes: &[u8], project: &Project) -> Self {
        Self { path, contents: digest(bytes), surroundings: Some(surroundings_of(project)) }
    }

    pub fn is_brain_file(&self) -> bool {
        self.surroundings.is_some()
    }
}

impl SavePlan {
    /// `link` is the project's own file, which may or may not be the one at `path`. A file that would
    /// say just the same is left byte for byte as it is.
    pub fn new(project: &Project, link: Option<&FileLink>, path: &Path) -> Self {
        let own = link.and_then(|link| read(&link.path));
        let is_in_step =
            link.zip(own.as_ref()).is_some_and(|(link, (bytes, _))| digest(bytes) == link.contents);
        let is_own_file = link.is_some_and(|link| link.path == path);
        let surroundings = link
            .and_then(|link| link.surroundings)
            .filter(|it| is_own_file && *it == surroundings_of(project));
        let (old_bytes, old) = own.filter(|_| is_in_step).unwrap_or_default();
        let (comments, is_unchanged) = match &old {
            Some(Contents::Brain(file)) => {
                (file.comments().clone(), surroundings.is_some() && file.brain.is_same_as(project.brain()))
            }
            Some(Contents::Project(file)) => (file.comments().clone(), file.project.is_same_as(project)),
            _ => (Comments::default(), false),
        };
        let bytes = match surroundings {
            _ if is_unchanged => old_bytes,
            Some(_) => BrainFile::new(
                Brain::clone(project.brain()),
                WorldName::nearest_to(&project.world),
                &comments.head,
            )
            .bytes()
            .to_vec(),
            None => project_file::write_under(&comments.head, project).into_bytes(),
        };
        let warnings = [
            (SaveWarning::ChangedOnDisk, is_own_file && !is_in_step && store::exists(path)),
            (SaveWarning::DropsComments, is_own_file && comments.has_others && !is_unchanged),
        ];
        Self {
            warnings: warnings.into_iter().filter(|(_, holds)| *holds).map(|(warning, _)| warning).collect(),
            link: FileLink { path: path.to_owned(), contents: digest(&bytes), surroundings },
            bytes,
        }
    }
}
