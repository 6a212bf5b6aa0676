//! Playing a guessing game many times.

mod report;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hotter_hunt::{Game, MAX_CLUES, Options, Referee, Solver, Strategy, play_out};
use hotter_lexicon::Language;
use hotter_models::{BUILTIN, Catalogue, NamedModel, language_of};
use hotter_report::{Estimate, quantile};
use hotter_vectors::{Progress, Silent, Unit};
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::{Args, Contender};
use crate::commands::words::choice::open_model;
use crate::input::{name_of, read_word_list};
use crate::options::UsageError;
use crate::progress::Bar;
use crate::terminal::{a_few, note};

const DRAWN_SECRETS: usize = 30;
const MAX_GUESSES: usize = 100;

#[derive(clap::Args)]
#[command(next_help_heading = "Guessing games")]
pub struct Rules {
    /// The model that the game scores guesses with [default: builtin]
    #[arg(long, value_name = "NAME|PATH")]
    game_model: Option<String>,
    /// The language to play in: en, fr, es or pt [default: that of --game-model, else the game's usual one]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Give up after this many guesses [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_CLUES as i64))]
    max_guesses: Option<u16>,
    /// The strategies use nothing but which guess beat which
    #[arg(long)]
    order_only: bool,
    /// Ranks are shown only for the nearest N words
    #[arg(long, value_name = "N")]
    horizon: Option<NonZeroU32>,
    /// The game's own word list, which the strategies are given too
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
}

impl Rules {
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            (self.game_model.is_some(), "--game-model"),
            (self.language.is_some(), "--language"),
            (self.max_guesses.is_some(), "--max-guesses"),
            (self.order_only, "--order-only"),
            (self.horizon.is_some(), "--horizon"),
            (self.words.is_some(), "--words"),
        ];
        flags.into_iter().find_map(|(given, flag)| given.then_some(flag))
    }
}

#[derive(Serialize)]
pub struct Bench {
    game: Game,
    language: Language,
    game_model: String,
    order_only: bool,
    seed: u64,
    secrets: usize,
    max_guesses: usize,
    /// Secrets that the game does not have.
    skipped: Vec<String>,
    results: Vec<Contender<Summary, Record>>,
}

#[derive(Serialize)]
struct Record {
    secret: String,
    solved: bool,
    /// The words tried, the winning one included.
    guesses: Vec<String>,
    /// Where the secret stood among the strategy's candidates before each guess, if it was one.
    secret_ranks: Vec<Option<usize>>,
}

#[derive(Serialize)]
struct Summary {
    solved: Estimate,
    /// An unsolved game counts as the most guesses allowed, here and in the quantiles.
    guesses: Estimate,
    median: f64,
    ninetieth_percentile: f64,
    /// The share of games solved by each turn, from the first.
    solved_by_turn: Vec<f64>,
    /// The secret's median rank before each guess. A solved game counts as 1.
    rank_by_turn: Vec<f64>,
}

impl Summary {
    fn new(records: &[Record], max_guesses: usize) -> Self {
        let cost = |record: &Record| if record.solved { record.guesses.len() } else { max_guesses };
        let costs = records.iter().map(|record| cost(record) as f64).collect_vec();
        let solved_by = |turn| records.iter().filter(|record| record.solved && record.guesses.len() <= turn).count();
        let rank_at = |turn: usize| {
            let rank = |record: &Record| match record.secret_ranks.get(turn - 1) {
                None if record.solved => Some(1),
                rank => *rank.or(record.secret_ranks.last())?,
            };
            quantile(&records.iter().filter_map(rank).map(|rank| rank as f64).collect_vec(), 0.5)
        };
        let turns = 1..=records.iter().map(cost).max().unwrap_or(0);
        Self {
            solved: Estimate::share(solved_by(max_guesses), records.len()),
            guesses: Estimate::mean(&costs).within(1.0, max_guesses as f64),
            median: quantile(&costs, 0.5),
            ninetieth_percentile: quantile(&costs, 0.9),
            solved_by_turn: turns.clone().map(|turn| solved_by(turn) as f64 / records.len() as f64).collect(),
            rank_by_turn: turns.map(rank_at).collect(),
        }
    }
}

pub fn play(game: Game, args: &Args) -> Result<Bench> {
    let rules = &args.guessing;
    let has_scores = game.rules().scale.is_some() && !rules.order_only;
    let allowed = Strategy::ALL.into_iter().filter(|&one| has_scores || one != Strategy::Trilaterate).collect_vec();
    let strategies = args.strategies(allowed.clone(), |name| (name == "all").then(|| allowed.clone()))?;
    if !strategies.iter().all(|strategy| allowed.contains(strategy)) {
        return Err(UsageError(hotter_hunt::Error::NeedsScores.to_string()).into());
    }
    let options = Options {
        order_only: rules.order_only,
        horizon: rules.horizon.map(NonZeroU32::get),
        words: rules.words.as_deref().map(read_word_list).transpose()?,
        cache: Some(Catalogue::from_env()?.cache_folder()),
        ..Options::default()
    };
    let is_french = game == Game::Cemantix && !args.game.eq_ignore_ascii_case("cemantle");
    let usual = if is_french { Language::French } else { Language::English };
    let game_model = open_model(rules.game_model.as_deref().unwrap_or(BUILTIN), rules.language.unwrap_or(usual))?;
    let stated = || (game_model.name != BUILTIN).then(|| language_of(&game_model.model)).flatten();
    let language = rules.language.or_else(stated).unwrap_or(usual);
    let prepare = |named: &NamedModel| {
        let pack = hotter_data::pack(language);
        let model = if named.name == BUILTIN { pack.view(game.view()) } else { named.model.clone() };
        Solver::open(pack, model, game, options.clone()).context(named.name.clone())
    };
    let host = prepare(&game_model)?;
    let (secrets, skipped) = choose_secrets(args, &host, &game_model.name)?;
    let max_guesses = rules.max_guesses.map_or(MAX_GUESSES, usize::from);

    let mut results = Vec::new();
    for named in args.models(language)? {
        let base = prepare(&named)?;
        for &strategy in &strategies {
            let (solver, bar) = (base.with(|options| options.strategy = strategy)?, Bar::default());
            solver.prepare(&bar);
            bar.begin(&format!("{strategy}, {}", named.name), secrets.len() as u64, Unit::Games);
            let games = secrets.par_iter().enumerate().map(|(at, secret)| {
                // With one seed for all, a strategy that draws at random would open every game the same way.
                let solver = solver.with(|options| options.seed = args.seed.rotate_left(32) ^ at as u64)?;
                play_one(&solver, &host, secret, max_guesses).inspect(|_| bar.advance(1))
            });
            let records = games.collect::<Result<Vec<_>>>()?;
            let summary = Summary::new(&records, max_guesses);
            results.push(Contender { strategy: strategy.to_string(), model: named.name.clone(), summary, records });
        }
    }
    let (game_model, order_only, secrets) = (game_model.name, rules.order_only, secrets.len());
    Ok(Bench { game, language, game_model, order_only, seed: args.seed, secrets, max_guesses, skipped, results })
}

fn play_one(solver: &Arc<Solver>, host: &Arc<Solver>, secret: &str, max_guesses: usize) -> Result<Record> {
    let playout = play_out(solver, &Referee::new(host.clone(), secret)?, max_guesses, &Silent);
    let (guesses, secret_ranks) = playout.rounds.into_iter().map(|round| (round.clue.word, round.secret_rank)).unzip();
    Ok(Record { secret: secret.into(), solved: playout.won, guesses, secret_ranks })
}

/// The secrets to play, and those of the user's that the game does not have.
fn choose_secrets(args: &Args, host: &Arc<Solver>, model: &str) -> Result<(Vec<String>, Vec<String>)> {
    let (mut secrets, mut skipped) = (Vec::new(), Vec::new());
    if args.files.is_empty() {
        secrets = Referee::draw_secrets(host, args.games.map_or(DRAWN_SECRETS, usize::from), args.seed);
    }
    for path in &args.files {
        for word in read_word_list(path)? {
            if secrets.len() < args.most_games() {
                (if Referee::new(host.clone(), &word).is_ok() { &mut secrets } else { &mut skipped }).push(word);
            }
        }
        ensure!(!secrets.is_empty(), "{}: none of its words can be a secret with {model}", name_of(Some(path)));
    }
    ensure!(!secrets.is_empty(), "{model} has no words to draw secrets from");
    if !skipped.is_empty() {
        note(format_args!("skipped {} that cannot be secrets with {model}: {}", skipped.len(), a_few(&skipped)));
    }
    Ok((secrets, skipped))
}
