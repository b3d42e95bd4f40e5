//! The sorts of land, and the ways in which they differ that no number can say.

use super::Headings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    /// The world of the 1988 paper.
    Meadow,
    /// The world of the 1986 thesis.
    Plains,
    /// Like the meadow, but pets of one species are no rivals.
    Field,
}

impl Land {
    pub fn is_walled(self) -> bool {
        self != Self::Plains
    }

    /// Whether pets have a front, and so can turn.
    pub fn has_facing(self) -> bool {
        self != Self::Plains
    }

    /// Whether pets of one species are rivals of each other.
    pub fn has_rivalry_among_kin(self) -> bool {
        self == Self::Meadow
    }

    /// The ways that a pet can step.
    pub fn headings(self) -> Headings {
        if self.has_facing() { Headings::ALL } else { Headings::MAIN_EIGHT }
    }
}
