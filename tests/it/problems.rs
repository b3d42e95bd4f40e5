//! Problems, hints, refusals and mends.

use petworld::internal::brain::{Edit, Node, NodeId, Position, Setting, Socket};
use petworld::internal::compile::{compile, hints};
use petworld::internal::sim::Species;
use petworld::internal::workspace::{ProjectEdit, quick_fix_for, try_edit};

use crate::laws::set;
use crate::support::*;

#[track_caller]
fn check_problems(outline: &str, expected: &[&str]) {
    let brain = brain(outline);
    let problems: Vec<String> =
        compile(&brain).unwrap().problems().iter().map(|it| it.describe(&brain)).collect();
    assert_eq!(problems, expected);
}

#[test]
fn a_loop_is_marked_on_each_of_its_nodes_and_on_no_other() {
    let message = "These wires go round in a loop. Put a History node in the loop, or cut a wire.";
    let expected = [1, 2].map(|id| format!("In \"Brain\", node {id} (Maths): {message}"));
    check_problems("maths a=@2; maths a=@1; turn degrees=@2", &[&expected[0], &expected[1]]);
    check_problems(
        "Echo it=@1; rest | Echo: input name=it",
        &[&format!("In \"Brain\", node 1 (Echo): {message}")],
    );
}

#[test]
fn loops_are_judged_after_experts_are_expanded() {
    check_problems("Before it=@1; rest | Before: input name=it; history value=@3", &[]);
}

#[test]
fn an_expert_inside_itself() {
    check_problems(
        "Again | Again: Again",
        &[
            "In \"Again\", node 2 (Again): This puts \"Again\" inside itself, which would never end. Use another expert here.",
        ],
    );
}

#[test]
fn unknown_names_get_a_guess() {
    check_problems(
        "fliter",
        &[
            "In \"Brain\", node 1 (fliter): There is no kind of node called \"fliter\". Did you mean \"filter\"?",
        ],
    );
    check_problems(
        "turn degres=9",
        &["In \"Brain\", node 1 (Turn): This node has no port called \"degres\". Did you mean \"degrees\"?"],
    );
    check_problems(
        "see what=tree; rest",
        &["In \"Brain\", node 1 (See): \"what\" cannot be \"tree\". Did you mean \"trees\"?"],
    );
}

#[test]
fn a_wire_to_nowhere() {
    check_problems(
        "step things=@9",
        &[
            "In \"Brain\", node 1 (Step): \"things\" is wired to node 9, which is not in this expert. Wire it again.",
        ],
    );
}

#[test]
fn a_wrong_type_names_what_to_put_between() {
    check_problems(
        "feel; rest; rules when1=@1 then1=@2",
        &[
            "In \"Brain\", node 3 (Rules): \"when 1\" needs a yes/no, not a number. Put a Compare node in between.",
        ],
    );
    check_problems(
        "see",
        &[
            "In \"Brain\", the answer: The answer needs actions, not things. Put a Do node, such as Step, in between.",
        ],
    );
}

#[test]
fn every_mend_removes_its_problem() {
    let outlines = [
        "fliter; rest",
        "turn degres=9",
        "see what=tree; rest",
        "see what=zebra; rest",
        "step things=@9",
        "see",
        "Again | Again: Again",
        "Flea | Flee: rest",
        "see what=rocks; weight ranking=@1 by=meals; rest",
        "see; moves; remove ranking=@2 without=@1",
        "history ago=0",
    ];
    for outline in outlines {
        let species = Species::new(brain(outline)).unwrap();
        let [problem] = species.program().problems() else { panic!("{outline}") };
        let ProjectEdit::Brain { expert, edit } = quick_fix_for(species.brain(), problem).unwrap().edit
        else {
            panic!("{outline}")
        };
        assert_eq!(try_edit(&species, &expert, &edit).unwrap().program().problems(), [], "{outline}");
    }
}

#[test]
fn hints_find_legal_mistakes() {
    let hinted = |outline| {
        let brain = brain(outline);
        hints(&brain, &compile(&brain).unwrap(), (&meadow()).into())
            .iter()
            .map(|hint| format!("{:?}", hint.fault))
            .collect::<Vec<_>>()
    };
    assert_eq!(hinted("can; turn; rules then1=@2 then2=@1"), ["NeverFires { row: 2, winner: Some(1) }"]);
    assert_eq!(hinted("can; rules when1=no then1=@1"), ["NeverFires { row: 1, winner: None }"]);
    assert_eq!(hinted("can; turn"), ["GoesNowhere", "NeverEats"]);
    assert_eq!(hinted("see what=rocks; can things=@1"), ["NeverPossible { needs: Tree }"]);
    assert_eq!(hinted("see; hear; merge ranking1=@1 ranking2=@2; can things=@3"), [""; 0]);
    assert_eq!(hinted("Dine | Dine: input name=food; can things=@2"), ["EmptyInput"]);
    assert_eq!(hinted("see; Dine food=@1 | Dine: input name=food; can things=@3"), [""; 0]);
    assert_eq!(hinted("can; turn; rules then1=@1 then2=@2"), [""; 0]);
}

#[test]
fn a_wire_that_cannot_work_is_refused_with_its_reason() {
    let species = Species::new(brain("see; maths; maths a=@2; rules")).unwrap();
    let refusal = |edit: Edit| try_edit(&species, "Brain", &edit).unwrap_err().to_string();
    let wire = |from, node, port| set(node, port, Setting::Wire(NodeId(from)));
    assert!(refusal(wire(3, 2, "a")).contains("loop"));
    assert!(refusal(wire(1, 2, "a")).starts_with("That dot needs a number, not things"));
    assert!(
        refusal(wire(1, 4, "then 1")).starts_with("That would send the wrong sort of value on to Pet does.")
    );
    assert!(refusal(Edit::wire(NodeId(1), Socket::Answer)).contains("needs actions"));
    assert!(refusal(Edit::Add(Node::using("Brain"), Position::default())).contains("inside itself"));
}

#[test]
fn the_test_of_a_filter_follows_its_measure() {
    let species = Species::new(brain("see; filter ranking=@1; rest")).unwrap();
    let edited = try_edit(&species, "Brain", &set(2, "by", Setting::word("in view"))).unwrap();
    assert_eq!(edited.brain().node(NodeId(2)).unwrap().word("is"), Some("yes"));
    assert_eq!(edited.program().problems(), []);
}
