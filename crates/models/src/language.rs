use hotter_lexicon::{Detection, Language, detect_language};
use hotter_vectors::{Model, Row};

/// Most files put their commonest words first, and those tell languages apart best.
const LEADING_WORDS: usize = 20_000;
const SAMPLED_WORDS: usize = 1000;

/// The language that a model states, or else the one that its words are in. `None` if that has no pack.
pub fn language_of(model: &Model) -> Option<Language> {
    if let Some(code) = &model.description().language {
        return code.parse().ok();
    }
    let leading = model.len().min(LEADING_WORDS);
    let sample = (0..leading as Row).step_by(leading.div_ceil(SAMPLED_WORDS)).map(|row| model.word(row));
    match detect_language(sample.filter(|word| word.chars().all(char::is_lowercase)), &Language::ALL) {
        Detection::Sure(language) | Detection::Likely(language) => Some(language),
        Detection::Other(_) => None,
    }
}
