use std::borrow::Cow;

use xxhash_rust::xxh3::Xxh3Default;

use crate::store::{RowEncoder, composed};
use crate::{Cause, Description, Matrix, Section, Vocabulary, kernels};

/// A word's place in a model.
pub type Row = u32;

/// The spellings that a word from a user's list stands for, likeliest first.
pub fn listed_forms(word: &str) -> [String; 3] {
    let word = composed(word);
    let joined = word.replace(' ', "_");
    [joined.to_lowercase(), joined, word.into_owned()]
}

/// Words with their vectors. Cheap to open and safe to share between threads.
pub struct Model {
    pub(crate) vocabulary: Vocabulary,
    pub(crate) dims: usize,
    /// Unit vectors. Empty when `quantised` holds them without loss.
    pub(crate) exact: Section<f32>,
    /// Unit vectors in whole `steps`, a quarter of the bytes to scan.
    pub(crate) quantised: Section<i8>,
    pub(crate) steps: Section<f32>,
    pub(crate) norms: Section<f32>,
    /// Empty unless the model was trained here.
    pub(crate) counts: Section<u64>,
    pub(crate) description: Description,
    pub(crate) fingerprint: u64,
}

impl Model {
    /// A model in memory. Repeated words and zero vectors are left out.
    pub fn from_rows<W: AsRef<str>, V: AsRef<[f32]>>(rows: impl IntoIterator<Item = (W, V)>) -> Result<Self, Cause> {
        let mut rows = rows.into_iter().peekable();
        let dims = rows.peek().map_or(0, |(_, vector)| vector.as_ref().len());
        let mut encoder = RowEncoder::new(dims)?;
        let (mut exact, mut quantised) = (Vec::new(), Vec::new());
        for (word, vector) in rows {
            if let Some((unit, steps)) = encoder.push(word.as_ref(), vector.as_ref())? {
                exact.extend_from_slice(unit);
                quantised.extend_from_slice(steps);
            }
        }
        let (vocabulary, steps, norms) = encoder.finish()?;
        Ok(Self::in_memory(vocabulary, exact, quantised.into(), steps, norms))
    }

    /// A model of unit vectors that point along rows of small integers, `dims` for each word.
    pub fn from_integers(vocabulary: Vocabulary, dims: usize, values: Section<i8>) -> Self {
        assert_eq!(values.len(), vocabulary.len() * dims, "each word needs one row");
        let step = |row| (kernels::sum_of_squares(row) as f32).sqrt().max(1.0).recip();
        // Not rayon: callers hold a lock that its workers may want.
        let steps = values.chunks_exact(dims).map(step).collect();
        let norms = vec![1.0; vocabulary.len()];
        Self::in_memory(vocabulary, Vec::new(), values, steps, norms)
    }

    fn in_memory(
        vocabulary: Vocabulary,
        exact: Vec<f32>,
        quantised: Section<i8>,
        steps: Vec<f32>,
        norms: Vec<f32>,
    ) -> Self {
        let mut hash = Xxh3Default::new();
        for part in [&vocabulary.text[..], bytemuck::cast_slice(&steps), bytemuck::cast_slice(&norms)] {
            hash.update(part);
        }
        Self {
            dims: quantised.len() / vocabulary.len().max(1),
            vocabulary,
            exact: exact.into(),
            quantised,
            steps: steps.into(),
            norms: norms.into(),
            counts: Vec::new().into(),
            description: Description::default(),
            fingerprint: hash.digest(),
        }
    }

    /// The same model with another account of where it came from.
    pub fn described_as(self, description: Description) -> Self {
        Self { description, ..self }
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.vocabulary.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.vocabulary.is_empty()
    }

    /// The length of each vector.
    pub fn dims(&self) -> usize {
        self.dims
    }

    /// Where the model came from.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The measured error of a compact copy's cosines, as a root mean square. Zero for any other model.
    pub fn cosine_error(&self) -> f32 {
        self.description.cosine_error.unwrap_or(0.0)
    }

    /// The standard deviation that `row` adds to a compact copy's cosines: a pair's is the hypotenuse of its two.
    /// Zero in any other model.
    #[inline]
    pub fn row_error(&self, row: Row) -> f32 {
        // Each value is off by up to half a step, evenly.
        self.description.cosine_error.map_or(0.0, |_| self.steps[row as usize] / 12_f32.sqrt())
    }

    /// Tells models apart, for naming what is cached about one.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The word in `row`.
    pub fn word(&self, row: Row) -> &str {
        self.vocabulary.word(row)
    }

    /// The row of exactly this spelling.
    pub fn find(&self, word: &str) -> Option<Row> {
        self.vocabulary.find(word)
    }

    /// The row of a word from a user's list, where case may differ and a phrase has spaces for `_`.
    pub fn find_listed(&self, word: &str) -> Option<Row> {
        listed_forms(word).iter().find_map(|form| self.find(form))
    }

    /// The length that the vector had in its source.
    pub fn norm(&self, row: Row) -> f32 {
        self.norms[row as usize]
    }

    /// How often each word occurred in the corpus, for a model trained here.
    pub fn counts(&self) -> Option<&[u64]> {
        Some(&self.counts[..]).filter(|counts| !counts.is_empty())
    }

    /// The unit vector of `row`.
    pub fn vector(&self, row: Row) -> Cow<'_, [f32]> {
        if self.exact.is_empty() {
            let step = self.steps[row as usize];
            self.quantised[row as usize * self.dims..][..self.dims]
                .iter()
                .map(|&value| f32::from(value) * step)
                .collect()
        } else {
            Cow::Borrowed(&self.exact[row as usize * self.dims..][..self.dims])
        }
    }

    /// The vector of `row` at the length that it had in its source.
    pub fn raw_vector(&self, row: Row) -> Vec<f32> {
        let norm = self.norm(row);
        self.vector(row).iter().map(|value| value * norm).collect()
    }

    /// The unit vectors of `rows`, stacked.
    pub fn gather(&self, rows: &[Row]) -> Matrix {
        Matrix::from_rows(self.dims, rows.iter().map(|&row| self.vector(row)))
    }

    /// The dot product of `query` with the unit vector of `row`.
    #[inline]
    pub fn dot(&self, query: &[f32], row: Row) -> f32 {
        kernels::dot(query, &self.vector(row))
    }

    /// The system maps the pages around each row read, so many searches would leave a whole large store resident.
    pub(crate) fn release_exact_rows(&self) {
        const LARGE_VALUES: usize = 100_000_000;
        if self.exact.len() > LARGE_VALUES {
            self.exact.release();
        }
    }

    /// The cosine between two words.
    pub fn cosine(&self, a: Row, b: Row) -> f32 {
        self.dot(&self.vector(a), b)
    }
}
