//! Spells out the words of a Hunspell dictionary, whose format is in hunspell(5).

use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::Sources;

/// What a dictionary's affix flags mean, which the format does not record. A suffix that is not named inflects.
pub struct Dialect {
    /// The files' name, such as `pt_BR`.
    pub name: &'static str,
    /// The characters in one flag.
    pub flag_length: usize,
    /// Affixes that make a new word.
    pub deriving: &'static str,
    /// Suffixes that make nothing of use, such as a verb joined to a pronoun.
    pub ignored: &'static str,
}

/// A dictionary form and its inflections.
pub struct Family {
    pub lemma: String,
    pub forms: Vec<String>,
}

struct Rule {
    is_prefix: bool,
    strip: String,
    add: String,
    /// The flags that the result takes.
    flags: String,
    /// From the edge of the word inwards.
    condition: Vec<Letters>,
}

/// One place in a condition.
struct Letters {
    listed: String,
    are_excluded: bool,
}

struct Affixes<'a> {
    dialect: &'a Dialect,
    rules: HashMap<String, Vec<Rule>>,
}

/// The families of the headwords that are `wanted`, and of the words that derive from them.
pub fn read(sources: &Sources, dialect: &Dialect, wanted: impl Fn(&str) -> bool) -> Result<Vec<Family>> {
    let file = |extension| crate::read(&sources.share.join("hunspell").join(dialect.name).with_extension(extension));
    let mut affixes = Affixes { dialect, rules: HashMap::new() };
    for line in file("aff")?.lines() {
        if let [kind @ ("PFX" | "SFX"), flag, strip, add, condition, ..] = line.split_whitespace().collect_vec()[..] {
            let rule = Rule::parse(kind == "PFX", strip, add, condition).with_context(|| line.to_owned())?;
            affixes.rules.entry(flag.to_owned()).or_default().push(rule);
        }
    }
    let mut families = Vec::new();
    for line in file("dic")?.lines().skip(1) {
        let mut fields = line.split_whitespace();
        let head = fields.next().unwrap_or_default();
        let (word, flags) = head.split_once('/').unwrap_or((head, ""));
        match fields.find_map(|field| field.strip_prefix("st:")) {
            Some(stem) => families.push(Family { lemma: stem.to_owned(), forms: vec![word.to_owned()] }),
            None if wanted(word) => families.extend(affixes.families(word, flags)),
            None => {}
        }
    }
    Ok(families)
}

impl Affixes<'_> {
    fn families(&self, word: &str, flags: &str) -> Vec<Family> {
        let deriving = self.rules_of(flags, |flag| self.dialect.deriving.contains(flag));
        let derived = deriving.filter_map(|rule| {
            // A prefix leaves the word's endings as they were.
            Some(self.family(rule.apply(word)?, if rule.is_prefix { flags } else { &rule.flags }))
        });
        derived.chain([self.family(word.to_owned(), flags)]).collect()
    }

    fn family(&self, lemma: String, flags: &str) -> Family {
        let inflects = |flag: &str| !self.dialect.deriving.contains(flag) && !self.dialect.ignored.contains(flag);
        let suffixes = self.rules_of(flags, inflects).filter(|rule| !rule.is_prefix);
        Family { forms: suffixes.filter_map(|rule| rule.apply(&lemma)).filter(|form| *form != lemma).collect(), lemma }
    }

    fn rules_of(&self, flags: &str, chosen: impl Fn(&str) -> bool) -> impl Iterator<Item = &Rule> {
        let flags = flags.chars().collect_vec().chunks(self.dialect.flag_length).map(String::from_iter).collect_vec();
        flags.into_iter().filter(move |flag| chosen(flag)).filter_map(|flag| self.rules.get(&flag)).flatten()
    }
}

impl Rule {
    fn parse(is_prefix: bool, strip: &str, add: &str, mut pattern: &str) -> Option<Self> {
        let mut condition = Vec::new();
        while let Some(first) = pattern.chars().next() {
            let (listed, rest) = match first {
                '[' => pattern[1..].split_once(']')?,
                '.' => ("^", &pattern[1..]),
                letter => pattern.split_at(letter.len_utf8()),
            };
            condition.push(Letters { listed: listed.to_owned(), are_excluded: listed.starts_with('^') });
            pattern = rest;
        }
        if !is_prefix {
            condition.reverse();
        }
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let letters = |field: &str| field.trim_matches('0').to_owned();
        Some(Self { is_prefix, strip: letters(strip), add: letters(add), flags: flags.to_owned(), condition })
    }

    fn apply(&self, word: &str) -> Option<String> {
        if self.is_prefix {
            let rest = word.strip_prefix(&self.strip)?;
            self.allows(word.chars()).then(|| format!("{}{rest}", self.add))
        } else {
            let rest = word.strip_suffix(&self.strip)?;
            self.allows(word.chars().rev()).then(|| format!("{rest}{}", self.add))
        }
    }

    fn allows(&self, mut letters: impl Iterator<Item = char>) -> bool {
        let fits = |place: &Letters| letters.next().is_some_and(|c| place.listed.contains(c) != place.are_excluded);
        self.condition.iter().all(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::Rule;

    #[test]
    fn a_rule_applies_only_under_its_condition() {
        let plural = Rule::parse(false, "y", "ies/S", "[^aeiou]y").unwrap();
        assert_eq!(["city", "day", "y"].map(|word| plural.apply(word)), [Some("cities".into()), None, None]);
        assert_eq!(Rule::parse(true, "0", "re", ".").unwrap().apply("do").as_deref(), Some("redo"));
    }
}
