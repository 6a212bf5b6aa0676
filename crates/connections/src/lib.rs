//! A solver and coach for NYT Connections.
//!
//! A [`Solver`] gathers [`Evidence`] on all 1,820 groups of a [`Board`], and a learned [`Scorer`] weighs it. The
//! [`Session`] that results keeps the exact probability of every solution as each [`Verdict`] comes in, and gives
//! [`Advice`], a [`Hint`], the [`Odds`] of any guess and a [`Review`]. It never prints.
//!
//! [`Paste`] reads boards as players give them. An [`Archive`] holds [`Puzzle`]s with their answers, and a
//! [`Referee`] applies the rules to one. [`study`] has simpler strategies to compare with.
//!
//! ```
//! use hotter_connections::{Referee, Solver, Status, Turn, examples};
//!
//! let solver = Solver::new(hotter_models::builtin());
//! let mut referee = Referee::new(examples().remove(0));
//! let mut session = solver.start(referee.board().clone());
//! while let (Status::Playing, Some(guess)) = (session.status(), session.guess()) {
//!     println!("{:?}: {}", session.board().names(guess), session.reason(guess)?.text);
//!     session.record(Turn { guess, verdict: referee.guess(guess)? })?;
//! }
//! assert_eq!(session.status(), Status::Won);
//! # Ok::<(), hotter_connections::Error>(())
//! ```

mod advice;
mod archive;
mod board;
mod error;
mod evidence;
mod hint;
pub mod knowledge;
mod lookup;
mod paste;
mod plan;
mod posterior;
mod puzzle;
mod review;
mod scorer;
mod session;
mod solver;
pub mod study;
mod tile_set;
mod verdict;

pub use advice::{Advice, LikelyGroup, LikelySolution, Odds, RedHerring};
pub use archive::{Archive, EXAMPLE_ARCHIVE, MAX_ARCHIVE_BYTES, examples};
pub use board::{Board, MAX_TILE_CHARS};
pub use error::Error;
pub use evidence::{Evidence, Reason};
pub use hint::{Hint, Rung};
pub use lookup::{plain, tile_rows, tile_vector};
pub use paste::{MAX_PASTE_BYTES, Paste, looks_like_board, parse_guess, parse_turn};
pub use puzzle::{Category, Colour, Puzzle, Referee};
pub use review::{Review, ReviewedTurn};
pub use scorer::{Lesson, Scorer, Training};
pub use session::{MAX_TURNS, Session};
pub use solver::Solver;
pub use tile_set::{GROUP_SIZE, GROUPS, TILES, TileSet};
pub use verdict::{MAX_MISTAKES, Status, Turn, Verdict};
