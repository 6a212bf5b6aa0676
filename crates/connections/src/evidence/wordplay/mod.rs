//! Groups that turn on letters or sounds.
//!
//! A [`Disguise`] turns each tile into the words that it might stand for, and a group is four tiles whose words
//! belong together. A [`Pattern`] is something that the tiles themselves share, such as a rhyme.

mod anagrams;
mod edits;
mod hidden;
mod names;
mod sounds;
mod spelling;
mod unmask;

use itertools::Itertools;

use super::links::{Claim, Links, shared};
use super::{Evidence, Family, Findings, Theory, Tile};
use crate::knowledge::Space;
use crate::{Reason, TileSet};
use unmask::Reading;

/// One way to turn a word into a tile.
struct Disguise {
    /// The kind of link, for a hint.
    link: &'static str,
    /// What stands before and after the theme in an explanation: "ending with " numbers, or trees " plus a letter".
    wording: [&'static str; 2],
    /// The strings that a tile might stand for. Those that are not words are dropped later.
    undo: fn(&Tile, &Space) -> Vec<String>,
    /// Whether it yields so many words that only a reference list can pick out the right ones.
    needs_list: bool,
    /// Whether the word is only a part of the tile.
    takes_part: bool,
}

/// Something that tiles can have in common in their letters or sounds.
struct Pattern {
    link: &'static str,
    /// The forms of it that a tile has, each with the chance that any other tile would have it too.
    forms: fn(&Tile, &Space) -> Vec<(String, f32)>,
    /// Explains one form.
    describe: fn(&str) -> String,
}

const DISGUISES: [Disguise; 15] = [
    hidden::AT_START,
    hidden::AT_END,
    hidden::INSIDE,
    edits::ADDED_FIRST,
    edits::ADDED_LATER,
    edits::DROPPED_FIRST,
    edits::DROPPED_LATER,
    edits::CHANGED_FIRST,
    edits::CHANGED_LATER,
    names::CUT_SHORT,
    names::FIRST_WORD,
    names::LAST_WORD,
    anagrams::REVERSED,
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
            let Reading { group, is_whole, features, text } = reading;
            let reason = reason(disguise.link, text);
            findings.theories.push(Theory { family: Family::Disguise, group, is_whole, features, reason });
        }
    }
    for pattern in &PATTERNS {
        match_pattern(pattern, tiles, space, findings);
    }
}

fn reason(link: &str, text: String) -> Reason {
    Reason { evidence: Evidence::Wordplay, link: link.to_owned(), text }
}

fn match_pattern(pattern: &Pattern, tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let of_tiles = tiles.iter().map(|tile| (pattern.forms)(tile, space)).collect_vec();
    let forms = of_tiles.iter().flatten().map(|form| &form.0).sorted().dedup().collect_vec();
    let mut claims = Vec::new();
    for (tile, own) in of_tiles.iter().enumerate() {
        let key = |form| forms.partition_point(|other| *other < form) as u32;
        claims.extend(own.iter().map(|(form, chance)| Claim { tile, key: key(form), strength: -chance.ln() }));
    }
    let links = Links::new(shared(claims));
    for &group in TileSet::groups() {
        if let Some(link) = links.best(group) {
            let is_whole = link.holders.covers(group);
            let features = vec![link.mean(group), is_whole.into(), link.rivals(group)];
            let reason = reason(pattern.link, (pattern.describe)(forms[link.key as usize]));
            findings.theories.push(Theory { family: Family::Pattern, group, is_whole, features, reason });
        }
    }
}
