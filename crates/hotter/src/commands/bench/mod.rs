//! `hotter bench`: strategies and models compared over many games.

mod connections;
mod guessing;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use hotter_hunt::Game;
use hotter_lexicon::Language;
use hotter_models::{BUILTIN, NamedModel};
use hotter_report::{Page, Table};
use itertools::Itertools;
use serde::Serialize;

use super::words::choice::open_model;
use crate::destination::{self, Destination};
use crate::options::UsageError;
use crate::terminal::{plain, say, say_json, say_table};

#[derive(clap::Args)]
#[command(
    after_help = "Prints a table with 95% confidence intervals, and writes a report (.html) and every game (.csv, .json).

Examples:
  hotter bench connections
  hotter bench connections archive.json --strategy article --model builtin --model google-news
  hotter bench contexto --language pt --strategy auto
  hotter bench semantle --game-model google-news --model builtin --model minilm --games 100"
)]
pub struct Args {
    /// The game to play
    #[arg(default_value = "connections", ignore_case = true)]
    #[arg(value_parser = ["connections", "semantle", "cemantix", "cemantle", "pimantle", "contexto", "proximity"])]
    game: String,
    /// Archives of Connections boards or folders of them, or lists of secrets [default: our own boards, or secrets drawn at random]
    files: Vec<PathBuf>,
    /// The strategies to compare; repeat it or use commas. For Connections, also `article` or `all`
    #[arg(long, value_name = "NAME", value_delimiter = ',', long_help = STRATEGY_HELP)]
    strategy: Vec<String>,
    /// A model for the strategies to use; repeat it to compare several
    #[arg(long, value_name = "NAME|PATH", default_value = BUILTIN)]
    model: Vec<String>,
    /// Play only the first N boards or secrets [default: all of a file's, or 30 drawn]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroUsize>,
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    guessing: guessing::Rules,
}

const STRATEGY_HELP: &str = "The strategies to compare; repeat it or use commas.

Guessing games: auto, trilaterate, halfspace, sigmoid [default: all that the game allows].

Connections: auto, pair-cosine, louvain, leiden; or brute, minimax, kmeans, equal-kmeans, hierarchical or dbscan \
followed by -euclidean, -dot or -cosine. `article` is brute and kmeans with -euclidean and -dot, and `all` is \
everything [default: `article`, and every method with cosine].";

impl Args {
    fn models(&self, language: Language) -> Result<Vec<NamedModel>> {
        self.model.iter().unique().map(|name| open_model(name, language)).collect()
    }

    /// The strategies that were named, each once, or else `usual`. `set` expands a name that stands for several.
    fn strategies<S: FromStr<Err = String> + ToString>(
        &self,
        usual: Vec<S>,
        set: impl Fn(&str) -> Option<Vec<S>>,
    ) -> Result<Vec<S>, UsageError> {
        let expand = |name: &String| set(name).map_or_else(|| name.parse().map(|one| vec![one]), Ok);
        let named: Vec<_> = self.strategy.iter().map(expand).flatten_ok().try_collect().map_err(UsageError)?;
        Ok(if named.is_empty() { usual } else { named.into_iter().unique_by(S::to_string).collect() })
    }

    fn most_games(&self) -> usize {
        self.games.map_or(usize::MAX, NonZeroUsize::get)
    }
}

/// One strategy with one model: its figures, and each game that it played.
#[derive(Serialize)]
struct Contender<Summary, Record> {
    strategy: String,
    model: String,
    #[serde(flatten)]
    summary: Summary,
    records: Vec<Record>,
}

/// One value for each contender, under the shortest name that tells it from the others.
fn series<S, R, T>(contenders: &[Contender<S, R>], value: impl Fn(&Contender<S, R>) -> T) -> Vec<(String, T)> {
    let one_model = contenders.iter().map(|contender| &contender.model).all_equal();
    let name = |Contender { strategy, model, .. }: &Contender<S, R>| match one_model {
        true => strategy.clone(),
        false => format!("{strategy}, {}", model.rsplit(std::path::is_separator).next().unwrap_or(model)),
    };
    contenders.iter().map(|contender| (name(contender), value(contender))).collect()
}

/// A finished bench. Serialised, it is the JSON output.
trait Results: Serialize {
    /// What was played, in a sentence.
    fn account(&self) -> String;
    /// A row for each contender.
    fn summary(&self) -> Table;
    /// A row for each game.
    fn games(&self) -> Table;
    /// Adds the charts to the report.
    fn illustrate(&self, page: &mut Page);
}

pub fn run(args: Args) -> Result<()> {
    let name = args.game.to_lowercase();
    let files = args.destination.reserve(&format!("bench-{name}"), ["html", "csv", "json"])?;
    match name.parse::<Game>() {
        Ok(game) => publish(&capitalised(&name), &guessing::play(game, &args)?, &files, args.destination.json),
        Err(_) => publish("Connections", &connections::play(&args)?, &files, args.destination.json),
    }
}

fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

fn publish(game: &str, results: &impl Results, files: &destination::Files<3>, json: bool) -> Result<()> {
    let account = format!("{} Brackets hold 95% confidence intervals.", results.account());
    // The files come first, so that a closed pipe does not lose a long run.
    files.write(|| {
        let mut page = Page::new(&format!("{game}: strategies compared"));
        results.illustrate(page.paragraph(&account).table(&results.summary()));
        [page.html(), results.games().csv(), serde_json::to_string(results).expect("results have no odd keys") + "\n"]
    })?;
    if json { say_json(results) } else { say_table(results.summary().rows()).and_then(|()| say(plain(account))) }
}
