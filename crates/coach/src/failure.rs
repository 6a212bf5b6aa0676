use std::fmt;

use hotter_hunt::{Error, PasteError};
use hotter_lexicon::Language;
use serde::Serialize;

use crate::Speaker;

/// Why a request has no reply. It changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Failure {
    /// What to tell the player.
    pub error: String,
    /// Whose fault it is.
    pub kind: FailureKind,
    /// What to fetch before asking again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub needs: Option<Need>,
    /// The same in other languages, if the catalogue has it.
    #[serde(skip)]
    message: Option<Message>,
}

/// The kinds of [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum FailureKind {
    /// A paste, a move or a saved game is at fault.
    Input,
    /// A practice game does not know the word. It cost nothing.
    Refused,
    /// The settings do not go together.
    Usage,
    /// A model is missing or damaged.
    Model,
    /// The caller lost interest.
    Cancelled,
    /// The world has yet to fetch something.
    Needs,
}

/// Data that a world may fetch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// A language's pack.
    Pack(Language),
    /// The tables for Connections.
    Connections,
    /// A model, by its name.
    Model(String),
}

#[derive(Clone, Debug, PartialEq)]
struct Message {
    key: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Failure {
    /// A failure with an English text.
    pub fn new(kind: FailureKind, error: impl fmt::Display) -> Self {
        Self { error: error.to_string(), kind, needs: None, message: None }
    }

    /// A fault in a paste, a move or a saved game.
    pub fn input(error: impl fmt::Display) -> Self {
        Self::new(FailureKind::Input, error)
    }

    /// A missing or damaged model.
    pub fn model(error: impl fmt::Display) -> Self {
        Self::new(FailureKind::Model, error)
    }

    /// Data that has to be fetched first.
    pub fn needs(need: Need) -> Self {
        Self { needs: Some(need), ..Self::new(FailureKind::Needs, "some data has yet to be loaded") }
    }

    /// A fault of the player's whose text is in the catalogue.
    pub(crate) fn worded(key: &'static str, values: &[(&'static str, &dyn fmt::Display)]) -> Self {
        Self::input(Speaker::default().say(key, values)).known_as(key, values)
    }

    pub(crate) fn of_kind(self, kind: FailureKind) -> Self {
        Self { kind, ..self }
    }

    fn known_as(self, key: &'static str, values: &[(&'static str, &dyn fmt::Display)]) -> Self {
        let values = values.iter().map(|&(name, value)| (name, value.to_string())).collect();
        Self { message: Some(Message { key, values }), ..self }
    }

    /// The same in the speaker's language, where the catalogue has it.
    pub(crate) fn spoken_by(self, speaker: Speaker) -> Self {
        let Some(Message { key, values }) = self.message.as_ref().filter(|message| speaker.knows(message.key)) else {
            return self;
        };
        let values: Vec<_> = values.iter().map(|(name, value)| (*name, value as &dyn fmt::Display)).collect();
        Self { error: speaker.say(key, &values), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.error)
    }
}

impl std::error::Error for Failure {}

/// The library's own text is the English one, so the catalogue has these keys only in other languages.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::input(&error);
        match &error {
            Error::NeedsScores | Error::BadSteepness => failure.of_kind(FailureKind::Usage),
            Error::NoPlainWords | Error::Unfit(_) => failure.of_kind(FailureKind::Model),
            Error::Cancelled => failure.of_kind(FailureKind::Cancelled),
            Error::NoListedWords | Error::BadSave(_) => failure,
            Error::NoSuchGuess(word) => failure.known_as("fault.no_such_guess", &[("word", word)]),
            Error::UnknownSecret(word) => failure.known_as("fault.unknown_secret", &[("word", word)]),
            Error::OtherGame(game) => failure.known_as("fault.other_game", &[("game", game)]),
            Error::NotOneClue => failure.known_as("fault.not_one_clue", &[]),
            Error::Paste(error) => match error {
                PasteError::NoClues(game) => {
                    failure.known_as("fault.no_clues", &[("game", game), ("example", &game.example())])
                }
                PasteError::NotARank { word, game, .. } => {
                    failure.known_as("fault.not_a_rank", &[("word", word), ("game", game)])
                }
                PasteError::NotScores(game) => failure.known_as("fault.not_scores", &[("game", game)]),
                PasteError::TwoGames(a, b) => failure.known_as("fault.two_games", &[("first", a), ("second", b)]),
                PasteError::UnknownJson | PasteError::BrokenJson(_) => failure.known_as("fault.json", &[]),
                PasteError::OpenOrder(a, b) => failure.known_as("fault.open_order", &[("first", a), ("second", b)]),
                PasteError::CircularOrder(word) => failure.known_as("fault.circular_order", &[("word", word)]),
                PasteError::OrderAndValues => failure.known_as("fault.order_and_values", &[]),
                PasteError::LongBanner | PasteError::TooLarge | PasteError::TooManyClues => {
                    failure.known_as("fault.too_large", &[])
                }
            },
        }
    }
}

impl From<hotter_connections::Error> for Failure {
    fn from(error: hotter_connections::Error) -> Self {
        Self::input(error)
    }
}
