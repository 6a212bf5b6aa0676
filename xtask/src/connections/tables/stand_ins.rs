//! Gives each word that the English pack lacks a sense made of its nearest common words.
//!
//! That takes a tenth of the room of a vector, and works in any model.

use hotter_connections::knowledge::Term;
use hotter_vectors::Matrix;
use itertools::Itertools;

use super::Terms;
use crate::sources::spacy::{DIMS, Vectors};

/// How many of the first terms may stand in, and how many do for each word.
const CANDIDATES: usize = 20_000;
const NEIGHBOURS: usize = 4;
/// A farther word would mislead.
const LEAST_COSINE: f32 = 0.3;
const WORDS_AT_ONCE: usize = 512;

pub fn find(terms: &Terms, spacy: &Vectors) -> Vec<(Term, Vec<Term>)> {
    let with_vectors = terms.all.iter().zip(0..).filter_map(|(word, term)| Some((term, spacy.get(word)?)));
    let (known, rare): (Vec<_>, Vec<_>) =
        with_vectors.partition(|&(term, _)| terms.lexicon.get(&terms.all[term as usize]).is_some());
    let unit_rows = |words: &[(Term, &[f32])]| {
        crate::algebra::unit_rows(Matrix::from_rows(DIMS, words.iter().map(|(_, vector)| vector)))
    };
    let candidates = unit_rows(&known[..CANDIDATES]);
    let nearest = |cosines: &[f32]| {
        let near = cosines.iter().zip(&known).filter(|&(&cosine, _)| cosine >= LEAST_COSINE);
        near.k_largest_by(NEIGHBOURS, |(a, _), (b, _)| a.total_cmp(b))
            .map(|(_, &(term, _))| term)
            .sorted()
            .collect_vec()
    };
    let mut found = Vec::new();
    for words in rare.chunks(WORDS_AT_ONCE) {
        found.extend(words.iter().map(|&(term, _)| term).zip(unit_rows(words).dots(&candidates).iter().map(nearest)));
    }
    found.retain(|(_, neighbours)| neighbours.len() == NEIGHBOURS);
    found
}
