//! Tiles that a thesaurus lists together, or lists under the same word.

use hotter_lexicon::is_offensive;
use hotter_vectors::kernels::dot;
use itertools::Itertools;

use super::links::{Claim, Links, shared};
use super::{Findings, Tile};
use crate::knowledge::{Knowledge, Space, Term};

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let knowledge = Knowledge::get();
    let sets = tiles.iter().map(|tile| tile.terms.iter().flat_map(|&term| sets_of(term)).collect_vec()).collect_vec();
    let claims = sets
        .iter()
        .enumerate()
        .flat_map(|(tile, sets)| sets.iter().map(move |&(key, strength)| Claim { tile, key, strength }));
    let same_set = Links::new(shared(claims));
    same_set.measure_groups(findings);
    same_set.measure_pairs(findings);
    same_set.measure_overlap(&sets.iter().map(Vec::len).collect_vec(), findings);

    let members = |sets: &Vec<(u32, f32)>| {
        let terms = sets.iter().flat_map(|set| knowledge.tables.synonym_sets.row(set.0)).copied();
        terms.sorted_unstable().dedup().collect_vec()
    };
    let synonyms = sets.iter().map(members).collect_vec();
    let claims = synonyms
        .iter()
        .enumerate()
        .flat_map(|(tile, synonyms)| synonyms.iter().map(move |&key| Claim { tile, key, strength: 0.0 }));
    let mut links = shared(claims);
    // The thesaurus is generous, so a synonym counts for as much as the vectors bear it out.
    for link in links.iter_mut().filter(|link| link.holders.len() > 2) {
        let vector = space.of_term(link.key);
        for tile in link.holders.iter() {
            let nearest = tiles[tile].sense_vectors.iter().map(|sense| dot(sense, &vector)).fold(0.05, f32::max);
            link.strengths[tile] = nearest.min(0.6);
        }
    }
    let same_synonym = Links::new(links);
    same_synonym.measure_groups(findings);
    same_synonym.measure_overlap(&synonyms.iter().map(Vec::len).collect_vec(), findings);
    findings.measure_tiles(|tile| (synonyms[tile].len() as f32).ln_1p());

    findings.explain_with("they can mean the same thing", move |group| {
        let link = same_synonym.whole(group)?;
        let word = Some(knowledge.text(link.key)).filter(|word| !is_offensive(word))?;
        let bonus = if same_set.whole(group).is_some() { 0.3 } else { 0.0 };
        Some((1.2 * link.mean(group) + bonus, format!("can all mean \"{word}\"")))
    });
}

/// The sets of synonyms that hold a term, each with a strength that is higher for a small set.
pub fn sets_of(term: Term) -> impl Iterator<Item = (u32, f32)> {
    let knowledge = Knowledge::get();
    let strength = |set| 1.0 - (knowledge.tables.synonym_sets.row(set).len() as f32).ln() / 8.0;
    knowledge.synonym_sets_of.row(term).iter().map(move |&set| (set, strength(set)))
}
