//! Reads each expert once: looks up its kinds, ports, words and dials, and fills in the defaults.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::problem::Problems;
use super::{Fault, Problem};
use crate::brain::{Brain, Hierarchy, Node, NodeId, Role, Setting};
use crate::nodes::{self, CATALOGUE, Field, Flow, NodeKind, Operand, PortId, VaryingDial};
use crate::text::{fold, nearest};
use crate::value::{Scalar, Shape};

/// Where an operand will come from, once it is known which use of the expert is meant.
pub(super) enum Source<'a> {
    Fixed(Operand),
    /// The node at this index in the same expert.
    Sibling(usize),
    Input(&'a str),
}

pub(super) struct Template<'a> {
    pub kind: &'static NodeKind,
    pub ports: Arc<[PortId]>,
    pub sources: Vec<Source<'a>>,
    pub is_broken: bool,
    pub is_off: bool,
    /// The index of the expert that the node uses, and what it gives to each input.
    pub uses: Option<(usize, BTreeMap<&'a str, Source<'a>>)>,
}

pub(super) struct ResolvedExpert<'a> {
    pub name: Arc<str>,
    pub ids: Arc<[NodeId]>,
    pub nodes: Vec<Template<'a>>,
    pub says: Option<usize>,
}

pub(super) fn resolve_ports<'a>(
    brain: &'a Brain,
    hierarchy: &Hierarchy,
    varying: &[VaryingDial],
    problems: &mut Problems,
) -> Vec<ResolvedExpert<'a>> {
    let inputs: Vec<BTreeSet<&str>> =
        brain.experts.values().map(|it| it.inputs().into_iter().collect()).collect();
    let varying: BTreeMap<&str, u32> = varying.iter().map(|dial| dial.name.as_str()).zip(0..).collect();
    let experts = brain.experts.iter().enumerate().map(|(index, (name, expert))| {
        let ids: Arc<[NodeId]> = expert.nodes.keys().copied().collect();
        let mut resolver = Resolver {
            brain,
            varying: &varying,
            inputs: &inputs,
            expert: name,
            ids: &ids,
            node: None,
            kind: None,
            problems,
        };
        let says = expert.says.and_then(|id| resolver.sibling(None, id));
        let nodes =
            expert.nodes.iter().map(|(id, node)| resolver.node(*id, node, hierarchy.used_by(index, node)));
        ResolvedExpert { name: name.as_str().into(), nodes: nodes.collect(), ids, says }
    });
    experts.collect()
}

const NOTHING: Source = Source::Fixed(Operand::Value(Scalar::Nothing));

struct Resolver<'a, 'b> {
    brain: &'a Brain,
    /// The place of each dial among those that vary.
    varying: &'b BTreeMap<&'b str, u32>,
    /// The inputs of every expert.
    inputs: &'b [BTreeSet<&'a str>],
    expert: &'a str,
    ids: &'b [NodeId],
    node: Option<NodeId>,
    kind: Option<&'static NodeKind>,
    problems: &'b mut Problems,
}

impl<'a> Resolver<'a, '_> {
    fn report(&mut self, port: Option<&str>, fault: Fault) {
        let (expert, port) = (self.expert.to_owned(), port.map(str::to_owned));
        self.problems.add(Problem { expert, node: self.node, port, kind: self.kind, fault });
    }

    fn node(&mut self, id: NodeId, node: &'a Node, used: Option<usize>) -> Template<'a> {
        self.node = Some(id);
        self.kind = node.kind();
        let mut template = Template {
            kind: &nodes::RELAY,
            ports: nodes::RELAY.ports_with([]).collect(),
            sources: vec![NOTHING],
            is_broken: false,
            is_off: node.is_off,
            uses: None,
        };
        match (&node.role, used) {
            (Role::Kind(kind), _) => self.catalogue_node(id, node, kind, &mut template),
            (Role::Expert(_), Some(used)) => template.uses = Some((used, self.arguments(node, used))),
            (Role::Expert(name), None) if self.brain.experts.contains_key(name) => {
                self.report(None, Fault::InsideItself(name.clone()));
            }
            (Role::Expert(name), None) => {
                let guess = nearest(name, self.brain.experts.keys().map(String::as_str));
                self.report(None, Fault::UnknownExpert { name: name.clone(), guess });
            }
            (Role::Unknown(name), _) => {
                let guess = nearest(name, CATALOGUE.iter().map(|kind| kind.name));
                self.report(None, Fault::UnknownKind { name: name.clone(), guess });
            }
        }
        template
    }

    fn catalogue_node(
        &mut self,
        id: NodeId,
        node: &'a Node,
        kind: &'static NodeKind,
        template: &mut Template<'a>,
    ) {
        template.kind = kind;
        template.ports = node.port_ids().into();
        template.sources.clear();
        for port in template.ports.iter() {
            let name = port.to_string();
            let source = self.port(id, *port, &name, node.ports.get(&name)).unwrap_or_else(|fault| {
                self.report(Some(&name), fault);
                template.is_broken = true;
                NOTHING
            });
            let is_silenced =
                port.port.flow != Flow::Steers && port.row.is_some_and(|row| node.rows_off.contains(&row));
            template.sources.push(if is_silenced { Source::Fixed(Operand::Unwired) } else { source });
        }
        for name in node.ports.keys().filter(|name| kind.port_named(name).is_none()) {
            let rows = node.shown_rows().into_iter().take(9);
            let known: Vec<String> = kind.ports_with(rows).map(|port| port.to_string()).collect();
            self.report(
                Some(name),
                Fault::UnknownPort { guess: nearest(name, known.iter().map(String::as_str)) },
            );
            template.is_broken = true;
        }
    }

    fn port(
        &mut self,
        id: NodeId,
        port: PortId,
        name: &str,
        setting: Option<&'a Setting>,
    ) -> Result<Source<'a>, Fault> {
        let number = |number: f64| Source::Fixed(Operand::Value(Scalar::from(number)));
        let named = |name: &str| Source::Fixed(Operand::Name(fold(name).into()));
        Ok(match (port.port.field, setting) {
            (Field::InputName, Some(Setting::Word(input))) => Source::Input(input),
            (Field::DialName, Some(Setting::Word(dial))) => Source::Fixed(self.dial(dial)?),
            (Field::Name(_) | Field::NumberOrSpecies(_), Some(Setting::Word(word)))
                if !fold(word).is_empty() =>
            {
                named(word)
            }
            (Field::Name(of), None) => named(of.first_name()),
            (Field::InputName | Field::DialName | Field::Name(_), _) => return Err(Fault::NoName),
            (Field::Choice(choice), Some(Setting::Word(word))) => {
                let index = choice.words.iter().position(|known| known.name == word);
                let known = || choice.words.iter().map(|known| known.name).collect();
                Source::Fixed(Operand::Word(index.ok_or_else(|| unknown_word(word, known()))?))
            }
            (Field::Ticks(_), Some(Setting::Number(ticks))) if *ticks < 1.0 => {
                return Err(Fault::TooFewTicks);
            }
            (_, Some(Setting::Word(word))) if !port.port.takes.has(Shape::YesNo) => {
                return Err(unknown_word(word, Vec::new()));
            }
            (_, Some(setting)) => self.value_or_wire(name, setting)?,
            (Field::Blank(_) | Field::Anything, None) => Source::Fixed(Operand::Unwired),
            (Field::Number(default) | Field::Ticks(default) | Field::NumberOrSpecies(default), None) => {
                number(default)
            }
            (Field::Stream, None) => number(id.0.into()),
            (Field::YesNo(default), None) => Source::Fixed(Operand::Value(Scalar::from(default))),
            (Field::Choice(_), None) => Source::Fixed(Operand::Word(0)),
        })
    }

    fn value_or_wire(&mut self, port: &str, setting: &Setting) -> Result<Source<'a>, Fault> {
        Ok(Source::Fixed(Operand::Value(match setting {
            Setting::Wire(id) => return Ok(self.sibling(Some(port), *id).map_or(NOTHING, Source::Sibling)),
            Setting::Number(number) => Scalar::from(*number),
            Setting::Word(word) if word == "yes" || word == "no" => Scalar::from(word == "yes"),
            Setting::Word(word) => return Err(unknown_word(word, vec!["yes", "no"])),
        })))
    }

    fn sibling(&mut self, port: Option<&str>, id: NodeId) -> Option<usize> {
        self.ids.binary_search(&id).inspect_err(|_| self.report(port, Fault::WireToNowhere(id))).ok()
    }

    fn dial(&self, name: &str) -> Result<Operand, Fault> {
        if let Some(index) = self.varying.get(name) {
            return Ok(Operand::OwnDial(*index));
        }
        let dials = &self.brain.dials;
        let unknown = || Fault::UnknownDial {
            name: name.to_owned(),
            guess: nearest(name, dials.keys().map(String::as_str)),
        };
        dials.get(name).map(|dial| Operand::Value(dial.value.into())).ok_or_else(unknown)
    }

    fn arguments(&mut self, node: &'a Node, used: usize) -> BTreeMap<&'a str, Source<'a>> {
        let inputs = &self.inputs[used];
        let argument = |(name, setting): (&'a String, &'a Setting)| {
            let source = match inputs.contains(name.as_str()) {
                true => self.value_or_wire(name, setting),
                false => Err(Fault::UnknownPort { guess: nearest(name, inputs.iter().copied()) }),
            };
            Some((name.as_str(), source.map_err(|fault| self.report(Some(name), fault)).ok()?))
        };
        node.ports.iter().filter_map(argument).collect()
    }
}

fn unknown_word(word: &str, known: Vec<&'static str>) -> Fault {
    Fault::UnknownWord { word: word.to_owned(), guess: nearest(word, known.iter().copied()), known }
}
