//! A file packed into the fragment of an address, which a browser never sends to any server.
//!
//! The fragment is `pw1=` or `pw2=`, and then the file's text, compressed and written in base64url.

mod packing;

use std::borrow::Cow;

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use base64::{Engine, alphabet};
use percent_encoding::percent_decode_str;

use super::{Cause, Contents, FileError, Loaded};
use crate::language::tr;
use crate::limits::{self, Limit};
pub use packing::Packing;

const MARK: &str = "#pw";
/// At the end of a link, it asks for the world without the editor.
pub const WORLD_ALONE: &str = "&world";
/// Each mail filter that a link passes through may wrap it in an address of its own, and escape it again.
const MOST_WRAPPINGS: usize = 4;
/// For letters that may run on into other words. zlib knows where its own data ends.
const LENIENT_BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// How messages refer to a link.
pub fn name() -> &'static str {
    tr!("The link")
}

pub fn unindented(text: &str) -> String {
    text.split_inclusive('\n').map(str::trim_start).collect()
}

/// Compressed with zlib, and written in base64url.
pub fn compress(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(packing::deflate(text.as_bytes()))
}

pub fn decompress(packed: &str) -> Result<Vec<u8>, Cause> {
    Packing::Plain.inflate(&URL_SAFE_NO_PAD.decode(packed).map_err(|_| Cause::BrokenLink)?)
}

/// The site's address, without any fragment of its own, and then the file.
pub fn pack(site: &str, text: &str, packing: Packing) -> Result<String, FileError> {
    let (site, text) = (site.split('#').next().unwrap_or_default().trim(), unindented(text));
    let too_big = || FileError::new(name(), packing.limit());
    if text.len() as u64 > limits::FILE_BYTES {
        return Err(too_big());
    }
    let letters = URL_SAFE_NO_PAD.encode(packing.deflate(text.as_bytes()).ok_or_else(too_big)?);
    let link = format!("{site}{MARK}{}={letters}", packing.number());
    if link.len() <= packing.most_letters() { Ok(link) } else { Err(too_big()) }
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

/// What follows each `#pw` that has a number, up to the next.
fn fragments(unescaped: &str) -> impl Iterator<Item = &str> {
    unescaped.split(MARK).skip(1).filter(|fragment| fragment.starts_with(|it: char| it.is_ascii_digit()))
}

/// Whether a link is anywhere in the text, as it is in a saved e-mail or shortcut.
pub(super) fn is_in(text: &str) -> bool {
    fragments(&unescaped(text)).next().is_some()
}

/// What each link holds, in a text that may have many, such as a list that a teacher has pasted.
pub fn unpack_each(text: &str) -> Vec<Result<Contents, FileError>> {
    fragments(&unescaped(text)).map(|fragment| unpack(&format!("{MARK}{fragment}"))).collect()
}

pub fn asks_for_world_alone(link: &str) -> bool {
    fragment_of(link).is_ok_and(|fragment| {
        fragment.trim_start_matches(|it| is_packed(it) || it == '=').starts_with(WORLD_ALONE)
    })
}

pub fn unpack(link: &str) -> Result<Contents, FileError> {
    load(name(), link).map(|loaded| loaded.contents)
}

/// The first link in the text. `name` is how messages refer to it.
pub(super) fn load(name: &str, text: &str) -> Result<Loaded, FileError> {
    let refuse = |cause: Cause| FileError::new(name, cause);
    let bytes = fragment_of(text).and_then(|fragment| unpack_fragment(&fragment)).map_err(refuse)?;
    // A line and a column would point into text that no one can see.
    let loaded = Loaded::read_without_links(name, &bytes).map_err(|error| refuse(error.cause))?;
    Ok(Loaded { is_from_link: true, ..loaded })
}

/// What follows the first link's `#pw`.
fn fragment_of(text: &str) -> Result<String, Cause> {
    let text = unescaped(text);
    // A mark with no number straight after it is a link that was cut or wrapped there.
    let fragment = fragments(&text).next().or_else(|| text.split(MARK).nth(1)).ok_or(Cause::NotALink)?;
    // E-mail breaks long lines, and a reply puts > before each.
    Ok(fragment.chars().filter(|it| !it.is_whitespace() && *it != '>').collect())
}

fn is_packed(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

fn unpack_fragment(fragment: &str) -> Result<Vec<u8>, Cause> {
    let numbered = fragment.split_once('=').filter(|(number, _)| number.parse::<u32>().is_ok());
    let (number, rest) = numbered.ok_or(Cause::BrokenLink)?;
    let packing = Packing::numbered(number).ok_or_else(|| Cause::NewerFormat(number.to_owned()))?;
    let letters = rest.split(|letter| !is_packed(letter)).next().unwrap_or_default();
    if letters.len() > limits::LINK_LETTERS {
        return Err(Limit::Link.into());
    }
    // One letter over is less than a byte.
    let whole = letters.len() - usize::from(letters.len() % 4 == 1);
    packing.inflate(&LENIENT_BASE64.decode(&letters[..whole]).map_err(|_| Cause::BrokenLink)?)
}
