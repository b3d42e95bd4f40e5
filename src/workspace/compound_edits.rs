//! Gestures that take several edits, worked out by trying which wires fit.

use std::collections::BTreeSet;

use super::{Place, Refusal, try_edit};
use crate::brain::{Edit, Expert, Node, NodeId, Socket};
use crate::compile::ScopeId;
use crate::language::tr;
use crate::nodes::Slot;
use crate::sim::Species;
use crate::text::capitalised;
use crate::value::Shapes;

/// The end of a wire that is held while the other is looking for a place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    Output(NodeId),
    Input(Socket),
}

/// One use of one expert, on which edits can be tried.
#[derive(Clone)]
pub struct EditSandbox {
    species: Species,
    place: Place,
    scope: ScopeId,
}

impl EditSandbox {
    pub fn new(species: &Species, scope: ScopeId) -> Self {
        Self { species: species.clone(), place: Place::of(species.program(), scope), scope }
    }

    pub fn species(&self) -> &Species {
        &self.species
    }

    pub fn scope(&self) -> ScopeId {
        self.scope
    }

    fn name(&self) -> &str {
        &self.species.program().scope(self.scope).expert
    }

    pub(super) fn expert(&self) -> Option<&Expert> {
        self.species.brain().expert(self.name())
    }

    pub fn slot(&self, node: NodeId) -> Option<Slot> {
        self.species.program().scope(self.scope).slot(node)
    }

    pub fn after(&self, edit: &Edit) -> Result<Self, Refusal> {
        let species = try_edit(&self.species, self.name(), edit)?;
        Ok(Self { scope: self.place.nearest(species.program()), place: self.place.clone(), species })
    }

    /// The sandbox once a node has been added, and that node.
    pub fn with_new_node(&self, add: &Edit) -> Option<(Self, NodeId)> {
        let sandbox = self.after(add).ok()?;
        let newest = *sandbox.expert()?.nodes.keys().next_back()?;
        Some((sandbox, newest))
    }

    pub fn gives(&self, node: NodeId) -> Shapes {
        self.slot(node).map_or(Shapes::ANY, |slot| self.species.program().might_give(slot))
    }

    pub fn takes(&self, socket: &Socket) -> Shapes {
        let (brain, program) = (self.species.brain(), self.species.program());
        let Socket::Port(id, port) = socket else {
            return if self.scope == ScopeId::TOP { Shapes::ACTIONS } else { Shapes::ANY };
        };
        if let Some(inner) = program.scope(self.scope).inner.get(id) {
            let nodes = brain.expert(&program.scope(*inner).expert).map(|expert| &expert.nodes);
            let name_at = |slot: Slot| nodes?.get(&program.op(slot).node)?.input_name();
            return program.input_takes(*inner, |slot| name_at(slot) == Some(port));
        }
        let port = self.expert().and_then(|expert| expert.nodes.get(id)?.kind()?.port_named(port));
        port.map_or(Shapes::NONE, |id| id.port.takes)
    }

    /// A quick test that rules out most wires. Only trying one shows that it works.
    pub fn might_fit(&self, from: NodeId, to: &Socket) -> bool {
        self.gives(from).and(self.takes(to)) != Shapes::NONE
    }

    pub fn fits(&self, from: NodeId, to: &Socket) -> bool {
        self.might_fit(from, to) && self.after(&Edit::wire(from, to.clone())).is_ok()
    }

    /// A node's unwired sockets, in the order that a loose wire should try them.
    pub fn free_sockets(&self, id: NodeId) -> Vec<Socket> {
        let (Some(node), Some(slot)) = (self.expert().and_then(|it| it.nodes.get(&id)), self.slot(id)) else {
            return Vec::new();
        };
        let mut names: Vec<String> = Vec::new();
        if let Some(kind) = node.kind() {
            let signature = self.species.program().signature(slot);
            let mut ports: Vec<_> =
                kind.ports_with(node.shown_rows()).filter(|id| (id.port.matters)(&signature)).collect();
            // A port that takes anything comes last, so that a yes/no finds a `when` and not a `then`.
            ports.sort_by_key(|id| id.row.is_some() && id.port.takes == Shapes::ANY);
            names.extend(ports.iter().map(ToString::to_string));
        }
        let used = node.expert().and_then(|name| self.species.brain().expert(name));
        names.extend(used.into_iter().flat_map(Expert::inputs).map(str::to_owned));
        names
            .into_iter()
            .filter(|name| node.wire(name).is_none())
            .map(|name| Socket::Port(id, name))
            .collect()
    }

    /// The socket that a node cannot work without, if it has no wire yet.
    pub fn empty_main_socket(&self, id: NodeId) -> Option<Socket> {
        let node = self.expert()?.nodes.get(&id)?;
        let name = node.kind()?.main_port()?.name;
        Some(Socket::Port(id, name.to_owned())).filter(|socket| self.free_sockets(id).contains(socket))
    }

    /// The first free socket of a node that would take this wire.
    pub fn socket_for(&self, from: NodeId, into: NodeId) -> Option<Socket> {
        self.free_sockets(into).into_iter().find(|socket| self.fits(from, socket))
    }

    /// The wire between an anchor and a node, if one fits.
    pub fn join(&self, anchor: &Anchor, node: NodeId) -> Option<Edit> {
        match anchor {
            Anchor::Output(from) => Some(Edit::wire(*from, self.socket_for(*from, node)?)),
            Anchor::Input(socket) => self.fits(node, socket).then(|| Edit::wire(node, socket.clone())),
        }
    }

    /// Adds a node and wires it to the anchor.
    pub fn add_joined(&self, add: Edit, anchor: &Anchor) -> Option<Edit> {
        let (sandbox, node) = self.with_new_node(&add)?;
        Some(Edit::All(vec![add, sandbox.join(anchor, node)?]))
    }

    /// Puts a node into the wire that feeds a socket.
    pub fn splice(&self, node: NodeId, socket: &Socket) -> Option<Edit> {
        let source = self.expert()?.source_of(socket)?;
        self.free_sockets(node).into_iter().filter(|port| self.might_fit(source, port)).find_map(|port| {
            let edit = Edit::All(vec![Edit::wire(source, port), Edit::wire(node, socket.clone())]);
            self.after(&edit).is_ok().then_some(edit)
        })
    }

    /// Deletes nodes. A wire that only passed through them is joined up again.
    pub fn delete_healing(&self, doomed: &BTreeSet<NodeId>) -> Edit {
        let program = self.species.program();
        let passes_on = |node: &NodeId| {
            let slot = self.slot(*node).filter(|_| doomed.contains(node))?;
            let through = self.through(slot)?;
            Some(program.op(through).node)
        };
        let cut = self.expert().into_iter().flat_map(Expert::wires).filter(|(source, socket)| {
            doomed.contains(source) && socket.node().is_none_or(|node| !doomed.contains(&node))
        });
        let healed = cut.filter_map(|(source, socket)| {
            let mut upstream = std::iter::successors(Some(source), passes_on).take(doomed.len() + 1);
            Some(Edit::wire(upstream.find(|node| !doomed.contains(node))?, socket))
        });
        let remove = Edit::Remove(doomed.clone());
        let edit = Edit::All(healed.chain([remove.clone()]).collect());
        if self.after(&edit).is_ok() { edit } else { remove }
    }

    /// The sibling whose value takes a node's place: the first wired in that has the same shape.
    fn through(&self, slot: Slot) -> Option<Slot> {
        let program = self.species.program();
        let node = self.expert()?.nodes.get(&program.op(slot).node)?;
        if node.kind().is_some() && node.input_name().is_none() {
            return program.op(slot).operands[program.through_port(slot)?].wire();
        }
        let shape = program.wire_type(slot).shape()?;
        node.wires()
            .filter_map(|(_, source)| self.slot(source))
            .find(|source| program.wire_type(*source).shape() == Some(shape))
    }
}

/// "Hunger above" for the number that hunger is compared with, and otherwise such as "Turn degrees". The
/// dial is the learner's own, so it is named in their language.
pub fn dial_name(expert: &Expert, id: NodeId, port: &str) -> String {
    let Some(node) = expert.nodes.get(&id) else { return port.to_owned() };
    let felt = node.wires().find_map(|(_, source)| expert.nodes.get(&source)?.term("what"));
    capitalised(&match node.term("by").or(felt).zip(node.term("is")) {
        Some((subject, test)) => {
            tr!("names a new dial, as in: hunger above" => "{subject} {test}", subject, test)
        }
        None => {
            tr!("names a new dial, as in: Turn degrees" => "{node} {pin}", node = node.title(), pin = node.port_label(port))
        }
    })
}

/// What can be done to a row, each with its edit if it is possible.
pub fn row_edits(id: NodeId, node: &Node, row: u32) -> [(&'static str, Option<Edit>); 4] {
    let (rows, is_off) = (node.shown_rows(), node.rows_off.contains(&row));
    let move_to = |other: Option<&u32>| other.map(|other| Edit::MoveRow(id, row, *other));
    [
        (tr!("Move up"), move_to(rows.range(..row).next_back())),
        (tr!("Move down"), move_to(rows.range(row..).nth(1))),
        (
            if is_off { tr!("Switch on") } else { tr!("Switch off") },
            Some(Edit::SwitchOff { node: id, row: Some(row), is_off: !is_off }),
        ),
        (tr!("Remove"), Some(Edit::RemoveRow(id, row))),
    ]
}
