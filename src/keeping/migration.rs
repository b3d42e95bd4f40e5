//! Takes in what release 1 stored: pupils' files, recovery copies, and who was here last.
//!
//! Those files are never changed. Each gets a mark once all that it holds has been written, so a
//! migration that is cut short is simply done again.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::record::Record;
use super::{Bookmark, FileLink, Keeper, Owner, digest};
use crate::files::{self, Cause, Contents, FileError, store};
use crate::lessons::{Creation, PupilId};
use crate::sim::Project;

#[derive(Deserialize)]
struct OldSettings {
    pupil: u64,
    open_lesson: Option<String>,
}

/// Gathers the fields of a JSON object as they are read, so that those before any damage are not lost.
struct Salvage<'a>(&'a mut BTreeMap<String, Value>);

impl<'de> Visitor<'de> for Salvage<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a recovery copy")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry()? {
            self.0.insert(key, value);
        }
        Ok(())
    }
}

impl Keeper {
    pub(super) fn migrate(&mut self) {
        for path in store::list(&self.folder().join("pupils"), "ron") {
            self.migrate_once(&path, |keeper, name, bytes| {
                keeper.join(&Contents::read(name, bytes)?.into_pupil(name)?).map(drop)
            });
        }
        for path in store::list(&self.folder().join("recovery"), "json") {
            self.migrate_once(&path, Self::take_recovery_copy);
        }
        if !self.home.has(&self.last_pupil_path())
            && let Some(OldSettings { pupil, open_lesson }) =
                self.home.read_json(&self.folder().join("settings.json"))
        {
            let path = self.bookmark_path(PupilId(pupil));
            let bookmark = Bookmark { lesson: open_lesson, ..self.home.read_json(&path).unwrap_or_default() };
            self.home.write_json(&path, &bookmark);
            self.home.write_json_after_the_rest(&self.last_pupil_path(), &pupil);
        }
    }

    /// The mark is for the file's contents, so one that release 1 writes again is taken in again.
    fn migrate_once(
        &mut self,
        path: &Path,
        take: impl FnOnce(&mut Self, &str, &[u8]) -> Result<(), FileError>,
    ) {
        let outcome = store::read(path).and_then(|bytes| {
            let mark = self.home.kept("migrated").join(format!("{:016x}", digest(&bytes)));
            if !self.home.has(&mark) {
                take(self, &store::file_name(path), &bytes)?;
                self.home.write_json_after_the_rest(&mark, &store::file_name(path));
            }
            Ok(())
        });
        self.unread.extend(outcome.err());
    }

    fn take_recovery_copy(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let mut fields: BTreeMap<String, Value> = BTreeMap::new();
        let is_whole =
            serde_json::Deserializer::from_slice(bytes).deserialize_map(Salvage(&mut fields)).is_ok();
        let text = |key: &str| fields.get(key).and_then(Value::as_str);
        let damaged = || FileError::new(name, Cause::Damaged);
        let file = files::read_brain(name, text("brain").or(text("saved")).ok_or_else(damaged)?)?;
        let world = match text("world") {
            Some(world) => Contents::read(name, world.as_bytes())?.into_world(name)?.habitat,
            None => file.made_in.habitat()?,
        };
        let seed = fields.get("seed").and_then(Value::as_u64).unwrap_or(Project::USUAL_SEED);
        let project = Project::new(file.brain, world, seed);
        let mut record = Record::new(&Creation::Project(project.clone()), None, self.now());
        record.file = text("path")
            .zip(text("saved"))
            .map(|(path, saved)| FileLink::of_brain(PathBuf::from(path), saved.as_bytes(), &project));
        if !self.records(Owner::Nobody).iter().any(|(_, known)| known.text == record.text) {
            self.add_record(Owner::Nobody, &record);
        }
        self.has_found_ownerless_work = true;
        if !is_whole {
            self.unread.push(FileError::new(name, Cause::Salvaged));
        }
        Ok(())
    }
}
