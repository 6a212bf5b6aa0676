//! How well the solver does on model-labelled boards that its weights were not fitted to.

mod common;

use std::sync::Arc;

use common::{FILES, SOLVER};
use hotter_connections::{Colour, Files, Knowledge, Puzzle, Solver, Turn, Verdict, echoes, examples};
use hotter_lexicon::Language;

/// The first examples are easy ones, for demonstrations.
const EASY_BOARDS: usize = 8;
/// Measured: 1.66 bits, purple on 30 of 37 boards and 98 of 148 reasons. Guessing blind is 21.3 bits.
const MOST_BITS: f64 = 1.95;
const LEAST_PURPLE: usize = 27;
const LEAST_ECHOES: usize = 90;

#[derive(Debug, Default)]
struct Strength {
    mean_bits: f64,
    purple: usize,
    echoes: usize,
}

fn strength(solver: &Solver, puzzles: &[Puzzle]) -> Strength {
    let mut total = Strength::default();
    for puzzle in puzzles {
        let mut session = solver.start(puzzle.board.clone());
        total.mean_bits -= session.chance_of_solution(puzzle.solution()).log2() / puzzles.len() as f64;
        puzzle.groups().for_each(|guess| session.record(Turn { guess, verdict: Verdict::Correct }).unwrap());
        for said in &session.advice().solutions[0].groups {
            let real = puzzle.categories.iter().find(|real| puzzle.board.names(real.tiles) == said.tiles).unwrap();
            total.purple += usize::from(said.colour == Colour::Purple && real.colour == Some(Colour::Purple));
            total.echoes += usize::from(echoes(&said.reason.text, &real.title));
        }
    }
    total
}

#[test]
fn hard_boards_are_solved_coloured_and_explained() {
    let puzzles = &examples()[EASY_BOARDS..];
    assert!(puzzles.len() >= 30);
    let got = strength(&SOLVER, puzzles);
    assert!(got.mean_bits < MOST_BITS && got.purple >= LEAST_PURPLE && got.echoes >= LEAST_ECHOES, "{got:?}");
}

#[test]
fn the_ceiling_is_low_enough_to_miss_the_lists() {
    let knowledge = Knowledge::open(Files { lists: b"", ..FILES }).unwrap();
    let english = hotter_data::pack(Language::English);
    let got =
        strength(&Solver::prepare(Arc::new(knowledge), english.clone(), english.model()), &examples()[EASY_BOARDS..]);
    assert!(got.mean_bits > MOST_BITS, "{got:?}");
}
