use std::num::NonZeroU32;
use std::sync::Arc;

use hotter_hunt::{Game, SavedGame, Strategy};
use hotter_lexicon::Language;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// One step of a guessing game, and what to say about the game after it. Nothing that could spoil it is sent unasked.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntRequest", optional_fields = nullable))]
pub struct Request {
    /// Which game.
    pub game: Game,
    /// The `saved` of the last reply.
    #[serde(default, deserialize_with = "any_version")]
    pub saved: Option<SavedGame>,
    /// What the player did.
    pub action: Option<Action>,
    /// By default the game's own model if it is installed, and otherwise the built-in one.
    pub model: Option<String>,
    /// By default the guesses decide.
    pub language: Option<Language>,
    /// The language of the reply's texts. By default, the game's.
    pub speak: Option<Language>,
    /// How the solver plays.
    #[serde(flatten)]
    pub settings: Settings,

    /// Starts a practice game, whose secret this number draws.
    pub practice: Option<u32>,
    /// Starts a practice game with this secret.
    pub secret: Option<String>,
    /// Starts the practice game that somebody shared.
    pub token: Option<String>,
    /// The model that scores a practice game. By default, the solver's.
    pub game_model: Option<String>,
    /// The secret of a real game, for hints and the review to be true of.
    pub known_secret: Option<String>,

    /// How many hints to give, from the mildest.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<usize>"))]
    pub hints: usize,
    /// Whether to give the next guess and the likeliest words.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub advice: bool,
    /// Whether to give the map and the narrowing.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub picture: bool,
    /// Whether to give the review.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub review: bool,
}

/// How the solver plays. See [`hotter_hunt::Options`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Settings {
    /// The method.
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub strategy: Strategy,
    /// Use nothing but which guess beat which. A game of orders such as `a > b` always does.
    #[cfg_attr(feature = "ts", ts(optional, as = "Option<bool>"))]
    pub order_only: bool,
    /// Ranks are shown for only this many words. The saved game keeps it.
    pub horizon: Option<NonZeroU32>,
    /// For the strategies that draw at random.
    #[cfg_attr(feature = "ts", ts(optional, type = "number"))]
    pub seed: u64,
    /// For `sigmoid`.
    pub steepness: Option<f32>,
    /// The game's own word list. Each costs a table on disk, so JSON cannot give one.
    #[serde(skip)]
    pub words: Option<Arc<Vec<String>>>,
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntAction"))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Adds typed guesses or a table. Another day's table, or a saved game, starts afresh.
    Paste(String),
    /// Puts another guess and value in the place of a word's.
    Amend {
        /// The guess as it stands.
        word: String,
        /// The new guess with its value.
        text: String,
    },
    /// Takes out a word.
    Remove(String),
    /// Says that the game did not accept a word.
    Refuse(String),
    /// In practice, guesses a word.
    Guess(String),
    /// In practice, the solver makes one guess.
    Step,
    /// In practice, the solver plays to the end.
    Finish,
    /// In practice, ends the game and shows the secret.
    GiveUp,
}

impl Request {
    /// Asks nothing of a game with no guesses.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            saved: None,
            action: None,
            model: None,
            language: None,
            speak: None,
            settings: Settings::default(),
            practice: None,
            secret: None,
            token: None,
            game_model: None,
            known_secret: None,
            hints: 0,
            advice: false,
            picture: false,
            review: false,
        }
    }

    pub(super) fn starts_practice(&self) -> bool {
        self.practice.is_some() || self.secret.is_some() || self.token.is_some()
    }
}

fn any_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<SavedGame>, D::Error> {
    let json = Option::<serde_json::Value>::deserialize(deserializer)?;
    json.as_ref().map(SavedGame::from_json).transpose().map_err(D::Error::custom)
}
