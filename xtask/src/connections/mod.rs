//! The Connections data and scorer.

mod evaluate;
mod sources;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_connections::{Archive, Lesson, Puzzle, Solver, Training};
use itertools::Itertools;
use rayon::prelude::*;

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
    /// Play puzzles with the compiled-in weights, or with weights fitted to the other folds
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
    /// Sets of networks to train and average
    #[arg(long, default_value_t = Training::default().judges)]
    judges: usize,
    #[arg(long, default_value_t = Training::default().epochs)]
    epochs: usize,
}

pub fn run(args: Args) -> Result<()> {
    match args.task {
        Task::Tables(args) => tables::run(&args),
        Task::Train { puzzles, fitting } => {
            let lessons = puzzles.lessons()?;
            let scorer = fitting.training().run(&lessons.iter().collect_vec());
            crate::write("crates/connections/data/scorer.bin", scorer.to_bytes())
        }
        Task::Evaluate(args) => evaluate::run(&args),
    }
}

impl Fitting {
    fn training(&self) -> Training {
        Training { seed: self.seed, judges: self.judges, epochs: self.epochs, without: None }
    }
}

impl Puzzles {
    fn lessons(&self) -> Result<Vec<Lesson>> {
        let files: Vec<_> = match self.puzzles.read_dir() {
            Ok(entries) => entries.map_ok(|entry| entry.path()).try_collect()?,
            Err(_) => vec![self.puzzles.clone()],
        };
        let files =
            files.iter().filter(|file| **file == self.puzzles || file.extension().is_some_and(|end| end == "json"));
        let puzzles: Vec<_> = files.sorted().map(|file| read_puzzles(file)).flatten_ok().try_collect()?;
        ensure!(!puzzles.is_empty(), "{} holds no puzzles", self.puzzles.display());
        let solver = Solver::new(hotter_models::builtin());
        Ok(puzzles.into_par_iter().map(|puzzle| solver.lesson(puzzle)).collect())
    }
}

fn read_puzzles(file: &Path) -> Result<Vec<Puzzle>> {
    let archive = Archive::parse(&crate::read(file)?).with_context(|| file.display().to_string())?;
    archive.skipped.iter().for_each(|(name, error)| eprintln!("{}: skipped {name}: {error}", file.display()));
    Ok(archive.puzzles)
}
