//! Chooses the words and phrases that the tables cover.

use std::collections::{HashMap, HashSet};

use hotter_connections::knowledge::Term;
use hotter_connections::plain;
use hotter_lexicon::{Entry, Lexicon};
use itertools::Itertools;

use crate::connections::sources::sphinx;
use crate::sources::spacy;

/// Rarer inflections borrow from their lemma.
const INFLECTION_ZIPF: f32 = 3.4;
const COMMON_TERMS: usize = 42_000;
/// A dictionary word that is rarer than this in spaCy's order is left out.
const RAREST_RANK: usize = 220_000;
/// A phrase is kept if its words are this common, or go together this strongly in speech.
const PHRASE_WORD_ZIPF: f32 = 3.0;
const SPOKEN_ASSOCIATION: f32 = 2.0;

/// The words and phrases that each source has, in plain form.
pub struct Headwords<'a> {
    pub wordnet: &'a [String],
    pub wiktionary: &'a [String],
    /// Those of our own lists, which are all kept.
    pub wanted: &'a [String],
}

pub struct Terms<'a> {
    pub lexicon: &'a Lexicon,
    pub all: Vec<String>,
    /// How many of the first are common enough for phrases and rhymes.
    pub common: usize,
    index: HashMap<String, Term>,
}

impl<'a> Terms<'a> {
    pub fn choose(
        lexicon: &'a Lexicon,
        headwords: &Headwords,
        spacy: &spacy::Vectors,
        bigrams: &sphinx::Bigrams,
    ) -> Self {
        let &Headwords { wordnet, wiktionary, wanted } = headwords;
        let stands_alone = |entry: &Entry| entry.is_lemma() || entry.senses() > 0 || entry.zipf() >= INFLECTION_ZIPF;
        let known = lexicon.entries().filter(stands_alone).map(|entry| plain(entry.word()));
        let characters = ('a'..='z').chain('0'..='9').map(String::from);
        let is_used = |word: &&String| spacy.rank(word).is_some_and(|rank| rank < RAREST_RANK);
        // The speech model adds names and brands that no dictionary has.
        let spoken_words = bigrams.words.iter().filter(|word| plain(word) == **word && !word.ends_with('s'));
        let listed = wordnet
            .iter()
            .chain(wiktionary)
            .chain(spoken_words)
            .filter(|word| lexicon.get(word).is_none())
            .filter(is_used);
        let rarer = listed.sorted_by_key(|word| (spacy.rank(word), *word)).cloned();
        let words = characters.chain(known).chain(rarer).unique().collect_vec();
        let common = words.iter().filter(|word| spacy.rank(word).is_some()).take(COMMON_TERMS).collect_vec();

        let pair = |pair: &sphinx::Bigram| [pair.first, pair.second].map(|word| &bigrams.words[word]).iter().join(" ");
        let spoken: HashSet<_> =
            bigrams.pairs.iter().filter(|pair| pair.association > SPOKEN_ASSOCIATION).map(pair).collect();
        let is_familiar = |phrase: &&String| {
            let is_common = |word| lexicon.get(word).is_some_and(|entry| entry.zipf() >= PHRASE_WORD_ZIPF);
            (2..=3).contains(&phrase.split(' ').count()) && phrase.split(' ').all(is_common)
        };
        let phrases =
            wordnet.iter().filter(|phrase| spoken.contains(*phrase)).chain(wiktionary.iter().filter(is_familiar));
        let all =
            common.iter().copied().chain(&words).chain(phrases.chain(wanted).sorted()).unique().cloned().collect_vec();
        Self { lexicon, index: all.iter().cloned().zip(0..).collect(), common: common.len(), all }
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
        self.find(word).or_else(|| self.find(self.lexicon.get(word)?.lemma().word()))
    }
}
