//! Chooses the words and phrases that the tables cover.

use std::collections::{HashMap, HashSet};

use hotter_connections::knowledge::Term;
use hotter_lexicon::{Entry, Lexicon};
use itertools::Itertools;

use crate::connections::sources::{spacy, sphinx};

/// Rarer inflections borrow the vector of their lemma.
const INFLECTION_ZIPF: f32 = 3.4;
const VECTORS: usize = 42_000;
/// A dictionary word that is rarer than this in spaCy's order is left out.
const RAREST_RANK: usize = 130_000;

pub struct Terms {
    pub all: Vec<String>,
    /// How many of the first have vectors.
    pub with_vectors: usize,
    index: HashMap<String, Term>,
}

impl Terms {
    pub fn choose(
        wordnet: &[String],
        wiktionary: &[String],
        spacy: &spacy::Vectors,
        bigrams: &sphinx::Bigrams,
    ) -> Self {
        let lexicon = Lexicon::english();
        let stands_alone = |entry: &Entry| entry.is_lemma() || entry.senses() > 0 || entry.zipf() >= INFLECTION_ZIPF;
        let common = lexicon.entries().filter(stands_alone).map(|entry| entry.word().to_owned()).collect_vec();
        let characters = ('a'..='z').chain('0'..='9').map(String::from);
        let is_used = |word: &&String| spacy.rank(word).is_some_and(|rank| rank < RAREST_RANK);
        let listed = wordnet.iter().chain(wiktionary).filter(|word| lexicon.get(word).is_none()).filter(is_used);
        let rarer = listed.sorted_by_key(|word| (spacy.rank(word), *word)).cloned().collect_vec();
        let words = characters.chain(common).chain(rarer).unique().collect_vec();

        let mut all = words.iter().filter(|word| spacy.rank(word).is_some()).take(VECTORS).cloned().collect_vec();
        let with_vectors = all.len();
        let pair = |pair: &sphinx::Bigram| [pair.first, pair.second].map(|word| &bigrams.words[word]).iter().join(" ");
        let spoken: HashSet<_> = bigrams.pairs.iter().filter(|pair| pair.association > 2.0).map(pair).collect();
        let is_familiar = |phrase: &&String| {
            let is_common = |word| lexicon.get(word).is_some_and(|entry| entry.zipf() >= 3.0);
            (2..=3).contains(&phrase.split(' ').count()) && phrase.split(' ').all(is_common)
        };
        let phrases =
            wordnet.iter().filter(|phrase| spoken.contains(*phrase)).chain(wiktionary.iter().filter(is_familiar));
        all = all.iter().chain(&words).chain(phrases.sorted()).unique().cloned().collect();
        Self { index: all.iter().cloned().zip(0..).collect(), all, with_vectors }
    }

    pub fn find(&self, text: &str) -> Option<Term> {
        self.index.get(text).copied()
    }

    /// The term of a word or phrase, but for a phrasal verb that of the verb, which is all that a tile shows.
    pub fn find_or_verb(&self, text: &str) -> Option<Term> {
        let phrasal = text.split_once(' ').filter(|(_, rest)| ["up", "out", "off", "down", "on", "in"].contains(rest));
        self.find(phrasal.map_or(text, |(verb, _)| verb))
    }

    /// The term of a word, or else of its dictionary form.
    pub fn find_or_lemma(&self, word: &str) -> Option<Term> {
        self.find(word).or_else(|| self.find(Lexicon::english().get(word)?.lemma().word()))
    }
}
