use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use crate::knowledge::{Knowledge, Sense, Space, Term, Vector};
use crate::lookup::{pieces, plain, stems};

/// The most senses of a tile that get a vector.
const SENSE_VECTORS: usize = 14;

/// A tile, looked up once for all kinds of evidence.
pub struct Tile {
    /// In plain form.
    pub text: String,
    /// The same without spaces.
    pub letters: String,
    /// The terms for the whole tile: itself, and what it is an inflection of.
    pub terms: Vec<Term>,
    /// The terms for its parts, if the whole is unknown.
    pub parts: Vec<Term>,
    /// Its senses, each with its place among those of its word class, likeliest first.
    pub senses: Vec<(Sense, u8)>,
    pub vector: Vector,
    /// The tile's own vector, and then one for each of its likeliest senses.
    pub sense_vectors: Matrix,
}

impl Tile {
    pub fn new(shown: &str, space: &Space) -> Self {
        let knowledge = Knowledge::get();
        let text = plain(shown);
        let letters = text.replace(' ', "");
        let forms = [text.clone(), letters.clone()].into_iter().chain(stems(&text));
        let terms = forms.filter_map(|form| knowledge.term(&form)).unique().collect_vec();
        let parts = if terms.is_empty() { pieces(&text, |word| knowledge.term(word)) } else { Vec::new() };
        let senses = terms.iter().flat_map(|&term| knowledge.senses(term)).sorted_by_key(|sense| sense.1);
        let senses = senses.unique_by(|sense| sense.0).collect_vec();

        let sense_vector = |&(sense, _): &(Sense, u8)| space.of_terms(sense_words(sense, &terms));
        let sense_vectors = senses.iter().take(SENSE_VECTORS).map(sense_vector).collect_vec();
        let mut vector = space.of_text(&text);
        // A phrase is seldom the sum of its words, so its definition gets a say.
        if let Some(defined) = sense_vectors.first().filter(|_| text.contains(' ') || vector.iter().all(|&x| x == 0.0))
        {
            kernels::add_scaled(&mut vector, 1.0, defined);
            kernels::normalise(&mut vector);
        }
        let lean_toward = |mut sense: Vector| {
            kernels::add_scaled(&mut sense, 0.5, &vector);
            kernels::normalise(&mut sense);
            sense
        };
        let rows = [vector.clone()].into_iter().chain(sense_vectors.into_iter().map(lean_toward));
        let sense_vectors = Matrix::from_rows(space.dims(), rows);
        Self { text, letters, terms, parts, senses, vector, sense_vectors }
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split(' ')
    }
}

/// The words that tell a sense from the tile's others, with weights: its synonyms, its definition and its parents.
fn sense_words(sense: Sense, own: &[Term]) -> impl Iterator<Item = (Term, f32)> {
    let tables = &Knowledge::get().tables;
    let weighted = |terms: &'static [Term], most, weight| terms.iter().take(most).map(move |&term| (term, weight));
    let above = tables.parents.row(sense).iter().chain(tables.wholes.row(sense)).take(3);
    weighted(tables.sense_terms.row(sense), 5, 1.0)
        .chain(weighted(tables.definitions.row(sense), usize::MAX, 0.8))
        .chain(above.flat_map(move |&parent| weighted(tables.sense_terms.row(parent), 2, 0.6)))
        .filter(move |(term, _)| !own.contains(term))
}
