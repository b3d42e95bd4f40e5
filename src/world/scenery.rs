//! What a world looks like. It has no effect on a run.

use crate::language::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Lawn,
    Sand,
    Sky,
    Night,
    Paving,
    Dish,
}

impl Scenery {
    pub const ALL: [Self; 6] = [Self::Lawn, Self::Sand, Self::Sky, Self::Night, Self::Paving, Self::Dish];

    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lawn => "lawn",
            Self::Sand => "sand",
            Self::Sky => "sky",
            Self::Night => "night",
            Self::Paving => "paving",
            Self::Dish => "dish",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Lawn => tr!("what a world looks like" => "Lawn"),
            Self::Sand => tr!("what a world looks like" => "Sand"),
            Self::Sky => tr!("what a world looks like" => "Sky"),
            Self::Night => tr!("what a world looks like" => "Night"),
            Self::Paving => tr!("what a world looks like" => "Town"),
            Self::Dish => tr!("what a world looks like" => "Dish"),
        }
    }
}
