//! The one pass over the text.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use foldhash::HashMap;

use super::TrainError;
use super::tokens::{Token, Tokeniser, Tokens};
use crate::{MAX_WORDS, Row};

/// A word's number in the spool: its place in the order of first appearance.
pub type WordId = u32;
/// Stands in the spool between sentences.
pub const SENTENCE_END: WordId = WordId::MAX;

const BUFFER_BYTES: usize = 1 << 18;

/// Text to train on: word counts in memory, and the words in order on disk, at four bytes each.
pub struct Corpus {
    tokeniser: Tokeniser,
    tally: Tally,
}

/// A corpus, cut down to its frequent words.
pub struct Counted {
    /// Most frequent first, with their counts.
    pub words: Vec<(String, u64)>,
    /// The row in `words` of each [`WordId`].
    pub rows: Vec<Option<Row>>,
    /// Words in the text, rare ones included.
    pub length: u64,
    pub spool: File,
    /// Entries in the spool.
    pub spooled: u64,
}

impl Corpus {
    /// An empty corpus. Its spool is a nameless file in `folder`, gone with the corpus or the process.
    pub fn new(folder: &Path, tokens: Tokens) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let spool = BufWriter::with_capacity(BUFFER_BYTES, tempfile::tempfile_in(folder)?);
        let (ids, respell) = (HashMap::default(), |word: &str| word.to_owned());
        let tally = Tally { ids, respell, counts: Vec::new(), spool, words: 0, breaks: 0, mid_line: false };
        Ok(Self { tokeniser: Tokeniser::new(tokens), tally })
    }

    /// Counts each word under the spelling that `respell` gives it, such as its composed Unicode form. It is called
    /// once for each different word, so it may be slow. Respelling a second time must change nothing.
    pub fn respelling(mut self, respell: fn(&str) -> String) -> Self {
        self.tally.respell = respell;
        self
    }

    /// Appends text. A piece may end anywhere, even inside a word, so put a line break between documents.
    pub fn add_text(&mut self, text: &str) -> Result<(), TrainError> {
        self.tokeniser.feed(text, |token| self.tally.add(token))
    }

    /// The number of whole words so far, counting repeats.
    pub fn words(&self) -> u64 {
        self.tally.words
    }

    pub(super) fn finish(mut self, min_count: u64) -> Result<Counted, TrainError> {
        self.add_text("\n")?;
        let Tally { ids, respell, counts, spool, words: length, breaks, .. } = self.tally;
        let frequent = ids.into_iter().filter(|&(_, id)| counts[id as usize] >= min_count);
        let mut kept: Vec<_> = frequent.filter(|(word, _)| respell(word) == **word).collect();
        if kept.len() < 2 {
            return Err(if length == 0 {
                TrainError::Empty
            } else {
                TrainError::TooSmall { words: length, min_count }
            });
        }
        if length == breaks {
            return Err(TrainError::NoContext);
        }
        kept.sort_unstable_by_key(|&(_, id)| (std::cmp::Reverse(counts[id as usize]), id));
        let mut rows = vec![None; counts.len()];
        kept.iter().zip(0..).for_each(|((_, id), row)| rows[*id as usize] = Some(row));
        let words = kept.into_iter().map(|(word, id)| (word.into(), counts[id as usize])).collect();
        let spool = spool.into_inner().map_err(io::Error::from)?;
        Ok(Counted { words, rows, length, spool, spooled: length + breaks })
    }
}

struct Tally {
    ids: HashMap<Box<str>, WordId>,
    respell: fn(&str) -> String,
    counts: Vec<u64>,
    spool: BufWriter<File>,
    words: u64,
    breaks: u64,
    /// Blank lines and the two halves of a Windows line ending leave no trace.
    mid_line: bool,
}

impl Tally {
    #[inline]
    fn add(&mut self, token: Token) -> Result<(), TrainError> {
        let id = match token {
            Token::LineBreak if !self.mid_line => return Ok(()),
            Token::LineBreak => {
                self.breaks += 1;
                SENTENCE_END
            }
            Token::Word(word) => {
                let id = self.ids.get(word).copied().map_or_else(|| self.admit(word), Ok)?;
                self.counts[id as usize] += 1;
                self.words += 1;
                id
            }
        };
        self.mid_line = id != SENTENCE_END;
        Ok(self.spool.write_all(&id.to_ne_bytes())?)
    }

    #[cold]
    fn admit(&mut self, word: &str) -> Result<WordId, TrainError> {
        if self.counts.len() >= MAX_WORDS {
            return Err(TrainError::TooLarge(format!("a corpus may have at most {MAX_WORDS} different words")));
        }
        let id = *self.ids.entry((self.respell)(word).into()).or_insert_with(|| {
            self.counts.push(0);
            self.counts.len() as WordId - 1
        });
        if !self.ids.contains_key(word) {
            self.ids.insert(word.into(), id);
        }
        Ok(id)
    }
}
