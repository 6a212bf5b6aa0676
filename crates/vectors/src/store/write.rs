use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use bytemuck::cast_slice;
use crc32fast::Hasher;

use super::{ALIGNMENT, Description, Header, MAGIC, RowEncoder, STORE_VERSION};
use crate::{Cause, StagedFile};

const BUFFER_BYTES: usize = 1 << 20;

/// Streams rows into a store. Only the words stay in memory, and nothing appears until [`finish`](Self::finish).
pub struct StoreWriter {
    encoder: RowEncoder,
    counts: Vec<u64>,
    main: BufWriter<Summed>,
    /// Coarse rows wait here, since their place depends on how many rows there will be.
    coarse: BufWriter<Summed>,
    staged: StagedFile,
}

impl StoreWriter {
    /// Starts a store of vectors with `dims` values.
    pub fn create(path: &Path, dims: usize) -> Result<Self, Cause> {
        let encoder = RowEncoder::new(dims)?;
        let staged = StagedFile::create(path)?;
        staged.file().write_all(&[0; size_of::<Header>().next_multiple_of(ALIGNMENT)])?;
        let buffered = |file| BufWriter::with_capacity(BUFFER_BYTES, Summed { file, crc: Hasher::new() });
        let (main, coarse) = (buffered(staged.file().try_clone()?), buffered(staged.scratch()?));
        Ok(Self { encoder, counts: Vec::new(), main, coarse, staged })
    }

    /// The number of rows kept so far.
    pub fn kept(&self) -> usize {
        self.encoder.len()
    }

    /// Adds a row, and says whether it was kept: repeated words and zero vectors are not.
    pub fn push(&mut self, word: &str, vector: &[f32]) -> Result<bool, Cause> {
        let Some((unit, coarse)) = self.encoder.push(word, vector)? else { return Ok(false) };
        self.main.write_all(cast_slice(unit))?;
        self.coarse.write_all(cast_slice(coarse))?;
        Ok(true)
    }

    /// Like [`push`](Self::push), with the word's count in its corpus. Use it for every row or for none.
    pub fn push_counted(&mut self, word: &str, vector: &[f32], count: u64) -> Result<bool, Cause> {
        let kept = self.push(word, vector)?;
        self.counts.extend(kept.then_some(count));
        Ok(kept)
    }

    /// Writes the tables and puts the store in place.
    pub fn finish(self, description: &Description) -> Result<(), Cause> {
        assert!(self.counts.is_empty() || self.counts.len() == self.kept(), "count every row or none");
        let dims = self.encoder.dims() as u32;
        let (vocabulary, steps, norms) = self.encoder.finish()?;
        let description = serde_json::to_vec(description).map_err(io::Error::from)?;
        let Summed { mut file, crc: exact_crc } = self.main.into_inner().map_err(io::Error::from)?;
        let mut coarse = self.coarse.into_inner().map_err(io::Error::from)?;

        pad(&mut file)?;
        coarse.file.rewind()?;
        io::copy(&mut coarse.file, &mut file)?;
        let mut tables_crc = Hasher::new();
        let (ends, slots) = (cast_slice(&vocabulary.ends), cast_slice(&vocabulary.slots));
        let counts = cast_slice(&self.counts);
        for table in [cast_slice(&steps), cast_slice(&norms), counts, ends, slots, &vocabulary.text[..], &description] {
            pad(&mut file)?;
            file.write_all(table)?;
            tables_crc.update(table);
        }

        let mut header = Header {
            magic: MAGIC,
            version: STORE_VERSION,
            dims,
            words: vocabulary.len() as u32,
            counts: self.counts.len() as u32,
            slots: vocabulary.slots.len() as u32,
            text_bytes: vocabulary.text.len() as u32,
            description_bytes: description.len() as u32,
            exact_crc: exact_crc.finalize(),
            coarse_crc: coarse.crc.finalize(),
            tables_crc: tables_crc.finalize(),
            header_crc: 0,
        };
        header.header_crc = header.crc();
        file.rewind()?;
        file.write_all(bytemuck::bytes_of(&header))?;
        drop(file);
        Ok(self.staged.commit()?)
    }
}

fn pad(file: &mut File) -> io::Result<()> {
    let at = file.stream_position()?;
    file.write_all(&[0; ALIGNMENT][..(at.next_multiple_of(ALIGNMENT as u64) - at) as usize])
}

/// A file with the checksum of what was written to it.
struct Summed {
    file: File,
    crc: Hasher,
}

impl Write for Summed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.crc.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
