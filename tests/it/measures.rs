//! One list of measures, for `trace`, the graphs, goals and the lab.

use std::sync::Arc;

use petworld::internal::brain::{Edit, NodeId, Setting, Socket};
use petworld::internal::files::{self, Contents};
use petworld::internal::sim::{Simulation, Subject};
use petworld::internal::workspace::{Plotter, Workspace};
use petworld::internal::world::{Measure, PetId, SpeciesId, Tweak};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::cli::{json_of, petworld};
use crate::support::*;

const FIRST: Subject = Subject::Species(SpeciesId(0));

fn read(run: &Simulation, name: &str) -> Option<f64> {
    run.meter().read(&name.parse().unwrap(), FIRST)
}

fn file(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    std::fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn each_measure_is_what_a_small_map_says() {
    let run = simulation(map("o.o..oo >o..... ...T... >...v.o"), [brain("rest")], 1);
    for (name, amount) in
        [("count", 3.0), ("piles", 3.0), ("trees", 1.0), ("spacing", 8.0 / 3.0), ("Tree_Distance", 2.5796)]
    {
        assert!((read(&run, name).unwrap() - amount).abs() < 1e-3, "{name}: {:?}", read(&run, name));
    }
    assert!((read(&run, "order").unwrap() - 5.0_f64.sqrt() / 3.0).abs() < 1e-9);
    assert_eq!(read(&run, "food"), Some(run.world().ground().trees()[0].meals));
    let mut alone = simulation(map(">."), [brain("rest")], 1);
    assert_eq!(["spacing", "tree distance", "time at home"].map(|name| read(&alone, name)), [None; 3]);
    advance(&mut alone, 260);
    assert_eq!(
        ["count", "alive", "hunger", "order", "wire:1"].map(|name| read(&alone, name)),
        [Some(0.0), Some(0.0), None, None, None]
    );
}

#[test]
fn spacing_is_the_distance_that_trying_every_pair_finds() {
    let mut run = simulation(meadow(), [shipped("forager")], 3);
    for _ in 0..20 {
        advance(&mut run, 7);
        for (pet, spacing) in run.meter().of_each_pet(&Measure::Spacing, SpeciesId(0)) {
            assert_eq!(spacing, run.meter().read(&Measure::Spacing, Subject::Pet(pet)));
        }
    }
}

#[test]
fn every_row_of_a_trace_follows_from_run_and_inspect() {
    let names =
        ["count", "hunger", "x", "meals", "alive", "wire:3", "wire:8", "wire:9/16", "wire:5", "dial:bravery"];
    let flags: Vec<&str> = names.iter().flat_map(|name| ["--measure", name]).collect();
    let trace = json_of(
        &[&["trace", "forager", "--world", "wilds", "--ticks", "400", "--every", "130"], &flags[..]].concat(),
    );
    let rows: Vec<&Value> =
        trace["rows"].as_array().unwrap().iter().filter(|row| row["species"] == "Forager").collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row["tick"].as_u64().unwrap())), [0, 130, 260, 390]);
    for row in rows {
        let tick = row["tick"].to_string();
        let report = json_of(&["run", "forager", "--world", "wilds", "--ticks", &tick]);
        let (species, pets) = (&report["species"][0], report["pets"].as_array().unwrap());
        let living: Vec<&Value> =
            pets.iter().filter(|pet| pet["species"] == "Forager" && pet["alive"] == true).collect();
        let inspect = |pet: &&Value| {
            json_of(&[
                "inspect",
                "forager",
                "--world",
                "wilds",
                "--tick",
                &tick,
                "--pet",
                &pet["id"].to_string(),
            ])
        };
        let wires: Vec<Value> = living.iter().map(inspect).collect();
        let amount = |value: &Value| {
            value
                .as_f64()
                .or(value.as_bool().map(|it| 100.0 * f64::from(it)))
                .or(value.as_array().map(|it| it.len() as f64))
        };
        let mean = |amounts: Vec<f64>| amounts.iter().sum::<f64>() / amounts.len() as f64;
        for name in names {
            let each = |field: &str| species[field].as_f64().unwrap() / species["pets"].as_f64().unwrap();
            let expected = match (name, name.strip_prefix("wire:")) {
                (_, Some(path)) => mean(wires.iter().filter_map(|it| amount(&it["values"][path])).collect()),
                ("count", _) => living.len() as f64,
                ("meals", _) => each("meals"),
                ("alive", _) => 100.0 * each("alive"),
                ("dial:bravery", _) => 60.0,
                _ => mean(living.iter().filter_map(|pet| pet[name].as_f64()).collect()),
            };
            assert!((row[name].as_f64().unwrap() - expected).abs() < 1e-9, "{name} in {row}");
        }
    }
}

#[test]
fn trace_prints_the_promised_shapes_and_refuses_what_it_cannot_measure() {
    let (_, json, _) = petworld(&[
        "trace",
        "forager",
        "idle",
        "--ticks",
        "0",
        "--measure",
        "count",
        "--measure",
        "wire:3",
        "--json",
    ]);
    assert_eq!(
        json.trim(),
        r#"{"seed":1,"rows":[{"tick":0,"species":"Forager","count":10,"wire:3":0},{"tick":0,"species":"Idle","count":10,"wire:3":null}]}"#
    );
    let (_, csv, _) = petworld(&[
        "trace",
        "idle",
        "--ticks",
        "300",
        "--every",
        "150",
        "--pet",
        "2",
        "--measure",
        "hunger",
        "--csv",
    ]);
    assert_eq!(csv, "tick,species,hunger\n0,Idle,0\n150,Idle,60\n300,Idle,\n");
    for (typed, advice) in [
        ("hungr", "\"hunger\"?"),
        ("wire:16", "\"wire:9/16\"?"),
        ("dial:Bravry", "\"dial:Bravery\"?"),
        ("wier:3", "\"wire:3\"?"),
        ("wire:x", "wire:9/14"),
    ] {
        for command in ["trace", "compare"] {
            let (status, output, errors) = petworld(&[command, "forager", "--measure", typed]);
            assert!(
                status == 2 && output.is_empty() && errors.contains(advice),
                "{command} {typed}: {errors}"
            );
        }
    }
}

#[test]
fn a_graphs_points_are_true_after_any_seeks_edits_and_branches() {
    let wanted = [
        ("hunger", FIRST),
        ("wire:7", Subject::Pet(PetId(1))),
        ("straying", FIRST),
        ("dial:Hungry from", FIRST),
    ];
    let wanted = wanted.map(|(name, subject)| (name.parse::<Measure>().unwrap(), subject));
    let (mut workspace, mut plotter) =
        (Workspace::new(shipped("forager"), meadow(), 1).unwrap(), Plotter::default());
    let dice = &mut Pcg64Mcg::seed_from_u64(5);
    for _ in 0..150 {
        let than = Edit::Set(
            Socket::Port(NodeId(7), "than".into()),
            Some(Setting::Number(dice.random_range(0.0..50.0))),
        );
        match dice.random_range(0..9) {
            0..3 => workspace.run_to(workspace.timeline().tick() + dice.random_range(1..90)),
            3 => workspace.seek(dice.random_range(0..=workspace.timeline().script().end)),
            4 => workspace.edit("Brain", &than).unwrap(),
            5 => _ = workspace.tweak(Tweak::SetHunger(PetId(1), dice.random_range(0.0..50.0))),
            6 => workspace.undo().unwrap(),
            7 => workspace.ghost.into_iter().for_each(|ghost| workspace.switch_to(ghost).unwrap()),
            _ => workspace.restart(dice.random_range(1..3)).unwrap(),
        }
        workspace.end_gesture();
        workspace.work(&mut || true).unwrap();
        let (branch, mut calls) = (workspace.timeline().branch(), 0..dice.random_range(0..900));
        plotter.work(branch, &wanted, &mut || calls.next().is_some()).unwrap();
        let mut replay = branch.script().start().unwrap();
        for tick in 0..=branch.script().end {
            for (measure, subject) in &wanted {
                let point = plotter.line(measure, *subject).unwrap().at(tick);
                assert!(point.is_some() || !plotter.is_complete());
                assert!(
                    point.is_none_or(|it| it == replay.meter().read(measure, *subject)),
                    "{measure} at {tick}"
                );
                if tick == workspace.timeline().tick() {
                    assert!(point.is_none_or(|it| it == workspace.now().meter().read(measure, *subject)));
                }
            }
            branch.script().step(&mut replay).unwrap();
        }
    }
}

#[test]
fn a_long_line_is_sketched_at_once_and_its_outline_keeps_a_spike_of_one_tick() {
    let world = map_with(">", &[("hunger_per_tick", 0.0)]);
    let mut workspace =
        Workspace::new(brain("clock; compare value=@1 is=equal than=123456; rest"), world, 1).unwrap();
    let wanted = [(Measure::Wire(vec![1]), FIRST), (Measure::Wire(vec![2]), FIRST)];
    let mut plotter = Plotter::default();
    for (end, stride) in [(200_000, 1), (300_000, 2)] {
        workspace.run_to(end);
        workspace.work(&mut || true).unwrap();
        let mut calls = 0..500;
        plotter.work(workspace.timeline().branch(), &wanted, &mut || calls.next().is_some()).unwrap();
        let sketch = plotter.line(&wanted[0].0, FIRST).unwrap().outline(0..=end, 300);
        assert!(
            sketch.last().unwrap().0 > end * 9 / 10
                && sketch.iter().all(|(tick, it)| *it == Some(*tick as f64))
        );
        plotter.work(workspace.timeline().branch(), &wanted, &mut || true).unwrap();
        let line = plotter.line(&wanted[1].0, FIRST).unwrap();
        let outline = line.outline(0..=end, 300);
        assert!(outline.len() < 700 && outline.contains(&(123_456, Some(100.0))));
        assert_eq!(line.samples().count() as u64, end / stride + 1);
    }
}

#[test]
fn compare_scores_by_any_measure_at_the_end_as_a_mean_or_as_a_wait() {
    let compare = |measure: &str, more: &[&str]| {
        json_of(
            &[
                &["compare", "idle", "forager", "--ticks", "300", "--seeds", "1..7", "--measure", measure],
                more,
            ]
            .concat(),
        )
    };
    let trace = json_of(&["trace", "forager", "--ticks", "300", "--measure", "meals"]);
    let meals: Vec<f64> =
        trace["rows"].as_array().unwrap().iter().map(|row| row["meals"].as_f64().unwrap()).collect();
    let (at_end, mean, until) =
        (compare("meals", &[]), compare("mean meals", &[]), compare("until meals>=1", &[]));
    assert_eq!(
        (&at_end["rows"][1]["score"], &at_end["summary"][1]["verdict"]),
        (&json!(meals[300]), &json!("better"))
    );
    assert!((mean["rows"][1]["score"].as_f64().unwrap() - meals.iter().sum::<f64>() / 301.0).abs() < 1e-9);
    assert_eq!(until["rows"][1]["score"], json!(meals.iter().position(|it| *it >= 1.0).unwrap() as f64));
    let idle = &until["summary"][0];
    assert_eq!(
        (&idle["never"], &idle["score"]["mean"], &until["summary"][1]["verdict"]),
        (&json!(6), &json!(300.0), &json!("better"))
    );
    assert_eq!(compare("meals", &["--lower"])["summary"][1]["verdict"], "worse");
    let hunger = compare("hunger", &[]);
    assert!(hunger["rows"][0]["score"].is_null() && hunger["summary"][0]["score"]["mean"].is_null());
    assert_eq!(
        (&hunger["summary"][0]["left_out"], &hunger["summary"][1]["verdict"]),
        (&json!(6), &Value::Null)
    );
    let mut run = petworld::Simulation::new(
        &petworld::World::built_in("meadow").unwrap(),
        &[petworld::Brain::built_in("forager").unwrap()],
        1,
    )
    .unwrap();
    assert_eq!(json!(run.advance_and_score(300, "until meals>=1", 0).unwrap()), until["rows"][1]["score"]);
    assert_eq!(
        (run.measure("meals", 0).unwrap(), run.measure_pet("meals", 99).unwrap()),
        (Some(meals[300]), None)
    );
}

#[test]
fn a_second_sweep_adds_its_columns_last_and_a_league_is_ranked_by_a_measure() {
    let base = ["compare", "forager", "--ticks", "5", "--seeds", "1..2", "--csv", "--sweep", "bravery=1,2"];
    let (_, csv, _) = petworld(&[&base[..], &["--sweep", "sight=3,4,5"]].concat());
    assert!(
        csv.lines().next().unwrap().ends_with(",thefts,swept_2,value_2,born,arrived,eaten,old")
            && csv.lines().count() == 7,
        "{csv}"
    );
    assert!(
        csv.lines().nth(2).unwrap().starts_with("Forager,Bravery,1.0,")
            && csv.lines().nth(2).unwrap().ends_with(",sight,4.0,0,0,0,0")
    );
    assert!(petworld(&base).1.lines().next().unwrap().ends_with(",thefts,born,arrived,eaten,old"));
    assert!(petworld(&[&base[..], &["--sweep", "Bravery=3,4"]].concat()).2.contains("swept twice"));
    let league = json_of(&[
        "tournament",
        "forager",
        "idle",
        "--ticks",
        "200",
        "--seeds",
        "1..3",
        "--measure",
        "meals",
        "--lower",
    ]);
    assert_eq!((&league["league"][0]["name"], &league["league"][0]["won"]), (&json!("Idle"), &json!(2)));
}

#[test]
fn two_versions_of_one_brain_are_told_apart_by_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let mine = file(&folder, "mine.ron", &files::BrainFile::from(shipped("classic")).formatted());
    let (_, table, _) = petworld(&["compare", "classic", &mine, "--ticks", "5", "--seeds", "1..2"]);
    assert!(table.contains("Classic (classic)") && table.contains("mine.ron)"), "{table}");
}

#[test]
fn a_goal_may_aim_at_any_measure_of_any_species() {
    let folder = tempfile::tempdir().unwrap();
    let score = |aim: &str| {
        let text = format!(
            r#"World(format: 1, based_on: "meadow", map: [">..<", "1o.."], species: [(shipped: "idle")], goal: (ticks: 10, seeds: 1, aims: [{aim}]))"#
        );
        let world = file(&folder, "world.ron", &text);
        let (_, formatted, _) = petworld(&["fmt", &world]);
        assert!(formatted.contains(aim), "{formatted}");
        json_of(&["compare", "idle", "--world", &world])["rows"][0]["score"].as_f64().unwrap()
    };
    assert_eq!(score(r#"AtLeast("x", 2.0)"#), 50.0);
    assert_eq!([r#"AtMost("piles", 1.0)"#, r#"AtLeast("count", 3.0)"#].map(score), [100.0, 0.0]);
    assert_eq!(
        [r#"AtMost("mean hunger", 2.5)"#, r#"AtMost("until hunger>=2", 4.0)"#].map(score),
        [100.0, 0.0]
    );
    assert_eq!(
        [r#"AtMost("until nests>=100", 10.0)"#, r#"AtLeast("until alive<=0", 10.0)"#].map(score),
        [0.0, 100.0]
    );
    assert_eq!(score(r#"AtMost("wire:77", 5.0)"#), 0.0);
    let named = |aim: &str| {
        let text =
            format!(r#"World(format: 1, based_on: "wilds", goal: (ticks: 1, seeds: 1, aims: [{aim}]))"#);
        petworld(&["compare", "idle", "--json", "--world", &file(&folder, "wilds.ron", &text)])
    };
    assert!(named(r#"AtMost("count", 9.0, "Myopi")"#).1.contains(r#""score":100.0"#));
    assert!(named(r#"AtMost("count", 9.0, "Yeti")"#).2.contains("names the species \"Yeti\""));
}

#[test]
fn a_projects_graphs_and_lab_survive_a_file_and_bad_ones_are_refused() {
    let plain = files::project_file::write(&files::built_in::example("forager").unwrap());
    let with = |fields: &str| {
        Contents::read("pet", format!("{}{fields})", plain.trim_end().trim_end_matches(')')).as_bytes())
    };
    let project = with(
        r#"graphs: [(measure: "wire:9/16", of: Pet(2)), (measure: "Hunger", shown_as: Histogram)],
        lab: (measure: "until piles <= 5", seeds: 9, sweeps: [Dial("Bravery", 0, 1.5, 3), Rule("sight", 2, 4, 2)])"#,
    );
    let project = project.unwrap().into_project("pet").unwrap();
    let again = Contents::read("pet", files::project_file::write(&project).as_bytes())
        .unwrap()
        .into_project("pet")
        .unwrap();
    assert!(
        again.is_same_as(&project)
            && again.workbench.graphs.len() == 2
            && again.workbench.experiment.seeds == 9
    );
    assert!(!again.is_same_as(&project.with_workbench(&Arc::default())));
    for (fields, cause) in
        [(r#"graphs: [(measure: "pile")]"#, "\"piles\"?"), ("lab: (seeds: 0)", "1 to 1,000 seeds")]
    {
        assert!(with(fields).err().unwrap().to_string().contains(cause), "{fields}");
    }
}

#[test]
fn a_pass_mark_that_hides_a_gap_in_meals_says_so() {
    let compare = |sweep: &str| {
        petworld(&["compare", "forager", "--ticks", "200", "--seeds", "1..9", "--sweep", sweep]).1
    };
    assert!(compare("Hungry from=5,70").contains("add --measure meals"));
    assert!(!compare("Hungry from=30,30").contains("add --measure meals"));
}
