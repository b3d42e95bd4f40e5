//! A decision in one to three sentences for the command line: which rule won, on what facts, and what came second.

use super::why::Row;
use super::{Explainer, Words};
use crate::mind::Decision;
use crate::nodes::{Gist, Slot};
use crate::text::counted;
use crate::value::{Kinds, Value};
use crate::world::Action;

/// A Merge with more rows than this is told by their count, and the one that won.
const MOST_ROWS_NAMED: usize = 4;

impl Explainer<'_> {
    pub fn sentences(self) -> Vec<Words> {
        let answer = self.program().answer();
        match (self.trace.decision, answer) {
            (Decision::Act(action), Some(answer)) => {
                self.reasons_for(action, &self.trace.route(self.program(), answer))
            }
            (Decision::Overworked, _) => {
                vec!["Its brain passed the limit on work for one tick. Use fewer or shorter rankings.".into()]
            }
            _ if !self.program().problems().is_empty() => {
                vec!["No action reaches \"Pet does\". Look for the node with a red badge.".into()]
            }
            (_, Some(answer)) => vec![self.reason_for_nothing(answer)],
            (_, None) => vec!["Nothing is wired to \"Pet does\" yet.".into()],
        }
    }

    fn reasons_for(self, action: Action, route: &[Slot]) -> Vec<Words> {
        let choices = route.iter().enumerate().filter_map(|(index, slot)| {
            self.choice(*slot, index == 0 || !route[..index].iter().any(|it| self.is_rules(*it)))
        });
        let mut clauses: Vec<Words> = choices.collect();
        let has_choice = !clauses.is_empty();
        clauses.extend(self.grounds(route));
        if action == Action::Rest {
            clauses.extend(route.last().and_then(|slot| match self.gist(*slot) {
                Gist::Rest => Some(Words::about(*slot, "it rests on purpose")),
                Gist::Did => Some(Words::about(*slot, "it rests because it repeats its last action")),
                _ => None,
            }));
        }
        if clauses.is_empty() {
            clauses.extend(
                route.last().map(|slot| Words::about(*slot, format!("{} gave this move", self.title(*slot)))),
            );
        }
        let rest = clauses.split_off(if has_choice { 1 } else { clauses.len() });
        let mut sentences = vec![Words::list(clauses)];
        sentences.extend((!rest.is_empty()).then(|| Words::plain("Then ").then(Words::list(rest))));
        sentences.extend(self.runner_up(route));
        for first in sentences.iter_mut().filter_map(|sentence| sentence.0.first_mut()) {
            first.text = crate::text::capitalised(&first.text);
        }
        sentences.into_iter().map(Words::ended).collect()
    }

    fn is_rules(self, slot: Slot) -> bool {
        matches!(self.gist(slot), Gist::Rules(_))
    }

    /// Why these rules did not fire: the last few reasons, each once.
    fn failures(self, slot: Slot, rules: &[Row], most: usize) -> Vec<Words> {
        let reasons = rules.iter().flat_map(|rule| {
            match (self.is_yes(rule.when), rule.when.wire(), rule.then.wire()) {
                (true, _, Some(then)) => {
                    vec![Words::about(then, format!("{} gave nothing", self.title(then)))]
                }
                (false, Some(when), _) => self.conditions(when),
                _ => vec![Words::about(slot, format!("rule {} is set to never", rule.number))],
            }
        });
        let mut kept: Vec<Words> = Vec::new();
        for reason in reasons.rev() {
            if kept.len() < most && kept.iter().all(|other| other.to_string() != reason.to_string()) {
                kept.insert(0, reason);
            }
        }
        kept
    }

    /// What an op on the route chose, if it is one that chooses. The outermost is told most fully.
    fn choice(self, slot: Slot, is_outermost: bool) -> Option<Words> {
        let (op, home) = (self.program().op(slot), self.home(slot));
        if !self.is_rules(slot) {
            return match self.trace.chosen(slot).and_then(|index| op.ports[index].row) {
                Some(row) if matches!(self.gist(slot), Gist::Manager) => {
                    Some(Words::about(slot, format!("{home}'s Manager chose option {row}")))
                }
                Some(row) => Some(Words::about(slot, format!("{home} is at part {row} of its sequence"))),
                None => self.merger(slot),
            };
        }
        let rules = self.rows(slot).collect::<Vec<Row>>();
        let place = rules.iter().position(|rule| rule.is_chosen)?;
        let winner = &rules[place];
        let facts = match winner.when.wire() {
            Some(when) => self.conditions(when),
            None => self.failures(slot, &rules[..place], if is_outermost { 3 } else { 1 }),
        };
        let rule = Words::about(slot, format!("{home}'s rule {}", winner.number));
        let won = rule
            .then(" chose ")
            .then(winner.then.wire().map(|then| Words::about(then, self.title(then))).unwrap_or_default());
        Some(match facts.is_empty() {
            true if is_outermost => won.then(", as the first with something to give"),
            true => won,
            false if is_outermost => won.then(", because ").then(Words::list(facts)),
            false => won.then(" (").then(Words::list(facts)).then(")"),
        })
    }

    fn merger(self, slot: Slot) -> Option<Words> {
        let named = |source: Slot| {
            let by = match self.gist(source) {
                Gist::Filter { measure, .. } | Gist::Weight { measure, .. } => measure.by,
                _ => None,
            };
            let by = by.map(|by| format!(" by {}", by.name()));
            Words::about(source, self.title(source) + &by.unwrap_or_default())
        };
        let rows: Vec<Slot> = self.carriers(slot).filter(|source| !self.is_nothing(*source)).collect();
        let merged = Words::about(slot, format!("{} merged ", self.home(slot)));
        match rows.len() {
            0 | 1 => None,
            2..=MOST_ROWS_NAMED => Some(merged.then(Words::list(rows.into_iter().map(named).collect()))),
            count => {
                let winner = self.route().into_iter().skip_while(|it| *it != slot).nth(1)?;
                Some(
                    merged.then(format!("{count} rows, of which ").as_str()).then(named(winner)).then(" won"),
                )
            }
        }
    }

    /// The things that the action was worked out from.
    fn grounds(self, route: &[Slot]) -> Option<Words> {
        route.iter().rev().find_map(|slot| {
            let mut sources = self.inputs(*slot).map(|(source, _)| self.trace.value(source));
            let things = sources
                .find(
                    |value| matches!(value, Value::Ranking(entries) if entries[0].item().thing().is_some()),
                )?
                .entries();
            let (best, noun) = (
                self.trace.viewpoint.best(things)?.item(),
                things.iter().map(|it| it.kind()).collect::<Kinds>().noun(),
            );
            let what = if things.len() == 1 {
                best.to_string()
            } else {
                format!("{}, with {best} first", counted(things.len(), noun))
            };
            Some(Words::about(*slot, format!("{} looked at {what}", self.title(*slot))))
        })
    }

    /// The next rule that was ready, in the outermost Rules that had one. Failing that, the next action.
    fn runner_up(self, route: &[Slot]) -> Option<Words> {
        let by_rule = route.iter().filter(|slot| self.is_rules(**slot)).find_map(|slot| {
            let rules = self.rows(*slot).collect::<Vec<Row>>();
            let winner = rules.iter().find(|rule| rule.is_chosen)?.then;
            let later = rules
                .into_iter()
                .skip_while(|rule| !rule.is_chosen)
                .filter(|rule| self.is_yes(rule.when) && rule.then != winner);
            later.into_iter().find_map(|rule| {
                let (then, home) = (rule.then.wire()?, self.home(*slot));
                let best = self.trace.viewpoint.best(self.trace.value(then).entries())?.item();
                Some(
                    Words::about(then, format!("{home}'s rule {}, {}", rule.number, self.title(then)))
                        .then(format!(", with {best}").as_str()),
                )
            })
        });
        let by_weight = || {
            let second = *self.trace.viewpoint.best_first(self.trace.value(route[0]).entries()).get(1)?;
            Some(Words::about(route[0], format!("{}, at weight {:.2}", second.item(), second.weight)))
        };
        Some(Words::plain("Second came ").then(by_rule.or_else(by_weight)?))
    }

    fn reason_for_nothing(self, answer: Slot) -> Words {
        let maker = self.maker(answer);
        let failures = if self.is_rules(maker) {
            self.failures(maker, &self.rows(maker).collect::<Vec<Row>>(), 4)
        } else {
            Vec::new()
        };
        match failures.is_empty() {
            true => {
                Words::about(answer, format!("{} gave nothing", self.title(answer))).then(", so it rests.")
            }
            false => Words::about(maker, format!("No rule of {} had anything to do", self.home(maker)))
                .then(", because ")
                .then(Words::list(failures))
                .ended(),
        }
    }
}
