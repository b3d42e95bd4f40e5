//! Map and Shift: nodes that turn each item into another.

use super::words::{Words, words};
use super::{Call, Flow, Group, Meaning, NodeKind, Picture, Port, Signature};
use crate::value::{Entry, Kind, Kinds, Shapes, Signal, WireType};
use crate::world::Thing;

words! {
    enum To {
        Spot "spot" as "their spots": "Where each thing stands.",
        Landing "landing" as "where I'd be": "Where each action would leave the pet.",
        Target "target" as "their targets": "The thing that each action acts on.",
    }
}

impl To {
    fn fits(node: &Signature, word: usize) -> bool {
        node.may_hold(0, if Self::from_index(word) == Self::Spot { Kinds::THINGS } else { Kinds::ACTIONS })
    }
}

pub static MAP: NodeKind = NodeKind {
    name: "map",
    title: "Map",
    group: Group::Rankings,
    help: "Turns things into the spots where they stand, or actions into where they lead. Weights stay as they are.",
    example: "A rock is not its spot. Map rocks to spots before removing them from the nest plan.",
    also_called: "convert spot landing target position where",
    pictures: &[Picture::Target],
    called: |_| "their {items}",
    prose: "Turn {ranking} into {to}",
    sentence: &["{ranking}", "to {to}"],
    ports: &[
        Port::ranking("The items to turn into others.").flow(Flow::Steers),
        Port::fitting_choice::<To>("to", To::fits, "What to turn them into."),
    ],
    gives: |node| {
        Ok(match node.word(1) {
            To::Spot | To::Landing => WireType::ranking_of(Kind::Spot),
            To::Target => WireType::Ranking(Kinds::THINGS),
        })
    },
    meaning: Meaning::pure(&|call| {
        let [ranking, to] = call.ports();
        let (senses, entries) = (call.senses(), ranking.entries());
        match to.word() {
            To::Spot => mapped(call, entries, |entry| entry.spot().map(Thing::Spot)),
            To::Landing => {
                mapped(call, entries, |entry| Some(Thing::Spot(senses.landing(entry.item().action()?))))
            }
            To::Target => mapped(call, entries, |entry| senses.target(entry.item().action()?)),
        }
    }),
    ..NodeKind::BARE
};

pub static SHIFT: NodeKind = NodeKind {
    name: "shift",
    title: "Shift",
    group: Group::Rankings,
    help: "Moves each thing's spot along the way from one place to another.",
    example: "Shift me along the way from a rival to me, times 1: the spot as far beyond me as the rival is behind.",
    also_called: "vector offset move spot mirror beyond predict",
    pictures: &[Picture::Compass],
    called: |_| "shifted spots",
    prose: "Shift {things} along the way from {from} to {to}, times {times}",
    sentence: &["{things}", "along from {from}", "to {to}", "× {times}"],
    ports: &[
        Port::wire("things", Shapes::THINGS, "some things", "The things whose spots are moved.").main(),
        Port::wire("from", Shapes::THINGS, "me", "The way starts at the best of these."),
        Port::wire("to", Shapes::THINGS, "me", "The way ends at the best of these."),
        Port::number("times", 1.0, "How many times to go that way."),
    ],
    gives: |_| Ok(WireType::ranking_of(Kind::Spot)),
    meaning: Meaning::pure(&|call| shift(call).unwrap_or(Signal::Nothing)),
    ..NodeKind::BARE
};

fn shift<'a>(call: Call<'a>) -> Option<Signal<'a>> {
    let [things, from, to, times] = call.ports();
    let way = (to.best_place()? - from.best_place()?) * times.number()?;
    Some(mapped(call, things.entries(), |entry| Thing::spot(entry.spot()? + way)))
}

/// Each entry turned into a thing, if it becomes one.
#[inline(always)]
fn mapped<'a>(call: Call<'a>, entries: &[Entry], thing: impl Fn(&Entry) -> Option<Thing>) -> Signal<'a> {
    let mut things = call.list(entries.len());
    for entry in entries {
        if let Some(thing) = thing(entry) {
            things.push(entry.turned_into(thing));
        }
    }
    Signal::ranking(things)
}
