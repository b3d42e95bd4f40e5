//! The store on a computer's own disks.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

/// A window is never reloaded, so it has no storage of its own.
pub const TAB_FOLDER: Option<&str> = None;

/// The waits between them double, and come to half a second.
const RENAME_TRIES: u32 = 9;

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
    let mut draft = draft.into_temp_path();
    with_patience(if cfg!(windows) { RENAME_TRIES } else { 1 }, || fs::rename(&draft, &path))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// On Windows a virus scanner may hold a file that has just been written, and a rename is refused until it lets go.
fn with_patience(tries: u32, mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for failures in 1..tries {
        if rename().is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(1 << failures));
    }
    rename()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_rename_is_tried_again_but_not_for_ever() {
        let held_for = |mut refusals: u32| {
            with_patience(3, || match refusals.checked_sub(1) {
                Some(fewer) => {
                    refusals = fewer;
                    Err(io::ErrorKind::PermissionDenied.into())
                }
                None => Ok(()),
            })
        };
        assert_eq!([0, 2, 3].map(|refusals| held_for(refusals).is_ok()), [true, true, false]);
    }
}
