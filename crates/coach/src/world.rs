use std::sync::Arc;

use hotter_connections::Knowledge;
use hotter_hunt::Options;
use hotter_lexicon::Language;
use hotter_pack::Pack;
use hotter_vectors::{Model, Progress};

use crate::{Failure, Need};

/// The name that stands for the pack's own vectors, whatever the language.
pub const BUILTIN: &str = "builtin";

/// Where the coach gets its data. It asks on every request, so each answer should be kept and cheap to give again.
///
/// A world that has yet to fetch something answers [`Failure::needs`], and its owner sends the request again later.
pub trait World: Send + Sync {
    /// A language's words, vectors and constants.
    fn pack(&self, language: Language) -> Result<Arc<Pack>, Failure>;

    /// The tables for Connections.
    fn knowledge(&self) -> Result<Arc<Knowledge>, Failure> {
        Err(Failure::needs(Need::Connections))
    }

    /// Whether a model of this name is at hand, so that it may be a game's default.
    fn is_installed(&self, _name: &str) -> bool {
        false
    }

    /// Any model but [`BUILTIN`]. Work is kept for as long as this gives the same `Arc`.
    fn model(&self, name: &str, _progress: &dyn Progress) -> Result<NamedModel, Failure> {
        Err(Failure::model(format_args!("{name}: no such model")))
    }

    /// What every solver starts from, such as a folder to keep its tables in.
    fn options(&self) -> Options {
        Options::default()
    }
}

/// A model with what to call it.
#[derive(Clone)]
pub struct NamedModel {
    /// As replies give it.
    pub name: String,
    /// Its vectors.
    pub model: Arc<Model>,
    /// `None` for a language that has no pack.
    pub language: Option<Language>,
}
