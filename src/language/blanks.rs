//! The `{blanks}` in a message, or in the words that a learner gives an expert.

use std::fmt::{Display, Write};

/// The name of a blank, and what goes in it.
pub type Argument<'a> = (&'a str, &'a dyn Display);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch<'a> {
    Words(&'a str),
    /// Its name, without the braces.
    Blank(&'a str),
}

/// Splits a template at its blanks. Braces round any other name are just words.
pub fn stretches<'a>(template: &'a str, is_blank: impl Fn(&str) -> bool) -> Vec<Stretch<'a>> {
    let (mut found, mut start): (Vec<Stretch>, usize) = (Vec::new(), 0);
    for (open, _) in template.match_indices('{') {
        if let Some((name, _)) = template[open + 1..].split_once('}')
            && open >= start
            && is_blank(name)
        {
            found.extend([Stretch::Words(&template[start..open]), Stretch::Blank(name)]);
            start = open + name.len() + 2;
        }
    }
    found.push(Stretch::Words(&template[start..]));
    found.retain(|stretch| *stretch != Stretch::Words(""));
    found
}

/// Fills each blank in one pass, so that braces in what is put in stay text.
pub fn fill(template: &str, arguments: &[Argument]) -> String {
    let value_of = |name: &str| arguments.iter().find(|(blank, _)| *blank == name).map(|(_, value)| value);
    let mut text = String::new();
    for stretch in stretches(template, |name| value_of(name).is_some()) {
        match stretch {
            Stretch::Words(words) => text += words,
            Stretch::Blank(name) => _ = write!(text, "{}", value_of(name).copied().unwrap_or(&"")),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::Stretch::{Blank, Words};
    use super::*;

    #[test]
    fn only_a_known_name_in_braces_is_a_blank() {
        let split = |phrase| stretches(phrase, |name| name == "far");
        assert_eq!(split("go {far} squares"), [Words("go "), Blank("far"), Words(" squares")]);
        assert_eq!(split("{{far}{far}"), [Words("{"), Blank("far"), Blank("far")]);
        assert_eq!(split("smile :} {near} {"), [Words("smile :} {near} {")]);
    }

    #[test]
    fn braces_in_what_is_put_in_stay_text() {
        let arguments: [Argument; 2] = [("a", &"{b}"), ("b", &2)];
        assert_eq!(fill("{b} {a} {{a}} {c} {", &arguments), "2 {b} {{b}} {c} {");
    }
}
