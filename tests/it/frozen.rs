//! Files as a release stored them. They are never edited: each must open, whole, and run as it did then.

use petworld::internal::files::{self, Contents, lesson_file, link, pupil_file};
use petworld::internal::lessons::Level;
use petworld::internal::sim::Simulation;
use petworld::internal::workspace::Workspace;

use crate::cli::{json_of, petworld};
use crate::support::*;

fn path(name: &str) -> String {
    project_path(&format!("tests/frozen/1/{name}")).display().to_string()
}

fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap().replace("\r\n", "\n")
}

fn open(name: &str) -> Contents {
    Contents::load(path(name).as_ref()).unwrap()
}

#[track_caller]
fn check_hash(brain: &str, world: &str, seed: &str, hash: &str) {
    assert_eq!(
        json_of(&["run", brain, "--world", world, "--seed", seed, "--ticks", "600"])["hash"],
        hash,
        "{brain} in {world}"
    );
}

#[test]
fn brains_and_worlds_run_as_they_did() {
    check_hash(&path("classic.ron"), "meadow", "1", "7669ce2058be94c4");
    check_hash(&path("every-node.ron"), &path("mapped.ron"), "2", "35957809c9daad18");
    check_hash(&path("every-node.ron"), &path("plains.ron"), "3", "9c7f47f46270c7a7");
}

#[test]
fn nothing_in_them_is_lost_on_the_way_in() {
    assert_eq!(
        files::load_brain(path("every-node.ron").as_ref()).unwrap().formatted(),
        text("every-node.ron")
    );
    for name in ["mapped.ron", "plains.ron"] {
        assert_eq!(open(name).into_world(name).unwrap().formatted(), text(name));
    }
    let (Contents::Lesson(lesson), Contents::Pupil(pupil)) = (open("lesson.ron"), open("hand-in.ron")) else {
        panic!()
    };
    assert_eq!(
        (lesson_file::write(&lesson), pupil_file::write(&pupil)),
        (text("lesson.ron"), text("hand-in.ron"))
    );
}

#[test]
fn a_recording_replays_every_branch_to_its_checks() {
    let Contents::Recording(timeline) = open("recording.ron") else { panic!() };
    let mut workspace = Workspace::from(*timeline);
    let ends = (0..workspace.timeline().branches().len()).map(|branch| {
        workspace.switch_to(petworld::internal::sim::BranchId(branch)).unwrap();
        workspace.seek(u64::MAX);
        workspace.work(&mut || true).unwrap();
        assert_eq!(workspace.timeline().branch().divergence(), None);
        workspace.now().report().hash
    });
    assert_eq!(ends.collect::<Vec<String>>(), ["c64174d67a95ad73", "113065b32074706c", "efe5ca66f7ab7347"]);
}

#[test]
fn a_lesson_keeps_its_id_and_a_hand_in_its_pass() {
    let (Contents::Lesson(lesson), Contents::Pupil(pupil)) = (open("lesson.ron"), open("hand-in.ron")) else {
        panic!()
    };
    let brain = pupil.work[&lesson.id].passed(Level::Main).unwrap();
    assert!(lesson.trial(brain, &lesson.main.goal).unwrap().finished().unwrap().has_passed());
    assert!(pupil.work.keys().any(|id| id.0 == "walk") && pupil.project.is_some());
}

#[test]
fn a_link_gives_its_run() {
    let Contents::Scene(scene) = link::unpack(&text("link.txt")).unwrap() else { panic!() };
    let mut state = Simulation::new(scene.compile().unwrap().into(), scene.seed).unwrap();
    advance(&mut state, 600);
    assert_eq!(state.report().hash, "2401b9362a7a19f2");
}

#[test]
fn a_command_runs_an_old_link_as_it_did_and_says_that_its_world_was_not_used() {
    let link = text("link.txt");
    let brain = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&brain, files::load_brain(link.trim().as_ref()).unwrap().formatted()).unwrap();
    let (status, output, errors) = petworld(&["run", link.trim(), "--ticks", "100"]);
    assert_eq!((status, output), (0, petworld(&["run", brain.path().to_str().unwrap(), "--ticks", "100"]).1));
    assert!(errors.contains("its world was not used"), "{errors}");
    let (_, _, errors) = petworld(&["tournament", link.trim(), "idle", "--seeds", "1..2", "--ticks", "10"]);
    assert!(errors.contains("its world was not used"), "{errors}");
    assert!(petworld(&["fmt", link.trim()]).1.starts_with("Scene("));
}
