//! From flags to a solver.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hotter_hunt::{Error, Game, Options, Solver, Strategy};
use hotter_models::{BUILTIN, Catalogue, GOOGLE_NEWS, NamedModel};

use crate::input::{note_unlisted, read_word_list};
use crate::options::{ModelChoice, UsageError, open_model};

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct Setup {
    #[command(flatten)]
    pub model: ModelChoice,
    /// The game's own word list, if you have it
    #[arg(long, value_name = "LIST")]
    pub words: Option<PathBuf>,
    /// Ranks are shown only for the nearest N words
    #[arg(long, value_name = "N")]
    pub horizon: Option<NonZeroU32>,
    /// Use nothing but which guess beat which
    #[arg(long)]
    pub order_only: bool,
    /// The method of choosing guesses
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = strategy_parser())]
    pub strategy: Strategy,
    /// Fixes all randomness
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name)).try_map(|name| name.parse::<Strategy>())
}

/// A solver with the name of its model.
#[derive(Clone)]
pub struct Ready {
    pub solver: Arc<Solver>,
    pub model_name: String,
}

impl Setup {
    pub fn ready(&self, game: Game) -> Result<Ready> {
        let name = self
            .model
            .model
            .as_deref()
            .map_or_else(|| Catalogue::from_env().map(|all| default_model(&all, game)), Ok)?;
        let options = Options {
            strategy: self.strategy,
            order_only: self.order_only,
            horizon: self.horizon.map(NonZeroU32::get),
            words: self.words.as_deref().map(read_word_list).transpose()?,
            seed: self.seed.unwrap_or(0),
            ..Options::default()
        };
        let named = open_model(name)?;
        note_unlisted(options.words.as_deref().unwrap_or_default(), &named.model);
        Ready::new(named, game, options).map_err(|error| match (error.downcast_ref(), &self.words) {
            (Some(Error::NoListedWords), Some(list)) => error.context(list.display().to_string()),
            _ => error,
        })
    }
}

impl Ready {
    /// Fills in the options that depend on where the model came from.
    pub fn new(NamedModel { name, model }: NamedModel, game: Game, options: Options) -> Result<Self> {
        let options =
            Options { foreign: name == BUILTIN, cache: Some(Catalogue::from_env()?.cache_folder()), ..options };
        match Solver::new(model, game, options) {
            Err(error @ Error::NeedsScores) => Err(UsageError(error.to_string()).into()),
            solver => Ok(Self { solver: solver.with_context(|| name.clone())?, model_name: name }),
        }
    }

    /// Whether fetching the game's own model would help.
    pub fn lacks_own_model(&self) -> bool {
        self.solver.game() == Game::Semantle && self.model_name == BUILTIN
    }
}

/// A model installed under the game's own name, then the one that the game is known to use, then ours.
pub fn default_model(catalogue: &Catalogue, game: Game) -> &'static str {
    let known = matches!(game, Game::Semantle | Game::Cemantix | Game::Pimantle).then_some(GOOGLE_NEWS);
    [game.name()].into_iter().chain(known).find(|name| catalogue.has(name)).unwrap_or(BUILTIN)
}
