//! Nodes that compare, calculate and choose.

use super::words::words;
use super::{
    Call, EvalFn, Field, Flow, Gist, Group, Meaning, NodeKind, Picture, Port, RowNoun, Signature, TypeError,
    Word,
};
use crate::language::{Message, msg};
use crate::value::{Column, Plain, Scalar, Shapes, Signal, WireType};

pub static RULES: NodeKind = NodeKind {
    name: "rules",
    title: msg!("node's title" => "Rules"),
    group: Group::Decide,
    help: msg!(
        "Tries its rules from the top. It follows the first one that says yes and has something to do."
    ),
    example: msg!(
        "Rule 1 is Eat and rule 2 is Step. With no tree in reach Eat gives nothing, so the pet steps."
    ),
    also_called: msg!("search words" => "if else then when choose priority first otherwise rule decide unless or"),
    pictures: &[Picture::List],
    called: |_| msg!("name of Rules's wire" => "what Rules picks"),
    prose: msg!("Rules as a sentence" => "Follow the first of these rules that gives something"),
    row_prose: msg!("a row of Rules as a sentence" => "try {then} {when}"),
    row_sentence: &[msg!("on the Rules node" => "when {when}"), msg!("on the Rules node" => "then {then}")],
    row: &[
        Port::yes_no(
            "when",
            msg!("pin's name" => "when"),
            true,
            msg!("The rule is tried only while this is yes."),
        ),
        Port::anything(
            "then",
            msg!("pin's name" => "then"),
            msg!("What the rule gives. If it is nothing, the next rule is tried."),
        )
        .flow(Flow::Offers),
    ],
    row_noun: RowNoun::Rule,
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
        Above => Word::new("above", msg!("Compare: choice" => "above"), msg!("More than.")),
        Below => Word::new("below", msg!("Compare: choice" => "below"), msg!("Less than.")),
        Equal => Word::new("equal", msg!("Compare: choice" => "equal to"), msg!("Exactly the same as.")),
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
    title: msg!("node's title" => "Compare"),
    group: Group::Decide,
    help: msg!("Says yes or no about two numbers. If either is nothing, it can't tell."),
    example: msg!("Hunger 62 is above 40: yes."),
    also_called: msg!("search words" => "if more less greater than above below equal threshold test bigger smaller over under same"),
    pictures: &[Picture::Scales],
    called: |_| msg!("name of Compare's wire" => "{value} is {is} {than}"),
    prose: msg!("Compare as a sentence" => "Ask whether {value} is {is} {than}"),
    sentence: &[msg!("{value}"), msg!("on the Compare node" => "is {is} {than}")],
    ports: &[
        Port::number("value", msg!("pin's name" => "value"), 0.0, msg!("The number to test."))
            .taking(Shapes::NUMBERS),
        Port::choice::<Comparison>("is", msg!("pin's name" => "is"), msg!("The test.")),
        Port::than(50.0, msg!("The number to compare it with, or the name of a species.")),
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
        And => Word::new(
            "and",
            msg!("Logic: choice" => "and"),
            msg!("Yes if both are yes. No if either is no."),
        ),
        Or => Word::new(
            "or",
            msg!("Logic: choice" => "or"),
            msg!("Yes if either is yes. No if both are no."),
        ),
        Not => Word::new(
            "not",
            msg!("Logic: choice" => "is not so"),
            msg!("Turns yes into no, and no into yes."),
        ),
        Known => Word::new(
            "known",
            msg!("Logic: choice" => "is known"),
            msg!("Yes if the wire carries something, no if it carries nothing. Takes any type."),
        ),
    }
}

pub static LOGIC: NodeKind = NodeKind {
    name: "logic",
    title: msg!("node's title" => "Logic"),
    group: Group::Decide,
    help: msg!("Puts yes/no answers together with and, or and not."),
    example: msg!("Hungry and afraid is yes only while both are. No and can't tell is no."),
    also_called: msg!("search words" => "and or not both either opposite known but"),
    pictures: &[Picture::Fork],
    called: |node| match node.word(0) {
        Logic::And => msg!("name of Logic's wire" => "{a} and {b}"),
        Logic::Or => msg!("name of Logic's wire" => "{a} or {b}"),
        Logic::Not => msg!("{!a}"),
        Logic::Known => msg!("name of Logic's wire" => "{a} is known"),
    },
    prose: msg!("Logic as a sentence" => "Say yes if {a} {how}[ {b}]"),
    sentence: &[msg!("{a}"), msg!("on the Logic node" => "{how} {b}")],
    ports: &[
        Port::choice::<Logic>("how", msg!("pin's name" => "how"), msg!("How to put them together.")),
        Port::yes_no("a", msg!("pin's name" => "a"), true, msg!("The first answer.")).taking(Shapes::ANY),
        Port::yes_no("b", msg!("pin's name" => "b"), true, msg!("The second answer."))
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
        Add => Word::new("add", msg!("Maths: choice" => "plus"), msg!("a + b.")),
        Subtract => Word::new("subtract", msg!("Maths: choice" => "minus"), msg!("a − b.")),
        Multiply => Word::new("multiply", msg!("Maths: choice" => "times"), msg!("a × b.")),
        Divide => Word::new(
            "divide",
            msg!("Maths: choice" => "divided by"),
            msg!("a ÷ b. Dividing by 0 gives nothing."),
        ),
        Min => Word::new("min", msg!("Maths: choice" => "at most"), msg!("The lower of the two.")),
        Max => Word::new("max", msg!("Maths: choice" => "at least"), msg!("The higher of the two.")),
        Remainder => Word::new(
            "remainder",
            msg!("Maths: choice" => "remainder of ÷"),
            msg!("What is left after dividing a by b. Never below 0."),
        )
        .reads(msg!("Maths: choice in a sentence" => "with only the remainder from dividing by")),
        Power => Word::new(
            "power",
            msg!("Maths: choice" => "to the power"),
            msg!("a multiplied by itself b times."),
        ),
        Abs => Word::new("abs", msg!("Maths: choice" => "without sign"), msg!("a, made positive.")),
        Negate => Word::new("negate", msg!("Maths: choice" => "with sign flipped"), msg!("0 − a.")),
        Round => Word::new(
            "round",
            msg!("Maths: choice" => "rounded"),
            msg!("The whole number nearest to a."),
        ),
        Floor => Word::new(
            "floor",
            msg!("Maths: choice" => "rounded down"),
            msg!("The whole number at or below a."),
        ),
        Ceiling => Word::new(
            "ceiling",
            msg!("Maths: choice" => "rounded up"),
            msg!("The whole number at or above a."),
        ),
        SquareRoot => Word::new(
            "square root",
            msg!("Maths: choice" => "square root"),
            msg!("The number that gives a when multiplied by itself."),
        )
        .reads(msg!("Maths: choice in a sentence" => "as a square root")),
        Sine => Word::new("sine", msg!("Maths: choice" => "sine"), msg!("The sine of a degrees."))
            .reads(msg!("Maths: choice in a sentence" => "as a sine")),
        Cosine => Word::new("cosine", msg!("Maths: choice" => "cosine"), msg!("The cosine of a degrees."))
            .reads(msg!("Maths: choice in a sentence" => "as a cosine")),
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
    title: msg!("node's title" => "Maths"),
    group: Group::Decide,
    help: msg!("Works out a number. If a number that it needs is nothing, so is the result."),
    example: msg!("100 minus injury 30 gives 70."),
    also_called: msg!("search words" => "math add plus subtract minus multiply times divide min max round number sum"),
    pictures: &[Picture::Calculator],
    called: |node| {
        if node.word::<Maths>(0).takes_two() {
            msg!("name of Maths's wire" => "{a} {how} {b}")
        } else {
            msg!("name of Maths's wire" => "{a}, {how}")
        }
    },
    prose: msg!("Maths as a sentence" => "Work out {a} {how}[ {b}]"),
    sentence: &[msg!("{a}"), msg!("on the Maths node" => "{how} {b}")],
    ports: &[
        Port::choice::<Maths>("how", msg!("pin's name" => "how"), msg!("What to work out.")),
        Port::number("a", msg!("pin's name" => "a"), 1.0, msg!("The first number.")).taking(Shapes::NUMBERS),
        Port::number("b", msg!("pin's name" => "b"), 1.0, msg!("The second number."))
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
    title: msg!("node's title" => "Input"),
    group: Group::Decide,
    help: msg!("Gives this expert a blank. Whatever goes in that blank from outside comes out here."),
    example: msg!("Go toward has an input called things, so one use can go to trees and another to rocks."),
    also_called: msg!("search words" => "parameter argument pin port outside"),
    pictures: &[Picture::Plug],
    called: |_| msg!("{name}"),
    prose: msg!("Input as a sentence" => "Take the input {name}"),
    sentence: &[msg!("{name}")],
    ports: &[Port::name_of(Field::InputName, msg!("The name of the blank."))],
    ..NodeKind::BARE
};

/// Not in the catalogue: this is what a use of an expert runs as, handing on the expert's answer.
pub static RELAY: NodeKind = NodeKind {
    name: "relay",
    ports: &[Port::anything("answer", msg!("pin's name" => "answer"), Message::NONE).flow(Flow::Carries)],
    ..NodeKind::BARE
};
