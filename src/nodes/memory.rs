//! Nodes that remember, and what they keep from one tick to the next.

use std::collections::VecDeque;
use std::mem::{size_of, take};

use super::call::Input;
use super::{Call, Flow, Group, Meaning, NodeKind, Port};
use crate::limits;
use crate::value::{Entry, Kinds, Shapes, Value, WireType};
use crate::world::Tick;

/// What one use of one node remembers for one pet.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Memory {
    #[default]
    Blank,
    /// Newest first, with a count of the items in all of them.
    Past(VecDeque<Value>, usize),
    /// In order of key, each with the tick when it was last on the wire.
    Met(Vec<(Entry, Tick)>),
    Streak(u64),
    Latched,
    Held {
        value: Value,
        ticks_left: u32,
    },
    Progress {
        row: usize,
        times_done: u32,
    },
}

impl Memory {
    /// Roughly the space that this takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Past(past, items) => past.len() * size_of::<Value>() + items * size_of::<Entry>(),
                Self::Met(met) => size_of_val(met.as_slice()),
                Self::Held { value, .. } => size_of_val(value.entries()),
                _ => 0,
            }
    }
}

const fn remembers(give: fn(&Call, &mut Memory) -> Value) -> Meaning {
    Meaning::Remembers { give, afterwards: None }
}

fn span(ticks: Input) -> u32 {
    ticks.count().min(limits::MEMORY_TICKS)
}

pub static HISTORY: NodeKind = NodeKind {
    name: "history",
    title: "History",
    group: Group::Memory,
    help: "What the wire carried some ticks ago, and nothing before then. A loop of wires must pass through one.",
    example: "The history of Place me, 8 ticks ago, tells whether the pet has got anywhere.",
    also_called: "past ago before earlier delay previous loop remember",
    prose: "Look back at {value}, {ago} ticks ago",
    sentence: &["{value}", "{ago} ticks ago"],
    ports: &[
        Port::anything("value", "The wire to remember.").flow(Flow::Delayed),
        Port::ticks("ago", 1.0, "How many ticks back, from 1 to 1,000."),
    ],
    meaning: Meaning::Remembers { give: look_back, afterwards: Some(record) },
    ..NodeKind::BARE
};

fn look_back(call: &Call, memory: &mut Memory) -> Value {
    let ([_, ago], Memory::Past(past, _)) = (call.ports(), memory) else {
        return Value::NOTHING;
    };
    let index = (span(ago) as usize).checked_sub(1);
    index.and_then(|index| past.get(index)).cloned().unwrap_or(Value::NOTHING)
}

fn record(call: &Call, memory: &mut Memory, _: bool) {
    let [value, ago] = call.ports();
    let (mut past, mut items) = match take(memory) {
        Memory::Past(past, items) => (past, items),
        _ => Default::default(),
    };
    items += value.entries().len();
    past.push_front(value.value().clone());
    // A wire may ask for any tick at all next time.
    let kept = if ago.is_wired() { limits::MEMORY_TICKS } else { span(ago) } as usize;
    items -= past.drain(kept.min(past.len())..).map(|old| old.entries().len()).sum::<usize>();
    *memory = Memory::Past(past, items);
}

pub static RECENT: NodeKind = NodeKind {
    name: "recent",
    title: "Recent",
    group: Group::Memory,
    help: "Every item that was on the wire lately, fading with age. A thing seen to be gone is dropped. \
           A spot is never gone, so remember the things on it.",
    example: "Over 200 ticks, a tree last seen 50 ticks ago has weight 0.75.",
    also_called: "remember memory lately seen recall",
    prose: "Remember {ranking} for {ticks} ticks",
    sentence: &["{ranking}", "for {ticks} ticks"],
    ports: &[
        Port::ranking("The items to remember."),
        Port::ticks("ticks", 100.0, "How long to remember them, this tick included."),
    ],
    meaning: remembers(recent),
    ..NodeKind::BARE
};

fn recent(call: &Call, memory: &mut Memory) -> Value {
    let [ranking, ticks] = call.ports();
    let (now, span) = (call.senses.tick(), Tick::from(span(ticks)));
    let mut met = match take(memory) {
        Memory::Met(met) => met,
        _ => Vec::new(),
    };
    for entry in ranking.entries() {
        match met.binary_search_by_key(&entry.key(), |(old, _)| old.key()) {
            Ok(at) => met[at] = (entry.or_fresher(met[at].0).weighing(entry.weight), now),
            Err(at) => met.insert(at, (*entry, now)),
        }
    }
    let is_gone =
        |entry: &Entry| entry.sensed < now && entry.item.thing().is_some_and(|it| call.senses.sees_gone(it));
    met.retain(|(entry, then)| now - then < span && !is_gone(entry));
    let faded = |(entry, then): &(Entry, Tick)| {
        entry.weighing(entry.weight * (1.0 - (now - then) as f64 / span as f64))
    };
    let value = Value::in_key_order(met.iter().map(faded).collect());
    if let Some(kept) = call.viewpoint().within_limit(&value) {
        met.retain(|(entry, _)| kept.holds(entry.key()));
    }
    *memory = Memory::Met(met);
    value
}

pub static STREAK: NodeKind = NodeKind {
    name: "streak",
    title: "Streak",
    group: Group::Memory,
    help: "How many ticks in a row the wire has been yes.",
    example: "Yes, yes, no, yes gives 1, 2, 0, 1.",
    also_called: "count row how long timer",
    prose: "Count one more tick in a row {when}",
    sentence: &["ticks in a row", "that {when}"],
    ports: &[Port::yes_no("when", true, "Counted while yes. Anything else starts again from 0.")],
    gives: |_| Ok(WireType::NUMBER),
    meaning: remembers(|call, memory| {
        let [when] = call.ports();
        let before = if let Memory::Streak(ticks) = *memory { ticks } else { 0 };
        let ticks = if when.is_yes() { before + 1 } else { 0 };
        *memory = Memory::Streak(ticks);
        Value::scalar_of(ticks as f64)
    }),
    ..NodeKind::BARE
};

pub static LATCH: NodeKind = NodeKind {
    name: "latch",
    title: "Latch",
    group: Group::Memory,
    help: "Says yes from when it is switched on until it is switched off. If both come at once, off wins.",
    example: "On above hunger 50 and off below 20: the pet keeps eating until it is full.",
    also_called: "switch until mood stay on off toggle",
    prose: "Switch on {on}, and switch off {off}",
    sentence: &["on if {on}", "off if {off}"],
    ports: &[Port::yes_no("on", false, "Switches it on."), Port::yes_no("off", false, "Switches it off.")],
    gives: |_| Ok(WireType::YES_NO),
    meaning: remembers(|call, memory| {
        let [on, off] = call.ports();
        let is_on = !off.is_yes() && (*memory == Memory::Latched || on.is_yes());
        *memory = if is_on { Memory::Latched } else { Memory::Blank };
        Value::scalar_of(is_on)
    }),
    ..NodeKind::BARE
};

pub static HOLD: NodeKind = NodeKind {
    name: "hold",
    title: "Hold",
    group: Group::Memory,
    help: "Takes the value when told to, and keeps giving it for some ticks. While holding, it cannot be told again.",
    example: "Hold a random step for 5 ticks, and the pet walks in a line instead of jittering.",
    also_called: "keep freeze stick commit sample",
    prose: "Take {value} {when}, and hold it for {ticks} ticks",
    sentence: &["{value}", "when {when}", "for {ticks} ticks"],
    ports: &[
        Port::anything("value", "What to take.").flow(Flow::Offers),
        Port::yes_no("when", true, "Tells it to take the value."),
        Port::ticks("ticks", 5.0, "How long to give it, this tick included."),
    ],
    meaning: remembers(|call, memory| {
        let [value, when, ticks] = call.ports();
        let (value, ticks_left) = match take(memory) {
            Memory::Held { value, ticks_left } => (value, ticks_left),
            _ if when.is_yes() && span(ticks) > 0 => (value.choose(), span(ticks)),
            _ => return Value::NOTHING,
        };
        if ticks_left > 1 {
            *memory = Memory::Held { value: value.clone(), ticks_left: ticks_left - 1 };
        }
        value
    }),
    ..NodeKind::BARE
};

pub static SEQUENCE: NodeKind = NodeKind {
    name: "sequence",
    title: "Sequence",
    group: Group::Memory,
    help: "Does each part so many times, then starts again. A part that gives nothing is skipped. \
           It moves on only when the pet really takes its advice.",
    example: "Turn 3 times, then step 12 times. If hunger interrupts, it carries on where it left off.",
    also_called: "order steps repeat then next routine concentrate plan",
    prose: "Do these in turn, and then again",
    row_prose: "do {do}, {times} times",
    row_sentence: &["{do}", "{times} times"],
    row: &[
        Port::wire("do", Shapes::ACTIONS, "do …", "What to do in this part.")
            .flow(Flow::Offers)
            .when_wired("do this"),
        Port::number("times", 1.0, "How many times to do it."),
    ],
    row_noun: "part",
    gives: |node| {
        let common = node.common_to_rows(0)?;
        Ok(if common == WireType::Unknown { WireType::Ranking(Kinds::ACTIONS) } else { common })
    },
    meaning: Meaning::Remembers { give: current_part, afterwards: Some(move_on) },
    ..NodeKind::BARE
};

fn progress(memory: &Memory) -> (usize, u32) {
    if let Memory::Progress { row, times_done } = *memory { (row, times_done) } else { (0, 0) }
}

fn current_part(call: &Call, memory: &mut Memory) -> Value {
    let (current, times_done) = progress(memory);
    let rows = call.rows(0).enumerate();
    let mut from_current = rows.clone().skip(current).chain(rows.take(current));
    let Some((row, [part, _])) =
        from_current.find(|(_, [part, times])| times.count() > 0 && !part.value().is_nothing())
    else {
        return Value::NOTHING;
    };
    let times_done = if row == current { times_done } else { 0 };
    *memory = Memory::Progress { row, times_done };
    part.choose()
}

fn move_on(call: &Call, memory: &mut Memory, was_obeyed: bool) {
    let (row, times_done) = progress(memory);
    let mut rows = call.rows(0);
    let row_count = rows.len();
    if let Some([_, times]) = rows.nth(row).filter(|_| was_obeyed) {
        *memory = if times_done + 1 < times.count() {
            Memory::Progress { row, times_done: times_done + 1 }
        } else {
            Memory::Progress { row: (row + 1) % row_count, times_done: 0 }
        };
    }
}
