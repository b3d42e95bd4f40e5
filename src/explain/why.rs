//! "Why?", one level at a time: the facts that each fact rests on, down to the senses.

use super::Explainer;
use super::fact::{Claim, Doing, Fact, Rule};
use super::voice::Voice;
use crate::compile::ScopeId;
use crate::mind::Decision;
use crate::nodes::gist::{Logic, MergeMode};
use crate::nodes::{Flow, Gist, Operand, Slot};
use crate::value::Scalar;

/// A longer list keeps its last lines, which are those nearest to the choice.
const MOST_LINES: usize = 12;

/// One row of a Rules node that has something in its `then`.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub rules: Slot,
    pub number: u32,
    pub when: &'a Operand,
    pub then: &'a Operand,
    pub is_chosen: bool,
}

impl<'a> Explainer<'a> {
    /// The first level: the reasons that the voice gave, who chose, and what came of it.
    pub fn why(self) -> Vec<Fact> {
        let route = self.route();
        let Voice { reasons: mut facts, aside, .. } = self.voice();
        match self.trace.decision {
            Decision::Act(_) => {
                facts.extend(self.first_choice(&route).into_iter().chain([self.doing(&route)]))
            }
            Decision::NoAdvice => facts.extend(self.program().answer().map(|answer| self.fact(answer))),
            Decision::Overworked => {}
        }
        facts.extend(aside);
        distinct(facts)
    }

    /// The next level. It is empty for a sense, and for anything else that needs no more said.
    pub fn because(self, fact: &Fact) -> Vec<Fact> {
        let Some(slot) = fact.slot else { return Vec::new() };
        let mut facts = match &fact.claim {
            Claim::Doing(Doing::Approaching { target, .. } | Doing::Fleeing { target, .. }) => {
                vec![self.fact(target.slot)]
            }
            Claim::Doing(Doing::Sniffing { smell: source, .. } | Doing::FallingIn(source)) => {
                vec![self.fact(*source)]
            }
            Claim::Doing(_) => vec![self.fact(slot)],
            Claim::Worded(_) | Claim::Labelled { .. } | Claim::Expert { .. } => {
                match self.fact_behind_name(slot) {
                    // These would only say the same again.
                    Fact { slot: Some(inner), claim: Claim::Gives { .. } } if inner == slot => {
                        self.grounds_for(slot)
                    }
                    Fact { slot: Some(inner), claim: Claim::NoRuleWorks } => self.grounds_for(inner),
                    behind => vec![behind],
                }
            }
            Claim::Mood { .. } | Claim::Outweighs { .. } => {
                self.comparison(slot).map(|claim| Fact::at(slot, claim)).into_iter().collect()
            }
            Claim::Follows(_) => self.grounds_for_choice(slot),
            Claim::SkipsEarlier(_) => self.skipped(slot),
            Claim::Skips(rule) => {
                let row = self.rows(slot).find(|row| row.number == rule.row);
                row.and_then(|row| self.hitch(row)).into_iter().collect()
            }
            Claim::ComesLater { .. } => self.choice_at(slot).into_iter().collect(),
            Claim::Favours { .. } | Claim::NextInPlan { .. } | Claim::TriesOut { .. } => self
                .first_choice(self.trace.route(self.program(), slot).get(1..).unwrap_or_default())
                .into_iter()
                .collect(),
            Claim::NeverTries(_) | Claim::NotItsTurn { .. } | Claim::LeadsNowhere { .. } | Claim::Repeats => {
                Vec::new()
            }
            Claim::Dropped { .. } | Claim::Outranked { .. } | Claim::NotWorkedOut { .. } => Vec::new(),
            Claim::Broken { .. } | Claim::SwitchedOff { .. } | Claim::Unwired { .. } => Vec::new(),
            _ => self.grounds_for(slot),
        };
        facts.drain(..facts.len().saturating_sub(MOST_LINES));
        distinct(facts)
    }

    /// The facts of the wires that settled an op's value.
    fn grounds_for(self, slot: Slot) -> Vec<Fact> {
        let inputs = || self.inputs(slot).map(|(source, _)| source);
        let wires = |ports: &[&Operand]| ports.iter().filter_map(|port| port.wire()).collect::<Vec<Slot>>();
        let (answer, is_nothing) = (self.trace.value(slot).scalar(), self.is_nothing(slot));
        let sources: Vec<Slot> = match self.gist(slot) {
            Gist::Rules(_) if is_nothing => return self.skipped(slot),
            Gist::Rules(_) => return self.choice_at(slot).into_iter().collect(),
            Gist::Logic { how: Logic::And | Logic::Or, a, b } if answer != Scalar::Nothing => {
                // The inputs that agree with the result are the ones that brought it about.
                wires(&[a, b])
                    .into_iter()
                    .filter(|source| self.trace.value(*source).scalar() == answer)
                    .collect()
            }
            Gist::Latch { off, .. } if self.is_yes(off) => wires(&[off]),
            Gist::Latch { on, .. } if self.is_yes(on) || answer == Scalar::YesNo(false) => wires(&[on]),
            Gist::Latch { off, .. } => wires(&[off]),
            Gist::Hold { when, .. } if self.trace.chosen(slot).is_none() => {
                if is_nothing && !self.is_yes(when) { wires(&[when]) } else { Vec::new() }
            }
            Gist::History => Vec::new(),
            Gist::Recent { ranking } => {
                ranking.into_iter().filter(|source| is_nothing || !self.is_nothing(*source)).collect()
            }
            Gist::Sequence | Gist::Manager if is_nothing => self
                .op(slot)
                .wires()
                .filter(|(.., flow)| *flow == Flow::Offers)
                .map(|(_, source, _)| source)
                .collect(),
            _ if is_nothing && inputs().any(|source| self.is_nothing(source)) => {
                inputs().filter(|source| self.is_nothing(*source)).collect()
            }
            _ => inputs().collect(),
        };
        // A number that is typed into an expert's pin is no news.
        let is_typed = |source: &Slot| {
            let maker = self.maker(*source);
            matches!(self.handed_on(maker), Some(Operand::Value(_)))
                && self.node(maker).is_some_and(|it| it.input_name().is_some())
        };
        sources.into_iter().filter(|source| !is_typed(source)).map(|source| self.fact(source)).collect()
    }

    pub(super) fn rows(self, rules: Slot) -> impl Iterator<Item = Row<'a>> {
        let pairs: &[[Operand; 2]] = if let Gist::Rules(pairs) = self.gist(rules) { pairs } else { &[] };
        let ports = &self.op(rules).ports;
        let chosen = self.trace.chosen(rules).and_then(|index| ports[index].row);
        let rows =
            pairs.iter().zip(ports.iter().step_by(2)).filter(|([_, then], _)| *then != Operand::Unwired);
        rows.filter_map(move |([when, then], id)| {
            Some(Row { rules, number: id.row?, when, then, is_chosen: id.row == chosen })
        })
    }

    pub(super) fn rule(self, row: Row) -> Rule {
        let is_inside = self.op(row.rules).scope != ScopeId::TOP;
        Rule {
            row: row.number,
            then: row.then.wire().map(|then| self.errand(then)),
            inside: is_inside.then(|| self.home(row.rules).to_owned()),
        }
    }

    /// What a rule calls the advice on a wire: its label, or else its expert's phrase, or else its title.
    pub(super) fn errand(self, slot: Slot) -> String {
        let unlabelled =
            self.expert_used(slot).filter(|_| self.node(slot).is_some_and(|node| node.label.is_none()));
        unlabelled
            .and_then(|expert| self.filled_in(slot, &expert.wording.phrase))
            .unwrap_or_else(|| self.title(slot))
    }

    /// What kept a rule from being followed, when its turn came.
    pub(super) fn hitch(self, row: Row) -> Option<Fact> {
        Some(self.fact(if self.is_yes(row.when) { row.then } else { row.when }.wire()?))
    }

    pub(super) fn skip(self, row: Row) -> Fact {
        let is_never = row.when.wire().is_none() && !self.is_yes(row.when);
        Fact::at(
            row.rules,
            if is_never { Claim::NeverTries(self.rule(row)) } else { Claim::Skips(self.rule(row)) },
        )
    }

    fn skipped(self, rules: Slot) -> Vec<Fact> {
        self.rows(rules).take_while(|row| !row.is_chosen).map(|row| self.skip(row)).collect()
    }

    fn grounds_for_choice(self, rules: Slot) -> Vec<Fact> {
        let Some(winner) = self.rows(rules).find(|row| row.is_chosen) else { return Vec::new() };
        let mut facts: Vec<Fact> = winner.when.wire().map(|when| self.fact(when)).into_iter().collect();
        match self.skipped(rules) {
            skipped if skipped.len() > 2 => facts.push(Fact::at(rules, Claim::SkipsEarlier(skipped.len()))),
            skipped => facts.extend(skipped),
        }
        facts.extend(winner.then.wire().and_then(|then| {
            match self.trace.route(self.program(), then).as_slice() {
                [] => Some(self.fact(then)),
                route => self.first_choice(route).or_else(|| facts.is_empty().then(|| self.fact(then))),
            }
        }));
        facts
    }

    fn first_choice(self, route: &[Slot]) -> Option<Fact> {
        route.iter().find_map(|slot| self.choice_at(*slot))
    }

    /// What an op chose, if it is one that chooses.
    pub(super) fn choice_at(self, slot: Slot) -> Option<Fact> {
        let chosen = || Some(self.errand(self.op(slot).operands[self.trace.chosen(slot)?].wire()?));
        let claim = match self.gist(slot) {
            Gist::Rules(_) => Claim::Follows(self.rule(self.rows(slot).find(|row| row.is_chosen)?)),
            Gist::Sequence => Claim::NextInPlan { name: chosen()? },
            Gist::Manager => Claim::TriesOut { name: chosen()? },
            Gist::Merge(MergeMode::Blend | MergeMode::Best) => {
                let among = self.carriers(slot).filter(|source| !self.is_nothing(*source)).count();
                let strongest = *self.trace.route(self.program(), slot).get(1).filter(|_| among > 1)?;
                Claim::Favours { name: self.errand(strongest), among }
            }
            _ => return None,
        };
        Some(Fact::at(slot, claim))
    }
}

/// Keeps the first of any that say the same.
pub(super) fn distinct(facts: Vec<Fact>) -> Vec<Fact> {
    let mut kept: Vec<Fact> = Vec::new();
    for fact in facts {
        if kept.iter().all(|other| other.claim != fact.claim) {
            kept.push(fact);
        }
    }
    kept
}
