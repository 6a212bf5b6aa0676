//! Any text, as each guessing game's paste and as a word list.
#![no_main]

use hotter_hunt::{Game, MAX_CLUES, Paste, detect_game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    detect_game(text);
    assert!(hotter_lexicon::parse_word_list(text).iter().all(|word| !word.is_empty()));
    for paste in Game::ALL.into_iter().filter_map(|game| Paste::read(text, game).ok()) {
        assert!(paste.clues.len() <= MAX_CLUES);
        for clue in paste.clues {
            assert!(!clue.word.is_empty() && !clue.value().is_empty());
            assert!(clue.score.is_none_or(f64::is_finite));
        }
    }
});
