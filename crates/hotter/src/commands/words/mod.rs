//! `hotter words`: exploring a model.

mod analogy;
pub mod cluster;
pub mod list;
mod near;
mod similarity;

use anyhow::{Context, Result};
use hotter_lexicon::spellings;
use hotter_models::NamedModel;
use hotter_vectors::{Model, Row};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the words nearest to one
    Near(near::Args),
    /// Measure how near two words are
    Similarity(similarity::Args),
    /// Add and subtract words: king - man + woman
    Analogy(analogy::Args),
    /// Divide a list of words into clusters
    Cluster(cluster::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Near(args) => near::run(&args),
        Command::Similarity(args) => similarity::run(&args),
        Command::Analogy(args) => analogy::run(&args),
        Command::Cluster(args) => cluster::run(&args),
    }
}

/// The row of a word as it was typed, or else of its likeliest other spelling.
fn find(model: &Model, typed: &str) -> Option<Row> {
    model.find(typed).or_else(|| spellings(typed).iter().find_map(|form| model.find(form)))
}

fn require(named: &NamedModel, typed: &str) -> Result<Row> {
    find(&named.model, typed).with_context(|| format!("{} does not have the word {typed:?}", named.name))
}
