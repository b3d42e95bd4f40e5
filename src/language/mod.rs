//! The learner's language. English is written beside its code, and each file in `languages` translates it.
//!
//! Each thread has its own language, which starts as English. So the library and the worker threads give
//! English whatever a window shows.

mod blanks;
mod catalogue;
mod message;
mod names;

use std::cell::Cell;
use std::sync::OnceLock;

pub use blanks::{Argument, Stretch, fill, stretches};
use catalogue::Catalogue;
pub use catalogue::parse_po;
pub use message::{Message, plural};
pub(crate) use message::{check_blanks, msg, stored, tr, tr_n, value_of};
pub use names::{STORED, crossed_name, evolved_name, localised};

/// A gettext file, which is read when it is first needed.
#[derive(Debug)]
struct Source {
    code: &'static str,
    text: &'static str,
    catalogue: OnceLock<Option<Catalogue>>,
}

impl Source {
    const fn new(code: &'static str, text: &'static str) -> Self {
        Self { code, text, catalogue: OnceLock::new() }
    }
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default)]
pub struct Language(Option<&'static Source>);

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Self = Self(None);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        std::iter::once(Self::ENGLISH).chain(SOURCES.iter().map(|source| Self(Some(source))))
    }

    /// The best one for a tag such as `de`, `es-MX` or `pt_BR.UTF-8`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let coded = |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        coded(&tag).or_else(|| coded(tag.split('-').next()?))
    }

    /// One that does not ship, from the text of its gettext file. It lasts until the program ends.
    pub fn made_up(code: &'static str, text: String) -> Self {
        Self(Some(Box::leak(Box::new(Source::new(code, text.leak())))))
    }

    /// This thread's.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Speaks it for the length of one task.
    pub fn during<T>(self, task: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = task();
        before.speak();
        result
    }

    /// Its file's name, such as `de`.
    pub fn code(self) -> &'static str {
        self.0.map_or("en", |source| source.code)
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        self.during(|| tr!("the name of this language" => "English"))
    }

    /// Who translated it, in its own words.
    pub fn credit(self) -> &'static str {
        self.during(|| tr!("who translated this language" => "Petworld was written in English."))
    }

    /// The text of its file, which has every letter that it needs.
    pub fn all_words(self) -> &'static str {
        self.0.map_or("", |source| source.text)
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        let source = self.0?;
        source.catalogue.get_or_init(|| Catalogue::parse(source.code, source.text)).as_ref()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}

impl std::hash::Hash for Language {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}
