//! All that release 1 stored turns up whole in My pets, however the migration is cut short.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::Utc;
use petworld::internal::files::{Contents, pupil_file, shelf};
use petworld::internal::keeping::{Keeper, Luggage, Origin, Owner};
use petworld::internal::lessons::Pupil;
use petworld::internal::sim::Simulation;
use serde_json::Value;

use crate::keeping::{Computer, names};
use crate::support::*;

fn frozen_json(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(project_path("tests/frozen/1").join(name)).unwrap()).unwrap()
}

/// Every file under a folder, by its path from there.
fn contents_of(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = PathBuf::from(path.file_name().unwrap());
        match std::fs::read(&path) {
            Ok(bytes) => _ = found.insert(name, bytes),
            Err(_) => {
                found.extend(contents_of(&path).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)))
            }
        }
    }
    found
}

/// A browser's keys are paths under one prefix. web/tests/keeping.js also tries them in a real one.
pub fn stored_by_release_1(store: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    if store == "home" {
        return contents_of(&project_path("tests/frozen/1/home"));
    }
    let storage = frozen_json("browser-storage.json");
    let file = |(key, text): (&String, &Value)| {
        Some((key.strip_prefix("petworld:/")?.into(), text.as_str()?.into()))
    };
    storage["local"].as_object().unwrap().iter().filter_map(file).collect()
}

pub fn lay_out(files: &BTreeMap<PathBuf, Vec<u8>>, folder: &Path) {
    for (path, bytes) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), bytes).unwrap();
    }
}

fn computer_with(store: &str) -> Computer {
    let computer = Computer::new();
    lay_out(&stored_by_release_1(store), computer.folder.path());
    computer
}

fn owners(keeper: &Keeper) -> Vec<(Value, Owner)> {
    let pupils = keeper.other_pupils().into_iter().chain([keeper.pupil().clone()]);
    pupils
        .map(|pupil| (pupil.name.into(), Owner::Pupil(pupil.id)))
        .chain([(Value::Null, Owner::Nobody)])
        .collect()
}

#[track_caller]
fn check_whole(store: &str, computer: &Computer) {
    let mut keeper = computer.window();
    assert_eq!((keeper.pupil().name.as_str(), keeper.unread().len()), ("Pupil B", 0));
    assert_eq!(keeper.bookmark().lesson.unwrap(), if store == "home" { "e7fb6cb20c5047e8" } else { "walk" });
    let hashes = frozen_json("stored-hashes.json");
    for (name, owner) in owners(&keeper) {
        let own = keeper
            .entries(owner)
            .into_iter()
            .filter(|entry| !matches!(entry.origin, Some(Origin::Lesson(_))));
        let mut found: Vec<Value> = own
            .map(|entry| {
                let project = entry.creation().unwrap().project().unwrap();
                let mut state = Simulation::new(project.compile().unwrap().into(), project.seed).unwrap();
                advance(&mut state, 600);
                serde_json::json!({ "store": store, "owner": name, "pet": project.brain().name, "seed": project.seed, "ticks": 600, "hash": state.report().hash })
            })
            .collect();
        let mut expected: Vec<Value> = hashes
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["store"] == store && it["owner"] == name)
            .cloned()
            .collect();
        [&mut found, &mut expected].into_iter().for_each(|list| list.sort_by_key(Value::to_string));
        assert!(!expected.is_empty());
        assert_eq!(found, expected);
    }
    let stored = stored_by_release_1(store);
    for (_, bytes) in stored.iter().filter(|(path, _)| path.starts_with("pupils")) {
        let old = Contents::read("old", bytes).unwrap().into_pupil("old").unwrap();
        keeper.switch_pupil(old.id, Luggage::Leave);
        let new = Pupil { date: None, backups: Vec::new(), shelf: Vec::new(), ..keeper.hand_in() };
        assert_eq!(pupil_file::write(&new), pupil_file::write(&old));
        assert_eq!(names(&keeper, keeper.owner()).len(), 3);
        let shelved = stored.keys().filter(|path| path.starts_with(format!("shelves/{}", old.id))).count();
        assert_eq!(shelf::list(&keeper.shelf_folder()).len(), shelved);
    }
    let now = contents_of(computer.folder.path());
    assert!(
        stored.iter().all(|(path, bytes)| now[path] == *bytes),
        "release 1's files must stay as they are"
    );
}

#[test]
fn everything_turns_up_whole_and_runs_to_its_hash() {
    for store in ["home", "browser"] {
        check_whole(store, &computer_with(store));
    }
}

#[test]
fn a_migration_that_is_cut_short_at_any_file_loses_nothing() {
    let finished = computer_with("home");
    finished.window();
    let written = contents_of(&finished.folder.path().join("kept"));
    // Entries and versions have random names, so it is their folders that are put in the way.
    let is_named_at_random = |path: &Path| path.starts_with("pets") || path.starts_with("versions");
    let mut obstacles: Vec<&Path> = written
        .keys()
        .map(|path| if is_named_at_random(path) { path.parent().unwrap() } else { path })
        .collect();
    obstacles.retain(|path| !path.starts_with("versions"));
    obstacles.dedup();
    obstacles.extend(["", "pets", "versions", "pupils", "migrated", "bookmarks"].map(Path::new));
    assert!(obstacles.len() > 15);
    for obstacle in obstacles {
        let computer = computer_with("home");
        let path: PathBuf = computer.folder.path().join("kept").join(obstacle).components().collect();
        let is_file = written.contains_key(obstacle);
        std::fs::create_dir_all(if is_file { &path } else { path.parent().unwrap() }).unwrap();
        (!is_file).then(|| std::fs::write(&path, "").unwrap());
        drop(Keeper::open(computer.folder.path(), Box::new(Utc::now)));
        if is_file { std::fs::remove_dir(&path) } else { std::fs::remove_file(&path) }.unwrap();
        println!("{obstacle:?}");
        check_whole("home", &computer);
    }
}

#[test]
fn work_with_no_owner_goes_to_whoever_claims_it_and_is_not_taken_in_twice() {
    let computer = computer_with("home");
    let mut keeper = computer.window();
    assert!(keeper.has_found_ownerless_work());
    let entries = keeper.entries(Owner::Nobody);
    let zoe = entries.iter().find(|entry| entry.creation().unwrap().name() == "Zoë").unwrap();
    keeper.claim(&zoe.id).unwrap();
    let keeper = computer.window();
    assert!(!keeper.has_found_ownerless_work() && names(&keeper, keeper.owner()).contains(&"Zoë".to_owned()));
    assert_eq!(names(&keeper, Owner::Nobody), ["Clover"]);
}

#[test]
fn a_recovery_copy_that_lacks_its_last_bytes_is_named_and_gives_what_it_can() {
    let whole = &stored_by_release_1("home")[Path::new("recovery/work-9JUvRE.json")];
    for (lost, pets) in [(1, vec!["Zoë"]), (30, vec!["Zoë"]), (whole.len() - 50, vec![])] {
        let computer = Computer::new();
        lay_out(
            &[("recovery/cut.json".into(), whole[..whole.len() - lost].to_vec())].into(),
            computer.folder.path(),
        );
        let keeper = computer.window();
        assert_eq!(names(&keeper, Owner::Nobody), pets);
        assert_eq!(keeper.unread()[0].file, "cut.json");
    }
}
