//! Where a command's result files go. Nothing is overwritten unasked.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hotter_vectors::StagedFile;
use itertools::Itertools;

use crate::terminal::note;

#[derive(clap::Args)]
pub struct Destination {
    /// The files' name without its ending, or a folder for them [default: a new name in this folder]
    #[arg(long, short, value_name = "NAME")]
    out: Option<PathBuf>,
    /// Overwrite files of that name
    #[arg(long, requires = "out")]
    replace: bool,
    /// Print one JSON object, and write files only if there is --out
    #[arg(long)]
    pub json: bool,
}

/// The files that a run will write, if any.
pub struct Files<const N: usize>(Option<[PathBuf; N]>);

impl Destination {
    /// Settles the names before the work starts, so that a long run never ends in a refusal.
    pub fn reserve<const N: usize>(&self, default: &str, endings: [&str; N]) -> Result<Files<N>> {
        let named = |stem: &Path| endings.map(|ending| stem.with_added_extension(ending));
        let taken = |paths: &[PathBuf; N]| paths.iter().find(|path| path.symlink_metadata().is_ok()).cloned();
        let paths = match &self.out {
            None if self.json => return Ok(Files(None)),
            None => {
                let stems =
                    (1..).map(|number| if number == 1 { default.into() } else { format!("{default}-{number}") });
                stems.map(|stem| named(stem.as_ref())).find(|paths| taken(paths).is_none()).expect("names never end")
            }
            Some(out) if out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator) => {
                named(&out.join(default))
            }
            Some(out) if endings.iter().any(|ending| out.extension().is_some_and(|given| given == *ending)) => {
                named(&out.with_extension(""))
            }
            Some(out) => named(out),
        };
        if let Some(path) = taken(&paths).filter(|_| !self.replace) {
            bail!("{}: it exists already; --replace overwrites it", path.display());
        }
        StagedFile::create(&paths[0]).with_context(|| paths[0].display().to_string())?;
        Ok(Files(Some(paths)))
    }
}

impl<const N: usize> Files<N> {
    /// Writes the contents in the order of the endings. They are made only if they are wanted.
    pub fn write(&self, contents: impl FnOnce() -> [String; N]) -> Result<()> {
        let Some(paths) = &self.0 else { return Ok(()) };
        for (path, content) in paths.iter().zip(contents()) {
            StagedFile::write(path, content.as_bytes()).with_context(|| path.display().to_string())?;
        }
        note(format_args!("wrote {}", paths.iter().map(|path| path.display()).join(", ")));
        Ok(())
    }
}
