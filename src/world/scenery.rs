//! What a world looks like. It has no effect on a run.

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
            Self::Lawn => "Lawn",
            Self::Sand => "Sand",
            Self::Sky => "Sky",
            Self::Night => "Night",
            Self::Paving => "Town",
            Self::Dish => "Dish",
        }
    }
}
