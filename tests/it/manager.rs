//! The one node that learns, and the brain that uses it.

use petworld::internal::brain::{Brain, Edit, NodeId};
use petworld::internal::mind::Leader;
use petworld::internal::sim::{Revision, Script, Species, Timeline};
use petworld::internal::world::{Square, Tweak};

use crate::support::*;

#[test]
fn each_option_gets_a_turn_and_the_one_that_pays_is_kept() {
    let outline = "did; filter ranking=@1 by=is_a_rest is=yes; reduce ranking=@2 to=count; turn; rest; \
                   manager reward=@3 ticks=2 option1=@4 option2=@5 stream=1";
    let (turn, rest) = ("turn right 90° (1)", "rest (1)");
    check_ticks(">", outline, "6", &[turn, turn, rest, rest, rest, rest].join(" / "));
}

#[test]
fn ticks_on_which_it_is_overruled_teach_it_nothing() {
    let outline = "clock; compare value=@1 is=below than=9; turn; rest; manager ticks=2 option1=@3 option2=@4; \
                   turn degrees=45; rules when1=@2 then1=@6 then2=@5";
    check_ticks(">", outline, "5", &["turn right 90° (1)"; 11].join(" / "));
}

/// Home is in column 10.
fn trees_in(column: i32) -> [Square; 3] {
    [1, 3, 5].map(|row| Square::new(column, row))
}

/// The share of so many ticks for which an expert is in charge.
fn share(timeline: &mut Timeline, expert: &str, ticks: u32) -> f64 {
    let leads = |_: &u32| {
        timeline.step().unwrap();
        let brain = timeline.now().revision().species[0].brain();
        matches!(timeline.now().leaders()[0], (_, Leader::Expert(node)) if brain.node(node).unwrap().title() == expert)
    };
    (0..ticks).filter(leads).count() as f64 / f64::from(ticks)
}

#[test]
fn learner_prefers_the_side_with_food_in_either_order_and_follows_it_when_it_moves() {
    let swapped = shipped("learner").edited("Brain", &Edit::MoveRow(NodeId(4), 1, 2)).unwrap();
    let sides = [("Feed to the west", 4), ("Feed to the east", 16)];
    let brains: [Brain; 2] = [shipped("learner"), swapped];
    for (brain, first, seed) in
        brains.iter().flat_map(|it| (0..2).flat_map(move |first| (1..=3).map(move |seed| (it, first, seed))))
    {
        let empty = format!("{} ", ".".repeat(21)).repeat(3);
        let world = map(&format!("{empty} {0}^{0} {empty}", ".".repeat(10)));
        let revision = Revision::new(world, vec![Species::new(brain.clone()).unwrap()]);
        let mut timeline = Timeline::new(Script::new(revision.into(), seed)).unwrap();
        for (expert, column) in [sides[first], sides[1 - first]] {
            let old = timeline.now().world().ground().trees();
            for on in trees_in(column) {
                timeline.tweak(Tweak::PutTree { on, meals: 500.0 }).unwrap();
            }
            old.into_iter().for_each(|tree| _ = timeline.tweak(Tweak::Clear(tree.square)).unwrap());
            share(&mut timeline, expert, 400);
            let settled = share(&mut timeline, expert, 2000);
            assert!(settled > 0.7, "{expert}, seed {seed}: {settled}");
        }
    }
}

#[test]
fn a_manager_is_explained_as_one() {
    assert!(crate::cli::petworld(&["explain", "learner"]).1.contains("Manager chose option 1"));
}
