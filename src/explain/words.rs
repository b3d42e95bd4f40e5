//! Text in which each phrase can lead to the op that it is about.

use std::fmt;

use crate::language::{Message, Stretch, msg, stretches};
use crate::nodes::Slot;
use crate::text::capitalised;

/// Some words, and the op that they are about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub about: Option<Slot>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Vec<Phrase>);

impl Words {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self(vec![Phrase { text: text.into(), about: None }])
    }

    pub(super) fn about(slot: Slot, text: impl Into<String>) -> Self {
        Self(vec![Phrase { text: text.into(), about: Some(slot) }])
    }

    /// A message with its blanks filled. What is put in stays about its op, wherever a translation moves it.
    pub(super) fn fill(message: Message, blanks: &[(&str, Self)]) -> Self {
        let filling = |name: &str| blanks.iter().find(|(blank, _)| *blank == name).map(|(_, words)| words);
        let mut words = Self::default();
        for stretch in stretches(message.text(), |name| filling(name).is_some()) {
            words = match stretch {
                Stretch::Words(text) => words.then(text),
                Stretch::Blank(name) => words.then(filling(name).cloned().unwrap_or_default()),
            };
        }
        words
    }

    /// Plain phrases that meet become one.
    pub(super) fn then(mut self, more: impl Into<Self>) -> Self {
        for phrase in more.into().0.into_iter().filter(|phrase| !phrase.text.is_empty()) {
            match self.0.last_mut() {
                Some(last) if last.about.is_none() && phrase.about.is_none() => last.text += &phrase.text,
                _ => self.0.push(phrase),
            }
        }
        self
    }

    /// With a capital and a full stop. The stop joins the last phrase, so that it cannot wrap by itself.
    pub(super) fn into_sentence(mut self) -> Self {
        if let Some(first) = self.0.first_mut() {
            first.text = capitalised(&first.text);
        }
        if let Some(last) = self.0.last_mut() {
            last.text.push('.');
        }
        self
    }

    /// "a, b and c".
    pub(super) fn list(mut items: Vec<Self>) -> Self {
        let Some(last) = items.pop() else { return Self::default() };
        match items.into_iter().reduce(|all, item| all.then(", ").then(item)) {
            Some(others) => Self::fill(
                msg!("the end of a list of names or clauses" => "{others} and {last}"),
                &[("others", others), ("last", last)],
            ),
            None => last,
        }
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::plain(text)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| out.write_str(&phrase.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fills_a_blank_stays_about_its_op_in_any_order() {
        let blanks = [("node", Words::about(Slot(3), "Filter")), ("item", Words::plain("{node}"))];
        let words = Words::fill(Message::new("", "{item} met {node}{other}"), &blanks);
        let phrases: Vec<_> = words.0.iter().map(|phrase| (phrase.text.as_str(), phrase.about)).collect();
        assert_eq!(phrases, [("{node} met ", None), ("Filter", Some(Slot(3))), ("{other}", None)]);
    }

    #[test]
    fn only_the_last_of_a_list_follows_an_and() {
        let list = |count| Words::list(["a", "b", "c"].into_iter().take(count).map(Words::plain).collect());
        assert_eq!([0, 1, 2, 3].map(|count| list(count).to_string()), ["", "a", "a and b", "a, b and c"]);
    }
}
