//! Our own model file. `docs/formats.md` describes the layout.

mod encoder;
mod read;
#[cfg(feature = "files")]
mod write;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub(crate) use encoder::{RowEncoder, composed};
#[cfg(feature = "files")]
pub use write::StoreWriter;

/// The store format that this release writes.
pub const STORE_VERSION: u32 = 1;
/// The longest vector.
pub const MAX_DIMS: usize = 8192;
/// The most words in a model.
pub const MAX_WORDS: usize = 50_000_000;
/// The longest word.
pub const MAX_WORD_BYTES: usize = 4096;

pub(crate) const MAGIC: [u8; 8] = *b"HOTTERVS";
const ALIGNMENT: usize = 64;

#[cfg(target_endian = "big")]
compile_error!("stores are little-endian and are mapped without conversion");

/// Where a model came from, and what it is good for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Description {
    /// A file name, hub name or corpus, for people to read.
    pub source: String,
    /// The code of its words' language, such as `fr`, if that was stated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// For a compact copy, the standard deviation of the difference between a cosine and the original model's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cosine_error: Option<f32>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    dims: u32,
    words: u32,
    /// Zero, or `words`.
    counts: u32,
    slots: u32,
    text_bytes: u32,
    description_bytes: u32,
    exact_crc: u32,
    quantised_crc: u32,
    tables_crc: u32,
    /// Of the fields above.
    header_crc: u32,
}

impl Header {
    fn crc(&self) -> u32 {
        crc32fast::hash(&bytemuck::bytes_of(self)[..std::mem::offset_of!(Self, header_crc)])
    }

    /// The byte ranges of the exact rows, quantised rows, steps, norms, counts, word ends, slots, text and description.
    fn layout(&self) -> Option<[Range<usize>; 9]> {
        let values = u64::from(self.words) * u64::from(self.dims);
        let per_word = 4 * u64::from(self.words);
        let sizes = [
            values.checked_mul(4)?,
            values,
            per_word,
            per_word,
            8 * u64::from(self.counts),
            per_word,
            4 * u64::from(self.slots),
            u64::from(self.text_bytes),
            u64::from(self.description_bytes),
        ];
        let mut ranges = [const { 0..0 }; 9];
        let mut end = size_of::<Self>();
        for (range, size) in ranges.iter_mut().zip(sizes) {
            let start = end.checked_next_multiple_of(ALIGNMENT)?;
            end = start.checked_add(size.try_into().ok()?)?;
            *range = start..end;
        }
        Some(ranges)
    }
}
