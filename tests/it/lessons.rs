//! Every shipped lesson can be won, and only by doing the work.

use std::collections::BTreeMap;
use std::sync::Arc;

use petworld::internal::brain::{Brain, Colour, Cue, Edit, Figure, Garment, Node};
use petworld::internal::compile::compile;
use petworld::internal::files::{BrainFile, Contents, built_in, lesson_file, pupil_file};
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
    let path = built_in::lessons().unwrap();
    assert_eq!(every_lesson().len(), path.iter().flat_map(Lesson::editions).count());
    let prizes = path.iter().map(|lesson| lesson.listing.as_ref().unwrap().prize);
    assert!(prizes.eq(Garment::ALL), "each lesson needs a prize of its own, in the order of Garment::ALL");
    for (lesson, path) in every_lesson().iter().zip(files_in("lessons")) {
        let name = &lesson.name;
        assert_eq!(
            lesson_file::write(lesson),
            std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
            "{name}"
        );
        let needs = [
            (lesson.is_for_own_pet(), "{pet} in its story or task"),
            (
                lesson_file::write(lesson).matches("Pip").count() == 3,
                "Pip as the name of its three brains alone",
            ),
            (lesson.prediction.is_some(), "a guess"),
            (lesson.extra.is_some(), "an extra challenge"),
            (lesson.hints.len() >= 2, "two hints"),
            ((1..=8).contains(&lesson.palette.len()), "a palette of 1 to 8 items"),
            (lesson.main.goal.seeds >= 5, "five seeds"),
        ];
        for (has_it, what) in needs {
            assert!(has_it, "{name} needs {what}");
        }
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
        let superhuman =
            Brain { build: Build { sight: 4.0, speed: 4.0, ..Build::USUAL }, ..lesson.brain.clone() };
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

fn dressed(name: &str) -> Brain {
    let outfit = [Garment::Crown, Garment::Cape].into_iter().collect();
    Brain { colour: Some(Colour([1, 2, 3])), figure: Figure::Winged, outfit, ..Brain::empty(name) }
}

#[test]
fn the_learners_pet_plays_each_lesson_and_no_try_goes_differently() {
    for (lesson, name) in built_in::lessons().unwrap().iter().flat_map(|it| [(it, "Noodle"), (it, "guard")]) {
        let answer = lesson.main.answer.as_ref().unwrap();
        let played = lesson.played_by(&dressed(name), answer);
        assert!(played.outfit.has(Garment::Crown));
        let is_cast =
            ["Hunt", "Save the island", "Selection", "Join a flock"].contains(&lesson.name.as_str());
        assert_eq!(
            played.figure,
            if is_cast { lesson.brain.figure } else { Figure::Winged },
            "{}",
            lesson.name
        );
        assert!(name != "Noodle" || played.name == name);
        let places = [answer.clone(), played].map(|brain| {
            let mut run = simulation(lesson.world.clone(), [brain], 2);
            advance(&mut run, 150);
            run.world().bodies().iter().map(|body| (body.at, body.hunger, body.injury)).collect::<Vec<_>>()
        });
        assert_eq!(places[0], places[1], "{}", lesson.name);
    }
}

#[test]
fn a_lesson_with_no_blank_for_the_name_keeps_its_own_pet() {
    let mut made = Lesson::clone(&lesson("eat"));
    (made.story, made.main.task) = ("Pip is orange.".to_owned(), "Feed Pip.".to_owned());
    assert_eq!(made.played_by(&dressed("Noodle"), &made.brain), made.brain);
}

#[test]
fn what_a_pet_wears_is_kept_in_its_file_and_one_hat_takes_the_place_of_another() {
    let text = BrainFile::from(dressed("Noodle")).formatted();
    assert!(text.contains(r#"figure: "winged", wears: ["crown", "cape"])"#), "{text}");
    let read = |text: &str| petworld::internal::files::read_brain("test", text).map(|file| file.brain.outfit);
    let outfit = read(&text).unwrap().with(Garment::PartyHat);
    assert_eq!(outfit.garments().collect::<Vec<_>>(), [Garment::PartyHat, Garment::Cape]);
    assert!(
        read(&text.replace("crown", "crwon")).unwrap_err().to_string().contains("Did you mean \"crown\"?")
    );
}

#[test]
fn a_pass_of_a_replaced_lesson_counts_for_the_new_one_and_is_judged_by_the_old_goal() {
    let (old, new) = (lesson("history"), lesson("history-2"));
    let cheat = brain("can do=eat; see; step things=@2; turn; rules then1=@1 then2=@3 then3=@4");
    let [veteran, newcomer] =
        [(1, "A", &old), (2, "B", &new)].map(|(id, name, it)| pupil(id, name, it, &cheat));
    assert!(veteran.has_passed(&new, Level::Main) && !veteran.has_passed(&new, Level::Extra));
    let mut class = Class::new(built_in::lessons().unwrap());
    class.add("a".to_owned(), reread(&veteran));
    class.add("b".to_owned(), reread(&newcomer));
    class.work(&mut || true);
    assert!(class.lessons().map(|it| &it.id).eq([&new.id]));
    assert!(class.rows().iter().map(|(_, row)| row.mark(&new)).eq([Mark::Passed, Mark::NotYet]));
}

#[test]
fn a_lesson_as_release_1_shipped_it_is_still_that_lesson_with_its_world_and_goal() {
    let Contents::Lesson(first) =
        Contents::load(&project_path("tests/samples/weight-release-1.ron")).unwrap()
    else {
        panic!()
    };
    let shipped = built_in::lesson_like(&first).unwrap().unwrap();
    assert_eq!((shipped.id.0.as_str(), &shipped.main.goal), ("weight", &first.main.goal));
    assert!(shipped.world.is_same_as(&first.world) && shipped.brain.is_wired_like(&first.brain));
    let reworded =
        lesson_file::identified(Lesson { story: "Voici Pip.".to_owned(), ..Lesson::clone(&first) });
    assert!(built_in::lesson_like(&reworded).is_none());
}

#[test]
fn a_mood_never_goes_against_the_gauges() {
    let mood = |cue: Cue, rows: &str, ticks: u64| {
        let resting = brain("Nap | Nap: rest").edited("Nap", &Edit::SetCue(Some(cue))).unwrap();
        let mut run = simulation(map(rows), [resting], 1);
        advance(&mut run, ticks);
        run.step_for_show().unwrap();
        run.cue(PetId(0))
    };
    assert_eq!(
        [0, 200].map(|ticks| mood(Cue::Content, ">.", ticks)),
        [Some(Cue::Content), Some(Cue::Hungry)]
    );
    assert_eq!([0, 100].map(|ticks| mood(Cue::Hungry, ">.", ticks)), [None, Some(Cue::Hungry)]);
    assert_eq!([">.", ">.<"].map(|rows| mood(Cue::Frightened, rows, 0)), [None, Some(Cue::Frightened)]);
    assert_eq!(mood(Cue::Content, "><", 0), Some(Cue::Frightened));
}
