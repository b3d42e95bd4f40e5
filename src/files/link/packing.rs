//! The ways that a link's text is compressed. Both are zlib, and both are kept for good.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateError, InflateFlush, Status};

use crate::files::Cause;
use crate::limits::{self, Limit};

/// Text that projects often hold. Every short link ever made leans on these very bytes, so never edit it.
const DICTIONARY: &[u8] = include_bytes!("dictionary.bin");
const WINDOW_BITS: u8 = 15;
const BEST: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Any release opens it.
    Plain,
    /// With the dictionary, which release 1 lacks.
    Short,
}

impl Packing {
    /// What follows `#pw`.
    pub(super) fn number(self) -> &'static str {
        match self {
            Self::Plain => "1",
            Self::Short => "2",
        }
    }

    pub(super) fn numbered(number: &str) -> Option<Self> {
        [Self::Plain, Self::Short].into_iter().find(|packing| packing.number() == number)
    }

    pub(super) fn most_letters(self) -> usize {
        match self {
            Self::Plain => limits::LINK_LETTERS,
            Self::Short => limits::SHORT_LINK_LETTERS,
        }
    }

    /// For a file that does not fit.
    pub(super) fn limit(self) -> Limit {
        match self {
            Self::Plain => Limit::Link,
            Self::Short => Limit::ShortLink,
        }
    }

    pub(super) fn deflate(self, text: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Plain => Some(deflate(text)),
            Self::Short => deflate_with_dictionary(text),
        }
    }

    /// Whatever follows the end of the data is ignored.
    pub(super) fn inflate(self, bytes: &[u8]) -> Result<Vec<u8>, Cause> {
        match self {
            Self::Plain => {
                decompress_to_vec_zlib_with_limit(bytes, limits::FILE_BYTES as usize).map_err(|error| {
                    if error.status == TINFLStatus::HasMoreOutput {
                        Limit::Link.into()
                    } else {
                        Cause::BrokenLink
                    }
                })
            }
            Self::Short => inflate_with_dictionary(bytes),
        }
    }
}

pub(super) fn deflate(text: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(text, BEST)
}

fn deflate_with_dictionary(text: &[u8]) -> Option<Vec<u8>> {
    /// The header names the dictionary by its checksum.
    const CHECKSUM_BYTES: usize = 4;
    let mut deflater = Deflate::new(BEST.into(), true, WINDOW_BITS);
    deflater.set_dictionary(DICTIONARY).ok()?;
    let mut bytes: Vec<u8> = vec![0; zlib_rs::compress_bound(text.len()) + CHECKSUM_BYTES];
    let status = deflater.compress(text, &mut bytes, DeflateFlush::Finish).ok()?;
    bytes.truncate(deflater.total_out() as usize);
    (status == Status::StreamEnd).then_some(bytes)
}

fn inflate_with_dictionary(bytes: &[u8]) -> Result<Vec<u8>, Cause> {
    let mut inflater = Inflate::new(true, WINDOW_BITS);
    let (mut text, mut chunk): (Vec<u8>, Vec<u8>) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        let unread = bytes.get(inflater.total_in() as usize..).unwrap_or_default();
        let status = inflater.decompress(unread, &mut chunk, InflateFlush::NoFlush);
        text.extend(&chunk[..inflater.total_out() as usize - text.len()]);
        match status {
            _ if text.len() as u64 > limits::FILE_BYTES => return Err(Limit::Link.into()),
            Ok(Status::StreamEnd) => return Ok(text),
            Ok(Status::Ok) => {}
            Err(InflateError::NeedDict { .. }) if inflater.set_dictionary(DICTIONARY).is_ok() => {}
            Ok(Status::BufError) | Err(_) => return Err(Cause::BrokenLink),
        }
    }
}
