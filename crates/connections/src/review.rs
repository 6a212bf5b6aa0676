//! Looking back over a game.

use itertools::Itertools;
use serde::Serialize;

use crate::{Session, Status, Turn, Verdict};

/// A game, turn by turn, as the solver saw it at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// How the game stands.
    pub status: Status,
    /// Each turn in order.
    pub turns: Vec<ReviewedTurn>,
    /// The mean skill of the turns, or 1 if there are none.
    pub skill: f64,
    /// The total luck of the turns.
    pub luck: f64,
    /// After how many turns the real solution first became the likeliest. Unknown until the verdicts settle it.
    pub findable_after: Option<usize>,
}

/// One turn of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewedTurn {
    /// The tiles played.
    pub guess: Vec<String>,
    /// What the game said.
    pub verdict: Verdict,
    /// The chance, beforehand, that the guess was correct.
    pub probability: f64,
    /// What the verdict taught.
    pub bits: f64,
    /// What a verdict on this guess would teach on average.
    pub expected_bits: f64,
    /// From 0 to 1, where 1 is as good as the solver's guess. Half is for the chance of winning that it kept, and
    /// half for its chance of being correct.
    pub skill: f64,
    /// How far the verdict moved the chance of winning, from −1 to 1.
    pub luck: f64,
    /// What the solver would have played.
    pub solver_guess: Vec<String>,
    /// The chance that the solver's guess was correct.
    pub solver_probability: f64,
}

impl Session {
    /// What each guess taught, and how much of the result was skill and how much luck.
    pub fn review(&self) -> Review {
        let stages = (0..=self.turns().len()).map(|turns| self.rewound(turns)).collect_vec();
        let turns =
            stages.iter().tuple_windows().zip(self.turns()).map(|((before, after), turn)| before.judge(turn, after));
        let turns = turns.collect_vec();
        let settled = self.posterior.likeliest(2).into_iter().exactly_one().ok();
        let leads = |solution| stages.iter().position(|stage| stage.posterior.likeliest(1)[0].0 == solution);
        Review {
            status: self.status(),
            skill: if turns.is_empty() {
                1.0
            } else {
                turns.iter().map(|turn| turn.skill).sum::<f64>() / turns.len() as f64
            },
            luck: turns.iter().fold(0.0, |luck, turn| luck + turn.luck),
            findable_after: settled.and_then(|(solution, _)| leads(solution)),
            turns,
        }
    }

    fn judge(&self, turn: &Turn, after: &Self) -> ReviewedTurn {
        // A chance this small is rounding, and its logarithm must stay finite.
        let surprise = |verdict| self.chance(turn.guess, verdict).max(1e-12).recip().log2();
        let planner = self.planner();
        let (solver_guess, best) = planner.best().unwrap_or((turn.guess, 0.0));
        let kept = planner.chance_after(turn.guess);
        let [probability, solver_probability] = [turn.guess, solver_guess].map(|guess| self.posterior.of_group(guess));
        let share = |own: f64, solvers: f64| if own < solvers { own / solvers } else { 1.0 };
        ReviewedTurn {
            guess: self.board().names(turn.guess),
            verdict: turn.verdict,
            probability,
            bits: surprise(turn.verdict),
            expected_bits: Verdict::ALL
                .map(|verdict| self.chance(turn.guess, verdict) * surprise(verdict))
                .iter()
                .sum(),
            skill: (share(kept, best) + share(probability, solver_probability)) / 2.0,
            luck: if self.status() == Status::Playing { after.win_chance() - kept } else { 0.0 },
            solver_guess: self.board().names(solver_guess),
            solver_probability,
        }
    }
}
