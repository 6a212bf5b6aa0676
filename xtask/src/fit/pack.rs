//! The order of a fit: the words' weights on most games, the constants on the rest, and then the weights again on all.

use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::fitted::{Fitted, Likelihood, Likelihoods, Trial, Tuning};
use hotter_hunt::{Clue, Game, Options, Solver};
use hotter_lexicon::Language;
use hotter_models::Catalogue;
use hotter_pack::{Files, Pack};
use hotter_vectors::{Model, Silent};
use itertools::Itertools;
use rayon::prelude::*;

use super::games::{Quota, RECORDED_RANKS, Simulator, replay_contexto};
use super::play::{Transcript, best_of, builtin};
use super::recordings::{Folder, Recording};
use super::traits::{self, Traits};
use super::{constants, prior};

/// The games that the solver plays to make trials, and about how many trials are taken from them.
const SHORT_GAMES: Quota = Quota { games: 160, guesses: 50 };
const LONG_GAMES: Quota = Quota { games: 90, guesses: 150 };
const TRIALS: usize = 600;
/// A few simulated games among Contexto's keep its constants from failing on a clone with another model.
const CLONES: Quota = Quota { games: 20, guesses: 25 };
/// A player is supposed to ask after so many guesses, and to give the best so many of them.
#[rustfmt::skip]
const ASKED: [(usize, usize); 13] = [
    (20, 4), (30, 8), (45, 12), (60, 8),
    (12, 12), (20, 20), (28, 28), (38, 38), (50, 50), (65, 65), (90, 90), (130, 130), (200, 200),
];

struct Recordings {
    language: Language,
    scored: Vec<Recording>,
    contexto: Vec<Recording>,
    contexto_words: Vec<String>,
    semantle_secrets: Vec<String>,
    banners: Vec<(String, f32)>,
}

pub fn fit(language: Language, folder: &Folder, simulator: &Simulator) -> Result<Fitted> {
    let is_english = language == Language::English;
    let recordings = Recordings {
        language,
        scored: folder.scored_games(language)?,
        contexto: folder.contexto_games(language)?,
        contexto_words: folder.contexto_words(language)?,
        semantle_secrets: if is_english { folder.semantle_secrets()? } else { Vec::new() },
        banners: if is_english { folder.semantle_horizons()? } else { Vec::new() },
    };
    let pack = with_fitted(language, &recordings.fit_words(|game| !game.is_unseen)?)?;
    let mut fitted = recordings.fit_words(|_| true)?;
    let simulator = Some(simulator).filter(|_| is_english);
    if let Some(tuning) = &mut fitted.word2vec {
        tuning.likelihoods = recordings.fit_word2vec(&pack, simulator)?;
    }
    if let Some(tuning) = &mut fitted.contexto {
        tuning.likelihoods = recordings.fit_contexto(&pack, simulator)?;
    }
    Ok(fitted)
}

/// The constants for any other model, from games that this one plays.
pub fn fit_general(model: &Arc<Model>, simulator: &Simulator) -> Result<Likelihoods> {
    let fit = |game, options| -> Result<Likelihood> {
        let options = Options { cache: Some(Catalogue::from_env()?.cache_folder()), ..options };
        let solver = Solver::open(hotter_data::pack(Language::English), model.clone(), game, options)?;
        solver.prepare(&Silent);
        Ok(fit_constants(&solver, played(&solver, &simulator.play(&solver, Quota { games: 70, ..LONG_GAMES })?)))
    };
    Ok(Likelihoods {
        scores: fit(Game::Semantle, Options::default())?,
        ranks: fit(Game::Contexto, Options::default())?,
        order: fit(Game::Semantle, by_order())?,
    })
}

impl Recordings {
    /// The priors and each word's traits, from the games that are `used`, beside starting values for the constants.
    fn fit_words(&self, used: fn(&Recording) -> bool) -> Result<Fitted> {
        let (pack, mut fitted) = (with_fitted(self.language, &Fitted::empty())?, Fitted::empty());
        let semantle = self.semantle_secrets.iter().map(String::as_str).collect_vec();
        fitted.priors.semantle = prior::fit(pack.lexicon(), &semantle, None);
        fitted.priors.cemantix =
            prior::fit(pack.lexicon(), &answers(&self.scored, used), fitted.priors.semantle.as_ref());
        fitted.priors.contexto = prior::fit(pack.lexicon(), &answers(&self.contexto, used), None);

        // The centre of the vectors depends on the prior.
        let pack = with_fitted(self.language, &fitted)?;
        let tune = |game, games: &[Recording], traits_of: &dyn Fn(&Solver, &[&Recording]) -> Traits| {
            let solver = builtin(&pack, game, Options::default())?;
            let Some(prior) = fitted.prior(game).filter(|_| !games.is_empty()) else { return anyhow::Ok(None) };
            let Traits { pull, lift, long_list } =
                traits_of(&solver, &games.iter().filter(|game| used(game)).collect_vec());
            let [seen, unseen] = [false, true].map(|is_unseen| answers(games, |game| game.is_unseen == is_unseen));
            // One taste would have to suit both Semantle and Cemantle, whose secrets differ.
            let is_shared = game == Game::Cemantix && !semantle.is_empty();
            let taste = if is_shared {
                Vec::new()
            } else {
                prior::taste(&solver, prior, &answers(games, used), [&seen, &unseen])
            };
            let (table, likelihoods) = (solver.model().fingerprint(), starting_values(game));
            Ok(Some(Tuning { table, taste, pull, lift, long_list, likelihoods }))
        };
        let word2vec =
            tune(Game::Cemantix, &self.scored, &|solver, games| traits::of_scores(solver, games, &self.banners))?;
        let contexto = tune(Game::Contexto, &self.contexto, &|solver, games| {
            traits::of_ranks(solver, games, &self.contexto_words)
        })?;
        Ok(Fitted { word2vec, contexto, ..fitted })
    }

    fn fit_word2vec(&self, pack: &Arc<Pack>, simulator: Option<&Simulator>) -> Result<Likelihoods> {
        let fit = |recorded: Option<Options>, game, options, quota| -> Result<Likelihood> {
            let solver = builtin(pack, game, options)?;
            let mut trials =
                played(&solver, &simulator.map_or(Ok(Vec::new()), |simulator| simulator.play(&solver, quota))?);
            if let Some(options) = recorded {
                trials.extend(asked(&builtin(pack, Game::Cemantix, options)?, &self.scored));
            }
            Ok(fit_constants(&solver, trials))
        };
        // People choose their guesses by the scores, so their games say little about play by order alone.
        Ok(Likelihoods {
            scores: fit(Some(Options::default()), Game::Semantle, Options::default(), SHORT_GAMES)?,
            ranks: fit(None, Game::Proximity, Options::default(), LONG_GAMES)?,
            order: fit(None, Game::Semantle, by_order(), Quota { games: 80, ..SHORT_GAMES })?,
        })
    }

    fn fit_contexto(&self, pack: &Arc<Pack>, simulator: Option<&Simulator>) -> Result<Likelihoods> {
        let solver = builtin(pack, Game::Contexto, Options { horizon: Some(RECORDED_RANKS), ..Options::default() })?;
        let mut games = replay_contexto(&solver, &self.contexto, &self.contexto_words, SHORT_GAMES);
        if let Some(simulator) = simulator {
            games.extend(simulator.play(&builtin(pack, Game::Contexto, Options::default())?, CLONES)?);
        }
        Ok(Likelihoods { ranks: fit_constants(&solver, played(&solver, &games)), ..starting_values(Game::Contexto) })
    }
}

/// The general constants, with the traits at the face value that their own fit gave them.
fn starting_values(game: Game) -> Likelihoods {
    /// A pack's table follows a game about this much more closely than another model does.
    const CLOSER: f32 = 1.55;
    let tuned = |mut likelihood: Likelihood| {
        for effects in [&mut likelihood.guess, &mut likelihood.secret] {
            (effects.commonness, effects.commonness_gain, effects.length_gain) = (0.0, 0.0, 1.0);
        }
        (likelihood.baseline, likelihood.guess.pull) = (0.0, 1.0);
        likelihood.slope *= CLOSER;
        likelihood.noise /= CLOSER;
        likelihood.covariance.cosine += 1.0;
        *(if game == Game::Contexto { &mut likelihood.secret.lift } else { &mut likelihood.secret.pull }) = 1.0;
        likelihood
    };
    let Likelihoods { scores, ranks, order } = *Likelihoods::general();
    Likelihoods { scores: tuned(scores), ranks: tuned(ranks), order: tuned(order) }
}

fn fit_constants(solver: &Solver, trials: Vec<Trial>) -> Likelihood {
    let (feedback, language) = (solver.feedback(), solver.pack().language());
    let name = format!("{language} {}, {feedback:?}", solver.game());
    constants::fit(&name, &trials, *solver.likelihood(), feedback, solver.is_builtin())
}

/// Positions at even steps through the games, so that each kind counts as often as it comes up in play.
fn played(solver: &Arc<Solver>, games: &[Transcript]) -> Vec<Trial> {
    let ends = games
        .iter()
        .flat_map(|game| game.clues.iter().positions(|clue| !clue.is_refused()).map(move |last| (game, last)));
    let ends = ends.collect_vec();
    let trial = |&(game, last): &(&Transcript, usize)| Trial::new(solver, &game.clues[..=last], &[], &game.secret);
    ends.par_iter().step_by(ends.len().div_ceil(TRIALS).max(1)).filter_map(trial).collect()
}

/// The positions at which the players of recorded games might have asked. Some give no ranks.
fn asked(solver: &Arc<Solver>, games: &[Recording]) -> Vec<Trial> {
    let trial = |(at, (game, (made, given))): (usize, (&Recording, (usize, usize)))| {
        let best = best_of(game.clues().get(..made)?, given).into_iter();
        let clues = best.map(|clue| Clue { place: clue.place.filter(|_| !at.is_multiple_of(4)), ..clue }).collect_vec();
        Trial::new(solver, &clues, &[], &game.answer)
    };
    let positions = games.iter().filter(|game| game.is_unseen).cartesian_product(ASKED).collect_vec();
    positions.into_par_iter().enumerate().filter_map(trial).collect()
}

fn answers(games: &[Recording], used: impl Fn(&Recording) -> bool) -> Vec<&str> {
    games.iter().filter(|game| used(game)).map(|game| &game.answer[..]).collect()
}

fn by_order() -> Options {
    Options { order_only: true, ..Options::default() }
}

pub fn with_fitted(language: Language, fitted: &Fitted) -> Result<Arc<Pack>> {
    Ok(Pack::open(Files { fitted: serde_json::to_vec(fitted)?.into(), ..hotter_data::files(language) })?.into())
}
