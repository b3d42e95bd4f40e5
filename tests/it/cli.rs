//! The real program, as scripts call it.

use serde_json::{Value, json};

use crate::support::*;

/// The exit status, standard output and standard error.
pub fn petworld(args: &[&str]) -> (i32, String, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_petworld"));
    let output = command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn json_of(args: &[&str]) -> Value {
    let (status, output, errors) = petworld(&[args, &["--json"]].concat());
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

fn write(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn one_seed_gives_one_hash_across_processes_and_thread_counts() {
    let mut plan = meadow();
    plan.scale(30.0).unwrap();
    let mut here = simulation(plan, [shipped("classic")], 4);
    advance(&mut here, 60);
    for threads in ["1", "2", "7"] {
        let report = json_of(&[
            "run",
            "classic",
            "--seed",
            "4",
            "--ticks",
            "60",
            "--scale",
            "30",
            "--threads",
            threads,
        ]);
        assert_eq!(
            (&report["hash"], &report["species"][0]["pets"]),
            (&json!(here.report().hash), &json!(300))
        );
    }
}

#[test]
fn run_prints_the_promised_json() {
    let folder = tempfile::tempdir().unwrap();
    let world = write(&folder, "pair.ron", "World(format: 1, based_on: \"meadow\", map: [\">.<\"])");
    let mut report =
        json_of(&["run", "idle", "--world", &world, "--ticks", "3", "--set", "hunger_per_tick=40"]);
    assert_eq!(report["hash"].take().as_str().unwrap().len(), 16);
    let pet = |id: u32, x: f64| json!({"id": id, "species": "Idle", "alive": false, "x": x, "y": 0.5, "hunger": 100.0, "injury": 0.0});
    let species = json!({"name": "Idle", "pets": 2, "alive": 0, "starved": 2, "killed": 0, "meals": 0, "attacks": 0, "nests": 0, "thefts": 0, "born": 0, "arrived": 0, "eaten": 0, "old": 0});
    assert_eq!(
        report,
        json!({"seed": 1, "ticks": 3, "pet_ticks": 6, "hash": null, "species": [species], "pets": [pet(0, 0.5), pet(1, 2.5)]})
    );
}

#[test]
fn inspect_prints_the_promised_json() {
    let folder = tempfile::tempdir().unwrap();
    let world = write(&folder, "one.ron", "World(format: 1, based_on: \"meadow\", map: [\">..T\"])");
    let brain = write(
        &folder,
        "b.ron",
        &brain_text("see; measure ranking=@1; maths how=divide b=0; Bite; turn | Bite: can"),
    );
    let values = json!({
        "1": [{"label": "Tree 1", "weight": 1.0, "x": 3.5, "y": 0.5}],
        "2": [{"label": "Tree 1", "value": 3.0}],
        "3": null, "4": [], "4/6": [],
        "5": [{"label": "turn right 90°", "weight": 1.0}],
    });
    let printed = json_of(&["inspect", &brain, "--world", &world, "--tick", "0", "--pet", "0"]);
    assert_eq!(printed, json!({"action": "turn right 90°", "values": values}));
}

#[test]
fn pets_and_dials_reach_the_run() {
    let report =
        json_of(&["run", "idle", "forager", "--pets", "3", "--dial", "hungry from=100", "--ticks", "260"]);
    assert_eq!((&report["species"][1]["pets"], &report["species"][1]["meals"]), (&json!(3), &json!(0)));
}

#[test]
fn check_and_run_tell_of_problems_and_only_check_fails() {
    let folder = tempfile::tempdir().unwrap();
    for (outline, words) in [
        ("maths a=@1; rest", "loop"),
        ("Brain", "inside itself"),
        ("sniff", "no kind of node"),
        ("step things=@9", "not in this expert"),
        ("see; turn degrees=@1", "needs a number, not things"),
    ] {
        let path = write(&folder, "broken.ron", &brain_text(outline));
        let (checked, ran) = (petworld(&["check", "idle", &path]), petworld(&["run", &path, "--ticks", "5"]));
        assert!(checked.0 == 1 && checked.1.contains(words), "{checked:?}");
        assert!(ran.0 == 0 && ran.2.contains(words), "{ran:?}");
    }
    let cut_off = petworld(&["check", &write(&folder, "cut.ron", &brain_text("rest")[..60]), "idle"]);
    assert!(
        cut_off.0 == 2 && cut_off.2.contains("stops too soon") && cut_off.1 == "idle: no problems\n",
        "{cut_off:?}"
    );
}

#[test]
fn fmt_warns_before_it_drops_a_comment() {
    let folder = tempfile::tempdir().unwrap();
    let (status, output, errors) =
        petworld(&["fmt", &write(&folder, "b.ron", &format!("// kept\n{} // lost", brain_text("rest")))]);
    assert!(status == 0 && output.starts_with("// kept\nBrain(\n") && !output.contains("lost"));
    assert!(errors.contains("Only the comments at the top are kept"));
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_to_do() {
    for (call, words) in [
        ("run forgaer", "Did you mean \"forager\"?"),
        ("run meadow", "This is a world, and a brain is needed"),
        ("run idle --set sihgt=3", "Did you mean \"sight\"?"),
        ("run idle --set size=5000", "4096"),
        ("run idle --set meal=1e300", "cannot be 1e300."),
        ("run idle --set speed=NaN", "not a finite number"),
        ("run idle --pets 100001", "100,000 pets"),
        ("run idle --pets 37", "room for the homes of 36 pets"),
        ("run idle --scale -1", "above 0"),
        ("run forager --dial Bravery=101", "goes from 0 to 100"),
        ("run forager --dial Bravry=1", "Did you mean \"Bravery\"?"),
        ("inspect idle --pet 10", "There is no Pet 10"),
        ("inspect idle --tick 300", "last decision was at tick 249"),
    ] {
        let (status, _, errors) = petworld(&call.split(' ').collect::<Vec<_>>());
        assert!(status == 2 && errors.contains(words), "{call}: {status} {errors}");
    }
}
