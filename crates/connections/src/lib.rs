//! A solver and coach for NYT Connections.
//!
//! A [`Solver`] gathers [`Evidence`] on all 1,820 groups of a [`Board`] from its [`Knowledge`], and a learned
//! [`Scorer`] weighs it. The [`Session`] that results keeps the exact probability of every solution as each
//! [`Verdict`] comes in, and gives [`Advice`], a [`Hint`], the [`Odds`] of any guess and a [`Review`]. It never prints.
//!
//! [`Paste`] reads boards as players give them, and a [`SavedBoard`] keeps a game. An [`Archive`] holds [`Puzzle`]s
//! with their answers, to practise on or to [`Check`]. [`study`] has simpler strategies to compare with.
//!
//! ```
//! use std::sync::Arc;
//!
//! use hotter_connections::{Files, Knowledge, Solver, Status, examples};
//! use hotter_data_connections::{LISTS, SCORER, TABLES};
//!
//! let knowledge = Knowledge::open(Files { tables: TABLES, lists: LISTS, scorer: SCORER })?;
//! let english = hotter_data::pack(hotter_lexicon::Language::English);
//! let solver = Solver::prepare(Arc::new(knowledge), english.clone(), english.model());
//!
//! let mut session = solver.practise(examples().remove(0));
//! while let (Status::Playing, Some(guess)) = (session.status(), session.guess()) {
//!     println!("{:?}: {}", session.board().names(guess), session.reason(guess)?.text);
//!     session.play(guess)?;
//! }
//! assert_eq!(session.status(), Status::Won);
//! # Ok::<(), hotter_connections::Error>(())
//! ```

mod advice;
mod archive;
mod assessment;
mod board;
mod error;
mod evidence;
mod hint;
pub mod knowledge;
mod lookup;
mod paste;
mod plan;
mod posterior;
mod practice;
mod puzzle;
mod reason;
mod review;
mod saved;
mod scorer;
mod session;
mod setter;
mod solver;
#[cfg(feature = "study")]
pub mod study;
#[cfg(test)]
mod testing;
mod tile_set;
mod verdict;

pub use advice::{Advice, LikelyGroup, LikelySolution, Odds, RedHerring};
pub use archive::{Archive, EXAMPLE_ARCHIVE, MAX_ARCHIVE_BYTES, examples};
pub use board::{Board, MAX_TILE_CHARS};
pub use error::Error;
pub use evidence::Evidence;
pub use hint::{Hint, Rung, Topic};
pub use knowledge::{Files, Knowledge};
pub use lookup::{plain, tile_rows, tile_vector};
pub use paste::{MAX_PASTE_BYTES, Paste, looks_like_board, parse_guess, parse_turn};
pub use practice::ShownGroup;
use puzzle::ByColour;
pub use puzzle::{Category, Colour, Puzzle, Referee};
pub use reason::{Reason, echoes};
pub use review::{Review, ReviewedTurn};
pub use saved::{SavedBoard, SavedTurn};
pub use scorer::{Example, Scorer, Training};
pub use session::{MAX_TURNS, Session};
pub use setter::{Check, CheckedGroup, Difficulty, OtherGroup, SecondSolution};
pub use solver::Solver;
pub use tile_set::{GROUP_SIZE, GROUPS, TILES, TileSet};
pub use verdict::{MAX_MISTAKES, Status, Turn, Verdict};
