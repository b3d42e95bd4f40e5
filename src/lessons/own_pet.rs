//! Lets the learner's own pet play a lesson. None of this changes a run.

use super::Lesson;
use crate::brain::{Brain, Figure};
use crate::language::{localised, tr};
use crate::sim::Species;
use crate::text::fold;

/// Stands for the pet's name in a lesson's words.
const PET: &str = "{pet}";

/// Some of a lesson's stored words as they are displayed, about the pet that has this brain.
pub fn about(words: &str, pet: &Brain) -> String {
    let name = localised(&pet.name);
    // "Make My pet walk" is no sentence, and some languages would have to bend the words.
    let name =
        if pet.is_unnamed() { tr!("a name in quotation marks" => "\"{name}\"", name).into() } else { name };
    localised(words).replace(PET, &name)
}

/// Whether the brain tells a species by this name.
fn looks_out_for(brain: &Brain, name: &str) -> bool {
    brain.nodes().filter_map(|(_, node)| node.word("than")).any(|known| fold(known) == fold(name))
}

impl Lesson {
    /// A lesson that has no blank for the pet's name may be speaking of its own pet, so it keeps that one.
    pub fn is_for_own_pet(&self) -> bool {
        self.story.contains(PET) || self.main.task.contains(PET)
    }

    /// A brain for this lesson, with the name and looks of the learner's pet.
    pub fn played_by(&self, pet: &Brain, brain: &Brain) -> Brain {
        if !self.is_for_own_pet() {
            return brain.clone();
        }
        let would_matter = self.residents_know(&pet.name)
            || self.residents_know(&brain.name)
            || looks_out_for(brain, &pet.name)
            || looks_out_for(brain, &brain.name);
        // A lesson about a fox among rabbits must look like one.
        let model = if self.brain.figure == Figure::default() { pet } else { &self.brain };
        Brain {
            name: if would_matter { &brain.name } else { &pet.name }.clone(),
            colour: model.colour,
            figure: model.figure,
            outfit: pet.outfit,
            ..brain.clone()
        }
    }

    /// Whether a species that lives here has this name, or looks out for it.
    pub(super) fn residents_know(&self, name: &str) -> bool {
        let mut brains = self.world.residents.iter().map(Species::brain);
        brains.any(|brain| fold(&brain.name) == fold(name) || looks_out_for(brain, name))
    }
}
