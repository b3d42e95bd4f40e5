//! The everyday words for an expert: how it reads in a rule, and what a pet says for it.

use crate::language::tr_n;
use crate::nodes::Picture;

/// Any part may be empty. In the first three, `{name}` stands for the value on the input of that name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// After "when", such as "I'm hungry", or after "then", such as "go and eat".
    pub phrase: String,
    /// For a yes/no that says no: "I'm not hungry".
    pub opposite: String,
    /// What the pet says while it follows this expert: "I'm going to eat".
    pub voice: String,
    /// Words that a learner might search by.
    pub also_called: String,
    pub picture: Option<Picture>,
}

/// The words that follow an amount, with their unit in the form that suits it: "1 tick ago".
///
/// A phrase is free text with no plural forms of its own, so a unit is known by its spelling.
pub fn agreeing(amount: &str, words: &str) -> String {
    /// Being no number, it takes the form in which phrases are written.
    const SOME: &str = "some";
    let first = words.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let is_number = amount.parse::<f64>().is_ok();
    match UNITS.iter().find(|unit| is_number && unit(SOME) == first) {
        Some(unit) => words.replacen(first, &unit(amount), 1),
        None => words.to_owned(),
    }
}

const UNITS: [fn(&str) -> String; 9] = [
    |count| tr_n!("unit after a number" => "tick", "ticks", count),
    |count| tr_n!("unit after a number" => "time", "times", count),
    |count| tr_n!("unit after a number" => "degree", "degrees", count),
    |count| tr_n!("unit after a number" => "square", "squares", count),
    |count| tr_n!("unit after a number" => "second", "seconds", count),
    |count| tr_n!("unit after a number" => "meal", "meals", count),
    |count| tr_n!("unit after a number" => "step", "steps", count),
    |count| tr_n!("unit after a number" => "rock", "rocks", count),
    |count| tr_n!("unit after a number" => "pet", "pets", count),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_is_singular_only_straight_after_one() {
        assert_eq!(agreeing("1", " ticks ago"), " tick ago");
        assert_eq!(agreeing("1.5", " ticks ago"), " ticks ago");
        assert_eq!(agreeing("1", " or more pets"), " or more pets");
        assert_eq!(agreeing("1", " petshop"), " petshop");
    }
}
