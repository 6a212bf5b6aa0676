//! The ways to play: our own, and the published ones to compare it with.

mod auto;
mod constraints;
mod long_shot;
mod published;
mod split;

use std::fmt;
use std::str::FromStr;

use hotter_vectors::{Progress, Row};
use serde::{Deserialize, Serialize};

use crate::belief::{OtherModel, Verdict};
use crate::evidence::{Evidence, Observation};
use crate::field::Slot;
use crate::neighbours::Neighbours;
use crate::{Landmark, Solver};
pub(crate) use constraints::ranking_by_constraints;
pub(crate) use long_shot::long_shot;

/// A method of choosing guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// The full belief, with guesses chosen to end the game soonest.
    #[default]
    Auto,
    /// Keeps the words at the right distance from every guess, and guesses the first of them.
    Trilaterate,
    /// Keeps the words that agree on which guess beat which, and guesses one at random.
    Halfspace,
    /// Softens that filter with a sigmoid for each pair of guesses, and samples from the result.
    Sigmoid,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 4] = [Self::Auto, Self::Trilaterate, Self::Halfspace, Self::Sigmoid];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Trilaterate => "trilaterate",
            Self::Halfspace => "halfspace",
            Self::Sigmoid => "sigmoid",
        }
    }

    pub(crate) fn start(self, turn: &Turn, banner: &[Landmark]) -> Box<dyn Method> {
        match self {
            Self::Auto => Box::new(auto::Auto::new(turn, banner)),
            _ => Box::new(published::Published::new(turn.solver)),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let strategy = Self::ALL.into_iter().find(|strategy| strategy.name().eq_ignore_ascii_case(name));
        strategy.ok_or_else(|| format!("{name:?} is not one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// The state of play that a method is shown.
pub(crate) struct Turn<'a> {
    pub solver: &'a Solver,
    pub observations: &'a [Observation],
    pub banner: &'a [Landmark],
    /// The field's prior, with zero for each word that has been tried.
    pub prior: &'a [f32],
    pub horizon: Option<u32>,
    pub progress: &'a dyn Progress,
}

impl<'a> Turn<'a> {
    pub fn new(
        solver: &'a Solver,
        evidence: &'a Evidence,
        banner: &'a [Landmark],
        prior: &'a [f32],
        progress: &'a dyn Progress,
    ) -> Self {
        Self { solver, observations: &evidence.observations, banner, prior, horizon: evidence.horizon, progress }
    }

    pub fn table(&self) -> Option<&Neighbours> {
        self.solver.rank_table(self.progress)
    }

    /// Whether a candidate may be suggested.
    pub fn allows(&self, candidate: Slot) -> bool {
        let field = &self.solver.field;
        self.prior[candidate] > 0.0 && field.is_presentable(self.solver.model().word(field.rows[candidate]))
    }
}

/// A strategy in the middle of a game.
pub(crate) trait Method: Send {
    /// Takes in the evidence from `seen` on, and weighs the candidates.
    fn weigh(&mut self, turn: &Turn, seen: usize) -> Verdict;
    /// The next guess.
    fn choose(&self, turn: &Turn, verdict: &Verdict) -> Option<Slot>;
    /// The regression, while the game may well use another model than ours.
    fn regression(&self, _turn: &Turn, _verdict: &Verdict) -> Option<&OtherModel> {
        None
    }
    /// What a guess could be expected to teach. By default, as if the model were the game's own.
    fn expected_nats(&self, turn: &Turn, verdict: &Verdict, guess: Row) -> f32 {
        split::expected_nats(turn, &verdict.posterior, guess)
    }
}
