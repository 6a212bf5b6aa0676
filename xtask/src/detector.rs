//! Builds the table that `hotter_lexicon::detect_language` reads.

use anyhow::Result;
use hotter_lexicon::profile::{BUCKETS, COST_STEP, Profile, filter, trigrams};
use hotter_lexicon::{Language, is_plain_word, without_accents};
use itertools::Itertools;

use crate::sources::{Sources, wordfreq};

/// Languages in Latin letters that have no pack, by wordfreq's code.
#[rustfmt::skip]
const OTHERS: [(&str, &str); 10] = [
    ("ca", "Catalan"), ("da", "Danish"), ("de", "German"), ("fi", "Finnish"), ("it", "Italian"),
    ("nl", "Dutch"), ("pl", "Polish"), ("ro", "Romanian"), ("sv", "Swedish"), ("tr", "Turkish"),
];
const COMMON_WORDS: usize = 2500;
/// The words that a language with a pack lists in all. English has the most, since its games are the most.
const LISTED_WORDS: usize = 12_000;
const LISTED_ENGLISH_WORDS: usize = 36_000;
/// The words that trigrams are counted in.
const COUNTED_WORDS: usize = 20_000;

/// A [`Profile`] that owns its bytes.
struct Built {
    name: &'static str,
    language: Option<Language>,
    costs: Vec<u8>,
    common: Vec<u8>,
    rare: Vec<u8>,
}

pub fn run(sources: &Sources) -> Result<()> {
    let english = crate::words::lexicon(Language::English)?;
    // Every language's text quotes English words and names, which say nothing about it.
    let is_english = |word: &str, zipf: f32, gap: f32| english.get(word).is_some_and(|entry| entry.zipf() > zipf + gap);
    let mut built = Vec::new();
    for language in Language::ALL {
        let lexicon = crate::words::lexicon(language)?;
        let is_telling = |entry: &hotter_lexicon::Entry| {
            language == Language::English || !entry.is_name() && !is_english(entry.word(), entry.zipf(), 0.5)
        };
        let words = lexicon.entries().filter(is_telling).map(|entry| entry.word()).collect_vec();
        let listed = if language == Language::English { LISTED_ENGLISH_WORDS } else { LISTED_WORDS };
        built.push(build(language.name(), Some(language), &words, listed));
    }
    for (code, name) in OTHERS {
        let frequencies = wordfreq::read(sources, code)?;
        let own = frequencies.iter().filter(|(word, zipf)| is_plain_word(word) && !is_english(word, *zipf, 0.5));
        built.push(build(name, None, &own.map(|(word, _)| word.as_str()).collect_vec(), COMMON_WORDS));
    }
    let profiles = built.iter().map(|Built { name, language, costs, common, rare }| Profile {
        name,
        language: *language,
        costs,
        common,
        rare,
    });
    crate::write("crates/lexicon/data/languages.bin", postcard::to_stdvec(&profiles.collect_vec())?)
}

fn build(name: &'static str, language: Option<Language>, words: &[&str], listed: usize) -> Built {
    let mut counts = [0.5_f32; BUCKETS];
    words.iter().take(COUNTED_WORDS).flat_map(|word| trigrams(word)).for_each(|bucket| counts[bucket] += 1.0);
    let total: f32 = counts.iter().sum();
    let as_typed = |words: &[&str], bits_per_word| {
        let unaccented = words.iter().filter(|_| language.is_some()).map(|word| without_accents(word));
        filter(&words.iter().map(|&word| word.to_owned()).chain(unaccented).unique().collect_vec(), bits_per_word)
    };
    Built {
        name,
        language,
        costs: counts.iter().map(|count| ((total / count).ln() / COST_STEP).round() as u8).collect(),
        common: as_typed(&words[..COMMON_WORDS], 12),
        rare: as_typed(&words[COMMON_WORDS..listed], 8),
    }
}
