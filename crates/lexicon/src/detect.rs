//! Telling which language a game is in from its guesses, before any pack is open.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::Language;
use crate::profile::{COST_STEP, Profile, passes, trigrams};
use crate::spelling::{as_listed, without_accents};

static PROFILES: &[u8] = include_bytes!("../data/languages.bin");

/// More words than this change nothing.
const MOST_WORDS: usize = 200;
/// So few words that the usual language also has never move a game to another.
const FEW_WORDS: usize = 2;
/// Log priors, beside 0 for the game's usual language. English is tried in every game that takes it.
const ENGLISH: f32 = -2.0;
const LESS_USUAL: f32 = -3.5;
const UNEXPECTED: f32 = -6.5;
const WITHOUT_A_PACK: f32 = -7.5;
/// How much likelier a language makes one of its common or its rare words than a word that is in no list.
const COMMON_ODDS: f32 = 250.0;
const RARE_ODDS: f32 = 25.0;
/// The same for an unlisted word that looks typical, in a language with a long list and in one with a short list.
const UNLISTED_ODDS: [f32; 2] = [0.5, 2.0];
/// The same for any word at all, since names and slips turn up in every game.
const STRAY_ODDS: f32 = 0.7;
/// Each letter is in three trigrams, so their costs count for less.
const TRIGRAM_WEIGHT: f32 = 0.5;
const SURE: f32 = 0.99;
/// Advice is refused only when our languages together have less than this chance.
const DOUBT: f32 = 0.03;

/// Scripts that only one of the languages with a guessing game uses.
const SCRIPTS: [(RangeInclusive<char>, &str); 4] =
    [('가'..='힣', "Korean"), ('ぁ'..='ヿ', "Japanese"), ('א'..='ת', "Hebrew"), ('Ά'..='ώ', "Greek")];

/// What some words say about their language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detection {
    /// They leave little doubt.
    Sure(Language),
    /// They are too few or too mixed to settle it, and this is the best guess.
    Likely(Language),
    /// They are plainly in a language that has no pack. This is its English name, if we can tell.
    Other(Option<&'static str>),
}

/// The language of a game's guesses. `expected` lists those that the game is played in, the usual one first.
pub fn detect_language(words: impl IntoIterator<Item = impl AsRef<str>>, expected: &[Language]) -> Detection {
    let words =
        words.into_iter().map(|word| as_listed(word.as_ref())).filter(|word| word.contains(char::is_alphabetic));
    let (latin, others): (Vec<_>, Vec<_>) = words.unique().take(MOST_WORDS).partition(|word| word.contains(is_latin));
    if others.len() > latin.len() {
        let script =
            SCRIPTS.iter().find(|(letters, _)| others.iter().any(|word| word.contains(|c| letters.contains(&c))));
        return Detection::Other(script.map(|&(_, name)| name));
    }

    let profiles: Vec<Profile<'static>> = postcard::from_bytes(PROFILES).expect("the table is generated");
    let usual = expected.first().copied().unwrap_or_default();
    let prior = |profile: &Profile| match profile.language {
        Some(language) if language == usual => 0.0,
        Some(Language::English) if expected.contains(&Language::English) => ENGLISH,
        Some(language) if expected.contains(&language) => LESS_USUAL,
        Some(_) => UNEXPECTED,
        None => WITHOUT_A_PACK,
    };
    let mut evidence = vec![0.0; profiles.len()];
    for word in &latin {
        evidence.iter_mut().zip(odds(word, &profiles)).for_each(|(sum, odds)| *sum += odds.ln());
    }
    let scores = profiles.iter().zip(&evidence).map(|(profile, evidence)| prior(profile) + evidence).collect_vec();
    // The prior alone must not make us sure.
    let best_supported =
        evidence.iter().position_max_by(|a, b| a.total_cmp(b)).and_then(|best| profiles[best].language);

    let is_usual = |word: &String| profiles.iter().any(|p| p.language == Some(usual) && listed_odds(word, p) > 0.0);
    let is_ambiguous = latin.len() <= FEW_WORDS && latin.iter().all(is_usual);

    let ranked = profiles.iter().zip(softmax(&scores)).sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let ours = ranked.iter().filter_map(|&(profile, chance)| Some((profile.language?, chance))).collect_vec();
    let ((likeliest, its_chance), (language, chance)) = (ranked[0], ours[0]);
    if ours.iter().map(|(_, chance)| chance).sum::<f32>() < DOUBT {
        Detection::Other((its_chance > 1.0 - 2.0 * DOUBT).then_some(likeliest.name))
    } else if chance > SURE && !latin.is_empty() && best_supported == Some(language) {
        Detection::Sure(language)
    } else {
        Detection::Likely(if is_ambiguous { usual } else { language })
    }
}

/// How likely each language makes a word, up to a common factor.
fn odds(word: &str, profiles: &[Profile]) -> Vec<f32> {
    let trigrams = trigrams(word);
    let cost = |profile: &Profile| trigrams.iter().map(|&bucket| f32::from(profile.costs[bucket])).sum::<f32>();
    let looks = softmax(&profiles.iter().map(|profile| -TRIGRAM_WEIGHT * COST_STEP * cost(profile)).collect_vec());
    let odds = |(profile, look): (&Profile, f32)| {
        let unlisted = UNLISTED_ODDS[usize::from(profile.rare.is_empty())] * look * profiles.len() as f32;
        listed_odds(word, profile) + unlisted + STRAY_ODDS
    };
    profiles.iter().zip(looks).map(odds).collect()
}

fn listed_odds(word: &str, profile: &Profile) -> f32 {
    let is_listed = |word: &str| passes(profile.common, word) || passes(profile.rare, word);
    // English lists its loans, such as "café", without their accents.
    let is_loan = || profile.language == Some(Language::English) && is_listed(&without_accents(word));
    match passes(profile.common, word) {
        true => COMMON_ODDS,
        false if is_listed(word) || is_loan() => RARE_ODDS,
        false => 0.0,
    }
}

fn softmax(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - best).exp()).sum();
    scores.iter().map(|score| (score - best).exp() / total).collect()
}

/// Unicode's blocks of Latin letters end at U+024F.
fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && letter <= '\u{24f}'
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{English, French, Portuguese, Spanish};

    fn contexto(words: &str) -> Detection {
        detect_language(words.split_whitespace(), &[English, Portuguese, Spanish])
    }

    #[test]
    fn a_few_guesses_settle_the_language() {
        assert_eq!(contexto("house river music"), Detection::Sure(English));
        assert_eq!(contexto("Cachorro cidade ÁGUA"), Detection::Sure(Portuguese));
        assert_eq!(contexto("perro ciudad agua"), Detection::Sure(Spanish));
        assert_eq!(contexto("maison riviere musique chien"), Detection::Sure(French));
        assert_eq!(detect_language(["house", "river", "music"], &[French, English]), Detection::Sure(English));
    }

    #[test]
    fn loans_names_and_slips_leave_an_english_game_english() {
        for words in [
            "",
            "pizza piano",
            "fiesta",
            "casa grande",
            "café résumé",
            "paris berlin",
            "hosue",
            "qwzx river",
            "chat pain",
            "42",
        ] {
            assert!(matches!(contexto(words), Detection::Sure(English) | Detection::Likely(English)), "{words}");
        }
    }

    #[test]
    fn languages_without_a_pack_are_named() {
        for (words, name) in [
            ("haus wasser stadt hund geld musik", "German"),
            ("casa acqua città cane soldi musica uomo", "Italian"),
            ("huis water stad hond geld muziek vrouw", "Dutch"),
            ("hus vatten stad hund pengar musik kvinna", "Swedish"),
            ("사과", "Korean"),
        ] {
            assert_eq!(contexto(words), Detection::Other(Some(name)));
        }
        assert_eq!(contexto("дом река"), Detection::Other(None));
    }
}
