//! Chooses a language's words and records their facts.

mod english;
mod other;
mod twins;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use hotter_lexicon::file::{Contents, Facts, form_key};
use hotter_lexicon::{Language, Lexicon};
use itertools::Itertools;

use crate::recipe::Recipe;
use crate::sources::Sources;

/// A lexicon in the making.
struct Draft {
    /// Most frequent first.
    words: Vec<Word>,
    /// Forms that have no entry, each with the word that it leads to.
    forms: Vec<(String, String)>,
}

/// An entry whose links are still words, since places are not yet settled.
struct Word {
    text: String,
    facts: Facts,
    lemma: Option<String>,
    twin: Option<String>,
}

pub fn run(language: Language, sources: &Sources) -> Result<()> {
    let function_words = word_list(language, "function-words.txt")?;
    let function_words: HashSet<_> = function_words.iter().map(String::as_str).collect();
    let Draft { words, forms } = match Recipe::of(language) {
        Some(recipe) => other::draft(recipe, sources, &function_words)?,
        None => english::draft(sources)?,
    };
    let places: HashMap<_, _> = words.iter().map(|word| &word.text).zip(0..).collect();
    let place = |link: &Option<String>| places.get(link.as_ref()?).copied();
    let facts = words.iter().map(|word| Facts {
        lemma: place(&word.lemma),
        twin: place(&word.twin),
        flags: word.facts.flags | flags([(function_words.contains(&*word.text), Facts::FUNCTION_WORD)]),
        ..word.facts
    });
    let forms = forms.iter().filter(|(form, word)| !places.contains_key(form) && places.contains_key(word));
    let accented = words.iter().filter(|word| !word.text.is_ascii()).map(|word| form_key(&word.text, &word.text));
    let forms = fst::Set::from_iter(forms.map(|(form, word)| form_key(form, word)).chain(accented).sorted().dedup())?;
    let contents = Contents {
        language,
        words: &(words.iter().map(|word| &word.text).join("\n") + "\n"),
        facts: facts.collect(),
        forms: forms.as_fst().as_bytes(),
        offensive: &word_list(language, "offensive.txt")?.join("\n"),
    };
    let lemmas = contents.facts.iter().filter(|facts| facts.lemma.is_none()).count();
    eprintln!("{} entries, {lemmas} of them lemmas, and {} keys of forms", words.len(), forms.len());
    crate::write(&path(language), contents.to_bytes())
}

/// The lexicon as it is on disk now, which may be newer than the one compiled in.
pub fn lexicon(language: Language) -> Result<Lexicon> {
    Ok(Lexicon::open(&std::fs::read(crate::root().join(path(language)))?)?)
}

fn path(language: Language) -> String {
    format!("data/{}/files/lexicon.bin", language.code())
}

/// One of the lists that are written for each pack, without its comments.
fn word_list(language: Language, name: &str) -> Result<Vec<String>> {
    let text = crate::read(&crate::root().join("data").join(language.code()).join(name))?;
    Ok(text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).map_into().collect())
}

fn flags<const N: usize>(conditions: [(bool, u8); N]) -> u8 {
    conditions.iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag).sum()
}

fn in_steps(zipf: f32) -> u8 {
    (zipf / Facts::ZIPF_STEP).round() as u8
}
