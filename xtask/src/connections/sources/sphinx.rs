//! The word pairs of a CMU Sphinx language model, and its pronouncing dictionary.

use std::path::Path;

use anyhow::{Context, Result, ensure};

pub struct Bigrams {
    pub words: Vec<String>,
    pub pairs: Vec<Bigram>,
}

pub struct Bigram {
    pub first: usize,
    pub second: usize,
    /// Pointwise mutual information, in nats.
    pub association: f32,
    /// The natural log of its uses per billion words.
    pub log_uses: f32,
}

const MAGIC: &[u8] = b"Trie Language Model\x03";
/// Probabilities are logarithms to base 1.0001.
const NATS_PER_UNIT: f32 = 1e-4;
const LOG_BILLION: f32 = 20.72;
/// A pair's probability is an index of this many bits into a table.
const CODE_BITS: usize = 16;

/// Reads a trigram model in the binary trie format, where each word leads to the words seen before it.
pub fn read_bigrams(path: &Path) -> Result<Bigrams> {
    let file = super::read_bytes(path)?;
    let body = file.strip_prefix(MAGIC).context("not a trigram model in trie format")?;
    let fields: &[[u8; 4]] = body.as_chunks().0;
    let number = |at: usize| u32::from_le_bytes(fields[at]) as usize;
    let log_probability = |at: usize| f32::from_le_bytes(fields[at]) * NATS_PER_UNIT;
    let [words, pairs, triples] = [0, 1, 2].map(number);

    let codes_at = 4;
    let unigram_at = |word: usize| codes_at + (3 << CODE_BITS) + 3 * word;
    let bits_for = |count: usize| count.ilog2() as usize + 1;
    let (word_bits, packed) = (bits_for(words), &body[4 * unigram_at(words + 1)..]);
    let pair_bits = word_bits + 2 * CODE_BITS + bits_for(triples);
    let packed_bytes = |count: usize, bits: usize| ((count + 1) * bits).div_ceil(8) + 8;
    let text_at = packed_bytes(pairs, pair_bits) + packed_bytes(triples, word_bits + CODE_BITS) + 4;
    let names: Vec<_> = str::from_utf8(&packed[text_at..])?.split_terminator('\0').map(str::to_owned).collect();
    ensure!(names.len() == words, "the model's word list is not where it should be");

    let bits = |at: usize, count: usize| {
        let window = u64::from_le_bytes(*packed[at / 8..].first_chunk().expect("the array is padded"));
        (window >> (at % 8)) as usize & ((1 << count) - 1)
    };
    let mut pairs = Vec::new();
    for second in 0..words {
        for pair in number(unigram_at(second) + 2)..number(unigram_at(second + 1) + 2) {
            let first = bits(pair * pair_bits, word_bits);
            let given_first = log_probability(codes_at + bits(pair * pair_bits + word_bits + CODE_BITS, CODE_BITS));
            let association = given_first - log_probability(unigram_at(second));
            let log_uses = given_first + log_probability(unigram_at(first)) + LOG_BILLION;
            pairs.push(Bigram { first, second, association, log_uses });
        }
    }
    Ok(Bigrams { words: names, pairs })
}

/// Each word of CMUdict with its phonemes, once for each way to say it. Vowels end in a digit for their stress.
pub fn read_pronunciations(path: &Path) -> Result<Vec<(String, Vec<String>)>> {
    let entry = |line: &str| {
        let (word, sounds) = line.split('#').next()?.split_once(' ')?;
        Some((word.split('(').next()?.to_owned(), sounds.split_whitespace().map(str::to_owned).collect()))
    };
    Ok(crate::read(path)?.lines().filter_map(entry).collect())
}
