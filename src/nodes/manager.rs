//! Manager, the only node that learns: it finds out which of its subordinates earns most.

use super::memory::span;
use super::{Call, EvalFn, Flow, Gist, Group, Meaning, Memory, NodeKind, Picture, Port, RowNoun, Upkeep};
use crate::language::msg;
use crate::value::{Kinds, Shapes, Signal, WireType};
use crate::world::Tick;

/// The share of turns that go to another subordinate, in case it has become better.
const CURIOSITY: f64 = 0.1;
/// Earnings that differ by less are the same, apart from rounding.
const HAIR: f64 = 1e-9;
const FIXED_PORTS: usize = 3;

/// How one subordinate has done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// Reward a tick. Its latest turn counts as much as all the earlier ones.
    pub earns: Option<f64>,
    pub turns: u32,
    ended_at: Tick,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Management {
    pub records: Vec<Record>,
    pub in_charge: usize,
    /// The mean reward of this turn so far, and over how many ticks.
    earned: f64,
    ticks: u32,
    /// Whether the pet took its advice on the last tick, and so this tick's reward is its doing.
    is_owed: bool,
}

pub static MANAGER: NodeKind = NodeKind {
    name: "manager",
    title: msg!("node's title" => "Manager"),
    group: Group::Memory,
    help: msg!(
        "Gives its options turns in charge, and learns which earns the most reward. \
         It keeps to that one, and tries another when that one stops paying, or now and then."
    ),
    example: msg!(
        "Reward it for hunger going down. If only the west has trees, it comes to prefer \"Feed in the west\"."
    ),
    also_called: msg!("search words" => "learn try best reward prefer choose subordinate bandit"),
    pictures: &[Picture::Medal],
    called: |_| msg!("name of Manager's wire" => "what Manager picks"),
    prose: msg!("Manager as a sentence" => "Give each a turn of {ticks} ticks, and come to prefer the one that earns most {reward}[, from stream {stream}]"),
    sentence: &[
        msg!("on the Manager node" => "reward is {reward}"),
        msg!("on the Manager node" => "turns of {ticks} ticks"),
        msg!("on the Manager node" => "stream {stream}"),
    ],
    ports: &[
        Port::number(
            "reward",
            msg!("pin's name" => "reward"),
            0.0,
            msg!("How well the last action turned out. Higher is better."),
        ),
        Port::ticks(
            "ticks",
            msg!("pin's name" => "ticks"),
            40.0,
            msg!("How long a turn lasts. Only ticks on which the pet takes this advice count."),
        ),
        Port::STREAM,
    ],
    row_prose: msg!("a row of Manager as a sentence" => "try {option}"),
    row_sentence: &[msg!("{option}")],
    row: &[Port::wire(
        "option",
        msg!("pin's name" => "option"),
        Shapes::ACTIONS,
        msg!("Manager: in the unwired blank option" => "some advice"),
        msg!("One subordinate's advice."),
    )
    .flow(Flow::Offers)],
    row_noun: RowNoun::Option,
    gives: |node| {
        let common = node.common_to_rows(0)?;
        Ok(if common == WireType::Unknown { WireType::Ranking(Kinds::ACTIONS) } else { common })
    },
    meaning: Meaning::Remembers {
        upkeep: Upkeep::Give,
        give: EvalFn::of(&|call| call.recalling(manage)),
        afterwards: Some(note_obedience),
    },
    gist: |_| Gist::Manager,
    ..NodeKind::BARE
};

fn manage<'a>(call: Call<'a>, memory: &mut Memory) -> Signal<'a> {
    let Memory::Managing(management) = memory else {
        *memory = Memory::Managing(Box::default());
        return manage(call, memory);
    };
    let ([reward, ticks, stream], count) = (call.ports(), call.rows::<1>(FIXED_PORTS).len());
    let luck = stream.dice().map_or(1.0, |dice| dice.fraction());
    management.begin_tick(count, reward.number(), span(ticks), (call.senses().tick(), luck));
    // One with no advice is stood in for by the next that has some, and earns what that one earns.
    let rows = (0..count).map(|further| (management.in_charge + further) % count);
    let mut options = rows.map(|row| call.ports_from::<1>(FIXED_PORTS + row)[0]);
    options.find(|option| !option.value().is_nothing()).map_or(Signal::Nothing, |option| option.choose())
}

fn note_obedience(_: Call, memory: &mut Memory, was_obeyed: bool) {
    if let Memory::Managing(management) = memory {
        management.note_obedience(was_obeyed);
    }
}

impl Management {
    /// `luck` is from 0 up to 1.
    pub fn begin_tick(&mut self, options: usize, reward: Option<f64>, turn: u32, (now, luck): (Tick, f64)) {
        if self.records.len() != options {
            *self = Self { records: vec![Record::default(); options], ..Self::default() };
        }
        let Some(reward) = reward.filter(|_| self.is_owed && options > 0) else { return };
        self.ticks += 1;
        // Divided first, so that huge rewards cannot overflow.
        self.earned += reward / f64::from(self.ticks) - self.earned / f64::from(self.ticks);
        if self.ticks >= turn {
            let (record, earned) = (&mut self.records[self.in_charge], self.earned);
            let earns = Some(record.earns.map_or(earned, |before| before / 2.0 + earned / 2.0));
            *record = Record { earns, turns: record.turns.saturating_add(1), ended_at: now };
            (self.in_charge, self.earned, self.ticks) = (self.successor(luck), 0.0, 0);
        }
    }

    pub fn note_obedience(&mut self, was_obeyed: bool) {
        self.is_owed = was_obeyed;
    }

    fn successor(&self, luck: f64) -> usize {
        let others = (0..self.records.len()).filter(|option| *option != self.in_charge);
        let longest_idle = |a: &usize, b: &usize| self.records[*a].ended_at.cmp(&self.records[*b].ended_at);
        let promise = |option: &usize| self.records[*option].earns.unwrap_or(f64::INFINITY);
        let best = others.clone().map(|option| promise(&option)).fold(f64::NEG_INFINITY, f64::max);
        let next = if self.earned <= best + HAIR {
            others.filter(|option| promise(option) >= best - HAIR).min_by(longest_idle)
        } else {
            others.min_by(longest_idle).filter(|_| luck < CURIOSITY)
        };
        next.unwrap_or(self.in_charge)
    }
}
