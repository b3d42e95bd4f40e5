//! Filter and Weight: a measure decides which items stay, or how much each counts.

use super::deciding::Comparison;
use super::measure::{BY, By, measure_at, plain_of, to_port};
use super::measurer::Measurer;
use super::words::{Words, words};
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port, Signature};
use crate::value::{Entry, Plain, Shapes, Signal, WireType};

words! {
    pub enum Mode {
        Keep "keep": "Keep only the items for which the test is yes.",
        Drop "drop": "Remove only the items for which the test is yes.",
    }
}

words! {
    pub enum Test {
        Below "below": "Less than the number.",
        Above "above": "More than the number.",
        Equal "equal" as "equal to": "Exactly the number, or the species.",
        Yes "yes": "The measure says yes.",
        No "no": "The measure says no.",
    }
}

impl Test {
    fn comparison(self) -> Option<Comparison> {
        match self {
            Self::Below => Some(Comparison::Below),
            Self::Above => Some(Comparison::Above),
            Self::Equal => Some(Comparison::Equal),
            Self::Yes | Self::No => None,
        }
    }

    fn fits(node: &Signature, word: usize) -> bool {
        let test = Self::from_index(word);
        plain_of(node, 2).is_none_or(|plain| match plain {
            Plain::Number => test.comparison().is_some(),
            Plain::YesNo => test.comparison().is_none(),
            Plain::Species => test == Self::Equal,
        })
    }
}

pub static FILTER: NodeKind = NodeKind {
    name: "filter",
    title: "Filter",
    group: Group::Rankings,
    help: "Keeps or drops the items that pass a test. Their weights stay as they are.",
    example: "Of trees 3 and 9 squares away, \"keep if distance is below 5\" leaves the near one.",
    also_called: "keep drop only where select ignore near far close closer nearby within just",
    pictures: &[Picture::Funnel],
    called: |_| "kept {items}",
    prose: "{mode} {ranking} where {by}[ to {to}] is {is}[ {than}][, from stream {stream}]",
    sentence: &["{mode} {ranking}", "if {by}", "to {to}", "is {is} {than}", "stream {stream}"],
    ports: &[
        Port::ranking("The items to test."),
        Port::choice::<Mode>("mode", "What happens to the items that pass."),
        BY.companion(|by| {
            let by = By::from_index(by);
            Some((
                "is",
                if by.is_more_better().filter(|_| by.gives() == Plain::Number)? { "above" } else { "below" },
            ))
        }),
        to_port::<2>(),
        Port::fitting_choice::<Test>("is", Test::fits, "The test."),
        Port::than(5.0, "The number to compare with, one for each item, or the name of a species.")
            .matters(|node| node.word::<Test>(4).comparison().is_some()),
        Port::STREAM,
    ],
    gives: |node| {
        if node.word::<Test>(4).comparison().is_some() {
            node.require_species(5, plain_of(node, 2))?;
        }
        node.lined_up(&[0, 2, 5]).map(|_| node.port(0))
    },
    meaning: Meaning::Pure(filter),
    gist: |node| Gist::Filter {
        ranking: node.wire(0),
        mode: node.word(1),
        measure: measure_at(node, 2),
        test: node.word(4),
        than: node.operand(5),
    },
    ..NodeKind::BARE
};

fn filter<'a>(call: &Call<'a>) -> Signal<'a> {
    let [ranking, mode, by, to, test, than, stream] = call.ports();
    let (entries, mode, test) = (ranking.entries(), mode.word::<Mode>(), test.word::<Test>());
    if entries.is_empty() {
        return Signal::Nothing;
    }
    let (column, keeps) = (Measurer { call, by, to, stream }.measure(entries), mode == Mode::Keep);
    let Some(comparison) = test.comparison() else {
        let wanted = f64::from(test == Test::Yes);
        return call.those(entries, |index| (column[index] == wanted) == keeps);
    };
    let than = than.value_or_species();
    let passes = |index: usize| {
        than.scalar_for(&entries[index]).number().is_some_and(|than| comparison.holds(column[index], than))
    };
    call.those(entries, |index| passes(index) == keeps)
}

words! {
    pub enum Best {
        Lowest "lowest": "The lowest measure gets 1, and the highest gets 0.",
        Highest "highest": "The highest measure gets 1, and the lowest gets 0.",
    }
}

const DUST: f64 = 1e-9;

pub static WEIGHT: NodeKind = NodeKind {
    name: "weight",
    title: "Weight",
    group: Group::Rankings,
    help: "Ranks items by a measure. The best gets 1 and the worst 0, and that multiplies each weight. \
           A plain number wired to \"by\" multiplies them all.",
    example: "Trees 2, 4 and 6 squares away, lowest distance best, get weights 1, 0.5 and 0.",
    also_called: "rank sort order prefer score closest nearest furthest most least food fullest biggest best favourite like",
    pictures: &[Picture::Podium],
    called: |_| "ranked {items}",
    prose: "Weight {ranking} by {by}[ to {to}][, {best} best][, from stream {stream}]",
    sentence: &["{ranking}", "by {by}", "to {to}", "best is {best}", "stream {stream}"],
    ports: &[
        Port::ranking("The items to rank."),
        BY.taking(Shapes::NUMBER.or(Shapes::EACH)).companion(|by| {
            Some(("best", if By::from_index(by).is_more_better()? { "highest" } else { "lowest" }))
        }),
        to_port::<1>(),
        Port::choice::<Best>("best", "Which end of the measure is best.")
            .matters(|node| node.port(1) != WireType::NUMBER),
        Port::STREAM,
    ],
    gives: |node| node.lined_up(&[0, 1]).map(|_| node.port(0)),
    meaning: Meaning::Pure(weight),
    gist: |node| Gist::Weight { ranking: node.wire(0), measure: measure_at(node, 1), best: node.word(3) },
    ..NodeKind::BARE
};

fn weight<'a>(call: &Call<'a>) -> Signal<'a> {
    let [ranking, by, to, best, stream] = call.ports();
    let measurer = Measurer { call, by, to, stream };
    let entries = if measurer.lacks_goals() { &[] } else { ranking.entries() };
    if entries.is_empty() {
        return Signal::Nothing;
    }
    if let Some(factor) = by.number() {
        return scaled(call, entries, entries.iter().map(|_| factor.clamp(0.0, 1.0)));
    }
    let column = measurer.measure(entries);
    // Halved, so that the gap between two huge numbers is still finite.
    let halves = column.iter().map(|amount| amount / 2.0);
    let low = halves.clone().fold(f64::INFINITY, |low, half| if half < low { half } else { low });
    let high = halves.clone().fold(f64::NEG_INFINITY, |high, half| if half > high { half } else { high });
    if low > high {
        return Signal::Nothing;
    }
    let (worst, way) = if best.word::<Best>() == Best::Highest { (low, 1.0) } else { (high, -1.0) };
    // Measures that differ only by rounding are equal. Stretched from 0 to 1, they would look like a real ranking.
    if high - low <= DUST * high.abs().max(low.abs()) {
        return scaled(call, entries, halves.map(|half| f64::from(!half.is_nan())));
    }
    let scores = halves.map(|half| (way * half - way * worst) / (high - low));
    scaled(call, entries, scores.map(|score| if score > 0.0 { score } else { 0.0 }))
}

#[inline]
fn scaled<'a>(call: &Call<'a>, entries: &'a [Entry], factors: impl Iterator<Item = f64>) -> Signal<'a> {
    let weights = call.arena().alloc_slice_fill_with(entries.len(), |index| entries[index].weight);
    weights.iter_mut().zip(factors).for_each(|(weight, factor)| *weight *= factor);
    Signal::reweighed(call.arena(), entries, weights)
}
