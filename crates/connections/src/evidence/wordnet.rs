//! Tiles that WordNet puts under one heading: synonyms, kinds of one thing, or parts of one.

use hotter_lexicon::PartOfSpeech;
use itertools::Itertools;

use super::links::Links;
use super::{Findings, Tile};
use crate::knowledge::{Knowledge, RankedSense, Sense, Space, Term};

const MOST_STEPS: usize = 6;
/// Only a sense itself and its parent pass on what they are part of.
const MOST_STEPS_TO_A_WHOLE: usize = 2;
/// The breadth of the whole of WordNet, in the tables' unit.
const WIDEST: f32 = 140.0;
const WHOLE_STRENGTH: f32 = 0.7;
const DOUBT_PER_STEP: f32 = 0.05;
const DOUBT_PER_LOG_RANK: f32 = 0.07;
const WEAKEST: f32 = 0.1;
/// Marks a key that stands for being part of a sense, as against being a kind of it.
const PART: u32 = 1 << 31;

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    let links = Links::among(tiles, |tile| tile.headings.iter().copied());
    links.measure_groups(findings);
    links.measure_pairs(findings);
}

/// All that the senses come under. A heading is stronger if it is narrow, near, and of a common sense.
pub fn headings(knowledge: &Knowledge, senses: impl Iterator<Item = RankedSense>) -> Vec<(u32, f32)> {
    let tables = &knowledge.tables;
    let narrowness = |sense: Sense| 1.0 - f32::from(tables.breadths[sense as usize]) / WIDEST;
    let mut found = Vec::new();
    for RankedSense { sense, rank } in senses.filter(|ranked| (ranked.sense as usize) < tables.breadths.len()) {
        let mut level = vec![sense];
        for step in 0..MOST_STEPS {
            let doubt = DOUBT_PER_STEP * step as f32 + DOUBT_PER_LOG_RANK * f32::from(rank).ln_1p();
            found.extend(level.iter().map(|&heading| (heading, narrowness(heading) - doubt)));
            if step < MOST_STEPS_TO_A_WHOLE {
                let wholes = level.iter().flat_map(|&part| tables.wholes.row(part));
                found.extend(wholes.map(|&whole| (whole | PART, WHOLE_STRENGTH - doubt)));
            }
            level = level.iter().flat_map(|&sense| tables.parents.row(sense)).copied().collect_vec();
        }
    }
    found.retain(|&(_, strength)| strength > WEAKEST);
    found
}

/// Whether a heading is of what its holders are part of.
pub fn is_whole(key: u32) -> bool {
    key & PART != 0
}

/// The word class of a heading.
pub fn class(knowledge: &Knowledge, key: u32) -> PartOfSpeech {
    PartOfSpeech::of_category(knowledge.tables.categories[(key & !PART) as usize])
}

/// The terms that name a heading, each with that sense's rank among its own. The lower, the clearer the name.
pub fn names(knowledge: &Knowledge, key: u32) -> impl Iterator<Item = (Term, u8)> {
    let (tables, sense) = (&knowledge.tables, key & !PART);
    let ranks = &tables.sense_ranks[tables.sense_terms.span(sense)];
    tables.sense_terms.row(sense).iter().copied().zip(ranks.iter().copied())
}

/// A heading in words, if it has a name that we know.
pub fn describe(space: &Space, key: u32) -> Option<String> {
    let knowledge = space.knowledge();
    let fit = names(knowledge, key).filter(|&(term, _)| space.is_fit_to_show(knowledge.text(term)));
    let (clearest, _) = fit.min_by_key(|&(_, rank)| rank)?;
    Some(worded(knowledge, key, knowledge.text(clearest)))
}

/// A heading under one of its names.
pub fn worded(knowledge: &Knowledge, key: u32, name: &str) -> String {
    match class(knowledge, key) {
        _ if is_whole(key) => format!("{name} terms"),
        PartOfSpeech::Noun => format!("kinds of {name}"),
        PartOfSpeech::Verb => format!("ways to {name}"),
        _ => format!("ways to say \"{name}\""),
    }
}
