//! Tiles that are other words scrambled, or one another.

use itertools::Itertools;

use super::{Disguise, Pattern};

/// Roughly how often one tile is an anagram of another by chance.
const ANAGRAM_CHANCE: f32 = 1e-4;

pub const SCRAMBLED: Disguise = Disguise {
    link: "each is an anagram",
    wording: ["anagrams of ", ""],
    undo: |tile, space| space.anagrams(&tile.letters).map(str::to_owned).collect(),
    needs_list: false,
    takes_part: false,
};

pub const REVERSED: Disguise = Disguise {
    link: "each is a word spelt backwards",
    wording: ["", " backwards"],
    undo: |tile, _| vec![tile.letters.chars().rev().collect()],
    needs_list: false,
    takes_part: false,
};

pub const SAME_LETTERS: Pattern = Pattern {
    link: "they are spelt with the same letters",
    forms: |tile, _| Vec::from_iter((tile.letters.len() > 2).then(|| (sorted(&tile.letters), ANAGRAM_CHANCE))),
    describe: |_| "anagrams of one another".to_owned(),
};

fn sorted(word: &str) -> String {
    word.chars().sorted().collect()
}
