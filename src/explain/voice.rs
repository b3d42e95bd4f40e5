//! The one sentence in which a pet says what it is doing, and why.

use super::Explainer;
use super::fact::{Claim, Doing, Fact, Obstacle, Reply, Target};
use super::why::{Row, distinct};
use crate::language::Language;
use crate::mind::Decision;
use crate::nodes::gist::Reduction;
use crate::nodes::{Gist, Slot};
use crate::value::{Item, Scalar};
use crate::world::BreedingBar;

const MOST_WORDS: usize = 22;
/// A name can be one endless word.
const MOST_LETTERS: usize = 140;
/// How many facts are looked at in search of a plain one. Brains can be huge, and can fan out.
const PATIENCE: u32 = 200;
const MOST_CONDITIONS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    /// Two at most.
    pub reasons: Vec<Fact>,
    /// Whether the second reason stands in the way of the first, as in "I'm hungry but I can't see any trees".
    pub is_thwarted: bool,
    /// Its claim is a `Doing`.
    pub doing: Fact,
    /// What it shows or marks meanwhile, if that fits too.
    pub aside: Option<Fact>,
}

impl Voice {
    /// Measured in English, so that a wordier language does not cost the pet its reasons.
    fn is_short(&self) -> bool {
        let text = Language::ENGLISH.during(|| self.to_string());
        text.split_whitespace().count() <= MOST_WORDS && text.chars().count() <= MOST_LETTERS
    }
}

impl Explainer<'_> {
    /// Says as much as fits. The learner's own words can be of any length, so they may have to give way.
    pub fn voice(self) -> Voice {
        let plain = self.voice_of_the_move();
        Some(Voice { aside: self.aside(&plain), ..plain.clone() }).filter(Voice::is_short).unwrap_or(plain)
    }

    /// A glow comes and goes, so it is always news. A mark is told only where there is little else to say.
    fn aside(self, voice: &Voice) -> Option<Fact> {
        let signalling = self.program().signalling();
        let marks = signalling.marks.iter().map(|(_, slot)| slot).filter(|_| voice.reasons.is_empty());
        let is_on =
            |slot: &&Slot| self.trace.value(**slot).scalar().number().is_some_and(|amount| amount > 0.0);
        let slot = *signalling
            .shows
            .iter()
            .chain(marks)
            .find(is_on)
            .filter(|_| self.trace.decision != Decision::Overworked)?;
        Some(Fact::at(slot, self.claim(slot)))
    }

    fn voice_of_the_move(self) -> Voice {
        let route = self.route();
        let plainly = self.doing(&route);
        let (reasons, is_thwarted) = match self.trace.decision {
            Decision::Act(_) => self.motives(&route, &plainly),
            Decision::NoAdvice => self.excuse(),
            Decision::Overworked => (vec![Fact::of_brain(Claim::Overworked)], false),
        };
        let doings: Vec<Fact> =
            self.doing_as_worded(&route, &plainly).into_iter().chain([plainly.clone()]).collect();
        let voices = (1..=reasons.len().min(2)).rev().chain([0]).flat_map(|count| {
            let reasons = &reasons[..count];
            let voice = move |doing: &Fact| Voice {
                reasons: reasons.to_vec(),
                is_thwarted: is_thwarted && count == 2,
                doing: doing.clone(),
                aside: None,
            };
            doings.iter().map(voice)
        });
        voices.into_iter().find(Voice::is_short).unwrap_or(Voice {
            reasons: Vec::new(),
            is_thwarted: false,
            doing: plainly,
            aside: None,
        })
    }

    /// Why there is no action.
    fn excuse(self) -> (Vec<Fact>, bool) {
        let Some(answer) = self.program().answer() else {
            let brain = self.species.brain();
            let is_empty = brain.expert(&brain.top).is_none_or(|top| top.nodes.is_empty());
            return (vec![Fact::of_brain(if is_empty { Claim::EmptyBrain } else { Claim::NoAnswer })], false);
        };
        if !self.is_nothing(answer) {
            return (vec![Fact::of_brain(Claim::NoAnswer)], false);
        }
        if let Some(pair) = self.rows(self.maker(answer)).filter_map(|row| self.thwarted(row)).next() {
            return (pair, true);
        }
        let fact = self.fact(answer);
        let lacks = self.rows(self.maker(answer)).take(2 * MOST_CONDITIONS).filter_map(|row| self.hitch(row));
        let mut others = lacks.filter_map(|lack| self.plainest(&lack).into_iter().next());
        let reason = self.plainest(&fact).into_iter().next().unwrap_or(fact);
        let better = others.find(|it| reason.claim.is_routine() && !it.claim.is_routine());
        (vec![better.unwrap_or(reason)], false)
    }

    /// The best reasons for an action, best first, and whether they are a wish and what stops it.
    fn motives(self, route: &[Slot], doing: &Fact) -> (Vec<Fact>, bool) {
        let target: Option<Target> = match doing.claim {
            Claim::Doing(Doing::Approaching { target, .. } | Doing::Fleeing { target, .. }) => Some(target),
            _ => None,
        };
        let passed_over: Vec<Row> = route
            .iter()
            .flat_map(|slot| {
                let mut rows: Vec<Row> = self.rows(*slot).take_while(|row| !row.is_chosen).collect();
                rows.reverse();
                rows
            })
            .collect();
        let conditions = self.conditions_met(route);
        // That a thing is out of reach goes without saying while the pet is on its way there.
        let is_news = |pair: &Vec<Fact>| target.is_none() || !matches!(pair[1].claim, Claim::Cannot(_));
        let thwarted = passed_over.iter().filter_map(|row| self.thwarted(*row)).find(is_news);
        match (conditions.as_slice(), thwarted) {
            ([only], Some(pair)) if pair[0].claim == only.claim => return (pair, true),
            ([first, ..], _) if !first.claim.is_obscure() => return (conditions, false),
            (_, Some(pair)) => return (pair, true),
            (_, None) => {}
        }
        let prompt = || match (target, &doing.claim) {
            (Some(target), _) => self.sensing_of(target),
            (_, Claim::Doing(Doing::Sniffing { smell: source, .. } | Doing::FallingIn(source))) => {
                self.plainest(&self.fact(*source)).into_iter().next()
            }
            (None, _) => doing
                .slot
                .filter(|_| matches!(doing.claim, Claim::Doing(Doing::Deed(_))))
                .map(|slot| self.fact(slot)),
        };
        let hitch = |was_tried: bool| {
            let rows = passed_over.iter().filter(|row| self.is_yes(row.when) == was_tried);
            rows.take(2 * MOST_CONDITIONS)
                .filter_map(|row| self.plainest(&self.hitch(*row)?).into_iter().next())
                .find(|fact| !fact.claim.is_routine())
        };
        let unmet = || passed_over.iter().find(|row| !self.is_yes(row.when)).and_then(|row| self.hitch(*row));
        let habit = || route.iter().find_map(|slot| self.habit(*slot));
        let reason = prompt()
            .or_else(|| conditions.first().cloned())
            .or_else(|| hitch(false))
            .or_else(|| hitch(true))
            .or_else(unmet)
            .or_else(habit);
        (reason.into_iter().collect(), false)
    }

    /// What had to be so for the action to come through, from the top down.
    fn conditions_met(self, route: &[Slot]) -> Vec<Fact> {
        let wires = route.iter().filter_map(|slot| self.condition_met(*slot)).take(MOST_CONDITIONS);
        let mut facts = distinct(wires.flat_map(|when| self.put_plainly(when)).collect());
        let leading = facts.iter().find_map(|fact| match fact.claim {
            Claim::Outweighs { higher, .. } => Some(higher),
            _ => None,
        });
        // "More scared than hungry" has said "scared" already.
        facts.retain(|fact| !matches!(fact.claim, Claim::Mood { gauge, .. } if Some(gauge) == leading));
        if facts.iter().any(|fact| !fact.claim.is_obscure()) {
            facts.retain(|fact| !fact.claim.is_obscure());
        }
        facts
    }

    /// The wire whose yes let the action through this op.
    fn condition_met(self, slot: Slot) -> Option<Slot> {
        match self.gist(slot) {
            Gist::Hold { when, .. } => when.wire().filter(|_| self.trace.chosen(slot).is_some()),
            _ => self.rows(slot).find(|row| row.is_chosen)?.when.wire(),
        }
    }

    /// For a rule that was called for and had nothing to give: what called for it, and what it lacked.
    fn thwarted(self, row: Row) -> Option<Vec<Fact>> {
        let wish = row.when.wire().filter(|_| self.is_yes(row.when))?;
        let hitch = self.hitch(row)?;
        let lack =
            self.plainest(&hitch).into_iter().next().or(Some(hitch).filter(|it| it.claim.is_obscure()))?;
        Some(vec![self.put_plainly(wish).into_iter().next()?, lack])
    }

    /// How the pet knows of the thing that it goes by.
    fn sensing_of(self, target: Target) -> Option<Fact> {
        if let Gist::Reduce { ranking: Some(group), to: Reduction::Centre } =
            self.gist(self.maker(target.slot))
        {
            return self.plainest(&self.fact(group)).into_iter().next();
        }
        let facts = self.trail(target.slot, Item::Thing(target.thing).key()).map(|slot| self.fact(slot));
        facts.take(PATIENCE as usize).find(|fact| fact.claim.is_plain())
    }

    /// A reason that lies in the op itself, and in no condition.
    fn habit(self, slot: Slot) -> Option<Fact> {
        match self.gist(slot) {
            Gist::Did => Some(Fact::at(slot, Claim::Repeats)),
            Gist::Sequence | Gist::Manager => self.choice_at(slot),
            Gist::Hold { .. } if self.draws_lots(slot) => None,
            Gist::Filter { .. } | Gist::Hold { .. } => Some(Fact::at(slot, self.claim(slot)))
                .filter(|fact| matches!(fact.claim, Claim::Holds | Claim::WayAheadIsOpen(_))),
            _ => None,
        }
    }

    /// What a wire says in everyday words or, failing that, by its node's name.
    fn put_plainly(self, slot: Slot) -> Vec<Fact> {
        let fact = self.fact(slot);
        let plain = self.plainest(&fact);
        if plain.is_empty() { vec![fact] } else { plain }
    }

    /// The first facts in everyday words that are met on the way down from this one.
    fn plainest(self, fact: &Fact) -> Vec<Fact> {
        self.plainest_within(fact, &mut { PATIENCE })
    }

    fn plainest_within(self, fact: &Fact, patience: &mut u32) -> Vec<Fact> {
        if fact.claim.is_plain() {
            return vec![fact.clone()];
        }
        let rests_on_its_grounds = match fact.claim {
            Claim::Expert { .. } | Claim::Labelled { .. } | Claim::Combines { .. } => true,
            Claim::NoRuleWorks | Claim::Skips(_) => true,
            Claim::Latched { is_on, .. } => {
                !is_on
                    || fact.slot.is_some_and(
                        |slot| matches!(self.gist(slot), Gist::Latch { on, .. } if self.is_yes(on)),
                    )
            }
            Claim::Gives { .. } => fact.slot.is_some_and(|slot| {
                self.is_nothing(slot)
                    && matches!(
                        self.gist(slot),
                        Gist::Merge(_) | Gist::Hold { .. } | Gist::Sequence | Gist::Manager
                    )
            }),
            _ => false,
        };
        if !rests_on_its_grounds || *patience == 0 {
            return Vec::new();
        }
        *patience -= 1;
        let grounds = self.because(fact);
        if let Claim::Combines { .. } = fact.claim {
            return grounds.iter().flat_map(|ground| self.plainest_within(ground, patience)).collect();
        }
        // Of several things that failed in turn, the last is the one that left nothing else to try.
        let mut found = grounds.iter().rev().map(|ground| self.plainest_within(ground, patience));
        found.find(|facts| !facts.is_empty()).unwrap_or_default()
    }
}

impl Claim {
    /// Whether it is so on nearly every tick, and so explains nothing.
    fn is_routine(&self) -> bool {
        matches!(self, Self::Cannot(Obstacle::Unready(BreedingBar::Waiting(_))))
    }

    /// Whether it only counts what is on some wire, which is a poor reason if there is any other.
    fn is_obscure(&self) -> bool {
        matches!(
            self,
            Self::Gives { reply: Reply::Things(_), .. } | Self::Expert { reply: Reply::Things(_), .. }
        )
    }

    /// Whether it makes sense to someone who is not looking at the brain, or is in their own words.
    fn is_plain(&self) -> bool {
        match self {
            Self::Senses { things, .. } => things.noun.is_sensed(),
            Self::Smells { .. } => true,
            Self::Recalls { reply: Reply::Things(things), .. } => things.count > 0,
            Self::OpenSteps(count) => *count == 0,
            Self::Cannot(_) => true,
            Self::Carrying(_) | Self::Bumped(_) | Self::InReach(_) | Self::WayAheadIsOpen(_) => true,
            Self::Mood { .. } | Self::Became(_) | Self::Outweighs { .. } | Self::NearHome(_) => true,
            // A name has no opposite, so what lies behind a no usually says it better.
            Self::Labelled { reply, .. } => *reply != Reply::Plain(Scalar::YesNo(false)),
            Self::Worded(_) => true,
            Self::Broken { .. } | Self::SwitchedOff { .. } | Self::Unwired { .. } => true,
            _ => false,
        }
    }
}
