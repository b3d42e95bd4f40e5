//! An expert in the words that a blank offers it by.

use crate::brain::{Expert, Node, Setting, Stretch, stretches};
use crate::nodes::Picture;
use crate::text::{after_amount, exact_number};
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
        let split = |text| stretches(text, |name| inputs.contains(name));
        let open_input = split(&expert.wording.phrase).into_iter().find_map(|stretch| match stretch {
            Stretch::Blank(input) if !node.ports.contains_key(input) => Some(input.to_owned()),
            _ => None,
        });
        Self {
            words: Words::filled(node, &split(&expert.wording.phrase)).unwrap_or_else(|| node.title().into()),
            opposite: Words::filled(node, &split(&expert.wording.opposite)),
            gives,
            open_input,
            family: None,
            is_upfront: true,
            is_idle: false,
        }
    }
}

impl Family {
    pub fn of(section: &Expert) -> Option<Self> {
        let (words, picture) = (section.wording.phrase.clone(), section.wording.picture);
        (!words.is_empty()).then(|| Self { words, help: section.note.clone(), picture })
    }
}

impl Words {
    fn filled(node: &Node, stretches: &[Stretch]) -> Option<Self> {
        let mut words = Self::default();
        for stretch in stretches {
            let end = if words.amount.is_some() { &mut words.after } else { &mut words.before };
            match *stretch {
                Stretch::Words(fixed) => *end += fixed,
                Stretch::Blank(input) => match (node.ports.get(input), &words.amount) {
                    (Some(Setting::Number(number)), None) => words.amount = Some((input.to_owned(), *number)),
                    (Some(Setting::Number(number)), Some(_)) => *end += &exact_number(*number),
                    _ => *end += "…",
                },
            }
        }
        (!stretches.is_empty()).then_some(words)
    }

    /// The input that holds its first number.
    pub fn amount_input(&self) -> Option<&str> {
        self.amount.as_ref().map(|(input, _)| input.as_str())
    }

    /// With this in place of its first number, if it has one.
    pub fn text_with(&self, amount: Option<f64>) -> String {
        let Some((_, own)) = &self.amount else { return self.before.clone() };
        let amount = exact_number(amount.unwrap_or(*own));
        format!("{}{amount}{}", self.before, after_amount(&amount, &self.after))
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
