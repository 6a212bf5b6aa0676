use std::num::NonZeroU32;

use hotter_lexicon::without_wrapping;
use serde::{Deserialize, Serialize};

use crate::{Clue, Error, Game, Landmark, Session};

/// The saved-game format that this release writes.
pub const SAVE_VERSION: u32 = 1;

/// A game as it is kept in a file or a browser: what the game showed, and nothing about our model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The format's version.
    pub hotter_save: u32,
    /// Which game it is.
    pub game: Game,
    /// In the order of play.
    pub clues: Vec<Clue>,
    /// The banner's figures.
    #[serde(default)]
    pub banner: Vec<Landmark>,
    /// The horizon, if the player gave one.
    #[serde(default)]
    pub horizon: Option<NonZeroU32>,
}

impl SavedGame {
    /// Whether `text` is meant as a saved game, and not as a paste.
    pub fn is_save(text: &str) -> bool {
        without_wrapping(text).trim_start().starts_with('{') && text.contains("\"hotter_save\"")
    }

    /// Reads the JSON that serialising this gives.
    pub fn read(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Version {
            hotter_save: u32,
        }
        let text = without_wrapping(text);
        let bad = |error: serde_json::Error| Error::BadSave(error.to_string());
        match serde_json::from_str::<Version>(text).map_err(bad)?.hotter_save {
            ..=SAVE_VERSION => serde_json::from_str(text).map_err(bad),
            newer => Err(Error::BadSave(format!("its format version {newer} needs a newer hotter"))),
        }
    }
}

impl Session {
    /// Takes up a saved game's clues, and its horizon unless this session has been given one.
    pub fn resume(&mut self, saved: SavedGame) -> Result<(), Error> {
        if saved.game != self.solver().game() {
            return Err(Error::OtherGame(saved.game));
        }
        if let Some(horizon) = saved.horizon.filter(|_| self.solver().options().horizon.is_none()) {
            self.switch_to(self.solver().with(|options| options.horizon = Some(horizon.get()))?);
        }
        self.extend(saved.clues, saved.banner)
    }

    /// The game so far.
    pub fn save(&self) -> SavedGame {
        SavedGame {
            hotter_save: SAVE_VERSION,
            game: self.solver().game(),
            clues: self.clues().to_vec(),
            banner: self.banner().to_vec(),
            horizon: self.solver().options().horizon.and_then(NonZeroU32::new),
        }
    }
}
