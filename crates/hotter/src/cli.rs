//! The command line's shape.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use hotter_hunt::Game;

use crate::commands::{bench, connections, graph, hunt, model, words};
use crate::{terminal, web};

const EXAMPLES: &str = "Examples:
  hotter semantle                       paste your table at the prompt
  hotter contexto game.txt --hint       a nudge instead of the answer
  hotter connections board.txt          the guess to make, and why
  hotter serve                          the same in your browser
  hotter play semantle --auto           watch the solver play";

/// A solver and coach for word games that run on meaning
#[derive(Parser)]
#[command(name = "hotter", version, after_help = EXAMPLES)]
pub enum Command {
    /// Help with a game of Semantle
    Semantle(hunt::Args),
    /// Help with a game of Cemantix or Cemantle
    Cemantix(hunt::Args),
    /// Help with a game of Pimantle
    Pimantle(hunt::Args),
    /// Help with a game of Contexto
    Contexto(hunt::Args),
    /// Help with a game of Proximity
    Proximity(hunt::Args),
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
    /// Open the page in your browser
    Serve(web::Args),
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
    /// Play Semantle
    Semantle(hunt::PlayArgs),
    /// Play Cemantix
    Cemantix(hunt::PlayArgs),
    /// Play Pimantle
    Pimantle(hunt::PlayArgs),
    /// Play Contexto
    Contexto(hunt::PlayArgs),
    /// Play Proximity
    Proximity(hunt::PlayArgs),
    /// Play a Connections board
    Connections(connections::PlayArgs),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Semantle(args) => hunt::run(Game::Semantle, &args),
            Self::Cemantix(args) => hunt::run(Game::Cemantix, &args),
            Self::Pimantle(args) => hunt::run(Game::Pimantle, &args),
            Self::Contexto(args) => hunt::run(Game::Contexto, &args),
            Self::Proximity(args) => hunt::run(Game::Proximity, &args),
            Self::Play(play) => play.run(),
            Self::Connections(args) => connections::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Graph(args) => graph::run(args),
            Self::Words(command) => words::run(command),
            Self::Model(command) => model::run(command),
            Self::Serve(args) => web::run(&args),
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

impl Play {
    fn run(self) -> Result<()> {
        match self {
            Self::Semantle(args) => hunt::play(Game::Semantle, &args),
            Self::Cemantix(args) => hunt::play(Game::Cemantix, &args),
            Self::Pimantle(args) => hunt::play(Game::Pimantle, &args),
            Self::Contexto(args) => hunt::play(Game::Contexto, &args),
            Self::Proximity(args) => hunt::play(Game::Proximity, &args),
            Self::Connections(args) => connections::play(args),
        }
    }
}
