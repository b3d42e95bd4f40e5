//! The mood that a pet shows: its expert's cue, as far as its gauges bear that out.

use crate::brain::Cue;

/// A pet with less hunger than this does not look hungry.
const PECKISH: f64 = 10.0;
/// A gauge this high leaves a pet no peace.
const PRESSING: f64 = 60.0;

/// Each from 0 to 100.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauges {
    pub hunger: f64,
    pub fear: f64,
    pub injury: f64,
}

pub(super) fn mood(cue: Cue, Gauges { hunger, fear, injury }: Gauges) -> Option<Cue> {
    match cue {
        Cue::Frightened if fear <= 0.0 => None,
        Cue::Hungry if hunger < PECKISH => None,
        Cue::Content | Cue::Curious if fear >= PRESSING && fear > hunger => Some(Cue::Frightened),
        Cue::Content | Cue::Curious if hunger >= PRESSING => Some(Cue::Hungry),
        Cue::Content if injury >= PRESSING => None,
        cue => Some(cue),
    }
}
