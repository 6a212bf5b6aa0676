//! Rebuilds every generated file. `docs/rebuilding.md` names the sources.

mod algebra;
mod connections;
mod fit;
mod wordnet;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    #[command(flatten)]
    Fit(fit::Task),
    /// Rebuild the Connections data and scorer
    Connections(connections::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Fit(task) => task.run(),
        Task::Connections(args) => connections::run(args),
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
