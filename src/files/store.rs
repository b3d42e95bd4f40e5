//! The one way to and from the disk for users' work. A write happens whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::source::Source;
use super::{Cause, FileError};
use crate::limits::{self, Limit};

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes: Vec<u8> = Vec::new();
    // One byte past the limit is enough to refuse a file, however big it is.
    let read = File::open(path).and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes));
    let cause = match read {
        Ok(length) if length as u64 <= limits::FILE_BYTES => return Ok(bytes),
        Ok(_) => Limit::FileBytes.into(),
        Err(_) if path.is_dir() => Cause::Folder,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Cause::NotFound,
        Err(error) => Cause::Unreadable(error),
    };
    Err(FileError::new(path.display(), cause))
}

/// Refuses to write what could not be opened again, or to replace a file of a newer format.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let name = path.display().to_string();
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(FileError::new(name, Limit::FileBytes));
    }
    if let Ok(old) = read(path)
        && let Err(error @ FileError { cause: Cause::NewerFormat(_), .. }) = Source::decode(&name, &old)
    {
        return Err(error);
    }
    replace(path, bytes).map_err(|error| FileError::new(name, Cause::Unwritable(error)))
}

/// Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link should keep pointing at its file, rather than be replaced by a new one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    // Made like any other file, since tempfile's own are private to their owner.
    let mut draft =
        tempfile::Builder::new().prefix(".petworld-").make_in(folder, |it| File::create_new(it))?;
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Memory sticks and some network drives have no permissions to set.
        draft.as_file().set_permissions(permissions).ok();
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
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
