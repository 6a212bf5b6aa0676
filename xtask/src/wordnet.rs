//! Reads the WordNet 3.0 database files, as described in wndb(5WN).

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use hotter_lexicon::PartOfSpeech::{self, Adjective, Adverb, Noun, Verb};

/// Where Debian's `wordnet-base` puts them.
pub const DEFAULT_FOLDER: &str = "/usr/share/wordnet";
const FILES: [(PartOfSpeech, &str); 4] = [(Noun, "noun"), (Verb, "verb"), (Adjective, "adj"), (Adverb, "adv")];

pub type SynsetId = (PartOfSpeech, u32);

pub struct Synset {
    /// The lexicographer file.
    pub category: u8,
    /// With their capitals, and `_` for a space.
    pub words: Vec<String>,
    pub pointers: Vec<Pointer>,
    pub gloss: String,
}

pub struct Pointer {
    /// `@` for a hypernym, `;u` for a usage domain, and so on.
    pub symbol: String,
    pub target: SynsetId,
    /// The one word of the synset that it holds for, if not for all.
    pub word: Option<usize>,
}

pub struct WordNet {
    pub synsets: HashMap<SynsetId, Synset>,
    /// By lower-case word: nouns first, and within a class the commonest sense first.
    pub senses: HashMap<String, Vec<SynsetId>>,
    /// Uses in the sense-tagged corpus.
    tagged_uses: HashMap<(String, PartOfSpeech), u32>,
    irregular: HashMap<(String, PartOfSpeech), Vec<String>>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut synsets, mut irregular) = (HashMap::new(), HashMap::new());
        let mut senses: HashMap<_, Vec<_>> = HashMap::new();
        for (class, name) in FILES {
            for line in records(&crate::read(&folder.join(format!("data.{name}")))?) {
                let (offset, synset) = parse_synset(line).with_context(|| format!("data.{name}: {line}"))?;
                synsets.insert((class, offset), synset);
            }
            for line in records(&crate::read(&folder.join(format!("index.{name}")))?) {
                let fields: Vec<_> = line.split_whitespace().collect();
                for offset in &fields[fields.len() - fields[2].parse::<usize>()?..] {
                    senses.entry(fields[0].to_owned()).or_default().push((class, offset.parse()?));
                }
            }
            for line in crate::read(&folder.join(format!("{name}.exc")))?.lines() {
                let mut words = line.split_whitespace().map(str::to_owned);
                irregular.insert((words.next().unwrap_or_default(), class), words.collect());
            }
        }
        let mut tagged_uses = HashMap::new();
        for line in crate::read(&folder.join("cntlist.rev"))?.lines() {
            let (word, key) = line.split_once('%').context("cntlist.rev has a line with no sense key")?;
            let count: u32 = line.rsplit(' ').next().unwrap_or_default().parse()?;
            *tagged_uses.entry((word.to_owned(), PartOfSpeech::of_category(key[2..4].parse()?))).or_default() += count;
        }
        Ok(Self { synsets, senses, tagged_uses, irregular })
    }

    pub fn senses_of(&self, word: &str) -> &[SynsetId] {
        self.senses.get(word).map_or(&[], Vec::as_slice)
    }

    pub fn uses_as(&self, word: &str, class: PartOfSpeech) -> u32 {
        self.tagged_uses.get(&(word.to_owned(), class)).copied().unwrap_or(0)
    }

    pub fn uses(&self, word: &str) -> u32 {
        FILES.iter().map(|&(class, _)| self.uses_as(word, class)).sum()
    }

    /// The other words that `word` may be an inflection of, by the rules in morphy(7WN).
    pub fn bases(&self, word: &str) -> Vec<(String, PartOfSpeech)> {
        let mut bases = Vec::new();
        for (class, _) in FILES {
            let regular = || {
                let rules = endings(class).iter().filter(|_| word.len() > 3 && !word.ends_with("ss"));
                rules.filter_map(|(ending, base)| Some(format!("{}{base}", word.strip_suffix(ending)?))).collect()
            };
            let forms = self.irregular.get(&(word.to_owned(), class)).cloned().unwrap_or_else(regular);
            let exists = |base: &String| base != word && self.senses_of(base).iter().any(|id| id.0 == class);
            bases.extend(forms.into_iter().filter(exists).map(|base| (base, class)));
        }
        bases
    }
}

#[rustfmt::skip]
fn endings(class: PartOfSpeech) -> &'static [(&'static str, &'static str)] {
    match class {
        Noun => &[
            ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"), ("men", "man"),
            ("ies", "y"),
        ],
        Verb => &[("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
        Adjective => &[("er", "e"), ("est", "e"), ("er", ""), ("est", "")],
        Adverb => &[],
    }
}

/// The licence at the top of each file is indented.
fn records(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with(' '))
}

fn parse_synset(line: &str) -> Option<(u32, Synset)> {
    let (head, gloss) = line.split_once('|')?;
    let mut fields = head.split_whitespace();
    let (offset, category) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut synset = Synset { category, words: Vec::new(), pointers: Vec::new(), gloss: gloss.trim().to_owned() };
    for _ in 0..usize::from_str_radix(fields.nth(1)?, 16).ok()? {
        // Adjectives may carry a marker such as "(a)".
        synset.words.push(fields.next()?.split('(').next()?.to_owned());
        fields.next()?;
    }
    for _ in 0..fields.next()?.parse().ok()? {
        let (symbol, target) = (fields.next()?.to_owned(), fields.next()?.parse().ok()?);
        let class = match fields.next()? {
            "n" => Noun,
            "v" => Verb,
            "r" => Adverb,
            _ => Adjective,
        };
        let word = usize::from_str_radix(fields.next()?.get(..2)?, 16).ok()?.checked_sub(1);
        synset.pointers.push(Pointer { symbol, target: (class, target), word });
    }
    Some((offset, synset))
}
