//! What can be wrong with a brain, where, and how to say it.

use std::collections::BTreeMap;
use std::fmt;
use std::mem::discriminant;

use super::Program;
use crate::brain::{Brain, NodeId};
use crate::nodes::{Gist, Slot};
use crate::text::{did_you_mean, one_of};
use crate::value::{Kind, Shape, Shapes};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub expert: String,
    /// Without a node, the problem is at the expert's answer.
    pub node: Option<NodeId>,
    pub port: Option<String>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    UnknownKind {
        name: String,
        guess: Option<String>,
    },
    UnknownExpert {
        name: String,
        guess: Option<String>,
    },
    UnknownPort {
        guess: Option<String>,
    },
    UnknownWord {
        word: String,
        guess: Option<String>,
        known: Vec<&'static str>,
    },
    UnknownDial {
        name: String,
        guess: Option<String>,
    },
    NoName,
    WireToNowhere(NodeId),
    InsideItself(String),
    Loop,
    WrongType {
        wanted: Shapes,
        got: Shape,
    },
    MixedItems,
    WordDoesNotFit {
        instead: Option<&'static str>,
    },
    TooFewTicks,
    StraySpecies,
    MixedHeading(String),
    TooManyScents {
        known: Vec<String>,
    },
    /// Of a Mark. If it comes by wire, it is found while running.
    AmountOutOfRange,
    /// Found while running, unlike the others.
    TooManyItems,
    // The rest are hints: the brain is legal, but is unlikely to be what was meant.
    GoesNowhere,
    NoAnswer,
    EmptyInput,
    NeverFires {
        row: u32,
        winner: Option<u32>,
    },
    /// Found while running: the rule has often been ready, and has never been chosen.
    KeepsLosing {
        row: u32,
        winner: u32,
    },
    NeverEats,
    NeverPossible {
        needs: Kind,
    },
    NeverLearnt {
        heading: String,
        guess: Option<String>,
    },
    /// A Weight goes by a Smell that gives one number, and so ranks nothing.
    SmellsOnlyHere {
        smell: NodeId,
        ranking: NodeId,
    },
    NeverMarked {
        scent: String,
        guess: Option<String>,
    },
    /// The node is for something that the world, or the pet's body, does not have.
    Lacks(Lack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Births,
    /// For a dial that varies.
    BirthsToDiffer,
    Grass,
    /// Which no rule can mend.
    GrassOnTheMap,
    Trees,
    Walls,
    Front,
    TasteForPets,
    TasteForPlants,
}

impl fmt::Display for Lack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Births => "Nothing is born in this world. Switch births on?",
            Self::BirthsToDiffer => {
                "Babies would differ on this dial, but nothing is born in this world. Switch births on?"
            }
            Self::Grass => "This world has no grass that pets can eat. Grow some?",
            Self::GrassOnTheMap => {
                "This world's map has no grass that pets can eat. Draw some, or try another world."
            }
            Self::Trees => "This world has grass, and no trees. Look for grass instead?",
            Self::Walls => {
                "This world has no walls, so this sees nothing. Draw some, or look for something else."
            }
            Self::Front => "Pets on the plains have no front, so none faces any way. Try another world.",
            Self::TasteForPets => "This pet eats only plants. Let it eat pets?",
            Self::TasteForPlants => "This pet eats only pets. Let it eat plants too?",
        })
    }
}

impl Fault {
    pub fn is_hint(&self) -> bool {
        matches!(
            self,
            Self::GoesNowhere
                | Self::NoAnswer
                | Self::EmptyInput
                | Self::NeverFires { .. }
                | Self::KeepsLosing { .. }
                | Self::NeverEats
                | Self::NeverPossible { .. }
                | Self::NeverLearnt { .. }
                | Self::NeverMarked { .. }
                | Self::SmellsOnlyHere { .. }
                | Self::Lacks(_)
        )
    }
}

impl Problem {
    pub fn at_op(program: &Program, slot: Slot, port: Option<usize>, fault: Fault) -> Self {
        let op = program.op(slot);
        let port = port.and_then(|index| op.ports.get(index)).map(ToString::to_string);
        Self { expert: program.scope(op.scope).expert.to_string(), node: Some(op.node), port, fault }
    }

    /// For an op whose value was past a limit as it ran.
    pub fn past_a_limit(program: &Program, slot: Slot) -> Self {
        match program.signature(slot).gist() {
            Gist::Mark { .. } => Self::at_op(program, slot, Some(1), Fault::AmountOutOfRange),
            _ => Self::at_op(program, slot, None, Fault::TooManyItems),
        }
    }

    pub(super) fn at_answer(expert: &str, fault: Fault) -> Self {
        Self { expert: expert.to_owned(), node: None, port: None, fault }
    }

    /// Whether the two are the same trouble at the same port, whatever the details.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.node, &self.port, discriminant(&self.fault))
            == (other.node, &other.port, discriminant(&other.fault))
    }

    /// The problem as the reason why a wire cannot go on the pin under the pointer.
    pub fn at_a_pin(&self) -> String {
        match self.fault {
            Fault::WrongType { wanted, got } => {
                format!("That dot needs {}, not {got}. Try one with a blue ring.", plainly(wanted, got))
            }
            Fault::MixedItems => {
                "That would mix things with actions. Wire in the same sort on both sides.".to_owned()
            }
            _ => self.to_string(),
        }
    }

    /// The problem for someone who is reading sentences, where there are no pins to drag.
    pub fn in_sentences(&self) -> String {
        match self.fault {
            Fault::GoesNowhere => "No other line uses this one yet.".to_owned(),
            Fault::NoAnswer => "Choose a line for this blank.".to_owned(),
            Fault::EmptyInput => {
                format!(
                    "This line has nothing for its {} yet. Fill that blank.",
                    self.port.as_deref().unwrap_or("input")
                )
            }
            Fault::NeverEats => {
                "This brain can never eat. Add a line that offers to eat, and let it reach here.".to_owned()
            }
            Fault::Loop => {
                "These lines use one another in a loop. Put a History line in the loop, or change a blank."
                    .to_owned()
            }
            _ => self.to_string(),
        }
    }

    /// The problem in full, for someone who is not looking at the canvas.
    pub fn describe(&self, brain: &Brain) -> String {
        let node = self.node.and_then(|id| Some((id, brain.expert(&self.expert)?.nodes.get(&id)?)));
        match node {
            Some((id, node)) => format!("In \"{}\", node {id} ({}): {self}", self.expert, node.title()),
            None => format!("In \"{}\", the answer: {self}", self.expert),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let port = self.port.as_ref().map_or("The answer".to_owned(), |port| format!("\"{port}\""));
        match &self.fault {
            Fault::UnknownKind { name, guess } => {
                let advice = did_you_mean(guess, "It may come from a newer Petworld.");
                write!(out, "There is no kind of node called \"{name}\". {advice}")
            }
            Fault::UnknownExpert { name, guess } => {
                let advice = did_you_mean(guess, "Delete this node, or add that expert.");
                write!(out, "This brain has no expert called \"{name}\". {advice}")
            }
            Fault::UnknownPort { guess } => {
                write!(out, "This node has no port called {port}. {}", did_you_mean(guess, "Remove it."))
            }
            Fault::UnknownWord { word, guess, known } => {
                let otherwise = match known.as_slice() {
                    [] => "Give it a number or a wire.".to_owned(),
                    _ => format!("Choose {}.", one_of(known)),
                };
                write!(out, "{port} cannot be \"{word}\". {}", did_you_mean(guess, &otherwise))
            }
            Fault::UnknownDial { name, guess } => {
                write!(
                    out,
                    "This brain has no dial called \"{name}\". {}",
                    did_you_mean(guess, "Choose another.")
                )
            }
            Fault::NoName => out.write_str("This node needs a name. Give it one."),
            Fault::WireToNowhere(id) => {
                write!(out, "{port} is wired to node {id}, which is not in this expert. Wire it again.")
            }
            Fault::InsideItself(name) => {
                write!(
                    out,
                    "This puts \"{name}\" inside itself, which would never end. Use another expert here."
                )
            }
            Fault::Loop => out
                .write_str("These wires go round in a loop. Put a History node in the loop, or cut a wire."),
            Fault::WrongType { wanted, got } => {
                write!(out, "{port} needs {}, not {got}.{}", plainly(*wanted, *got), bridge(*wanted, *got))
            }
            Fault::MixedItems => {
                write!(out, "{port} mixes things with actions. Wire in the same sort on both sides.")
            }
            Fault::WordDoesNotFit { instead } => {
                let advice = instead.map_or("Choose another.".to_owned(), |word| format!("Try \"{word}\"."));
                write!(out, "The word in {port} does not suit what is wired in. {advice}")
            }
            Fault::GoesNowhere => {
                out.write_str("Nothing uses this node yet. Drag from the dot on its right to another node.")
            }
            Fault::NoAnswer => out.write_str("This expert gives no answer yet. Wire a node into its answer."),
            Fault::EmptyInput => {
                write!(out, "{port} gets nothing yet. Click its blank, or drag a wire to it.")
            }
            Fault::NeverFires { row, winner: Some(winner) } => {
                write!(
                    out,
                    "Rule {row} can never win, because rule {winner} always gets there first. Move it up."
                )
            }
            Fault::NeverFires { row, winner: None } => {
                write!(out, "Rule {row} can never win, because it is set to never. Choose when it should.")
            }
            Fault::KeepsLosing { row, winner } => {
                write!(out, "Rule {row} keeps losing to rule {winner}, which is above it.")
            }
            Fault::NeverEats => {
                out.write_str("This brain can never eat. Add a rule that eats, or wire in an Eat node.")
            }
            Fault::NeverPossible { needs } => {
                write!(
                    out,
                    "This works only on {0}s, and it never gets any. Choose another thing to do, or give it {0}s.",
                    needs.noun()
                )
            }
            Fault::StraySpecies => {
                write!(out, "{port} needs a number here. A name works only with the measure \"species\".")
            }
            Fault::MixedHeading(heading) => write!(
                out,
                "\"{heading}\" is given different sorts of value by different Learn nodes. Use another heading for one."
            ),
            Fault::NeverLearnt { heading, guess } => {
                let advice = did_you_mean(guess, "Add a Learn node with that heading.");
                write!(out, "Nothing is ever learnt under \"{heading}\". {advice}")
            }
            Fault::NeverMarked { scent, guess } => {
                let advice = did_you_mean(guess, "Add a Mark node with that scent.");
                write!(out, "No pet here marks the scent \"{scent}\", so there is none to smell. {advice}")
            }
            Fault::SmellsOnlyHere { .. } => {
                out.write_str("Smell sniffs only one spot, so these all count the same.")
            }
            Fault::TooManyScents { known } => {
                write!(out, "A brain can use four scents, and this is a fifth. Choose {}.", one_of(known))
            }
            Fault::AmountOutOfRange => {
                out.write_str("This amount leaves no scent. Give it a number from 0 to 10,000.")
            }
            Fault::Lacks(lack) => lack.fmt(out),
            Fault::TooFewTicks => write!(out, "{port} must be 1 or more."),
            Fault::TooManyItems => {
                out.write_str("The limit for a wire or a heading is 1,024 items, so the lowest were dropped.")
            }
        }
    }
}

/// A for-each value is for experts, so it is mentioned only to someone who is using one.
fn plainly(wanted: Shapes, got: Shape) -> Shapes {
    let plainer = wanted.and(Shapes::NUMBER.or(Shapes::YES_NO).or(Shapes::RANKING));
    if Shapes::EACH.has(got) || plainer == Shapes::NONE { wanted } else { plainer }
}

/// The node to put in between, where one is the usual answer.
fn bridge(wanted: Shapes, got: Shape) -> &'static str {
    let is_plain_wanted = wanted.has(Shape::Number) || wanted.has(Shape::YesNo);
    match got {
        Shape::Things if wanted == Shapes::ACTIONS => " Put a Do node, such as Step, in between.",
        Shape::Actions if wanted == Shapes::THINGS => " Put a Map node in between.",
        Shape::Number if wanted.has(Shape::YesNo) => " Put a Compare node in between.",
        Shape::YesNo if wanted == Shapes::ACTIONS => " Wire it to the \"when\" of a Rules node.",
        Shape::Things | Shape::Actions | Shape::EachNumber | Shape::EachYesNo if is_plain_wanted => {
            " Put a Reduce node in between."
        }
        _ => "",
    }
}

/// Keeps one problem to a port, however many times its expert is used.
#[derive(Default)]
pub(super) struct Problems(BTreeMap<(Option<NodeId>, String, Option<String>), Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        self.0.entry((problem.node, problem.expert.clone(), problem.port.clone())).or_insert(problem);
    }

    pub fn into_list(self) -> Vec<Problem> {
        self.0.into_values().collect()
    }
}
