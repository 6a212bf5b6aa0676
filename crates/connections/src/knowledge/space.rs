use std::sync::Arc;

use hotter_lexicon::Lexicon;
use hotter_pack::Pack;
use hotter_vectors::{Matrix, Model, kernels};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Knowledge, Lists, Tables, Term};
use crate::lookup::{pieces, tile_rows};

/// A vector of the tables followed by one of the model. The two halves have the same length, or one is zero.
pub type Vector = Vec<f32>;

const HUBS: usize = 7000;
/// The first terms are single characters and function words, which are near everything.
const FIRST_HUB: usize = 160;
/// One hub in this many is enough to find a model's mean.
const MEAN_STRIDE: usize = 8;
/// How many of the commonest words a tile may be an anagram of.
const SCRAMBLED_WORDS: usize = 30_000;
/// The frequency of a word that the lexicon lacks.
const RARE_ZIPF: f32 = 1.5;

/// All that the evidence draws on: the knowledge, the lexicon, and vectors for their words.
pub struct Space {
    knowledge: Arc<Knowledge>,
    pack: Arc<Pack>,
    pub model: Arc<Model>,
    /// Taken off the model's vectors, so that unrelated words have a cosine near zero in any model.
    model_mean: Vec<f32>,
    /// Common words that could name a group.
    pub hubs: Vec<Term>,
    pub hub_vectors: Matrix,
    /// The [`tally`] of each of the lexicon's first words.
    tallies: Vec<u64>,
}

impl Space {
    pub fn new(knowledge: Arc<Knowledge>, pack: Arc<Pack>, model: Arc<Model>) -> Self {
        let can_name = |&term: &Term| {
            let word = knowledge.text(term);
            pack.lexicon().get(word).is_some_and(|entry| entry.is_lemma()) && word.len() > 2
        };
        let hubs = knowledge.terms().skip(FIRST_HUB).filter(can_name).take(HUBS).collect_vec();
        let sample = hubs.iter().step_by(MEAN_STRIDE).filter_map(|&hub| model.find(knowledge.text(hub))).collect_vec();
        let mut model_mean = vec![0.0; model.dims()];
        for &row in &sample {
            // The added one keeps a tiny model from losing its only word to the mean.
            kernels::add_scaled(&mut model_mean, 1.0 / (sample.len() + 1) as f32, &model.vector(row));
        }
        let tallies = pack.lexicon().entries().take(SCRAMBLED_WORDS).map(|entry| tally(entry.word())).collect();
        let space = Self { knowledge, pack, model, model_mean, hubs, hub_vectors: Matrix::zeros(0, 0), tallies };
        let mut hub_vectors = Matrix::zeros(space.hubs.len(), space.dims());
        let rows = hub_vectors.values_mut().par_chunks_exact_mut(space.dims()).zip(&space.hubs);
        rows.for_each(|(row, &hub)| row.copy_from_slice(&space.of_term(hub)));
        Self { hub_vectors, ..space }
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn lists(&self) -> &Lists {
        &self.knowledge.lists
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.pack.lexicon()
    }

    pub fn zipf(&self, word: &str) -> f32 {
        self.lexicon().get(word).map_or(RARE_ZIPF, |entry| entry.zipf())
    }

    /// Whether a reason may bring in some plain text. The bar is higher than for a guess, as nobody asked for it.
    pub fn is_fit_to_show(&self, text: &str) -> bool {
        let is_unfit = |word: &str| {
            let lemma = self.lexicon().get(word).map_or(word, |entry| entry.lemma().word());
            self.lexicon().is_offensive(word) || self.lists().is_unfit(word) || self.lists().is_unfit(lemma)
        };
        !text.split(' ').any(is_unfit) && !self.lists().is_unfit(text)
    }

    /// The common words that are spelt with just these letters.
    pub fn anagrams(&self, letters: &str) -> impl Iterator<Item = &str> {
        let (wanted, sorted) = (tally(letters), letters.chars().sorted().collect_vec());
        let alike = self
            .tallies
            .iter()
            .positions(move |&tally| tally == wanted)
            .filter_map(|at| Some(self.lexicon().at(at)?.word()));
        alike.filter(move |word| word.len() > 2 && word.chars().sorted().eq(sorted.iter().copied()))
    }

    pub fn dims(&self) -> usize {
        Tables::DIMS + self.model.dims()
    }

    /// A unit vector, or zero if neither half knows the term.
    pub fn of_term(&self, term: Term) -> Vector {
        self.joined([term], self.model.find(self.knowledge.text(term)))
    }

    /// The direction of a weighted sum of terms.
    pub fn of_terms(&self, terms: impl IntoIterator<Item = (Term, f32)>) -> Vector {
        let mut sum = vec![0.0; self.dims()];
        for (term, weight) in terms {
            kernels::add_scaled(&mut sum, weight, &self.of_term(term));
        }
        kernels::normalise(&mut sum);
        sum
    }

    /// The vector of a tile in plain form, from its parts if need be.
    pub fn of_text(&self, text: &str) -> Vector {
        let with_vector = |text: &str| self.knowledge.term(text).filter(|&term| self.codes(term).is_some());
        self.joined(pieces(text, with_vector), tile_rows(&self.model, text))
    }

    fn joined(&self, terms: impl IntoIterator<Item = Term>, rows: impl IntoIterator<Item = u32>) -> Vector {
        let mut vector = vec![0.0; self.dims()];
        let (ours, theirs) = vector.split_at_mut(Tables::DIMS);
        for codes in terms.into_iter().filter_map(|term| self.codes(term)) {
            for (pair, code) in ours.as_chunks_mut::<2>().0.iter_mut().zip(codes) {
                pair[0] += f32::from(code & 15) - 7.5;
                pair[1] += f32::from(code >> 4) - 7.5;
            }
        }
        for row in rows {
            kernels::add_scaled(theirs, 1.0, &self.model.vector(row));
            kernels::add_scaled(theirs, -1.0, &self.model_mean);
        }
        kernels::normalise(ours);
        kernels::normalise(theirs);
        kernels::normalise(&mut vector);
        vector
    }

    fn codes(&self, term: Term) -> Option<&[u8]> {
        self.knowledge.tables.vectors.chunks_exact(Tables::DIMS / 2).nth(term as usize)
    }
}

/// The same for all anagrams, and much quicker than sorting every word.
fn tally(word: &str) -> u64 {
    word.bytes().fold(0, |sum, letter| sum.wrapping_add(1 << (2 * (letter % 32))))
}
