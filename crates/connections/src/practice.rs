//! Games whose answer the session knows, and the groups that any game shows above its tiles.

use serde::Serialize;

use crate::puzzle::check_guess;
use crate::{Colour, Error, Referee, Session, Status, TileSet, Turn, Verdict};

/// A group that the game has shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ShownGroup {
    /// Its own title, or else the solver's reason for it.
    pub title: String,
    /// Its colour, if the game has said.
    pub colour: Option<Colour>,
    /// Four tiles.
    pub tiles: Vec<String>,
}

impl Session {
    /// Whether [`Solver::practise`](crate::Solver::practise) started it.
    pub fn is_practice(&self) -> bool {
        self.answer.is_some()
    }

    /// Judges and records a guess in a practice game, by the real rules.
    pub fn play(&mut self, guess: TileSet) -> Result<Verdict, Error> {
        let puzzle = self.answer.as_ref().ok_or(Error::NoAnswer)?;
        if self.status() != Status::Playing {
            return Err(Error::GameOver);
        }
        check_guess(self.board(), self.turns(), guess)?;
        let verdict = puzzle.judge(guess);
        self.record(Turn { guess, verdict }).map(|()| verdict)
    }

    /// Plays the solver's guesses until the referee's game is over.
    pub fn play_out(&mut self, referee: &mut Referee) -> Result<Status, Error> {
        while referee.status() == Status::Playing {
            let guess = self.guess().ok_or(Error::Solved)?;
            self.record(Turn { guess, verdict: referee.guess(guess)? })?;
        }
        Ok(referee.status())
    }

    /// The groups found, in order, and then the rest if a practice game is lost.
    pub fn shown_groups(&self) -> Vec<ShownGroup> {
        let found = self.turns().iter().filter(|turn| turn.verdict == Verdict::Correct).map(|turn| ShownGroup {
            title: self.reason_for(turn.guess).text,
            colour: self.found(turn.guess).and_then(|category| category.colour),
            tiles: self.board().names(turn.guess),
        });
        let revealed =
            self.answer.iter().filter(|_| self.status() == Status::Lost).flat_map(|puzzle| &puzzle.categories);
        let missed = revealed.filter(|category| Turn::remaining(self.turns()).covers(category.tiles)).map(|category| {
            ShownGroup {
                title: category.title.clone(),
                colour: category.colour,
                tiles: self.board().names(category.tiles),
            }
        });
        found.chain(missed).collect()
    }
}
