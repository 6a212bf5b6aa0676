//! `hotter play`: a practice game, played by a person or by the solver.

use anyhow::{Context, Result};
use hotter_hunt::{Game, Options, Place, Playout, Referee, Session, play_out};
use itertools::Itertools;

use super::setup::Setup;
use super::{Ready, show};
use crate::options::open_model;
use crate::progress::Bar;
use crate::prompt::{Next, converse};
use crate::terminal::{HOT, percent, plain, say, say_json, say_table};

const MAX_GUESSES: usize = 1000;

pub fn play_examples(game: Game) -> String {
    let game = game.name();
    format!(
        "Examples:
  hotter play {game}
  hotter play {game} --auto --secret medical
  hotter play {game} --auto --model builtin --game-model minilm"
    )
}

#[derive(clap::Args)]
pub struct PlayArgs {
    /// The secret [default: a random common word]
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    /// Watch the solver play
    #[arg(long)]
    auto: bool,
    /// The model that scores the guesses [default: the solver's]
    #[arg(long, value_name = "NAME|PATH")]
    game_model: Option<String>,
    /// With --auto: print one JSON object
    #[arg(long, requires = "auto")]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn play(game: Game, args: &PlayArgs) -> Result<()> {
    let solver = args.setup.ready(game)?.solver;
    let rules = match &args.game_model {
        Some(name) => Ready::new(open_model(name)?, game, Options::clone(solver.options()))?.solver,
        None => solver.clone(),
    };
    let drawn = || Referee::draw_secrets(&rules, 1, args.setup.seed.unwrap_or_else(rand::random)).pop();
    let referee = Referee::new(
        rules.clone(),
        &args.secret.clone().or_else(drawn).context("the model has no word fit to be a secret")?,
    )?;
    if !args.auto {
        return practise(Session::new(solver), &referee);
    }
    let playout = play_out(&solver, &referee, MAX_GUESSES, &Bar::default());
    if args.json { say_json(&playout) } else { trace(&playout, referee.secret()) }
}

fn trace(playout: &Playout, secret: &str) -> Result<()> {
    let mut rows =
        vec![["Round", "Guess", "Shown", "Chance", "Words left", "Secret's rank"].map(String::from).to_vec()];
    for (number, round) in (1_usize..).zip(&playout.rounds) {
        rows.push(vec![
            number.to_string(),
            round.clue.word.clone(),
            round.clue.value(),
            percent(round.probability.into()),
            round.remaining.to_string(),
            round.secret_rank.map_or("not in the model".into(), |rank| rank.to_string()),
        ]);
    }
    say_table(&rows)?;
    let (verb, guesses) =
        (if playout.won { "Found" } else { "Did not find" }, show::count(playout.rounds.len(), "guess", "guesses"));
    say(format_args!("\n{verb} {HOT}{}{HOT:#} in {guesses}.", plain(secret)))
}

fn practise(mut session: Session, referee: &Referee) -> Result<()> {
    say("Guess the secret word. /hint gives a nudge, /list your guesses, and /quit the answer.")?;
    let banner = referee.banner().iter().map(|mark| format!("{:.2} at rank {}", mark.score, mark.rank)).join(", ");
    if !banner.is_empty() {
        say(format_args!("Its nearest words score {banner}."))?;
    }
    let (bar, mut hints) = (Bar::default(), 0);
    converse("guess", |entry| {
        match entry {
            "/quit" => return Ok(Next::Quit),
            "/list" => show::clues(session.clues())?,
            "/hint" => {
                hints += 1;
                session.hints(hints, &bar).last().map_or(Ok(()), show::hint)?;
            }
            word => {
                let clue = referee.judge(word);
                if clue.is_refused() {
                    return say("I do not know that word.").map(|()| Next::Ask);
                }
                say(plain(&clue))?;
                let won = clue.place == Some(Place::Found);
                session.add(clue)?;
                hints = 0;
                return Ok(if won { Next::Quit } else { Next::Ask });
            }
        }
        Ok(Next::Ask)
    })?;
    if session.clues().is_empty() {
        return say(format_args!("The secret was {HOT}{}{HOT:#}.", plain(referee.secret())));
    }
    say("")?;
    show::review(&session.review(Some(referee.secret()), &bar)?)
}
