//! What wordnets and bilingual dictionaries say about the words of a language other than English.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use hotter_lexicon::PartOfSpeech;
use itertools::Itertools;

use crate::recipe::Recipe;
use crate::sources::{Sources, freedict};
use crate::wordnet::{SynsetId, WordNet};

/// The languages that WikDict translates into English. A word that one of theirs also translates to gets that English.
const PIVOTS: [&str; 3] = ["ell", "fin", "pol"];

/// What is said about one word. Each tally is of weighted votes.
#[derive(Default)]
pub struct Gloss {
    /// How many wordnets and dictionaries list it.
    pub listings: u8,
    pub english: BTreeMap<String, f32>,
    pub classes: BTreeMap<PartOfSpeech, f32>,
    pub senses: BTreeMap<SynsetId, f32>,
}

/// The key with the most votes.
pub fn winner<K>(tally: &BTreeMap<K, f32>) -> Option<&K> {
    tally.iter().max_by(|a, b| a.1.total_cmp(b.1)).map(|(key, _)| key)
}

/// By word, spelt as in the sources.
pub struct Glossary(HashMap<String, Gloss>);

impl Glossary {
    pub fn read(sources: &Sources, recipe: &Recipe, wordnet: &WordNet) -> Result<Self> {
        let mut glossary = Self(HashMap::new());
        for path in recipe.wordnets {
            glossary.add_wordnet(&crate::read(&sources.find(path)?)?, wordnet);
        }
        for from in recipe.translated_from {
            let into_english = PIVOTS.contains(from).then(|| freedict::read(sources, &format!("{from}-eng")));
            let articles = freedict::read(sources, &format!("{from}-{}", recipe.code))?;
            glossary.add_dictionary(&articles, &into_english.transpose()?.unwrap_or_default());
        }
        Ok(glossary)
    }

    pub fn get(&self, word: &str) -> Option<&Gloss> {
        self.0.get(word)
    }

    pub fn listings(&self, word: &str) -> u8 {
        self.get(word).map_or(0, |gloss| gloss.listings)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    fn gloss(&mut self, word: &str) -> &mut Gloss {
        self.0.entry(word.replace('œ', "oe")).or_default()
    }

    /// Each line gives a word to one of the English WordNet's synsets, like `02121620-n  fra:lemma  chat`.
    fn add_wordnet(&mut self, table: &str, wordnet: &WordNet) {
        let lines = table.lines().filter_map(|line| line.split('\t').collect_array());
        let lemmas = lines.filter(|[_, kind, _]| kind.ends_with("lemma"));
        let senses = lemmas.filter_map(|[synset, _, word]| Some((word, synset_id(synset)?))).collect_vec();
        for &(word, id) in &senses {
            let Some(synset) = wordnet.synsets.get(&id) else { continue };
            let gloss = self.gloss(word);
            for (place, english) in synset.words.iter().map(|word| word.to_lowercase()).enumerate() {
                // An English word is a good translation if this is its main sense, and it is the synset's main word.
                let mut alike = wordnet.senses_of(&english).iter().filter(|other| other.0 == id.0);
                let vote = by_place(alike.position(|other| *other == id).unwrap_or(0)) * by_place(place).sqrt();
                *gloss.classes.entry(id.0).or_default() += vote;
                *gloss.senses.entry(id).or_default() += vote;
                *gloss.english.entry(english).or_default() += vote;
            }
        }
        senses.iter().map(|(word, _)| word).unique().for_each(|word| self.gloss(word).listings += 1);
    }

    fn add_dictionary(&mut self, articles: &[freedict::Article], into_english: &[freedict::Article]) {
        let english = into_english.iter().into_group_map_by(|article| (&article.headword, article.class));
        let mut listed = BTreeSet::new();
        for article in articles {
            let counterparts = english.get(&(&article.headword, article.class)).map_or(&[][..], Vec::as_slice);
            for (word, vote) in votes(article) {
                listed.insert(word);
                let gloss = self.gloss(word);
                article.class.into_iter().for_each(|class| *gloss.classes.entry(class).or_default() += vote);
                for (english, share) in counterparts.iter().flat_map(|counterpart| votes(counterpart)) {
                    *gloss.english.entry(english.to_lowercase()).or_default() += vote * share;
                }
            }
        }
        listed.into_iter().for_each(|word| self.gloss(word).listings += 1);
    }
}

/// An article's translations, of which those for its first sense count most.
fn votes(article: &freedict::Article) -> impl Iterator<Item = (&str, f32)> {
    let senses = article.translations.iter().enumerate();
    senses.flat_map(|(sense, words)| {
        words.iter().map(move |word| (word.as_str(), by_place(sense) / (words.len() as f32).sqrt()))
    })
}

fn by_place(place: usize) -> f32 {
    1.0 / (place + 1) as f32
}

fn synset_id(text: &str) -> Option<SynsetId> {
    let (offset, class) = text.split_once('-')?;
    let class = match class {
        "n" => PartOfSpeech::Noun,
        "v" => PartOfSpeech::Verb,
        "r" => PartOfSpeech::Adverb,
        _ => PartOfSpeech::Adjective,
    };
    Some((class, offset.parse().ok()?))
}
