//! The store on a computer's own disks.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A window is never reloaded, so it has no storage of its own.
pub const TAB_FOLDER: Option<&str> = None;

/// Keeps other windows out between a read and the write that depends on it.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// A network drive may have no locks. The work is then still kept, which matters more.
    pub fn wait_for(folder: &Path) -> Self {
        let file = File::options().create(true).append(true).read(true).open(folder.join("lock"));
        Self { _file: file.ok().filter(|file| file.lock().is_ok()) }
    }
}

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

/// Made like any other file, since tempfile's own are private to their owner.
fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    let mut draft =
        tempfile::Builder::new().prefix(".petworld-").make_in(folder, |it| File::create_new(it))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Finds out whether a file could be made here, without leaving one.
pub fn try_folder_of(path: &Path) -> io::Result<()> {
    draft_beside(path, b"").map(drop)
}

/// Never replaces a file: if the name is taken, it gets a number. Returns the path that was used.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut draft, mut wanted) = (draft_beside(path, bytes)?, path.to_owned());
    for number in 2..=u32::MAX {
        match draft.persist_noclobber(&wanted) {
            Ok(_) => return Ok(wanted),
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => draft = refusal.file,
            Err(refusal) => return Err(refusal.error),
        }
        wanted = super::with_suffix(path, number);
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link should keep pointing at its file, rather than be replaced by a new one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft_beside(&path, bytes)?;
    if let Some(permissions) = permissions {
        // Memory sticks and some network drives have no permissions to set.
        draft.as_file().set_permissions(permissions).ok();
    }
    draft.persist(&path)?;
    Ok(())
}
