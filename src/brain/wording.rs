//! The everyday words for an expert: how it reads in a rule, and what a pet says for it.

use crate::nodes::Picture;

/// Any part may be empty. In the first three, `{name}` stands for the value on the input of that name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// After "when", such as "I'm hungry", or after "then", such as "go and eat".
    pub phrase: String,
    /// For a yes/no that says no: "I'm not hungry".
    pub opposite: String,
    /// What the pet says while it follows this expert: "I'm going to eat".
    pub voice: String,
    /// Words that a learner might search by.
    pub also_called: String,
    pub picture: Option<Picture>,
}

/// A stretch of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch<'a> {
    Words(&'a str),
    /// The name of an input.
    Blank(&'a str),
}

/// Splits a phrase at its blanks. Braces round anything but one of these inputs are just words.
pub fn stretches<'a>(phrase: &'a str, is_input: impl Fn(&str) -> bool) -> Vec<Stretch<'a>> {
    let (mut found, mut start): (Vec<Stretch>, usize) = (Vec::new(), 0);
    for (open, _) in phrase.match_indices('{') {
        if let Some((name, _)) = phrase[open + 1..].split_once('}')
            && open >= start
            && is_input(name)
        {
            found.extend([Stretch::Words(&phrase[start..open]), Stretch::Blank(name)]);
            start = open + name.len() + 2;
        }
    }
    found.push(Stretch::Words(&phrase[start..]));
    found.retain(|stretch| *stretch != Stretch::Words(""));
    found
}

#[cfg(test)]
mod tests {
    use super::Stretch::{Blank, Words};
    use super::*;

    #[test]
    fn only_an_input_in_braces_is_a_blank() {
        let split = |phrase| stretches(phrase, |name| name == "far");
        assert_eq!(split("go {far} squares"), [Words("go "), Blank("far"), Words(" squares")]);
        assert_eq!(split("{{far}{far}"), [Words("{"), Blank("far"), Blank("far")]);
        assert_eq!(split("smile :} {near} {"), [Words("smile :} {near} {")]);
    }
}
