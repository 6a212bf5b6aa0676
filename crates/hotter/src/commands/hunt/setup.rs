//! From flags to a request.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hotter_coach::hunt::{Request, Settings};
use hotter_coach::{Coach, World};
use hotter_hunt::{Game, Strategy};
use hotter_lexicon::Language;

use crate::input::{note_unlisted, read_word_list};
use crate::options::ModelChoice;
use crate::progress::Bar;

/// A game as a command names it. Cemantle is Cemantix in English.
#[derive(Clone, Copy)]
pub struct Named {
    pub command: &'static str,
    pub game: Game,
    language: Option<Language>,
}

impl Named {
    pub const CEMANTLE: Self = Self { command: "cemantle", game: Game::Cemantix, language: Some(Language::English) };

    /// A guess as it shows one.
    pub fn example(self) -> &'static str {
        if self.language.is_some() { Game::Semantle.example() } else { self.game.example() }
    }
}

impl From<Game> for Named {
    fn from(game: Game) -> Self {
        Self { command: game.name(), game, language: None }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct Setup {
    #[command(flatten)]
    pub model: ModelChoice,
    /// The game's language: en, fr, es or pt [default: that of the guesses]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// The language of hints and advice [default: the game's]
    #[arg(long, value_name = "CODE")]
    speak: Option<Language>,
    /// The game's own word list, if you have it
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
    /// Ranks are shown only for the nearest N words
    #[arg(long, value_name = "N")]
    horizon: Option<NonZeroU32>,
    /// Use nothing but which guess beat which. A bare list of words then runs from best to worst
    #[arg(long)]
    order_only: bool,
    /// The method of choosing guesses
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = strategy_parser())]
    strategy: Strategy,
    /// For --strategy sigmoid: how sharply it punishes two guesses in the wrong order [default: 5]
    #[arg(long, value_name = "X")]
    steepness: Option<f32>,
    /// Fixes all randomness
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name)).try_map(|name| name.parse::<Strategy>())
}

impl Setup {
    /// A coach, and a request that asks nothing of it yet.
    pub fn ready(&self, named: Named) -> Result<(Arc<Coach>, Request)> {
        let machine = crate::options::machine()?;
        let (model, language) = (self.model.model.clone(), self.language.or(named.language));
        let words = self.words.as_deref().map(read_word_list).transpose()?.map(Arc::new);
        if let Some(words) = &words {
            let listed_for = match model.as_deref().filter(|&name| name != hotter_coach::BUILTIN) {
                Some(name) => machine.model(name, &Bar::default())?.model,
                None => machine.pack(language.unwrap_or_default())?.model(),
            };
            note_unlisted(words, &listed_for);
        }
        let Self { strategy, order_only, horizon, steepness, speak, .. } = *self;
        let settings = Settings { strategy, order_only, horizon, steepness, words, seed: self.seed.unwrap_or(0) };
        Ok((Arc::new(Coach::new(machine)), Request { model, language, speak, settings, ..Request::new(named.game) }))
    }
}
