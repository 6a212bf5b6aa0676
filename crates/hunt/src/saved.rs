//! A game as plain data, and its stored form.

use std::num::NonZeroU32;

use hotter_lexicon::{Language, without_wrapping};
use serde::{Deserialize, Serialize};

use crate::paste::is_by_nearness;
use crate::{Clue, Error, Game, Landmark, MAX_CLUES, MAX_LANDMARKS, PasteError, Place, Scale};

/// The saved-game format that this release writes.
pub const SAVE_VERSION: u32 = 2;

/// A game as it is kept in a file or a browser: what the game showed, and nothing that we worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SavedGame {
    /// The format's version.
    pub hotter_save: u32,
    /// Which game it is.
    pub game: Game,
    /// The language that it is played in, once that is known.
    #[serde(default)]
    pub language: Option<Language>,
    /// Whether the player named the language, so that the guesses cannot change it.
    #[serde(default)]
    pub is_language_chosen: bool,
    /// In the order of play, as far as that is known.
    pub clues: Vec<Clue>,
    /// Whether some clues came as a list sorted by nearness, which hides the order of play.
    #[serde(default)]
    pub is_unordered: bool,
    /// The banner's figures.
    #[serde(default)]
    pub banner: Vec<Landmark>,
    /// The horizon, if the player gave one.
    #[serde(default)]
    pub horizon: Option<NonZeroU32>,
    /// What makes it a practice game.
    #[serde(default)]
    pub practice: Option<SavedPractice>,
}

/// The referee's side of a practice game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SavedPractice {
    /// The secret, scrambled so that a glance does not spoil it.
    pub token: String,
    /// The name of the model that scores the guesses.
    pub model: String,
    /// Whether the player gave up.
    pub is_given_up: bool,
}

impl SavedGame {
    /// A game with no guesses yet.
    pub fn new(game: Game) -> Self {
        Self {
            hotter_save: SAVE_VERSION,
            game,
            language: None,
            is_language_chosen: false,
            clues: Vec::new(),
            is_unordered: false,
            banner: Vec::new(),
            horizon: None,
            practice: None,
        }
    }

    /// Whether `text` is meant as a saved game, and not as a paste.
    pub fn is_save(text: &str) -> bool {
        without_wrapping(text).trim_start().starts_with('{') && text.contains("\"hotter_save\"")
    }

    /// Reads the JSON that serialising this gives, or gave in an earlier release.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::from_json(
            &serde_json::from_str(without_wrapping(text)).map_err(|error| Error::BadSave(error.to_string()))?,
        )
    }

    /// As [`read`](Self::read), for JSON that is already parsed.
    pub fn from_json(json: &serde_json::Value) -> Result<Self, Error> {
        if let Some(newer) = json["hotter_save"].as_u64().filter(|&version| version > SAVE_VERSION.into()) {
            return Err(Error::BadSave(format!("its format version {newer} needs a newer hotter")));
        }
        let mut saved = Self::deserialize(json).map_err(|error| Error::BadSave(error.to_string()))?;
        if saved.clues.len() > MAX_CLUES {
            return Err(PasteError::TooManyClues.into());
        } else if saved.banner.len() > MAX_LANDMARKS {
            return Err(PasteError::LongBanner.into());
        } else if saved.hotter_save < SAVE_VERSION {
            saved.migrate_from_version_1();
        }
        Ok(saved)
    }

    /// Version 1 took Pimantle's scores to run from −1 to 1, though a real paste was stored as it stood.
    fn migrate_from_version_1(&mut self) {
        let has_cosines = self.clues.iter().filter_map(|clue| clue.score).all(|score| score.abs() <= 1.0);
        if self.game == Game::Pimantle && has_cosines {
            let out_of_100 = |cosine: f64| (cosine * Scale::TOP * 1e6).round() / 1e6;
            for clue in &mut self.clues {
                clue.score = clue.score.map(out_of_100);
                clue.decimals = clue.score.filter(|&score| score.fract() == 0.0 && score != Scale::TOP).map(|_| 0);
            }
            self.banner
                .iter_mut()
                .filter(|mark| mark.score.abs() <= 1.0)
                .for_each(|mark| mark.score = out_of_100(mark.score));
        }
        self.is_unordered = is_by_nearness(&self.clues, self.game, 3);
        self.hotter_save = SAVE_VERSION;
    }

    /// The clues that count as guesses, which a refused word does not.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = &Clue> + Clone {
        self.clues.iter().filter(|clue| !clue.is_refused())
    }

    /// The clue that names the secret.
    pub fn win(&self) -> Option<&Clue> {
        self.clues.iter().rfind(|clue| clue.is_win(self.game))
    }

    /// Whether its clues give only an order, as `surgeon > biology` does.
    pub fn has_orders(&self) -> bool {
        self.clues.iter().any(|clue| matches!(clue.place, Some(Place::Ordinal(_))))
    }

    /// Whether the clues stand in the order of play.
    pub fn is_ordered(&self) -> bool {
        !self.is_unordered && !self.has_orders() && self.win().is_none_or(|win| self.guesses().next_back() == Some(win))
    }
}
