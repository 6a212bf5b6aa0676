use std::sync::LazyLock;

use foldhash::HashSet;

use crate::{Facts, Lexicon};

struct Listed {
    words: HashSet<&'static str>,
    stems: Vec<&'static str>,
}

static LISTED: LazyLock<Listed> = LazyLock::new(|| {
    let lines = || include_str!("../data/offensive.txt").lines().filter(|line| !line.starts_with('#'));
    Listed {
        words: lines().map(|line| line.trim_end_matches('*')).collect(),
        stems: lines().filter_map(|line| line.strip_suffix('*')).collect(),
    }
});

/// Whether a lower-case English word is a slur or an obscenity, which we never suggest.
pub fn is_offensive(word: &str) -> bool {
    let listed = |word: &str| LISTED.words.contains(word);
    let has_stem = || LISTED.stems.iter().any(|stem| word.contains(stem));
    match Lexicon::english().get(word) {
        // Of known words only the start is compared with the stems, which spares "snigger".
        Some(entry) => {
            [entry, entry.lemma()].iter().any(|entry| entry.has(Facts::OFFENSIVE) || listed(entry.word()))
                || LISTED.stems.iter().any(|stem| word.starts_with(stem))
        }
        None => listed(word) || word.strip_suffix('s').is_some_and(listed) || has_stem(),
    }
}

#[cfg(test)]
mod tests {
    use super::is_offensive;

    #[test]
    fn catches_inflections_and_compounds_but_not_lookalikes() {
        for word in ["fucking", "bitches", "sluts", "clusterfucked", "retards"] {
            assert!(is_offensive(word), "{word}");
        }
        for word in ["snigger", "spice", "spices", "japan", "class", "cocktail", "raccoon", "screw", "tool"] {
            assert!(!is_offensive(word), "{word}");
        }
    }
}
