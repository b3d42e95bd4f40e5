//! A moment to pause at, or to search for.

use std::fmt;

use super::WireRef;
use crate::language::tr;
use crate::nodes::RULES;
use crate::sim::Simulation;
use crate::text::short_number;
use crate::value::{Entry, Key, Shape};
use crate::world::PetId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    TurnsYes,
    Crosses(f64),
    BestChanges,
    RuleFires(u32),
}

impl fmt::Display for Trigger {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::TurnsYes => tr!("what to pause at, on a wire" => "it turns yes").to_owned(),
            Self::Crosses(number) => {
                tr!("what to pause at, on a wire" => "it crosses {number}", number = short_number(*number))
            }
            Self::BestChanges => tr!("what to pause at, on a wire" => "its best changes").to_owned(),
            Self::RuleFires(row) => tr!("what to pause at, on a wire" => "rule {row} wins", row),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub wire: WireRef,
    pub trigger: Trigger,
}

/// What a watch sees on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glimpse {
    /// Counts when it becomes true.
    Holds(bool),
    /// Counts when it changes, either way.
    IsAbove(bool),
    Best(Option<Key>),
}

impl Watch {
    /// There is nothing to see if the pet is dead, or the wire is not in its brain at this tick.
    pub fn glimpse(&self, state: &Simulation, pet: PetId) -> Option<Glimpse> {
        let program = state.species_of(state.world().body(pet)?).program();
        let (slot, trace) = (self.wire.slot(program)?, state.watch(pet)?);
        let value = trace.value(slot);
        Some(match self.trigger {
            Trigger::TurnsYes => Glimpse::Holds(value.scalar().yes_no() == Some(true)),
            Trigger::Crosses(line) => Glimpse::IsAbove(value.scalar().number()? > line),
            Trigger::BestChanges => Glimpse::Best(trace.viewpoint.best(value.entries()).map(Entry::key)),
            Trigger::RuleFires(row) => {
                let op = Some(program.op(slot)).filter(|op| *op.kind == RULES)?;
                // A rule whose advice the pet does not take has not fired, as the learner sees it.
                let counts =
                    trace.is_on_path(slot) || program.wire_type(slot).shape() != Some(Shape::Actions);
                Glimpse::Holds(
                    counts && trace.chosen(slot).is_some_and(|index| op.ports[index].row == Some(row)),
                )
            }
        })
    }

    /// Whether the moment lies between two glimpses, one tick apart.
    pub fn is_met(before: Option<Glimpse>, after: Option<Glimpse>) -> bool {
        before.zip(after).is_some_and(|(before, after)| before != after && after != Glimpse::Holds(false))
    }
}
