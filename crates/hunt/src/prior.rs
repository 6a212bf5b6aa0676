//! How likely a word is to be a secret before any clue.
//!
//! For English it is a log-linear model of dictionary facts, whose weights `cargo xtask prior` fits. For other
//! languages only frequency is known.

use std::sync::LazyLock;

use hotter_lexicon::{Entry, PartOfSpeech};
use serde::{Deserialize, Serialize};

use crate::Game;

/// Weights for [`for_each_feature`], by the kind of word that a game favours.
#[derive(Serialize, Deserialize)]
pub struct Weights {
    /// Any common word, as in Semantle.
    pub common: Vec<f32>,
    /// Mostly everyday things, as in Contexto.
    pub concrete: Vec<f32>,
}

/// The number of features.
pub const FEATURES: usize = 54;
const ZIPF_BANDS: usize = 9;
/// A word that the lexicon lacks is about as likely as its rarest ones.
pub(crate) const UNLISTED: f32 = -2.0;

/// Gives `take` the number and value of each feature of a word that is not zero.
pub fn for_each_feature(entry: Entry, mut take: impl FnMut(usize, f32)) {
    let zipf_band = |band: usize| (entry.zipf() - 2.0 - 0.5 * band as f32).clamp(0.0, 0.5);
    let in_dictionary = |size| entry.dictionary_size().is_some_and(|smallest| smallest <= size);
    let class = entry.part_of_speech();
    let flags = [
        in_dictionary(10),
        in_dictionary(20),
        in_dictionary(35),
        in_dictionary(50),
        !entry.is_lemma(),
        !entry.is_lemma() && entry.word().ends_with('s'),
        entry.looks_inflected(),
        entry.can_be_name(),
        entry.is_british(),
        entry.tagged_uses() > 0,
        entry.word().len() <= 2,
        entry.word().len() == 3,
        entry.word().len() >= 11,
        class.is_none(),
        class == Some(PartOfSpeech::Adverb),
        class == Some(PartOfSpeech::Verb),
        class == Some(PartOfSpeech::Noun),
    ];
    static LOGS: LazyLock<[f32; 256]> = LazyLock::new(|| std::array::from_fn(|count| (count as f32).ln_1p()));
    let counts = [entry.senses(), entry.tagged_uses()].map(|count| LOGS[usize::from(count)]);
    (0..ZIPF_BANDS).for_each(|band| take(band, zipf_band(band)));
    (ZIPF_BANDS..).zip(flags).for_each(|(feature, flag)| take(feature, flag.into()));
    (ZIPF_BANDS + flags.len()..).zip(counts).for_each(|(feature, count)| take(feature, count));
    // WordNet numbers its 26 kinds of noun from 3.
    if let Some(kind @ 3..=28) = entry.category() {
        take(FEATURES - 26 + usize::from(kind - 3), 1.0);
    }
}

/// The log prior of an English word, up to a constant.
pub(crate) fn of_english(entry: Entry, game: Game) -> f32 {
    static WEIGHTS: LazyLock<Weights> =
        LazyLock::new(|| serde_json::from_str(include_str!("../data/prior.json")).expect("the weights are generated"));
    let weights = if game == Game::Contexto { &WEIGHTS.concrete } else { &WEIGHTS.common };
    let mut sum = 0.0;
    for_each_feature(entry, |feature, value| sum += weights[feature] * value);
    sum
}

/// The log prior from a Zipf frequency alone: common words, but not the very commonest.
pub(crate) fn of_frequency(zipf: f32) -> f32 {
    let log_sigmoid = |x: f32| -(-x).exp().ln_1p();
    log_sigmoid(3.0 * (zipf - 3.9)) + log_sigmoid(3.0 * (5.8 - zipf))
}

/// Zipf's law, for a file that lists its words by frequency.
pub(crate) fn zipf_at(place: usize) -> f32 {
    7.8 - (place as f32 + 1.0).log10()
}
