//! Keeping the neighbour table between runs: its cosines, its nearest words and a checksum.

use std::path::{Path, PathBuf};

use bytemuck::cast_slice;
use hotter_vectors::{MappedFile, Model, Progress, StagedFile};
use xxhash_rust::xxh3::Xxh3Default;

use super::{NEAREST, Neighbours, knots};
use crate::field::{Field, MAX_RANKED};

/// Part of the file's name, so that another layout is simply built afresh.
const VERSION: u32 = 1;

pub fn read_or_build(folder: &Path, model: &Model, field: &Field, progress: &dyn Progress) -> Option<Neighbours> {
    let path = file_in(folder, model, field);
    read(&path, field).or_else(|| {
        let table = Neighbours::build(model, field, progress)?;
        let mut bytes = [cast_slice(&table.cosines), cast_slice::<_, u8>(&table.nearest)].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        // Without a cache the next run is slower, and no less right.
        StagedFile::write(&path, &bytes).ok();
        Some(table)
    })
}

fn file_in(folder: &Path, model: &Model, field: &Field) -> PathBuf {
    let mut hash = Xxh3Default::new();
    hash.update(cast_slice(&field.rows[..field.len().min(MAX_RANKED)]));
    hash.update(cast_slice(&field.ranked));
    folder.join("neighbours").join(format!("{:016x}-{:016x}.v{VERSION}", model.fingerprint(), hash.digest()))
}

fn read(path: &Path, field: &Field) -> Option<Neighbours> {
    let (knots, candidates) = (knots(field.ranked.len() as u32), field.len().min(MAX_RANKED));
    let file = MappedFile::open(path).ok()?;
    let (body, checksum) = file.split_last_chunk()?;
    let middle = size_of::<f32>() * candidates * knots.len();
    let is_whole = body.len() == middle + size_of::<u16>() * candidates * NEAREST;
    if !is_whole || crc32fast::hash(body).to_le_bytes() != *checksum {
        return None;
    }
    Some(Neighbours { knots, cosines: file.section(0..middle)?, nearest: file.section(middle..body.len())? })
}
