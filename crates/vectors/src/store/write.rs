use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use bytemuck::cast_slice;
use crc32fast::Hasher;
use flate2::CrcWriter;

use super::{ALIGNMENT, Description, Header, MAGIC, RowEncoder, STORE_VERSION};
use crate::{Cause, StagedFile};

const BUFFER_BYTES: usize = 1 << 20;

type SummedFile = BufWriter<CrcWriter<File>>;

/// Streams rows into a store. Only the words stay in memory, and nothing appears until [`finish`](Self::finish).
pub struct StoreWriter {
    encoder: RowEncoder,
    counts: Vec<u64>,
    main: SummedFile,
    /// Quantised rows wait here, since their place depends on how many rows there will be.
    quantised: SummedFile,
    staged: StagedFile,
}

impl StoreWriter {
    /// Starts a store of vectors with `dims` values.
    pub fn create(path: &Path, dims: usize) -> Result<Self, Cause> {
        let encoder = RowEncoder::new(dims)?;
        let staged = StagedFile::create(path)?;
        staged.file().write_all(&[0; size_of::<Header>().next_multiple_of(ALIGNMENT)])?;
        let main = summed(staged.file().try_clone()?);
        let quantised = summed(staged.scratch()?);
        Ok(Self { encoder, counts: Vec::new(), main, quantised, staged })
    }

    /// The number of rows kept so far.
    pub fn kept(&self) -> usize {
        self.encoder.len()
    }

    /// Adds a row, and says whether it was kept: repeated words and zero vectors are not.
    pub fn push(&mut self, word: &str, vector: &[f32]) -> Result<bool, Cause> {
        let Some((unit, quantised)) = self.encoder.push(word, vector)? else { return Ok(false) };
        self.main.write_all(cast_slice(unit))?;
        self.quantised.write_all(cast_slice(quantised))?;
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
        let (mut file, exact_crc) = with_sum(self.main)?;
        let (mut quantised, quantised_crc) = with_sum(self.quantised)?;

        pad(&mut file)?;
        quantised.rewind()?;
        io::copy(&mut quantised, &mut file)?;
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
            exact_crc,
            quantised_crc,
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

fn summed(file: File) -> SummedFile {
    BufWriter::with_capacity(BUFFER_BYTES, CrcWriter::new(file))
}

fn with_sum(writer: SummedFile) -> io::Result<(File, u32)> {
    let writer = writer.into_inner()?;
    let sum = writer.crc().sum();
    Ok((writer.into_inner(), sum))
}

fn pad(file: &mut File) -> io::Result<()> {
    let at = file.stream_position()?;
    file.write_all(&[0; ALIGNMENT][..(at.next_multiple_of(ALIGNMENT as u64) - at) as usize])
}
