use std::collections::HashSet;

use hotter_lexicon::Entry;
use hotter_vectors::{Description, Model};

use crate::{Catalogue, Error, language_of};

/// Inflections and names are never secrets and seldom good guesses, so they rank with words this much rarer, in Zipf.
const UNLIKELY_SECRET: f32 = 2.0;

impl Catalogue {
    /// A compact copy of an installed model, cut to the lexicon of its language, for [`Model::from_bytes`].
    pub fn compact_copy(&self, name: &str) -> Result<Vec<u8>, Error> {
        let model = self.open_installed(name)?.model;
        compact_copy(&model).ok_or_else(|| Error::NoCommonWords(name.into()))
    }
}

/// [`Catalogue::compact_copy`] for any model. `None` if it has no words of a language that has a pack.
pub fn compact_copy(model: &Model) -> Option<Vec<u8>> {
    let language = language_of(model)?;
    let pack = hotter_data::pack(language);
    let weight =
        |entry: &Entry| entry.zipf() - if entry.is_lemma() && !entry.is_name() { 0.0 } else { UNLIKELY_SECRET };
    let mut entries: Vec<_> = pack.lexicon().entries().collect();
    entries.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

    let row_of = |entry: &Entry| pack.lexicon().spellings(entry.word()).iter().find_map(|form| model.find(form));
    let mut seen = HashSet::new();
    let rows: Vec<_> = entries.iter().filter_map(row_of).filter(|&row| seen.insert(row)).collect();
    let description = Description { language: Some(language.code().into()), ..model.description().clone() };
    (!rows.is_empty()).then(|| model.compact_copy(&rows, description))
}
