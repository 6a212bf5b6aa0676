//! The word vectors in a spaCy pipeline's `vocab` folder.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

pub const DIMS: usize = 300;

pub struct Vectors {
    rows: HashMap<u64, usize>,
    values: Vec<f32>,
}

impl Vectors {
    pub fn read(folder: &Path) -> Result<Self> {
        let keys = rmpv::decode::read_value(&mut &super::read_bytes(&folder.join("key2row"))?[..])?;
        let entries = keys.as_map().context("key2row is not a map")?.iter();
        let rows = entries.filter_map(|(key, row)| Some((key.as_u64()?, row.as_u64()? as usize))).collect();
        let array = super::read_bytes(&folder.join("vectors"))?;
        let header_end = array.iter().position(|&byte| byte == b'\n').context("vectors is not a .npy file")?;
        let values = array[header_end + 1..].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Ok(Self { rows, values })
    }

    /// Rows are in order of frequency.
    pub fn rank(&self, word: &str) -> Option<usize> {
        self.rows.get(&murmur2::murmur64a(word.as_bytes(), 1)).copied()
    }

    pub fn get(&self, word: &str) -> Option<&[f32]> {
        self.values.chunks_exact(DIMS).nth(self.rank(word)?)
    }
}
