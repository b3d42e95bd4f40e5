//! What the pet sees, hears, smells and knows of.

use super::Detail;
use super::things::{any, some};
use crate::explain::fact::{Noun, Quality, Sense, Things};
use crate::language::{tr, tr_n};
use crate::text::{exact_number, number_beside};

pub(super) fn sensing(sense: Sense, sensed: Things, quality: Option<&Quality>, detail: Detail) -> String {
    let things = described(sense, sensed, quality, detail);
    match (sense, sensed.count) {
        (Sense::Sight, 0) => tr!("I can't see any {things}", things),
        (Sense::Sight, _) => tr!("I can see {things}", things),
        (Sense::Hearing, 0) => tr!("I can't hear any {things}", things),
        (Sense::Hearing, _) => tr!("I can hear {things}", things),
        (Sense::Memory, 0) => tr!("I don't know of any {things}", things),
        (Sense::Memory, _) if detail == Detail::Brief => tr!("I know of {things}", things),
        (Sense::Memory, _) => tr!("I remember {things}", things),
    }
}

pub(super) fn knowing(things: Things, detail: Detail) -> String {
    match things {
        Things { noun: Noun::Home, .. } => tr!("I always know where my home is").into(),
        Things { noun: Noun::NestSquare, .. } => tr!("I always know where my nest goes").into(),
        Things { noun, count: 0 } => tr!("I know of no {things}", things = any(noun)),
        _ => tr!("I know of {things}", things = some(things, detail)),
    }
}

pub(super) fn smelling(scent: &str, amount: Option<f64>, is_here: bool, detail: Detail) -> String {
    let figure = |amount: f64| number_beside(amount, 0.0, 2);
    match (amount, is_here, detail) {
        (None, ..) => tr!("none of those is near enough to sniff for \"{scent}\"", scent),
        (Some(0.0), true, _) => tr!("I can't smell any \"{scent}\" here", scent),
        (Some(0.0), false, _) => tr!("I can't smell any \"{scent}\" where I sniff", scent),
        (Some(_), _, Detail::Brief) => tr!("I can smell \"{scent}\"", scent),
        (Some(amount), true, Detail::Full) => {
            tr!("I can smell {amount} of \"{scent}\" here", amount = figure(amount), scent)
        }
        (Some(amount), false, Detail::Full) => {
            tr!("I can smell up to {amount} of \"{scent}\" near me", amount = figure(amount), scent)
        }
    }
}

/// The object of "I can see" and its like: "a tree within 3 squares".
fn described(sense: Sense, sensed: Things, quality: Option<&Quality>, detail: Detail) -> String {
    let things = if sensed.count == 0 { any(sensed.noun).into() } else { some(sensed, detail) };
    let conduct = match quality {
        None => return things,
        Some(Quality::Within(limit)) => {
            return tr_n!(
                "object of: I can see" => "{things} within {count} square",
                "{things} within {count} squares",
                count = exact_number(*limit),
                things
            );
        }
        Some(Quality::Beyond(limit)) => {
            return tr_n!(
                "object of: I can see" => "{things} more than {count} square away",
                "{things} more than {count} squares away",
                count = exact_number(*limit),
                things
            );
        }
        Some(Quality::InMyNest) => return tr!("object of: I can see" => "{things} in my nest", things),
        Some(Quality::OutsideMyNest) => {
            return tr!("object of: I can see" => "{things} outside my nest", things);
        }
        Some(Quality::Signalling) if sense == Sense::Hearing => Conduct::Calling,
        Some(Quality::Signalling) => Conduct::Glowing,
        Some(Quality::SeesMe) => Conduct::Watching,
        Some(Quality::AttackedMe) => Conduct::Hitting,
    };
    match (sensed.count, one_that(sensed.noun, conduct)) {
        (0, _) => none_that(&things, conduct),
        (1, Some(pet)) => pet.into(),
        _ => several_that(&things, conduct),
    }
}

/// What a pet is sensed doing. Its words agree with the noun, where those for a place do not.
#[derive(Clone, Copy)]
enum Conduct {
    Calling,
    Glowing,
    Watching,
    Hitting,
}

fn none_that(things: &str, conduct: Conduct) -> String {
    match conduct {
        Conduct::Calling => tr!("object of: I can't see any" => "{things} calling", things),
        Conduct::Glowing => tr!("object of: I can't see any" => "{things} glowing", things),
        Conduct::Watching => tr!("object of: I can't see any" => "{things} that can see me", things),
        Conduct::Hitting => tr!("object of: I can't see any" => "{things} that just hit me", things),
    }
}

/// Only pets do these things.
fn one_that(noun: Noun, conduct: Conduct) -> Option<&'static str> {
    Some(match (noun, conduct) {
        (Noun::Pet, Conduct::Calling) => tr!("direct object" => "a pet calling"),
        (Noun::Pet, Conduct::Glowing) => tr!("direct object" => "a pet glowing"),
        (Noun::Pet, Conduct::Watching) => tr!("direct object" => "a pet that can see me"),
        (Noun::Pet, Conduct::Hitting) => tr!("direct object" => "a pet that just hit me"),
        (Noun::Rival, Conduct::Calling) => tr!("direct object" => "a rival calling"),
        (Noun::Rival, Conduct::Glowing) => tr!("direct object" => "a rival glowing"),
        (Noun::Rival, Conduct::Watching) => tr!("direct object" => "a rival that can see me"),
        (Noun::Rival, Conduct::Hitting) => tr!("direct object" => "a rival that just hit me"),
        (Noun::Kin, Conduct::Calling) => tr!("direct object" => "a pet of my kind calling"),
        (Noun::Kin, Conduct::Glowing) => tr!("direct object" => "a pet of my kind glowing"),
        (Noun::Kin, Conduct::Watching) => tr!("direct object" => "a pet of my kind that can see me"),
        (Noun::Kin, Conduct::Hitting) => tr!("direct object" => "a pet of my kind that just hit me"),
        _ => return None,
    })
}

fn several_that(things: &str, conduct: Conduct) -> String {
    match conduct {
        Conduct::Calling => tr!("direct object: several pets" => "{things} calling", things),
        Conduct::Glowing => tr!("direct object: several pets" => "{things} glowing", things),
        Conduct::Watching => tr!("direct object: several pets" => "{things} that can see me", things),
        Conduct::Hitting => tr!("direct object: several pets" => "{things} that just hit me", things),
    }
}
