//! The home folder. What cannot be written is held in memory, read from there, and tried again, so
//! that full or blocked storage loses nothing while the window is open.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::digest;
use crate::files::store::{self, Lock};
use crate::files::{Cause, FileError};

struct Waiting {
    /// With none, the file is to be removed.
    bytes: Option<Vec<u8>>,
    /// The digest of the file that it is to take the place of.
    replaces: Option<u64>,
    /// It says that other writes have been made, so it must not overtake them.
    goes_last: bool,
}

pub(super) struct Home {
    folder: PathBuf,
    backlog: IndexMap<PathBuf, Waiting>,
    /// The digest of what this window last wrote to each file.
    written: HashMap<PathBuf, u64>,
    trouble: Option<FileError>,
}

fn write_now(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), store::make_folder)?;
    store::write(path, bytes)
}

fn stored_digest(path: &Path) -> Option<u64> {
    store::read(path).ok().map(digest)
}

impl Home {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), backlog: IndexMap::new(), written: HashMap::new(), trouble: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn kept(&self, name: &str) -> PathBuf {
        self.folder.join("kept").join(name)
    }

    pub fn lock(&self) -> Lock {
        Lock::wait_for(&self.folder.join("kept"))
    }

    pub fn trouble(&self) -> Option<&FileError> {
        self.trouble.as_ref()
    }

    pub fn is_full(&self) -> bool {
        matches!(self.trouble.as_ref().map(|it| &it.cause), Some(Cause::Unwritable(error))
            if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
    }

    /// `None` if there is no such file.
    pub fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        match self.backlog.get(path) {
            Some(waiting) => Ok(waiting.bytes.clone()),
            None if store::exists(path) => store::read(path).map(Some),
            None => Ok(None),
        }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.backlog.get(path).map_or_else(|| store::exists(path), |waiting| waiting.bytes.is_some())
    }

    /// For files that hold no work, where a damaged one is as good as none.
    pub fn read_json<T: DeserializeOwned>(&self, path: &Path) -> Option<T> {
        serde_json::from_slice(&self.read(path).ok()??).ok()
    }

    pub fn list(&self, folder: &Path, ending: &str) -> Vec<PathBuf> {
        let mut paths = store::list(folder, ending);
        paths.extend(self.backlog.keys().filter(|path| path.parent() == Some(folder)).cloned());
        paths.retain(|path| self.backlog.get(path).is_none_or(|waiting| waiting.bytes.is_some()));
        paths.sort();
        paths.dedup();
        paths
    }

    pub fn write(&mut self, path: &Path, bytes: Vec<u8>) {
        self.change(path, Some(bytes), false);
    }

    pub fn write_json(&mut self, path: &Path, value: &impl Serialize) {
        self.change_json(path, value, false);
    }

    pub fn write_json_after_the_rest(&mut self, path: &Path, value: &impl Serialize) {
        self.change_json(path, value, true);
    }

    fn change_json(&mut self, path: &Path, value: &impl Serialize, goes_last: bool) {
        match serde_json::to_vec(value) {
            Ok(bytes) => self.change(path, Some(bytes), goes_last),
            Err(error) => {
                self.trouble = Some(FileError::new(store::file_name(path), Cause::Unwritable(error.into())))
            }
        }
    }

    /// For what would be good to have, and is not worth a warning.
    pub fn write_if_possible(&mut self, path: &Path, bytes: &[u8]) -> bool {
        write_now(path, bytes).is_ok()
    }

    /// For a file whose contents have just been written elsewhere.
    pub fn remove_after_the_rest(&mut self, path: &Path) {
        self.change(path, None, true);
    }

    /// A file that cannot be removed only takes up room.
    pub fn remove(&mut self, path: &Path) {
        self.backlog.shift_remove(path);
        store::remove(path).ok();
        self.trouble.take_if(|_| self.backlog.is_empty());
    }

    fn change(&mut self, path: &Path, bytes: Option<Vec<u8>>, goes_last: bool) {
        let replaces = match self.backlog.shift_remove(path) {
            Some(earlier) => earlier.replaces,
            None => stored_digest(path).or(self.written.get(path).copied()),
        };
        self.attempt(path.to_owned(), Waiting { bytes, replaces, goes_last });
        self.trouble.take_if(|_| self.backlog.is_empty());
    }

    fn attempt(&mut self, path: PathBuf, waiting: Waiting) {
        if waiting.goes_last && !self.backlog.is_empty() {
            self.backlog.insert(path, waiting);
            return;
        }
        let is_changed_meanwhile = stored_digest(&path).is_some_and(|now| Some(now) != waiting.replaces);
        let outcome = match &waiting.bytes {
            // Another window has written here while this waited, and both must stay.
            Some(bytes) if is_changed_meanwhile => {
                write_now(&store::with_suffix(&path, format_args!("{:016x}", digest(bytes))), bytes)
            }
            Some(bytes) => {
                write_now(&path, bytes).map(|()| _ = self.written.insert(path.clone(), digest(bytes)))
            }
            None if is_changed_meanwhile || !store::exists(&path) => Ok(()),
            None => store::remove(&path),
        };
        if let Err(error) = outcome {
            self.trouble = Some(error);
            self.backlog.insert(path, waiting);
        }
    }

    pub fn retry(&mut self) {
        let _lock = self.lock();
        self.trouble = None;
        let mut backlog = std::mem::take(&mut self.backlog);
        backlog.sort_by_key(|_, waiting| waiting.goes_last);
        for (path, waiting) in backlog {
            self.attempt(path, waiting);
        }
    }
}
