use std::path::{Path, PathBuf};

use tokenizers::EncodeOptions;

use crate::Error;

/// A hub model's `tokenizer.json`.
pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    path: PathBuf,
}

impl Tokenizer {
    /// Loads the file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let inner = tokenizers::from_file(path).map_err(|error| Error::encoder(path, error))?;
        Ok(Self { inner, path: path.to_owned() })
    }

    /// The tokens of `text` alone.
    pub fn pieces(&self, text: &str) -> Result<Vec<usize>, Error> {
        self.encode(text, EncodeOptions::no_specials())
    }

    /// The tokens of `text` between the model's start and end marks.
    pub(super) fn sentence(&self, text: &str) -> Result<Vec<usize>, Error> {
        self.encode(text, EncodeOptions::default())
    }

    pub(super) fn error(&self, reason: impl ToString) -> Error {
        Error::encoder(&self.path, reason)
    }

    fn encode(&self, text: &str, options: EncodeOptions) -> Result<Vec<usize>, Error> {
        // These files often ask for padding to 128 tokens, which is forty times the work for a word.
        let encodings =
            self.inner.encode(text, &options.without_padding()).wait().map_err(|error| self.error(error))?;
        Ok(encodings.iter().flat_map(|encoding| encoding.ids()).map(|&id| id as usize).collect())
    }
}
