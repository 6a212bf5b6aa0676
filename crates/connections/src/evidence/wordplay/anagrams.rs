//! Tiles that are other words scrambled, or one another.

use std::sync::LazyLock;

use hotter_lexicon::Lexicon;
use itertools::Itertools;

use super::{Disguise, Pattern};

/// How many of the commonest words a tile may be an anagram of.
const COMMON_WORDS: usize = 30_000;

pub const SCRAMBLED: Disguise = Disguise {
    link: "each is an anagram",
    verb: "anagrams of",
    undo: |tile| {
        static WORDS: LazyLock<Vec<(u64, &str)>> = LazyLock::new(|| {
            let common = Lexicon::english().entries().take(COMMON_WORDS).map(|entry| entry.word());
            common.filter(|word| word.len() > 2).map(|word| (tally(word), word)).collect()
        });
        let (wanted, letters) = (tally(&tile.letters), sorted(&tile.letters));
        let alike = WORDS.iter().filter(|&&(tally, word)| tally == wanted && sorted(word) == letters);
        alike.map(|(_, word)| (*word).to_owned()).collect()
    },
    needs_list: false,
    takes_part: false,
};

pub const SAME_LETTERS: Pattern = Pattern {
    link: "they are spelt with the same letters",
    forms: |tile| Vec::from_iter((tile.letters.len() > 2).then(|| (sorted(&tile.letters), 1e-4))),
    describe: |_| "anagrams of one another".to_owned(),
};

fn sorted(word: &str) -> String {
    word.chars().sorted().collect()
}

/// The same for all anagrams, and much quicker than sorting every word.
fn tally(word: &str) -> u64 {
    word.bytes().fold(0, |sum, letter| sum.wrapping_add(1 << (2 * (letter % 32))))
}
