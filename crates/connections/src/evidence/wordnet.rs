//! Tiles that WordNet puts under one heading: synonyms, kinds of one thing, or parts of one.

use hotter_lexicon::{PartOfSpeech, is_offensive};
use itertools::Itertools;

use super::links::{Claim, Links, shared};
use super::{Findings, Tile};
use crate::knowledge::{Knowledge, Sense, Space};

const MOST_STEPS: usize = 6;
const BROADEST_TELLING: f32 = 0.3;
/// Marks a key that stands for being part of a sense, as against being a kind of it.
const PART: u32 = 1 << 31;

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    let knowledge = Knowledge::get();
    let mut claims = Vec::new();
    for (at, tile) in tiles.iter().enumerate() {
        // An unknown phrase is usually a kind of its last word.
        let of_head = tile.parts.last().into_iter().flat_map(|&head| knowledge.senses(head));
        let senses = tile.senses.iter().copied().chain(of_head.map(|(sense, rank)| (sense, rank.saturating_add(2))));
        claims.extend(headings(senses).into_iter().map(|(key, strength)| Claim { tile: at, key, strength }));
    }
    let links = Links::new(shared(claims));
    links.measure_groups(findings);
    links.measure_pairs(findings);
    findings.explain_with("they are the same kind of thing", move |group| {
        let link = links.whole(group)?;
        // Any heading that is not too broad says more than a mere theme does.
        let bonus = if link.mean(group) >= BROADEST_TELLING { 0.3 } else { 0.0 };
        Some((link.mean(group) + bonus, describe(link.key)?))
    });
}

/// All that the senses come under. A heading is stronger if it is narrow, near, and of a common sense.
pub fn headings(senses: impl Iterator<Item = (Sense, u8)>) -> Vec<(u32, f32)> {
    let tables = &Knowledge::get().tables;
    let narrowness = |sense: Sense| 1.0 - f32::from(tables.breadths[sense as usize]) / 140.0;
    let mut found = Vec::new();
    for (sense, rank) in senses.filter(|&(sense, _)| (sense as usize) < tables.breadths.len()) {
        let mut level = vec![sense];
        for step in 0..MOST_STEPS {
            let doubt = 0.05 * step as f32 + 0.07 * f32::from(rank).ln_1p();
            found.extend(level.iter().map(|&heading| (heading, narrowness(heading) - doubt)));
            if step < 2 {
                let wholes = level.iter().flat_map(|&part| tables.wholes.row(part));
                found.extend(wholes.map(|&whole| (whole | PART, 0.7 - doubt)));
            }
            level = level.iter().flat_map(|&sense| tables.parents.row(sense)).copied().collect_vec();
        }
    }
    found.retain(|&(_, strength)| strength > 0.1);
    found
}

/// A heading in words, if it has a name that we know.
pub fn describe(key: u32) -> Option<String> {
    let (knowledge, sense) = (Knowledge::get(), key & !PART);
    let names = knowledge.tables.sense_terms.row(sense).iter().filter(|&&term| !is_offensive(knowledge.text(term)));
    // The name that most often means this very sense is the clearest.
    let rank = |&&term: &&u32| knowledge.senses(term).find(|other| other.0 == sense).map(|other| other.1);
    let name = knowledge.text(*names.min_by_key(rank)?);
    Some(match PartOfSpeech::of_category(knowledge.tables.categories[sense as usize]) {
        _ if key & PART != 0 => format!("parts of, or terms from: {name}"),
        PartOfSpeech::Noun => format!("kinds of {name}"),
        PartOfSpeech::Verb => format!("ways to {name}"),
        _ => format!("ways to say \"{name}\""),
    })
}
