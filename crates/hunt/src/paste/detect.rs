use super::tokens::{Form, tokenise};
use crate::{Game, MAX_PASTE_BYTES};

/// The games that a paste could come from, likeliest first. It is empty if the paste has no scores or ranks.
pub fn detect_game(text: &str) -> Vec<Game> {
    // The start is enough to tell, and bounds the work.
    let text = &text[..text.floor_char_boundary(MAX_PASTE_BYTES)];
    let lower = text.to_lowercase().replace('é', "e");
    let mentions = |marks: &[&str]| marks.iter().any(|mark| lower.contains(mark));
    let tokens = tokenise(text, true);
    let scores: Vec<_> = tokens.iter().filter_map(|token| token.number()).filter(|n| n.form == Form::Decimal).collect();
    let numbers = tokens.iter().filter(|token| token.number().is_some()).count();
    let words = tokens.iter().filter(|token| token.text().is_some()).count();

    // "proximity" is also a word that people guess.
    let named = Game::ALL.into_iter().find(|&game| game != Game::Proximity && mentions(&[game.name()]));
    match named {
        Some(game) => vec![game],
        None if !scores.is_empty() && 2 * scores.len() >= numbers / 3 => {
            if mentions(&["cemantle", "🥶", "😎", "🥵", "😱", "🧊"]) {
                vec![Game::Cemantix]
            } else if mentions(&["/1000", "(cold)", "getting close", "nearest word"]) {
                vec![Game::Semantle]
            } else if scores.iter().all(|score| score.value.abs() <= 1.0) {
                vec![Game::Pimantle]
            } else {
                vec![Game::Semantle]
            }
        }
        None if mentions(&[" away"]) && numbers > 0 => vec![Game::Proximity],
        None if mentions(&["guesses:"]) => vec![Game::Contexto],
        None if 3 * (numbers + lower.matches(" cold").count()) >= words.max(1) => vec![Game::Contexto, Game::Proximity],
        None => Vec::new(),
    }
}
