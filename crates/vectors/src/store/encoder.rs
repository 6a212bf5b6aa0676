use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{MAX_DIMS, MAX_WORD_BYTES, MAX_WORDS};
use crate::vocabulary::VocabularyBuilder;
use crate::{Cause, Vocabulary, kernels};

/// The squares of a shorter vector lose their precision, so it has no usable direction.
const SHORTEST: f32 = 1e-16;

/// A vector at unit length, and the same in whole steps.
type EncodedRow<'a> = (&'a [f32], &'a [i8]);

/// `word` with its accents joined to their letters, as keyboards type them.
pub(crate) fn composed(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || is_nfc(word) { word.into() } else { word.nfc().collect() }
}

/// Checks each incoming row and turns it into the forms that a model holds.
pub(crate) struct RowEncoder {
    words: VocabularyBuilder,
    steps: Vec<f32>,
    norms: Vec<f32>,
    unit: Vec<f32>,
    quantised: Vec<i8>,
}

impl RowEncoder {
    pub fn new(dims: usize) -> Result<Self, Cause> {
        if !(1..=MAX_DIMS).contains(&dims) {
            return Err(Cause::Malformed(format!("vectors have {dims} values, and must have 1 to {MAX_DIMS}")));
        }
        let words = VocabularyBuilder::with_capacity(0);
        Ok(Self { words, steps: Vec::new(), norms: Vec::new(), unit: vec![0.0; dims], quantised: vec![0; dims] })
    }

    pub fn dims(&self) -> usize {
        self.unit.len()
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// `None` for a row that cannot be used: its word is empty or a repeat, or its vector has no direction.
    pub fn push(&mut self, word: &str, vector: &[f32]) -> Result<Option<EncodedRow<'_>>, Cause> {
        let word = &*composed(word);
        if self.len() >= MAX_WORDS || self.words.text_len() + word.len() > u32::MAX as usize {
            return Err(Cause::TooLarge(format!("a model holds at most {MAX_WORDS} words in 4 GB of text")));
        }
        if word.len() > MAX_WORD_BYTES {
            return Err(Cause::TooLarge(format!("a word has more than {MAX_WORD_BYTES} bytes")));
        }
        if vector.len() != self.dims() {
            return Err(Cause::Malformed(format!("{word:?} has {} values, not {}", vector.len(), self.dims())));
        }
        self.unit.copy_from_slice(vector);
        let norm = kernels::normalise(&mut self.unit);
        if !norm.is_finite() {
            return Err(Cause::Malformed(format!(
                "the vector of {word:?} holds a huge value or one that is no number"
            )));
        }
        if norm < SHORTEST || word.is_empty() || !self.words.insert(word) {
            return Ok(None);
        }
        self.norms.push(norm);
        self.steps.push(kernels::quantise(&self.unit, &mut self.quantised));
        Ok(Some((&self.unit, &self.quantised)))
    }

    /// The vocabulary, steps and norms.
    pub fn finish(self) -> Result<(Vocabulary, Vec<f32>, Vec<f32>), Cause> {
        if self.len() == 0 {
            return Err(Cause::Malformed("there are no usable vectors to keep".into()));
        }
        Ok((self.words.finish(), self.steps, self.norms))
    }
}
