//! The prior where nothing has been fitted: a curve in a word's frequency.

use hotter_vectors::{Model, Row};
use itertools::Itertools;

/// Secrets are common words, but not the very commonest. Their chance halves at these Zipf frequencies.
const RAREST: f32 = 3.9;
const COMMONEST: f32 = 5.8;
const STEEPNESS: f32 = 3.0;
/// A Zipf frequency is the log of a word's uses in this power of ten of words.
const ZIPF_CORPUS: f64 = 9.0;
const ZIPF_OF_FIRST_WORD: f32 = 7.8;
/// A list is taken to be in no order of frequency if it is short, or if this many of its samples follow the alphabet.
const SHORT_LIST: usize = 1000;
const SAMPLES: usize = 100;
const ALPHABETICAL: usize = 85;

/// The log prior from a Zipf frequency alone.
pub(crate) fn of_frequency(zipf: f32) -> f32 {
    let log_sigmoid = |x: f32| -(-STEEPNESS * x).exp().ln_1p();
    log_sigmoid(zipf - RAREST) + log_sigmoid(COMMONEST - zipf)
}

/// Each row's Zipf frequency: from its count if there is one, or else by Zipf's law from its place in the file.
pub(crate) fn frequencies<'a>(model: &'a Model, rows: &[Row]) -> impl Fn(Row) -> f32 + use<'a> {
    let total = model.counts().map(|counts| counts.iter().map(|&count| count as f64).sum::<f64>());
    // Far apart, because lists by frequency put their ties in alphabetical order.
    let samples = rows.iter().step_by(rows.len().div_ceil(SAMPLES)).map(|&row| model.word(row));
    let is_unordered = rows.len() < SHORT_LIST || samples.tuple_windows().filter(|(a, b)| a < b).count() > ALPHABETICAL;
    move |row| match model.counts().zip(total) {
        Some((counts, total)) => (ZIPF_CORPUS + (counts[row as usize].max(1) as f64 / total).log10()) as f32,
        None if is_unordered => RAREST.midpoint(COMMONEST),
        None => ZIPF_OF_FIRST_WORD - (row as f32 + 1.0).log10(),
    }
}
