//! What a wire can carry, known before anything runs.

use std::fmt;

use super::Kind;
use crate::language::tr;
use crate::text::one_of;

/// The kinds of item that a ranking may hold. None at all means that they are not known yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u64);

impl Kinds {
    pub const THINGS: Self =
        Self::of(&[Kind::Tree, Kind::Rock, Kind::Pet, Kind::Spot, Kind::Grass, Kind::Wall]);
    pub const ACTIONS: Self = Self(Self::of(&Kind::ALL).0 & !Self::THINGS.0);

    pub const fn of(kinds: &[Kind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << first.number() | Self::of(rest).0),
        }
    }

    pub fn has(self, kind: Kind) -> bool {
        self.overlaps(Self::of(&[kind]))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn are_actions(self) -> bool {
        self.overlaps(Self::ACTIONS)
    }

    /// The kind, if there is just one.
    pub fn only(self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| self == Self::of(&[*kind]))
    }

    /// The most exact word for one of these.
    pub fn noun(self) -> &'static str {
        match self.only() {
            Some(only) => only.noun(),
            None if self.are_actions() => tr!("kind of item" => "action"),
            None => tr!("kind of item" => "thing"),
        }
    }

    pub fn plural_noun(self) -> &'static str {
        match self.only() {
            Some(only) => only.plural_noun(),
            None if self.are_actions() => tr!("kind of item" => "actions"),
            None => tr!("kind of item" => "things"),
        }
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | Self::of(&[kind]).0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    Number,
    YesNo,
    /// The number of a species, which can also be compared with a name.
    Species,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WireType {
    /// Nothing is wired in yet, or the node has a problem. Fits every port.
    #[default]
    Unknown,
    Plain(Plain),
    Ranking(Kinds),
    Each(Plain, Kinds),
}

impl WireType {
    pub const NUMBER: Self = Self::Plain(Plain::Number);
    pub const YES_NO: Self = Self::Plain(Plain::YesNo);

    pub const fn ranking_of(kind: Kind) -> Self {
        Self::Ranking(Kinds::of(&[kind]))
    }

    pub fn shape(self) -> Option<Shape> {
        Some(match self {
            Self::Unknown => return None,
            Self::Plain(Plain::Number | Plain::Species) => Shape::Number,
            Self::Plain(Plain::YesNo) => Shape::YesNo,
            Self::Ranking(kinds) if kinds.are_actions() => Shape::Actions,
            Self::Ranking(_) => Shape::Things,
            Self::Each(Plain::Number | Plain::Species, _) => Shape::EachNumber,
            Self::Each(Plain::YesNo, _) => Shape::EachYesNo,
        })
    }

    pub fn kinds(self) -> Option<Kinds> {
        match self {
            Self::Ranking(kinds) | Self::Each(_, kinds) => Some(kinds).filter(|kinds| kinds.0 != 0),
            Self::Unknown | Self::Plain(_) => None,
        }
    }

    pub fn plain(self) -> Option<Plain> {
        match self {
            Self::Plain(plain) | Self::Each(plain, _) => Some(plain),
            Self::Unknown | Self::Ranking(_) => None,
        }
    }

    /// The type of a wire that might carry either, if there is one.
    pub fn or(self, other: Self) -> Option<Self> {
        let together = |a: Kinds, b: Kinds| {
            Some(Kinds(a.0 | b.0)).filter(|all| !all.are_actions() || !all.overlaps(Kinds::THINGS))
        };
        match (self, other) {
            (Self::Unknown, only) | (only, Self::Unknown) => Some(only),
            (Self::Ranking(a), Self::Ranking(b)) => together(a, b).map(Self::Ranking),
            (Self::Each(plain, a), Self::Each(same, b)) if plain == same => {
                together(a, b).map(|kinds| Self::Each(plain, kinds))
            }
            _ => (self == other).then_some(self),
        }
    }
}

/// A type as the learner meets it: the look of a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Number,
    YesNo,
    Things,
    Actions,
    EachNumber,
    EachYesNo,
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Number, Self::YesNo, Self::Things, Self::Actions, Self::EachNumber, Self::EachYesNo];
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Number => tr!("what a wire carries" => "a number"),
            Self::YesNo => tr!("what a wire carries" => "a yes/no"),
            Self::Things => tr!("what a wire carries" => "things"),
            Self::Actions => tr!("what a wire carries" => "actions"),
            Self::EachNumber => tr!("what a wire carries" => "a number for each item"),
            Self::EachYesNo => tr!("what a wire carries" => "a yes/no for each item"),
        })
    }
}

/// The shapes that a port takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes(u8);

impl Shapes {
    pub const NONE: Self = Self(0);
    pub const ANY: Self = Self::of(&Shape::ALL);
    pub const NUMBER: Self = Self::of(&[Shape::Number]);
    pub const YES_NO: Self = Self::of(&[Shape::YesNo]);
    pub const THINGS: Self = Self::of(&[Shape::Things]);
    pub const ACTIONS: Self = Self::of(&[Shape::Actions]);
    pub const RANKING: Self = Self::of(&[Shape::Things, Shape::Actions]);
    pub const NUMBERS: Self = Self::of(&[Shape::Number, Shape::EachNumber]);
    pub const YES_NOS: Self = Self::of(&[Shape::YesNo, Shape::EachYesNo]);
    pub const EACH: Self = Self::of(&[Shape::EachNumber, Shape::EachYesNo]);

    pub const fn of(shapes: &[Shape]) -> Self {
        match shapes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, shape: Shape) -> bool {
        self.and(Self::of(&[shape])) != Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Shape> {
        Shape::ALL.into_iter().filter(move |shape| self.has(*shape))
    }
}

impl fmt::Display for Shapes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str(tr!("what a pin takes" => "a word from its list")),
            Self::ANY => out.write_str(tr!("what a pin takes" => "anything")),
            _ => out.write_str(&one_of(self.iter())),
        }
    }
}
