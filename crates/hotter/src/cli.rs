//! The command line's shape.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{bench, connections, graph, model, words};
use crate::terminal;

/// A solver and coach for word games that run on meaning
#[derive(Parser)]
#[command(name = "hotter", version)]
pub enum Command {
    /// Help with an NYT Connections board
    Connections(connections::Args),
    /// Play a practice game, or watch the solver play one
    #[command(subcommand)]
    Play(Play),
    /// Compare strategies and models over many games
    Bench(bench::Args),
    /// Draw the similarity graph of a board, a word list or a game
    Graph(graph::Args),
    /// Explore a model
    #[command(subcommand)]
    Words(words::Command),
    /// Install, list, train and remove models
    #[command(subcommand)]
    Model(model::Command),
    /// Print a completion script for your shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the manual pages
    Man {
        /// The folder to write them in, such as ~/.local/share/man/man1
        folder: std::path::PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Play {
    /// Play a Connections board
    Connections(connections::PlayArgs),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Connections(args) => connections::run(args),
            Self::Play(Play::Connections(args)) => connections::play(args),
            Self::Bench(args) => bench::run(args),
            Self::Graph(args) => graph::run(args),
            Self::Words(command) => words::run(command),
            Self::Model(command) => model::run(command),
            Self::Completions { shell } => {
                // Into a buffer first, because the generator panics if its writer fails.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "hotter", &mut script);
                terminal::say(String::from_utf8(script)?)
            }
            Self::Man { folder } => {
                let written =
                    std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Self::command(), &folder));
                anyhow::Context::with_context(written, || folder.display().to_string())
            }
        }
    }
}
