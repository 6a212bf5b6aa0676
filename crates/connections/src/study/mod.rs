//! Strategies to compare with the solver, and a tournament to compare them in.
//!
//! Every [`Strategy`] plays whole games as a [`Player`]. A [`Tournament`] has one play many puzzles and keeps a
//! [`Record`] of each.
//!
//! ```
//! use hotter_connections::study::{Record, Strategy, TileVectors, VectorPlayer};
//!
//! let puzzle = hotter_connections::examples().remove(0);
//! let model = hotter_data::pack(hotter_lexicon::Language::English).model();
//! let Ok(Strategy::Vectors(method)) = "pair-cosine".parse() else { panic!("it is a method") };
//! let mut player = VectorPlayer::new(method, &TileVectors::new(&model, &puzzle.board), 0);
//! assert_eq!(Record::of_game(&puzzle, &mut player).attempt.matches, 4, "its first guess is a group");
//! ```

mod geometry;
mod player;
mod strategy;
#[cfg(test)]
mod tests;
mod tournament;

pub use geometry::TileVectors;
pub use player::{Player, VectorPlayer};
pub use strategy::{Method, Strategy};
pub use tournament::{Attempt, Record, Tournament};
