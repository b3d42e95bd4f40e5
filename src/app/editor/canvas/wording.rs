//! A node as a sentence with blanks. Knows nothing of sizes or painting.

use crate::brain::{Node, NodeId, Setting, Socket};
use crate::compile::ScopeId;
use crate::nodes::{FIRST_HEADING, Field, NodeKind, Port, PortId, Signature};
use crate::sim::Species;
use crate::text::{after_amount, exact_number, with_article};
use crate::value::{Shape, Shapes, WireType, yes_or_no};
use crate::workspace::compound_edits::EditSandbox;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub pieces: Vec<Piece>,
    pub pin: Option<Pin>,
    pub row: Option<u32>,
}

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
    /// Stands for a wire that is not there yet.
    Waiting,
    Choice {
        port: String,
        options: Vec<Alternative>,
    },
    Number {
        port: String,
        value: f64,
        is_ticks: bool,
    },
    InputName,
    Heading,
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

    pub fn answer_line(&self, says: Option<NodeId>) -> Line {
        let (text, help) = match self.scope {
            ScopeId::TOP => ("the best", "The pet does the best action on this wire. With none, it rests."),
            _ => ("says this", "This is what the expert gives to whoever uses it."),
        };
        let pin = self.pin(Socket::Answer, says, help);
        Line { pieces: vec![Piece::new(text, Blank::None)], pin: Some(pin), row: None }
    }

    fn pin(&self, socket: Socket, source: Option<NodeId>, help: &str) -> Pin {
        let carries = source.and_then(|source| self.wire_type(source).shape());
        Pin { takes: self.sandbox.takes(&socket), socket, carries, help: help.to_owned() }
    }

    /// The node's title, which is a choice for those that are named by a word.
    pub fn title(&self, id: NodeId, node: &Node) -> Piece {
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
        if used.is_some() && inputs.is_empty() {
            let gives =
                if self.wire_type(id).shape() == Some(Shape::Actions) { "its advice" } else { "its answer" };
            lines.push(Line { pieces: vec![Piece::new(gives, Blank::Waiting)], ..Line::default() });
        }
        lines.extend(inputs.iter().copied().chain(strays).map(|name| self.named_line(id, node, name)));
        lines
    }

    fn sentence(&self, id: NodeId, node: &Node, kind: &NodeKind, signature: &Signature) -> Vec<Line> {
        let line = |template: &&str, row: Option<u32>| self.line(id, node, template, row, signature);
        let mut lines: Vec<Line> = kind.sentence.iter().filter_map(|template| line(template, None)).collect();
        for row in node.shown_rows() {
            let first = lines.len();
            lines.extend(kind.row_sentence.iter().filter_map(|template| line(template, Some(row))));
            lines
                .iter_mut()
                .skip(first)
                .take(1)
                .for_each(|line| line.pieces.insert(0, Piece::new(row.to_string(), Blank::Row(row))));
        }
        if !kind.row.is_empty() {
            lines.push(Line {
                pieces: vec![Piece::new(format!("+ add {}", with_article(kind.row_noun)), Blank::AddRow)],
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
        template: &str,
        row: Option<u32>,
        signature: &Signature,
    ) -> Option<Line> {
        let mut line = Line { row, ..Line::default() };
        let mut is_needed = !template.contains('{');
        for (index, part) in
            template.split(['{', '}']).map(str::trim).enumerate().filter(|(_, part)| !part.is_empty())
        {
            if index % 2 == 0 {
                let words = after_amount(line.pieces.last().map_or("", |last| &last.text), part);
                line.pieces.push(Piece::new(words, Blank::None));
                continue;
            }
            let port =
                signature.kind.ports.iter().chain(signature.kind.row).find(|port| port.name == part)?;
            let name = PortId { port, row }.to_string();
            let source = node.wire(&name);
            if source.is_none() && !(port.matters)(signature) {
                continue;
            }
            is_needed = true;
            line.pieces.push(match source {
                Some(source) => Piece::new(self.this(source), Blank::None),
                None => self.unwired(id, node, &name, port, signature),
            });
            if port.takes != Shapes::NONE || (source.is_some() && line.pin.is_none()) {
                line.pin = Some(self.pin(Socket::Port(id, name), source, port.help));
            }
        }
        is_needed.then_some(line)
    }

    fn this(&self, source: NodeId) -> String {
        match self.wire_type(source) {
            WireType::Ranking(kinds) => format!("these {}s", kinds.noun()),
            WireType::Each(..) => "each of these".to_owned(),
            WireType::Plain(_) | WireType::Unknown => "this".to_owned(),
        }
    }

    fn unwired(&self, id: NodeId, node: &Node, name: &str, port: &Port, signature: &Signature) -> Piece {
        let option = |label: &str, help: &'static str, word: &str| Alternative {
            label: label.to_owned(),
            help,
            setting: Some(Setting::word(word)),
        };
        let number = |value: f64| number(name, value, matches!(port.field, Field::Ticks(_)));
        match (port.field, node.ports.get(name)) {
            (Field::Choice(choice), setting) => {
                let fitting = choice.fitting(signature, node.word(name)).into_iter();
                let default = Setting::word(choice.words[0].name);
                choose(
                    name,
                    setting.or(Some(&default)),
                    fitting.map(|word| option(word.label, word.help, word.name)).collect(),
                )
            }
            (Field::DialName, setting) => choose(
                name,
                setting,
                self.species.brain().dials.keys().map(|dial| option(dial, "", dial)).collect(),
            ),
            (Field::InputName, _) => Piece::new(node.input_name().unwrap_or_default(), Blank::InputName),
            (Field::Heading, _) => Piece::new(node.word(name).unwrap_or(FIRST_HEADING), Blank::Heading),
            (Field::NumberOrSpecies(_), setting @ (None | Some(Setting::Word(_))))
                if setting.is_some() || signature.compares_species() =>
            {
                Piece::new(node.word(name).unwrap_or("…"), Blank::Species { port: name.to_owned() })
            }
            (Field::YesNo(default), setting) => {
                let [yes, no] =
                    if port.takes == Shapes::YES_NO { ["always", "never"] } else { ["yes", "no"] };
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
            (Field::Anything, setting) => anything(name, setting, port.takes),
            (Field::Blank(text), _) => Piece::new(text, Blank::Waiting),
        }
    }

    /// The line for an expert's input, or for a port that the node should not have.
    fn named_line(&self, id: NodeId, node: &Node, name: &str) -> Line {
        let socket = Socket::Port(id, name.to_owned());
        let pin =
            self.pin(socket, node.wire(name), "This goes to the Input node of that name, inside the expert.");
        let field = match node.ports.get(name) {
            Some(Setting::Wire(_)) => None,
            Some(Setting::Number(value)) => Some(number(name, *value, false)),
            None if !pin.takes.has(Shape::Number) && !pin.takes.has(Shape::YesNo) => None,
            setting => Some(anything(name, setting, pin.takes)),
        };
        Line {
            pieces: [Piece::new(name, Blank::None)].into_iter().chain(field).collect(),
            pin: Some(pin),
            row: None,
        }
    }
}

fn number(port: &str, value: f64, is_ticks: bool) -> Piece {
    Piece::new(exact_number(value), Blank::Number { port: port.to_owned(), value, is_ticks })
}

fn choose(port: &str, setting: Option<&Setting>, options: Vec<Alternative>) -> Piece {
    let text = match (options.iter().find(|option| option.setting.as_ref() == setting), setting) {
        (Some(option), _) => option.label.clone(),
        (None, Some(Setting::Word(word))) => word.clone(),
        (None, Some(Setting::Number(number))) => exact_number(*number),
        (None, _) => "…".to_owned(),
    };
    Piece::new(text, Blank::Choice { port: port.to_owned(), options })
}

fn anything(port: &str, setting: Option<&Setting>, takes: Shapes) -> Piece {
    let options = [
        ("…", "Nothing, until a wire is put in.", None, true),
        ("a number", "A number typed here.", Some(Setting::Number(1.0)), takes.has(Shape::Number)),
        ("yes", "", Some(Setting::word("yes")), takes.has(Shape::YesNo)),
        ("no", "", Some(Setting::word("no")), takes.has(Shape::YesNo)),
    ];
    let fitting = options.into_iter().filter(|(.., fits)| *fits);
    choose(
        port,
        setting,
        fitting
            .map(|(label, help, setting, _)| Alternative { label: label.to_owned(), help, setting })
            .collect(),
    )
}
