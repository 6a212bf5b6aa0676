use xxhash_rust::xxh3::xxh3_64;

use crate::{Row, Section};

const VACANT: Row = Row::MAX;

/// Words in row order, with a hash index that is stored beside them so that opening builds nothing.
pub struct Vocabulary {
    pub(crate) text: Section<u8>,
    pub(crate) ends: Section<u32>,
    /// Open addressing over a power of two, at most half full.
    pub(crate) slots: Section<Row>,
}

impl Vocabulary {
    /// The number of words.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The word in `row`.
    pub fn word(&self, row: Row) -> &str {
        str::from_utf8(bytes_at(&self.text, &self.ends, row)).unwrap_or_default()
    }

    /// The row of exactly this spelling.
    pub fn find(&self, word: &str) -> Option<Row> {
        let slot = probe(&self.text, &self.ends, &self.slots, word.as_bytes())?;
        Some(self.slots[slot]).filter(|&row| row != VACANT)
    }
}

/// Collects distinct words: repeats are dropped.
impl<S: AsRef<str>> FromIterator<S> for Vocabulary {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let words = words.into_iter();
        let mut builder = VocabularyBuilder::with_capacity(words.size_hint().0);
        for word in words {
            builder.insert(word.as_ref());
        }
        builder.finish()
    }
}

pub(crate) struct VocabularyBuilder {
    text: Vec<u8>,
    ends: Vec<u32>,
    slots: Vec<Row>,
}

impl VocabularyBuilder {
    pub fn with_capacity(words: usize) -> Self {
        Self { text: Vec::new(), ends: Vec::new(), slots: vec![VACANT; (2 * words + 2).next_power_of_two()] }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn text_len(&self) -> usize {
        self.text.len()
    }

    /// Whether the word was new.
    pub fn insert(&mut self, word: &str) -> bool {
        if 2 * (self.len() + 1) > self.slots.len() {
            self.grow();
        }
        let slot = self.slot_of(word.as_bytes());
        let new = self.slots[slot] == VACANT;
        if new {
            self.slots[slot] = self.len() as Row;
            self.text.extend_from_slice(word.as_bytes());
            self.ends.push(self.text.len() as u32);
        }
        new
    }

    pub fn finish(self) -> Vocabulary {
        Vocabulary { text: self.text.into(), ends: self.ends.into(), slots: self.slots.into() }
    }

    fn slot_of(&self, word: &[u8]) -> usize {
        probe(&self.text, &self.ends, &self.slots, word).expect("the index is at most half full")
    }

    fn grow(&mut self) {
        self.slots = vec![VACANT; 2 * self.slots.len()];
        for row in 0..self.len() as Row {
            let slot = self.slot_of(bytes_at(&self.text, &self.ends, row));
            self.slots[slot] = row;
        }
    }
}

/// Empty when the tables disagree, so that a forged store cannot cause a panic.
fn bytes_at<'a>(text: &'a [u8], ends: &[u32], row: Row) -> &'a [u8] {
    let Some(&end) = ends.get(row as usize) else { return &[] };
    let start = row.checked_sub(1).map_or(0, |before| ends[before as usize]);
    text.get(start as usize..end as usize).unwrap_or_default()
}

/// The slot that holds `word`, or the vacant one where it would go.
fn probe(text: &[u8], ends: &[u32], slots: &[Row], word: &[u8]) -> Option<usize> {
    let start = xxh3_64(word) as usize;
    (0..slots.len())
        .map(|step| start.wrapping_add(step) & (slots.len() - 1))
        .find(|&slot| slots[slot] == VACANT || !word.is_empty() && bytes_at(text, ends, slots[slot]) == word)
}
