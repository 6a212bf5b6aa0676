use std::sync::Arc;

use hotter_lexicon::Lexicon;
use hotter_pack::Pack;
use hotter_vectors::{Matrix, Model, Row, kernels};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Knowledge, Lists, Term};
use crate::lookup::tile_rows;

/// A word's vector in each model, side by side and at equal lengths. It is zero in a model that lacks the word.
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
    /// The pack's model, and then the user's if that is another.
    views: Vec<Centred>,
    /// Common words that could name a group.
    pub hubs: Vec<Term>,
    pub hub_vectors: Matrix,
    /// The [`tally`] of each of the lexicon's first words.
    tallies: Vec<u64>,
}

/// A model less its mean, so that unrelated words have a cosine near zero in any model.
struct Centred {
    model: Arc<Model>,
    mean: Vec<f32>,
}

impl Centred {
    fn new(model: Arc<Model>, sample: &[&str]) -> Self {
        let rows = sample.iter().filter_map(|word| model.find(word)).collect_vec();
        let mut mean = vec![0.0; model.dims()];
        for &row in &rows {
            // The added one keeps a tiny model from losing its only word to the mean.
            kernels::add_scaled(&mut mean, 1.0 / (rows.len() + 1) as f32, &model.vector(row));
        }
        Self { model, mean }
    }
}

impl Space {
    pub fn new(knowledge: Arc<Knowledge>, pack: Arc<Pack>, model: Arc<Model>) -> Self {
        let can_name = |&term: &Term| {
            let word = knowledge.text(term);
            pack.lexicon().get(word).is_some_and(|entry| entry.is_lemma()) && word.len() > 2
        };
        let hubs = knowledge.terms().skip(FIRST_HUB).filter(can_name).take(HUBS).collect_vec();
        let own = (!pack.owns(&model)).then(|| pack.model());
        let sample = hubs.iter().step_by(MEAN_STRIDE).map(|&hub| knowledge.text(hub)).collect_vec();
        let views = own.into_iter().chain([model]).map(|model| Centred::new(model, &sample)).collect();
        let tallies = pack.lexicon().entries().take(SCRAMBLED_WORDS).map(|entry| tally(entry.word())).collect();
        let space = Self { knowledge, pack, views, hubs, hub_vectors: Matrix::zeros(0, 0), tallies };
        let mut hub_vectors = Matrix::zeros(space.hubs.len(), space.dims());
        let rows = hub_vectors.values_mut().par_chunks_exact_mut(space.dims()).zip(&space.hubs);
        rows.for_each(|(row, &hub)| row.copy_from_slice(&space.of_term(hub)));
        Self { hub_vectors, ..space }
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The model that the solver was given.
    pub fn model(&self) -> &Arc<Model> {
        &self.views[self.views.len() - 1].model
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
        self.views.iter().map(|view| view.mean.len()).sum()
    }

    /// A unit vector, or zero if no model knows the term.
    pub fn of_term(&self, term: Term) -> Vector {
        self.joined(|model| model.find(self.knowledge.text(term)))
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
        self.joined(|model| tile_rows(model, text))
    }

    fn joined<R: IntoIterator<Item = Row>>(&self, rows: impl Fn(&Model) -> R) -> Vector {
        let mut vector = vec![0.0; self.dims()];
        let mut rest = &mut vector[..];
        for Centred { model, mean } in &self.views {
            let part = rest.split_off_mut(..mean.len()).expect("the views add up to the whole");
            for row in rows(model) {
                kernels::add_scaled(part, 1.0, &model.vector(row));
                kernels::add_scaled(part, -1.0, mean);
            }
            kernels::normalise(part);
        }
        kernels::normalise(&mut vector);
        vector
    }
}

/// The same for all anagrams, and much quicker than sorting every word.
fn tally(word: &str) -> u64 {
    word.bytes().fold(0, |sum, letter| sum.wrapping_add(1 << (2 * (letter % 32))))
}
