//! `hotter graph --half-spaces`.

use anyhow::{Context, Result};
use hotter_coach::hunt::{Action, Reply, Request, Settings};
use hotter_coach::{Coach, detect};
use hotter_hunt::Game;
use hotter_report::{Backdrop, HalfSpaces, RankedGuess};
use hotter_vectors::Row;
use itertools::{Either, Itertools};
use serde_json::json;

use crate::commands::words::choice::Choice;
use crate::commands::words::list::Source;
use crate::destination::Destination;
use crate::options::machine;
use crate::progress::Bar;
use crate::terminal::{a_few, note, say_json, say_table};

pub fn run(source: &Source, secret: Option<&str>, destination: &Destination) -> Result<()> {
    let files = destination.reserve("half-spaces", ["svg"])?;
    let (name, text) = source.read()?;
    let Reply { saved, language, solved, advice, skipped, .. } =
        read_game(text, &source.model).context(name.clone())?;
    skipped.iter().for_each(|skipped| note(&skipped.text));
    let chosen = source.model.open_with(|| language)?;

    let compared = saved.guesses().filter(|clue| !clue.is_win(saved.game));
    let (guesses, unknown): (Vec<_>, Vec<_>) = compared.partition_map(|clue| match chosen.find(&clue.word) {
        Some(row) => Either::Left(RankedGuess { row, nearness: clue.nearness(saved.game) }),
        None => Either::Right(&clue.word),
    });
    if !unknown.is_empty() {
        note(format_args!("left out {} that {chosen} does not have: {}", unknown.len(), a_few(&unknown)));
    }
    let likeliest = advice.and_then(|advice| advice.candidates.into_iter().next()).map(|candidate| candidate.word);
    let (centre, role) = match secret.map(String::from).or(solved) {
        Some(secret) => (secret, "the secret"),
        None => (likeliest.context("no word fits these guesses; name the secret with --secret")?, "the likeliest word"),
    };
    let field = (0..chosen.model.len() as Row).collect_vec();
    let picture = HalfSpaces::new(&chosen.model, &guesses, chosen.require(&centre)?, &field)
        .with_context(|| format!("{name}: it takes two guesses, one of them nearer than the other"))?;
    files.write(|| [picture.svg(role, Backdrop::White)])?;

    if picture.stages().iter().any(|stage| !stage.holds_centre) {
        note(format_args!("{chosen} orders some guesses otherwise than the game did; only the game's own never does"));
    }
    if destination.json {
        return say_json(&json!({ "centre": centre, "stages": picture.stages(), "unknown": unknown }));
    }
    let mut rows =
        vec![["Guesses", "Half-spaces", "Words inside", &format!("Holds {centre}")].map(String::from).to_vec()];
    for stage in picture.stages() {
        let counts = [stage.guesses, stage.half_spaces, stage.words_inside].map(|count| count.to_string());
        rows.push(counts.into_iter().chain([if stage.holds_centre { "yes" } else { "no" }.into()]).collect());
    }
    say_table(&rows)
}

/// Words with no values at all are an order, from the nearest down.
fn read_game(text: String, choice: &Choice) -> Result<Reply> {
    let coach = Coach::new(machine()?);
    let detected = coach.detect(&detect::Request { text: text.clone(), saved: None });
    let game = detected.games.first().and_then(|name| name.parse().ok());
    let request = Request {
        action: Some(Action::Paste(text)),
        model: Some(choice.model.clone()),
        language: choice.language,
        settings: Settings { order_only: game.is_none(), ..Settings::default() },
        advice: true,
        ..Request::new(game.unwrap_or(Game::Semantle))
    };
    Ok(coach.hunt(request, &Bar::default())?)
}
