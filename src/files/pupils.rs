//! The pupils who have used this computer, a file to each. None is ever removed.

use std::path::{Path, PathBuf};

use super::{Contents, FileError, pupil_file, store};
use crate::lessons::{Pupil, PupilId};

pub struct Pupils {
    folder: PathBuf,
}

impl Pupils {
    pub fn new(home: &Path) -> Self {
        Self { folder: home.join("pupils") }
    }

    fn path(&self, id: PupilId) -> PathBuf {
        self.folder.join(format!("{id}.ron"))
    }

    /// A pupil with no file yet has done nothing so far.
    pub fn load(&self, id: PupilId) -> Result<Pupil, FileError> {
        let path = self.path(id);
        if store::exists(&path) { read(&path) } else { Ok(Pupil { id, ..Pupil::default() }) }
    }

    /// Those whose files can be read, by name.
    pub fn all(&self) -> Vec<Pupil> {
        let mut pupils: Vec<Pupil> =
            store::list(&self.folder, "ron").iter().filter_map(|path| read(path).ok()).collect();
        pupils.sort_by(|a, b| (&a.name, a.id).cmp(&(&b.name, b.id)));
        pupils
    }

    pub fn save(&self, pupil: &Pupil) -> Result<(), FileError> {
        store::make_folder(&self.folder)?;
        store::write(&self.path(pupil.id), pupil_file::write(pupil).as_bytes())
    }
}

pub fn read(path: &Path) -> Result<Pupil, FileError> {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let bytes = store::read(path).map_err(|error| FileError::new(&name, error.cause))?;
    match Contents::read(&name, &bytes)? {
        Contents::Pupil(pupil) => Ok(*pupil),
        other => Err(other.wrong_sort(&name, "hand-in")),
    }
}
