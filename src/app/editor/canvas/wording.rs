//! A node as a sentence with blanks. Knows nothing of sizes or painting.

use std::ops::Range;

use crate::brain::{Node, NodeId, Setting, Socket, agreeing};
use crate::compile::ScopeId;
use crate::language::{Message, Stretch, localised, msg, stretches, tr};
use crate::nodes::{Field, Flow, LOGIC, NodeKind, Port, PortId, RULES, Signature, localised_word};
use crate::sentences::{Called, Namer};
use crate::sim::Species;
use crate::text::exact_number;
use crate::value::{Shape, Shapes, WireType, answer_label, yes_or_no};
use crate::workspace::compound_edits::EditSandbox;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// On the first line of a row.
    pub number: Option<Piece>,
    pub pieces: Vec<Piece>,
    pub pin: Option<Pin>,
    pub row: Option<u32>,
    pub slot: Option<Slot>,
}

/// The stretch of a line that says what is on its pin. A click there offers what could be.
#[derive(Clone, Debug)]
pub struct Slot {
    pub pieces: Range<usize>,
    pub filled: Filled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filled {
    Yes,
    NotYet,
    /// Not yet, and the node gives nothing until it is.
    Needed,
}

impl Line {
    fn push_slot(&mut self, pieces: Vec<Piece>, filled: Filled) {
        self.slot = Some(Slot { pieces: self.pieces.len()..self.pieces.len() + pieces.len(), filled });
        self.pieces.extend(pieces);
    }
}

const CHOOSE: Message = msg!("in an empty blank" => "choose…");

#[derive(Clone, Debug)]
pub struct Pin {
    pub socket: Socket,
    pub takes: Shapes,
    /// The shape of what is wired in, if that is known.
    pub carries: Option<Shape>,
    pub help: String,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub blank: Blank,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    /// Fixed words.
    None,
    /// Words that matter less than the rest.
    Faint,
    Choice {
        port: String,
        options: Vec<Alternative>,
        chosen: Option<Setting>,
    },
    /// It may belong to the node that feeds this one.
    Number {
        owner: NodeId,
        port: String,
        value: f64,
        is_ticks: bool,
    },
    InputName,
    /// The name of a heading or a scent.
    Name {
        port: &'static str,
    },
    /// The name of one of the species in the world.
    Species {
        port: String,
    },
    /// A row's number, which opens its menu.
    Row(u32),
    AddRow,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub label: String,
    pub help: &'static str,
    pub setting: Option<Setting>,
}

impl Piece {
    fn new(text: impl Into<String>, blank: Blank) -> Self {
        Self { text: text.into(), blank }
    }
}

/// Words the nodes of one use of an expert.
pub struct Wording<'a> {
    pub species: &'a Species,
    pub scope: ScopeId,
    pub sandbox: EditSandbox,
}

impl Wording<'_> {
    pub fn wire_type(&self, source: NodeId) -> WireType {
        let program = self.species.program();
        program.scope(self.scope).slot(source).map_or(WireType::Unknown, |slot| program.wire_type(slot))
    }

    pub fn answer_pin(&self, says: Option<NodeId>) -> Pin {
        let help = match self.scope {
            ScopeId::TOP => tr!("The pet does the best action on this wire. With none, it rests."),
            _ => tr!("This is what the expert gives to whoever uses it."),
        };
        self.pin(Socket::Answer, says, help)
    }

    fn pin(&self, socket: Socket, source: Option<NodeId>, help: &str) -> Pin {
        let carries = source.and_then(|source| self.wire_type(source).shape());
        Pin { takes: self.sandbox.takes(&socket), socket, carries, help: help.to_owned() }
    }

    /// The node's title, which is a choice for those that are named by a word.
    pub fn title(&self, id: NodeId, node: &Node) -> Piece {
        node.label
            .as_ref()
            .map_or_else(|| self.own_title(id, node), |label| Piece::new(localised(label), Blank::None))
    }

    fn own_title(&self, id: NodeId, node: &Node) -> Piece {
        let port = node.kind().and_then(NodeKind::title_port).zip(self.signature(id));
        let blank = port.map(|(port, signature)| self.unwired(id, node, port.name, port, &signature).blank);
        Piece::new(node.title(), blank.unwrap_or(Blank::None))
    }

    fn signature(&self, id: NodeId) -> Option<Signature<'_>> {
        let program = self.species.program();
        Some(program.signature(program.scope(self.scope).slot(id)?))
    }

    pub fn lines(&self, id: NodeId, node: &Node) -> Vec<Line> {
        let mut lines = match node.kind().zip(self.signature(id)) {
            Some((kind, signature)) => self.sentence(id, node, kind, &signature),
            None => Vec::new(),
        };
        let used = node.expert().and_then(|name| self.species.brain().expert(name));
        let inputs = used.map(|expert| expert.inputs()).unwrap_or_default();
        let is_stray = |name: &&str| {
            !inputs.contains(name) && node.kind().is_none_or(|kind| kind.port_named(name).is_none())
        };
        let strays = node.ports.keys().map(String::as_str).filter(is_stray);
        // A label takes the title's place, and the learner must still see what sort of node this is.
        if node.label.is_some() {
            let mut title = self.own_title(id, node);
            if title.blank == Blank::None {
                title.blank = Blank::Faint;
            }
            lines.insert(0, Line { pieces: vec![title], ..Line::default() });
        }
        lines.extend(inputs.iter().copied().chain(strays).map(|name| self.named_line(id, node, name)));
        lines
    }

    fn sentence(&self, id: NodeId, node: &Node, kind: &NodeKind, signature: &Signature) -> Vec<Line> {
        let line = |template: &Message, row: Option<u32>| self.line(id, node, *template, row, signature);
        let mut lines: Vec<Line> = kind.sentence.iter().filter_map(|template| line(template, None)).collect();
        for row in node.shown_rows() {
            let first = lines.len();
            lines.extend(kind.row_sentence.iter().filter_map(|template| line(template, Some(row))));
            if let Some(line) = lines.get_mut(first) {
                line.number = Some(Piece::new(row.to_string(), Blank::Row(row)));
            }
        }
        if !kind.row.is_empty() {
            lines.push(Line {
                pieces: vec![Piece::new(format!("+ {}", kind.row_noun.adding()), Blank::AddRow)],
                ..Line::default()
            });
        }
        lines
    }

    /// Fills in one line of the sentence. A line whose blanks all make no difference is left out.
    fn line(
        &self,
        id: NodeId,
        node: &Node,
        template: Message,
        row: Option<u32>,
        signature: &Signature,
    ) -> Option<Line> {
        let mut line = Line { row, ..Line::default() };
        // A node with nothing to set needs no words but its title.
        let has_settings = signature.kind.ports.iter().any(|port| (port.matters)(signature));
        let mut is_needed = has_settings && !template.english().contains('{');
        for stretch in stretches(template.text(), |blank| signature.kind.port_in_blank(blank).is_some()) {
            let port = match stretch {
                Stretch::Blank(blank) => signature.kind.port_in_blank(blank)?,
                Stretch::Words(words) if words.trim().is_empty() => continue,
                Stretch::Words(words) => {
                    let words = agreeing(line.pieces.last().map_or("", |last| &last.text), words.trim());
                    line.pieces
                        .push(Piece::new(words, if row.is_some() { Blank::Faint } else { Blank::None }));
                    continue;
                }
            };
            let name = PortId { port, row }.to_string();
            let source = node.wire(&name);
            if source.is_none() && !(port.matters)(signature) {
                continue;
            }
            is_needed = true;
            let piece = self.unwired(id, node, &name, port, signature);
            match (source, self.empty_slot(node, PortId { port, row }, &piece)) {
                (Some(source), _) => line.push_slot(self.named(source), Filled::Yes),
                (None, Some((text, filled))) => line.push_slot(vec![Piece::new(text, Blank::None)], filled),
                (None, None) => line.pieces.push(piece),
            }
            // Until the main pin has its wire, no other pin of the same look can take that wire by mistake.
            let awaits_main =
                signature.kind.main_port().is_some_and(|main| !node.ports.contains_key(main.name));
            let is_decoy = awaits_main
                && !port.is_main
                && source.is_none()
                && port.takes.and(Shapes::RANKING) != Shapes::NONE;
            if is_decoy {
                line.slot = None;
            } else if port.takes != Shapes::NONE || (source.is_some() && line.pin.is_none()) {
                line.pin = Some(self.pin(Socket::Port(id, name), source, port.help.text()));
            }
        }
        is_needed.then_some(line)
    }

    /// What a port calls the node that feeds it.
    fn named(&self, source: NodeId) -> Vec<Piece> {
        let pieces = Namer { species: self.species, scope: self.scope }.pieces(source).into_iter();
        let piece = |called: Called| match called {
            Called::Words(words) => Piece::new(words.trim(), Blank::None),
            Called::Number(owner, port, value) => number(owner, &port, value, false),
        };
        pieces.map(piece).collect()
    }

    /// The words for a port with no wire, if it is one that is filled from the list of phrases.
    fn empty_slot(&self, node: &Node, id: PortId, as_typed: &Piece) -> Option<(String, Filled)> {
        let is_set = node.ports.contains_key(&id.to_string());
        let is_row_bare = id.row.zip(node.kind()).is_some_and(|(row, kind)| {
            let mut advice = kind.row.iter().filter(|port| port.flow != Flow::Steers);
            advice.all(|port| !node.ports.contains_key(&PortId { port, row: Some(row) }.to_string()))
        });
        Some(match (id.port.field, &as_typed.blank) {
            (_, Blank::Number { .. }) => return None,
            (Field::YesNo(_), _) if !is_set && (is_row_bare || node.kind() == Some(&LOGIC)) => {
                (CHOOSE.to_string(), Filled::NotYet)
            }
            (Field::YesNo(_), _) => (as_typed.text.clone(), Filled::Yes),
            (Field::Anything, _) if is_set => (as_typed.text.clone(), Filled::Yes),
            (Field::Anything | Field::Blank(_), _) if id.port.is_main && id.row.is_none() => {
                (CHOOSE.to_string(), Filled::Needed)
            }
            (Field::Anything, _) => (CHOOSE.to_string(), Filled::NotYet),
            (Field::Blank(_), _) if id.row.is_some() => (CHOOSE.to_string(), Filled::NotYet),
            (Field::Blank(text), _) => {
                (node.unusual_blank(id.port).unwrap_or(text.text()).to_owned(), Filled::Yes)
            }
            _ => return None,
        })
    }

    fn unwired(&self, id: NodeId, node: &Node, name: &str, port: &Port, signature: &Signature) -> Piece {
        let option = |label: &str, help: &'static str, word: &str| Alternative {
            label: label.to_owned(),
            help,
            setting: Some(Setting::word(word)),
        };
        let number = |value: f64| number(id, name, value, matches!(port.field, Field::Ticks(_)));
        match (port.field, node.ports.get(name)) {
            (Field::Choice(choice), setting) => {
                let fitting = choice.fitting(signature, node.word(name)).into_iter();
                let default = Setting::word(choice.words[0].name);
                choose(
                    name,
                    setting.or(Some(&default)),
                    fitting.map(|word| option(word.label.text(), word.help.text(), word.name)).collect(),
                )
            }
            (Field::DialName, setting) => choose(
                name,
                setting,
                self.species.brain().dials.keys().map(|dial| option(&localised(dial), "", dial)).collect(),
            ),
            (Field::InputName, _) => {
                Piece::new(localised(node.input_name().unwrap_or_default()), Blank::InputName)
            }
            (Field::Name(of), _) => Piece::new(
                localised(node.word(name).unwrap_or(of.first_name())),
                Blank::Name { port: port.name },
            ),
            (Field::NumberOrSpecies(_), setting @ (None | Some(Setting::Word(_))))
                if setting.is_some() || signature.compares_species() =>
            {
                Piece::new(
                    localised(node.word(name).unwrap_or("…")),
                    Blank::Species { port: name.to_owned() },
                )
            }
            (Field::YesNo(default), setting) => {
                let [yes, no] = if node.kind() == Some(&RULES) {
                    [tr!("after \"when\" in a rule" => "always"), tr!("after \"when\" on a node" => "never")]
                } else if port.takes == Shapes::YES_NO {
                    [tr!("after \"when\" on a node" => "always"), tr!("after \"when\" on a node" => "never")]
                } else {
                    [true, false].map(answer_label)
                };
                choose(
                    name,
                    setting.or(Some(&Setting::word(yes_or_no(default)))),
                    vec![option(yes, "", "yes"), option(no, "", "no")],
                )
            }
            (_, Some(Setting::Number(value))) => number(*value),
            (Field::Number(default) | Field::Ticks(default) | Field::NumberOrSpecies(default), _) => {
                number(default)
            }
            (Field::Stream, _) => number(id.0.into()),
            (Field::Anything, _) => {
                Piece::new(localised_word(node.word(name).unwrap_or_default()), Blank::None)
            }
            (Field::Blank(text), _) => Piece::new(text.text(), Blank::Faint),
        }
    }

    /// The line for an expert's input, or for a port that the node should not have.
    fn named_line(&self, id: NodeId, node: &Node, name: &str) -> Line {
        let socket = Socket::Port(id, name.to_owned());
        let pin = self.pin(
            socket,
            node.wire(name),
            tr!("This goes to the Input node of that name, inside the expert."),
        );
        let mut line = Line {
            pieces: vec![Piece::new(localised(name), Blank::Faint)],
            pin: Some(pin),
            ..Line::default()
        };
        match node.ports.get(name) {
            Some(Setting::Wire(source)) => line.push_slot(self.named(*source), Filled::Yes),
            Some(Setting::Number(value)) => line.pieces.push(number(id, name, *value, false)),
            Some(Setting::Word(word)) => {
                line.push_slot(vec![Piece::new(localised_word(word), Blank::None)], Filled::Yes)
            }
            None => line.push_slot(vec![Piece::new(CHOOSE.text(), Blank::None)], Filled::Needed),
        }
        line
    }
}

fn number(owner: NodeId, port: &str, value: f64, is_ticks: bool) -> Piece {
    Piece::new(exact_number(value), Blank::Number { owner, port: port.to_owned(), value, is_ticks })
}

fn choose(port: &str, setting: Option<&Setting>, options: Vec<Alternative>) -> Piece {
    let text = match (options.iter().find(|option| option.setting.as_ref() == setting), setting) {
        (Some(option), _) => option.label.clone(),
        (None, Some(Setting::Word(word))) => word.clone(),
        (None, Some(Setting::Number(number))) => exact_number(*number),
        (None, _) => "…".to_owned(),
    };
    Piece::new(text, Blank::Choice { port: port.to_owned(), options, chosen: setting.cloned() })
}
