//! Names and notes are English in files, and are translated only as they are displayed.

use std::borrow::Cow;

use super::catalogue::Catalogue;
use super::{Language, tr};

/// The context of the words in shipped files, and of the names that Petworld puts in new ones.
pub const STORED: &str = "in a file";

const EVOLVED: &str = " evolved";
const CROSSED_WITH: &str = " × ";
/// No name that Petworld makes is longer. This also bounds the recursion.
const MOST_BYTES_MADE: usize = 160;

/// Of at most `longest` letters. A founder that was itself evolved does not get the word twice.
pub fn evolved_name(founder: &str, longest: usize) -> String {
    let stem = founder.trim_end_matches(EVOLVED).chars().take(longest.saturating_sub(EVOLVED.len()));
    stem.chain(EVOLVED.chars()).collect()
}

pub fn crossed_name(mother: &str, father: &str) -> String {
    let short = |name: &str| name.chars().take(16).collect::<String>();
    [short(mother), short(father)].join(CROSSED_WITH)
}

/// How a name or a note from a file is displayed. Words that ship with Petworld are translated, and so are
/// the names that it makes from them, such as "Wander 2". Any others are the learner's own, and stay as they are.
pub fn localised(stored: &str) -> Cow<'_, str> {
    Language::current().catalogue().and_then(|it| translated(it, stored)).unwrap_or(stored.into())
}

fn translated<'a>(catalogue: &'a Catalogue, stored: &str) -> Option<Cow<'a, str>> {
    if let Some(whole) = catalogue.translate(STORED, stored) {
        return Some(whole.into());
    }
    if stored.len() > MOST_BYTES_MADE {
        return None;
    }
    let made = if let Some((stem, number)) = stored.rsplit_once(' ')
        && number.parse::<u32>().is_ok()
    {
        format!("{} {number}", translated(catalogue, stem)?)
    } else if let Some((mother, father)) = stored.split_once(CROSSED_WITH) {
        [localised(mother), localised(father)].join(CROSSED_WITH)
    } else if let Some(founder) = stored.strip_suffix(EVOLVED) {
        tr!("names a pet that Evolve has made" => "{name} evolved", name = localised(founder))
    } else {
        // Evolve names an expert that merges two ideas after both.
        let (first, second) = stored.split_once(", ")?;
        let mut second = second.to_owned();
        second.get_mut(..1)?.make_ascii_uppercase();
        [catalogue.translate(STORED, first)?, catalogue.translate(STORED, &second)?].join(", ")
    };
    Some(made.into())
}
