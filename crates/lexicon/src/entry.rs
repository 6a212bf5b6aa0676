use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Lexicon;
use crate::file::Facts;

/// The four open word classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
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
pub struct Entry<'a> {
    lexicon: &'a Lexicon,
    at: usize,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(lexicon: &'a Lexicon, at: usize) -> Self {
        Self { lexicon, at }
    }

    #[inline]
    fn facts(self) -> &'a Facts {
        &self.lexicon.facts[self.at]
    }

    /// The word, in lower case.
    #[inline]
    pub fn word(self) -> &'a str {
        self.lexicon.word(self.at)
    }

    /// Its place by frequency, from 0. This is also its row in the pack's model.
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
        self.facts().dictionary_size
    }

    /// Its dictionary form, which is itself for most words.
    #[inline]
    pub fn lemma(self) -> Self {
        self.linked(self.facts().lemma).unwrap_or(self)
    }

    /// Whether it is its own dictionary form.
    #[inline]
    pub fn is_lemma(self) -> bool {
        self.facts().lemma.is_none()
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
        self.facts().category
    }

    /// The class of its main sense. Function words and most names have none.
    #[inline]
    pub fn part_of_speech(self) -> Option<PartOfSpeech> {
        self.facts().part_of_speech
    }

    /// Whether it is ever written with a capital, like "bill" and "paris".
    #[inline]
    pub fn can_be_name(self) -> bool {
        self.has(Facts::CAPITALISED)
    }

    /// Whether it is mainly a name: only large dictionaries, or none, have it in lower case.
    pub fn is_name(self) -> bool {
        self.can_be_name() && self.dictionary_size().is_none_or(|size| size > 50)
    }

    /// Whether American English spells it another way.
    #[inline]
    pub fn is_british(self) -> bool {
        self.has(Facts::BRITISH)
    }

    /// The same word as it is spelt across the Atlantic: "colour" for "color", and "color" for "colour".
    #[inline]
    pub fn twin(self) -> Option<Self> {
        self.linked(self.facts().twin)
    }

    /// The one spelling that stands for both twins, which is the American one. For other words it is the word itself.
    #[inline]
    pub fn canonical(self) -> Self {
        self.twin().filter(|_| self.is_british()).unwrap_or(self)
    }

    /// Whether it is mainly an article, pronoun, preposition, conjunction or auxiliary. No game has one as its secret.
    #[inline]
    pub fn is_function_word(self) -> bool {
        self.has(Facts::FUNCTION_WORD)
    }

    #[inline]
    fn linked(self, place: Option<u32>) -> Option<Self> {
        place.map(|place| Self::new(self.lexicon, place as usize))
    }

    #[inline]
    pub(crate) fn has(self, flag: u8) -> bool {
        self.facts().flags & flag != 0
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.word().fmt(formatter)
    }
}
