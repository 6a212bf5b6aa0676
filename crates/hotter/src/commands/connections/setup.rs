//! From flags to a request.

use std::sync::Arc;

use anyhow::Result;
use hotter_coach::Coach;
use hotter_coach::board::Request;
use hotter_connections::study::Strategy;

use crate::options::{ModelChoice, machine};

#[derive(clap::Args)]
pub struct Setup {
    /// Suggest the hardest colour that is left, and not the guess that wins most often
    #[arg(long)]
    purple_first: bool,
    /// How to pick guesses: auto, or a simpler method of `hotter bench connections` such as kmeans-dot
    #[arg(long, value_name = "NAME", default_value = "auto")]
    strategy: Strategy,
    /// Fixes what is left to chance: a practice game's puzzle, and the start of some strategies
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    model: ModelChoice,
}

impl Setup {
    /// A coach, and a request that asks nothing of it yet.
    pub fn ready(&self) -> Result<(Arc<Coach>, Request)> {
        let method =
            if let Strategy::Vectors(method) = self.strategy { Some((method, self.seed.unwrap_or(0))) } else { None };
        let request =
            Request { model: self.model.model.clone(), purple_first: self.purple_first, method, ..Request::default() };
        Ok((Arc::new(Coach::new(machine()?)), request))
    }
}
