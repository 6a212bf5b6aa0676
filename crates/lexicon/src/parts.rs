//! Making sense of a word that has no entry.

use crate::spelling::as_listed;
use crate::{Entry, Lexicon};

/// Shorter parts turn up inside words by chance.
const SHORTEST_PART: usize = 4;
const LONGEST_WORD: usize = 60;

impl Lexicon {
    /// Entries whose vectors, added up, can stand in for a word that has none: its lemma, the words of a phrase, or
    /// the halves of a compound. Empty if there is no good guess.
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
        let cuts = SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART);
        let halves = cuts.filter_map(|cut| word.split_at_checked(cut));
        let compounds = halves.filter_map(|(first, last)| Some([self.get(first)?, known(last)?]));
        let meaningful = compounds.filter(|parts| !parts.iter().any(|part| part.is_name() || part.is_function_word()));
        meaningful.min_by_key(|[first, last]| first.index().max(last.index())).map_or_else(Vec::new, Vec::from)
    }
}
