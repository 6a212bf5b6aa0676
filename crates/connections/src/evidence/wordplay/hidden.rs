//! Words hidden within tiles: the ONE in OZONE.

use itertools::Itertools;

use super::{Disguise, Tile};

pub const AT_START: Disguise = Disguise {
    link: "each starts with a hidden word",
    wording: ["starting with ", ""],
    undo: |tile, _| {
        cuts(tile).map(|cut| tile.letters[..cut].to_owned()).filter(|word| stands_out(tile, word)).collect()
    },
    needs_list: false,
    takes_part: true,
};

pub const AT_END: Disguise = Disguise {
    link: "each ends with a hidden word",
    wording: ["ending with ", ""],
    undo: |tile, _| {
        cuts(tile).map(|cut| tile.letters[cut..].to_owned()).filter(|word| stands_out(tile, word)).collect()
    },
    needs_list: false,
    takes_part: true,
};

pub const INSIDE: Disguise = Disguise {
    link: "each has a word hidden inside it",
    wording: ["hidden ", ""],
    undo: |tile, _| {
        let spans = cuts(tile).tuple_combinations().filter(|(start, end)| (3..=8).contains(&(end - start)));
        spans.map(|(start, end)| tile.letters[start..end].to_owned()).collect()
    },
    needs_list: true,
    takes_part: true,
};

/// The places between letters.
fn cuts(tile: &Tile) -> impl Iterator<Item = usize> + Clone {
    tile.letters.char_indices().skip(1).map(|(at, _)| at)
}

/// Every tile starts and ends with some letter, so one counts only if it stands alone.
fn stands_out(tile: &Tile, word: &str) -> bool {
    word.len() > 1 || tile.words().any(|own| own == word)
}
