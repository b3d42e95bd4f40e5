//! Puts nodes into words, from the prose in the catalogue.

use super::{Clause, EMPTY, Line, Namer, Page, Piece};
use crate::brain::{Node, NodeId, Role, Setting, Socket, agreeing};
use crate::compile::ScopeId;
use crate::language::{Message, Stretch, localised, msg, stretches, tr};
use crate::nodes::{FILTER, Field, Flow, NodeKind, Port, PortId, Signature, localised_word};
use crate::text::exact_number;
use crate::value::{Kind, Kinds, Shapes, WireType, yes_or_no};

/// The words for a node that `is_phrase`.
pub(super) fn phrase(node: &Node) -> String {
    let Some(kind) = node.kind() else { return EMPTY.to_owned() };
    let fill = |stretch: Stretch| match stretch {
        Stretch::Words(words) => Some(words.to_owned()),
        Stretch::Blank(name) => Some(in_blank(node, kind.port_in_blank(name)?, node.ports.get(name))),
    };
    stretches(kind.as_noun.text(), |name| kind.port_in_blank(name).is_some())
        .into_iter()
        .filter_map(fill)
        .collect()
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
        (Field::Choice(_), _) => port.word_named(word).map_or(word, |it| it.prose.text()).to_owned(),
        (Field::Name(_), _) => tr!("a name in quotation marks" => "\"{name}\"", name = localised(word)),
        (_, "yes") if is_condition(port) => tr!("in place of \"if ...\"" => "in any case").to_owned(),
        (_, "no") if is_condition(port) => tr!("in place of \"if ...\"" => "never").to_owned(),
        _ => port.word_label(word).into_owned(),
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
            if !text.english().contains(EMPTY)
                && port.flow == Flow::Steers
                && !(port.is_main && port.name == "ranking") =>
        {
            text.to_string()
        }
        _ => EMPTY.to_owned(),
    }
}

fn items_from_line(kinds: Kinds, number: usize) -> String {
    match kinds.only() {
        Some(Kind::Tree) => tr!("in a blank" => "the trees from line {number}", number),
        Some(Kind::Rock) => tr!("in a blank" => "the rocks from line {number}", number),
        Some(Kind::Pet) => tr!("in a blank" => "the pets from line {number}", number),
        Some(Kind::Spot) => tr!("in a blank" => "the spots from line {number}", number),
        Some(Kind::Grass) => tr!("in a blank" => "the tufts from line {number}", number),
        Some(Kind::Wall) => tr!("in a blank" => "the walls from line {number}", number),
        Some(Kind::Step) => tr!("in a blank" => "the steps from line {number}", number),
        _ if kinds.are_actions() => tr!("in a blank" => "the actions from line {number}", number),
        _ => tr!("in a blank" => "the things from line {number}", number),
    }
}

impl Page {
    pub(super) fn line(&self, id: NodeId) -> Line {
        let node = &self.expert.nodes[&id];
        let mut head = Clause { is_off: node.is_off, ..Clause::default() };
        let mut rows: Vec<Clause> = Vec::new();
        let mut named: Vec<&str> = Vec::new();
        if let Some(label) = &node.label {
            head.say(&tr!("a name in quotation marks" => "\"{name}\"", name = localised(label)));
            head.say(": ");
        }
        match &node.role {
            Role::Kind(kind) => {
                self.fill(&mut head, id, kind, kind.prose);
                rows.extend(node.shown_rows().into_iter().map(|row| self.row(id, kind, row)));
            }
            Role::Expert(name) => {
                head.say(&tr!("a line that uses an expert" => "Ask {expert}", expert = localised(name)));
                named.extend(
                    self.sandbox.species().brain().expert(name).into_iter().flat_map(|it| it.inputs()),
                );
            }
            Role::Unknown(name) => head.say(&tr!("Give nothing, for want of the node \"{name}\"", name)),
        }
        let is_stray = |name: &&str| node.kind().is_none_or(|kind| kind.port_named(name).is_none());
        let strays: Vec<&str> =
            node.ports.keys().map(String::as_str).filter(|it| is_stray(it) && !named.contains(it)).collect();
        for (index, name) in named.into_iter().chain(strays).enumerate() {
            self.add_argument(&mut head, id, name, index == 0);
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

    fn fill(&self, clause: &mut Clause, id: NodeId, kind: &NodeKind, prose: Message) {
        let (node, row) = (&self.expert.nodes[&id], clause.row);
        let Some(signature) = self.slot(id).map(|slot| self.sandbox.species().program().signature(slot))
        else {
            return;
        };
        let port_in = |blank: &str| Some(PortId { port: kind.port_in_blank(blank)?, row });
        let matters = |stretch: &Stretch| match *stretch {
            Stretch::Words(_) => false,
            Stretch::Blank(blank) => port_in(blank)
                .is_some_and(|id| node.wire(&id.to_string()).is_some() || (id.port.matters)(&signature)),
        };
        for (index, part) in prose.text().split(['[', ']']).enumerate() {
            let stretches = stretches(part, |blank| port_in(blank).is_some());
            let is_bracketed = index % 2 == 1;
            if is_bracketed && !stretches.iter().any(matters) {
                continue;
            }
            for stretch in stretches {
                match stretch {
                    Stretch::Words(words) => {
                        clause.say(&agreeing(clause.pieces.last().map_or("", |last| &last.text), words));
                    }
                    Stretch::Blank(blank) => {
                        let Some(port) = port_in(blank) else { continue };
                        clause.leave_blank(
                            Socket::Port(id, port.to_string()),
                            self.in_port(id, port, &signature),
                        );
                    }
                }
            }
        }
    }

    fn in_port(&self, id: NodeId, port: PortId, signature: &Signature) -> String {
        let node = &self.expert.nodes[&id];
        match (node.ports.get(&port.to_string()), port.port.field) {
            (Some(Setting::Wire(source)), _) => self.wired(id, signature.kind, *source, port),
            (None, Field::NumberOrSpecies(_)) if signature.compares_species() => EMPTY.to_owned(),
            (setting, _) => in_blank(node, port.port, setting),
        }
    }

    fn wired(&self, user: NodeId, kind: &NodeKind, source: NodeId, id: PortId) -> String {
        let follows_on =
            self.numbers.get(&source).map(|number| number + 1) == self.numbers.get(&user).copied();
        let is_subject = id.row.is_none() && matches!(id.port.name, "ranking" | "things");
        match self.reference(source) {
            _ if follows_on && is_subject && *kind == FILTER => {
                tr!("the items of the line before, as Filter's {ranking}" => "those").to_owned()
            }
            _ if follows_on && is_subject => {
                tr!("the items of the line before, as {ranking} or {things}" => "them").to_owned()
            }
            line if is_condition(id.port)
                && self.numbers.contains_key(&source)
                && !self.has_own_words(source) =>
            {
                tr!("in a node's sentence" => "if {line} says yes", line)
            }
            question if is_condition(id.port) => tr!("in a node's sentence" => "if {question}", question),
            words => words,
        }
    }

    /// Adds what goes to an input of an expert, or to a port that the node should not have.
    fn add_argument(&self, clause: &mut Clause, id: NodeId, input: &str, is_first: bool) {
        let (gap, template) = if is_first {
            (", ", msg!("after \"Ask {expert},\"" => "with {value} as its {input}"))
        } else {
            (" ", msg!("after \"with {value} as its {input}\"" => "and {value} as its {input}"))
        };
        clause.say(gap);
        let value = self.argument(self.expert.nodes[&id].ports.get(input));
        let blank = Piece { text: value, blank: Some(Socket::Port(id, input.to_owned())) };
        clause.say_around(template, ("value", blank), &[("input", &localised(input))]);
    }

    fn argument(&self, setting: Option<&Setting>) -> String {
        match setting {
            Some(Setting::Wire(source)) => self.reference(*source),
            Some(Setting::Number(number)) => exact_number(*number),
            Some(Setting::Word(word)) => localised_word(word).into_owned(),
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
            return tr!("in a blank" => "node {id}, which is gone", id = source);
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
            return tr!("{name} (line {number})", name = self.namer().name(source), number);
        }
        let wire_type = self.slot(source).map(|slot| self.sandbox.species().program().wire_type(slot));
        match (node.expert().or(node.input_name()).or(node.dial_name()), wire_type) {
            (Some(name), _) => tr!("{name} (line {number})", name = localised(name), number),
            (_, Some(WireType::Ranking(kinds))) => items_from_line(kinds, *number),
            (_, Some(WireType::Each(..))) => tr!("in a blank" => "what line {number} says of each", number),
            _ => tr!("in a blank" => "line {number}", number),
        }
    }

    pub(super) fn answer_clause(&self) -> Clause {
        let mut clause = Clause::default();
        let template = if self.sandbox.scope() == ScopeId::TOP {
            msg!("the last sentence of a brain" => "The pet does the best of {answer}")
        } else {
            msg!("the last sentence of an expert" => "Answer with {answer}")
        };
        let text = self.expert.says.map_or(EMPTY.to_owned(), |says| self.reference(says));
        clause.say_around(template, ("answer", Piece { text, blank: Some(Socket::Answer) }), &[]);
        clause.ended(".")
    }
}
