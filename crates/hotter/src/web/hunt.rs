//! `/api/hunt`: one step of a guessing game.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hotter_hunt::{Advice, Game, Hint, MAX_CLUES, Map, Referee, Review, SavedGame, Session, Standing};
use hotter_vectors::Silent;
use serde::{Deserialize, Serialize};

use super::Engine;

#[derive(Deserialize)]
pub struct Request {
    game: Game,
    /// The `saved` of the last reply.
    saved: Option<serde_json::Value>,
    model: Option<String>,
    /// Fixes the secret of a practice game.
    practice: Option<u32>,
    action: Option<Action>,
    #[serde(flatten)]
    wants: Wants,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Paste(String),
    Amend {
        word: String,
        text: String,
    },
    Remove(String),
    /// In a practice game.
    Guess(String),
    /// In a practice game, the solver makes one guess.
    Step,
}

/// Nothing that could spoil the game is sent unless it is asked for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wants {
    pub hints: usize,
    pub advice: bool,
    pub picture: bool,
    pub review: bool,
}

#[derive(Serialize)]
pub struct Reply {
    saved: SavedGame,
    model: String,
    standings: Vec<Standing>,
    skipped: Vec<String>,
    notes: Vec<String>,
    remaining: usize,
    own_model: Option<f32>,
    better_model: bool,
    solved: Option<String>,
    hints: Vec<Hint>,
    advice: Option<Advice>,
    map: Option<Map>,
    narrowing: Option<Vec<(usize, usize)>>,
    review: Option<Review>,
}

pub fn answer(engine: &Arc<Engine>, request: Request) -> Result<Reply> {
    let ready = engine.hunt(request.game, request.model.as_deref())?;
    let secret = |seed: u32| Referee::draw_secrets(&ready.solver, 1, seed.into()).pop().unwrap_or_default();
    let referee = request.practice.map(|seed| Referee::new(ready.solver.clone(), &secret(seed))).transpose()?;
    let mut saved = request.saved.map(|saved| SavedGame::read(&saved.to_string())).transpose()?;
    if let (Some(saved), Some(referee)) = (&mut saved, &referee) {
        // Judged afresh, so that a practice game stays true to its secret if the model has changed.
        saved.clues.iter_mut().take(MAX_CLUES).for_each(|clue| *clue = referee.judge(&clue.word));
    }
    let mut session = engine.recent.take(&ready.solver, saved.as_ref().map_or(&[], |saved| &saved.clues));
    saved.map_or(Ok(()), |saved| session.resume(saved))?;
    let skipped =
        request.action.map(|action| act(&mut session, action, referee.as_ref())).transpose()?.unwrap_or_default();

    let (wants, advice) = (request.wants, session.advise(&Silent));
    let reply = Reply {
        saved: session.save(),
        standings: session.standings(),
        skipped: skipped.iter().map(ToString::to_string).collect(),
        notes: advice.notes.iter().map(ToString::to_string).collect(),
        remaining: advice.remaining,
        own_model: advice.own_model,
        better_model: ready.lacks_own_model() && referee.is_none(),
        solved: advice.solved.clone(),
        hints: if wants.hints > 0 { session.hints(wants.hints, &Silent) } else { Vec::new() },
        advice: wants.advice.then_some(advice),
        map: wants.picture.then(|| session.map(&Silent)),
        narrowing: wants.picture.then(|| session.narrowing(&Silent)),
        review: wants.review.then(|| session.review(referee.as_ref().map(Referee::secret), &Silent)).transpose()?,
        model: ready.model_name,
    };
    engine.recent.keep(session);
    Ok(reply)
}

fn act(session: &mut Session, action: Action, referee: Option<&Referee>) -> Result<Vec<hotter_hunt::Note>> {
    let referee = || referee.context("only a practice game can score a guess");
    match action {
        Action::Paste(text) => return Ok(session.paste(&text)?),
        Action::Amend { word, text } => session.amend(&word, &text)?,
        Action::Remove(word) => session.remove(&word)?,
        Action::Guess(word) => {
            let clue = referee()?.judge(word.trim());
            ensure!(!clue.is_refused(), "I do not know the word \"{}\"", clue.word);
            session.add(clue)?;
        }
        Action::Step => {
            let guess = session.advise(&Silent).guess.context("there is nothing left to guess")?;
            session.add(referee()?.judge(&guess))?;
        }
    }
    Ok(Vec::new())
}
