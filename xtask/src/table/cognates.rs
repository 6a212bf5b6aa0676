//! Finds the English word that is spelt and used like a word that no dictionary translates.

use std::collections::HashMap;

use hotter_lexicon::{Lexicon, without_accents};
use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

/// Spellings of one sound, in the order in which they are merged.
#[rustfmt::skip]
const MERGED: [(&str, &str); 9] =
    [("ph", "f"), ("th", "t"), ("ch", "c"), ("qu", "c"), ("k", "c"), ("y", "i"), ("z", "s"), ("h", ""), ("-", "")];
/// Only words that share this many first letters are compared.
const START: usize = 3;
/// Spelling and meaning each score up to 1. From the first sum to the second, a match goes from chance to certain.
const DOUBTFUL: f32 = 0.95;
const CERTAIN: f32 = 1.4;

pub struct Cognates<'a> {
    /// Each English word's skeleton and vector, by the skeleton's start.
    english: HashMap<String, Vec<(String, &'a [f32])>>,
}

impl<'a> Cognates<'a> {
    pub fn new(lexicon: &Lexicon, vectors: &'a Matrix) -> Self {
        let words = lexicon.entries().map(|entry| (skeleton(entry.word()), vectors.row(entry.index())));
        Self { english: words.into_group_map_by(|(skeleton, _)| start(skeleton)) }
    }

    /// Adds its cognate's vector to each word's row, given the English vector that is `expected` of it.
    pub fn add_to(&self, vectors: &mut Matrix, words: &[&str], expected: &Matrix) {
        for (row, word) in words.iter().map(|word| skeleton(word)).enumerate() {
            let matches = self.english.get(&start(&word)).into_iter().flatten();
            let scored = matches
                .map(|(other, vector)| (overlap(&word, other) + kernels::dot(expected.row(row), vector), vector));
            if let Some((score, vector)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
                kernels::add_scaled(
                    vectors.row_mut(row),
                    ((score - DOUBTFUL) / (CERTAIN - DOUBTFUL)).clamp(0.0, 1.0),
                    vector,
                );
            }
        }
    }
}

/// What is left of a word without the spelling habits of its language.
fn skeleton(word: &str) -> String {
    let merged = MERGED.iter().fold(without_accents(word), |word, (from, to)| word.replace(from, to));
    let single: String = merged.chars().dedup().collect();
    // Spanish and Portuguese put an "e" before the "s" of "special".
    let has_added_e = single.strip_prefix("es").is_some_and(|rest| rest.starts_with(['c', 'f', 'p', 't']));
    single[usize::from(has_added_e)..].to_owned()
}

fn start(skeleton: &str) -> String {
    skeleton.chars().take(START).collect()
}

/// Dice's coefficient of two words' pairs of letters. Their first letters, which are the same, count as one more pair.
fn overlap(a: &str, b: &str) -> f32 {
    let shared = a.as_bytes().windows(2).filter(|&pair| b.as_bytes().windows(2).any(|other| other == pair)).count();
    2.0 * (shared + 1).min(b.len()) as f32 / (a.len() + b.len()).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cognates_have_like_skeletons() {
        assert_eq!(skeleton("esférica"), skeleton("spherica"));
        assert!(overlap(&skeleton("fotosíntesis"), &skeleton("photosynthesis")) > 0.99);
        assert!(overlap("carta", "carnival") < 0.5);
    }
}
