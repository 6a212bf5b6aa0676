//! The words of a language other than English: Hunspell gives the families, and bilingual sources vouch for lemmas.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use anyhow::Result;
use hotter_lexicon::file::Facts;
use hotter_lexicon::{Language, Lexicon, PartOfSpeech, capitalised, is_plain_word};
use itertools::Itertools;

use super::{Draft, Word, flags, in_steps};
use crate::glossary::{Glossary, winner};
use crate::recipe::Recipe;
use crate::sources::{Sources, hunspell, spacy, wordfreq};
use crate::wordnet::WordNet;

const WORDS: usize = 46_000;
const LEAST_ZIPF_OF_A_NAME: f32 = 3.4;
const LEAST_ZIPF_OF_A_PARTICIPLE: f32 = 2.6;
/// For a word that neither Hunspell nor a bilingual source lists, such as a new loan.
const LEAST_ZIPF_OF_A_STRANGER: f32 = 3.3;
/// When the list is cut, each source that lists a word is worth this much Zipf frequency.
const ZIPF_PER_LISTING: f32 = 0.35;
/// A form that is this much commoner than its lemma is mostly some other word.
const OUTGROWN: f32 = 0.7;
/// No noun or adjective has this many forms.
const FORMS_OF_A_VERB: usize = 30;

struct Evidence<'a> {
    recipe: &'a Recipe,
    zipfs: HashMap<String, f32>,
    /// Each of Hunspell's lemmas with its forms.
    families: BTreeMap<String, BTreeSet<String>>,
    glossary: Glossary,
    spacy: spacy::Vectors,
    wordnet: WordNet,
    english: Lexicon,
}

pub fn draft(recipe: &Recipe, sources: &Sources, function_words: &HashSet<&str>) -> Result<Draft> {
    let evidence = Evidence::read(recipe, sources)?;
    let bases = evidence.bases();
    let candidates = evidence.zipfs.keys().map(String::as_str).chain(evidence.glossary.words());
    let candidates = candidates.chain(evidence.families.keys().map(String::as_str));
    let is_lemma = |word: &&str| function_words.contains(word) || evidence.is_lemma(word, bases.get(word));
    let lemmas: BTreeSet<_> = candidates.filter(|word| is_plain_word(word)).filter(is_lemma).collect();

    let mut totals: HashMap<_, _> = lemmas.iter().map(|&lemma| (lemma, 10_f32.powf(evidence.zipf(lemma)))).collect();
    let mut forms = Vec::new();
    for (&form, bases) in bases.iter().filter(|(form, _)| !lemmas.contains(*form)) {
        let plausibility = |base: &&str| (form.starts_with(base), in_steps(evidence.zipf(base)));
        let Some(lemma) = bases.iter().copied().filter(|base| lemmas.contains(base)).max_by_key(plausibility) else {
            continue;
        };
        *totals.entry(lemma).or_default() += 10_f32.powf(evidence.zipf(form).min(evidence.zipf(lemma) + OUTGROWN));
        forms.push((form.to_owned(), lemma.to_owned()));
    }
    let zipf = |word: &str| totals[word].log10();
    let worth = |word: &str| zipf(word) + ZIPF_PER_LISTING * f32::from(evidence.glossary.listings(word));
    let kept = lemmas.iter().sorted_by(|a, b| worth(b).total_cmp(&worth(a))).take(WORDS);
    let words = kept.sorted_by(|a, b| zipf(b).total_cmp(&zipf(a)));
    Ok(Draft { words: words.map(|word| evidence.word(word, zipf(word), bases.contains_key(word))).collect(), forms })
}

impl<'a> Evidence<'a> {
    fn read(recipe: &'a Recipe, sources: &Sources) -> Result<Self> {
        // The games spell "œuf" as keyboards do.
        let as_typed = |word: &str| word.replace('œ', "oe");
        let mut zipfs = HashMap::new();
        for (word, zipf) in wordfreq::read(sources, recipe.language.code())? {
            zipfs.entry(as_typed(&word)).or_insert(zipf);
        }
        let spacy = spacy::Vectors::of(sources, recipe.spacy_pipeline)?;
        let is_used = |word: &str| zipfs.contains_key(&as_typed(word).to_lowercase()) || spacy.rank(word).is_some();
        let mut families = BTreeMap::<_, BTreeSet<_>>::new();
        for family in hunspell::read(sources, &recipe.hunspell, is_used)?.iter().filter(|family| is_used(&family.lemma))
        {
            let forms = family.forms.iter().filter(|form| is_plain_word(form)).map(|form| as_typed(form));
            families.entry(as_typed(&family.lemma)).or_default().extend(forms);
        }
        let wordnet = sources.wordnet()?;
        let glossary = Glossary::read(sources, recipe, &wordnet)?;
        Ok(Self { recipe, zipfs, families, glossary, spacy, wordnet, english: super::lexicon(Language::English)? })
    }

    /// wordfreq splits words at hyphens, so those words are placed by Zipf's law from spaCy's order.
    fn zipf(&self, word: &str) -> f32 {
        let by_rank = || Some(9.1 - 1.33 * (self.spacy.rank(word)? as f32 + 1.0).log10());
        self.zipfs.get(word).copied().or_else(|| by_rank().filter(|_| word.contains('-'))).unwrap_or(0.0)
    }

    /// For each form in use, the words that it may be a form of.
    fn bases(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut bases = BTreeMap::<_, Vec<_>>::new();
        for (lemma, forms) in &self.families {
            let is_wanted = |form: &&String| self.zipf(form) > 0.0 || form.strip_suffix('s') == Some(lemma);
            forms
                .iter()
                .filter(is_wanted)
                .for_each(|form| bases.entry(form.as_str()).or_default().push(lemma.as_str()));
        }
        // A spelling checker needs no entry for a noun whose forms are all a verb's too, so plurals go unlinked.
        for (form, &zipf) in &self.zipfs {
            let singular =
                form.strip_suffix('s').filter(|singular| singular.len() > 2 && self.zipf(singular) > zipf - 1.0);
            singular.into_iter().for_each(|singular| bases.entry(form).or_default().push(singular));
        }
        bases
    }

    fn is_lemma(&self, word: &str, bases: Option<&Vec<&str>>) -> bool {
        let (zipf, listings) = (self.zipf(word), self.glossary.listings(word));
        let is_headword = self.families.contains_key(word);
        let is_foreign = self.english.get(word).is_some_and(|entry| entry.zipf() > zipf + 1.0);
        let is_participle = self.recipe.participles.iter().any(|ending| word.ends_with(ending));
        match bases {
            _ if zipf == 0.0 => is_headword && listings > 0,
            _ if self.is_name(word) && zipf >= LEAST_ZIPF_OF_A_NAME => {
                bases.is_none() || !word.ends_with('s') || listings > 2
            }
            Some(bases) if word.ends_with('s') => {
                let is_plural = |base: &&str| word.starts_with(base) && self.glossary.listings(base) >= listings;
                let needed = if bases.iter().any(is_plural) { 4 } else { 1 };
                listings >= if is_headword { needed } else { needed + 2 }
            }
            Some(_) if is_participle => is_headword || listings > 0 || zipf >= LEAST_ZIPF_OF_A_PARTICIPLE,
            Some(bases) => {
                let outgrows_bases = bases.iter().all(|base| zipf > self.zipf(base) + OUTGROWN);
                is_headword || listings >= 2 || outgrows_bases && (listings == 1 || zipf >= 2.3 && !is_foreign)
            }
            None if is_headword => listings > 0 || !is_foreign,
            None => {
                listings >= 2 || !is_foreign && word.len() > 3 && (listings == 1 || zipf >= LEAST_ZIPF_OF_A_STRANGER)
            }
        }
    }

    /// Whether it is written with a capital more often than not.
    fn is_name(&self, word: &str) -> bool {
        let capital = self.spacy.rank(&capitalised(word));
        capital.is_some_and(|capital| self.spacy.rank(word).is_none_or(|lower| 2 * capital < lower))
    }

    fn class(&self, word: &str) -> Option<PartOfSpeech> {
        let voted = self.glossary.get(word).and_then(|gloss| winner(&gloss.classes));
        voted.copied().or_else(|| {
            Some(match self.families.get(word)?.len() {
                0 if word.ends_with(self.recipe.adverb) => PartOfSpeech::Adverb,
                0 => return None,
                1..=2 => PartOfSpeech::Noun,
                FORMS_OF_A_VERB.. => PartOfSpeech::Verb,
                _ => PartOfSpeech::Adjective,
            })
        })
    }

    /// Words that many small dictionaries list are everyday ones, so the count stands in for SCOWL's sizes.
    fn dictionary_size(&self, word: &str) -> Option<u8> {
        let sources = self.recipe.wordnets.len() + self.recipe.translated_from.len();
        match 10 * usize::from(self.glossary.listings(word)) / sources {
            9.. => Some(10),
            7.. => Some(20),
            4.. => Some(35),
            _ if self.is_name(word) => None,
            2.. => Some(50),
            1 => Some(60),
            0 => self.families.contains_key(word).then_some(70),
        }
    }

    fn word(&self, word: &str, zipf: f32, looks_inflected: bool) -> Word {
        let (gloss, class) = (self.glossary.get(word), self.class(word));
        let english = gloss.and_then(|gloss| self.english.get(winner(&gloss.english)?));
        let sense = gloss.and_then(|gloss| winner(&gloss.senses)).map(|id| self.wordnet.synsets[id].category);
        let categories = sense.into_iter().chain(english.and_then(|entry| entry.category()));
        let facts = Facts {
            zipf: in_steps(zipf),
            dictionary_size: self.dictionary_size(word),
            senses: gloss.map_or(0, |gloss| gloss.senses.len().min(255) as u8),
            tagged_uses: english.map_or(0, |entry| entry.tagged_uses()),
            category: categories.into_iter().find(|&category| Some(PartOfSpeech::of_category(category)) == class),
            part_of_speech: class,
            flags: flags([(self.is_name(word), Facts::CAPITALISED), (looks_inflected, Facts::INFLECTED)]),
            ..Facts::default()
        };
        Word { text: word.into(), facts, lemma: None, twin: None }
    }
}
