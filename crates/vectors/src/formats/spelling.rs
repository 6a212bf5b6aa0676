//! Turning a file's bytes into words as people type them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::Cause;
use crate::store::composed;

/// With this many unreadable words there is no need to wait for the end of the file.
const ENOUGH_TO_JUDGE: usize = 1000;

pub struct Speller {
    /// `None` if nobody said, which means UTF-8 unless the file plainly is not.
    encoding: Option<&'static Encoding>,
    /// Words beyond ASCII that were read well.
    accented: usize,
    unreadable: usize,
    first_unreadable: Option<String>,
}

impl Speller {
    pub fn new(encoding: Option<&'static Encoding>) -> Result<Self, Cause> {
        if let Some(encoding) = encoding.filter(|encoding| !encoding.is_ascii_compatible()) {
            return Err(Cause::Malformed(format!(
                "vector files cannot be read as {}; save it as UTF-8",
                encoding.name()
            )));
        }
        Ok(Self { encoding, accented: 0, unreadable: 0, first_unreadable: None })
    }

    /// `None` for a word that is not in the encoding. Published files have a few.
    pub fn spell<'a>(&mut self, bytes: &'a [u8]) -> Result<Option<Cow<'a, str>>, Cause> {
        let (word, is_broken) = self.encoding.unwrap_or(UTF_8).decode_without_bom_handling(bytes);
        if bytes.is_ascii() {
            return Ok(Some(word));
        }
        if is_broken && !is_cut_short(bytes) {
            self.unreadable += 1;
            self.first_unreadable.get_or_insert(word.into_owned());
            return if self.unreadable == ENOUGH_TO_JUDGE { self.unreadable().map(|_| None) } else { Ok(None) };
        }
        self.accented += 1;
        Ok(Some(composed(&word).into_owned().into()))
    }

    /// How many words were left out, or an error if they show that the file is in another encoding.
    pub fn unreadable(&self) -> Result<usize, Cause> {
        match &self.first_unreadable {
            Some(word) if self.encoding.is_none() && self.unreadable > self.accented => Err(Cause::Malformed(format!(
                "its words, such as {word:?}, are not UTF-8; import it with --encoding, as in --encoding latin1"
            ))),
            _ => Ok(self.unreadable),
        }
    }
}

/// The original word2vec tool cuts long words at a byte count, even inside a character.
fn is_cut_short(bytes: &[u8]) -> bool {
    match str::from_utf8(bytes).err().filter(|error| error.error_len().is_none()) {
        None => false,
        // Latin-1's "café" ends as a cut character would, and so does each of its other small accented letters.
        Some(error) => !matches!(bytes.split_at(error.valid_up_to()), (start, [0xe0..=0xff]) if start.is_ascii()),
    }
}
