//! `hotter semantle`, and the other guessing games.

mod converse;
mod files;
mod play;
mod setup;
mod show;

use std::path::PathBuf;

use anyhow::Result;
use hotter_coach::hunt::{Action, Request, Talk};
use hotter_hunt::Rung;

use crate::input::{answer_lines, is_interactive, name_of, read_text};
use crate::options::Output;
use crate::progress::Bar;
use crate::terminal::{of_source, say_json};
pub use play::{PlayArgs, play, play_examples};
pub use setup::Named;

pub fn examples(named: impl Into<Named>) -> String {
    let named = named.into();
    let (game, clue) = (named.command, named.example());
    format!(
        "Examples:
  hotter {game}                      paste your table at the prompt
  hotter {game} game.txt             the next guess and the likeliest words
  hotter {game} game.txt --hint      a nudge; --hint=2 up to 5 go further
  hotter {game} game.txt --review    how the game went, and what to try next time
  echo '{clue}' | hotter {game} --json"
    )
}

#[derive(clap::Args)]
pub struct Args {
    /// A copied table, typed guesses or a saved game [default: a prompt, or piped input]
    file: Option<PathBuf>,
    /// Give the first N of five hints, and not the answer
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Rung::ALL.len() as i64), conflicts_with = "jsonl")]
    hint: Option<u8>,
    /// Review the game
    #[arg(long, conflicts_with_all = ["hint", "jsonl"])]
    review: bool,
    /// The secret, if you know it, so that hints and the review are true of it
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    setup: setup::Setup,
}

pub fn run(named: impl Into<Named>, args: &Args) -> Result<()> {
    let (named, file, bar) = (named.into(), args.file.as_deref(), Bar::default());
    let prompts = file.is_none() && is_interactive() && !args.output.json && !args.output.jsonl && !args.review;
    let text = if prompts || args.output.jsonl && file.is_none() { String::new() } else { read_text(file)? };
    let (coach, request) = args.setup.ready(named)?;
    if (prompts || args.output.jsonl) && text.is_empty() {
        coach.prepare(request.clone(), &bar)?;
    }
    let request = Request {
        action: Some(Action::Paste(text)),
        known_secret: args.secret.clone(),
        hints: args.hint.filter(|_| !prompts).map_or(0, usize::from),
        advice: args.hint.is_none() && !args.review,
        review: args.review,
        ..request
    };
    let (mut talk, answer) = Talk::open(coach, request, &bar).map_err(|failure| of_source(failure, &name_of(file)))?;
    if args.output.jsonl {
        say_json(&answer)?;
        return answer_lines(|line| Ok(talk.say(line, &bar)?));
    }
    if args.setup.model.model.is_none() && !args.output.json {
        show::offer(&answer.reply);
    }
    if prompts {
        return converse::run(talk, named, &answer.reply);
    }
    show::notes(&answer.reply, &[]);
    if args.output.json { say_json(&answer) } else { show::answer(&answer, 0) }
}
