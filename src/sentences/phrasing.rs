//! Puts nodes into words, from the prose in the catalogue.

use super::{Clause, Line, Namer, Page};
use crate::brain::{Node, NodeId, Role, Setting, Socket};
use crate::compile::ScopeId;
use crate::nodes::{Field, Flow, NodeKind, Port, PortId};
use crate::text::{after_amount, exact_number};
use crate::value::{Shapes, WireType, yes_or_no};

const EMPTY: &str = "…";

/// The words for a node that `is_phrase`.
pub(super) fn phrase(node: &Node) -> String {
    let Some(kind) = node.kind() else { return EMPTY.to_owned() };
    let fill = |(index, part): (usize, &str)| match kind.port_named(part).filter(|_| index % 2 == 1) {
        Some(id) => in_blank(node, id.port, node.ports.get(part)),
        None => part.to_owned(),
    };
    kind.as_noun.split(['{', '}']).enumerate().map(fill).collect()
}

/// Whether the port's blank reads as "if …", "in any case" or "never".
fn is_condition(port: &Port) -> bool {
    port.takes == Shapes::YES_NO
}

/// The words for a port that has no wire.
fn in_blank(node: &Node, port: &Port, setting: Option<&Setting>) -> String {
    node.unusual_blank(port).map_or_else(|| typed_in(port, setting), str::to_owned)
}

pub(super) fn typed_in(port: &Port, setting: Option<&Setting>) -> String {
    let word = |word: &str| match (port.field, word) {
        (Field::Choice(choice), _) => {
            choice.words.iter().find(|it| it.name == word).map_or(word, |it| it.prose).to_owned()
        }
        (Field::Name(_), _) => format!("\"{word}\""),
        (_, "yes") if is_condition(port) => "in any case".to_owned(),
        (_, "no") if is_condition(port) => "never".to_owned(),
        _ => word.to_owned(),
    };
    match (setting, port.field) {
        (Some(Setting::Word(typed)), _) => word(typed),
        (Some(Setting::Number(number)), _) => exact_number(*number),
        (_, Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number)) => {
            exact_number(number)
        }
        (_, Field::Choice(choice)) => word(choice.words[0].name),
        (_, Field::YesNo(answer)) => word(yes_or_no(answer)),
        (_, Field::Name(of)) => word(of.first_name()),
        (_, Field::Blank(text))
            if !text.contains(EMPTY)
                && port.flow == Flow::Steers
                && !(port.is_main && port.name == "ranking") =>
        {
            text.to_owned()
        }
        _ => EMPTY.to_owned(),
    }
}

impl Page {
    pub(super) fn line(&self, id: NodeId) -> Line {
        let node = &self.expert.nodes[&id];
        let mut head = Clause { is_off: node.is_off, ..Clause::default() };
        let mut rows: Vec<Clause> = Vec::new();
        let mut named: Vec<&str> = Vec::new();
        if let Some(label) = &node.label {
            head.say(&format!("\"{label}\": "));
        }
        match &node.role {
            Role::Kind(kind) => {
                self.fill(&mut head, id, kind, kind.prose);
                rows.extend(node.shown_rows().into_iter().map(|row| self.row(id, kind, row)));
            }
            Role::Expert(name) => {
                head.say(&format!("Ask {name}"));
                named.extend(
                    self.sandbox.species().brain().expert(name).into_iter().flat_map(|it| it.inputs()),
                );
            }
            Role::Unknown(name) => head.say(&format!("Give nothing, for want of the node \"{name}\"")),
        }
        let is_stray = |name: &&str| node.kind().is_none_or(|kind| kind.port_named(name).is_none());
        let strays: Vec<&str> =
            node.ports.keys().map(String::as_str).filter(|it| is_stray(it) && !named.contains(it)).collect();
        for (index, name) in named.into_iter().chain(strays).enumerate() {
            head.say(if index == 0 { ", with " } else { " and " });
            head.leave_blank(Socket::Port(id, name.to_owned()), self.argument(node.ports.get(name)));
            head.say(&format!(" as its {name}"));
        }
        let is_question = head.pieces.last().is_some_and(|last| last.text.ends_with('?'));
        let mark = if !rows.is_empty() {
            ":"
        } else if is_question {
            ""
        } else {
            "."
        };
        Line { node: id, head: head.ended(mark), rows }
    }

    fn row(&self, id: NodeId, kind: &NodeKind, row: u32) -> Clause {
        let is_off = self.expert.nodes[&id].rows_off.contains(&row);
        let mut clause = Clause { row: Some(row), is_off, ..Clause::default() };

        self.fill(&mut clause, id, kind, kind.row_prose);
        clause.ended(".")
    }

    fn fill(&self, clause: &mut Clause, id: NodeId, kind: &NodeKind, prose: &str) {
        let (node, row) = (&self.expert.nodes[&id], clause.row);
        let Some(signature) = self.slot(id).map(|slot| self.sandbox.species().program().signature(slot))
        else {
            return;
        };
        let port_named = |name: &str| {
            Some(PortId { port: kind.ports.iter().chain(kind.row).find(|it| it.name == name)?, row })
        };
        for (index, stretch) in prose.split(['[', ']']).enumerate() {
            let parts: Vec<&str> = stretch.split(['{', '}']).collect();
            let matters = |id: PortId| node.wire(&id.to_string()).is_some() || (id.port.matters)(&signature);
            if index % 2 == 1 && !parts.get(1).and_then(|name| port_named(name)).is_some_and(matters) {
                continue;
            }
            for (at, part) in parts.iter().enumerate() {
                let Some(port) = port_named(part).filter(|_| at % 2 == 1) else {
                    clause.say(&after_amount(clause.pieces.last().map_or("", |last| &last.text), part));
                    continue;
                };
                let name = port.to_string();
                let text = match (node.ports.get(&name), port.port.field) {
                    (Some(Setting::Wire(source)), _) => self.wired(id, *source, port, parts[at + 1]),
                    (None, Field::NumberOrSpecies(_)) if signature.compares_species() => EMPTY.to_owned(),
                    (setting, _) => in_blank(node, port.port, setting),
                };
                clause.leave_blank(Socket::Port(id, name), text);
            }
        }
    }

    fn wired(&self, user: NodeId, source: NodeId, id: PortId, next_words: &str) -> String {
        let follows_on =
            self.numbers.get(&source).map(|number| number + 1) == self.numbers.get(&user).copied();
        let is_subject = id.row.is_none() && matches!(id.port.name, "ranking" | "things");
        match self.reference(source) {
            _ if follows_on && is_subject => {
                if next_words.starts_with(" where") { "those" } else { "them" }.to_owned()
            }
            words
                if is_condition(id.port)
                    && self.numbers.contains_key(&source)
                    && !self.has_own_words(source) =>
            {
                format!("if {words} says yes")
            }
            words if is_condition(id.port) => format!("if {words}"),
            words => words,
        }
    }

    fn argument(&self, setting: Option<&Setting>) -> String {
        match setting {
            Some(Setting::Wire(source)) => self.reference(*source),
            Some(Setting::Number(number)) => exact_number(*number),
            Some(Setting::Word(word)) => word.clone(),
            None => EMPTY.to_owned(),
        }
    }

    pub fn namer(&self) -> Namer<'_> {
        Namer { species: self.sandbox.species(), scope: self.sandbox.scope() }
    }

    /// Whether the node has a label, or uses an expert that has a phrase.
    fn has_own_words(&self, id: NodeId) -> bool {
        self.expert.nodes.get(&id).is_some_and(|node| {
            let used = node.expert().and_then(|name| self.sandbox.species().brain().expert(name));
            node.label.is_some() || used.is_some_and(|expert| !expert.wording.phrase.is_empty())
        })
    }

    /// How one line speaks of another node.
    pub(super) fn reference(&self, source: NodeId) -> String {
        let Some(node) = self.expert.nodes.get(&source) else {
            return format!("node {source}, which is gone");
        };
        let Some(number) = self.numbers.get(&source) else {
            let is_question = self.sandbox.gives(source) == Shapes::YES_NO;
            return if is_question || node.label.is_some() {
                self.namer().name(source)
            } else {
                phrase(node)
            };
        };
        if self.has_own_words(source) {
            return format!("{} (line {number})", self.namer().name(source));
        }
        let wire_type = self.slot(source).map(|slot| self.sandbox.species().program().wire_type(slot));
        match (node.expert().or(node.input_name()).or(node.dial_name()), wire_type) {
            (Some(name), _) => format!("{name} (line {number})"),
            (_, Some(WireType::Ranking(kinds))) if kinds.are_actions() && kinds.noun() != "step" => {
                format!("the actions from line {number}")
            }
            (_, Some(WireType::Ranking(kinds))) => format!("the {}s from line {number}", kinds.noun()),
            (_, Some(WireType::Each(..))) => format!("what line {number} says of each"),
            _ => format!("line {number}"),
        }
    }

    pub(super) fn answer_clause(&self) -> Clause {
        let mut clause = Clause::default();
        clause.say(if self.sandbox.scope() == ScopeId::TOP {
            "The pet does the best of "
        } else {
            "Answer with "
        });
        clause.leave_blank(
            Socket::Answer,
            self.expert.says.map_or(EMPTY.to_owned(), |says| self.reference(says)),
        );
        clause.ended(".")
    }
}
