//! The moments in a pet's life that are worth a marker.

use std::fmt;

use super::{PetId, Tick};

/// In order of importance, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EventKind {
    Ate,
    Attacked,
    WasHit,
    Stole,
    WasRobbed,
    FinishedNest,
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The tick whose decisions led to it.
    pub tick: Tick,
    pub pet: PetId,
    pub kind: EventKind,
}

impl fmt::Display for EventKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(
            ["ate", "attacked", "was hit", "stole a rock", "was robbed", "finished its nest", "died"]
                [*self as usize],
        )
    }
}
