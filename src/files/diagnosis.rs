//! Finds the cause of what the parser refused. It names only the sign that it wanted, and what a person or
//! an e-mail program did is usually something else.

use super::source::Source;
use super::{Cause, FIRST_WORDS, FileError};
use crate::text::nearest;

const CURLY_DOUBLE_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// The parser read as far as `end`, and its last move was from `start`.
pub(super) fn syntax_error(source: &Source, error: ron::Error, start: usize, end: usize) -> FileError {
    let skeleton = source.skeleton();
    let rest = skeleton[end..].trim_start();
    // The span starts at the word before, if one had been read.
    let culprit = end - skeleton[start.min(end)..end].trim_start().len();
    let is_unclosed = skeleton.matches('(').count() > skeleton.matches(')').count();
    let is_at_last_word =
        rest.trim_start_matches(|it: char| it.is_alphanumeric() || "\"-./".contains(it)).trim().is_empty();
    let is_about_meaning = matches!(error, ron::Error::Message(_));
    let last_string = skeleton[..end].trim_end().strip_suffix('"').map(str::len);
    let (offset, cause) = if rest.starts_with(CURLY_DOUBLE_QUOTES) || rest.starts_with(['‘', '’']) {
        (end, Cause::CurlyQuote)
    } else if let Some(quote) = last_string.and_then(|string| curly_end_of(source, string)) {
        (quote, Cause::CurlyQuote)
    } else if is_unclosed && is_at_last_word {
        (source.text().trim_end().len(), Cause::CutOff)
    } else if is_about_meaning {
        // A fault in a key or a word is found only once its closing quote has been read.
        (last_string.filter(|_| source.text()[..end].ends_with('"')).unwrap_or(culprit), error.into())
    } else {
        let in_number = [end, culprit].into_iter().find_map(|offset| slip_in_number(skeleton, offset));
        in_number.unwrap_or_else(|| (culprit, error.into()))
    };
    source.error_at(offset, cause)
}

/// The curly quote that was meant to end the string at this offset. The parser reads on past it.
fn curly_end_of(source: &Source, string: usize) -> Option<usize> {
    let text = source.token_at(string);
    // Those that come in pairs belong to the text.
    let mut unpaired = text.match_indices(CURLY_DOUBLE_QUOTES).step_by(2);
    let (at, _) = unpaired
        .find(|(at, quote)| text[at + quote.len()..].trim_start().starts_with([',', ':', ')', ']', '}']))?;
    Some(string + at)
}

/// What is wrong with the number in which the parser stopped, if it stopped in one.
fn slip_in_number(skeleton: &str, offset: usize) -> Option<(usize, Cause)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (before, after) = skeleton.split_at(offset);
    if before.strip_suffix(',').is_some_and(|it| it.ends_with(is_digit)) && after.starts_with(is_digit) {
        let is_key = after.trim_start_matches(is_digit).trim_start().starts_with(':');
        return (!is_key).then_some((offset - 1, Cause::CommaInNumber));
    }
    let follows_whole_number =
        before.ends_with(is_digit) && !before.trim_end_matches(is_digit).ends_with('.');
    let mut next = after.chars();
    match (next.next()?, next.next()?) {
        ('.', digit) if follows_whole_number && is_digit(digit) => Some((offset, Cause::NotWhole)),
        ('/' | '%', _) if before.ends_with(is_digit) => Some((offset, Cause::SignInNumber)),
        _ => None,
    }
}

/// Why a text that does not start with one of our words is no file of ours.
pub(super) fn foreign_start(source: &Source) -> FileError {
    let text = source.skeleton().trim_start();
    let opens_file = |line: &str| {
        let line = line.trim_start_matches(['>', ' ', '\t']);
        FIRST_WORDS.iter().any(|word| line.strip_prefix(word).is_some_and(|rest| rest.starts_with('(')))
    };
    let holds_file = source.text().lines().any(opens_file);
    let cause = if text.starts_with("{\\rtf") || text.starts_with("PK\u{3}\u{4}") || text.starts_with("%PDF")
    {
        Cause::NotPlainText
    } else if holds_file && text.starts_with("```") {
        Cause::CodeFence
    } else if holds_file && text.starts_with('>') {
        Cause::QuotedLines
    } else if holds_file {
        Cause::WordsBefore
    } else {
        Cause::NotOurs { guess: nearest(source.first_word(), FIRST_WORDS) }
    };
    source.error_at(source.start(), cause)
}

/// Why a file has nothing outside its comments.
pub(super) fn emptiness(text: &str) -> Cause {
    match text.trim() {
        "" => Cause::Empty,
        line if line.starts_with("//") && !line.contains('\n') => Cause::OneLongComment,
        _ => Cause::OnlyComments,
    }
}
