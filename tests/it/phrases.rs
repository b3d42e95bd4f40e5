//! Each ready-made phrase does what its words say.

use petworld::internal::files::{self, built_in};
use petworld::internal::sim::Simulation;
use petworld::internal::world::{Point, Square};

use crate::support::*;

const FIELD: &str = "............... ............... ............... ...............";

/// A pet whose top expert has these nodes, of which 9000 is the answer. Any other pet on the map rests.
fn pet(rows: &str, nodes: &str) -> Simulation {
    let library = built_in::library().unwrap().formatted().replace(r#"top: "Library""#, r#"top: "Pet""#);
    let top = format!(r#"experts: {{ "Pet": (says: 9000, nodes: {{ {nodes} }}),"#);
    let pet = files::read_brain("pet", &library.replacen("experts: {", &top, 1)).unwrap().brain;
    let others = (rows.matches(['>', '<']).count() > 1).then(|| brain("rest"));
    simulation(map_with(rows, &[("hunger_per_tick", 0.0)]), [pet].into_iter().chain(others), 1)
}

fn doing(row: &str, expert: &str, ticks: u64) -> Simulation {
    let mut run = pet(&format!("{FIELD} {row} {FIELD}"), &format!(r#"9000: Expert("{expert}", {{}})"#));
    advance(&mut run, ticks);
    run
}

fn place(run: &Simulation) -> Point {
    run.world().bodies()[0].at
}

/// The ticks, of the first 60, on which node 9001 says yes.
fn yeses(mut run: Simulation) -> Vec<u64> {
    let is_yes = |_: &u64| {
        let answer = wire(&run, "9001");
        advance(&mut run, 1);
        answer == "yes"
    };
    (0..60).filter(is_yes).collect()
}

/// Built round a question that says yes on ticks 5 to 9, 15 to 19, and so on.
fn joined(expert: &str, ports: &str) -> Vec<u64> {
    let timer = r#"9000: Node("rest", {}), 9002: Expert("Time to?", {"seconds": Number(1.0)})"#;
    yeses(pet(">.", &format!(r#"{timer}, 9001: Expert("{expert}", {{"question": Wire(9002), {ports}}})"#)))
}

fn asked(row: &str, walk: &str, question: &str) -> Vec<u64> {
    yeses(pet(row, &format!(r#"9000: Expert("{walk}", {{}}), 9001: Expert({question})"#)))
}

#[test]
fn the_phrases_that_count_and_wait_keep_time() {
    let every = joined("Every few times?", r#""times": Number(3.0)"#);
    assert_eq!(every, Vec::from_iter((25..30).chain(55..60)));
    assert_eq!(joined("Often enough?", r#""times": Number(3.0)"#), Vec::from_iter(25..60));
    assert_eq!(joined("For a while?", r#""seconds": Number(0.4)"#)[..4], [5, 6, 7, 15]);
    assert_eq!(joined("A while longer", r#""seconds": Number(0.4)"#)[5..8], [10, 11, 15]);
    assert_eq!(joined("Long enough?", r#""seconds": Number(0.6)"#)[..3], [8, 9, 18]);
    assert_eq!(joined("Until?", r#""until": Word("no")"#), Vec::from_iter(5..60));
    let alarm = asked(">.", "Have a rest", r#""Alarm?", {"seconds": Number(5.0)}"#);
    assert_eq!(alarm, Vec::from_iter((25..30).chain(50..55)));
    assert_eq!(asked(">.", "Have a rest", r#""Late?", {"seconds": Number(10.0)}"#)[0], 51);
}

#[test]
fn the_questions_say_yes_when_their_words_come_true() {
    for (row, walk, question, first) in [
        (">....o", "March", r#""Touch a rock?", {}"#, Some(4)),
        (">....T", "March", r#""Touch a tree?", {}"#, Some(4)),
        (">....<", "March", r#""Touch a pet?", {}"#, Some(4)),
        (">....o", "March", r#""Way blocked?", {}"#, Some(4)),
        (">....<", "Have a rest", r#""Watched?", {}"#, Some(0)),
        (">....>", "Have a rest", r#""Watched?", {}"#, None),
        (">....<", "Have a rest", r#""See a crowd?", {"pets": Number(1.0)}"#, Some(0)),
        (">....<", "Have a rest", r#""See a crowd?", {"pets": Number(2.0)}"#, None),
        (">....<", "Have a rest", r#""Visitor?", {"squares": Number(6.0)}"#, Some(0)),
        (">....<", "March", r#""Visitor?", {"squares": Number(4.0)}"#, None),
        (">.T.<", "Have a rest", r#""At my tree?", {"squares": Number(3.0)}"#, Some(0)),
        (">.T.....T<", "Have a rest", r#""At my tree?", {"squares": Number(3.0)}"#, None),
        (">.T...T<", "Have a rest", r#""Pet by a tree?", {"squares": Number(2.0)}"#, Some(0)),
        (">.o...<", "Have a rest", r#""Pet by a rock?", {"squares": Number(2.0)}"#, None),
        (">....<", "Chase", r#""Touch a pet?", {}"#, Some(4)),
        (">....<", "Fight", r#""See a hurt pet?", {}"#, Some(5)),
        (">.......", "March", r#""Steps walked?", {"steps": Number(3.0)}"#, Some(3)),
        (">T", "Go and eat", r#""Meals eaten?", {"meals": Number(2.0)}"#, Some(2)),
        (">T", "Go and eat", r#""Just ate?", {"seconds": Number(1.0)}"#, Some(1)),
        (">....o", "Fetch", r#""Just lifted?", {"seconds": Number(1.0)}"#, Some(5)),
    ] {
        assert_eq!(asked(row, walk, question).first().copied(), first, "{question} in {row}");
    }
}

#[test]
fn the_moves_end_where_their_words_say() {
    let row = ".......>.......";
    assert!(place(&doing(row, "Go left", 20)).x < 1.5);
    assert!(place(&doing(row, "Go right", 20)).x > 13.5);
    assert!(place(&doing(row, "Go up", 20)).y < 1.5);
    assert!(place(&doing(row, "Go down", 20)).y > 7.5);
    assert!(place(&doing(row, "Go to a corner", 30)).length() < 2.5);
    assert!(place(&doing(row, "Leave home", 20)).distance(Square::new(7, 4).centre()) > 6.0);
    assert!(place(&doing(".......>..o....", "Leave rocks", 20)).x < 3.0);
    assert_eq!(place(&doing(row, "Dance", 20)), Square::new(7, 4).centre());
    assert!(place(&doing("...>.....o..<..", "Hide behind a rock", 20)).x < 9.0);
    assert!(place(&doing("...>>....o.....", "Hide behind a rock", 20)).x > 10.0);
}

#[test]
fn rocks_are_brought_home_and_each_tree_is_tasted_once() {
    let run = doing(".>........o.o..", "Rocks to home", 80);
    let is_home = |square: &Square| square.centre().distance(Square::new(1, 4).centre()) < 4.0;
    assert_eq!(run.world().ground().rocks().into_iter().filter(is_home).count(), 2);
    assert_eq!(doing(".>...T....T....", "Taste each tree", 80).world().bodies()[0].tally.meals, 2);
}
