//! An entry's earlier states. They thin with age, but one that an edit set aside always stays.

use std::path::PathBuf;

use chrono::{DateTime, TimeDelta, Utc};

use super::record::Record;
use super::{EntryId, Keeper, OpenEntry, Owner, digest};
use crate::files::store;
use crate::lessons::Creation;

/// While the work goes on, a version is made this often.
const INTERVAL: TimeDelta = TimeDelta::seconds(30);
/// The budget of one entry, not counting what was set aside. Bytes are counted as stored.
const MOST: usize = 30;
const MOST_BYTES: usize = 150_000;
/// What is left when storage is full, or when even these pass the budget.
const FEWEST: usize = 2;

#[derive(Clone, Debug)]
pub struct Version {
    pub changed: DateTime<Utc>,
    pub is_set_aside: bool,
    /// The percentage of pets that met the goal, if it had a report card.
    pub score: Option<f64>,
    pub creation: Creation,
}

/// What thinning needs to know of a version.
struct Candidate {
    path: PathBuf,
    changed: DateTime<Utc>,
    has_score: bool,
    bytes: usize,
}

/// The one whose going leaves the smallest gap for its age. It is never the oldest or the newest.
fn least_missed(oldest_first: &[Candidate], now: DateTime<Utc>) -> Option<usize> {
    const WORTH_OF_A_SCORE: f64 = 8.0;
    let loss = |[before, it, after]: &[Candidate; 3]| {
        let (gap, age) = (after.changed - before.changed, (now - it.changed).max(TimeDelta::seconds(1)));
        gap.as_seconds_f64() / age.as_seconds_f64() * if it.has_score { WORTH_OF_A_SCORE } else { 1.0 }
    };
    let losses = oldest_first.array_windows().map(loss).zip(1..);
    losses.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, index)| index)
}

impl Keeper {
    fn version_folder(&self, id: &EntryId) -> PathBuf {
        self.home.kept("versions").join(id.to_string())
    }

    /// Those that can be read, the latest first.
    fn version_records(&self, id: &EntryId) -> Vec<(PathBuf, Record)> {
        let paths = self.home.list(&self.version_folder(id), "json").into_iter();
        let mut records: Vec<(PathBuf, Record)> =
            paths.filter_map(|path| Record::load(&self.home, &path).ok()?.map(|it| (path, it))).collect();
        records.sort_by_key(|(_, record)| std::cmp::Reverse(record.changed));
        records
    }

    /// The latest first.
    pub fn versions(&self, id: &EntryId) -> Vec<Version> {
        let read = |(_, record): (PathBuf, Record)| {
            let Record { changed, is_set_aside, score, .. } = record;
            Some(Version { changed, is_set_aside, score, creation: record.creation().ok()? })
        };
        self.version_records(id).into_iter().filter_map(read).collect()
    }

    /// A version is named by its contents, so a state that comes round again is still one version.
    pub(super) fn add_version(&mut self, id: &EntryId, record: &Record) {
        let path = self.version_folder(id).join(format!("{:016x}.json", digest(&record.text)));
        let known = Record::load(&self.home, &path).ok().flatten();
        let mut record = record.clone();
        record.file = None;
        if let Some(known) = &known {
            record.is_set_aside |= known.is_set_aside;
            record.score = record.score.or(known.score);
        }
        if known.as_ref() == Some(&record) {
            return;
        }
        if record.is_set_aside {
            self.home.write_json(&path, &record);
        } else if serde_json::to_vec(&record).is_ok_and(|bytes| self.home.write_if_possible(&path, &bytes)) {
            self.thin_versions(id, MOST);
        }
    }

    pub(super) fn version_if_due(&mut self, id: &EntryId, record: &Record) {
        let now = self.now();
        if self.last_versioned.get(id).is_none_or(|last| (now - *last).abs() >= INTERVAL) {
            self.last_versioned.insert(id.clone(), now);
            self.add_version(id, record);
        }
    }

    /// Gives another entry the versions that came after `since`.
    pub(super) fn move_versions(&mut self, from: &EntryId, to: &EntryId, since: &Record) {
        for (path, record) in self.version_records(from) {
            if record.changed >= since.changed && record.text != since.text {
                self.home.write_json(&self.version_folder(to).join(store::file_name(&path)), &record);
                self.home.remove_after_the_rest(&path);
            }
        }
    }

    /// Everyone's versions thin alike, and no further than is needed to write what is waiting.
    pub(super) fn make_room(&mut self) {
        let pupils = self.other_ids().into_iter().chain([self.pupil.id]).map(Owner::Pupil);
        let ids: Vec<EntryId> = pupils.flat_map(|owner| self.entry_ids(owner)).collect();
        for most in [MOST / 2, MOST / 4, FEWEST] {
            if !self.home.is_full() {
                return;
            }
            for id in &ids {
                self.thin_versions(id, most);
            }
            self.home.retry();
        }
    }

    /// The entry is being put away, so its state is the one to fall back on if it is ever damaged.
    pub fn close(&mut self, entry: &OpenEntry) {
        if entry.is_stored && self.home.has(&self.entry_path(self.owner(), &entry.id)) {
            self.add_version(&entry.id, &entry.record);
        }
    }

    /// What nobody has changed is no loss, and is not kept.
    pub fn set_aside(&mut self, entry: &OpenEntry, creation: &Creation) {
        let mut record = Record::new(creation, None, self.now());
        record.is_set_aside = true;
        if entry.is_stored || record.text != entry.record.text {
            self.add_version(&entry.id, &record);
        }
    }

    /// Notes the report card of the state that was last kept. An example's waits for its first change.
    pub fn note_score(&mut self, entry: &mut OpenEntry, score: f64) {
        entry.record.score = Some(score);
        if entry.is_stored {
            self.add_version(&entry.id, &entry.record);
        }
    }

    fn thin_versions(&mut self, id: &EntryId, most: usize) {
        let thinnable = self.version_records(id).into_iter().rev().filter(|(_, record)| !record.is_set_aside);
        let mut candidates: Vec<Candidate> = thinnable
            .map(|(path, record)| {
                let bytes = self.home.read(&path).ok().flatten().map_or(0, |bytes| bytes.len());
                Candidate { path, changed: record.changed, has_score: record.score.is_some(), bytes }
            })
            .collect();
        while candidates.len() > most || candidates.iter().map(|it| it.bytes).sum::<usize>() > MOST_BYTES {
            let Some(index) = least_missed(&candidates, self.now()) else { return };
            self.home.remove(&candidates.remove(index).path);
        }
    }

    pub(super) fn remove_versions(&mut self, id: &EntryId) {
        for path in self.home.list(&self.version_folder(id), "json") {
            self.home.remove(&path);
        }
    }
}
