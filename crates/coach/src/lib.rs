//! Everything that a player can ask of hotter, as plain requests and replies.
//!
//! A [`Coach`] knows nothing of files, sockets or threads. It gets packs and models from a [`World`], and each request
//! brings its whole game, so the same request always gets the same reply. The commands, the server, the browser's
//! worker and Python only carry requests to it. Where a player sends lines, a [`hunt::Talk`] or a [`board::Talk`] keeps the game between
//! them. A [`Speaker`] words things in the player's language.
//!
//! ```
//! use std::sync::Arc;
//! use hotter_coach::{Coach, Failure, World, hunt};
//! use hotter_hunt::Game;
//!
//! struct CompiledIn;
//! impl World for CompiledIn {
//!     fn pack(&self, language: hotter_lexicon::Language) -> Result<Arc<hotter_pack::Pack>, Failure> {
//!         Ok(hotter_data::pack(language))
//!     }
//! }
//!
//! let action = Some(hunt::Action::Paste("boat 23\nship 35".into()));
//! let request = hunt::Request { action, hints: 1, ..hunt::Request::new(Game::Contexto) };
//! let reply = Coach::new(Arc::new(CompiledIn)).hunt(request, &hotter_vectors::Silent)?;
//! assert!(reply.hints[0].text.contains("boat") && reply.advice.is_none());
//! # Ok::<(), Failure>(())
//! ```

pub mod board;
pub mod detect;
mod failure;
pub mod hunt;
mod speech;
mod token;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hotter_vectors::Progress;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use failure::{Failure, FailureKind, Need};
pub use speech::{Speaker, page_messages};
pub use world::{BUILTIN, NamedModel, World};

/// Answers requests. It keeps solvers and recent work for speed alone, and any number of threads may share it.
pub struct Coach {
    world: Arc<dyn World>,
    hunts: hunt::Kept,
    boards: board::Kept,
}

impl Coach {
    /// A coach that has worked nothing out yet.
    pub fn new(world: Arc<dyn World>) -> Self {
        Self { world, hunts: hunt::Kept::default(), boards: board::Kept::default() }
    }

    /// Tells which game a paste is from.
    pub fn detect(&self, request: &detect::Request) -> detect::Reply {
        detect::answer(request)
    }

    /// Answers the JSON of a request to `detect`, `hunt` or `connections` with the JSON of its reply.
    pub fn answer_json(&self, endpoint: &str, body: &str, progress: &dyn Progress) -> Result<String, Failure> {
        match endpoint {
            "detect" => in_json(body, |request| Ok(self.detect(&request))),
            "hunt" => in_json(body, |request| self.hunt(request, progress)),
            "connections" => in_json(body, |request| self.board(request, progress)),
            _ => Err(Failure::new(FailureKind::Usage, format_args!("there is no endpoint {endpoint:?}"))),
        }
    }
}

fn in_json<In: DeserializeOwned, Out: Serialize>(
    body: &str,
    answer: impl FnOnce(In) -> Result<Out, Failure>,
) -> Result<String, Failure> {
    let reply = answer(serde_json::from_str(body).map_err(Failure::input)?)?;
    Ok(serde_json::to_string(&reply).expect("replies have only plain data"))
}

/// What is kept is only a cache, so it is still good after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
