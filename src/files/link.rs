//! A file packed into the fragment of an address, which a browser never sends to any server.
//!
//! The fragment is `pw1=`, and then the file's text, compressed with zlib and written in base64url.

use std::borrow::Cow;

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use base64::{Engine, alphabet};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

use super::{Cause, Contents, FileError, Loaded};
use crate::limits::{self, Limit};

const MARK: &str = "#pw";
const PACKING: &str = "1=";
pub(super) const NAME: &str = "The link";
/// Each mail filter that a link passes through may wrap it in an address of its own, and escape it again.
const MOST_WRAPPINGS: usize = 4;
/// For letters that may run on into other words. zlib knows where its own data ends.
const LENIENT_BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn unindented(text: &str) -> String {
    text.split_inclusive('\n').map(str::trim_start).collect()
}

/// Compressed with zlib, and written in base64url.
pub fn compress(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub fn decompress(packed: &str) -> Result<Vec<u8>, Cause> {
    inflate(&URL_SAFE_NO_PAD.decode(packed).map_err(|_| Cause::BrokenLink)?)
}

fn inflate(bytes: &[u8]) -> Result<Vec<u8>, Cause> {
    decompress_to_vec_zlib_with_limit(bytes, limits::FILE_BYTES as usize).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { Limit::Link.into() } else { Cause::BrokenLink }
    })
}

/// The site's address, without any fragment of its own, and then the file.
pub fn pack(site: &str, text: &str) -> Result<String, FileError> {
    let text = unindented(text);
    let packed = compress(&text);
    let link = format!("{}{MARK}{PACKING}{packed}", site.split('#').next().unwrap_or_default().trim());
    let fits = link.len() <= limits::LINK_LETTERS && text.len() as u64 <= limits::FILE_BYTES;
    if fits { Ok(link) } else { Err(FileError::new(NAME, Limit::Link)) }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for _ in 0..MOST_WRAPPINGS {
        let Cow::Owned(plainer) = percent_decode_str(&text).decode_utf8_lossy() else { break };
        text = Cow::Owned(plainer);
    }
    text
}

/// Whether the text is an address with one of our fragments. A brain that mentions one is not.
pub fn is_link(text: &str) -> bool {
    unescaped(text).trim().split_once(MARK).is_some_and(|(address, _)| !address.contains(['\n', '"']))
}

/// Whether a link is anywhere in the text, as it is in a saved e-mail or shortcut.
pub(super) fn is_in(text: &str) -> bool {
    unescaped(text).split(MARK).skip(1).any(|fragment| fragment.starts_with(|it: char| it.is_ascii_digit()))
}

pub fn unpack(link: &str) -> Result<Contents, FileError> {
    load(NAME, link).map(|loaded| loaded.contents)
}

/// The first link in the text. `name` is how messages refer to it.
pub(super) fn load(name: &str, text: &str) -> Result<Loaded, FileError> {
    let refuse = |cause: Cause| FileError::new(name, cause);
    let bytes = packed_bytes(text).and_then(|packed| inflate(&packed)).map_err(refuse)?;
    // A line and a column would point into text that no one can see.
    let loaded = Loaded::read_without_links(name, &bytes).map_err(|error| refuse(error.cause))?;
    Ok(Loaded { is_from_link: true, ..loaded })
}

fn packed_bytes(text: &str) -> Result<Vec<u8>, Cause> {
    let text = unescaped(text);
    let fragments = || text.split(MARK).skip(1);
    let numbered = fragments().find(|fragment| fragment.starts_with(|it: char| it.is_ascii_digit()));
    let fragment = numbered.or_else(|| fragments().next()).ok_or(Cause::NotALink)?;
    // E-mail breaks long lines, and a reply puts > before each.
    let fragment: String = fragment.chars().filter(|it| !it.is_whitespace() && *it != '>').collect();
    let Some(rest) = fragment.strip_prefix(PACKING) else {
        let newer = fragment.split_once('=').map(|(number, _)| number).filter(|it| it.parse::<u32>().is_ok());
        return Err(newer.map_or(Cause::BrokenLink, |number| Cause::NewerFormat(number.to_owned())));
    };
    let is_packed = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let letters = rest.split(|letter| !is_packed(letter)).next().unwrap_or_default();
    if letters.len() > limits::LINK_LETTERS {
        return Err(Limit::Link.into());
    }
    // One letter over is less than a byte.
    let whole = letters.len() - usize::from(letters.len() % 4 == 1);
    LENIENT_BASE64.decode(&letters[..whole]).map_err(|_| Cause::BrokenLink)
}
