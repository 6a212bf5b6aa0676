//! A small copy of a model, to be sent to a browser. Its cosines are unbiased, and off by a known amount.
//!
//! After `HOTTERCP` come two little-endian `u32`, the version and the length of the head. The head is JSON, and the
//! rest is one `i8` for each value, row after row. Each is a zlib stream.

#[cfg(feature = "files")]
mod write;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit as inflate;
use serde::{Deserialize, Serialize};

use crate::{Cause, Description, MAX_DIMS, Model, Vocabulary};

pub(crate) const MAGIC: &[u8] = b"HOTTERCP";
const VERSION: u32 = 1;
const MAX_HEAD_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Head {
    dims: usize,
    description: Description,
    words: Vec<String>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Model, Cause> {
    let damaged = || Cause::Damaged("the compact copy is cut short or fails its checksum");
    let (version, rest) = bytes[MAGIC.len()..].split_first_chunk().ok_or_else(damaged)?;
    if u32::from_le_bytes(*version) > VERSION {
        return Err(Cause::NewerVersion(u32::from_le_bytes(*version)));
    }
    let (length, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let (head, values) = rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(damaged)?;
    let head = inflate(head, MAX_HEAD_BYTES).map_err(|_| damaged())?;
    let Head { dims, description, words } = serde_json::from_slice(&head).map_err(|_| damaged())?;

    let vocabulary: Vocabulary = words.iter().collect();
    let count =
        vocabulary.len().checked_mul(dims).filter(|&count| count > 0 && dims <= MAX_DIMS).ok_or_else(damaged)?;
    let values = inflate(values, count).ok().filter(|values| values.len() == count).ok_or_else(damaged)?;
    Ok(Model::from_integers(vocabulary, dims, bytemuck::cast_vec(values).into()).described_as(description))
}
