//! A browser's storage has no locks, so a tab never writes over a copy that it did not name itself. It
//! notes that name in its session storage, which outlasts a reload.

use std::io;
use std::path::{Path, PathBuf};

use web_sys::Storage;

use crate::files::{FileError, store};

const OWN_COPY: &str = "petworld: own copy";

#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    is_inherited: bool,
}

fn session() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// Names sort by age.
fn fresh_path(folder: &Path) -> PathBuf {
    folder.join(format!("{:015}-{}.json", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u64))
}

impl Claim {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self { path: fresh_path(folder), is_inherited: false })
    }

    /// This tab's own copy first, and then the others, newest first.
    pub fn abandoned(copies: Vec<PathBuf>) -> impl Iterator<Item = Self> {
        let mut claims: Vec<Self> =
            copies.into_iter().map(|path| Self { path, is_inherited: true }).collect();
        claims.sort_by_key(Self::is_own);
        claims.into_iter().rev()
    }

    pub fn is_own(&self) -> bool {
        session()
            .and_then(|session| session.get_item(OWN_COPY).ok()?)
            .is_some_and(|own| Path::new(&own) == self.path)
    }

    pub fn path(&self) -> PathBuf {
        self.path.clone()
    }

    /// An inherited copy may be that of a tab that is still open, so it is moved to a new name. That tab
    /// writes its own again with its next change.
    pub fn write(&mut self, write: impl FnOnce(&Path) -> Result<(), FileError>) -> Result<(), FileError> {
        let path = if self.is_inherited {
            fresh_path(self.path.parent().unwrap_or(&self.path))
        } else {
            self.path()
        };
        write(&path)?;
        session().and_then(|session| session.set_item(OWN_COPY, &path.to_string_lossy()).ok());
        let old = std::mem::replace(&mut self.path, path);
        if std::mem::take(&mut self.is_inherited) { store::remove(&old) } else { Ok(()) }
    }
}
