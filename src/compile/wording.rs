//! How to say a problem. It is worded only when displayed, since a program outlives a change of language.

use std::borrow::Cow;
use std::fmt;

use super::{Fault, Lack, Problem};
use crate::brain::Brain;
use crate::language::{localised, tr};
use crate::nodes::PortId;
use crate::text::one_of;
use crate::value::{Shape, Shapes};

impl Problem {
    /// The problem as the reason why a wire cannot go on the pin under the pointer.
    pub fn at_a_pin(&self) -> String {
        match self.fault {
            Fault::WrongType { wanted, got } => tr!(
                "That dot needs {wanted}, not {got}. Try one with a blue ring.",
                wanted = plainly(wanted, got),
                got,
            ),
            Fault::MixedItems => {
                tr!("That would mix things with actions. Wire in the same sort on both sides.").to_owned()
            }
            _ => self.to_string(),
        }
    }

    /// The problem for someone who is reading sentences, where there are no pins to drag.
    pub fn in_sentences(&self) -> String {
        match self.fault {
            Fault::GoesNowhere => tr!("No other line uses this one yet.").to_owned(),
            Fault::NoAnswer => tr!("Choose a line for this blank.").to_owned(),
            Fault::EmptyInput => {
                tr!("This line has nothing for its {pin} yet. Fill that blank.", pin = self.port_label())
            }
            Fault::NeverEats => {
                tr!("This brain can never eat. Add a line that offers to eat, and let it reach here.")
                    .to_owned()
            }
            Fault::Loop => tr!(
                "These lines use one another in a loop. Put a History line in the loop, or change a blank."
            )
            .to_owned(),
            _ => self.to_string(),
        }
    }

    /// The problem in full, for someone who is not looking at the canvas.
    pub fn describe(&self, brain: &Brain) -> String {
        let node = self.node.and_then(|id| Some((id, brain.expert(&self.expert)?.nodes.get(&id)?)));
        let (expert, problem) = (localised(&self.expert), self);
        match node {
            Some((id, node)) => {
                tr!(
                    "In \"{expert}\", node {id} ({title}): {problem}",
                    expert,
                    id,
                    title = node.title(),
                    problem
                )
            }
            None => tr!("In \"{expert}\", the answer: {problem}", expert, problem),
        }
    }

    /// How the word or the name that the problem suggests is displayed. A mistyped word of a file is answered
    /// with the file's own spelling.
    pub fn suggestion(&self) -> Option<Cow<'_, str>> {
        match &self.fault {
            Fault::UnknownKind { guess, .. } | Fault::UnknownWord { guess, .. } => {
                guess.as_deref().map(Cow::from)
            }
            Fault::UnknownPort { guess } if self.kind.is_some() => guess.as_deref().map(Cow::from),
            Fault::UnknownPort { guess }
            | Fault::UnknownExpert { guess, .. }
            | Fault::UnknownDial { guess, .. }
            | Fault::NeverLearnt { guess, .. }
            | Fault::NeverMarked { guess, .. } => guess.as_deref().map(localised),
            Fault::WordDoesNotFit { instead: Some(name) } => {
                let listed = self.port_id().and_then(|id| id.port.word_named(name));
                Some(listed.map_or(*name, |word| word.term()).into())
            }
            _ => None,
        }
    }

    fn port_id(&self) -> Option<PortId> {
        self.kind?.port_named(self.port.as_deref()?)
    }

    fn port_label(&self) -> String {
        let as_an_input = || localised(self.port.as_deref().unwrap_or_default()).into_owned();
        self.port_id().map_or_else(as_an_input, PortId::label)
    }

    /// The trouble, and then a guess at what was meant or, with no near miss, the other advice.
    fn guessing(&self, trouble: &str, otherwise: &str) -> String {
        match self.suggestion() {
            Some(word) => format!("{trouble} {}", tr!("Did you mean \"{word}\"?", word)),
            None => format!("{trouble} {otherwise}"),
        }
    }

    fn wrong_type(&self, wanted: Shapes, got: Shape) -> String {
        let (advice, wanted) = (bridge(wanted, got), plainly(wanted, got));
        let trouble = match self.port {
            Some(_) => tr!("\"{pin}\" needs {wanted}, not {got}.", pin = self.port_label(), wanted, got),
            None => tr!("The answer needs {wanted}, not {got}.", wanted, got),
        };
        match advice {
            Some(advice) => format!("{trouble} {advice}"),
            None => trouble,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pin = self.port_label();
        out.write_str(&match &self.fault {
            Fault::UnknownKind { name, .. } => self.guessing(
                &tr!("There is no kind of node called \"{name}\".", name),
                tr!("It may come from a newer Petworld."),
            ),
            Fault::UnknownExpert { name, .. } => self.guessing(
                &tr!("This brain has no expert called \"{name}\".", name = localised(name)),
                tr!("Delete this node, or add that expert."),
            ),
            Fault::UnknownPort { .. } => self.guessing(
                &tr!("This node has no port called \"{pin}\".", pin),
                tr!("advice about a port" => "Remove it."),
            ),
            Fault::UnknownWord { word, known, .. } => {
                let otherwise = match known.as_slice() {
                    [] => tr!("Give it a number or a wire.").to_owned(),
                    _ => tr!("Choose {names}.", names = one_of(known)),
                };
                self.guessing(&tr!("\"{pin}\" cannot be \"{word}\".", pin, word), &otherwise)
            }
            Fault::UnknownDial { name, .. } => self.guessing(
                &tr!("This brain has no dial called \"{name}\".", name = localised(name)),
                tr!("advice about a dial" => "Choose another."),
            ),
            Fault::NoName => tr!("This node needs a name. Give it one.").to_owned(),
            Fault::WireToNowhere(id) if self.port.is_none() => {
                tr!("The answer is wired to node {id}, which is not in this expert. Wire it again.", id)
            }
            Fault::WireToNowhere(id) => {
                tr!("\"{pin}\" is wired to node {id}, which is not in this expert. Wire it again.", pin, id)
            }
            Fault::InsideItself(name) => tr!(
                "This puts \"{expert}\" inside itself, which would never end. Use another expert here.",
                expert = localised(name),
            ),
            Fault::Loop => {
                tr!("These wires go round in a loop. Put a History node in the loop, or cut a wire.").to_owned()
            }
            Fault::WrongType { wanted, got } => self.wrong_type(*wanted, *got),
            Fault::MixedItems => {
                tr!("\"{pin}\" mixes things with actions. Wire in the same sort on both sides.", pin)
            }
            Fault::WordDoesNotFit { .. } => match self.suggestion() {
                Some(word) => {
                    tr!("The word in \"{pin}\" does not suit what is wired in. Try \"{word}\".", pin, word)
                }
                None => tr!("The word in \"{pin}\" does not suit what is wired in. Choose another.", pin),
            },
            Fault::GoesNowhere => {
                tr!("Nothing uses this node yet. Drag from the dot on its right to another node.").to_owned()
            }
            Fault::NoAnswer => tr!("This expert gives no answer yet. Wire a node into its answer.").to_owned(),
            Fault::EmptyInput => tr!("\"{pin}\" gets nothing yet. Click its blank, or drag a wire to it.", pin),
            Fault::NeverFires { row, winner: Some(winner) } => tr!(
                "Rule {row} can never win, because rule {winner} always gets there first. Move it up.",
                row,
                winner,
            ),
            Fault::NeverFires { row, winner: None } => {
                tr!("Rule {row} can never win, because it is set to never. Choose when it should.", row)
            }
            Fault::KeepsLosing { row, winner } => {
                tr!("Rule {row} keeps losing to rule {winner}, which is above it.", row, winner)
            }
            Fault::NeverEats => {
                tr!("This brain can never eat. Add a rule that eats, or wire in an Eat node.").to_owned()
            }
            Fault::NeverPossible { needs } => tr!(
                "This works only on {things}, and it never gets any. Choose another thing to do, or give it {things}.",
                things = needs.plural_noun(),
            ),
            Fault::StraySpecies => {
                tr!("\"{pin}\" needs a number here. A name works only with the measure \"species\".", pin)
            }
            Fault::MixedHeading(heading) => tr!(
                "\"{heading}\" is given different sorts of value by different Learn nodes. Use another heading for one.",
                heading = localised(heading),
            ),
            Fault::NeverLearnt { heading, .. } => self.guessing(
                &tr!("Nothing is ever learnt under \"{heading}\".", heading = localised(heading)),
                tr!("Add a Learn node with that heading."),
            ),
            Fault::NeverMarked { scent, .. } => self.guessing(
                &tr!("No pet here marks the scent \"{scent}\", so there is none to smell.", scent = localised(scent)),
                tr!("Add a Mark node with that scent."),
            ),
            Fault::SmellsOnlyHere { .. } => {
                tr!("Smell sniffs only one spot, so these all count the same.").to_owned()
            }
            Fault::TooManyScents { known } => tr!(
                "A brain can use four scents, and this is a fifth. Choose {scents}.",
                scents = one_of(known.iter().map(|scent| localised(scent))),
            ),
            Fault::AmountOutOfRange => {
                tr!("This amount leaves no scent. Give it a number from 0 to 10,000.").to_owned()
            }
            Fault::Lacks(lack) => lack.to_string(),
            Fault::TooFewTicks => tr!("\"{pin}\" must be 1 or more.", pin),
            Fault::TooManyItems => {
                tr!("The limit for a wire or a heading is 1,024 items, so the lowest were dropped.").to_owned()
            }
        })
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Births => tr!("Nothing is born in this world. Switch births on?"),
            Self::BirthsToDiffer => {
                tr!("Babies would differ on this dial, but nothing is born in this world. Switch births on?")
            }
            Self::Grass => tr!("This world has no grass that pets can eat. Grow some?"),
            Self::GrassOnTheMap => {
                tr!("This world's map has no grass that pets can eat. Draw some, or try another world.")
            }
            Self::Trees => tr!("This world has grass, and no trees. Look for grass instead?"),
            Self::Walls => {
                tr!("This world has no walls, so this sees nothing. Draw some, or look for something else.")
            }
            Self::Front => tr!("Pets on the plains have no front, so none faces any way. Try another world."),
            Self::TasteForPets => tr!("This pet eats only plants. Let it eat pets?"),
            Self::TasteForPlants => tr!("This pet eats only pets. Let it eat plants too?"),
        })
    }
}

/// A for-each value is for experts, so it is mentioned only to someone who is using one.
fn plainly(wanted: Shapes, got: Shape) -> Shapes {
    let plainer = wanted.and(Shapes::NUMBER.or(Shapes::YES_NO).or(Shapes::RANKING));
    if Shapes::EACH.has(got) || plainer == Shapes::NONE { wanted } else { plainer }
}

/// The node to put in between, where one is the usual answer.
fn bridge(wanted: Shapes, got: Shape) -> Option<&'static str> {
    let is_plain_wanted = wanted.has(Shape::Number) || wanted.has(Shape::YesNo);
    Some(match got {
        Shape::Things if wanted == Shapes::ACTIONS => tr!("Put a Do node, such as Step, in between."),
        Shape::Actions if wanted == Shapes::THINGS => tr!("Put a Map node in between."),
        Shape::Number if wanted.has(Shape::YesNo) => tr!("Put a Compare node in between."),
        Shape::YesNo if wanted == Shapes::ACTIONS => tr!("Wire it to the \"when\" of a Rules node."),
        Shape::Things | Shape::Actions | Shape::EachNumber | Shape::EachYesNo if is_plain_wanted => {
            tr!("Put a Reduce node in between.")
        }
        _ => return None,
    })
}
