use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use crate::plan::Planner;
use crate::posterior::Posterior;
use crate::puzzle::check_guess;
use crate::solver::Assessment;
use crate::{Board, Error, GROUP_SIZE, MAX_MISTAKES, Referee, Status, TileSet, Turn, Verdict, parse_turn};

/// The most verdicts that a session takes. A real game has seven at most, but a lost one may be played on.
pub const MAX_TURNS: usize = 32;

/// Picks a guess from the turns so far.
type Chooser = dyn Fn(&[Turn]) -> Option<TileSet> + Send + Sync;

/// One game with the solver's help. [`Solver::start`](crate::Solver::start) makes one, and cloning it is cheap.
#[derive(Clone)]
pub struct Session {
    board: Board,
    pub(crate) assessment: Arc<Assessment>,
    turns: Vec<Turn>,
    pub(crate) posterior: Posterior,
    /// Stands in for the planner, if another strategy was asked for.
    chooser: Option<Arc<Chooser>>,
    /// The planner for this turn, which is made when it is first needed.
    planner: OnceLock<Planner>,
}

impl Session {
    pub(crate) fn new(board: Board, assessment: Assessment) -> Self {
        let posterior =
            Posterior::new(&assessment.scores.log_weights, &[]).expect("every solution is possible at first");
        Self {
            board,
            assessment: Arc::new(assessment),
            turns: Vec::new(),
            posterior,
            chooser: None,
            planner: OnceLock::new(),
        }
    }

    /// The same game with its guesses picked by `choose`, such as one of the [`study`](crate::study) strategies.
    /// The probabilities and reasons are still the solver's.
    pub fn guessing_by(self, choose: impl Fn(&[Turn]) -> Option<TileSet> + Send + Sync + 'static) -> Self {
        Self { chooser: Some(Arc::new(choose)), ..self }
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The different guesses so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The tiles whose meaning the solver does not know. It places them by their letters, or by what is left.
    pub fn unknown_tiles(&self) -> Vec<String> {
        self.board.names(self.assessment.unknown)
    }

    /// How the game stands. Advice goes on after a loss, for those who want to finish the board.
    pub fn status(&self) -> Status {
        Status::after(&self.turns)
    }

    /// How many more mistakes would end the game.
    pub fn mistakes_left(&self) -> usize {
        MAX_MISTAKES.saturating_sub(Turn::mistakes(&self.turns))
    }

    /// The guess that gives the best chance of winning, unless the board is cleared.
    pub fn guess(&self) -> Option<TileSet> {
        match &self.chooser {
            Some(choose) => choose(&self.turns),
            None => self.planner().best().map(|best| best.0),
        }
    }

    /// The chance that the game says `verdict` about four tiles.
    pub fn chance(&self, guess: TileSet, verdict: Verdict) -> f64 {
        if guess.len() == GROUP_SIZE { self.posterior.of_verdict(guess, verdict) } else { 0.0 }
    }

    /// The chance that these four groups are the answer.
    pub fn chance_of_solution(&self, groups: [TileSet; GROUP_SIZE]) -> f64 {
        let is_whole = groups.iter().all(|group| group.len() == GROUP_SIZE)
            && groups.iter().fold(TileSet::EMPTY, |all, &group| all | group) == TileSet::ALL;
        let fits = self.turns.iter().all(|turn| Verdict::of(turn.guess, groups) == turn.verdict);
        if is_whole && fits { self.posterior.of_solution(&groups) } else { 0.0 }
    }

    /// Takes the game's verdict on any four tiles. A repeat changes nothing, and neither does an error.
    ///
    /// A mistake may use tiles of a group already found, since players do not always list guesses in order.
    pub fn record(&mut self, turn: Turn) -> Result<(), Error> {
        check_guess(&self.board, &[], turn.guess)?;
        if self.turns.contains(&turn) {
            return Ok(());
        }
        if self.turns.len() == MAX_TURNS {
            return Err(Error::ManyTurns);
        }
        self.posterior = self.given(&[&self.turns[..], &[turn]].concat()).ok_or_else(|| self.contradiction(turn))?;
        self.turns.push(turn);
        self.planner.take();
        Ok(())
    }

    /// Takes a line as a player types it: a verdict alone is about [`Self::guess`], or else it comes with four tiles.
    pub fn record_line(&mut self, line: &str) -> Result<Turn, Error> {
        let turn = match line.parse() {
            Ok(verdict) => Turn { guess: self.guess().ok_or(Error::Solved)?, verdict },
            Err(_) => parse_turn(&self.board, line)?,
        };
        self.record(turn).map(|()| turn)
    }

    /// Replaces the game so far, for correcting or removing any turn. An error changes nothing.
    pub fn replay(&mut self, turns: &[Turn]) -> Result<(), Error> {
        let mut replayed = self.rewound(0);
        turns.iter().try_for_each(|&turn| replayed.record(turn))?;
        *self = replayed;
        Ok(())
    }

    /// Takes back the last verdict, if there is one.
    pub fn undo(&mut self) -> Option<Turn> {
        let last = *self.turns.last()?;
        *self = self.rewound(self.turns.len() - 1);
        Some(last)
    }

    /// Plays the solver's guesses until the referee's game is over.
    pub fn play_out(&mut self, referee: &mut Referee) -> Result<Status, Error> {
        while referee.status() == Status::Playing {
            let guess = self.guess().ok_or(Error::Solved)?;
            self.record(Turn { guess, verdict: referee.guess(guess)? })?;
        }
        Ok(referee.status())
    }

    /// The game as it stood after its first `turns`.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        if turns == self.turns.len() {
            return self.clone();
        }
        let turns = self.turns[..turns].to_vec();
        let posterior = self.given(&turns).expect("verdicts that agree still do with some left out");
        Self { turns, posterior, planner: OnceLock::new(), ..self.clone() }
    }

    pub(crate) fn planner(&self) -> &Planner {
        self.planner.get_or_init(|| Planner::new(&self.posterior, &self.turns))
    }

    fn given(&self, turns: &[Turn]) -> Option<Posterior> {
        Posterior::new(&self.assessment.scores.log_weights, turns)
    }

    /// Names just the earlier turns that it takes to rule `turn` out.
    fn contradiction(&self, turn: Turn) -> Error {
        let mut needed = self.turns.clone();
        for earlier in &self.turns {
            let others = needed.iter().copied().filter(|other| other != earlier).collect_vec();
            if self.given(&[&others[..], &[turn]].concat()).is_none() {
                needed = others;
            }
        }
        let tiles = |turn: &Turn| self.board.names(turn.guess).join(", ");
        let earlier = needed.iter().map(|turn| format!("{} being {}", tiles(turn), turn.verdict)).join(", and ");
        Error::Contradiction { guess: tiles(&turn), verdict: turn.verdict, earlier }
    }
}
