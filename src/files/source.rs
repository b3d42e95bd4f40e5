//! The text of a file, however it was saved or typed, and the way back to a line and column.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{Cause, FORMAT, FileError};
use crate::limits::{self, Limit};

/// The comments of a file. Only those at its head can be written back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    pub head: String,
    /// Whether there are any that writing the file again leaves out.
    pub has_others: bool,
}

pub(super) struct Source<'a> {
    name: &'a str,
    text: String,
    /// The text with its comments and the insides of its strings blanked, byte for byte.
    skeleton: String,
    pub comments: Comments,
}

impl<'a> Source<'a> {
    pub fn decode(name: &'a str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(FileError::new(name, Limit::FileBytes));
        }
        let (decoded, ..) = guess_encoding(bytes).decode(bytes);
        let mut source =
            Self { name, text: String::new(), skeleton: String::new(), comments: Comments::default() };
        // The last newline ends a comment on the last line, which ron would call unclosed.
        source.scan(&(decoded.replace("\r\n", "\n").replace('\r', "\n") + "\n"));
        if source.skeleton.trim().is_empty() {
            return Err(FileError::new(name, Cause::Empty));
        }
        source.comments.head = source.text[..source.start()].trim().to_owned();
        source.check_format()?;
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

    fn start(&self) -> usize {
        self.skeleton.len() - self.skeleton.trim_start().len()
    }

    pub fn first_word(&self) -> &str {
        self.skeleton.trim_start().split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default()
    }

    /// Done before parsing, since a newer format may hold anything at all.
    fn check_format(&self) -> Result<(), FileError> {
        self.values_of("format").try_for_each(|at| self.check_format_at(at))
    }

    fn check_format_at(&self, at: usize) -> Result<(), FileError> {
        let digits =
            self.skeleton[at..].split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
        match digits.parse::<f64>() {
            Ok(format) if format > f64::from(FORMAT) => {
                Err(self.error_at(at, Cause::NewerFormat(format.to_string())))
            }
            Ok(0.0) => {
                Err(self.error_at(at, Cause::Malformed(format!("There is no format 0. Use {FORMAT}."))))
            }
            _ => Ok(()),
        }
    }

    /// The offset of the value after each `key:` that is outside strings and comments.
    pub fn values_of(&self, key: &str) -> impl Iterator<Item = usize> {
        self.skeleton.match_indices(key).filter_map(|(at, key)| {
            let is_whole_word =
                !self.skeleton[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
            let value = self.skeleton[at + key.len()..].trim_start().strip_prefix(':')?.trim_start();
            is_whole_word.then_some(self.skeleton.len() - value.len())
        })
    }

    /// The offset of the string at this index among those in a field.
    pub fn string_in(&self, field: &str, index: usize) -> usize {
        let value = self.values_of(field).next().unwrap_or(0);
        self.skeleton[value..].match_indices('"').nth(index).map_or(value, |(at, _)| value + at)
    }

    pub fn text_from(&self, offset: usize) -> &str {
        &self.text[offset..]
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| {
            let offset = self.offset_of(error.span.end);
            let rest = self.skeleton[offset..].trim_start();
            let is_unclosed = self.skeleton.matches('(').count() > self.skeleton.matches(')').count();
            let is_at_last_word = rest
                .trim_start_matches(|it: char| it.is_alphanumeric() || "\"-./".contains(it))
                .trim()
                .is_empty();
            let is_about_meaning = matches!(error.code, ron::Error::Message(_));
            match Cause::from(error.code) {
                _ if rest.starts_with(['“', '”', '„', '‘', '’']) => {
                    self.error_at(offset, Cause::CurlyQuote)
                }
                _ if is_unclosed && is_at_last_word => {
                    self.error_at(self.text.trim_end().len(), Cause::CutOff)
                }
                // A fault in a key or a word is found only once its closing quote has been read.
                cause if is_about_meaning && self.text[..offset].ends_with('"') => {
                    self.error_at(self.skeleton[..offset].rfind('"').unwrap_or(offset), cause)
                }
                cause => self.error_at(self.culprit(offset, error.span.start), cause),
            }
        })
    }

    /// ron's span ends where it stopped reading, and starts at the word before if it had read one.
    fn culprit(&self, end: usize, start: ron::error::Position) -> usize {
        let start = self.offset_of(start).min(end);
        end - self.skeleton[start..end].trim_start().len()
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

    pub fn error_at_field(&self, field: &str, message: String) -> FileError {
        self.error_at(self.values_of(field).next().unwrap_or(self.start()), Cause::Malformed(message))
    }

    pub fn error_at_first_word(&self, cause: Cause) -> FileError {
        self.error_at(self.start(), cause)
    }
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
