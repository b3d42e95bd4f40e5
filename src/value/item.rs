//! What a ranking holds, and what makes two items the same.

use std::fmt;

use crate::digest::Digest;
use crate::world::{Action, Point, Square, Thing, Tick};

/// A plain tag, here and on the enums inside, is quicker to read than one packed into spare bits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Item {
    Thing(Thing),
    Action(Action),
}

/// In the order that breaks ties between actions of equal weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Tree,
    Rock,
    Pet,
    Spot,
    Eat,
    Attack,
    Lift,
    Drop,
    Step,
    Turn,
    Rest,
}

impl Kind {
    pub const ALL: [Self; 11] = [
        Self::Tree,
        Self::Rock,
        Self::Pet,
        Self::Spot,
        Self::Eat,
        Self::Attack,
        Self::Lift,
        Self::Drop,
        Self::Step,
        Self::Turn,
        Self::Rest,
    ];

    pub fn noun(self) -> &'static str {
        ["tree", "rock", "pet", "spot", "meal", "attack", "lift", "drop", "step", "turn", "rest"]
            [self as usize]
    }
}

/// An item's identity. Its order is the fixed order that settles the last ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(Kind, u128);

impl Key {
    fn new(kind: Kind, first: u64, second: u64) -> Self {
        Self(kind, u128::from(first) << 64 | u128::from(second))
    }

    /// A number that sorts squares just as the keys of the things on them sort.
    pub fn order_of(square: Square) -> u64 {
        u64::from(square.row as u32) << 32 | u64::from(square.column as u32)
    }

    pub fn stir_into(self, digest: Digest) -> Digest {
        digest.with(self.0 as u64).with((self.1 >> 64) as u64).with(self.1 as u64)
    }
}

impl Item {
    #[inline(always)]
    pub fn key(&self) -> Key {
        let on = |kind: Kind, square: &Square| Key::new(kind, square.row as u64, square.column as u64);
        match self {
            Self::Thing(Thing::Tree(tree)) => Key::new(Kind::Tree, tree.id.0, 0),
            Self::Thing(Thing::Rock(square)) => on(Kind::Rock, square),
            Self::Thing(Thing::Pet { id, .. }) => Key::new(Kind::Pet, id.0.into(), 0),
            // Adding zero turns -0 into 0, which has other bits.
            Self::Thing(Thing::Spot(at)) => {
                Key::new(Kind::Spot, (at.y + 0.0).to_bits(), (at.x + 0.0).to_bits())
            }
            Self::Action(Action::Eat(tree, _)) => Key::new(Kind::Eat, tree.0, 0),
            Self::Action(Action::Attack(pet, _)) => Key::new(Kind::Attack, pet.0.into(), 0),
            Self::Action(Action::Lift(square)) => on(Kind::Lift, square),
            Self::Action(Action::Drop(square)) => on(Kind::Drop, square),
            Self::Action(Action::Step(heading)) => Key::new(Kind::Step, heading.index().into(), 0),
            Self::Action(Action::Turn(turn)) => Key::new(Kind::Turn, turn.effort().into(), 0),
            Self::Action(Action::Rest) => Key::new(Kind::Rest, 0, 0),
        }
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        self.key().0
    }

    pub fn thing(&self) -> Option<&Thing> {
        match self {
            Self::Thing(thing) => Some(thing),
            Self::Action(_) => None,
        }
    }

    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Action(action) => Some(*action),
            Self::Thing(_) => None,
        }
    }

    /// Where the thing stands, or the thing that the action acts on.
    pub fn place(&self) -> Option<Point> {
        match self {
            Self::Thing(thing) => Some(thing.at()),
            Self::Action(action) => action.target(),
        }
    }
}

impl From<Thing> for Item {
    fn from(thing: Thing) -> Self {
        Self::Thing(thing)
    }
}

impl From<Action> for Item {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thing(thing) => thing.fmt(out),
            Self::Action(action) => action.fmt(out),
        }
    }
}

/// One line of a ranking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub item: Item,
    /// From 0 to 1.
    pub weight: f64,
    pub sensed: Tick,
}

impl Entry {
    pub fn new(item: impl Into<Item>, sensed: Tick) -> Self {
        Self { item: item.into(), weight: 1.0, sensed }
    }

    #[inline(always)]
    pub fn key(&self) -> Key {
        self.item.key()
    }

    pub fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Another item, of the same weight and age.
    pub fn turned_into(self, item: impl Into<Item>) -> Self {
        Self { item: item.into(), ..self }
    }

    /// Of two copies of an item, the one sensed more recently.
    pub fn or_fresher(self, other: Self) -> Self {
        if other.sensed > self.sensed { other } else { self }
    }
}
