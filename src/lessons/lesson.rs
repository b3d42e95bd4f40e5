//! One lesson: something running, a prediction, a goal, a small palette and hints.

use std::sync::Arc;

use super::{Listing, Reuse, Trial};
use crate::brain::Brain;
use crate::language::tr;
use crate::limits::Limit;
use crate::sim::{Habitat, Project, Revision, Species};

use crate::world::Goal;

/// A shipped lesson has a word for its id. Any other has the hash of its file, so that a copy whose
/// goal has been eased is another lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LessonId(pub String);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    pub question: String,
    pub choices: Vec<String>,
    /// An index into the choices.
    pub right: usize,
    pub because: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub task: String,
    pub goal: Goal,
    /// One brain that meets the goal.
    pub answer: Option<Brain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Main,
    /// For those who finish early.
    Extra,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: LessonId,
    /// Only the lessons on the path have one.
    pub listing: Option<Listing>,
    pub name: String,
    pub story: String,
    pub prediction: Option<Prediction>,
    pub main: Challenge,
    pub extra: Option<Challenge>,
    /// It holds for both challenges.
    pub reuse: Option<Reuse>,
    /// From a nudge to the answer.
    pub hints: Vec<String>,
    /// The folded names of what the palette offers. With none, it offers everything.
    pub palette: Vec<String>,
    pub world: Habitat,
    pub brain: Brain,
}

impl Lesson {
    pub fn challenge(&self, level: Level) -> Option<&Challenge> {
        match level {
            Level::Main => Some(&self.main),
            Level::Extra => self.extra.as_ref(),
        }
    }

    /// This lesson, and then any that it has replaced.
    pub fn editions(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        std::iter::once(self).chain(self.listing.as_ref().and_then(|listing| listing.replaces.as_ref()))
    }

    /// A brain in the lesson's world, on the seed of its first try.
    pub fn project_with(&self, brain: &Brain) -> Project {
        Project::new(brain.clone(), self.world.clone(), Project::USUAL_SEED)
    }

    /// A pupil's brain in the lesson's body. The wiring is theirs to change, but not sight or speed, and
    /// it may not pass for another species by taking its name.
    pub fn embodied(&self, brain: &Brain) -> Brain {
        let name = if self.residents_know(&brain.name) { &self.brain.name } else { &brain.name };
        Brain { name: name.clone(), build: self.brain.build, ..brain.clone() }
    }

    /// What would spoil the lesson for a pupil. This runs every trial to its end.
    pub fn flaws(&self) -> Vec<String> {
        let passes = |brain: &Brain, goal: &Goal| {
            self.trial(brain, goal).is_ok_and(|trial| trial.finished().is_ok_and(|it| it.has_passed()))
        };
        let mut flaws: Vec<String> = Vec::new();
        for level in [Level::Main, Level::Extra] {
            let Some(challenge) = self.challenge(level) else { continue };
            let (too_easy, unsolved) = match level {
                Level::Main => (
                    tr!(
                        "The starting brain already meets the goal. Make the goal harder, or the brain worse."
                    ),
                    tr!("The answer does not meet the goal. Mend the answer, or change the goal."),
                ),
                Level::Extra => (
                    tr!(
                        "The starting brain already meets the extra goal. Make the goal harder, or the brain worse."
                    ),
                    tr!("The answer does not meet the extra goal. Mend the answer, or change the goal."),
                ),
            };
            if passes(&self.brain, &challenge.goal) {
                flaws.push(too_easy.to_owned());
            }
            if challenge.answer.as_ref().is_some_and(|answer| !passes(answer, &challenge.goal)) {
                flaws.push(unsolved.to_owned());
            }
        }
        flaws
    }

    /// The world is the lesson's own, whatever the pupil has done to the one on the screen.
    pub fn trial(&self, brain: &Brain, goal: &Goal) -> Result<Trial, Limit> {
        let guest = Species::new(self.embodied(brain))?;
        let lack = self.reuse.filter(|reuse| !reuse.is_met_by(guest.program()));
        Ok(Trial::new(Revision::new(self.world.clone(), vec![guest]), goal.clone(), lack))
    }
}
