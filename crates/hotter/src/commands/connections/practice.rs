//! `hotter play connections`: a practice game.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hotter_coach::board::{Action, Answer, Reply, Request, Talk};
use hotter_connections::{Archive, EXAMPLE_ARCHIVE, Puzzle, Status};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Setup, show};
use crate::input;
use crate::progress::Bar;
use crate::prompt::{self, Next};
use crate::terminal::{percent, plain, say, say_json};

const HELP: &str = "Type four tiles to guess. Or: hint, odds A B C D, show, review, give up, new, quit.";
const EXAMPLES: &str = "\
Examples:
  hotter play connections                           one of the example puzzles
  hotter play connections puzzles.json --board 7    the seventh of a file
  hotter play connections today.json --auto         watch the solver play";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs {
    /// Puzzles with their answers, in JSON [default: the example puzzles]
    file: Option<PathBuf>,
    /// The puzzle to play, by its date or its place in the file [default: any]
    #[arg(long, value_name = "DATE|N")]
    board: Option<String>,
    /// Watch the solver play
    #[arg(long)]
    auto: bool,
    /// Print only the solver's game, as one JSON object
    #[arg(long, requires = "auto")]
    json: bool,
    /// Be a referee: answer each line, four tiles or a command, with one JSON object
    #[arg(long, conflicts_with = "auto")]
    jsonl: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn play(args: PlayArgs) -> Result<()> {
    let ((coach, request), bar) = (args.setup.ready()?, Bar::default());
    let practice = Some(args.setup.seed.unwrap_or_else(rand::random) as u32);
    let mut talk = Talk::new(coach, Request { puzzle: Some(choose(&args)?), practice, ..request });
    let opening = talk.ask(Request { advice: args.auto, ..talk.request() }, &bar)?;
    if args.json {
        return say_json(
            &talk.ask(Request { action: Some(Action::Finish), review: true, ..talk.request() }, &bar)?.review,
        );
    } else if args.jsonl {
        say_json(&Answer::Game(opening.into()))?;
        return input::answer_lines(|line| Ok(talk.say(line, &bar)?));
    }
    show::unknown_tiles(&opening);
    show::table(&opening)?;
    if args.auto {
        watch(&mut talk, opening)
    } else {
        say(HELP).and_then(|()| prompt::converse("guess", |entry| take_turn(&mut talk, entry)))
    }
}

fn choose(args: &PlayArgs) -> Result<Puzzle> {
    let (source, text) = match &args.file {
        Some(file) => (input::name_of(Some(file)), input::read_text(Some(file))?),
        None => ("the examples".to_owned(), EXAMPLE_ARCHIVE.to_owned()),
    };
    let at_random = || {
        let Archive { mut puzzles, mut skipped } = Archive::parse(&text)?;
        if puzzles.is_empty() {
            return Err(skipped.swap_remove(0).1);
        }
        let mut random = ChaCha8Rng::seed_from_u64(args.setup.seed.unwrap_or_else(rand::random));
        Ok(puzzles.swap_remove(random.random_range(0..puzzles.len())))
    };
    args.board.as_ref().map_or_else(at_random, |wanted| Archive::pick(&text, wanted)).context(source)
}

fn watch(talk: &mut Talk, mut reply: Reply) -> Result<()> {
    say("")?;
    while let Some(advice) = reply.advice.take().filter(|_| reply.status == Status::Playing) {
        reply = talk.ask(Request { action: Some(Action::Step), advice: true, ..talk.request() }, &Bar::default())?;
        if let Some((turn, reason)) = reply.latest.as_ref().zip(advice.reason) {
            let (tiles, chance) = (show::tiles(&turn.tiles), percent(advice.probability));
            say(format_args!("{:<8}  {tiles}: {} ({chance})", turn.verdict, plain(reason.text)))?;
        }
    }
    say("")?;
    show::table(&reply)
}

fn take_turn(talk: &mut Talk, entry: &str) -> Result<Next> {
    match entry.to_lowercase().as_str() {
        "quit" | "exit" => return Ok(Next::Quit),
        "help" | "?" => return say(HELP).map(|()| Next::Ask),
        _ => show::answer(&talk.say(entry, &Bar::default())?)?,
    }
    let reply = talk.ask(talk.request(), &Bar::default())?;
    if reply.status == Status::Playing {
        return Ok(Next::Ask);
    }
    say("")?;
    show::answer(&talk.say("review", &Bar::default())?).map(|()| Next::Quit)
}
