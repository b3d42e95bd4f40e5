//! The files that are compiled into the program, so that it runs from any folder.

use super::{BrainFile, Contents, FileError};
use crate::sim::Habitat;
use crate::text::fold;
use crate::world::{Base, WorldPlan};

macro_rules! brains {
($($name:literal)*) => { &[$(($name, include_str!(concat!("../../brains/", $name, ".ron"))),)*] };
}

const BRAINS: &[(&str, &str)] = brains! {
    "idle" "wanderer" "forager" "classic" "stasher" "ditherer"
    "careful" "skittish" "decider" "myopi" "pacifia" "vrlla"
};

/// The brain that the editor opens with.
pub const FIRST_BRAIN: &str = "forager";

pub fn brain_names() -> impl Iterator<Item = &'static str> + Clone {
    BRAINS.iter().map(|(name, _)| *name)
}

pub(super) fn brain_text(name: &str) -> Option<&'static str> {
    BRAINS.iter().find(|(known, _)| *known == fold(name)).map(|(_, text)| *text)
}

pub fn brain(name: &str) -> Result<BrainFile, FileError> {
    let text = brain_text(name).ok_or_else(|| super::no_such_name(name))?;
    super::read_brain(name, text)
}

/// A brain whose top expert uses each of the experts that the palette offers.
pub fn library() -> Result<BrainFile, FileError> {
    super::read_brain("library", include_str!("../../brains/library.ron"))
}

/// A built-in world, with the species that live in it.
pub fn world(base: Base) -> Result<Habitat, FileError> {
    let residents = match base {
        Base::Meadow | Base::Garden | Base::Plains => Vec::new(),
        Base::Wilds => {
            Contents::read("wilds", include_bytes!("../../worlds/wilds.ron"))?
                .into_world("wilds")?
                .habitat
                .residents
        }
    };
    Ok(Habitat { plan: WorldPlan::new(base), residents })
}

/// Whether it is one of the built-in worlds, just as it ships.
pub fn is_world(habitat: &Habitat) -> bool {
    world(habitat.plan.base).is_ok_and(|shipped| shipped.is_same_as(habitat))
}
