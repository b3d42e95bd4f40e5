//! An expert in the words that a blank offers it by.

use crate::brain::{Expert, Node, Setting, agreeing};
use crate::language::{Stretch, localised, stretches};
use crate::nodes::Picture;
use crate::text::exact_number;
use crate::value::Shape;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub words: Words,
    /// For a yes/no that says no.
    pub opposite: Option<Words>,
    pub gives: Shape,
    /// An input that the phrase names and that has no value yet, so that it can be built round another.
    pub open_input: Option<String>,
    pub family: Option<Family>,
    /// Whether a list shows it before its family is opened.
    pub is_upfront: bool,
    /// Whether the open world has no use for it.
    pub is_idle: bool,
}

/// Phrases that are alike, which a list shows as one line until that is picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    pub words: String,
    pub help: String,
    pub picture: Option<Picture>,
}

/// A phrase with its blanks filled. Its first number is kept apart, so that a search can ask for another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    before: String,
    /// The input's name, and its number.
    amount: Option<(String, f64)>,
    after: String,
}

impl Phrase {
    pub fn of(node: &Node, expert: &Expert, gives: Shape) -> Self {
        let inputs = expert.inputs();
        let is_input = |name: &str| inputs.contains(name);
        let words = |stored: &str| Words::filled(node, stored, is_input);
        let open_input =
            blanks(&expert.wording.phrase, is_input).find(|input| !node.ports.contains_key(*input));
        Self {
            words: words(&expert.wording.phrase).unwrap_or_else(|| node.title().into()),
            opposite: words(&expert.wording.opposite),
            gives,
            open_input: open_input.map(str::to_owned),
            family: None,
            is_upfront: true,
            is_idle: false,
        }
    }
}

impl Family {
    pub fn of(section: &Expert) -> Option<Self> {
        let (words, picture) = (localised(&section.wording.phrase).into_owned(), section.wording.picture);
        (!words.is_empty()).then(|| Self { words, help: localised(&section.note).into_owned(), picture })
    }
}

/// The inputs that a phrase names, in its stored order, which a translation may not keep.
fn blanks(stored: &str, is_input: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
    stretches(stored, is_input).into_iter().filter_map(|stretch| match stretch {
        Stretch::Blank(input) => Some(input),
        Stretch::Words(_) => None,
    })
}

impl Words {
    fn filled(node: &Node, stored: &str, is_input: impl Fn(&str) -> bool + Copy) -> Option<Self> {
        let has_number = |input: &&str| matches!(node.ports.get(*input), Some(Setting::Number(_)));
        let amount_input = blanks(stored, is_input).find(has_number);
        let mut words = Self::default();
        for stretch in stretches(&localised(stored), is_input) {
            let end = if words.amount.is_some() { &mut words.after } else { &mut words.before };
            match stretch {
                Stretch::Words(fixed) => *end += fixed,
                Stretch::Blank(input) => match (node.ports.get(input), &words.amount) {
                    (Some(Setting::Number(number)), None) if amount_input == Some(input) => {
                        words.amount = Some((input.to_owned(), *number));
                    }
                    (Some(Setting::Number(number)), _) => *end += &exact_number(*number),
                    _ => *end += "…",
                },
            }
        }
        (!stored.is_empty()).then_some(words)
    }

    /// The input that holds its first number.
    pub fn amount_input(&self) -> Option<&str> {
        self.amount.as_ref().map(|(input, _)| input.as_str())
    }

    /// With this in place of its first number, if it has one.
    pub fn text_with(&self, amount: Option<f64>) -> String {
        let Some((_, own)) = &self.amount else { return self.before.clone() };
        let amount = exact_number(amount.unwrap_or(*own));
        format!("{}{amount}{}", self.before, agreeing(&amount, &self.after))
    }

    pub fn text(&self) -> String {
        self.text_with(None)
    }
}

impl From<String> for Words {
    fn from(before: String) -> Self {
        Self { before, ..Self::default() }
    }
}
