//! Lays out RON one entry to a line. ron's own printer cannot keep a node on one line, or a comment.
//!
//! Rust's `{:?}` writes strings and numbers in forms that RON reads back exactly.

use std::fmt::Display;

use super::Format;

pub(super) struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    /// A whole file: the comments at its head, its first word, and the fields that `fill` writes.
    pub fn file(head: &str, first_word: &str, fill: impl FnOnce(&mut Self)) -> String {
        let mut writer = Self { text: headed(head, first_word) + "(\n", depth: 1 };
        writer.entry("format", u32::from(Format::CURRENT));
        fill(&mut writer);
        writer.text + ")\n"
    }

    fn line(&mut self, line: impl Display) {
        self.text += &format!("{}{line}\n", "    ".repeat(self.depth));
    }

    pub fn item(&mut self, value: impl Display) {
        self.line(format_args!("{value},"));
    }

    pub fn entry(&mut self, key: impl Display, value: impl Display) {
        self.item(format_args!("{key}: {value}"));
    }

    pub fn quoted(&mut self, key: &str, text: &str) {
        self.entry(key, format_args!("{text:?}"));
    }

    pub fn block(&mut self, key: impl Display, [open, close]: [char; 2], fill: impl FnOnce(&mut Self)) {
        self.bracketed(format_args!("{key}: {open}"), close, fill);
    }

    /// A whole file's worth, as a field of another file.
    pub fn inner_file(&mut self, key: &str, first_word: &str, fill: impl FnOnce(&mut Self)) {
        self.whole_file(format_args!("{key}: {first_word}"), fill);
    }

    /// The same, as an item of a list.
    pub fn whole_file(&mut self, first_word: impl Display, fill: impl FnOnce(&mut Self)) {
        self.bracketed(format_args!("{first_word}("), ')', |out| {
            out.entry("format", u32::from(Format::CURRENT));
            fill(out);
        });
    }

    pub fn bracketed(&mut self, opening: impl Display, close: char, fill: impl FnOnce(&mut Self)) {
        self.line(opening);
        self.depth += 1;
        fill(self);
        self.depth -= 1;
        self.item(close);
    }

    /// A list with an item to a line, or nothing at all if it is empty.
    pub fn list<T>(
        &mut self,
        key: &str,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T),
    ) {
        self.unless_empty(key, ['[', ']'], items, write);
    }

    /// The same for a map.
    pub fn map<T>(
        &mut self,
        key: &str,
        entries: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T),
    ) {
        self.unless_empty(key, ['{', '}'], entries, write);
    }

    fn unless_empty<T>(
        &mut self,
        key: &str,
        brackets: [char; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() {
            self.block(key, brackets, |writer| {
                for item in items {
                    write(writer, item);
                }
            });
        }
    }
}

/// The text under the comments at its head, if there are any.
pub(super) fn headed(head: &str, text: &str) -> String {
    if head.is_empty() { text.to_owned() } else { format!("{head}\n{text}") }
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}
