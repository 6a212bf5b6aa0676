//! `hotter connections`: help with a board.

mod coach;
mod practice;
mod setup;
mod show;

use std::path::Path;

use anyhow::{Context, Result};
use hotter_connections::{Board, Error, Paste, Rung, TILES, parse_guess};

use crate::options::{Output, UsageError};
use crate::prompt::{self, Next};
use crate::{input, terminal};
use coach::{Coach, Reply};
pub use practice::{PlayArgs, play};
use setup::{Engine, Setup};

const EXAMPLES: &str = "\
Examples:
  hotter connections                       paste the tiles at a prompt, then give each verdict
  hotter connections board.txt             the guess to make, and why
  hotter connections board.txt --hint      just a nudge; --hint=2, 3 and 4 give more away
  hotter connections board.txt --odds 'COD, PERCH, TROUT, DART'

A board has a tile on each line, or commas or tabs between tiles, or is the NYT's JSON. Add the game so far as lines
like 'correct: A, B, C, D', 'one away: A, B, C, D' and 'wrong: A, B, C, D'.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("question").conflicts_with("jsonl"))]
pub struct Args {
    /// A file that holds the board, or its sixteen tiles [default: standard input, or a prompt]
    #[arg(value_name = "FILE|TILE")]
    board: Vec<String>,
    /// Give only a hint: 1 a tile to beware of, 2 a pair, 3 the kind of link, 4 the group
    #[arg(long, group = "question", value_name = "RUNG", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1", value_parser = clap::value_parser!(u8).range(1..=Rung::ALL.len() as i64))]
    hint: Option<u8>,
    /// Say only how likely these four tiles are to be a group
    #[arg(long, group = "question", value_name = "TILES")]
    odds: Option<String>,
    /// Review the guesses so far
    #[arg(long, group = "question")]
    review: bool,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args) -> Result<()> {
    if args.board.is_empty() && args.output.jsonl {
        return Err(UsageError("--jsonl reads verdicts from standard input, so give the board as a file".into()).into());
    }
    if args.board.is_empty() && input::is_interactive() && !args.output.json && args.odds.is_none() && !args.review {
        return converse(&args.setup.load()?, args.hint.is_some());
    }
    let (paste, source) = read_board(&args.board)?;
    let session = args.setup.load()?.start(paste).context(source)?;
    if args.output.jsonl {
        let mut coach = Coach::new(session);
        terminal::say_json(&coach.advice())?;
        return input::answer_lines(|line| coach.answer(line));
    }
    let reply = match (args.hint, &args.odds) {
        (Some(rung), _) => Reply::Hint(session.hint(Rung::ALL[usize::from(rung) - 1]).ok_or(Error::Solved)?),
        (_, Some(tiles)) => Reply::Odds(session.odds(parse_guess(session.board(), tiles).context("--odds")?)?),
        _ if args.review => Reply::Review(session.review()),
        _ => Reply::Advice(session.advice()),
    };
    if args.output.json { terminal::say_json(&reply) } else { show::reply(&reply) }
}

/// The board, and what to call its source in a message.
fn read_board(arguments: &[String]) -> Result<(Paste, String)> {
    let is_list = |text: &str| !Path::new(text).exists() && text.split([',', ' ', '\n', '\t']).count() >= TILES;
    let (paste, source) = match arguments {
        [text] if is_list(text) => (Paste::parse(text), "the arguments".to_owned()),
        [] | [_] => {
            let path = arguments.first().map(Path::new);
            (Paste::parse(&input::read_text(path)?), input::name_of(path))
        }
        // Without quotes, the shell splits a list with commas at its spaces.
        tiles if tiles.iter().filter(|tile| tile.ends_with(',')).count() > 1 => {
            (Paste::parse(&tiles.join(" ")), "the arguments".to_owned())
        }
        tiles => (Board::new(tiles).map(Paste::from), "the arguments".to_owned()),
    };
    Ok((paste.context(source.clone())?, source))
}

fn converse(engine: &Engine, hints_only: bool) -> Result<()> {
    terminal::say("Paste or type the sixteen tiles. Type \"help\" for more.")?;
    let mut game: Option<Coach> = None;
    // Tiles that are typed a row or a line at a time gather here.
    let mut typed = String::new();
    prompt::converse("connections", |entry| {
        // HELP and QUIT could be tiles, so while tiles are being typed only the lower case is a command.
        let command = if game.is_some() { entry.to_lowercase() } else { entry.to_owned() };
        match (command.as_str(), &mut game) {
            ("quit" | "exit", _) => return Ok(Next::Quit),
            ("help" | "?", _) => terminal::say(coach::HELP)?,
            ("new", _) => (game, typed) = (None, String::new()),
            (_, Some(coach)) if Paste::parse(entry).is_err() => {
                for line in entry.lines().filter(|line| !line.trim().is_empty()) {
                    show::reply(&coach.answer(line)?)?;
                }
            }
            _ => {
                typed = if Paste::parse(entry).is_ok() { entry.to_owned() } else { format!("{typed}\n{entry}") };
                match Paste::parse(&typed) {
                    Err(Error::TileCount { found: found @ ..TILES, .. }) => {
                        terminal::note(format_args!("{found} of {TILES} tiles so far; \"new\" starts again"));
                    }
                    paste => {
                        typed.clear();
                        let coach = Coach::new(engine.start(paste?)?).with_spoilers(!hints_only);
                        show::reply(&game.insert(coach).progress())?;
                    }
                }
            }
        }
        Ok(Next::Ask)
    })
}
