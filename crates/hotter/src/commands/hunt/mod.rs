//! `hotter semantle`, and the four other guessing games.

mod burst;
mod converse;
mod play;
mod setup;
mod show;

use std::path::PathBuf;

use anyhow::{Context, Result};
use hotter_hunt::{Advice, Game, Note, Rung, Session};
use serde::Serialize;

use crate::input::{answer_lines, is_interactive, name_of, read_text};
use crate::options::Output;
use crate::progress::Bar;
use crate::terminal::{note, say_json};
pub use play::{PlayArgs, play, play_examples};
pub use setup::{Ready, default_model};

/// `clue` is a guess as that game shows one.
pub fn examples(game: Game, clue: &str) -> String {
    let game = game.name();
    format!(
        "Examples:
  hotter {game}                      paste your table at the prompt
  hotter {game} game.txt             the next guess and the likeliest words
  hotter {game} game.txt --hint      a nudge; --hint=2 up to 5 go further
  hotter {game} game.txt --review    what each guess taught
  echo '{clue}' | hotter {game} --json"
    )
}

#[derive(clap::Args)]
pub struct Args {
    /// A copied table, typed guesses or a saved game [default: a prompt, or piped input]
    file: Option<PathBuf>,
    /// Give the first N of five hints, and not the answer
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Rung::LADDER.len() as i64), conflicts_with = "jsonl")]
    hint: Option<u8>,
    /// Review the game, guess by guess
    #[arg(long, conflicts_with_all = ["hint", "jsonl"])]
    review: bool,
    /// For the review: the secret, if no guess found it
    #[arg(long, value_name = "WORD", requires = "review")]
    secret: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    setup: setup::Setup,
}

/// The JSON form of advice.
#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    advice: Advice,
    model: &'a str,
}

pub fn run(game: Game, args: &Args) -> Result<()> {
    let file = args.file.as_deref();
    let prompts = file.is_none() && is_interactive() && !args.output.json && !args.output.jsonl && !args.review;
    let text = if prompts || args.output.jsonl && file.is_none() { String::new() } else { read_text(file)? };
    let ready = args.setup.ready(game)?;
    let mut session = Session::new(ready.solver.clone());
    let skipped = session.paste(&text).with_context(|| name_of(file))?;
    if args.setup.model.model.is_none() && !args.output.jsonl {
        if ready.lacks_own_model() {
            note("with Semantle's own model a game takes about three guesses: hotter model get google-news (363 MB)");
        } else if game == Game::Cemantix && ready.model_name != game.name() {
            note("this model is English, as Cemantle is; for French, install one with --name cemantix");
        }
    }

    let bar = Bar::default();
    if (prompts || args.output.jsonl) && session.clues().is_empty() {
        // The first turn would need these tables, and should be as quick as the rest.
        ready.solver.prepare(&bar);
    }
    let reply = |session: &mut Session, skipped: Vec<Note>| {
        let mut advice = session.advise(&bar);
        advice.notes.extend(skipped);
        Reply { advice, model: &ready.model_name }
    };
    if prompts {
        converse::run(session, &ready, args.hint.is_some())
    } else if args.output.jsonl {
        say_json(&reply(&mut session, skipped))?;
        answer_lines(|line| {
            let skipped = if line == "undo" {
                session.undo().then(Vec::new).context("nothing to undo")?
            } else {
                session.paste(line)?
            };
            Ok(reply(&mut session, skipped))
        })
    } else if args.review {
        reply(&mut session, skipped).advice.notes.iter().for_each(note);
        let review = session.review(args.secret.as_deref(), &bar)?;
        if args.output.json { say_json(&review) } else { show::review(&review) }
    } else {
        let reply = reply(&mut session, skipped);
        reply.advice.notes.iter().for_each(note);
        match (args.hint.map(|rungs| session.hints(rungs.into(), &bar)), args.output.json) {
            (Some(hints), true) => say_json(&serde_json::json!({ "hints": hints })),
            (Some(hints), false) => hints.iter().try_for_each(show::hint),
            (None, true) => say_json(&reply),
            (None, false) => show::advice(&reply.advice, &session, &ready),
        }
    }
}
