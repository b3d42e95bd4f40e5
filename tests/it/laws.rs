//! The laws of evaluation that hold for every brain.

use petworld::internal::brain::{Edit, Node, NodeId, Position, Setting, Socket};
use petworld::internal::nodes::kind_named;
use petworld::internal::workspace::{Playback, Workspace};
use petworld::internal::world::{Base, PetId, WorldPlan};

use crate::support::*;

pub fn set(node: u32, port: &str, setting: Setting) -> Edit {
    Edit::Set(Socket::Port(NodeId(node), port.to_owned()), Some(setting))
}

fn workspace(outline: &str, ticks: u32) -> Workspace {
    let mut workspace = Workspace::new(brain(outline), map(">"), 1).unwrap();
    (0..ticks).for_each(|_| workspace.step().unwrap());
    workspace
}

#[test]
fn a_broken_node_gives_nothing_and_the_rest_goes_on() {
    check(
        ">",
        "sniff; see; turn degrees=@2; maths a=@4; rest; rules then1=@1 then2=@3 then3=@4 then4=@99 then5=@5",
        "rest (1)",
    );
}

#[test]
fn a_node_that_remembers_runs_even_when_nothing_uses_it() {
    check_ticks(">", "streak; rest", "1", "1 / 2 / 3");
}

#[test]
fn watching_changes_nothing() {
    let (mut watched, mut alone) =
        (simulation(meadow(), [shipped("classic")], 5), simulation(meadow(), [shipped("classic")], 5));
    for _ in 0..300 {
        let foretold: Vec<_> =
            (0..10).map(|pet| watched.watch(PetId(pet)).map(|trace| trace.decision.action())).collect();
        advance(&mut watched, 1);
        for (body, action) in watched.world().bodies().iter().zip(foretold) {
            assert!(action.is_none() || action == body.last_action);
        }
    }
    advance(&mut alone, 300);
    assert_eq!(watched.report(), alone.report());
}

#[test]
fn a_draw_depends_on_the_stream_and_not_on_the_use_or_the_id() {
    let simulation = run(map(">"), &["chance; chance stream=1; chance; Luck; Luck | Luck: chance"], 3);
    let drawn = |path: &str| simulation.inspect(PetId(0)).unwrap().wire(path).cloned();
    assert_eq!(drawn("1"), drawn("2"));
    assert_ne!(drawn("1"), drawn("3"));
    assert_eq!(drawn("4/6"), drawn("5/6"));
}

#[test]
fn a_new_node_avoids_a_stream_that_is_in_use() {
    let mut workspace = workspace("chance stream=2", 0);
    workspace
        .edit("Brain", &Edit::Add(Node::of(kind_named("chance").unwrap()), Position::default()))
        .unwrap();
    assert_eq!(workspace.brain().nodes().map(|(id, _)| id.0).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn two_brains_that_act_alike_give_one_hash() {
    let hash = |outline| run(meadow(), &[outline], 50).report().hash;
    assert_eq!(hash("rest"), hash("rules"));
    assert_ne!(hash("rest"), hash("turn"));
}

#[test]
fn memory_belongs_to_one_use_of_an_expert() {
    let simulation = run(map(">"), &["Count on=yes; Count on=no | Count: input name=on; streak when=@3"], 4);
    assert_eq!((wire(&simulation, "1"), wire(&simulation, "2")), ("5".to_owned(), "0".to_owned()));
}

#[test]
fn a_live_edit_keeps_a_memory_unless_its_type_changes() {
    let mut workspace = workspace("streak; feel; history value=@2; turn", 5);
    workspace.edit("Brain", &set(4, "degrees", Setting::Number(45.0))).unwrap();
    assert_eq!((wire(workspace.now(), "1"), wire(workspace.now(), "3")), ("6".to_owned(), "1.6".to_owned()));
    workspace.edit("Brain", &set(2, "what", Setting::word("carrying"))).unwrap();
    assert_eq!(
        (wire(workspace.now(), "1"), wire(workspace.now(), "3")),
        ("6".to_owned(), "nothing".to_owned())
    );
}

#[test]
fn a_new_brain_waits_for_an_action_and_an_edit_revives_a_dead_world() {
    let mut workspace =
        Workspace::new(petworld::internal::brain::Brain::empty("New"), WorldPlan::new(Base::Garden), 7)
            .unwrap();
    workspace.edit("Brain", &Edit::Add(Node::of(kind_named("turn").unwrap()), Position::default())).unwrap();
    assert_eq!(workspace.playback, Playback::WaitingForBrain);
    workspace.edit("Brain", &Edit::wire(NodeId(1), Socket::Answer)).unwrap();
    assert_eq!(workspace.playback, Playback::Playing);
    (0..300).for_each(|_| workspace.step().unwrap());
    assert_eq!((workspace.now().world().tick(), workspace.playback), (250, Playback::Paused));
    workspace
        .edit("Brain", &Edit::Arrange { nodes: [(NodeId(1), Position::new(5.0, 5.0))].into(), answer: None })
        .unwrap();
    assert!(workspace.is_everyone_dead());
    workspace.edit("Brain", &set(1, "degrees", Setting::Number(10.0))).unwrap();
    assert_eq!(
        (workspace.now().world().tick(), workspace.now().seed(), workspace.playback),
        (0, 7, Playback::Playing)
    );
}
