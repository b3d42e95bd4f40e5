//! Filter and Weight: a measure decides which items stay, or how much each counts.

use super::deciding::Comparison;
use super::measure::{BY, By, measure_at, plain_of, to_port};
use super::measurer::Measurer;
use super::words::{Words, words};
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port, Signature, Word};
use crate::language::msg;
use crate::value::{Plain, Scalar, Shapes, Signal, WireType, highest, lowest};

words! {
    pub enum Mode {
        Keep => Word::new(
            "keep",
            msg!("Filter: choice" => "keep"),
            msg!("Keep only the items for which the test is yes."),
        )
        .reads(msg!("Filter: choice in a sentence" => "keep")),
        Drop => Word::new(
            "drop",
            msg!("Filter: choice" => "drop"),
            msg!("Remove only the items for which the test is yes."),
        )
        .reads(msg!("Filter: choice in a sentence" => "drop")),
    }
}

words! {
    pub enum Test {
        Below => Word::new("below", msg!("Filter: choice" => "below"), msg!("Less than the number.")),
        Above => Word::new("above", msg!("Filter: choice" => "above"), msg!("More than the number.")),
        Equal => Word::new(
            "equal",
            msg!("Filter: choice" => "equal to"),
            msg!("Exactly the number, or the species."),
        ),
        Yes => Word::new("yes", msg!("Filter: choice" => "yes"), msg!("The measure says yes.")),
        No => Word::new("no", msg!("Filter: choice" => "no"), msg!("The measure says no.")),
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
    title: msg!("node's title" => "Filter"),
    group: Group::Rankings,
    help: msg!("Keeps or drops the items that pass a test. Their weights stay as they are."),
    example: msg!("Of trees 3 and 9 squares away, \"keep if distance is below 5\" leaves the near one."),
    also_called: msg!("search words" => "keep drop only where select ignore near far close closer nearby within just"),
    pictures: &[Picture::Funnel],
    called: |_| msg!("name of Filter's wire" => "kept {items}"),
    prose: msg!("Filter as a sentence" => "{mode} {ranking} where {by}[ to {to}] is {is}[ {than}][, from stream {stream}]"),
    sentence: &[
        msg!("on the Filter node" => "{mode} {ranking}"),
        msg!("on the Filter node" => "if {by}"),
        msg!("on the Filter node" => "to {to}"),
        msg!("on the Filter node" => "is {is} {than}"),
        msg!("on the Filter node" => "stream {stream}"),
    ],
    ports: &[
        Port::ranking(msg!("The items to test.")),
        Port::choice::<Mode>(
            "mode",
            msg!("pin's name" => "mode"),
            msg!("What happens to the items that pass."),
        ),
        BY.companion(|by| {
            let by = By::from_index(by);
            Some((
                "is",
                if by.is_more_better().filter(|_| by.gives() == Plain::Number)? { "above" } else { "below" },
            ))
        }),
        to_port::<2>(),
        Port::fitting_choice::<Test>("is", msg!("pin's name" => "is"), Test::fits, msg!("The test.")),
        Port::than(5.0, msg!("The number to compare with, one for each item, or the name of a species."))
            .matters(|node| node.word::<Test>(4).comparison().is_some()),
        Port::STREAM,
    ],
    gives: |node| {
        if node.word::<Test>(4).comparison().is_some() {
            node.require_species(5, plain_of(node, 2))?;
        }
        node.lined_up(&[0, 2, 5]).map(|_| node.port(0))
    },
    meaning: Meaning::pure(&filter),
    gist: |node| Gist::Filter {
        ranking: node.wire(0),
        mode: node.word(1),
        measure: measure_at(node, 2),
        test: node.word(4),
        than: node.operand(5),
    },
    ..NodeKind::BARE
};

fn filter<'a>(call: Call<'a>) -> Signal<'a> {
    let [ranking, mode, by, to, test, than, stream] = call.ports();
    let ranking = ranking.counted();
    if ranking.item_count() == 0 {
        return Signal::Nothing;
    }
    let (column, test) = (Measurer { call, by, to, stream }.measure(ranking), test.word::<Test>());
    let (comparison, than) = match test.comparison() {
        Some(comparison) => (comparison, than.value_or_species()),
        None => (Comparison::Equal, Signal::scalar_of(f64::from(test == Test::Yes))),
    };
    let keeps = mode.word::<Mode>() == Mode::Keep;
    // Nothing is NaN, with which every comparison is false.
    let bound = |than: Scalar| than.number().unwrap_or(f64::NAN);
    if let Signal::Each(_) = than {
        for (amount, entry) in column.iter_mut().zip(ranking.entries()) {
            *amount = comparison.holds(*amount, bound(than.scalar_for(entry))).into();
        }
        return call.those(ranking, column.iter().map(|passes| (*passes == 1.0) == keeps));
    }
    let than = bound(than.scalar());
    match comparison {
        Comparison::Above => call.those(ranking, column.iter().map(|amount| (*amount > than) == keeps)),
        Comparison::Below => call.those(ranking, column.iter().map(|amount| (*amount < than) == keeps)),
        Comparison::Equal => call.those(ranking, column.iter().map(|amount| (*amount == than) == keeps)),
    }
}

words! {
    pub enum Best {
        Lowest => Word::new(
            "lowest",
            msg!("Weight: choice" => "lowest"),
            msg!("The lowest measure gets 1, and the highest gets 0."),
        )
        .reads(msg!("Weight: choice in a sentence" => "lowest")),
        Highest => Word::new(
            "highest",
            msg!("Weight: choice" => "highest"),
            msg!("The highest measure gets 1, and the lowest gets 0."),
        )
        .reads(msg!("Weight: choice in a sentence" => "highest")),
    }
}

const DUST: f64 = 1e-9;

pub static WEIGHT: NodeKind = NodeKind {
    name: "weight",
    title: msg!("node's title" => "Weight"),
    group: Group::Rankings,
    help: msg!(
        "Ranks items by a measure. The best gets 1 and the worst 0, and that multiplies each weight. \
         A plain number wired to \"by\" multiplies them all."
    ),
    example: msg!("Trees 2, 4 and 6 squares away, lowest distance best, get weights 1, 0.5 and 0."),
    also_called: msg!("search words" => "rank sort order prefer score closest nearest furthest most least food fullest biggest best favourite like"),
    pictures: &[Picture::Podium],
    called: |_| msg!("name of Weight's wire" => "ranked {items}"),
    prose: msg!("Weight as a sentence" => "Weight {ranking} by {by}[ to {to}][, {best} best][, from stream {stream}]"),
    sentence: &[
        msg!("{ranking}"),
        msg!("on the Weight node" => "by {by}"),
        msg!("on the Weight node" => "to {to}"),
        msg!("on the Weight node" => "best is {best}"),
        msg!("on the Weight node" => "stream {stream}"),
    ],
    ports: &[
        Port::ranking(msg!("The items to rank.")),
        BY.taking(Shapes::NUMBER.or(Shapes::EACH)).companion(|by| {
            Some(("best", if By::from_index(by).is_more_better()? { "highest" } else { "lowest" }))
        }),
        to_port::<1>(),
        Port::choice::<Best>("best", msg!("pin's name" => "best"), msg!("Which end of the measure is best."))
            .matters(|node| node.port(1) != WireType::NUMBER),
        Port::STREAM,
    ],
    gives: |node| node.lined_up(&[0, 1]).map(|_| node.port(0)),
    meaning: Meaning::pure(&weight),
    gist: |node| Gist::Weight { ranking: node.wire(0), measure: measure_at(node, 1), best: node.word(3) },
    ..NodeKind::BARE
};

fn weight<'a>(call: Call<'a>) -> Signal<'a> {
    let [ranking, by, to, best, stream] = call.ports();
    let measurer = Measurer { call, by, to, stream };
    let ranking = if measurer.lacks_goals() { Signal::Nothing } else { ranking.counted() };
    if ranking.item_count() == 0 {
        return Signal::Nothing;
    }
    if let Some(factor) = by.number() {
        let column = call.arena().alloc_slice_fill_copy(ranking.item_count(), factor.clamp(0.0, 1.0));
        return scaled(call, ranking, column, |factor| factor);
    }
    let column = measurer.measure(ranking);
    // Halved, so that the gap between two huge numbers is still finite.
    let (low, high) = (lowest(column, f64::INFINITY) / 2.0, highest(column, f64::NEG_INFINITY) / 2.0);
    if low > high {
        return Signal::Nothing;
    }
    // Measures that differ only by rounding are equal. Stretched from 0 to 1, they would look like a real ranking.
    if high - low <= DUST * high.abs().max(low.abs()) {
        return scaled(call, ranking, column, |amount| f64::from(!amount.is_nan()));
    }
    let (worst, way) = if best.word::<Best>() == Best::Highest { (low, 1.0) } else { (high, -1.0) };
    scaled(call, ranking, column, |amount| {
        let score = (way * (amount / 2.0) - way * worst) / (high - low);
        if score > 0.0 { score } else { 0.0 }
    })
}

/// Multiplies each weight by the factor for its amount. The column of amounts becomes the new weights.
#[inline(always)]
fn scaled<'a>(
    call: Call<'a>,
    ranking: Signal<'a>,
    column: &'a mut [f64],
    factor: impl Fn(f64) -> f64,
) -> Signal<'a> {
    if let Some((_, weights)) = ranking.steps() {
        for (amount, weight) in column.iter_mut().zip(weights) {
            *amount = weight * factor(*amount);
        }
    } else {
        for (amount, entry) in column.iter_mut().zip(ranking.entries()) {
            *amount = entry.weight * factor(*amount);
        }
    }
    ranking.reweighed(call.arena(), column)
}
