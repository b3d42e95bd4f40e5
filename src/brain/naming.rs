//! Names of experts, inputs and dials, and changing one with all its uses.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{Brain, EditError, Node, Role, Setting, Wording};
use crate::language::{localised, stored};
use crate::nodes::{Field, Namespace};
use crate::text::{fold, squeeze};

pub const LONGEST_NAME: usize = 40;
/// What a new pet is called until the learner names it.
pub const UNNAMED: &str = stored!("My pet");

/// The name without any number at its end.
pub(super) fn stem(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}

/// Whether `name` is the original, or could have been made from it to avoid a clash.
pub(super) fn is_variant_of(name: &str, original: &str) -> bool {
    name == original || (name != stem(name) && stem(name) == stem(original))
}

/// The wanted name, with a number after it if it is taken. It goes into files, so no language changes it.
pub fn unused_name<'a>(wanted: &str, taken: impl IntoIterator<Item = &'a str>) -> String {
    let taken: BTreeSet<String> = taken.into_iter().map(fold).collect();
    let stem = stem(wanted);
    let mut name = wanted.to_owned();
    let mut number: usize = 1;
    while taken.contains(&fold(&name)) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}

/// The name whose translation has been typed, or else just what was typed.
pub fn stored_name<'a>(typed: &'a str, names: impl IntoIterator<Item = &'a str>) -> &'a str {
    let folded = fold(typed);
    let is_meant = |name: &&str| localised(name) != *name && fold(&localised(name)) == folded;
    names.into_iter().find(is_meant).unwrap_or(typed)
}

/// The heading or scent that has been typed, perhaps in translation. Scents are shared, so it may be one that
/// only another brain uses.
pub fn name_meant<'a>(
    typed: &'a str,
    namespace: Namespace,
    brains: impl IntoIterator<Item = &'a Brain>,
) -> &'a str {
    let names_on = |node: &'a Node| {
        let ports = node.kind().into_iter().flat_map(|kind| kind.ports);
        let naming = ports.filter(move |port| matches!(port.field, Field::Name(of) if of == namespace));
        naming.filter_map(|port| node.word(port.name))
    };
    let in_use = brains.into_iter().flat_map(Brain::nodes).flat_map(|(_, node)| names_on(node));
    stored_name(typed, in_use.chain([namespace.first_name()]))
}

/// Names that differ only in case count as the same, since a file may be typed in either. So do a name and
/// its translation, which would look alike.
pub(super) fn checked_name<'a>(
    typed: &str,
    taken: impl IntoIterator<Item = &'a str>,
) -> Result<String, EditError> {
    let name = squeeze(typed);
    let folded = fold(&name);
    if name.is_empty() {
        Err(EditError::EmptyName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(EditError::LongName)
    } else if taken.into_iter().any(|other| fold(other) == folded || fold(&localised(other)) == folded) {
        Err(EditError::NameTaken(name))
    } else {
        Ok(name)
    }
}

/// Renames an entry where it stands, and returns the tidied name.
fn rename_key<T>(map: &mut IndexMap<String, T>, from: &str, to: &str) -> Result<String, EditError> {
    let name = checked_name(to, map.keys().map(String::as_str).filter(|other| *other != from))?;
    let (index, _, value) = map.shift_remove_full(from).ok_or(EditError::Gone)?;
    map.shift_insert(index, name.clone(), value);
    Ok(name)
}

impl Brain {
    pub fn is_unnamed(&self) -> bool {
        stem(&self.name) == UNNAMED
    }

    /// The same brain under another name. Wherever it tests for its own species, it still does.
    pub fn renamed(&self, name: &str) -> Self {
        let (mut brain, own) = (Self { name: name.to_owned(), ..self.clone() }, fold(&self.name));
        let names_itself =
            |node: &Node| node.kind().is_some() && node.word("than").is_some_and(|word| fold(word) == own);
        brain
            .change_nodes(names_itself, |node| _ = node.ports.insert("than".to_owned(), Setting::word(name)));
        brain
    }

    pub fn tells_species_by_name(&self) -> bool {
        self.nodes().any(|(_, node)| node.word("by") == Some("species"))
    }

    /// Also avoids the names that nodes ask for in vain, so that a new expert does not answer them.
    pub fn unused_expert_name(&self, wanted: &str) -> String {
        let asked_for = self.nodes().filter_map(|(_, node)| node.expert());
        unused_name(wanted, self.experts.keys().map(String::as_str).chain(asked_for))
    }

    pub(super) fn rename_expert(&mut self, from: &str, to: &str) -> Result<(), EditError> {
        let name = rename_key(&mut self.experts, from, to)?;
        self.change_nodes(|node| node.expert() == Some(from), |node| node.role = Role::Expert(name.clone()));
        if self.top == from {
            self.top = name;
        }
        Ok(())
    }

    pub(super) fn rename_dial(&mut self, from: &str, to: &str) -> Result<(), EditError> {
        let name = rename_key(&mut self.dials, from, to)?;
        self.change_nodes(|node| node.dial_name() == Some(from), |node| node.set_name(&name));
        Ok(())
    }

    pub(super) fn rename_input(&mut self, host: &str, from: &str, to: &str) -> Result<(), EditError> {
        let expert = self.expert_mut(host)?;
        let name = checked_name(to, expert.inputs().into_iter().filter(|other| *other != from))?;
        let inputs = expert.nodes.values_mut().filter(|node| node.input_name() == Some(from));
        for node in inputs {
            node.set_name(&name);
        }
        let Wording { phrase, opposite, voice, .. } = &mut expert.wording;
        let (old_blank, new_blank) = (format!("{{{from}}}"), format!("{{{name}}}"));
        for words in [phrase, opposite, voice].into_iter().filter(|words| words.contains(&old_blank)) {
            // No catalogue has the changed words, so they are kept as the learner was reading them.
            *words = localised(words).replace(&old_blank, &new_blank);
        }
        let move_port = |node: &mut Node| {
            let setting = node.ports.remove(from);
            node.ports.extend(setting.map(|setting| (name.clone(), setting)));
        };
        self.change_nodes(|node| node.expert() == Some(host), move_port);
        Ok(())
    }
}
