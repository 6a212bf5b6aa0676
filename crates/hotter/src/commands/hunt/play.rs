//! `hotter play`: a practice game, played by a person, a program or the solver.

use anyhow::Result;
use hotter_coach::FailureKind;
use hotter_coach::hunt::{Action, Reply, Request, Talk, Topic};
use hotter_hunt::Playout;
use itertools::Itertools;

use super::setup::Setup;
use super::{Named, show};
use crate::input::answer_lines;
use crate::progress::Bar;
use crate::prompt::{Next, converse};
use crate::terminal::{HOT, percent, plain, say, say_json, say_table};

pub fn play_examples(named: impl Into<Named>) -> String {
    let game = named.into().command;
    format!(
        "Examples:
  hotter play {game}
  hotter play {game} --auto --secret medical
  hotter play {game} --jsonl --seed 7          a referee for your own bot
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
    /// Be a referee: answer each line, a guess or a /command, with one JSON object
    #[arg(long, conflicts_with = "auto")]
    jsonl: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn play(named: impl Into<Named>, args: &PlayArgs) -> Result<()> {
    let ((coach, request), bar) = (args.setup.ready(named.into())?, Bar::default());
    let practice = Some(args.setup.seed.unwrap_or_else(rand::random) as u32);
    let request = Request { practice, secret: args.secret.clone(), game_model: args.game_model.clone(), ..request };
    if args.auto {
        let (playout, secret) = coach.watch(request, &bar)?;
        return if args.json { say_json(&playout) } else { trace(&playout, &secret) };
    }
    let (mut talk, opening) = Talk::open(coach, request, &bar)?;
    if args.jsonl {
        say_json(&opening)?;
        return answer_lines(|line| Ok(talk.say(line, &bar)?));
    }
    say("Guess the secret word. /hint gives a nudge, /list your guesses, /new another word, and /quit the answer.")?;
    banner(&opening.reply)?;
    converse("guess", |entry| take_turn(&mut talk, entry))?;
    // Leaving early gives the game up. If it is over already, that fails and changes nothing.
    talk.act(Action::GiveUp, &bar).ok();
    say("")?;
    show::answer(&talk.say("/review", &bar)?, 0)
}

fn take_turn(talk: &mut Talk, entry: &str) -> Result<Next> {
    let answer = match talk.say(entry, &Bar::default()) {
        Err(failure) if failure.kind == FailureKind::Refused => return say(plain(failure)).map(|()| Next::Ask),
        answer => answer?,
    };
    let reply = &answer.reply;
    match (answer.topic, &reply.latest) {
        (Topic::Progress, _) if entry == "/quit" => {}
        (Topic::Progress, Some(latest)) => say(plain(format_args!("{} {}", latest.word, latest.shown)))?,
        (Topic::Progress, None) => say("This game has no guesses yet.").and_then(|()| banner(reply))?,
        _ => show::answer(&answer, reply.hints.len().saturating_sub(1))?,
    }
    Ok(if reply.practice.as_ref().is_some_and(|practice| practice.is_over) { Next::Quit } else { Next::Ask })
}

fn banner(reply: &Reply) -> Result<()> {
    let marks = reply.practice.iter().flat_map(|practice| &practice.banner);
    let banner = marks.map(|mark| format!("{:.2} at rank {}", mark.score, mark.rank)).join(", ");
    if banner.is_empty() { Ok(()) } else { say(format_args!("Its nearest words score {banner}.")) }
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
    let verb = if playout.won { "Found" } else { "Did not find" };
    let guesses = hotter_coach::Speaker::default().count("guesses", playout.rounds.len());
    say(format_args!("\n{verb} {HOT}{}{HOT:#} in {guesses}.", plain(secret)))
}
