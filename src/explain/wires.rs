//! Small questions about the wires of one thought, which the other parts share.

use super::Explainer;
use super::fact::{Noun, Reply, Things};
use super::wording::in_a_phrase;
use crate::brain::{Expert, agreeing};
use crate::compile::{Op, Work};
use crate::language::{Stretch, localised, stretches};
use crate::nodes::gist::{Heard, Place, Seen};
use crate::nodes::{Flow, Gist, Operand, Slot};
use crate::text::{exact_number, short_number, squeeze};
use crate::value::{Entry, Key, Kind, Kinds, Scalar, WireType};

impl<'a> Explainer<'a> {
    pub(super) fn op(self, slot: Slot) -> &'a Op {
        self.program().op(slot)
    }

    /// An op that is broken or switched off does not do what its kind does.
    pub(super) fn gist(self, slot: Slot) -> Gist<'a> {
        if self.op(slot).work == Work::Run { self.program().signature(slot).gist() } else { Gist::Other }
    }

    /// What an op hands on, if that is all that it does.
    pub(super) fn handed_on(self, slot: Slot) -> Option<&'a Operand> {
        let Work::Pass(index) = self.op(slot).work else { return None };
        self.op(slot).operands.get(index)
    }

    /// The op that really works out a value, behind any experts and inputs that hand it on.
    pub(super) fn maker(self, slot: Slot) -> Slot {
        std::iter::successors(Some(slot), |slot| self.handed_on(*slot)?.wire()).last().unwrap_or(slot)
    }

    pub(super) fn scalar(self, operand: &Operand) -> Scalar {
        match operand {
            Operand::Wire(source) => self.trace.value(*source).scalar(),
            Operand::Value(value) => *value,
            Operand::Unwired | Operand::OwnDial(_) | Operand::Word(_) | Operand::Name(_) => Scalar::Nothing,
        }
    }

    pub(super) fn is_yes(self, operand: &Operand) -> bool {
        self.scalar(operand) == Scalar::YesNo(true)
    }

    /// The number on a port, if it is typed in or comes from a dial.
    pub(super) fn fixed_number(self, operand: &Operand) -> Option<f64> {
        let origin = operand.wire().map_or(Some(operand), |source| self.handed_on(self.maker(source)))?;
        self.scalar(if matches!(origin, Operand::OwnDial(_)) { operand } else { origin }).number()
    }

    pub(super) fn is_nothing(self, slot: Slot) -> bool {
        self.trace.value(slot).is_nothing()
    }

    pub(super) fn entries(self, slot: Slot) -> &'a [Entry] {
        self.trace.value(slot).entries()
    }

    pub(super) fn best(self, slot: Slot) -> Option<&'a Entry> {
        self.trace.viewpoint.best(self.entries(slot))
    }

    /// The wires that had a say in an op's value on this tick.
    pub(super) fn inputs(self, slot: Slot) -> impl Iterator<Item = (Slot, Flow)> {
        let used = self.op(slot).ports_used(self.trace.chosen(slot));
        used.filter(move |(index, ..)| self.program().signature(slot).matters(*index))
            .map(|(_, source, flow)| (source, flow))
    }

    /// The inputs whose items pass through.
    pub(super) fn carriers(self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.inputs(slot).filter(|(_, flow)| *flow != Flow::Steers).map(|(source, _)| source)
    }

    /// The ops that an item came through, from a wire down to where it began.
    pub(super) fn trail(self, from: Slot, item: Key) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(from), move |slot| {
            self.carriers(*slot).find(|source| self.trace.value(*source).holds(item))
        })
    }

    /// The expert that an op is a use of.
    pub(super) fn expert_used(self, slot: Slot) -> Option<&'a Expert> {
        self.species.brain().expert(self.node(slot)?.expert()?)
    }

    /// Some of an expert's wording, translated, with its blanks filled from this use of it.
    pub(super) fn filled_in(self, slot: Slot, wording: &str) -> Option<String> {
        let (op, expert) = (self.op(slot), self.expert_used(slot)?);
        let inner = self.program().scope(*self.program().scope(op.scope).inner.get(&op.node)?);
        let input = |name: &str| {
            let (id, _) = expert.nodes.iter().find(|(_, node)| node.input_name() == Some(name))?;
            inner.slot(*id)
        };
        let (mut text, mut last_blank) = (String::new(), String::new());
        for stretch in stretches(&localised(wording), |name| input(name).is_some()) {
            match stretch {
                Stretch::Words(words) => text += &agreeing(&last_blank, words),
                Stretch::Blank(name) => {
                    last_blank = self.in_a_blank(input(name)?)?;
                    text += &last_blank;
                }
            }
        }
        Some(squeeze(&text)).filter(|text| !text.is_empty())
    }

    fn in_a_blank(self, input: Slot) -> Option<String> {
        match (self.fixed_number(&Operand::Wire(input)), self.reply(input)) {
            (Some(number), _) => Some(exact_number(number)),
            (None, Reply::Plain(number @ Scalar::Number(_))) => number.number().map(short_number),
            (None, Reply::Things(things)) => Some(in_a_phrase(things.noun).to_owned()),
            _ => None,
        }
    }

    pub(super) fn reply(self, slot: Slot) -> Reply {
        let things = self.things(slot);
        match self.program().wire_type(slot) {
            WireType::Each(..) => Reply::Each(things),
            WireType::Ranking(_) if things.noun == Noun::Move => {
                Reply::Move(self.best(slot).map(|best| best.kind()))
            }
            WireType::Ranking(_) => Reply::Things(things),
            WireType::Plain(_) | WireType::Unknown => Reply::Plain(self.trace.value(slot).scalar()),
        }
    }

    /// What is on a wire or, while it is empty, what would be.
    pub(super) fn things(self, slot: Slot) -> Things {
        let entries = self.entries(slot);
        let kinds: Kinds = match entries {
            [] => self.program().wire_type(slot).kinds().unwrap_or_default(),
            _ => entries.iter().map(|entry| entry.kind()).collect(),
        };
        let only_carrier = |slot: &Slot| {
            let mut carriers = self.carriers(*slot);
            carriers.next().filter(|_| carriers.next().is_none())
        };
        let origin = std::iter::successors(Some(slot), only_carrier).last().unwrap_or(slot);
        let is_all = |kind: Kind| kinds == Kinds::of(&[kind]);
        let noun = match self.gist(origin) {
            _ if kinds.are_actions() => Noun::Move,
            Gist::See(Seen::Rivals) | Gist::Hear(Heard::Rivals) if is_all(Kind::Pet) => Noun::Rival,
            Gist::See(Seen::Kin) | Gist::Hear(Heard::Kin) if is_all(Kind::Pet) => Noun::Kin,
            Gist::Place(Place::Home) if is_all(Kind::Spot) => Noun::Home,
            Gist::NestPlan if is_all(Kind::Spot) => Noun::NestSquare,
            _ if is_all(Kind::Tree) => Noun::Tree,
            _ if is_all(Kind::Grass) => Noun::Grass,
            _ if is_all(Kind::Wall) => Noun::Wall,
            _ if is_all(Kind::Rock) => Noun::Rock,
            _ if is_all(Kind::Pet) => Noun::Pet,
            _ if is_all(Kind::Spot) => Noun::Spot,
            _ => Noun::Thing,
        };
        Things { noun, count: entries.len() }
    }
}
