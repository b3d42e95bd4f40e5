//! Map and Shift: nodes that turn each item into another.

use super::words::{Words, words};
use super::{Call, Flow, Group, Meaning, NodeKind, Picture, Port, Signature, Word};
use crate::language::msg;
use crate::value::{Entry, Kind, Kinds, Shapes, Signal, WireType};
use crate::world::Thing;

words! {
    enum To {
        Spot => Word::new("spot", msg!("Map: choice" => "their spots"), msg!("Where each thing stands.")),
        Landing => Word::new(
            "landing",
            msg!("Map: choice" => "where I'd be"),
            msg!("Where each action would leave the pet."),
        ),
        Target => Word::new(
            "target",
            msg!("Map: choice" => "their targets"),
            msg!("The thing that each action acts on."),
        ),
    }
}

impl To {
    fn fits(node: &Signature, word: usize) -> bool {
        node.may_hold(0, if Self::from_index(word) == Self::Spot { Kinds::THINGS } else { Kinds::ACTIONS })
    }
}

pub static MAP: NodeKind = NodeKind {
    name: "map",
    title: msg!("node's title" => "Map"),
    group: Group::Rankings,
    help: msg!(
        "Turns things into the spots where they stand, or actions into where they lead. Weights stay as they are."
    ),
    example: msg!("A rock is not its spot. Map rocks to spots before removing them from the nest plan."),
    also_called: msg!("search words" => "convert spot landing target position where"),
    pictures: &[Picture::Target],
    called: |_| msg!("name of Map's wire" => "their {items}"),
    prose: msg!("Map as a sentence" => "Turn {ranking} into {to}"),
    sentence: &[msg!("{ranking}"), msg!("on the Map node" => "to {to}")],
    ports: &[
        Port::ranking(msg!("The items to turn into others.")).flow(Flow::Steers),
        Port::fitting_choice::<To>(
            "to",
            msg!("pin's name" => "to"),
            To::fits,
            msg!("What to turn them into."),
        ),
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
    title: msg!("node's title" => "Shift"),
    group: Group::Rankings,
    help: msg!("Moves each thing's spot along the way from one place to another."),
    example: msg!(
        "Shift me along the way from a rival to me, times 1: the spot as far beyond me as the rival is behind."
    ),
    also_called: msg!("search words" => "vector offset move spot mirror beyond predict"),
    pictures: &[Picture::Compass],
    called: |_| msg!("name of Shift's wire" => "shifted spots"),
    prose: msg!("Shift as a sentence" => "Shift {things} along the way from {from} to {to}, times {times}"),
    sentence: &[
        msg!("{things}"),
        msg!("on the Shift node" => "along from {from}"),
        msg!("on the Shift node" => "to {to}"),
        msg!("× {times}"),
    ],
    ports: &[
        Port::wire(
            "things",
            msg!("pin's name" => "things"),
            Shapes::THINGS,
            msg!("Shift: in the unwired blank things" => "some things"),
            msg!("The things whose spots are moved."),
        )
        .main(),
        Port::wire(
            "from",
            msg!("pin's name" => "from"),
            Shapes::THINGS,
            msg!("Shift: in the unwired blank from" => "me"),
            msg!("The way starts at the best of these."),
        ),
        Port::wire(
            "to",
            msg!("pin's name" => "to"),
            Shapes::THINGS,
            msg!("Shift: in the unwired blank to" => "me"),
            msg!("The way ends at the best of these."),
        ),
        Port::number("times", msg!("pin's name" => "times"), 1.0, msg!("How many times to go that way.")),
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
