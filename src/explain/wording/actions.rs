//! What is said of a kind of action.

use crate::language::tr;
use crate::value::Kind;

/// The whole question about a kind of action, and the word that stands for it on a button.
pub fn why_not_question(kind: Kind) -> [&'static str; 2] {
    match kind {
        Kind::Eat => [tr!("Why didn't you eat?"), tr!("button after: Why didn't you" => "eat?")],
        Kind::Attack => [tr!("Why didn't you attack?"), tr!("button after: Why didn't you" => "attack?")],
        Kind::Lift => [tr!("Why didn't you lift a rock?"), tr!("button after: Why didn't you" => "lift?")],
        Kind::Drop => [tr!("Why didn't you drop a rock?"), tr!("button after: Why didn't you" => "drop?")],
        Kind::Breed => [tr!("Why didn't you have a baby?"), tr!("button after: Why didn't you" => "breed?")],
        Kind::Step => [tr!("Why didn't you walk?"), tr!("button after: Why didn't you" => "walk?")],
        Kind::Turn => [tr!("Why didn't you turn?"), tr!("button after: Why didn't you" => "turn?")],
        Kind::Rest => [tr!("Why didn't you rest?"), tr!("button after: Why didn't you" => "rest?")],
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            [tr!("Why didn't you do that?"), tr!("button after: Why didn't you" => "do that?")]
        }
    }
}

pub(super) fn did_last(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => tr!("my last move was eating"),
        Kind::Attack => tr!("my last move was attacking"),
        Kind::Lift => tr!("my last move was lifting a rock"),
        Kind::Drop => tr!("my last move was dropping a rock"),
        Kind::Breed => tr!("my last move was having a baby"),
        Kind::Step => tr!("my last move was walking"),
        Kind::Turn => tr!("my last move was turning"),
        Kind::Rest => tr!("my last move was resting"),
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            tr!("my last move was something else")
        }
    }
}

pub(super) fn never_offered(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => tr!("nothing in my brain tells me to eat"),
        Kind::Attack => tr!("nothing in my brain tells me to attack"),
        Kind::Lift => tr!("nothing in my brain tells me to lift a rock"),
        Kind::Drop => tr!("nothing in my brain tells me to drop a rock"),
        Kind::Breed => tr!("nothing in my brain tells me to have a baby"),
        Kind::Step => tr!("nothing in my brain tells me to walk"),
        Kind::Turn => tr!("nothing in my brain tells me to turn"),
        Kind::Rest => tr!("nothing in my brain tells me to rest"),
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            tr!("nothing in my brain tells me to do that")
        }
    }
}

pub(super) fn advising(name: &str, kind: Kind) -> String {
    match kind {
        Kind::Eat => tr!("\"{name}\" tells me to eat", name),
        Kind::Attack => tr!("\"{name}\" tells me to attack", name),
        Kind::Lift => tr!("\"{name}\" tells me to lift a rock", name),
        Kind::Drop => tr!("\"{name}\" tells me to drop a rock", name),
        Kind::Breed => tr!("\"{name}\" tells me to have a baby", name),
        Kind::Step => tr!("\"{name}\" tells me to walk", name),
        Kind::Turn => tr!("\"{name}\" tells me to turn", name),
        Kind::Rest => tr!("\"{name}\" tells me to rest", name),
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            tr!("\"{name}\" tells me to do that", name)
        }
    }
}

pub(super) fn idea(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => tr!("object of: remember, throw out" => "the idea of eating"),
        Kind::Attack => tr!("object of: remember, throw out" => "the idea of attacking"),
        Kind::Lift => tr!("object of: remember, throw out" => "the idea of lifting a rock"),
        Kind::Drop => tr!("object of: remember, throw out" => "the idea of dropping a rock"),
        Kind::Breed => tr!("object of: remember, throw out" => "the idea of having a baby"),
        Kind::Step => tr!("object of: remember, throw out" => "the idea of walking"),
        Kind::Turn => tr!("object of: remember, throw out" => "the idea of turning"),
        Kind::Rest => tr!("object of: remember, throw out" => "the idea of resting"),
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            tr!("object of: remember, throw out" => "the idea of something else")
        }
    }
}

pub(super) fn outranking(name: &str, winner: Kind, loser: Kind) -> String {
    let [activity, other_activity] = [winner, loser].map(activity);
    tr!("\"{name}\" puts {activity} ahead of {other_activity}", name, activity, other_activity)
}

fn activity(kind: Kind) -> &'static str {
    match kind {
        Kind::Eat => tr!("either one in: puts eating ahead of resting" => "eating"),
        Kind::Attack => tr!("either one in: puts eating ahead of resting" => "attacking"),
        Kind::Lift => tr!("either one in: puts eating ahead of resting" => "lifting a rock"),
        Kind::Drop => tr!("either one in: puts eating ahead of resting" => "dropping a rock"),
        Kind::Breed => tr!("either one in: puts eating ahead of resting" => "having a baby"),
        Kind::Step => tr!("either one in: puts eating ahead of resting" => "walking"),
        Kind::Turn => tr!("either one in: puts eating ahead of resting" => "turning"),
        Kind::Rest => tr!("either one in: puts eating ahead of resting" => "resting"),
        Kind::Tree | Kind::Rock | Kind::Pet | Kind::Spot | Kind::Grass | Kind::Wall => {
            tr!("either one in: puts eating ahead of resting" => "something else")
        }
    }
}
