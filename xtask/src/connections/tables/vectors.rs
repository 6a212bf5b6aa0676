//! Shrinks spaCy's vectors to their main components, at four bits a value.

use hotter_connections::knowledge::Tables;
use hotter_vectors::Matrix;
use itertools::Itertools;

use super::Terms;
use crate::algebra;
use crate::connections::sources::spacy::{DIMS, Vectors};

/// Evens out the components, since the largest mostly tell of frequency and register.
const WHITENING: f64 = -0.25;
/// The step that loses least of a normal variable in sixteen even levels, in standard deviations.
const STEP: f32 = 0.335;

pub fn build(terms: &Terms, spacy: &Vectors) -> Vec<u8> {
    let mut rows = Matrix::from_rows(DIMS, terms.all[..terms.with_vectors].iter().filter_map(|term| spacy.get(term)));
    // Common words choose the components, or rare names and jargon would take most of them.
    let common = (0..terms.with_vectors / 2).collect_vec();
    algebra::centre(&mut rows, &common);
    let mut reduced = algebra::principal_components(&rows, &common, Tables::DIMS, WHITENING);
    algebra::normalise_rows(&mut reduced);
    let code = |value: &f32| (value * (Tables::DIMS as f32).sqrt() / STEP + 8.0).clamp(0.0, 15.0) as u8;
    reduced.values().iter().map(code).tuples().map(|(low, high)| low | high << 4).collect()
}
