//! Any text, as each guessing game's paste and as a word list.
#![no_main]

use hotter_hunt::{Game, MAX_CLUES, SavedGame, detect_game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    detect_game(text);
    assert!(hotter_lexicon::parse_word_list(text).iter().all(|word| !word.is_empty()));
    for game in Game::ALL {
        // The second half is pasted onto the first, as a grown table or another day's would be.
        let (mut saved, (first, second)) =
            (SavedGame::new(game), text.split_at(text.floor_char_boundary(text.len() / 2)));
        for (part, order_only) in [(text, false), (first, true), (second, false)] {
            let mut changed = saved.clone();
            if changed.paste(part, order_only).is_ok() && !SavedGame::is_save(part) {
                saved = changed;
            }
        }
        assert!(saved.clues.len() <= MAX_CLUES);
        for clue in saved.clues {
            assert!(!clue.word.is_empty() && !clue.value().is_empty());
            assert!(clue.score.is_none_or(f64::is_finite));
        }
    }
});
