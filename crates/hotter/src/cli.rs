//! The command line's shape.

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use hotter_hunt::Game;
use itertools::Itertools;

use crate::commands::hunt::Named;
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
    #[command(after_help = hunt::examples(Game::Semantle))]
    Semantle(hunt::Args),
    /// Help with a game of Cemantix
    #[command(after_help = hunt::examples(Game::Cemantix))]
    Cemantix(hunt::Args),
    /// Help with a game of Cemantle, which is Cemantix in English
    #[command(after_help = hunt::examples(Named::CEMANTLE))]
    Cemantle(hunt::Args),
    /// Help with a game of Pimantle
    #[command(after_help = hunt::examples(Game::Pimantle))]
    Pimantle(hunt::Args),
    /// Help with a game of Contexto
    #[command(after_help = hunt::examples(Game::Contexto))]
    Contexto(hunt::Args),
    /// Help with a game of Proximity
    #[command(after_help = hunt::examples(Game::Proximity))]
    Proximity(hunt::Args),
    /// Help with an NYT Connections board
    Connections(connections::Args),
    /// Play a practice game, or watch the solver play one
    #[command(subcommand, after_help = "Examples:\n  hotter play connections\n  hotter play semantle --auto")]
    Play(Play),
    /// Compare strategies and models over many games
    Bench(bench::Args),
    /// Draw the similarity graph of a board, a word list or a game
    Graph(graph::Args),
    /// Explore a model
    #[command(subcommand, after_help = "Examples:\n  hotter words near river\n  hotter words analogy man king woman")]
    Words(words::Command),
    /// Install, list, train and remove models
    #[command(subcommand, after_help = "Examples:\n  hotter model list\n  hotter model get google-news")]
    Model(model::Command),
    /// Open the page in your browser
    Serve(web::Args),
    /// Print the licences and notices of the data that this program holds
    Notices,
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  hotter completions fish > ~/.config/fish/completions/hotter.fish")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the manual pages
    #[command(after_help = "Example:\n  hotter man ~/.local/share/man/man1")]
    Man {
        /// The folder to write them in
        folder: std::path::PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Play {
    /// Play Semantle
    #[command(after_help = hunt::play_examples(Game::Semantle))]
    Semantle(hunt::PlayArgs),
    /// Play Cemantix
    #[command(after_help = hunt::play_examples(Game::Cemantix))]
    Cemantix(hunt::PlayArgs),
    /// Play Cemantle
    #[command(after_help = hunt::play_examples(Named::CEMANTLE))]
    Cemantle(hunt::PlayArgs),
    /// Play Pimantle
    #[command(after_help = hunt::play_examples(Game::Pimantle))]
    Pimantle(hunt::PlayArgs),
    /// Play Contexto
    #[command(after_help = hunt::play_examples(Game::Contexto))]
    Contexto(hunt::PlayArgs),
    /// Play Proximity
    #[command(after_help = hunt::play_examples(Game::Proximity))]
    Proximity(hunt::PlayArgs),
    /// Play a Connections board
    Connections(connections::PlayArgs),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Semantle(args) => hunt::run(Game::Semantle, &args),
            Self::Cemantix(args) => hunt::run(Game::Cemantix, &args),
            Self::Cemantle(args) => hunt::run(Named::CEMANTLE, &args),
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
            Self::Notices => hotter_data::notices()
                .chain(hotter_data_connections::NOTICES.iter().copied())
                .unique()
                .try_for_each(terminal::say),
            Self::Completions { shell } => {
                // Into a buffer first, because the generator panics if its writer fails.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "hotter", &mut script);
                terminal::say(String::from_utf8(script)?)
            }
            Self::Man { folder } => {
                let written =
                    std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Self::command(), &folder));
                written.with_context(|| folder.display().to_string())
            }
        }
    }
}

impl Play {
    fn run(self) -> Result<()> {
        match self {
            Self::Semantle(args) => hunt::play(Game::Semantle, &args),
            Self::Cemantix(args) => hunt::play(Game::Cemantix, &args),
            Self::Cemantle(args) => hunt::play(Named::CEMANTLE, &args),
            Self::Pimantle(args) => hunt::play(Game::Pimantle, &args),
            Self::Contexto(args) => hunt::play(Game::Contexto, &args),
            Self::Proximity(args) => hunt::play(Game::Proximity, &args),
            Self::Connections(args) => connections::play(args),
        }
    }
}
