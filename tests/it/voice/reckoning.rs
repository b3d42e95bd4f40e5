//! Judges a fact afresh from the brain's text, the values on its wires and the world. It shares no code
//! with `explain`, and knows nodes only by their names in files.

use std::collections::BTreeSet;

use petworld::internal::brain::{Node, Wording};
use petworld::internal::compile::{Program, Work};
use petworld::internal::explain::Fact;
use petworld::internal::explain::fact::*;
use petworld::internal::mind::{Decision, Trace};
use petworld::internal::nodes::gist::{Comparison, Deed, Logic, Way};
use petworld::internal::nodes::{Operand, Slot};
use petworld::internal::sim::{Simulation, Species};
use petworld::internal::value::{Entry, Item, Kind, Scalar, Value};
use petworld::internal::world::{self, Action, Point, Senses, Thing, nest};

use crate::signals::smelt;

pub struct Reckoner<'a> {
    pub now: &'a Simulation,
    pub species: &'a Species,
    pub trace: &'a Trace,
    pub senses: Senses<'a>,
}

impl<'a> Reckoner<'a> {
    pub fn is_true(&self, fact: &Fact) -> bool {
        match fact.slot {
            Some(slot) => self.holds_at(slot, &fact.claim).unwrap_or(false),
            None => self.holds_of_brain(&fact.claim),
        }
    }

    /// Whether one op is the other, or feeds it by any series of wires.
    pub fn feeds(&self, source: Slot, slot: Slot) -> bool {
        self.upstream(slot).contains(&source)
    }

    fn upstream(&self, slot: Slot) -> BTreeSet<Slot> {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![slot]);
        while let Some(slot) = waiting.pop() {
            if seen.insert(slot) {
                waiting.extend(self.wires(slot));
            }
        }
        seen
    }

    fn program(&self) -> &'a Program {
        self.species.program()
    }

    fn node(&self, slot: Slot) -> &'a Node {
        let op = self.program().op(slot);
        &self.species.brain().expert(&self.program().scope(op.scope).expert).unwrap().nodes[&op.node]
    }

    fn is(&self, slot: Slot, kind: &str) -> bool {
        self.node(slot).kind().is_some_and(|it| it.name == kind)
    }

    fn word(&self, slot: Slot, port: &str) -> &'a str {
        self.node(slot).word_or_default(port).unwrap_or("")
    }

    fn is_called(&self, slot: Slot, name: &str) -> bool {
        let node = self.node(slot);
        match &node.label {
            Some(label) => label == name,
            None => {
                node.title() == name
                    || node.word("name") == Some(name)
                    || self.has_wording(slot, name, |it| &it.phrase)
            }
        }
    }

    /// Whether these are the expert's words, whatever is in their blanks.
    fn has_wording(&self, slot: Slot, words: &str, part: fn(&Wording) -> &String) -> bool {
        let Some(expert) = self.node(slot).expert().and_then(|name| self.species.brain().expert(name)) else {
            return false;
        };
        let (ours, theirs): (Vec<&str>, Vec<&str>) =
            (words.split(' ').collect(), part(&expert.wording).split(' ').collect());
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(ours, theirs)| theirs.contains('{') || theirs.starts_with(ours))
    }

    fn wires(&self, slot: Slot) -> Vec<Slot> {
        self.program().op(slot).operands.iter().filter_map(Operand::wire).collect()
    }

    fn port(&self, slot: Slot, name: &str) -> Option<&'a Operand> {
        let op = self.program().op(slot);
        op.operands.get(op.ports.iter().position(|port| port.to_string() == name)?)
    }

    fn wire(&self, slot: Slot, port: &str) -> Option<Slot> {
        self.port(slot, port)?.wire()
    }

    fn on(&self, slot: Slot, port: &str) -> Value {
        match self.port(slot, port) {
            Some(Operand::Wire(source)) => self.trace.value(*source).clone(),
            Some(Operand::Value(value)) => Value::Scalar(*value),
            _ => Value::NOTHING,
        }
    }

    fn is_yes(&self, slot: Slot, port: &str) -> bool {
        self.on(slot, port).scalar() == Scalar::YesNo(true)
    }

    /// The node behind any experts, inputs and nodes that are switched off.
    fn behind(&self, slot: Slot) -> Slot {
        let op = self.program().op(slot);
        match op.work {
            Work::Pass(index) => op.operands[index].wire().map_or(slot, |source| self.behind(source)),
            _ => slot,
        }
    }

    fn entries(&self, slot: Slot) -> &'a [Entry] {
        self.trace.value(slot).entries()
    }

    fn best_kind(&self, slot: Slot) -> Option<Kind> {
        self.trace.viewpoint.best_first(self.entries(slot)).first().map(|entry| entry.kind())
    }

    fn offers(&self, slot: Slot, kind: Kind) -> bool {
        self.entries(slot).iter().any(|entry| entry.kind() == kind)
    }

    fn gauge(&self, gauge: Gauge) -> (&'static str, f64) {
        match gauge {
            Gauge::Hunger => ("hunger", self.senses.body.hunger),
            Gauge::Fear => ("fear", self.senses.fear()),
            Gauge::Injury => ("injury", self.senses.body.injury),
        }
    }

    fn feels(&self, slot: Slot, port: &str, gauge: Gauge) -> bool {
        let source = self.wire(slot, port).map(|source| self.behind(source));
        source.is_some_and(|it| self.is(it, "feel") && self.word(it, "what") == self.gauge(gauge).0)
    }

    fn is_a(&self, item: &Item, noun: Noun) -> bool {
        let home = self.senses.body.home;
        match (noun, item) {
            (Noun::Tree, Item::Thing(Thing::Tree(_))) | (Noun::Rock, Item::Thing(Thing::Rock(_))) => true,
            (Noun::Pet, Item::Thing(Thing::Pet { .. })) | (Noun::Spot, Item::Thing(Thing::Spot(_))) => true,
            (Noun::Thing, Item::Thing(_)) | (Noun::Move, Item::Action(_)) => true,
            (Noun::Grass, Item::Thing(Thing::Grass(_))) | (Noun::Wall, Item::Thing(Thing::Wall(_))) => true,
            (Noun::Rival, Item::Thing(Thing::Pet { looks, .. })) => {
                self.now.world().rules().land.has_rivalry_among_kin()
                    || looks.species != self.senses.body.species
            }
            (Noun::Kin, Item::Thing(Thing::Pet { looks, .. })) => looks.species == self.senses.body.species,
            (Noun::Home, Item::Thing(Thing::Spot(at))) => *at == home.centre(),
            (Noun::NestSquare, Item::Thing(Thing::Spot(at))) => nest::is_on_plan(home, at.square()),
            _ => false,
        }
    }

    fn are(&self, entries: &[Entry], things: Things) -> bool {
        entries.len() == things.count && entries.iter().all(|entry| self.is_a(&entry.item(), things.noun))
    }

    fn replies(&self, slot: Slot, reply: Reply) -> bool {
        match reply {
            Reply::Plain(scalar) => *self.trace.value(slot) == Value::Scalar(scalar),
            Reply::Things(things) | Reply::Each(things) => self.are(self.entries(slot), things),
            Reply::Move(kind) => self.best_kind(slot) == kind,
        }
    }

    fn has_quality(&self, item: &Item, quality: &Quality) -> bool {
        let (body, place) = (self.senses.body, self.place_of(item));
        let is_in_nest =
            nest::is_on_plan(body.home, place.square()) || nest::is_inside(body.home, place.square());
        match (quality, item) {
            (Quality::Within(limit), _) => place.distance(body.at) <= *limit,
            (Quality::Beyond(limit), _) => place.distance(body.at) > *limit,
            (Quality::SeesMe, Item::Thing(Thing::Pet { looks, .. })) => looks.sees_me,
            (Quality::AttackedMe, Item::Thing(Thing::Pet { looks, .. })) => looks.attacked_me,
            (Quality::Signalling, Item::Thing(Thing::Pet { looks, .. })) => looks.shows > 0.0,
            (Quality::InMyNest, _) => is_in_nest,
            (Quality::OutsideMyNest, _) => !is_in_nest,
            _ => false,
        }
    }

    fn possible(&self, deed: Deed) -> Vec<Action> {
        let sort = match deed {
            Deed::Eat => world::Deed::Eat,
            Deed::Attack => world::Deed::Attack,
            Deed::Lift => world::Deed::Lift,
            Deed::Drop => world::Deed::Drop,
            Deed::Breed => world::Deed::Breed,
        };
        let mut actions = Vec::new();
        self.senses.visit_deeds(sort, |action| actions.push(action));
        actions
    }

    /// The rows of a Rules node that have a `then`, up to the first that works, and that one.
    fn rules(&self, slot: Slot) -> (Vec<u32>, Option<u32>) {
        let has_then = |row: &u32| self.port(slot, &format!("then {row}")) != Some(&Operand::Unwired);
        let works = |row: &u32| {
            self.is_yes(slot, &format!("when {row}")) && !self.on(slot, &format!("then {row}")).is_nothing()
        };
        let rows = || self.node(slot).rows().into_iter().filter(has_then);
        (rows().take_while(|row| !works(row)).collect(), rows().find(works))
    }

    fn names_rule(&self, slot: Slot, rule: &Rule) -> bool {
        let then = self.wire(slot, &format!("then {}", rule.row));
        self.is(slot, "rules")
            && then.zip(rule.then.as_ref()).map_or(then.is_none(), |(then, name)| self.is_called(then, name))
    }

    fn holds_of_brain(&self, claim: &Claim) -> bool {
        let (brain, answer) = (self.species.brain(), self.program().answer());
        let makes = |slot: Slot, kind: Kind| match kind {
            Kind::Step => self.is(slot, "step") || self.is(slot, "moves"),
            Kind::Eat => self.is(slot, "can") && self.word(slot, "do") == "eat",
            Kind::Breed => self.is(slot, "can") && self.word(slot, "do") == "breed",
            _ => self.is(slot, kind.noun()) || (self.is(slot, "can") && self.word(slot, "do") == kind.noun()),
        };
        match claim {
            Claim::Doing(Doing::Waiting) => !matches!(self.trace.decision, Decision::Act(_)),
            Claim::Overworked => self.trace.decision == Decision::Overworked,
            Claim::EmptyBrain => brain.expert(&brain.top).unwrap().nodes.is_empty(),
            Claim::NoAnswer => {
                answer.is_none_or(|answer| self.entries(answer).iter().all(|it| it.item().thing().is_some()))
            }
            Claim::NeverOffered(kind) => self
                .program()
                .slots()
                .all(|slot| self.program().path_to(slot).is_none() || !makes(slot, *kind)),
            _ => false,
        }
    }

    fn holds_at(&self, slot: Slot, claim: &Claim) -> Option<bool> {
        let (value, body) = (self.trace.value(slot), self.senses.body);
        let (answer, number) = (value.scalar().yes_no(), value.scalar().number());
        let (is, named) = (|kind: &str| self.is(slot, kind), |name: &String| self.is_called(slot, name));
        let rows = || self.wires(slot).into_iter().filter(|source| self.best_kind(*source).is_some());
        Some(match claim {
            Claim::Doing(doing) => self.trace.is_on_path(slot) && self.is_doing(slot, doing)?,

            Claim::Senses { sense, things, quality } => {
                let source = if quality.is_some() { self.behind(self.wire(slot, "ranking")?) } else { slot };
                let kind = match sense {
                    Sense::Sight => "see",
                    Sense::Hearing => "hear",
                    Sense::Memory => "recent",
                };
                let fits =
                    |entry: &&Entry| quality.as_ref().is_none_or(|it| self.has_quality(&entry.item(), it));
                // "Within" may leave out one that is at the very limit.
                let is_on_edge = |entry: &&Entry| matches!(quality, Some(Quality::Within(limit)) if self.place_of(&entry.item()).distance(body.at) == *limit);
                let mut fitting = self.entries(source).iter().filter(fits).filter(|it| !is_on_edge(it));
                self.is(source, kind)
                    && self.misses_nothing(source)
                    && self.are(value.entries(), *things)
                    && value.entries().iter().all(|entry| fits(&entry))
                    && fitting.all(|entry| value.holds(entry.key()))
            }
            Claim::Feels { gauge, amount } => {
                is("feel") && self.gauge(*gauge) == (self.word(slot, "what"), *amount)
            }
            Claim::Carrying(carrying) => body.carrying == *carrying,
            Claim::Bumped(bumped) => body.bumped == *bumped,
            Claim::Knows(things) => {
                (is("place") || is("nest") || is("around")) && self.are(value.entries(), *things)
            }
            Claim::OpenSteps(count) => self.senses.open_headings().count() == *count,
            Claim::DidLast(kind) => body.last_action.map(|action| Item::Action(action).kind()) == *kind,
            Claim::Rolled(rolled) => is("chance") && number == Some(*rolled),
            Claim::Clock(tick) => self.senses.tick() as f64 == *tick,
            Claim::Dial { name, amount } => self.now.dial_of(body, name)? == *amount,
            Claim::Age(age) => body.age() as f64 == *age,
            Claim::Smells { scent, amount, is_here } => {
                let places: Vec<Point> = match self.wire(slot, "ranking") {
                    Some(source) => self.entries(source).iter().map(|it| self.place_of(&it.item())).collect(),
                    None => vec![body.at],
                };
                let most = places
                    .into_iter()
                    .filter_map(|at| smelt(self.now.world(), body.at, scent, at))
                    .reduce(f64::max);
                is("smell")
                    && self.word(slot, "scent") == scent
                    && *is_here == self.wire(slot, "ranking").is_none()
                    && most == *amount
            }
            Claim::Shows(amount) => is("show") && number == *amount,
            Claim::Marks { scent, amount } => {
                is("mark") && self.word(slot, "scent") == scent && number == *amount
            }
            Claim::GrassInReach => self.possible(Deed::Eat).iter().any(|it| matches!(it, Action::Graze(_))),
            Claim::PreyInReach => self.possible(Deed::Eat).iter().any(|it| matches!(it, Action::Catch(..))),

            Claim::InReach(Deed::Eat) => {
                self.possible(Deed::Eat).iter().any(|it| matches!(it, Action::Eat(..)))
            }
            Claim::InReach(deed) => !self.possible(*deed).is_empty(),
            Claim::Cannot(obstacle) => value.is_nothing() && self.stands_in_the_way(slot, *obstacle)?,
            Claim::WayAheadIsOpen(is_open) => {
                self.senses.is_possible(Action::Step(self.senses.facing()?)) == *is_open
            }

            Claim::Mood { gauge, level } => {
                let (amount, limit) = (self.gauge(*gauge).1, self.on(slot, "than").scalar().number()?);
                let is_past = amount > limit || (amount == limit && self.word(slot, "is") == "below");
                self.feels(slot, "value", *gauge)
                    && match level {
                        Level::Calm => !is_past && amount < 20.0,
                        Level::Bearable => !is_past && amount > 0.0 && amount < 60.0,
                        Level::Slight => is_past && amount > 0.0 && amount < 20.0,
                        Level::High => is_past && amount >= 20.0,
                    }
            }
            Claim::Became(gauge) => {
                let test = self.behind(self.wire(slot, "on")?);
                is("latch")
                    && answer?
                    && self.word(test, "is") == "above"
                    && self.feels(test, "value", *gauge)
            }
            Claim::Outweighs { higher, lower } => {
                is("compare") && self.gauge(*higher).1 > self.gauge(*lower).1
            }
            Claim::Compares { value, is: test, than, holds } => {
                let (word, truth) = match test {
                    Comparison::Above => ("above", value.number > than.number),
                    Comparison::Below => ("below", value.number < than.number),
                    Comparison::Equal => ("equal", value.number == than.number),
                };
                (word, truth, truth) == (self.word(slot, "is"), *holds, answer?)
                    && self.is_amount(slot, "value", value)
                    && self.is_amount(slot, "than", than)
            }
            Claim::Combines { name, how, answer: said } => {
                let word = match how {
                    Logic::And => "and",
                    Logic::Or => "or",
                    Logic::Not => "not",
                    Logic::Known => "known",
                };
                named(name) && self.word(slot, "how") == word && answer? == *said
            }
            Claim::Latched { name, is_on } => is("latch") && named(name) && answer? == *is_on,
            Claim::NearHome(is_near) => {
                let (distance, limit) =
                    (body.at.distance(body.home.centre()), self.on(slot, "than").scalar().number()?);
                if *is_near { distance <= limit } else { distance >= limit }
            }
            Claim::Keeps { name, kept, of } => {
                named(name)
                    && value.entries().len() == *kept
                    && self.are(self.on(slot, "ranking").entries(), *of)
            }
            Claim::Prefers { noun, pick } => {
                let ways: &[(&str, &str)] = match pick {
                    Pick::Nearest => &[("distance", "lowest"), ("nearness", "highest")],
                    Pick::Furthest => &[("distance", "highest"), ("nearness", "lowest")],
                    Pick::Fullest => &[("meals", "highest")],
                    Pick::Emptiest => &[("meals", "lowest")],
                    Pick::MostHurt => &[("injury", "highest")],
                    Pick::LeastHurt => &[("injury", "lowest")],
                    Pick::Middle => &[],
                };
                ways.contains(&(self.word(slot, "by"), self.word(slot, "best")))
                    && value.entries().iter().all(|entry| self.is_a(&entry.item(), *noun))
            }
            Claim::Recalls { heading, reply } => {
                self.word(slot, "heading") == heading && self.replies(slot, *reply)
            }
            Claim::LooksBack(reply) => is("history") && self.replies(slot, *reply),
            Claim::Holds => is("hold") && !value.is_nothing() && self.trace.chosen(slot).is_none(),
            Claim::Gives { name, reply }
            | Claim::Labelled { name, reply }
            | Claim::Expert { name, reply } => named(name) && self.replies(slot, *reply),
            Claim::Worded(words) if answer? => {
                self.node(slot).label.as_ref() == Some(words)
                    || self.has_wording(slot, words, |it| &it.phrase)
            }
            Claim::Worded(words) => self.has_wording(slot, words, |it| &it.opposite),

            Claim::Follows(rule) => self.names_rule(slot, rule) && self.rules(slot).1 == Some(rule.row),
            Claim::Skips(rule) => self.names_rule(slot, rule) && self.rules(slot).0.contains(&rule.row),
            Claim::NeverTries(rule) => {
                *self.port(slot, &format!("when {}", rule.row))? != Operand::Value(true.into())
                    && self.wire(slot, &format!("when {}", rule.row)).is_none()
            }
            Claim::SkipsEarlier(count) => self.rules(slot).0.len() == *count,
            Claim::NoRuleWorks => is("rules") && self.rules(slot).1.is_none(),
            Claim::Favours { name, among } => {
                let best = self.trace.viewpoint.best(value.entries())?.key();
                let votes: Vec<(Slot, f64)> = (self.node(slot).rows().into_iter())
                    .filter_map(|row| {
                        let source = self.wire(slot, &format!("ranking {row}"))?;
                        let emphasis =
                            self.on(slot, &format!("emphasis {row}")).scalar().number().unwrap_or(0.0);
                        Some((source, self.trace.value(source).entry(best)?.weight * emphasis))
                    })
                    .collect();
                let is_strongest = |vote: f64| votes.iter().all(|(_, other)| *other <= vote);
                rows().count() == *among
                    && votes.iter().any(|(source, vote)| self.is_called(*source, name) && is_strongest(*vote))
            }
            Claim::NextInPlan { name } | Claim::TriesOut { name } => {
                is(if matches!(claim, Claim::NextInPlan { .. }) { "sequence" } else { "manager" })
                    && rows().any(|source| self.is_called(source, name) && self.trace.value(source) == value)
            }
            Claim::Repeats => {
                is("did")
                    && body.last_action.map(|it| Item::Action(it).key())
                        == Some(Item::Action(self.trace.decision.action()).key())
            }

            Claim::NotWorkedOut { name } => named(name) && !self.trace.is_worked_out(slot),
            Claim::Broken { name } => {
                let op = self.program().op(slot);
                named(name)
                    && (op.work == Work::GiveNothing
                        || self.program().problems().iter().any(|it| it.node == Some(op.node)))
            }
            Claim::SwitchedOff { name } => named(name) && self.node(slot).is_off,
            Claim::Unwired { name } => {
                named(name)
                    && value.is_nothing()
                    && self.program().op(slot).operands.contains(&Operand::Unwired)
            }

            Claim::LeadsNowhere { name } => named(name) && !self.trace.is_on_path(slot),
            Claim::ComesLater { rule, winner } => {
                self.names_rule(slot, winner)
                    && self.rules(slot).1 == Some(winner.row)
                    && rule.row > winner.row
                    && self.is_yes(slot, &format!("when {}", rule.row))
                    && !self.on(slot, &format!("then {}", rule.row)).is_nothing()
            }
            Claim::NotItsTurn { name } => {
                (is("sequence") || is("manager")) && rows().any(|source| self.is_called(source, name))
            }
            Claim::Dropped { name, kind } => {
                named(name) && !self.offers(slot, *kind) && rows().any(|source| self.offers(source, *kind))
            }
            Claim::Outranked { name, kind, winner } => {
                named(name)
                    && self.offers(slot, *kind)
                    && self.best_kind(slot) == Some(*winner)
                    && winner != kind
            }
            Claim::EmptyBrain | Claim::NoAnswer | Claim::Overworked | Claim::NeverOffered(_) => false,
        })
    }

    fn place_of(&self, item: &Item) -> Point {
        item.place().unwrap_or_else(|| self.senses.aim(item.action().unwrap()))
    }

    fn is_amount(&self, slot: Slot, port: &str, amount: &Amount) -> bool {
        let source = self.wire(slot, port);
        let is_from = |kind: &str| source.is_some_and(|source| self.is(self.behind(source), kind));
        self.on(slot, port).scalar().number() == Some(amount.number)
            && match &amount.of {
                Quantity::Fixed => source.is_none() || is_from("dial") || is_from("input"),
                Quantity::Gauge(gauge) => self.feels(slot, port, *gauge),
                Quantity::Dice => is_from("chance"),
                Quantity::Clock => is_from("clock"),
                Quantity::Age => is_from("feel") && self.senses.body.age() as f64 == amount.number,
                Quantity::Named(name) => source.is_some_and(|source| self.is_called(source, name)),
            }
    }

    fn stands_in_the_way(&self, slot: Slot, obstacle: Obstacle) -> Option<bool> {
        let things = self.on(slot, "things");
        let wanted = |deed: Deed| {
            things
                .entries()
                .iter()
                .filter(move |entry| deed.objects(self.senses.diet()).contains(&entry.kind()))
        };
        Some(match obstacle {
            Obstacle::NoneInReach(deed) => self.possible(deed).is_empty(),
            Obstacle::WantedOutOfReach(deed) => {
                let is_done_to = |action: &Action, entry: &Entry| match (action, entry.item().thing()) {
                    (Action::Eat(id, _), Some(Thing::Tree(tree))) => *id == tree.id,
                    (Action::Attack(victim, _) | Action::Breed(victim, _), Some(Thing::Pet { id, .. })) => {
                        *victim == id
                    }
                    (Action::Lift(square) | Action::Drop(square), Some(thing)) => {
                        *square == thing.at().square()
                    }
                    _ => false,
                };
                let possible = self.possible(deed);
                wanted(deed).count() > 0
                    && wanted(deed).all(|entry| !possible.iter().any(|action| is_done_to(action, entry)))
            }
            Obstacle::WrongThings(deed) => !things.is_nothing() && wanted(deed).count() == 0,
            Obstacle::NoFoodInReach(_) if self.wire(slot, "things").is_none() => {
                self.possible(Deed::Eat).is_empty()
            }
            Obstacle::NoFoodInReach(noun) => {
                things.entries().iter().all(|entry| self.is_a(&entry.item(), noun))
            }
            Obstacle::NotItsFood(diet) => diet == self.senses.diet() && wanted(Deed::Eat).count() == 0,
            Obstacle::OwnKind => things.entries().iter().all(|entry| self.is_a(&entry.item(), Noun::Kin)),
            Obstacle::Unready(world::BreedingBar::NoBirths) => self.now.world().rules().parents == 0.0,
            Obstacle::Unready(world::BreedingBar::Waiting(ticks)) => {
                ticks == self.now.world().ticks_to_wait(self.senses.body)
            }
            Obstacle::Unready(world::BreedingBar::WorldIsFull) => {
                self.now.world().living().count() as f64 >= self.now.world().rules().most_pets
            }
            Obstacle::PawsFull => self.senses.body.carrying,
            Obstacle::AlreadyThere => {
                things.entries().iter().any(|entry| entry.place() == Some(self.senses.body.at))
            }
            Obstacle::NoFront => self.senses.facing().is_none(),
        })
    }

    fn is_doing(&self, slot: Slot, doing: &Doing) -> Option<bool> {
        let Decision::Act(action) = self.trace.decision else { return None };
        let kind = Item::Action(action).kind();
        let heading = if let Action::Step(heading) = action { Some(heading) } else { None };
        let headway = |target: &Target| Some(heading?.way().dot(target.thing.at() - self.senses.body.at));
        Some(match doing {
            Doing::Worded(words) => self.has_wording(slot, words, |it| &it.voice),
            Doing::Deed(deed) => kind == deed.kind() && self.senses.is_possible(action),
            Doing::Grazing => matches!(action, Action::Graze(_)) && self.senses.is_possible(action),
            Doing::Pouncing => matches!(action, Action::Catch(..)) && self.senses.is_possible(action),
            Doing::Attempt(deed) => kind == deed.kind(),
            Doing::Approaching { target, gains } => {
                self.goes_by(slot, target, true) && (headway(target)? > 0.0) == *gains
            }
            Doing::Fleeing { target, gains } => {
                self.goes_by(slot, target, false) && (headway(target)? <= 0.0) == *gains
            }
            Doing::Sniffing { smell, scent, way } => {
                let (world, at) = (self.now.world(), self.senses.body.at);
                let own = smelt(world, at, scent, self.senses.aim(action))?;
                let sniffed = self.entries(*smell).iter().map(|it| self.place_of(&it.item()));
                let mut others = sniffed.filter_map(|place| smelt(world, at, scent, place));
                self.feeds(*smell, slot)
                    && others.all(|other| if *way == Way::Toward { other <= own } else { other >= own })
            }
            Doing::FallingIn(pets) => {
                let ways = self.entries(*pets).iter().filter_map(|entry| match entry.item() {
                    Item::Thing(Thing::Pet { looks, .. }) => Some(looks.facing?.way()),
                    _ => None,
                });
                self.word(slot, "by") == "same way"
                    && ways.map(|way| way.dot(heading.unwrap().way())).sum::<f64>() > 0.0
            }
            Doing::Wandering => {
                heading.is_some() && self.upstream(slot).iter().any(|it| self.word(*it, "by") == "chance")
            }
            Doing::WalkingStraight => heading? == self.senses.facing()?,
            Doing::Walking => heading.is_some(),
            Doing::Turning(turn) => action == Action::Turn(*turn),
            Doing::Resting => action == Action::Rest,
            Doing::Waiting => false,
        })
    }

    fn goes_by(&self, slot: Slot, target: &Target, is_toward: bool) -> bool {
        let (port, means_toward) = match (self.is(slot, "step"), self.word(slot, "by")) {
            (true, _) => ("things", self.word(slot, "way") == "toward"),
            (_, "distance") => ("to", self.word(slot, "best") == "lowest"),
            (_, "nearness" | "alignment") => ("to", self.word(slot, "best") == "highest"),
            _ => return false,
        };
        let goals = self.on(slot, port);
        let is_a_goal =
            goals.entries().iter().any(|entry| entry.place().unwrap().distance(target.thing.at()) < 1e-9);
        means_toward == is_toward && is_a_goal && self.stands_out(target)
    }

    /// A Recent stands for what the pet knows only if a sense feeds it straight.
    fn misses_nothing(&self, slot: Slot) -> bool {
        let source = self.wire(slot, "ranking").map(|source| self.behind(source));
        !self.is(slot, "recent") || source.is_some_and(|it| self.is(it, "see") || self.is(it, "hear"))
    }

    /// It must stand out on some wire that is all that a sense or a memory gives.
    fn stands_out(&self, target: &Target) -> bool {
        let item = Item::Thing(target.thing);
        let measure = |item: &Item| match (target.pick, item) {
            (Some(Pick::Fullest | Pick::Emptiest), Item::Thing(Thing::Tree(tree))) => tree.meals,
            (Some(Pick::MostHurt | Pick::LeastHurt), Item::Thing(Thing::Pet { looks, .. })) => looks.injury,
            (Some(Pick::Nearest | Pick::Furthest), _) => item.place().unwrap().distance(self.senses.body.at),
            _ => f64::NAN,
        };
        let is_beaten_by = |other: &Entry| match target.pick {
            Some(Pick::Nearest | Pick::Emptiest | Pick::LeastHurt) => measure(&other.item()) < measure(&item),
            _ => measure(&other.item()) > measure(&item),
        };
        let is_whole = |slot: &Slot| {
            ["see", "hear", "recent", "history", "hold", "recall", "map"]
                .iter()
                .any(|kind| self.is(*slot, kind))
                && self.misses_nothing(*slot)
        };
        let mut pools = self
            .upstream(target.slot)
            .into_iter()
            .filter(is_whole)
            .filter(|it| self.trace.value(*it).holds(item.key()));
        match target.pick {
            None => self.is_a(&item, target.noun),
            Some(Pick::Middle) => {
                let centre = self.behind(target.slot);
                self.word(centre, "to") == "centre"
                    && self
                        .on(centre, "ranking")
                        .entries()
                        .iter()
                        .all(|it| self.is_a(&it.item(), target.noun))
            }
            Some(_) => {
                self.is_a(&item, target.noun)
                    && pools.any(|pool| !self.entries(pool).iter().any(is_beaten_by))
            }
        }
    }
}
