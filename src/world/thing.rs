//! What a pet can sense on the ground.

use std::fmt;

use super::{Body, Heading, PetId, Point, SpeciesId, Square, Tree};
use crate::language::tr;
use crate::text::short_number;

/// Something on the ground, as it was when it was sensed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Thing {
    Tree(Tree),
    Rock(Square),
    Pet {
        id: PetId,
        at: Point,
        looks: Appearance,
    },
    Spot(Point),
    /// A grown tuft.
    Grass(Square),
    Wall(Square),
}

/// What one pet can tell about another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    pub species: SpeciesId,
    pub injury: f64,
    pub ticks_still: u32,
    pub carrying: bool,
    pub attacked_me: bool,
    pub sees_me: bool,
    pub shows: f64,
    /// `None` on land where pets have no front.
    pub facing: Option<Heading>,
}

impl Thing {
    pub fn at(&self) -> Point {
        match self {
            Self::Tree(Tree { square, .. })
            | Self::Rock(square)
            | Self::Grass(square)
            | Self::Wall(square) => square.centre(),
            Self::Pet { at, .. } | Self::Spot(at) => *at,
        }
    }

    /// A spot that was worked out rather than sensed. There is none so far off that its distance
    /// from anything could overflow.
    pub fn spot(at: Point) -> Option<Self> {
        const FURTHEST: f64 = 1e15;
        (at.x.abs() <= FURTHEST && at.y.abs() <= FURTHEST).then_some(Self::Spot(at))
    }

    /// A pet as it is seen from outside the world, by no other pet.
    pub fn pet(body: &Body) -> Self {
        let looks = Appearance {
            species: body.species,
            injury: body.injury,
            carrying: body.carrying,
            shows: body.shows,
            ..Appearance::default()
        };
        Self::Pet { id: body.id, at: body.at, looks }
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Tree(tree) => tr!("Tree {number}", number = tree.id.0),
            Self::Rock(Square { column, row }) => tr!("Rock at {column}, {row}", column, row),
            Self::Grass(Square { column, row }) => tr!("Grass at {column}, {row}", column, row),
            Self::Wall(Square { column, row }) => tr!("Wall at {column}, {row}", column, row),
            Self::Pet { id, .. } => id.to_string(),
            Self::Spot(at) => tr!("Spot {x}, {y}", x = short_number(at.x), y = short_number(at.y)),
        })
    }
}
