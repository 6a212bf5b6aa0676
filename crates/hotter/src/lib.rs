//! The `hotter` command and its server. They read input, ask the coach and show its replies: no game logic lives here.

mod cli;
mod commands;
mod destination;
mod input;
mod machine;
mod options;
mod progress;
mod prompt;
mod terminal;
mod web;

use std::ffi::OsString;
use std::io;

use clap::Parser;
use hotter_coach::{Failure, FailureKind};

pub use machine::Machine;

/// Runs the command, whose name is the first argument, and gives its exit code: 1 for bad input, 2 for bad usage.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<_> = arguments.into_iter().collect();
    let wants_json = arguments.iter().any(|argument| argument == "--json" || argument == "--jsonl");
    let error = match cli::Command::try_parse_from(arguments).map(cli::Command::run) {
        Ok(Ok(())) => return 0,
        // Whoever reads our output, such as `head`, has all that it wants.
        Ok(Err(error)) if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => {
            return 0;
        }
        Ok(Err(error)) => {
            terminal::complain(&error);
            terminal::failure(&error)
        }
        Err(help) if !help.use_stderr() => return help.print().map_or(0, |()| 0),
        Err(error) => {
            error.print().ok();
            let text = error.to_string();
            Failure::new(
                FailureKind::Usage,
                text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: "),
            )
        }
    };
    if wants_json {
        terminal::say_json(&error).ok();
    }
    if error.kind == FailureKind::Usage { 2 } else { 1 }
}
