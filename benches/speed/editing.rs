//! From an edit to the first tick that the pets live by it.

use std::time::{Duration, Instant};

use petworld::internal::brain::{Brain, Edit, NodeId, Setting, Socket};
use petworld::internal::files::built_in;
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{Base, WorldPlan};

use crate::{Outcome, big_brain, row, typical};

pub fn edits() -> Outcome<()> {
    row("An edit to `classic`, and a tick", &times(built_in::brain("classic")?.brain)?);
    row("An edit to 2,000 nodes, and a tick", &times(big_brain::with_nodes(2000)?)?);
    Ok(())
}

fn times(brain: Brain) -> Outcome<String> {
    let compares =
        brain.experts.iter().flat_map(|(name, it)| it.nodes.iter().map(move |(id, node)| (name, *id, node)));
    let mut compares =
        compares.filter(|(.., node)| matches!(node.ports.get("than"), Some(Setting::Number(_))));
    let (expert, node): (String, NodeId) =
        compares.next().map(|(name, id, _)| (name.clone(), id)).ok_or("no number to edit")?;
    let mut workspace = Workspace::new(brain, WorldPlan::new(Base::Meadow), 1)?;
    let edit = |number: u32| -> Outcome<Duration> {
        let edit = Edit::Set(
            Socket::Port(node, "than".to_owned()),
            Some(Setting::Number(3.0 + f64::from(number % 2))),
        );
        let started = Instant::now();
        workspace.edit(&expert, &edit)?;
        workspace.step()?;
        Ok(started.elapsed())
    };
    Ok(typical((0..100).map(edit).collect::<Outcome<_>>()?))
}
