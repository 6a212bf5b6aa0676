//! A setter's questions about a puzzle: is it fair, where are its traps, and how hard is it?

use itertools::Itertools;
use serde::Serialize;

use crate::posterior::Solution;
use crate::{Colour, Puzzle, Reason, RedHerring, Referee, Session, Solver, Status, TileSet, Turn};

/// How many of the likeliest solutions are looked through for a second one, and how many are reported.
const SOLUTIONS_TRIED: usize = 12;
const SECOND_SOLUTIONS: usize = 3;
/// A second solution is at least this likely, beside the setter's own.
const LEAST_ODDS: f64 = 0.1;
/// The most bits of surprise at the answer for an easy, a middling and a hard puzzle.
const EASY_BITS: f64 = 1.0;
const MIDDLING_BITS: f64 = 4.0;
const HARD_BITS: f64 = 9.0;

/// What the solver makes of a puzzle that it was shown without its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Check {
    /// The setter's groups in their likely order of colours, yellow first.
    pub groups: Vec<CheckedGroup>,
    /// Other ways to solve the board, in which the solver can explain each group that differs.
    pub second_solutions: Vec<SecondSolution>,
    /// Tiles that seem to fit where they do not belong.
    pub red_herrings: Vec<RedHerring>,
    /// How hard the solver found it.
    pub difficulty: Difficulty,
    /// Its surprise at the answer. Guessing blind is 21.3 bits.
    pub bits: f64,
    /// Whether it won.
    pub won: bool,
    /// The mistakes that it made.
    pub mistakes: usize,
    /// Tiles whose meaning it does not know, which make a puzzle seem harder than it is.
    pub unknown_tiles: Vec<String>,
}

/// One group of a [`Check`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CheckedGroup {
    /// The setter's title.
    pub title: String,
    /// Four tiles.
    pub tiles: Vec<String>,
    /// The colour that it would likely be given.
    pub colour: Colour,
    /// The chance that the solver gave it before any guess.
    pub probability: f64,
    /// The link that the solver sees.
    pub reason: Reason,
}

/// Another answer that a player could defend.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SecondSolution {
    /// How many times as likely as the setter's it seems.
    pub odds: f64,
    /// The groups that differ from the setter's.
    pub groups: Vec<OtherGroup>,
}

/// One group of a [`SecondSolution`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct OtherGroup {
    /// Four tiles.
    pub tiles: Vec<String>,
    /// Why they could be a group.
    pub reason: Reason,
}

/// How hard a puzzle is for the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub enum Difficulty {
    #[serde(rename = "easy")]
    Easy,
    #[serde(rename = "middling")]
    Middling,
    #[serde(rename = "hard")]
    Hard,
    #[serde(rename = "very hard")]
    VeryHard,
}

impl Difficulty {
    fn of(bits: f64) -> Self {
        match bits {
            ..EASY_BITS => Self::Easy,
            ..MIDDLING_BITS => Self::Middling,
            ..HARD_BITS => Self::Hard,
            _ => Self::VeryHard,
        }
    }

    /// In lower case.
    pub fn name(self) -> &'static str {
        ["easy", "middling", "hard", "very hard"][self as usize]
    }
}

impl Solver {
    /// Solves a puzzle blind, and sets what it saw beside the answer.
    pub fn check(&self, puzzle: &Puzzle) -> Check {
        let (session, answer) = (self.start(puzzle.board.clone()), puzzle.solution());
        let checked =
            puzzle.categories.iter().zip(session.posterior.colours(&answer)).map(|(category, colour)| CheckedGroup {
                title: category.title.clone(),
                tiles: puzzle.board.names(category.tiles),
                colour,
                probability: session.posterior.of_group(category.tiles),
                reason: session.assessment.reason(category.tiles),
            });
        let mut referee = Referee::new(puzzle.clone());
        let status = session.clone().play_out(&mut referee).expect("the solver's guesses are legal");
        let bits = session.chance_of_solution(answer).recip().log2();
        Check {
            groups: checked.sorted_by_key(|group| group.colour).collect(),
            second_solutions: session.second_solutions(&answer),
            red_herrings: session.red_herrings(&answer, None),
            difficulty: Difficulty::of(bits),
            bits,
            won: status == Status::Won,
            mistakes: Turn::mistakes(referee.turns()),
            unknown_tiles: session.unknown_tiles(),
        }
    }
}

impl Session {
    fn second_solutions(&self, answer: &Solution) -> Vec<SecondSolution> {
        let explained = |&group: &TileSet| {
            Some(OtherGroup { tiles: self.board().names(group), reason: self.assessment.clear_reason(group)? })
        };
        let others = self.planner().solutions().iter().take(SOLUTIONS_TRIED).filter_map(|other| {
            let odds = Some(other.chance / self.posterior.of_solution(answer)).filter(|&odds| odds >= LEAST_ODDS)?;
            let groups: Vec<_> =
                other.groups.iter().filter(|group| !answer.contains(group)).map(explained).collect::<Option<_>>()?;
            (!groups.is_empty()).then_some(SecondSolution { odds, groups })
        });
        others.take(SECOND_SOLUTIONS).collect()
    }
}
