//! The `hotter` command. It reads input, calls the libraries and shows the result: no game logic lives here.

mod cli;
mod commands;
mod destination;
mod input;
mod options;
mod progress;
mod prompt;
mod terminal;
mod web;

use std::io;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            terminal::complain(&error);
            ExitCode::from(if error.is::<options::UsageError>() { 2 } else { 1 })
        }
    }
}
