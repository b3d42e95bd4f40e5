//! Copying nodes from one brain to another. A fragment is itself a brain, whose top expert holds
//! the copied nodes, so the clipboard, the shelf and the library all use the ordinary file format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::naming::{is_variant_of, stem};
use super::{Brain, EditError, Expert, Hierarchy, Node, NodeId, Position, Role, Setting, Wording};
use crate::language::stored;
use crate::text::fold;

/// The names that a fragment's experts and dials have in the brain that they are pasted into.
#[derive(Default)]
struct Renames {
    experts: BTreeMap<String, String>,
    dials: BTreeMap<String, String>,
}

impl Renames {
    fn copy(&self, node: &Node) -> Node {
        let mut copy = node.fresh_copy();
        if let Some(name) = node.expert().and_then(|name| self.experts.get(name)) {
            copy.role = Role::Expert(name.clone());
        }
        if let Some(name) = node.dial_name().and_then(|name| self.dials.get(name)) {
            copy.set_name(name);
        }
        copy
    }

    /// The wiring with ids counted from 0, for telling whether two experts are the same.
    fn outline(&self, expert: &Expert) -> (Option<NodeId>, BTreeMap<NodeId, Node>) {
        let ids = expert.nodes.keys().copied().zip((0..).map(NodeId)).collect();
        let counted = expert.renumbered(&ids, |_, node| self.copy(node));
        (counted.says, counted.nodes)
    }
}

impl Brain {
    /// These nodes of an expert, with the wires among them and the experts and dials that they need.
    pub fn fragment(&self, host: &str, chosen: &BTreeSet<NodeId>) -> Self {
        let mut nodes: BTreeMap<NodeId, Node> =
            self.expert(host).map(|it| it.nodes.clone()).unwrap_or_default();
        nodes.retain(|id, _| chosen.contains(id));
        for node in nodes.values_mut() {
            node.rewire(|source| chosen.contains(&source).then_some(Setting::Wire(source)));
        }
        self.fragment_of(Expert { nodes, ..Expert::default() })
    }

    /// One node that uses this expert, with all that it needs.
    pub fn fragment_using(&self, expert: &str) -> Self {
        let nodes = BTreeMap::from([(NodeId(self.next_id), Node::using(expert))]);
        Self { name: expert.to_owned(), ..self.fragment_of(Expert { nodes, ..Expert::default() }) }
    }

    /// Whether an expert of this brain is one of the library's, just as it was copied in.
    pub fn is_copied_from(&self, library: &Self, name: &str) -> bool {
        let Some((ours, theirs)) = self.expert(name).zip(library.expert(stem(name))) else { return false };
        let used = ours.nodes.values().filter_map(Node::expert);
        let unnumbered = Renames {
            experts: used.map(|name| (name.to_owned(), stem(name).to_owned())).collect(),
            ..Renames::default()
        };
        name != self.top
            && (&ours.note, &ours.notes, ours.cue, &ours.wording)
                == (&theirs.note, &theirs.notes, theirs.cue, &theirs.wording)
            && unnumbered.outline(ours) == Renames::default().outline(theirs)
    }

    pub(super) fn sweep(&mut self, library: &Self) {
        let copies: BTreeSet<String> =
            self.experts.keys().filter(|name| self.is_copied_from(library, name)).cloned().collect();
        self.drop_unused_experts(|name| !copies.contains(name));
    }

    fn fragment_of(&self, copied: Expert) -> Self {
        let mut whole = self.clone();
        let top = self.unused_expert_name(stored!("Copied nodes"));
        let (index, _) = whole.experts.insert_full(top.clone(), Arc::new(copied));
        let kept = std::iter::once(index).chain(Hierarchy::of(&whole).needed_by(index));
        let experts = kept
            .filter_map(|at| whole.experts.get_index(at))
            .map(|(name, it)| (name.clone(), Arc::clone(it)));
        let mut fragment = Self { experts: experts.collect(), top, ..Self::empty(stored!("Copied nodes")) };
        fragment.layout = fragment.nodes().filter_map(|(id, _)| Some((id, *self.layout.get(&id)?))).collect();
        let dials = fragment.nodes().filter_map(|(_, node)| self.dials.get_key_value(node.dial_name()?));
        fragment.dials = dials.map(|(name, dial)| (name.clone(), *dial)).collect();
        fragment.next_id = fragment.id_after_highest();
        fragment
    }

    /// An expert or a dial that is already here, just the same, is shared. Any other that clashes
    /// gets a number after its name.
    pub(super) fn paste(&mut self, host: &str, fragment: &Self, at: Position) -> Result<(), EditError> {
        let (top, _, pasted) = fragment.experts.get_full(&fragment.top).ok_or(EditError::Gone)?;
        let mut renames = Renames::default();
        for (name, dial) in &fragment.dials {
            let twins = self.dials.iter().filter(|(here, ours)| is_variant_of(here, name) && *ours == dial);
            let twin = twins.map(|(here, _)| here.clone()).min();
            renames.dials.insert(name.clone(), twin.unwrap_or_else(|| self.add_dial(name, *dial)));
        }
        for (name, expert) in
            Hierarchy::of(fragment).needed_by(top).into_iter().filter_map(|at| fragment.experts.get_index(at))
        {
            let outline = renames.outline(expert);
            let is_twin = |(here, ours): &(&String, &Arc<Expert>)| {
                is_variant_of(here, name) && Renames::default().outline(ours) == outline
            };
            let twin = self.experts.iter().filter(is_twin).map(|(here, _)| here.clone()).min();
            // A copy from before the expert had its wording gains it.
            if let Some(ours) = twin.as_ref().and_then(|twin| self.experts.get_mut(twin))
                && ours.wording == Wording::default()
                && ours.wording != expert.wording
            {
                Arc::make_mut(ours).wording.clone_from(&expert.wording);
            }
            let new_name = twin.clone().unwrap_or_else(|| self.unused_expert_name(name));
            if twin.is_none() {
                let copy = self.adopt(expert, &fragment.layout, |_, node| renames.copy(node))?;
                self.experts.insert(new_name.clone(), Arc::new(copy));
            }
            renames.experts.insert(name.clone(), new_name);
        }
        let mut copy = self.adopt(pasted, &fragment.layout, |_, node| renames.copy(node))?;
        // In a file, names that differ only in case are one name, so they must be one here.
        let inputs = self.expert(host).map(Expert::inputs).unwrap_or_default();
        for node in copy.nodes.values_mut() {
            let twin = node.input_name().and_then(|name| inputs.iter().find(|ours| fold(ours) == fold(name)));
            if let Some(name) = twin {
                node.set_name(name);
            }
        }
        self.spill(host, copy.nodes, at)
    }

    /// A copy of an expert with ids of this brain, whose nodes keep their positions.
    pub(super) fn adopt(
        &mut self,
        expert: &Expert,
        layout: &BTreeMap<NodeId, Position>,
        copy: impl Fn(NodeId, &Node) -> Node,
    ) -> Result<Expert, EditError> {
        // A wire to nowhere gets an id too, so that it cannot come to mean one of this brain's nodes.
        let old_ids: BTreeSet<NodeId> =
            expert.nodes.keys().copied().chain(expert.wires().map(|(from, _)| from)).collect();
        let ids: BTreeMap<NodeId, NodeId> =
            old_ids.iter().copied().zip(self.take_ids(old_ids.len())?).collect();
        self.layout.extend(expert.nodes.keys().filter_map(|old| Some((*ids.get(old)?, *layout.get(old)?))));
        Ok(expert.renumbered(&ids, copy))
    }

    /// Puts adopted nodes into an expert, moving them all so that their corner is at `at`.
    pub(super) fn spill(
        &mut self,
        host: &str,
        nodes: BTreeMap<NodeId, Node>,
        at: Position,
    ) -> Result<(), EditError> {
        let corner = Position::corner_of(nodes.keys().filter_map(|id| self.layout.get(id).copied()));
        for id in nodes.keys() {
            let moved = self.layout.get(id).zip(corner).map(|(position, corner)| position.moved(corner, at));
            // Several nodes without positions are better left to be laid out than piled up.
            self.layout.extend(moved.or((nodes.len() == 1).then_some(at)).map(|position| (*id, position)));
        }
        self.expert_mut(host)?.nodes.extend(nodes);
        Ok(())
    }
}
