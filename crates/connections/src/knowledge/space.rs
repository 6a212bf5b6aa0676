use std::sync::Arc;

use hotter_lexicon::{Lexicon, is_offensive};
use hotter_vectors::{Matrix, Model, kernels};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Knowledge, Lists, Tables, Term};
use crate::lookup::{pieces, tile_rows};

/// A vector of the tables followed by one of the model. The two halves have the same length, or one is zero.
pub type Vector = Vec<f32>;

const HUBS: usize = 7000;
/// The first terms are single characters and function words, which are near everything.
const FIRST_HUB: Term = 160;
/// How many of a list's members stand for it.
const TYPICAL_MEMBERS: usize = 10;

/// Two views of meaning side by side: the tables' vectors, made from text statistics, and a model's.
pub struct Space {
    model: Arc<Model>,
    /// Taken off the model's vectors, so that unrelated words have a cosine near zero in any model.
    model_mean: Vec<f32>,
    /// Common words that could name a group.
    pub hubs: Vec<Term>,
    pub hub_vectors: Matrix,
    /// The centre of each of the [`Lists`].
    pub list_vectors: Matrix,
}

impl Space {
    pub fn new(model: Arc<Model>) -> Self {
        let knowledge = Knowledge::get();
        let can_name = |&term: &Term| {
            let word = knowledge.text(term);
            Lexicon::english().get(word).is_some_and(|entry| entry.is_lemma()) && word.len() > 2 && !is_offensive(word)
        };
        let hubs = (FIRST_HUB..).filter(can_name).take(HUBS).collect_vec();
        let sample = hubs.iter().step_by(8).filter_map(|&hub| model.find(knowledge.text(hub))).collect_vec();
        let mut model_mean = vec![0.0; model.dims()];
        for &row in &sample {
            // The added one keeps a tiny model from losing its only word to the mean.
            kernels::add_scaled(&mut model_mean, 1.0 / (sample.len() + 1) as f32, &model.vector(row));
        }
        let empty = || Matrix::zeros(0, 0);
        let space = Self { model, model_mean, hubs, hub_vectors: empty(), list_vectors: empty() };
        let hub_vectors = space.stacked(space.hubs.len(), |at| space.of_term(space.hubs[at]));
        let lists = Lists::get();
        let list_vectors = space.stacked(lists.ids().len(), |list| {
            let members = lists.members(list as u32).iter().filter_map(|member| knowledge.term(member));
            space.of_terms(members.take(TYPICAL_MEMBERS).map(|term| (term, 1.0)))
        });
        Self { hub_vectors, list_vectors, ..space }
    }

    pub fn dims(&self) -> usize {
        Tables::DIMS + self.model.dims()
    }

    fn stacked(&self, rows: usize, vector: impl Fn(usize) -> Vector + Sync) -> Matrix {
        let mut matrix = Matrix::zeros(rows, self.dims());
        let rows = matrix.values_mut().par_chunks_exact_mut(self.dims()).enumerate();
        rows.for_each(|(at, row)| row.copy_from_slice(&vector(at)));
        matrix
    }

    /// A unit vector, or zero if neither half knows the term.
    pub fn of_term(&self, term: Term) -> Vector {
        self.joined([term], self.model.find(Knowledge::get().text(term)))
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
        let with_vector = |text: &str| Knowledge::get().term(text).filter(|&term| codes(term).is_some());
        self.joined(pieces(text, with_vector), tile_rows(&self.model, text))
    }

    fn joined(&self, terms: impl IntoIterator<Item = Term>, rows: impl IntoIterator<Item = u32>) -> Vector {
        let mut vector = vec![0.0; self.dims()];
        let (ours, theirs) = vector.split_at_mut(Tables::DIMS);
        for codes in terms.into_iter().filter_map(codes) {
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
}

fn codes(term: Term) -> Option<&'static [u8]> {
    Knowledge::get().tables.vectors.chunks_exact(Tables::DIMS / 2).nth(term as usize)
}
