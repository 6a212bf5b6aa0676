use std::sync::Arc;

use hotter_vectors::{Progress, Row};
use itertools::Itertools;

use crate::belief::Verdict;
use crate::evidence::{self, Evidence, Reading};
use crate::strategy::{Method, Turn, long_shot};
use crate::{Advice, Candidate, Clue, Error, Landmark, MAX_CLUES, Note, Paste, SavedGame, Solver, Strategy};

const CANDIDATES_SHOWN: usize = 10;
const UNDO_DEPTH: usize = 100;

/// What the player has told us.
#[derive(Clone, Default, PartialEq)]
struct Record {
    clues: Vec<Clue>,
    banner: Vec<Landmark>,
}

/// One game in progress. The prompt, the line protocol and the page all drive this.
pub struct Session {
    solver: Arc<Solver>,
    record: Record,
    history: Vec<Record>,
    thinking: Option<Thinking>,
}

/// A method, with what it has taken in. More clues extend it, and any other change restarts it.
struct Thinking {
    method: Box<dyn Method>,
    evidence: Vec<Evidence>,
    banner: Vec<Landmark>,
}

/// The solver's whole view of a position.
pub(crate) struct Position {
    pub reading: Reading,
    pub verdict: Verdict,
    pub prior: Vec<f32>,
}

impl Position {
    fn turn<'a>(&'a self, solver: &'a Solver, progress: &'a dyn Progress) -> Turn<'a> {
        Turn { solver, evidence: &self.reading.evidence, prior: &self.prior, horizon: self.reading.horizon, progress }
    }
}

impl Session {
    /// A game with no guesses yet.
    pub fn new(solver: Arc<Solver>) -> Self {
        Self { solver, record: Record::default(), history: Vec::new(), thinking: None }
    }

    /// The solver that it plays with.
    pub fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    pub(crate) fn switch_to(&mut self, solver: Arc<Solver>) {
        (self.solver, self.thinking) = (solver, None);
    }

    /// The clues, in the order of play as far as it is known.
    pub fn clues(&self) -> &[Clue] {
        &self.record.clues
    }

    /// The banner's figures.
    pub fn banner(&self) -> &[Landmark] {
        &self.record.banner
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
        let differs = |a: &Clue, b: &Clue| a.score != b.score || a.score.is_none();
        let overruled = clues
            .iter()
            .enumerate()
            .filter(|&(at, clue)| clues[at + 1..].iter().any(|later| later.word == clue.word && differs(clue, later)));
        let mut notes =
            overruled.map(|(_, clue)| Note::Overruled { word: clue.word.clone(), line: clue.line }).collect_vec();
        notes.extend(skipped.into_iter().map(|(line, word)| Note::NoValue { word, line: Some(line) }));
        self.extend(clues, banner).map(|()| notes)
    }

    /// Adds clues, and replaces the banner unless the new one is empty. One [`undo`](Self::undo) takes it all back.
    pub fn extend(&mut self, clues: Vec<Clue>, banner: Vec<Landmark>) -> Result<(), Error> {
        let mut record = self.record.clone();
        for clue in clues {
            match record.clues.iter().position(|earlier| earlier.word == clue.word) {
                Some(at) => record.clues[at] = clue,
                None if record.clues.len() < MAX_CLUES => record.clues.push(clue),
                None => return Err(Error::TooManyClues),
            }
        }
        if !banner.is_empty() {
            record.banner = banner;
        }
        self.commit(record);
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
        let mut record = self.record.clone();
        let exact = record.clues.iter().position(|clue| clue.word == word);
        let at = exact.or_else(|| record.clues.iter().position(|clue| clue.word.to_lowercase() == word.to_lowercase()));
        let at = at.ok_or_else(|| Error::NoSuchGuess(word.into()))?;
        record.clues.splice(at..=at, new);
        self.commit(record);
        Ok(())
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|record| self.record = record).is_some()
    }

    fn commit(&mut self, record: Record) {
        if record != self.record {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(std::mem::replace(&mut self.record, record));
        }
    }

    /// What to guess next, and why. `progress` hears of a table that has to be built first.
    pub fn advise(&mut self, progress: &dyn Progress) -> Advice {
        let position = self.position(progress);
        self.advice_at(&position, progress)
    }

    pub(crate) fn position(&mut self, progress: &dyn Progress) -> Position {
        let (solver, Record { clues, banner }) = (&*self.solver, &self.record);
        let reading = evidence::read(solver, clues);
        // Three exact scores leave a banner nothing to add, and its table can take a while to build.
        let is_exact = solver.game().rules().scale.is_some_and(|scale| scale.is_fine());
        let banner = if is_exact && reading.evidence.len() >= 3 { &[] } else { &banner[..] };
        let mut prior = solver.field.prior.clone();
        reading.tried.iter().filter_map(|&row| solver.field.place_of(row)).for_each(|tried| prior[tried] = 0.0);

        let current =
            self.thinking.take().filter(|seen| reading.evidence.starts_with(&seen.evidence) && seen.banner == banner);
        let (mut method, seen) = match current {
            Some(seen) => (seen.method, seen.evidence.len()),
            None => (solver.options.strategy.start(solver, banner, progress), 0),
        };
        let turn = Turn { solver, evidence: &reading.evidence, prior: &prior, horizon: reading.horizon, progress };
        let verdict = method.weigh(&turn, seen);
        self.thinking = Some(Thinking { method, evidence: reading.evidence.clone(), banner: banner.to_vec() });
        Position { reading, verdict, prior }
    }

    /// `position` must be the latest.
    pub(crate) fn advice_at(&self, position: &Position, progress: &dyn Progress) -> Advice {
        let (solver, Position { reading, verdict, .. }) = (&*self.solver, position);
        let mut advice = Advice { own_model: verdict.own_model, notes: self.notes(position), ..Advice::default() };
        if let Some(found) = reading.found {
            return Advice { solved: Some(self.clues()[found].word.clone()), ..advice };
        }
        let turn = position.turn(solver, progress);
        let described = |candidate: usize| Candidate {
            word: solver.model().word(solver.field.rows[candidate]).to_owned(),
            probability: verdict.posterior.0[candidate].min(1.0),
        };
        let likeliest =
            verdict.posterior.top(3 * CANDIDATES_SHOWN).into_iter().filter(|&candidate| turn.allows(candidate));
        advice.candidates = likeliest.take(CANDIDATES_SHOWN).map(described).collect();
        advice.remaining = if advice.candidates.is_empty() { 0 } else { verdict.posterior.remaining() };

        let is_explained = verdict.own_model > Some(0.5) && verdict.slips.is_empty()
            || solver.options.strategy != Strategy::Auto && advice.remaining > 0;
        let guess = if let Some(row) = (!is_explained).then(|| long_shot(&turn, &reading.tried)).flatten() {
            let only = Candidate { word: solver.model().word(row).to_owned(), probability: 1.0 };
            advice.notes.retain(|note| !matches!(note, Note::Slip { .. }));
            advice = Advice {
                candidates: vec![only.clone()],
                remaining: 1,
                own_model: advice.own_model.and(Some(1.0)),
                ..advice
            };
            Some(only)
        } else {
            self.thinking.as_ref().and_then(|thinking| thinking.method.choose(&turn, verdict)).map(described)
        };
        Advice {
            probability: guess.as_ref().map_or(0.0, |guess| guess.probability),
            guess: guess.map(|guess| guess.word),
            ..advice
        }
    }

    /// What guessing `row` could be expected to teach. `position` must be the latest.
    pub(crate) fn expected_nats(&self, position: &Position, row: Row, progress: &dyn Progress) -> f32 {
        let turn = position.turn(&self.solver, progress);
        self.thinking.as_ref().map_or(0.0, |thinking| thinking.method.expected_nats(&turn, &position.verdict, row))
    }

    fn notes(&self, Position { reading, verdict, .. }: &Position) -> Vec<Note> {
        let about = |at: usize| (self.clues()[at].word.clone(), self.clues()[at].line);
        let unknown = reading.unknown.iter().map(|&at| about(at)).map(|(word, line)| Note::UnknownWord { word, line });
        let unscored = reading.unscored.iter().map(|&at| about(at)).map(|(word, line)| Note::NoValue { word, line });
        let slips = reading.evidence.iter().enumerate().filter_map(|(at, evidence)| {
            let (scale, shown) = self.solver.game().rules().scale.zip(self.clues()[evidence.clue].score)?;
            let likely = verdict.slips.iter().find(|slip| slip.0 == at).map(|slip| scale.score(slip.1));
            let (word, line) = about(evidence.clue);
            let is_impossible = shown.abs() > scale.top && !self.solver.options.order_only;
            (likely.is_some() || is_impossible).then_some(Note::Slip { word, line, shown, likely })
        });
        let overruled =
            reading.overruled.iter().map(|&at| about(at)).map(|(word, line)| Note::Overruled { word, line });
        unknown.chain(unscored).chain(overruled).chain(slips).collect()
    }
}
