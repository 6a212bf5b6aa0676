use hotter_vectors::Progress;
use rayon::prelude::*;
use serde::Serialize;

use super::{Player, Strategy, TileVectors, VectorPlayer};
use crate::{Colour, Puzzle, Referee, Solver, Status, TileSet, Turn, Verdict};

/// A first guess, set against the category that it shares most tiles with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Attempt {
    /// The tiles that the two share, from 1 to 4.
    pub matches: usize,
    /// The title of that category: the first of them, if several share as many.
    pub category: String,
    /// Its colour, if known.
    pub colour: Option<Colour>,
    /// The guess.
    pub returned: Vec<String>,
    /// Its tiles that are not in the category.
    pub wrong: Vec<String>,
    /// The category's tiles that it lacks.
    pub missed: Vec<String>,
}

impl Attempt {
    /// Scores `guess`.
    pub fn new(puzzle: &Puzzle, guess: TileSet) -> Self {
        // Of equal maxima the last is kept, so going backwards keeps the first.
        let closest = puzzle.categories.iter().rev().max_by_key(|category| category.tiles.overlap(guess));
        let category = closest.expect("a puzzle has categories");
        let [returned, wrong, missed] =
            [guess, guess - category.tiles, category.tiles - guess].map(|tiles| puzzle.board.names(tiles));
        let matches = category.tiles.overlap(guess);
        Self { matches, category: category.title.clone(), colour: category.colour, returned, wrong, missed }
    }
}

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    /// The puzzle's name.
    pub board: String,
    /// The first guess.
    #[serde(flatten)]
    pub attempt: Attempt,
    /// Whether all four groups were found.
    pub won: bool,
    /// Guesses that were not groups.
    pub mistakes: usize,
    /// The colour of each group that was found, in order. An archive may not give colours.
    pub found: Vec<Option<Colour>>,
}

impl Record {
    /// Has `player` play `puzzle` to its end, by the real rules.
    pub fn of_game(puzzle: &Puzzle, player: &mut dyn Player) -> Self {
        let mut referee = Referee::new(puzzle.clone());
        while referee.status() == Status::Playing {
            let guess = player.next_guess(referee.turns()).expect("a game in play has a guess");
            assert!(referee.turns().iter().all(|turn| turn.guess != guess), "a player must not repeat itself");
            referee.guess(guess).expect("a player must guess four tiles that are on the board");
        }
        let turns = referee.turns();
        let category = |turn: &Turn| puzzle.categories.iter().find(|category| category.tiles == turn.guess);
        let found = turns.iter().filter(|turn| turn.verdict == Verdict::Correct).filter_map(category);
        Self {
            board: puzzle.name.clone(),
            attempt: Attempt::new(puzzle, turns[0].guess),
            won: referee.status() == Status::Won,
            mistakes: Turn::mistakes(turns),
            found: found.map(|category| category.colour).collect(),
        }
    }
}

/// Some puzzles as one model sees them, ready for any strategy. A strategy is shown only the boards.
pub struct Tournament<'a> {
    solver: Solver,
    puzzles: &'a [Puzzle],
    tiles: Vec<TileVectors>,
}

impl Solver {
    /// A tournament in which this solver plays for [`Strategy::Auto`], and the others use its model.
    pub fn tournament<'a>(&self, puzzles: &'a [Puzzle]) -> Tournament<'a> {
        let tiles = puzzles.par_iter().map(|puzzle| TileVectors::new(self.model(), &puzzle.board)).collect();
        Tournament { solver: self.clone(), puzzles, tiles }
    }
}

impl Tournament<'_> {
    /// How many tiles, over all the boards, have no vector.
    pub fn unknown_tiles(&self) -> usize {
        self.tiles.iter().map(|tiles| tiles.unknown.len()).sum()
    }

    /// Plays every puzzle, on all cores. `progress` advances by one for each.
    pub fn play(&self, strategy: Strategy, seed: u64, progress: &dyn Progress) -> Vec<Record> {
        match strategy {
            Strategy::Auto => self.play_each(|at| self.solver.start(self.puzzles[at].board.clone()), progress),
            Strategy::Vectors(method) => {
                // Each board has its own seed, so that no places on the board are favoured as starting points.
                let seed_of = |at: usize| seed.rotate_left(32) ^ at as u64;
                self.play_each(|at| VectorPlayer::new(method, &self.tiles[at], seed_of(at)), progress)
            }
        }
    }

    fn play_each<P: Player>(&self, start: impl Fn(usize) -> P + Sync, progress: &dyn Progress) -> Vec<Record> {
        let games = self.puzzles.par_iter().enumerate().map(|(at, puzzle)| Record::of_game(puzzle, &mut start(at)));
        games.inspect(|_| progress.advance(1)).collect()
    }
}
