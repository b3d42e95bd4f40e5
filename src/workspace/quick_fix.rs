//! The one-click answer to a problem, where there is an obvious one.

use std::collections::BTreeSet;

use super::trial::socket_of;
use super::{ProjectEdit, WorldEdit};
use crate::brain::{Brain, Edit, Figure, Node, Role, Setting, Socket};
use crate::compile::{Fault, Lack, Problem};
use crate::language::tr;
use crate::nodes;
use crate::nodes::gist::{Seen, Words};
use crate::world::{Build, Diet, Rule};

/// An edit, and the words for its button.
#[derive(Clone, Debug)]
pub struct QuickFix {
    pub label: String,
    pub edit: ProjectEdit,
}

pub fn quick_fix_for(brain: &Brain, problem: &Problem) -> Option<QuickFix> {
    let socket = socket_of(problem);
    let fix = |label: &str, edit: Edit| {
        Some(QuickFix {
            label: label.to_owned(),
            edit: ProjectEdit::Brain { expert: problem.expert.clone(), edit },
        })
    };
    let set_rule = |label: &str, rule: Rule| {
        Some(QuickFix { label: label.to_owned(), edit: WorldEdit::SetRule(rule, 1.0).into() })
    };
    let feed = |eats: Diet| Edit::SetBuild(Build { eats, ..brain.build });
    let use_instead = |edit: Edit| fix(&tr!("Use \"{word}\"", word = problem.suggestion()?), edit);
    let set_word = |word: &str| use_instead(Edit::Set(socket.clone(), Some(Setting::word(word))));
    let clear = Edit::Set(socket.clone(), None);
    match &problem.fault {
        Fault::UnknownKind { guess: Some(name), .. } => {
            use_instead(Edit::Recast(problem.node?, Role::Kind(nodes::kind_named(name)?)))
        }
        Fault::UnknownExpert { guess: Some(name), .. } => {
            use_instead(Edit::Recast(problem.node?, Role::Expert(name.clone())))
        }
        Fault::UnknownPort { guess: Some(name) } => {
            let node = brain.node(problem.node?)?;
            let setting = node.ports.get(problem.port.as_ref()?).cloned();
            let moved = Edit::Set(Socket::Port(problem.node?, name.clone()), setting);
            use_instead(Edit::All(vec![clear, moved]))
        }
        Fault::UnknownWord { guess: Some(word), .. }
        | Fault::UnknownDial { guess: Some(word), .. }
        | Fault::NeverMarked { guess: Some(word), .. }
        | Fault::NeverLearnt { guess: Some(word), .. } => set_word(word),
        Fault::WordDoesNotFit { instead: Some(word) } => set_word(word),
        Fault::UnknownPort { .. } => fix(tr!("button that mends a problem" => "Remove it"), clear),
        Fault::UnknownWord { .. } | Fault::TooFewTicks | Fault::StraySpecies | Fault::AmountOutOfRange => {
            fix(tr!("button that mends a problem" => "Use the default"), clear)
        }
        Fault::WireToNowhere(_) | Fault::WrongType { .. } | Fault::MixedItems => {
            fix(tr!("button that mends a problem" => "Disconnect it"), clear)
        }
        Fault::UnknownExpert { .. } | Fault::InsideItself(_) | Fault::GoesNowhere => fix(
            tr!("button that mends a problem" => "Delete the node"),
            Edit::Remove(BTreeSet::from([problem.node?])),
        ),
        Fault::NeverFires { row, winner: Some(winner) } | Fault::KeepsLosing { row, winner } => fix(
            tr!("button that mends a problem" => "Move it up"),
            Edit::MoveRow(problem.node?, *row, *winner),
        ),
        Fault::SmellsOnlyHere { smell, ranking } => {
            let most =
                Edit::Set(Socket::Port(problem.node?, "best".to_owned()), Some(Setting::word("highest")));
            fix(
                tr!("button that mends a problem" => "Sniff each one"),
                Edit::All(vec![Edit::wire(*ranking, Socket::Port(*smell, "ranking".to_owned())), most]),
            )
        }
        Fault::Lacks(Lack::Births | Lack::BirthsToDiffer) => {
            set_rule(tr!("button that mends a problem" => "Switch births on"), Rule::Parents)
        }
        Fault::Lacks(Lack::Grass) => {
            set_rule(tr!("button that mends a problem" => "Grow grass"), Rule::Grass)
        }
        Fault::Lacks(Lack::Trees) => fix(
            tr!("button that mends a problem" => "Look for grass"),
            Edit::Set(Socket::Port(problem.node?, "what".to_owned()), Some(Setting::word("grass"))),
        ),
        Fault::Lacks(Lack::TasteForPets) => {
            // A pet that has no figure of its own would be hard to tell from its prey.
            let figure = if brain.figure == Figure::default() { Figure::Fox } else { brain.figure };
            fix(
                tr!("button that mends a problem" => "Let it eat pets"),
                Edit::All(vec![feed(diet_for_a_hunter(brain)), Edit::SetFigure(figure)]),
            )
        }
        Fault::Lacks(Lack::TasteForPlants) => {
            fix(tr!("button that mends a problem" => "Let it eat plants"), feed(Diet::Both))
        }
        _ => None,
    }
}

/// A brain that also looks for plants keeps its taste for them.
fn diet_for_a_hunter(brain: &Brain) -> Diet {
    let looks_for_plants = |node: &Node| {
        let seen = node.word_or_default("what").and_then(Seen::named);
        node.kind() == Some(&nodes::SEE) && matches!(seen, Some(Seen::Trees | Seen::Grass))
    };
    if brain.nodes().any(|(_, node)| looks_for_plants(node)) { Diet::Both } else { Diet::Pets }
}
