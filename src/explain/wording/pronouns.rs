//! Sentences whose move refers back to its reason: "I can see a tree, so I'm walking to it".
//!
//! The reason has to come first in these, so each is whole. A pronoun has a message for each noun that it can
//! stand for, since it takes that noun's gender.

use crate::explain::fact::Pick::{self, Emptiest, Fullest, Furthest, LeastHurt, Middle, MostHurt, Nearest};
use crate::explain::fact::{Claim, Doing, Noun, Reply, Target, Things};
use crate::language::tr;
use crate::nodes::gist::Deed;

const A_ROCK: Things = Things { noun: Noun::Rock, count: 1 };

/// Which of the things just named a step goes by.
#[derive(Clone, Copy)]
enum Which {
    Only,
    All,
    Best(Pick),
    Any,
}

/// The sentence, if the move has to do with what `cause` names. `reason` is `cause` in words.
pub(super) fn referring_back(reason: &str, cause: &Claim, effect: &Claim) -> Option<String> {
    let (Some(named), Claim::Doing(doing)) = (things_named(cause), effect) else { return None };
    Some(match doing {
        Doing::Deed(Deed::Lift) if named == A_ROCK => {
            tr!("of a rock" => "{reason}, so I'm picking one up", reason)
        }
        Doing::Deed(Deed::Drop) if named == A_ROCK => {
            tr!("of a rock" => "{reason}, so I'm putting it down", reason)
        }
        Doing::FallingIn(_) => tr!("{reason}, so I'm heading the same way", reason),
        Doing::Approaching { target, gains } => {
            let to_it = toward(named.noun, which(*target, named)?);
            if *gains {
                tr!("{reason}, so I'm walking {to_it}", reason, to_it)
            } else {
                tr!("{reason}, so I'm trying to get {to_it}", reason, to_it)
            }
        }
        Doing::Fleeing { target, gains } => {
            let from_it = away_from(named.noun, which(*target, named)?);
            if *gains {
                tr!("{reason}, so I'm running away {from_it}", reason, from_it)
            } else {
                tr!("{reason}, so I'm trying to get away {from_it}", reason, from_it)
            }
        }
        _ => return None,
    })
}

/// The things that a clause speaks of, which the next may then call "it".
fn things_named(claim: &Claim) -> Option<Things> {
    match claim {
        Claim::Senses { things, .. } | Claim::Recalls { reply: Reply::Things(things), .. } => {
            Some(*things).filter(|things| things.count > 0)
        }
        Claim::Carrying(true) | Claim::InReach(Deed::Lift | Deed::Drop) => Some(A_ROCK),
        _ => None,
    }
}

fn which(target: Target, named: Things) -> Option<Which> {
    (target.noun == named.noun).then_some(match (target.pick, named.count) {
        (Some(Middle), _) => Which::All,
        (_, 1) => Which::Only,
        (Some(pick), _) => Which::Best(pick),
        (None, _) => Which::Any,
    })
}

fn toward(noun: Noun, which: Which) -> &'static str {
    match (noun, which) {
        (Noun::Grass, Which::Only | Which::All | Which::Any) => {
            tr!("after walking; means the grass" => "to it")
        }
        (_, Which::All) => tr!("after walking; means a group" => "to them"),
        (Noun::Tree, Which::Only) => tr!("after walking; means a tree" => "to it"),
        (Noun::Tree, Which::Best(Nearest)) => tr!("after walking; of trees" => "to the nearest one"),
        (Noun::Tree, Which::Best(Furthest)) => tr!("after walking; of trees" => "to the furthest one"),
        (Noun::Tree, Which::Best(Fullest)) => tr!("after walking; of trees" => "to the fullest one"),
        (Noun::Tree, Which::Best(Emptiest)) => tr!("after walking; of trees" => "to the emptiest one"),
        (Noun::Tree, _) => tr!("after walking; of trees" => "to one of them"),
        (Noun::Rock, Which::Only) => tr!("after walking; means a rock" => "to it"),
        (Noun::Rock, Which::Best(Nearest)) => tr!("after walking; of rocks" => "to the nearest one"),
        (Noun::Rock, Which::Best(Furthest)) => tr!("after walking; of rocks" => "to the furthest one"),
        (Noun::Rock, _) => tr!("after walking; of rocks" => "to one of them"),
        (Noun::Pet, Which::Only) => tr!("after walking; means a pet" => "to it"),
        (Noun::Pet, Which::Best(Nearest)) => tr!("after walking; of pets" => "to the nearest one"),
        (Noun::Pet, Which::Best(Furthest)) => tr!("after walking; of pets" => "to the furthest one"),
        (Noun::Pet, Which::Best(MostHurt)) => tr!("after walking; of pets" => "to the most hurt one"),
        (Noun::Pet, Which::Best(LeastHurt)) => tr!("after walking; of pets" => "to the least hurt one"),
        (Noun::Pet, _) => tr!("after walking; of pets" => "to one of them"),
        (Noun::Rival, Which::Only) => tr!("after walking; means a rival" => "to it"),
        (Noun::Rival, Which::Best(Nearest)) => tr!("after walking; of rivals" => "to the nearest one"),
        (Noun::Rival, Which::Best(Furthest)) => tr!("after walking; of rivals" => "to the furthest one"),
        (Noun::Rival, Which::Best(MostHurt)) => tr!("after walking; of rivals" => "to the most hurt one"),
        (Noun::Rival, Which::Best(LeastHurt)) => tr!("after walking; of rivals" => "to the least hurt one"),
        (Noun::Rival, _) => tr!("after walking; of rivals" => "to one of them"),
        (Noun::Kin, Which::Only) => tr!("after walking; means a pet of my kind" => "to it"),
        (Noun::Kin, Which::Best(Nearest)) => tr!("after walking; of pets of my kind" => "to the nearest one"),
        (Noun::Kin, Which::Best(Furthest)) => {
            tr!("after walking; of pets of my kind" => "to the furthest one")
        }
        (Noun::Kin, Which::Best(MostHurt)) => {
            tr!("after walking; of pets of my kind" => "to the most hurt one")
        }
        (Noun::Kin, Which::Best(LeastHurt)) => {
            tr!("after walking; of pets of my kind" => "to the least hurt one")
        }
        (Noun::Kin, _) => tr!("after walking; of pets of my kind" => "to one of them"),
        (Noun::Grass, Which::Best(Furthest)) => tr!("after walking; of the grass" => "to the furthest tuft"),
        (Noun::Grass, Which::Best(_)) => tr!("after walking; of the grass" => "to the nearest tuft"),
        (Noun::Wall, Which::Only) => tr!("after walking; means a wall" => "to it"),
        (Noun::Wall, Which::Best(Nearest)) => tr!("after walking; of walls" => "to the nearest one"),
        (Noun::Wall, Which::Best(Furthest)) => tr!("after walking; of walls" => "to the furthest one"),
        (Noun::Wall, _) => tr!("after walking; of walls" => "to one of them"),
        (Noun::Home | Noun::NestSquare | Noun::Spot, Which::Only) => {
            tr!("after walking; means a spot" => "to it")
        }
        (Noun::Home | Noun::NestSquare | Noun::Spot, _) => tr!("after walking; of spots" => "to one of them"),
        (Noun::Thing | Noun::Move, Which::Only) => tr!("after walking; means a thing" => "to it"),
        (Noun::Thing | Noun::Move, _) => tr!("after walking; of things" => "to one of them"),
    }
}

fn away_from(noun: Noun, which: Which) -> &'static str {
    match (noun, which) {
        (Noun::Grass, Which::Only | Which::All | Which::Any) => {
            tr!("after fleeing; means the grass" => "from it")
        }
        (_, Which::All) => tr!("after fleeing; means a group" => "from them"),
        (Noun::Tree, Which::Only) => tr!("after fleeing; means a tree" => "from it"),
        (Noun::Tree, Which::Best(Nearest)) => tr!("after fleeing; of trees" => "from the nearest one"),
        (Noun::Tree, Which::Best(Furthest)) => tr!("after fleeing; of trees" => "from the furthest one"),
        (Noun::Tree, Which::Best(Fullest)) => tr!("after fleeing; of trees" => "from the fullest one"),
        (Noun::Tree, Which::Best(Emptiest)) => tr!("after fleeing; of trees" => "from the emptiest one"),
        (Noun::Tree, _) => tr!("after fleeing; of trees" => "from one of them"),
        (Noun::Rock, Which::Only) => tr!("after fleeing; means a rock" => "from it"),
        (Noun::Rock, Which::Best(Nearest)) => tr!("after fleeing; of rocks" => "from the nearest one"),
        (Noun::Rock, Which::Best(Furthest)) => tr!("after fleeing; of rocks" => "from the furthest one"),
        (Noun::Rock, _) => tr!("after fleeing; of rocks" => "from one of them"),
        (Noun::Pet, Which::Only) => tr!("after fleeing; means a pet" => "from it"),
        (Noun::Pet, Which::Best(Nearest)) => tr!("after fleeing; of pets" => "from the nearest one"),
        (Noun::Pet, Which::Best(Furthest)) => tr!("after fleeing; of pets" => "from the furthest one"),
        (Noun::Pet, Which::Best(MostHurt)) => tr!("after fleeing; of pets" => "from the most hurt one"),
        (Noun::Pet, Which::Best(LeastHurt)) => tr!("after fleeing; of pets" => "from the least hurt one"),
        (Noun::Pet, _) => tr!("after fleeing; of pets" => "from one of them"),
        (Noun::Rival, Which::Only) => tr!("after fleeing; means a rival" => "from it"),
        (Noun::Rival, Which::Best(Nearest)) => tr!("after fleeing; of rivals" => "from the nearest one"),
        (Noun::Rival, Which::Best(Furthest)) => tr!("after fleeing; of rivals" => "from the furthest one"),
        (Noun::Rival, Which::Best(MostHurt)) => tr!("after fleeing; of rivals" => "from the most hurt one"),
        (Noun::Rival, Which::Best(LeastHurt)) => tr!("after fleeing; of rivals" => "from the least hurt one"),
        (Noun::Rival, _) => tr!("after fleeing; of rivals" => "from one of them"),
        (Noun::Kin, Which::Only) => tr!("after fleeing; means a pet of my kind" => "from it"),
        (Noun::Kin, Which::Best(Nearest)) => {
            tr!("after fleeing; of pets of my kind" => "from the nearest one")
        }
        (Noun::Kin, Which::Best(Furthest)) => {
            tr!("after fleeing; of pets of my kind" => "from the furthest one")
        }
        (Noun::Kin, Which::Best(MostHurt)) => {
            tr!("after fleeing; of pets of my kind" => "from the most hurt one")
        }
        (Noun::Kin, Which::Best(LeastHurt)) => {
            tr!("after fleeing; of pets of my kind" => "from the least hurt one")
        }
        (Noun::Kin, _) => tr!("after fleeing; of pets of my kind" => "from one of them"),
        (Noun::Grass, Which::Best(Furthest)) => {
            tr!("after fleeing; of the grass" => "from the furthest tuft")
        }
        (Noun::Grass, Which::Best(_)) => tr!("after fleeing; of the grass" => "from the nearest tuft"),
        (Noun::Wall, Which::Only) => tr!("after fleeing; means a wall" => "from it"),
        (Noun::Wall, Which::Best(Nearest)) => tr!("after fleeing; of walls" => "from the nearest one"),
        (Noun::Wall, Which::Best(Furthest)) => tr!("after fleeing; of walls" => "from the furthest one"),
        (Noun::Wall, _) => tr!("after fleeing; of walls" => "from one of them"),
        (Noun::Home | Noun::NestSquare | Noun::Spot, Which::Only) => {
            tr!("after fleeing; means a spot" => "from it")
        }
        (Noun::Home | Noun::NestSquare | Noun::Spot, _) => {
            tr!("after fleeing; of spots" => "from one of them")
        }
        (Noun::Thing | Noun::Move, Which::Only) => tr!("after fleeing; means a thing" => "from it"),
        (Noun::Thing | Noun::Move, _) => tr!("after fleeing; of things" => "from one of them"),
    }
}
