//! Tiles that a thesaurus lists together, or lists under the same word.

use hotter_lexicon::is_offensive;
use hotter_vectors::kernels::dot;
use itertools::Itertools;

use super::links::{Claim, Link, Links, shared};
use super::{Findings, Tile};
use crate::knowledge::{Knowledge, Space, Term, zipf};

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

    translations(tiles, findings);

    let members = |sets: &Vec<(u32, f32)>| {
        let terms = sets.iter().flat_map(|set| knowledge.tables.synonym_sets.row(set.0)).copied();
        terms.sorted_unstable().dedup().collect_vec()
    };
    let synonyms = sets.iter().map(members).collect_vec();
    let claims = synonyms.iter().enumerate().flat_map(|(tile, synonyms)| {
        // A word with few senses is a more telling one to share.
        let strength = |key| 1.0 / (1.0 + knowledge.synonym_sets_of.row(key).len() as f32).sqrt();
        synonyms.iter().map(move |&key| Claim { tile, key, strength: strength(key) })
    });
    let mut links = shared(claims);
    Links::new(links.clone()).measure_groups(findings);
    // The thesaurus is generous, so a synonym is also counted for as much as the vectors bear it out.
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

    let own = tiles.iter().map(|tile| tile.terms.clone()).collect_vec();
    findings.explain_with("they can mean the same thing", move |group| {
        let can_name = |link: &&Link| {
            !group.iter().any(|tile| own[tile].contains(&link.key)) && !is_offensive(knowledge.text(link.key))
        };
        // The plainer of two equally good words is the better name.
        let clarity = |link: &Link| link.mean(group) + 0.04 * zipf(knowledge.text(link.key)).min(4.5);
        let link = same_synonym.all_whole(group).filter(can_name).max_by(|a, b| clarity(a).total_cmp(&clarity(b)))?;
        let bonus = if same_set.whole(group).is_some() { 0.15 } else { 0.0 };
        Some((1.4 * link.mean(group) + bonus, format!("can all mean \"{}\"", knowledge.text(link.key))))
    });
}

/// Tiles that share a translation with one another, or each with the same word.
fn translations(tiles: &[Tile], findings: &mut Findings) {
    let knowledge = Knowledge::get();
    let mut claims = Vec::new();
    for (at, tile) in tiles.iter().enumerate() {
        for &set in tile.terms.iter().flat_map(|&term| knowledge.translation_sets_of.row(term)) {
            let members = knowledge.tables.translation_sets.row(set);
            let strength = 1.0 - (members.len() as f32).ln() / 5.0;
            claims.extend(members.iter().map(|&key| Claim { tile: at, key, strength }));
        }
    }
    let links = Links::new(shared(claims));
    links.measure_groups(findings);
    links.measure_pairs(findings);
}

/// The sets of synonyms that hold a term, each with a strength that is higher for a small set.
pub fn sets_of(term: Term) -> impl Iterator<Item = (u32, f32)> {
    let knowledge = Knowledge::get();
    let strength = |set| 1.0 - (knowledge.tables.synonym_sets.row(set).len() as f32).ln() / 8.0;
    knowledge.synonym_sets_of.row(term).iter().map(move |&set| (set, strength(set)))
}
