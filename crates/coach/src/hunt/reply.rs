use hotter_hunt::{Advice, Landmark, Map, Note, Rung, SavedGame, Standing};
use hotter_lexicon::Language;
use serde::{Serialize, Serializer};

use crate::Speaker;

/// A guessing game as it stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntReply"))]
pub struct Reply {
    /// The whole game, to send with the next request.
    pub saved: SavedGame,
    /// Whether the paste was another day's, so that `saved` does not go on from the request's.
    pub is_new_game: bool,
    /// The solver's model.
    pub model: String,
    /// The game's language.
    pub language: Language,
    /// How many guesses count.
    pub count: usize,
    /// The nearest guess.
    pub best: Option<Standing>,
    /// The guess that this request gave, or else the last one played.
    pub latest: Option<Standing>,
    /// Every guess, hottest first.
    pub standings: Vec<Standing>,
    /// Notes on how this request's paste was read.
    #[serde(serialize_with = "texts")]
    #[cfg_attr(feature = "ts", ts(type = "string[]"))]
    pub skipped: Vec<WordedNote>,
    /// Notes on the game's guesses.
    #[serde(serialize_with = "texts")]
    #[cfg_attr(feature = "ts", ts(type = "string[]"))]
    pub notes: Vec<WordedNote>,
    /// As in [`Advice`].
    pub remaining: usize,
    /// As in [`Advice`].
    pub own_model: Option<f32>,
    /// Whether there is an `offer`.
    pub better_model: bool,
    /// The game's own model, if it is known and the built-in one stands in for it.
    pub offer: Option<&'static str>,
    /// The secret, once a guess has found it.
    pub solved: Option<String>,
    /// Present in a practice game.
    pub practice: Option<Practice>,
    /// How many hints there are. The last gives the answer.
    pub rungs: usize,
    /// As many as were asked for.
    pub hints: Vec<WordedHint>,
    /// If it was asked for.
    pub advice: Option<Advice>,
    /// If a picture was asked for.
    pub map: Option<Map>,
    /// If a picture was asked for: pairs of a number of guesses and the words left after them.
    pub narrowing: Option<Vec<(usize, usize)>>,
    /// If it was asked for.
    pub review: Option<WordedReview>,
    /// The speaker of its texts.
    #[serde(skip)]
    pub speaker: Speaker,
}

impl Reply {
    /// Those on the game, and then those on the paste.
    pub fn all_notes(&self) -> Vec<&WordedNote> {
        self.notes.iter().chain(&self.skipped).collect()
    }
}

/// The referee's side of a practice game, as far as the player may see it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntPractice"))]
pub struct Practice {
    /// Starts the same game for somebody else, without showing the secret.
    pub token: String,
    /// What the game shows before the first guess.
    pub banner: Vec<Landmark>,
    /// Whether it is won or given up.
    pub is_over: bool,
    /// The secret, once it is over.
    pub secret: Option<String>,
}

/// A note with its words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WordedNote {
    /// The facts.
    #[serde(flatten)]
    pub note: Note,
    /// What to tell the player.
    pub text: String,
}

/// A nudge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntHint"))]
pub struct WordedHint {
    /// Its step on the ladder.
    pub rung: Rung,
    /// What to tell the player.
    pub text: String,
    /// Whether the solver itself is unsure of the secret. The first hint and the last two say so too.
    pub unsure: bool,
}

/// A review with a coach's words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "HuntReview"))]
pub struct WordedReview {
    /// How the game went and what to try next time, a sentence or two at a time.
    pub summary: Vec<String>,
    /// What the figures of the steps mean.
    pub legend: String,
    /// The facts.
    #[serde(flatten)]
    pub facts: hotter_hunt::Review,
}

fn texts<S: Serializer>(notes: &[WordedNote], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(notes.iter().map(|note| &note.text))
}
