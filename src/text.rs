//! Small helpers for the words that people type and read. Knows nothing of Petworld.

use std::fmt::Display;

use crate::language::tr;

/// Past this, a number is written in full.
const MOST_DECIMALS: usize = 12;

/// The text without stray spaces: none at the ends, and one between words.
pub fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// The form in which two spellings count as the same word.
pub fn fold(text: &str) -> String {
    squeeze(text).to_lowercase()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The known word that a mistyped one most likely stands for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    // Comparing costs length times length, and a huge word is no slip of the finger.
    const LONGEST: usize = 64;
    const MOST_COMPARED: usize = 200;
    let typed = fold(typed);
    if typed.len() > LONGEST {
        return None;
    }
    let slips_allowed = (typed.chars().count() / 3).clamp(1, 3);
    known
        .into_iter()
        .take(MOST_COMPARED)
        .filter(|word| word.len() <= LONGEST)
        .map(|word| (strsim::osa_distance(&typed, &fold(word)), word))
        .filter(|(slips, _)| *slips <= slips_allowed)
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, word)| word.to_owned())
}

/// "a, b or c".
pub fn one_of(words: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            tr!("the end of a list of choices" => "{others} or {last}", others = rest.join(", "), last)
        }
        _ => words.concat(),
    }
}

/// Adds a full stop, unless the text ends in a name that brings its own mark.
pub fn ended(text: String) -> String {
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}

/// To two figures, which are as many as a reader wants and as a few runs can tell apart.
pub fn tidy(number: f64) -> f64 {
    format!("{number:.1e}").parse().unwrap_or(number)
}

/// A number with at most two decimals and no trailing zeros, short enough for a label.
pub fn short_number(number: f64) -> String {
    with_decimal_mark(abridged(number))
}

/// With just this many decimals, so that a column of them lines up.
pub fn fixed_number(number: f64, decimals: usize) -> String {
    with_decimal_mark(format!("{number:.decimals$}"))
}

/// Puts the language's own mark in place of the point.
fn with_decimal_mark(plain: String) -> String {
    match plain.split_once('.') {
        Some((whole, decimals)) => tr!("a number, such as 2.5" => "{whole}.{decimals}", whole, decimals),
        None => plain,
    }
}

fn abridged(number: f64) -> String {
    if number.abs() >= 1e7 || (number != 0.0 && number.abs() < 0.005) {
        return format!("{number:.1e}");
    }
    let text = format!("{:.2}", number + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The number rounded to so many decimals, without trailing zeros.
fn rounded(number: f64, decimals: usize) -> String {
    let shown: f64 = format!("{number:.decimals$}").parse().unwrap_or(number);
    if decimals <= 2 && number.abs() >= 1e7 { abridged(number) } else { plain_number(shown + 0.0) }
}

/// Whether two written numbers are in the order that the real ones are, and are 0 only if those are.
fn are_faithful(texts: [&str; 2], numbers: [f64; 2]) -> bool {
    let [a, b] = texts.map(|text| text.parse::<f64>().unwrap_or(f64::NAN));
    a.partial_cmp(&b) == numbers[0].partial_cmp(&numbers[1])
        && [a == 0.0, b == 0.0] == numbers.map(|it| it == 0.0)
}

/// A number that is to be read beside an exact limit. It has these decimals at most, unless more are
/// needed to show which side of the limit it is on.
pub fn number_beside(number: f64, limit: f64, decimals: usize) -> String {
    let mut texts = (decimals..=MOST_DECIMALS).map(|decimals| rounded(number, decimals));
    let found = texts.find(|text| are_faithful([text, &plain_number(limit)], [number, limit]));
    with_decimal_mark(found.unwrap_or_else(|| plain_number(number)))
}

/// The same for two numbers that may both be rounded.
pub fn numbers_apart(a: f64, b: f64, decimals: usize) -> [String; 2] {
    let mut pairs = (decimals..=MOST_DECIMALS).map(|decimals| [rounded(a, decimals), rounded(b, decimals)]);
    pairs
        .find(|[left, right]| are_faithful([left, right], [a, b]))
        .unwrap_or_else(|| [a, b].map(plain_number))
        .map(with_decimal_mark)
}

/// Every digit that was typed, in the shorter of the two notations.
pub fn exact_number(number: f64) -> String {
    with_decimal_mark(plain_number(number))
}

/// The same as files have it, with a point in every language.
pub fn plain_number(number: f64) -> String {
    let plain = number.to_string();
    if plain.len() > 12 && format!("{number:e}").len() < plain.len() { format!("{number:e}") } else { plain }
}

/// A number as the learner typed it, with a decimal point or a comma.
pub fn typed_number(text: &str) -> Option<f64> {
    read_number(text, if exact_number(0.5).contains(',') { '.' } else { ',' })
}

/// A number as a file or a flag has it, which no language changes.
pub fn stored_number(text: &str) -> Option<f64> {
    read_number(text, ',')
}

/// A finite number, with either sort of minus sign. Much of the world writes 2,5 for 2.5. But where a comma also
/// groups thousands, 2,500 could mean either of two numbers, so it is neither. So is 2.500 where a point does.
fn read_number(text: &str, groups_thousands: char) -> Option<f64> {
    let text = text.trim().replace('−', "-");
    let is_unclear = |(whole, part): (&str, &str)| part.len() == 3 && !matches!(whole, "0" | "-0");
    if text.split_once(groups_thousands).is_some_and(is_unclear) {
        return None;
    }
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_is_a_point_unless_it_might_mark_thousands() {
        assert_eq!(
            ["2,5", "−0,125", "0,125", "2,500"].map(typed_number),
            [Some(2.5), Some(-0.125), Some(0.125), None]
        );
    }

    #[test]
    fn german_swaps_the_marks_on_the_screen_and_not_in_files() {
        crate::language::Language::for_tag("de").unwrap().during(|| {
            assert_eq!(
                [short_number(4.4), exact_number(2.125), plain_number(2.125)],
                ["4,4", "2,125", "2.125"]
            );
            assert_eq!(numbers_apart(1.0 / 3.0, 0.33, 2), ["0,333", "0,33"]);
            assert_eq!(["2,125", "2.5", "2.000"].map(typed_number), [Some(2.125), Some(2.5), None]);
            assert_eq!(["2.125", "2,125"].map(stored_number), [Some(2.125), None]);
        });
    }

    #[test]
    fn a_near_miss_is_guessed_and_a_far_one_is_not() {
        assert_eq!(nearest("Fliter", ["merge", "filter"]).unwrap(), "filter");
        assert_eq!(nearest("banana", ["merge", "filter"]), None);
    }

    #[test]
    fn a_full_stop_is_added_only_where_there_is_no_mark() {
        assert_eq!(["Eat", "Eat when Hungry?"].map(|it| ended(it.into())), ["Eat.", "Eat when Hungry?"]);
    }

    #[test]
    fn rounding_never_hides_which_number_is_more() {
        assert_eq!(numbers_apart(1.0 / 3.0, 0.33, 2), ["0.333", "0.33"]);
        assert_eq!(numbers_apart(62.4, 30.2, 0), ["62", "30"]);
        assert_eq!(numbers_apart(0.1 + 0.2, 0.3, 2), ["0.30000000000000004", "0.3"]);
        assert_eq!(
            [5.04, 5.0, 4.96, 7.26, 0.01].map(|it| number_beside(it, 5.0, 1)),
            ["5.04", "5", "4.96", "7.3", "0.01"]
        );
    }

    #[test]
    fn numbers_are_short_and_never_look_like_zero_when_they_are_not() {
        let shown = [100.0, 0.5, -0.0, 31.199, 0.001, 2e9].map(short_number);
        assert_eq!(shown, ["100", "0.5", "0", "31.2", "1.0e-3", "2.0e9"]);
    }
}
