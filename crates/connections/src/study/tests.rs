use std::sync::Arc;

use hotter_vectors::{Model, Silent};

use itertools::Itertools;

use super::*;
use crate::{Colour, Puzzle, TileSet};

/// Tiles `a0` to `d3`, grouped by their letter.
fn puzzle() -> Puzzle {
    let tiles = |letter| (0..4).map(|number| format!("{letter}{number}")).collect();
    let category = |(letter, colour): (char, _)| (letter.to_string(), Some(colour), tiles(letter));
    Puzzle::new("made up".into(), ('a'..).zip(Colour::ALL).map(category).collect()).unwrap()
}

/// Each group has its own axis, and each tile strays along another: later groups stray farther.
fn model(known: impl Fn(usize) -> bool) -> Arc<Model> {
    let row = |(tile, name): (usize, &String)| {
        let mut vector = [0.0; 21];
        (vector[tile / 4], vector[4 + tile], vector[20]) = (1.0, 0.2 + 0.02 * tile as f32, 0.3);
        (if known(tile) { name.clone() } else { format!("absent{tile}") }, vector)
    };
    Arc::new(Model::from_rows(puzzle().board.tiles().iter().enumerate().map(row)).unwrap())
}

fn play(strategy: Strategy, model: Arc<Model>) -> Record {
    crate::testing::solver_with(model).tournament(&[puzzle()]).play(strategy, 1, &Silent).remove(0)
}

fn vector_strategies() -> impl Iterator<Item = Strategy> {
    Strategy::all().into_iter().filter(|&strategy| strategy != Strategy::Auto)
}

#[test]
fn every_method_wins_a_clear_board() {
    for strategy in vector_strategies() {
        let record = play(strategy, model(|_| true));
        assert!(record.won && record.found.len() == 4, "{strategy}: {record:?}");
    }
}

#[test]
fn brute_force_takes_the_tightest_group_first() {
    for name in ["brute-euclidean", "brute-cosine", "minimax", "pair-cosine"] {
        assert_eq!(play(name.parse().unwrap(), model(|_| true)).found, Colour::ALL.map(Some), "{name}");
    }
}

#[test]
fn minimax_minds_one_stray_tile_more_than_the_mean_does() {
    let places = [0.0, 0.0, 0.0, 4.0, 100.0, 100.0, 104.0, 104.0].into_iter().chain((2..10).map(|at| 1e2 * at as f32));
    let model = Arc::new(Model::from_rows(puzzle().board.tiles().iter().zip(places.map(|x| [x, 1.0]))).unwrap());
    assert_eq!(play("brute-euclidean".parse().unwrap(), model.clone()).attempt.category, "a");
    assert_eq!(play("minimax-euclidean".parse().unwrap(), model).attempt.category, "b");
}

#[test]
fn unknown_tiles_are_left_for_last_and_never_stop_a_game() {
    for strategy in vector_strategies() {
        assert_eq!(
            play(strategy, model(|tile| tile >= 4)).attempt.returned.iter().find(|tile| tile.starts_with('a')),
            None
        );
        for known in 0..4 {
            let record = play(strategy, model(|tile| tile % 5 == 0 && tile / 5 < known));
            // With one known tile in a group at most, nothing tells the groups apart, but the guess must be legal.
            assert_eq!(record.attempt.returned.iter().unique().count(), 4, "{strategy}: {record:?}");
            assert!(record.found.len() == 4 || record.found.len() <= 2, "the last group is always taken: {strategy}");
        }
    }
}

#[test]
fn an_attempt_is_set_against_the_first_closest_category() {
    let attempt = Attempt::new(&puzzle(), TileSet::from_iter([4, 5, 12, 13]));
    assert_eq!((attempt.matches, &*attempt.category, attempt.colour), (2, "b", Some(Colour::Green)));
    assert_eq!([attempt.wrong, attempt.missed], [["d0", "d1"], ["b2", "b3"]]);
}

#[test]
fn names_read_back() {
    assert!(Strategy::all().iter().all(|strategy| strategy.to_string().parse() == Ok(*strategy)));
    assert_eq!("K-Means".parse::<Strategy>().unwrap().to_string(), "kmeans-cosine");
    assert!("leiden-dot".parse::<Strategy>().is_err());
}
