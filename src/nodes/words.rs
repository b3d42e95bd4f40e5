//! Words that are chosen from a list in place, such as `keep` or `drop`.

use std::borrow::Cow;

use crate::language::{Language, Message, localised};
use crate::value::answer_label;

#[derive(Debug, PartialEq, Eq)]
pub struct Word {
    /// Saved in files, so it outlives any change of label.
    pub name: &'static str,
    pub label: Message,
    /// How it reads in a sentence.
    pub prose: Message,
    pub help: Message,
}

impl Word {
    pub(super) const fn new(name: &'static str, label: Message, help: Message) -> Self {
        Self { name, label, prose: label, help }
    }

    pub(super) const fn reads(self, prose: Message) -> Self {
        Self { prose, ..self }
    }

    /// For a message that quotes it. Names in files are English, so other languages quote the label.
    pub fn term(&self) -> &'static str {
        if Language::current() == Language::ENGLISH { self.name } else { self.label.text() }
    }
}

/// How a word that is from no list is displayed. It is a yes, a no or a name.
pub fn localised_word(word: &str) -> Cow<'_, str> {
    match word {
        "yes" => answer_label(true).into(),
        "no" => answer_label(false).into(),
        name => localised(name),
    }
}

/// An enum whose variants stand for the words of a list. The first is the default.
pub trait Words: Copy {
    const LIST: &'static [Word];

    fn from_index(index: usize) -> Self;

    /// By its name in files.
    fn named(name: &str) -> Option<Self> {
        Self::LIST.iter().position(|word| word.name == name).map(Self::from_index)
    }
}

/// Declares a list: an enum, and the [`Word`] that each variant stands for.
macro_rules! words {
    ($visibility:vis enum $list:ident { $($variant:ident => $word:expr,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $list {
            $($variant,)*
        }

        impl $crate::nodes::words::Words for $list {
            const LIST: &'static [$crate::nodes::words::Word] = &[$($word,)*];

            #[inline(always)]
            fn from_index(index: usize) -> Self {
                match index {
                    $(_ if index == Self::$variant as usize => Self::$variant,)*
                    _ => [$(Self::$variant,)*][0],
                }
            }
        }
    };
}

pub(super) use words;
