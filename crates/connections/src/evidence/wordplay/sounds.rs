//! Tiles that sound like other words, or like one another.

use super::{Disguise, Pattern, Tile};
use crate::knowledge::{Knowledge, Rows};

/// About how many words the sets of rhymes are drawn from.
const SPOKEN_WORDS: f32 = 20_000.0;
/// Tiles are mostly short words, which rhyme far more often than the dictionary's do.
const SHORT_WORD_ODDS: f32 = 4.0;
/// Roughly how often a tile has each pattern by chance.
const MOST_RHYME_CHANCE: f32 = 0.5;
const HOMOPHONE_CHANCE: f32 = 1e-4;
const SILENT_START_CHANCE: f32 = 0.005;
const SILENT_STARTS: [&str; 9] = ["kn", "gn", "wr", "ps", "pn", "pt", "mn", "ts", "cz"];

pub const HOMOPHONE: Disguise = Disguise {
    link: "each sounds like another word",
    wording: ["homophones of ", ""],
    undo: |tile, space| {
        let knowledge = space.knowledge();
        let sets = sets_of(tile, knowledge, &knowledge.homophone_sets_of).iter();
        sets.flat_map(|&set| knowledge.tables.homophones.row(set))
            .map(|&term| knowledge.text(term).to_owned())
            .collect()
    },
    needs_list: false,
    takes_part: false,
};

pub const SAME_SOUND: Pattern = Pattern {
    link: "they sound alike",
    forms: |tile, space| {
        let knowledge = space.knowledge();
        sets_of(tile, knowledge, &knowledge.homophone_sets_of)
            .iter()
            .map(|set| (set.to_string(), HOMOPHONE_CHANCE))
            .collect()
    },
    describe: |_| "homophones of one another".to_owned(),
};

pub const RHYME: Pattern = Pattern {
    link: "they sound alike",
    forms: |tile, space| {
        let knowledge = space.knowledge();
        let chance = |set| {
            (SHORT_WORD_ODDS * knowledge.tables.rhymes.row(set).len() as f32 / SPOKEN_WORDS).min(MOST_RHYME_CHANCE)
        };
        sets_of(tile, knowledge, &knowledge.rhyme_sets_of).iter().map(|&set| (set.to_string(), chance(set))).collect()
    },
    describe: |_| "rhymes".to_owned(),
};

pub const SILENT_START: Pattern = Pattern {
    link: "look at how they are spelt",
    forms: |tile, _| {
        let is_silent = SILENT_STARTS.iter().any(|start| tile.letters.starts_with(start));
        Vec::from_iter(is_silent.then(|| (String::new(), SILENT_START_CHANCE)))
    },
    describe: |_| "starting with a silent letter".to_owned(),
};

fn sets_of<'a>(tile: &Tile, knowledge: &Knowledge, index: &'a Rows) -> &'a [u32] {
    knowledge.term(&tile.letters).map_or(&[], |term| index.row(term))
}
