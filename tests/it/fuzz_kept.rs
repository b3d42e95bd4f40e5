//! Spoils one file of a home folder, and then lists, opens and changes what is kept there.

use std::path::Path;

use petworld::internal::files::{self, Contents, link, pupil_file};
use petworld::internal::keeping::{EntryId, Keeper, Luggage, Owner};
use petworld::internal::lessons::{Creation, Pupil};
use petworld::internal::workspace::Workspace;
use serde_json::{Value, json};

use crate::frozen_2::{Texts, computer_with, home, text_of};
use crate::fuzz::fuzz_times;

/// Each try writes a folder, so there are few unless `FUZZ_SECONDS` is set.
const TRIES: usize = 40;
/// A window also reads every shipped lesson as it starts.
#[cfg(feature = "gui")]
const WINDOW_TRIES: usize = 12;

/// The frozen home with only one entry, so that each try is quick.
struct Home {
    texts: Texts,
    entry: EntryId,
}

impl Home {
    fn new() -> Self {
        let mut texts = home();
        let loose = texts.keys().find_map(|path| path.strip_prefix("kept/loose/")?.strip_suffix(".ron"));
        let id = loose.unwrap().to_owned();
        texts.retain(|path, _| {
            path.contains(&id) || !["kept/pets", "kept/versions"].iter().any(|it| path.starts_with(it))
        });
        Self { texts, entry: serde_json::from_value(json!(id)).unwrap() }
    }

    /// A file in that folder, and one of the last pupil's if they have one.
    fn path_in(&self, folder: &str) -> &str {
        let pupil = format!("{:016x}", self.texts["kept/last-pupil.json"].parse::<u64>().unwrap());
        let paths = self.texts.keys().filter(|path| path.starts_with(folder));
        paths.max_by_key(|path| path.contains(&pupil)).unwrap()
    }

    /// Returns what `look` says of the home, once `text` has taken the place of a file in the folder.
    fn with(&self, folder: &str, text: &str, look: impl FnOnce(&Path) -> bool) -> bool {
        let mut texts = self.texts.clone();
        texts.insert(self.path_in(folder).to_owned(), text.to_owned());
        look(computer_with(&texts).folder.path())
    }

    fn try_keeper(&self, folder: &str, text: &str, is_accepted: impl FnOnce(&Keeper) -> bool) -> bool {
        self.with(folder, text, |home| {
            let mut keeper = Keeper::open(home, Box::new(|| "2027-06-01T09:00:00Z".parse().unwrap()));
            let is_accepted = is_accepted(&keeper);
            self.use_keeper(&mut keeper);
            is_accepted
        })
    }

    fn use_keeper(&self, keeper: &mut Keeper) {
        keeper.set_bookmark(&keeper.bookmark());
        for owner in [keeper.owner(), Owner::Nobody] {
            assert!(keeper.pet_names(owner).len() <= keeper.entries(owner).len());
        }
        let hand_in = pupil_file::write(&keeper.hand_in());
        let hand_in = Contents::read("saved", hand_in.as_bytes()).unwrap().into_pupil("saved").unwrap();
        keeper.join(&hand_in).unwrap();
        // As one from release 1 would be.
        keeper.join(&Pupil { date: None, ..hand_in }).unwrap();
        if let Ok((mut entry, creation)) = keeper.open_entry(&self.entry) {
            if let Some(Ok(mut workspace)) = creation.project().map(Workspace::open) {
                workspace.add_loose_placements(keeper.loose_placements(&self.entry));
                workspace.keep_loose_placements().ok();
                workspace.step().ok();
                let changed = Creation::Project(workspace.project());
                _ = keeper.keep(&mut entry, &changed);
                let (_, again) = keeper.open_entry(entry.id()).unwrap();
                assert_eq!(files::write_creation(&again), files::write_creation(&changed));
            }
            keeper.close(&entry);
        }
        keeper.set_binned(&self.entry, true);
        keeper.empty_bin();
        assert!(keeper.entries(keeper.owner()).iter().all(|entry| entry.id != self.entry));
        if let Some(other) = keeper.other_pupils().first() {
            keeper.switch_pupil(other.id, Luggage::TakeAlong);
            assert_eq!(keeper.pupil().id, other.id);
        }
    }
}

fn corpus(folder: &str) -> Vec<String> {
    home().into_iter().filter(|(path, _)| path.starts_with(folder)).map(|(_, text)| text).collect()
}

fn records_in(folder: &str) -> Vec<Value> {
    corpus(folder).iter().filter_map(|text| serde_json::from_str(text).ok()).collect()
}

/// With a field to a line, the spoiler can drop one or repeat it.
fn spread(value: &Value) -> String {
    serde_json::to_string_pretty(value).unwrap()
}

#[test]
fn records() {
    let (home, records) = (Home::new(), records_in("kept/pets"));
    fuzz_times(TRIES, "record", &records.iter().map(spread).collect::<Vec<String>>(), |text, _| {
        home.try_keeper("kept/pets", text, |keeper| keeper.open_entry(&home.entry).is_ok())
    });
}

/// The checksum stops any damage to the compressed text, so this spoils it before it is compressed.
#[test]
fn the_texts_inside_records() {
    let (home, records) = (Home::new(), records_in("kept/pets"));
    fuzz_times(TRIES, "record text", &records.iter().map(text_of).collect::<Vec<String>>(), |text, _| {
        let mut record = records[0].clone();
        record["text"] = json!(link::compress(text));
        home.try_keeper("kept/pets", &spread(&record), |keeper| keeper.open_entry(&home.entry).is_ok())
    });
}

/// The spoiler never makes such dates.
#[test]
fn records_from_the_ends_of_time() {
    let (home, mut record) = (Home::new(), records_in("kept/pets").remove(0));
    for date in ["0000-01-01T00:00:00Z", "+262142-12-31T23:59:59Z", "-262143-01-01T00:00:00Z"] {
        record["changed"] = json!(date);
        for folder in ["kept/versions", "kept/pets"] {
            println!("{date} in {folder}");
            assert!(home.try_keeper(folder, &spread(&record), |it| it.entries(it.owner()).len() == 1));
        }
    }
}

#[test]
fn versions() {
    let (home, records) = (Home::new(), records_in("kept/versions"));
    let all = home.texts.keys().filter(|path| path.starts_with("kept/versions")).count();
    fuzz_times(TRIES, "version", &records.iter().map(spread).collect::<Vec<String>>(), |text, _| {
        home.try_keeper("kept/versions", text, |keeper| keeper.versions(&home.entry).len() == all)
    });
}

#[test]
fn pupils() {
    let home = Home::new();
    fuzz_times(TRIES, "pupil", &corpus("kept/pupils"), |text, _| {
        home.try_keeper("kept/pupils", text, |keeper| keeper.unread().is_empty())
    });
}

#[test]
fn loose_placements() {
    let home = Home::new();
    fuzz_times(TRIES, "loose", &corpus("kept/loose"), |text, _| {
        home.try_keeper("kept/loose", text, |keeper| !keeper.loose_placements(&home.entry).is_empty())
    });
}

#[test]
fn the_last_pupil() {
    let home = Home::new();
    fuzz_times(TRIES, "last pupil", &corpus("kept/last-pupil"), |text, _| {
        home.with("kept/last-pupil", text, |folder| {
            let mut keeper = Keeper::open(folder, Box::new(chrono::Utc::now));
            let served = keeper.pupil().id;
            assert!(keeper.other_pupils().iter().all(|other| other.id != served));
            keeper.set_bookmark(&keeper.bookmark());
            assert_eq!(Keeper::open(folder, Box::new(chrono::Utc::now)).pupil().id, served);
            text.parse() == Ok(served.0)
        })
    });
}

/// It is the window that acts on a bookmark's lesson, species and expert.
#[cfg(feature = "gui")]
#[test]
fn bookmarks() {
    let (home, bookmarks) = (Home::new(), records_in("kept/bookmarks"));
    fuzz_times(
        WINDOW_TRIES,
        "bookmark",
        &bookmarks.iter().map(spread).collect::<Vec<String>>(),
        |text, _| {
            home.with("kept/bookmarks", text, |folder| {
                let app = crate::frozen_2::start_window(folder);
                assert_eq!(app.keeper().pupil().name, "Pupil A");
                serde_json::from_str::<petworld::internal::keeping::Bookmark>(text).is_ok()
            })
        },
    );
}

#[cfg(feature = "gui")]
#[test]
fn settings() {
    use petworld::internal::app::FileRequest;

    let home = Home::new();
    fuzz_times(WINDOW_TRIES, "settings", &corpus("settings.json"), |text, _| {
        home.with("settings.json", text, |folder| {
            let mut app = crate::frozen_2::start_window(folder);
            [false, true].into_iter().for_each(|it| app.request(FileRequest::SetDecimalComma(it)));
            let saved: Value =
                serde_json::from_slice(&std::fs::read(folder.join("settings.json")).unwrap()).unwrap();
            assert_eq!(saved["decimal_comma"], true);
            saved["is_dark"] == true
        })
    });
}
