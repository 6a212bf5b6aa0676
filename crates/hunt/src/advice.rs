use serde::Serialize;

use crate::Rereading;

/// What the solver makes of a game so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Advice {
    /// The word to try next. It may be chosen for what it would teach, so it is not always the likeliest.
    /// `None` when the game is won or no word is left.
    pub guess: Option<String>,
    /// The chance that `guess` is the secret.
    pub probability: f32,
    /// Why `guess` was chosen.
    pub chosen: Option<Choice>,
    /// The likeliest secrets.
    pub candidates: Vec<Candidate>,
    /// When only order is used: the words that agree with most of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraints: Option<Constraints>,
    /// How many equally likely words would leave as much doubt.
    pub remaining: usize,
    /// The probability that our model is the game's own, for a strategy that weighs it.
    pub own_model: Option<f32>,
    /// The secret, once a clue has named it.
    pub solved: Option<String>,
    /// Clues that were set aside or look wrong.
    pub notes: Vec<Note>,
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// No word is likelier.
    Likeliest,
    /// Its answer should narrow the field most.
    Information,
    /// It was drawn at random.
    Random,
}

/// A ranking of words by constraints satisfied. Each pair of guesses in a known order is one constraint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Constraints {
    /// How many there are.
    pub total: usize,
    /// Those that satisfy the most come first.
    pub words: Vec<Satisfier>,
}

/// One word of a ranking by [`Constraints`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Satisfier {
    /// The word.
    pub word: String,
    /// How many of them it satisfies.
    pub satisfied: usize,
}

/// A word that may be the secret.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Candidate {
    /// The word.
    pub word: String,
    /// The chance that it is the secret.
    pub probability: f32,
}

/// Something to tell the player about one clue. `line` is its line in the paste, where known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields are as the variants describe")]
pub enum Note {
    /// The model lacks the word.
    UnknownWord { word: String, line: Option<usize> },
    /// A word has no usable value, or a value has no word.
    NoValue { word: String, line: Option<usize> },
    /// A later line gives the word another value, or names another secret, and that line is the one used.
    Overruled { word: String, line: Option<usize> },
    /// The score does not fit the others. `likely` is what it probably was, if that can be told.
    Slip { word: String, line: Option<usize>, shown: f64, likely: Option<f64> },
    /// The whole paste was read another way than it stands. `word` is its first guess.
    Reread { word: String, line: Option<usize>, reading: Rereading },
    /// The paste is from another day, so it starts a new game. `word` is its first guess.
    NewGame { word: String, line: Option<usize> },
}
