//! "Why didn't you eat?": where each offer of one kind of action was stopped.

use std::collections::BTreeSet;

use super::Explainer;
use super::fact::{Claim, Fact};
use super::why::distinct;
use crate::compile::Work;
use crate::mind::Decision;
use crate::nodes::gist::MergeMode;
use crate::nodes::{Flow, Gist, Slot};
use crate::value::{Item, Kind, WireType};
use crate::world::BreedingBar;

/// The kinds of action that can be asked about, in the order that they are offered.
const ACTION_KINDS: [Kind; 8] =
    [Kind::Eat, Kind::Step, Kind::Breed, Kind::Attack, Kind::Lift, Kind::Drop, Kind::Turn, Kind::Rest];

const MOST_ANSWERS: usize = 4;

/// The search for one kind of action, back from the answer.
struct Search {
    kind: Kind,
    /// The ops that this kind of action could come out of, on some tick.
    leads: BTreeSet<Slot>,
    waiting: Vec<Slot>,
    found: Vec<Fact>,
}

impl Explainer<'_> {
    /// Every kind of action but the one that the pet has chosen. Breeding is one only where pets are born.
    pub fn kinds_not_chosen(self) -> impl Iterator<Item = Kind> {
        let chosen = Item::Action(self.trace.decision.action()).kind();
        let has_births = self.trace.breeding_bar != Some(BreedingBar::NoBirths);
        ACTION_KINDS.into_iter().filter(move |kind| *kind != chosen && (has_births || *kind != Kind::Breed))
    }

    /// The kind must be one of `kinds_not_chosen`.
    pub fn why_not(self, kind: Kind) -> Vec<Fact> {
        if self.trace.decision == Decision::Overworked {
            return vec![Fact::of_brain(Claim::Overworked)];
        }
        let sources: Vec<Slot> = self.program().slots().filter(|slot| self.may_offer(*slot, kind)).collect();
        let mut search =
            Search { kind, leads: self.downstream_of(&sources), waiting: Vec::new(), found: Vec::new() };
        search.waiting.extend(self.program().answer().filter(|answer| search.leads.contains(answer)));
        if search.waiting.is_empty() {
            let stray = sources.into_iter().find(|slot| self.makes(*slot, kind));
            let leads_nowhere = |slot: Slot| Fact::at(slot, Claim::LeadsNowhere { name: self.title(slot) });
            return vec![stray.map_or(Fact::of_brain(Claim::NeverOffered(kind)), leads_nowhere)];
        }
        let mut seen: BTreeSet<Slot> = BTreeSet::new();
        while let Some(slot) = search.waiting.pop().filter(|_| search.found.len() < 4 * MOST_ANSWERS) {
            if seen.insert(slot) {
                self.examine(slot, &mut search);
            }
        }
        let mut answers = distinct(search.found);
        answers.truncate(MOST_ANSWERS);
        answers
    }

    /// Whether the op is of a kind that makes such actions, though it may be broken or switched off.
    fn makes(self, slot: Slot, kind: Kind) -> bool {
        match self.program().signature(slot).gist() {
            Gist::Can { deed, .. } => deed.kind() == kind,
            Gist::Step { .. } | Gist::Moves => kind == Kind::Step,
            Gist::Turn => kind == Kind::Turn,
            Gist::Rest => kind == Kind::Rest,
            _ => false,
        }
    }

    fn may_offer(self, slot: Slot, kind: Kind) -> bool {
        let brings_back = matches!(self.gist(slot), Gist::Did | Gist::Recall { .. })
            && self.program().wire_type(slot).kinds().is_some_and(|kinds| kinds.has(kind));
        (brings_back || self.makes(slot, kind)) && self.program().path_to(slot).is_some()
    }

    /// These ops, and all that their items could pass on to.
    fn downstream_of(self, sources: &[Slot]) -> BTreeSet<Slot> {
        let mut wires: BTreeSet<(Slot, Slot)> = BTreeSet::new();
        for slot in self.program().slots() {
            wires.extend(self.passages(slot).map(|source| (source, slot)));
        }
        let (mut reached, mut waiting) = (BTreeSet::new(), sources.to_vec());
        while let Some(slot) = waiting.pop() {
            if reached.insert(slot) {
                waiting.extend(wires.range((slot, Slot(0))..=(slot, Slot(u32::MAX))).map(|(_, next)| *next));
            }
        }
        reached
    }

    /// The wires whose items may pass through an op, on this tick or another.
    fn passages(self, slot: Slot) -> impl Iterator<Item = Slot> {
        let op = self.op(slot);
        let gives_items = !matches!(self.program().wire_type(slot), WireType::Plain(_));
        let passes = move |index: usize, flow: Flow| match op.work {
            Work::Pass(passed) => index == passed,
            Work::Run | Work::GiveNothing => gives_items && flow != Flow::Steers,
        };
        op.wires().filter(move |(index, _, flow)| passes(*index, *flow)).map(|(_, source, _)| source)
    }

    fn offers(self, slot: Slot, kind: Kind) -> bool {
        self.entries(slot).iter().any(|entry| entry.kind() == kind)
    }

    fn examine(self, slot: Slot, search: &mut Search) {
        let (kind, name) = (search.kind, self.title(slot));
        let feeders: Vec<Slot> = self.passages(slot).filter(|source| search.leads.contains(source)).collect();
        let offering = feeders.iter().copied().find(|source| self.offers(*source, kind));
        let has_it_first = |slot: &Slot| self.best(*slot).is_some_and(|best| best.kind() == kind);
        let claim = match self.gist(slot) {
            _ if self.fault(slot).is_some() || feeders.is_empty() => {
                return search.found.push(self.fact(slot));
            }
            _ if self.handed_on(slot).is_some() => return search.waiting.extend(feeders),
            Gist::Rules(_) => return self.examine_rules(slot, search),
            Gist::Sequence | Gist::Manager => {
                let chosen = self.carriers(slot).next();
                match feeders.iter().find(|source| Some(**source) != chosen && self.offers(**source, kind)) {
                    Some(ready) => Claim::NotItsTurn { name: self.errand(*ready) },
                    None => return search.waiting.extend(feeders.into_iter().rev()),
                }
            }
            Gist::History => return search.found.push(self.fact(slot)),
            Gist::Hold { .. } if self.trace.chosen(slot).is_none() => {
                return search.found.push(self.fact(slot));
            }
            Gist::Hold { .. } => return search.waiting.extend(feeders),
            _ if self.offers(slot, kind) => {
                let is_own_doing = matches!(self.gist(slot), Gist::Merge(MergeMode::Blend | MergeMode::Best))
                    || offering.is_none()
                    || feeders.iter().any(has_it_first);
                match self.best(slot).map(|best| best.kind()).filter(|winner| is_own_doing && *winner != kind)
                {
                    Some(winner) => Claim::Outranked { name, kind, winner },
                    None => return search.waiting.extend(offering),
                }
            }
            _ if offering.is_none() => return search.waiting.extend(feeders.into_iter().rev()),
            _ if self.is_nothing(slot) => return search.found.push(self.fact(slot)),
            _ => Claim::Dropped { name, kind },
        };
        search.found.push(Fact::at(slot, claim));
    }

    fn examine_rules(self, slot: Slot, search: &mut Search) {
        let winner = self.rows(slot).find(|row| row.is_chosen);
        let mut deeper: Vec<Slot> = Vec::new();
        for row in self.rows(slot) {
            let Some(then) = row.then.wire().filter(|then| search.leads.contains(then)) else { continue };
            match winner {
                _ if !self.is_yes(row.when) => {
                    search.found.push(self.hitch(row).unwrap_or_else(|| self.skip(row)))
                }
                Some(winner) if winner.then != row.then && self.offers(then, search.kind) => {
                    search.found.push(Fact::at(
                        slot,
                        Claim::ComesLater { rule: self.rule(row), winner: self.rule(winner) },
                    ));
                }
                _ => deeper.push(then),
            }
        }
        search.waiting.extend(deeper.into_iter().rev());
    }
}
