//! Nodes that compare, calculate and choose.

use super::words::words;
use super::{Call, EvalFn, Field, Flow, Gist, Group, Meaning, NodeKind, Picture, Port, Signature, TypeError};
use crate::value::{Column, Plain, Scalar, Shapes, Signal, WireType};

pub static RULES: NodeKind = NodeKind {
    name: "rules",
    title: "Rules",
    group: Group::Decide,
    help: "Tries its rules from the top. It follows the first one that says yes and has something to do.",
    example: "Rule 1 is Eat and rule 2 is Step. With no tree in reach Eat gives nothing, so the pet steps.",
    also_called: "if else then when choose priority first otherwise rule decide unless or",
    pictures: &[Picture::List],
    called: |_| "what Rules picks",
    prose: "Follow the first of these rules that gives something",
    row_prose: "try {then} {when}",
    row_sentence: &["when {when}", "then {then}"],
    row: &[
        Port::yes_no("when", true, "The rule is tried only while this is yes."),
        Port::anything("then", "What the rule gives. If it is nothing, the next rule is tried.")
            .flow(Flow::Offers),
    ],
    row_noun: "rule",
    gives: |node| node.common_to_rows(1),
    meaning: Meaning::pure(&|call| {
        for [when, then] in call.rows(0) {
            if when.is_yes() && !then.value().is_nothing() {
                return then.choose();
            }
        }
        Signal::Nothing
    }),
    gist: |node| Gist::Rules(node.operands.as_chunks().0),
    ..NodeKind::BARE
};

/// Combines two ports, item by item if either has a value for each item.
#[inline]
fn combine<'a>(
    call: Call<'a>,
    a: Signal<'a>,
    b: Signal<'a>,
    combined: impl Fn(Scalar, Scalar) -> Scalar,
) -> Signal<'a> {
    match (a, b) {
        (Signal::Each(leader), _) | (_, Signal::Each(leader)) => combine_each(call, leader, [a, b], combined),
        _ => Signal::scalar_of(combined(a.scalar(), b.scalar())),
    }
}

#[inline(never)]
fn combine_each<'a>(
    call: Call<'a>,
    leader: &Column<'a>,
    [a, b]: [Signal<'a>; 2],
    combined: impl Fn(Scalar, Scalar) -> Scalar,
) -> Signal<'a> {
    let column = leader.entries.iter().map(|entry| combined(a.scalar_for(entry), b.scalar_for(entry)));
    Signal::each(call.arena(), leader.entries, call.arena().alloc_slice_fill_iter(column))
}

words! {
    pub enum Comparison {
        Above "above": "More than.",
        Below "below": "Less than.",
        Equal "equal" as "equal to": "Exactly the same as.",
    }
}

impl Comparison {
    #[inline]
    pub(super) fn holds(self, value: f64, than: f64) -> bool {
        match self {
            Self::Above => value > than,
            Self::Below => value < than,
            Self::Equal => value == than,
        }
    }
}

pub static COMPARE: NodeKind = NodeKind {
    name: "compare",
    title: "Compare",
    group: Group::Decide,
    help: "Says yes or no about two numbers. If either is nothing, it can't tell.",
    example: "Hunger 62 is above 40: yes.",
    also_called: "if more less greater than above below equal threshold test bigger smaller over under same",
    pictures: &[Picture::Scales],
    called: |_| "{value} is {is} {than}",
    prose: "Ask whether {value} is {is} {than}",
    sentence: &["{value}", "is {is} {than}"],
    ports: &[
        Port::number("value", 0.0, "The number to test.").taking(Shapes::NUMBERS),
        Port::choice::<Comparison>("is", "The test."),
        Port::than(50.0, "The number to compare it with, or the name of a species."),
    ],
    gives: |node| {
        node.require_species(2, node.port(0).plain())?;
        node.plain_or_each(Plain::YesNo, &[0, 2])
    },
    meaning: Meaning::pure(&|call| {
        let [value, is, than] = call.ports();
        combine(call, value.value(), than.value_or_species(), |value, than| {
            value
                .number()
                .zip(than.number())
                .map(|(value, than)| is.word::<Comparison>().holds(value, than))
                .into()
        })
    }),
    plainly: Some(EvalFn::of(&|call| {
        let [value, is, than] = call.ports();
        let numbers = value.number().zip(than.value_or_species().scalar().number());
        Signal::scalar_of(numbers.map(|(value, than)| is.word::<Comparison>().holds(value, than)))
    })),
    gist: |node| Gist::Compare { value: node.operand(0), is: node.word(1), than: node.operand(2) },
    ..NodeKind::BARE
};

words! {
    pub enum Logic {
        And "and": "Yes if both are yes. No if either is no.",
        Or "or": "Yes if either is yes. No if both are no.",
        Not "not" as "is not so": "Turns yes into no, and no into yes.",
        Known "known" as "is known": "Yes if the wire carries something, no if it carries nothing. Takes any type.",
    }
}

pub static LOGIC: NodeKind = NodeKind {
    name: "logic",
    title: "Logic",
    group: Group::Decide,
    help: "Puts yes/no answers together with and, or and not.",
    example: "Hungry and afraid is yes only while both are. No and can't tell is no.",
    also_called: "and or not both either opposite known but",
    pictures: &[Picture::Fork],
    called: |node| match node.word(0) {
        Logic::And => "{a} and {b}",
        Logic::Or => "{a} or {b}",
        Logic::Not => "{!a}",
        Logic::Known => "{a} is known",
    },
    prose: "Say yes if {a} {how}[ {b}]",
    sentence: &["{a}", "{how} {b}"],
    ports: &[
        Port::choice::<Logic>("how", "How to put them together."),
        Port::yes_no("a", true, "The first answer.").taking(Shapes::ANY),
        Port::yes_no("b", true, "The second answer.")
            .taking(Shapes::YES_NOS)
            .matters(|node| matches!(node.word(0), Logic::And | Logic::Or)),
    ],
    gives: logic_type,
    meaning: Meaning::pure(&logic),
    plainly: Some(EvalFn::of(&|call| {
        let [how, a, _] = call.ports();
        match (how.word(), a.value().scalar().yes_no()) {
            (Logic::And, Some(false)) => Signal::scalar_of(false),
            (Logic::Or, Some(true)) => Signal::scalar_of(true),
            _ => logic(call),
        }
    })),
    gist: |node| Gist::Logic { how: node.word(0), a: node.operand(1), b: node.operand(2) },
    ..NodeKind::BARE
};

fn logic_type(node: &Signature) -> Result<WireType, TypeError> {
    let ports: &[usize] = match node.word(0) {
        Logic::Known if matches!(node.port(1), WireType::Ranking(_)) => return Ok(WireType::YES_NO),
        Logic::Known => return node.plain_or_each(Plain::YesNo, &[1]),
        Logic::Not => &[1],
        Logic::And | Logic::Or => &[1, 2],
    };
    node.require(1, Shapes::YES_NOS)?;
    node.plain_or_each(Plain::YesNo, ports)
}

fn logic<'a>(call: Call<'a>) -> Signal<'a> {
    let [how, a, b] = call.ports();
    let (a, b) = (a.value(), || b.value());
    match how.word() {
        Logic::And => combine(call, a, b(), |a, b| and(a.yes_no(), b.yes_no()).into()),
        Logic::Or => combine(call, a, b(), |a, b| or(a.yes_no(), b.yes_no()).into()),
        Logic::Not => combine(call, a, a, |a, _| a.yes_no().map(|answer| !answer).into()),
        Logic::Known if a.is_ranking() => Signal::scalar_of(true),
        Logic::Known => combine(call, a, a, |a, _| (a != Scalar::Nothing).into()),
    }
}

pub(super) fn and(a: Option<bool>, b: Option<bool>) -> Option<bool> {
    if a == Some(false) || b == Some(false) { Some(false) } else { a.and(b) }
}

pub(super) fn or(a: Option<bool>, b: Option<bool>) -> Option<bool> {
    if a == Some(true) || b == Some(true) { Some(true) } else { a.and(b) }
}

words! {
    enum Maths {
        Add "add" as "plus": "a + b.",
        Subtract "subtract" as "minus": "a − b.",
        Multiply "multiply" as "times": "a × b.",
        Divide "divide" as "divided by": "a ÷ b. Dividing by 0 gives nothing.",
        Min "min" as "at most": "The lower of the two.",
        Max "max" as "at least": "The higher of the two.",
        Remainder "remainder" as "remainder of ÷" reads "with only the remainder from dividing by": "What is left after dividing a by b. Never below 0.",
        Power "power" as "to the power": "a multiplied by itself b times.",
        Abs "abs" as "without sign": "a, made positive.",
        Negate "negate" as "with sign flipped": "0 − a.",
        Round "round" as "rounded": "The whole number nearest to a.",
        Floor "floor" as "rounded down": "The whole number at or below a.",
        Ceiling "ceiling" as "rounded up": "The whole number at or above a.",
        SquareRoot "square root" reads "as a square root": "The number that gives a when multiplied by itself.",
        Sine "sine" reads "as a sine": "The sine of a degrees.",
        Cosine "cosine" reads "as a cosine": "The cosine of a degrees.",
    }
}

impl Maths {
    fn takes_two(self) -> bool {
        (self as usize) < Self::Abs as usize
    }

    fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Remainder => a.rem_euclid(b),
            Self::Power => libm::pow(a, b),
            Self::Abs => a.abs(),
            Self::Negate => -a,
            Self::Round => a.round(),
            Self::Floor => a.floor(),
            Self::Ceiling => a.ceil(),
            Self::SquareRoot => a.sqrt(),
            Self::Sine => libm::sin(a.to_radians()),
            Self::Cosine => libm::cos(a.to_radians()),
        }
    }
}

pub static MATHS: NodeKind = NodeKind {
    name: "maths",
    title: "Maths",
    group: Group::Decide,
    help: "Works out a number. If a number that it needs is nothing, so is the result.",
    example: "100 minus injury 30 gives 70.",
    also_called: "math add plus subtract minus multiply times divide min max round number sum",
    pictures: &[Picture::Calculator],
    called: |node| if node.word::<Maths>(0).takes_two() { "{a} {how} {b}" } else { "{a}, {how}" },
    prose: "Work out {a} {how}[ {b}]",
    sentence: &["{a}", "{how} {b}"],
    ports: &[
        Port::choice::<Maths>("how", "What to work out."),
        Port::number("a", 1.0, "The first number.").taking(Shapes::NUMBERS),
        Port::number("b", 1.0, "The second number.")
            .taking(Shapes::NUMBERS)
            .matters(|node| node.word::<Maths>(0).takes_two()),
    ],
    gives: |node| {
        node.plain_or_each(Plain::Number, if node.word::<Maths>(0).takes_two() { &[1, 2] } else { &[1] })
    },
    meaning: Meaning::pure(&|call| {
        let [how, a, b] = call.ports();
        let how: Maths = how.word();
        let b = if how.takes_two() { b } else { a };
        combine(call, a.value(), b.value(), |a, b| {
            a.number().zip(b.number()).map(|(a, b)| how.apply(a, b)).into()
        })
    }),
    ..NodeKind::BARE
};

pub static INPUT: NodeKind = NodeKind {
    name: "input",
    title: "Input",
    group: Group::Decide,
    help: "Gives this expert a blank. Whatever goes in that blank from outside comes out here.",
    example: "Go toward has an input called things, so one use can go to trees and another to rocks.",
    also_called: "parameter argument pin port outside",
    pictures: &[Picture::Plug],
    called: |_| "{name}",
    prose: "Take the input {name}",
    sentence: &["{name}"],
    ports: &[Port::name_of(Field::InputName, "The name of the blank.")],
    ..NodeKind::BARE
};

/// Not in the catalogue: this is what a use of an expert runs as, handing on the expert's answer.
pub static RELAY: NodeKind =
    NodeKind { name: "relay", ports: &[Port::anything("answer", "").flow(Flow::Carries)], ..NodeKind::BARE };
