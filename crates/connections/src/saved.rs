//! A game in progress, as the page keeps it and as a file holds it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Board, Category, Colour, Error, MAX_MISTAKES, MAX_TURNS, Paste, Session, TileSet, Turn, Verdict};

/// Version 1 had no titles, colours or unlisted mistakes, and its tiles were in alphabetical order.
const VERSION: u32 = 2;

/// A board and its turns, in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SavedBoard {
    /// The version of this format.
    pub version: u32,
    /// Row by row.
    pub tiles: Vec<String>,
    /// In the order played.
    pub turns: Vec<SavedTurn>,
    /// Mistakes that the game has counted, but whose tiles we were not told.
    #[serde(default)]
    pub unlisted_mistakes: usize,
}

/// One turn of a [`SavedBoard`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct SavedTurn {
    /// The guess.
    pub tiles: Vec<String>,
    /// What the game said.
    pub verdict: Verdict,
    /// The title that the game gave a correct guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The colour that the game gave a correct guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

impl SavedBoard {
    /// Whether `text` is a saved board, of any version.
    pub fn is_save(text: &str) -> bool {
        let value: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        ["tiles", "turns"].iter().all(|field| value.get(field).is_some())
    }

    /// Reads the JSON.
    pub fn read(text: &str) -> Result<Self, Error> {
        let damaged = |error: serde_json::Error| Error::DamagedSave(error.to_string());
        let value: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        // A newer format may have another shape, so its version is looked at first.
        if value["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(Error::NewerSave);
        }
        Self::deserialize(value).map_err(damaged)
    }
}

impl SavedTurn {
    fn on(&self, board: &Board) -> Result<(Turn, Option<Category>), Error> {
        let turn = Turn { guess: board.group(&self.tiles)?, verdict: self.verdict };
        let found = Category { title: self.title.clone().unwrap_or_default(), colour: self.colour, tiles: turn.guess };
        Ok((turn, (self.verdict == Verdict::Correct).then_some(found)))
    }
}

impl TryFrom<SavedBoard> for Paste {
    type Error = Error;

    fn try_from(saved: SavedBoard) -> Result<Self, Error> {
        if saved.version > VERSION {
            return Err(Error::NewerSave);
        }
        if saved.turns.len() > MAX_TURNS {
            return Err(Error::ManyTurns);
        }
        let board = Board::new(saved.tiles)?;
        let (turns, found): (_, Vec<_>) =
            saved.turns.iter().map(|turn| turn.on(&board)).process_results(|turns| turns.unzip())?;
        let found = found.into_iter().flatten().collect();
        Ok(Self { board, turns, found, unlisted_mistakes: saved.unlisted_mistakes.min(MAX_MISTAKES) })
    }
}

impl Session {
    /// The game so far. It holds nothing of a practice game's answer but the groups found.
    pub fn save(&self) -> SavedBoard {
        let saved = |turn: &Turn| {
            let found = self.found(turn.guess);
            SavedTurn {
                tiles: self.board().names(turn.guess),
                verdict: turn.verdict,
                title: found.map(|category| category.title.clone()).filter(|title| !title.is_empty()),
                colour: found.and_then(|category| category.colour),
            }
        };
        SavedBoard {
            version: VERSION,
            tiles: self.board().laid_out(TileSet::ALL),
            turns: self.turns().iter().map(saved).collect(),
            unlisted_mistakes: self.unlisted_mistakes(),
        }
    }

    /// Replaces the game so far with a saved one on the same tiles. An error changes nothing.
    pub fn resume(&mut self, saved: SavedBoard) -> Result<(), Error> {
        self.take_up(saved.try_into()?)
    }

    /// Like [`Self::record`], for tiles given by name.
    pub fn record_saved(&mut self, turn: &SavedTurn) -> Result<(), Error> {
        let (turn, found) = turn.on(self.board())?;
        self.record_with(turn, found)
    }
}
