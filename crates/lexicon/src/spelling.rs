use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Lexicon;

const LONGEST_WORD: usize = 40;

/// British letters and their American form. A change counts only if it gives a word of the lexicon.
#[rustfmt::skip]
const AMERICAN: &[(&str, &str)] = &[
    ("our", "or"), ("is", "iz"), ("ys", "yz"), ("re", "er"), ("red", "ered"), ("ring", "ering"), ("ll", "l"),
    ("l", "ll"), ("ae", "e"), ("oe", "e"), ("oeuvr", "euver"), ("oeuvre", "euver"), ("ogue", "og"), ("ence", "ense"),
    ("ise", "ice"), ("mme", "m"), ("que", "ck"), ("ough", "ow"), ("ough", "f"), ("oul", "ol"), ("grey", "gray"),
    ("ium", "um"), ("llery", "lry"), ("tyre", "tire"), ("kerb", "curb"), ("pyj", "paj"), ("sce", "ske"),
    ("aero", "air"), ("cos", "coz"), ("mous", "mus"), ("ph", "f"), ("gem", "gm"), ("eing", "ing"), ("arte", "arti"),
    ("gaol", "jail"), ("orey", "ory"), ("ghurt", "gurt"), ("iality", "ialty"),
];

/// The forms under which a model may hold what someone typed, likeliest first.
///
/// A space is looked up as `_`. Other letter cases, the American spelling and the unaccented form follow.
pub fn spellings(typed: &str) -> Vec<String> {
    let spaced = typed.nfc().collect::<String>().replace('’', "'").split_whitespace().join(" ");
    let joined = spaced.replace(' ', "_");
    let lower = joined.to_lowercase();
    let mut forms = vec![joined, spaced, lower.clone()];
    forms.extend(american(&lower));
    forms.extend([lower.split('_').map(capitalised).join("_"), lower.to_uppercase()]);
    forms.extend([lower.replace('_', " "), lower.replace('-', "_"), without_accents(&lower)]);
    forms.into_iter().unique().collect()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn american(word: &str) -> Option<String> {
    let lexicon = Lexicon::english();
    let known = lexicon.get(word);
    if word.len() > LONGEST_WORD || known.is_some_and(|entry| !entry.is_british()) {
        return None;
    }
    // For a word that we do not know to be British, only the first rules are safe.
    let rules = if known.is_some() { AMERICAN } else { &AMERICAN[..3] };
    let changes = rules.iter().flat_map(|(british, american)| {
        word.match_indices(british).map(move |(at, _)| [&word[..at], american, &word[at + british.len()..]].concat())
    });
    changes.into_iter().find(|changed| lexicon.get(changed).is_some_and(|entry| !entry.is_british()))
}

/// The word with its accents removed.
pub fn without_accents(word: &str) -> String {
    word.nfd().filter(|&letter| !is_combining_mark(letter)).nfc().collect()
}

/// Whether a token could be a dictionary word in some language: letters only, and no capitals.
pub fn is_plain_word(token: &str) -> bool {
    if token.is_ascii() {
        return token.len() > 1 && token.bytes().all(|byte| byte.is_ascii_lowercase());
    }
    token.chars().all(|letter| letter.is_alphabetic() && !letter.is_uppercase() || is_combining_mark(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn british_words_get_their_american_spelling() {
        let pairs = [("colour", "color"), ("realise", "realize"), ("centre", "center"), ("travelled", "traveled")];
        for (british, expected) in pairs.into_iter().chain([("defence", "defense"), ("aluminium", "aluminum")]) {
            assert_eq!(american(british).as_deref(), Some(expected));
        }
        assert_eq!([american("four"), american("acre"), american("promise")], [None, None, None]);
    }

    #[test]
    fn phrases_are_joined_and_the_typed_case_comes_first() {
        assert_eq!(spellings(" New  York")[0], "New_York");
        assert!(spellings("new york").contains(&"New_York".to_owned()));
        assert_eq!(spellings("e\u{301}te\u{301}")[0], "été");
    }

    #[test]
    fn plain_words_come_in_any_script() {
        assert!(["river", "été", "река", "강", "川", "नदी"].into_iter().all(is_plain_word));
        assert!(!["Paris", "ice_cream", "##th", "x", "</s>", "Été", ""].into_iter().any(is_plain_word));
    }
}
