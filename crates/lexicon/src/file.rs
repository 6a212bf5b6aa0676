//! A lexicon as it is stored. Only a pack's builder needs this; everyone else reads an [`Entry`](crate::Entry).

use serde::{Deserialize, Serialize};

use crate::{Language, PartOfSpeech};

const MAGIC: &[u8] = b"hotter lexicon\n";
const VERSION: u8 = 1;

/// Why bytes could not be opened as a lexicon.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// They are something else.
    #[error("this is not a hotter lexicon")]
    NotALexicon,
    /// They are from another release.
    #[error("the lexicon has format {0}, and this program reads format {VERSION}")]
    Version(u8),
    /// They are cut short, or their parts disagree.
    #[error("the lexicon is damaged")]
    Damaged,
}

/// What follows the magic line and the version byte, in postcard's encoding.
#[derive(Serialize, Deserialize)]
pub struct Contents<'a> {
    /// The language of the words.
    pub language: Language,
    /// The entries, most frequent first, each ended by a line feed.
    pub words: &'a str,
    /// One for each entry.
    pub facts: Vec<Facts>,
    /// An `fst` set of [`form_key`]s, for the entries that have accents and the forms that have no entry.
    pub forms: &'a [u8],
    /// Slurs and obscenities, one on each line. A final `*` makes one a stem.
    pub offensive: &'a str,
}

impl<'a> Contents<'a> {
    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, [MAGIC, &[VERSION]].concat()).expect("a vector takes any number of bytes")
    }

    pub(crate) fn from_bytes(bytes: &'a [u8]) -> Result<Self, OpenError> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, rest @ ..]) => postcard::from_bytes(rest).map_err(|_| OpenError::Damaged),
            Some([version, ..]) => Err(OpenError::Version(*version)),
            _ => Err(OpenError::NotALexicon),
        }
    }
}

/// What is known of one word. [`Entry`](crate::Entry) explains each field.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Facts {
    /// In units of [`Self::ZIPF_STEP`].
    pub zipf: u8,
    pub dictionary_size: Option<u8>,
    /// The place of its lemma, if that is another word.
    pub lemma: Option<u32>,
    /// The place of its other spelling.
    pub twin: Option<u32>,
    pub senses: u8,
    pub tagged_uses: u8,
    pub category: Option<u8>,
    pub part_of_speech: Option<PartOfSpeech>,
    /// The constants below, combined.
    pub flags: u8,
}

impl Facts {
    /// The resolution of `zipf`.
    pub const ZIPF_STEP: f32 = 1.0 / 32.0;
    /// It is also, or only, written with a capital.
    pub const CAPITALISED: u8 = 1;
    /// Its main sense is a slur or an obscenity.
    pub const OFFENSIVE: u8 = 2;
    /// American English spells it another way.
    pub const BRITISH: u8 = 4;
    /// It can be read as an inflection, even if it is a lemma in its own right.
    pub const INFLECTED: u8 = 8;
    /// It is an article, pronoun, preposition, conjunction or auxiliary.
    pub const FUNCTION_WORD: u8 = 16;
}

/// Parts a form from the edit that follows it in a key.
pub(crate) const END_OF_FORM: u8 = 0;

/// `form`, a zero, the number of bytes to cut from its end, and the bytes to add then to make `entry`.
///
/// Words that inflect alike have keys that end alike, which the set stores once.
pub fn form_key(form: &str, entry: &str) -> Vec<u8> {
    let shared = form.bytes().zip(entry.bytes()).take_while(|(a, b)| a == b).count();
    let cut = u8::try_from(form.len() - shared).expect("a word is shorter than 256 bytes");
    [form.as_bytes(), &[END_OF_FORM, cut], &entry.as_bytes()[shared..]].concat()
}
