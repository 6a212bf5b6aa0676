//! Writing a model in word2vec's formats.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use rayon::prelude::*;

use crate::{Cause, Error, Model, Progress, Row, StagedFile, Unit};

/// Values formatted at once, across all cores.
const BATCH_VALUES: usize = 1 << 20;
const BUFFER_BYTES: usize = 1 << 20;

/// How the values are written. Both formats start with a line that gives the numbers of words and dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Four little-endian bytes each.
    Binary,
    /// Decimals, with just enough digits to read back the same.
    Text,
}

/// What an export did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    /// Words written.
    pub words: usize,
    /// Words written with `_` for white space, which neither format can hold.
    pub respelt: usize,
    /// Words left out because that spelling was taken.
    pub left_out: usize,
}

/// Writes `model` to `path`, whole or not at all, with vectors at their source's lengths. `.gz` files are gzipped.
pub fn export(model: &Model, path: &Path, format: Format, progress: &dyn Progress) -> Result<Exported, Error> {
    let (rows, exported) = writable_rows(model);
    progress.begin("Writing", rows.len() as u64, Unit::Words);
    let write = || -> Result<(), Cause> {
        let staged = StagedFile::create(path)?;
        let mut output = BufWriter::with_capacity(BUFFER_BYTES, staged.file().try_clone()?);
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz")) {
            let mut packed = GzEncoder::new(&mut output, Compression::fast());
            write_rows(model, &rows, format, &mut packed, progress)?;
            packed.finish()?;
        } else {
            write_rows(model, &rows, format, &mut output, progress)?;
        }
        output.flush()?;
        Ok(staged.commit()?)
    };
    let outcome = write();
    progress.end();
    outcome.map(|()| exported).map_err(Error::at(path))
}

fn is_gap(character: char) -> bool {
    character.is_ascii_whitespace()
}

fn writable_rows(model: &Model) -> (Vec<Row>, Exported) {
    let mut respelt = HashSet::new();
    let writable = |&row: &Row| {
        let word = model.word(row);
        !word.contains(is_gap) || {
            let spelling = word.replace(is_gap, "_");
            model.find(&spelling).is_none() && respelt.insert(spelling)
        }
    };
    let rows: Vec<_> = (0..model.len() as Row).filter(writable).collect();
    let exported = Exported { words: rows.len(), respelt: respelt.len(), left_out: model.len() - rows.len() };
    (rows, exported)
}

fn write_rows(
    model: &Model,
    rows: &[Row],
    format: Format,
    output: &mut impl Write,
    progress: &dyn Progress,
) -> Result<(), Cause> {
    writeln!(output, "{} {}", rows.len(), model.dims())?;
    for batch in rows.chunks(BATCH_VALUES / model.dims()) {
        if progress.is_cancelled() {
            return Err(Cause::Cancelled);
        }
        let lines: io::Result<Vec<_>> = batch.par_iter().map(|&row| encode(model, row, format)).collect();
        lines?.iter().try_for_each(|line| output.write_all(line))?;
        progress.advance(batch.len() as u64);
    }
    Ok(())
}

fn encode(model: &Model, row: Row, format: Format) -> io::Result<Vec<u8>> {
    let mut line = model.word(row).replace(is_gap, "_").into_bytes();
    let vector = model.raw_vector(row);
    match format {
        Format::Binary => {
            line.push(b' ');
            line.extend_from_slice(bytemuck::cast_slice(&vector));
        }
        Format::Text => vector.iter().try_for_each(|value| write!(line, " {value}"))?,
    }
    line.push(b'\n');
    Ok(line)
}
