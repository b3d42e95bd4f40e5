//! Nodes that remember, and what they keep from one tick to the next.

use std::collections::VecDeque;

use super::call::Input;
use super::{Call, EvalFn, Flow, Gist, Group, Management, Meaning, NodeKind, Picture, Port, RowNoun, Upkeep};
use crate::language::msg;
use crate::limits;
use crate::value::{Entry, Kinds, Shapes, Signal, Stored, Value, WireType};
use crate::world::{Senses, Tick};

/// What one use of one node remembers for one pet.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Memory {
    #[default]
    Blank,
    /// Newest first, with a count of the items in all of them.
    Past(VecDeque<Stored>, usize),
    /// In order of key, each with the tick when it was last on the wire.
    Met(Vec<(Entry, Tick)>),
    Streak(u64),
    Latched,
    Held {
        value: Stored,
        ticks_left: u32,
    },
    Progress {
        row: usize,
        times_done: u32,
    },
    Managing(Box<Management>),
}

impl Memory {
    /// Follows its rows to their new places. `origins` has the old place of each.
    pub fn move_rows(&mut self, origins: &[usize]) {
        let new_place = |old: usize| origins.iter().position(|origin| *origin == old).unwrap_or(old);
        match self {
            Self::Progress { row, .. } => *row = new_place(*row),
            Self::Managing(management) if management.records.len() == origins.len() => {
                management.records = origins.iter().map(|origin| management.records[*origin]).collect();
                management.in_charge = new_place(management.in_charge);
            }
            _ => {}
        }
    }

    /// Roughly the space that this takes. It decides on which tick a run stops, so it counts values and
    /// entries, whatever form they are kept in.
    #[inline]
    pub fn bytes(&self) -> usize {
        size_of::<(Value, u32)>()
            + match self {
                Self::Past(past, items) => past.len() * size_of::<Value>() + items * size_of::<Entry>(),
                Self::Met(met) => size_of_val(met.as_slice()),
                Self::Held { value, .. } => value.item_count() * size_of::<Entry>(),
                Self::Managing(management) => {
                    size_of::<Management>() + size_of_val(management.records.as_slice())
                }
                _ => 0,
            }
    }
}

const fn remembers(give: EvalFn) -> Meaning {
    Meaning::Remembers { upkeep: Upkeep::Give, give, afterwards: None }
}

pub(super) fn span(ticks: Input) -> u32 {
    ticks.count().min(limits::MEMORY_TICKS)
}

pub static HISTORY: NodeKind = NodeKind {
    name: "history",
    title: msg!("node's title" => "History"),
    group: Group::Memory,
    help: msg!(
        "What the wire carried some ticks ago, and nothing before then. A loop of wires must pass through one."
    ),
    example: msg!("The history of Place me, 8 ticks ago, tells whether the pet has got anywhere."),
    also_called: msg!("search words" => "past ago before earlier delay previous loop remember"),
    pictures: &[Picture::History],
    called: |_| msg!("name of History's wire" => "earlier {items}"),
    prose: msg!("History as a sentence" => "Look back at {value}, {ago} ticks ago"),
    sentence: &[msg!("{value}"), msg!("on the History node" => "{ago} ticks ago")],
    ports: &[
        Port::anything("value", msg!("pin's name" => "value"), msg!("The wire to remember."))
            .flow(Flow::Delayed)
            .main(),
        Port::ticks("ago", msg!("pin's name" => "ago"), 1.0, msg!("How many ticks back, from 1 to 1,000.")),
    ],
    meaning: Meaning::Remembers {
        upkeep: Upkeep::Give,
        give: EvalFn::of(&|call| call.recalling(look_back)),
        afterwards: Some(record),
    },
    gist: |_| Gist::History,
    ..NodeKind::BARE
};

fn look_back<'a>(call: Call<'a>, memory: &mut Memory) -> Signal<'a> {
    let ([_, ago], Memory::Past(past, _)) = (call.ports(), memory) else {
        return Signal::Nothing;
    };
    let index = (span(ago) as usize).checked_sub(1);
    index.and_then(|index| past.get(index)).map_or(Signal::Nothing, |value| value.to_signal(call.arena()))
}

fn record(call: Call, memory: &mut Memory, _: bool) {
    let [value, ago] = call.ports();
    let Memory::Past(past, items) = memory else {
        let newest = Stored::from(value.counted());
        *memory = Memory::Past(VecDeque::from([newest.clone()]), newest.item_count());
        return;
    };
    // A wire may ask for any tick at all next time.
    let kept = if ago.is_wired() { limits::MEMORY_TICKS } else { span(ago) } as usize;
    while past.len() > kept.max(1)
        && let Some(oldest) = past.pop_back()
    {
        *items -= oldest.item_count();
    }
    if past.len() < kept {
        // Doubling would take far more than the limit on memory counts.
        past.reserve_exact(if past.len() == past.capacity() {
            (kept - past.len()).min(past.len() / 4 + 8)
        } else {
            0
        });
        past.push_front(Stored::Value(Value::NOTHING));
    } else {
        // The oldest value's room is used again for the newest.
        past.rotate_right(1);
    }
    *items -= past[0].item_count();
    past[0].overwrite(value.counted());
    *items += past[0].item_count();
}

pub static RECENT: NodeKind = NodeKind {
    name: "recent",
    title: msg!("node's title" => "Recent"),
    group: Group::Memory,
    help: msg!(
        "Every item that was on the wire lately, fading with age. A thing seen to be gone is dropped. \
         A spot is never gone, so remember the things on it."
    ),
    example: msg!("Over 200 ticks, a tree last seen 50 ticks ago has weight 0.75."),
    also_called: msg!("search words" => "remember memory lately seen recall"),
    pictures: &[Picture::Book],
    called: |_| msg!("name of Recent's wire" => "recent {items}"),
    prose: msg!("Recent as a sentence" => "Remember {ranking} for {ticks} ticks"),
    sentence: &[msg!("{ranking}"), msg!("on the Recent node" => "for {ticks} ticks")],
    ports: &[
        Port::ranking(msg!("The items to remember.")),
        Port::ticks(
            "ticks",
            msg!("pin's name" => "ticks"),
            100.0,
            msg!("How long to remember them, this tick included."),
        ),
    ],
    meaning: Meaning::Remembers {
        upkeep: Upkeep::Update(meet),
        give: EvalFn::of(&|call| call.recalling(recent)),
        afterwards: None,
    },
    gist: |node| Gist::Recent { ranking: node.wire(0) },
    ..NodeKind::BARE
};

/// Returns whether it now holds too many.
fn meet(call: Call, memory: &mut Memory) -> bool {
    let [ranking, ticks] = call.ports();
    let (now, span) = (call.senses().tick(), Tick::from(span(ticks)));
    let Memory::Met(met) = memory else {
        *memory = Memory::Met(Vec::new());
        return meet(call, memory);
    };
    // Both lists are in order of key, so one pass through each lines them up.
    let (arrivals, mut at) = (ranking.entries(), 0);
    for arrival in arrivals {
        while met.get(at).is_some_and(|(old, _)| old.key() < arrival.key()) {
            at += 1;
        }
        match met.get_mut(at).filter(|(old, _)| old.key() == arrival.key()) {
            Some((old, then)) if old.sensed > arrival.sensed => (old.weight, *then) = (arrival.weight, now),
            Some(place) => *place = (*arrival, now),
            None => {
                // Doubling would take far more than the limit on memory counts.
                met.reserve_exact(if met.len() == met.capacity() { met.len() / 8 + 4 } else { 0 });
                met.insert(at, (*arrival, now));
            }
        }
        at += 1;
    }
    let (senses, view) = (call.senses(), call.senses().field_of_view());
    let mut kept: usize = 0;
    for index in 0..met.len() {
        let (entry, then) = &met[index];
        // Most of what is remembered is out of view, which is quick to tell.
        let is_in_view = (entry.sensed < now) & entry.spot().is_some_and(|at| view.holds(at));
        if now - then < span && !(is_in_view && is_gone(senses, entry)) {
            if kept < index {
                met[kept] = met[index];
            }
            kept += 1;
        }
    }
    met.truncate(kept);
    met.len() > limits::ITEMS
}

#[cold]
fn is_gone(senses: &Senses, entry: &Entry) -> bool {
    entry.item().thing().is_some_and(|thing| senses.sees_gone(&thing))
}

fn recent<'a>(call: Call<'a>, memory: &mut Memory) -> Signal<'a> {
    let ([_, ticks], Memory::Met(met)) = (call.ports(), memory) else { return Signal::Nothing };
    let (now, span) = (call.senses().tick(), f64::from(span(ticks)));
    let faded = |(entry, then): &(Entry, Tick)| {
        entry.weighing(entry.weight * (1.0 - f64::from((now - then) as u32) / span))
    };
    let value = call.in_key_order(met.iter().map(faded));
    if let Some(kept) = call.viewpoint().within_limit(value.entries()) {
        met.retain(|(entry, _)| kept.holds(entry.key()));
    }
    value
}

pub static STREAK: NodeKind = NodeKind {
    name: "streak",
    title: msg!("node's title" => "Streak"),
    group: Group::Memory,
    help: msg!("How many ticks in a row the wire has been yes."),
    example: msg!("Yes, yes, no, yes gives 1, 2, 0, 1."),
    also_called: msg!("search words" => "count row how long timer"),
    pictures: &[Picture::Tally],
    called: |_| msg!("name of Streak's wire" => "ticks in a row"),
    prose: msg!("Streak as a sentence" => "Count one more tick in a row {when}"),
    sentence: &[msg!("on the Streak node" => "ticks in a row"), msg!("on the Streak node" => "that {when}")],
    ports: &[Port::yes_no(
        "when",
        msg!("pin's name" => "when"),
        true,
        msg!("Counted while yes. Anything else starts again from 0."),
    )],
    gives: |_| Ok(WireType::NUMBER),
    meaning: remembers(EvalFn::of(&|call| {
        call.recalling(|call, memory| {
            let [when] = call.ports();
            let before = if let Memory::Streak(ticks) = *memory { ticks } else { 0 };
            let ticks = if when.is_yes() { before + 1 } else { 0 };
            match memory {
                Memory::Streak(count) => *count = ticks,
                _ => *memory = Memory::Streak(ticks),
            }
            Signal::scalar_of(ticks as f64)
        })
    })),
    ..NodeKind::BARE
};

pub static LATCH: NodeKind = NodeKind {
    name: "latch",
    title: msg!("node's title" => "Latch"),
    group: Group::Memory,
    help: msg!(
        "Says yes from when it is switched on until it is switched off. If both come at once, off wins."
    ),
    example: msg!("On above hunger 50 and off below 20: the pet keeps eating until it is full."),
    also_called: msg!("search words" => "switch until mood stay on off toggle"),
    pictures: &[Picture::Switch],
    called: |_| msg!("name of Latch's wire" => "Latch is on"),
    prose: msg!("Latch as a sentence" => "Switch on {on}, and switch off {off}"),
    sentence: &[msg!("on the Latch node" => "on if {on}"), msg!("on the Latch node" => "off if {off}")],
    ports: &[
        Port::yes_no("on", msg!("pin's name" => "on"), false, msg!("Switches it on.")),
        Port::yes_no("off", msg!("pin's name" => "off"), false, msg!("Switches it off.")),
    ],
    gives: |_| Ok(WireType::YES_NO),
    meaning: remembers(EvalFn::of(&|call| {
        call.recalling(|call, memory| {
            let [on, off] = call.ports();
            let was_on = matches!(memory, Memory::Latched);
            let is_on = !off.is_yes() && (was_on || on.is_yes());
            if is_on != was_on {
                *memory = if is_on { Memory::Latched } else { Memory::Blank };
            }
            Signal::scalar_of(is_on)
        })
    })),
    gist: |node| Gist::Latch { on: node.operand(0), off: node.operand(1) },
    ..NodeKind::BARE
};

pub static HOLD: NodeKind = NodeKind {
    name: "hold",
    title: msg!("node's title" => "Hold"),
    group: Group::Memory,
    help: msg!(
        "Takes the value when told to, and keeps giving it for some ticks. While holding, it cannot be told again."
    ),
    example: msg!("Hold a random step for 5 ticks, and the pet walks in a line instead of jittering."),
    also_called: msg!("search words" => "keep freeze stick commit sample"),
    pictures: &[Picture::Pause],
    called: |_| msg!("name of Hold's wire" => "the held {item}"),
    prose: msg!("Hold as a sentence" => "Take {value} {when}, and hold it for {ticks} ticks"),
    sentence: &[
        msg!("{value}"),
        msg!("on the Hold node" => "when {when}"),
        msg!("on the Hold node" => "for {ticks} ticks"),
    ],
    ports: &[
        Port::anything("value", msg!("pin's name" => "value"), msg!("What to take."))
            .flow(Flow::Offers)
            .main(),
        Port::yes_no("when", msg!("pin's name" => "when"), true, msg!("Tells it to take the value.")),
        Port::ticks(
            "ticks",
            msg!("pin's name" => "ticks"),
            5.0,
            msg!("How long to give it, this tick included."),
        ),
    ],
    meaning: remembers(EvalFn::of(&|call| {
        call.recalling(|call, memory| {
            let [value, when, ticks] = call.ports();
            if let Memory::Held { value, ticks_left } = memory {
                let held = value.to_signal(call.arena());
                *ticks_left -= 1;
                if *ticks_left == 0 {
                    *memory = Memory::Blank;
                }
                return held;
            }
            if !when.is_yes() || span(ticks) == 0 {
                return Signal::Nothing;
            }
            if span(ticks) > 1 {
                *memory = Memory::Held { value: value.value().into(), ticks_left: span(ticks) - 1 };
            }
            value.choose()
        })
    })),
    gist: |node| Gist::Hold { value: node.wire(0), when: node.operand(1) },
    ..NodeKind::BARE
};

pub static SEQUENCE: NodeKind = NodeKind {
    name: "sequence",
    title: msg!("node's title" => "Sequence"),
    group: Group::Memory,
    help: msg!(
        "Does each part so many times, then starts again. A part that gives nothing is skipped. \
         It moves on only when the pet really takes its advice."
    ),
    example: msg!("Turn 3 times, then step 12 times. If hunger interrupts, it carries on where it left off."),
    also_called: msg!("search words" => "order steps repeat then next routine concentrate plan after first dance"),
    pictures: &[Picture::Steps],
    called: |_| msg!("name of Sequence's wire" => "the next part"),
    prose: msg!("Sequence as a sentence" => "Do these in turn, and then again"),
    row_prose: msg!("a row of Sequence as a sentence" => "do {do}, {times} times"),
    row_sentence: &[msg!("{do}"), msg!("on the Sequence node" => "{times} times")],
    row: &[
        Port::wire(
            "do",
            msg!("pin's name" => "do"),
            Shapes::ACTIONS,
            msg!("Sequence: in the unwired blank do" => "do …"),
            msg!("What to do in this part."),
        )
        .flow(Flow::Offers),
        Port::number("times", msg!("pin's name" => "times"), 1.0, msg!("How many times to do it.")),
    ],
    row_noun: RowNoun::Part,
    gives: |node| {
        let common = node.common_to_rows(0)?;
        Ok(if common == WireType::Unknown { WireType::Ranking(Kinds::ACTIONS) } else { common })
    },
    meaning: Meaning::Remembers {
        upkeep: Upkeep::None,
        give: EvalFn::of(&|call| call.recalling(current_part)),
        afterwards: Some(move_on),
    },
    gist: |_| Gist::Sequence,
    ..NodeKind::BARE
};

fn progress(memory: &Memory) -> (usize, u32) {
    if let Memory::Progress { row, times_done } = *memory { (row, times_done) } else { (0, 0) }
}

fn current_part<'a>(call: Call<'a>, memory: &mut Memory) -> Signal<'a> {
    let (count, (current, _)) = (call.rows::<2>(0).len(), progress(memory));
    let mut parts =
        (current.min(count)..count).chain(0..current.min(count)).map(|row| call.ports_from(2 * row));
    let part = parts.find(|[part, times]| times.count() > 0 && !part.value().is_nothing());
    part.map_or(Signal::Nothing, |[part, _]| part.choose())
}

fn move_on(call: Call, memory: &mut Memory, was_obeyed: bool) {
    let Some(row) = call.choice().filter(|_| was_obeyed).map(|port| port / 2) else { return };
    let ((current, times_done), [_, times]) = (progress(memory), call.ports_from(2 * row));
    let times_done = if row == current { times_done + 1 } else { 1 };
    *memory = if times_done < times.count() {
        Memory::Progress { row, times_done }
    } else {
        Memory::Progress { row: (row + 1) % call.rows::<2>(0).len(), times_done: 0 }
    };
}
