//! Reads one wire as one fact.

use super::Explainer;
use super::fact::{Amount, Claim, Fact, Gauge, Level, Noun, Obstacle, Pick, Quality, Quantity, Sense};
use crate::compile::Work;
use crate::language::localised;
use crate::nodes::gist::{Best, By, Comparison, Deed, Feeling, FilterMode, Measure, Reduction, Test, Way};
use crate::nodes::{Gist, Operand, Slot};
use crate::text::squeeze;
use crate::value::{Item, Kind, Scalar, WireType};
use crate::world::{Action, Diet};

/// A gauge below this is not much to speak of.
const LOW_GAUGE: f64 = 20.0;
/// From here up, a pet cannot make light of a gauge, whatever its brain compares it with.
const HIGH_GAUGE: f64 = 60.0;

impl Explainer<'_> {
    /// What a wire says. Nodes that have nothing to add are passed over, unless they have been named.
    pub fn fact(self, slot: Slot) -> Fact {
        let mut slot = slot;
        loop {
            if let Some(claim) = self.fault(slot).or_else(|| self.in_own_words(slot)) {
                return Fact::at(slot, claim);
            }
            match self.defers_to(slot) {
                Some(source) => slot = source,
                None => return Fact::at(slot, self.claim(slot)),
            }
        }
    }

    /// The same, leaving aside any name or wording that this one node has.
    pub(super) fn fact_behind_name(self, slot: Slot) -> Fact {
        self.defers_to(slot).map_or_else(|| Fact::at(slot, self.claim(slot)), |source| self.fact(source))
    }

    pub(super) fn fault(self, slot: Slot) -> Option<Claim> {
        let op = self.op(slot);
        if !self.is_nothing(slot) {
            return None;
        }
        let has_problem = || self.program().problems().iter().any(|problem| problem.node == Some(op.node));
        let lacks_main_wire = || {
            let mut ports = op.operands.iter().zip(op.ports.iter());
            self.handed_on(slot) == Some(&Operand::Unwired)
                || ports
                    .any(|(operand, id)| *operand == Operand::Unwired && id.row.is_none() && id.port.is_main)
        };
        let name = self.title(slot);
        Some(match self.node(slot) {
            _ if !self.trace.is_worked_out(slot) => Claim::NotWorkedOut { name },
            Some(node) if node.is_off && op.work == Work::GiveNothing => Claim::SwitchedOff { name },
            _ if op.work == Work::GiveNothing || has_problem() => Claim::Broken { name },
            _ if lacks_main_wire() => Claim::Unwired { name },
            _ => return None,
        })
    }

    fn in_own_words(self, slot: Slot) -> Option<Claim> {
        let answer = self.trace.value(slot).scalar().yes_no();
        if let Some(stored) = &self.node(slot)?.label {
            let label = squeeze(&localised(stored));
            return Some(match answer {
                Some(true) if is_statement(stored) => Claim::Worded(label),
                _ => Claim::Labelled { name: label, reply: self.reply(slot) },
            });
        }
        let wording = &self.expert_used(slot)?.wording;
        let words = answer
            .and_then(|yes| self.filled_in(slot, if yes { &wording.phrase } else { &wording.opposite }));
        Some(
            words.map_or_else(
                || Claim::Expert { name: self.title(slot), reply: self.reply(slot) },
                Claim::Worded,
            ),
        )
    }

    /// The wire whose fact accounts for this op's value by itself.
    fn defers_to(self, slot: Slot) -> Option<Slot> {
        match self.gist(slot) {
            _ if self.handed_on(slot).is_some() => self.handed_on(slot)?.wire(),
            Gist::Reduce { ranking, to: Reduction::Any } => {
                ranking.filter(|source| matches!(self.program().wire_type(*source), WireType::Ranking(_)))
            }
            Gist::Rules(_) | Gist::Merge(_) | Gist::Recent { .. } | Gist::Hold { .. } => None,
            Gist::History | Gist::Sequence | Gist::Manager | Gist::Show | Gist::Mark { .. } => None,
            _ if self.is_nothing(slot) => {
                self.inputs(slot).map(|(source, _)| source).find(|source| self.is_nothing(*source))
            }
            _ => None,
        }
    }

    /// What the op itself makes of its inputs.
    pub(super) fn claim(self, slot: Slot) -> Claim {
        let (name, reply) = (self.title(slot), self.reply(slot));
        self.claim_of_its_kind(slot).unwrap_or(Claim::Gives { name, reply })
    }

    fn claim_of_its_kind(self, slot: Slot) -> Option<Claim> {
        let (scalar, things) = (self.trace.value(slot).scalar(), self.things(slot));
        let senses = |sense: Sense| Claim::Senses { sense, things, quality: None };
        let (name, is_nothing) = (self.title(slot), self.is_nothing(slot));
        Some(match self.gist(slot) {
            Gist::See(_) | Gist::Hear(_) | Gist::Recent { .. } => senses(self.sense_at(slot)?),
            Gist::Feel(Feeling::Carrying) => Claim::Carrying(scalar.yes_no()?),
            Gist::Feel(Feeling::Bumped) => Claim::Bumped(scalar.yes_no()?),
            Gist::Feel(Feeling::Age) => Claim::Age(scalar.number()?),
            Gist::Feel(_) => Claim::Feels { gauge: self.gauge_at(slot)?, amount: scalar.number()? },
            Gist::Place(_) | Gist::Turn | Gist::Step { things: None, .. }
                if is_nothing && !self.trace.has_front =>
            {
                Claim::Cannot(Obstacle::NoFront)
            }
            Gist::Place(_) | Gist::NestPlan | Gist::Around => Claim::Knows(things),
            Gist::Moves => Claim::OpenSteps(things.count),
            Gist::Did => Claim::DidLast(self.best(slot).map(|last| last.kind())),
            Gist::Chance => Claim::Rolled(scalar.number()?),
            Gist::Clock => Claim::Clock(scalar.number()?),
            Gist::Can { deed, things } if is_nothing => self.obstacle_to(deed, things),
            Gist::Can { deed, .. } => match self.best(slot)?.item() {
                Item::Action(Action::Graze(_)) => Claim::GrassInReach,
                Item::Action(Action::Catch(..)) => Claim::PreyInReach,
                _ => Claim::InReach(deed),
            },
            Gist::Step { way, things } if is_nothing => {
                let goal = things.and_then(|things| self.best(things)?.place());
                if way == Way::Toward && goal == Some(self.trace.viewpoint.at) {
                    Claim::Cannot(Obstacle::AlreadyThere)
                } else {
                    Claim::OpenSteps(0)
                }
            }
            Gist::Filter { ranking, .. } => {
                let of = self.things(ranking?);
                self.sifting(slot).unwrap_or(Claim::Keeps { name, kept: things.count, of })
            }
            Gist::Weight { measure, best, .. } if things.count > 0 && things.noun != Noun::Move => {
                Claim::Prefers { noun: things.noun, pick: pick_of(measure, best)? }
            }
            Gist::Rules(_) if is_nothing => Claim::NoRuleWorks,
            Gist::Compare { .. } => self.mood(slot).or_else(|| self.comparison(slot))?,
            Gist::Logic { how, .. } => Claim::Combines { name, how, answer: scalar.yes_no()? },
            Gist::Latch { on, .. } => {
                let is_on = scalar.yes_no()?;
                let earlier = self.gauge_that_switches(on).filter(|_| is_on && !self.is_yes(on));
                earlier.map_or(Claim::Latched { name, is_on }, Claim::Became)
            }
            Gist::History => Claim::LooksBack(self.reply(slot)),
            Gist::Hold { .. } if !is_nothing && self.trace.chosen(slot).is_none() => Claim::Holds,
            Gist::Smell { scent, ranking } => {
                let value = self.trace.value(slot);
                let amounts = value.entries().iter().filter_map(|entry| value.scalar_for(entry).number());
                let amount = scalar.number().or(amounts.reduce(f64::max));
                Claim::Smells { scent: scent.name()?.to_string(), amount, is_here: ranking.is_none() }
            }
            Gist::Show => Claim::Shows(scalar.number()),
            Gist::Mark { scent, .. } => {
                Claim::Marks { scent: scent.name()?.to_string(), amount: scalar.number() }
            }
            Gist::Recall { heading } => {
                Claim::Recalls { heading: heading.name()?.to_string(), reply: self.reply(slot) }
            }
            _ => Claim::Dial { name: self.node(slot)?.dial_name()?.to_owned(), amount: scalar.number()? },
        })
    }

    fn sense_at(self, slot: Slot) -> Option<Sense> {
        match self.gist(self.maker(slot)) {
            Gist::See(_) => Some(Sense::Sight),
            Gist::Hear(_) => Some(Sense::Hearing),
            _ => self.remembers_a_sense(self.maker(slot)).then_some(Sense::Memory),
        }
    }

    /// Whether the op is a Recent of all that a sense gives. One that is fed by a Filter knows only some.
    pub(super) fn remembers_a_sense(self, slot: Slot) -> bool {
        let is_a_sense = |source: Slot| matches!(self.gist(self.maker(source)), Gist::See(_) | Gist::Hear(_));
        matches!(self.gist(slot), Gist::Recent { ranking: Some(source) } if is_a_sense(source))
    }

    fn gauge_at(self, slot: Slot) -> Option<Gauge> {
        match self.gist(self.maker(slot)) {
            Gist::Feel(Feeling::Hunger) => Some(Gauge::Hunger),
            Gist::Feel(Feeling::Fear) => Some(Gauge::Fear),
            Gist::Feel(Feeling::Injury) => Some(Gauge::Injury),
            _ => None,
        }
    }

    /// The gauge whose rising makes this port say yes.
    fn gauge_that_switches(self, port: &Operand) -> Option<Gauge> {
        let Gist::Compare { value, is: Comparison::Above, than } = self.gist(self.maker(port.wire()?)) else {
            return None;
        };
        self.gauge_at(value.wire()?).filter(|_| self.fixed_number(than).is_some_and(|than| than >= LOW_GAUGE))
    }

    fn obstacle_to(self, deed: Deed, things: Option<Slot>) -> Claim {
        let has_object = |things: Slot| self.holds_any(things, deed.objects(self.trace.diet));
        if let Some(bar) = self.trace.breeding_bar.filter(|_| deed == Deed::Breed) {
            return Claim::Cannot(Obstacle::Unready(bar));
        }
        Claim::Cannot(match (deed, things) {
            (Deed::Eat, _) if self.trace.is_in_grassland || self.trace.diet.has_pets() => {
                self.obstacle_to_eating(things)
            }
            (Deed::Drop, _) if !self.trace.is_carrying => return Claim::Carrying(false),
            (Deed::Lift, _) if self.trace.is_carrying => Obstacle::PawsFull,
            (_, None) => Obstacle::NoneInReach(deed),
            (_, Some(things)) if has_object(things) => Obstacle::WantedOutOfReach(deed),
            (_, Some(_)) => Obstacle::WrongThings(deed),
        })
    }

    fn holds_any(self, slot: Slot, kinds: &[Kind]) -> bool {
        self.entries(slot).iter().any(|entry| kinds.contains(&entry.kind()))
    }

    /// Where there is more to eat than trees.
    fn obstacle_to_eating(self, things: Option<Slot>) -> Obstacle {
        let diet = self.trace.diet;
        match things {
            None if diet == Diet::Pets => Obstacle::NoFoodInReach(Noun::Pet),
            None => Obstacle::NoFoodInReach(Noun::Thing),
            Some(things) if self.things(things).noun == Noun::Kin && diet.has_pets() => Obstacle::OwnKind,
            Some(things) if self.is_nothing(things) || self.holds_any(things, Deed::Eat.objects(diet)) => {
                Obstacle::NoFoodInReach(self.things(things).noun)
            }
            Some(_) => Obstacle::NotItsFood(diet),
        }
    }

    /// A Filter's result, where it sifts a sense in a way that has everyday words.
    fn sifting(self, slot: Slot) -> Option<Claim> {
        let Gist::Filter { ranking, mode, measure: Measure { by, to: None, .. }, test, than } =
            self.gist(slot)
        else {
            return None;
        };
        let (ranking, things, limit) = (ranking?, self.things(slot), self.fixed_number(than));
        let quality = match (by?, mode, test) {
            (By::Distance, FilterMode::Keep, Test::Below) | (By::Distance, FilterMode::Drop, Test::Above) => {
                Quality::Within(limit?)
            }
            (By::Distance, FilterMode::Keep, Test::Above) => Quality::Beyond(limit?),
            (By::Shows, FilterMode::Keep, Test::Above) if limit == Some(0.0) => Quality::Signalling,
            (By::SeesMe, FilterMode::Keep, Test::Yes) => Quality::SeesMe,
            (By::AttackedMe, FilterMode::Keep, Test::Yes) => Quality::AttackedMe,
            (By::InMyNest, FilterMode::Keep, Test::Yes) => Quality::InMyNest,
            (By::InMyNest, FilterMode::Drop, Test::Yes) | (By::InMyNest, FilterMode::Keep, Test::No) => {
                Quality::OutsideMyNest
            }
            (By::Bearing, FilterMode::Keep, Test::Equal) if limit == Some(0.0) && self.trace.has_front => {
                let is_of_steps = matches!(self.gist(self.maker(ranking)), Gist::Moves);
                return is_of_steps.then_some(Claim::WayAheadIsOpen(things.count > 0));
            }
            _ => return None,
        };
        match (self.gist(self.maker(ranking)), quality) {
            (Gist::Place(_), Quality::Within(_)) if things.noun == Noun::Home => {
                Some(Claim::NearHome(things.count > 0))
            }
            (Gist::Place(_), Quality::Beyond(_)) if things.noun == Noun::Home => {
                Some(Claim::NearHome(things.count == 0))
            }
            (_, quality) => {
                Some(Claim::Senses { sense: self.sense_at(ranking)?, things, quality: Some(quality) })
            }
        }
    }

    fn mood(self, slot: Slot) -> Option<Claim> {
        let Claim::Compares { value, is, than, holds } = self.comparison(slot)? else { return None };
        let Gist::Compare { value: port, .. } = self.gist(slot) else { return None };
        let (gauge, amount) = (self.gauge_at(port.wire()?)?, value.number);
        let is_past = match is {
            Comparison::Above => holds,
            Comparison::Below => !holds,
            Comparison::Equal => return None,
        };
        let level = match than.of {
            Quantity::Gauge(other) if amount > than.number => {
                return Some(Claim::Outweighs { higher: gauge, lower: other });
            }
            Quantity::Gauge(other) if amount < than.number => {
                return Some(Claim::Outweighs { higher: other, lower: gauge });
            }
            Quantity::Gauge(_) | Quantity::Dice | Quantity::Clock | Quantity::Age | Quantity::Named(_) => {
                return None;
            }
            Quantity::Fixed if is_past && amount == 0.0 => return None,
            Quantity::Fixed if is_past && amount < LOW_GAUGE => Level::Slight,
            Quantity::Fixed if is_past => Level::High,
            Quantity::Fixed if amount == 0.0 || (gauge == Gauge::Hunger && amount < LOW_GAUGE) => Level::Calm,
            Quantity::Fixed if amount < HIGH_GAUGE => Level::Bearable,
            Quantity::Fixed => return None,
        };
        Some(Claim::Mood { gauge, level })
    }

    pub(super) fn comparison(self, slot: Slot) -> Option<Claim> {
        let (Gist::Compare { value, is, than }, Scalar::YesNo(holds)) =
            (self.gist(slot), self.trace.value(slot).scalar())
        else {
            return None;
        };
        Some(Claim::Compares { value: self.amount_on(value)?, is, than: self.amount_on(than)?, holds })
    }

    fn amount_on(self, port: &Operand) -> Option<Amount> {
        let number = self.scalar(port).number()?;
        let Some(source) = port.wire().filter(|_| self.fixed_number(port).is_none()) else {
            return Some(Amount { of: Quantity::Fixed, number });
        };
        let is_labelled = self.node(source).is_some_and(|node| node.label.is_some());
        let of = match (self.gauge_at(source), self.gist(self.maker(source))) {
            _ if is_labelled => Quantity::Named(self.title(source)),
            (Some(gauge), _) => Quantity::Gauge(gauge),
            (_, Gist::Chance) => Quantity::Dice,
            (_, Gist::Feel(Feeling::Age)) => Quantity::Age,
            (_, Gist::Clock) => Quantity::Clock,
            _ => Quantity::Named(self.title(source)),
        };
        Some(Amount { of, number })
    }
}

/// A question cannot stand as a statement, and nor can a title such as "Hunger check".
fn is_statement(label: &str) -> bool {
    let label = squeeze(label);
    label.split([' ', '\'', '’']).count() > 2 && label.ends_with(char::is_alphanumeric)
}

/// What a Weight puts first, where there is a word for it.
pub(super) fn pick_of(measure: Measure, best: Best) -> Option<Pick> {
    Some(match (measure.by.filter(|_| measure.to.is_none())?, best) {
        (By::Distance, Best::Lowest) | (By::Nearness, Best::Highest) => Pick::Nearest,
        (By::Distance, Best::Highest) | (By::Nearness, Best::Lowest) => Pick::Furthest,
        (By::Meals, Best::Highest) => Pick::Fullest,
        (By::Meals, Best::Lowest) => Pick::Emptiest,
        (By::Injury, Best::Highest) => Pick::MostHurt,
        (By::Injury, Best::Lowest) => Pick::LeastHurt,
        _ => return None,
    })
}
