//! Every shipped lesson can be won, and only by doing the work.

use std::collections::BTreeMap;
use std::sync::Arc;

use petworld::internal::brain::{Brain, Node};
use petworld::internal::compile::compile;
use petworld::internal::files::{Contents, built_in, lesson_file, pupil_file};
use petworld::internal::lessons::{Class, Lesson, Level, Mark, Pupil, PupilId, Work};
use petworld::internal::mind::Decision;
use petworld::internal::world::{Build, Goal, PetId};

use crate::cli::{json_of, petworld};
use crate::support::*;

pub fn lesson(name: &str) -> Arc<Lesson> {
    built_in::lesson(name).unwrap().unwrap()
}

fn passes(lesson: &Lesson, brain: &Brain, goal: &Goal) -> bool {
    lesson.trial(brain, goal).unwrap().finished().unwrap().has_passed()
}

fn every_lesson() -> Vec<Arc<Lesson>> {
    files_in("lessons").iter().map(|path| lesson(path.file_stem().unwrap().to_str().unwrap())).collect()
}

#[test]
fn every_lesson_is_tidy_whole_and_starts_from_something_running() {
    assert!(every_lesson().len() >= 12 && every_lesson().len() == built_in::lessons().unwrap().len());
    for (lesson, path) in every_lesson().iter().zip(files_in("lessons")) {
        let name = &lesson.name;
        assert_eq!(
            lesson_file::write(lesson),
            std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
            "{name}"
        );
        assert!(lesson.prediction.is_some() && lesson.extra.is_some() && lesson.hints.len() >= 2, "{name}");
        assert!((1..=8).contains(&lesson.palette.len()) && lesson.main.goal.seeds >= 5, "{name}");
        assert_eq!(compile(&lesson.brain).unwrap().problems(), [], "{name}");
        let mut run = simulation(lesson.world.clone(), [lesson.brain.clone()], 1);
        let acts = (0..200).any(|_| {
            advance(&mut run, 1);
            run.watch(PetId(0)).is_some_and(|trace| trace.decision != Decision::NoAdvice)
        });
        assert!(acts, "{name}");
    }
}

#[test]
fn the_starting_brain_fails_and_the_answer_passes_each_goal() {
    for lesson in every_lesson() {
        for challenge in [Level::Main, Level::Extra].map(|level| lesson.challenge(level).unwrap()) {
            assert!(!passes(&lesson, &lesson.brain, &challenge.goal), "{}", challenge.task);
            assert!(
                passes(&lesson, challenge.answer.as_ref().unwrap(), &challenge.goal),
                "{}",
                challenge.task
            );
        }
        let (answer, extra) = (lesson.main.answer.as_ref().unwrap(), lesson.extra.as_ref().unwrap());
        assert!(!passes(&lesson, answer, &extra.goal), "the extra of {} is no more work", lesson.name);
    }
}

#[test]
fn obvious_cheats_fail() {
    let cheats = ["rest", "turn", "step", "can do=eat", "moves; weight ranking=@1 by=chance"].map(brain);
    for lesson in every_lesson() {
        let superhuman = Brain { build: Build { sight: 4.0, speed: 4.0 }, ..lesson.brain.clone() };
        for (index, cheat) in cheats.iter().chain([&superhuman]).enumerate() {
            assert!(!passes(&lesson, cheat, &lesson.main.goal), "cheat {index} passes {}", lesson.name);
        }
    }
}

#[test]
fn a_pet_keeps_its_name_unless_a_monster_would_take_it_for_another() {
    let lesson = lesson("outwit-myopi");
    let names = ["Fluffy", "myopi", "VRLLA"].map(|name| lesson.embodied(&lesson.brain.renamed(name)).name);
    assert_eq!(names, ["Fluffy", "Pip", "Pip"]);
}

/// How many nodes there are of each name that a palette could offer. A ready-made expert counts as one.
fn census(brain: &Brain, ready_made: &[String]) -> BTreeMap<String, usize> {
    let key = |node: &Node| match node.kind() {
        Some(kind) if kind.title_port().is_none() => kind.name.to_owned(),
        _ => node.title().to_lowercase(),
    };
    let (mut census, mut seen, mut waiting) = (BTreeMap::new(), Vec::new(), vec![brain.top.as_str()]);
    while let Some(name) = waiting.pop() {
        for node in brain.expert(name).unwrap().nodes.values() {
            *census.entry(key(node)).or_default() += 1;
            let inner =
                node.expert().filter(|inner| !ready_made.contains(&key(node)) && !seen.contains(inner));
            seen.extend(inner);
            waiting.extend(inner);
        }
    }
    census
}

#[test]
fn every_answer_is_made_from_the_starting_brain_and_the_palette() {
    for lesson in every_lesson() {
        let start = census(&lesson.brain, &lesson.palette);
        for answer in
            [Level::Main, Level::Extra].map(|level| lesson.challenge(level).unwrap().answer.as_ref().unwrap())
        {
            let is_own_expert = |key: &str| answer.experts.keys().any(|name| name.to_lowercase() == key);
            for (key, count) in census(answer, &lesson.palette) {
                let is_offered = lesson.palette.contains(&key)
                    || (is_own_expert(&key) && lesson.palette.contains(&"new expert".to_owned()));
                assert!(
                    is_offered || count <= start.get(&key).copied().unwrap_or(0),
                    "{} needs {key}",
                    lesson.name
                );
            }
        }
    }
}

#[test]
fn a_goal_takes_any_wiring_that_works() {
    let walk = lesson("walk");
    assert!(passes(&walk, &brain("moves; see; weight ranking=@1 to=@2"), &walk.main.goal));
    assert_eq!(json_of(&["judge", "eat", "forager"])["passed"], true);
    assert!(
        petworld(&["judge", "eat", "idle"]).1.starts_with("Seed 1: your pet died. The goal: Stay alive.\n")
    );
}

#[test]
fn a_faulty_lesson_gets_plain_words() {
    let text = lesson_file::write(&lesson("walk"));
    for (old, new, expected) in [
        ("\"tree distance\"", "\"tree distanse\"", "Did you mean \"tree distance\"?"),
        ("right: 2", "right: 3", "one of the choices"),
        ("ticks: 40", "ticks: 4000000", "100,000 ticks"),
        ("seeds: 5", "seeds: 0", "1 to 100 seeds"),
    ] {
        let error = Contents::read("lesson", text.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(expected) && error.at.is_some(), "{error}");
    }
    let too_easy = Lesson { brain: lesson("walk").main.answer.clone().unwrap(), ..(*lesson("walk")).clone() };
    assert!(too_easy.flaws()[0].starts_with("The starting brain already meets the goal."));
}

/// A pupil who claims to have passed with this brain.
pub fn pupil(id: u64, name: &str, lesson: &Lesson, brain: &Brain) -> Pupil {
    let work = Work { passed_main: Some(brain.clone()), ..Work::new(lesson.brain.clone(), None) };
    Pupil {
        id: PupilId(id << 48),
        name: name.to_owned(),
        work: [(lesson.id.clone(), work)].into(),
        ..Pupil::default()
    }
}

fn reread(pupil: &Pupil) -> Pupil {
    let Contents::Pupil(pupil) = Contents::read("p", pupil_file::write(pupil).as_bytes()).unwrap() else {
        panic!()
    };
    *pupil
}

#[test]
fn a_class_is_judged_afresh_and_namesakes_stay_apart() {
    let (eat, mut class) = (lesson("eat"), Class::new(built_in::lessons().unwrap()));
    let answers =
        [Level::Main, Level::Extra].map(|level| eat.challenge(level).unwrap().answer.clone().unwrap());
    let mut keen = pupil(3, "=1+1 \"Zoë\"", &eat, &answers[0]);
    keen.work[0].passed_extra = Some(answers[1].clone());
    for (file, pupil) in
        [("a", pupil(1, "Sam", &eat, &answers[0])), ("b", pupil(2, "sam", &eat, &eat.brain)), ("c", keen)]
    {
        class.add(file.to_owned(), reread(&pupil));
    }
    let mut slices = 0;
    while class.goals_left() > 0 {
        let mut ticks = 0..100;
        class.work(&mut || ticks.next().is_some());
        slices += 1;
    }
    let marks: Vec<(String, Mark)> =
        class.rows().into_iter().map(|(label, row)| (label, row.mark(&eat))).collect();
    let expected =
        [("=1+1 \"Zoë\"", Mark::PassedWithExtra), ("Sam (0001)", Mark::Passed), ("sam (0002)", Mark::NotYet)];
    assert_eq!(marks, expected.map(|(label, mark)| (label.to_owned(), mark)));
    assert!(slices > 20);
}

#[test]
fn an_eased_copy_of_a_lesson_cannot_pass_for_the_real_one() {
    let eat = lesson("eat");
    let mut eased = (*eat).clone();
    eased.main.goal.ticks = 1;
    let mut cheat = pupil(1, "Sam", &eat, &eat.brain);
    cheat.work[0].lesson = Some(Arc::new(eased));
    let mut class = Class::new(built_in::lessons().unwrap());
    class.add("a".to_owned(), reread(&cheat));
    class.work(&mut || true);
    assert_eq!(class.rows()[0].1.mark(&eat), Mark::NotStarted);
}
