use bytemuck::{Pod, Zeroable};

use crate::Lexicon;

/// A word's record in the compiled table. Read it through [`Entry`]; it is public for the table's builder.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Facts {
    /// Zipf frequency, in units of [`Self::ZIPF_STEP`].
    pub zipf: u8,
    /// The smallest SCOWL dictionary size that has it in lower case, or [`Self::NONE`].
    pub dictionary_size: u8,
    /// The lemma's place in the lexicon, little-endian.
    pub lemma: [u8; 2],
    /// WordNet senses of this very spelling.
    pub senses: u8,
    /// Uses in WordNet's sense-tagged corpus, up to 255.
    pub tagged_uses: u8,
    /// The WordNet lexicographer file of its main sense, or [`Self::NONE`].
    pub category: u8,
    /// The flag constants below.
    pub flags: u8,
}

impl Facts {
    /// The resolution of `zipf`.
    pub const ZIPF_STEP: f32 = 1.0 / 32.0;
    /// No value.
    pub const NONE: u8 = u8::MAX;
    /// It is also, or only, written with a capital.
    pub const CAPITALISED: u8 = 1;
    /// WordNet marks its main sense as a slur or an obscenity.
    pub const OFFENSIVE: u8 = 2;
    /// American English spells it another way.
    pub const BRITISH: u8 = 4;
    /// It can be read as an inflection, even if it is a lemma in its own right.
    pub const INFLECTED: u8 = 8;
}

/// The four open word classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl PartOfSpeech {
    /// The class of a WordNet lexicographer file, as numbered in lexnames(5WN).
    pub fn of_category(category: u8) -> Self {
        match category {
            2 => Self::Adverb,
            3..=28 => Self::Noun,
            29..=43 => Self::Verb,
            _ => Self::Adjective,
        }
    }
}

/// One word of the [`Lexicon`].
#[derive(Clone, Copy)]
pub struct Entry {
    lexicon: &'static Lexicon,
    at: usize,
}

impl Entry {
    pub(crate) fn new(lexicon: &'static Lexicon, at: usize) -> Self {
        Self { lexicon, at }
    }

    #[inline]
    fn facts(self) -> &'static Facts {
        &self.lexicon.facts[self.at]
    }

    /// The word, in lower case.
    #[inline]
    pub fn word(self) -> &'static str {
        self.lexicon.words[self.at]
    }

    /// Its place by frequency, from 0. This is also its row in the built-in model.
    pub fn index(self) -> usize {
        self.at
    }

    /// log₁₀ of its uses per billion words: 3 is rare, 5 is everyday.
    #[inline]
    pub fn zipf(self) -> f32 {
        f32::from(self.facts().zipf) * Facts::ZIPF_STEP
    }

    /// The smallest SCOWL dictionary that has it, from 10 (the commonest words) to 95. Names have none.
    #[inline]
    pub fn dictionary_size(self) -> Option<u8> {
        Some(self.facts().dictionary_size).filter(|&size| size != Facts::NONE)
    }

    /// Its dictionary form, which is itself for most words.
    #[inline]
    pub fn lemma(self) -> Self {
        Self::new(self.lexicon, u16::from_le_bytes(self.facts().lemma).into())
    }

    /// Whether it is its own dictionary form.
    #[inline]
    pub fn is_lemma(self) -> bool {
        self.lemma().at == self.at
    }

    /// Whether it can be read as an inflection, as both "cats" and "building" can.
    #[inline]
    pub fn looks_inflected(self) -> bool {
        self.has(Facts::INFLECTED)
    }

    /// How many WordNet senses this spelling has.
    #[inline]
    pub fn senses(self) -> u8 {
        self.facts().senses
    }

    /// Its uses in WordNet's sense-tagged corpus, up to 255.
    #[inline]
    pub fn tagged_uses(self) -> u8 {
        self.facts().tagged_uses
    }

    /// The WordNet lexicographer file of its main sense, such as 5 for animals.
    #[inline]
    pub fn category(self) -> Option<u8> {
        Some(self.facts().category).filter(|&category| category != Facts::NONE)
    }

    /// The class of its main sense. Function words and most names have none.
    #[inline]
    pub fn part_of_speech(self) -> Option<PartOfSpeech> {
        self.category().map(PartOfSpeech::of_category)
    }

    /// Whether it is ever written with a capital, like "bill" and "paris".
    #[inline]
    pub fn can_be_name(self) -> bool {
        self.has(Facts::CAPITALISED)
    }

    /// Whether it is mainly a name: only large dictionaries, or none, have it in lower case.
    pub fn is_name(self) -> bool {
        self.can_be_name() && self.facts().dictionary_size > 50
    }

    /// Whether American English spells it another way.
    #[inline]
    pub fn is_british(self) -> bool {
        self.has(Facts::BRITISH)
    }

    #[inline]
    pub(crate) fn has(self, flag: u8) -> bool {
        self.facts().flags & flag != 0
    }
}
