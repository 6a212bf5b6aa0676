use serde::{Deserialize, Serialize};

use super::Rows;
use crate::Error;

/// A word or phrase, by its line in [`Tables::terms`].
pub type Term = u32;
/// One meaning: a WordNet synset, or a definition from Wiktionary.
pub type Sense = u32;

/// The data on words, as `cargo xtask connections tables` writes it with `postcard`.
#[derive(Default, Serialize, Deserialize)]
pub struct Tables {
    /// Words and phrases in [`plain`](crate::plain) form, one to a line. Common words come first.
    pub terms: String,
    /// Sets of terms that a thesaurus lists together.
    pub synonym_sets: Rows,
    /// Sets of terms that have the same translation.
    pub translation_sets: Rows,
    /// The terms of each sense.
    pub sense_terms: Rows,
    /// Beside `sense_terms`: the place of the sense among the term's senses in that class, from 0.
    #[serde(with = "serde_bytes")]
    pub sense_ranks: Vec<u8>,
    /// The telling words of each sense's definition.
    pub definitions: Rows,
    /// For each WordNet sense, which come first: what it is a kind, an instance or a shade of.
    pub parents: Rows,
    /// For each WordNet sense: what it is a part or a member of, and the field it belongs to.
    pub wholes: Rows,
    /// For each WordNet sense: its lexicographer file.
    #[serde(with = "serde_bytes")]
    pub categories: Vec<u8>,
    /// For each WordNet sense: how many senses lie under it, as 8 × log₂.
    #[serde(with = "serde_bytes")]
    pub breadths: Vec<u8>,
    /// For each term, the terms that follow it in a phrase or compound.
    pub followers: Rows,
    /// Beside `followers`: each pair's [`Bond`].
    #[serde(with = "serde_bytes")]
    pub bonds: Vec<u8>,
    /// Sets of terms that sound the same.
    pub homophones: Rows,
    /// Sets of terms that rhyme.
    pub rhymes: Rows,
    /// Lines of an emoji, a space and its name.
    pub emoji: String,
}

impl Tables {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, Error> {
        postcard::from_bytes(bytes).map_err(|_| Error::Data("the tables cannot be read"))
    }
}

/// How firmly two words go together, packed in a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bond(pub u8);

impl Bond {
    /// They are written as one word.
    pub const CLOSED: u8 = 0x80;
    /// A dictionary lists them.
    pub const LISTED: u8 = 0x40;

    /// They are on the list of phrases that everyone knows.
    pub const FAMILIAR: u8 = 0x20;
    const FLAGS: u8 = Self::CLOSED | Self::LISTED | Self::FAMILIAR;

    /// A bond from its [affinity](Self::affinity) and its [usage](Self::usage).
    pub fn measured(affinity: u8, usage: u8) -> Self {
        Self(affinity.min(7) << 2 | usage.min(3))
    }

    /// How much likelier than chance the pair is, from 0 to 7.
    pub fn affinity(self) -> u8 {
        self.0 >> 2 & 7
    }

    /// How often the pair is used, from 0 to 3.
    pub fn usage(self) -> u8 {
        self.0 & 3
    }

    /// Whether it has one of the flags above.
    pub fn is(self, flag: u8) -> bool {
        self.0 & flag != 0
    }

    /// The best of both.
    pub fn merged(self, other: Self) -> Self {
        let measured = Self::measured(self.affinity().max(other.affinity()), self.usage().max(other.usage()));
        Self(measured.0 | (self.0 | other.0) & Self::FLAGS)
    }
}
