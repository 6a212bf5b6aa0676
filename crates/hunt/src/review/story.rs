//! How a game went, by the game's own values alone.

use itertools::Itertools;
use serde::Serialize;

use crate::{Clue, Place, SavedGame, Standing};

/// Fewer guesses than this with no progress are just the game.
const SHORTEST_RUN: usize = 5;
/// In a game that ranks every word, those up to this rank are warm.
const WARM_RANK: u32 = 1000;

/// The moments of a game that a coach would name. The winning guess is none of them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Story {
    /// The nearest guess.
    pub best: Option<Standing>,
    /// The guess that beat the best so far by most.
    pub turning_point: Option<Leap>,
    /// The longest run of guesses that beat nothing.
    pub wasted_run: Option<Run>,
}

/// A guess that beat the best so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Leap {
    /// The best until then.
    pub from: Standing,
    /// The guess.
    pub to: Standing,
}

/// Guesses in a row that did not beat the best so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Run {
    /// The first one's turn.
    pub first: usize,
    /// The last one's turn.
    pub last: usize,
    /// The guess that they did not beat.
    pub unbeaten: Standing,
    /// Whether that guess was warm.
    pub had_lead: bool,
    /// Whether most of them were warm, and so circled the secret without closing in.
    pub is_warm: bool,
}

impl Story {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let played = saved.guesses().filter(|clue| !clue.is_win(saved.game)).collect_vec();
        // Wins stand first and refused words last.
        let wins = saved.guesses().count() - played.len();
        let mut standings = saved.standings().into_iter().skip(wins).take(played.len()).collect_vec();
        let is_all_cold = played.iter().all(|clue| clue.nearness(saved.game) == f64::MIN);
        let best = standings.first().filter(|_| !is_all_cold).cloned();
        if !saved.is_ordered() {
            return Self { best, ..Self::default() };
        }
        standings.sort_by_key(|standing| standing.turn);

        let mut records: Vec<usize> = Vec::new();
        for (at, clue) in played.iter().enumerate() {
            if records.last().is_none_or(|&record| clue.nearness(saved.game) > played[record].nearness(saved.game)) {
                records.push(at);
            }
        }
        let gain = |&(&from, &to): &(&usize, &usize)| standings[to].warmth - standings[from].warmth;
        let leap = records.iter().tuple_windows().max_by(|a, b| gain(a).total_cmp(&gain(b)));
        let runs = records.iter().copied().chain([played.len()]).tuple_windows().map(|(record, next)| record + 1..next);
        let run = runs.max_by_key(ExactSizeIterator::len).filter(|run| run.len() >= SHORTEST_RUN);
        let is_warm = |clue: &Clue| match clue.place {
            Some(Place::Number(rank)) => rank <= WARM_RANK,
            place => matches!(place, Some(Place::OutOfThousand(_))),
        };
        Self {
            best,
            turning_point: leap.map(|(&from, &to)| Leap { from: standings[from].clone(), to: standings[to].clone() }),
            wasted_run: run.map(|run| Run {
                first: run.start + 1,
                last: run.end,
                unbeaten: standings[run.start - 1].clone(),
                had_lead: is_warm(played[run.start - 1]),
                is_warm: 2 * played[run.clone()].iter().filter(|clue| is_warm(clue)).count() > run.len(),
            }),
        }
    }
}
