//! The words that a lesson's palette can list.

use std::collections::BTreeSet;

use crate::brain::Brain;
use crate::nodes::{CATALOGUE, Field};
use crate::text::fold;

/// The word for the item that makes an empty expert.
pub const NEW_EXPERT: &str = "new expert";

/// One for each node, or for each word that gives a node its title, and one for each of the library's experts.
pub fn palette_words(library: &Brain) -> BTreeSet<String> {
    let mut words = BTreeSet::from([NEW_EXPERT.to_owned()]);
    for kind in CATALOGUE {
        match kind.title_port().map(|port| port.field) {
            Some(Field::Choice(choice)) => words.extend(choice.words.iter().map(|word| word.name.to_owned())),
            _ => _ = words.insert(kind.name.to_owned()),
        }
    }
    // An expert with no answer is a section, which only lists others.
    let is_section = |name: &str| library.expert(name).is_some_and(|expert| expert.says.is_none());
    let sections = library.experts.iter().filter(|(name, _)| **name == library.top || is_section(name));
    let listed = sections.flat_map(|(_, section)| section.nodes.values()).filter_map(|node| node.expert());
    words.extend(listed.filter(|name| !is_section(name)).map(fold));
    words
}
