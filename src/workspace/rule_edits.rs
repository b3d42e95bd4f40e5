//! Adding a rule where it has a chance to win.

use super::compound_edits::EditSandbox;
use crate::brain::{Edit, Node, NodeId, Position, Socket};
use crate::nodes::{PortId, RULES};

/// The names of a rule's `when` and `then`.
pub fn rule_ports(row: u32) -> [String; 2] {
    [0, 1].map(|column| PortId { port: &RULES.row[column], row: Some(row) }.to_string())
}

/// Adds a row at the end. A rule goes above those at the end that have no `when`, or it might never be reached.
pub fn add_row(id: NodeId, node: &Node) -> Edit {
    let is_catch_all = |row: &u32| {
        let [when, then] = rule_ports(*row);
        node.kind() == Some(&RULES)
            && node.wire(&then).is_some()
            && node.wire(&when).is_none()
            && node.word(&when) != Some("no")
    };
    let rows = node.shown_rows();
    let moved = rows.last().zip(rows.iter().copied().rev().take_while(is_catch_all).last());
    // A rule that goes above a catch-all is not meant to be another, so its `when` is left to be chosen.
    let moved = moved.into_iter().flat_map(|(last, above)| {
        let [when, _] = rule_ports(above);
        [Edit::MoveRow(id, last.saturating_add(1), above), Edit::Set(Socket::Port(id, when), None)]
    });
    Edit::All([Edit::AddRow(id)].into_iter().chain(moved).collect())
}

impl EditSandbox {
    /// Whether the answer comes straight from a Rules node.
    pub fn is_ruled(&self) -> bool {
        self.expert().and_then(|expert| expert.nodes.get(&expert.says?)?.kind()) == Some(&RULES)
    }

    /// Puts a Rules node before the answer, with an empty first rule. What gave the answer becomes its second.
    pub fn begin_rules(&self) -> Option<Edit> {
        let add = Edit::Add(Node::of(&RULES), Position::default());
        let (_, rules) = self.with_new_node(&add)?;
        let [_, otherwise] = rule_ports(2);
        let old = self.expert()?.says.map(|old| Edit::wire(old, Socket::Port(rules, otherwise)));
        let edit = Edit::All(
            [add, Edit::Unplace(rules)]
                .into_iter()
                .chain(old)
                .chain([Edit::wire(rules, Socket::Answer)])
                .collect(),
        );
        self.after(&edit).is_ok().then_some(edit)
    }
}
