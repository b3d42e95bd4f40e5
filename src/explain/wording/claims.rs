//! The clause for each claim. Those with many variants are handed on.

use super::{Detail, actions, comparisons, doing, feelings, obstacles, replies, rules, senses};
use crate::explain::fact::{Claim, Reply, Things};
use crate::language::{localised, tr, tr_n};
use crate::text::{exact_number, number_beside, short_number};

pub(super) fn clause(claim: &Claim, detail: Detail) -> String {
    let is_brief = detail == Detail::Brief;
    match claim {
        Claim::Doing(what) => doing::clause(what),

        Claim::Senses { sense, things, quality } => {
            senses::sensing(*sense, *things, quality.as_ref(), detail)
        }
        Claim::Feels { gauge, amount } => feelings::reading(*gauge, *amount),
        Claim::Carrying(true) => tr!("I'm carrying a rock").into(),
        Claim::Carrying(false) => tr!("I'm not carrying a rock").into(),
        Claim::Bumped(true) => tr!("I bumped into something").into(),
        Claim::Bumped(false) => tr!("I didn't bump into anything").into(),
        Claim::Age(age) => tr_n!("I'm {count} tick old", "I'm {count} ticks old", count = *age as usize),
        Claim::Knows(things) => senses::knowing(*things, detail),
        Claim::OpenSteps(0) => tr!("every way is blocked").into(),
        Claim::OpenSteps(count) => {
            tr_n!("I can step in {count} direction", "I can step in {count} directions", count)
        }
        Claim::DidLast(None) => tr!("I haven't done anything yet").into(),
        Claim::DidLast(Some(kind)) => actions::did_last(*kind).into(),
        Claim::Rolled(number) => {
            tr!("I rolled my dice and got {number}", number = number_beside(*number, 1.0, 2))
        }
        Claim::Clock(tick) => tr!("my clock says {tick}", tick),
        Claim::Dial { name, amount } => {
            tr!("my dial \"{name}\" is at {amount}", name = localised(name), amount = exact_number(*amount))
        }
        Claim::Smells { scent, amount, is_here } => {
            senses::smelling(&localised(scent), *amount, *is_here, detail)
        }

        Claim::Shows(None | Some(0.0)) => tr!("I'm not about to glow").into(),
        Claim::Shows(Some(_)) if is_brief => tr!("I'm giving my signal").into(),
        Claim::Shows(Some(amount)) => tr!("I'm about to glow at {amount}", amount = short_number(*amount)),
        Claim::Marks { scent, amount: None | Some(0.0) } => {
            tr!("I'm leaving no \"{scent}\" behind me", scent = localised(scent))
        }
        Claim::Marks { .. } if is_brief => tr!("I'm leaving a trail").into(),
        Claim::Marks { scent, amount: Some(amount) } => {
            let (amount, scent) = (short_number(*amount), localised(scent));
            tr!("I'm leaving {amount} of \"{scent}\" behind me", amount, scent)
        }

        Claim::InReach(deed) => obstacles::in_reach(*deed).into(),
        Claim::GrassInReach => tr!("I can reach some grass").into(),
        Claim::PreyInReach => tr!("I can reach a pet to eat").into(),
        Claim::Cannot(obstacle) => obstacles::clause(*obstacle, detail),
        Claim::WayAheadIsOpen(true) => tr!("the way ahead is clear").into(),
        Claim::WayAheadIsOpen(false) => tr!("the way ahead is blocked").into(),

        Claim::Mood { gauge, level } => feelings::mood(*gauge, *level).into(),
        Claim::Became(gauge) => feelings::became(*gauge).into(),
        Claim::Outweighs { higher, lower } => feelings::outweighing(*higher, *lower).into(),
        Claim::Compares { value, is, than, holds } => comparisons::clause(value, *is, than, *holds, detail),
        Claim::Combines { name, answer, .. } if is_brief => {
            replies::giving(name, Reply::Plain((*answer).into()), detail)
        }
        Claim::Combines { name, how, answer } => replies::combining(name, *how, *answer),
        Claim::Latched { name, is_on: true } => tr!("\"{name}\" has been switched on", name),
        Claim::Latched { name, is_on: false } => tr!("\"{name}\" is not switched on", name),
        Claim::NearHome(true) => tr!("I'm near home").into(),
        Claim::NearHome(false) => tr!("I'm away from home").into(),
        Claim::Keeps { name, kept, of } if is_brief => replies::keeping(name, Things { count: *kept, ..*of }),
        Claim::Keeps { name, kept, of } => replies::sifting(name, *kept, *of),
        Claim::Prefers { noun, pick } => replies::preferring(*noun, *pick),
        Claim::Recalls { heading, reply } => replies::recalling(&localised(heading), *reply, detail),
        Claim::LooksBack(reply) => replies::looking_back(*reply, detail),
        Claim::Holds => tr!("I'm sticking to what I chose before").into(),
        Claim::Gives { name, reply } | Claim::Labelled { name, reply } | Claim::Expert { name, reply } => {
            replies::giving(name, *reply, detail)
        }
        Claim::Worded(words) => words.clone(),

        Claim::Follows(rule) => rules::following(rule),
        Claim::Skips(rule) => rules::skipping(rule),
        Claim::NeverTries(rule) => rules::never_trying(rule),
        Claim::SkipsEarlier(count) => {
            tr_n!("I skip the {count} rule above it", "I skip the {count} rules above it", count)
        }
        Claim::NoRuleWorks => tr!("none of my rules works just now").into(),
        Claim::Favours { name, among } => tr_n!(
            "I mix {count} idea, and \"{name}\" counts most",
            "I mix {count} ideas, and \"{name}\" counts most",
            count = among,
            name
        ),
        Claim::NextInPlan { name } => tr!("\"{name}\" is next in my plan", name),
        Claim::TriesOut { name } => tr!("I'm trying out \"{name}\"", name),
        Claim::Repeats => tr!("I'm copying my last move").into(),

        Claim::EmptyBrain => tr!("my brain is empty").into(),
        Claim::NoAnswer => tr!("no move is wired to \"Pet does\" yet").into(),
        Claim::Overworked => tr!("I have too much to think about").into(),
        Claim::NotWorkedOut { name } => tr!("\"{name}\" is too much work to think through", name),
        Claim::Broken { name } => tr!("\"{name}\" has a problem", name),
        Claim::SwitchedOff { name } => tr!("\"{name}\" is switched off", name),
        Claim::Unwired { name } => tr!("\"{name}\" still needs a wire", name),

        Claim::NeverOffered(kind) => actions::never_offered(*kind).into(),
        Claim::LeadsNowhere { name } => {
            tr!("the move from \"{name}\" has no way to get to \"Pet does\"", name)
        }
        Claim::ComesLater { rule, winner } => rules::coming_later(rule, winner),
        Claim::NotItsTurn { name } => tr!("\"{name}\" has to wait its turn", name),
        Claim::Dropped { name, kind } => {
            tr!("\"{name}\" throws out {idea}", name, idea = actions::idea(*kind))
        }
        Claim::Outranked { name, kind, winner } => actions::outranking(name, *winner, *kind),
    }
}
