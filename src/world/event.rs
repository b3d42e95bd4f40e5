//! The moments in a pet's life that are worth a marker.

use std::fmt;

use super::{PetId, Tick};
use crate::language::tr;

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
            Self::Missed => tr!("follows a pet's name" => "pounced and missed"),
            Self::Ate => tr!("follows a pet's name" => "ate"),
            Self::Attacked => tr!("follows a pet's name" => "attacked"),
            Self::WasHit => tr!("follows a pet's name" => "was hit"),
            Self::Stole => tr!("follows a pet's name" => "stole a rock"),
            Self::WasRobbed => tr!("follows a pet's name" => "was robbed"),
            Self::FinishedNest => tr!("follows a pet's name" => "finished its nest"),
            Self::HadABaby => tr!("follows a pet's name" => "had a baby"),
            Self::Arrived => tr!("follows a pet's name" => "walked in"),
            Self::WasBorn => tr!("follows a pet's name" => "was born"),
            Self::Died => tr!("follows a pet's name" => "died"),
        })
    }
}
