//! Reading files as people type them, and writing them safely.

use petworld::internal::brain::{Edit, Setting};
use petworld::internal::files::{self, BrainFile, Contents, shelf, store};
use petworld::internal::world::Base;

use crate::support::*;

const TIDY: &str = r#"// Made in a café.
Brain(
    format: 1,
    name: "Zoë's \"pet\"",
    top: "Brain",
    dials: {
        "Spin": (value: 30.0, min: 0.0, max: 100.0),
    },
    experts: {
        "Brain": (
            says: 2,
            nodes: {
                1: Node("dial", {"name": Word("Spin")}),
                2: Expert("Look round", {"how far": Wire(1)}),
            },
        ),
        "Look round": (
            says: 5,
            nodes: {
                3: Node("input", {"name": Word("how far")}),
                4: Node("turn", {"degrees": Wire(3)}),
                5: Node("rules", {"when 1": Word("yes"), "then 1": Wire(4)}),
                6: Node("Sniff  Out", {"For": Word("Truffles")}),
            },
        ),
    },
    layout: {
        1: (0, -40),
    },
)
"#;

fn read(bytes: impl AsRef<[u8]>) -> BrainFile {
    Contents::read("pet.ron", bytes.as_ref()).unwrap().into_brain("pet.ron").unwrap()
}

fn error(text: &str) -> String {
    Contents::read("pet.ron", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_tidy_file_is_its_own_format_with_its_unknown_node_whole() {
    assert_eq!(read(TIDY).formatted(), TIDY);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let with_mark = format!("\u{feff}{TIDY}");
    let forms = [
        with_mark.clone().into_bytes(),
        utf16(&with_mark, u16::to_le_bytes),
        utf16(&with_mark, u16::to_be_bytes),
        utf16(TIDY, u16::to_le_bytes),
        TIDY.chars().map(|letter| letter as u8).collect(),
        TIDY.replace('\n', "\r\n").into_bytes(),
        TIDY.replace('\n', "\r").into_bytes(),
        TIDY.replace("    ", "\t").into_bytes(),
        TIDY.replace("    ", "\u{a0}").into_bytes(),
        format!("{} // the end", TIDY.trim_end()).into_bytes(),
    ];
    forms.iter().for_each(|form| assert_eq!(read(form).formatted(), TIDY));
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    for (tidy, typed) in [
        ("30.0", "30"),
        ("\"turn\"", "\" TURN \""),
        ("\"then 1\"", "\"Then  1\""),
        ("\"yes\"", "\"Yes \""),
        ("Expert(\"Look round\", {\"how far\"", "Expert(\"look Round\", {\"How far \""),
        ("Word(\"Spin\")", "Word(\"spin\")"),
        ("top: \"Brain\"", "top: \"brain\" /* a /* nested */ remark */"),
    ] {
        assert_eq!(read(TIDY.replace(tidy, typed)).formatted(), TIDY, "{typed}");
    }
}

#[test]
fn what_cannot_be_read_gets_its_place_and_its_cause() {
    for (tidy, typed, expected) in [
        ("says: 2", "syas: 2", "line 11, column 13: \"syas\" is not known here. Did you mean \"says\"?"),
        ("Wire(3)", "wire(3)", "line 21, column 45: \"wire\" is not known here. Did you mean \"Wire\"?"),
        ("Wire(3)", "Number(NaN)", "line 21, column 52: This is not a finite number. Use one such as 2.5."),
        ("4: Node", "3: Node", "line 21, column 17: 3 is given twice. Remove one, or change it."),
        (
            "4: Node",
            "1: Node",
            "line 21, column 20: Node 1 is given twice. Each node in the whole file needs its own number.",
        ),
        (
            "\"when 1\"",
            "\"THEN 1\"",
            "line 22, column 58: \"then 1\" is given twice. Remove one, or change it.",
        ),
        (
            "top: \"Brain\"",
            "top: \"Brian\"",
            "line 5, column 10: There is no expert called \"Brian\". Did you mean \"Brain\"?",
        ),
        ("\"turn\"", "“turn”", "line 21, column 25: This is a curly quote. Use a straight one: \"."),
        ("says: 2,", "says: 2", "line 12, column 13: A comma is needed here."),
        (
            "Brain(",
            "Brian(",
            "line 2, column 1: A Petworld file starts with a word such as Brain( or World(. Did you mean \"Brain\"?",
        ),
    ] {
        assert_eq!(error(&TIDY.replace(tidy, typed)), format!("pet.ron, {expected}"));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    for length in TIDY.find("format").unwrap()..TIDY.trim_end().len() {
        let message = Contents::read("pet.ron", &TIDY.as_bytes()[..length]).unwrap_err().to_string();
        assert!(message.contains("stops too soon"), "{length}: {message}");
    }
}

#[test]
fn a_world_file_reports_its_own_mistakes() {
    let world = |fields: &str| error(&format!("World(format: 1, based_on: \"meadow\",\n{fields})"));
    assert_eq!(
        world("set: {\"sihgt\": Number(3)}"),
        "pet.ron, line 2, column 7: There is no rule called \"sihgt\". Did you mean \"sight\"?"
    );
    assert!(
        world("set: {\"hit\": Number(1), \"view\": Number(-3)}")
            .contains("column 25: The limit for \"view\" is a number from 0 to 360")
    );
    assert!(world("set: {\"hit\": Number(1), \"Hit\": Number(2)}").contains("\"hit\" is given twice"));
    assert!(
        world("map: [\"..\",\n\"...\"]")
            .contains("line 3, column 1: This row has 3 squares and the first has 2.")
    );
    assert!(world("map: [\".x\"]").contains("Square 2 of this row is \"x\""));
}

#[test]
fn an_unedited_file_is_written_back_as_read_and_an_edited_one_keeps_its_head() {
    let typed = TIDY.replace('\n', " // here\r\n");
    let file = read(&typed);
    assert_eq!(file.updated(&file.brain, Base::Garden.into()).bytes(), typed.as_bytes());
    let edited = file.brain.edited("Brain", &Edit::RenameBrain("Pip".to_owned())).unwrap();
    assert!(
        file.updated(&edited, Base::Meadow.into())
            .bytes()
            .starts_with("// Made in a café. // here\nBrain(\n".as_bytes())
    );
    assert!(file.comments().has_others && !read(TIDY).comments().has_others);
}

#[test]
fn any_text_and_any_number_survive_a_save() {
    let mut brain = brain("maths");
    brain.name = "\"\\\n\t\0'// /* \u{200b}\u{a0}e\u{301}😀".to_owned();
    for number in [0.1 + 0.2, -1e300, 5e-324, f64::MAX, 1e21] {
        brain = brain.edited("Brain", &crate::laws::set(1, "a", Setting::Number(number))).unwrap();
        assert_eq!(read(BrainFile::from(brain.clone()).bytes()).brain, brain);
    }
}

#[test]
fn a_newer_file_is_refused_and_never_overwritten() {
    let newer = "Brain(format: 2, wings: #unheard of#)";
    assert!(error(newer).contains("format 2, from a newer Petworld"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.ron");
    std::fs::write(&path, newer).unwrap();
    assert!(store::write(&path, TIDY.as_bytes()).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_failed_save_leaves_the_old_file_whole_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pet.ron");
    store::write(&path, b"old").unwrap();
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(store::write(&path, b"new").unwrap_err().to_string().contains("read-only"));
    assert!(
        store::write(&folder.path().join("gone/pet.ron"), b"new")
            .unwrap_err()
            .to_string()
            .contains("folder is not there")
    );
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_name_stays_text_in_a_file_name() {
    let stems = ["../../etc/passwd", "CON", "Zoë's pet?", "***"].map(store::safe_file_stem);
    assert_eq!(stems, ["etc-passwd", "con-brain", "zoë-s-pet", "brain"]);
}

#[test]
fn the_shelf_keeps_two_experts_of_one_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["classic", "forager"] {
        shelf::add(folder.path(), shipped(name).fragment_using("Forage")).unwrap();
    }
    std::fs::write(folder.path().join("damaged.ron"), "Brain(").unwrap();
    let listed = shelf::list(folder.path());
    assert_eq!(listed.iter().map(|it| it.fragment.name.as_str()).collect::<Vec<_>>(), ["Forage", "Forage 2"]);
    assert!(files::load_brain(&listed[0].path).unwrap().brain.expert("Move").is_some());
}
