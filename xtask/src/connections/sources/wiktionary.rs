//! English headwords and definitions from FreeDict dictionaries that WikDict made from Wiktionary.

use std::collections::HashSet;
use std::io::read_to_string;
use std::path::Path;

use anyhow::Result;
use flate2::read::GzDecoder;
use hotter_connections::plain;

#[derive(Default)]
pub struct Entry {
    pub headword: String,
    pub definitions: Vec<String>,
    pub translations: Vec<String>,
}

const LANGUAGES: [&str; 3] = ["fin", "bul", "jpn"];

/// The entries of every dictionary, each with only the definitions that no earlier one has.
pub fn read(folder: &Path) -> Result<Vec<Entry>> {
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for language in LANGUAGES {
        entries.extend(read_one(&folder.join(format!("freedict-eng-{language}.dict.dz")))?);
    }
    for Entry { headword, definitions, .. } in &mut entries {
        definitions.retain(|definition| seen.insert((headword.clone(), plain(definition))));
    }
    Ok(entries)
}

/// An entry is a headword with its sound, then translations that are each followed by their English definition.
fn read_one(path: &Path) -> Result<Vec<Entry>> {
    let text = read_to_string(GzDecoder::new(&super::read_bytes(path)?[..]))?;
    let mut entries: Vec<Entry> = Vec::new();
    let mut follows_headword = false;
    for line in text.lines() {
        let is_numbered = line.trim_start().split_once('.').is_some_and(|(number, _)| number.parse::<u8>().is_ok());
        let headword = line.split_once(" /").filter(|_| line.ends_with(['>', '/']) && !is_numbered);
        match (headword, entries.last_mut()) {
            (Some((headword, _)), _) => entries.push(Entry { headword: headword.to_owned(), ..Entry::default() }),
            (None, Some(entry)) if !follows_headword && !is_numbered => entry.definitions.push(line.to_owned()),
            (None, Some(entry)) => {
                let words = line.split(", ").map(|word| word.trim_matches(|c: char| !c.is_alphabetic()));
                entry.translations.extend(words.filter(|word| !word.is_empty()).map(str::to_owned));
            }
            (None, None) => {}
        }
        follows_headword = headword.is_some();
    }
    // Prefixes and suffixes would pass for words once their hyphens are gone.
    entries.retain(|entry| !entry.headword.starts_with('-') && !entry.headword.ends_with('-'));
    Ok(entries)
}
