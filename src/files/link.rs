//! A file packed into the fragment of an address, which a browser never sends to any server.
//!
//! The fragment is `pw1=`, and then the file's text, compressed with zlib and written in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Cause, Contents, FileError};
use crate::limits::{self, Limit};

const MARK: &str = "#pw";
const PACKING: &str = "1=";
const NAME: &str = "The link";

pub fn unindented(text: &str) -> String {
    text.split_inclusive('\n').map(str::trim_start).collect()
}

/// Compressed with zlib, and written in base64url.
pub fn compress(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub fn decompress(packed: &str) -> Result<Vec<u8>, Cause> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Cause::BrokenLink)?;
    decompress_to_vec_zlib_with_limit(&bytes, limits::FILE_BYTES as usize).map_err(|error| {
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

/// Whether the text is an address with one of our fragments. A brain that mentions one is not.
pub fn is_link(text: &str) -> bool {
    text.trim().split_once(MARK).is_some_and(|(address, _)| !address.contains(['\n', '"']))
}

pub fn unpack(link: &str) -> Result<Contents, FileError> {
    let refuse = |cause: Cause| FileError::new(NAME, cause);
    let (_, fragment) = link.split_once(MARK).ok_or_else(|| refuse(Cause::NotALink))?;
    if fragment.len() > limits::LINK_LETTERS {
        return Err(refuse(Limit::Link.into()));
    }
    // E-mail breaks long lines, and some programs escape the equals sign or add a full stop.
    let fragment: String =
        fragment.replace("%3D", "=").replace("%0A", "").replace("%20", "").split_whitespace().collect();
    let Some(packed) = fragment.strip_prefix(PACKING) else {
        let newer = fragment.split_once('=').map(|(number, _)| number).filter(|it| it.parse::<u32>().is_ok());
        return Err(refuse(newer.map_or(Cause::BrokenLink, |number| Cause::NewerFormat(number.to_owned()))));
    };
    let text = decompress(packed.trim_end_matches(['.', ',', ')', '>', '='])).map_err(refuse)?;
    // A line and a column would point into text that no one can see.
    Contents::read(NAME, &text).map_err(|error| refuse(error.cause))
}
