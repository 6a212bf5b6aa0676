//! A few kilobytes that tell one language's words from another's. Only the table's builder needs this; everyone else
//! calls [`detect_language`](crate::detect_language).

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::Language;

/// Trigrams are hashed into this many buckets.
pub const BUCKETS: usize = 2048;
/// The unit of a trigram's cost, in nats.
pub const COST_STEP: f32 = 1.0 / 16.0;
/// This many probes let one stranger in 50 through a filter with 8 bits a word, and one in 300 with 12 bits.
const PROBES: u64 = 6;

/// What marks one language. `data/languages.bin` is a list of these, in postcard's encoding.
#[derive(Serialize, Deserialize)]
pub struct Profile<'a> {
    /// Its English name.
    pub name: &'a str,
    /// Set if it has a pack.
    pub language: Option<Language>,
    /// For each bucket, the negative log of its share of the language's [`trigrams`].
    pub costs: &'a [u8],
    /// A [`filter`] of its commonest words.
    pub common: &'a [u8],
    /// A [`filter`] of its next commonest, which is empty unless it has a pack.
    pub rare: &'a [u8],
}

/// The buckets of a word's runs of three letters, counting a space at each end.
pub fn trigrams(word: &str) -> Vec<usize> {
    let bucket = |(a, b, c)| (xxh3_64(String::from_iter::<[char; 3]>([a, b, c]).as_bytes()) % BUCKETS as u64) as usize;
    format!(" {word} ").chars().tuple_windows().map(bucket).collect()
}

/// A Bloom filter of the words.
pub fn filter(words: &[String], bits_per_word: usize) -> Vec<u8> {
    let bytes = words.len() * bits_per_word / 8;
    let mut filter = vec![0; bytes];
    for bit in words.iter().flat_map(|word| bits(word, bytes)) {
        filter[bit / 8] |= 1 << (bit % 8);
    }
    filter
}

pub(crate) fn passes(filter: &[u8], word: &str) -> bool {
    !filter.is_empty() && bits(word, filter.len()).all(|bit| filter[bit / 8] & 1 << (bit % 8) != 0)
}

fn bits(word: &str, bytes: usize) -> impl Iterator<Item = usize> {
    (0..PROBES).map(move |probe| (xxh3_64_with_seed(word.as_bytes(), probe) % (8 * bytes as u64)) as usize)
}
