//! One language's translations, read from a gettext file.

use std::fmt;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use polib::catalog::Catalog;
use polib::po_file::{self, POParseError};
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;

/// Unicode's order, which is also that of a message's forms.
const CATEGORIES: [PluralCategory; 6] = [
    PluralCategory::ZERO,
    PluralCategory::ONE,
    PluralCategory::TWO,
    PluralCategory::FEW,
    PluralCategory::MANY,
    PluralCategory::OTHER,
];

/// Translators' tools often begin a file with an empty comment, on which polib panics.
pub fn parse_po(text: &str) -> Result<Catalog, POParseError> {
    let lines: Vec<&str> = text.lines().filter(|line| *line != "#").collect();
    po_file::parse_from_reader(lines.join("\n").as_bytes())
}

pub(super) struct Catalogue {
    /// By context, and then by English. A message that counts nothing has one form.
    forms: FxHashMap<String, FxHashMap<String, Vec<String>>>,
    rules: PluralRules,
    /// Those that whole numbers take in this language. A message has a form for each.
    categories: Vec<PluralCategory>,
}

impl Catalogue {
    /// Leaves out the messages that are untranslated or marked as fuzzy, so that they show in English.
    pub fn parse(code: &str, text: &str) -> Option<Self> {
        let mut forms: FxHashMap<String, FxHashMap<String, Vec<String>>> = FxHashMap::default();
        let file = parse_po(text).ok()?;
        for message in file.messages().filter(|message| message.is_translated() && !message.is_fuzzy()) {
            let translated: Vec<String> = match message.msgstr() {
                Ok(only) => vec![only.to_owned()],
                Err(_) => message.msgstr_plural().ok()?.clone(),
            };
            let context = message.msgctxt().unwrap_or_default().to_owned();
            forms.entry(context).or_default().insert(message.msgid().to_owned(), translated);
        }
        let language: LanguageIdentifier = code.split('-').next()?.parse().ok()?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        let is_used = |it: &PluralCategory| (0..=200_u32).any(|count| rules.select(count).as_ref() == Ok(it));
        let categories = CATEGORIES.into_iter().filter(is_used).collect();
        Some(Self { forms, rules, categories })
    }

    pub fn translate(&self, context: &str, english: &str) -> Option<&str> {
        self.forms.get(context)?.get(english)?.first().map(String::as_str)
    }

    /// The form for a count as it is written. What is no plain number, such as "1e9", takes the last form.
    pub fn translate_for(&self, context: &str, english: &str, count: &str) -> Option<&str> {
        let forms = self.forms.get(context)?.get(english)?;
        let category = self.rules.select(count).ok();
        let place = self.categories.iter().position(|known| Some(known) == category.as_ref());
        place.and_then(|place| forms.get(place)).or(forms.last()).map(String::as_str)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POLISH: &str = r#"msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{count} tree"
msgid_plural "{count} trees"
msgstr[0] "drzewo"
msgstr[1] "drzewa"
msgstr[2] "drzew"

#, fuzzy
msgid "Rock"
msgstr "Rock and roll"

msgid "Nest"
msgstr ""
"#;

    #[test]
    fn a_count_picks_the_form_that_its_language_wants() {
        let polish = Catalogue::parse("pl", POLISH).unwrap();
        let forms = ["1", "-1", "3", "5", "12", "22", "0", "lots"]
            .map(|count| polish.translate_for("", "{count} tree", count).unwrap());
        assert_eq!(forms, ["drzewo", "drzewo", "drzewa", "drzew", "drzew", "drzewa", "drzew", "drzew"]);
    }

    #[test]
    fn a_file_may_begin_with_an_empty_comment_and_have_windows_line_ends() {
        let polish = Catalogue::parse("pl", &format!("#\n{POLISH}").replace('\n', "\r\n")).unwrap();
        assert_eq!(polish.translate_for("", "{count} tree", "3"), Some("drzewa"));
    }

    #[test]
    fn unfinished_messages_are_left_out() {
        let polish = Catalogue::parse("pl", POLISH).unwrap();
        assert_eq!([polish.translate("", "Rock"), polish.translate("", "Nest")], [None, None]);
    }
}
