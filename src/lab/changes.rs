//! How a brain differs from the one that it grew from, in words.

use crate::brain::{Brain, Clause, Node, NodeId, Setting};
use crate::language::{localised, tr};
use crate::text::{ended, short_number};

pub fn changes(old: &Brain, new: &Brain) -> Vec<String> {
    let dials = new.dials.iter().filter_map(|(name, dial)| {
        let before = old.dials.get(name).filter(|before| before.value != dial.value)?;
        Some(tr!(
            "The dial {name} went from {before} to {after}.",
            name = localised(name),
            before = short_number(before.value),
            after = short_number(dial.value),
        ))
    });
    let nodes =
        new.experts.iter().flat_map(|(name, expert)| expert.nodes.iter().map(move |node| (name, node)));
    let numbers = nodes.flat_map(|(expert, (id, node))| {
        node.ports.iter().filter_map(move |(port, setting)| {
            match (old.node(*id)?.ports.get(port)?, setting) {
                (Setting::Number(before), Setting::Number(after)) if before != after => Some(tr!(
                    "In {expert}, the \"{pin}\" of {node} went from {before} to {after}.",
                    expert = localised(expert),
                    pin = node.port_label(port),
                    node = node.title(),
                    before = short_number(*before),
                    after = short_number(*after),
                )),
                _ => None,
            }
        })
    });
    rule_changes(old, new).into_iter().chain(dials).chain(numbers).collect()
}

fn rule_changes(old: &Brain, new: &Brain) -> Vec<String> {
    let (before, after) = (old.clauses(), new.clauses());
    let gone = before.iter().filter(|clause| !after.contains(clause));
    let added = after.iter().zip(1..).filter(|(clause, _)| !before.contains(clause));
    let mut lines: Vec<String> = added
        .map(|(clause, row)| tr!("Rule {row} is new: {rule}", row, rule = in_words(new, clause)))
        .collect();
    lines.extend(gone.map(|clause| tr!("A rule has gone: {rule}", rule = in_words(old, clause))));
    if !before.iter().filter(|it| after.contains(it)).eq(after.iter().filter(|it| before.contains(it))) {
        let order: Vec<String> = after.iter().map(|clause| title(new, clause.then)).collect();
        lines.push(tr!("The rules are in a new order: {rules}", rules = order.join("; ")));
    }
    lines.into_iter().map(ended).collect()
}

fn title(brain: &Brain, node: NodeId) -> String {
    brain.node(node).map(Node::title).unwrap_or_default()
}

fn in_words(brain: &Brain, clause: &Clause) -> String {
    match &clause.when {
        Some(Setting::Wire(condition)) => {
            tr!(
                "{expert} when {condition}",
                expert = title(brain, clause.then),
                condition = condition_in_words(brain, *condition)
            )
        }
        _ => title(brain, clause.then),
    }
}

/// Spelt out for the simple conditions that evolution makes. Any other goes by its node's title.
fn condition_in_words(brain: &Brain, id: NodeId) -> String {
    let sensed = |id: NodeId| brain.node(id)?.term("what");
    let amount = |setting: &Setting| match setting {
        Setting::Number(number) => Some(short_number(*number)),
        Setting::Wire(source) => brain.node(*source)?.dial_name().map(|name| localised(name).into_owned()),
        Setting::Word(_) => None,
    };
    let spelt = brain.node(id).and_then(|node| match (node.kind()?.name, node.ports.get("than")) {
        ("compare", Some(than)) => Some(tr!(
            "a rule's condition, after: when" => "{gauge} is {test} {amount}",
            gauge = sensed(node.wire("value")?)?,
            test = node.term("is")?,
            amount = amount(than)?,
        )),
        ("reduce", _) => Some(tr!(
            "a rule's condition, after: when" => "there are {things}",
            things = sensed(node.wire("ranking")?)?,
        )),
        _ => sensed(id).map(String::from),
    });
    spelt.unwrap_or_else(|| title(brain, id))
}
