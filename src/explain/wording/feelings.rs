//! What the pet says of its hunger, fear and injury.

use crate::explain::fact::{Gauge, Level};
use crate::language::tr;

pub(super) fn reading(gauge: Gauge, amount: f64) -> String {
    let is_exact = amount.fract() == 0.0;
    let amount = format!("{amount:.0}");
    match (gauge, is_exact) {
        (Gauge::Hunger, true) => tr!("I feel my hunger: {amount} out of 100", amount),
        (Gauge::Hunger, false) => tr!("I feel my hunger: about {amount} out of 100", amount),
        (Gauge::Fear, true) => tr!("I feel my fear: {amount} out of 100", amount),
        (Gauge::Fear, false) => tr!("I feel my fear: about {amount} out of 100", amount),
        (Gauge::Injury, true) => tr!("I feel my injury: {amount} out of 100", amount),
        (Gauge::Injury, false) => tr!("I feel my injury: about {amount} out of 100", amount),
    }
}

pub(super) fn mood(gauge: Gauge, level: Level) -> &'static str {
    match (gauge, level) {
        (Gauge::Hunger, Level::Calm) => tr!("I'm not hungry"),
        (Gauge::Hunger, Level::Bearable) => tr!("I'm not too hungry"),
        (Gauge::Hunger, Level::Slight) => tr!("I'm a little hungry"),
        (Gauge::Hunger, Level::High) => tr!("I'm hungry"),
        (Gauge::Fear, Level::Calm) => tr!("I'm not scared"),
        (Gauge::Fear, Level::Bearable) => tr!("I'm not too scared"),
        (Gauge::Fear, Level::Slight) => tr!("I'm a little scared"),
        (Gauge::Fear, Level::High) => tr!("I'm scared"),
        (Gauge::Injury, Level::Calm) => tr!("I'm not hurt"),
        (Gauge::Injury, Level::Bearable) => tr!("I'm not too hurt"),
        (Gauge::Injury, Level::Slight) => tr!("I'm a little hurt"),
        (Gauge::Injury, Level::High) => tr!("I'm hurt"),
    }
}

/// English leaves out the second "I'm". A language whose moods take different verbs can put it back.
pub(super) fn second_mood(gauge: Gauge, level: Level) -> &'static str {
    match (gauge, level) {
        (Gauge::Hunger, Level::Calm) => tr!("after: I'm hurt and (may be a clause)" => "not hungry"),
        (Gauge::Hunger, Level::Bearable) => tr!("after: I'm hurt and (may be a clause)" => "not too hungry"),
        (Gauge::Hunger, Level::Slight) => tr!("after: I'm hurt and (may be a clause)" => "a little hungry"),
        (Gauge::Hunger, Level::High) => tr!("after: I'm hurt and (may be a clause)" => "hungry"),
        (Gauge::Fear, Level::Calm) => tr!("after: I'm hurt and (may be a clause)" => "not scared"),
        (Gauge::Fear, Level::Bearable) => tr!("after: I'm hurt and (may be a clause)" => "not too scared"),
        (Gauge::Fear, Level::Slight) => tr!("after: I'm hurt and (may be a clause)" => "a little scared"),
        (Gauge::Fear, Level::High) => tr!("after: I'm hurt and (may be a clause)" => "scared"),
        (Gauge::Injury, Level::Calm) => tr!("after: I'm hungry and (may be a clause)" => "not hurt"),
        (Gauge::Injury, Level::Bearable) => tr!("after: I'm hungry and (may be a clause)" => "not too hurt"),
        (Gauge::Injury, Level::Slight) => tr!("after: I'm hungry and (may be a clause)" => "a little hurt"),
        (Gauge::Injury, Level::High) => tr!("after: I'm hungry and (may be a clause)" => "hurt"),
    }
}

pub(super) fn became(gauge: Gauge) -> &'static str {
    match gauge {
        Gauge::Hunger => tr!("I got hungry"),
        Gauge::Fear => tr!("I got scared"),
        Gauge::Injury => tr!("I got hurt"),
    }
}

/// A gauge never outweighs itself.
pub(super) fn outweighing(higher: Gauge, lower: Gauge) -> &'static str {
    match (higher, lower) {
        (Gauge::Hunger, Gauge::Fear) => tr!("I'm more hungry than scared"),
        (Gauge::Hunger, _) => tr!("I'm more hungry than hurt"),
        (Gauge::Fear, Gauge::Hunger) => tr!("I'm more scared than hungry"),
        (Gauge::Fear, _) => tr!("I'm more scared than hurt"),
        (Gauge::Injury, Gauge::Hunger) => tr!("I'm more hurt than hungry"),
        (Gauge::Injury, _) => tr!("I'm more hurt than scared"),
    }
}
