//! `--language`: people get their own words, and scripts get the same bytes as ever.

use petworld::internal::language::Language;
use unicode_width::UnicodeWidthStr;

use crate::cli::petworld;

/// Each prints words for people, and takes `--json`.
const REPORTS: [&str; 9] = [
    "check forager",
    "sentences careful",
    "run forager --ticks 20",
    "trace forager --measure hunger --ticks 3",
    "inspect forager --tick 5",
    "explain forager --tick 5",
    "judge walk idle",
    "compare forager idle --seeds 1..3 --ticks 20 --sweep sight=4,8",
    "tournament forager idle --seeds 1..3 --ticks 20",
];

fn other_codes() -> impl Iterator<Item = &'static str> {
    Language::all().filter(|language| *language != Language::ENGLISH).map(Language::code)
}

/// `more` is for arguments that may have spaces in them.
fn call(line: &str, more: &[&str]) -> (i32, String, String) {
    petworld(&Vec::from_iter(line.split(' ').chain(more.iter().copied())))
}

fn assert_same_output(line: &str, more: &[&str]) {
    let (status, english, errors) = call(line, more);
    assert!(!english.is_empty(), "{line}: {errors}");
    for code in other_codes() {
        let (other_status, output, _) = call(&format!("{line} --language {code}"), more);
        assert_eq!((other_status, &output), (status, &english), "{line} in {code}");
    }
}

fn write(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn reports_are_translated() {
    for line in REPORTS {
        let (_, english, _) = call(line, &[]);
        for code in other_codes() {
            let (status, output, errors) = call(line, &["--language", code]);
            assert_eq!(status, 0, "{line} in {code}: {errors}");
            assert_ne!(output, english, "{line} in {code}");
        }
    }
}

#[test]
fn errors_are_translated_even_beside_json() {
    for line in [
        "run missing.ron",
        "run missing.ron --json",
        "check missing.ron --json",
        "run idle --scale 0",
        "chekc idle",
    ] {
        let (_, _, english) = call(line, &[]);
        for code in other_codes() {
            let (status, _, errors) = call(line, &["--language", code]);
            assert_eq!(status, 2, "{line} in {code}");
            assert_ne!(errors, english, "{line} in {code}");
        }
    }
}

#[test]
fn json_is_the_same_in_every_language() {
    for line in REPORTS {
        assert_same_output(line, &["--json"]);
    }
}

#[test]
fn csv_is_the_same_in_every_language() {
    let has_csv = |line: &&str| ["trace", "compare", "tournament"].iter().any(|it| line.starts_with(it));
    for line in REPORTS.into_iter().filter(has_csv) {
        assert_same_output(line, &["--csv"]);
    }
}

#[test]
fn faults_in_json_are_the_same_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    let broken = write(&folder, "broken.ron", "World(format: 1, based_on: \"medow\")");
    let empty = write(&folder, "empty.ron", "World(format: 1, based_on: \"meadow\", map: [\" ..\"])");
    let (_, forager, _) = call("fmt forager", &[]);
    let faulty = write(&folder, "faulty.ron", &forager.replace("\"rules\"", "\"rulez\""));
    assert_same_output("check --json missing.ron foragr", &[&broken, &empty, &faulty]);
    assert_same_output("tournament --json --seeds 1..2 --ticks 5 idle forager meadow", &[&broken]);
}

#[test]
fn files_and_links_are_the_same_in_every_language() {
    for name in ["classic", "wilds", "walk"] {
        assert_same_output("fmt", &[name]);
        assert_same_output("link --site https://example.org", &[name]);
    }
}

#[test]
fn evolve_breeds_the_same_brain_in_every_language() {
    let evolve = |code: &str, flags: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bred.ron");
        let more = [&["--language", code, "--out", path.to_str().unwrap()], flags].concat();
        let (status, output, errors) =
            call("evolve forager --with careful --generations 2 --ticks 30", &more);
        assert_eq!(status, 0, "{errors}");
        (std::fs::read_to_string(&path).unwrap(), output)
    };
    let english = evolve("en", &["--json"]);
    for code in other_codes() {
        assert_eq!(evolve(code, &["--json"]), english, "{code}");
        assert_eq!(evolve(code, &[]).0, english.0, "{code}");
    }
}

#[test]
fn the_flag_may_come_anywhere_and_hold_a_whole_tag() {
    let expected = call("check idle --language de", &[]);
    for line in [
        "--language de check idle",
        "--language=de check idle",
        "check --language de-AT idle",
        "check idle --language de_DE.UTF-8",
        "--language es check idle --language de",
    ] {
        assert_eq!(call(line, &[]), expected, "{line}");
    }
}

#[test]
fn after_two_dashes_it_is_the_name_of_a_file() {
    let (_, _, errors) = call("check -- --language de", &[]);
    assert!(errors.starts_with("--language: There is no such file"), "{errors}");
}

#[test]
fn an_unknown_code_is_refused_with_the_known_ones() {
    let (status, output, errors) = call("check idle --language xx", &[]);
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(errors.starts_with("There is no language with the code \"xx\"."), "{errors}");
    for language in Language::all() {
        assert!(errors.contains(&format!("{} ({})", language.code(), language.name())), "{errors}");
    }
}

#[test]
fn a_missing_code_is_refused() {
    for line in ["check idle --language", "check idle --language --json"] {
        let (status, _, errors) = call(line, &[]);
        assert_eq!(status, 2, "{line}");
        assert!(errors.contains("--language <CODE>"), "{errors}");
    }
}

#[test]
fn help_tells_of_the_flag_and_stays_english() {
    for line in ["--help", "run --help"] {
        assert!(call(line, &[]).1.contains("--language <CODE>"), "{line}");
        assert_same_output(line, &[]);
    }
}

#[test]
fn the_systems_language_is_ignored() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_petworld"));
    command.args(["check", "idle"]).envs(["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "de_DE.UTF-8")));
    assert_eq!(command.output().unwrap().stdout, b"idle: no problems\n");
}

/// The output of a command on two brains that act alike, of which one has a name in wide letters.
fn table_of(line: &str, code: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (_, idle, _) = call("fmt idle", &[]);
    let named = |file: &str, name: &str| {
        write(&folder, file, &idle.replace("name: \"Idle\"", &format!("name: {name:?}")))
    };
    let (wide, narrow) = (named("wide.ron", "小兔子的大脑"), named("pip.ron", "Pip"));
    let (status, output, errors) = call(line, &[&wide, &narrow, "--language", code]);
    assert_eq!(status, 0, "{errors}");
    output
}

#[test]
fn columns_of_figures_end_together() {
    for code in Language::all().map(Language::code) {
        for (line, title_lines) in [("run --ticks 2", 2), ("trace --ticks 2 --measure hunger", 0)] {
            let output = table_of(line, code);
            let widths: Vec<usize> = output.lines().skip(title_lines).map(str::width).collect();
            assert!(widths.len() > 2 && widths.iter().all(|width| *width == widths[0]), "{output}");
        }
    }
}

#[test]
fn the_column_after_the_names_starts_together() {
    for line in ["compare --seeds 1..2 --ticks 2", "tournament --seeds 1..2 --ticks 2"] {
        let output = table_of(line, "en");
        let next_column = |name: &str| {
            let row = output.lines().find(|row| row.contains(name)).unwrap();
            row.width() - row.split_once(name).unwrap().1.trim_start().width()
        };
        assert_eq!(
            next_column(if line.starts_with("compare") {
                "小兔子的大脑"
            } else {
                "小兔子的大脑 (wide)"
            }),
            next_column("Pip"),
            "{output}"
        );
    }
}
