use std::ops::Range;
use std::path::Path;

use bytemuck::Pod;
use crc32fast::Hasher;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{Header, MAGIC, MAX_DIMS, STORE_VERSION};
use crate::{Cause, Error, MappedFile, Model, Section, Vocabulary};

/// Up to this size, checking every vector costs a few milliseconds, so it is done on every open.
const ALWAYS_VERIFIED_BYTES: usize = 128 << 20;

impl Model {
    /// Maps a store. Its size, header and words are always checked, and so are the vectors of a small one.
    pub fn open(path: &Path) -> Result<Self, Error> {
        read(path, ALWAYS_VERIFIED_BYTES).map_err(Error::at(path))
    }

    /// Maps a store after checking every byte of it.
    pub fn open_verified(path: &Path) -> Result<Self, Error> {
        read(path, usize::MAX).map_err(Error::at(path))
    }
}

fn read(path: &Path, verify_up_to: usize) -> Result<Model, Cause> {
    let file = MappedFile::open(path)?;
    let header = read_header(&file)?;
    let layout = header.layout().ok_or(Cause::Damaged("its sizes are impossible"))?;
    if layout.last().map(|range| range.end) != Some(file.len()) {
        return Err(Cause::Damaged("it is not the length that its header gives"));
    }
    if crc(&file, &layout[2..]) != header.tables_crc {
        return Err(Cause::Damaged("its words fail their checksum"));
    }
    let sums = [header.exact_crc, header.coarse_crc];
    if file.len() <= verify_up_to && [crc(&file, &layout[..1]), crc(&file, &layout[1..2])] != sums {
        return Err(Cause::Damaged("its vectors fail their checksum"));
    }

    let [exact, coarse, steps, norms, counts, ends, slots, text, description] = layout;
    Ok(Model {
        vocabulary: Vocabulary { text: cut(&file, text)?, ends: cut(&file, ends)?, slots: cut(&file, slots)? },
        dims: header.dims as usize,
        exact: cut(&file, exact)?,
        coarse: cut(&file, coarse)?,
        steps: cut(&file, steps)?,
        norms: cut(&file, norms)?,
        counts: cut(&file, counts)?,
        description: serde_json::from_slice(&file[description])
            .or(Err(Cause::Damaged("its description is unreadable")))?,
        fingerprint: xxh3_64(bytemuck::bytes_of(&header)),
    })
}

fn read_header(file: &[u8]) -> Result<Header, Cause> {
    let bytes = file.get(..size_of::<Header>()).ok_or(Cause::Damaged("it is shorter than a header"))?;
    let header: Header = bytemuck::pod_read_unaligned(bytes);
    if header.magic != MAGIC {
        return Err(Cause::Damaged("it does not start as a store does"));
    }
    if header.version > STORE_VERSION {
        return Err(Cause::NewerVersion(header.version));
    }
    let sound = header.crc() == header.header_crc
        && (1..=MAX_DIMS).contains(&(header.dims as usize))
        && header.words > 0
        && header.slots.is_power_of_two()
        && [0, header.words].contains(&header.counts);
    if sound { Ok(header) } else { Err(Cause::Damaged("its header fails its checksum")) }
}

fn cut<T: Pod>(file: &MappedFile, bytes: Range<usize>) -> Result<Section<T>, Cause> {
    file.section(bytes).ok_or(Cause::Damaged("a section is out of place"))
}

fn crc(file: &[u8], ranges: &[Range<usize>]) -> u32 {
    let sums = ranges.par_iter().flat_map(|range| file[range.clone()].par_chunks(4 << 20)).map(|chunk| {
        let mut hasher = Hasher::new();
        hasher.update(chunk);
        hasher
    });
    let joined = sums.reduce(Hasher::new, |mut first, second| {
        first.combine(&second);
        first
    });
    joined.finalize()
}
