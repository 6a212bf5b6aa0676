//! One reader for every game's guesses, however they were copied, typed or saved.
//!
//! A paste is tried as JSON, then as a table whose heading names its columns, and then as free text:
//!
//! ```text
//! row   = turn? word value place*  |  turn? value place* word place*
//! turn  = 12 | #12
//! word  = up to four words with only spaces between them
//! value = a score such as 21.55 or 21,55; in a game of ranks, a rank such as 585; a label
//! place = 566/1000 | #475 | 978 | a label
//! label = cold | Toasty | unknown | …
//! ```
//!
//! Any separator or line break may stand between fields, and icons and `(asides)` are passed over. The order of fields
//! that explains most of the paste is taken. A row that is too unlike the others is part of the surroundings, as
//! `HINTS: 1` is, and whatever could still have been meant as a guess is reported as [`Skipped`]. Last, the rows are
//! looked at together, for a reading that fits them far better and for signs of a second game.

mod banner;
mod detect;
mod json;
mod order;
mod rows;
mod shape;
mod table;
mod tokens;
mod whole;

use hotter_lexicon::without_wrapping;
use serde::Serialize;

use crate::{Clue, Game, Landmark, MAX_CLUES};
pub(crate) use banner::BANNER_RANKS;
pub use detect::{Detected, detect_game};
pub(crate) use order::merge_orders;
pub use whole::Kinship;
pub(crate) use whole::{is_by_nearness, kinship};

/// The longest paste, which is far more than [`MAX_CLUES`] guesses need.
pub const MAX_PASTE_BYTES: usize = 1 << 20;
/// The most figures in a banner. No game shows more than five.
pub const MAX_LANDMARKS: usize = 16;

/// What a paste holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paste {
    /// In the order of play if the rows are numbered, and otherwise as they stand. Repeats are dropped.
    pub clues: Vec<Clue>,
    /// Runs of words from the nearest to the furthest, as in `surgeon > biology`.
    pub orders: Vec<Vec<String>>,
    /// The banner's figures, if it was copied too.
    pub banner: Vec<Landmark>,
    /// What could have been meant as a guess, and was not read as one.
    pub skipped: Vec<Skipped>,
    /// Where the values were not taken as they stand.
    pub rereading: Option<Rereading>,
    /// Whether it is laid out as a game's whole table, and not as a few typed guesses.
    pub is_table: bool,
    /// Whether the rows are sorted by nearness with no turns, so that the order of play is unknown.
    pub is_sorted: bool,
}

/// Text that was set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// From 1. JSON has none.
    pub line: Option<usize>,
    /// Its words and numbers.
    pub text: String,
}

/// A reading that fits a whole paste far better than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Rereading {
    /// A hyphen stands before every score, so it is no minus sign.
    Hyphens,
    /// The scores are cosines, from 0 to 1.
    Fractions,
    /// Each value stands before its word.
    ValuesFirst,
    /// Contexto's `distance`, which is the rank less one.
    Distances,
}

/// Why a paste could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PasteError {
    #[error("found no {0} guesses; give each as a word and its value, like \"{example}\"", example = .0.example())]
    NoClues(Game),
    #[error("\"{word}\" has {value}, which is not a rank, and {game} shows only ranks; is this from another game?")]
    NotARank { word: String, value: f64, game: Game },
    #[error("these look like ranks, and {0} shows scores such as 21.55; is this from Contexto or Proximity?")]
    NotScores(Game),
    #[error("this holds two games: \"{0}\" and \"{1}\" cannot be from the same one; give only today's")]
    TwoGames(String, String),
    #[error("this is JSON, but not a list of guesses; give each as {{\"word\": …, \"score\" or \"rank\": …}}")]
    UnknownJson,
    #[error("this JSON is broken or cut short: {0}")]
    BrokenJson(String),
    #[error("this does not say whether \"{0}\" or \"{1}\" is nearer; put both in one order")]
    OpenOrder(String, String),
    #[error("this puts \"{0}\" both above and below another word")]
    CircularOrder(String),
    #[error("a game can have values or an order such as \"a > b\", but not both")]
    OrderAndValues,
    #[error("a banner has at most {MAX_LANDMARKS} figures")]
    LongBanner,
    #[error("a paste can be at most {} KB", MAX_PASTE_BYTES >> 10)]
    TooLarge,
    #[error("a game can have at most {MAX_CLUES} guesses")]
    TooManyClues,
}

impl Paste {
    /// Reads a copied table, typed lines, a spreadsheet's rows, JSON, or orders such as `surgeon > biology`.
    pub fn read(text: &str, game: Game) -> Result<Self, PasteError> {
        let text = tidied(text)?;
        if let Some(orders) = order::chains(&text) {
            return Ok(Self { orders, ..Self::default() });
        }
        match Self::of_values(&text, game) {
            // Ranks on lines of their own are no scores at all, so only another game's reading shows the cause.
            Err(PasteError::NoClues(_))
                if game.rules().scale.is_some()
                    && Self::of_values(&text, Game::Contexto).is_ok_and(|ranks| ranks.clues.len() > 1) =>
            {
                Err(PasteError::NotScores(game))
            }
            read => read,
        }
    }

    /// As [`read`](Self::read), where words with no values at all are an order, from the nearest down.
    pub fn read_as_order(text: &str, game: Game) -> Result<Self, PasteError> {
        match order::bare_list(&tidied(text)?, game) {
            Some(order) => Ok(Self { orders: vec![order], ..Self::default() }),
            None => Self::read(text, game),
        }
    }

    fn of_values(text: &str, game: Game) -> Result<Self, PasteError> {
        let (found, banner) = match json::rows(text, game) {
            Some(found) => (found?, Vec::new()),
            None => {
                let headed = table::rows(text, game);
                let mut tokens = tokens::tokenise(text, game);
                tokens.retain(|token| !headed.lines.contains(&token.line));
                let banner = if game.rules().scale.is_some() { banner::extract(&mut tokens) } else { Vec::new() };
                (shape::best_reading(&tokens, headed, game), banner)
            }
        };
        if found.rows.is_empty() && banner.is_empty() && !text.trim().is_empty() {
            return Err(PasteError::NoClues(game));
        }
        Ok(Self { banner, ..whole::settle(found, game)? })
    }
}

fn tidied(text: &str) -> Result<String, PasteError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteError::TooLarge);
    }
    Ok(tokens::normalised(without_wrapping(text)))
}
