//! What a port calls the node that feeds it: "I'm hungry", "trees I see", "my fear is above 60".

use crate::brain::{Expert, Node, NodeId, Role, Setting, Stretch, stretches};
use crate::compile::ScopeId;
use crate::nodes::{FIRST_HEADING, Field, LOGIC, NodeKind, Port};
use crate::sim::Species;
use crate::text::{after_amount, exact_number};
use crate::value::{Kinds, Shapes, WireType, yes_or_no};

/// How many nodes further up the wires are spelt out in a name.
const DEEPEST: u8 = 2;
/// A name with more letters than this is tried again with less spelt out.
const LONGEST: usize = 32;

/// A piece of a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Called {
    Words(String),
    /// The number that is typed on this input of the node.
    Number(String, f64),
}

/// Names the nodes of one use of an expert.
#[derive(Clone, Copy)]
pub struct Namer<'a> {
    pub species: &'a Species,
    pub scope: ScopeId,
}

impl<'a> Namer<'a> {
    fn node(self, id: NodeId) -> Option<&'a Node> {
        self.species.brain().expert(&self.species.program().scope(self.scope).expert)?.nodes.get(&id)
    }

    fn used_by(self, node: &Node) -> Option<&'a Expert> {
        self.species.brain().expert(node.expert()?)
    }

    pub fn name(self, id: NodeId) -> String {
        let mut names = (1..=DEEPEST).rev().map(|depth| self.name_within(id, depth));
        names.find(|name| name.chars().count() <= LONGEST).unwrap_or_else(|| self.name_within(id, 1))
    }

    /// The name, with the numbers of an expert's phrase kept apart so that they can be changed in place.
    pub fn pieces(self, id: NodeId) -> Vec<Called> {
        let worded = self
            .node(id)
            .filter(|node| node.label.is_none())
            .and_then(|node| Some((node, self.used_by(node)?)));
        match worded {
            Some((node, expert)) if !expert.wording.phrase.is_empty() => {
                self.filled(node, expert, &expert.wording.phrase, DEEPEST)
            }
            _ => vec![Called::Words(self.name(id))],
        }
    }

    fn filled(self, node: &Node, expert: &Expert, phrase: &str, depth: u8) -> Vec<Called> {
        let inputs = expert.inputs();
        let piece = |stretch: Stretch| match stretch {
            Stretch::Words(words) => Called::Words(words.to_owned()),
            Stretch::Blank(input) => match node.ports.get(input) {
                Some(Setting::Number(number)) => Called::Number(input.to_owned(), *number),
                Some(Setting::Word(word)) => Called::Words(word.clone()),
                Some(Setting::Wire(source)) => Called::Words(self.name_within(*source, depth - 1)),
                None => Called::Words("…".to_owned()),
            },
        };
        let mut pieces: Vec<Called> = Vec::new();
        for next in stretches(phrase, |name| inputs.contains(name)).into_iter().map(piece) {
            pieces.push(match (pieces.last(), next) {
                (Some(Called::Number(_, amount)), Called::Words(words)) => {
                    Called::Words(after_amount(&exact_number(*amount), &words))
                }
                (_, next) => next,
            });
        }
        pieces
    }

    fn name_within(self, id: NodeId, depth: u8) -> String {
        let Some(node) = self.node(id) else { return "a node that is gone".to_owned() };
        match (&node.label, &node.role, self.used_by(node)) {
            (Some(label), ..) => label.clone(),
            (_, Role::Kind(kind), _) => self.of_kind(id, node, kind, depth).unwrap_or_else(|| node.title()),
            (.., Some(expert)) if depth > 0 && !expert.wording.phrase.is_empty() => {
                joined(self.filled(node, expert, &expert.wording.phrase, depth))
            }
            _ => node.title(),
        }
    }

    /// `None` if it would have to name nodes that are too far up the wires.
    fn of_kind(self, id: NodeId, node: &Node, kind: &NodeKind, depth: u8) -> Option<String> {
        let program = self.species.program();
        let slot = program.scope(self.scope).slot(id)?;
        let noun = match program.wire_type(slot) {
            WireType::Plain(_) => "value",
            other => other.kinds().map_or("item", Kinds::noun),
        };
        let in_port = |name: &str| {
            let port = kind.port_named(name)?.port;
            match node.ports.get(name) {
                Some(Setting::Wire(source)) => Some(self.name_within(*source, depth.checked_sub(1)?)),
                None if *kind == LOGIC && port.takes != Shapes::NONE => Some("…".to_owned()),
                setting => Some(typed_in(port, setting)),
            }
        };
        let fill = |(index, part): (usize, &str)| match (part, part.strip_prefix('!')) {
            _ if index % 2 == 0 => Some(part.to_owned()),
            ("item", _) => Some(noun.to_owned()),
            ("items", _) => Some(format!("{noun}s")),
            (_, Some(port)) => node
                .wire(port)
                .and_then(|source| self.opposite(source, depth))
                .or_else(|| Some(format!("not: {}", in_port(port)?))),
            (port, None) => in_port(port),
        };
        (kind.called)(&program.signature(slot)).split(['{', '}']).enumerate().map(fill).collect()
    }

    fn opposite(self, id: NodeId, depth: u8) -> Option<String> {
        let node = self.node(id).filter(|node| node.label.is_none() && depth > 0)?;
        let expert = self.used_by(node).filter(|expert| !expert.wording.opposite.is_empty())?;
        Some(joined(self.filled(node, expert, &expert.wording.opposite, depth)))
    }
}

fn joined(pieces: Vec<Called>) -> String {
    let text = |piece: Called| match piece {
        Called::Words(words) => words,
        Called::Number(_, number) => exact_number(number),
    };
    pieces.into_iter().map(text).collect()
}

fn typed_in(port: &Port, setting: Option<&Setting>) -> String {
    match (setting, port.field) {
        (Some(Setting::Word(word)), Field::Choice(choice)) => {
            choice.words.iter().find(|it| it.name == word).map_or(word.as_str(), |it| it.label).to_owned()
        }
        (Some(Setting::Word(word)), _) => word.clone(),
        (Some(&Setting::Number(number)), _)
        | (_, Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number)) => {
            exact_number(number)
        }
        (_, Field::Choice(choice)) => choice.words[0].label.to_owned(),
        (_, Field::YesNo(answer)) => yes_or_no(answer).to_owned(),
        (_, Field::Heading) => FIRST_HEADING.to_owned(),
        (_, Field::Blank(words)) if !port.is_main => words.to_owned(),
        _ => "…".to_owned(),
    }
}
