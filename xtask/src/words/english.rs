//! The English words, from wordfreq, SCOWL and WordNet.

use std::collections::HashMap;

use anyhow::Result;
use hotter_lexicon::file::Facts;
use hotter_lexicon::{PartOfSpeech, capitalised, is_plain_word};
use itertools::Itertools;

use super::{Draft, Word, flags, in_steps, twins};
use crate::sources::scowl::{self, Listing, UNLISTED};
use crate::sources::{Sources, spacy, wordfreq};
use crate::wordnet::{SynsetId, WordNet};

/// A rarer inflection or British spelling has no entry, and leads to its lemma or its twin.
const LEAST_ZIPF_OF_A_FORM: f32 = 2.3;
/// A word that is in no dictionary is a slip if it is one edit from a word that is this much commoner.
const SLIP_GAP: f32 = 1.0;

struct English {
    zipfs: HashMap<String, f32>,
    listings: HashMap<String, Listing>,
    wordnet: WordNet,
    spacy: spacy::Vectors,
}

pub fn draft(sources: &Sources) -> Result<Draft> {
    let mut frequencies = wordfreq::read(sources, "en")?;
    frequencies.retain(|(word, _)| word.is_ascii() && is_plain_word(word));
    let english = English {
        zipfs: frequencies.iter().cloned().collect(),
        listings: scowl::read(sources)?,
        wordnet: sources.wordnet()?,
        spacy: spacy::Vectors::of(sources, "en_core_web_lg")?,
    };
    let admitted = frequencies.iter().map(|(word, _)| word).filter(|word| english.admits(word));
    let mut words = admitted.map(|word| english.word(word)).collect_vec();
    words
        .retain(|word| word.lemma.is_none() && word.twin.is_none() || english.zipf(&word.text) >= LEAST_ZIPF_OF_A_FORM);

    let commonest_first = words.iter().rev().filter_map(|word| Some((word.twin.clone()?, word.text.clone())));
    let british: HashMap<_, _> = commonest_first.collect();
    for word in words.iter_mut().filter(|word| word.twin.is_none()) {
        word.twin = british.get(&word.text).cloned();
    }
    let known = english.listings.keys().chain(english.zipfs.keys()).filter(|word| is_plain_word(word)).unique();
    let forms = known.map(|form| {
        let spelling = english.american(form).unwrap_or_else(|| form.clone());
        (form.clone(), english.base(&spelling).map_or(spelling, |(base, _)| base))
    });
    Ok(Draft { forms: forms.collect(), words })
}

impl English {
    fn zipf(&self, word: &str) -> f32 {
        self.zipfs.get(word).copied().unwrap_or(0.0)
    }

    fn listing(&self, word: &str) -> Listing {
        self.listings.get(word).copied().unwrap_or_default()
    }

    /// The less that vouches for a word, the more use it needs.
    fn admits(&self, word: &str) -> bool {
        let (listing, zipf) = (self.listing(word), self.zipf(word));
        let is_defined = main_sense(&self.wordnet, word, None).is_some_and(|id| self.is_lower_case_in(id, word));
        let Some(rank) = self.spacy.rank(word) else { return listing.lower_case() <= 50 && zipf >= 2.0 };
        let is_mostly_lower_case = self.spacy.rank(&capitalised(word)).is_none_or(|other| rank < other);
        let least_zipf = match listing.lower_case() {
            ..=60 if is_defined => 1.0,
            ..=60 => 1.8,
            61..=70 if is_defined => 1.5,
            61..=70 => 2.0,
            _ if is_defined => 1.7,
            71..=80 if is_mostly_lower_case => 2.0,
            _ if is_mostly_lower_case && word.len() > 3 && zipf >= 2.3 && !self.is_slip(word) => 2.3,
            71..=95 => 3.0,
            _ => 3.7,
        };
        let is_known_name =
            listing.capitalised <= 70 && zipf >= if self.wordnet.senses_of(word).is_empty() { 2.9 } else { 2.6 };
        is_known_name || zipf >= least_zipf && (listing.lower_case() != UNLISTED || is_defined || !self.is_slip(word))
    }

    fn is_lower_case_in(&self, sense: SynsetId, word: &str) -> bool {
        self.wordnet.synsets[&sense].words.iter().any(|other| other == word)
    }

    /// Whether it is a misspelling, like "seperate", or has lost an apostrophe, like "womens".
    fn is_slip(&self, word: &str) -> bool {
        let changed = |at: usize, cut: usize, added: &str| Some([&word[..at], added, word.get(at + cut..)?].concat());
        let letters = ('a'..='z').map(String::from).chain([String::new()]).collect_vec();
        let edits =
            itertools::iproduct!(0..=word.len(), 0..=1, &letters).filter_map(|(at, cut, new)| changed(at, cut, new));
        let swaps = (1..word.len()).filter_map(|at| changed(at - 1, 2, &[&word[at..=at], &word[at - 1..at]].concat()));
        let is_plural = self.wordnet.bases(word).iter().any(|(base, _)| self.zipf(base) < self.zipf(word) + SLIP_GAP);
        !is_plural && edits.chain(swaps).any(|other| self.zipf(&other) >= self.zipf(word) + SLIP_GAP)
    }

    /// The word that this one can be read as a form of.
    fn base(&self, word: &str) -> Option<(String, PartOfSpeech)> {
        let bases = self.wordnet.bases(word).into_iter().filter(|(base, _)| self.admits(base));
        let plural = || {
            let singular = word.strip_suffix('s').filter(|singular| singular.len() > 3 && !singular.ends_with('s'))?;
            let is_new = self.wordnet.senses_of(word).is_empty() && self.wordnet.senses_of(singular).is_empty();
            let is_thing = self.listing(singular).capitalised == UNLISTED && self.listing(singular).lower_case() > 35;
            (is_new && is_thing && self.admits(singular)).then(|| (singular.to_owned(), PartOfSpeech::Noun))
        };
        bases.rev().max_by_key(|(base, class)| self.wordnet.uses_as(base, *class)).or_else(plural)
    }

    fn is_british(&self, word: &str) -> bool {
        self.listing(word).british <= 60 && self.listing(word).american > 60
    }

    fn american(&self, word: &str) -> Option<String> {
        let is_american = |other: &str| self.listing(other).american <= 60;
        self.is_british(word).then(|| twins::american(word, is_american))?
    }

    fn word(&self, word: &str) -> Word {
        let (listing, wordnet) = (self.listing(word), &self.wordnet);
        let base = self.base(word);
        let inflection = base.as_ref().filter(|(base, class)| {
            let is_name = listing.lower_case() > 70 && listing.capitalised != UNLISTED;
            !is_name && is_inflection(wordnet, word, base, *class, self.zipf(word) - self.zipf(base))
        });
        let main =
            inflection.map_or_else(|| main_sense(wordnet, word, None), |(b, c)| main_sense(wordnet, b, Some(*c)));
        let facts = Facts {
            zipf: in_steps(self.zipf(word)),
            dictionary_size: Some(listing.lower_case()).filter(|&size| size != UNLISTED),
            senses: wordnet.senses_of(word).len().min(255) as u8,
            tagged_uses: wordnet.uses(word).min(255) as u8,
            category: main.map(|id| wordnet.synsets[&id].category),
            part_of_speech: main.map(|(class, _)| class),
            flags: flags([
                (listing.capitalised <= 70, Facts::CAPITALISED),
                (is_offensive(wordnet, word), Facts::OFFENSIVE),
                (self.is_british(word), Facts::BRITISH),
                (base.is_some(), Facts::INFLECTED),
            ]),
            ..Facts::default()
        };
        Word { text: word.into(), facts, lemma: inflection.map(|(base, _)| base.clone()), twin: self.american(word) }
    }
}

/// Whether `word` is mostly a form of `base`, given how much `commoner` it is on the Zipf scale.
fn is_inflection(wordnet: &WordNet, word: &str, base: &str, class: PartOfSpeech, commoner: f32) -> bool {
    if wordnet.senses_of(word).is_empty() {
        return commoner < 1.5;
    }
    let (own, borrowed) = (wordnet.uses(word), wordnet.uses_as(base, class));
    let is_plural = word.ends_with('s');
    if is_plural { commoner < 0.5 && own * 2 <= borrowed } else { commoner < 0.5 && own * 12 < borrowed }
}

fn main_sense(wordnet: &WordNet, word: &str, class: Option<PartOfSpeech>) -> Option<SynsetId> {
    let senses = wordnet.senses_of(word).iter().filter(|id| class.is_none_or(|class| id.0 == class));
    let in_lower_case = |id| wordnet.synsets[id].words.iter().any(|other| other == word);
    senses.rev().max_by_key(|id| (in_lower_case(*id), wordnet.uses_as(word, id.0))).copied()
}

fn is_offensive(wordnet: &WordNet, word: &str) -> bool {
    let marked = |id: &&SynsetId| {
        let synset = &wordnet.synsets[*id];
        synset.gloss.contains("ethnic slur") && synset.gloss.starts_with('(')
            || synset.pointers.iter().any(|pointer| {
                pointer.symbol == ";u"
                    && pointer.word.is_none_or(|at| synset.words[at].eq_ignore_ascii_case(word))
                    && ["ethnic_slur", "obscenity"].contains(&wordnet.synsets[&pointer.target].words[0].as_str())
            })
    };
    let senses = wordnet.senses_of(word);
    2 * senses.iter().filter(marked).count() > senses.len()
}
