//! The interactive prompt, with line editing, history and multi-line paste.

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::terminal;

/// What the prompt does after an entry.
pub enum Next {
    Ask,
    Quit,
}

/// Hands each entry to `act` until the user leaves. A paste arrives as one entry of several lines.
///
/// An error from `act` is shown and the prompt goes on, so a slip never costs the game.
pub fn converse(label: &str, mut act: impl FnMut(&str) -> Result<Next>) -> Result<()> {
    let mut editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?;
    loop {
        let entry = match editor.readline(&format!("{label}> ")) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            entry => entry?,
        };
        if entry.trim().is_empty() {
            continue;
        }
        match act(entry.trim()) {
            Ok(Next::Ask) => {}
            Ok(Next::Quit) => return Ok(()),
            Err(error) if error.is::<std::io::Error>() && error.chain().len() == 1 => return Err(error),
            Err(error) => terminal::complain(&error),
        }
    }
}
