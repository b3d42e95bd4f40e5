//! The store on a computer's own disks.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// No more than so many bytes, however big the file is.
pub(super) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map(|_| bytes)
        .map_err(|error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error })
}

pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
