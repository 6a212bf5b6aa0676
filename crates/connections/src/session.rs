use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use crate::assessment::Assessment;
use crate::paste::parse_move;
use crate::plan::{Plan, Planner};
use crate::posterior::Posterior;
use crate::puzzle::check_guess;
use crate::{Board, Category, Colour, Error, GROUP_SIZE, MAX_MISTAKES, Paste, Puzzle, Status, TileSet, Turn, Verdict};

/// The most verdicts that a session takes. A real game has seven at most, but a lost one may be played on.
pub const MAX_TURNS: usize = 32;

/// Picks a guess from the turns so far.
type Chooser = dyn Fn(&[Turn]) -> Option<TileSet> + Send + Sync;

/// One game with the solver's help. [`Solver::start`](crate::Solver::start) makes one, and cloning it is cheap.
#[derive(Clone)]
pub struct Session {
    game: Paste,
    pub(crate) assessment: Arc<Assessment>,
    pub(crate) posterior: Posterior,
    /// In a practice game. Verdicts, hints and the review use it, and advice never does.
    pub(crate) answer: Option<Arc<Puzzle>>,
    purple_first: bool,
    /// Stands in for the planner, if another strategy was asked for.
    chooser: Option<Arc<Chooser>>,
    /// The planner for this turn, which is made when it is first needed.
    planner: OnceLock<Planner>,
}

impl Session {
    pub(crate) fn new(board: Board, assessment: Assessment) -> Self {
        let posterior =
            Posterior::new(&assessment.scores.logits, &[], &[]).expect("every solution is possible at first");
        Self {
            game: board.into(),
            assessment: Arc::new(assessment),
            posterior,
            answer: None,
            purple_first: false,
            chooser: None,
            planner: OnceLock::new(),
        }
    }

    /// The same game with its guesses picked by `choose`, such as one of the simpler strategies. The probabilities
    /// and reasons are still the solver's.
    pub fn guessing_by(self, choose: impl Fn(&[Turn]) -> Option<TileSet> + Send + Sync + 'static) -> Self {
        Self { chooser: Some(Arc::new(choose)), ..self }
    }

    /// Whether to suggest the hardest colour that is left, where the usual guess is the one that wins most often.
    pub fn set_purple_first(&mut self, purple_first: bool) {
        self.purple_first = purple_first;
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.game.board
    }

    /// The different guesses so far.
    pub fn turns(&self) -> &[Turn] {
        &self.game.turns
    }

    /// The title and colour that the game gave a group, if it is found and we were told either.
    pub(crate) fn found(&self, group: TileSet) -> Option<&Category> {
        self.game.found.iter().find(|category| category.tiles == group)
    }

    pub(crate) fn unlisted_mistakes(&self) -> usize {
        self.game.unlisted_mistakes
    }

    /// The tiles whose meaning the solver does not know. It places them by their letters, or by what is left.
    pub fn unknown_tiles(&self) -> Vec<String> {
        self.board().names(self.assessment.unknown())
    }

    /// How the game stands. Advice goes on after a loss, for those who want to finish the board.
    pub fn status(&self) -> Status {
        if self.mistakes_left() == 0 { Status::Lost } else { Status::after(self.turns()) }
    }

    /// How many more mistakes would end the game.
    pub fn mistakes_left(&self) -> usize {
        MAX_MISTAKES.saturating_sub(Turn::mistakes(self.turns()) + self.game.unlisted_mistakes)
    }

    /// The guess to make, unless the board is cleared.
    pub fn guess(&self) -> Option<TileSet> {
        match &self.chooser {
            Some(choose) => choose(self.turns()),
            None => self.plan().map(|plan| plan.guess),
        }
    }

    pub(crate) fn plan(&self) -> Option<Plan> {
        if !self.purple_first {
            return self.planner().best();
        }
        let guess = Colour::ALL.into_iter().rev().find_map(|colour| self.open_group_of(colour))?;
        Some(Plan { guess, win_chance: self.planner().chance_after(guess) })
    }

    /// The group of this colour in the likeliest solution, unless it is found.
    pub(crate) fn open_group_of(&self, colour: Colour) -> Option<TileSet> {
        let groups = self.planner().solutions().first()?.groups;
        let place = self.posterior.colours(&groups).into_iter().position(|own| own == colour)?;
        Some(groups[place]).filter(|&group| Turn::remaining(self.turns()).covers(group))
    }

    /// The chance that the game says `verdict` about four tiles.
    pub fn chance(&self, guess: TileSet, verdict: Verdict) -> f64 {
        if guess.len() == GROUP_SIZE { self.posterior.of_verdict(guess, verdict) } else { 0.0 }
    }

    /// The chance that these four groups are the answer.
    pub fn chance_of_solution(&self, groups: [TileSet; GROUP_SIZE]) -> f64 {
        let is_whole = groups.iter().all(|group| group.len() == GROUP_SIZE)
            && groups.iter().fold(TileSet::EMPTY, |all, &group| all | group) == TileSet::ALL;
        let fits = self.turns().iter().all(|turn| Verdict::of(turn.guess, groups) == turn.verdict);
        if is_whole && fits { self.posterior.of_solution(&groups) } else { 0.0 }
    }

    /// Takes the game's verdict on any four tiles. A repeat changes nothing, and neither does an error.
    ///
    /// A mistake may use tiles of a group already found, since players do not always list guesses in order.
    pub fn record(&mut self, turn: Turn) -> Result<(), Error> {
        self.record_with(turn, None)
    }

    /// `found` has the title and colour of a correct guess. They may be given later than the guess itself.
    pub(crate) fn record_with(&mut self, turn: Turn, found: Option<Category>) -> Result<(), Error> {
        let mut game = self.game.clone();
        game.turns.push(turn);
        game.found.extend(found);
        self.take_up(game)
    }

    /// Takes a line as a player types it: a verdict or a colour alone is about [`Self::guess`], or else it comes with
    /// four tiles.
    pub fn record_line(&mut self, line: &str) -> Result<Turn, Error> {
        let colour = Colour::named(line);
        let (turn, found) = match colour.map(|_| Verdict::Correct).or(line.parse().ok()) {
            Some(verdict) => {
                let guess = self.guess().ok_or(Error::Solved)?;
                (Turn { guess, verdict }, Some(Category { title: String::new(), colour, tiles: guess }))
            }
            None => parse_move(self.board(), line)?,
        };
        self.record_with(turn, found).map(|()| turn)
    }

    /// Replaces the game so far with another on the same tiles. An error changes nothing.
    pub fn take_up(&mut self, mut game: Paste) -> Result<(), Error> {
        if !game.board.has_tiles_of(self.board()) {
            return Err(Error::OtherBoard);
        }
        game.turns.iter().try_for_each(|turn| check_guess(&game.board, &[], turn.guess))?;
        game.turns = game.turns.into_iter().unique().collect();
        if game.turns.len() > MAX_TURNS {
            return Err(Error::ManyTurns);
        }
        game.found.extend(self.answer.iter().flat_map(|puzzle| puzzle.categories.clone()));
        game.found = merged(&game.found, &game.turns);
        if let Some(colour) = game.found.iter().filter_map(|category| category.colour).duplicates().next() {
            return Err(Error::RepeatedColour(colour));
        }
        if (&game.turns, &game.found) != (&self.game.turns, &self.game.found) {
            let posterior = Posterior::new(&self.assessment.scores.logits, &game.turns, &game.found);
            self.posterior = posterior.ok_or_else(|| self.contradiction(&game.turns))?;
        }
        (self.game, self.planner) = (game, OnceLock::new());
        Ok(())
    }

    /// Takes back the last verdict, if there is one.
    pub fn undo(&mut self) -> Option<Turn> {
        self.remove(self.turns().len().checked_sub(1)?).ok()
    }

    /// Takes back any one verdict, counted from 0.
    pub fn remove(&mut self, at: usize) -> Result<Turn, Error> {
        let removed = *self.turns().get(at).ok_or(Error::NoSuchTurn(at.saturating_add(1)))?;
        let mut game = self.game.clone();
        game.turns.remove(at);
        self.take_up(game).map(|()| removed)
    }

    /// The game as it stood after its first `turns`.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        let game = Paste { turns: self.turns()[..turns].to_vec(), ..self.game.clone() };
        earlier.take_up(game).expect("verdicts that agree still do with some left out");
        earlier
    }

    pub(crate) fn planner(&self) -> &Planner {
        self.planner.get_or_init(|| Planner::new(&self.posterior, self.turns(), self.mistakes_left()))
    }

    /// Names the first turn that cannot be, and just the earlier ones that it takes to rule it out.
    fn contradiction(&self, turns: &[Turn]) -> Error {
        let clash = |turns: &[Turn]| Posterior::new(&self.assessment.scores.logits, turns, &[]).is_none();
        let last = (0..turns.len()).find(|&last| clash(&turns[..=last])).expect("these turns clash");
        let mut needed = turns[..=last].to_vec();
        for earlier in &turns[..last] {
            let others = needed.iter().copied().filter(|other| other != earlier).collect_vec();
            if clash(&others) {
                needed = others;
            }
        }
        needed.pop();
        let tiles = |turn: &Turn| self.board().names(turn.guess).join(", ");
        let earlier = needed.iter().map(|turn| format!("{} being {}", tiles(turn), turn.verdict)).join(", and ");
        Error::Contradiction { guess: tiles(&turns[last]), verdict: turns[last].verdict, earlier }
    }
}

/// For each correct turn, the latest title and the latest colour that it was given, if it was given either.
fn merged(labels: &[Category], turns: &[Turn]) -> Vec<Category> {
    let merge = |turn: &Turn| {
        let own = || labels.iter().rev().filter(|label| label.tiles == turn.guess);
        let title = own().map(|label| &label.title).find(|title| !title.is_empty());
        let colour = own().find_map(|label| label.colour);
        let category = Category { title: title.cloned().unwrap_or_default(), colour, tiles: turn.guess };
        (title.is_some() || colour.is_some()).then_some(category)
    };
    turns.iter().filter(|turn| turn.verdict == Verdict::Correct).filter_map(merge).collect()
}
