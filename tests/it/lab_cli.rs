//! `compare`, `tournament` and `evolve`, as scripts call them.

use petworld::internal::brain::Brain;
use petworld::internal::files::{self, BrainFile, pupil_file};
use petworld::internal::sim::Project;
use serde_json::{Value, json};

use crate::cli::{json_of, petworld};
use crate::lessons::{lesson, pupil};
use crate::support::*;

fn words(call: &str) -> Vec<&str> {
    call.split(' ').collect()
}

#[track_caller]
fn check_row(row: &Value, call: &str) {
    let run = json_of(&words(&format!("{call} --seed {} --ticks {}", row["seed"], row["ticks"])));
    assert_eq!(row["hash"], run["hash"]);
    let species = run["species"][row["place"].as_u64().unwrap() as usize - 1].as_object().unwrap();
    species.iter().for_each(|(field, value)| assert_eq!(&row[field], value, "{field}"));
}

#[test]
fn a_row_of_any_batch_equals_run_on_that_seed() {
    let rows = |call: &str| json_of(&words(call))["rows"].as_array().unwrap().clone();
    let compared = rows("compare classic wanderer --seeds 7..9 --ticks 400 --world wilds");
    check_row(&compared[2], "run classic --world wilds");
    check_row(&compared[3], "run wanderer --world wilds");
    check_row(
        &rows("compare forager --sweep bravery=10..30 --steps 3 --seeds 2..3 --ticks 300")[1],
        "run forager --dial bravery=20",
    );
    check_row(
        &rows("compare forager --sweep sight=3,5 --seeds 2..3 --ticks 300")[1],
        "run forager --set sight=5",
    );
    check_row(
        &rows("tournament classic forager idle --seeds 1..2 --ticks 300")[2],
        "run forager idle classic --scale 0.6 --pets 2",
    );
    check_row(
        &rows("tournament classic forager --pairs --seeds 4..5 --ticks 300")[3],
        "run forager classic --scale 0.4 --pets 2",
    );
}

#[test]
fn rows_of_two_ranges_join_whatever_the_threads() {
    for command in ["compare", "tournament", "tournament --pairs"] {
        let csv = |flags: &str| {
            petworld(&words(&format!("{command} classic forager wanderer --ticks 200 --csv {flags}"))).1
        };
        let (first, second) = (csv("--seeds 1..3 --threads 1"), csv("--seeds 3..6 --threads 4"));
        assert_eq!(first + second.split_once('\n').unwrap().1, csv("--seeds 1..6"));
    }
}

#[test]
fn a_tournament_takes_a_folder_names_what_it_cannot_read_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| std::fs::write(folder.path().join(name), text).unwrap();
    let mut zoe = pupil(1, "=1+1", &lesson("eat"), &shipped("idle"));
    write("empty.ron", pupil_file::write(&zoe));
    zoe.project = Some(Project::new(shipped("forager"), meadow(), 1));
    write("zoe.ron", pupil_file::write(&zoe));
    write(
        "sam.ron",
        BrainFile::from(Brain { name: "@Sam, \"the\" best".to_owned(), ..shipped("idle") }).formatted(),
    );
    write("._zoe.ron", String::new());
    write("torn.ron", "Brain(format: 1, ".to_owned());
    let call = ["tournament", folder.path().to_str().unwrap(), "--seeds", "0..1", "--ticks", "300"];
    let (status, csv, errors) = petworld(&[&call[..], &["--csv"]].concat());
    assert!(
        status == 0 && errors.contains("Left out torn.ron") && errors.contains("Left out empty.ron"),
        "{errors}"
    );
    assert!(
        csv.contains("\n\"'@Sam, \"\"the\"\" best (sam)\",,,'=1+1,1,0,300,") && csv.contains("\n'=1+1,"),
        "{csv}"
    );
    let printed = json_of(&call);
    assert_eq!(
        (&printed["league"][0]["name"], &printed["left_out"][1]["name"]),
        (&json!("=1+1"), &json!("torn.ron"))
    );
}

#[test]
fn evolve_gives_one_brain_on_any_threads_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let evolve = |name: &str, threads: &str| {
        let out = folder.path().join(name);
        let flags = words("evolve wanderer --with forager --generations 2 --ticks 300 --threads");
        (
            petworld(&[&flags[..], &[threads, "--out", out.to_str().unwrap()]].concat()),
            files::load_brain(&out).ok().map(|it| it.brain),
        )
    };
    let (first, second, again) = (evolve("a.ron", "1"), evolve("b.ron", "3"), evolve("a.ron", "1"));
    assert!(first.0.0 == 0 && first.1.is_some() && first.1 == second.1, "{:?}", first.0);
    assert!(again.0.0 == 2 && again.0.2.contains("already there") && again.1 == first.1);
    assert!(evolve("no/such.ron", "1").0.2.contains("does not exist"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_seeds_that_are_done() {
    use std::process::{Command, Stdio};
    // A signal can come before any seed is done, on a busy machine.
    let interrupted_after = |seconds: u64| {
        let call = words("compare idle wanderer --seeds 1..400000 --ticks 500 --json");
        let child = Command::new(env!("CARGO_BIN_EXE_petworld"))
            .args(call)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        let printed: Value = serde_json::from_slice(&output.stdout).ok()?;
        printed["rows"][0].is_object().then_some((output.status.code(), printed))
    };
    let (status, printed) = [1, 3, 10].into_iter().find_map(interrupted_after).unwrap();
    assert_eq!((status, &printed["complete"]), (Some(130), &json!(false)));
    assert_eq!(
        printed["rows"].as_array().unwrap().len() as u64,
        2 * printed["summary"][1]["score"]["runs"].as_u64().unwrap()
    );
}

#[test]
fn a_wrong_call_to_the_lab_says_what_to_do() {
    for (call, wanted) in [
        ("compare idle --seeds 5..5", "higher number last"),
        ("compare idle --seeds 0..18446744073709551615", "1,000,000 runs"),
        ("compare forager --sweep bravry=1,2", "Did you mean \"Bravery\"?"),
        ("compare forager --sweep sight=-1..4", "cannot be -1"),
        ("compare forager --pets 99", "room for the homes"),
        ("tournament forager", "at least two brains"),
        ("tournament forager idle classic --world worlds/quarry.ron", "Play in pairs"),
    ] {
        let (status, _, errors) = petworld(&words(call));
        assert!(status == 2 && errors.contains(wanted), "{call}: {status} {errors}");
    }
}
