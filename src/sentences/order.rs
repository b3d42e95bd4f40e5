//! Which nodes get a line of their own, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use crate::brain::{Expert, Node, NodeId, Socket};
use crate::compile::Problem;
use crate::nodes::{DIAL, Field, Group};

/// Whether a few words say all that there is to the node, as "my hunger" does.
pub fn is_phrase(node: &Node) -> bool {
    let is_simple = node.kind().is_some_and(|kind| {
        *kind == DIAL
            || (kind.group == Group::Senses
                && kind.ports.iter().all(|it| matches!(it.field, Field::Choice(_))))
    });
    is_simple && !node.is_off && node.wires().next().is_none()
}

/// Oldest first, except that a line comes after those that it uses. A phrase that is used just once is
/// written where it is used, unless it is the ranking that a line works on.
pub(super) fn lines_in_order(expert: &Expert, problems: &[Problem]) -> Vec<NodeId> {
    let mut uses: BTreeMap<NodeId, Vec<Socket>> = BTreeMap::new();
    for (source, socket) in expert.wires() {
        uses.entry(source).or_default().push(socket);
    }
    let troubled: BTreeSet<NodeId> = problems.iter().filter_map(|problem| problem.node).collect();
    let is_written_in = |id: &NodeId| {
        matches!(uses.get(id).map(Vec::as_slice), Some([Socket::Port(_, port)]) if port != "ranking")
            && is_phrase(&expert.nodes[id])
            && !troubled.contains(id)
    };
    let (mut order, mut met): (Vec<NodeId>, BTreeSet<NodeId>) = (Vec::new(), BTreeSet::new());
    // A stack of our own, since a chain may be 20,000 nodes long.
    let mut waiting: Vec<Visit> = expert.nodes.keys().rev().copied().map(Visit::Enter).collect();
    while let Some(visit) = waiting.pop() {
        match visit {
            Visit::Write(id) => order.push(id),
            Visit::Enter(id) if expert.nodes.contains_key(&id) && !is_written_in(&id) && met.insert(id) => {
                let sources: BTreeSet<NodeId> = expert.nodes[&id].wires().map(|(_, source)| source).collect();
                waiting.push(Visit::Write(id));
                waiting.extend(sources.into_iter().rev().map(Visit::Enter));
            }
            Visit::Enter(_) => {}
        }
    }
    order
}

enum Visit {
    Enter(NodeId),
    Write(NodeId),
}
