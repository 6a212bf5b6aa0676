use std::sync::Arc;

use hotter_vectors::Progress;

use crate::position::{Position, Transcript};
use crate::{Advice, Clue, Error, Landmark, Note, SavedGame, Solver};

const UNDO_DEPTH: usize = 100;

/// One game in progress, with a solver.
pub struct Session {
    solver: Arc<Solver>,
    saved: SavedGame,
    history: Vec<SavedGame>,
    latest: Option<Position>,
}

impl Session {
    /// A game with no guesses yet.
    pub fn new(solver: Arc<Solver>) -> Self {
        Self { saved: SavedGame::new(solver.game()), solver, history: Vec::new(), latest: None }
    }

    /// The solver that it plays with.
    pub fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    /// The game so far.
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The clues, in the order of play as far as it is known.
    pub fn clues(&self) -> &[Clue] {
        &self.saved.clues
    }

    /// Takes up a game in place of this one. What was worked out is kept, so a game that has only grown costs little.
    pub fn resume(&mut self, saved: SavedGame) -> Result<(), Error> {
        if saved.game != self.solver.game() {
            return Err(Error::OtherGame(saved.game));
        }
        (self.saved, self.history) = (saved, Vec::new());
        Ok(())
    }

    /// Adds a clue. One for a word that is already there replaces it.
    pub fn add(&mut self, clue: Clue) -> Result<(), Error> {
        self.change(|saved| saved.add_all([clue]))
    }

    /// Adds clues, and replaces the banner unless the new one is empty.
    pub fn extend(&mut self, clues: Vec<Clue>, banner: Vec<Landmark>) -> Result<(), Error> {
        self.change(|saved| {
            if !banner.is_empty() {
                saved.banner = banner;
            }
            saved.add_all(clues)
        })
    }

    /// As [`SavedGame::paste`].
    pub fn paste(&mut self, text: &str) -> Result<Vec<Note>, Error> {
        let order_only = self.solver.options().order_only;
        self.change(|saved| saved.paste(text, order_only))
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|saved| self.saved = saved).is_some()
    }

    /// What to guess next, and why. `progress` hears of a table that has to be built first.
    pub fn advice(&mut self, progress: &dyn Progress) -> Advice {
        self.position(progress).advice(progress).clone()
    }

    /// An error changes nothing.
    fn change<T>(&mut self, change: impl FnOnce(&mut SavedGame) -> Result<T, Error>) -> Result<T, Error> {
        let mut saved = self.saved.clone();
        let outcome = change(&mut saved)?;
        if saved != self.saved {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(std::mem::replace(&mut self.saved, saved));
        }
        Ok(outcome)
    }

    /// The game before its first guess, knowing the banner and the words that would be refused.
    pub(crate) fn rewound(&self) -> Self {
        let clues = self.clues().iter().filter(|clue| clue.is_refused()).cloned().collect();
        Self { saved: SavedGame { clues, ..self.saved.clone() }, ..Self::new(self.solver.clone()) }
    }

    /// Worked out once for each state of the game.
    pub(crate) fn position(&mut self, progress: &dyn Progress) -> &Position {
        let SavedGame { clues, banner, .. } = &self.saved;
        let position = match self.latest.take().filter(|latest| !latest.is_cut_short) {
            Some(latest) if latest.transcript.clues == *clues && latest.transcript.banner == *banner => latest,
            earlier => {
                let transcript = Transcript { clues: clues.clone(), banner: banner.clone() };
                Position::new(self.solver.clone(), transcript, earlier, progress)
            }
        };
        self.latest.insert(position)
    }
}
