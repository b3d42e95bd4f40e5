//! What a node does, with its words typed and its ports named, for code that reasons about a brain.

pub use super::deciding::{Comparison, Logic};
pub use super::doing::{Deed, Way};
pub use super::filter::{Best, Mode as FilterMode, Test};
pub use super::measure::By;
pub use super::merge::How as MergeMode;
pub use super::reduce::To as Reduction;
pub use super::senses::{Feeling, Heard, Place, Seen};
pub use super::words::Words;
use super::{Operand, Slot};

/// A port that takes only a wire is the slot that feeds it, if any does.
#[derive(Clone, Copy, Debug)]
pub enum Gist<'a> {
    See(Seen),
    Hear(Heard),
    Feel(Feeling),
    Place(Place),
    NestPlan,
    Around,
    Moves,
    Did,
    Chance,
    Clock,
    Dial,
    Can {
        deed: Deed,
        things: Option<Slot>,
    },
    Step {
        way: Way,
        things: Option<Slot>,
    },
    Turn,
    Rest,
    Filter {
        ranking: Option<Slot>,
        mode: FilterMode,
        measure: Measure,
        test: Test,
        than: &'a Operand,
    },
    Weight {
        ranking: Option<Slot>,
        measure: Measure,
        best: Best,
    },
    Merge(MergeMode),
    Reduce {
        ranking: Option<Slot>,
        to: Reduction,
    },
    /// The `when` and the `then` of each row.
    Rules(&'a [[Operand; 2]]),
    Compare {
        value: &'a Operand,
        is: Comparison,
        than: &'a Operand,
    },
    Logic {
        how: Logic,
        a: &'a Operand,
        b: &'a Operand,
    },
    History,
    Recent {
        ranking: Option<Slot>,
    },
    Latch {
        on: &'a Operand,
        off: &'a Operand,
    },
    Hold {
        value: Option<Slot>,
        when: &'a Operand,
    },
    Sequence,
    Manager,
    Recall {
        heading: &'a Operand,
    },
    Show,
    Mark {
        scent: &'a Operand,
        amount: &'a Operand,
    },
    Smell {
        scent: &'a Operand,
        ranking: Option<Slot>,
    },
    /// Its value comes from its ports, and there is no more to know.
    Other,
}

/// How Filter or Weight measures its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// `None` if the amounts come by wire.
    pub by: Option<By>,
    /// The wire that they come by.
    pub amounts: Option<Slot>,
    /// `None` if it measures to the pet, or has no use for anything to measure to.
    pub to: Option<Slot>,
}
