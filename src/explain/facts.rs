//! What a wire says, as a true statement about the pet.

use super::{Explainer, Words};
use crate::compile::Work;
use crate::nodes::{Operand, Slot};
use crate::text::short_number;
use crate::value::{Plain, Scalar};

/// How many levels of Logic are spelt out before a node is just named.
const DEEPEST_LOGIC: u8 = 2;

impl Explainer<'_> {
    fn operand(self, slot: Slot, port: &str) -> Option<Operand> {
        let op = self.program().op(slot);
        Some(op.operands[op.ports.iter().position(|id| id.port.name == port)?].clone())
    }

    fn source(self, slot: Slot, port: &str) -> Option<Slot> {
        self.operand(slot, port)?.wire()
    }

    /// The op that really works out a value, behind any experts and inputs that hand it on.
    pub(super) fn maker(self, slot: Slot) -> Slot {
        let handed_from = |slot: &Slot| match self.program().op(*slot) {
            op @ crate::compile::Op { work: Work::Pass(index), .. } => op.operands[*index].wire(),
            _ => None,
        };
        std::iter::successors(Some(slot), handed_from).last().unwrap_or(slot)
    }

    /// Why a yes/no wire says what it does.
    pub(super) fn facts(self, slot: Slot) -> Vec<Words> {
        self.facts_within(slot, DEEPEST_LOGIC)
    }

    fn facts_within(self, slot: Slot, levels: u8) -> Vec<Words> {
        let answer = self.trace.value(slot).scalar();
        let named = || match answer {
            Scalar::Nothing => vec![Words::about(slot, format!("{} can't tell", self.title(slot)))],
            _ => {
                vec![Words::about(slot, format!("{} says {}", self.title(slot), answer.label(Plain::YesNo)))]
            }
        };
        answer
            .yes_no()
            .and_then(|answer| self.spelt_out(self.maker(slot), answer, levels))
            .unwrap_or_else(named)
    }

    fn spelt_out(self, slot: Slot, answer: bool, levels: u8) -> Option<Vec<Words>> {
        let (node, not) = (self.node(slot)?, if answer { "" } else { "not " });
        let word = |port: &str| node.word_or_default(port);
        let text = match node.kind()?.name {
            "compare" => {
                let is = word("is")?.replace("equal", "equal to");
                format!("{} is {not}{is} {}", self.amount(slot, "value")?, self.amount(slot, "than")?)
            }
            "feel" if word("what")? == "carrying" => format!("it is {not}carrying a rock"),
            "feel" => format!("its last step was {not}blocked"),
            "reduce" if word("to")? == "any" => {
                let source = self
                    .source(slot, "ranking")
                    .filter(|it| self.program().wire_type(*it).plain().is_none())?;
                format!("{} gives {}", self.title(source), if answer { "something" } else { "nothing" })
            }
            "logic" if word("how")? != "known" => {
                let levels = levels.checked_sub(1)?;
                let is_not = word("how")? == "not";
                // The inputs that agree with the result are the ones that brought it about.
                let inputs = ["a", "b"]
                    .into_iter()
                    .take(if is_not { 1 } else { 2 })
                    .filter_map(|port| self.source(slot, port));
                let deciding =
                    inputs.filter(|it| is_not || self.trace.value(*it).scalar() == Scalar::YesNo(answer));
                let needs_both = answer == (word("how")? == "and");
                let facts: Vec<Words> = deciding
                    .take(if needs_both { 2 } else { 1 })
                    .flat_map(|it| self.facts_within(it, levels))
                    .collect();
                return Some(facts).filter(|facts| !facts.is_empty());
            }
            _ => return None,
        };
        Some(vec![Words::about(slot, text)])
    }

    /// The number on a port, with a name if it comes by wire.
    fn amount(self, slot: Slot, port: &str) -> Option<String> {
        let source = match self.operand(slot, port)? {
            Operand::Value(value) => return value.number().map(short_number),
            operand => operand.wire()?,
        };
        let (number, node) = (short_number(self.trace.value(source).scalar().number()?), self.node(source)?);
        Some(match node.word_or_default("what") {
            Some(feeling) if node.kind().is_some() => format!("{feeling} {number}"),
            _ => format!("{number} ({})", self.title(source)),
        })
    }
}
