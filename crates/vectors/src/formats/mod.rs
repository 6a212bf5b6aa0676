//! Other tools' vector files: word2vec binary and text, GloVe and fastText, plain, gzipped or zipped.

mod binary;
mod container;
mod rows;
mod sniff;
mod spelling;
mod text;

use std::collections::HashSet;
use std::io::BufRead;
use std::ops::ControlFlow;
use std::path::Path;

use encoding_rs::Encoding;

use crate::{Cause, Description, Error, Progress, StoreWriter};
pub use container::open_unpacked;
use rows::{Layout, Shape, Sink};
use spelling::Speller;

/// Past this, a small packed file could keep an import busy for hours and add nothing.
const MAX_UNUSABLE: usize = 1_000_000;

/// Which part of a vector file to keep.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// Stop after keeping this many words.
    pub limit: Option<usize>,
    /// Keep only these words.
    pub words: Option<HashSet<String>>,
    /// The file to read inside a zip archive. By default, the largest that holds vectors.
    pub member: Option<String>,
    /// The source is known to be only the start of a binary file, so an early end is no error.
    pub head_only: bool,
    /// What to record as the model's source. By default, the file's name.
    pub source: Option<String>,
    /// The language code to record.
    pub language: Option<String>,
    /// The encoding of the words. By default UTF-8, and a file that plainly has another is refused.
    pub encoding: Option<&'static Encoding>,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Words kept.
    pub words: usize,
    /// Values in each vector.
    pub dims: usize,
    /// Rows left out because they repeat a word or their vector is zero.
    pub unusable: usize,
    /// Rows left out because their word is not in the file's encoding.
    pub unreadable: usize,
    /// The file that was read, when an archive held several.
    pub member: Option<String>,
}

/// Streams the vector file `source` into a store at `store`. The format is told from the content.
pub fn import(
    source: &Path,
    store: &Path,
    options: &ImportOptions,
    progress: &dyn Progress,
) -> Result<Imported, Error> {
    // A full or read-only disk is the store's trouble, and everything else is the source's.
    let mut writing = false;
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let outcome = container::read(source, options.member.as_deref(), progress, |input, member| {
        let (shape, input) = sniff::sniff(input)?;
        let mut imported = Imported { dims: shape.dims, member, ..Imported::default() };
        let mut speller = Speller::new(options.encoding)?;
        writing = true;
        let mut writer = StoreWriter::create(store, shape.dims)?;
        writing = false;
        read_rows(input, &shape, options, &mut |word, vector| {
            if let Some(word) = speller.spell(word)?
                && options.words.as_ref().is_none_or(|words| words.contains(&*word))
            {
                imported.unusable += usize::from(!writer.push(&word, vector).inspect_err(|_| writing = true)?);
            }
            if imported.unusable > MAX_UNUSABLE + 10 * writer.kept() {
                return Err(Cause::Malformed("nearly all of its rows repeat a word or have a zero vector".into()));
            }
            let enough = options.limit.is_some_and(|limit| writer.kept() >= limit);
            Ok(if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        imported.words = writer.kept();
        imported.unreadable = speller.unreadable()?;
        if imported.words == 0 && options.words.is_some() {
            return Err(Cause::Malformed("none of its words is in the word list".into()));
        }
        writing = true;
        let source = options.source.clone().unwrap_or_else(|| name.to_string());
        writer.finish(&Description { source, language: options.language.clone(), cosine_error: None })?;
        Ok(imported)
    });
    progress.end();
    let outcome = outcome.map_err(|cause| if progress.is_cancelled() { Cause::Cancelled } else { cause });
    outcome.map_err(|cause| Error::at(if writing && matches!(cause, Cause::Io(_)) { store } else { source })(cause))
}

fn read_rows(input: impl BufRead, shape: &Shape, options: &ImportOptions, sink: &mut Sink) -> Result<(), Cause> {
    match shape.layout {
        Layout::Text => text::read(input, shape, sink),
        Layout::Binary => match binary::read(input, shape, sink) {
            Err(Cause::CutShort(_)) if options.head_only => Ok(()),
            outcome => outcome,
        },
    }
}
