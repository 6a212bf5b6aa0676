//! Rebuilds every generated file. `docs/rebuilding.md` names the sources.

mod algebra;
mod connections;
mod detector;
mod fit;
mod glossary;
mod recipe;
mod site;
mod sources;
mod table;
mod wordnet;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use hotter_lexicon::Language;

use sources::Sources;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rebuild a language's word list and its facts
    Lexicon {
        language: Language,
        #[command(flatten)]
        sources: Sources,
    },
    /// Rebuild a language's vectors, after its word list and the English vectors
    Vectors {
        language: Language,
        /// A folder of recorded games, laid out as xtask/src/fit/recordings.rs says
        #[arg(long, value_name = "FOLDER")]
        recordings: PathBuf,
        #[command(flatten)]
        sources: Sources,
    },
    /// Rebuild the table that tells languages apart
    Detector(Sources),
    #[command(flatten)]
    Fit(fit::Task),
    /// Rebuild the Connections data and scorer
    Connections(connections::Args),
    /// Write the static site, which plays in the browser
    Site(site::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Lexicon { language, sources } => words::run(language, &sources),
        Task::Vectors { language, recordings, sources } => table::run(language, &recordings, &sources),
        Task::Detector(sources) => detector::run(&sources),
        Task::Fit(task) => task.run(),
        Task::Connections(args) => connections::run(args),
        Task::Site(args) => site::run(args),
    }
}

/// The workspace's folder.
fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| path.display().to_string())
}

/// Replaces a generated file, named from the workspace's folder.
fn write(path: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    hotter_vectors::StagedFile::write(&root().join(path), bytes.as_ref()).with_context(|| path.to_owned())?;
    eprintln!("wrote {path}: {} bytes", bytes.as_ref().len());
    Ok(())
}
