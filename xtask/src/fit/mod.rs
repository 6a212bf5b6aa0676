//! Fits the guessing games' numbers to recorded games, and measures play on the others. `docs/method.md` has more.

mod constants;
mod design;
mod games;
mod pack;
mod play;
mod prior;
pub mod recordings;
mod results;
mod traits;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::fitted::Likelihoods;
use hotter_lexicon::Language;
use hotter_models::Catalogue;
use hotter_vectors::{Model, Silent};

use games::Simulator;
use recordings::{Folder, Use};

#[derive(clap::Subcommand)]
pub enum Task {
    /// Fit the priors and constants of the packs to recorded games
    Fit {
        #[command(flatten)]
        sources: Sources,
        /// The packs to fit
        #[arg(default_values = Language::ALL.map(Language::code))]
        languages: Vec<Language>,
    },
    /// Fit the constants for models that are not built in
    FitGeneral {
        #[command(flatten)]
        sources: Sources,
        /// An installed model or a vector file, to stand for them all
        #[arg(long, default_value = "minilm")]
        model: String,
    },
    /// Play the games that nothing was fitted to, and print the rows of docs/results.md
    Results {
        #[command(flatten)]
        sources: Sources,
        #[command(flatten)]
        choice: results::Choice,
    },
}

#[derive(clap::Args)]
pub struct Sources {
    /// A folder of recorded games, laid out as xtask/src/fit/recordings.rs says
    #[arg(long, value_name = "FOLDER")]
    recordings: PathBuf,
    /// The vectors that simulated English games score with
    #[arg(long, value_name = "NAME|PATH", default_value = "google-news")]
    game_vectors: String,
}

impl Sources {
    fn open(&self, rows: Use) -> Result<(Folder, Simulator)> {
        let folder = Folder::new(&self.recordings, rows)?;
        let simulator = Simulator::new(open_model(&self.game_vectors)?, &folder)?;
        Ok((folder, simulator))
    }
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Fit { sources, languages } => {
                let (folder, simulator) = sources.open(Use::Fit)?;
                languages.into_iter().try_for_each(|language| {
                    let fitted = pack::fit(language, &folder, &simulator)?;
                    crate::write(&fitted_path(language), to_json(&fitted)?)
                })
            }
            Self::FitGeneral { sources, model } => {
                let (_, simulator) = sources.open(Use::Fit)?;
                let likelihoods: Likelihoods = pack::fit_general(&open_model(&model)?, &simulator)?;
                crate::write("crates/hunt/data/likelihoods.json", to_json(&likelihoods)?)
            }
            Self::Results { sources, choice } => {
                let (folder, simulator) = sources.open(choice.rows)?;
                results::print(&choice, &folder, &simulator)
            }
        }
    }
}

fn fitted_path(language: Language) -> String {
    format!("data/{}/files/fitted.json", language.code())
}

fn open_model(name: &str) -> Result<Arc<Model>> {
    Ok(Catalogue::from_env()?.open_in(name, Language::English, &Silent)?.model)
}

/// Indented, but with each list on one line.
fn to_json(value: &impl serde::Serialize) -> Result<String> {
    let (mut json, mut is_in_list) = (String::new(), false);
    for line in serde_json::to_string_pretty(value)?.lines() {
        json += if is_in_list { line.trim_start() } else { line };
        is_in_list = line.ends_with('[') || is_in_list && !line.trim_start().starts_with(']');
        json += if is_in_list { "" } else { "\n" };
    }
    Ok(json)
}

/// To three decimals, which keeps the files small.
fn rounded(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0 + 0.0
}
