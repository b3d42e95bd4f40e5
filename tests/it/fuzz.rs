//! Feeds each reader spoilt files, and takes whatever it accepts through compiling, a few ticks and saving.
//!
//! Each test tries a fixed few hundred. With `FUZZ_SECONDS=600` it goes on that long, and it keeps any
//! input that fails in the folder for temporary files.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use petworld::internal::brain::{Brain, Edit, Position};
use petworld::internal::compile::hints;
use petworld::internal::explain::Explainer;
use petworld::internal::files::{
    self, BrainFile, Contents, ProjectFile, WorldFile, built_in, lesson_file, link, project_file, pupil_file,
    recording_file,
};
use petworld::internal::lab::{Job, LabError, Parallelism, Study, breed};
use petworld::internal::lessons::Class;
use petworld::internal::nodes::{CATALOGUE, Field};
use petworld::internal::sentences;
use petworld::internal::sim::{Habitat, Project, Revision, Simulation, Species};
use petworld::internal::workspace::{Workspace, try_edit};
use petworld::internal::world::{PetId, Rule};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::generate::random_brain;
use crate::support::*;

const NUMBERS: [&str; 24] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "-1",
    "-0.0",
    "0.5",
    "16",
    "64",
    "100",
    "250",
    "1000",
    "1e-320",
    "1e15",
    "1e308",
    "-1e308",
    "NaN",
    "2147483647",
    "-2147483648",
    "4294967294",
    "4294967295",
    "18446744073709551615",
    "9223372036854775807",
];
const SCRAPS: [&str; 16] =
    ["(", ")", "{", "}", "[", "]", ",", ":", "\"", "\\", "//", "/*", "é", "\u{202e}", "r#\"", "'"];

/// Numbers, words, the insides of strings, and single marks.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let is_wordy = |letter: char| letter.is_alphanumeric() || ".-_".contains(letter);
    for letter in text.chars() {
        match tokens.last_mut() {
            Some(last) if is_wordy(letter) && last.chars().all(is_wordy) => last.push(letter),
            _ => tokens.push(letter.to_string()),
        }
    }
    tokens
}

pub struct Spoiler {
    dice: Pcg64Mcg,
    words: Vec<String>,
}

impl Spoiler {
    fn new() -> Self {
        let ports = CATALOGUE.iter().flat_map(|kind| kind.ports.iter().chain(kind.row));
        let choices = ports
            .clone()
            .flat_map(|port| if let Field::Choice(choice) = port.field { choice.words } else { &[] });
        let words = CATALOGUE
            .iter()
            .map(|kind| kind.name)
            .chain(ports.map(|port| port.name))
            .chain(choices.map(|word| word.name));
        let words = words
            .chain(Rule::ALL.iter().map(|rule| rule.name()))
            .chain(["", "plains", "wilds", "Wire", "Number", "Word", "Expert"]);
        Self { dice: Pcg64Mcg::seed_from_u64(1), words: words.map(str::to_owned).collect() }
    }

    /// Most changes keep the file well formed, so that they reach past the parser.
    fn spoil(&mut self, text: &str) -> String {
        let (dice, mut tokens) = (&mut self.dice, tokens(text));
        let is_number = |token: &String| token.parse::<f64>().is_ok();
        let numbers: Vec<usize> = (0..tokens.len()).filter(|at| is_number(&tokens[*at])).collect();
        let words: Vec<usize> =
            (1..tokens.len()).filter(|at| tokens[at - 1] == "\"" && tokens[*at].len() > 1).collect();
        for _ in 0..[1, 1, 2, 3, 8][dice.random_range(0..5)] {
            let any = dice.random_range(0..tokens.len());
            let [number, other] = [0; 2].map(|_| *numbers.choose(dice).unwrap_or(&any));
            let [word, another] = [0; 2].map(|_| *words.choose(dice).unwrap_or(&any));
            match dice.random_range(0..20) {
                0..5 => tokens[number] = (*NUMBERS.choose(dice).unwrap()).to_owned(),
                5..9 => tokens[number] = tokens[other].clone(),
                9..11 => {
                    tokens[number] = tokens[number]
                        .parse::<i64>()
                        .map_or(0, |it| it.wrapping_add(dice.random_range(-3..4)))
                        .to_string()
                }
                11..14 => tokens[word] = self.words.choose(dice).unwrap().clone(),
                14..17 => tokens[word] = tokens[another].clone(),
                17 => tokens[any] = (*SCRAPS.choose(dice).unwrap()).to_owned(),
                _ => {
                    let end = (any..tokens.len()).find(|at| tokens[*at] == "\n").unwrap_or(any);
                    let start = (0..any).rfind(|at| tokens[*at] == "\n").unwrap_or(0);
                    let line: String = tokens[start..end].iter_mut().map(std::mem::take).collect();
                    tokens[start] = line.repeat(dice.random_range(0..2) * 2);
                }
            }
        }
        let text = tokens.concat();
        text[..text.floor_char_boundary(if dice.random_bool(0.02) {
            dice.random_range(0..=text.len())
        } else {
            text.len()
        })]
            .to_owned()
    }
}

/// `read` returns whether the text was accepted.
fn fuzz(name: &str, corpus: &[String], read: impl Fn(&str, &mut Spoiler) -> bool) {
    fuzz_times(300, name, corpus, read);
}

/// For readers that are too slow for the usual number of tries. `FUZZ_SECONDS` still overrules it.
pub fn fuzz_times(tries: usize, name: &str, corpus: &[String], read: impl Fn(&str, &mut Spoiler) -> bool) {
    let seconds: Option<u64> = std::env::var("FUZZ_SECONDS").ok().map(|it| it.parse().unwrap());
    let (mut spoiler, started, mut failed) = (Spoiler::new(), Instant::now(), Vec::new());
    let (mut tried, mut accepted, mut slowest) = (0, 0, std::time::Duration::ZERO);
    while seconds.map_or(tried < tries, |seconds| started.elapsed().as_secs() < seconds) && failed.len() < 10
    {
        let (text, began) = (spoiler.spoil(&corpus[tried % corpus.len()]), Instant::now());
        let keep = |what: &str| {
            let path = std::env::temp_dir().join(format!("petworld-fuzz-{name}-{what}.ron"));
            std::fs::write(&path, &text).map(|()| path).unwrap()
        };
        match catch_unwind(AssertUnwindSafe(|| read(&text, &mut spoiler))) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => failed.push(keep(&tried.to_string())),
        }
        if seconds.is_some() && began.elapsed() > slowest {
            (slowest, _) = (began.elapsed(), keep("slowest"));
        }
        tried += 1;
    }
    println!("{name}: tried {tried}, accepted {accepted}, slowest {slowest:.1?}");
    assert!(failed.is_empty(), "{failed:?}");
    assert!(accepted * 20 > tried, "too few get past the reader to test much: {accepted} of {tried}");
}

fn live(revision: Revision, seed: u64) {
    let Ok(mut state) = Simulation::new(Arc::new(revision), seed) else { return };
    for _ in 0..4 {
        if let Some(trace) = state.watch(PetId(0)) {
            let explainer =
                Explainer { species: state.species_of(&state.world().bodies()[0]), trace: &trace };
            assert!(!explainer.sentences().is_empty());
            explainer.memories(state.mind(PetId(0)).unwrap());
            serde_json::to_string(&state.inspect(PetId(0))).unwrap();
        }
        state.step_for_show().ok();
    }
    serde_json::to_string(&state.report()).unwrap();
}

fn use_brain(brain: &Brain) {
    let species = Species::new(brain.clone()).unwrap();
    species
        .program()
        .problems()
        .iter()
        .chain(&hints(brain, species.program(), (&meadow()).into()))
        .for_each(|it| _ = it.describe(brain));
    sentences::of_brain(&species);
    let again = files::read_brain("saved", &BrainFile::from(brain.clone()).formatted()).unwrap();
    assert!(again.brain.is_same_as(brain), "saving changed it");
    live(Revision::new(map("..o..T. .>.o.<. T..o..."), vec![species]), 1);
}

fn use_world(world: &Habitat, guest: &Species) {
    let text = WorldFile::from(world.clone()).formatted();
    assert!(
        Contents::read("saved", text.as_bytes())
            .unwrap()
            .into_world("saved")
            .unwrap()
            .habitat
            .is_same_as(world)
    );
    let revision = Revision::new(world.clone(), vec![guest.clone()]);
    let mut calls = 0..3;
    match Study::new(vec![revision.clone().into()], 0..1, Parallelism::Caller) {
        Ok(mut study) => _ = study.work(&mut || calls.next().is_some()),
        Err(error) => assert!(matches!(error, LabError::UnknownSpecies(_)), "{error}"),
    }
    live(revision, 1);
}

fn use_contents(contents: Result<Contents, files::FileError>) -> bool {
    thread_local!(static GUEST: Species = Species::new(shipped("classic")).unwrap());
    let mut calls = 0..40;
    let briefly = &mut || calls.next().is_some();
    match contents {
        Err(error) => return error.to_string().is_empty(),
        Ok(Contents::Brain(file)) => use_brain(&file.brain),
        Ok(Contents::World(file)) => GUEST.with(|guest| use_world(&file.habitat, guest)),
        Ok(Contents::Scene(project) | Contents::Project(ProjectFile { project, .. })) => {
            Contents::read("saved", project_file::write(&project).as_bytes()).unwrap();
            let revision = project.compile().unwrap();
            use_world(&revision.habitat(), &revision.species[0]);
        }
        Ok(Contents::Lesson(lesson)) => {
            Contents::read("saved", lesson_file::write(&lesson).as_bytes()).unwrap();
            lesson.trial(&lesson.brain, &lesson.main.goal).unwrap().work(briefly).ok();
        }
        Ok(Contents::Pupil(pupil)) => {
            Contents::read("saved", pupil_file::write(&pupil).as_bytes()).unwrap();
            let mut class = Class::new(Vec::new());
            class.add("file".to_owned(), *pupil);
            class.work(briefly);
        }
        Ok(Contents::Recording(timeline)) => {
            let mut workspace = Workspace::from(*timeline);
            for tick in [workspace.timeline().destination(), 3, u64::MAX, 0] {
                workspace.seek(tick);
                let mut calls = 0..60;
                workspace.work(&mut || calls.next().is_some()).ok();
                workspace.step().ok();
            }
            workspace.restart(2).ok();
            Contents::read("saved", recording_file::write(workspace.timeline()).unwrap().as_bytes()).unwrap();
        }
    }
    true
}

fn read(text: &str, _: &mut Spoiler) -> bool {
    use_contents(Contents::read("fuzz", text.as_bytes()))
}

fn texts_in(folder: &str) -> Vec<String> {
    files_in(folder).iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn frozen(first_word: &str) -> Vec<String> {
    [texts_in("tests/frozen/1"), texts_in("tests/frozen/2")]
        .concat()
        .into_iter()
        .filter(|text| text.lines().any(|line| line.starts_with(first_word)))
        .collect()
}

fn brains() -> Vec<String> {
    let generated = (0..20).map(|seed| BrainFile::from(random_brain(seed)).formatted());
    frozen("Brain(").into_iter().chain(texts_in("brains")).chain(generated).collect()
}

#[test]
fn brain_files() {
    fuzz("brain", &brains(), read);
}

#[test]
fn world_files() {
    let every_rule = ["meadow", "plains"].map(|base| {
        let rules: Vec<String> = Rule::ALL
            .iter()
            .map(|it| format!("{:?}: Number({})", it.name(), meadow().rules().get(*it)))
            .collect();
        format!("World(format: 1, based_on: {base:?}, set: {{\n{}}})", rules.join(",\n"))
    });
    fuzz("world", &[frozen("World("), texts_in("worlds"), every_rule.to_vec()].concat(), read);
}

#[test]
fn project_files() {
    let rivals = vec![shipped("idle")];
    let projects = [
        crate::projects::drawn().project(),
        Project::of_match(shipped("wanderer"), rivals, meadow().into(), 2),
    ];
    let written = projects.map(|project| project_file::write(&project));
    fuzz("project", &[written.to_vec(), frozen("Project(")].concat(), read);
}

#[test]
fn recordings() {
    fuzz("recording", &frozen("Recording("), read);
}

#[test]
fn a_recording_may_add_a_pet_of_a_species_that_it_lacks() {
    let whole = frozen("Recording(").into_iter().find(|text| text.contains("AddPet(")).unwrap();
    let loose = |species: u64| {
        let text = whole.replace("AddPet(12, 8, 1)", &format!("AddPet(12, 8, {species})"));
        let Ok(Contents::Recording(timeline)) = Contents::read("spoilt", text.as_bytes()) else { panic!() };
        Workspace::from(*timeline).loose_placements().count()
    };
    assert_eq!(loose(u64::MAX) + 1, loose(1));
}

#[test]
fn lessons_and_hand_ins() {
    let hand_ins = vec![frozen("Pupil("); 6].concat();
    fuzz("lesson", &[hand_ins, frozen("Lesson("), texts_in("lessons")].concat(), read);
}

#[test]
fn plain_links() {
    links("link", link::Packing::Plain);
}

#[test]
fn short_links() {
    links("short link", link::Packing::Short);
}

fn links(name: &str, packing: link::Packing) {
    let scene = |world: &str| {
        project_file::write_scene(&Project::new(
            shipped("learner"),
            built_in::world_named(world).unwrap().unwrap(),
            7,
        ))
    };
    fuzz(
        name,
        &[
            vec![scene("garden"), scene("orchard"), scene("wilds")],
            frozen("Lesson("),
            frozen("Project("),
            frozen("Pupil("),
        ]
        .concat(),
        |text, spoiler| {
            let mut packed = link::pack("https://example.org/", text, packing).unwrap();
            if spoiler.dice.random_bool(0.3) {
                let at = spoiler.dice.random_range(0..packed.len());
                packed.replace_range(
                    at..(at + spoiler.dice.random_range(0..4)).min(packed.len()),
                    SCRAPS.choose(&mut spoiler.dice).unwrap(),
                );
            }
            use_contents(link::unpack(&packed))
        },
    );
}

#[test]
fn the_clipboard() {
    let hosts = ["forager", "myopi", "learner"].map(|name| Species::new(shipped(name)).unwrap());
    fuzz("clipboard", &brains(), |text, spoiler| {
        let (Ok(file), host) = (files::read_brain("copied", text), hosts.choose(&mut spoiler.dice).unwrap())
        else {
            return false;
        };
        let (expert, _) = host.brain().experts.get_index(spoiler.dice.random_range(0..4)).unwrap();
        breed(&file.brain, host.brain(), 1).iter().for_each(use_brain);
        let pasted = try_edit(host, expert, &Edit::Paste(Arc::new(file.brain), Position::new(1e6, -5.0)));
        pasted.map(|species| use_brain(species.brain())).is_ok()
    });
}
