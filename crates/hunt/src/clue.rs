//! What a game said, kept as it was shown.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::BANDS;
use crate::{Game, Scale};

/// What the game said about one guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clue {
    /// The guess as it was typed.
    pub word: String,
    /// The score, on the game's scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// The decimals that the score was written with, if fewer than the game shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decimals: Option<u8>,
    /// The rank column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The line of the paste that it came from, from 1.
    #[serde(skip)]
    pub line: Option<usize>,
}

/// The rank column of a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// A bare number, in the game's own numbering.
    Number(u32),
    /// Semantle's `N/1000`.
    OutOfThousand(u32),
    /// One of Pimantle's labels, from 0 for the hottest.
    Band(u8),
    /// Only its place in an order of the guesses is known, from 1 for the best.
    Ordinal(u32),
    /// Past the horizon.
    Cold,
    /// The game did not accept the word.
    Refused,
    /// The word is the secret.
    Found,
}

/// A cosine, as closely as a score gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    /// A mistyped score may put this past 1.
    pub cosine: f32,
    /// How far the true cosine may lie to either side.
    pub tolerance: f32,
}

impl Clue {
    /// A guess with its score.
    pub fn scored(word: &str, score: f64) -> Self {
        Self { word: word.into(), score: Some(score), ..Self::default() }
    }

    /// A guess with only a rank column.
    pub fn placed(word: &str, place: Place) -> Self {
        Self { word: word.into(), place: Some(place), ..Self::default() }
    }

    /// Whether the game did not accept the word.
    pub fn is_refused(&self) -> bool {
        self.place == Some(Place::Refused)
    }

    /// The cosine that its score stands for, if it has one.
    pub fn cosine(&self, game: Game) -> Option<Shown> {
        let (score, scale) = self.score.zip(game.rules().scale)?;
        let tolerance = scale.tolerance(score, self.decimals.unwrap_or(Scale::DECIMALS));
        Some(Shown { cosine: scale.cosine(score), tolerance })
    }

    /// The score and rank, in a form that the paste reader takes.
    pub fn value(&self) -> String {
        let decimals = usize::from(self.decimals.unwrap_or(Scale::DECIMALS).min(Scale::DECIMALS));
        let parts = [self.score.map(|score| format!("{score:.decimals$}")), self.place.map(|place| place.to_string())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.word, self.value())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::OutOfThousand(number) => write!(formatter, "{number}/1000"),
            Self::Band(band) => formatter.write_str(BANDS.get(usize::from(*band)).map_or("--", |band| band.0)),
            Self::Ordinal(place) => write!(formatter, "[{place}]"),
            Self::Cold => formatter.write_str("cold"),
            Self::Refused => formatter.write_str("unknown"),
            Self::Found => formatter.write_str("found"),
        }
    }
}

/// One figure of a banner: the score of the secret's `rank`-th nearest word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landmark {
    /// 1 for the nearest word.
    pub rank: u32,
    /// On the game's scale.
    pub score: f64,
}
