//! What a Compare says: "my hunger is 62, which is above 30".

use super::Detail;
use crate::explain::fact::{Amount, Gauge, Quantity};
use crate::language::tr;
use crate::nodes::gist::Comparison;
use crate::text::{exact_number, number_beside, numbers_apart};

pub(super) fn clause(value: &Amount, is: Comparison, than: &Amount, holds: bool, detail: Detail) -> String {
    let [left, right] = figures(value, than);
    let [left, right] = match (subject(&value.of), standard(&than.of), detail) {
        (value, than, Detail::Brief) => [value.unwrap_or(left), than.unwrap_or(right)],
        (None, None, Detail::Full) => [left, right],
        (Some(name), None, Detail::Full) => return with_its_number(&name, &left, is, &right, holds),
        (None, Some(name), Detail::Full) => {
            [left, tr!("after: 3 is above" => "{name}, which is {number}", name, number = right)]
        }
        (Some(value), Some(than), Detail::Full) => [format!("{value} ({left})"), format!("{than} ({right})")],
    };
    relating(&left, is, &right, holds)
}

pub(in crate::explain) fn relating(value: &str, is: Comparison, limit: &str, holds: bool) -> String {
    match (is, holds) {
        (Comparison::Above, true) => tr!("a main clause" => "{value} is above {limit}", value, limit),
        (Comparison::Above, false) => tr!("a main clause" => "{value} is not above {limit}", value, limit),
        (Comparison::Below, true) => tr!("a main clause" => "{value} is below {limit}", value, limit),
        (Comparison::Below, false) => tr!("a main clause" => "{value} is not below {limit}", value, limit),
        (Comparison::Equal, true) => tr!("a main clause" => "{value} is equal to {limit}", value, limit),
        (Comparison::Equal, false) => tr!("a main clause" => "{value} is not equal to {limit}", value, limit),
    }
}

fn with_its_number(name: &str, number: &str, is: Comparison, limit: &str, holds: bool) -> String {
    match (is, holds) {
        (Comparison::Above, true) => tr!("{name} is {number}, which is above {limit}", name, number, limit),
        (Comparison::Above, false) => {
            tr!("{name} is {number}, which is not above {limit}", name, number, limit)
        }
        (Comparison::Below, true) => tr!("{name} is {number}, which is below {limit}", name, number, limit),
        (Comparison::Below, false) => {
            tr!("{name} is {number}, which is not below {limit}", name, number, limit)
        }
        (Comparison::Equal, true) => {
            tr!("{name} is {number}, which is equal to {limit}", name, number, limit)
        }
        (Comparison::Equal, false) => {
            tr!("{name} is {number}, which is not equal to {limit}", name, number, limit)
        }
    }
}

/// Both numbers, with as few digits as will show which is more.
fn figures(value: &Amount, than: &Amount) -> [String; 2] {
    let decimals = |amount: &Amount| if amount.number.abs() < 10.0 { 2 } else { 0 };
    match (&value.of, &than.of) {
        (Quantity::Fixed, Quantity::Fixed) => [value.number, than.number].map(exact_number),
        (_, Quantity::Fixed) => {
            [number_beside(value.number, than.number, decimals(value)), exact_number(than.number)]
        }
        (Quantity::Fixed, _) => {
            [exact_number(value.number), number_beside(than.number, value.number, decimals(than))]
        }
        _ => numbers_apart(value.number, than.number, decimals(value).max(decimals(than))),
    }
}

fn subject(quantity: &Quantity) -> Option<String> {
    Some(match quantity {
        Quantity::Fixed => return None,
        Quantity::Gauge(Gauge::Hunger) => tr!("before: is above 3" => "my hunger").into(),
        Quantity::Gauge(Gauge::Fear) => tr!("before: is above 3" => "my fear").into(),
        Quantity::Gauge(Gauge::Injury) => tr!("before: is above 3" => "my injury").into(),
        Quantity::Dice => tr!("before: is above 3" => "my dice roll").into(),
        Quantity::Clock => tr!("before: is above 3" => "my clock").into(),
        Quantity::Age => tr!("before: is above 3" => "my age").into(),
        Quantity::Named(name) => tr!("before: is above 3" => "\"{name}\"", name),
    })
}

/// What the subject is compared with.
fn standard(quantity: &Quantity) -> Option<String> {
    Some(match quantity {
        Quantity::Fixed => return None,
        Quantity::Gauge(Gauge::Hunger) => tr!("after: 3 is above" => "my hunger").into(),
        Quantity::Gauge(Gauge::Fear) => tr!("after: 3 is above" => "my fear").into(),
        Quantity::Gauge(Gauge::Injury) => tr!("after: 3 is above" => "my injury").into(),
        Quantity::Dice => tr!("after: 3 is above" => "my dice roll").into(),
        Quantity::Clock => tr!("after: 3 is above" => "my clock").into(),
        Quantity::Age => tr!("after: 3 is above" => "my age").into(),
        Quantity::Named(name) => tr!("after: 3 is above" => "\"{name}\"", name),
    })
}
