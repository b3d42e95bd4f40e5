//! What a learner might try next. Like the tour, it looks at the pet and keeps no count of steps.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::compile::{Fault, ScopeId};
use crate::language::tr;
use crate::mind::Leader;
use crate::nodes::RULES;
use crate::value::{Kind, Shape};
use crate::world::{Body, Land, SpeciesId, Tick};

/// In the order that they are offered. Settings store them by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    Newcomers,
    OwnPet,
    SomeoneToMeet,
    RocksToFind,
    MakeItLast,
    Eat,
    Graze,
    Breed,
    Room,
    Hunter,
    Evolve,
    Ask,
    Company,
    NoticePets,
    LookInside,
    Why,
    Lessons,
}

impl Idea {
    const ALL: [Self; 17] = [
        Self::Newcomers,
        Self::OwnPet,
        Self::SomeoneToMeet,
        Self::RocksToFind,
        Self::MakeItLast,
        Self::Eat,
        Self::Graze,
        Self::Breed,
        Self::Room,
        Self::Hunter,
        Self::Evolve,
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
        let kinds = || program.slots().filter_map(|slot| program.wire_type(slot).kinds());
        let looks_for = |kind: Kind| kinds().any(|kinds| kinds.has(kind) && !kinds.has(Kind::Tree));
        let is_alone = session.world().bodies().len() == 1;
        let (world, species) = (session.world_features(), &session.workspace.now().revision().species);
        let never_eats = session.problems.iter().any(|it| it.fault == Fault::NeverEats);
        let breeds = kinds().any(|kinds| kinds.has(Kind::Breed));
        match self {
            // A question is advice enough.
            _ if session.workspace.workbench().question.is_some() => false,
            Self::Graze => never_eats && world.has_grass,
            Self::Newcomers => !never_eats && has_lost_a_species(session),
            Self::Breed => world.has_births && !breeds,
            Self::Room => world.has_births && world.land != Land::Field && species.len() == 1,
            Self::Hunter => world.has_births && species.len() == 1,
            Self::Evolve => {
                let is_fixed = species.iter().all(|it| it.brain().inherited().next().is_none());
                world.has_births && is_fixed && !session.workspace.is_extinct()
            }
            Self::OwnPet => !session.entry.is_stored(),
            Self::SomeoneToMeet => is_alone && looks_for(Kind::Pet),
            Self::RocksToFind => {
                let is_carried = session.world().bodies().iter().any(|body| body.carrying);
                looks_for(Kind::Rock) && !is_carried && session.world().ground().rocks().is_empty()
            }
            Self::MakeItLast => {
                let is_sound = session.problems.iter().all(|it| it.fault == Fault::NeverEats);
                is_sound && !world.has_births && rules().next().is_some() && has_given_up_lately(session)
            }
            Self::Eat => never_eats && !world.has_grass,
            Self::Ask => {
                let is_question = |source| program.wire_type(source).shape() == Some(Shape::YesNo);
                rules().next().is_some()
                    && !rules().flat_map(|op| op.wires()).any(|(_, source, _)| is_question(source))
            }
            Self::Company => is_alone,
            Self::NoticePets => {
                !is_alone
                    && !world.has_births
                    && world.has_hunger
                    && !kinds().any(|kinds| kinds.has(Kind::Pet))
            }
            Self::LookInside => !program.scope(ScopeId::TOP).inner.is_empty(),
            Self::Why | Self::Lessons => true,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::OwnPet => tr!("Try next: make a pet of your own."),
            Self::SomeoneToMeet => {
                tr!("Your pet looks for others, but it is alone. Click Pet, and add a Friend.")
            }
            Self::RocksToFind => {
                tr!("Your pet looks for rocks, but there are none. Click Rock, then the grass.")
            }
            Self::MakeItLast => tr!("Does a rule stop too soon? Click \"when\", and pick \"for how long\"."),
            Self::Eat => tr!("Try next: give your pet a rule that says \"go and eat\"."),
            Self::Graze => {
                tr!("Try next: give your pet a rule that says \"eat grass\", or \"hunt other kinds\".")
            }
            Self::Newcomers => {
                tr!("One kind has died out. That happens a lot! Let new pets walk in now and then?")
            }
            Self::Breed => tr!("Try next: add a rule at the top, to \"have a baby\" when \"I'm full\"."),
            Self::Room => tr!("Try next: move to the Field. It has room for a big family, and for hunters."),
            Self::Hunter => tr!("Try next: add a second kind of pet, and make it a hunter."),
            Self::Evolve => {
                tr!("Try next: open Dials, and tick \"Let babies differ\". Then watch its graph.")
            }
            Self::Ask => tr!("Try next: click \"always\" in a rule, and pick \"I'm hungry\"."),
            Self::Company => tr!("Try next: give it some company. Click Pet, then the grass."),
            Self::NoticePets => tr!("Try next: add a rule to run away when a pet is close."),
            Self::LookInside => tr!("Try next: double-click a yellow node, to see how it works."),
            Self::Why => tr!("Try next: click Why? in your pet's bubble."),
            Self::Lessons => tr!("Try next: win a star in Lessons, and something to wear."),
        }
    }
}

/// Hunters and prey seldom both last unaided. A world with a goal of its own may be about just that.
fn has_lost_a_species(session: &Session) -> bool {
    let (world, revision) = (session.world(), session.workspace.now().revision());
    let is_gone = |index: usize| {
        let species = SpeciesId(index);
        world.census(species).placed > 0 && !world.pets_of(species).any(Body::is_alive)
    };
    let is_free_play = revision.world.goal == revision.world.base.goal();
    let is_closed = world.rules().newcomers == 0.0;
    is_free_play && is_closed && revision.species.len() > 1 && (0..revision.species.len()).any(is_gone)
}

/// Whether some expert has lately been in charge for only a moment, and has nothing to show for it.
fn has_given_up_lately(session: &Session) -> bool {
    const LATELY: Tick = 150;
    const A_MOMENT: usize = 8;
    let (branch, now) = (session.workspace.timeline().branch(), session.world().tick());
    let from = now.saturating_sub(LATELY);
    let leaders: Vec<Leader> = (from..now).filter_map(|tick| branch.leader(tick, session.pet)).collect();
    // The last spell is still going, and the first may have begun long before.
    let mut spells =
        Vec::from_iter(leaders.chunk_by(PartialEq::eq).skip(usize::from(from > 0))).into_iter().rev().skip(1);
    spells.any(|spell| spell.len() <= A_MOMENT) && branch.events(from, now, session.pet).next().is_none()
}
