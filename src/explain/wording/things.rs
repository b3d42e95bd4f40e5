//! The nouns that go into the blanks of other messages, with one function for each role.

use super::Detail;
use crate::explain::fact::{Noun, Things};
use crate::language::{tr, tr_n};
use crate::value::{Kind, Kinds};

/// One or more, as the object of a verb: "a tree", and "some trees" or "3 trees".
pub(super) fn some(Things { noun, count }: Things, detail: Detail) -> String {
    match (noun, count, detail) {
        (Noun::Home, 1, _) => tr!("direct object" => "my home").into(),
        (Noun::Grass, _, Detail::Brief) | (_, 2.., Detail::Brief) => several(noun).into(),
        _ => counted(noun, count),
    }
}

fn counted(noun: Noun, count: usize) -> String {
    match noun {
        Noun::Tree => tr_n!("direct object" => "a tree", "{count} trees", count),
        Noun::Rock => tr_n!("direct object" => "a rock", "{count} rocks", count),
        Noun::Pet => tr_n!("direct object" => "a pet", "{count} pets", count),
        Noun::Rival => tr_n!("direct object" => "a rival", "{count} rivals", count),
        Noun::Kin => tr_n!("direct object" => "a pet of my kind", "{count} pets of my kind", count),
        Noun::Grass => tr_n!("direct object" => "a tuft of grass", "{count} tufts of grass", count),
        Noun::Wall => tr_n!("direct object" => "a wall", "{count} walls", count),
        Noun::NestSquare => tr_n!("direct object" => "a nest square", "{count} nest squares", count),
        Noun::Home | Noun::Spot => tr_n!("direct object" => "a spot", "{count} spots", count),
        Noun::Thing => tr_n!("direct object" => "a thing", "{count} things", count),
        Noun::Move => tr_n!("direct object" => "a move", "{count} moves", count),
    }
}

fn several(noun: Noun) -> &'static str {
    match noun {
        Noun::Tree => tr!("direct object" => "some trees"),
        Noun::Rock => tr!("direct object" => "some rocks"),
        Noun::Pet => tr!("direct object" => "some pets"),
        Noun::Rival => tr!("direct object" => "some rivals"),
        Noun::Kin => tr!("direct object" => "some pets of my kind"),
        Noun::Grass => tr!("direct object" => "some grass"),
        Noun::Wall => tr!("direct object" => "some walls"),
        Noun::NestSquare => tr!("direct object" => "some nest squares"),
        Noun::Home | Noun::Spot => tr!("direct object" => "some spots"),
        Noun::Thing => tr!("direct object" => "some things"),
        Noun::Move => tr!("direct object" => "some moves"),
    }
}

/// As the object of a clause that denies it. Where "no" agrees with its noun, a translation has it here.
pub(super) fn any(noun: Noun) -> &'static str {
    match noun {
        Noun::Tree => tr!("object after no or any, which it may include" => "trees"),
        Noun::Rock => tr!("object after no or any, which it may include" => "rocks"),
        Noun::Pet => tr!("object after no or any, which it may include" => "pets"),
        Noun::Rival => tr!("object after no or any, which it may include" => "rivals"),
        Noun::Kin => tr!("object after no or any, which it may include" => "pets of my kind"),
        Noun::Grass => tr!("object after no or any, which it may include" => "grass"),
        Noun::Wall => tr!("object after no or any, which it may include" => "walls"),
        Noun::NestSquare => tr!("object after no or any, which it may include" => "nest squares"),
        Noun::Home | Noun::Spot => tr!("object after no or any, which it may include" => "spots"),
        Noun::Thing => tr!("object after no or any, which it may include" => "things"),
        Noun::Move => tr!("object after no or any, which it may include" => "moves"),
    }
}

/// As what the pet likes best. Where "the" agrees with its noun, a translation has it here.
pub(super) fn favoured(noun: Noun) -> &'static str {
    match noun {
        Noun::Tree => tr!("in: I like the nearest … best; may include the" => "trees"),
        Noun::Rock => tr!("in: I like the nearest … best; may include the" => "rocks"),
        Noun::Pet => tr!("in: I like the nearest … best; may include the" => "pets"),
        Noun::Rival => tr!("in: I like the nearest … best; may include the" => "rivals"),
        Noun::Kin => tr!("in: I like the nearest … best; may include the" => "pets of my kind"),
        Noun::Grass => tr!("in: I like the nearest … best; may include the" => "grass"),
        Noun::Wall => tr!("in: I like the nearest … best; may include the" => "walls"),
        Noun::NestSquare => tr!("in: I like the nearest … best; may include the" => "nest squares"),
        Noun::Home | Noun::Spot => tr!("in: I like the nearest … best; may include the" => "spots"),
        Noun::Thing => tr!("in: I like the nearest … best; may include the" => "things"),
        Noun::Move => tr!("in: I like the nearest … best; may include the" => "moves"),
    }
}

/// For a blank in an expert's own wording, where its role cannot be known.
pub(in crate::explain) fn in_a_phrase(noun: Noun) -> &'static str {
    match noun {
        Noun::Tree => tr!("in a blank of an expert's phrase" => "trees"),
        Noun::Rock => tr!("in a blank of an expert's phrase" => "rocks"),
        Noun::Pet => tr!("in a blank of an expert's phrase" => "pets"),
        Noun::Rival => tr!("in a blank of an expert's phrase" => "rivals"),
        Noun::Kin => tr!("in a blank of an expert's phrase" => "pets of my kind"),
        Noun::Grass => tr!("in a blank of an expert's phrase" => "grass"),
        Noun::Wall => tr!("in a blank of an expert's phrase" => "walls"),
        Noun::NestSquare => tr!("in a blank of an expert's phrase" => "nest squares"),
        Noun::Home | Noun::Spot => tr!("in a blank of an expert's phrase" => "spots"),
        Noun::Thing => tr!("in a blank of an expert's phrase" => "things"),
        Noun::Move => tr!("in a blank of an expert's phrase" => "moves"),
    }
}

/// How many items a wire carries, always in figures: "1 tree".
pub fn tally(kinds: Kinds, count: usize) -> String {
    match kinds.only() {
        Some(Kind::Tree) => tr_n!("items on a wire" => "{count} tree", "{count} trees", count),
        Some(Kind::Rock) => tr_n!("items on a wire" => "{count} rock", "{count} rocks", count),
        Some(Kind::Pet) => tr_n!("items on a wire" => "{count} pet", "{count} pets", count),
        Some(Kind::Spot) => tr_n!("items on a wire" => "{count} spot", "{count} spots", count),
        Some(Kind::Grass) => tr_n!("items on a wire" => "{count} tuft", "{count} tufts", count),
        Some(Kind::Wall) => tr_n!("items on a wire" => "{count} wall", "{count} walls", count),
        Some(Kind::Eat) => tr_n!("items on a wire" => "{count} meal", "{count} meals", count),
        Some(Kind::Attack) => tr_n!("items on a wire" => "{count} attack", "{count} attacks", count),
        Some(Kind::Lift) => tr_n!("items on a wire" => "{count} lift", "{count} lifts", count),
        Some(Kind::Drop) => tr_n!("items on a wire" => "{count} drop", "{count} drops", count),
        Some(Kind::Step) => tr_n!("items on a wire" => "{count} step", "{count} steps", count),
        Some(Kind::Turn) => tr_n!("items on a wire" => "{count} turn", "{count} turns", count),
        Some(Kind::Rest) => tr_n!("items on a wire" => "{count} rest", "{count} rests", count),
        Some(Kind::Breed) => tr_n!("items on a wire" => "{count} birth", "{count} births", count),
        None if kinds.are_actions() => tr_n!("items on a wire" => "{count} action", "{count} actions", count),
        None => tr_n!("items on a wire" => "{count} thing", "{count} things", count),
    }
}
