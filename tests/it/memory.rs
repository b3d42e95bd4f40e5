//! The nodes that remember, tick by tick.

use crate::support::*;

/// Node 3 is yes on ticks 1, 2, 4 and 5, and so on.
const PULSE: &str = "clock; maths how=remainder a=@1 b=3; compare value=@2 than=0";

#[test]
fn history_gives_nothing_until_it_has_a_past() {
    check_ticks(">", "clock; history value=@1 ago=2", "2", "nothing / nothing / 0 / 1");
    check_ticks(">", "clock; history value=@1 ago=@1", "2", "nothing / 0 / 0 / 0");
}

#[test]
fn a_loop_through_history_can_count() {
    check_ticks(">", "history value=@3; rules then1=@1 then2=0; maths a=@2", "3", "1 / 2 / 3");
}

#[test]
fn a_remembered_pet_measures_as_it_was_last_sensed() {
    let simulation = run(map(">.>....."), &["hear; history value=@1 ago=3; measure ranking=@2", "step"], 3);
    assert_eq!(wire(&simulation, "3"), "Pet 1: 2");
}

#[test]
fn where_two_copies_meet_the_fresher_is_kept() {
    let simulation = run(
        map(">.>....."),
        &["hear; history value=@1 ago=3; merge ranking1=@2 ranking2=@1; measure ranking=@3", "step"],
        3,
    );
    assert_eq!(wire(&simulation, "4"), "Pet 1: 5");
}

#[test]
fn recent_fades_what_is_out_of_view() {
    let look_away = "see; recent ranking=@1 ticks=4; clock; compare value=@3 is=below than=1; turn degrees=180; rules when1=@4 then1=@5";
    check_ticks(
        ">..T",
        look_away,
        "2",
        "Tree 1 (1) / Tree 1 (0.75) / Tree 1 (0.5) / Tree 1 (0.25) / nothing",
    );
}

#[test]
fn recent_drops_a_thing_that_is_seen_to_be_gone_but_never_a_spot() {
    let outline = "see what=rocks; recent ranking=@1; map ranking=@1; recent ranking=@3; can do=lift";
    check_ticks(">o", outline, "2", "Rock at 1, 0 (1) / nothing");
    check_ticks(">o", outline, "4", "Spot 1.5, 0.5 (1) / Spot 1.5, 0.5 (0.99)");
}

#[test]
fn streak_counts_yeses_in_a_row() {
    check_ticks(">", &format!("{PULSE}; streak when=@3"), "4", "0 / 1 / 2 / 0 / 1");
}

#[test]
fn latch_stays_on_until_off_and_off_wins() {
    let outline = "clock; compare value=@1 is=equal than=1; compare value=@1 is=equal than=3; latch on=@2 off=@3; latch on=yes off=@3";
    check_ticks(">", outline, "4", "no / yes / yes / no / no");
    check_ticks(">", outline, "5", "yes / yes / yes / no / yes");
}

#[test]
fn hold_ignores_when_while_it_holds() {
    check_ticks(
        ">",
        &format!("{PULSE}; hold value=@1 when=@3 ticks=2"),
        "4",
        "nothing / 1 / 1 / nothing / 4 / 4",
    );
}

#[test]
fn sequence_skips_a_part_that_gives_nothing_and_goes_round() {
    let outline = "turn; can; rest; sequence do1=@1 times1=2 do2=@2 do3=@3";
    check_ticks(">", outline, "4", "turn right 90° (1) / turn right 90° (1) / rest (1) / turn right 90° (1)");
}

#[test]
fn sequence_waits_while_another_rule_is_obeyed_even_with_the_same_action() {
    let outline = format!("{PULSE}; turn; rest; sequence do1=@4 do2=@5; rules when1=@3 then1=@5 then2=@6");
    check_ticks(
        ">",
        &outline,
        "6",
        "turn right 90° (1) / rest (1) / rest (1) / rest (1) / turn right 90° (1)",
    );
}

#[test]
fn sequence_moves_on_through_any_merge_row_that_held_the_action() {
    let outline = "turn; rest; sequence do1=@1 do2=@2; merge ranking1=@1 emphasis1=9 ranking2=@3";
    check_ticks(">", outline, "3", "turn right 90° (1) / rest (1) / rest (1)");
}
