//! Boards and games in progress as players give them.
//!
//! JSON is a saved board, a list of tiles or a puzzle. Any other text is read a line at a time:
//!
//! 1. [`surroundings`] drops the page's own text and shared results, and notes the mistakes that remain.
//! 2. Lines that count up from 1 lose their numbers.
//! 3. A line with a verdict is a turn. A title or a colour with four tiles is a found group ([`found`]).
//! 4. The rest are tiles, in the first [`layout`] that makes sixteen with those of the found groups.
//!
//! A heading such as "Connections" or a date could also be a tile, so it is dropped unless the board needs it.

mod cells;
mod detect;
mod found;
mod guess;
mod json;
mod layout;
mod surroundings;

use hotter_lexicon::without_wrapping;
use itertools::Itertools;

use crate::board::identity;
use crate::{Board, Category, Error, GROUP_SIZE, MAX_MISTAKES, Puzzle, TILES, Turn, Verdict};
pub use detect::looks_like_board;
use found::Titled;
pub(crate) use guess::parse_move;
pub use guess::{parse_guess, parse_turn};

/// The longest text that is read as a board, in bytes.
pub const MAX_PASTE_BYTES: usize = 64 << 10;

/// A board, and what has been played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    /// The tiles.
    pub board: Board,
    /// The guesses in order. [`Solver::take_up`](crate::Solver::take_up) checks that they agree.
    pub turns: Vec<Turn>,
    /// The found groups whose title or colour was given.
    pub found: Vec<Category>,
    /// Mistakes that the page has counted, beyond those among the turns.
    pub unlisted_mistakes: usize,
}

impl From<Board> for Paste {
    fn from(board: Board) -> Self {
        Self { board, turns: Vec::new(), found: Vec::new(), unlisted_mistakes: 0 }
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn blame(&self, cause: Error) -> Error {
        Error::OnLine { line: self.number, cause: Box::new(cause) }
    }
}

impl Paste {
    /// Reads tiles one to a line, or between commas, semicolons, tabs or spaces; a saved board; or a puzzle, whose
    /// answer is dropped. Lines such as `one away: A, B, C, D` give the game so far, as do groups copied from the page.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(Error::LongPaste);
        }
        let text = without_wrapping(text);
        if json::is_json(text) {
            return json::read(text);
        }
        let text = json::without_brackets(&tidied(text));
        let page = surroundings::Page::read(&text);
        if let Some(answer) = found::answer_key(&page.without_headings()).filter(|answer| !Titled::were_played(answer))
        {
            return Ok(found::puzzle(answer)?.board.into());
        }
        let mut readings = page.readings().into_iter().map(|lines| read(&lines));
        let first = readings.next().expect("there is a reading with no headings");
        let mut paste = first.or_else(|fault| readings.find(Result::is_ok).unwrap_or(Err(fault)))?;
        let listed = Turn::mistakes(&paste.turns);
        paste.unlisted_mistakes = page.mistakes_left.map_or(0, |left| MAX_MISTAKES.saturating_sub(left + listed));
        Ok(paste)
    }
}

impl Puzzle {
    /// Reads one puzzle with its answer: JSON, or four lines such as `FISH: BASS, PIKE, SOLE, CARP`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = without_wrapping(text);
        if json::is_json(text) {
            return crate::Archive::parse(text)?.only();
        }
        if text.len() > MAX_PASTE_BYTES {
            return Err(Error::LongPaste);
        }
        let text = tidied(text);
        found::puzzle(found::setters_groups(&surroundings::Page::read(&text).without_headings())?)
    }
}

fn tidied(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

fn read(lines: &[Line]) -> Result<Paste, Error> {
    let (above, rest) = found::above_the_board(lines);
    let is_played = |line: &&Line| guess::reads_as_turn(line.text) || Titled::read(line.text).is_some();
    let (played, shown): (Vec<Line>, Vec<Line>) = rest.iter().partition(is_played);

    // A group that has been found is gone from the page, so its line may be the only place that names its tiles.
    let named = played.iter().filter_map(|line| guess::correct_tiles(line.text));
    let named = above.iter().map(|group| group.tiles.clone()).chain(named).collect_vec();
    let absent_from = |tiles: &[String]| {
        let shown = tiles.iter().map(|tile| identity(tile)).collect_vec();
        let absent = named.iter().filter(|group| !group.iter().any(|tile| shown.contains(&identity(tile))));
        absent.flatten().unique_by(|tile| identity(tile)).cloned().collect_vec()
    };
    let mut tiles = layout::tiles(&shown, |tiles| tiles.len() + absent_from(tiles).len() == TILES);
    if tiles.len() < TILES && tiles.len().is_multiple_of(GROUP_SIZE) {
        tiles = [absent_from(&tiles), tiles].concat();
    }

    let mut paste = Paste::from(Board::new(tiles)?);
    for line in played {
        let (turn, found) = parse_move(&paste.board, line.text).map_err(|cause| line.blame(cause))?;
        paste.turns.push(turn);
        paste.found.extend(found);
    }
    // The page does not say when its groups were found, and mistakes may use their tiles, so they go last.
    for group in above {
        let tiles = paste.board.group(&group.tiles)?;
        paste.turns.push(Turn { guess: tiles, verdict: Verdict::Correct });
        paste.found.push(group.label.of(tiles));
    }
    Ok(paste)
}
