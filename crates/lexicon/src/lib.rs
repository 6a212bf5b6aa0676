//! What we know about words apart from their vectors.
//!
//! The [`Lexicon`] lists common English words and names, each with an [`Entry`] of facts. [`spellings`] turns
//! what a person typed into the forms that a model may hold, and [`parse_word_list`] reads a user's own list.
//!
//! ```
//! use hotter_lexicon::{Lexicon, spellings};
//!
//! let cats = Lexicon::english().get("cats").unwrap();
//! assert_eq!(cats.lemma().word(), "cat");
//! assert!(spellings("Colour").contains(&"color".to_owned()));
//! ```

mod entry;
mod offensive;
mod pasted;
mod spelling;
mod word_list;

use std::sync::LazyLock;

use foldhash::HashMap;

pub use entry::{Entry, Facts, PartOfSpeech};
pub use offensive::is_offensive;
pub use pasted::{SEPARATORS, TITLE_LINES, split_row, without_marker, without_total, without_wrapping};
pub use spelling::{is_plain_word, spellings, without_accents};
pub use word_list::parse_word_list;

/// Lower-case English words, most frequent first.
pub struct Lexicon {
    words: Vec<&'static str>,
    facts: &'static [Facts],
    index: HashMap<&'static str, u16>,
}

impl Lexicon {
    /// The list that is compiled in.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| {
            let words: Vec<_> = include_str!("../data/words.txt").lines().collect();
            let index = words.iter().copied().zip(0..=u16::MAX).collect();
            Lexicon { words, facts: bytemuck::cast_slice(include_bytes!("../data/facts.bin")), index }
        });
        &ENGLISH
    }

    /// The entry for exactly this spelling.
    pub fn get(&'static self, word: &str) -> Option<Entry> {
        self.index.get(word).map(|&at| Entry::new(self, at.into()))
    }

    /// Like [`get`](Self::get), and quicker if the word is at `index`, as in a model made from this list.
    pub fn get_near(&'static self, word: &str, index: usize) -> Option<Entry> {
        if self.words.get(index) == Some(&word) { Some(Entry::new(self, index)) } else { self.get(word) }
    }

    /// Every entry, most frequent first.
    pub fn entries(&'static self) -> impl ExactSizeIterator<Item = Entry> {
        (0..self.words.len()).map(move |at| Entry::new(self, at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(word: &str) -> Entry {
        Lexicon::english().get(word).unwrap()
    }

    #[test]
    fn every_word_has_facts_and_frequency_falls() {
        let lexicon = Lexicon::english();
        assert_eq!(lexicon.words.len(), lexicon.facts.len());
        assert!(lexicon.words.len() >= 50_000);
        assert!(lexicon.entries().map(Entry::zipf).is_sorted_by(|a, b| a >= b));
    }

    #[test]
    fn inflections_have_lemmas_and_lookalikes_do_not() {
        for (word, lemma) in [("mice", "mouse"), ("went", "go"), ("cities", "city"), ("eyes", "eye")] {
            assert_eq!(entry(word).lemma().word(), lemma);
        }
        for word in ["news", "building", "glass", "clothes", "hammer", "bed"] {
            assert_eq!(entry(word).lemma().word(), word);
        }
    }

    #[test]
    fn names_and_parts_of_speech_are_marked() {
        assert!(entry("paris").is_name() && !entry("table").is_name());
        assert_eq!(entry("quickly").part_of_speech(), Some(PartOfSpeech::Adverb));
        assert_eq!(entry("banana").part_of_speech(), Some(PartOfSpeech::Noun));
    }
}
