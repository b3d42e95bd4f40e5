//! Why a file could not be read or written, in plain words.

use std::{fmt, io};

use super::Sort;
use crate::language::{Message, tr};
use crate::limits::Limit;
use crate::text::{capitalised, one_of};

#[derive(Debug, thiserror::Error)]
pub struct FileError {
    pub file: String,
    /// The line and the column, from 1.
    pub at: Option<(usize, usize)>,
    pub cause: Cause,
}

impl FileError {
    pub fn new(file: impl fmt::Display, cause: impl Into<Cause>) -> Self {
        Self { file: file.to_string(), at: None, cause: cause.into() }
    }

    /// For where the file's name is shown already.
    pub fn without_name(&self) -> String {
        match self.at {
            Some((line, column)) => {
                tr!("{problem} Look at line {line}, column {column}.", problem = self.cause, line, column)
            }
            None => self.cause.to_string(),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at {
            Some((line, column)) => out.write_str(&tr!(
                "{file}, line {line}, column {column}: {problem}",
                file = self.file,
                line,
                column,
                problem = self.cause
            )),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    NotFound,
    NoSuchName {
        guess: Option<String>,
        known: Vec<&'static str>,
    },
    Folder,
    OtherEnding,
    InInnerFolder,
    NoOwnBrain,
    OlderHandIn,
    Damaged,
    Gone,
    Salvaged,
    Unreadable(io::Error),
    Unwritable(io::Error),
    Limit(#[from] Limit),
    Empty,
    OneLongComment,
    OnlyComments,
    CodeFence,
    QuotedLines,
    WordsBefore,
    NotPlainText,
    NotOurs {
        guess: Option<String>,
    },
    WrongSort {
        wanted: Sort,
        got: Sort,
    },
    NewerFormat(String),
    CutOff,
    BrokenLink,
    NotALink,
    CurlyQuote,
    CommaInNumber,
    NotWhole,
    SignInNumber,
    /// Worded as the file is read, since the parser carries only text.
    Malformed(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: &str = match self {
            Self::NotFound => tr!("There is no such file. Check its name and folder."),
            Self::NoSuchName { guess, known } => {
                let advice = guess_or(guess, tr!("Try {names}.", names = one_of(known)));
                &tr!("There is no such file, and nothing built in by that name. {advice}", advice)
            }
            Self::Folder => tr!("This is a folder. Choose a file inside it."),
            Self::OtherEnding => &tr!(
                "Only names that end in {ending} are taken from a folder. To use this file, make its name end in {ending}.",
                ending = ".ron"
            ),
            Self::InInnerFolder => tr!(
                "This is in a folder inside the one that was chosen. To use it, choose its own folder too."
            ),
            Self::NoOwnBrain => tr!(
                "This hand-in has no brain of the pupil's own. Ask them to build one under Build, and hand in again."
            ),
            Self::OlderHandIn => tr!("This pupil has a later hand-in, which is used in its place."),
            Self::Damaged => tr!("This file is damaged. It has been left as it is."),
            Self::Gone => tr!("It is no longer here. Another window may have moved it."),
            Self::Salvaged => tr!("This copy was cut off. All that could be read of it is in My pets."),
            Self::Unreadable(error) => {
                &tr!("This file could not be read: {reason}.", reason = plainly(error))
            }
            Self::Unwritable(error) => &tr!(
                "This could not be saved: {reason}. Any older file is unchanged. Try another folder.",
                reason = plainly(error)
            ),
            Self::Limit(limit) => &limit.to_string(),
            Self::Empty => tr!("This file is empty."),
            Self::OneLongComment => tr!(
                "All of this file is one comment, since it is one line that starts with //. Start a new line where the comment should end."
            ),
            Self::OnlyComments => {
                tr!("This file has only comments. Remove the // or /* from the part that should be read.")
            }
            Self::CodeFence => tr!(
                "The ``` lines come from a chat or a web page. Remove the one here, and the one at the end."
            ),
            Self::QuotedLines => tr!(
                "The lines start with >, as in a reply to an e-mail. Remove the > from the start of each line."
            ),
            Self::WordsBefore => &tr!(
                "There are other words before the line that starts the file, such as {example}. Remove them.",
                example = "Brain("
            ),
            Self::NotPlainText => tr!(
                "This file is not plain text. Save it as plain text or, if it is a zip file, unpack it first."
            ),
            Self::NotOurs { guess } => &tr!(
                "A Petworld file starts with a word such as {examples}. {advice}",
                examples = one_of(["Brain(", "World("]),
                advice = guess_or(
                    guess,
                    tr!("after: A Petworld file starts with a word such as…" => "This one does not.")
                )
            ),
            Self::WrongSort { wanted, got } => &tr!(
                "This is {got}, and {wanted} is needed here.",
                got = got.with_article(),
                wanted = wanted.with_article()
            ),
            Self::NewerFormat(number) => &tr!(
                "This file has format {number}, from a newer Petworld. It has been left as it is. Update Petworld to open it.",
                number
            ),
            Self::CutOff => tr!(
                "The file stops too soon. It may have been cut off, or a closing bracket or quote is missing."
            ),
            Self::BrokenLink => tr!("It is cut off or damaged. Ask for it again, and copy all of it."),
            Self::NotALink => &tr!(
                "This is not a Petworld link. One has {mark} in it, and then a long row of letters.",
                mark = "#pw"
            ),
            Self::CurlyQuote => tr!("This is a curly quote. Use a straight one: \"."),
            Self::CommaInNumber => {
                tr!("This number has a comma in it. Write 2.5 for two and a half, and big numbers like 2500.")
            }
            Self::NotWhole => {
                tr!("A whole number is needed here. Leave out the point and the digits after it.")
            }
            Self::SignInNumber => {
                tr!("A number cannot have / or % in it. Write just the number, such as 0.5 or 50.")
            }
            Self::Malformed(message) => message,
        };
        out.write_str(words)
    }
}

impl Cause {
    /// What went wrong, without the advice that suits a file that the user chose.
    pub fn briefly(&self) -> String {
        match self {
            Self::Unreadable(error) | Self::Unwritable(error) => format!("{}.", capitalised(&plainly(error))),
            other => other.to_string(),
        }
    }
}

/// Our own reason inside an [`io::Error`], which is translated as the system's cannot be.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StorageFault(pub Message);

/// The system's words for an error, without its number.
fn plainly(error: &io::Error) -> String {
    if let Some(fault) = error.get_ref().and_then(|inner| inner.downcast_ref::<StorageFault>()) {
        return fault.to_string();
    }
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded if error.get_ref().is_none() => {
            tr!("after: This could not be saved:" => "the disk is full").to_owned()
        }
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            tr!("after: This could not be saved:" => "it is locked or read-only").to_owned()
        }
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            tr!("after: This could not be saved:" => "its folder is not there").to_owned()
        }
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

/// A question about a near miss, or else the advice to give when there is none.
pub fn guess_or(guess: &Option<String>, otherwise: impl Into<String>) -> String {
    match guess {
        Some(word) => tr!("Did you mean \"{word}\"?", word),
        None => otherwise.into(),
    }
}
