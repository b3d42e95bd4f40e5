//! Learn and Recall, and the measures that tell of other pets.

use petworld::internal::brain::{Edit, NodeId, Setting, Socket};
use petworld::internal::compile::{Fault, compile, hints};
use petworld::internal::explain::Explainer;
use petworld::internal::workspace::Workspace;
use petworld::internal::world::PetId;

use crate::support::*;

#[test]
fn what_is_learnt_can_be_recalled_from_the_next_tick_by_any_expert() {
    let outline = "see; learn heading=Food value=@1; Other; turn degrees=180 | Other: recall heading=food";
    check_ticks("T.>.T", outline, "3", "nothing / Tree 2 (1) / Tree 1 (1); Tree 2 (1)");
}

#[test]
fn a_loop_may_pass_through_the_memory() {
    let outline = "recall heading=n; rules then1=@1 then2=1; maths how=multiply a=@2 b=2; learn heading=n how=replace value=@3; rest";
    check_ticks(">", outline, "1", "nothing / 2 / 4 / 8");
}

#[test]
fn forgets_come_first_then_replaces_then_adds_whatever_the_order_of_the_nodes() {
    let notes = [
        "learn how=forget",
        "learn how=replace value=3",
        "learn how=replace value=7",
        "learn value=0.1",
        "learn value=10",
    ];
    for first in 0..notes.len() {
        let outline = [&["recall"], &notes[first..], &notes[..first], &["rest"]].concat().join("; ");
        check_ticks(">", &outline, "1", "nothing / 17.1 / 17.1");
    }
    check_ticks(">", "recall; learn value=1; rest", "1", "nothing / 1 / 2");
    check_ticks(">", "recall; learn value=1; learn how=forget; rest", "1", "nothing / 1 / 1");
}

#[test]
fn forgetting_takes_out_only_the_items_given_and_only_when_told() {
    let outline = "recall; see; clock; compare value=@3 is=equal than=0; learn value=@2 when=@4; reduce ranking=@2; \
                   compare value=@3 is=equal than=2; learn how=forget value=@6 when=@7; rest";
    check_ticks(
        ">.T.T",
        outline,
        "1",
        "nothing / Tree 1 (1); Tree 2 (1) / Tree 1 (1); Tree 2 (1) / Tree 2 (1)",
    );
}

#[test]
fn a_learn_that_is_switched_off_or_never_used_writes_nothing() {
    check_ticks(">", "recall; rest | Unused: learn value=1", "1", "nothing / nothing");
    let off = Edit::SwitchOff { node: NodeId(2), row: None, is_off: true };
    let mut simulation = simulation(
        map(">"),
        [brain("recall; Count; rest | Count: learn value=1").edited("Brain", &off).unwrap()],
        1,
    );
    advance(&mut simulation, 2);
    assert_eq!(wire(&simulation, "1"), "nothing");
}

#[test]
fn a_heading_holds_one_sort_of_value_and_a_misspelt_one_gets_a_hint() {
    let mixed = compile(&brain("see; learn value=@1; learn value=2; can")).unwrap();
    assert_eq!(mixed.problems().iter().filter(|it| matches!(it.fault, Fault::MixedHeading(_))).count(), 2);
    let misspelt = brain("see; learn heading=trees value=@1; recall heading=tres; can things=@3");
    let found = hints(&misspelt, &compile(&misspelt).unwrap(), (&meadow()).into());
    assert_eq!(
        found.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["Nothing is ever learnt under \"tres\". Did you mean \"trees\"?"]
    );
}

#[test]
fn a_heading_that_is_added_to_on_every_tick_stops_at_the_limit_and_says_so() {
    let outline = "place what=me; learn value=@1; recall; reduce ranking=@3 to=count; moves; weight ranking=@5 by=x best=highest";
    let simulation = run(map_on("plains", ">", &[("hunger_per_tick", 0.0)]), &[outline], 1100);
    assert_eq!(wire(&simulation, "4"), "1024");
    assert_eq!(simulation.problems_met().map(|(_, it)| it.fault).collect::<Vec<_>>(), [Fault::TooManyItems]);
}

#[test]
fn the_memory_outlives_an_edit_and_reads_as_text() {
    let mut workspace =
        Workspace::new(brain("see; learn heading=food value=@1; streak; turn"), map(">.T"), 1).unwrap();
    (0..2).for_each(|_| workspace.step().unwrap());
    workspace
        .edit("Brain", &Edit::Set(Socket::Port(NodeId(4), "degrees".to_owned()), Some(Setting::Number(45.0))))
        .unwrap();
    let (now, pet) = (workspace.now(), PetId(0));
    let text = Explainer { species: workspace.species(), trace: &now.watch(pet).unwrap() }
        .memories(now.mind(pet).unwrap());
    assert_eq!(
        text.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["Under \"food\": Tree 1.", "Streak in Brain: 2 ticks in a row."]
    );
}

/// What pet 0 measures of pet 1 on each tick.
#[track_caller]
fn check_measure(rows: &str, by: &str, own_action: &str, other: &str, expected: &[&str]) {
    let mut simulation =
        run(map(rows), &[&format!("see what=pets; measure ranking=@1 by={by}; {own_action}"), other], 0);
    let mut next = |_: &&str| {
        let value = wire(&simulation, "2");
        advance(&mut simulation, 1);
        value.trim_start_matches("Pet 1: ").to_owned()
    };
    assert_eq!(expected.iter().map(&mut next).collect::<Vec<_>>(), expected, "{by}");
}

#[test]
fn ticks_still_counts_only_what_this_pet_has_sensed() {
    check_measure(
        ">...>..",
        "ticks_still",
        "rest",
        "rest; step; sequence do1=@1 times1=2 do2=@2",
        &["0", "1", "2", "0", "1"],
    );
    check_measure(
        ">.........<",
        "ticks_still",
        "rest; turn degrees=180; sequence do1=@3 do2=@4 times2=2",
        "rest",
        &["0", "1", "nothing", "0"],
    );
}

#[test]
fn attacked_me_lasts_one_tick_and_sees_me_follows_the_others_view() {
    check_measure(
        "><",
        "attacked_me",
        "rest",
        "can do=attack; rest; sequence do1=@1 do2=@2 times2=5",
        &["no", "yes", "no"],
    );
    check_measure(">...<", "sees_me", "rest", "turn degrees=180", &["yes", "no", "yes"]);
}

#[test]
fn a_species_is_told_by_its_name_in_any_letter_case() {
    let kept = |outline: &str| {
        let simulation = simulation(
            plains(">.<.<"),
            [brain(&format!("see what=pets; {outline}")), shipped("myopi"), shipped("vrlla")],
            1,
        );
        wire(&simulation, &(outline.split(';').count() + 1).to_string())
    };
    assert_eq!(kept("filter ranking=@1 by=species is=equal than=VRLLA"), "Pet 2 (1)");
    assert_eq!(kept("filter ranking=@1 mode=drop by=species is=equal than=Pacifia"), "Pet 1 (1); Pet 2 (1)");
    assert_eq!(
        kept("measure ranking=@1 by=species; compare value=@2 is=equal than=myopi"),
        "Pet 1: yes; Pet 2: no"
    );
    let stray = compile(&brain("see; filter ranking=@1 than=Myopi; can things=@2")).unwrap();
    assert_eq!(stray.problems()[0].fault, Fault::StraySpecies);
}
