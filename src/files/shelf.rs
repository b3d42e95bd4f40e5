//! The user's own experts, kept from one brain to the next. Each is an ordinary brain file, so two
//! windows can add to the shelf at once and a damaged file costs only itself.

use std::path::{Path, PathBuf};

use super::{BrainFile, FileError, store};
use crate::brain::{Brain, unused_name};

#[derive(Clone, Debug)]
pub struct Shelved {
    pub path: PathBuf,
    /// One node that uses the expert, with all that it needs.
    pub fragment: Brain,
}

/// Everything on the shelf, by name.
pub fn list(folder: &Path) -> Vec<Shelved> {
    let mut shelf: Vec<Shelved> = store::list(folder, "ron")
        .into_iter()
        .filter_map(|path| Some(Shelved { fragment: super::load_brain(&path).ok()?.brain, path }))
        .collect();
    shelf.sort_by(|a, b| (&a.fragment.name, &a.path).cmp(&(&b.fragment.name, &b.path)));
    shelf
}

/// Never replaces anything: a second expert of one name gets a number.
pub fn add(folder: &Path, mut fragment: Brain) -> Result<Shelved, FileError> {
    store::make_folder(folder)?;
    let shelf = list(folder);
    let name = unused_name(&fragment.name, shelf.iter().map(|it| it.fragment.name.as_str()));
    let stem = store::safe_file_stem(&name);
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("{stem}-{number}.ron")));
    let path = paths.find(|path| !store::exists(path)).unwrap_or_default();
    fragment.name = name;
    store::write(&path, BrainFile::from(fragment.clone()).bytes())?;
    Ok(Shelved { path, fragment })
}
