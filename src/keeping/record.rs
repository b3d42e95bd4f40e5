//! One stored state of one thing in My pets: its file's text, compressed, and what is known about it.

use std::fmt;
use std::path::Path;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::FileLink;
use super::home::Home;
use crate::files::{self, Cause, Contents, FileError, Format, link, store};
use crate::language::tr;
use crate::lessons::Creation;

/// Names an entry, and the folder of its versions. It stays the same when the entry changes hands.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EntryId(String);

impl EntryId {
    pub(super) fn random() -> Self {
        Self(format!("{:016x}", super::random_id()))
    }

    pub(super) fn of_file(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().display().to_string())
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// What tells an entry from others of its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The pupil's work on the lesson with this id.
    Lesson(String),
    /// A changed copy of the work of the pupil with this name.
    Classmate(String),
    SecondWindow,
    Link,
    Lab,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub format: Format,
    pub changed: DateTime<Utc>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<FileLink>,
    #[serde(default)]
    pub is_binned: bool,
    /// For a version: that an edit dropped it, so that it must never be thinned.
    #[serde(default)]
    pub is_set_aside: bool,
    /// For a version: its report card, as the percentage of pets that met the goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// Compression saves a browser's room, and its checksum shows any damage.
    #[serde(serialize_with = "compress", deserialize_with = "decompress")]
    pub text: String,
}

fn compress<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&link::compress(text))
}

fn decompress<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let bytes = link::decompress(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
    String::from_utf8(bytes).map_err(de::Error::custom)
}

pub(super) fn text_of(creation: &Creation) -> String {
    link::unindented(&files::write_creation(creation))
}

impl Record {
    pub fn new(creation: &Creation, origin: Option<Origin>, changed: DateTime<Utc>) -> Self {
        let text = text_of(creation);
        Self {
            format: Format::CURRENT,
            changed,
            origin,
            file: None,
            is_binned: false,
            is_set_aside: false,
            score: None,
            text,
        }
    }

    /// `None` if there is no such file.
    pub fn load(home: &Home, path: &Path) -> Result<Option<Self>, FileError> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let Some(bytes) = home.read(path)? else { return Ok(None) };
        if let Ok(record) = serde_json::from_slice(&bytes) {
            return Ok(Some(record));
        }
        let cause = match serde_json::from_slice::<Head>(&bytes).map(|head| Format::try_from(head.format)) {
            Ok(Err(newer @ Cause::NewerFormat(_))) => newer,
            _ => Cause::Damaged,
        };
        Err(FileError::new(store::file_name(path), cause))
    }

    pub fn creation(&self) -> Result<Creation, FileError> {
        let name = tr!("stands for the name of a file, before a colon" => "This pet");
        match Contents::read(name, self.text.as_bytes())? {
            Contents::Lesson(lesson) => Ok(Creation::Draft(lesson)),
            other => other.into_project(name).map(Creation::Project),
        }
    }

    /// The id of the lesson that it is the work on.
    pub fn lesson(&self) -> Option<&str> {
        if let Some(Origin::Lesson(id)) = &self.origin { Some(id) } else { None }
    }
}
