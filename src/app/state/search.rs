//! Finds things in a list by a child's words: "most food", "runing from others".

use crate::language::{Language, Message, msg};
use crate::text::{fold, nearest, typed_number};

/// Words that say nothing about what is wanted, unless they are all that was typed.
const FILLERS: Message = msg!(
    "little words that a search ignores, in lower case" =>
    "a am an and are at from i if im is it m me my of s that the then to when"
);

const SPELT_NUMBERS: Message = msg!(
    "ways to type 2 to 10 in a search, in lower case, with a comma between numbers" =>
    "two twice, three third, four fourth, five fifth, six sixth, seven seventh, eight eighth, nine ninth, ten tenth"
);

/// Words to find something by: the learner's, and the English too.
pub fn in_both_languages(words: impl Fn() -> String) -> String {
    let (own, english) = (words(), Language::ENGLISH.during(&words));
    if own == english { own } else { format!("{own} {english}") }
}

/// What something in a list can be found by.
#[derive(Clone, Copy)]
pub struct Findable<'a> {
    pub title: &'a str,
    pub also_called: &'a str,
    pub help: &'a str,
}

/// How well a query matches, with the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Exact,
    Start,
    InTitle,
    InOtherWords,
    InHelp,
    /// With a count of the words that are missing, and then of those that are not in the title.
    Partly(usize, usize),
}

fn words_of(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_filler(word: &str) -> bool {
    words_of(FILLERS.text()).chain(words_of(FILLERS.english())).any(|filler| filler == word)
}

fn spelt_number(word: &str) -> Option<f64> {
    let mut numbers = [SPELT_NUMBERS.text(), SPELT_NUMBERS.english()]
        .into_iter()
        .flat_map(|list| (2..).zip(list.split(',')));
    numbers.find(|(_, names)| words_of(names).any(|name| name == word)).map(|(number, _)| f64::from(number))
}

/// Whether a word of the text is the typed one, but for its ending or a slip of the finger.
fn has_word_like(text: &str, typed: &str) -> bool {
    let shares_stem =
        |word: &str| word.len() >= 3 && typed.strip_prefix(word).is_some_and(|ending| ending.len() <= 4);
    words_of(text).any(|word| word.starts_with(typed) || shares_stem(word))
        || (typed.len() > 4 && nearest(typed, words_of(text)).is_some())
}

fn closeness(query: &str, findable: Findable) -> Option<Closeness> {
    let [title, also_called, help] =
        [findable.title.trim_matches('"'), findable.also_called, findable.help].map(fold);
    let mut typed: Vec<&str> = words_of(query).collect();
    if typed.iter().any(|word| !is_filler(word)) {
        typed.retain(|word| !is_filler(word));
    }
    let names = format!("{title} {also_called}");
    let has_all = |text: &str| {
        !typed.is_empty() && typed.iter().all(|it| words_of(text).any(|word| word.starts_with(it)))
    };
    let missing_from = |text: &str| typed.iter().filter(|word| !has_word_like(text, word)).count();
    Some(match () {
        () if title == query => Closeness::Exact,
        () if title.starts_with(query) => Closeness::Start,
        () if has_all(&title) => Closeness::InTitle,
        () if has_all(&names) => Closeness::InOtherWords,
        () if query.len() > 3 && has_all(&help) => Closeness::InHelp,
        () if !typed.is_empty() && missing_from(&names) * 2 <= typed.len() => {
            Closeness::Partly(missing_from(&names), missing_from(&title))
        }
        () => return None,
    })
}

/// The number that was typed among other words, and those words: 10 and "for seconds" of "for ten seconds".
pub fn split_amount(typed: &str) -> Option<(f64, String)> {
    let amount =
        |word: &str| typed_number(word.trim_end_matches(char::is_alphabetic)).or_else(|| spelt_number(word));
    let folded = fold(typed);
    let mut words: Vec<&str> = folded.split_whitespace().collect();
    let (index, amount) = words.iter().enumerate().find_map(|(index, word)| Some((index, amount(word)?)))?;
    words.remove(index);
    (!words.is_empty()).then(|| (amount, words.join(" ")))
}

/// Whether a match leaves out some word that was typed.
pub fn is_partial(findable: Findable, typed: &str) -> bool {
    matches!(closeness(&fold(typed), findable), Some(Closeness::Partly(1.., _)))
}

/// The items that match what was typed, best first.
pub fn search<'a, T>(
    items: impl IntoIterator<Item = &'a T>,
    findable: impl Fn(&'a T) -> Findable<'a>,
    typed: &str,
) -> Vec<&'a T> {
    let query = fold(typed);
    let mut found: Vec<(Closeness, &T)> =
        items.into_iter().filter_map(|item| Some((closeness(&query, findable(item))?, item))).collect();
    found.sort_by_key(|(closeness, _)| *closeness);
    found.into_iter().map(|(_, item)| item).collect()
}
