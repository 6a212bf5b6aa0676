//! Pairs British spellings with American ones.

/// British letters and their American form. A change counts only if it gives an American word.
#[rustfmt::skip]
const AMERICAN: &[(&str, &str)] = &[
    ("our", "or"), ("is", "iz"), ("ys", "yz"), ("re", "er"), ("red", "ered"), ("ring", "ering"), ("ll", "l"),
    ("l", "ll"), ("ae", "e"), ("oe", "e"), ("oeuvr", "euver"), ("oeuvre", "euver"), ("ogue", "og"), ("ence", "ense"),
    ("ise", "ice"), ("mme", "m"), ("que", "ck"), ("ough", "ow"), ("ough", "f"), ("oul", "ol"), ("grey", "gray"),
    ("ium", "um"), ("llery", "lry"), ("tyre", "tire"), ("kerb", "curb"), ("pyj", "paj"), ("sce", "ske"),
    ("aero", "air"), ("cos", "coz"), ("mous", "mus"), ("ph", "f"), ("gem", "gm"), ("eing", "ing"), ("arte", "arti"),
    ("gaol", "jail"), ("orey", "ory"), ("ghurt", "gurt"), ("iality", "ialty"),
];

/// The first respelling of a British word that `is_american`.
pub fn american(word: &str, is_american: impl Fn(&str) -> bool) -> Option<String> {
    let mut changes = AMERICAN.iter().flat_map(|(british, american)| {
        word.match_indices(british).map(move |(at, _)| [&word[..at], american, &word[at + british.len()..]].concat())
    });
    changes.find(|changed| is_american(changed))
}
