//! The top expert seen as a list of rules, which is what breeding and evolution rearrange.

use std::collections::BTreeSet;

use super::{Brain, EditError, Hierarchy, Node, NodeId, Position, Setting};
use crate::nodes::RULES;

/// One rule. Its wires come from nodes of the top expert.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub when: Option<Setting>,
    pub then: NodeId,
}

impl Brain {
    /// The experts that learn, show or mark, themselves or through others.
    pub fn experts_that_act_alone(&self) -> BTreeSet<&str> {
        let mut found: BTreeSet<&str> = BTreeSet::new();
        for (name, expert) in
            Hierarchy::of(self).innermost_first().filter_map(|index| self.experts.get_index(index))
        {
            if expert.nodes.values().any(|node| node.acts_alone(&found)) {
                found.insert(name);
            }
        }
        found
    }

    /// The nodes of the top expert that have a bearing on the answer or act alone.
    fn nodes_at_work(&self) -> BTreeSet<NodeId> {
        let (Some(top), acting_alone) = (self.expert(&self.top), self.experts_that_act_alone()) else {
            return BTreeSet::new();
        };
        let alone = top.nodes.iter().filter(|(_, node)| node.acts_alone(&acting_alone)).map(|(id, _)| *id);
        let (mut found, mut waiting) = (BTreeSet::new(), alone.chain(top.says).collect::<Vec<NodeId>>());
        while let Some(id) = waiting.pop() {
            if let Some(node) = top.nodes.get(&id).filter(|_| found.insert(id)) {
                waiting.extend(node.wires().map(|(_, source)| source));
            }
        }
        found
    }

    fn top_rules(&self) -> Option<(NodeId, &Node)> {
        let top = self.expert(&self.top)?;
        let (id, node) = top.nodes.get_key_value(&top.says?)?;
        let is_fed_back = top.nodes.values().any(|other| other.wires().any(|(_, source)| source == *id));
        (node.kind() == Some(&RULES) && !node.is_off && !is_fed_back).then_some((*id, node))
    }

    /// The rules that are switched on. A brain whose answer comes from any other node has that as its one rule.
    pub fn clauses(&self) -> Vec<Clause> {
        let Some((_, rules)) = self.top_rules() else {
            return self
                .expert(&self.top)
                .and_then(|top| top.says)
                .map(|then| Clause { when: None, then })
                .into_iter()
                .collect();
        };
        let clause = |row: &u32| {
            Some(Clause {
                when: rules.ports.get(&format!("when {row}")).cloned(),
                then: rules.wire(&format!("then {row}"))?,
            })
        };
        rules.rows().difference(&rules.rows_off).filter_map(clause).collect()
    }

    /// Gives the top expert these rules and no others, takes out its nodes that then do nothing, and leaves
    /// the rest to be laid out afresh.
    pub fn set_clauses(&mut self, clauses: &[Clause]) -> Result<(), EditError> {
        let (top, mut rules) = (self.top.clone(), Node::of(&RULES));
        for (clause, row) in clauses.iter().zip(1..) {
            rules.ports.extend(clause.when.clone().map(|when| (format!("when {row}"), when)));
            rules.ports.insert(format!("then {row}"), Setting::Wire(clause.then));
        }
        let id = match self.top_rules() {
            Some((id, _)) => id,
            None => self.take_ids(1)?[0],
        };
        let expert = self.expert_mut(&top)?;
        expert.nodes.insert(id, rules);
        (expert.says, expert.answer_at) = (Some(id), None);
        let (all, at_work): (Vec<NodeId>, _) = (expert.nodes.keys().copied().collect(), self.nodes_at_work());
        self.expert_mut(&top)?.nodes.retain(|id, _| at_work.contains(id));
        for id in &all {
            self.layout.remove(id);
        }
        Ok(())
    }

    /// Adds a node that has no place on the canvas yet.
    pub fn add_unplaced(&mut self, host: &str, node: Node) -> Result<NodeId, EditError> {
        let id = self.add(host, node, Position::default())?;
        self.layout.remove(&id);
        Ok(id)
    }

    /// Takes in all of another brain's experts and dials, sharing those that are the same in both. Returns
    /// the other's rules as they are here.
    pub fn pool(&mut self, other: &Self) -> Result<Vec<Clause>, EditError> {
        let (top, first_new) = (self.top.clone(), NodeId(self.next_id));
        let theirs: BTreeSet<NodeId> =
            other.expert(&other.top).iter().flat_map(|it| it.nodes.keys().copied()).collect();
        self.paste(&top, &other.fragment(&other.top, &theirs), Position::default())?;
        // Pasting keeps the order of the ids.
        let ours: Vec<NodeId> = self.expert_mut(&top)?.nodes.range(first_new..).map(|(id, _)| *id).collect();
        let here = |old: NodeId| theirs.iter().zip(&ours).find(|(id, _)| **id == old).map(|(_, new)| *new);
        let moved = |Clause { when, then }: Clause| {
            let when = match when {
                Some(Setting::Wire(source)) => Some(Setting::Wire(here(source)?)),
                typed => typed,
            };
            Some(Clause { when, then: here(then)? })
        };
        Ok(other.clauses().into_iter().filter_map(moved).collect())
    }

    /// Removes the experts that nothing uses, apart from those that are to be spared.
    pub fn drop_unused_experts(&mut self, is_spared: impl Fn(&str) -> bool) {
        let unused = |brain: &Self| {
            brain
                .experts
                .keys()
                .find(|name| **name != brain.top && !is_spared(name) && brain.use_count(name) == 0)
                .cloned()
        };
        while unused(self).is_some_and(|name| self.remove_expert(&name).is_ok()) {}
    }

    /// Makes an empty expert, and returns the name that it got.
    pub fn add_expert(&mut self, wanted_name: &str) -> String {
        let name = self.unused_expert_name(wanted_name);
        self.experts.insert(name.clone(), Default::default());
        name
    }
}
