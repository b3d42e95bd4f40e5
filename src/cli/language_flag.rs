//! `--language`, and the English that scripts get in spite of it.
//!
//! The flag is taken out before clap reads the rest. clap would allow no command after it, and a slip in
//! another flag could not be told in the language that was asked for.

use std::ffi::OsString;

use super::CliError;
use crate::language::{Language, tr};
use crate::text::one_of;

const FLAG: &str = "--language";

/// For the help, and so that clap refuses the flag when it has no code.
pub(super) fn declaration() -> clap::Arg {
    let codes = Vec::from_iter(Language::all().map(Language::code)).join(", ");
    let help = format!("The language to speak: {codes} [default: en, for a command]");
    clap::Arg::new("language").long("language").value_name("CODE").global(true).help(help)
}

/// Removes the flag from the program's arguments. If it is given twice, the last one counts.
pub(super) fn take(arguments: &mut Vec<OsString>) -> Result<Option<Language>, CliError> {
    let mut chosen: Option<Language> = None;
    while let Some(code) = take_code(arguments) {
        chosen = Some(Language::for_tag(&code).ok_or_else(|| unknown(&code))?);
    }
    Ok(chosen)
}

fn take_code(arguments: &mut Vec<OsString>) -> Option<String> {
    let words: Vec<_> =
        arguments.iter().take_while(|it| *it != "--").map(|it| it.to_string_lossy()).collect();
    let (place, code) = words.iter().enumerate().skip(1).find_map(|(at, word)| {
        let rest = word.strip_prefix(FLAG)?;
        if let Some(code) = rest.strip_prefix('=') {
            return Some((at..=at, code.to_owned()));
        }
        let code = words.get(at + 1).filter(|next| rest.is_empty() && !next.starts_with('-'))?;
        Some((at..=at + 1, code.to_string()))
    })?;
    arguments.drain(place);
    Some(code)
}

fn unknown(code: &str) -> CliError {
    let codes = one_of(Language::all().map(|known| format!("{} ({})", known.code(), known.name())));
    CliError::Call(tr!("There is no language with the code \"{code}\". Use {codes}.", code, codes))
}

/// The language in which to word a command's result.
pub(super) fn of_output(is_for_scripts: bool) -> Language {
    if is_for_scripts { Language::ENGLISH } else { Language::current() }
}
