//! Readers for the public data that the tables are made from.

pub mod sphinx;
pub mod wiktionary;

use std::path::Path;

use anyhow::{Context, Result};

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}
