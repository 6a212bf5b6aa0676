use crate::{Game, MAX_STEEPNESS, PasteError};

/// Why a game could not be read or set up.
#[derive(Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error(transparent)]
    Paste(#[from] PasteError),
    #[error("the model has no lower-case words; give the game's words with --words")]
    NoPlainWords,
    #[error("the model has none of the listed words")]
    NoListedWords,
    #[error("trilaterate needs scores, so it cannot play by ranks or by order")]
    NeedsScores,
    #[error("the steepness must be above 0 and at most {MAX_STEEPNESS}")]
    BadSteepness,
    #[error(transparent)]
    Unfit(#[from] crate::fitted::Unfit),
    #[error("{0:?} is not among your guesses")]
    NoSuchGuess(String),
    #[error("{0:?} cannot be the secret: it is not one of the game's words")]
    UnknownSecret(String),
    #[error("it is a saved game of {0}")]
    OtherGame(Game),
    #[error("give one word and its value")]
    NotOneClue,
    #[error("not a saved game that this hotter can read: {0}")]
    BadSave(String),
    #[error("cancelled")]
    Cancelled,
}
