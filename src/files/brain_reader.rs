//! Makes a brain of what was read from its file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::brain_text::{BodyText, BrainText, ExpertText, NodeText, PositionText, SettingText};
use super::fields::{Name, Unique};
use super::part::Part;
use super::{FileError, WorldName, guess_or};
use crate::brain::{Brain, Expert, Hierarchy, Node, NodeId, Note, Position, Role, Setting, Wording};
use crate::language::tr;
use crate::limits::Limit;
use crate::nodes::{self, Field, NodeKind};
use crate::text::{fold, nearest, squeeze};
use crate::world::Base;

pub(super) fn read(file: &BrainText, part: &Part) -> Result<(Brain, WorldName), FileError> {
    check_ids(file, part)?;
    check_expert_names(file, part)?;
    let spellings = Spellings::of(file);
    let experts = file
        .experts
        .0
        .iter()
        .map(|(name, text)| (name.typed.clone(), Arc::new(spellings.expert(name, text))));
    let mut brain = Brain {
        name: file.name.clone(),
        author: file.author.clone(),
        colour: file.colour.as_ref().map(|colour| colour.0),
        figure: file.body.as_ref().and_then(|body| body.figure).map(|figure| figure.0).unwrap_or_default(),
        outfit: file.body.iter().flat_map(|body| &body.wears).map(|garment| garment.0).collect(),
        build: file.body.as_ref().map(BodyText::build).unwrap_or_default(),
        top: defined_name(&file.experts, &file.top),
        dials: file.dials.0.iter().map(|(name, dial)| (name.typed.clone(), dial.0)).collect(),
        experts: experts.collect(),
        layout: file.layout.0.iter().map(|(id, at)| (NodeId(*id), position(at))).collect(),
        next_id: 0,
    };
    brain.give_dials_streams();
    brain.next_id = brain.id_after_highest().max(file.next_id.unwrap_or(0));
    Hierarchy::of(&brain).check_limits().map_err(|limit| part_past(&limit, file, part).error(limit))?;
    Ok((brain, file.made_in.unwrap_or(Base::Meadow.into())))
}

/// A brain that is a field of another file.
pub(super) fn read_inside(file: &BrainText, part: &Part) -> Result<Brain, FileError> {
    read(file, part).map(|(brain, _)| brain)
}

/// The node that passes a limit, or else the whole brain.
fn part_past<'a>(limit: &Limit, file: &BrainText, part: &Part<'a>) -> Part<'a> {
    let Limit::MemoryTicks { node, .. } = limit else { return part.clone() };
    let found = file.experts.0.values().enumerate().find_map(|(index, expert)| {
        let place = expert.nodes.0.get_index_of(node)?;
        Some(part.field("experts").item(index).field("nodes").item(place))
    });
    found.unwrap_or_else(|| part.clone())
}

fn check_ids(file: &BrainText, part: &Part) -> Result<(), FileError> {
    let mut seen: BTreeSet<u32> = BTreeSet::new();
    for (index, expert) in file.experts.0.values().enumerate() {
        let field = |name: &'static str| part.field("experts").item(index).field(name);
        let is_stray = |id: &u32| !expert.nodes.0.contains_key(id);
        let not_here = |id: &u32| tr!("Node {id} is not in the expert that switches it off.", id);
        if let Some((place, id)) = expert.nodes.0.keys().enumerate().find(|(_, id)| !seen.insert(**id)) {
            let message =
                tr!("Node {id} is given twice. Each node in the whole file needs its own number.", id);
            return Err(field("nodes").item(place).malformed(message));
        }
        if let Some((place, id)) = expert.labels.0.keys().enumerate().find(|(_, id)| is_stray(id)) {
            let message = tr!("Node {id} is not in the expert that gives it a label.", id);
            return Err(field("labels").key(place).malformed(message));
        }
        if let Some(id) = expert.off.iter().find(|id| is_stray(id)) {
            return Err(field("off").malformed(not_here(id)));
        }
        if let Some((place, id)) = expert.rows_off.0.keys().enumerate().find(|(_, id)| is_stray(id)) {
            return Err(field("rows_off").key(place).malformed(not_here(id)));
        }
    }
    Ok(())
}

fn check_expert_names(file: &BrainText, part: &Part) -> Result<(), FileError> {
    let answers = file.answers.0.keys().enumerate().map(|(at, name)| (part.field("answers").key(at), name));
    let notes = file.notes.0.keys().enumerate().map(|(at, name)| (part.field("notes").key(at), name));
    let mut mentions = std::iter::once((part.field("top"), &file.top)).chain(answers).chain(notes);
    let Some((mention, name)) = mentions.find(|(_, name)| !file.experts.0.contains_key(*name)) else {
        return Ok(());
    };
    let guess = nearest(&name.typed, file.experts.0.keys().map(|name| name.typed.as_str()));
    let advice = guess_or(&guess, tr!("Name one of the experts in this file."));
    Err(mention.malformed(tr!("There is no expert called \"{name}\". {advice}", name = name.typed, advice)))
}

fn position((x, y): &PositionText) -> Position {
    Position::new(x.0, y.0)
}

/// A name as it is spelt where it is defined, or as it was typed if it is defined nowhere.
fn defined_name<T>(definitions: &Unique<Name, T>, name: &Name) -> String {
    definitions.0.get_key_value(name).map_or(name, |(defined, _)| defined).typed.clone()
}

/// Mends letter case and stray spaces. Whatever it does not recognise, it keeps as typed.
struct Spellings<'a> {
    file: &'a BrainText,
    /// The first spelling of each input, by its expert's folded name and its own.
    inputs: BTreeMap<(&'a str, String), &'a str>,
}

impl<'a> Spellings<'a> {
    fn of(file: &'a BrainText) -> Self {
        let mut inputs: BTreeMap<(&str, String), &str> = BTreeMap::new();
        for (expert, text) in &file.experts.0 {
            for node in text.nodes.0.values() {
                if let NodeText::Node(kind, ports) = node
                    && kind.folded == nodes::INPUT.name
                    && let Some(SettingText::Word(name)) = ports.0.get(&Name::from("name".to_owned()))
                {
                    inputs.entry((&expert.folded, fold(name))).or_insert(name);
                }
            }
        }
        Self { file, inputs }
    }

    fn input(&self, expert: &Name, typed: &str) -> String {
        self.inputs.get(&(expert.folded.as_str(), fold(typed))).copied().unwrap_or(typed).to_owned()
    }

    fn expert(&self, name: &Name, text: &ExpertText) -> Expert {
        let nodes = text.nodes.0.iter().map(|(id, node)| {
            let rows_off = text.rows_off.0.get(id).cloned().unwrap_or_default();
            let label = text.labels.0.get(id).map(|label| squeeze(label)).filter(|label| !label.is_empty());
            (NodeId(*id), Node { label, is_off: text.off.contains(id), rows_off, ..self.node(name, node) })
        });
        let notes = self.file.notes.0.get(name).into_iter().flatten();
        Expert {
            note: text.note.clone(),
            cue: text.cue.as_ref().map(|cue| cue.0),
            wording: Wording {
                phrase: text.phrase.clone(),
                opposite: text.opposite.clone(),
                voice: text.voice.clone(),
                also_called: text.also_called.clone(),
                picture: text.picture.as_ref().map(|picture| picture.0),
            },
            says: text.says.map(NodeId),
            nodes: nodes.collect(),
            answer_at: self.file.answers.0.get(name).map(position),
            notes: notes.map(|note| Note { at: position(&note.at), text: note.text.clone() }).collect(),
        }
    }

    fn node(&self, host: &Name, text: &NodeText) -> Node {
        let (role, ports): (Role, BTreeMap<String, Setting>) = match text {
            NodeText::Expert(name, ports) => {
                let argument = |(port, text): (&Name, &SettingText)| {
                    (self.input(name, &port.typed), setting(text, yes_or_no))
                };
                (Role::Expert(defined_name(&self.file.experts, name)), ports.0.iter().map(argument).collect())
            }
            NodeText::Node(name, ports) => match nodes::kind_named(&name.folded) {
                Some(kind) => (
                    Role::Kind(kind),
                    ports.0.iter().map(|(port, text)| self.port(host, kind, port, text)).collect(),
                ),
                None => (
                    Role::Unknown(name.typed.clone()),
                    ports.0.iter().map(|(port, text)| as_typed(port, text)).collect(),
                ),
            },
        };
        Node { ports, ..Node::new(role) }
    }

    fn port(&self, host: &Name, kind: &NodeKind, name: &Name, text: &SettingText) -> (String, Setting) {
        let Some(id) = kind.port_named(&name.folded) else {
            return as_typed(name, text);
        };
        let spelling = |word: &str| match id.port.field {
            Field::Choice(choice) => known_or_typed(word, choice.words.iter().map(|known| known.name)),
            Field::DialName => defined_name(&self.file.dials, &Name::from(word.to_owned())),
            Field::InputName => self.input(host, word),
            Field::Name(_) | Field::NumberOrSpecies(_) => word.to_owned(),
            _ => yes_or_no(word),
        };
        (name.folded.clone(), setting(text, spelling))
    }
}

fn as_typed(port: &Name, text: &SettingText) -> (String, Setting) {
    (port.typed.clone(), setting(text, str::to_owned))
}

fn setting(text: &SettingText, spelling: impl FnOnce(&str) -> String) -> Setting {
    match text {
        SettingText::Wire(id) => Setting::Wire(NodeId(*id)),
        SettingText::Number(number) => Setting::Number(number.0),
        SettingText::Word(word) => Setting::Word(spelling(word)),
    }
}

fn yes_or_no(typed: &str) -> String {
    known_or_typed(typed, ["yes", "no"])
}

fn known_or_typed<'a>(typed: &'a str, known: impl IntoIterator<Item = &'a str>) -> String {
    let folded = fold(typed);
    known.into_iter().find(|word| *word == folded).unwrap_or(typed).to_owned()
}
