//! No lesson on the path can be passed without its idea, by any one edit or by a sample of longer series.

use std::sync::Arc;

use petworld::internal::brain::{Brain, Edit, Node, NodeId, Position, Setting, Socket};
use petworld::internal::files::built_in;
use petworld::internal::lessons::{Lesson, slots_behind_answer};
use petworld::internal::nodes::{self, Field};
use petworld::internal::sim::Species;
use petworld::internal::workspace::try_edit;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::lessons::lesson;
use crate::support::*;

const GUESSES: [f64; 12] = [0.0, 1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0, 35.0, 60.0, 90.0, 100.0];

/// Whether a node that can reach the pet's decision passes the test.
fn has(species: &Species, kinds: &[&str], test: impl Fn(&Node) -> bool) -> bool {
    let ops = slots_behind_answer(species.program()).into_iter().map(|slot| species.program().op(slot));
    ops.filter(|op| kinds.contains(&op.kind.name)).filter_map(|op| species.brain().node(op.node)).any(test)
}

fn uses_the_idea(lesson: &Lesson, species: &Species) -> bool {
    let any = |kinds: &[&str]| has(species, kinds, |_| true);
    let says = |kinds: &[&str], port: &str, words: &[&str]| {
        has(species, kinds, |node| node.word_or_default(port).is_some_and(|word| words.contains(&word)))
    };
    let senses_pets = says(&["see", "hear"], "what", &["pets", "rivals"]);
    let is_fed_by_moves = |node: &Node| {
        let source = node.wire("ranking").and_then(|id| species.brain().node(id));
        source.is_none_or(|source| source.kind() == nodes::kind_named("moves"))
    };
    match lesson.id.0.as_str() {
        "walk" => has(species, &["step"], |node| node.wire("things").is_some()),
        "eat" => says(&["can"], "do", &["eat"]),
        "weight" | "weight-2" => says(&["weight"], "by", &["meals"]),
        "filter" => any(&["filter"]),
        "flee" | "flee-2" | "outwit-pacifia" => senses_pets,
        "rules" => any(&["rules"]) && senses_pets && says(&["step"], "way", &["away"]),
        // Weighting what another expert has weighted is a compromise too.
        "compromise" => any(&["merge"]) || has(species, &["weight"], |node| !is_fed_by_moves(node)),
        "displacement-2" => any(&["history", "sequence"]),
        "history" | "history-2" => any(&["recent", "history"]),
        "concentration" | "concentration-2" => any(&["sequence"]),
        "expert-2" => lesson.reuse.unwrap().is_met_by(species.program()),
        "bug-2" => species.brain().experts["Escape"] != lesson.brain.experts["Escape"],
        "nest" => {
            has(species, &["can"], |node| node.word("do") == Some("drop") && node.wire("things").is_some())
        }
        "outwit-myopi" => says(&["can"], "do", &["attack"]),
        "outwit-vrlla" | "outwit-vrlla-2" => any(&["rest"]),
        "graze" => says(&["see"], "what", &["grass"]) && says(&["can"], "do", &["breed"]),
        "hunt" => says(&["can"], "do", &["eat"]) && senses_pets,
        "balance" => senses_pets && says(&["step"], "way", &["away"]),
        "selection" => species.brain().inherited().next().is_some(),
        "trail" => any(&["smell"]),
        "flock" => says(&["weight", "filter"], "by", &["same way"]),
        "alarm" => !species.program().signalling().shows.is_empty(),
        other => panic!("what is the idea of {other}?"),
    }
}

/// All that the palette offers, and a copy of any node that is already in the brain.
fn additions(lesson: &Lesson, library: &Brain) -> Vec<Edit> {
    let at = Position::default();
    let offered = lesson.palette.iter().filter_map(|key| match nodes::kind_named(key) {
        Some(kind) => Some(Edit::Add(Node::of(kind), at)),
        None if ["eat", "attack", "lift", "drop", "breed"].contains(&key.as_str()) => {
            Some(Edit::Add(Node::of(nodes::kind_named("can")?).with("do", Setting::word(key)), at))
        }
        None => {
            let name = library.experts.keys().find(|name| name.to_lowercase() == *key)?;
            Some(Edit::Paste(Arc::new(library.fragment_using(name)), at))
        }
    });
    let copies = lesson.brain.nodes().filter(|(_, node)| node.input_name().is_none()).map(|(_, node)| {
        let mut copy = node.clone();
        copy.ports.retain(|_, setting| !matches!(setting, Setting::Wire(_)));
        Edit::Add(copy, at)
    });
    offered.chain(copies).collect()
}

/// Every word and number that can be changed in a node, and the sockets that it has for wires.
fn blanks(brain: &Brain, id: NodeId, node: &Node) -> (Vec<Edit>, Vec<Socket>) {
    let Some(kind) = node.kind() else {
        let inputs = brain.experts[node.expert().unwrap()].inputs();
        return (Vec::new(), inputs.into_iter().map(|name| Socket::Port(id, name.to_owned())).collect());
    };
    let (mut edits, mut sockets) = (Vec::new(), Vec::new());
    for port in kind.ports_with(node.shown_rows()) {
        let socket = Socket::Port(id, port.to_string());
        let settings: Vec<Setting> = match port.port.field {
            Field::Choice(choice) => choice.words.iter().map(|word| Setting::word(word.name)).collect(),
            Field::Number(_) | Field::Ticks(_) | Field::NumberOrSpecies(_) => {
                GUESSES.map(Setting::Number).into()
            }
            _ => Vec::new(),
        };
        edits.extend(settings.into_iter().map(|setting| Edit::Set(socket.clone(), Some(setting))));
        if !matches!(port.port.field, Field::Choice(_) | Field::Stream | Field::InputName) {
            sockets.push(socket);
        }
    }
    (edits, sockets)
}

/// The edits that one gesture can make in an expert, by their sort, so that a rare sort is tried as often.
fn gestures(brain: &Brain, host: &str, additions: &[Edit]) -> [Vec<Edit>; 4] {
    let expert = &brain.experts[host];
    let (mut words, mut rest, mut sockets) = (Vec::new(), Vec::new(), vec![Socket::Answer]);
    for (id, node) in &expert.nodes {
        let (edits, own) = blanks(brain, *id, node);
        words.extend(edits);
        sockets.extend(own);
        rest.extend(node.rows().into_iter().map(|row| Edit::MoveRow(*id, row, row + 1)));
        if node.kind().is_some() && !node.rows().is_empty() {
            rest.push(Edit::AddRow(*id));
        }
    }
    rest.extend(expert.wires().map(|(_, socket)| Edit::Set(socket, None)));
    let wires_from = |id: NodeId| sockets.iter().map(move |socket| Edit::wire(id, socket.clone()));
    let added = additions
        .iter()
        .flat_map(|add| wires_from(NodeId(brain.next_id)).map(|wire| Edit::All(vec![add.clone(), wire])));
    [words, expert.nodes.keys().copied().flat_map(wires_from).collect(), added.collect(), rest]
}

/// Stops at the first try that is lost.
fn passes_quickly(lesson: &Lesson, brain: &Brain) -> bool {
    let mut trial = lesson.trial(brain, &lesson.main.goal).unwrap();
    while !trial.is_done() && trial.first_failure().is_none() {
        let mut ticks = 0..50;
        trial.work(&mut || ticks.next().is_some()).unwrap();
    }
    trial.has_passed()
}

fn short_cuts(lesson: &Lesson, series: usize) -> Vec<String> {
    let start = Species::new(lesson.brain.clone()).unwrap();
    let additions = additions(lesson, &built_in::library().unwrap().brain);
    let is_short_cut = |it: &Species| !uses_the_idea(lesson, it) && passes_quickly(lesson, it.brain());
    let mut found = Vec::new();
    for host in lesson.brain.experts.keys() {
        let [words, wires, _, rest] = gestures(&lesson.brain, host, &[]);
        let [_, _, added, _] =
            gestures(&lesson.brain, host, if *host == lesson.brain.top { &additions } else { &[] });
        for edit in [words, wires, added, rest].concat() {
            if try_edit(&start, host, &edit).is_ok_and(|it| is_short_cut(&it)) {
                found.push(format!("{host}: {edit:?}"));
            }
        }
    }
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    for _ in 0..series {
        let (mut species, mut made) = (start.clone(), Vec::new());
        while made.len() < 4 {
            let brain = species.brain();
            let place = if dice.random() { 0 } else { dice.random_range(0..brain.experts.len()) };
            let host = brain.experts.keys().nth(place).unwrap().clone();
            let sorts = gestures(brain, &host, std::slice::from_ref(additions.choose(&mut dice).unwrap()));
            let Some(edit) = sorts.choose(&mut dice).unwrap().choose(&mut dice) else { continue };
            let Ok(edited) = try_edit(&species, &host, edit) else { continue };
            species = edited;
            made.push(format!("{host}: {edit:?}"));
            if is_short_cut(&species) {
                found.push(made.join(", then "));
                break;
            }
        }
    }
    found
}

/// `SHORT_CUT_SERIES=8000` lengthens it.
#[test]
#[ignore = "takes minutes, so .ci/long runs it"]
fn no_search_finds_a_short_cut_on_the_path() {
    let series = std::env::var("SHORT_CUT_SERIES").map_or(100, |it| it.parse().unwrap());
    for lesson in built_in::lessons().unwrap() {
        let answer = Species::new(lesson.main.answer.clone().unwrap()).unwrap();
        assert!(uses_the_idea(&lesson, &answer), "{}", lesson.name);
        assert_eq!(short_cuts(&lesson, series), [""; 0], "{}", lesson.name);
    }
}

#[test]
fn the_search_does_find_the_short_cuts_of_lessons_that_were_replaced() {
    for name in ["weight", "flee", "history", "concentration", "outwit-vrlla"] {
        assert_ne!(short_cuts(&lesson(name), 0), [""; 0], "{name}");
    }
}

fn start_with(name: &str, edits: &[(&str, Edit)]) -> Brain {
    edits.iter().fold(lesson(name).brain.clone(), |brain, (host, edit)| brain.edited(host, edit).unwrap())
}

fn unwire(node: u32, port: &str) -> Edit {
    Edit::Set(Socket::Port(NodeId(node), port.to_owned()), None)
}

#[test]
fn a_cheat_that_passes_an_old_lesson_fails_the_one_that_replaced_it() {
    let copied_nodes = "Snack; feel; compare value=@2 than=50; moves; see; weight ranking=@4 to=@5; place what=home; \
        weight ranking=@4 to=@7; rules then1=@1 when2=@3 then2=@6 then3=@8 \
        | Snack: feel; compare value=@10 than=25; can do=eat; rules when1=@11 then1=@12";
    let dine_or =
        |last: &str| format!("can do=eat; see; step things=@2; {last}; rules then1=@1 then2=@3 then3=@4");
    for (name, outline) in [
        ("weight", "can do=eat; moves; see; weight ranking=@2 to=@3; rules then1=@1 then2=@4"),
        ("displacement", "can do=eat; can do=lift; see; step things=@3; rules then1=@1 then2=@2 then3=@4"),
        ("history", &dine_or("turn")),
        ("concentration", &dine_or("step")),
        ("expert", copied_nodes),
        ("bug", &dine_or("rest")),
    ] {
        let passes = [name, &format!("{name}-2")].map(|name| passes_quickly(&lesson(name), &brain(outline)));
        assert_eq!(passes, [true, false], "{name}");
    }
}

#[test]
fn cheats_that_take_some_thought_fail_too() {
    let fetch_or = |lost: &str| {
        format!(
            "feel; compare value=@1 than=30; see; can do=eat; step things=@3; place what=home; \
             filter ranking=@6 is=above than=1; step things=@7; {lost}; \
             rules when1=@2 then1=@4 when2=@2 then2=@5 when3=@2 then3=@9 then4=@8"
        )
    };
    let wander = shipped("wanderer");
    for (name, cheat) in [
        (
            "weight-2",
            brain("can do=eat; see; weight ranking=@2 best=highest; step things=@3; rules then1=@1 then2=@4"),
        ),
        (
            "weight-2",
            brain("can do=eat; see; weight ranking=@2 by=meals; step things=@3; rules then1=@1 then2=@4"),
        ),
        ("flee-2", brain("see; step way=away things=@1")),
        ("flee-2", brain("place what=home; moves; weight ranking=@2 to=@1 best=highest")),
        ("displacement-2", wander),
        ("history-2", brain(&fetch_or("turn"))),
        ("history-2", brain(&fetch_or("step way=away things=@6"))),
        ("history-2", start_with("history-2", &[("Brain", unwire(6, "then 2"))])),
        ("bug-2", start_with("bug-2", &[("Brain", unwire(5, "then 1")), ("Brain", unwire(5, "when 2"))])),
        (
            "outwit-vrlla-2",
            brain("can do=attack; can do=eat; see; step things=@3; rules then1=@1 then2=@2 then3=@4"),
        ),
    ] {
        assert!(!passes_quickly(&lesson(name), &cheat), "{name}: {cheat:?}");
    }
}

#[test]
fn of_all_the_measures_only_meals_finds_the_feast() {
    let Field::Choice(measures) = nodes::kind_named("weight").unwrap().port_named("by").unwrap().port.field
    else {
        panic!()
    };
    let (weight, mut passing) = (lesson("weight-2"), Vec::new());
    for (by, best) in measures.words.iter().flat_map(|by| [(by.name, "lowest"), (by.name, "highest")]) {
        let sort = format!("weight ranking=@2 by={} best={best}", by.replace(' ', "_"));
        let outline = format!("can do=eat; see; {sort}; step things=@3; rules then1=@1 then2=@4");
        if passes_quickly(&weight, &brain(&outline)) {
            passing.push((by, best));
        }
    }
    assert_eq!(passing, [("meals", "highest")]);
}

#[test]
fn selection_is_passed_whichever_stream_the_dial_gets() {
    let lesson = lesson("selection");
    for stream in lesson.brain.next_id..lesson.brain.next_id + 4 {
        let mut brain = lesson.main.answer.clone().unwrap();
        brain.dials.get_mut("Wariness").unwrap().stream = Some(stream);
        assert!(passes_quickly(&lesson, &brain), "{stream}");
    }
}
