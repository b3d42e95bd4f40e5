//! A language that is 40% longer than English and has none of its letters, so that any English left stands out.

use std::fmt::Write;
use std::sync::LazyLock;

use petworld::internal::language::Language;

use super::MESSAGES;

pub const CODE: &str = "en-XA";
const LETTERS: &str = "àḃçďéḟğĥíĵķľḿñóṕɋŕšťúṽẃẋýž";
const FILLER: char = 'ë';

pub static TEXT: LazyLock<String> = LazyLock::new(|| {
    let mut text = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n".to_owned();
    let quoted = |words: &str| serde_json::to_string(words).unwrap();
    for key in MESSAGES.0.keys() {
        let (context, one, stretched_one) =
            (quoted(&key.context), quoted(&key.english), quoted(&stretched(&key.english)));
        let forms = match &key.plural {
            None => format!("msgstr {stretched_one}"),
            Some(many) => {
                format!(
                    "msgid_plural {}\nmsgstr[0] {stretched_one}\nmsgstr[1] {}",
                    quoted(many),
                    quoted(&stretched(many))
                )
            }
        };
        writeln!(text, "\nmsgctxt {context}\nmsgid {one}\n{forms}").unwrap();
    }
    text
});

pub static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::made_up(CODE, TEXT.clone()));

/// Each word grows, so that lines wrap as a real language's do. Blanks stay as they are.
fn stretched(english: &str) -> String {
    let (mut text, mut is_in_blank, mut fifths_owed) = (String::new(), false, 0);
    for letter in english.chars() {
        is_in_blank |= letter == '{';
        let is_plain = !is_in_blank && letter.is_ascii_alphabetic();
        match LETTERS
            .chars()
            .nth((letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize))
            .filter(|_| is_plain)
        {
            Some(accented) if letter.is_uppercase() => text.extend(accented.to_uppercase()),
            Some(accented) => text.push(accented),
            None => text.push(letter),
        }
        fifths_owed += if is_in_blank { 0 } else { 2 };
        while is_plain && fifths_owed >= 3 {
            text.push(FILLER);
            fifths_owed -= 5;
        }
        is_in_blank &= letter != '}';
    }
    text
}

#[test]
fn it_is_two_fifths_longer_and_keeps_its_blanks() {
    assert_eq!(stretched("Open {name} now"), "Óṕëéñë {name} ñëóẃë");
    let plain = MESSAGES.0.keys().map(|key| &key.english).filter(|english| !english.contains('{'));
    let (before, after) = plain.fold((0, 0), |(before, after), english| {
        (before + english.chars().count(), after + stretched(english).chars().count())
    });
    assert!((after as f64 / before as f64 - 1.4).abs() < 0.01, "{before} letters became {after}");
}
