//! Decisions in words, and following an item.

use std::collections::BTreeSet;

use petworld::internal::explain::{Explainer, Followed};
use petworld::internal::sim::Simulation;
use petworld::internal::value::Item;
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{Action, PetId, Thing, Tweak};

use crate::support::*;

fn explained<T>(simulation: &Simulation, ask: impl FnOnce(Explainer) -> T) -> T {
    ask(Explainer { species: &simulation.revision().species[0], trace: &simulation.watch(PetId(0)).unwrap() })
}

fn explanation(simulation: &Simulation) -> String {
    let sentences = explained(simulation, |explainer| explainer.sentences());
    assert!((1..=3).contains(&sentences.len()));
    sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A finished nest, with one rock too many in its north door.
const SPARE_ROCK: &str =
    "......... ......... ...ooo... ..o...o.. ..o.^.o.. ..o...o.. ...o.o... ......... .........";

/// A map, the pet's hunger and injury at the start, a tick, and what must be said then.
#[rustfmt::skip]
const CLASSIC: &[(&str, f64, f64, u64, &str)] = &[
    ("..o.. .>o.T ..o..", 60.0, 0.0, 8, "Brain's rule 1 chose Unstick, as the first with something to give"),
    (">.<", 60.0, 0.0, 0, "Brain's rule 2 chose Compromise, because Hungry? says yes and fear 75 is above 60"),
    (".>.<", 0.0, 0.0, 0, "Brain's rule 3 chose Combat, because fear 75 is above 60"),
    (">..T", 60.0, 0.0, 0, "Brain's rule 4 chose Forage, because Hungry? says yes"),
    (">T", 30.0, 0.0, 0, "Brain's rule 5 chose Forage, because hunger 30 is above 25 and Eat gives something"),
    (">..", 60.0, 0.0, 0, "Brain's rule 6 chose Explore, because Hungry? says yes"),
    (">....o", 0.0, 0.0, 0, "Brain's rule 7 chose Nest, because fear 0 is not above 60 (Afraid from), hunger 0 is not above 25"),
    (">..", 0.0, 0.0, 0, "Brain's rule 8 chose Explore, because hunger 0 is not above 25, Hungry? says no and Nest gave nothing"),
    (".><", 0.0, 10.0, 0, "Combat's rule 1 chose Merge (injury 10 is below 50) and Combat merged Attack and Run"),
    (".><", 0.0, 60.0, 0, "Combat's rule 2 chose Run (injury 60 is not below 50) and Weight looked at Pet 1"),
    (">T", 60.0, 0.0, 0, "Forage's rule 1 chose Eat. Second came Brain's rule 6, Explore, with turn right 90°"),
    (">...T.T", 60.0, 0.0, 0, "Forage's rule 2 chose Move (Eat gave nothing) and Weight looked at 2 trees, with Tree 1 first"),
    (">....o", 0.0, 0.0, 5, "Nest's rule 1 chose Build (it is carrying a rock)"),
    (SPARE_ROCK, 0.0, 0.0, 10, "Nest's rule 2 chose Home (Done? says yes)"),
    (">....o", 0.0, 0.0, 0, "Nest's rule 3 chose Build (Done? says no)"),
    (SPARE_ROCK, 0.0, 0.0, 6, "Build's rule 1 chose Stash (Done? says yes)"),
    (">....o", 0.0, 0.0, 7, "Build's rule 2 chose Drop (Done? says no) and Drop looked at 10 spots"),
    (">....o", 0.0, 0.0, 5, "Build's rule 3 chose Place (it is carrying a rock)"),
    (">....o", 0.0, 0.0, 4, "Build's rule 4 chose Lift (it is not carrying a rock) and Lift looked at Rock at 5, 0"),
    (">....o", 0.0, 0.0, 0, "Build's rule 5 chose Find (Lift gave nothing) and Weight looked at Rock at 5, 0"),
    (SPARE_ROCK, 0.0, 0.0, 9, "Stash's rule 1 chose Drop and Drop looked at 5 spots"),
    (SPARE_ROCK, 0.0, 0.0, 6, "Stash's rule 2 chose Step (Drop gave nothing) and Step looked at Spot 4.5, 4.5"),
    (SPARE_ROCK, 0.0, 0.0, 10, "Home's rule 1 chose Go home and Weight looked at Spot 4.5, 4.5"),
    (SPARE_ROCK, 0.0, 0.0, 13, "Home's rule 2 chose Look (Go home gave nothing)"),
    ("... .>. ...", 0.0, 0.0, 4, "Roam's rule 1 chose Filter. Second came Roam's rule 2, Turn"),
    ("... .>. ...", 0.0, 0.0, 5, "Roam's rule 2 chose Turn (Filter gave nothing)"),
];

#[test]
fn every_rule_of_classic_is_named_with_true_facts() {
    for (rows, hunger, injury, ticks, words) in CLASSIC {
        let mut workspace = Workspace::new(shipped("classic"), map(rows), 1).unwrap();
        workspace.tweak(Tweak::SetHunger(PetId(0), *hunger)).unwrap();
        workspace.tweak(Tweak::SetInjury(PetId(0), *injury)).unwrap();
        (0..*ticks).for_each(|_| workspace.step().unwrap());
        let said = explanation(workspace.now());
        assert!(said.contains(words), "{said}");
    }
    let (classic, mut rules) = (shipped("classic"), BTreeSet::new());
    for (name, expert) in &classic.experts {
        let rows = expert.nodes.values().filter(|node| node.title() == "Rules").flat_map(|node| node.rows());
        rules.extend(rows.map(|row| format!("{name}'s rule {row}")));
    }
    assert_eq!(rules, CLASSIC.iter().map(|case| case.4.split(" chose").next().unwrap().to_owned()).collect());
}

#[test]
fn a_pet_that_does_nothing_is_told_why_each_rule_failed() {
    let outline = "feel; compare value=@1; turn; can; rules when1=@2 then1=@3 then2=@4";
    assert_eq!(
        explanation(&run(map(">"), &[outline], 5)),
        "No rule of Brain had anything to do, because hunger 2 is not above 50 and Eat gave nothing."
    );
}

#[test]
fn the_command_prints_the_same_words() {
    let mut here = simulation(meadow(), [shipped("classic")], 1);
    advance(&mut here, 40);
    let (status, output, _) = crate::cli::petworld(&["explain", "classic", "--tick", "40", "--pet", "0"]);
    assert_eq!((status, output.lines().skip(1).collect::<Vec<_>>().join(" ")), (0, explanation(&here)));
}

#[test]
fn an_item_is_followed_to_the_node_that_dropped_or_outranked_it() {
    let simulation = run(
        map("T.>.T.T...T"),
        &[
            "see; filter ranking=@1; weight ranking=@2 best=highest; step things=@3; rest; merge ranking1=@4 ranking2=@5",
        ],
        0,
    );
    let story =
        |item: Item| explained(&simulation, |explainer| explainer.story_of(Followed(item)).to_string());
    let tree = |index: usize| Item::Thing(Thing::Tree(simulation.world().ground().trees()[index]));
    assert_eq!(story(tree(0)), "Tree 1 was never sensed: no wire carries it on this tick.");
    assert_eq!(
        story(tree(1)),
        "Tree 2 was put behind Tree 3 by Weight in Brain. It still counted for Step, which gave the move."
    );
    assert_eq!(story(tree(3)), "Tree 4 was dropped by Filter in Brain.");
    assert_eq!(story(Action::Rest.into()), "Rest was put behind step east by Merge in Brain.");
    assert_eq!(story(Action::Step(petworld::internal::world::Heading::EAST).into()), "Step east was chosen.");
}
