//! One blank in a node's sentence, filled by a wire or by a value typed in place.

use super::Signature;
use super::words::{Word, Words};
use crate::value::Shapes;

#[derive(Debug)]
pub struct Port {
    /// Saved in files.
    pub name: &'static str,
    pub help: &'static str,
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
    pub unwired_for: Option<(&'static str, &'static str)>,
}

/// What can be typed in place, and the default.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    /// Nothing can. The text says what the unwired port stands for.
    Blank(&'static str),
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
            Self::Headings => "my list",
            Self::Scents => "trail",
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
    const fn new(name: &'static str, takes: Shapes, field: Field, help: &'static str) -> Self {
        Self {
            name,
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
    pub(super) const fn ranking(help: &'static str) -> Self {
        Self::wire("ranking", Shapes::RANKING, "a ranking", help).flow(Flow::Carries).main()
    }

    pub(super) const fn wire(
        name: &'static str,
        takes: Shapes,
        unwired: &'static str,
        help: &'static str,
    ) -> Self {
        Self::new(name, takes, Field::Blank(unwired), help)
    }

    pub(super) const fn number(name: &'static str, default: f64, help: &'static str) -> Self {
        Self::new(name, Shapes::NUMBER, Field::Number(default), help)
    }

    pub(super) const fn ticks(name: &'static str, default: f64, help: &'static str) -> Self {
        Self::new(name, Shapes::NUMBER, Field::Ticks(default), help)
    }

    pub(super) const fn yes_no(name: &'static str, default: bool, help: &'static str) -> Self {
        Self::new(name, Shapes::YES_NO, Field::YesNo(default), help)
    }

    pub(super) const fn anything(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Shapes::ANY, Field::Anything, help)
    }

    pub(super) const fn choice<W: Words>(name: &'static str, help: &'static str) -> Self {
        Self::fitting_choice::<W>(name, |_, _| true, help)
    }

    pub(super) const fn fitting_choice<W: Words>(
        name: &'static str,
        fits: fn(&Signature, usize) -> bool,
        help: &'static str,
    ) -> Self {
        Self::new(name, Shapes::NONE, Field::Choice(Choice { words: W::LIST, fits }), help)
    }

    pub(super) const fn name_of(field: Field, help: &'static str) -> Self {
        Self::new("name", Shapes::NONE, field, help).flow(Flow::Carries)
    }

    /// What a measure is compared with.
    pub(super) const fn than(default: f64, help: &'static str) -> Self {
        Self::new("than", Shapes::NUMBERS, Field::NumberOrSpecies(default), help)
    }

    pub(super) const HEADING: Self = Self::new(
        "heading",
        Shapes::NONE,
        Field::Name(Namespace::Headings),
        "The name that it is kept under. All the pet's experts share it.",
    );

    pub(super) const SCENT: Self = Self::new(
        "scent",
        Shapes::NONE,
        Field::Name(Namespace::Scents),
        "Any name. A brain may use four, and every species that uses the same name smells the same scent.",
    );

    pub(super) const STREAM: Self = Self::new(
        "stream",
        Shapes::NUMBER,
        Field::Stream,
        "Which run of random numbers to use. Nodes with the same stream draw the same numbers.",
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

    pub(super) const fn unwired_for(self, title_word: &'static str, text: &'static str) -> Self {
        Self { unwired_for: Some((title_word, text)), ..self }
    }

    pub(super) const fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub(super) const fn matters(self, matters: fn(&Signature) -> bool) -> Self {
        Self { matters, ..self }
    }
}
