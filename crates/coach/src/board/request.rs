use hotter_connections::{Colour, Puzzle, SavedBoard, SavedTurn};
use serde::{Deserialize, Serialize};

/// One step of a Connections game, and what to say about the game after it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardRequest", optional_fields = nullable))]
#[serde(default)]
pub struct Request {
    /// The `saved` of the last reply.
    pub saved: Option<Saved>,
    /// What the player did.
    pub action: Option<Action>,
    /// The model that gives meanings. By default, the built-in one.
    pub model: Option<String>,
    /// Suggest the hardest colour that is left, and not the guess that wins most often.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub purple_first: bool,
    /// A simpler way to pick guesses, with its seed.
    #[cfg(feature = "study")]
    #[serde(skip)]
    pub method: Option<(hotter_connections::study::Method, u64)>,

    /// Starts a practice game, whose board and layout this number draws.
    pub practice: Option<u32>,
    /// Starts the practice game that somebody shared.
    pub token: Option<String>,
    /// Starts a practice game on this puzzle.
    #[serde(skip)]
    pub puzzle: Option<Puzzle>,

    /// How many hints to give, from the mildest.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<usize>"))]
    pub hints: usize,
    /// What the hints are about. By default, the group that is easiest to find.
    pub about: Option<About>,
    /// Four tiles to give the odds of.
    pub odds: Option<Vec<String>>,
    /// Whether to give the guess to make and the likeliest solutions.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub advice: bool,
    /// Whether to give the graph.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub picture: bool,
    /// Whether to give the review.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub review: bool,
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "SavedConnections", optional_fields))]
pub struct Saved {
    /// The tiles and the turns.
    #[serde(flatten)]
    pub board: SavedBoard,
    /// A practice game's puzzle, scrambled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
    /// Whether the player gave that game up.
    #[serde(default)]
    pub is_given_up: bool,
    /// The puzzle, scrambled, if the board was pasted with its answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<String>,
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardAction"))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Starts a game or, with the same tiles, adds what the paste shows to this one.
    Paste(String),
    /// Gives the game's verdict on a guess. Given again, it may add a title or a colour.
    Record(SavedTurn),
    /// The same as a player types it, where a verdict alone is about the suggested guess.
    Say(String),
    /// Takes back a turn, counted from 0.
    Remove(usize),
    /// In practice, guesses four tiles.
    Guess(Vec<String>),
    /// In practice, the solver makes one guess.
    Step,
    /// In practice, the solver plays to the end.
    Finish,
    /// In practice, ends the game and shows the groups.
    GiveUp,
}

/// What hints may be about.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum About {
    /// The group of one tile.
    Tile(String),
    /// The group of one colour.
    Colour(Colour),
    /// Why four tiles might go together.
    Tiles(Vec<String>),
    /// Any of those, as a player types it.
    Text(String),
}
