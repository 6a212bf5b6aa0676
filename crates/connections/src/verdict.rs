use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::letters_and_digits;
use crate::{Error, MAX_TILE_CHARS, TileSet};

/// The mistake that ends a game.
pub const MAX_MISTAKES: usize = 4;

/// What the game says about a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Verdict {
    /// The four tiles are a group.
    #[serde(rename = "correct")]
    Correct,
    /// Three of them share a group. This costs a mistake.
    #[serde(rename = "one away")]
    OneAway,
    /// No three of them share a group.
    #[serde(rename = "wrong")]
    Wrong,
}

impl Verdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 3] = [Self::Correct, Self::OneAway, Self::Wrong];

    /// The verdict on `guess` when the answer is `groups`.
    pub fn of(guess: TileSet, groups: impl IntoIterator<Item = TileSet>) -> Self {
        match groups.into_iter().map(|group| group.overlap(guess)).max() {
            Some(4) => Self::Correct,
            Some(3) => Self::OneAway,
            _ => Self::Wrong,
        }
    }

    /// Reads the game's wording, and nothing shorter that could be a tile.
    pub(crate) fn spelt_out(text: &str) -> Option<Self> {
        match letters_and_digits(text).as_str() {
            "correct" | "found" | "solved" => Some(Self::Correct),
            "oneaway" | "1away" => Some(Self::OneAway),
            "wrong" | "incorrect" => Some(Self::Wrong),
            _ => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Correct => "correct",
            Self::OneAway => "one away",
            Self::Wrong => "wrong",
        })
    }
}

/// Takes the game's wording in any case, and the short forms `c`, `o` and `w`.
impl FromStr for Verdict {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match letters_and_digits(text).as_str() {
            "c" | "y" | "yes" | "right" => Ok(Self::Correct),
            "o" | "1" | "one" | "away" => Ok(Self::OneAway),
            "w" | "n" | "no" => Ok(Self::Wrong),
            _ => Self::spelt_out(text)
                .ok_or_else(|| Error::UnknownVerdict(text.trim().chars().take(MAX_TILE_CHARS).collect())),
        }
    }
}

/// A guess and what the game said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Four tiles.
    pub guess: TileSet,
    /// The game's answer.
    pub verdict: Verdict,
}

impl Turn {
    /// How many of `turns` cost a mistake.
    pub fn mistakes(turns: &[Self]) -> usize {
        turns.iter().filter(|turn| turn.verdict != Verdict::Correct).count()
    }

    /// The tiles that `turns` leave on the board.
    pub fn remaining(turns: &[Self]) -> TileSet {
        let found = turns.iter().filter(|turn| turn.verdict == Verdict::Correct);
        found.fold(TileSet::ALL, |left, turn| left - turn.guess)
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardStatus"))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There are groups to find and mistakes to spare.
    Playing,
    /// All four groups were found in time.
    Won,
    /// The fourth mistake was made.
    Lost,
}

impl Status {
    /// The state of a game after `turns`.
    pub fn after(turns: &[Turn]) -> Self {
        if Turn::mistakes(turns) >= MAX_MISTAKES {
            Self::Lost
        } else if Turn::remaining(turns).is_empty() {
            Self::Won
        } else {
            Self::Playing
        }
    }
}
