//! `hotter connections`: help with a board.

mod practice;
mod setup;
mod show;

use std::path::Path;

use anyhow::{Context, Result};
use hotter_coach::board::{About, Action, Answer, Reply, Request, Talk};
use hotter_connections::{Board, Paste, Puzzle, Rung, TILES, parse_guess};

use crate::input;
use crate::options::{Output, UsageError};
use crate::progress::Bar;
use crate::prompt::{self, Next};
use crate::terminal::{of_source, say, say_json};
pub use practice::{PlayArgs, play};
use setup::Setup;

const EXAMPLES: &str = "\
Examples:
  hotter connections                          paste the tiles at a prompt, then give each verdict
  hotter connections board.txt                the guess to make, and why
  hotter connections board.txt --hint         just a nudge; --hint=2, 3, category and 4 give more away
  hotter connections board.txt --about PALM   hints about one tile, a colour or four tiles
  hotter connections board.txt --odds 'COD, PERCH, TROUT, DART'
  hotter connections puzzle.txt --check       for a setter, from lines like 'FISH: BASS, PIKE, SOLE, CARP'

A board has a tile on each line, or commas or tabs between tiles, or is the NYT's JSON. Add the game so far as lines
like 'correct: A, B, C, D', 'yellow: A, B, C, D', 'one away: A, B, C, D' and 'wrong: A, B, C, D'.";

const HELP: &str = "\
correct | one away | wrong   the game's verdict on the suggested guess (or c, o, w, or its colour)
A, B, C, D: one away         its verdict on a guess of your own
A, B, C, D                   how likely a guess of yours is, before you risk it
hint                         a nudge; ask again for more. Also: hint TILE, hint purple, hint A, B, C, D
show                         the solver's guess and solutions
purple first                 aim for the hardest colour first; say it again to stop
undo                         take back the last verdict
review                       the traps, what each guess taught, and skill against luck
new | quit                   start another board, or leave";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("question").conflicts_with("jsonl"))]
pub struct Args {
    /// A file that holds the board, or its sixteen tiles [default: standard input, or a prompt]
    #[arg(value_name = "FILE|TILE")]
    board: Vec<String>,
    /// Give only a hint: 1 a tile to beware of, 2 a pair, 3 the kind of link, 4 the group; or `category`
    #[arg(long, group = "question", value_name = "RUNG", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1", value_parser = rung)]
    hint: Option<Rung>,
    /// Give the hints about a tile, a colour or four tiles that stop short of naming the group
    #[arg(long, group = "question", value_name = "TOPIC")]
    about: Option<String>,
    /// Say only how likely these four tiles are to be a group
    #[arg(long, group = "question", value_name = "TILES")]
    odds: Option<String>,
    /// Review the guesses so far
    #[arg(long, group = "question")]
    review: bool,
    /// Given the answers too, report second solutions, red herrings, colours and difficulty
    #[arg(long, group = "question")]
    check: bool,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    output: Output,
}

fn rung(text: &str) -> Result<Rung, &'static str> {
    let numbered = || Rung::NUMBERED.get(text.parse::<usize>().ok()?.checked_sub(1)?).copied();
    numbered().or((text == "category").then_some(Rung::Category)).ok_or("expected 1, 2, 3, 4 or category")
}

pub fn run(args: Args) -> Result<()> {
    if args.board.is_empty() && args.output.jsonl {
        return Err(UsageError("--jsonl reads verdicts from standard input, so give the board as a file".into()).into());
    }
    let ((coach, request), bar) = (args.setup.ready()?, Bar::default());
    let asks_once = args.odds.is_some() || args.about.is_some() || args.review || args.check;
    let template = Request { advice: args.hint.is_none() && !asks_once, ..request };
    if args.board.is_empty() && input::is_interactive() && !args.output.json && !asks_once {
        return converse(Talk::new(coach, template));
    }
    let (text, source) = read_board(&args.board)?;
    if args.check {
        let check = coach.check(&Puzzle::parse(&text).context(source)?, template.model.as_deref(), &bar)?;
        return if args.output.json { say_json(&check) } else { show::check(&check) };
    }
    let request = args.question(template.clone(), text, &source)?;
    let mut talk = Talk::new(coach, template);
    let reply = talk.ask(request, &bar).map_err(|failure| of_source(failure, &source))?;
    show::unknown_tiles(&reply);
    let reply = args.trimmed(reply)?;
    if args.output.jsonl {
        say_json(&Answer::Game(reply.into()))?;
        input::answer_lines(|line| Ok(talk.say(line, &bar)?))
    } else if args.output.json && args.about.is_some() {
        say_json(&serde_json::json!({ "hints": reply.hints }))
    } else if args.output.json {
        say_json(&Answer::Game(reply.into()))
    } else {
        let number = args.hint.map_or(Some(0), |rung| Rung::NUMBERED.iter().position(|&other| other == rung));
        show::reply(&reply, number.map(|at| at + 1))
    }
}

impl Args {
    fn question(&self, template: Request, text: String, source: &str) -> Result<Request> {
        let odds = self.odds.as_ref().map(|tiles| {
            let board = Paste::parse(&text).context(source.to_owned())?.board;
            anyhow::Ok(board.names(parse_guess(&board, tiles).context("--odds")?))
        });
        Ok(Request {
            hints: if self.hint.is_some() || self.about.is_some() { Rung::ALL.len() } else { 0 },
            about: self.about.clone().map(About::Text),
            odds: odds.transpose()?,
            review: self.review,
            action: Some(Action::Paste(text)),
            ..template
        })
    }

    /// With only the hints that the flags ask for.
    fn trimmed(&self, mut reply: Reply) -> Result<Reply> {
        match (self.hint, &self.about) {
            (Some(rung), _) => reply.hints.retain(|hint| hint.rung == rung),
            (_, Some(_)) => reply.hints.retain(|hint| hint.rung != Rung::Group),
            _ => return Ok(reply),
        }
        Ok(reply.with_hints()?)
    }
}

/// The board's text, and what to call its source in a message.
fn read_board(arguments: &[String]) -> Result<(String, String)> {
    let is_list = |text: &str| !Path::new(text).exists() && text.split([',', ' ', '\n', '\t']).count() >= TILES;
    let text = match arguments {
        [text] if is_list(text) => text.clone(),
        [] | [_] => {
            let path = arguments.first().map(Path::new);
            return Ok((input::read_text(path)?, input::name_of(path)));
        }
        // Without quotes, the shell splits a list with commas at its spaces.
        tiles if tiles.iter().filter(|tile| tile.ends_with(',')).count() > 1 => tiles.join(" "),
        tiles => serde_json::to_string(&Board::new(tiles).map(|_| tiles).context("the arguments")?)?,
    };
    Ok((text, "the arguments".into()))
}

fn converse(mut talk: Talk) -> Result<()> {
    say("Paste or type the sixteen tiles. Type \"help\" for more.")?;
    prompt::converse("connections", |entry| {
        // HELP and QUIT could be tiles, so while tiles are being typed only the lower case is a command.
        let command = if talk.saved().is_some() { entry.to_lowercase() } else { entry.to_owned() };
        let is_verdicts = talk.saved().is_some() && Paste::parse(entry).is_err();
        match command.as_str() {
            "quit" | "exit" => return Ok(Next::Quit),
            "help" | "?" => say(HELP)?,
            _ if is_verdicts => {
                for line in entry.lines().filter(|line| !line.trim().is_empty()) {
                    show::answer(&talk.say(line, &Bar::default())?)?;
                }
            }
            _ => {
                let answer = talk.say(entry, &Bar::default())?;
                if let Answer::Game(reply) = &answer {
                    show::unknown_tiles(reply);
                }
                show::answer(&answer)?;
            }
        }
        Ok(Next::Ask)
    })
}
