//! Flags that several commands share.

use std::sync::Arc;

use anyhow::Result;
use hotter_models::Catalogue;

use crate::Machine;

/// A mistake in the arguments that the parser cannot see. It exits with 2, as the parser's own do.
#[derive(Debug)]
pub struct UsageError(pub String);

impl std::fmt::Display for UsageError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

#[derive(clap::Args)]
pub struct ModelChoice {
    /// builtin, minilm, an installed model, or a vector file [default: the game's own if it is installed, else builtin]
    #[arg(long, value_name = "NAME|PATH")]
    pub model: Option<String>,
}

/// The coach's world for a command.
pub fn machine() -> Result<Arc<Machine>> {
    Ok(Arc::new(Machine::for_user(Catalogue::from_env()?)))
}

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print one JSON object
    #[arg(long, conflicts_with = "jsonl")]
    pub json: bool,
    /// Speak the line protocol: one JSON object for each line read
    #[arg(long)]
    pub jsonl: bool,
}
