//! Messages, and the macros that mark them for the catalogues.
//!
//! In each macro but `stored!`, `"context" =>` may come first. It tells apart two uses of the same English,
//! and tells a translator where a short message goes.

use std::fmt::{self, Display};

use super::{Argument, Language, fill};

/// English that is translated each time that it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    context: &'static str,
    english: &'static str,
}

impl Message {
    /// For a field of a record that has nothing to say.
    pub const NONE: Self = Self::new("", "");

    /// Only what is written in one of the macros reaches the catalogues.
    pub const fn new(context: &'static str, english: &'static str) -> Self {
        Self { context, english }
    }

    pub const fn english(self) -> &'static str {
        self.english
    }

    pub const fn is_empty(self) -> bool {
        self.english.is_empty()
    }

    /// In this thread's language, with its blanks still in it.
    pub fn text(self) -> &'static str {
        let catalogue = Language::current().catalogue();
        catalogue.and_then(|it| it.translate(self.context, self.english)).unwrap_or(self.english)
    }

    /// In this thread's language, with its blanks filled.
    pub fn with(self, arguments: &[Argument]) -> String {
        fill(self.text(), arguments)
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.text())
    }
}

/// The form of a message that suits a count as it is written, with its blanks still in it.
pub fn plural(one: Message, many: &'static str, count: &dyn Display) -> &'static str {
    let count = count.to_string();
    let catalogue = Language::current().catalogue();
    let translated = catalogue.and_then(|it| it.translate_for(one.context, one.english, &count));
    translated.unwrap_or(if matches!(count.as_str(), "1" | "-1") { one.english } else { many })
}

/// A [`Message`], for a constant. Its blanks, if it has any, are for its user to fill.
macro_rules! msg {
    ($context:literal => $english:literal) => {
        $crate::language::Message::new($context, $english)
    };
    ($english:literal) => {
        $crate::language::Message::new("", $english)
    };
}

/// `tr!("Save")` is a `&'static str`. `tr!("Open {name} at {tick}", name, tick = now + 1)` is a `String`.
macro_rules! tr {
    ($context:literal => $english:literal $(,)?) => {{
        $crate::language::check_blanks!([$english]);
        $crate::language::Message::new($context, $english).text()
    }};
    ($context:literal => $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        $crate::language::check_blanks!([$english] $($name)+);
        $crate::language::Message::new($context, $english)
            .with(&[$((stringify!($name), &$crate::language::value_of!($name $(= $value)?))),+])
    }};
    ($english:literal $(, $($arguments:tt)*)?) => {
        $crate::language::tr!("" => $english $(, $($arguments)*)?)
    };
}

/// `tr_n!("{count} tree", "{count} trees", count = trees.len())`. The first argument picks the form.
macro_rules! tr_n {
    ($context:literal => $one:literal, $many:literal, $count:ident $(= $amount:expr)?
        $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::language::check_blanks!([$one, $many, "{", stringify!($count), "}"] $count $($name)*);
        let count: &dyn std::fmt::Display = &$crate::language::value_of!($count $(= $amount)?);
        $crate::language::fill(
            $crate::language::plural($crate::language::Message::new($context, $one), $many, count),
            &[(stringify!($count), count) $(, (stringify!($name), &$crate::language::value_of!($name $(= $value)?)))*],
        )
    }};
    ($one:literal, $($rest:tt)*) => {
        $crate::language::tr_n!("" => $one, $($rest)*)
    };
}

/// English that goes into a file, such as the name of a new expert. [`super::localised`] translates it for display.
macro_rules! stored {
    ($english:literal) => {
        $english
    };
}

/// Fails to build unless the blanks and the arguments agree. `concat!` keeps a blank from taking a local's value.
macro_rules! check_blanks {
    ([$($text:expr),*] $($name:ident)*) => {
        if false {
            let _ = format_args!(concat!($($text),*) $(, $name = "")*);
        }
    };
}

macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {check_blanks, msg, stored, tr, tr_n, value_of};

#[cfg(test)]
mod tests {
    #[test]
    fn english_is_singular_only_for_one() {
        let place = "here";
        let said = ["1", "-1", "0", "1.5"]
            .map(|count| tr_n!("a tick {place}", "{count} ticks {place}", count, place));
        assert_eq!(said, ["a tick here", "a tick here", "0 ticks here", "1.5 ticks here"]);
    }
}
