//! Groups that turn on letters or sounds.
//!
//! A [`Disguise`] turns each tile into the words that it might stand for, and a group is four tiles whose words
//! belong together. A [`Pattern`] is something that the tiles themselves share, such as a rhyme.

mod anagrams;
mod edits;
mod hidden;
mod sounds;
mod spelling;
mod unmask;

use itertools::Itertools;

use super::links::{Claim, Links, shared};
use super::{Family, Findings, Tile};
use crate::TileSet;
use crate::knowledge::Space;

/// One way to turn a word into a tile.
struct Disguise {
    /// The kind of link, for a hint.
    link: &'static str,
    /// Starts an explanation: "end with" a number.
    verb: &'static str,
    /// The strings that a tile might stand for. Those that are not words are dropped later.
    undo: fn(&Tile) -> Vec<String>,
    /// Whether it yields so many words that only a reference list can pick out the right ones.
    needs_list: bool,
    /// Whether the word is only a part of the tile.
    takes_part: bool,
}

/// Something that tiles can have in common in their letters or sounds.
struct Pattern {
    link: &'static str,
    /// The forms of it that a tile has, each with the chance that any other tile would have it too.
    forms: fn(&Tile) -> Vec<(String, f32)>,
    /// Explains one form.
    describe: fn(&str) -> String,
}

const DISGUISES: [Disguise; 12] = [
    hidden::AT_START,
    hidden::AT_END,
    hidden::INSIDE,
    edits::ADDED_FIRST,
    edits::ADDED_LATER,
    edits::DROPPED_FIRST,
    edits::DROPPED_LATER,
    edits::CHANGED_FIRST,
    edits::CHANGED_LATER,
    edits::CUT_SHORT,
    anagrams::SCRAMBLED,
    sounds::HOMOPHONE,
];

const PATTERNS: [Pattern; 7] = [
    anagrams::SAME_LETTERS,
    sounds::SAME_SOUND,
    sounds::RHYME,
    spelling::PALINDROME,
    spelling::REPEATED,
    spelling::SAME_ENDING,
    sounds::SILENT_START,
];

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    for (at, disguise) in DISGUISES.iter().enumerate() {
        for mut reading in unmask::readings(disguise, tiles, space) {
            reading.features.extend((0..DISGUISES.len()).map(|other| f32::from(other == at)));
            findings.propose(Family::Disguise, reading.group, reading.features, disguise.link, reading.text);
        }
    }
    for pattern in &PATTERNS {
        match_pattern(pattern, tiles, findings);
    }
}

fn match_pattern(pattern: &Pattern, tiles: &[Tile], findings: &mut Findings) {
    let of_tiles = tiles.iter().map(pattern.forms).collect_vec();
    let forms = of_tiles.iter().flatten().map(|form| &form.0).sorted().dedup().collect_vec();
    let mut claims = Vec::new();
    for (tile, own) in of_tiles.iter().enumerate() {
        let key = |form| forms.partition_point(|other| *other < form) as u32;
        claims.extend(own.iter().map(|(form, chance)| Claim { tile, key: key(form), strength: -chance.ln() }));
    }
    let links = Links::new(shared(claims));
    for &group in TileSet::groups() {
        if let Some(link) = links.best(group) {
            let features = vec![link.mean(group), link.holders.covers(group).into(), link.rivals(group)];
            findings.propose(
                Family::Pattern,
                group,
                features,
                pattern.link,
                (pattern.describe)(forms[link.key as usize]),
            );
        }
    }
}
