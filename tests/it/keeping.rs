//! What is kept, for whom and when, with no window.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use chrono::{DateTime, TimeDelta, Utc};
use petworld::internal::files::{self, Contents, pupil_file, shelf};
use petworld::internal::keeping::{Entry, Keeper, Kept, Luggage, OpenEntry, Owner};
use petworld::internal::lessons::{Class, Creation, Mark};
use petworld::internal::sim::Project;

use crate::lessons::{lesson, pupil};
use crate::support::*;

/// A computer whose clock moves only when it is told to.
pub struct Computer {
    pub folder: tempfile::TempDir,
    now: Rc<Cell<DateTime<Utc>>>,
}

impl Computer {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            now: Rc::new(Cell::new("2027-01-04T09:00:00Z".parse().unwrap())),
        }
    }

    /// Like a window, it marks who is here as it starts.
    pub fn window(&self) -> Keeper {
        let now = Rc::clone(&self.now);
        let mut keeper = Keeper::open(self.folder.path(), Box::new(move || now.get()));
        keeper.set_bookmark(&keeper.bookmark());
        keeper
    }

    fn pass(&self, seconds: i64) {
        self.now.set(self.now.get() + TimeDelta::seconds(seconds));
    }

    fn entry_file(&self, keeper: &Keeper, entry: &OpenEntry) -> PathBuf {
        self.folder.path().join(format!("kept/pets/{}/{}.json", keeper.pupil().id, entry.id()))
    }
}

fn pet(name: &str) -> Creation {
    Creation::Project(Project::new(shipped("wanderer").renamed(name), meadow(), 1))
}

/// Those that are not in the bin, in alphabetical order.
pub fn names(keeper: &Keeper, owner: Owner) -> Vec<String> {
    let entries = keeper.entries(owner).into_iter().filter(|entry| !entry.is_binned);
    let mut names: Vec<String> = entries.map(|entry| entry.content.unwrap().name().to_owned()).collect();
    names.sort();
    names
}

fn own_names(keeper: &Keeper) -> Vec<String> {
    names(keeper, keeper.owner())
}

/// Makes a folder unwritable, even to root, until the returned closure is called.
fn block(folder: &Path) -> impl FnOnce() + use<> {
    let (folder, away) = (folder.to_owned(), folder.with_extension("away"));
    std::fs::rename(&folder, &away).unwrap();
    std::fs::write(&folder, "").unwrap();
    move || {
        std::fs::remove_file(&folder).unwrap();
        std::fs::rename(&away, &folder).unwrap();
    }
}

#[test]
fn an_example_is_kept_once_it_is_changed_and_the_same_thing_twice_is_one_entry() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let mut example = keeper.begin(&pet("Example"), None);
    _ = keeper.keep(&mut example, &pet("Example"));
    assert!(own_names(&keeper).is_empty());
    _ = keeper.keep(&mut example, &pet("Mine"));
    let [first, second] = [(); 2].map(|()| keeper.add(&pet("Linked"), None));
    assert_eq!(first.id(), second.id());
    assert_eq!(own_names(&computer.window()), ["Linked", "Mine"]);
}

#[test]
fn the_later_of_two_windows_makes_a_copy() {
    let computer = Computer::new();
    let (mut one, mut other) = (computer.window(), computer.window());
    let mut first = one.add(&pet("Pip"), None);
    let (mut second, _) = other.open_entry(first.id()).unwrap();
    assert_eq!(one.keep(&mut first, &pet("One")), Kept::InPlace);
    assert_eq!(other.keep(&mut second, &pet("Other")), Kept::AsACopy);
    assert_eq!(one.keep(&mut first, &pet("One again")), Kept::InPlace);
    assert_eq!(other.keep(&mut second, &pet("Other again")), Kept::InPlace);
    assert_eq!(own_names(&one), ["One again", "Other again"]);
}

#[test]
fn two_windows_of_one_pupil_both_keep_their_passes() {
    let computer = Computer::new();
    let mut windows = [computer.window(), computer.window()];
    for (keeper, name) in windows.iter_mut().zip(["walk", "eat"]) {
        let claim = pupil(1, "", &lesson(name), &shipped("forager"));
        keeper.change_pupil(|pupil| pupil.absorb(&claim));
    }
    assert_eq!(computer.window().pupil().work.values().filter(|it| it.passed_main.is_some()).count(), 2);
}

#[test]
fn versions_thin_with_age_and_what_was_set_aside_stays() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let mut entry = keeper.add(&pet("0"), None);
    for minute in 1..=200 {
        computer.pass(60);
        _ = keeper.keep(&mut entry, &pet(&minute.to_string()));
        match minute {
            50 | 51 => keeper.set_aside(&entry, &pet(&format!("Aside {minute}"))),
            120 => keeper.note_score(&mut entry, 75.0),
            _ => {}
        }
    }
    let (aside, versions): (Vec<_>, Vec<_>) =
        computer.window().versions(entry.id()).into_iter().partition(|it| it.is_set_aside);
    let minutes: Vec<u32> = versions.iter().map(|it| it.creation.name().parse().unwrap()).collect();
    assert_eq!((aside.len(), minutes.len()), (2, 30));
    assert_eq!((&minutes[..3], minutes[29]), (&[199, 198, 197][..], 0));
    assert!(minutes.iter().filter(|it| **it < 100).count() < 8, "{minutes:?}");
    assert_eq!(
        versions.iter().filter_map(|it| Some((it.creation.name(), it.score?))).collect::<Vec<_>>(),
        [("120", 75.0)]
    );
}

#[test]
fn the_bin_outlasts_a_restart_and_only_emptying_it_deletes() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let [pip, pop] = ["Pip", "Pop"].map(|name| keeper.add(&pet(name), None));
    [&pip, &pop].into_iter().for_each(|entry| keeper.set_binned(entry.id(), true));
    let mut keeper = computer.window();
    assert!(own_names(&keeper).is_empty() && keeper.bookmark().project.is_none());
    keeper.set_binned(pip.id(), false);
    keeper.empty_bin();
    assert_eq!((keeper.entries(keeper.owner()).len(), own_names(&keeper)), (1, vec!["Pip".to_owned()]));
    assert!(keeper.versions(pop.id()).is_empty());
}

#[test]
fn an_entry_that_is_damaged_anywhere_is_named_left_alone_and_offered_at_its_last_good_version() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let mut entry = keeper.add(&pet("First"), None);
    computer.pass(5);
    _ = keeper.keep(&mut entry, &pet("Pip"));
    keeper.close(&entry);
    let path = computer.entry_file(&keeper, &entry);
    let whole = std::fs::read_to_string(&path).unwrap();
    let altered = format!("{}AAAA{}", &whole[..whole.len() - 40], &whole[whole.len() - 36..]);
    let newer = whole.replace("\"format\":1", "\"format\":2");
    for text in (0..whole.len()).step_by(13).map(|length| &whole[..length]).chain([&*altered, &*newer]) {
        std::fs::write(&path, text).unwrap();
        let [Entry { content: Err(damage), .. }] = &keeper.entries(keeper.owner())[..] else {
            panic!("{text}")
        };
        assert_eq!(damage.last_good.as_ref().unwrap().creation.name(), "Pip");
    }
    assert_eq!(keeper.keep(&mut entry, &pet("Later")), Kept::AsACopy);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn what_cannot_be_written_is_held_and_is_written_once_it_can_be() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let mut entry = keeper.add(&pet("Pip"), None);
    let unblock = block(&computer.folder.path().join("kept"));
    _ = keeper.keep(&mut entry, &pet("Pop"));
    keeper.add(&pet("Second"), None);
    keeper.retry();
    assert!(keeper.trouble().is_some());
    assert_eq!(keeper.hand_in().backups.len(), 2);
    unblock();
    keeper.retry();
    assert!(keeper.trouble().is_none());
    assert_eq!(own_names(&computer.window()), ["Pop", "Second"]);
}

#[test]
fn a_write_that_had_to_wait_does_not_replace_another_windows() {
    let computer = Computer::new();
    let (mut one, mut other) = (computer.window(), computer.window());
    let mut first = one.add(&pet("Pip"), None);
    let (mut second, _) = other.open_entry(first.id()).unwrap();
    let unblock = block(&computer.folder.path().join("kept"));
    _ = one.keep(&mut first, &pet("Waited"));
    unblock();
    _ = other.keep(&mut second, &pet("Meanwhile"));
    one.retry();
    assert_eq!(own_names(&other), ["Meanwhile", "Waited"]);
}

#[test]
fn taking_work_along_moves_just_what_was_done_since_starting() {
    let computer = Computer::new();
    let mut keeper = computer.window();
    let pass = |keeper: &mut Keeper, name: &str| {
        let claim = pupil(1, "", &lesson(name), &shipped("forager"));
        keeper.change_pupil(|pupil| pupil.absorb(&claim));
    };
    let passes = |keeper: &Keeper| -> Vec<String> {
        keeper
            .pupil()
            .work
            .iter()
            .filter(|(_, work)| work.passed_main.is_some())
            .map(|(id, _)| id.0.clone())
            .collect()
    };
    let [changed, _] = ["Changed", "Untouched"].map(|name| keeper.add(&pet(name), None));
    pass(&mut keeper, "walk");
    let (mut keeper, first) = (computer.window(), keeper.pupil().id);
    assert!(keeper.list_luggage(Luggage::TakeAlong).is_none());
    let (mut entry, _) = keeper.open_entry(changed.id()).unwrap();
    _ = keeper.keep(&mut entry, &pet("Changed by B"));
    keeper.add(&pet("Made by B"), None);
    keeper.shelve(shipped("forager").fragment_using("Forage")).unwrap();
    pass(&mut keeper, "eat");
    computer.pass(5);
    keeper.set_aside(&entry, &pet("Set aside by B"));
    pass(&mut computer.window(), "flee");
    keeper.change_pupil(|_| ());
    assert_eq!(keeper.list_luggage(Luggage::TakeAlong).unwrap(), ["Changed by B", "Made by B"]);
    let second = keeper.add_pupil("B");
    keeper.switch_pupil(second, Luggage::TakeAlong);
    assert_eq!(own_names(&keeper), ["Changed by B", "Made by B"]);
    assert_eq!((passes(&keeper), shelf::list(&keeper.shelf_folder()).len()), (vec!["eat".to_owned()], 1));
    let has_aside = |keeper: &Keeper| {
        keeper.entries(keeper.owner()).iter().flat_map(|it| keeper.versions(&it.id)).any(|it| it.is_set_aside)
    };
    assert!(has_aside(&keeper));
    keeper.switch_pupil(first, Luggage::Leave);
    assert!(!has_aside(&keeper));
    assert_eq!(
        keeper.entries(keeper.owner()).iter().filter(|it| it.is_binned).count(),
        2,
        "in case it was theirs"
    );
    assert_eq!(own_names(&keeper), ["Changed", "Untouched"]);
    assert_eq!(
        (passes(&keeper), shelf::list(&keeper.shelf_folder()).len()),
        (vec!["walk".to_owned(), "flee".to_owned()], 0)
    );
}

#[test]
fn a_hand_in_is_a_backup_that_joins_what_is_there_without_loss() {
    let (school, home) = (Computer::new(), Computer::new());
    let (mut at_school, mut at_home) = (school.window(), home.window());
    at_school.change_pupil(|pupil| pupil.name = "A".into());
    let mut pip = at_school.add(&pet("Pip"), None);
    at_school.add(&Creation::Draft(lesson("eat")), None);
    let through_a_file = |keeper: &Keeper| {
        Contents::read("a", pupil_file::write(&keeper.hand_in()).as_bytes()).unwrap().into_pupil("a").unwrap()
    };
    let hand_in = through_a_file(&at_school);
    assert_eq!(
        (hand_in.date, hand_in.project.as_ref().unwrap().brain().name.as_str()),
        (Some(at_school.now()), "Pip")
    );
    assert_eq!(at_home.join(&hand_in).unwrap(), 2);
    at_home.switch_pupil(hand_in.id, Luggage::Leave);
    let (mut entry, _) = at_home.open_entry(&at_home.bookmark().project.unwrap()).unwrap();
    _ = at_home.keep(&mut entry, &pet("Pip at home"));
    _ = at_school.keep(&mut pip, &pet("Pip at school"));
    assert_eq!([(); 2].map(|()| at_school.join(&through_a_file(&at_home)).unwrap()), [1, 0]);
    assert_eq!(at_home.pupil().name, "A");
    assert_eq!(own_names(&at_school), ["Eat", "Pip at home", "Pip at school"]);
}

#[test]
fn hand_ins_of_one_pupil_are_one_row_that_keeps_every_pass_and_enter_a_tournament_once() {
    let (walk, eat, folder) = (lesson("walk"), lesson("eat"), tempfile::tempdir().unwrap());
    let mut monday = pupil(1, "A", &walk, walk.main.answer.as_ref().unwrap());
    let mut friday = pupil(1, "A", &eat, eat.main.answer.as_ref().unwrap());
    friday.absorb(&pupil(1, "A", &walk, &walk.brain));
    (monday.project, friday.project) = (pet("Old").project().cloned(), pet("New").project().cloned());
    friday.date = Some(Utc::now());
    let mut class = Class::new(vec![walk.clone(), eat.clone()]);
    for (file, pupil) in [("friday.ron", friday), ("monday.ron", monday)] {
        std::fs::write(folder.path().join(file), pupil_file::write(&pupil)).unwrap();
        class.add(file.to_owned(), pupil);
    }
    class.work(&mut || true);
    let [(_, row)] = class.rows()[..] else { panic!() };
    assert!([&walk, &eat].iter().all(|it| matches!(row.mark(it), Mark::Passed | Mark::PassedWithExtra)));
    assert_eq!(row.pupil.project.as_ref().unwrap().brain().name, "New");
    let entrants = files::load_entrants(vec![folder.path().to_owned()]);
    assert_eq!(
        entrants.iter().map(|(file, brain)| (file.as_str(), brain.is_ok())).collect::<Vec<_>>(),
        [("friday.ron", true), ("monday.ron", false)]
    );
}

#[test]
fn a_backup_brings_back_the_shelf_and_takes_pets_out_of_the_bin() {
    let (school, home) = (Computer::new(), Computer::new());
    let (mut at_school, mut at_home) = (school.window(), home.window());
    let pip = at_school.add(&pet("Pip"), None);
    at_school.shelve(shipped("forager").fragment_using("Forage")).unwrap();
    let text = pupil_file::write(&at_school.hand_in());
    let backup = Contents::read("a", text.as_bytes()).unwrap().into_pupil("a").unwrap();
    at_school.set_binned(pip.id(), true);
    for keeper in [&mut at_school, &mut at_home] {
        assert_eq!(keeper.join(&backup).unwrap(), 1);
        keeper.switch_pupil(backup.id, Luggage::Leave);
        assert_eq!(
            (own_names(keeper), shelf::list(&keeper.shelf_folder()).len()),
            (vec!["Pip".to_owned()], 1)
        );
    }
}

#[test]
fn opening_an_entry_for_each_letter_of_its_name_makes_one_version() {
    let computer = Computer::new();
    let id = computer.window().add(&pet("Pip"), None).id().clone();
    let mut keeper = computer.window();
    for name in ["P", "Pr", "Pri", "Prin"] {
        let (mut entry, _) = keeper.open_entry(&id).unwrap();
        _ = keeper.keep(&mut entry, &pet(name));
    }
    assert_eq!(keeper.versions(&id).len(), 1);
}
