use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Entry, Lexicon};

/// A reading that needs accents added must be this much commoner, in Zipf units, than one that does not.
const ZIPF_OF_ACCENTS: f32 = 1.0;

impl Lexicon {
    /// The forms under which a model may hold what someone typed, likeliest first.
    ///
    /// A space is looked up as `_`. Then come the word with the accents that it lacks, its twin, other letter cases,
    /// and the word without accents.
    pub fn spellings(&self, typed: &str) -> Vec<String> {
        let spaced = tidied(typed);
        let joined = spaced.replace(' ', "_");
        let lower = joined.to_lowercase();
        let listed = self.find(&spaced).into_iter().flat_map(|entry| [Some(entry), entry.twin()]).flatten();
        let mut forms = vec![joined, spaced, lower.clone()];
        forms.extend(listed.map(|entry| entry.word().to_owned()));
        forms.extend([lower.split('_').map(capitalised).join("_"), lower.to_uppercase()]);
        forms.extend([lower.replace('_', " "), lower.replace('-', "_"), without_accents(&lower)]);
        forms.into_iter().unique().collect()
    }

    /// The entry for a word as people type it: in any letter case, with spaces for hyphens, and without its accents
    /// unless that is a word too.
    pub fn find(&self, typed: &str) -> Option<Entry<'_>> {
        let word = as_listed(typed);
        self.meant_by(&word)
            .filter(|entry| entry.word() == word || without_accents(entry.word()) == without_accents(&word))
    }

    /// The dictionary form of a word as people type it. The word itself needs no entry.
    pub fn lemma_of(&self, typed: &str) -> Option<Entry<'_>> {
        self.meant_by(&as_listed(typed)).map(Entry::lemma)
    }

    /// The word's own entry, or else the likeliest that it leads to as an inflection or with other accents.
    fn meant_by(&self, word: &str) -> Option<Entry<'_>> {
        let readings = |form: String| {
            let doubt = if form == word { 0.0 } else { ZIPF_OF_ACCENTS };
            let targets = self.forms.targets(&form).into_iter().filter_map(|target| self.get(&target));
            targets.map(move |entry| (entry, entry.zipf() - doubt))
        };
        let likeliest = || self.forms.accented(word).into_iter().flat_map(readings).max_by(|a, b| a.1.total_cmp(&b.1));
        self.get(word).or_else(|| Some(likeliest()?.0)).or_else(|| self.get(&without_accents(word)))
    }
}

/// In composed form, with plain apostrophes and single spaces.
fn tidied(typed: &str) -> String {
    typed.nfc().collect::<String>().replace('’', "'").split_whitespace().join(" ")
}

/// The games spell "œuf" as keyboards do, and so do the lexicons.
pub(crate) fn as_listed(typed: &str) -> String {
    tidied(typed).to_lowercase().replace([' ', '_', '‐', '‑'], "-").replace('œ', "oe")
}

/// The word with its first letter in upper case.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The word with its accents removed.
pub fn without_accents(word: &str) -> String {
    word.nfd().filter(|&letter| !is_combining_mark(letter)).nfc().collect()
}

/// Whether a token could be a dictionary word in some language: letters, with no capitals, and hyphens only between
/// them.
pub fn is_plain_word(token: &str) -> bool {
    if token.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return token.len() > 1;
    }
    let is_small_letter = |letter: char| letter.is_alphabetic() && !letter.is_uppercase() || is_combining_mark(letter);
    token.split('-').all(|part| !part.is_empty() && part.chars().all(is_small_letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_words_come_in_any_script() {
        assert!(["river", "été", "peut-être", "река", "강", "川", "नदी"].into_iter().all(is_plain_word));
        let others = ["Paris", "ice_cream", "##th", "x", "</s>", "Été", "", "-", "pre-", "a--b"];
        assert!(!others.into_iter().any(is_plain_word));
    }
}
