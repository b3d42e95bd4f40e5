//! The ways that a blank gets filled: with a new node, a wire that needs a node in it, or a word.

use std::collections::BTreeSet;

use super::compound_edits::EditSandbox;
use crate::brain::{Edit, Node, NodeId, Position, Setting, Socket};
use crate::nodes::{COMPARE, Field, Flow, Group, LOGIC, MAP, NodeKind, Port, REDUCE, RULES, STEP};
use crate::value::{Shape, Shapes};

/// A wire that has been made to fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Bridged {
    pub edit: Edit,
    /// The node that was put in it.
    pub kind: &'static NodeKind,
}

/// The node that turns one shape into another.
fn bridge(from: Shape, to: Shape) -> Option<Node> {
    let reduce_to = |word: &str| Node::of(&REDUCE).with("to", Setting::word(word));
    match (from, to) {
        (Shape::Number | Shape::EachNumber, Shape::YesNo | Shape::EachYesNo)
            if (from == Shape::Number) == (to == Shape::YesNo) =>
        {
            Some(Node::of(&COMPARE))
        }
        (Shape::Things | Shape::Actions | Shape::EachYesNo, Shape::YesNo) => Some(reduce_to("any")),
        (Shape::Things | Shape::Actions | Shape::EachYesNo, Shape::Number) => Some(reduce_to("count")),
        (Shape::EachNumber, Shape::Number) => Some(reduce_to("mean")),
        (Shape::Things, Shape::Actions) => Some(Node::of(&STEP)),
        (Shape::Actions, Shape::Things) => Some(Node::of(&MAP)),
        _ => None,
    }
}

impl EditSandbox {
    fn port(&self, socket: &Socket) -> Option<(NodeId, &'static Port)> {
        let Socket::Port(id, name) = socket else { return None };
        Some((*id, self.expert()?.nodes.get(id)?.kind()?.port_named(name)?.port))
    }

    /// What a learner most likely means to put in a socket, out of all that it takes.
    pub fn wants(&self, socket: &Socket) -> Shapes {
        let takes = self.takes(socket);
        match self.port(socket) {
            Some((_, Port { field: Field::YesNo(_), .. })) => takes.and(Shapes::YES_NOS),
            Some((id, Port { field: Field::Anything, flow: Flow::Offers, is_main: false, .. })) => {
                let shape = self.slot(id).and_then(|slot| self.species().program().wire_type(slot).shape());
                shape.map_or(Shapes::ACTIONS, |shape| Shapes::of(&[shape]))
            }
            _ => takes,
        }
    }

    /// An edit that fills a socket afresh, and takes away the node that was there only to fill it.
    pub fn refill(&self, socket: &Socket, edit: Edit) -> Edit {
        let is_only_for_this = |old: &NodeId| {
            self.expert().is_some_and(|expert| {
                let is_lone_use = |node: &Node| {
                    let is_a_move = node.kind().is_some_and(|kind| kind.group == Group::Do);
                    (node.expert().is_some() || is_a_move)
                        && node.label.is_none()
                        && node.wires().next().is_none()
                };
                expert.nodes.get(old).is_some_and(is_lone_use)
                    && expert.wires().filter(|(source, _)| source == old).count() == 1
            })
        };
        match self.expert().and_then(|expert| expert.source_of(socket)).filter(is_only_for_this) {
            Some(old) => Edit::All(vec![edit, Edit::Remove(BTreeSet::from([old]))]),
            None => edit,
        }
    }

    /// Adds a node, which is left to be laid out, and wires it to a socket.
    pub fn fill_with_new(&self, socket: &Socket, add: Edit) -> Option<Edit> {
        let (sandbox, node) = self.with_new_node(&add)?;
        let edit = Edit::All(vec![add, Edit::Unplace(node), Edit::wire(node, socket.clone())]);
        sandbox.fits(node, socket).then(|| self.refill(socket, edit))
    }

    /// The same for a yes/no, with a Logic node after it that turns its answer round.
    pub fn fill_with_opposite(&self, socket: &Socket, add: Edit) -> Option<Edit> {
        let fill = self.fill_with_new(socket, add)?;
        let not = Edit::Add(Node::of(&LOGIC).with("how", Setting::word("not")), Position::default());
        let not = self.after(&fill).ok()?.wrap(socket, not, "a")?;
        Some(Edit::All(vec![fill, not]))
    }

    /// For a Show or a Mark that is picked in a rule's `then`. It is no move, so it takes the rule's question
    /// and stands beside the Rules. A rule that has nothing else to do goes.
    pub fn signal_in_place_of(&self, then: &Socket, signal: &'static NodeKind) -> Option<Edit> {
        let Socket::Port(id, name) = then else { return None };
        let rules = self.expert()?.nodes.get(id).filter(|node| node.kind() == Some(&RULES))?;
        let row = RULES.port_named(name).filter(|it| it.port.flow == Flow::Offers)?.row?;
        let mut node = Node::of(signal);
        node.ports
            .extend(rules.ports.get(&format!("when {row}")).map(|when| ("when".to_owned(), when.clone())));
        let add = Edit::Add(node, Position::default());
        let (_, new) = self.with_new_node(&add)?;
        let is_spare = !rules.ports.contains_key(name) && rules.rows().contains(&row);
        Some(Edit::All(
            [add, Edit::Unplace(new)]
                .into_iter()
                .chain(is_spare.then_some(Edit::RemoveRow(*id, row)))
                .collect(),
        ))
    }

    /// Puts a new node between a socket and what feeds it, which goes to the new node's `port`.
    pub fn wrap(&self, socket: &Socket, add: Edit, port: &str) -> Option<Edit> {
        let (source, (_, new)) = (self.expert()?.source_of(socket)?, self.with_new_node(&add)?);
        let way_in = Edit::wire(source, Socket::Port(new, port.to_owned()));
        let edit = Edit::All(vec![add, Edit::Unplace(new), way_in, Edit::wire(new, socket.clone())]);
        self.after(&edit).is_ok().then_some(edit)
    }

    /// A wire with the node in it that makes it fit, if there is such a node and it is allowed.
    pub fn bridged(
        &self,
        from: NodeId,
        to: &Socket,
        is_allowed: impl Fn(&NodeKind) -> bool,
    ) -> Option<Bridged> {
        let shape = self.species().program().wire_type(self.slot(from)?).shape()?;
        self.wants(to).iter().filter_map(|wanted| bridge(shape, wanted)).find_map(|node| {
            let (kind, add) =
                (node.kind().filter(|kind| is_allowed(kind))?, Edit::Add(node, Position::default()));
            let (sandbox, new) = self.with_new_node(&add)?;
            let way_in = Edit::wire(from, sandbox.socket_for(from, new)?);
            let edit = Edit::All(vec![add, Edit::Unplace(new), way_in, Edit::wire(new, to.clone())]);
            self.after(&edit).is_ok().then_some(Bridged { edit, kind })
        })
    }

    /// Sets a port. Choosing "meals" in a Weight also chooses "highest", since few pets want the emptiest tree.
    pub fn choose(&self, socket: &Socket, setting: Option<Setting>) -> Edit {
        let companion = match (self.port(socket), &setting) {
            (
                Some((id, Port { field: Field::Choice(choice), companion, name, .. })),
                Some(Setting::Word(word)),
            ) => {
                let is_new = self.expert().and_then(|expert| expert.nodes.get(&id)?.word_or_default(name))
                    != Some(word);
                let index = choice.words.iter().position(|it| it.name == word).filter(|_| is_new);
                index.and_then(companion).map(|(port, word)| {
                    Edit::Set(Socket::Port(id, port.to_owned()), Some(Setting::word(word)))
                })
            }
            _ => None,
        };
        Edit::All([Edit::Set(socket.clone(), setting)].into_iter().chain(companion).collect())
    }
}
