//! Blends several models' views of the lexicon into the built-in table.

mod pack;
mod teachers;

use anyhow::Result;
use hotter_lexicon::{Entry, Lexicon};
use hotter_models::Hub;
use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use crate::algebra::{normalise_rows, principal_components, ridge_prediction, side_by_side};
use teachers::{Lesson, TEACHERS, WHOLE_WORD_TEACHERS};

/// The words that set the axes, and that keep every dimension.
const COMMON_WORDS: usize = 20_000;
const DIMS: usize = 384;
/// Slightly evens out the components, whose first few would otherwise dominate.
const VARIANCE_POWER: f64 = -0.05;
/// For a word in pieces, the share of a teacher's vector that is predicted from the whole-word teachers.
const PREDICTED_SHARE: f32 = 0.7;
const RIDGE: f64 = 3.0;
/// How much of its other forms is added to a word.
const FAMILY_SHARE: f32 = 0.25;

pub fn run() -> Result<()> {
    let hub = Hub::from_env(crate::root().join("target/teachers"));
    let words = Lexicon::english().entries().map(Entry::word).collect_vec();
    let lessons = TEACHERS.iter().map(|teacher| {
        eprintln!("reading {}", teacher.repository);
        teacher.lesson(&hub, &words)
    });
    let mut lessons: Vec<_> = lessons.try_collect()?;

    let predictors = side_by_side(&lessons[..WHOLE_WORD_TEACHERS].iter().map(whole_words_only).collect_vec());
    lessons.iter_mut().filter(|lesson| lesson.whole.contains(&false)).for_each(|lesson| mend(lesson, &predictors));
    let weighted = lessons.into_iter().zip(&TEACHERS).map(|(Lesson { mut vectors, .. }, teacher)| {
        vectors.values_mut().iter_mut().for_each(|value| *value *= teacher.weight);
        vectors
    });
    let common = (0..COMMON_WORDS).collect_vec();
    let mut blend = principal_components(&side_by_side(&weighted.collect_vec()), &common, DIMS, VARIANCE_POWER);
    normalise_rows(&mut blend);
    crate::write("crates/models/data/builtin.bin", pack::pack(&with_families(&blend)))
}

fn whole_words_only(lesson: &Lesson) -> Matrix {
    let mut vectors = lesson.vectors.clone();
    lesson.whole.iter().positions(|&whole| !whole).for_each(|row| vectors.row_mut(row).fill(0.0));
    vectors
}

/// The mean of a word's pieces says more about its spelling than its meaning, so it is mostly replaced.
fn mend(lesson: &mut Lesson, predictors: &Matrix) {
    let mut predicted = ridge_prediction(predictors, &lesson.vectors, &lesson.whole_rows(), RIDGE);
    normalise_rows(&mut predicted);
    for row in lesson.whole.iter().positions(|&whole| !whole) {
        let vector = lesson.vectors.row_mut(row);
        kernels::add_scaled(vector, PREDICTED_SHARE / (1.0 - PREDICTED_SHARE), predicted.row(row));
        kernels::normalise(vector);
    }
}

/// Pulls a lemma and its inflections together, which trades grammar for meaning.
fn with_families(vectors: &Matrix) -> Matrix {
    let mut relatives = Matrix::zeros(vectors.rows(), vectors.cols());
    for form in Lexicon::english().entries().filter(|entry| !entry.is_lemma()) {
        let (form, lemma) = (form.index(), form.lemma().index());
        kernels::add_scaled(relatives.row_mut(form), 1.0, vectors.row(lemma));
        kernels::add_scaled(relatives.row_mut(lemma), 1.0, vectors.row(form));
    }
    normalise_rows(&mut relatives);
    let mut pulled = vectors.clone();
    kernels::add_scaled(pulled.values_mut(), FAMILY_SHARE, relatives.values());
    normalise_rows(&mut pulled);
    pulled
}
