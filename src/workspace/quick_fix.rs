//! The one-click answer to a problem, where there is an obvious one.

use std::collections::BTreeSet;

use super::trial::socket_of;
use crate::brain::{Brain, Edit, Role, Setting, Socket};
use crate::compile::{Fault, Problem};
use crate::nodes;

/// An edit to make inside the problem's expert, and the words for its button.
#[derive(Clone, Debug, PartialEq)]
pub struct QuickFix {
    pub label: String,
    pub edit: Edit,
}

pub fn quick_fix_for(brain: &Brain, problem: &Problem) -> Option<QuickFix> {
    let socket = socket_of(problem);
    let fix = |label: &str, edit: Edit| Some(QuickFix { label: label.to_owned(), edit });
    let use_instead = |word: &str, edit: Edit| fix(&format!("Use \"{word}\""), edit);
    let set_word = |word: &str| use_instead(word, Edit::Set(socket.clone(), Some(Setting::word(word))));
    let clear = Edit::Set(socket.clone(), None);
    match &problem.fault {
        Fault::UnknownKind { guess: Some(name), .. } => {
            use_instead(name, Edit::Recast(problem.node?, Role::Kind(nodes::kind_named(name)?)))
        }
        Fault::UnknownExpert { guess: Some(name), .. } => {
            use_instead(name, Edit::Recast(problem.node?, Role::Expert(name.clone())))
        }
        Fault::UnknownPort { guess: Some(name) } => {
            let node = brain.node(problem.node?)?;
            let setting = node.ports.get(problem.port.as_ref()?).cloned();
            let moved = Edit::Set(Socket::Port(problem.node?, name.clone()), setting);
            use_instead(name, Edit::All(vec![clear, moved]))
        }
        Fault::UnknownWord { guess: Some(word), .. }
        | Fault::UnknownDial { guess: Some(word), .. }
        | Fault::NeverLearnt { guess: Some(word), .. } => set_word(word),
        Fault::WordDoesNotFit { instead: Some(word) } => set_word(word),
        Fault::UnknownPort { .. } => fix("Remove it", clear),
        Fault::UnknownWord { .. } | Fault::TooFewTicks | Fault::StraySpecies => fix("Use the default", clear),
        Fault::WireToNowhere(_) | Fault::WrongType { .. } | Fault::MixedItems => fix("Disconnect it", clear),
        Fault::UnknownExpert { .. } | Fault::InsideItself(_) | Fault::GoesNowhere => {
            fix("Delete the node", Edit::Remove(BTreeSet::from([problem.node?])))
        }
        Fault::NeverFires { row, winner: Some(winner) } | Fault::KeepsLosing { row, winner } => {
            fix("Move it up", Edit::MoveRow(problem.node?, *row, *winner))
        }
        _ => None,
    }
}
