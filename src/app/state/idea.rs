//! What a learner might try next. Like the tour, it looks at the pet and keeps no count of steps.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::compile::{Fault, ScopeId};
use crate::nodes::RULES;
use crate::value::{Kind, Shape};

/// In the order that they are offered. Settings store them by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    OwnPet,
    Eat,
    Ask,
    Company,
    NoticePets,
    LookInside,
    Why,
    Lessons,
}

impl Idea {
    const ALL: [Self; 8] = [
        Self::OwnPet,
        Self::Eat,
        Self::Ask,
        Self::Company,
        Self::NoticePets,
        Self::LookInside,
        Self::Why,
        Self::Lessons,
    ];

    /// The first that suits the project, and that the learner has not had enough of.
    pub fn next(session: &Session, done: &BTreeSet<Self>) -> Option<Self> {
        let has_brain = session.gives_actions() && session.scope() == ScopeId::TOP;
        Self::ALL.into_iter().find(|idea| has_brain && !done.contains(idea) && idea.suits(session))
    }

    fn suits(self, session: &Session) -> bool {
        let program = session.program();
        let top = || program.scope(ScopeId::TOP).slots().map(|(_, slot)| program.op(slot));
        let rules = || top().filter(|op| *op.kind == RULES);
        match self {
            Self::OwnPet => !session.entry.is_stored(),
            Self::Eat => session.problems.iter().any(|it| it.fault == Fault::NeverEats),
            Self::Ask => {
                let is_question = |source| program.wire_type(source).shape() == Some(Shape::YesNo);
                rules().next().is_some()
                    && !rules().flat_map(|op| op.wires()).any(|(_, source, _)| is_question(source))
            }
            Self::Company => session.world().bodies().len() == 1,
            Self::NoticePets => {
                let senses_pets =
                    |slot| program.wire_type(slot).kinds().is_some_and(|kinds| kinds.has(Kind::Pet));
                session.world().bodies().len() > 1 && !program.slots().any(senses_pets)
            }
            Self::LookInside => !program.scope(ScopeId::TOP).inner.is_empty(),
            Self::Why | Self::Lessons => true,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::OwnPet => "Try next: make a pet of your own.",
            Self::Eat => "Try next: give your pet a rule that says \"go and eat\".",
            Self::Ask => "Try next: click \"always\" in a rule, and pick \"I'm hungry\".",
            Self::Company => "Try next: give it some company. Click Pet, then the grass.",
            Self::NoticePets => "Try next: add a rule to run away when a pet is close.",
            Self::LookInside => "Try next: double-click a yellow node, to see how it works.",
            Self::Why => "Try next: click Why? in your pet's bubble.",
            Self::Lessons => "Try next: win a star in Lessons, and something to wear.",
        }
    }
}
