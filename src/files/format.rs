//! The `format` number, by which every stored file is let in, brought up to date or refused.
//!
//! A new format is a new variant. The compiler then asks for its arm in `up_to_date`, where the text of each
//! older format is rewritten as the next one's, so that the readers only ever know the current one.

use serde::{Deserialize, Serialize};

use super::source::Source;
use super::{Cause, FileError};
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Format {
    One,
}

impl Format {
    /// The one that this release writes.
    pub const CURRENT: Self = Self::One;
}

impl From<Format> for u32 {
    fn from(format: Format) -> Self {
        match format {
            Format::One => 1,
        }
    }
}

impl TryFrom<u32> for Format {
    type Error = Cause;

    fn try_from(number: u32) -> Result<Self, Cause> {
        match number {
            0 => Err(Cause::Malformed(tr!(
                "There is no format 0. Use {number}.",
                number = u32::from(Self::CURRENT)
            ))),
            1 => Ok(Self::One),
            newer => Err(Cause::NewerFormat(newer.to_string())),
        }
    }
}

/// The file as the current format would have it.
pub(super) fn up_to_date(source: Source<'_>) -> Result<Source<'_>, FileError> {
    match declared(&source)? {
        Format::One => Ok(source),
    }
}

/// The format of the outermost file, if those of the files inside it are known too. It is found without
/// parsing, since a newer format may hold anything at all. The parser reports one that is missing.
pub(super) fn declared(source: &Source) -> Result<Format, FileError> {
    let mut outermost: Option<Format> = None;
    for (offset, digits) in source.digits_after("format") {
        let format = digits.parse::<u32>().map_err(|_| Cause::NewerFormat(digits.to_owned()));
        let format = format.and_then(Format::try_from).map_err(|cause| source.error_at(offset, cause))?;
        outermost.get_or_insert(format);
    }
    Ok(outermost.unwrap_or(Format::CURRENT))
}
