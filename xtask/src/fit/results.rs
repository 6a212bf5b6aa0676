//! Measures play, and prints a table row for each measure.

use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::{Clue, Game, Hint, Options, Solver, Strategy};
use hotter_lexicon::Language::{self, English, French, Portuguese, Spanish};
use hotter_vectors::{Model, Silent};
use itertools::Itertools;
use rayon::prelude::*;

use super::games::{Quota, RECORDED_RANKS, Simulator, replay_contexto};
use super::play::{MAX_GUESSES, Transcript, advise, best_of, builtin, session};
use super::recordings::{Folder, Recording, Use};

/// A stuck player has made this many guesses, and may give only the best few.
const STUCK: usize = 50;
const BEST_FEW: usize = 8;
/// Chances shown are grouped between these.
const BANDS: [f32; 5] = [0.0, 0.2, 0.5, 0.9, 1.1];
/// A player whose best guess is at this per-mille needs no stepping stone.
const NEARLY_THERE: u32 = 980;

#[derive(clap::Args)]
pub struct Choice {
    /// Only the measures whose names hold one of these
    names: Vec<String>,
    /// The most games for each measure
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// Which recordings to play. Compare ideas on those for fitting
    #[arg(long, value_enum, default_value = "report")]
    pub rows: Use,
    /// A third model, which is neither built in nor the game's
    #[arg(long, value_name = "NAME|PATH", default_value = "minilm")]
    other_model: String,
}

struct Bench<'a> {
    choice: &'a Choice,
    folder: &'a Folder,
    simulator: &'a Simulator,
}

#[derive(Clone, Copy)]
enum Ours {
    Builtin,
    Games,
    Third,
}

type Measure = fn(&Bench) -> Result<String>;

const MEASURES: [(&str, Measure); 21] = [
    ("semantle-own", |bench| bench.simulated(Game::Semantle, Ours::Games, Options::default())),
    ("semantle-own-order", |bench| bench.simulated(Game::Semantle, Ours::Games, by_order(Strategy::Auto))),
    ("contexto-own", |bench| {
        let words = Some(bench.simulator.contexto_words.clone());
        bench.simulated(Game::Contexto, Ours::Games, Options { words, ..Options::default() })
    }),
    ("proximity-own", |bench| bench.simulated(Game::Proximity, Ours::Games, Options::default())),
    ("semantle-builtin", |bench| bench.simulated(Game::Semantle, Ours::Builtin, Options::default())),
    ("semantle-order-builtin", |bench| bench.simulated(Game::Semantle, Ours::Builtin, by_order(Strategy::Auto))),
    ("contexto-builtin", |bench| bench.simulated(Game::Contexto, Ours::Builtin, Options::default())),
    ("proximity-builtin", |bench| bench.simulated(Game::Proximity, Ours::Builtin, Options::default())),
    ("semantle-order-third", |bench| bench.simulated(Game::Semantle, Ours::Third, by_order(Strategy::Auto))),
    ("semantle-sigmoid-third", |bench| bench.simulated(Game::Semantle, Ours::Third, by_order(Strategy::Sigmoid))),
    ("contexto-recorded-en", |bench| bench.recorded_contexto(English)),
    ("contexto-recorded-pt", |bench| bench.recorded_contexto(Portuguese)),
    ("contexto-recorded-es", |bench| bench.recorded_contexto(Spanish)),
    ("cemantle-stuck", |bench| bench.stuck(English, STUCK)),
    ("cemantle-best-few", |bench| bench.stuck(English, BEST_FEW)),
    ("cemantle-calibration", |bench| bench.calibration(English)),
    ("cemantle-stones", |bench| bench.stones()),
    ("cemantix-stuck", |bench| bench.stuck(French, STUCK)),
    ("cemantix-best-few", |bench| bench.stuck(French, BEST_FEW)),
    ("cemantix-calibration", |bench| bench.calibration(French)),
    ("semantle-third", |bench| bench.simulated(Game::Semantle, Ours::Third, Options::default())),
];

pub fn print(choice: &Choice, folder: &Folder, simulator: &Simulator) -> Result<()> {
    let is_chosen = |name: &str| choice.names.is_empty() || choice.names.iter().any(|part| name.contains(part));
    for (name, measure) in MEASURES.into_iter().filter(|(name, _)| is_chosen(name)) {
        println!("| {name} | {} |", measure(&Bench { choice, folder, simulator })?);
    }
    Ok(())
}

impl Bench<'_> {
    fn quota(&self) -> Quota {
        Quota { games: self.choice.games, guesses: MAX_GUESSES }
    }

    fn simulated(&self, game: Game, ours: Ours, options: Options) -> Result<String> {
        let pack = pack(English)?;
        let solver = match ours {
            Ours::Builtin => builtin(&pack, game, options)?,
            Ours::Games => Solver::open(pack, self.simulator.model.clone(), game, options)?,
            Ours::Third => Solver::open(pack, super::open_model(&self.choice.other_model)?, game, options)?,
        };
        solver.prepare(&Silent);
        Ok(guess_counts(&self.simulator.play(&solver, self.quota())?))
    }

    fn recorded_contexto(&self, language: Language) -> Result<String> {
        let options = Options { horizon: Some(RECORDED_RANKS), ..Options::default() };
        let solver = builtin(&pack(language)?, Game::Contexto, options)?;
        let (games, words) = (self.folder.contexto_games(language)?, self.folder.contexto_words(language)?);
        Ok(guess_counts(&replay_contexto(&solver, &games, &words, self.quota())))
    }

    /// The unseen games that went on for at least `guesses`, and a solver for them.
    fn long_games(&self, language: Language, guesses: usize) -> Result<(Arc<Solver>, Vec<Recording>)> {
        let games = self.folder.scored_games(language)?.into_iter();
        let games = games.filter(|game| game.is_unseen && game.clues().len() > guesses).take(self.choice.games);
        Ok((builtin(&pack(language)?, Game::Cemantix, Options::default())?, games.collect()))
    }

    /// Where the answer stands among the candidates, when a stuck player gives their `best` guesses.
    fn stuck(&self, language: Language, best: usize) -> Result<String> {
        let (solver, games) = self.long_games(language, STUCK)?;
        let place = |game: &Recording| {
            let candidates = advise(&solver, &best_of(&game.clues()[..STUCK], best)).candidates;
            candidates.iter().position(|candidate| candidate.word == game.answer)
        };
        let places: Vec<_> = games.par_iter().map(place).collect();
        let [listed, first] = [percent(&places, Option::is_some), percent(&places, |&place| place == Some(0))];
        Ok(format!("{listed:.0}% listed | {first:.0}% first | {} games", games.len()))
    }

    /// The chance shown for the likeliest word beside how often it was right, at each fifth of every game.
    fn calibration(&self, language: Language) -> Result<String> {
        let (solver, games) = self.long_games(language, 20)?;
        let claim = |(game, fifths): (&Recording, usize)| {
            let clues = game.clues();
            let first = advise(&solver, &clues[..clues.len() * fifths / 5]).candidates.into_iter().next()?;
            Some((first.probability, first.word == game.answer))
        };
        let claims: Vec<_> =
            games.iter().cartesian_product(1..5).collect_vec().into_par_iter().filter_map(claim).collect();
        let band = |(&low, &high): (&f32, &f32)| {
            let claims = claims.iter().filter(|(shown, _)| (low..high).contains(shown)).collect_vec();
            let shown = 100.0 * claims.iter().map(|(shown, _)| shown).sum::<f32>() / claims.len() as f32;
            format!("{shown:.0}% → {:.0}% ({})", percent(&claims, |(_, is_right)| *is_right), claims.len())
        };
        Ok(BANDS.iter().tuple_windows().map(band).join(" | "))
    }

    /// How often a stuck player's stepping stone beats their best guess, and how often it is the answer.
    fn stones(&self) -> Result<String> {
        let (model, (solver, games)) = (&self.simulator.model, self.long_games(English, STUCK)?);
        let outcome = |game: &Recording| {
            let (clues, secret) = (&game.clues()[..STUCK], model.find(&game.answer)?);
            let best = best_of(clues, 1).pop().filter(|best| !is_nearly_there(best))?;
            let stone = match session(&solver, clues).hints(3, None, &Silent).pop() {
                Some(Hint::Stepping(stone)) => stone.and_then(|stone| model.find(&stone.word)),
                _ => None,
            };
            Some((
                stone.is_some_and(|stone| stone != secret && beats(model, stone, &best, secret)),
                stone == Some(secret),
            ))
        };
        let outcomes: Vec<_> = games.par_iter().filter_map(outcome).collect();
        let [nearer, spoilt] = [percent(&outcomes, |&(nearer, _)| nearer), percent(&outcomes, |&(_, spoilt)| spoilt)];
        Ok(format!("{nearer:.0}% nearer | {spoilt:.0}% the answer | {} games", outcomes.len()))
    }
}

/// With the numbers of the latest fit, which this program may have been built before.
fn pack(language: Language) -> Result<Arc<hotter_pack::Pack>> {
    let json = crate::read(&crate::root().join(super::fitted_path(language)))?;
    super::pack::with_fitted(language, &hotter_hunt::fitted::Fitted::read(json.as_bytes())?)
}

fn is_nearly_there(clue: &Clue) -> bool {
    matches!(clue.place, Some(hotter_hunt::Place::Number(NEARLY_THERE..)))
}

fn beats(model: &Model, word: u32, clue: &Clue, secret: u32) -> bool {
    clue.cosine(Game::Cemantix).is_some_and(|shown| model.cosine(word, secret) > shown.cosine + shown.tolerance)
}

fn by_order(strategy: Strategy) -> Options {
    Options { order_only: true, strategy, ..Options::default() }
}

fn percent<T>(all: &[T], test: impl Fn(&T) -> bool) -> f32 {
    100.0 * all.iter().filter(|one| test(one)).count() as f32 / all.len() as f32
}

fn guess_counts(games: &[Transcript]) -> String {
    let counts = games.iter().map(|game| game.guesses).sorted().collect_vec();
    let Some(worst) = counts.last() else { return "no games".into() };
    let mean = counts.iter().sum::<usize>() as f32 / counts.len() as f32;
    let lost = games.iter().filter(|game| game.guesses == MAX_GUESSES).collect_vec();
    lost.iter().for_each(|game| eprintln!("lost {}: {}", game.secret, game.clues.iter().join(", ")));
    format!(
        "mean {mean:.2} | median {} | worst {worst} | {} games | {} lost",
        counts[counts.len() / 2],
        counts.len(),
        lost.len()
    )
}
