//! What the pet can do from where it stands, and what stops it.

use super::Detail;
use crate::explain::fact::{Noun, Obstacle};
use crate::language::{tr, tr_n};
use crate::nodes::gist::Deed;
use crate::world::{BreedingBar, Diet};

pub(super) fn in_reach(deed: Deed) -> &'static str {
    match deed {
        Deed::Eat => tr!("I can reach a tree"),
        Deed::Attack => tr!("I can reach a pet"),
        Deed::Lift => tr!("I can reach a rock"),
        Deed::Drop => tr!("I've found a place for my rock"),
        Deed::Breed => tr!("I'm ready to have a baby"),
    }
}

pub(super) fn clause(obstacle: Obstacle, detail: Detail) -> String {
    let clause = match obstacle {
        Obstacle::NoneInReach(Deed::Eat) => tr!("I can't reach any trees"),
        Obstacle::NoneInReach(Deed::Attack) => tr!("I can't reach any pets"),
        Obstacle::NoneInReach(Deed::Lift) => tr!("I can't reach any rocks"),
        Obstacle::NoneInReach(Deed::Drop) => tr!("there's no room for my rock"),
        Obstacle::WantedOutOfReach(Deed::Eat) => tr!("I can't reach the tree I want"),
        Obstacle::WantedOutOfReach(Deed::Attack) => tr!("I can't reach the pet I want"),
        Obstacle::WantedOutOfReach(Deed::Lift) => tr!("I can't reach the rock I want"),
        Obstacle::WantedOutOfReach(Deed::Drop) => tr!("I can't put my rock where I want"),
        Obstacle::WrongThings(Deed::Eat) => tr!("I can only eat from trees"),
        Obstacle::WrongThings(Deed::Attack) => tr!("I can only attack pets"),
        Obstacle::WrongThings(Deed::Lift) => tr!("I can only lift rocks"),
        Obstacle::WrongThings(Deed::Drop) => tr!("I can only put my rock on a spot"),
        Obstacle::NoneInReach(Deed::Breed) => tr!("I can't reach a grown mate"),
        Obstacle::WantedOutOfReach(Deed::Breed) => tr!("none of those pets is a grown mate that I can reach"),
        Obstacle::WrongThings(Deed::Breed) => tr!("I can only breed with a pet of my kind"),
        Obstacle::NoFoodInReach(Noun::Grass) => tr!("I can't reach any grass"),
        Obstacle::NoFoodInReach(Noun::Tree) => tr!("I can't reach the tree I want"),
        Obstacle::NoFoodInReach(Noun::Pet | Noun::Rival) => tr!("I can't reach a pet to eat"),
        Obstacle::NoFoodInReach(_) => tr!("I can't reach any food"),
        Obstacle::NotItsFood(Diet::Plants) => tr!("I only eat plants"),
        Obstacle::NotItsFood(Diet::Pets) => tr!("I only eat pets"),
        Obstacle::NotItsFood(Diet::Both) => tr!("I only eat plants and pets"),
        Obstacle::OwnKind => tr!("I never eat my own kind"),
        Obstacle::Unready(BreedingBar::NoBirths) => tr!("nothing is born in this world"),
        Obstacle::Unready(BreedingBar::Waiting(count)) if detail == Detail::Full => {
            return tr_n!(
                "I have to wait {count} tick before I can have a baby",
                "I have to wait {count} ticks before I can have a baby",
                count
            );
        }
        Obstacle::Unready(BreedingBar::Waiting(_)) => tr!("I'm not ready to have a baby"),
        Obstacle::Unready(BreedingBar::WorldIsFull) => tr!("the world has no room for a baby"),
        Obstacle::PawsFull => tr!("my paws are full"),
        Obstacle::AlreadyThere => tr!("I'm already there"),
        Obstacle::NoFront => tr!("I don't face any way in this world"),
    };
    clause.into()
}
