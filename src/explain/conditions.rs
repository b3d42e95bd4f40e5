//! What a yes/no wire says, as a statement about the pet for `sentences`.

use super::wording::relating;
use super::{Explainer, Words};
use crate::language::tr;
use crate::nodes::gist::{Feeling, Logic, Reduction};
use crate::nodes::{Gist, Operand, Slot};
use crate::text::numbers_apart;
use crate::value::{Plain, Scalar};

/// How many levels of Logic are spelt out before a node is just named.
const DEEPEST_LOGIC: u8 = 2;

impl Explainer<'_> {
    /// Why a yes/no wire says what it does.
    pub(super) fn conditions(self, slot: Slot) -> Vec<Words> {
        self.conditions_within(slot, DEEPEST_LOGIC)
    }

    fn conditions_within(self, slot: Slot, levels: u8) -> Vec<Words> {
        let answer = self.trace.value(slot).scalar();
        let named = || {
            let node = self.title(slot);
            let text = match answer {
                Scalar::Nothing => tr!("{node} can't tell", node),
                _ => tr!("{node} says {answer}", node, answer = answer.label(Plain::YesNo)),
            };
            vec![Words::about(slot, text)]
        };
        answer
            .yes_no()
            .and_then(|answer| self.spelt_out(self.maker(slot), answer, levels))
            .unwrap_or_else(named)
    }

    fn spelt_out(self, slot: Slot, answer: bool, levels: u8) -> Option<Vec<Words>> {
        let text = match self.gist(slot) {
            Gist::Compare { value, is, than } => {
                let [left, right] =
                    numbers_apart(self.scalar(value).number()?, self.scalar(than).number()?, 2);
                relating(&self.with_name(value, left), is, &self.with_name(than, right), answer)
            }
            Gist::Feel(Feeling::Carrying) if answer => tr!("of a pet" => "it is carrying a rock").into(),
            Gist::Feel(Feeling::Carrying) => tr!("of a pet" => "it is not carrying a rock").into(),
            Gist::Feel(Feeling::Bumped) if answer => tr!("of a pet" => "its last step was blocked").into(),
            Gist::Feel(Feeling::Bumped) => tr!("of a pet" => "its last step was not blocked").into(),
            Gist::Reduce { ranking, to: Reduction::Any } => {
                let source = ranking.filter(|it| self.program().wire_type(*it).plain().is_none())?;
                let node = self.title(source);
                if answer { tr!("{node} gives something", node) } else { tr!("{node} gives nothing", node) }
            }
            Gist::Logic { how, a, b } if how != Logic::Known => {
                let levels = levels.checked_sub(1)?;
                let is_not = how == Logic::Not;
                // The inputs that agree with the result are the ones that brought it about.
                let inputs = [a, b].into_iter().take(if is_not { 1 } else { 2 }).filter_map(Operand::wire);
                let deciding =
                    inputs.filter(|it| is_not || self.trace.value(*it).scalar() == Scalar::YesNo(answer));
                let needs_both = answer == (how == Logic::And);
                let conditions: Vec<Words> = deciding
                    .take(if needs_both { 2 } else { 1 })
                    .flat_map(|it| self.conditions_within(it, levels))
                    .collect();
                return Some(conditions).filter(|conditions| !conditions.is_empty());
            }
            _ => return None,
        };
        Some(vec![Words::about(slot, text)])
    }

    /// The number on a port, with a name if it comes by wire.
    fn with_name(self, port: &Operand, number: String) -> String {
        let Some(source) = port.wire() else { return number };
        match self.gist(source) {
            Gist::Feel(Feeling::Hunger) => tr!("either side of: is above" => "hunger {number}", number),
            Gist::Feel(Feeling::Fear) => tr!("either side of: is above" => "fear {number}", number),
            Gist::Feel(Feeling::Injury) => tr!("either side of: is above" => "injury {number}", number),
            Gist::Feel(Feeling::Age) => tr!("either side of: is above" => "age {number}", number),
            _ => format!("{number} ({})", self.title(source)),
        }
    }
}
