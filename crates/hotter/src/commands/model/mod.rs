//! `hotter model`: managing models.

mod corpus;
mod export;
mod install;
mod installed;
mod list;
mod train;

use anyhow::Result;
use encoding_rs::Encoding;
use hotter_models::Catalogue;

use crate::terminal::{plain, say};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the installed models, and those that can be fetched
    List(list::Args),
    /// Download a model, or turn a sentence encoder into one
    Get(install::GetArgs),
    /// Install a word2vec, GloVe or fastText file, plain, gzipped or zipped
    Import(install::ImportArgs),
    /// Train a word2vec model on your own text
    Train(train::Args),
    /// Write a model in word2vec's format, or as a compact copy
    Export(export::Args),
    /// Delete an installed model
    #[command(after_help = "Example:\n  hotter model remove minilm")]
    Remove {
        /// The model's name
        name: String,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::List(args) => list::run(&args),
        Command::Get(args) => install::get(args),
        Command::Import(args) => install::import(args),
        Command::Train(args) => train::run(args),
        Command::Export(args) => export::run(args),
        Command::Remove { name } => {
            Catalogue::from_env()?.remove(&name)?;
            say(format_args!("Removed {}.", plain(name)))
        }
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("try utf-8, utf-16le, windows-1252, koi8-r or shift_jis")
}
