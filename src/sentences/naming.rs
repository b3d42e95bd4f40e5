//! What a port calls the node that feeds it: "I'm hungry", "trees I see", "my fear is above 60".

use super::EMPTY;
use crate::brain::{Expert, Node, NodeId, Role, Setting, Wording, agreeing};
use crate::compile::ScopeId;
use crate::language::{Stretch, localised, stretches, tr};
use crate::nodes::{Field, LOGIC, NodeKind, Port, localised_word};
use crate::sim::Species;
use crate::text::exact_number;
use crate::value::{Shapes, WireType, answer_label};

/// How many nodes further up the wires are spelt out in a name.
const DEEPEST: u8 = 2;
/// The same, for phrases that are built round one another.
const DEEPEST_PHRASE: u8 = 3;
/// A name with more letters than this is tried again with less spelt out.
const LONGEST: usize = 32;

/// A piece of a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Called {
    Words(String),
    /// The number that is typed on this input of this node.
    Number(NodeId, String, f64),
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
        self.phrase(id, DEEPEST_PHRASE).unwrap_or_else(|| vec![Called::Words(self.name(id))])
    }

    fn phrase(self, id: NodeId, depth: u8) -> Option<Vec<Called>> {
        self.filled(id, depth, |wording| &wording.phrase)
    }

    /// `None` if the node has a name of its own or no such words, or if what feeds it is too far up the wires.
    fn filled(self, id: NodeId, depth: u8, words: fn(&Wording) -> &str) -> Option<Vec<Called>> {
        let node = self.node(id).filter(|node| node.label.is_none())?;
        let expert = self.used_by(node).filter(|expert| !words(&expert.wording).is_empty())?;
        let (template, inputs) = (localised(words(&expert.wording)), expert.inputs());
        let mut pieces: Vec<Called> = Vec::new();
        for stretch in stretches(&template, |name| inputs.contains(name)) {
            let next = match stretch {
                Stretch::Words(words) => vec![Called::Words(match pieces.last() {
                    Some(Called::Number(.., amount)) => agreeing(&exact_number(*amount), words),
                    _ => words.to_owned(),
                })],
                Stretch::Blank(input) => match node.ports.get(input) {
                    Some(Setting::Number(number)) => vec![Called::Number(id, input.to_owned(), *number)],
                    Some(Setting::Word(word)) => vec![Called::Words(localised_word(word).into_owned())],
                    Some(Setting::Wire(source)) => {
                        let depth = depth.checked_sub(1)?;
                        let plainly = || vec![Called::Words(self.name_within(*source, depth.min(1)))];
                        self.phrase(*source, depth).unwrap_or_else(plainly)
                    }
                    None => vec![Called::Words(EMPTY.to_owned())],
                },
            };
            for piece in next {
                match (pieces.last_mut(), piece) {
                    (Some(Called::Words(last)), Called::Words(words)) if words.starts_with(',') => {
                        *last += &words
                    }
                    (_, piece) => pieces.push(piece),
                }
            }
        }
        Some(pieces)
    }

    fn name_within(self, id: NodeId, depth: u8) -> String {
        let Some(node) = self.node(id) else { return tr!("in a blank" => "a node that is gone").to_owned() };
        match (&node.label, &node.role) {
            (Some(label), _) => localised(label).into_owned(),
            (_, Role::Kind(kind)) => self.of_kind(id, node, kind, depth).unwrap_or_else(|| node.title()),
            _ => self.phrase(id, depth).map_or_else(|| node.title(), joined),
        }
    }

    /// `None` if it would have to name nodes that are too far up the wires.
    fn of_kind(self, id: NodeId, node: &Node, kind: &NodeKind, depth: u8) -> Option<String> {
        let program = self.species.program();
        let slot = program.scope(self.scope).slot(id)?;
        let wire_type = program.wire_type(slot);
        let [item, items] = match (wire_type, wire_type.kinds()) {
            (WireType::Plain(_), _) => [tr!("kind of item" => "value"), tr!("kind of item" => "values")],
            (_, Some(kinds)) => [kinds.noun(), kinds.plural_noun()],
            (_, None) => [tr!("kind of item" => "item"), tr!("kind of item" => "items")],
        };
        let in_port = |name: &str| {
            let port = kind.port_named(name)?.port;
            match node.ports.get(name) {
                Some(Setting::Wire(source)) => Some(self.name_within(*source, depth.checked_sub(1)?)),
                None if *kind == LOGIC && port.takes != Shapes::NONE => Some(EMPTY.to_owned()),
                setting => Some(typed_in(port, setting)),
            }
        };
        let denied = |port: &str| {
            let opposite = node.wire(port).and_then(|source| self.opposite(source, depth));
            opposite.or_else(|| Some(tr!("not: {question}", question = in_port(port)?)))
        };
        let fill = |stretch: Stretch| match stretch {
            Stretch::Words(words) => Some(words.to_owned()),
            Stretch::Blank("item") => Some(item.to_owned()),
            Stretch::Blank("items") => Some(items.to_owned()),
            Stretch::Blank(blank) => blank.strip_prefix('!').map_or_else(|| in_port(blank), denied),
        };
        stretches((kind.called)(&program.signature(slot)).text(), |_| true).into_iter().map(fill).collect()
    }

    fn opposite(self, id: NodeId, depth: u8) -> Option<String> {
        self.filled(id, depth, |wording| &wording.opposite).map(joined)
    }
}

fn joined(pieces: Vec<Called>) -> String {
    let text = |piece: Called| match piece {
        Called::Words(words) => words,
        Called::Number(.., number) => exact_number(number),
    };
    pieces.into_iter().map(text).collect()
}

fn typed_in(port: &Port, setting: Option<&Setting>) -> String {
    match (setting, port.field) {
        (Some(Setting::Word(word)), _) => port.word_label(word).into_owned(),
        (Some(&Setting::Number(number)), _)
        | (_, Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number)) => {
            exact_number(number)
        }
        (_, Field::Choice(choice)) => choice.words[0].label.to_string(),
        (_, Field::YesNo(answer)) => answer_label(answer).to_owned(),
        (_, Field::Name(of)) => localised(of.first_name()).into_owned(),
        (_, Field::Blank(words)) if !port.is_main => words.to_string(),
        _ => EMPTY.to_owned(),
    }
}
