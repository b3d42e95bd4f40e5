//! Tries an edit on a copy, to learn whether it can work before it is made.

use std::fmt;

use crate::brain::{Edit, EditError, Node, Setting, Socket};
use crate::compile::{Fault, Problem};
use crate::language::{localised, tr};
use crate::limits::Limit;
use crate::sim::Species;
use crate::world::{RuleError, StartError, TweakError};

/// No sentence has more words than this that depend on its wires.
const MOST_WORDS_FOLLOWING: usize = 2;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Tweak(#[from] TweakError),
    #[error("{}", tr!("This run has other species than your world has now. Press Restart, and try again."))]
    OtherSpecies,
    /// `whereabouts` is the node where the trouble would show, if that is further along the wires.
    #[error("{}", in_words(whereabouts.as_deref(), problem))]
    WouldBreak { whereabouts: Option<Box<Whereabouts>>, problem: Box<Problem> },
}

/// Where a problem would show.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    /// Without one, it is the answer.
    node: Option<Node>,
    /// Only if it is not the one that was edited.
    expert: Option<String>,
}

impl Whereabouts {
    fn of(problem: &Problem, species: &Species, edited_expert: &str) -> Self {
        Self {
            node: problem.node.and_then(|id| species.brain().node(id)).cloned(),
            expert: (problem.expert != edited_expert).then(|| problem.expert.clone()),
        }
    }
}

impl fmt::Display for Whereabouts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = self.node.as_ref().map_or_else(|| tr!("Pet does").to_owned(), Node::name);
        match &self.expert {
            Some(expert) => out.write_str(&tr!("{node}, in {expert}", node, expert = localised(expert))),
            None => out.write_str(&node),
        }
    }
}

fn in_words(whereabouts: Option<&Whereabouts>, problem: &Problem) -> String {
    match whereabouts {
        Some(node) if matches!(problem.fault, Fault::WrongType { .. }) => {
            tr!("That would send the wrong sort of value on to {node}. Try a dot with a blue ring.", node)
        }
        Some(node) => format!("{node}: {problem}"),
        None => problem.at_a_pin(),
    }
}

/// The species after an edit. A wire that cannot work is refused, and so is an expert inside itself.
pub fn try_edit(species: &Species, expert: &str, edit: &Edit) -> Result<Species, Refusal> {
    let mut edited = species.with_brain(species.brain().edited(expert, edit)?)?;
    let parts = edit.parts();
    let set_sockets: Vec<&Socket> = parts.iter().filter_map(|part| set_socket(part)).collect();
    for _ in 0..MOST_WORDS_FOLLOWING {
        let Some(mend) = word_to_follow(&edited, &set_sockets) else { break };
        edited = edited.with_brain(edited.brain().edited(expert, &mend)?)?;
    }
    let lays_wire = parts.iter().any(|part| matches!(part, Edit::Set(_, Some(Setting::Wire(_)))));
    let adds_node = parts.iter().any(|part| matches!(part, Edit::Add(..) | Edit::Paste(..)));
    let is_barred = |problem: &&Problem| match problem.fault {
        Fault::InsideItself(_) => adds_node,
        Fault::Loop
        | Fault::WrongType { .. }
        | Fault::MixedItems
        | Fault::MixedHeading(_)
        | Fault::WordDoesNotFit { .. } => lays_wire,
        _ => false,
    };
    let is_new = |problem: &&Problem| {
        let is_at_new_wire = set_sockets.contains(&&socket_of(problem)) && problem.expert == expert;
        is_at_new_wire || !species.program().problems().iter().any(|old| old.is_like(problem))
    };
    match edited.program().problems().iter().filter(is_barred).find(is_new) {
        Some(problem) => Err(Refusal::WouldBreak {
            whereabouts: (!set_sockets.contains(&&socket_of(problem)))
                .then(|| Box::new(Whereabouts::of(problem, &edited, expert))),
            problem: Box::new(problem.clone()),
        }),
        None => Ok(edited),
    }
}

fn set_socket(edit: &Edit) -> Option<&Socket> {
    match edit {
        Edit::Set(socket, _) => Some(socket),
        _ => None,
    }
}

pub(super) fn socket_of(problem: &Problem) -> Socket {
    problem.node.map_or(Socket::Answer, |node| Socket::Port(node, problem.port.clone().unwrap_or_default()))
}

/// When one blank of a sentence changes, another may have to follow: "is below 5" cannot stay once
/// the measure is a yes/no.
fn word_to_follow(species: &Species, set_sockets: &[&Socket]) -> Option<Edit> {
    species.program().problems().iter().find_map(|problem| {
        let (socket, setting) = match problem.fault {
            Fault::WordDoesNotFit { instead: Some(word) } => (socket_of(problem), Some(Setting::word(word))),
            Fault::StraySpecies => (socket_of(problem), None),
            _ => return None,
        };
        let is_beside_the_change =
            set_sockets.iter().any(|set| set.node() == problem.node) && !set_sockets.contains(&&socket);
        is_beside_the_change.then_some(Edit::Set(socket, setting))
    })
}
