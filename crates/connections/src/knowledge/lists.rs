use hotter_vectors::Vocabulary;
use itertools::Itertools;

use super::Rows;
use crate::Error;

/// A list's place in [`Lists`].
pub type ListId = u32;

/// What a list's members have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// They are kinds or parts of one thing.
    Things,
    /// They are people, places, titles or brands.
    Names,
    /// They can mean the same.
    Synonyms,
    /// They share a property, or turn up in the same place.
    Themes,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Things, Self::Names, Self::Synonyms, Self::Themes];
    const HEADINGS: [&str; 4] = ["[things]", "[names]", "[synonyms]", "[themes]"];
}

/// The first or the last word of a phrase.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum End {
    First,
    Last,
}

/// Model-written reference lists, such as the planets or the slang for money.
pub struct Lists {
    names: Vec<String>,
    kinds: Vec<Kind>,
    /// Every member, in plain form, and each list's members by their places there.
    texts: Vec<String>,
    members: Rows,
    /// Every member without its spaces, and the lists that hold it.
    spellings: Vocabulary,
    holders: Rows,
    /// The words that no reason may bring in.
    unfit: Vocabulary,
}

impl Lists {
    /// Reads lines like `planets: mercury, venus` under headings like `[things]`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (mut names, mut kinds, mut members, mut unfit) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut kind = Kind::Things;
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(": ") {
                Some(("unfit", words)) => unfit.extend(words.split(", ")),
                Some((name, listed)) => {
                    // A list of synonyms is named by the plainest of them.
                    let glosses = name.split(", ").filter(|_| kind == Kind::Synonyms);
                    members.push(glosses.chain(listed.split(", ")).collect_vec());
                    names.push(name.to_owned());
                    kinds.push(kind);
                }
                None => {
                    let heading = Kind::HEADINGS.iter().position(|heading| *heading == line);
                    kind = Kind::ALL[heading.ok_or(Error::Data("a line of the lists has no name"))?];
                }
            }
        }
        let texts: Vocabulary = members.iter().flatten().collect();
        let members: Rows =
            members.iter().map(|listed| listed.iter().filter_map(|member| texts.find(member))).collect();
        let texts = (0..texts.len() as u32).map(|member| texts.word(member).to_owned()).collect_vec();
        let unspaced = texts.iter().map(|member| member.replace(' ', "")).collect_vec();
        let spellings: Vocabulary = unspaced.iter().collect();
        let spelling_of = unspaced.iter().filter_map(|letters| spellings.find(letters)).collect_vec();
        let spelt = |list| members.row(list).iter().map(|&member| spelling_of[member as usize]);
        let holders = (0..names.len() as ListId).map(spelt).collect::<Rows>().inverted();
        Ok(Self { names, kinds, texts, members, spellings, holders, unfit: unfit.into_iter().collect() })
    }

    /// Every list.
    pub fn ids(&self) -> std::ops::Range<ListId> {
        0..self.names.len() as ListId
    }

    /// Its name as it is written in the file.
    pub fn name(&self, list: ListId) -> &str {
        &self.names[list as usize]
    }

    /// What its members have in common.
    pub fn kind(&self, list: ListId) -> Kind {
        self.kinds[list as usize]
    }

    /// Its name as a plural noun phrase.
    pub fn theme(&self, list: ListId) -> String {
        match self.kind(list) {
            Kind::Synonyms => format!("synonyms for \"{}\"", self.members(list).next().unwrap_or_default()),
            _ => self.name(list).to_owned(),
        }
    }

    /// In plain form, best known first.
    pub fn members(&self, list: ListId) -> impl ExactSizeIterator<Item = &str> {
        self.members.row(list).iter().map(|&member| self.texts[member as usize].as_str())
    }

    /// The lists with a member that is spelt with these letters.
    pub fn holding(&self, letters: &str) -> impl Iterator<Item = ListId> + use<'_> {
        let spelling = if letters.contains(' ') {
            self.spellings.find(&letters.replace(' ', ""))
        } else {
            self.spellings.find(letters)
        };
        spelling.map_or(&[][..], |spelling| self.holders.row(spelling)).iter().copied()
    }

    /// The members that start with these letters.
    pub fn starting<'a>(&'a self, letters: &'a str) -> impl Iterator<Item = &'a str> {
        self.all_members().filter(move |member| member.starts_with(letters))
    }

    /// The members of several words that have this one at an end.
    pub fn with_word_at<'a>(&'a self, end: End, word: &'a str) -> impl Iterator<Item = &'a str> {
        self.all_members().filter(move |member| match end {
            End::First => member.strip_prefix(word).is_some_and(|rest| rest.starts_with(' ')),
            End::Last => member.strip_suffix(word).is_some_and(|rest| rest.ends_with(' ')),
        })
    }

    fn all_members(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(String::as_str)
    }

    /// How unlikely it is that a word is in this list by chance, on a scale of about 0 to 1.
    pub fn rarity(&self, list: ListId) -> f32 {
        /// The natural log of the number of words that puzzles mostly draw on.
        const LOG_WORDS: f32 = 8.0;
        1.0 - (self.members(list).len() as f32).ln() / LOG_WORDS
    }

    /// Whether no reason may bring in this word.
    pub fn is_unfit(&self, word: &str) -> bool {
        self.unfit.find(word).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_plain_and_free_of_repeats() {
        let lists = crate::testing::solver().space.lists();
        assert_eq!(
            lists.ids().map(|list| (lists.name(list), lists.kind(list) == Kind::Synonyms)).duplicates().next(),
            None
        );
        for list in lists.ids() {
            assert!(lists.members(list).all_unique(), "{}", lists.name(list));
            assert!(lists.members(list).all(|member| crate::plain(member) == member), "{}", lists.name(list));
        }
        assert!(lists.holding("saturn").any(|list| lists.name(list) == "planets"));
    }
}
