//! Changes to whole lines, as edits to the nodes behind them.

use std::collections::BTreeSet;

use super::Page;
use crate::brain::{Edit, NodeId, Socket};
use crate::workspace::compound_edits::{Anchor, EditSandbox};

impl Page {
    /// An edit to a blank, together with the removal of the phrase that it writes over.
    pub(super) fn refilling(&self, blank: &Socket, edit: Edit) -> Edit {
        match self.phrase_in(blank) {
            Some(old) => Edit::All(vec![edit, Edit::Remove(BTreeSet::from([old]))]),
            None => edit,
        }
    }

    /// An edit that adds a node, with that node left to be laid out when the wires are next shown.
    pub fn unplaced(&self, add: Edit) -> Edit {
        let node = self.sandbox.with_new_node(&add).map(|(_, node)| Edit::Unplace(node));
        Edit::All([add].into_iter().chain(node).collect())
    }

    /// A line's node, and those of the phrases in it.
    pub fn nodes_of(&self, line: NodeId) -> BTreeSet<NodeId> {
        let ports = self.expert.nodes.get(&line).into_iter().flat_map(|node| node.wires());
        ports
            .filter_map(|(port, _)| self.phrase_in(&Socket::Port(line, port.to_owned())))
            .chain([line])
            .collect()
    }

    /// A line's nodes, and those of every line that is there only for its sake.
    pub fn nodes_behind(&self, line: NodeId) -> BTreeSet<NodeId> {
        let mut chosen = BTreeSet::from([line]);
        let wires: Vec<(NodeId, Socket)> = self.expert.wires().collect();
        // Lines come after those that they use, so one pass from the end finds them all.
        for earlier in self.lines.iter().rev().map(|it| it.node) {
            let mut users =
                wires.iter().filter(|(source, _)| *source == earlier).map(|(_, to)| to.node()).peekable();
            if users.peek().is_some() && users.all(|user| user.is_some_and(|user| chosen.contains(&user))) {
                chosen.insert(earlier);
            }
        }
        chosen.iter().flat_map(|line| self.nodes_of(*line)).collect()
    }

    /// Adds a line that carries on from another, where it can: it works on that line's value, and takes
    /// over wherever that was used. It also becomes the answer if there is none yet and it can be.
    pub fn add_line_after(&self, before: Option<NodeId>, add: Edit) -> Edit {
        let Some((mut sandbox, node)) = self.sandbox.with_new_node(&add) else { return add };
        let mut edits = vec![add, Edit::Unplace(node)];
        let joint = before.and_then(|before| Some((before, sandbox.join(&Anchor::Output(before), node)?)));
        let ranking = Socket::Port(node, "ranking".to_owned());
        let mut try_to = |sandbox: &mut EditSandbox, edit: Edit| {
            if let Ok(after) = sandbox.after(&edit) {
                *sandbox = after;
                edits.push(edit);
            }
        };
        if let Some((before, wire)) = joint {
            try_to(&mut sandbox, wire);
            // A value for each item is of no use without the items, so those come along.
            if let Some(items) = self.expert.nodes[&before].wire("ranking")
                && sandbox.free_sockets(node).contains(&ranking)
            {
                try_to(&mut sandbox, Edit::wire(items, ranking));
            }
            let users = self.expert.wires().filter(|(source, _)| *source == before);
            try_to(&mut sandbox, Edit::All(users.map(|(_, socket)| Edit::wire(node, socket)).collect()));
        }
        // A line whose type is not settled yet would be held to the answer's, and be refused its other uses.
        if self.expert.says.is_none() && sandbox.gives(node).iter().count() == 1 {
            try_to(&mut sandbox, Edit::wire(node, Socket::Answer));
        }
        Edit::All(edits)
    }
}
