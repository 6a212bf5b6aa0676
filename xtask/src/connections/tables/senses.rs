//! Each term's senses, from WordNet and Wiktionary, with the words that define them.

use std::collections::{BTreeSet, HashMap};

use hotter_connections::knowledge::{Rows, Sense, Term};
use hotter_connections::plain;
use itertools::Itertools;

use super::Terms;
use crate::connections::sources::wiktionary;
use crate::wordnet::{SynsetId, WordNet};

const DEFINITION_WORDS: usize = 6;
/// Words of a definition that are commoner than this say little.
const FUNCTION_WORD_ZIPF: f32 = 5.75;
const FILLER: [&str; 12] = [
    "especially",
    "usually",
    "used",
    "something",
    "someone",
    "having",
    "various",
    "often",
    "etc",
    "typically",
    "relating",
    "consisting",
];
const PARENT_POINTERS: [&str; 2] = ["@", "@i"];
const WHOLE_POINTERS: [&str; 4] = ["#p", "#m", "#s", ";c"];

pub struct Senses {
    pub terms: Rows,
    pub ranks: Vec<u8>,
    pub definitions: Rows,
    pub parents: Rows,
    pub wholes: Rows,
    pub categories: Vec<u8>,
    pub breadths: Vec<u8>,
}

pub fn build(
    terms: &Terms,
    wordnet: &WordNet,
    wiktionary: &[wiktionary::Entry],
    stand_ins: Vec<(Term, Vec<Term>)>,
) -> Senses {
    let synsets = kept_synsets(terms, wordnet);
    let numbers: HashMap<SynsetId, Sense> = synsets.iter().copied().zip(0..).collect();
    let numbered = |targets: Vec<SynsetId>| targets.iter().filter_map(|id| numbers.get(id)).copied().sorted().dedup();
    let mut members = synsets.iter().map(|&id| synset_members(terms, wordnet, id)).collect_vec();
    // The examples that follow a definition use the word more than they explain it.
    let gloss = |id| wordnet.synsets[id].gloss.split('"').next().unwrap_or_default();
    let mut definitions = synsets.iter().map(|id| telling_words(terms, gloss(id))).collect_vec();
    for entry in wiktionary {
        let Some(term) = terms.find(&plain(&entry.headword)) else { continue };
        for (definition, rank) in entry.definitions.iter().zip(0..=u8::MAX) {
            let words = telling_words(terms, definition).into_iter().filter(|&word| word != term).collect_vec();
            if !words.is_empty() {
                members.push(vec![(term, rank)]);
                definitions.push(words);
            }
        }
    }
    for (term, neighbours) in stand_ins {
        members.push(vec![(term, 0)]);
        definitions.push(neighbours);
    }
    let below = wordnet.synsets.keys().flat_map(|&id| with_ancestors(wordnet, [id])).counts();
    Senses {
        terms: members.iter().map(|members| members.iter().map(|member| member.0)).collect(),
        ranks: members.iter().flatten().map(|member| member.1).collect(),
        definitions: definitions.into_iter().collect(),
        parents: synsets.iter().map(|&id| numbered(parents(wordnet, id))).collect(),
        wholes: synsets.iter().map(|&id| numbered(targets(wordnet, id, &WHOLE_POINTERS))).collect(),
        categories: synsets.iter().map(|id| wordnet.synsets[id].category).collect(),
        breadths: synsets.iter().map(|id| (8.0 * (below[id] as f32).log2()) as u8).collect(),
    }
}

/// The synsets of our terms and all above them. The broadest come first, as small numbers take less space.
fn kept_synsets(terms: &Terms, wordnet: &WordNet) -> Vec<SynsetId> {
    let named = wordnet.synsets.keys().copied().filter(|&id| !synset_members(terms, wordnet, id).is_empty());
    let kept = with_ancestors(wordnet, named);
    let children = kept.iter().flat_map(|&id| parents(wordnet, id)).counts();
    kept.into_iter().sorted_by_key(|id| std::cmp::Reverse(children.get(id))).collect()
}

fn with_ancestors(wordnet: &WordNet, synsets: impl IntoIterator<Item = SynsetId>) -> BTreeSet<SynsetId> {
    let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(synsets));
    while let Some(id) = waiting.pop() {
        if found.insert(id) {
            waiting.extend(parents(wordnet, id));
        }
    }
    found
}

/// Adjectives have no hypernyms, but each satellite is similar to just one head, which serves as well.
fn parents(wordnet: &WordNet, id: SynsetId) -> Vec<SynsetId> {
    let similar = targets(wordnet, id, &["&"]);
    match similar[..] {
        [head] if targets(wordnet, head, &["&"]).len() > 1 => similar,
        _ => targets(wordnet, id, &PARENT_POINTERS),
    }
}

fn targets(wordnet: &WordNet, id: SynsetId, symbols: &[&str]) -> Vec<SynsetId> {
    let pointers = wordnet.synsets[&id].pointers.iter();
    pointers.filter(|pointer| symbols.contains(&pointer.symbol.as_str())).map(|pointer| pointer.target).collect()
}

/// Each term of a synset, with the synset's place among that term's senses in the same word class.
fn synset_members(terms: &Terms, wordnet: &WordNet, id: SynsetId) -> Vec<(Term, u8)> {
    let member = |word: &String| {
        let in_class = wordnet.senses_of(&word.to_lowercase()).iter().filter(|other| other.0 == id.0);
        Some((terms.find(&plain(word))?, in_class.take_while(|&&other| other != id).count() as u8))
    };
    wordnet.synsets[&id].words.iter().filter_map(member).sorted().dedup_by(|a, b| a.0 == b.0).collect()
}

fn telling_words(terms: &Terms, definition: &str) -> Vec<Term> {
    let text = plain(definition);
    let entries = text.split(' ').filter(|word| !FILLER.contains(word)).filter_map(|word| terms.lexicon.get(word));
    let telling = entries.filter(|entry| entry.zipf() < FUNCTION_WORD_ZIPF).map(|entry| entry.lemma());
    let found = telling.filter(|entry| entry.zipf() < FUNCTION_WORD_ZIPF).filter_map(|entry| terms.find(entry.word()));
    found.unique().take(DEFINITION_WORDS).sorted().collect()
}
