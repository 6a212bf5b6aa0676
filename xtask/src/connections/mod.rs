//! The Connections data and scorer.

mod evaluate;
mod sources;
mod tables;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hotter_connections::{Archive, Example, Files, Knowledge, Puzzle, Scorer, Solver, Training};
use hotter_lexicon::Language;
use itertools::Itertools;
use rayon::prelude::*;

const FILES: &str = "data/connections/files";

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Rebuild the tables of words, senses, phrases and sounds
    Tables(tables::Args),
    /// Fit the scorer's weights to puzzles
    Train {
        #[command(flatten)]
        puzzles: Puzzles,
        #[command(flatten)]
        fitting: Fitting,
    },
    /// Play puzzles with the saved weights, or with weights fitted to the other folds
    Evaluate(evaluate::Args),
}

#[derive(clap::Args)]
struct Puzzles {
    /// A JSON file of puzzles with their answers, or a folder of such files
    puzzles: PathBuf,
}

#[derive(clap::Args)]
struct Fitting {
    #[arg(long, default_value_t = Training::default().seed)]
    seed: u64,
    /// Networks to train and average
    #[arg(long, default_value_t = Training::default().ensemble)]
    ensemble: usize,
    #[arg(long, default_value_t = Training::default().epochs)]
    epochs: usize,
}

pub fn run(args: Args) -> Result<()> {
    match args.task {
        Task::Tables(args) => tables::run(&args),
        Task::Train { puzzles, fitting } => {
            let examples = puzzles.examples()?;
            let scorer = fitting.training().run(&examples.iter().collect_vec());
            crate::write(&format!("{FILES}/scorer.bin"), scorer.to_bytes())
        }
        Task::Evaluate(args) => evaluate::run(&args),
    }
}

impl Fitting {
    fn training(&self) -> Training {
        Training { seed: self.seed, ensemble: self.ensemble, epochs: self.epochs, without: None }
    }
}

impl Puzzles {
    fn examples(&self) -> Result<Vec<Example>> {
        let files: Vec<_> = match self.puzzles.read_dir() {
            Ok(entries) => entries.map_ok(|entry| entry.path()).try_collect()?,
            Err(_) => vec![self.puzzles.clone()],
        };
        let files =
            files.iter().filter(|file| **file == self.puzzles || file.extension().is_some_and(|end| end == "json"));
        let puzzles: Vec<_> = files.sorted().map(|file| read_puzzles(file)).flatten_ok().try_collect()?;
        ensure!(!puzzles.is_empty(), "{} holds no puzzles", self.puzzles.display());
        let [tables, lists] = ["tables.bin", "lists.txt"].map(read_file);
        let knowledge =
            Knowledge::with_scorer(Files { tables: &tables?, lists: &lists?, scorer: &[] }, Scorer::default())?;
        let english = hotter_data::pack(Language::English);
        let solver = Solver::prepare(Arc::new(knowledge), english.clone(), english.model());
        Ok(puzzles.into_par_iter().map(|puzzle| solver.example(puzzle)).collect())
    }
}

/// One of the data's files as it is now, which may be newer than this program.
fn read_file(name: &str) -> Result<Vec<u8>> {
    sources::read_bytes(&crate::root().join(FILES).join(name))
}

fn read_puzzles(file: &Path) -> Result<Vec<Puzzle>> {
    let archive = Archive::parse(&crate::read(file)?).with_context(|| file.display().to_string())?;
    archive.skipped.iter().for_each(|(name, error)| eprintln!("{}: skipped {name}: {error}", file.display()));
    Ok(archive.puzzles)
}
