//! Making nodes into an expert and back again. None of this alters a run: streams are kept, and
//! each node's lineage tells a living pet which memory is whose.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::naming::unused_name;
use super::{Brain, EditError, Expert, Hierarchy, Node, NodeId, Position, Role, Setting};
use crate::language::{Language, localised, stored};
use crate::nodes;
use crate::text::fold;

/// Where the inputs of a new expert go, measured from its other nodes.
const INPUT_INDENT: f64 = 200.0;
const INPUT_SPACING: f64 = 90.0;

impl Brain {
    pub(super) fn group(&mut self, host: &str, chosen: &BTreeSet<NodeId>) -> Result<(), EditError> {
        let outer = self.expert_mut(host)?;
        // An input node means something only in its own expert, so it is cut like any other source.
        let is_moving =
            |id: &NodeId, node: &mut Node| chosen.contains(id) && node.kind() != Some(&nodes::INPUT);
        let mut inner =
            Expert { nodes: outer.nodes.extract_if(.., is_moving).collect(), ..Expert::default() };
        let answer = only_answer(outer, &inner)?;
        let sources: BTreeSet<NodeId> =
            inner.wires().map(|(from, _)| from).filter(|id| outer.nodes.contains_key(id)).collect();
        let mut names: Vec<String> = Vec::new();
        for source in sources.iter().filter_map(|id| outer.nodes.get(id)) {
            names.push(unused_name(&input_name_for(source), names.iter().map(String::as_str)));
        }

        let name = self.unused_expert_name(stored!("My expert"));
        let mut user = Node { lineage: Some(Vec::new()), ..Node::using(&name) };
        let corner = Position::corner_of(inner.nodes.keys().filter_map(|id| self.layout.get(id).copied()));
        self.experts.insert(name.clone(), Arc::new(inner.clone()));
        let input_ids = self.take_ids(sources.len())?;
        for (place, ((source, input), id)) in sources.into_iter().zip(names).zip(input_ids).enumerate() {
            inner.redirect(source, id);
            inner.nodes.insert(id, Node::named(&nodes::INPUT, &input));
            user.ports.insert(input, Setting::Wire(source));
            let beside = |corner: Position| {
                Position::new(
                    f64::from(corner.x) - INPUT_INDENT,
                    f64::from(corner.y) + INPUT_SPACING * place as f64,
                )
            };
            self.layout.extend(corner.map(|corner| (id, beside(corner))));
        }
        inner.says = Some(answer);
        self.experts.insert(name, Arc::new(inner));
        let user = self.add(host, user, self.layout.get(&answer).copied().unwrap_or_default())?;
        self.expert_mut(host)?.redirect(answer, user);
        Ok(())
    }

    pub(super) fn ungroup(&mut self, host: &str, user_id: NodeId) -> Result<(), EditError> {
        let (user, name, expert) = self.working_use(host, user_id)?;
        let layout = self.layout.clone();
        let mut inner = self.adopt(&expert, &layout, |id, node| {
            let lineage = [user.lineage(user_id), node.lineage(id)].concat();
            Node { lineage: Some(lineage), ..node.true_copy(id) }
        })?;
        let inputs: Vec<(NodeId, Option<Setting>)> = (inner.nodes.iter())
            .filter(|(_, node)| node.kind() == Some(&nodes::INPUT))
            .map(|(id, node)| {
                (*id, node.input_name().filter(|_| !node.is_off).and_then(|it| user.ports.get(it).cloned()))
            })
            .collect();
        for (input, argument) in inputs {
            match argument {
                Some(Setting::Wire(source)) if source != user_id => {
                    inner.nodes.remove(&input);
                    inner.redirect(input, source);
                    self.layout.remove(&input);
                }
                _ => _ = inner.nodes.insert(input, stand_in(argument)),
            }
        }
        let at = self.layout.remove(&user_id).unwrap_or_default();
        self.spill(host, inner.nodes, at)?;
        // An unwired port would take its default, which is not the nothing that it had before.
        let answer = inner.says.map_or_else(|| self.add(host, stand_in(None), at), Ok)?;
        let outer = self.expert_mut(host)?;
        outer.nodes.remove(&user_id);
        outer.redirect(user_id, answer);
        if self.use_count(&name) == 0 && name != self.top {
            self.remove_expert(&name)?;
        }
        Ok(())
    }

    pub(super) fn own_copy(&mut self, host: &str, user_id: NodeId) -> Result<(), EditError> {
        let (_, name, expert) = self.working_use(host, user_id)?;
        let layout = self.layout.clone();
        let copy = self.adopt(&expert, &layout, |id, node| node.true_copy(id))?;
        let name = self.unused_expert_name(&name);
        self.experts.insert(name.clone(), Arc::new(copy));
        self.node_mut(user_id)?.role = Role::Expert(name);
        Ok(())
    }

    /// A node that uses an expert, with that expert's name and contents.
    fn working_use(&self, host: &str, id: NodeId) -> Result<(Node, String, Arc<Expert>), EditError> {
        let (host_index, _, outer) = self.experts.get_full(host).ok_or(EditError::Gone)?;
        let user = outer.nodes.get(&id).ok_or(EditError::Gone)?;
        let used = Hierarchy::of(self).used_by(host_index, user).filter(|_| !user.is_off);
        let (name, expert) = used.and_then(|at| self.experts.get_index(at)).ok_or(EditError::NotAnExpert)?;
        Ok((user.clone(), name.clone(), Arc::clone(expert)))
    }
}

/// The one inner node whose value leaves the group, or else the one that feeds no other.
fn only_answer(outer: &Expert, inner: &Expert) -> Result<NodeId, EditError> {
    let sources = |expert: &Expert| -> BTreeSet<NodeId> { expert.wires().map(|(from, _)| from).collect() };
    let members: BTreeSet<NodeId> = inner.nodes.keys().copied().collect();
    let leaving = &members & &sources(outer);
    let answers = if leaving.is_empty() { &members - &sources(inner) } else { leaving };
    if answers.len() > 1 {
        return Err(EditError::ManyAnswers(answers.len()));
    }
    answers.first().or(members.last()).copied().ok_or(EditError::NothingToGroup)
}

fn input_name_for(source: &Node) -> String {
    let telling_words = || {
        let word = source.input_name().or(source.dial_name()).map(localised).or_else(|| source.term("what"));
        word.map_or_else(|| source.title(), String::from)
    };
    // A translation keeps its capitals, which some languages need.
    let words = telling_words();
    let name = if words == Language::ENGLISH.during(telling_words) { fold(&words) } else { words };
    if name.is_empty() { stored!("input").to_owned() } else { name }
}

/// A node that gives just this, or nothing.
fn stand_in(setting: Option<Setting>) -> Node {
    let ports: BTreeMap<String, Setting> =
        setting.map(|setting| ("then 1".to_owned(), setting)).into_iter().collect();
    Node { ports, ..Node::of(&nodes::RULES) }
}
