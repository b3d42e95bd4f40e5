//! What the pet says that it is doing.

use super::targets::{away_from, toward};
use crate::explain::fact::{Doing, Noun, Target};
use crate::language::{localised, tr};
use crate::nodes::gist::{Deed, Way};

pub(super) fn clause(doing: &Doing) -> String {
    match doing {
        Doing::Worded(words) => words.clone(),
        Doing::Deed(Deed::Eat) => tr!("I'm eating").into(),
        Doing::Deed(Deed::Attack) => tr!("I'm attacking").into(),
        Doing::Deed(Deed::Lift) => tr!("I'm picking up a rock").into(),
        Doing::Deed(Deed::Drop) => tr!("I'm putting my rock down").into(),
        Doing::Deed(Deed::Breed) => tr!("I'm having a baby").into(),
        Doing::Grazing => tr!("I'm eating grass").into(),
        Doing::Pouncing => tr!("I'm pouncing").into(),
        Doing::Attempt(Deed::Eat) => tr!("I'm trying to eat").into(),
        Doing::Attempt(Deed::Attack) => tr!("I'm trying to attack").into(),
        Doing::Attempt(Deed::Lift) => tr!("I'm trying to lift a rock").into(),
        Doing::Attempt(Deed::Drop) => tr!("I'm trying to drop a rock").into(),
        Doing::Attempt(Deed::Breed) => tr!("I'm trying to have a baby").into(),
        Doing::Approaching { target: Target { noun: Noun::Home, pick: None, .. }, gains: true } => {
            tr!("I'm walking home").into()
        }
        Doing::Approaching { target: Target { noun: Noun::Home, pick: None, .. }, gains: false } => {
            tr!("I'm trying to get home").into()
        }
        Doing::Approaching { target, gains: true } => {
            tr!("I'm walking {to_thing}", to_thing = toward(*target))
        }
        Doing::Approaching { target, gains: false } => {
            tr!("I'm trying to get {to_thing}", to_thing = toward(*target))
        }
        Doing::Fleeing { target, gains: true } => {
            tr!("I'm running away {from_thing}", from_thing = away_from(*target))
        }
        Doing::Fleeing { target, gains: false } => {
            tr!("I'm trying to get away {from_thing}", from_thing = away_from(*target))
        }
        Doing::Sniffing { scent, way: Way::Toward, .. } => {
            tr!("I'm following the \"{scent}\" scent", scent = localised(scent))
        }
        Doing::Sniffing { scent, way: Way::Away, .. } => {
            tr!("I'm going where there is least \"{scent}\"", scent = localised(scent))
        }
        Doing::FallingIn(_) => tr!("I'm heading the same way as the others").into(),
        Doing::Wandering => tr!("I'm wandering about").into(),
        Doing::WalkingStraight => tr!("I'm walking straight on").into(),
        Doing::Walking => tr!("I'm walking").into(),
        Doing::Turning(turn) => match turn.degrees() {
            0.0 => tr!("I'm looking straight ahead").into(),
            180.0 | -180.0 => tr!("I'm turning round").into(),
            ..0.0 => tr!("I'm turning left").into(),
            _ => tr!("I'm turning right").into(),
        },
        Doing::Resting => tr!("I'm resting").into(),
        Doing::Waiting => tr!("I'm just waiting").into(),
    }
}
