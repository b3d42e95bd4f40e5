//! The parser's own errors, in plain words.

use ron::Error as Ron;

use super::Cause;
use super::fields::advice_among;
use crate::language::tr;

impl From<Ron> for Cause {
    fn from(error: Ron) -> Self {
        let words: &str = match error {
            Ron::Eof | Ron::ExpectedStringEnd | Ron::UnclosedBlockComment => return Self::CutOff,
            Ron::Message(message) => return Self::Malformed(message),
            Ron::NoSuchStructField { expected, found, .. }
            | Ron::NoSuchEnumVariant { expected, found, .. } => {
                let advice = advice_among(&found, expected);
                &tr!("\"{word}\" is not known here. {advice}", word = found, advice)
            }
            Ron::MissingStructField { field, .. } => {
                &tr!("\"{field}\" is missing. Add it before this bracket.", field)
            }
            Ron::DuplicateStructField { field, .. } => &tr!("\"{field}\" is given twice. Remove one.", field),
            Ron::ExpectedComma => tr!("A comma is needed here."),
            Ron::ExpectedMapColon => tr!("A colon is needed here."),
            Ron::ExpectedArray => &needs_opening('['),
            Ron::ExpectedArrayEnd => &needs_closing(']'),
            Ron::ExpectedMap => &needs_opening('{'),
            Ron::ExpectedMapEnd => &needs_closing('}'),
            Ron::ExpectedStructLike
            | Ron::ExpectedNamedStructLike(_)
            | Ron::ExpectedDifferentStructName { .. } => &needs_opening('('),
            Ron::ExpectedStructLikeEnd => &needs_closing(')'),
            Ron::ExpectedString => tr!("Text in \"double quotes\" is needed here."),
            Ron::ExpectedFloat | Ron::FloatUnderscore => tr!("A number, such as 2.5, is needed here."),
            Ron::ExpectedInteger | Ron::InvalidIntegerDigit { .. } => tr!("A whole number is needed here."),
            Ron::IntegerOutOfBounds => tr!("A whole number from 0 to 4,294,967,295 is needed here."),
            Ron::ExpectedIdentifier | Ron::SuggestRawIdentifier(_) => {
                &tr!("A word, such as a field's name or {example}, is needed here.", example = "Number(…)")
            }
            Ron::TrailingCharacters => tr!("There is more after the last bracket. Remove it."),
            Ron::InvalidEscape(_) => {
                &tr!("A {backslash} in text must be doubled: {two}.", backslash = "\\", two = "\\\\")
            }
            Ron::ExceededRecursionLimit => tr!("These brackets go too deep."),
            Ron::ExpectedDifferentLength { .. } => tr!("Something is missing from these brackets."),
            other => &format!("{other}."),
        };
        Self::Malformed(words.to_owned())
    }
}

fn needs_opening(bracket: char) -> String {
    tr!("An opening {bracket} is needed here.", bracket)
}

fn needs_closing(bracket: char) -> String {
    tr!("A comma or a closing {bracket} is needed here.", bracket)
}
