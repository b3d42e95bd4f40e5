//! The one way to and from storage for users' work. A write happens whole or not at all.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
pub mod medium;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::source::Source;
use super::{Cause, FileError, format};
use crate::limits::{self, Limit};

pub use medium::{Lock, TAB_FOLDER, exists};

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    // One byte past the limit is enough to refuse a file.
    let cause = match medium::read(path, limits::FILE_BYTES + 1) {
        Ok(bytes) if bytes.len() as u64 <= limits::FILE_BYTES => return Ok(bytes),
        Ok(_) => Limit::FileBytes.into(),
        Err(error) if error.kind() == io::ErrorKind::IsADirectory => Cause::Folder,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Cause::NotFound,
        Err(error) => Cause::Unreadable(error),
    };
    Err(FileError::new(display_name(path), cause))
}

/// Refuses to write what could not be opened again, or to replace a file of a newer format.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let name = display_name(path);
    let is_for_other_programs = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    if bytes.len() as u64 > limits::FILE_BYTES && !is_for_other_programs {
        return Err(FileError::new(name, Limit::FileBytes));
    }
    if let Ok(old) = read(path)
        && let Err(error @ FileError { cause: Cause::NewerFormat(_), .. }) =
            Source::decode(&name, &old).and_then(|source| format::declared(&source))
    {
        return Err(error);
    }
    medium::replace(path, bytes).map_err(|error| FileError::new(name, Cause::Unwritable(error)))
}

/// How messages refer to a file. In a browser its folder is made up, and would mean nothing to the user.
pub fn display_name(path: &Path) -> String {
    if cfg!(target_family = "wasm") { file_name(path) } else { path.display().to_string() }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// `pip.ron` and 2 give `pip-2.ron`.
pub fn with_suffix(path: &Path, suffix: impl Display) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// The files in a folder whose names have this ending, in order.
pub fn list(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut paths = list_all(folder);
    paths.retain(|path| has_ending(path, ending));
    paths
}

fn list_all(folder: &Path) -> Vec<PathBuf> {
    let mut paths = medium::list(folder);
    // macOS leaves a hidden twin beside each file on a memory stick.
    paths.retain(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    paths
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// These paths, with each folder's Petworld files in place of the folder. Whatever else is in a folder comes
/// as an error, so that no one's work is passed over without a word.
pub fn with_folders_opened(paths: Vec<PathBuf>) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    paths.into_iter().flat_map(|path| {
        let (taken, others): (Vec<PathBuf>, Vec<PathBuf>) =
            list_all(&path).into_iter().partition(|inner| has_ending(inner, "ron"));
        let taken = if taken.is_empty() { vec![path] } else { taken };
        taken.into_iter().map(Ok).chain(others.into_iter().flat_map(|other| passed_over(&other)).map(Err))
    })
}

fn passed_over(path: &Path) -> Vec<FileError> {
    const MADE_BY_WINDOWS: [&str; 2] = ["desktop.ini", "thumbs.db"];
    let name = file_name(path);
    if path.is_dir() {
        let inside = list_all(path).into_iter();
        inside.map(|it| FileError::new(format!("{name}/{}", file_name(&it)), Cause::InInnerFolder)).collect()
    } else if MADE_BY_WINDOWS.contains(&name.to_lowercase().as_str()) {
        Vec::new()
    } else {
        vec![FileError::new(name, Cause::OtherEnding)]
    }
}

pub fn make_folder(folder: &Path) -> Result<(), FileError> {
    medium::make_folder(folder).map_err(|error| FileError::new(folder.display(), Cause::Unwritable(error)))
}

pub fn remove(path: &Path) -> Result<(), FileError> {
    medium::remove(path).map_err(|error| FileError::new(display_name(path), Cause::Unwritable(error)))
}

/// A user's words as a file name that means nothing special to any system.
pub fn safe_file_stem(name: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<&str>>().join("-").to_lowercase().chars().take(40).collect();
    match stem.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        _ if stem.is_empty() => "brain".to_owned(),
        device if DEVICES.contains(&device) => format!("{stem}-brain"),
        _ => stem,
    }
}
