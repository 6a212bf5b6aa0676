//! `hotter words`: exploring a model.

mod analogy;
pub mod choice;
pub mod cluster;
pub mod list;
mod near;
mod similarity;

use anyhow::Result;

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
