use std::sync::Arc;

use foldhash::HashMap;
use hotter_vectors::Progress;
use itertools::Itertools;

use crate::position::{Position, Transcript};
use crate::{Advice, Clue, Error, Landmark, MAX_CLUES, Note, Paste, SavedGame, Solver};

const UNDO_DEPTH: usize = 100;

/// One game in progress. The prompt, the line protocol and the page all drive this.
pub struct Session {
    solver: Arc<Solver>,
    transcript: Transcript,
    history: Vec<Transcript>,
    latest: Option<Position>,
}

impl Session {
    /// A game with no guesses yet.
    pub fn new(solver: Arc<Solver>) -> Self {
        Self { solver, transcript: Transcript::default(), history: Vec::new(), latest: None }
    }

    /// The solver that it plays with.
    pub fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    pub(crate) fn switch_to(&mut self, solver: Arc<Solver>) {
        (self.solver, self.latest) = (solver, None);
    }

    /// The clues, in the order of play as far as it is known.
    pub fn clues(&self) -> &[Clue] {
        &self.transcript.clues
    }

    /// The banner's figures.
    pub fn banner(&self) -> &[Landmark] {
        &self.transcript.banner
    }

    /// Adds a clue. One for a word that is already there replaces it.
    pub fn add(&mut self, clue: Clue) -> Result<(), Error> {
        self.extend(vec![clue], Vec::new())
    }

    /// Adds one typed line, a whole table or a saved game, and returns notes on the lines that it skipped.
    pub fn paste(&mut self, text: &str) -> Result<Vec<Note>, Error> {
        if SavedGame::is_save(text) {
            return self.resume(SavedGame::read(text)?).map(|()| Vec::new());
        }
        let Paste { mut clues, banner, skipped } = Paste::read(text, self.solver.game())?;
        let is_one_line = !text.trim().contains(['\n', '\r']);
        clues.iter_mut().filter(|_| is_one_line).for_each(|clue| clue.line = None);
        let last: HashMap<_, _> = clues.iter().map(|clue| (&clue.word, clue)).collect();
        let differs = |a: &Clue, b: &Clue| a.score != b.score || a.score.is_none() && a.place != b.place;
        let overruled = clues.iter().filter(|clue| differs(clue, last[&clue.word]));
        let mut notes =
            overruled.map(|clue| Note::Overruled { word: clue.word.clone(), line: clue.line }).collect_vec();
        notes.extend(skipped.into_iter().map(|(line, word)| Note::NoValue { word, line: Some(line) }));
        self.extend(clues, banner).map(|()| notes)
    }

    /// Adds clues, and replaces the banner unless the new one is empty. One [`undo`](Self::undo) takes it all back.
    pub fn extend(&mut self, clues: Vec<Clue>, banner: Vec<Landmark>) -> Result<(), Error> {
        let mut transcript = self.transcript.clone();
        let mut places: HashMap<_, _> = transcript.clues.iter().map(|clue| clue.word.clone()).zip(0..).collect();
        for clue in clues {
            match *places.entry(clue.word.clone()).or_insert(transcript.clues.len()) {
                at if at < transcript.clues.len() => transcript.clues[at] = clue,
                ..MAX_CLUES => transcript.clues.push(clue),
                _ => return Err(Error::TooManyClues),
            }
        }
        if !banner.is_empty() {
            transcript.banner = banner;
        }
        self.commit(transcript);
        Ok(())
    }

    /// Takes out the clue for a word.
    pub fn remove(&mut self, word: &str) -> Result<(), Error> {
        self.replace(word, None)
    }

    /// Puts the one clue that `text` holds in the place of a word's.
    pub fn amend(&mut self, word: &str, text: &str) -> Result<(), Error> {
        let clue = Paste::read(text, self.solver.game())?.clues.into_iter().exactly_one().or(Err(Error::NotOneClue))?;
        self.replace(word, Some(Clue { line: None, ..clue }))
    }

    fn replace(&mut self, word: &str, new: Option<Clue>) -> Result<(), Error> {
        let mut transcript = self.transcript.clone();
        let exact = transcript.clues.iter().position(|clue| clue.word == word);
        let at =
            exact.or_else(|| transcript.clues.iter().position(|clue| clue.word.to_lowercase() == word.to_lowercase()));
        let at = at.ok_or_else(|| Error::NoSuchGuess(word.into()))?;
        transcript.clues.splice(at..=at, new);
        self.commit(transcript);
        Ok(())
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|transcript| self.transcript = transcript).is_some()
    }

    /// Empties the game. What was worked out is kept, so taking up the same clues again costs almost nothing.
    pub fn clear(&mut self) {
        (self.transcript, self.history) = Default::default();
    }

    fn commit(&mut self, transcript: Transcript) {
        if transcript != self.transcript {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(std::mem::replace(&mut self.transcript, transcript));
        }
    }

    /// What to guess next, and why. `progress` hears of a table that has to be built first.
    pub fn advise(&mut self, progress: &dyn Progress) -> Advice {
        self.position(progress).advice(progress).clone()
    }

    /// Worked out once for each state of the game.
    pub(crate) fn position(&mut self, progress: &dyn Progress) -> &Position {
        let position = match self.latest.take() {
            Some(latest) if latest.transcript == self.transcript => latest,
            earlier => Position::new(self.solver.clone(), self.transcript.clone(), earlier, progress),
        };
        self.latest.insert(position)
    }
}
