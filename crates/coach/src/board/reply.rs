use hotter_connections::{Advice, Check, Colour, Hint, Odds, Review, SavedTurn, Status};
use serde::Serialize;

use super::Saved;

/// A Connections game as it stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardReply"))]
pub struct Reply {
    /// The whole game, to send with the next request.
    pub saved: Saved,
    /// Whether the paste was another board, so that `saved` does not go on from the request's.
    pub is_new_game: bool,
    /// How the game stands. A pasted board that is lost can still be finished.
    pub status: Status,
    /// How many more mistakes would end it.
    pub mistakes_left: usize,
    /// The tiles still in play, in their places.
    pub tiles: Vec<String>,
    /// The groups found, and all of them once a practice game is over.
    pub groups: Vec<Group>,
    /// The guesses in order.
    pub turns: Vec<SavedTurn>,
    /// The turn that this request played.
    pub latest: Option<SavedTurn>,
    /// Whether that guess had been made before, and so cost nothing.
    pub repeated: bool,
    /// Tiles whose meaning the solver does not know.
    pub unknown_tiles: Vec<String>,
    /// Present in a practice game.
    pub practice: Option<Practice>,
    /// How many hints there are on the topic. The last gives the group.
    pub rungs: usize,
    /// As many as were asked for, and none about a group that is found.
    pub hints: Vec<Hint>,
    /// If it was asked for.
    pub advice: Option<Advice>,
    /// If they were asked for.
    pub odds: Option<Odds>,
    /// An SVG, if a picture was asked for.
    pub graph: Option<String>,
    /// If it was asked for.
    pub review: Option<WordedReview>,
    /// The setter's report, if the board was pasted as lines such as `FISH: BASS, PIKE, SOLE, CARP`.
    pub check: Option<Check>,
}

/// A group that the game has shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Group {
    /// What its tiles share.
    pub title: String,
    /// Whether that is the solver's guess, since we were not told the game's own title.
    pub is_title_ours: bool,
    /// Its colour, if the game has said.
    pub colour: Option<Colour>,
    /// Four tiles.
    pub tiles: Vec<String>,
}

/// The referee's side of a practice game, as far as the player may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardPractice"))]
pub struct Practice {
    /// The puzzle's date or number.
    pub name: String,
    /// Starts the same game for somebody else, without showing its groups.
    pub token: String,
    /// Whether it is won, lost or given up.
    pub is_over: bool,
}

/// A review with a coach's words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "WordedBoardReview"))]
pub struct WordedReview {
    /// The traps that were fallen into, and how the game went.
    pub summary: Vec<String>,
    /// The facts.
    #[serde(flatten)]
    pub facts: Review,
}

impl From<Review> for WordedReview {
    fn from(facts: Review) -> Self {
        let whole = |share: f64| (100.0 * share).round() as i32;
        let traps = (1..)
            .zip(&facts.turns)
            .filter_map(|(number, turn): (u32, _)| Some(format!("Guess {number}: {}", turn.trap.as_ref()?)));
        let score = match facts.turns.len() {
            0 => "There are no guesses to review yet.".into(),
            _ => format!("Skill {} of 100. Luck {:+} points of winning chance.", whole(facts.skill), whole(facts.luck)),
        };
        let findable = facts.findable_after.map(|turns| match turns {
            0 => "The solution was the solver's favourite from the start.".into(),
            _ => format!("The solution became the solver's favourite after guess {turns}."),
        });
        Self { summary: traps.chain([score]).chain(findable).collect(), facts }
    }
}
