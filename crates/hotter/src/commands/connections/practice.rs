//! `hotter play connections`: a practice game.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hotter_connections::{
    Archive, EXAMPLE_ARCHIVE, Paste, Puzzle, Referee, Status, TileSet, Turn, Verdict, parse_guess,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Coach, Setup, show};
use crate::prompt::{self, Next};
use crate::{input, terminal};

const HELP: &str = "Type four tiles to guess. Or: hint, odds A B C D, show, review, quit.";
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
    #[command(flatten)]
    setup: Setup,
}

struct Game {
    referee: Referee,
    coach: Coach,
}

pub fn play(args: PlayArgs) -> Result<()> {
    let puzzle = choose(&args)?;
    let mut session = args.setup.load()?.start(Paste::from(puzzle.board.clone()))?;
    let title = format!("Puzzle {}", terminal::plain(&puzzle.name));
    let mut referee = Referee::new(puzzle);
    if args.json {
        session.play_out(&mut referee)?;
        return terminal::say_json(&session.review());
    }
    terminal::say(title)?;
    show::table(&referee)?;
    let mut game = Game { referee, coach: Coach::new(session).with_spoilers(false) };
    if args.auto { game.watch() } else { game.converse() }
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

impl Game {
    fn watch(&mut self) -> Result<()> {
        terminal::say("")?;
        while let (Status::Playing, Some(guess)) = (self.referee.status(), self.coach.session.guess()) {
            let session = &self.coach.session;
            let (tiles, reason) = (show::tiles(&session.board().names(guess)), session.reason(guess)?.text);
            let chance = terminal::percent(session.chance(guess, Verdict::Correct));
            let verdict = self.guess(guess)?;
            terminal::say(format_args!("{verdict:<8}  {tiles}: {} ({chance})", terminal::plain(reason)))?;
        }
        terminal::say("")?;
        show::table(&self.referee)
    }

    fn converse(&mut self) -> Result<()> {
        terminal::say(HELP)?;
        prompt::converse("guess", |entry| {
            if let Some(reply) = self.coach.question(entry)? {
                return show::reply(&reply).map(|()| Next::Ask);
            }
            match entry.to_lowercase().as_str() {
                "quit" | "exit" => Ok(Next::Quit),
                "help" | "?" => terminal::say(HELP).map(|()| Next::Ask),
                _ => self.take_turn(parse_guess(self.referee.board(), entry)?),
            }
        })
    }

    fn take_turn(&mut self, guess: TileSet) -> Result<Next> {
        let is_repeat = self.referee.turns().iter().any(|turn| turn.guess == guess);
        let verdict = self.guess(guess)?;
        let (said, left) = (if is_repeat { "Already guessed" } else { "That is" }, self.coach.session.mistakes_left());
        terminal::say(format_args!("{said}: {verdict}. Mistakes left: {left}."))?;
        show::table(&self.referee)?;
        if self.referee.status() == Status::Playing {
            return Ok(Next::Ask);
        }
        terminal::say("")?;
        show::review(&self.coach.session.review()).map(|()| Next::Quit)
    }

    fn guess(&mut self, guess: TileSet) -> Result<Verdict> {
        let verdict = self.referee.guess(guess)?;
        self.coach.session.record(Turn { guess, verdict })?;
        self.coach.progress();
        Ok(verdict)
    }
}
