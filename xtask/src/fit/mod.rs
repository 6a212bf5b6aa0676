//! Fits the guessing games' numbers to recorded games.

mod prior;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Fit the prior over secrets
    Prior(prior::Args),
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Prior(args) => prior::run(&args),
        }
    }
}
