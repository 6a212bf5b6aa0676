//! The dictionary facts of a word, as numbers to be weighed.

use std::sync::LazyLock;

use hotter_lexicon::{Entry, PartOfSpeech};

/// Each feature's name, in order. A pack stores them, so that weights are never given to the wrong features.
#[rustfmt::skip]
pub const NAMES: [&str; COUNT] = [
    "zipf 2.0", "zipf 2.5", "zipf 3.0", "zipf 3.5", "zipf 4.0", "zipf 4.5", "zipf 5.0", "zipf 5.5", "zipf 6.0",
    "dictionary 10", "dictionary 20", "dictionary 35", "dictionary 50", "inflection", "plural", "looks inflected",
    "can be a name", "name", "british", "tagged", "two letters", "three letters", "long", "hyphen", "function word",
    "no class", "adverb", "verb", "noun",
    "senses", "tagged uses",
    "tops", "act", "animal", "artifact", "attribute", "body", "cognition", "communication", "event", "feeling", "food",
    "group", "location", "motive", "object", "person", "phenomenon", "plant", "possession", "process", "quantity",
    "relation", "shape", "state", "substance", "time",
];

/// The number of features.
pub const COUNT: usize = ZIPF_BANDS + FLAGS + COUNTS + NOUN_KINDS;
/// Frequency is a broken line: each band is how far the word has climbed through half a Zipf unit.
pub const ZIPF_BANDS: usize = 9;
const LOWEST_ZIPF: f32 = 2.0;
const BAND_WIDTH: f32 = 0.5;
const FLAGS: usize = 20;
const COUNTS: usize = 2;
/// WordNet numbers its kinds of noun from 3.
const NOUN_KINDS: usize = 26;
const FIRST_NOUN_KIND: usize = 3;
const LONG_WORD: usize = 11;

/// A value for each of [`NAMES`].
pub type Features = [f32; COUNT];

/// A word's features.
pub fn of(entry: Entry) -> Features {
    static LOGS: LazyLock<[f32; 256]> = LazyLock::new(|| std::array::from_fn(|count| (count as f32).ln_1p()));
    let in_dictionary = |size| entry.dictionary_size().is_some_and(|smallest| smallest <= size);
    let (word, class) = (entry.word(), entry.part_of_speech());
    let letters = if word.is_ascii() { word.len() } else { word.chars().count() };
    let flags: [bool; FLAGS] = [
        in_dictionary(10),
        in_dictionary(20),
        in_dictionary(35),
        in_dictionary(50),
        !entry.is_lemma(),
        !entry.is_lemma() && word.ends_with('s'),
        entry.looks_inflected(),
        entry.can_be_name(),
        entry.is_name(),
        entry.is_british(),
        entry.tagged_uses() > 0,
        letters <= 2,
        letters == 3,
        letters >= LONG_WORD,
        word.bytes().any(|byte| byte == b'-'),
        entry.is_function_word(),
        class.is_none(),
        class == Some(PartOfSpeech::Adverb),
        class == Some(PartOfSpeech::Verb),
        class == Some(PartOfSpeech::Noun),
    ];
    let climbed = |band| (entry.zipf() - LOWEST_ZIPF - BAND_WIDTH * band as f32).clamp(0.0, BAND_WIDTH);
    let counts: [f32; COUNTS] = [entry.senses(), entry.tagged_uses()].map(|count| LOGS[usize::from(count)]);

    let mut features = [0.0; COUNT];
    features[..ZIPF_BANDS].copy_from_slice(&std::array::from_fn::<_, ZIPF_BANDS, _>(climbed));
    features[ZIPF_BANDS..][..FLAGS].copy_from_slice(&flags.map(f32::from));
    features[ZIPF_BANDS + FLAGS..][..COUNTS].copy_from_slice(&counts);
    let kind = entry.category().and_then(|category| usize::from(category).checked_sub(FIRST_NOUN_KIND));
    if let Some(kind @ ..NOUN_KINDS) = kind {
        features[COUNT - NOUN_KINDS + kind] = 1.0;
    }
    features
}
