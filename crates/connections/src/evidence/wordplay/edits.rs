//! Words with a letter added, dropped or changed, or cut short.

use std::ops::Range;

use super::{Disguise, Tile};
use crate::knowledge::Lists;

/// Longer tiles have no neighbours worth the search.
const MOST_LETTERS: usize = 14;

pub const ADDED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter added",
    verb: "a letter added in front of",
    undo: |tile| spliced(tile, 0..1, 1, false),
    needs_list: false,
    takes_part: false,
};

pub const ADDED_LATER: Disguise = Disguise {
    link: "each is a word with a letter added",
    verb: "a letter added to",
    undo: |tile| spliced(tile, 1..MOST_LETTERS, 1, false),
    needs_list: false,
    takes_part: false,
};

pub const DROPPED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter dropped",
    verb: "the first letter dropped from",
    undo: |tile| spliced(tile, 0..1, 0, true),
    needs_list: false,
    takes_part: false,
};

pub const DROPPED_LATER: Disguise = Disguise {
    link: "each is a word with a letter dropped",
    verb: "the last letter dropped from",
    undo: |tile| spliced(tile, tile.letters.len()..MOST_LETTERS, 0, true),
    needs_list: false,
    takes_part: false,
};

pub const CHANGED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter changed",
    verb: "the first letter changed in",
    undo: |tile| spliced(tile, 0..1, 1, true),
    needs_list: true,
    takes_part: false,
};

pub const CHANGED_LATER: Disguise = Disguise {
    link: "each is a word with a letter changed",
    verb: "a letter changed in",
    undo: |tile| spliced(tile, 1..MOST_LETTERS, 1, true),
    needs_list: true,
    takes_part: false,
};

pub const CUT_SHORT: Disguise = Disguise {
    link: "each is the start of a longer name",
    verb: "the starts of",
    undo: |tile| {
        let longer = Lists::get().starting(&tile.letters).take_while(|_| tile.letters.len() > 1);
        longer
            .filter(|(member, _)| member.len() > tile.letters.len() + 1)
            .map(|(member, _)| member.to_owned())
            .collect()
    },
    needs_list: true,
    takes_part: false,
};

/// The tile with `removed` letters taken out at each of `places`, and each letter put in if `inserts`.
fn spliced(tile: &Tile, places: Range<usize>, removed: usize, inserts: bool) -> Vec<String> {
    let letters = &tile.letters;
    let mut words = Vec::new();
    for at in places.filter(|_| (2..=MOST_LETTERS).contains(&letters.len())) {
        let (Some(before), Some(after)) = (letters.get(..at), letters.get(at + removed..)) else { continue };
        if inserts {
            words.extend(('a'..='z').map(|letter| format!("{before}{letter}{after}")));
        } else {
            words.push([before, after].concat());
        }
    }
    words.retain(|word| word.len() > 2);
    words
}
