//! Strategies to compare with the solver, and a tournament to compare them in.
//!
//! Every [`Strategy`] plays whole games as a [`Player`]. A [`Tournament`] has one play many puzzles and keeps a
//! [`Record`] of each.
//!
//! ```
//! use hotter_connections::examples;
//! use hotter_connections::study::{Strategy, Tournament};
//! use hotter_vectors::Silent;
//!
//! let puzzles = examples();
//! let tournament = Tournament::new(hotter_models::builtin(), &puzzles);
//! let records = tournament.play("kmeans-dot".parse::<Strategy>()?, 0, &Silent);
//! assert!(records.iter().all(|record| (1..=4).contains(&record.attempt.matches)));
//! # Ok::<(), String>(())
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
