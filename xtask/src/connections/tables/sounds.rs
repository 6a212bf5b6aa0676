//! Words that sound alike.

use std::collections::{BTreeMap, BTreeSet};

use hotter_connections::knowledge::{Rows, Term};
use hotter_connections::plain;

use super::Terms;

/// Sets of homophones, and sets of rhymes.
pub fn build(terms: &Terms, pronunciations: &[(String, Vec<String>)]) -> (Rows, Rows) {
    let (mut same, mut rhyming) = (BTreeMap::new(), BTreeMap::new());
    for (word, sounds) in pronunciations.iter().filter(|(word, _)| !word.contains('\'')) {
        let Some(term) = terms.find(&plain(word)).filter(|&term| (term as usize) < terms.common) else {
            continue;
        };
        let unstressed = |sounds: &[String]| sounds.join(" ").replace(char::is_numeric, "");
        same.entry(unstressed(sounds)).or_insert_with(BTreeSet::new).insert(term);
        if let Some(stress) = sounds.iter().rposition(|sound| sound.ends_with(['1', '2'])) {
            rhyming.entry(unstressed(&sounds[stress..])).or_insert_with(BTreeSet::new).insert(term);
        }
    }
    (sets_of_at_least(2, same), sets_of_at_least(4, rhyming))
}

fn sets_of_at_least(size: usize, sets: BTreeMap<String, BTreeSet<Term>>) -> Rows {
    sets.into_values().filter(|set| set.len() >= size).collect()
}
