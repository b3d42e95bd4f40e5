//! Notices a rule that is often ready and never gets its turn.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::compile::{Fault, Problem, Program, ScopeId, Work};
use crate::mind::Trace;
use crate::nodes::{Operand, RULES, Slot};
use crate::value::Scalar;
use crate::world::Tick;

/// How often a rule with a `when` must lose to one without, which is nearly always a slip.
const LOSSES_TO_A_CATCH_ALL: u32 = 3;
const LOSSES_TO_AN_EQUAL: u32 = 40;

/// How the rules of the top expert have fared, on the ticks that were watched since the last edit.
#[derive(Debug, Default)]
pub struct Contest {
    program: Option<Arc<Program>>,
    last_tick: Option<Tick>,
    /// By the op, and the index of the rule's `when` among its operands.
    standings: BTreeMap<(Slot, usize), Standing>,
}

#[derive(Debug)]
enum Standing {
    HasWon,
    /// How often it lost to each other rule.
    Losing(BTreeMap<usize, u32>),
}

impl Contest {
    pub fn observe(&mut self, program: &Arc<Program>, trace: Option<&Trace>, tick: Tick) {
        if self.program.as_ref().is_none_or(|known| !Arc::ptr_eq(known, program)) {
            *self = Self { program: Some(Arc::clone(program)), ..Self::default() };
        }
        let Some(trace) = trace.filter(|_| self.last_tick.replace(tick) != Some(tick)) else { return };
        for (_, slot) in program.scope(ScopeId::TOP).slots() {
            let op = program.op(slot);
            let Some(chosen) = trace.chosen(slot).filter(|_| *op.kind == RULES && op.work == Work::Run)
            else {
                continue;
            };
            self.standings.insert((slot, chosen - 1), Standing::HasWon);
            for index in (chosen + 1..op.operands.len()).step_by(2) {
                let (when, then) = (&op.operands[index], &op.operands[index + 1]);
                // Losing to a rule that gives the very same advice costs nothing.
                let is_ready = *then != op.operands[chosen]
                    && says_yes(trace, when)
                    && then.wire().is_some_and(|source| !trace.value(source).is_nothing());
                if is_ready
                    && let Standing::Losing(losses) =
                        self.standings.entry((slot, index)).or_insert(Standing::Losing(BTreeMap::new()))
                {
                    let count = losses.entry(chosen - 1).or_default();
                    *count = count.saturating_add(1);
                }
            }
        }
    }

    pub fn hints(&self) -> impl Iterator<Item = Problem> {
        self.standings.iter().filter_map(|((slot, loser), standing)| {
            let (Standing::Losing(losses), Some(program)) = (standing, &self.program) else { return None };
            let (op, (winner, count)) = (program.op(*slot), losses.iter().max_by_key(|(_, count)| **count)?);
            let has_when = |index: usize| op.operands[index].wire().is_some();
            let enough = match (has_when(*loser), has_when(*winner)) {
                (true, false) => LOSSES_TO_A_CATCH_ALL,
                (true, true) => LOSSES_TO_AN_EQUAL,
                // A rule with no `when` is an "otherwise", and is meant to wait.
                (false, _) => return None,
            };
            let fault = Fault::KeepsLosing { row: op.ports[*loser].row?, winner: op.ports[*winner].row? };
            (*count >= enough).then(|| Problem::at_op(program, *slot, Some(*loser), fault))
        })
    }
}

fn says_yes(trace: &Trace, when: &Operand) -> bool {
    let yes = Scalar::YesNo(true);
    when.wire().map_or(*when == Operand::Value(yes), |source| trace.value(source).scalar() == yes)
}
