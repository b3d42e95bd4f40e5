//! What each node that does not remember gives.

use crate::support::*;

/// Trees 1, 2 and 3 are 2, 4 and 6 squares ahead.
const TREES: &str = ">.T.T.T";

#[test]
fn equal_weights_put_the_nearer_thing_first() {
    check("T.T.<", "see", "Tree 2 (1); Tree 1 (1)");
}

#[test]
fn equal_actions_go_eat_attack_lift_step_turn_rest() {
    let all = "rest; turn; step; can do=lift; can do=attack; can; \
               merge ranking1=@1 ranking2=@2 ranking3=@3 ranking4=@4 ranking5=@5 ranking6=@6";
    let expected = "eat Tree 1 (1); attack Pet 1 (1); lift the rock at 1, 1 (1); step east (1); turn right 90° (1); rest (1)";
    check(
        ">. To",
        "can; can do=lift; merge ranking1=@2 ranking2=@1",
        "eat Tree 1 (1); lift the rock at 1, 1 (1)",
    );
    check("T>. <o.", all, expected);
}

#[test]
fn equal_steps_go_least_turning_first_and_right_before_left() {
    check(
        "... .>. ...",
        "moves; reduce ranking=@1 to=top n=3",
        "step east (1); step east-south-east (1); step east-north-east (1)",
    );
}

#[test]
fn places_nest_and_around_give_spots() {
    check(".v. ...", "place what=ahead", "Spot 1.5, 1.5 (1)");
    check(">o T.", "around", "Spot 1.5, 1.5 (1)");
    check(">", "nest; reduce ranking=@1 to=count", "10");
}

#[test]
fn can_keeps_the_weights_of_the_things_in_reach() {
    check(">T.T", "see; weight ranking=@1 best=highest; can things=@2", "eat Tree 1 (0)");
    check(">T", "see what=rocks; can things=@1", "nothing");
}

#[test]
fn step_takes_the_nearest_open_heading() {
    check("..... .>..T .....", "see; step things=@1", "step east (1)");
    check("..... .>o.T .....", "see; step things=@1", "step south-east (1)");
    check("..... .>..T .....", "see; step way=away things=@1", "step west (1)");
    check(">.", "place; step things=@1", "nothing");
}

#[test]
fn did_gives_the_last_action() {
    check_ticks(">", "did; turn degrees=-40", "1", "nothing / turn left 45° (1)");
}

#[test]
fn measures_say_what_they_should() {
    let measured = |by: &str, expected: &str| {
        check(">..T .... ...T", &format!("see; measure ranking=@1 by={by}"), expected)
    };
    measured("distance", "Tree 1: 3; Tree 2: 3.61");
    measured("nearness", "Tree 1: 0.25; Tree 2: 0.22");
    measured("alignment", "Tree 1: 1; Tree 2: 0.83");
    measured("bearing", "Tree 1: 0; Tree 2: 33.69");
    measured("y", "Tree 1: 0.5; Tree 2: 2.5");
    measured("meals", "Tree 1: 10; Tree 2: 10");
    measured("is_a_rock", "Tree 1: no; Tree 2: no");
    check(
        ">oooo",
        "see what=rocks; filter ranking=@1 by=in_my_nest is=yes",
        "Rock at 1, 0 (1); Rock at 2, 0 (1)",
    );
}

#[test]
fn nearness_lets_better_things_pull_harder() {
    check(
        TREES,
        "see; weight ranking=@1; place; measure ranking=@3 by=nearness to=@2",
        "Spot 0.5, 0.5: 0.43",
    );
}

#[test]
fn what_lies_on_a_spot_out_of_view_cannot_be_told() {
    let spots = "nest; filter ranking=@1 by=y is=equal than=0.5; measure ranking=@2 by=holds_a_rock";
    check("o.>.o", spots, "Spot 0.5, 0.5: nothing; Spot 4.5, 0.5: yes");
}

#[test]
fn filter_keeps_or_drops_only_on_a_yes() {
    check(TREES, "see; filter ranking=@1", "Tree 1 (1); Tree 2 (1)");
    check(TREES, "see; filter ranking=@1 mode=drop", "Tree 3 (1)");
    check(TREES, "see; hear; filter ranking=@1 to=@2", "nothing");
    check(TREES, "see; hear; filter ranking=@1 mode=drop to=@2; reduce ranking=@3 to=count", "3");
}

#[test]
fn filter_lines_a_column_up_by_item() {
    let a_rival_is_closer = "see; hear; measure ranking=@1; filter ranking=@1 mode=drop to=@2 than=@3";
    check(">.T..T.<", a_rival_is_closer, "Tree 1 (1)");
}

#[test]
fn weight_scales_from_one_to_zero_and_multiplies() {
    check(TREES, "see; weight ranking=@1", "Tree 1 (1); Tree 2 (0.5); Tree 3 (0)");
    check(
        TREES,
        "see; weight ranking=@1; weight ranking=@2 best=highest",
        "Tree 2 (0.25); Tree 1 (0); Tree 3 (0)",
    );
    check(TREES, "see; weight ranking=@1 by=meals; reduce ranking=@2 to=sum", "3");
    check(TREES, "see; hear; weight ranking=@1 to=@2", "nothing");
    check(">T", "see; weight ranking=@1 by=0.3", "Tree 1 (0.3)");
    check(">T", "see; weight ranking=@1 by=7", "Tree 1 (1)");
}

#[test]
fn blend_lets_the_most_pressing_row_choose_between_kinds() {
    let blend = |eat: u32| {
        format!(
            "step; can; merge ranking1=@1 emphasis1=2 ranking2=@1 emphasis2=2 ranking3=@2 emphasis3={eat}"
        )
    };
    check("T>.", &blend(3), "eat Tree 1 (1); step east (0.67)");
    check("T>.", &blend(1), "step east (1); eat Tree 1 (0.5)");
}

#[test]
fn merge_has_three_ways() {
    let merged = |how: &str| {
        format!(
            "see; weight ranking=@1; weight ranking=@1 best=highest; merge how={how} ranking1=@2 emphasis1=3 ranking2=@3"
        )
    };
    check(TREES, &merged("blend"), "Tree 1 (1); Tree 2 (0.67); Tree 3 (0.33)");
    check(TREES, &merged("best"), "Tree 1 (1); Tree 2 (0.5); Tree 3 (0.33)");
    check(TREES, &merged("both"), "Tree 2 (0.25); Tree 1 (0); Tree 3 (0)");
}

#[test]
fn merge_leaves_out_empty_rows_unless_it_needs_both() {
    check(">T", "see; hear; merge ranking1=@1 ranking2=@2 emphasis2=9", "Tree 1 (1)");
    check(">T", "see; hear; merge how=both ranking1=@1 ranking2=@2", "nothing");
    check(">T", "see; merge ranking1=@1 emphasis1=0", "nothing");
}

#[test]
fn reduce_has_every_word() {
    for (to, expected) in [
        ("best", "Tree 1 (1)"),
        ("worst", "Tree 3 (0)"),
        ("nth", "Tree 2 (0.5)"),
        ("nth n=0", "nothing"),
        ("top", "Tree 1 (1); Tree 2 (0.5)"),
        ("centre", "Spot 3.17, 0.5 (1)"),
        ("count", "3"),
        ("any", "yes"),
        ("all", "no"),
        ("sum", "1.5"),
        ("mean", "0.5"),
        ("lowest", "0"),
        ("highest", "1"),
    ] {
        check(TREES, &format!("see; weight ranking=@1; reduce ranking=@2 to={to}"), expected);
    }
    check(TREES, "see; measure ranking=@1; reduce ranking=@2 to=mean", "4");
    check(TREES, "see; measure ranking=@1; compare value=@2 than=3; reduce ranking=@3 to=count", "2");
    check(">", "see; reduce ranking=@1 to=count", "0");
    check(">", "see; reduce ranking=@1 to=any", "no");
}

#[test]
fn a_thing_is_not_its_spot_until_it_is_mapped() {
    check(">T", "see; place what=ahead; remove ranking=@2 without=@1", "Spot 1.5, 0.5 (1)");
    check(">T", "see; map ranking=@1; place what=ahead; remove ranking=@3 without=@2", "nothing");
    check(">T", "can; map ranking=@1 to=target", "Tree 1 (1)");
    check(">.", "step; map ranking=@1 to=landing", "Spot 1.5, 0.5 (1)");
}

#[test]
fn shift_adds_a_scaled_difference() {
    check(">.T", "see; shift things=@1 to=@1 times=-2", "Spot -1.5, 0.5 (1)");
    check(">.T", "see; shift things=@1 to=@1 times=1e308", "nothing");
}

#[test]
fn nothing_passes_through_arithmetic_and_logic_has_three_values() {
    let unknown = "maths how=divide b=0; compare value=@1";
    check(">", "maths how=divide b=0; maths a=@1", "nothing");
    for (logic, expected) in [
        ("and b=no", "no"),
        ("and b=yes", "nothing"),
        ("or b=yes", "yes"),
        ("or b=no", "nothing"),
        ("not", "nothing"),
        ("known", "no"),
    ] {
        check(">", &format!("{unknown}; logic a=@2 how={logic}"), expected);
    }
}

#[test]
fn maths_has_every_word() {
    let results = [
        ("add", "-4.5"),
        ("subtract", "-8.5"),
        ("multiply", "-13"),
        ("divide", "-3.25"),
        ("min", "-6.5"),
        ("max", "2"),
        ("remainder", "1.5"),
        ("power", "42.25"),
        ("abs", "6.5"),
        ("negate", "6.5"),
        ("round", "-7"),
        ("floor", "-7"),
        ("ceiling", "-6"),
        ("square_root", "nothing"),
        ("sine", "-0.11"),
        ("cosine", "0.99"),
    ];
    for (how, expected) in results {
        check(">", &format!("maths how={how} a=-6.5 b=2"), expected);
    }
}

#[test]
fn rules_skip_a_no_a_cant_tell_and_a_nothing() {
    check(
        ">",
        "maths how=divide b=0; compare value=@1; rules when1=no then1=1 when2=@2 then2=2 then3=@1 then10=5 then9=4",
        "4",
    );
}

#[test]
fn a_default_is_for_an_unwired_port_and_not_for_a_wire_of_nothing() {
    check(">T", "Bite | Bite: input name=food; can things=@2", "nothing");
    check(">T", "see; Bite food=@1 | Bite: input name=food; can things=@3", "eat Tree 1 (1)");
}

#[test]
fn measures_that_differ_only_by_rounding_weigh_the_same() {
    let room = format!("{} ", ".".repeat(9)).repeat(4);
    check(&format!("{room} ....>.... {room}"), "moves; weight ranking=@1; reduce ranking=@2 to=lowest", "1");
}
