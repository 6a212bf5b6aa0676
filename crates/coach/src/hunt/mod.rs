//! The five guessing games.

mod answer;
mod burst;
mod kept;
mod migration;
mod policy;
mod practice;
mod reply;
mod request;
mod story;
mod talk;
mod wording;

use hotter_hunt::{Advice, Clue, Error, Note, PasteError, Place, Referee, Rung, SavedGame};
use hotter_vectors::Progress;
use itertools::Itertools;

use crate::{BUILTIN, Coach, Failure, Speaker};
pub use answer::{Answer, Topic};
pub(crate) use kept::Kept;
pub use policy::default_models;
pub use reply::{Practice, Reply, WordedHint, WordedNote, WordedReview};
pub use request::{Action, Request, Settings};
pub use talk::Talk;

impl Coach {
    /// Takes one step of a guessing game.
    pub fn hunt(&self, request: Request, progress: &dyn Progress) -> Result<Reply, Failure> {
        let speaker = Speaker(request.speak.unwrap_or_default());
        self.step(request, progress).map_err(|failure| failure.spoken_by(speaker))
    }

    /// Builds the tables that this request's game will need, so that its first turn is as quick as the rest.
    pub fn prepare(&self, mut request: Request, progress: &dyn Progress) -> Result<(), Failure> {
        let (mut saved, _) = edited(&mut request)?;
        self.cast(&request, &mut saved, progress).map(|cast| cast.solver.prepare(progress))
    }

    fn step(&self, mut request: Request, progress: &dyn Progress) -> Result<Reply, Failure> {
        let known = request.saved.as_ref().map(|saved| saved.clues.clone()).unwrap_or_default();
        let (mut saved, skipped) = edited(&mut request)?;
        let cast = self.cast(&request, &mut saved, progress)?;
        let referee = self.referee_of(&request, &mut saved, &cast, progress)?;
        let mut session = self.hunts.session(&cast.solver, saved)?;
        practice::play(&mut session, request.action.as_ref(), referee.as_deref(), progress)?;
        let advice = session.advice(progress);
        if matches!(request.action, Some(Action::Paste(_))) && known.is_empty() {
            refuse_two_games(session.clues(), &advice)?;
        }

        let speaker = Speaker(request.speak.unwrap_or(cast.language));
        let practice = referee.as_deref().and_then(|referee| practice::shown(session.saved(), referee));
        let revealed = practice.as_ref().and_then(|practice| practice.secret.clone());
        let secret = referee.as_deref().map(Referee::secret).or(request.known_secret.as_deref());
        let hints = if request.hints > 0 { session.hints(request.hints, secret, progress) } else { Vec::new() };
        let review =
            request.review.then(|| session.review(revealed.as_deref().or(request.known_secret.as_deref()), progress));
        let offer = request.game.own_model(cast.language).filter(|_| cast.model == BUILTIN && referee.is_none());
        let (saved, standings) = (session.saved().clone(), session.saved().standings());
        let latest =
            latest(&saved, &known).and_then(|clue| standings.iter().find(|standing| standing.word == clue.word));
        let reply = Reply {
            is_new_game: skipped.iter().any(|note| matches!(note, Note::NewGame { .. })),
            language: cast.language,
            count: saved.guesses().count(),
            best: standings.first().filter(|best| !best.refused).cloned(),
            latest: latest.cloned(),
            skipped: speaker.notes(skipped),
            notes: speaker.notes(advice.notes.clone()),
            remaining: advice.remaining,
            own_model: advice.own_model,
            better_model: offer.is_some(),
            offer,
            solved: advice.solved.clone(),
            rungs: Rung::ALL.len(),
            hints: speaker.hints(&hints, request.hints, &advice, secret.is_some(), &saved),
            map: request.picture.then(|| session.map(revealed.as_deref(), progress)),
            narrowing: request.picture.then(|| session.narrowing(progress)),
            review: review.transpose()?.map(|review| speaker.review(review, saved.win().is_some())),
            advice: request.advice.then_some(advice),
            model: cast.model,
            saved,
            standings,
            practice,
            speaker,
        };
        self.hunts.keep(session);
        Ok(reply)
    }
}

/// The request's game after any action that needs no solver, with notes on how a paste was read.
fn edited(request: &mut Request) -> Result<(SavedGame, Vec<Note>), Failure> {
    let mut saved = request.saved.take().unwrap_or_else(|| SavedGame::new(request.game));
    if saved.game != request.game {
        return Err(Error::OtherGame(saved.game).into());
    }
    let mut notes = Vec::new();
    match &request.action {
        Some(Action::Paste(text)) => notes = saved.paste(text, request.settings.order_only)?,
        Some(Action::Amend { word, text }) => saved.amend(word, text)?,
        Some(Action::Remove(word)) => saved.remove(word)?,
        Some(Action::Refuse(word)) => saved.add_all([Clue::placed(word.trim(), Place::Refused)])?,
        _ => {}
    }
    saved.horizon = request.settings.horizon.or(saved.horizon);
    if request.language.is_some() {
        (saved.language, saved.is_language_chosen) = (request.language, true);
    }
    Ok((saved, notes))
}

/// With the game's own model, a run of scores at either end that all miss the secret of the rest is another game.
fn refuse_two_games(clues: &[Clue], advice: &Advice) -> Result<(), Error> {
    let is_slip =
        |clue: &&Clue| advice.notes.iter().any(|note| matches!(note, Note::Slip { word, .. } if *word == clue.word));
    let runs = clues.iter().filter(|clue| clue.score.is_some()).chunk_by(is_slip);
    match &runs.into_iter().map(|(is_slip, run)| (is_slip, run.collect_vec())).collect_vec()[..] {
        [(true, slips), (false, rest)] | [(false, rest), (true, slips)] if slips.len() > 1 => {
            Err(PasteError::TwoGames(rest[0].to_string(), slips[0].to_string()).into())
        }
        _ => Ok(()),
    }
}

/// The one clue that is new, or else the last one played if the order is known.
fn latest<'a>(saved: &'a SavedGame, known: &[Clue]) -> Option<&'a Clue> {
    let is_known = |(at, clue): &(usize, &Clue)| {
        known.get(*at).is_some_and(|old| old.word == clue.word && old.value() == clue.value())
    };
    let only_new = saved.clues.iter().enumerate().filter(|clue| !is_known(clue)).exactly_one().ok();
    only_new.map(|(_, clue)| clue).or(saved.win()).or(saved.clues.last().filter(|_| saved.is_ordered()))
}
