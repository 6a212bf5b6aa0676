//! The word vectors in a spaCy pipeline's `vocab` folder.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use hotter_vectors::Matrix;

use super::{Sources, read_bytes};

pub const DIMS: usize = 300;

pub struct Vectors {
    keys: HashMap<u64, Key>,
    values: Matrix,
}

#[derive(Clone, Copy)]
struct Key {
    /// By frequency.
    rank: usize,
    /// A medium pipeline keeps only the first rows, and gives each later word the nearest of them.
    row: usize,
}

impl Vectors {
    /// The vectors of a pipeline such as `en_core_web_lg`.
    pub fn of(sources: &Sources, pipeline: &str) -> Result<Self> {
        Self::read(&sources.find(&format!("{pipeline}-3.8.0/vocab"))?)
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let map = rmpv::decode::read_value(&mut &read_bytes(&folder.join("key2row"))?[..])?;
        let entries = map.as_map().context("key2row is not a map")?.iter().enumerate();
        let keys =
            entries.filter_map(|(rank, (hash, row))| Some((hash.as_u64()?, Key { rank, row: row.as_u64()? as _ })));
        let array = read_bytes(&folder.join("vectors"))?;
        let header_end = array.iter().position(|&byte| byte == b'\n').context("vectors is not a .npy file")?;
        let rows = array[header_end + 1..].as_chunks().0.as_chunks::<DIMS>().0.iter();
        Ok(Self { keys: keys.collect(), values: Matrix::from_rows(DIMS, rows.map(|row| row.map(f32::from_le_bytes))) })
    }

    /// Unit vectors that point away from their mean.
    pub fn centred(mut self) -> Self {
        let all: Vec<_> = (0..self.values.rows()).collect();
        crate::algebra::centre(&mut self.values, &all);
        self
    }

    /// The word's place by frequency.
    pub fn rank(&self, word: &str) -> Option<usize> {
        self.key(word).map(|key| key.rank)
    }

    pub fn get(&self, word: &str) -> Option<&[f32]> {
        Some(self.values.row(self.key(word)?.row))
    }

    /// Whether the word's vector is its own, and not a neighbour's.
    pub fn has_own(&self, word: &str) -> bool {
        self.key(word).is_some_and(|key| key.rank == key.row)
    }

    fn key(&self, word: &str) -> Option<Key> {
        self.keys.get(&murmur2::murmur64a(word.as_bytes(), 1)).copied()
    }
}
