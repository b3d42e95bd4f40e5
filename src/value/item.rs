//! What a ranking holds: things and actions, each with its weight and its age.

use std::fmt;

use super::key::square_id;
use super::{Key, Kind};
use crate::world::{
    Action, Appearance, Heading, PetId, Point, Senses, SpeciesId, Thing, Tick, Tree, TreeId, Turn,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Thing(Thing),
    Action(Action),
}

impl Item {
    pub fn key(self) -> Key {
        Entry::new(self, 0).key
    }

    pub fn kind(self) -> Kind {
        Entry::new(self, 0).kind
    }

    pub fn thing(self) -> Option<Thing> {
        match self {
            Self::Thing(thing) => Some(thing),
            Self::Action(_) => None,
        }
    }

    pub fn action(self) -> Option<Action> {
        match self {
            Self::Action(action) => Some(action),
            Self::Thing(_) => None,
        }
    }

    /// Where the thing stands, or the thing that the action acts on.
    pub fn place(self) -> Option<Point> {
        Entry::new(self, 0).place()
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

/// A meal is known by its tree's number or, above any such number, by one of these with its square or its pet.
const MEAL_OF_GRASS: u64 = 1 << 62;
const MEAL_OF_A_PET: u64 = 1 << 63;

/// One line of a ranking. It holds an [`Item`] laid flat, since nearly every node wants only an item's key
/// or its place, and can then read them without asking what kind it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    key: Key,
    kind: Kind,
    /// For a step, its way. For a turn or a rest, zero.
    at: Point,
    /// A tree's meals, or a pet's injury.
    amount: f64,
    shows: f64,
    facing: Option<Heading>,
    ticks_still: u32,
    species: u8,
    carrying: bool,
    attacked_me: bool,
    sees_me: bool,
    /// From 0 to 1.
    pub weight: f64,
    pub sensed: Tick,
}

impl Entry {
    /// Of weight 1.
    #[inline(always)]
    pub fn new(item: impl Into<Item>, sensed: Tick) -> Self {
        let bare = |kind: Kind, key: Key, at: Point| Self {
            key,
            kind,
            at,
            amount: 0.0,
            shows: 0.0,
            facing: None,
            ticks_still: 0,
            species: 0,
            carrying: false,
            attacked_me: false,
            sees_me: false,
            weight: 1.0,
            sensed,
        };
        let numbered = |kind, id, at| bare(kind, Key::numbered(kind, id), at);
        let on_square = |kind, square| bare(kind, Key::on_square(kind, square), square.centre());
        match item.into() {
            Item::Thing(Thing::Tree(Tree { id, square, meals })) => {
                Self { amount: meals, ..numbered(Kind::Tree, id.0, square.centre()) }
            }
            Item::Thing(Thing::Rock(square)) => on_square(Kind::Rock, square),
            Item::Thing(Thing::Pet { id, at, looks }) => {
                let Appearance {
                    species,
                    injury: amount,
                    ticks_still,
                    carrying,
                    attacked_me,
                    sees_me,
                    shows,
                    facing,
                } = looks;
                Self {
                    species: species.0 as u8,
                    amount,
                    ticks_still,
                    carrying,
                    attacked_me,
                    sees_me,
                    shows,
                    facing,
                    ..numbered(Kind::Pet, id.0.into(), at)
                }
            }
            Item::Thing(Thing::Spot(at)) => bare(Kind::Spot, Key::spot(at), at),
            Item::Action(Action::Eat(tree, square)) => numbered(Kind::Eat, tree.0, square.centre()),
            Item::Thing(Thing::Grass(square)) => on_square(Kind::Grass, square),
            Item::Thing(Thing::Wall(square)) => on_square(Kind::Wall, square),
            Item::Action(Action::Graze(square)) => {
                numbered(Kind::Eat, MEAL_OF_GRASS | square_id(square), square.centre())
            }
            Item::Action(Action::Catch(pet, at)) => numbered(Kind::Eat, MEAL_OF_A_PET | u64::from(pet.0), at),
            Item::Action(Action::Breed(mate, at)) => numbered(Kind::Breed, mate.0.into(), at),
            Item::Action(Action::Attack(pet, at)) => numbered(Kind::Attack, pet.0.into(), at),
            Item::Action(Action::Lift(square)) => on_square(Kind::Lift, square),
            Item::Action(Action::Drop(square)) => on_square(Kind::Drop, square),
            Item::Action(Action::Step(heading)) => {
                numbered(Kind::Step, heading.index().into(), heading.way())
            }
            Item::Action(Action::Turn(turn)) => numbered(Kind::Turn, turn.effort().into(), Point::default()),
            Item::Action(Action::Rest) => numbered(Kind::Rest, 0, Point::default()),
        }
    }

    #[inline(always)]
    pub fn item(&self) -> Item {
        let &Self { key, at, amount, ticks_still, carrying, attacked_me, sees_me, shows, facing, .. } = self;
        let (id, pet) = (key.id(), PetId(key.id() as u32));
        match self.kind {
            Kind::Tree => Thing::Tree(Tree { id: TreeId(id), square: at.square(), meals: amount }).into(),
            Kind::Rock => Thing::Rock(key.square()).into(),
            Kind::Pet => {
                let species = SpeciesId(self.species.into());
                let looks = Appearance {
                    species,
                    injury: amount,
                    ticks_still,
                    carrying,
                    attacked_me,
                    sees_me,
                    shows,
                    facing,
                };
                Thing::Pet { id: pet, at, looks }.into()
            }
            Kind::Spot => Thing::Spot(at).into(),
            Kind::Grass => Thing::Grass(key.square()).into(),
            Kind::Wall => Thing::Wall(key.square()).into(),
            Kind::Breed => Action::Breed(pet, at).into(),
            Kind::Eat if id >= MEAL_OF_A_PET => Action::Catch(pet, at).into(),
            Kind::Eat if id >= MEAL_OF_GRASS => Action::Graze(at.square()).into(),
            Kind::Eat => Action::Eat(TreeId(id), at.square()).into(),
            Kind::Attack => Action::Attack(pet, at).into(),
            Kind::Lift => Action::Lift(key.square()).into(),
            Kind::Drop => Action::Drop(key.square()).into(),
            Kind::Step => Action::Step(Heading::from_index(id as u8)).into(),
            Kind::Turn => Action::Turn(Turn::of_effort(id as u8)).into(),
            Kind::Rest => Action::Rest.into(),
        }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Where the thing stands, or the thing that the action acts on.
    #[inline]
    pub fn place(&self) -> Option<Point> {
        (!matches!(self.kind, Kind::Step | Kind::Turn | Kind::Rest)).then_some(self.at)
    }

    /// Where it stands, if it is a thing.
    #[inline]
    pub fn spot(&self) -> Option<Point> {
        (!self.kind.is_action()).then_some(self.at)
    }

    /// Where a thing stands, or where an action of this pet's heads.
    #[inline]
    pub fn aim(&self, senses: &Senses) -> Point {
        self.place().unwrap_or_else(|| senses.body.at + self.at * senses.stride())
    }

    pub fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Another item, of the same weight and age.
    #[inline(always)]
    pub fn turned_into(&self, item: impl Into<Item>) -> Self {
        Self::new(item, self.sensed).weighing(self.weight)
    }

    /// Of two copies of an item, the one sensed more recently.
    pub fn or_fresher<'e>(&'e self, other: &'e Self) -> &'e Self {
        if other.sensed > self.sensed { other } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Square;

    #[test]
    fn an_entry_gives_back_the_item_that_it_was_made_of() {
        let (square, at) = (Square::new(-7, i32::MAX), Point::new(-0.25, 1e15));
        let looks = Appearance {
            species: SpeciesId(crate::limits::SPECIES - 1),
            injury: 3.5,
            ticks_still: 9,
            carrying: true,
            attacked_me: false,
            sees_me: true,
            shows: 12.5,
            facing: Some(Heading::NORTH),
        };
        let tree = Tree { id: TreeId(MEAL_OF_GRASS - 1), square, meals: 2.5 };
        let things = [
            Thing::Tree(tree),
            Thing::Rock(square),
            Thing::Pet { id: PetId(4), at, looks },
            Thing::Spot(at),
            Thing::Grass(square),
            Thing::Wall(square),
        ];
        let deeds = [
            Action::Eat(tree.id, square),
            Action::Attack(PetId(4), at),
            Action::Lift(square),
            Action::Drop(square),
            Action::Graze(Square::new(4095, 4095)),
            Action::Catch(PetId(u32::MAX), at),
            Action::Breed(PetId(4), at),
            Action::Rest,
        ];
        let moves = Heading::all().flat_map(|it| [Action::Step(it), Action::Turn(Heading::EAST.turn_to(it))]);
        for item in things.map(Item::from).into_iter().chain(moves.chain(deeds).map(Item::from)) {
            assert_eq!(Entry::new(item, 5).item(), item);
        }
    }
}
