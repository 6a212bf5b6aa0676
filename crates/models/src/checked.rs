//! Remembering which stores have been checked, so that a large one is read through only when its file has changed.

use std::fs::{self, Metadata};
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use hotter_lexicon::Language;
use hotter_vectors::{Model, StagedFile};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::{Error, language_of};

/// Up to this size, checking every vector costs a few milliseconds, so it is done on every open.
const ALWAYS_CHECKED_BYTES: u64 = 128 << 20;

/// One version of a file. It changes when the file is written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp {
    bytes: u64,
    history: u64,
}

impl Stamp {
    /// The stamp of any file.
    pub fn of(path: &Path) -> Result<Self, Error> {
        fs::metadata(path).map(|file| Self::from_metadata(&file)).map_err(Error::file(path))
    }

    fn from_metadata(file: &Metadata) -> Self {
        let mut history = Xxh3Default::new();
        file.modified().ok().hash(&mut history);
        // Copying tools set the time of modification back, and cannot set this one.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut history);
        }
        Self { bytes: file.len(), history: history.finish() }
    }

    /// A name for something made from this version of the file.
    pub(crate) fn file_stem(self) -> String {
        format!("{}-{:016x}", self.bytes, self.history)
    }
}

/// What a sound model holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The number of words.
    pub words: usize,
    /// Values in each vector.
    pub dims: usize,
    /// Where it came from.
    pub source: String,
    /// `None` if it is in a language that has no pack.
    pub language: Option<Language>,
}

impl Summary {
    /// The summary of an open model.
    pub fn of(model: &Model) -> Self {
        let source = model.description().source.clone();
        Self { words: model.len(), dims: model.dims(), source, language: language_of(model) }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    stamp: Stamp,
    summary: Summary,
}

/// A store, with the place in the cache where its last check is recorded.
pub(crate) struct CheckedStore<'a> {
    path: &'a Path,
    stamp: Stamp,
    record: PathBuf,
}

impl<'a> CheckedStore<'a> {
    pub fn new(path: &'a Path, cache: &Path) -> Result<Self, Error> {
        let record = cache.join("checked").join(place_of(path)?).with_extension("v1");
        Ok(Self { path, stamp: Stamp::of(path)?, record })
    }

    pub fn open(&self) -> Result<Model, Error> {
        if self.stamp.bytes <= ALWAYS_CHECKED_BYTES {
            return Ok(Model::open(self.path)?);
        }
        self.summary()?;
        Ok(Model::reopen(self.path)?)
    }

    pub fn summary(&self) -> Result<Summary, Error> {
        let recorded = fs::read(&self.record).ok().and_then(|json| serde_json::from_slice::<Record>(&json).ok());
        recorded.filter(|record| record.stamp == self.stamp).map_or_else(|| self.check(), |record| Ok(record.summary))
    }

    /// Reads every byte, whatever is recorded.
    pub fn check(&self) -> Result<Summary, Error> {
        let model = Model::open(self.path).inspect_err(|_| drop(fs::remove_file(&self.record)))?;
        let record = Record { stamp: self.stamp, summary: Summary::of(&model) };
        // Without the record the next open is slower, and no less right.
        StagedFile::write(&self.record, &serde_json::to_vec(&record).expect("a record has no odd keys")).ok();
        Ok(record.summary)
    }
}

/// A name in the cache for what is kept about a file.
pub(crate) fn place_of(path: &Path) -> Result<String, Error> {
    let whole = path.canonicalize().map_err(Error::file(path))?;
    Ok(format!("{:016x}", xxh3_64(whole.as_os_str().as_encoded_bytes())))
}
