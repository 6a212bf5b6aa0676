//! Looking back over a game.

use itertools::Itertools;
use serde::Serialize;

use crate::plan::Plan;
use crate::{GROUP_SIZE, Session, Status, TileSet, Turn, Verdict};

/// A chance this small is rounding, and its logarithm must stay finite.
const LEAST_CHANCE: f64 = 1e-12;

/// A game, turn by turn, as the solver saw it at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardReview"))]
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
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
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
    /// For a mistake, what went wrong, as far as the answer is known. It gives away no group that is still to be found.
    pub trap: Option<String>,
}

impl Session {
    /// What each guess taught, and how much of the result was skill and how much luck.
    pub fn review(&self) -> Review {
        let stages = (0..=self.turns().len()).map(|turns| self.rewound(turns)).collect_vec();
        let turns = stages
            .iter()
            .tuple_windows()
            .zip(self.turns())
            .map(|((before, after), turn)| ReviewedTurn { trap: self.trap(turn), ..before.judge(turn, after) });
        let turns = turns.collect_vec();
        let settled = self.posterior.likeliest(2).into_iter().exactly_one().ok();
        let leads = |solution| stages.iter().position(|stage| stage.posterior.likeliest(1)[0].groups == solution);
        Review {
            status: self.status(),
            skill: if turns.is_empty() {
                1.0
            } else {
                turns.iter().map(|turn| turn.skill).sum::<f64>() / turns.len() as f64
            },
            luck: turns.iter().fold(0.0, |luck, turn| luck + turn.luck),
            findable_after: settled.and_then(|solution| leads(solution.groups)),
            turns,
        }
    }

    fn judge(&self, turn: &Turn, after: &Self) -> ReviewedTurn {
        let surprise = |verdict| self.chance(turn.guess, verdict).max(LEAST_CHANCE).recip().log2();
        let planner = self.planner();
        let Plan { guess: solver_guess, win_chance: best } =
            planner.best().unwrap_or(Plan { guess: turn.guess, win_chance: 0.0 });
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
            trap: None,
        }
    }

    fn trap(&self, turn: &Turn) -> Option<String> {
        let names = |tiles: TileSet| in_words(&self.board().names(tiles));
        let known = self.groups_in_sight();
        let parts = known.iter().map(|&group| (group, group & turn.guess)).filter(|(_, part)| !part.is_empty());
        let parts = parts.sorted_by_key(|(_, part)| GROUP_SIZE - part.len()).collect_vec();
        let &(nearest, kept) = parts.first().filter(|_| turn.verdict != Verdict::Correct)?;
        let lure = self.assessment.clear_reason(turn.guess).map(|reason| reason.text);
        if kept.len() == GROUP_SIZE - 1 {
            let (stray, missed) = (turn.guess - kept, nearest - kept);
            let home =
                parts.get(1).map(|&(home, _)| format!(" {} belongs with {}.", names(stray), self.named(home, stray)));
            let opening = match lure {
                Some(lure) => format!("{} was a red herring: it seems to fit ({lure})", names(stray)),
                None => format!("{} was the odd one out", names(stray)),
            };
            return Some(format!("{opening}, but the fourth tile was {}.{}", names(missed), home.unwrap_or_default()));
        }
        let homes =
            parts.iter().map(|&(home, part)| format!("{} with {}", names(part), self.named(home, part))).join("; ");
        let opening =
            lure.map_or("These were from different groups".to_owned(), |lure| format!("A false group ({lure})"));
        Some(format!("{opening}: {homes}."))
    }

    /// The groups that the player has seen: those found, and all of them once a practice game is over.
    fn groups_in_sight(&self) -> Vec<TileSet> {
        match self.answer.as_ref().filter(|_| self.status() != Status::Playing) {
            Some(puzzle) => puzzle.groups().collect(),
            None => {
                self.turns().iter().filter(|turn| turn.verdict == Verdict::Correct).map(|turn| turn.guess).collect()
            }
        }
    }

    /// A group by its title, or else by its tiles apart from `these`.
    fn named(&self, group: TileSet, these: TileSet) -> String {
        let known = self.answer.iter().flat_map(|puzzle| &puzzle.categories).chain(self.found(group));
        let title = known
            .filter(|category| category.tiles == group)
            .map(|category| &category.title)
            .find(|title| !title.is_empty());
        title.map_or_else(|| in_words(&self.board().names(group - these)), |title| format!("\"{title}\""))
    }
}

/// "A, B and C".
pub(crate) fn in_words(names: &[String]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}
