//! Why a file could not be read or written, in plain words.

use std::{fmt, io};

use crate::limits::Limit;
use crate::text::{capitalised, did_you_mean, nearest, one_of, with_article};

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
            Some((line, column)) => format!("{} Look at line {line}, column {column}.", self.cause),
            None => self.cause.to_string(),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at {
            Some((line, column)) => {
                write!(out, "{}, line {line}, column {column}: {}", self.file, self.cause)
            }
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("There is no such file. Check its name and folder.")]
    NotFound,
    #[error("There is no such file, and nothing built in by that name. {}", did_you_mean(guess, &format!("Try {known}.")))]
    NoSuchName { guess: Option<String>, known: String },
    #[error("This is a folder. Choose a file inside it.")]
    Folder,
    #[error(
        "Only names that end in .ron are taken from a folder. To use this file, make its name end in .ron."
    )]
    OtherEnding,
    #[error("This is in a folder inside the one that was chosen. To use it, choose its own folder too.")]
    InInnerFolder,
    #[error(
        "This hand-in has no brain of the pupil's own. Ask them to build one under Build, and hand in again."
    )]
    NoOwnBrain,
    #[error("This pupil has a later hand-in, which is used in its place.")]
    OlderHandIn,
    #[error("This file is damaged. It has been left as it is.")]
    Damaged,
    #[error("It is no longer here. Another window may have moved it.")]
    Gone,
    #[error("This copy was cut off. All that could be read of it is in My pets.")]
    Salvaged,
    #[error("This file could not be read: {}.", plainly(.0))]
    Unreadable(io::Error),
    #[error("This could not be saved: {}. Any older file is unchanged. Try another folder.", plainly(.0))]
    Unwritable(io::Error),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("This file is empty.")]
    Empty,
    #[error(
        "All of this file is one comment, since it is one line that starts with //. Start a new line where the comment should end."
    )]
    OneLongComment,
    #[error("This file has only comments. Remove the // or /* from the part that should be read.")]
    OnlyComments,
    #[error("The ``` lines come from a chat or a web page. Remove the one here, and the one at the end.")]
    CodeFence,
    #[error("The lines start with >, as in a reply to an e-mail. Remove the > from the start of each line.")]
    QuotedLines,
    #[error("There are other words before the line that starts the file, such as Brain(. Remove them.")]
    WordsBefore,
    #[error("This file is not plain text. Save it as plain text or, if it is a zip file, unpack it first.")]
    NotPlainText,
    #[error(
        "A Petworld file starts with a word such as Brain( or World(. {}",
        did_you_mean(guess, "This one does not.")
    )]
    NotOurs { guess: Option<String> },
    #[error("This is {}, and {} is needed here.", with_article(got), with_article(wanted))]
    WrongSort { wanted: &'static str, got: &'static str },
    #[error(
        "This file has format {0}, from a newer Petworld. It has been left as it is. Update Petworld to open it."
    )]
    NewerFormat(String),
    #[error("The file stops too soon. It may have been cut off, or a closing bracket or quote is missing.")]
    CutOff,
    #[error("It is cut off or damaged. Ask for it again, and copy all of it.")]
    BrokenLink,
    #[error("This is not a Petworld link. One has #pw in it, and then a long row of letters.")]
    NotALink,
    #[error("This is a curly quote. Use a straight one: \".")]
    CurlyQuote,
    #[error("This number has a comma in it. Write 2.5 for two and a half, and big numbers like 2500.")]
    CommaInNumber,
    #[error("A whole number is needed here. Leave out the point and the digits after it.")]
    NotWhole,
    #[error("A number cannot have / or % in it. Write just the number, such as 0.5 or 50.")]
    SignInNumber,
    #[error("{0}")]
    Malformed(String),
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

/// The system's words for an error, without its number.
fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded if error.get_ref().is_none() => {
            "the disk is full".to_owned()
        }
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "it is locked or read-only".to_owned()
        }
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => "its folder is not there".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

impl From<ron::Error> for Cause {
    fn from(error: ron::Error) -> Self {
        use ron::Error as Ron;
        let needs = |what: &str| format!("{what} is needed here.");
        let unknown = |found: &str, known: &[&str]| {
            let guess = nearest(found, known.iter().copied());
            format!(
                "\"{found}\" is not known here. {}",
                did_you_mean(&guess, &format!("Use {}.", one_of(known)))
            )
        };
        Self::Malformed(match error {
            Ron::Eof | Ron::ExpectedStringEnd | Ron::UnclosedBlockComment => return Self::CutOff,
            Ron::Message(message) => message,
            Ron::NoSuchStructField { expected, found, .. }
            | Ron::NoSuchEnumVariant { expected, found, .. } => unknown(&found, expected),
            Ron::MissingStructField { field, .. } => {
                format!("\"{field}\" is missing. Add it before this bracket.")
            }
            Ron::DuplicateStructField { field, .. } => format!("\"{field}\" is given twice. Remove one."),
            Ron::ExpectedComma => needs("A comma"),
            Ron::ExpectedMapColon => needs("A colon"),
            Ron::ExpectedArray => needs("An opening ["),
            Ron::ExpectedArrayEnd => needs("A comma or a closing ]"),
            Ron::ExpectedMap => needs("An opening {"),
            Ron::ExpectedMapEnd => needs("A comma or a closing }"),
            Ron::ExpectedStructLike
            | Ron::ExpectedNamedStructLike(_)
            | Ron::ExpectedDifferentStructName { .. } => needs("An opening ("),
            Ron::ExpectedStructLikeEnd => needs("A comma or a closing )"),
            Ron::ExpectedString => needs("Text in \"double quotes\""),
            Ron::ExpectedFloat | Ron::FloatUnderscore => needs("A number, such as 2.5,"),
            Ron::ExpectedInteger | Ron::InvalidIntegerDigit { .. } => needs("A whole number"),
            Ron::IntegerOutOfBounds => needs("A whole number from 0 to 4,294,967,295"),
            Ron::ExpectedIdentifier | Ron::SuggestRawIdentifier(_) => {
                needs("A word, such as a field's name or Number(…),")
            }
            Ron::TrailingCharacters => "There is more after the last bracket. Remove it.".to_owned(),
            Ron::InvalidEscape(_) => "A \\ in text must be doubled: \\\\.".to_owned(),
            Ron::ExceededRecursionLimit => "These brackets go too deep.".to_owned(),
            Ron::ExpectedDifferentLength { .. } => "Something is missing from these brackets.".to_owned(),
            other => format!("{other}."),
        })
    }
}
