use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Board, Error, GROUP_SIZE, Status, TileSet, Turn, Verdict};

/// A category's difficulty, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Colour {
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Colour {
    /// The colours by level, from 0.
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["yellow", "green", "blue", "purple"][self as usize]
    }

    /// The colour of this name, in any case, or of this square or circle.
    pub fn named(text: &str) -> Option<Self> {
        const MARKS: ByColour<[&str; 2]> = [["🟨", "🟡"], ["🟩", "🟢"], ["🟦", "🔵"], ["🟪", "🟣"]];
        let text = text.trim();
        let fits = |&colour: &Self| text.eq_ignore_ascii_case(colour.name()) || MARKS[colour as usize].contains(&text);
        Self::ALL.into_iter().find(fits)
    }
}

/// A value for each of [`Colour::ALL`].
pub(crate) type ByColour<T> = [T; GROUP_SIZE];

/// One group of a puzzle's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    /// What the tiles have in common. It is empty if nobody has said.
    pub title: String,
    /// Unknown in some archives.
    pub colour: Option<Colour>,
    /// Four tiles.
    pub tiles: TileSet,
}

/// A board with its answer. Give a solver only the [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its date or number, or else its place in the file.
    pub name: String,
    /// The tiles.
    pub board: Board,
    /// The four groups, which share no tile.
    pub categories: Vec<Category>,
}

impl Puzzle {
    /// A puzzle from each category's title, colour and tiles. The board is shuffled so as to give nothing away.
    pub fn new(name: String, categories: Vec<(String, Option<Colour>, Vec<String>)>) -> Result<Self, Error> {
        let board = Board::new(categories.iter().flat_map(|category| &category.2))?.shuffled(0);
        let category = |(title, colour, tiles): (String, _, Vec<String>)| match tiles.len() {
            GROUP_SIZE => Ok(Category { title, colour, tiles: board.group(&tiles)? }),
            size => Err(Error::NotAPuzzle(format!("the group \"{title}\" has {size} tiles"))),
        };
        let categories = categories.into_iter().map(category).try_collect()?;
        Ok(Self { name, board, categories })
    }

    /// The answer's groups.
    pub fn groups(&self) -> impl Iterator<Item = TileSet> + Clone {
        self.categories.iter().map(|category| category.tiles)
    }

    /// The same as an array.
    pub fn solution(&self) -> [TileSet; GROUP_SIZE] {
        self.groups().collect_array().expect("sixteen tiles make four groups")
    }

    /// What the game would say about `guess`.
    pub fn judge(&self, guess: TileSet) -> Verdict {
        Verdict::of(guess, self.groups())
    }
}

/// Keeps a puzzle's answer and applies the rules: the fourth mistake loses, and a repeated guess costs nothing.
#[derive(Clone, Debug)]
pub struct Referee {
    puzzle: Puzzle,
    turns: Vec<Turn>,
}

impl Referee {
    /// A new game.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, turns: Vec::new() }
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    /// Plays four tiles that are still on the board.
    pub fn guess(&mut self, guess: TileSet) -> Result<Verdict, Error> {
        check_guess(self.board(), &self.turns, guess)?;
        let turn = Turn { guess, verdict: self.puzzle.judge(guess) };
        if !self.turns.contains(&turn) {
            self.turns.push(turn);
        }
        Ok(turn.verdict)
    }

    /// The different guesses so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        Status::after(&self.turns)
    }
}

/// Whether `guess` is four tiles that `turns` leave on the board.
pub(crate) fn check_guess(board: &Board, turns: &[Turn], guess: TileSet) -> Result<(), Error> {
    if guess.len() != GROUP_SIZE {
        return Err(Error::GuessSize(guess.len()));
    }
    match (guess - Turn::remaining(turns)).iter().next() {
        Some(tile) => Err(Error::AlreadyFound(board.tiles()[tile].clone())),
        None => Ok(()),
    }
}
