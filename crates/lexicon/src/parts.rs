//! Making sense of a word that has no entry.

use std::cmp::Reverse;

use crate::spelling::as_listed;
use crate::{Entry, Lexicon};

/// Shorter parts turn up inside words by chance.
const SHORTEST_PART: usize = 4;
const SHORTEST_STEM: usize = 5;
const LONGEST_ENDING: usize = 3;
const LONGEST_WORD: usize = 60;

impl Lexicon {
    /// Entries whose vectors, added up, can stand in for a word that has none: its lemma, the words of a phrase, the
    /// halves of a compound, or a word with the same stem. Empty if there is no good guess.
    pub fn stand_ins(&self, typed: &str) -> Vec<Entry<'_>> {
        let word = as_listed(typed);
        if word.len() > LONGEST_WORD {
            return Vec::new();
        }
        let known = |word: &str| self.find(word).or_else(|| self.lemma_of(word));
        if let Some(entry) = known(&word).or_else(|| known(&word.replace('-', ""))) {
            return vec![entry];
        }
        if word.contains(['-', '\'']) {
            let parts: Option<Vec<_>> = word.split(['-', '\'']).filter(|part| part.len() > 2).map(known).collect();
            return parts.into_iter().flatten().filter(|part| !part.is_function_word()).collect();
        }
        self.halves(&word).map(Vec::from).or_else(|| Some(vec![self.relative(&word)?])).unwrap_or_default()
    }

    /// The commonest two words that make up a compound such as "windblown".
    fn halves(&self, word: &str) -> Option<[Entry<'_>; 2]> {
        let cuts = SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART);
        let halves = cuts.filter_map(|cut| word.split_at_checked(cut));
        let compounds = halves.filter_map(|(first, last)| Some([self.get(first)?, self.get(last)?]));
        let meaningful = compounds.filter(|parts| !parts.iter().any(|part| part.is_name() || part.is_function_word()));
        meaningful.min_by_key(|[first, last]| first.index().max(last.index()))
    }

    /// The word that differs least, and only in its ending, as "frosty" does from "frostiness".
    fn relative(&self, word: &str) -> Option<Entry<'_>> {
        let shared = |entry: &Entry| word.bytes().zip(entry.word().bytes()).take_while(|(a, b)| a == b).count();
        let least = SHORTEST_STEM.max(word.len() / 2);
        let alike = self.entries().filter(|entry| shared(entry) >= least && !entry.is_name());
        alike
            .filter(|entry| entry.word().len() - shared(entry) <= LONGEST_ENDING)
            .min_by_key(|entry| Reverse(shared(entry)))
    }
}
