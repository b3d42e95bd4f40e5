//! One part of a file, such as its third species' brain, and the way back to its line and column.
//!
//! serde keeps no positions. So a part remembers the steps that lead to it, and when it has something to
//! report, the parser follows those steps through the text again and stops there.

use std::cell::Cell;
use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::source::Source;
use super::{Cause, FileError, Warning};

#[derive(Clone, Copy)]
enum Step {
    Field(&'static str),
    /// An item of a list, or the value of an entry in a map.
    Item(usize),
    /// The key of an entry in a map.
    Key(usize),
}

#[derive(Clone)]
pub(super) struct Part<'a> {
    source: &'a Source<'a>,
    steps: Vec<Step>,
}

impl<'a> Part<'a> {
    pub fn whole(source: &'a Source<'a>) -> Self {
        Self { source, steps: Vec::new() }
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.then(Step::Field(name))
    }

    pub fn item(&self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    pub fn key(&self, index: usize) -> Self {
        self.then(Step::Key(index))
    }

    fn then(&self, step: Step) -> Self {
        Self { source: self.source, steps: [&self.steps[..], &[step]].concat() }
    }

    /// Reads each item of this list as a part of its own.
    pub fn read_each<Text, T>(
        &self,
        texts: impl IntoIterator<Item = Text>,
        read: impl Fn(Text, &Self) -> Result<T, FileError>,
    ) -> Result<Vec<T>, FileError> {
        texts.into_iter().enumerate().map(|(index, text)| read(text, &self.item(index))).collect()
    }

    pub fn error(&self, cause: impl Into<Cause>) -> FileError {
        match self.offset() {
            Some(offset) => self.source.error_at(offset, cause.into()),
            None => self.source.error(cause),
        }
    }

    pub fn malformed(&self, message: impl ToString) -> FileError {
        self.error(Cause::Malformed(message.to_string()))
    }

    pub fn warn(&self, warning: Warning) {
        self.source.warn(warning);
    }

    /// The whole file has none.
    fn offset(&self) -> Option<usize> {
        if self.steps.is_empty() {
            return None;
        }
        let has_arrived = Cell::new(false);
        let stop = self.source.where_parser_stops(Walk { steps: &self.steps, has_arrived: &has_arrived });
        stop.filter(|_| has_arrived.get())
    }
}

/// Skips all that is not on the way, and stops the parser with an error when no step is left.
#[derive(Clone, Copy)]
struct Walk<'a> {
    steps: &'a [Step],
    has_arrived: &'a Cell<bool>,
}

impl Walk<'_> {
    fn onward(self) -> Self {
        Self { steps: self.steps.get(1..).unwrap_or_default(), ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.steps.is_empty() {
            self.has_arrived.set(true);
            return Err(de::Error::custom("arrived"));
        }
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("something in brackets")
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let Some(Step::Item(index)) = self.steps.first() {
            for _ in 0..*index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(self.onward())?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        match self.steps.first() {
            Some(Step::Field(wanted)) => {
                while let Some(name) = entries.next_key::<String>()? {
                    if name == *wanted {
                        return entries.next_value_seed(self.onward());
                    }
                    entries.next_value::<IgnoredAny>()?;
                }
            }
            Some(step @ (Step::Item(index) | Step::Key(index))) => {
                for _ in 0..*index {
                    entries.next_entry::<IgnoredAny, IgnoredAny>()?;
                }
                if matches!(step, Step::Key(_)) {
                    entries.next_key_seed(self.onward())?;
                } else if entries.next_key::<IgnoredAny>()?.is_some() {
                    entries.next_value_seed(self.onward())?;
                }
            }
            None => {}
        }
        Ok(())
    }
}
