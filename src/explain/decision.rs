//! A decision in one to three sentences for the command line: which rule won, on what facts, and what came second.

use super::why::Row;
use super::wording::tally;
use super::{Explainer, Words};
use crate::language::{msg, tr, tr_n};
use crate::mind::Decision;
use crate::nodes::{Gist, Slot};
use crate::text::fixed_number;
use crate::value::Value;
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
                vec![
                    tr!("Its brain passed the limit on work for one tick. Use fewer or shorter rankings.")
                        .into(),
                ]
            }
            _ if !self.program().problems().is_empty() => {
                vec![tr!("No action reaches \"Pet does\". Look for the node with a red badge.").into()]
            }
            (_, Some(answer)) => vec![self.reason_for_nothing(answer)],
            (_, None) => vec![tr!("Nothing is wired to \"Pet does\" yet.").into()],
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
                Gist::Rest => Some(Words::about(*slot, tr!("it rests on purpose"))),
                Gist::Did => Some(Words::about(*slot, tr!("it rests because it repeats its last action"))),
                _ => None,
            }));
        }
        if clauses.is_empty() {
            clauses.extend(
                route
                    .last()
                    .map(|slot| Words::about(*slot, tr!("{node} gave this move", node = self.title(*slot)))),
            );
        }
        let rest = clauses.split_off(if has_choice { 1 } else { clauses.len() });
        let mut sentences = vec![Words::list(clauses)];
        if !rest.is_empty() {
            let then = msg!("before main clauses" => "Then {clauses}");
            sentences.push(Words::fill(then, &[("clauses", Words::list(rest))]));
        }
        sentences.extend(self.runner_up(route));
        sentences.into_iter().map(Words::into_sentence).collect()
    }

    fn is_rules(self, slot: Slot) -> bool {
        matches!(self.gist(slot), Gist::Rules(_))
    }

    /// Why these rules did not fire: the last few reasons, each once.
    fn failures(self, slot: Slot, rules: &[Row], most: usize) -> Vec<Words> {
        let reasons = rules.iter().flat_map(|rule| {
            match (self.is_yes(rule.when), rule.when.wire(), rule.then.wire()) {
                (true, _, Some(then)) => {
                    vec![Words::about(then, tr!("{node} gave nothing", node = self.title(then)))]
                }
                (false, Some(when), _) => self.conditions(when),
                _ => vec![Words::about(slot, tr!("rule {row} is set to never", row = rule.number))],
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
        let (op, expert) = (self.program().op(slot), self.home_title(slot));
        if !self.is_rules(slot) {
            return match self.trace.chosen(slot).and_then(|index| op.ports[index].row) {
                Some(row) if matches!(self.gist(slot), Gist::Manager) => {
                    Some(Words::about(slot, tr!("{expert}'s Manager chose option {row}", expert, row)))
                }
                Some(row) => {
                    Some(Words::about(slot, tr!("{expert} is at part {row} of its sequence", expert, row)))
                }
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
        let rule = Words::about(
            slot,
            tr!("subject of: chose" => "{expert}'s rule {row}", expert, row = winner.number),
        );
        let node = winner.then.wire().map(|then| Words::about(then, self.title(then))).unwrap_or_default();
        let message = match (facts.is_empty(), is_outermost) {
            (true, true) => msg!("{rule} chose {node}, as the first with something to give"),
            (true, false) => msg!("{rule} chose {node}"),
            (false, true) => msg!("ends in main clauses" => "{rule} chose {node}, because {clauses}"),
            (false, false) => msg!("{rule} chose {node} ({clauses})"),
        };
        Some(Words::fill(message, &[("rule", rule), ("node", node), ("clauses", Words::list(facts))]))
    }

    fn merger(self, slot: Slot) -> Option<Words> {
        let named = |source: Slot| {
            let by = match self.gist(source) {
                Gist::Filter { measure, .. } | Gist::Weight { measure, .. } => measure.by,
                _ => None,
            };
            let node = self.title(source);
            let text = match by.and(self.node(source)).and_then(|it| it.term("by")) {
                Some(measure) => tr!("as in: Weight by distance" => "{node} by {measure}", node, measure),
                None => node,
            };
            Words::about(source, text)
        };
        let rows: Vec<Slot> = self.carriers(slot).filter(|source| !self.is_nothing(*source)).collect();
        let expert = Words::about(slot, self.home_title(slot));
        match rows.len() {
            0 | 1 => None,
            2..=MOST_ROWS_NAMED => {
                let nodes = Words::list(rows.into_iter().map(named).collect());
                Some(Words::fill(msg!("{expert} merged {nodes}"), &[("expert", expert), ("nodes", nodes)]))
            }
            count => {
                let winner = self.route().into_iter().skip_while(|it| *it != slot).nth(1)?;
                let text = tr_n!(
                    "{expert} merged {count} row, of which {node} won",
                    "{expert} merged {count} rows, of which {node} won",
                    count,
                    expert,
                    node = named(winner)
                );
                Some(Words::about(slot, text))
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
            let (node, item) = (self.title(*slot), self.trace.viewpoint.best(things)?.item());
            let text = if things.len() == 1 {
                tr!("{node} looked at {item}", node, item)
            } else {
                let items = tally(things.iter().map(|it| it.kind()).collect(), things.len());
                tr!("{node} looked at {items}, with {item} first", node, items, item)
            };
            Some(Words::about(*slot, text))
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
                let then = rule.then.wire()?;
                let text = tr!(
                    "Second came {expert}'s rule {row}, {node}, with {action}",
                    expert = self.home_title(*slot),
                    row = rule.number,
                    node = self.title(then),
                    action = self.best(then)?.item()
                );
                Some(Words::about(then, text))
            })
        });
        by_rule.or_else(|| {
            let second = *self.trace.viewpoint.best_first(self.entries(route[0])).get(1)?;
            let (action, weight) = (second.item(), fixed_number(second.weight, 2));
            Some(Words::about(route[0], tr!("Second came {action}, at weight {weight}", action, weight)))
        })
    }

    fn reason_for_nothing(self, answer: Slot) -> Words {
        let maker = self.maker(answer);
        let failures = if self.is_rules(maker) {
            self.failures(maker, &self.rows(maker).collect::<Vec<Row>>(), 4)
        } else {
            Vec::new()
        };
        if failures.is_empty() {
            return Words::about(answer, tr!("{node} gave nothing, so it rests.", node = self.title(answer)));
        }
        let message =
            msg!("ends in main clauses" => "No rule of {expert} had anything to do, because {clauses}");
        let expert = Words::about(maker, self.home_title(maker));
        Words::fill(message, &[("expert", expert), ("clauses", Words::list(failures))]).into_sentence()
    }
}
