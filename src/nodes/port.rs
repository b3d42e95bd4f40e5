//! One blank in a node's sentence, filled by a wire or by a value typed in place.

use std::borrow::Cow;

use super::Signature;
use super::words::{Word, Words, localised_word};
use crate::language::{Message, localised, msg, stored};
use crate::value::Shapes;

#[derive(Debug)]
pub struct Port {
    /// Saved in files.
    pub name: &'static str,
    /// Its name on the screen.
    pub label: Message,
    pub help: Message,
    /// What may be wired in.
    pub takes: Shapes,
    pub field: Field,
    pub flow: Flow,
    /// Whether the node works on what is wired here, and so gives nothing without it.
    pub is_main: bool,
    /// The word that another port should take when the word at this index is chosen here.
    pub companion: fn(usize) -> Option<(&'static str, &'static str)>,
    /// Whether the port has any effect, given the node's other words. The editor hides it if not.
    pub matters: fn(&Signature) -> bool,
    /// For a node that is titled by this word, what the unwired port stands for in place of the usual.
    pub unwired_for: Option<(&'static str, Message)>,
}

/// What can be typed in place, and the default.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    /// Nothing can. The text says what the unwired port stands for.
    Blank(Message),
    Number(f64),
    /// A number that counts ticks of memory.
    Ticks(f64),
    /// A number that defaults to the node's id.
    Stream,
    YesNo(bool),
    /// A number or a yes/no. Without one, nothing.
    Anything,
    /// A number, or the name of a species.
    NumberOrSpecies(f64),
    Choice(Choice),
    /// Any words, which name a part of the pet's memory or a scent.
    Name(Namespace),
    DialName,
    InputName,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub words: &'static [Word],
    /// Whether the word at this index suits what is wired to the node.
    pub fits: fn(&Signature, usize) -> bool,
}

impl Choice {
    /// The words that suit a node, and the one that it has whether or not that does.
    pub fn fitting(self, node: &Signature, chosen: Option<&str>) -> Vec<&'static Word> {
        let words = self.words.iter().enumerate();
        words
            .filter(|(index, word)| (self.fits)(node, *index) || chosen == Some(word.name))
            .map(|(_, word)| word)
            .collect()
    }
}

/// What a typed name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    Headings,
    Scents,
}

impl Namespace {
    /// The name that a node has until it is given one.
    pub fn first_name(self) -> &'static str {
        match self {
            Self::Headings => stored!("my list"),
            Self::Scents => stored!("trail"),
        }
    }
}

/// How the items on a port bear on the node's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// They affect it without being part of it.
    Steers,
    /// They pass through.
    Carries,
    /// They pass through on the ticks when the node chooses this port.
    Offers,
    /// They are read only after the decision, which is what lets a loop close here.
    Delayed,
}

impl Port {
    /// The word on its list that has this name in files.
    pub fn word_named(&self, name: &str) -> Option<&'static Word> {
        let Field::Choice(choice) = self.field else { return None };
        choice.words.iter().find(|word| word.name == name)
    }

    /// How a word that is set on this port is displayed.
    pub fn word_label<'a>(&self, word: &'a str) -> Cow<'a, str> {
        match self.field {
            Field::Choice(_) => self.word_named(word).map_or(word, |known| known.label.text()).into(),
            Field::Name(_) | Field::DialName | Field::InputName | Field::NumberOrSpecies(_) => {
                localised(word)
            }
            _ => localised_word(word),
        }
    }

    const fn new(name: &'static str, label: Message, takes: Shapes, field: Field, help: Message) -> Self {
        Self {
            name,
            label,
            help,
            takes,
            field,
            flow: Flow::Steers,
            is_main: false,
            companion: |_| None,
            matters: |_| true,
            unwired_for: None,
        }
    }

    /// The ranking that a node works on.
    pub(super) const fn ranking(help: Message) -> Self {
        Self::wire(
            "ranking",
            msg!("pin's name" => "ranking"),
            Shapes::RANKING,
            msg!("in an unwired blank" => "a ranking"),
            help,
        )
        .flow(Flow::Carries)
        .main()
    }

    pub(super) const fn wire(
        name: &'static str,
        label: Message,
        takes: Shapes,
        unwired: Message,
        help: Message,
    ) -> Self {
        Self::new(name, label, takes, Field::Blank(unwired), help)
    }

    pub(super) const fn number(name: &'static str, label: Message, default: f64, help: Message) -> Self {
        Self::new(name, label, Shapes::NUMBER, Field::Number(default), help)
    }

    pub(super) const fn ticks(name: &'static str, label: Message, default: f64, help: Message) -> Self {
        Self::new(name, label, Shapes::NUMBER, Field::Ticks(default), help)
    }

    pub(super) const fn yes_no(name: &'static str, label: Message, default: bool, help: Message) -> Self {
        Self::new(name, label, Shapes::YES_NO, Field::YesNo(default), help)
    }

    pub(super) const fn anything(name: &'static str, label: Message, help: Message) -> Self {
        Self::new(name, label, Shapes::ANY, Field::Anything, help)
    }

    pub(super) const fn choice<W: Words>(name: &'static str, label: Message, help: Message) -> Self {
        Self::fitting_choice::<W>(name, label, |_, _| true, help)
    }

    pub(super) const fn fitting_choice<W: Words>(
        name: &'static str,
        label: Message,
        fits: fn(&Signature, usize) -> bool,
        help: Message,
    ) -> Self {
        Self::new(name, label, Shapes::NONE, Field::Choice(Choice { words: W::LIST, fits }), help)
    }

    pub(super) const fn name_of(field: Field, help: Message) -> Self {
        Self::new("name", msg!("pin's name" => "name"), Shapes::NONE, field, help).flow(Flow::Carries)
    }

    /// What a measure is compared with.
    pub(super) const fn than(default: f64, help: Message) -> Self {
        Self::new(
            "than",
            msg!("pin's name" => "than"),
            Shapes::NUMBERS,
            Field::NumberOrSpecies(default),
            help,
        )
    }

    pub(super) const HEADING: Self = Self::new(
        "heading",
        msg!("pin's name" => "heading"),
        Shapes::NONE,
        Field::Name(Namespace::Headings),
        msg!("The name that it is kept under. All the pet's experts share it."),
    );

    pub(super) const SCENT: Self = Self::new(
        "scent",
        msg!("pin's name" => "scent"),
        Shapes::NONE,
        Field::Name(Namespace::Scents),
        msg!(
            "Any name. A brain may use four, and every species that uses the same name smells the same scent."
        ),
    );

    pub(super) const STREAM: Self = Self::new(
        "stream",
        msg!("pin's name" => "stream"),
        Shapes::NUMBER,
        Field::Stream,
        msg!("Which run of random numbers to use. Nodes with the same stream draw the same numbers."),
    )
    .matters(|_| false);

    pub(super) const fn taking(self, takes: Shapes) -> Self {
        Self { takes, ..self }
    }

    pub(super) const fn flow(self, flow: Flow) -> Self {
        Self { flow, ..self }
    }

    pub(super) const fn companion(
        self,
        companion: fn(usize) -> Option<(&'static str, &'static str)>,
    ) -> Self {
        Self { companion, ..self }
    }

    pub(super) const fn unwired_for(self, title_word: &'static str, text: Message) -> Self {
        Self { unwired_for: Some((title_word, text)), ..self }
    }

    pub(super) const fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub(super) const fn matters(self, matters: fn(&Signature) -> bool) -> Self {
        Self { matters, ..self }
    }
}
