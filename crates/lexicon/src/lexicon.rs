use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::file::{Contents, Facts, OpenError};
use crate::forms::Forms;
use crate::offensive::OffensiveWords;
use crate::{Entry, Language};

/// One language's words, in lower case and most frequent first.
pub struct Lexicon {
    language: Language,
    text: String,
    /// Where each word starts in `text`, and where one more would.
    starts: Vec<u32>,
    places: HashTable<u32>,
    pub(crate) facts: Vec<Facts>,
    pub(crate) forms: Forms,
    pub(crate) offensive: OffensiveWords,
}

impl Lexicon {
    /// Reads a pack's `lexicon.bin`.
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        let Contents { language, words, facts, forms, offensive } = Contents::from_bytes(bytes)?;
        let ends = words.bytes().zip(1..).filter_map(|(byte, next)| (byte == b'\n').then_some(next));
        let starts: Vec<u32> = [0].into_iter().chain(ends).collect();
        let mut links = facts.iter().flat_map(|facts| [facts.lemma, facts.twin]).flatten();
        if starts.len() != facts.len() + 1 || links.any(|place| place as usize >= facts.len()) {
            return Err(OpenError::Damaged);
        }
        let mut places = HashTable::with_capacity(facts.len());
        let hash_at = |&place: &u32| hash(word_at(words, &starts, place as usize));
        for place in 0..facts.len() as u32 {
            places.insert_unique(hash_at(&place), place, hash_at);
        }
        let (forms, offensive) = (Forms::open(forms)?, OffensiveWords::new(offensive));
        Ok(Self { language, text: words.into(), starts, places, facts, forms, offensive })
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The entry for exactly this spelling.
    pub fn get(&self, word: &str) -> Option<Entry<'_>> {
        let place = self.places.find(hash(word), |&place| self.word(place as usize) == word)?;
        Some(Entry::new(self, *place as usize))
    }

    /// Like [`get`](Self::get), and quicker if the word is at `index`, as in the pack's own model.
    #[inline]
    pub fn get_near(&self, word: &str, index: usize) -> Option<Entry<'_>> {
        self.at(index).filter(|entry| entry.word() == word).or_else(|| self.get(word))
    }

    /// The entry with this [index](Entry::index).
    #[inline]
    pub fn at(&self, index: usize) -> Option<Entry<'_>> {
        (index < self.facts.len()).then(|| Entry::new(self, index))
    }

    /// Every entry, most frequent first.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        (0..self.facts.len()).map(|index| Entry::new(self, index))
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> &str {
        word_at(&self.text, &self.starts, index)
    }
}

#[inline]
fn word_at<'a>(text: &'a str, starts: &[u32], index: usize) -> &'a str {
    &text[starts[index] as usize..starts[index + 1] as usize - 1]
}

fn hash(word: &str) -> u64 {
    FixedState::default().hash_one(word)
}
