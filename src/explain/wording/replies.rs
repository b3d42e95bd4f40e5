//! What a node gives, keeps or remembers.
//!
//! A clause about none of something is a message of its own, since many languages negate the verb too.

use super::things::{any, favoured, some};
use super::{Detail, actions};
use crate::explain::fact::{Noun, Pick, Reply, Things};
use crate::language::{tr, tr_n};
use crate::nodes::gist::Logic;
use crate::text::short_number;
use crate::value::Scalar;

pub(super) fn giving(name: &str, reply: Reply, detail: Detail) -> String {
    match reply {
        Reply::Plain(Scalar::YesNo(true)) => tr!("\"{name}\" says yes", name),
        Reply::Plain(Scalar::YesNo(false)) => tr!("\"{name}\" says no", name),
        Reply::Plain(Scalar::Number(number)) => {
            tr!("\"{name}\" comes to {number}", name, number = short_number(number))
        }
        Reply::Plain(Scalar::Nothing) => tr!("\"{name}\" can't tell", name),
        Reply::Things(Things { noun, count: 0 }) => {
            tr!("\"{name}\" has no {things}", name, things = any(noun))
        }
        Reply::Things(things) => tr!("\"{name}\" has {things}", name, things = some(things, detail)),
        Reply::Move(Some(kind)) => actions::advising(name, kind),
        Reply::Move(None) => tr!("\"{name}\" has no move for me", name),
        Reply::Each(Things { noun, count: 0 }) => {
            tr!("\"{name}\" has an answer for no {things}", name, things = any(noun))
        }
        Reply::Each(things) => {
            tr!("\"{name}\" has an answer for {things}", name, things = some(things, detail))
        }
    }
}

pub(super) fn combining(name: &str, how: Logic, answer: bool) -> String {
    match (how, answer) {
        (Logic::And, true) => tr!("\"{name}\" needs two yeses, and has them", name),
        (Logic::And, false) => tr!("\"{name}\" needs two yeses, but gets a no", name),
        (Logic::Or, true) => tr!("\"{name}\" needs just one yes, and has it", name),
        (Logic::Or, false) => tr!("\"{name}\" needs just one yes, but has none", name),
        (Logic::Not, true) => tr!("\"{name}\" turns a no into a yes", name),
        (Logic::Not, false) => tr!("\"{name}\" turns a yes into a no", name),
        (Logic::Known, true) => tr!("\"{name}\" finds something on its wire", name),
        (Logic::Known, false) => tr!("\"{name}\" finds its wire empty", name),
    }
}

/// What comes out of a Filter, in brief.
pub(super) fn keeping(name: &str, kept: Things) -> String {
    match kept.count {
        0 => tr!("\"{name}\" keeps no {things}", name, things = any(kept.noun)),
        _ => tr!("\"{name}\" keeps {things}", name, things = some(kept, Detail::Brief)),
    }
}

/// What goes into a Filter, and how much of it comes out.
pub(super) fn sifting(name: &str, kept: usize, of: Things) -> String {
    match (of.count, kept) {
        (0, _) => tr!("\"{name}\" gets no {things} and keeps none", name, things = any(of.noun)),
        (_, 0) => tr!("\"{name}\" gets {things} and keeps none", name, things = some(of, Detail::Full)),
        (_, count) => tr_n!(
            "\"{name}\" gets {things} and keeps {count}",
            "\"{name}\" gets {things} and keeps {count}",
            count,
            name,
            things = some(of, Detail::Full)
        ),
    }
}

pub(super) fn preferring(noun: Noun, pick: Pick) -> String {
    let things = favoured(noun);
    match pick {
        Pick::Nearest => tr!("I like the nearest {things} best", things),
        Pick::Furthest => tr!("I like the furthest {things} best", things),
        Pick::Fullest => tr!("I like the fullest {things} best", things),
        Pick::Emptiest => tr!("I like the emptiest {things} best", things),
        Pick::MostHurt => tr!("I like the most hurt {things} best", things),
        Pick::LeastHurt => tr!("I like the least hurt {things} best", things),
        Pick::Middle => tr!("I like the middle {things} best", things),
    }
}

pub(super) fn recalling(heading: &str, reply: Reply, detail: Detail) -> String {
    match remembered(reply, detail) {
        Remembered::Nothing => tr!("I remember nothing under \"{heading}\"", heading),
        Remembered::NoneOf(things) => tr!("I remember no {things} under \"{heading}\"", things, heading),
        Remembered::Something(things) => tr!("I remember {things} under \"{heading}\"", things, heading),
    }
}

pub(super) fn looking_back(reply: Reply, detail: Detail) -> String {
    match remembered(reply, detail) {
        Remembered::Nothing => tr!("from before, I remember nothing").into(),
        Remembered::NoneOf(things) => tr!("from before, I remember no {things}", things),
        Remembered::Something(things) => tr!("from before, I remember {things}", things),
    }
}

enum Remembered {
    Nothing,
    NoneOf(&'static str),
    Something(String),
}

fn remembered(reply: Reply, detail: Detail) -> Remembered {
    Remembered::Something(match reply {
        Reply::Plain(Scalar::Nothing) | Reply::Move(None) => return Remembered::Nothing,
        Reply::Things(things) | Reply::Each(things) if things.count == 0 => {
            return Remembered::NoneOf(any(things.noun));
        }
        Reply::Things(things) | Reply::Each(things) => some(things, detail),
        Reply::Plain(Scalar::YesNo(true)) => tr!("object of: I remember" => "a yes").into(),
        Reply::Plain(Scalar::YesNo(false)) => tr!("object of: I remember" => "a no").into(),
        Reply::Plain(Scalar::Number(number)) => {
            tr!("object of: I remember" => "the number {number}", number = short_number(number))
        }
        Reply::Move(Some(kind)) => actions::idea(kind).into(),
    })
}
