//! Pairs of words that make a phrase or a compound.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use hotter_connections::knowledge::{Bond, Rows, Term};
use hotter_lexicon::{Entry, Lexicon};
use itertools::Itertools;

use super::Terms;
use crate::connections::sources::sphinx;

/// Words that may stand between the two halves of a phrase, as in "cut the mustard".
const GLUE: [&str; 5] = ["the", "a", "of", "and", "ones"];
const LEAST_ASSOCIATION: f32 = 1.5;
/// A weakly associated pair has to be common, and a rare one strongly associated.
const LEAST_ASSOCIATION_PLUS_USES: f32 = 6.5;
const FUNCTION_WORD_ZIPF: f32 = 6.3;

pub fn build(
    terms: &Terms,
    listed: &[&String],
    familiar: &[[String; 2]],
    bigrams: &sphinx::Bigrams,
) -> (Rows, Vec<u8>) {
    let lexicon = terms.lexicon;
    let mut bonds: BTreeMap<(Term, Term), Bond> = BTreeMap::new();
    let pair = |first: &str, second: &str| {
        let is_common = |word| terms.find_or_lemma(word).filter(|&term| (term as usize) < terms.common);
        Some((is_common(first)?, is_common(second)?)).filter(|(first, second)| first != second)
    };
    let mut add = |pair, bond: Bond| {
        bonds.entry(pair).and_modify(|known| *known = known.merged(bond)).or_insert(bond);
    };

    let words: Vec<&str> = lexicon.entries().map(Entry::word).collect();
    for text in listed.iter().map(|text| text.as_str()).chain(words) {
        let halves = match text.split(' ').collect_vec()[..] {
            [word] => compound_halves(lexicon, word),
            [first, second] => vec![(first, second, Bond(Bond::LISTED))],
            [first, glue, second] if GLUE.contains(&glue) => vec![(first, second, Bond(Bond::LISTED))],
            _ => Vec::new(),
        };
        halves
            .into_iter()
            .for_each(|(first, second, bond)| pair(first, second).into_iter().for_each(|pair| add(pair, bond)));
    }
    for [first, second] in familiar {
        let pair = terms.find(first).zip(terms.find(second)).expect("the words of familiar phrases are terms");
        add(pair, Bond(Bond::FAMILIAR));
    }
    for bigram in &bigrams.pairs {
        let words = [bigram.first, bigram.second].map(|word| bigrams.words[word].trim_end_matches("'s"));
        let Some(pair) = pair(words[0], words[1]) else { continue };
        let is_content = |word: &&str| lexicon.get(word).is_some_and(|entry| entry.zipf() < FUNCTION_WORD_ZIPF);
        let is_telling = words.iter().all(is_content)
            && bigram.association >= LEAST_ASSOCIATION
            && bigram.association + bigram.log_uses >= LEAST_ASSOCIATION_PLUS_USES;
        if is_telling || bonds.contains_key(&pair) {
            let measured = Bond::measured((bigram.association - 1.0) as u8, usage(bigram.log_uses));
            let bond = bonds.entry(pair).or_default();
            *bond = bond.merged(measured);
        }
    }
    let followers = |first: Term| bonds.range((first, 0)..(first + 1, 0)).map(|(pair, _)| pair.1);
    ((0..terms.all.len() as Term).map(followers).collect(), bonds.values().map(|bond| bond.0).collect())
}

/// Two steps of a natural log make one of a [`Bond`]'s usage.
fn usage(log_uses: f32) -> u8 {
    ((log_uses - 1.0) / 2.0) as u8
}

/// The pairs in lines like `___ ball: foot, snow`.
pub fn read_familiar(path: &Path) -> Result<Vec<[String; 2]>> {
    let mut pairs = Vec::new();
    for line in crate::read(path)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (pattern, fillers) = line.split_once(": ").with_context(|| format!("no pattern in {line:?}"))?;
        let (first, second) = pattern.split_once(' ').with_context(|| format!("no blank in {line:?}"))?;
        pairs.extend(fillers.split(", ").map(|filler| [first, second].map(|word| word.replace("___", filler))));
    }
    Ok(pairs)
}

/// Every way to read a word as two common ones. Puzzles enjoy accidents such as "car" and "pet" too.
fn compound_halves<'a>(lexicon: &Lexicon, word: &'a str) -> Vec<(&'a str, &'a str, Bond)> {
    const PREFIXES: [&str; 10] = ["anti", "bi", "hyper", "mega", "micro", "mono", "semi", "tele", "tri", "uni"];
    const ENDINGS: [&str; 10] = ["ion", "ions", "ally", "able", "less", "ted", "red", "led", "ate", "ant"];
    let is_half = |half: &str| {
        let is_everyday = |entry: Entry| entry.dictionary_size().is_some_and(|size| size <= 40);
        PREFIXES.contains(&half) || (half.len() >= 3 || half == "up") && lexicon.get(half).is_some_and(is_everyday)
    };
    let whole = lexicon.get(word);
    if whole.is_some_and(|entry| !entry.is_lemma() && entry.senses() == 0 && !word.ends_with('s')) {
        return Vec::new();
    }
    // A Zipf frequency is log₁₀ of the uses per billion words.
    let log_uses = whole.map_or(0.0, |entry| entry.zipf() * std::f32::consts::LN_10);
    let bond = Bond(Bond::measured(0, usage(log_uses)).0 | Bond::CLOSED);
    let cuts = (1..word.len()).filter_map(|cut| word.split_at_checked(cut));
    let halves = cuts.filter(|(first, second)| is_half(first) && is_half(second) && !ENDINGS.contains(second));
    halves.map(|(first, second)| (first, second, bond)).collect()
}
