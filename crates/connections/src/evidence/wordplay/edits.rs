//! Words with a letter added, dropped or changed.

use std::ops::Range;

use super::{Disguise, Tile};

/// Longer tiles have no neighbours worth the search.
const MOST_LETTERS: usize = 14;

pub const ADDED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter added",
    wording: ["", " plus a first letter"],
    undo: |tile, _| spliced(tile, 0..1, 1, false),
    needs_list: false,
    takes_part: false,
};

pub const ADDED_LATER: Disguise = Disguise {
    link: "each is a word with a letter added",
    wording: ["", " plus a letter"],
    undo: |tile, _| spliced(tile, 1..MOST_LETTERS, 1, false),
    needs_list: false,
    takes_part: false,
};

pub const DROPPED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter dropped",
    wording: ["", " minus the first letter"],
    undo: |tile, _| spliced(tile, 0..1, 0, true),
    needs_list: false,
    takes_part: false,
};

pub const DROPPED_LATER: Disguise = Disguise {
    link: "each is a word with a letter dropped",
    wording: ["", " minus the last letter"],
    undo: |tile, _| spliced(tile, tile.letters.len()..MOST_LETTERS, 0, true),
    needs_list: false,
    takes_part: false,
};

pub const CHANGED_FIRST: Disguise = Disguise {
    link: "each is a word with a letter changed",
    wording: ["", " with the first letter changed"],
    undo: |tile, _| spliced(tile, 0..1, 1, true),
    needs_list: true,
    takes_part: false,
};

pub const CHANGED_LATER: Disguise = Disguise {
    link: "each is a word with a letter changed",
    wording: ["", " with a letter changed"],
    undo: |tile, _| spliced(tile, 1..MOST_LETTERS, 1, true),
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
