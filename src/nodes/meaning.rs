//! What a kind of node does when it runs.

use super::{Call, Memory};
use crate::value::Signal;

/// A node's own work, together with the counting and keeping that every node needs. Compiled as one, they
/// take a single call, and a node that gives a number pays nothing for the limits on rankings.
pub trait Eval: Sync {
    fn run<'a>(&self, call: Call<'a>) -> Signal<'a>;
}

impl<F: for<'a> Fn(Call<'a>) -> Signal<'a> + Sync> Eval for F {
    fn run<'a>(&self, call: Call<'a>) -> Signal<'a> {
        call.context.run(
            call.instruction,
            #[inline(always)]
            || self(call),
        )
    }
}

#[derive(Clone, Copy)]
pub struct EvalFn(pub(super) &'static dyn Eval);

impl EvalFn {
    pub(super) const fn of(work: &'static (impl for<'a> Fn(Call<'a>) -> Signal<'a> + Sync)) -> Self {
        Self(work)
    }
}

impl std::fmt::Debug for EvalFn {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("EvalFn")
    }
}

#[derive(Clone, Copy)]
pub enum Meaning {
    /// Gives the value of its only port.
    Pass,
    /// Depends on this tick alone, so it need not run unless its value is wanted.
    Pure(EvalFn),
    /// Has a memory, which is kept up whether or not its value is wanted.
    Remembers {
        upkeep: Upkeep,
        give: EvalFn,
        /// Runs once the pet has decided, and is told whether the action came through this node.
        afterwards: Option<fn(Call, &mut Memory, bool)>,
    },
}

impl Meaning {
    pub(super) const fn pure(work: &'static (impl for<'a> Fn(Call<'a>) -> Signal<'a> + Sync)) -> Self {
        Self::Pure(EvalFn::of(work))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Upkeep {
    /// `give` runs on every tick, wanted or not.
    Give,
    /// This runs on every tick, and says whether `give` must too.
    Update(fn(Call, &mut Memory) -> bool),
    /// The memory changes only after the node's advice has been taken.
    None,
}
