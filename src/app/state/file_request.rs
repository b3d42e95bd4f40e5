//! Requests to open something, and to write a file or a link.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::FileCommand;
use crate::files::table::Table;
use crate::keeping::{EntryId, SaveWarning};
use crate::sim::Project;

/// None of these takes the place of any work.
#[derive(Clone, Debug)]
pub enum OpenRequest {
    Entry(EntryId),
    /// Each of these three is the name of something built in.
    Example(&'static str),
    World(&'static str),
    Species(&'static str),
    /// One of the Explore page's.
    Ready(Project),
    /// A species with an empty brain.
    NewSpecies,
    /// Several at once can only be a class's.
    Files(Vec<PathBuf>),
    Link(String),
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum DialogGoal {
    Open,
    AddSpecies,
    OpenClass,
    /// Brains or hand-ins for the lab.
    AddEntrants,
    Save,
    Export(Export),
}

impl DialogGoal {
    /// Of the file that it writes, if it writes one.
    pub fn ending(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::AddSpecies | Self::OpenClass | Self::AddEntrants => None,
            Self::Save => Some("ron"),
            Self::Export(export) => Some(export.ending),
        }
    }
}

/// A file other than the project's own.
#[derive(Clone, Debug)]
pub struct Export {
    /// In the learner's words, and not yet fit for a file system.
    pub name: String,
    pub ending: &'static str,
    pub bytes: Arc<[u8]>,
    /// What to say once it is written, after its name.
    pub afterword: Option<String>,
}

impl Export {
    pub fn new(name: String, ending: &'static str, bytes: Vec<u8>) -> Self {
        Self { name, ending, bytes: bytes.into(), afterword: None }
    }

    pub fn ron(name: String, text: String) -> Self {
        Self::new(name, "ron", text.into_bytes())
    }
}

#[derive(Clone, Debug)]
pub enum FileRequest {
    Choose(DialogGoal),
    /// The system's dialog asks before it picks a file that exists. A typed path has had no such check.
    Chosen {
        goal: DialogGoal,
        paths: Vec<PathBuf>,
        is_typed: bool,
    },
    /// Asks first about any warning that has not been waived.
    Write {
        goal: DialogGoal,
        path: PathBuf,
        waived: Vec<SaveWarning>,
    },
    /// Answers the question about what was placed in mid-run, and goes on with the command.
    WithLoosePlacements(FileCommand),
    WithoutLoosePlacements(FileCommand),
    /// As a CSV with this name, in the way that the spreadsheets here expect.
    SaveTable(String, Table),
    SetDecimalComma(bool),
    /// Saves all the pupil's work, whether or not they have a name.
    BackUp,
    /// The address that links lead to.
    RememberSite(String),
}

impl From<Export> for FileRequest {
    fn from(export: Export) -> Self {
        Self::Choose(DialogGoal::Export(export))
    }
}
