//! What differs between two versions of a brain, node by node. Where the nodes stand is not a difference.

use std::collections::BTreeSet;

use super::Namer;
use crate::brain::{Expert, Node, NodeId, Setting};
use crate::language::{localised, tr};
use crate::sim::Species;
use crate::text::exact_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
    Altered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub change: Change,
    /// The expert in which to look for it.
    pub expert: String,
    pub nodes: Vec<NodeId>,
    pub words: String,
}

/// One expert, in one of the two versions.
#[derive(Clone, Copy)]
struct Side<'a> {
    expert: &'a Expert,
    namer: Namer<'a>,
}

impl<'a> Side<'a> {
    fn of(species: &'a Species, name: &str) -> Option<Self> {
        let namer = Namer { species, scope: species.program().scope_of(name)? };
        Some(Self { expert: species.brain().expert(name)?, namer })
    }

    fn setting(self, node: &Node, port: &str) -> String {
        match node.ports.get(port) {
            Some(Setting::Wire(source)) => self.namer.name(*source),
            Some(Setting::Number(number)) => exact_number(*number),
            Some(Setting::Word(_)) | None => {
                node.term(port).unwrap_or(tr!("a pin with nothing on it" => "not set").into()).into_owned()
            }
        }
    }
}

pub fn differences(old: &Species, new: &Species) -> Vec<Difference> {
    let (before, after) = (old.brain(), new.brain());
    let mut found = dial_differences(old, new);
    let mut note = |change: Change, expert: &str, words: String| {
        found.push(Difference { change, expert: expert.to_owned(), nodes: Vec::new(), words });
    };
    if before.build != after.build {
        note(Change::Altered, &after.top, tr!("The pet's body is different.").to_owned());
    }
    for name in before.experts.keys().filter(|name| after.expert(name).is_none()) {
        note(Change::Removed, name, tr!("The expert \"{name}\" is gone.", name = localised(name)));
    }
    for name in after.experts.keys().filter(|name| before.expert(name).is_none()) {
        note(Change::Added, name, tr!("The expert \"{name}\" is new.", name = localised(name)));
    }
    let mut in_nodes: Vec<Difference> = Vec::new();
    for name in after.experts.keys() {
        if let Some((old, new)) = Side::of(old, name).zip(Side::of(new, name)) {
            compare_experts(name, old, new, &mut in_nodes);
        }
    }
    in_nodes.into_iter().chain(found).collect()
}

fn dial_differences(old: &Species, new: &Species) -> Vec<Difference> {
    let (before, after) = (old.brain(), new.brain());
    let changed = after.dials.iter().filter_map(|(name, dial)| {
        let was =
            before.dials.get(name).filter(|was| (was.value, was.varies) != (dial.value, dial.varies))?;
        let reads_it = |node: &Node| node.dial_name() == Some(name.as_str());
        let home = after.experts.iter().find(|(_, expert)| expert.nodes.values().any(reads_it));
        Some(Difference {
            change: Change::Altered,
            expert: home.map_or(&after.top, |(name, _)| name).clone(),
            nodes: after.nodes().filter(|(_, node)| reads_it(node)).map(|(id, _)| id).collect(),
            words: match dial.varies {
                _ if was.value != dial.value => tr!(
                    "The dial \"{name}\" was {was}, and is now {now}.",
                    name = localised(name),
                    was = exact_number(was.value),
                    now = exact_number(dial.value)
                ),
                0.0 => tr!("Babies no longer differ on the dial \"{name}\".", name = localised(name)),
                varies => {
                    tr!(
                        "Babies now differ on the dial \"{name}\", by up to {amount}.",
                        name = localised(name),
                        amount = exact_number(varies)
                    )
                }
            },
        })
    });
    changed.collect()
}

fn compare_experts(name: &str, old: Side, new: Side, found: &mut Vec<Difference>) {
    let mut note = |change: Change, node: Option<NodeId>, words: String| {
        found.push(Difference { change, expert: name.to_owned(), nodes: Vec::from_iter(node), words });
    };
    let expert = localised(name);
    let ids: BTreeSet<NodeId> = old.expert.nodes.keys().chain(new.expert.nodes.keys()).copied().collect();
    for id in ids {
        match (old.expert.nodes.get(&id), new.expert.nodes.get(&id)) {
            (Some(before), Some(after)) => {
                for words in alterations(&expert, (old, before), (new, after)) {
                    note(Change::Altered, Some(id), words);
                }
            }
            (Some(_), None) => note(
                Change::Removed,
                Some(id),
                tr!("In {expert}, \"{node}\" is gone.", expert, node = old.namer.name(id)),
            ),
            (None, _) => note(
                Change::Added,
                Some(id),
                tr!("In {expert}, \"{node}\" is new.", expert, node = new.namer.name(id)),
            ),
        }
    }
    if old.expert.says != new.expert.says {
        let said = |side: Side| {
            side.expert.says.map_or(tr!("in a blank" => "nothing").to_owned(), |id| side.namer.name(id))
        };
        let words = tr!(
            "The answer of {expert} was \"{was}\", and is now \"{now}\".",
            expert,
            was = said(old),
            now = said(new)
        );
        note(Change::Altered, None, words);
    }
}

fn alterations(expert: &str, (old, before): (Side, &Node), (new, after): (Side, &Node)) -> Vec<String> {
    let node = after.title();
    let mut words: Vec<String> = Vec::new();
    if before.role != after.role || before.label != after.label {
        words.push(tr!("In {expert}, \"{was}\" is now \"{node}\".", expert, was = before.title(), node));
    }
    match (before.is_off, after.is_off) {
        (false, true) => words.push(tr!("In {expert}, \"{node}\" is switched off.", expert, node)),
        (true, false) => words.push(tr!("In {expert}, \"{node}\" is switched on.", expert, node)),
        _ => {}
    }
    let ports: BTreeSet<&String> = before.ports.keys().chain(after.ports.keys()).collect();
    for port in ports.into_iter().filter(|port| before.ports.get(*port) != after.ports.get(*port)) {
        let (was, now) = (old.setting(before, port), new.setting(after, port));
        let pin = after.port_label(port);
        // Two names can have one translation, so the words alone do not tell whether there is a change.
        let is_renamed = before.word(port).zip(after.word(port)).is_some();
        if was != now || is_renamed {
            words.push(tr!(
                "In {expert}, the \"{pin}\" of {node} was \"{was}\", and is now \"{now}\".",
                expert,
                pin,
                node,
                was,
                now
            ));
        } else if after.wire(port).is_some() {
            words.push(tr!(
                "In {expert}, the \"{pin}\" of {node} comes from another \"{source}\".",
                expert,
                pin,
                node,
                source = now
            ));
        }
    }
    words
}
