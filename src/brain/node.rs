//! One node of an expert, and what is in its ports.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::language::localised;
use crate::nodes::{self, Field, NodeKind, Picture, Port, PortId, localised_word};
use crate::text::capitalised;

/// Unique in the whole brain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl fmt::Display for NodeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Kind(&'static NodeKind),
    Expert(String),
    /// A kind that is not in the catalogue, kept so that it can be saved again.
    Unknown(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Wire(NodeId),
    Number(f64),
    Word(String),
}

impl Setting {
    pub fn word(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub role: Role,
    /// A port that is left out has its default.
    pub ports: BTreeMap<String, Setting>,
    /// The name that the learner has given it. It has no effect on a run.
    pub label: Option<String>,
    pub is_off: bool,
    pub rows_off: BTreeSet<u32>,
    /// The ids that this node's memory is filed under, where regrouping has made them differ from
    /// its own. They matter only to a run in progress, so they are not saved.
    pub lineage: Option<Vec<NodeId>>,
}

impl Node {
    const NAME: &str = "name";
    const STREAM: &str = "stream";

    pub fn new(role: Role) -> Self {
        Self {
            role,
            ports: BTreeMap::new(),
            label: None,
            is_off: false,
            rows_off: BTreeSet::new(),
            lineage: None,
        }
    }

    pub fn of(kind: &'static NodeKind) -> Self {
        Self::new(Role::Kind(kind))
    }

    pub fn using(expert: &str) -> Self {
        Self::new(Role::Expert(expert.to_owned()))
    }

    /// An input or a dial.
    pub fn named(kind: &'static NodeKind, name: &str) -> Self {
        Self::of(kind).with(Self::NAME, Setting::word(name))
    }

    pub fn with(mut self, port: &str, setting: Setting) -> Self {
        self.ports.insert(port.to_owned(), setting);
        self
    }

    pub fn kind(&self) -> Option<&'static NodeKind> {
        match self.role {
            Role::Kind(kind) => Some(kind),
            _ => None,
        }
    }

    /// The name of the expert that this node uses.
    pub fn expert(&self) -> Option<&str> {
        match &self.role {
            Role::Expert(name) => Some(name),
            _ => None,
        }
    }

    /// For display.
    pub fn title(&self) -> String {
        match &self.role {
            Role::Expert(name) => localised(name).into_owned(),
            Role::Unknown(name) => name.clone(),
            Role::Kind(kind) => {
                let word = kind
                    .title_port()
                    .and_then(|port| Some(port.word_label(self.word_or_default(port.name)?)));
                word.map_or_else(|| kind.title.to_string(), |word| capitalised(&word))
            }
        }
    }

    /// What an unwired port stands for in this node, if that is not what it does in others of its kind.
    pub fn unusual_blank(&self, port: &Port) -> Option<&'static str> {
        let (title_word, text) = port.unwired_for?;
        let is_so = self.word(self.kind()?.title_port()?.name) == Some(title_word);
        (is_so && !self.ports.contains_key(port.name)).then(|| text.text())
    }

    /// The picture of its kind.
    pub fn picture(&self) -> Option<Picture> {
        let kind = self.kind()?;
        let title_word = kind.title_port().and_then(|port| match port.field {
            Field::Choice(choice) => choice.words.iter().position(|it| Some(it.name) == self.word(port.name)),
            _ => None,
        });
        kind.pictures.get(title_word.unwrap_or(0)).copied()
    }

    /// Its label, or else its title, for display.
    pub fn name(&self) -> String {
        self.label.as_deref().map_or_else(|| self.title(), |label| localised(label).into_owned())
    }

    /// How the port or the input of this name is displayed.
    pub fn port_label(&self, port: &str) -> String {
        let known = self.kind().and_then(|kind| kind.port_named(port));
        known.map_or_else(|| localised(port).into_owned(), PortId::label)
    }

    /// The word on a port, or its default, for a message that quotes it.
    pub fn term(&self, port: &str) -> Option<Cow<'_, str>> {
        let word = self.word_or_default(port)?;
        let listed = self.kind().and_then(|kind| kind.port_named(port)?.port.word_named(word));
        Some(listed.map_or_else(|| localised_word(word), |listed| listed.term().into()))
    }

    /// Whether nothing differs but the label.
    pub(super) fn acts_like(&self, other: &Self) -> bool {
        let Self { role, ports, label: _, is_off, rows_off, lineage } = self;
        (role, ports, is_off, rows_off, lineage)
            == (&other.role, &other.ports, &other.is_off, &other.rows_off, &other.lineage)
    }

    pub fn word_or_default(&self, port: &str) -> Option<&str> {
        self.word(port).or_else(|| match self.kind()?.port_named(port)?.port.field {
            Field::Choice(choice) => Some(choice.words[0].name),
            _ => None,
        })
    }

    pub fn word(&self, port: &str) -> Option<&str> {
        match self.ports.get(port)? {
            Setting::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn wire(&self, port: &str) -> Option<NodeId> {
        match self.ports.get(port)? {
            Setting::Wire(source) => Some(*source),
            _ => None,
        }
    }

    /// Each wired port, with the node that feeds it.
    pub fn wires(&self) -> impl Iterator<Item = (&str, NodeId)> {
        self.ports.keys().filter_map(|port| Some((port.as_str(), self.wire(port)?)))
    }

    /// Whether it has an effect with no wire leaving it, given the experts that do.
    pub fn acts_alone(&self, experts_that_do: &BTreeSet<&str>) -> bool {
        self.kind().is_some_and(|kind| kind.acts_alone)
            || self.expert().is_some_and(|name| experts_that_do.contains(name))
    }

    pub fn input_name(&self) -> Option<&str> {
        self.name_if(&nodes::INPUT)
    }

    pub fn dial_name(&self) -> Option<&str> {
        self.name_if(&nodes::DIAL)
    }

    fn name_if(&self, kind: &NodeKind) -> Option<&str> {
        self.word(Self::NAME).filter(|_| self.kind() == Some(kind))
    }

    pub(super) fn set_name(&mut self, name: &str) {
        self.ports.insert(Self::NAME.to_owned(), Setting::word(name));
    }

    /// The numbers of the rows that have anything set.
    pub fn rows(&self) -> BTreeSet<u32> {
        let port_ids = self.ports.keys().filter_map(|name| self.kind()?.port_named(name));
        port_ids.filter_map(|port| port.row).collect()
    }

    /// The ports that the node runs with, in the order that its meaning reads them.
    pub fn port_ids(&self) -> Vec<PortId> {
        self.kind().map(|kind| kind.ports_with(self.rows()).collect()).unwrap_or_default()
    }

    pub fn lineage(&self, id: NodeId) -> Vec<NodeId> {
        self.lineage.clone().unwrap_or_else(|| vec![id])
    }

    /// The random stream, if the node has been given one.
    pub(super) fn stream(&self) -> Option<f64> {
        match self.ports.get(Self::STREAM)? {
            Setting::Number(stream) if self.kind().is_some() => Some(*stream),
            _ => None,
        }
    }

    /// A copy that will draw its own random numbers and start its own memory.
    pub(super) fn fresh_copy(&self) -> Self {
        let mut copy = Self { lineage: None, ..self.clone() };
        if self.stream().is_some() {
            copy.ports.remove(Self::STREAM);
        }
        copy
    }

    /// A copy that will act just as this node does, though it gets another id.
    pub(super) fn true_copy(&self, id: NodeId) -> Self {
        let mut copy = Self { lineage: Some(self.lineage(id)), ..self.clone() };
        let is_random = self.kind().is_some_and(|kind| {
            matches!(kind.name, "chance" | "manager") || self.word("by") == Some("chance")
        });
        if is_random {
            copy.ports.entry(Self::STREAM.to_owned()).or_insert(Setting::Number(id.0.into()));
        }
        copy
    }

    /// Replaces the setting of each wired port, or clears it.
    pub(super) fn rewire(&mut self, mut replacement: impl FnMut(NodeId) -> Option<Setting>) {
        self.ports.retain(|_, setting| match *setting {
            Setting::Wire(source) => replacement(source).map(|new| *setting = new).is_some(),
            _ => true,
        });
    }
}
