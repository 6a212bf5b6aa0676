//! Tiles that a thesaurus lists together, or lists under the same word.

use itertools::Itertools;

use super::links::{Links, shared_among};
use super::{Findings, Tile};
use crate::knowledge::{Knowledge, Space, Term};

/// A set whose size has this natural log says nothing.
const LOG_SYNONYMS: f32 = 8.0;
const LOG_TRANSLATIONS: f32 = 5.0;
/// The range of cosines over which vectors bear a synonym out.
const LEAST_COSINE: f32 = 0.05;
const MOST_COSINE: f32 = 0.6;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let knowledge = space.knowledge();
    let same_set = Links::among(tiles, |tile| tile.synonym_sets.iter().copied());
    same_set.measure_groups(findings);
    same_set.measure_pairs(findings);
    same_set.measure_overlap(&tiles.iter().map(|tile| tile.synonym_sets.len()).collect_vec(), findings);

    translations(tiles, knowledge, findings);

    // A word with few senses is a more telling one to share.
    let strength = |synonym| 1.0 / (1.0 + knowledge.synonym_sets_of.row(synonym).len() as f32).sqrt();
    let mut links = shared_among(tiles, |tile| tile.synonyms.iter().map(|&synonym| (synonym, strength(synonym))));
    Links::new(links.clone()).measure_groups(findings);
    // The thesaurus is generous, so a synonym is also counted for as much as the vectors bear it out.
    for link in links.iter_mut().filter(|link| link.holders.len() > 2) {
        let vector = space.of_term(link.key);
        for tile in link.holders.iter() {
            link.strengths[tile] = tiles[tile].nearest_sense(&vector).clamp(LEAST_COSINE, MOST_COSINE);
        }
    }
    let same_synonym = Links::new(links);
    same_synonym.measure_groups(findings);
    same_synonym.measure_overlap(&tiles.iter().map(|tile| tile.synonyms.len()).collect_vec(), findings);
    findings.measure_tiles(|tile| (tiles[tile].synonyms.len() as f32).ln_1p());
}

/// Tiles that share a translation with one another, or each with the same word.
fn translations(tiles: &[Tile], knowledge: &Knowledge, findings: &mut Findings) {
    let members = |&set: &u32| {
        let members = knowledge.tables.translation_sets.row(set);
        members.iter().map(move |&member| (member, 1.0 - (members.len() as f32).ln() / LOG_TRANSLATIONS))
    };
    let sets = |&term: &Term| knowledge.translation_sets_of.row(term);
    let links = Links::among(tiles, |tile| tile.terms.iter().flat_map(sets).flat_map(members));
    links.measure_groups(findings);
    links.measure_pairs(findings);
}

/// The sets of synonyms that hold a term, each with a strength that is higher for a small set.
pub fn sets_of(knowledge: &Knowledge, term: Term) -> impl Iterator<Item = (u32, f32)> {
    let strength = |set| 1.0 - (knowledge.tables.synonym_sets.row(set).len() as f32).ln() / LOG_SYNONYMS;
    knowledge.synonym_sets_of.row(term).iter().map(move |&set| (set, strength(set)))
}
