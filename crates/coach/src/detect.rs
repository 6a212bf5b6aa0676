//! Which game a paste is from, and which kept game it goes on with.

use hotter_connections::Board;
use hotter_hunt::{Kinship, Paste, SavedGame, detect_game};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board;

/// Text from the player, with the games that are kept.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "DetectRequest"))]
pub struct Request {
    /// The paste.
    pub text: String,
    /// Saved games of any kind, newest first.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(optional, type = "unknown[]"))]
    pub saved: Option<Vec<Value>>,
}

/// What the text is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "DetectReply"))]
pub struct Reply {
    /// The names of the games that it could be, likeliest first.
    pub games: Vec<&'static str>,
    /// Whether it shows something that only the first one does.
    pub sure: bool,
    /// The place in `saved` of the game that it repeats or has grown from.
    pub continues: Option<usize>,
}

const CONNECTIONS: &str = "connections";

pub(crate) fn answer(Request { text, saved }: &Request) -> Reply {
    let mut kept = saved.iter().flatten();
    if hotter_connections::looks_like_board(text) {
        let pasted = hotter_connections::Paste::parse(text).ok();
        let has_its_tiles = |json: &Value| {
            let saved = board::Saved::deserialize(json).ok().filter(|saved| saved.practice.is_none());
            let board = saved.and_then(|saved| Board::new(saved.board.tiles).ok());
            board.zip(pasted.as_ref()).is_some_and(|(board, pasted)| board.has_tiles_of(&pasted.board))
        };
        return Reply { games: vec![CONNECTIONS], sure: true, continues: kept.position(has_its_tiles) };
    }
    let (games, sure, paste) = match SavedGame::read(text) {
        Ok(SavedGame { game, clues, .. }) => {
            (vec![game], true, Some(Paste { clues, is_table: true, ..Paste::default() }))
        }
        Err(_) => {
            let detected = detect_game(text);
            (detected.games, detected.is_sure, None)
        }
    };
    let pastes: Vec<_> =
        games.iter().filter_map(|&game| Some((game, paste.clone().or(Paste::read(text, game).ok())?))).collect();
    let continued = |json: &Value| {
        let saved = SavedGame::from_json(json).ok().filter(|saved| saved.practice.is_none())?;
        let (game, paste) = pastes.iter().find(|(game, _)| *game == saved.game)?;
        (saved.kinship(paste) == Kinship::SameGame).then_some(*game)
    };
    match (0..).zip(&mut kept).find_map(|(at, json)| Some((at, continued(json)?))) {
        Some((at, game)) => Reply { games: vec![game.name()], sure: true, continues: Some(at) },
        None => Reply { games: games.iter().map(|game| game.name()).collect(), sure, continues: None },
    }
}
