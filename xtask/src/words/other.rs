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

const WORDS: usize = 48_000;
const LEAST_ZIPF_OF_A_NAME: f32 = 3.4;
const LEAST_ZIPF_OF_A_PARTICIPLE: f32 = 2.6;
/// For a word that neither Hunspell nor a bilingual source lists, such as a new loan.
const LEAST_ZIPF_OF_A_STRANGER: f32 = 3.3;
/// When the list is cut, each source that lists a word is worth this much Zipf frequency.
const ZIPF_PER_LISTING: f32 = 0.35;
/// A form that is this much commoner than its lemma is mostly some other word.
const OUTGROWN: f32 = 0.7;
/// A form that may be a plural or a verb's is the plural, unless the verb is this much commoner.
const ZIPF_OF_A_PLURAL: f32 = 1.2;
/// A word is a foreign one if it is this much commoner in English, or a singular if its plural is this much rarer at most.
const ZIPF_GAP: f32 = 1.0;
/// Rarer words need a source that lists them.
const LEAST_ZIPF_UNLISTED: f32 = 2.3;
/// Commoner English words turn up in every language's text, and are not loans.
const MOST_ZIPF_OF_A_LOAN: f32 = 4.8;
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
    let is_lemma = |word: &&str| function_words.contains(word) || evidence.is_lemma(word, &bases);
    let lemmas: BTreeSet<_> = candidates.filter(|word| is_plain_word(word)).filter(is_lemma).collect();

    let mut totals: HashMap<_, _> = lemmas.iter().map(|&lemma| (lemma, 10_f32.powf(evidence.zipf(lemma)))).collect();
    let mut forms = Vec::new();
    for (&form, bases) in bases.iter().filter(|(form, _)| !lemmas.contains(*form)) {
        let bonus = |base: &str| if evidence.singulars(form).contains(base) { ZIPF_OF_A_PLURAL } else { 0.0 };
        let plausibility = |base: &&str| in_steps(evidence.zipf(base) + bonus(base));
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
            for singular in self.singulars(form).filter(|singular| self.zipf(singular) > zipf - ZIPF_GAP) {
                bases.entry(form).or_default().push(singular);
            }
        }
        bases
    }

    /// The words in use whose plural would be spelt like `form`.
    fn singulars(&self, form: &str) -> impl Iterator<Item = &str> {
        let spelt = self
            .recipe
            .plurals
            .iter()
            .filter_map(move |(plural, singular)| Some([form.strip_suffix(plural)?, singular].concat()));
        spelt
            .filter(|singular| singular.len() > 2)
            .filter_map(|singular| Some(self.zipfs.get_key_value(&singular)?.0.as_str()))
    }

    fn is_lemma(&self, word: &str, all_bases: &BTreeMap<&str, Vec<&str>>) -> bool {
        let (zipf, listings) = (self.zipf(word), self.glossary.listings(word));
        let is_headword = self.families.contains_key(word);
        let english = self.english.get(word).filter(|entry| entry.zipf() > zipf + ZIPF_GAP);
        let is_foreign = english.is_some_and(|entry| entry.zipf() > MOST_ZIPF_OF_A_LOAN || zipf < LEAST_ZIPF_UNLISTED);
        let is_name = self.is_name(word) && zipf >= LEAST_ZIPF_OF_A_NAME;
        let Some(bases) = all_bases.get(word) else {
            return match listings {
                _ if zipf == 0.0 => is_headword && listings > 0,
                _ if is_name => true,
                0 => !is_foreign && (is_headword || word.len() > 3 && zipf >= LEAST_ZIPF_OF_A_STRANGER),
                1 => is_headword || !is_foreign && word.len() > 3,
                _ => true,
            };
        };
        let outgrows_bases = bases.iter().all(|base| zipf > self.zipf(base) + OUTGROWN);
        let is_singular = |base: &str| self.glossary.listings(base) >= listings.max(1);
        if self.singulars(word).any(is_singular) {
            return is_headword && listings >= 4 || is_name && self.glossary.listings(&capitalised(word)) >= 3;
        }
        if word.ends_with('s') {
            return listings >= if is_headword { 1 } else { 3 } || (is_name || is_headword) && outgrows_bases;
        }
        let is_participle = self.recipe.participles.iter().any(|ending| word.ends_with(ending));
        // A verb's form has no plural of its own.
        let has_plural = all_bases.get(format!("{word}s").as_str()).is_some_and(|bases| bases == &[word]);
        let is_vouched_for =
            listings > 0 && (is_participle || outgrows_bases || self.class(word) == Some(PartOfSpeech::Noun));
        let is_much_used = is_participle && zipf >= LEAST_ZIPF_OF_A_PARTICIPLE
            || (outgrows_bases || has_plural) && zipf >= LEAST_ZIPF_UNLISTED && !is_foreign;
        zipf > 0.0 && (is_name || is_headword || listings >= 2 || is_vouched_for || is_much_used)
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
