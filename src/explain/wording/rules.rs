//! What the pet says of its rules.

use crate::explain::fact::Rule;
use crate::language::{localised, tr};

pub(super) fn following(rule: &Rule) -> String {
    let row = rule.row;
    let clause = match &rule.then {
        Some(advice) => tr!("I follow rule {row} (\"{advice}\")", row, advice),
        None => tr!("I follow rule {row}", row),
    };
    placed(rule, clause)
}

pub(super) fn skipping(rule: &Rule) -> String {
    let row = rule.row;
    match &rule.then {
        Some(advice) => tr!("I skip rule {row} (\"{advice}\")", row, advice),
        None => tr!("I skip rule {row}", row),
    }
}

pub(super) fn never_trying(rule: &Rule) -> String {
    placed(rule, tr!("rule {row} is set to never", row = rule.row))
}

pub(super) fn coming_later(rule: &Rule, winner: &Rule) -> String {
    let (row, earlier) = (rule.row, winner.row);
    let clause = match &winner.then {
        Some(advice) => {
            tr!("rule {row} would, but rule {earlier} (\"{advice}\") comes first", row, earlier, advice)
        }
        None => tr!("rule {row} would, but rule {earlier} comes first", row, earlier),
    };
    placed(rule, clause)
}

/// Says which expert the rule is in, unless that is the top one.
fn placed(rule: &Rule, clause: String) -> String {
    match &rule.inside {
        Some(expert) => {
            tr!("before a main clause" => "inside \"{expert}\", {clause}", expert = localised(expert), clause)
        }
        None => clause,
    }
}
