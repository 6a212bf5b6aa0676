//! Tiles that are only a part of a longer name on a reference list.

use super::Disguise;
use crate::knowledge::End;

pub const CUT_SHORT: Disguise = Disguise {
    link: "each is the start of a longer name",
    wording: ["starts of ", ""],
    undo: |tile, space| {
        let longer = space.lists().starting(&tile.letters).take_while(|_| tile.letters.len() > 1);
        longer.filter(|member| member.len() > tile.letters.len() + 1).map(str::to_owned).collect()
    },
    needs_list: true,
    takes_part: false,
};

pub const FIRST_WORD: Disguise = Disguise {
    link: "each is the first word of a longer name",
    wording: ["first words of ", ""],
    undo: |tile, space| space.lists().with_word_at(End::First, &tile.text).map(str::to_owned).collect(),
    needs_list: true,
    takes_part: false,
};

pub const LAST_WORD: Disguise = Disguise {
    link: "each is the last word of a longer name",
    wording: ["last words of ", ""],
    undo: |tile, space| space.lists().with_word_at(End::Last, &tile.text).map(str::to_owned).collect(),
    needs_list: true,
    takes_part: false,
};
