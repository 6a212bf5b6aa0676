//! `hotter play connections`: a practice game.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hotter_connections::{Archive, Paste, Puzzle, Referee, Status, TileSet, Turn, Verdict, examples, parse_guess};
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
    let mut session = args.setup.load()?.start(Paste { board: puzzle.board.clone(), turns: Vec::new() })?;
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
    let source = args.file.as_ref().map_or_else(|| "the examples".to_owned(), |file| input::name_of(Some(file)));
    let mut archive = match &args.file {
        Some(file) => Archive::parse(&input::read_text(Some(file))?).context(source.clone())?,
        None => Archive { puzzles: examples(), skipped: Vec::new() },
    };
    let count = archive.puzzles.len();
    let is_wanted = |name: &String| count == 0 || Some(name) == args.board.as_ref();
    if let Some((_, error)) = archive.skipped.iter().find(|skipped| is_wanted(&skipped.0)) {
        return Err(error.clone()).context(source);
    }
    let at = match &args.board {
        Some(wanted) => {
            let by_place =
                wanted.parse::<usize>().ok().filter(|place| (1..=count).contains(place)).map(|place| place - 1);
            let found = by_place.or_else(|| archive.puzzles.iter().position(|puzzle| puzzle.name == *wanted));
            found.with_context(|| format!("{source}: \"{wanted}\" is neither a puzzle's date nor from 1 to {count}"))?
        }
        None => ChaCha8Rng::seed_from_u64(args.setup.seed.unwrap_or_else(rand::random)).random_range(0..count),
    };
    Ok(archive.puzzles.swap_remove(at))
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
