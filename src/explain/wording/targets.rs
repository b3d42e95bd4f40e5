//! What a step leads to or from, where the sentence has not yet named it.
//!
//! The preposition is in each message, since it may merge with the article. Only the picks that can be true
//! of a noun have words: no rock is the fullest.

use crate::explain::fact::Pick::{Emptiest, Fullest, Furthest, LeastHurt, Middle, MostHurt, Nearest};
use crate::explain::fact::{Noun, Target};
use crate::language::tr;

pub(super) fn toward(target: Target) -> &'static str {
    match (target.noun, target.pick) {
        (Noun::Tree, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest tree"),
        (Noun::Tree, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest tree"),
        (Noun::Tree, Some(Fullest)) => tr!("after: I'm walking" => "to the fullest tree"),
        (Noun::Tree, Some(Emptiest)) => tr!("after: I'm walking" => "to the emptiest tree"),
        (Noun::Tree, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the trees"),
        (Noun::Tree, _) => tr!("after: I'm walking" => "to a tree"),
        (Noun::Rock, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest rock"),
        (Noun::Rock, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest rock"),
        (Noun::Rock, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the rocks"),
        (Noun::Rock, _) => tr!("after: I'm walking" => "to a rock"),
        (Noun::Pet, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest pet"),
        (Noun::Pet, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest pet"),
        (Noun::Pet, Some(MostHurt)) => tr!("after: I'm walking" => "to the most hurt pet"),
        (Noun::Pet, Some(LeastHurt)) => tr!("after: I'm walking" => "to the least hurt pet"),
        (Noun::Pet, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the pets"),
        (Noun::Pet, _) => tr!("after: I'm walking" => "to a pet"),
        (Noun::Rival, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest rival"),
        (Noun::Rival, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest rival"),
        (Noun::Rival, Some(MostHurt)) => tr!("after: I'm walking" => "to the most hurt rival"),
        (Noun::Rival, Some(LeastHurt)) => tr!("after: I'm walking" => "to the least hurt rival"),
        (Noun::Rival, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the rivals"),
        (Noun::Rival, _) => tr!("after: I'm walking" => "to a rival"),
        (Noun::Kin, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest pet of my kind"),
        (Noun::Kin, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest pet of my kind"),
        (Noun::Kin, Some(MostHurt)) => tr!("after: I'm walking" => "to the most hurt pet of my kind"),
        (Noun::Kin, Some(LeastHurt)) => tr!("after: I'm walking" => "to the least hurt pet of my kind"),
        (Noun::Kin, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the pets of my kind"),
        (Noun::Kin, _) => tr!("after: I'm walking" => "to a pet of my kind"),
        (Noun::Grass, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest tuft of grass"),
        (Noun::Grass, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest tuft of grass"),
        (Noun::Grass, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the grass"),
        (Noun::Grass, _) => tr!("after: I'm walking" => "to some grass"),
        (Noun::Wall, Some(Nearest)) => tr!("after: I'm walking" => "to the nearest wall"),
        (Noun::Wall, Some(Furthest)) => tr!("after: I'm walking" => "to the furthest wall"),
        (Noun::Wall, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the walls"),
        (Noun::Wall, _) => tr!("after: I'm walking" => "to a wall"),
        (Noun::NestSquare, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the nest squares"),
        (Noun::NestSquare, _) => tr!("after: I'm walking" => "to my nest"),
        (Noun::Home | Noun::Spot, Some(Middle)) => tr!("after: I'm walking" => "to the middle of the spots"),
        (Noun::Home, _) => tr!("after: I'm walking" => "to my home"),
        (Noun::Spot, _) => tr!("after: I'm walking" => "to a spot"),
        (Noun::Thing | Noun::Move, Some(Middle)) => {
            tr!("after: I'm walking" => "to the middle of the things")
        }
        (Noun::Thing | Noun::Move, _) => tr!("after: I'm walking" => "to a thing"),
    }
}

pub(super) fn away_from(target: Target) -> &'static str {
    match (target.noun, target.pick) {
        (Noun::Tree, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest tree"),
        (Noun::Tree, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest tree"),
        (Noun::Tree, Some(Fullest)) => tr!("after: I'm running away" => "from the fullest tree"),
        (Noun::Tree, Some(Emptiest)) => tr!("after: I'm running away" => "from the emptiest tree"),
        (Noun::Tree, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the trees"),
        (Noun::Tree, _) => tr!("after: I'm running away" => "from a tree"),
        (Noun::Rock, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest rock"),
        (Noun::Rock, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest rock"),
        (Noun::Rock, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the rocks"),
        (Noun::Rock, _) => tr!("after: I'm running away" => "from a rock"),
        (Noun::Pet, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest pet"),
        (Noun::Pet, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest pet"),
        (Noun::Pet, Some(MostHurt)) => tr!("after: I'm running away" => "from the most hurt pet"),
        (Noun::Pet, Some(LeastHurt)) => tr!("after: I'm running away" => "from the least hurt pet"),
        (Noun::Pet, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the pets"),
        (Noun::Pet, _) => tr!("after: I'm running away" => "from a pet"),
        (Noun::Rival, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest rival"),
        (Noun::Rival, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest rival"),
        (Noun::Rival, Some(MostHurt)) => tr!("after: I'm running away" => "from the most hurt rival"),
        (Noun::Rival, Some(LeastHurt)) => tr!("after: I'm running away" => "from the least hurt rival"),
        (Noun::Rival, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the rivals"),
        (Noun::Rival, _) => tr!("after: I'm running away" => "from a rival"),
        (Noun::Kin, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest pet of my kind"),
        (Noun::Kin, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest pet of my kind"),
        (Noun::Kin, Some(MostHurt)) => tr!("after: I'm running away" => "from the most hurt pet of my kind"),
        (Noun::Kin, Some(LeastHurt)) => {
            tr!("after: I'm running away" => "from the least hurt pet of my kind")
        }
        (Noun::Kin, Some(Middle)) => {
            tr!("after: I'm running away" => "from the middle of the pets of my kind")
        }
        (Noun::Kin, _) => tr!("after: I'm running away" => "from a pet of my kind"),
        (Noun::Grass, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest tuft of grass"),
        (Noun::Grass, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest tuft of grass"),
        (Noun::Grass, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the grass"),
        (Noun::Grass, _) => tr!("after: I'm running away" => "from some grass"),
        (Noun::Wall, Some(Nearest)) => tr!("after: I'm running away" => "from the nearest wall"),
        (Noun::Wall, Some(Furthest)) => tr!("after: I'm running away" => "from the furthest wall"),
        (Noun::Wall, Some(Middle)) => tr!("after: I'm running away" => "from the middle of the walls"),
        (Noun::Wall, _) => tr!("after: I'm running away" => "from a wall"),
        (Noun::NestSquare, Some(Middle)) => {
            tr!("after: I'm running away" => "from the middle of the nest squares")
        }
        (Noun::NestSquare, _) => tr!("after: I'm running away" => "from my nest"),
        (Noun::Home | Noun::Spot, Some(Middle)) => {
            tr!("after: I'm running away" => "from the middle of the spots")
        }
        (Noun::Home, _) => tr!("after: I'm running away" => "from my home"),
        (Noun::Spot, _) => tr!("after: I'm running away" => "from a spot"),
        (Noun::Thing | Noun::Move, Some(Middle)) => {
            tr!("after: I'm running away" => "from the middle of the things")
        }
        (Noun::Thing | Noun::Move, _) => tr!("after: I'm running away" => "from a thing"),
    }
}
