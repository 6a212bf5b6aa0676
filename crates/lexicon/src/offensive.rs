use foldhash::HashSet;

use crate::file::Facts;
use crate::{Entry, Lexicon};

pub(crate) struct OffensiveWords {
    words: HashSet<String>,
    stems: Vec<String>,
}

impl OffensiveWords {
    pub fn new(list: &str) -> Self {
        Self {
            words: list.lines().map(|line| line.trim_end_matches('*').to_owned()).collect(),
            stems: list.lines().filter_map(|line| line.strip_suffix('*')).map(str::to_owned).collect(),
        }
    }
}

impl Lexicon {
    /// Whether a lower-case word is a slur or an obscenity, which we never suggest.
    pub fn is_offensive(&self, word: &str) -> bool {
        let OffensiveWords { words, stems } = &self.offensive;
        let is_marked = |entry: Entry| entry.has(Facts::OFFENSIVE) || words.contains(entry.word());
        match self.get(word) {
            // Of known words only the start is compared with the stems, which spares "snigger".
            Some(entry) => is_marked(entry) || is_marked(entry.lemma()) || stems.iter().any(|s| word.starts_with(s)),
            None => {
                words.contains(word)
                    || word.strip_suffix('s').is_some_and(|singular| words.contains(singular))
                    || stems.iter().any(|stem| word.contains(stem))
                    || self.lemma_of(word).is_some_and(is_marked)
            }
        }
    }
}
