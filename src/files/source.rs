//! The text of a file, however it was saved or typed, and the way back to a line and column.

use std::cell::RefCell;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, DeserializeSeed};

use super::{Cause, FileError, Warning, diagnosis};
use crate::limits::{self, Limit};

/// The comments of a file. Only those at its head can be written back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    pub head: String,
    /// Whether there are any that writing the file again leaves out.
    pub has_others: bool,
}

#[derive(Default)]
pub(super) struct Source<'a> {
    name: &'a str,
    text: String,
    /// The text with its comments and the insides of its strings blanked, byte for byte.
    skeleton: String,
    pub comments: Comments,
    warnings: RefCell<Vec<Warning>>,
}

impl<'a> Source<'a> {
    pub fn decode(name: &'a str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(FileError::new(name, Limit::FileBytes));
        }
        let (decoded, ..) = guess_encoding(bytes).decode(bytes);
        let mut source = Self { name, ..Self::default() };
        // The last newline ends a comment on the last line, which ron would call unclosed.
        source.scan(&(decoded.replace("\r\n", "\n").replace('\r', "\n") + "\n"));
        if source.skeleton.trim().is_empty() {
            return Err(FileError::new(name, diagnosis::emptiness(&source.text)));
        }
        // It is written back as it stands, and a terminal would obey an escape code in it.
        let is_code = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
        source.comments.head = source.text[..source.start()].replace(is_code, " ").trim().to_owned();
        Ok(source)
    }

    fn scan(&mut self, mut rest: &str) {
        let mut has_begun = false;
        while let Some(first) = rest.chars().next() {
            let (token, after) = rest.split_at(token_length(rest));
            let is_comment = token.starts_with("//") || token.starts_with("/*");
            // E-mail and word processors slip in spaces that ron does not know.
            let is_space = first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}' | '\u{1a}');
            let token = if is_space && !matches!(first, '\n' | '\t') { " " } else { token };
            self.text.push_str(token);
            if is_comment || first == '"' {
                self.skeleton.push(if is_comment { ' ' } else { '"' });
                self.skeleton.extend(std::iter::repeat_n(' ', token.len() - 1));
            } else {
                self.skeleton.push_str(token);
            }
            self.comments.has_others |= is_comment && has_begun;
            has_begun |= !is_comment && !is_space;
            rest = after;
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn skeleton(&self) -> &str {
        &self.skeleton
    }

    /// The comment, string or single letter at this offset.
    pub fn token_at(&self, offset: usize) -> &str {
        let rest = &self.text[offset..];
        &rest[..token_length(rest)]
    }

    /// The offset of the first thing that is not a comment.
    pub fn start(&self) -> usize {
        self.skeleton.len() - self.skeleton.trim_start().len()
    }

    pub fn first_word(&self) -> &str {
        self.skeleton.trim_start().split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default()
    }

    /// The whole number after each `key:` that is outside strings and comments, with its offset.
    pub fn digits_after(&self, key: &str) -> impl Iterator<Item = (usize, &str)> {
        self.skeleton.match_indices(key).filter_map(|(at, key)| {
            let is_whole_word =
                !self.skeleton[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
            let value = self.skeleton[at + key.len()..].trim_start().strip_prefix(':')?.trim_start();
            let digits = value.split(|letter: char| !letter.is_ascii_digit()).next()?;
            (is_whole_word && !digits.is_empty()).then_some((self.skeleton.len() - value.len(), digits))
        })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        parser_options().from_str(&self.text).map_err(|error| {
            let (start, end) = (self.offset_of(error.span.start), self.offset_of(error.span.end));
            diagnosis::syntax_error(self, error.code, start, end)
        })
    }

    /// The offset at which this reader of the text gives an error, if it does.
    pub fn where_parser_stops(
        &self,
        reader: impl for<'de> DeserializeSeed<'de, Value = ()>,
    ) -> Option<usize> {
        let error = parser_options().from_str_seed(&self.text, reader).err()?;
        Some(self.offset_of(error.span.end))
    }

    fn offset_of(&self, position: ron::error::Position) -> usize {
        let line_start: usize =
            self.text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
        let letters = self.text[line_start..].chars().take(position.col.saturating_sub(1));
        line_start + letters.map(char::len_utf8).sum::<usize>()
    }

    pub fn error(&self, cause: impl Into<Cause>) -> FileError {
        FileError::new(self.name, cause)
    }

    pub fn error_at(&self, offset: usize, cause: Cause) -> FileError {
        let before = &self.text[..offset];
        let column = before.chars().rev().take_while(|letter| *letter != '\n').count() + 1;
        FileError { at: Some((before.matches('\n').count() + 1, column)), ..self.error(cause) }
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    pub fn take_warnings(&self) -> Vec<Warning> {
        self.warnings.take()
    }
}

fn parser_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A byte-order mark, if there is one, overrules this when decoding.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        // A file cut off in the middle of a letter is still UTF-8.
        _ if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => WINDOWS_1252,
        _ => UTF_8,
    }
}

/// The length of the comment, string or single letter at the start of the text.
fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at: usize = 1;
    if text.starts_with("//") {
        text.find('\n').unwrap_or(text.len())
    } else if text.starts_with("/*") {
        let mut depth: usize = 1;
        at = 2;
        while depth > 0 && at < bytes.len() {
            (depth, at) = match &bytes[at..] {
                [b'/', b'*', ..] => (depth + 1, at + 2),
                [b'*', b'/', ..] => (depth - 1, at + 2),
                _ => (depth, at + 1),
            };
        }
        at
    } else if text.starts_with('"') {
        while bytes.get(at).is_some_and(|byte| *byte != b'"') {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        text.len().min(at + 1)
    } else {
        text.chars().next().map_or(0, char::len_utf8)
    }
}
