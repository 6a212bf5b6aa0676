//! Finding a secret word from how near each guess is: Semantle, Cemantix, Pimantle, Contexto and Proximity.
//!
//! A [`Solver`] is a model made ready for one [`Game`]. It is costly enough to share. A [`Session`] is one game in
//! progress: it takes [`Clue`]s, typed or from a [`Paste`], and gives [`Advice`], [`Hint`]s and a [`Review`]. A
//! [`Referee`] alone knows a secret, for practice games and for [`play_out`].
//!
//! A whole bot, here playing against a referee:
//!
//! ```
//! use hotter_hunt::{Game, Options, Referee, Session, Solver};
//! use hotter_vectors::Silent;
//!
//! let pack = hotter_data::pack(hotter_lexicon::Language::English);
//! let solver = Solver::open(pack.clone(), pack.model(), Game::Semantle, Options::default())?;
//! let referee = Referee::new(solver.clone(), "medical")?;
//! let mut session = Session::new(solver);
//! while let Some(guess) = session.advice(&Silent).guess {
//!     let clue = referee.judge(&guess); // Or ask the real game, and use `session.paste("river 21.55")`.
//!     println!("{clue}");
//!     session.add(clue)?;
//! }
//! assert_eq!(session.advice(&Silent).solved.as_deref(), Some("medical"));
//! assert!(session.clues().len() <= 5);
//! # Ok::<(), hotter_hunt::Error>(())
//! ```

mod advice;
mod belief;
mod chance;
mod clue;
mod editing;
mod error;
mod evidence;
mod field;
pub mod fitted;
mod frequency;
mod game;
mod hint;
mod lookup;
mod map;
mod neighbours;
mod normal;
mod paste;
mod position;
mod posterior;
mod referee;
mod review;
mod saved;
mod session;
mod solver;
mod strategy;

pub use advice::*;
pub use clue::*;
pub use error::Error;
pub use game::*;
pub use hint::*;
pub use map::*;
pub use paste::*;
pub use referee::*;
pub use review::*;
pub use saved::*;
pub use session::*;
pub use solver::{Options, Solver};
pub use strategy::Strategy;

/// The most guesses in one game.
pub const MAX_CLUES: usize = 3000;
/// The highest [`Options::steepness`]. By then a sigmoid is all but a step.
pub const MAX_STEEPNESS: f32 = 1000.0;
