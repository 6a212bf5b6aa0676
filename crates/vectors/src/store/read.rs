use std::ops::Range;
#[cfg(feature = "files")]
use std::path::Path;

use bytemuck::Pod;
use crc32fast::Hasher;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{Header, MAGIC, MAX_DIMS, STORE_VERSION};
use crate::{Cause, Model, Section, Vocabulary, compact};
#[cfg(feature = "files")]
use crate::{Error, MappedFile};

impl Model {
    /// Checks and copies the bytes of a store or of a compact copy.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        if bytes.starts_with(compact::MAGIC) { compact::read(bytes) } else { read(&bytes, Check::Everything) }
    }

    /// Maps a store after checking every byte of it.
    #[cfg(feature = "files")]
    pub fn open(path: &Path) -> Result<Self, Error> {
        map(path, Check::Everything).map_err(Error::at(path))
    }

    /// Maps a store that has passed [`open`](Self::open) before. Its size, header and words are still checked.
    #[cfg(feature = "files")]
    pub fn reopen(path: &Path) -> Result<Self, Error> {
        map(path, Check::Words).map_err(Error::at(path))
    }
}

#[derive(PartialEq)]
enum Check {
    Everything,
    #[cfg(feature = "files")]
    Words,
}

/// Where a store's bytes are.
trait Source: std::ops::Deref<Target = [u8]> {
    fn cut<T: Pod>(&self, bytes: Range<usize>) -> Section<T>;
}

impl Source for &[u8] {
    fn cut<T: Pod>(&self, bytes: Range<usize>) -> Section<T> {
        bytemuck::pod_collect_to_vec(&self[bytes]).into()
    }
}

#[cfg(feature = "files")]
impl Source for MappedFile {
    fn cut<T: Pod>(&self, bytes: Range<usize>) -> Section<T> {
        self.section(bytes).expect("the layout is aligned, and has been checked against the length")
    }
}

#[cfg(feature = "files")]
fn map(path: &Path, check: Check) -> Result<Model, Cause> {
    let file = MappedFile::open(path)?;
    if file.starts_with(compact::MAGIC) {
        return compact::read(&file);
    }
    let model = read(&file, check)?;
    // Checking has touched every page, and few of them will be wanted.
    model.exact.release();
    Ok(model)
}

fn read(file: &impl Source, check: Check) -> Result<Model, Cause> {
    let header = read_header(file)?;
    let layout = header.layout().ok_or(Cause::Damaged("its sizes are impossible"))?;
    if layout.last().map(|range| range.end) != Some(file.len()) {
        return Err(Cause::Damaged("it is not the length that its header gives"));
    }
    if crc(file, &layout[2..]) != header.tables_crc {
        return Err(Cause::Damaged("its words fail their checksum"));
    }
    let sums = [header.exact_crc, header.quantised_crc];
    if check == Check::Everything && [crc(file, &layout[..1]), crc(file, &layout[1..2])] != sums {
        return Err(Cause::Damaged("its vectors fail their checksum"));
    }

    let [exact, quantised, steps, norms, counts, ends, slots, text, description] = layout;
    Ok(Model {
        vocabulary: Vocabulary { text: file.cut(text), ends: file.cut(ends), slots: file.cut(slots) },
        dims: header.dims as usize,
        exact: file.cut(exact),
        quantised: file.cut(quantised),
        steps: file.cut(steps),
        norms: file.cut(norms),
        counts: file.cut(counts),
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
