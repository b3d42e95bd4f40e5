//! Decisions in words, and following an item.

use std::collections::BTreeSet;

use petworld::internal::explain::{Explainer, Followed};
use petworld::internal::nodes::Slot;
use petworld::internal::sim::Simulation;
use petworld::internal::value::Item;
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{Action, Aim, Measure, PetId, Score, Thing, Tweak};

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
    let voice = explained(&here, |explainer| explainer.voice().to_string());
    let printed = output.lines().skip(1).collect::<Vec<_>>().join(" ");
    assert_eq!((status, printed), (0, explanation(&here)));
    let json = crate::cli::json_of(&["explain", "classic", "--tick", "40"]);
    assert_eq!(json.as_object().unwrap().keys().collect::<Vec<_>>(), ["action", "sentences", "voice"]);
    assert_eq!(json["voice"], voice);
}

#[test]
fn a_wire_in_a_port_that_has_no_effect_is_no_reason() {
    let simulation = run(map(">..T.T"), &["see; moves; weight ranking=@2 by=chance to=@1"], 0);
    assert!(explanation(&simulation).starts_with("Moves gave this move."), "{}", explanation(&simulation));
    let tree = Item::Thing(Thing::Tree(simulation.world().ground().trees()[0]));
    explained(&simulation, |explainer| {
        assert_eq!(explainer.voice().to_string(), "I'm wandering about, just as my brain says.");
        assert!(!explainer.story_of(Followed(tree)).to_string().contains("counted for"));
        assert!(!explainer.trace.is_lit(Slot(0)));
    });
}

#[test]
fn a_long_merge_names_the_row_that_won() {
    let outline = "turn degrees=45; turn; turn degrees=-45; moves; rest; \
        merge ranking1=@1 ranking2=@2 ranking3=@3 ranking4=@4 ranking5=@5 emphasis5=50";
    let said = explanation(&run(map(">."), &[outline], 0));
    assert!(said.starts_with("Brain merged 5 rows, of which Rest won."), "{said}");
}

#[test]
fn a_near_thing_gets_the_digits_that_show_which_way_it_went() {
    let outline = "maths how=divide a=1 b=3; compare value=@1 than=0.33; turn; rules when1=@2 then1=@3";
    let simulation = run(map(">"), &[outline], 0);
    assert_eq!(explanation(&simulation), "Brain's rule 1 chose Turn, because 0.333 (Maths) is above 0.33.");
    let first_line = explained(&simulation, |explainer| explainer.why()[0].to_string());
    assert_eq!(first_line, "\"Maths\" is 0.333, which is above 0.33.");

    let aim = Aim { amount: 5.0, ..Aim::usual(Measure::Score(Score::TreeDistance)) };
    assert_eq!(aim.outcome_in_words(Some(5.04)), "your pet ended 5.04 squares from a tree");
    assert_eq!(aim.outcome_in_words(Some(7.26)), "your pet ended 7.3 squares from a tree");
    assert_eq!(Aim { amount: 4.999, ..aim }.to_string(), "Finish within 4.999 squares of a tree");
}

#[test]
fn a_rest_that_is_only_repeated_is_not_on_purpose() {
    let simulation = run(map(">"), &["did"], 3);
    assert_eq!(explanation(&simulation), "It rests because it repeats its last action.");
    assert_eq!(
        explained(&simulation, |it| it.voice().to_string()),
        "I'm copying my last move, so I'm resting."
    );
    assert_eq!(explanation(&run(map(">"), &["rest"], 3)), "It rests on purpose.");
}

/// Forty Weights over hundreds of rocks, which is more than one tick's work, and then these nodes from 42 on.
fn with_too_much_work(command: &str, ending: &str, flags: &[&str]) -> (String, String) {
    let chain = (1..=40)
        .fold("see what=rocks".to_owned(), |text, id| text + &format!("; weight ranking=@{id} to=@1"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("busy.ron");
    std::fs::write(&path, brain_text(&format!("{chain}; {ending}"))).unwrap();
    let world = ["--set", "rocks=900", "--set", "view=360", "--set", "sight=50", "--pets", "1"];
    let (status, output, errors) =
        crate::cli::petworld(&[&[command, path.to_str().unwrap()], &world[..], flags].concat());
    assert_eq!(status, 0, "{errors}");
    (output, errors)
}

#[test]
fn a_wire_that_was_too_much_work_says_so_and_hides_no_other() {
    let ending = "step things=@41; turn; feel; rules then1=@43 then2=@42";
    let (output, _) = with_too_much_work("inspect", ending, &[]);
    assert!(output.contains("42 Step: not worked out, as the limit on work was passed\n"), "{output}");
    assert!(output.contains("44 Feel: 0\n"), "{output}");
    let json: serde_json::Value =
        serde_json::from_str(&with_too_much_work("inspect", ending, &["--json"]).0).unwrap();
    let unknown = json["not_worked_out"].as_array().unwrap();
    assert_eq!((&json["values"]["44"], unknown.last().unwrap().as_str()), (&0.0.into(), Some("42")));
}

#[test]
fn an_overworked_pet_is_reported_and_says_so() {
    let (_, errors) = with_too_much_work("run", "step things=@41", &["--ticks", "2"]);
    assert_eq!(
        errors,
        "Test: A pet passed the limit on work at tick 0, and so it rested. Use fewer or shorter rankings.\n"
    );
    let (output, _) = with_too_much_work("explain", "step things=@41", &["--json"]);
    assert!(output.contains("I have too much to think about, so I'm just waiting."), "{output}");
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
