//! Practice games, where the coach is the referee too.

use std::sync::Arc;

use hotter_hunt::{Playout, Referee, SavedGame, SavedPractice, Session, play_out};
use hotter_lexicon::Language;
use hotter_vectors::Progress;

use super::policy::Cast;
use super::{Action, Practice, Request, edited, migration};
use crate::{BUILTIN, Coach, Failure, FailureKind, token};

/// The solver gives up after so many guesses.
const MOST_GUESSES: usize = 1000;
/// Secrets drawn from the pack, in search of one that the scoring model has too.
const DRAWS: usize = 8;

impl Coach {
    /// Has the solver play a whole practice game, and gives it round by round with the secret.
    pub fn watch(&self, request: Request, progress: &dyn Progress) -> Result<(Playout, String), Failure> {
        let (cast, referee) = self.start_practice(request, progress)?;
        Ok((play_out(&cast.solver, &referee, MOST_GUESSES, progress), referee.secret().into()))
    }

    /// The referee of a practice game alone, for a caller that keeps its own guesses.
    pub fn referee(&self, request: Request, progress: &dyn Progress) -> Result<Arc<Referee>, Failure> {
        self.start_practice(request, progress).map(|(_, referee)| referee)
    }

    fn start_practice(&self, mut request: Request, progress: &dyn Progress) -> Result<(Cast, Arc<Referee>), Failure> {
        let (mut saved, _) = edited(&mut request)?;
        let cast = self.cast(&request, &mut saved, progress)?;
        let referee = self.referee_of(&request, &mut saved, &cast, progress)?.ok_or_else(not_practice)?;
        Ok((cast, referee))
    }

    /// The referee of a practice game, which this starts if the request asks for one.
    pub(super) fn referee_of(
        &self,
        request: &Request,
        saved: &mut SavedGame,
        cast: &Cast,
        progress: &dyn Progress,
    ) -> Result<Option<Arc<Referee>>, Failure> {
        if saved.practice.is_none() && !request.starts_practice() {
            return Ok(None);
        }
        let kept = saved.practice.as_ref().map(|practice| &practice.model[..]);
        let kept = kept.filter(|&name| name == BUILTIN || self.world.is_installed(name));
        let scorer = match request.game_model.as_deref().or(kept).filter(|&name| name != cast.model) {
            Some(name) => {
                let model = (name != BUILTIN).then(|| self.world.model(name, progress)).transpose()?;
                &self.cast_with(request, saved, cast.language, model, progress)?
            }
            None => cast,
        };
        let secret =
            match (saved.practice.as_ref().map(|practice| &practice.token).or(request.token.as_ref()), &request.secret)
            {
                (Some(token), _) => opened(token)?.1,
                (None, Some(secret)) => secret.trim().into(),
                (None, None) if saved.clues.is_empty() => self.draw(request, saved, scorer, progress)?,
                (None, None) => {
                    migration::secret(&scorer.solver, saved, request.practice, progress).ok_or_else(token::broken)?
                }
            };
        let referee = self.hunts.referee(&scorer.solver, &secret)?;
        let is_given_up = saved.practice.as_ref().is_some_and(|practice| practice.is_given_up);
        let token = token::scramble(&format!("{} {}", cast.language.code(), referee.secret()));
        saved.practice = Some(SavedPractice { token, model: scorer.model.clone(), is_given_up });
        // Judged afresh, so that the game stays true to its secret if its model has been replaced.
        saved.clues.iter_mut().for_each(|clue| *clue = referee.judge(&clue.word));
        Ok(Some(referee))
    }

    /// From the pack, so that one number gives everybody the same secret, whatever they have installed.
    fn draw(
        &self,
        request: &Request,
        saved: &SavedGame,
        scorer: &Cast,
        progress: &dyn Progress,
    ) -> Result<String, Failure> {
        let seed = request.practice.unwrap_or_default().into();
        let builtin = self.cast_with(&Request::new(saved.game), saved, scorer.language, None, progress)?;
        let is_playable = |word: &String| self.hunts.referee(&scorer.solver, word).is_ok();
        let shared = Referee::draw_secrets(&builtin.solver, DRAWS, seed).into_iter().find(is_playable);
        let secret = shared.or_else(|| Referee::draw_secrets(&scorer.solver, 1, seed).pop());
        secret.ok_or_else(|| Failure::model("the model has no word fit to be a secret"))
    }

    /// A token names its language, a secret is looked for in each of the game's, and otherwise it is the usual one.
    pub(super) fn practice_language(&self, request: &Request, of_model: Option<Language>) -> Result<Language, Failure> {
        let languages = request.game.languages();
        match (&request.token, of_model, &request.secret) {
            (Some(token), ..) => return Ok(opened(token)?.0),
            (_, Some(language), _) => return Ok(language),
            (.., Some(secret)) => {
                for &language in languages {
                    if self.world.pack(language)?.lexicon().get(&secret.trim().to_lowercase()).is_some() {
                        return Ok(language);
                    }
                }
            }
            _ => {}
        }
        Ok(languages[0])
    }
}

fn opened(token: &str) -> Result<(Language, String), Failure> {
    let text = token::unscramble(token)?;
    let opened = text.split_once(' ').and_then(|(code, secret)| Some((code.parse().ok()?, secret.into())));
    opened.ok_or_else(token::broken)
}

/// Carries out an action that needs the referee. Any other is left alone.
pub(super) fn play(
    session: &mut Session,
    action: Option<&Action>,
    referee: Option<&Referee>,
    progress: &dyn Progress,
) -> Result<(), Failure> {
    let Some(action @ (Action::Guess(_) | Action::Step | Action::Finish | Action::GiveUp)) = action else {
        return Ok(());
    };
    let referee = referee.ok_or_else(not_practice)?;
    if is_over(session.saved()) {
        return Err(Failure::worded("error.over", &[]));
    }
    match action {
        Action::Guess(word) => match referee.judge(word.trim()) {
            clue if clue.is_refused() => {
                Err(Failure::worded("error.refused", &[("word", &clue.word)]).of_kind(FailureKind::Refused))
            }
            clue => Ok(session.add(clue)?),
        },
        Action::GiveUp => {
            let mut saved = session.saved().clone();
            saved.practice.iter_mut().for_each(|practice| practice.is_given_up = true);
            Ok(session.resume(saved)?)
        }
        _ => {
            for _ in 0..if *action == Action::Step { 1 } else { MOST_GUESSES } {
                let Some(guess) = session.advice(progress).guess.filter(|_| !progress.is_cancelled()) else { break };
                session.add(referee.judge(&guess))?;
            }
            Ok(())
        }
    }
}

pub(super) fn shown(saved: &SavedGame, referee: &Referee) -> Option<Practice> {
    let (token, is_over) = (saved.practice.as_ref()?.token.clone(), is_over(saved));
    Some(Practice { token, banner: referee.banner(), is_over, secret: is_over.then(|| referee.secret().into()) })
}

fn is_over(saved: &SavedGame) -> bool {
    saved.win().is_some() || saved.practice.as_ref().is_some_and(|practice| practice.is_given_up)
}

fn not_practice() -> Failure {
    Failure::input("only a practice game can score a guess")
}
