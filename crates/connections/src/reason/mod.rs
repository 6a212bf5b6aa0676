//! Saying why four tiles might be a group.
//!
//! Each theory of the group, each reference list that holds most of it, and each word that could head it is a
//! candidate. The scorer's ranker gives each its chance of being the setter's own link, and the likeliest is shown.

mod candidates;
mod words;

use itertools::Itertools;
use serde::Serialize;

use crate::{Evidence, plain};
pub(crate) use candidates::{CANDIDATE_FEATURES, Candidates, Scope};

const LEFT_OVER: &str = "what is left over";
/// Words that titles and reasons use whatever their link.
const FILLER: [&str; 22] = [
    "thing", "kind", "type", "way", "word", "with", "that", "the", "and", "for", "are", "can", "all", "you", "might",
    "mean", "part", "what", "from", "famou", "term", "name",
];
/// Words that agree in this many letters are taken for forms of one.
const STEM_LETTERS: usize = 5;

/// Why four tiles might be a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Reason {
    /// Where it comes from.
    pub evidence: Evidence,
    /// The kind of link, which names no tile and no theme: "they go before the same word".
    pub link: String,
    /// The link itself: "___ BALL".
    pub text: String,
}

impl Reason {
    pub(crate) fn left_over() -> Self {
        let link = "the solver cannot name the link, so they may be what is left over";
        Self { evidence: Evidence::Meaning, link: link.to_owned(), text: LEFT_OVER.to_owned() }
    }

    /// Whether the solver has any idea of the link.
    pub fn is_known(&self) -> bool {
        self.text != LEFT_OVER
    }

    /// The text without the hidden words that wordplay lists after it, which would give the tiles away.
    pub(crate) fn category(&self) -> &str {
        let without_words = self.text.rsplit_once(" (").filter(|_| self.evidence == Evidence::Wordplay);
        without_words.map_or(&self.text, |(category, _)| category)
    }

    /// The reason for a group whose title is known. The solver's kind of link stays only if it had the link right.
    pub(crate) fn corrected(self, title: &str) -> Self {
        let is_right = self.is_known() && echoes(self.category(), title);
        let link = match title.trim() {
            title if title.starts_with('_') => "they go before the same word".to_owned(),
            title if title.ends_with('_') => "they go after the same word".to_owned(),
            _ if is_right => self.link,
            title => outline("the title", title),
        };
        Self { evidence: Evidence::Meaning, link, text: title.to_owned() }
    }
}

/// A clue to some words, as a crossword would give it.
fn outline(subject: &str, text: &str) -> String {
    let blanked = |word: &str| {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1).map(|_| '_')).collect::<String>()
    };
    format!("{subject} is spelt {}", plain(text).split(' ').map(blanked).join(" "))
}

/// Whether a reason shares a telling word with a title. A true reason in other words does not.
pub fn echoes(reason: &str, title: &str) -> bool {
    let stems = |text: &str| {
        let text = plain(text);
        let singular = text.split(' ').map(|word| word.strip_suffix('s').unwrap_or(word));
        let telling = singular.filter(|word| word.len() > 2 && !FILLER.contains(word));
        telling.map(|word| word.chars().take(STEM_LETTERS).collect::<String>()).collect_vec()
    };
    let (own, theirs) = (stems(reason), stems(title));
    let agree = |(a, b): (&String, &String)| {
        a == b || a.len().min(b.len()) == STEM_LETTERS - 1 && (a.starts_with(b) || b.starts_with(a))
    };
    own.iter().cartesian_product(&theirs).any(agree)
}
