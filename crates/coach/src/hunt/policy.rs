//! Choosing a game's language and model.

use std::sync::Arc;

use hotter_hunt::{Game, SavedGame, Solver};
use hotter_lexicon::{Detection, Language, detect_language};
use hotter_vectors::Progress;
use itertools::Itertools;

use super::Request;
use crate::{BUILTIN, Coach, Failure, NamedModel};

/// What plays one request.
pub(super) struct Cast {
    pub solver: Arc<Solver>,
    pub model: String,
    pub language: Language,
}

/// The names that make an installed model a game's default in a language, in order of preference.
pub fn default_models(game: Game, language: Language) -> impl Iterator<Item = &'static str> {
    let twin = (game == Game::Cemantix && language == Language::English).then_some("cemantle");
    twin.into_iter().chain([game.name()]).chain(game.own_model(language))
}

impl Coach {
    /// Settles the game's language, which `saved` then keeps, and its model.
    pub(super) fn cast(
        &self,
        request: &Request,
        saved: &mut SavedGame,
        progress: &dyn Progress,
    ) -> Result<Cast, Failure> {
        // A practice game goes on with the model that scores it, whatever has been installed since.
        let scorer = saved.practice.as_ref().map(|practice| &practice.model[..]);
        let name = request.model.as_deref().or(scorer.filter(|&name| name == BUILTIN || self.world.is_installed(name)));
        let named = name.filter(|&name| name != BUILTIN).map(|name| self.world.model(name, progress)).transpose()?;
        // A model that the player named, or installed under the game's name, hints at the language.
        let own = || self.installed(saved.game.name(), progress);
        let hinted = if name.is_some() { named.clone() } else { own()? };

        let language = match self.language(request, saved, hinted.as_ref())? {
            Detection::Sure(language) | Detection::Likely(language) => Some(language),
            Detection::Other(_) if hinted.as_ref().is_some_and(|model| model.language.is_none()) || named.is_some() => {
                None
            }
            Detection::Other(_) => return Err(Failure::worded("error.language", &[])),
        };
        if !saved.clues.is_empty() || request.starts_practice() {
            saved.language = language;
        }
        let model = match language {
            Some(language) if name.is_none() => self.default_model(saved.game, language, progress)?,
            _ => hinted,
        };
        self.cast_with(request, saved, language.unwrap_or_default(), model, progress)
    }

    /// `None` stands for the built-in model.
    pub(super) fn cast_with(
        &self,
        request: &Request,
        saved: &SavedGame,
        language: Language,
        model: Option<NamedModel>,
        progress: &dyn Progress,
    ) -> Result<Cast, Failure> {
        let pack = self.world.pack(language)?;
        let (name, model) =
            model.map_or_else(|| (BUILTIN.into(), pack.view(saved.game.view())), |named| (named.name, named.model));
        let order_only = request.settings.order_only || saved.has_orders();
        let settings = super::Settings { order_only, horizon: saved.horizon, ..request.settings.clone() };
        let solver = self.hunts.solver(&*self.world, pack, model, saved.game, &settings, progress)?;
        Ok(Cast { solver, model: name, language })
    }

    fn language(&self, request: &Request, saved: &SavedGame, model: Option<&NamedModel>) -> Result<Detection, Failure> {
        let words = saved.guesses().map(|clue| &clue.word[..]).collect_vec();
        let of_model = model.and_then(|model| model.language);
        if let Some(language) = saved.language.filter(|_| saved.is_language_chosen || saved.practice.is_some()) {
            return Ok(Detection::Sure(language));
        } else if request.starts_practice() {
            // Practice games from before there were packs have guesses, and are English.
            let language =
                if words.is_empty() { self.practice_language(request, of_model)? } else { Language::English };
            return Ok(Detection::Sure(language));
        }
        let settled = saved.language.or(of_model);
        if words.is_empty() {
            return Ok(Detection::Likely(settled.unwrap_or_default()));
        }
        let expected = settled.into_iter().chain(saved.game.languages().iter().copied()).unique().collect_vec();
        let detected = detect_language(&words, &expected);
        let Some(settled) = settled.filter(|&settled| detected != Detection::Sure(settled)) else {
            return Ok(detected);
        };
        // A game changes language only on strong evidence, and not for a few borrowed words.
        let pack = self.world.pack(settled)?;
        let strangers = words.iter().filter(|word| pack.lexicon().get(&word.to_lowercase()).is_none()).count();
        let is_plain = !matches!(detected, Detection::Likely(_)) && 4 * strangers >= words.len();
        Ok(if is_plain { detected } else { Detection::Likely(settled) })
    }

    fn default_model(
        &self,
        game: Game,
        language: Language,
        progress: &dyn Progress,
    ) -> Result<Option<NamedModel>, Failure> {
        let installed = default_models(game, language).filter_map(|name| self.installed(name, progress).transpose());
        installed.filter_ok(|model| model.language == Some(language)).next().transpose()
    }

    fn installed(&self, name: &str, progress: &dyn Progress) -> Result<Option<NamedModel>, Failure> {
        self.world.is_installed(name).then(|| self.world.model(name, progress)).transpose()
    }
}
