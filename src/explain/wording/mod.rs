//! The one place where facts become words.
//!
//! Each claim is a main clause, which can stand alone or be joined to others. A message is whole wherever its
//! variants are few. A noun that has to go into a blank has a message for each role that it plays, with the
//! article and any preposition in it, since other languages change those by gender and by case.

mod actions;
mod claims;
mod comparisons;
mod doing;
mod feelings;
mod obstacles;
mod pronouns;
mod replies;
mod rules;
mod senses;
mod targets;
mod things;

use std::fmt;

pub use actions::why_not_question;
pub(super) use comparisons::relating;
pub(super) use things::in_a_phrase;
pub use things::tally;

use super::fact::{Claim, Fact};
use super::voice::Voice;
use crate::language::tr;
use crate::text::{capitalised, ended};
use claims::clause;

/// A voice leaves out the counts and amounts that change on every tick, so that it can be read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&ended(capitalised(&clause(&self.claim, Detail::Full))))
    }
}

impl fmt::Display for Voice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sentence = move_and_reasons(self);
        if let Some(aside) = &self.aside {
            sentence =
                tr!("joins main clauses" => "{sentence}, and {signal}", sentence, signal = brief(aside));
        }
        out.write_str(&ended(capitalised(&sentence)))
    }
}

fn brief(fact: &Fact) -> String {
    clause(&fact.claim, Detail::Brief)
}

fn move_and_reasons(voice: &Voice) -> String {
    let doing = brief(&voice.doing);
    let reason = match voice.reasons.as_slice() {
        [] if voice.doing.slot.is_none() || voice.aside.is_some() => return doing,
        [] => return tr!("{doing}, just as my brain says", doing),
        [only] => {
            let reason = brief(only);
            if let Some(sentence) = pronouns::referring_back(&reason, &only.claim, &voice.doing.claim) {
                return sentence;
            }
            reason
        }
        [wish, lack, ..] if voice.is_thwarted => {
            tr!("joins main clauses" => "{wish} but {lack}", wish = brief(wish), lack = brief(lack))
        }
        [first, second, ..] => both(first, second),
    };
    tr!("joins main clauses, which may change places" => "{reason}, so {doing}", reason, doing)
}

fn both(first: &Fact, second: &Fact) -> String {
    let second = match (&first.claim, &second.claim) {
        (Claim::Mood { .. }, Claim::Mood { gauge, level }) => feelings::second_mood(*gauge, *level).into(),
        _ => brief(second),
    };
    tr!("joins main clauses" => "{first} and {second}", first = brief(first), second)
}
