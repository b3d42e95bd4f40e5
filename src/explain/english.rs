//! The one place where facts become words. Each message is whole, apart from the names and numbers in it.

use std::fmt;

use super::fact::{
    Amount, Claim, Doing, Fact, Gauge, Level, Noun, Obstacle, Pick, Quality, Quantity, Reply, Rule, Sense,
    Target, Things,
};
use super::voice::Voice;
use crate::nodes::gist::{Comparison, Deed, Logic, Way};
use crate::text::{capitalised, counted, ended, exact_number, number_beside, numbers_apart, short_number};
use crate::value::{Kind, Scalar};
use crate::world::{BreedingBar, Diet};

const A_ROCK: Things = Things { noun: Noun::Rock, count: 1 };

/// A voice leaves out the counts and amounts that change on every tick, so that it can be read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

impl fmt::Display for Voice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<String> =
            self.reasons.iter().map(|fact| clause(&fact.claim, Detail::Brief)).collect();
        let just_named = match self.reasons.as_slice() {
            [only] => things_named(&only.claim),
            _ => None,
        };
        let doing = match &self.doing.claim {
            Claim::Doing(what) => doing(what, just_named),
            other => clause(other, Detail::Brief),
        };
        let sentence = match reasons.as_slice() {
            [] if self.doing.slot.is_none() || self.aside.is_some() => doing,
            [] => format!("{doing}, just as my brain says"),
            [reason] => format!("{reason}, so {doing}"),
            [wish, lack, ..] if self.is_thwarted => format!("{wish} but {lack}, so {doing}"),
            [first, second, ..] => match self.reasons[1].claim {
                Claim::Mood { gauge, level } if matches!(self.reasons[0].claim, Claim::Mood { .. }) => {
                    format!("{first} and {}, so {doing}", mood(gauge, level))
                }
                _ => format!("{first} and {second}, so {doing}"),
            },
        };
        let sentence = match &self.aside {
            Some(aside) => format!("{sentence}, and {}", clause(&aside.claim, Detail::Brief)),
            None => sentence,
        };
        out.write_str(&ended(capitalised(&sentence)))
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&ended(capitalised(&clause(&self.claim, Detail::Full))))
    }
}

/// The whole question about a kind of action, and the word that stands for it on a button.
pub fn why_not_question(kind: Kind) -> [&'static str; 2] {
    match kind {
        Kind::Eat => ["Why didn't you eat?", "eat?"],
        Kind::Attack => ["Why didn't you attack?", "attack?"],
        Kind::Lift => ["Why didn't you lift a rock?", "lift?"],
        Kind::Drop => ["Why didn't you drop a rock?", "drop?"],
        Kind::Breed => ["Why didn't you have a baby?", "breed?"],
        Kind::Step => ["Why didn't you walk?", "walk?"],
        Kind::Turn => ["Why didn't you turn?", "turn?"],
        Kind::Rest => ["Why didn't you rest?", "rest?"],
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            ["Why didn't you do that?", "do that?"]
        }
    }
}

fn verb(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => "eat",
        Kind::Attack => "attack",
        Kind::Lift => "lift a rock",
        Kind::Drop => "drop a rock",
        Kind::Breed => "have a baby",
        Kind::Step => "walk",
        Kind::Turn => "turn",
        Kind::Rest => "rest",
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => "do that",
    }
}

fn activity(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => "eating",
        Kind::Attack => "attacking",
        Kind::Lift => "lifting a rock",
        Kind::Drop => "dropping a rock",
        Kind::Breed => "having a baby",
        Kind::Step => "walking",
        Kind::Turn => "turning",
        Kind::Rest => "resting",
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => "something else",
    }
}

fn clause(claim: &Claim, detail: Detail) -> String {
    match claim {
        Claim::Doing(what) => doing(what, None),

        Claim::Senses { sense, things, quality } => sensing(*sense, *things, quality.as_ref(), detail),
        Claim::Feels { gauge, amount } => {
            let about = if amount.fract() == 0.0 { "" } else { "about " };
            format!("I feel {}: {about}{amount:.0} out of 100", gauge_name(*gauge))
        }
        Claim::Carrying(true) => "I'm carrying a rock".into(),
        Claim::Carrying(false) => "I'm not carrying a rock".into(),
        Claim::Bumped(true) => "I bumped into something".into(),
        Claim::Bumped(false) => "I didn't bump into anything".into(),
        Claim::Age(age) => format!("I'm {} old", counted(*age as usize, "tick")),
        Claim::Knows(Things { noun: Noun::Home, .. }) => "I always know where my home is".into(),
        Claim::Knows(Things { noun: Noun::NestSquare, .. }) => "I always know where my nest goes".into(),
        Claim::Knows(things) => format!("I know of {}", some(*things, detail)),
        Claim::OpenSteps(0) => "every way is blocked".into(),
        Claim::OpenSteps(count) => format!("I can step in {}", counted(*count, "direction")),
        Claim::DidLast(None) => "I haven't done anything yet".into(),
        Claim::DidLast(Some(kind)) => format!("my last move was {}", activity(*kind)),
        Claim::Rolled(number) => format!("I rolled my dice and got {}", number_beside(*number, 1.0, 2)),
        Claim::Clock(tick) => format!("my clock says {tick}"),
        Claim::Dial { name, amount } => format!("my dial \"{name}\" is at {}", exact_number(*amount)),
        Claim::Smells { scent, amount, is_here } => smelling(scent, *amount, *is_here, detail),
        Claim::Shows(None | Some(0.0)) => "I'm not about to glow".into(),
        Claim::Shows(Some(_)) if detail == Detail::Brief => "I'm giving my signal".into(),
        Claim::Shows(Some(amount)) => format!("I'm about to glow at {}", short_number(*amount)),
        Claim::Marks { scent, amount: None | Some(0.0) } => format!("I'm leaving no \"{scent}\" behind me"),
        Claim::Marks { .. } if detail == Detail::Brief => "I'm leaving a trail".into(),
        Claim::Marks { scent, amount: Some(amount) } => {
            format!("I'm leaving {} of \"{scent}\" behind me", short_number(*amount))
        }

        Claim::InReach(Deed::Eat) => "I can reach a tree".into(),
        Claim::InReach(Deed::Attack) => "I can reach a pet".into(),
        Claim::InReach(Deed::Lift) => "I can reach a rock".into(),
        Claim::InReach(Deed::Drop) => "I've found a place for my rock".into(),
        Claim::InReach(Deed::Breed) => "I'm ready to have a baby".into(),
        Claim::GrassInReach => "I can reach some grass".into(),
        Claim::PreyInReach => "I can reach a pet to eat".into(),
        Claim::Cannot(Obstacle::Unready(BreedingBar::Waiting(ticks))) if detail == Detail::Full => {
            format!("I have to wait {} before I can have a baby", counted(*ticks as usize, "tick"))
        }
        Claim::Cannot(what) => obstacle(*what).into(),
        Claim::WayAheadIsOpen(true) => "the way ahead is clear".into(),
        Claim::WayAheadIsOpen(false) => "the way ahead is blocked".into(),

        Claim::Mood { gauge, level } => format!("I'm {}", mood(*gauge, *level)),
        Claim::Became(gauge) => format!("I got {}", feeling(*gauge)),
        Claim::Outweighs { higher, lower } => {
            format!("I'm more {} than {}", feeling(*higher), feeling(*lower))
        }
        Claim::Compares { value, is, than, holds } => comparison(value, relation(*is, *holds), than, detail),
        Claim::Combines { name, answer, .. } if detail == Detail::Brief => {
            replying(name, Reply::Plain((*answer).into()), detail)
        }
        Claim::Combines { name, how, answer } => combining(name, *how, *answer),
        Claim::Latched { name, is_on: true } => format!("\"{name}\" has been switched on"),
        Claim::Latched { name, is_on: false } => format!("\"{name}\" is not switched on"),
        Claim::NearHome(true) => "I'm near home".into(),
        Claim::NearHome(false) => "I'm away from home".into(),
        Claim::Keeps { name, kept, of } if detail == Detail::Brief => {
            format!("\"{name}\" keeps {}", some(Things { count: *kept, ..*of }, detail))
        }
        Claim::Keeps { name, kept: 0, of } => format!("\"{name}\" gets {} and keeps none", some(*of, detail)),
        Claim::Keeps { name, kept, of } => format!("\"{name}\" gets {} and keeps {kept}", some(*of, detail)),
        Claim::Prefers { noun, pick } => format!("I like the {} {} best", superlative(*pick), plural(*noun)),
        Claim::Recalls { heading, reply } => {
            format!("I remember {} under \"{heading}\"", memory(*reply, detail))
        }
        Claim::LooksBack(reply) => format!("from before, I remember {}", memory(*reply, detail)),
        Claim::Holds => "I'm sticking to what I chose before".into(),
        Claim::Gives { name, reply } | Claim::Labelled { name, reply } | Claim::Expert { name, reply } => {
            replying(name, *reply, detail)
        }
        Claim::Worded(words) => words.clone(),

        Claim::Follows(rule) => inside(rule, format!("I follow {}", rule_name(rule))),
        Claim::Skips(rule) => format!("I skip {}", rule_name(rule)),
        Claim::NeverTries(rule) => inside(rule, format!("rule {} is set to never", rule.row)),
        Claim::SkipsEarlier(count) => format!("I skip the {count} rules above it"),
        Claim::NoRuleWorks => "none of my rules works just now".into(),
        Claim::Favours { name, among } => format!("I mix {among} ideas, and \"{name}\" counts most"),
        Claim::NextInPlan { name } => format!("\"{name}\" is next in my plan"),
        Claim::TriesOut { name } => format!("I'm trying out \"{name}\""),
        Claim::Repeats => "I'm copying my last move".into(),

        Claim::EmptyBrain => "my brain is empty".into(),
        Claim::NoAnswer => "no move is wired to \"Pet does\" yet".into(),
        Claim::Overworked => "I have too much to think about".into(),
        Claim::NotWorkedOut { name } => format!("\"{name}\" is too much work to think through"),
        Claim::Broken { name } => format!("\"{name}\" has a problem"),
        Claim::SwitchedOff { name } => format!("\"{name}\" is switched off"),
        Claim::Unwired { name } => format!("\"{name}\" still needs a wire"),

        Claim::NeverOffered(kind) => format!("nothing in my brain tells me to {}", verb(*kind)),
        Claim::LeadsNowhere { name } => format!("the move from \"{name}\" has no way to get to \"Pet does\""),
        Claim::ComesLater { rule, winner } => {
            inside(rule, format!("rule {} would, but {} comes first", rule.row, rule_name(winner)))
        }
        Claim::NotItsTurn { name } => format!("\"{name}\" has to wait its turn"),
        Claim::Dropped { name, kind } => format!("\"{name}\" throws out the idea of {}", activity(*kind)),
        Claim::Outranked { name, kind, winner } => {
            format!("\"{name}\" puts {} ahead of {}", activity(*winner), activity(*kind))
        }
    }
}

/// The things that a clause speaks of, which the next may then call "it".
fn things_named(claim: &Claim) -> Option<Things> {
    match claim {
        Claim::Senses { things, .. } | Claim::Recalls { reply: Reply::Things(things), .. } => {
            Some(*things).filter(|things| things.count > 0)
        }
        Claim::Carrying(true) | Claim::InReach(Deed::Lift | Deed::Drop) => Some(A_ROCK),
        _ => None,
    }
}

/// `just_named` are the things that the sentence has spoken of already.
fn doing(what: &Doing, just_named: Option<Things>) -> String {
    let is_rock_named = just_named == Some(A_ROCK);
    match what {
        Doing::Worded(words) => words.clone(),
        Doing::Deed(Deed::Eat) => "I'm eating".into(),
        Doing::Deed(Deed::Attack) => "I'm attacking".into(),
        Doing::Deed(Deed::Lift) if is_rock_named => "I'm picking one up".into(),
        Doing::Deed(Deed::Drop) if is_rock_named => "I'm putting it down".into(),
        Doing::Deed(Deed::Lift) => "I'm picking up a rock".into(),
        Doing::Deed(Deed::Drop) => "I'm putting my rock down".into(),
        Doing::Deed(Deed::Breed) => "I'm having a baby".into(),
        Doing::Grazing => "I'm eating grass".into(),
        Doing::Pouncing => "I'm pouncing".into(),
        Doing::Attempt(deed) => format!("I'm trying to {}", verb(deed.kind())),
        Doing::Approaching { target: Target { noun: Noun::Home, pick: None, .. }, gains: true } => {
            "I'm walking home".into()
        }
        Doing::Approaching { target: Target { noun: Noun::Home, pick: None, .. }, gains: false } => {
            "I'm trying to get home".into()
        }
        Doing::Approaching { target, gains: true } => format!("I'm walking to {}", the(*target, just_named)),
        Doing::Approaching { target, gains: false } => {
            format!("I'm trying to get to {}", the(*target, just_named))
        }
        Doing::Fleeing { target, gains: true } => {
            format!("I'm running away from {}", the(*target, just_named))
        }
        Doing::Fleeing { target, gains: false } => {
            format!("I'm trying to get away from {}", the(*target, just_named))
        }
        Doing::Sniffing { scent, way: Way::Toward, .. } => format!("I'm following the \"{scent}\" scent"),
        Doing::Sniffing { scent, way: Way::Away, .. } => {
            format!("I'm going where there is least \"{scent}\"")
        }
        Doing::FallingIn(_) if just_named.is_some() => "I'm heading the same way".into(),
        Doing::FallingIn(_) => "I'm heading the same way as the others".into(),
        Doing::Wandering => "I'm wandering about".into(),
        Doing::WalkingStraight => "I'm walking straight on".into(),
        Doing::Walking => "I'm walking".into(),
        Doing::Turning(turn) => match turn.degrees() {
            0.0 => "I'm looking straight ahead".into(),
            180.0 | -180.0 => "I'm turning round".into(),
            ..0.0 => "I'm turning left".into(),
            _ => "I'm turning right".into(),
        },
        Doing::Resting => "I'm resting".into(),
        Doing::Waiting => "I'm just waiting".into(),
    }
}

fn the(target: Target, just_named: Option<Things>) -> String {
    let named = just_named.filter(|things| things.noun == target.noun).map(|things| things.count);
    match (target.pick, named) {
        (Some(Pick::Middle), Some(_)) | (None, Some(_)) if target.noun == Noun::Grass => "it".into(),
        (Some(pick), Some(2..)) if target.noun == Noun::Grass => format!("the {} tuft", superlative(pick)),
        (Some(Pick::Middle), Some(_)) => "them".into(),
        (Some(Pick::Middle), None) => format!("the middle of the {}", plural(target.noun)),
        (_, Some(1)) => "it".into(),
        (Some(pick), Some(_)) => format!("the {} one", superlative(pick)),
        (None, Some(_)) => "one of them".into(),
        (Some(pick), None) => format!("the {} {}", superlative(pick), singular(target.noun)),
        (None, None) if target.noun == Noun::NestSquare => "my nest".into(),
        (None, None) => some(Things { noun: target.noun, count: 1 }, Detail::Brief),
    }
}

fn superlative(pick: Pick) -> &'static str {
    match pick {
        Pick::Nearest => "nearest",
        Pick::Furthest => "furthest",
        Pick::Fullest => "fullest",
        Pick::Emptiest => "emptiest",
        Pick::MostHurt => "most hurt",
        Pick::LeastHurt => "least hurt",
        Pick::Middle => "middle",
    }
}

fn forms(noun: Noun) -> [&'static str; 2] {
    match noun {
        Noun::Tree => ["tree", "trees"],
        Noun::Rock => ["rock", "rocks"],
        Noun::Pet => ["pet", "pets"],
        Noun::Rival => ["rival", "rivals"],
        Noun::Kin => ["pet of my kind", "pets of my kind"],
        Noun::Grass => ["tuft of grass", "grass"],
        Noun::Wall => ["wall", "walls"],
        Noun::NestSquare => ["nest square", "nest squares"],
        Noun::Home | Noun::Spot => ["spot", "spots"],
        Noun::Thing => ["thing", "things"],
        Noun::Move => ["move", "moves"],
    }
}

fn singular(noun: Noun) -> &'static str {
    forms(noun)[0]
}

pub(super) fn plural(noun: Noun) -> &'static str {
    forms(noun)[1]
}

/// "no trees", "a tree", and "some trees" or "3 trees".
fn some(Things { noun, count }: Things, detail: Detail) -> String {
    match (count, detail) {
        (0, _) => format!("no {}", plural(noun)),
        (1, _) if noun == Noun::Home => "my home".into(),
        (_, Detail::Brief) if noun == Noun::Grass => "some grass".into(),
        (2.., _) if noun == Noun::Grass => format!("{count} tufts of grass"),
        (1, _) => format!("a {}", singular(noun)),
        (_, Detail::Brief) => format!("some {}", plural(noun)),
        (_, Detail::Full) => format!("{count} {}", plural(noun)),
    }
}

fn sensing(sense: Sense, things: Things, quality: Option<&Quality>, detail: Detail) -> String {
    let squares =
        |count: f64| format!("{} {}", exact_number(count), if count == 1.0 { "square" } else { "squares" });
    let which = match quality {
        None => String::new(),
        Some(Quality::Within(limit)) => format!(" within {}", squares(*limit)),
        Some(Quality::Beyond(limit)) => format!(" more than {} away", squares(*limit)),
        Some(Quality::Signalling) if sense == Sense::Hearing => " calling".into(),
        Some(Quality::Signalling) => " glowing".into(),
        Some(Quality::SeesMe) => " that can see me".into(),
        Some(Quality::AttackedMe) => " that just hit me".into(),
        Some(Quality::InMyNest) => " in my nest".into(),
        Some(Quality::OutsideMyNest) => " outside my nest".into(),
    };
    let (any, some) = (plural(things.noun), some(things, detail));
    match (sense, things.count) {
        (Sense::Sight, 0) => format!("I can't see any {any}{which}"),
        (Sense::Sight, _) => format!("I can see {some}{which}"),
        (Sense::Hearing, 0) => format!("I can't hear any {any}{which}"),
        (Sense::Hearing, _) => format!("I can hear {some}{which}"),
        (Sense::Memory, 0) => format!("I don't know of any {any}{which}"),
        (Sense::Memory, _) if detail == Detail::Brief => format!("I know of {some}{which}"),
        (Sense::Memory, _) => format!("I remember {some}{which}"),
    }
}

fn smelling(scent: &str, amount: Option<f64>, is_here: bool, detail: Detail) -> String {
    let figure = |amount: f64| number_beside(amount, 0.0, 2);
    match (amount, is_here, detail) {
        (None, ..) => format!("none of those is near enough to sniff for \"{scent}\""),
        (Some(0.0), true, _) => format!("I can't smell any \"{scent}\" here"),
        (Some(0.0), false, _) => format!("I can't smell any \"{scent}\" where I sniff"),
        (Some(_), _, Detail::Brief) => format!("I can smell \"{scent}\""),
        (Some(amount), true, Detail::Full) => format!("I can smell {} of \"{scent}\" here", figure(amount)),
        (Some(amount), false, Detail::Full) => {
            format!("I can smell up to {} of \"{scent}\" near me", figure(amount))
        }
    }
}

fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::NoneInReach(Deed::Eat) => "I can't reach any trees",
        Obstacle::NoneInReach(Deed::Attack) => "I can't reach any pets",
        Obstacle::NoneInReach(Deed::Lift) => "I can't reach any rocks",
        Obstacle::NoneInReach(Deed::Drop) => "there's no room for my rock",
        Obstacle::WantedOutOfReach(Deed::Eat) => "I can't reach the tree I want",
        Obstacle::WantedOutOfReach(Deed::Attack) => "I can't reach the pet I want",
        Obstacle::WantedOutOfReach(Deed::Lift) => "I can't reach the rock I want",
        Obstacle::WantedOutOfReach(Deed::Drop) => "I can't put my rock where I want",
        Obstacle::WrongThings(Deed::Eat) => "I can only eat from trees",
        Obstacle::WrongThings(Deed::Attack) => "I can only attack pets",
        Obstacle::WrongThings(Deed::Lift) => "I can only lift rocks",
        Obstacle::WrongThings(Deed::Drop) => "I can only put my rock on a spot",
        Obstacle::NoneInReach(Deed::Breed) => "I can't reach a grown mate",
        Obstacle::WantedOutOfReach(Deed::Breed) => "none of those pets is a grown mate that I can reach",
        Obstacle::WrongThings(Deed::Breed) => "I can only breed with a pet of my kind",
        Obstacle::NoFoodInReach(Noun::Grass) => "I can't reach any grass",
        Obstacle::NoFoodInReach(Noun::Tree) => "I can't reach the tree I want",
        Obstacle::NoFoodInReach(Noun::Pet | Noun::Rival) => "I can't reach a pet to eat",
        Obstacle::NoFoodInReach(_) => "I can't reach any food",
        Obstacle::NotItsFood(Diet::Plants) => "I only eat plants",
        Obstacle::NotItsFood(Diet::Pets) => "I only eat pets",
        Obstacle::NotItsFood(Diet::Both) => "I only eat plants and pets",
        Obstacle::OwnKind => "I never eat my own kind",
        Obstacle::Unready(BreedingBar::NoBirths) => "nothing is born in this world",
        Obstacle::Unready(BreedingBar::Waiting(_)) => "I'm not ready to have a baby",
        Obstacle::Unready(BreedingBar::WorldIsFull) => "the world has no room for a baby",
        Obstacle::PawsFull => "my paws are full",
        Obstacle::AlreadyThere => "I'm already there",
        Obstacle::NoFront => "I don't face any way in this world",
    }
}

fn mood(gauge: Gauge, level: Level) -> String {
    match level {
        Level::Calm => format!("not {}", feeling(gauge)),
        Level::Bearable => format!("not too {}", feeling(gauge)),
        Level::Slight => format!("a little {}", feeling(gauge)),
        Level::High => feeling(gauge).to_owned(),
    }
}

fn feeling(gauge: Gauge) -> &'static str {
    match gauge {
        Gauge::Hunger => "hungry",
        Gauge::Fear => "scared",
        Gauge::Injury => "hurt",
    }
}

fn gauge_name(gauge: Gauge) -> &'static str {
    match gauge {
        Gauge::Hunger => "my hunger",
        Gauge::Fear => "my fear",
        Gauge::Injury => "my injury",
    }
}

fn relation(is: Comparison, holds: bool) -> &'static str {
    match (is, holds) {
        (Comparison::Above, true) => "is above",
        (Comparison::Above, false) => "is not above",
        (Comparison::Below, true) => "is below",
        (Comparison::Below, false) => "is not below",
        (Comparison::Equal, true) => "is equal to",
        (Comparison::Equal, false) => "is not equal to",
    }
}

fn comparison(value: &Amount, relation: &str, than: &Amount, detail: Detail) -> String {
    let name = |amount: &Amount| match &amount.of {
        Quantity::Fixed => None,
        Quantity::Gauge(gauge) => Some(gauge_name(*gauge).to_owned()),
        Quantity::Dice => Some("my dice roll".to_owned()),
        Quantity::Clock => Some("my clock".to_owned()),
        Quantity::Age => Some("my age".to_owned()),
        Quantity::Named(name) => Some(format!("\"{name}\"")),
    };
    let decimals = |amount: &Amount| if amount.number.abs() < 10.0 { 2 } else { 0 };
    let [left, right] = match (&value.of, &than.of) {
        (Quantity::Fixed, Quantity::Fixed) => [value.number, than.number].map(exact_number),
        (_, Quantity::Fixed) => {
            [number_beside(value.number, than.number, decimals(value)), exact_number(than.number)]
        }
        (Quantity::Fixed, _) => {
            [exact_number(value.number), number_beside(than.number, value.number, decimals(than))]
        }
        _ => numbers_apart(value.number, than.number, decimals(value).max(decimals(than))),
    };
    match (name(value), name(than), detail) {
        (value, than, Detail::Brief) => {
            format!("{} {relation} {}", value.unwrap_or(left), than.unwrap_or(right))
        }
        (None, None, _) => format!("{left} {relation} {right}"),
        (Some(value), None, _) => format!("{value} is {left}, which {relation} {right}"),
        (None, Some(than), _) => format!("{left} {relation} {than}, which is {right}"),
        (Some(value), Some(than), _) => format!("{value} ({left}) {relation} {than} ({right})"),
    }
}

fn combining(name: &str, how: Logic, answer: bool) -> String {
    match (how, answer) {
        (Logic::And, true) => format!("\"{name}\" needs two yeses, and has them"),
        (Logic::And, false) => format!("\"{name}\" needs two yeses, but gets a no"),
        (Logic::Or, true) => format!("\"{name}\" needs just one yes, and has it"),
        (Logic::Or, false) => format!("\"{name}\" needs just one yes, but has none"),
        (Logic::Not, true) => format!("\"{name}\" turns a no into a yes"),
        (Logic::Not, false) => format!("\"{name}\" turns a yes into a no"),
        (Logic::Known, true) => format!("\"{name}\" finds something on its wire"),
        (Logic::Known, false) => format!("\"{name}\" finds its wire empty"),
    }
}

fn replying(name: &str, reply: Reply, detail: Detail) -> String {
    match reply {
        Reply::Plain(Scalar::YesNo(true)) => format!("\"{name}\" says yes"),
        Reply::Plain(Scalar::YesNo(false)) => format!("\"{name}\" says no"),
        Reply::Plain(Scalar::Number(number)) => format!("\"{name}\" comes to {}", short_number(number)),
        Reply::Plain(Scalar::Nothing) => format!("\"{name}\" can't tell"),
        Reply::Things(things) => format!("\"{name}\" has {}", some(things, detail)),
        Reply::Move(Some(kind)) => format!("\"{name}\" tells me to {}", verb(kind)),
        Reply::Move(None) => format!("\"{name}\" has no move for me"),
        Reply::Each(things) => format!("\"{name}\" has an answer for {}", some(things, detail)),
    }
}

fn memory(reply: Reply, detail: Detail) -> String {
    match reply {
        Reply::Plain(Scalar::YesNo(true)) => "a yes".into(),
        Reply::Plain(Scalar::YesNo(false)) => "a no".into(),
        Reply::Plain(Scalar::Number(number)) => format!("the number {}", short_number(number)),
        Reply::Plain(Scalar::Nothing) | Reply::Move(None) => "nothing".into(),
        Reply::Things(things) | Reply::Each(things) => some(things, detail),
        Reply::Move(Some(kind)) => format!("the idea of {}", activity(kind)),
    }
}

fn rule_name(rule: &Rule) -> String {
    match &rule.then {
        Some(then) => format!("rule {} (\"{then}\")", rule.row),
        None => format!("rule {}", rule.row),
    }
}

fn inside(rule: &Rule, clause: String) -> String {
    match &rule.inside {
        Some(expert) => format!("inside \"{expert}\", {clause}"),
        None => clause,
    }
}
