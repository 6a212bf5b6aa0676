//! Readers for the public data that the packs are made from. Each pack's `NOTICE.md` gives the terms.

pub mod freedict;
pub mod hunspell;
pub mod scowl;
pub mod spacy;
pub mod wordfreq;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::wordnet::WordNet;

/// Where the sources are.
#[derive(clap::Args)]
pub struct Sources {
    /// A folder that holds, at any depth, the wordfreq wheel, the spaCy pipelines and NLTK's data
    #[arg(long = "sources")]
    downloads: PathBuf,
    /// Where Debian's scowl, hunspell-* and dict-freedict-* packages put their files
    #[arg(long, default_value = "/usr/share")]
    pub share: PathBuf,
}

impl Sources {
    /// The download whose path ends as `pattern` does.
    pub fn find(&self, pattern: &str) -> Result<PathBuf> {
        let folder = glob::Pattern::escape(&self.downloads.to_string_lossy());
        let found = glob::glob(&format!("{folder}/**/{pattern}"))?.next();
        Ok(found.with_context(|| format!("{} holds no {pattern}", self.downloads.display()))??)
    }

    /// Princeton's own files. Debian numbers the synsets differently, and other languages' wordnets use these numbers.
    pub fn wordnet(&self) -> Result<WordNet> {
        WordNet::read(&self.find("corpora/wordnet")?)
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}
