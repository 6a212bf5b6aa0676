//! SCOWL's English word lists, which come in sizes from 10 (the commonest words) to 95.

use std::collections::HashMap;

use anyhow::{Context, Result};
use hotter_lexicon::without_accents;

use super::Sources;

/// The size of a word that is in no list.
pub const UNLISTED: u8 = u8::MAX;

/// The smallest sizes that list a word in each way.
#[derive(Clone, Copy)]
pub struct Listing {
    pub american: u8,
    pub british: u8,
    pub capitalised: u8,
}

impl Default for Listing {
    fn default() -> Self {
        Self { american: UNLISTED, british: UNLISTED, capitalised: UNLISTED }
    }
}

impl Listing {
    pub fn lower_case(self) -> u8 {
        self.american.min(self.british)
    }
}

/// By word, in lower case and without accents.
pub fn read(sources: &Sources) -> Result<HashMap<String, Listing>> {
    let folder = sources.share.join("dict/scowl");
    let mut listings = HashMap::<_, Listing>::new();
    for file in folder.read_dir().with_context(|| folder.display().to_string())? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some((list, size)) = name.split_once('.') else { continue };
        let Some((dialect @ ("english" | "american" | "variant_1" | "british"), kind)) = list.split_once('-') else {
            continue;
        };
        for word in crate::read(&path)?.lines().filter(|_| kind != "contractions") {
            let listing = listings.entry(without_accents(word).to_lowercase()).or_default();
            let smallest = match (kind, dialect) {
                ("words", "british") => &mut listing.british,
                ("words", _) => &mut listing.american,
                _ => &mut listing.capitalised,
            };
            *smallest = size.parse::<u8>()?.min(*smallest);
        }
    }
    Ok(listings)
}
