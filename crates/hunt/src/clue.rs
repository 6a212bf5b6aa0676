//! What a game said, kept as it was shown.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::BANDS;
use crate::{Game, Scale};

/// What the game said about one guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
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

    /// Whether it names the secret.
    pub fn is_win(&self, game: Game) -> bool {
        match (self.score, self.place) {
            (_, Some(Place::Found)) => true,
            (None, Some(Place::Number(rank))) if game.rules().scale.is_none() => game.is_winning_value(rank.into()),
            (score, _) => game.rules().scale.is_some() && score == Some(Scale::TOP),
        }
    }

    /// Puts the clues of one game in order: higher is nearer.
    pub fn nearness(&self, game: Game) -> f64 {
        match (self.score, self.place) {
            _ if self.is_win(game) => f64::INFINITY,
            (_, Some(Place::Refused)) => f64::NEG_INFINITY,
            (Some(score), _) => score,
            (_, Some(Place::Number(rank) | Place::Ordinal(rank))) => -f64::from(rank),
            _ => f64::MIN,
        }
    }

    /// Whether one secret could have given both values to one word.
    pub fn agrees_with(&self, other: &Self, game: Game) -> bool {
        match self.cosine(game).zip(other.cosine(game)) {
            Some((a, b)) => (a.cosine - b.cosine).abs() <= 1.01 * a.tolerance.max(b.tolerance),
            None => self.nearness(game) == other.nearness(game),
        }
    }

    /// The score and rank in the game's own form, such as `21.55 #808 Warm` or `90 away`.
    pub fn shown(&self, game: Game) -> String {
        let place = match (game, self.place) {
            (Game::Pimantle, Some(Place::Number(rank))) => format!("#{rank} {}", Place::band_of(rank)),
            (Game::Proximity, Some(Place::Number(rank))) if rank > 0 => format!("{rank} away"),
            (_, Some(Place::Ordinal(place))) => format!("#{place}"),
            _ => return self.value(),
        };
        format!("{} {place}", Self { place: None, ..self.clone() }.value()).trim_start().to_owned()
    }

    /// The score and rank, in a form that the paste reader takes.
    pub fn value(&self) -> String {
        let decimals = usize::from(self.decimals.unwrap_or(Scale::DECIMALS).min(Scale::DECIMALS));
        let parts = [self.score.map(|score| format!("{score:.decimals$}")), self.place.map(|place| place.to_string())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Place {
    /// Pimantle's label for a rank.
    pub fn band_of(rank: u32) -> Self {
        Self::Band(BANDS.partition_point(|band| band.1 <= rank) as u8)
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
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Landmark {
    /// 1 for the nearest word.
    pub rank: u32,
    /// On the game's scale.
    pub score: f64,
}
