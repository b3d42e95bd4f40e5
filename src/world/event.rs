//! The moments in a pet's life that are worth a marker.

use std::fmt;

use super::{PetId, Tick};

/// In order of importance, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EventKind {
    Missed,
    Ate,
    Attacked,
    WasHit,
    Stole,
    WasRobbed,
    FinishedNest,
    HadABaby,
    Arrived,
    WasBorn,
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
        out.write_str(match self {
            Self::Missed => "pounced and missed",
            Self::Ate => "ate",
            Self::Attacked => "attacked",
            Self::WasHit => "was hit",
            Self::Stole => "stole a rock",
            Self::WasRobbed => "was robbed",
            Self::FinishedNest => "finished its nest",
            Self::HadABaby => "had a baby",
            Self::Arrived => "walked in",
            Self::WasBorn => "was born",
            Self::Died => "died",
        })
    }
}
