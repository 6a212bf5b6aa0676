//! Patterns in the letters of the tiles themselves.

use itertools::Itertools;

use super::Pattern;

const LINK: &str = "look at how they are spelt";
/// Roughly how often a tile has each pattern by chance.
const PALINDROME_CHANCE: f32 = 0.003;
const REPEAT_CHANCE: f32 = 0.002;
const ENDING_CHANCE: f32 = 0.02;
const ENDING_LETTERS: usize = 4;

pub const PALINDROME: Pattern = Pattern {
    link: LINK,
    forms: |tile, _| {
        let is_mirrored = tile.letters.chars().nth(2).is_some() && tile.letters.chars().eq(tile.letters.chars().rev());
        Vec::from_iter(is_mirrored.then(|| (String::new(), PALINDROME_CHANCE)))
    },
    describe: |_| "palindromes".to_owned(),
};

pub const REPEATED: Pattern = Pattern {
    link: LINK,
    forms: |tile, _| {
        let halves = tile.letters.split_at_checked(tile.letters.len() / 2).filter(|(first, _)| first.len() > 1);
        let starts_double = tile.letters.chars().next_tuple().is_some_and(|(first, second)| first == second);
        let forms = [
            (halves.is_some_and(|(first, second)| first == second), "is one part said twice"),
            (starts_double, "starts with a double letter"),
        ];
        forms.into_iter().filter(|&(fits, _)| fits).map(|(_, form)| (form.to_owned(), REPEAT_CHANCE)).collect()
    },
    describe: |form| format!("each {form}"),
};

pub const SAME_ENDING: Pattern = Pattern {
    link: LINK,
    forms: |tile, _| {
        let ending = tile
            .letters
            .get(tile.letters.len().saturating_sub(ENDING_LETTERS)..)
            .filter(|ending| ending.len() == ENDING_LETTERS);
        let is_suffix = |ending: &&str| ["ing", "tion", "ers", "ed"].iter().any(|suffix| ending.ends_with(suffix));
        Vec::from_iter(ending.filter(|ending| !is_suffix(ending)).map(|ending| (ending.to_owned(), ENDING_CHANCE)))
    },
    describe: |ending| format!("each ends in {}", ending.to_uppercase()),
};
