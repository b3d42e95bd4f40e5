//! Files and commands that could be misread: each gets its right value, or its place and its cause.

use petworld::internal::files::{Cause, Contents, FileError, Format, Opening, built_in, link, project_file};
use petworld::internal::lessons::palette_words;
use serde_json::{Value, json};

use crate::cli::{json_of, petworld};
use crate::support::*;

const SOUND: &str =
    r#"Brain(format: 1, name: "P", top: "B", experts: {"B": (nodes: {1: Node("rest", {})})})"#;
const GARDEN: &str = r#"World(format: 1, based_on: "garden")"#;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn write(&self, name: &str, text: &str) -> String {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    }
}

fn error(text: &str) -> FileError {
    Contents::read("pet.ron", text.as_bytes()).unwrap_err()
}

/// The text has `§` where the error should point.
#[track_caller]
fn check_error(marked: &str, words: &str) {
    let (before, _) = marked.split_once('§').unwrap();
    let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    let error = error(&marked.replace('§', ""));
    assert!(error.to_string().contains(words), "{error}\n{marked}");
    assert_eq!(error.at, Some(place), "{error}\n{marked}");
}

fn lesson(fields: &str) -> String {
    format!(
        r#"Lesson(format: 1, name: "L", task: "Live.", goal: (ticks: 400, aims: [AtLeast("alive", 100)]), {fields})"#
    )
}

fn world(fields: &str) -> String {
    format!(r#"World(format: 1, name: "W", based_on: "meadow", {fields})"#)
}

fn messages(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap()).collect()
}

#[test]
fn a_fault_in_a_later_brain_is_placed_there_in_every_sort_of_file() {
    let faults = [
        (r#"top: §"X", experts: {"B": ()}"#, "no expert called \"X\""),
        (r#"top: "B", experts: {"B": ()}, notes: {"B": [], §"X": []}"#, "no expert called \"X\""),
        (
            r#"top: "B", experts: {"B": (nodes: {1: Node("rest", {})}), "C": (nodes: {1: §Node("rest", {})})}"#,
            "twice",
        ),
        (r#"top: "B", experts: {"B": (labels: {}), "C": (labels: {§7: "x"})}"#, "gives it a label"),
        (r#"top: "B", experts: {"B": (off: []), "C": (off: §[7])}"#, "switches it off"),
        (
            r#"top: "B", experts: {"B": (nodes: {1: Node("rest", {}), 2: §Node("history", {"ago": Number(1001)})})}"#,
            "In \"B\", give History a smaller number.",
        ),
    ];
    let project = |fields: &str| format!("Project(format: 1, brain: {SOUND},\nworld: {GARDEN}, {fields})");
    let pupil =
        |fields: &str| format!("Pupil(format: 1, id: 1, name: \"A\", project: {},\n{fields})", project(""));
    let extra = "extra: (task: \"More.\", goal: (ticks: 9, aims: [AtLeast(\"alive\", 1)]), answer: @)";
    let holders = [
        "// top: 1: Node(\n@".to_owned(),
        world(&format!("species: [(brain: {SOUND}),\n(shipped: \"idle\"),\n(brain: Some(@))]")),
        project(&format!("rivals: [{SOUND},\n@]")),
        project("lab: (lineup: (own: true, others: [(source: \"a\", ticked: true, brain: @)]))"),
        lesson(&format!("world: {GARDEN}, brain: {SOUND},\nanswer: @")),
        lesson(&format!("world: {GARDEN}, brain: {SOUND}, answer: {SOUND},\n{extra}")),
        pupil(&format!("shelf: [{SOUND}, @]")),
        pupil(&format!(
            "lessons: {{\"walk\": (brain: {SOUND}),\n\"eat\": (brain: {SOUND}, passed_extra: @)}}"
        )),
        pupil(&format!(
            "my_pets: [(changed: \"2026-01-01T00:00:00Z\", project: (brain: @, world: {GARDEN}))]"
        )),
    ];
    for holder in &holders {
        for (fields, words) in faults {
            check_error(&holder.replace('@', &format!("Brain(format: 1, name: \"É\", {fields})")), words);
        }
    }
}

#[test]
fn a_fault_in_a_later_world_is_placed_there() {
    for (fields, words) in [
        (r#"set: {"hit": Number(1), §"view": Number(-3)}"#, "The limit for \"view\""),
        (r#"map: [">.", §"..."]"#, "This row has 3 squares"),
        (r#"species: [(shipped: "idle"), §(pets: 2)]"#, "Give each species one of these"),
    ] {
        let sound = world(r#"set: {"hit": Number(1), "view": Number(3)}, map: [">.", ".."], species: []"#);
        let later = format!(
            "(changed: \"2026-01-01T00:00:00Z\", project: (brain: {SOUND}, world: {}))",
            world(fields)
        );
        let first = format!("(brain: {SOUND}, world: {sound})");
        check_error(
            &format!("Pupil(format: 1, id: 1, name: \"A\", project: {first},\nmy_pets: [{later}])"),
            words,
        );
    }
}

#[test]
fn a_slip_in_a_quote_or_a_number_is_named() {
    for (fields, words) in [
        ("map: [\">..§”,\n\"...\"]", "curly quote"),
        ("map: [\">..§”]", "curly quote"),
        ("set: {\"hit§”: Number(1), \"view\": Number(2)}", "curly quote"),
        ("set: {\"hit\": Number(90§,5)}", "has a comma in it"),
        ("drawn: [Tree(1, 2, 3§,5)]", "has a comma in it"),
        ("goal: (ticks: 1§,000, aims: [])", "has a comma in it"),
        ("goal: (ticks: 9, aims: [AtLeast(\"alive\", 99§,5)])", "has a comma in it"),
        ("goal: (ticks: 300§.0, aims: [])", "A whole number is needed"),
        ("drawn: [Rock(1§.5, 2)]", "A whole number is needed"),
        ("set: {\"hit\": Number(1§/2)}", "cannot have / or %"),
        ("set: {\"hit\": Number(50§%)}", "cannot have / or %"),
    ] {
        check_error(&world(fields), words);
    }
    check_error("World(format: 1, name: \"Say “hi”, Pip\" §based_on: \"meadow\")", "A comma is needed");
}

#[test]
fn what_a_chat_or_an_e_mail_did_to_a_file_is_named() {
    check_error(&format!("§```ron\n{SOUND}\n```"), "``` lines");
    check_error(&format!("§> // Mine.\n> {SOUND}"), "Remove the >");
    check_error(&format!("§Here is my pet!\n\n{SOUND}"), "other words before");
    check_error(&format!("§{{\\rtf1 {SOUND}}}"), "not plain text");
    assert!(matches!(error(&format!("// Mine. {SOUND}")).cause, Cause::OneLongComment));
    assert!(matches!(error(&format!("// Mine.\n// {SOUND}")).cause, Cause::OnlyComments));
    assert!(matches!(error(" \n").cause, Cause::Empty));
}

#[test]
fn a_link_opens_however_it_was_wrapped_and_from_a_file() {
    let (folder, project) = (Folder::new(), built_in::example("forager").unwrap());
    let plain =
        link::pack("https://school.example/", &project_file::write(&project), link::Packing::Plain).unwrap();
    let wrap = |link: &str| {
        let escaped = link.replace('%', "%25").replace('#', "%23").replace('=', "%3d").replace('/', "%2F");
        format!("https://filter.example/?url={escaped}&data=05")
    };
    let mut typed = vec![plain.replace('#', "%23"), wrap(&plain), wrap(&wrap(&plain)), format!("<{plain}>")];
    typed.extend(
        ["&utm_source=mail", "!", " a", " ab", " abc", " Try it."].map(|after| format!("{plain}{after}")),
    );
    let saved = [
        format!("[InternetShortcut]\r\nURL={plain}\r\n"),
        format!("Hi,\nhere is \"Pip\":\n> {}\n> {}\nFrom Ann", &plain[..70], &plain[70..]),
    ];
    for text in &typed {
        let opened = Contents::load(text.as_ref()).unwrap().into_project("link").unwrap();
        assert!(opened.is_same_as(&project), "{text}");
    }
    for text in typed.iter().chain(&saved) {
        let opening = Opening::of_file(folder.write("link.txt", text).as_ref(), &project).unwrap();
        // With no path, Save cannot write over the link.
        assert!(matches!(opening, Opening::Project(opened, None) if opened.is_same_as(&project)), "{text}");
    }
    assert!(matches!(
        error(&link::pack("", &plain, link::Packing::Plain).unwrap()).cause,
        Cause::NotOurs { .. }
    ));
}

#[test]
fn a_tournament_names_all_that_it_leaves_out_of_a_folder() {
    let folder = Folder::new();
    for name in ["a.ron", "b.RON", "c.ron.txt", "d.txt", "late/e.ron", "._a.ron", "Thumbs.db"] {
        folder.write(name, SOUND);
    }
    folder.write("f.ron", &format!("\n{}", SOUND.replace("top: \"B\"", "top: \"X\"")));
    let result = json_of(&["tournament", folder.path(), "--seeds", "0..1", "--ticks", "1"]);
    let left_out = result["left_out"].as_array().unwrap();
    assert_eq!(result["league"].as_array().unwrap().len(), 2);
    assert_eq!(
        Vec::from_iter(left_out.iter().map(|it| &it["name"])),
        ["f.ron", "c.ron.txt", "d.txt", "late/e.ron"]
    );
    assert_eq!(
        left_out[0]["why"],
        "There is no expert called \"X\". Did you mean \"B\"? Look at line 2, column 34."
    );
}

#[test]
fn unknown_words_are_listed_in_a_lesson_in_a_hand_in_and_by_judge() {
    let (folder, typo) = (Folder::new(), brain_text("sea what=trees; step things=@1"));
    let palette = r#"palette: ["Eta", "eat", "feel", "new expert"]"#;
    let lesson = folder.write("lesson.ron", &lesson(&format!("{palette}, world: {GARDEN}, brain: {typo}")));
    let (status, output, _) = petworld(&["check", &lesson, "--json"]);
    let expected = [
        "The palette has nothing called \"eta\". Did you mean \"eat\"?",
        "The starting brain: In \"Brain\", node 1 (sea): There is no kind of node called \"sea\". Did you mean \"see\"?",
    ];
    assert_eq!(status, 1);
    assert_eq!(messages(&serde_json::from_str::<Value>(&output).unwrap()["files"][0]["problems"]), expected);

    let (status, _, errors) = petworld(&["judge", &lesson, &folder.write("mine.ron", &brain_text("rset"))]);
    assert_eq!(status, 0);
    assert!(expected.iter().chain(&["called \"rset\""]).all(|words| errors.contains(words)), "{errors}");

    let work = format!("Pupil(format: 1, id: 1, name: \"A\", lessons: {{\"eat\": (brain: {typo})}})");
    let (status, output, _) = petworld(&["check", &folder.write("hand-in.ron", &work)]);
    assert!(status == 1 && output.contains("The lesson \"eat\": In \"Brain\", node 1 (sea)"), "{output}");
}

#[test]
fn every_word_in_a_shipped_palette_is_known() {
    let known = palette_words(&built_in::library().unwrap().brain);
    for path in files_in("lessons") {
        let Contents::Lesson(lesson) = Contents::load(&path).unwrap() else { panic!("{path:?}") };
        assert_eq!(lesson.palette.iter().find(|word| !known.contains(*word)), None, "{path:?}");
    }
}

#[test]
fn no_shipped_world_has_a_warning() {
    for path in files_in("worlds") {
        assert_eq!(
            json_of(&["check", path.to_str().unwrap()])["files"][0]["warnings"],
            json!([]),
            "{path:?}"
        );
    }
}

#[test]
fn an_ambiguous_world_gets_a_warning_and_runs_as_the_plain_one_does() {
    let folder = Folder::new();
    let hash = |path: &str| json_of(&["run", "forager", "--world", path, "--ticks", "50"])["hash"].clone();
    for (fields, plain, words) in [
        (
            r#"set: {"trees": Number(5)}, map: [">..T"]"#,
            r#"map: [">..T"]"#,
            "the rule \"trees\" does nothing",
        ),
        (r#"set: {"tree_gap": Number(5)}"#, "", "the rule \"tree_gap\" does nothing"),
        (r#"map: [">..T", "  ..o."]"#, r#"map: [">..T", "..o."]"#, "row 2 of the map"),
        (r#"map: ["..T"]"#, r#"map: ["..T"]"#, "no place for your pet"),
    ] {
        let path = folder.write("world.ron", &world(fields));
        let checked = &json_of(&["check", &path])["files"][0];
        assert_eq!(checked["problems"], json!([]));
        assert!(matches!(messages(&checked["warnings"])[..], [only] if only.contains(words)), "{checked}");
        assert!(petworld(&["check", &path]).1.contains(words));
        assert!(petworld(&["compare", "idle", "--world", &path, "--ticks", "1"]).2.contains(words));
        assert_eq!(hash(&path), hash(&folder.write("plain.ron", &world(plain))));
    }
    let drawn = folder.write("drawn.ron", &world(r#"map: ["..T"], drawn: [Pet(0, 0, 0)]"#));
    assert_eq!(json_of(&["check", &drawn])["files"][0]["warnings"], json!([]));
}

#[test]
fn a_flag_that_would_change_nothing_gets_a_warning() {
    let folder = Folder::new();
    let path = folder.write("world.ron", &world(r#"map: [">..T"]"#));
    let errors = |call: &[&str]| {
        let (status, _, errors) = petworld(&[call, &["--world", &path, "--ticks", "1"]].concat());
        assert_eq!(status, 0);
        errors
    };
    assert!(errors(&["run", "idle", "--set", "rocks=3"]).contains("\"rocks\" does nothing"));
    assert!(errors(&["compare", "idle", "--sweep", "tree_gap=1,2"]).contains("\"tree_gap\" does nothing"));
    assert!(errors(&["run", "idle", "forager"]).contains("fewer places than there are brains"));
    assert_eq!(errors(&["run", "idle", "--set", "sight=3"]), "");
}

#[test]
fn fmt_keeps_the_top_comment_of_every_sort_of_file_as_plain_text() {
    let folder = Folder::new();
    let frozen = ["classic.ron", "mapped.ron", "lesson.ron", "hand-in.ron", "recording.ron"]
        .map(|name| std::fs::read_to_string(project_path("tests/frozen/1").join(name)).unwrap());
    let others = ["Project", "Scene"]
        .map(|word| format!("{word}(format: 1, seed: 1, brain: {SOUND}, world: {GARDEN})"));
    for text in frozen.iter().chain(&others) {
        let (_, output, _) =
            petworld(&["fmt", &folder.write("a.ron", &format!("// Keep\u{1b}[31mme\u{9b}.\n{text}"))]);
        assert_eq!(output.lines().next(), Some("// Keep [31mme ."));
        assert_eq!(petworld(&["fmt", &folder.write("b.ron", &output)]).1, output);
    }
}

#[test]
fn a_mistyped_command_or_lesson_gets_a_guess() {
    for (call, words) in [
        (&["rnu", "idle"][..], "There is no command called \"rnu\". Did you mean \"run\"?"),
        (&["Tournement"], "Did you mean \"tournament\"?"),
        (&["launch", "idle"], "There is no command called \"launch\". Try \"petworld --help\""),
        (&["foragre"], "Did you mean \"forager\"?"),
        (&["judge", "wlak", "idle"], "Did you mean \"walk\"?"),
        (&["judge", "banana", "idle"], "Try walk, eat,"),
        (&["check", "wlak"], "Did you mean \"walk\"?"),
    ] {
        let (status, _, errors) = petworld(call);
        assert!(status == 2 && errors.contains(words), "{call:?}: {errors}");
    }
}

#[test]
fn every_sort_of_file_is_let_in_by_its_format_number() {
    assert_eq!(Format::try_from(u32::from(Format::CURRENT)).unwrap(), Format::CURRENT);
    let newer = u32::from(Format::CURRENT) + 1;
    for word in ["Brain", "World", "Project", "Scene", "Lesson", "Pupil", "Recording", "Unheard"] {
        let text = format!("{word}(format: {newer}, wings: #?#)");
        for text in [link::pack("", &text, link::Packing::Plain).unwrap(), text] {
            assert!(
                matches!(error(&text).cause, Cause::NewerFormat(it) if it == newer.to_string()),
                "{text}"
            );
        }
    }
    let inner = SOUND.replace("format: 1", &format!("format: §{newer}"));
    check_error(&world(&format!("species: [(brain: {inner})]")), "from a newer Petworld");
    check_error(&SOUND.replace("format: 1", "format: §0"), "There is no format 0");
    check_error(&SOUND.replace("format: 1", "format: §99999999999"), "from a newer Petworld");
}
