//! What release 2 stores that release 1 did not. The samples are never edited: each must open, whole, and
//! run as it did then.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use chrono::{DateTime, Utc};
use petworld::internal::digest::Digest;
use petworld::internal::files::{
    self, BrainFile, Contents, drawing_text, lesson_file, link, project_file, pupil_file, recording_file,
    shelf,
};
use petworld::internal::keeping::{Bookmark, EntryId, Keeper, Luggage, Owner, SavePlan};
use petworld::internal::lessons::{Creation, Level, PupilId};
use petworld::internal::sim::{BranchId, Project, Simulation};
use petworld::internal::workspace::Workspace;
use serde_json::{Value, json};

use crate::keeping::Computer;
use crate::migration::{lay_out, stored_by_release_1};
use crate::support::*;

/// Texts, by their paths from one folder.
pub type Texts = BTreeMap<String, String>;

thread_local!(static USED: RefCell<BTreeSet<String>> = RefCell::default());

fn texts_under(folder: &Path) -> Texts {
    let mut found = Texts::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            found.extend(texts_under(&path).into_iter().map(|(it, text)| (format!("{name}/{it}"), text)));
        } else {
            found.insert(name.to_owned(), std::fs::read_to_string(&path).unwrap());
        }
    }
    found
}

pub fn sample(name: &str) -> String {
    USED.with_borrow_mut(|used| used.insert(name.to_owned()));
    std::fs::read_to_string(project_path("tests/frozen/2").join(name)).unwrap()
}

pub fn home() -> Texts {
    texts_under(&project_path("tests/frozen/2/home"))
}

pub fn computer_with(texts: &Texts) -> Computer {
    let computer = Computer::new();
    let files = texts.iter().map(|(path, text)| (path.into(), text.clone().into_bytes()));
    lay_out(&files.collect(), computer.folder.path());
    computer
}

fn json_in(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn open(name: &str) -> Contents {
    Contents::read(name, sample(name).as_bytes()).unwrap()
}

fn recorded(key: &str) -> Value {
    json_in(&sample("hashes.json")).get(key).unwrap_or_else(|| panic!("no hash for {key}")).clone()
}

#[track_caller]
fn check_hash(project: &Project, key: &str) {
    let mut state = Simulation::new(project.compile().unwrap().into(), project.seed).unwrap();
    advance(&mut state, 300);
    assert_eq!(recorded(key), state.report().hash, "{key}");
}

fn written(contents: Contents) -> String {
    match contents {
        Contents::Brain(file) => file.formatted(),
        Contents::World(file) => file.formatted(),
        Contents::Project(file) => file.formatted(),
        Contents::Scene(project) => project_file::write_scene(&project),
        Contents::Recording(timeline) => recording_file::write(&timeline).unwrap(),
        Contents::Lesson(lesson) => lesson_file::write(&lesson),
        Contents::Pupil(pupil) => pupil_file::write(&pupil),
    }
}

/// Opens a sample, and checks that nothing was lost on the way in.
#[track_caller]
fn whole(name: &str) -> Contents {
    assert_eq!(written(open(name)), sample(name), "{name}");
    open(name)
}

#[test]
fn a_brain_and_its_worlds_open_whole_and_run_as_they_did() {
    let brain = whole("brain.ron").into_brain("brain.ron").unwrap().brain;
    for name in ["world.ron", "mapped.ron"] {
        check_hash(&Project::new(brain.clone(), whole(name).into_world(name).unwrap().habitat, 1), name);
    }
}

#[test]
fn projects_open_whole_and_run_as_they_did() {
    for name in ["project.ron", "match.ron"] {
        check_hash(&whole(name).into_project(name).unwrap(), name);
    }
}

#[test]
fn a_recording_opens_whole_and_replays_every_branch_to_its_checks() {
    let Contents::Recording(timeline) = whole("recording.ron") else { panic!() };
    let mut workspace = Workspace::from(*timeline);
    let ends = (0..workspace.timeline().branches().len()).map(|branch| {
        workspace.switch_to(BranchId(branch)).unwrap();
        workspace.seek(u64::MAX);
        workspace.work(&mut || true).unwrap();
        assert_eq!(workspace.timeline().branch().divergence(), None);
        workspace.now().report().hash
    });
    assert_eq!(json!(ends.collect::<Vec<String>>()), recorded("recording.ron"));
}

#[test]
fn a_lesson_keeps_its_id_and_a_hand_in_its_pass() {
    let (Contents::Lesson(lesson), Contents::Pupil(pupil)) = (whole("lesson.ron"), whole("hand-in.ron"))
    else {
        panic!()
    };
    assert_eq!(recorded("the lesson's id"), lesson.id.0);
    let passed = pupil.work[&lesson.id].passed(Level::Main).unwrap();
    for (brain, passes) in [(passed, true), (&lesson.brain, false)] {
        assert_eq!(lesson.trial(brain, &lesson.main.goal).unwrap().finished().unwrap().has_passed(), passes);
    }
    check_hash(&lesson.project_with(passed), "lesson.ron");
    check_hash(pupil.project.as_ref().unwrap(), "project.ron");
}

#[test]
fn a_hand_in_gives_a_new_computer_all_that_it_holds() {
    let pupil = open("hand-in.ron").into_pupil("hand-in.ron").unwrap();
    let computer = Computer::new();
    let mut keeper = computer.window();
    assert_eq!(keeper.join(&pupil).unwrap(), pupil.backups.len());
    keeper.switch_pupil(pupil.id, Luggage::Leave);
    let mut again = keeper.hand_in();
    again.date = pupil.date;
    assert_eq!(pupil_file::write(&again), sample("hand-in.ron"));
}

#[test]
fn links_give_their_files() {
    let without_comments = |text: String| -> String {
        text.split_inclusive('\n').filter(|line| !line.starts_with("//")).collect()
    };
    for (name, file) in [
        ("pw1-project.txt", "project.ron"),
        ("pw2-project.txt", "project.ron"),
        ("pw2-lesson.txt", "lesson.ron"),
        ("pw2-hand-in.txt", "hand-in.ron"),
        ("pw2-world-alone.txt", "match.ron"),
    ] {
        let text = sample(name);
        let contents = link::unpack(&text).unwrap();
        if let Contents::Project(it) = &contents {
            check_hash(&it.project, file);
        }
        assert_eq!(without_comments(written(contents)), without_comments(sample(file)), "{name}");
        assert_eq!(link::asks_for_world_alone(&text), name == "pw2-world-alone.txt");
    }
}

#[test]
fn the_dictionary_of_short_links_never_changes() {
    let bytes = std::fs::read(project_path("src/files/link/dictionary.bin")).unwrap();
    assert_eq!((bytes.len(), Digest::new().with_bytes(&bytes).finish()), (31_552, 0x9bd4_5eaf_c92d_c4e9));
}

fn entry_id(file: &str) -> EntryId {
    serde_json::from_value(json!(file.split('.').next())).unwrap()
}

fn turn_to(keeper: &mut Keeper, file: &str) {
    keeper.switch_pupil(PupilId(u64::from_str_radix(&file[..16], 16).unwrap()), Luggage::Leave);
}

fn date_of(record: &Value) -> DateTime<Utc> {
    record["changed"].as_str().unwrap().parse().unwrap()
}

pub fn text_of(record: &Value) -> String {
    String::from_utf8(link::decompress(record["text"].as_str().unwrap()).unwrap()).unwrap()
}

fn check_creation(creation: &Creation, record: &Value, key: &str) {
    assert_eq!(link::unindented(&files::write_creation(creation)), text_of(record), "{key}");
    match creation {
        Creation::Project(project) => check_hash(project, key),
        Creation::Draft(lesson) => assert_eq!(recorded("the lesson's id"), lesson.id.0),
    }
}

fn check_entry(keeper: &mut Keeper, owner: &str, id: &EntryId, text: &str, key: &str) {
    if owner == "unclaimed" {
        assert!(keeper.entries(Owner::Nobody).iter().any(|entry| entry.id == *id));
        keeper.claim(id).unwrap();
    } else {
        turn_to(keeper, owner);
    }
    let entry = keeper.entries(keeper.owner()).into_iter().find(|entry| entry.id == *id).unwrap();
    // One was cut short, so that it would get a mark in `binned`.
    let Ok(record) = serde_json::from_str::<Value>(text) else {
        return assert!(entry.content.unwrap_err().last_good.is_some());
    };
    let (held, creation) = keeper.open_entry(id).unwrap();
    assert_eq!(entry.changed, date_of(&record));
    assert_eq!(
        json!([entry.origin, entry.is_binned, held.file()]),
        json!([record["origin"], record["is_binned"], record["file"]])
    );
    check_creation(&creation, &record, key);
    if let Some(file) = held.file() {
        // The stored digest must still match, or Save would turn a brain file into a project.
        let plan = SavePlan::new(creation.project().unwrap(), Some(file), &file.path);
        assert_eq!(plan.link.is_brain_file(), file.is_brain_file());
    }
}

/// Whatever a later release adds, each stored field keeps its value.
#[track_caller]
fn check_fields(now: &Value, stored: &Value) {
    for (field, value) in stored.as_object().unwrap() {
        assert_eq!(&now[field], value, "{field}");
    }
}

/// Only the window reads settings. It writes back all that it read whenever one of them changes.
#[cfg(feature = "gui")]
pub fn start_window(home: &Path) -> petworld::internal::app::App {
    use std::path::PathBuf;
    use std::sync::mpsc::Receiver;

    use petworld::internal::app::{App, Dialogs, Purpose};

    struct NoDialogs;
    impl Dialogs for NoDialogs {
        fn ask(&mut self, _: &egui::Context, _: Purpose, _: &Path) -> Option<Receiver<Vec<PathBuf>>> {
            None
        }
    }
    App::new(&egui::Context::default(), None, home, Box::new(NoDialogs)).unwrap()
}

#[cfg(feature = "gui")]
fn check_settings(home: &Path, stored: &Value) {
    use petworld::internal::app::FileRequest;

    let mut app = start_window(home);
    let is_comma = stored["decimal_comma"].as_bool().unwrap_or(true);
    app.request(FileRequest::SetDecimalComma(!is_comma));
    let mut expected = stored.clone();
    expected["decimal_comma"] = json!(!is_comma);
    check_fields(&json_in(&std::fs::read_to_string(home.join("settings.json")).unwrap()), &expected);
}

/// Each file is checked on a computer of its own, since claiming and turning to a pupil change things.
fn check_stored(store: &str, texts: &Texts, path: &str) {
    let (computer, text, key) = (computer_with(texts), &texts[path], format!("{store}/{path}"));
    let mut keeper = Keeper::open(computer.folder.path(), Box::new(Utc::now));
    println!("{key}");
    match path.split('/').collect::<Vec<&str>>()[..] {
        ["kept", "pets", owner, file] => check_entry(&mut keeper, owner, &entry_id(file), text, &key),
        ["kept", "versions", entry, _] => {
            let (record, versions) = (json_in(text), keeper.versions(&entry_id(entry)));
            let version = versions.iter().find(|it| it.changed == date_of(&record)).unwrap();
            assert_eq!(
                json!([version.is_set_aside, version.score]),
                json!([record["is_set_aside"], record["score"]])
            );
            check_creation(&version.creation, &record, &key);
        }
        ["kept", "pupils", file] => {
            turn_to(&mut keeper, file);
            // One was cut short, so that its pupil would get a second file.
            if text.ends_with(")\n") {
                assert_eq!(pupil_file::write(keeper.pupil()), *text);
            } else {
                assert!(keeper.unread().iter().any(|error| error.file == file));
            }
        }
        ["kept", "bookmarks", file] => {
            turn_to(&mut keeper, file);
            check_fields(&json!(keeper.bookmark()), &json_in(text));
        }
        ["kept", "last-pupil.json"] => assert_eq!(keeper.pupil().id.0.to_string(), *text),
        ["kept", "loose", file] => {
            assert_eq!(drawing_text::write_list(&keeper.loose_placements(&entry_id(file))), *text);
        }
        ["kept", "binned", file] => {
            let entries = keeper.entries(keeper.owner());
            assert!(entries.iter().any(|entry| entry.id == entry_id(file) && entry.is_binned));
        }
        ["kept", "migrated", _] => {
            let mut old = stored_by_release_1("home");
            old.retain(|path, _| path.ends_with(json_in(text).as_str().unwrap()));
            assert_eq!(old.len(), 1);
            lay_out(&old, computer.folder.path());
            assert!(!computer.window().has_found_ownerless_work(), "it was taken in twice");
        }
        ["shelves", owner, file] => {
            turn_to(&mut keeper, owner);
            let shelved = shelf::list(&keeper.shelf_folder()).into_iter().find(|it| it.path.ends_with(file));
            assert_eq!(BrainFile::from(shelved.unwrap().fragment).formatted(), *text);
        }
        ["settings.json"] => {
            #[cfg(feature = "gui")]
            check_settings(computer.folder.path(), &json_in(text));
        }
        _ => panic!("no test uses {key}"),
    }
}

#[test]
fn each_file_of_a_home_folder_opens_whole_and_runs_as_it_did() {
    let texts = home();
    for path in texts.keys() {
        check_stored("home", &texts, path);
        USED.with_borrow_mut(|used| used.insert(format!("home/{path}")));
    }
}

/// Local storage's keys are paths under one prefix. Only a browser reads a tab's bookmark, so here its
/// parts are read as the types that hold them.
#[test]
fn each_key_of_a_browser_opens_whole_and_runs_as_it_did() {
    let storage = json_in(&sample("browser-storage.json"));
    let file = |(key, text): (&String, &Value)| {
        (key.strip_prefix("petworld:/").unwrap().to_owned(), text.as_str().unwrap().to_owned())
    };
    let texts: Texts = storage["local"].as_object().unwrap().iter().map(file).collect();
    texts.keys().for_each(|path| check_stored("browser", &texts, path));
    let tab = json_in(storage["session"]["petworld tab:/bookmark.json"].as_str().unwrap());
    let computer = computer_with(&texts);
    let keeper = computer.window();
    assert_eq!(tab["pupil"], keeper.pupil().id.0);
    assert_eq!(serde_json::from_value::<Bookmark>(tab["bookmark"].clone()).unwrap(), keeper.bookmark());
}

#[test]
fn every_sample_is_used_by_a_test_and_none_has_gone() {
    a_brain_and_its_worlds_open_whole_and_run_as_they_did();
    projects_open_whole_and_run_as_they_did();
    a_recording_opens_whole_and_replays_every_branch_to_its_checks();
    a_lesson_keeps_its_id_and_a_hand_in_its_pass();
    links_give_their_files();
    each_file_of_a_home_folder_opens_whole_and_runs_as_it_did();
    each_key_of_a_browser_opens_whole_and_runs_as_it_did();
    let (used, mut samples) = (USED.take(), texts_under(&project_path("tests/frozen/2")));
    assert_eq!(recorded("how many files"), samples.len());
    samples.retain(|name, _| !used.contains(name));
    assert!(samples.is_empty(), "no test uses {:?}", samples.keys());
}
