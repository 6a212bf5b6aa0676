use crate::{Game, MAX_CLUES, MAX_PASTE_BYTES, MAX_STEEPNESS};

/// Why a game could not be read or set up.
#[derive(Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("found no {0} guesses; give each as a word and its {value}, like \"{example}\"",
        value = if .0.rules().scale.is_some() { "score" } else { "rank" }, example = example(*.0))]
    NoClues(Game),
    #[error("line {line}: {value} is not a rank, and {game} shows only ranks; is this from another game?")]
    NotARank { line: usize, value: f64, game: Game },
    #[error("a paste can be at most {} KB", MAX_PASTE_BYTES >> 10)]
    PasteTooLarge,
    #[error("a game can have at most {MAX_CLUES} guesses")]
    TooManyClues,
    #[error("the model has no lower-case words; give the game's words with --words")]
    NoPlainWords,
    #[error("the model has none of the listed words")]
    NoListedWords,
    #[error("trilaterate needs scores, so it cannot play by ranks or by order")]
    NeedsScores,
    #[error("the steepness must be above 0 and at most {MAX_STEEPNESS}")]
    BadSteepness,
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
}

fn example(game: Game) -> &'static str {
    match game {
        Game::Semantle | Game::Cemantix => "river 21.55",
        Game::Pimantle => "river 0.22",
        Game::Contexto | Game::Proximity => "river 58",
    }
}
