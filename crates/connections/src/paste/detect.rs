//! Telling a board from a guessing game.

use itertools::Itertools;

use super::json::is_json;
use crate::{Error, GROUP_SIZE, MAX_PASTE_BYTES, Paste, SavedBoard, TILES, TileSet};

/// Whether `text` is more likely a Connections board, even a faulty one, than a guessing game.
pub fn looks_like_board(text: &str) -> bool {
    let has_field = |field: &str| text.contains(&format!("\"{field}\""));
    if is_json(text) && (["answers", "categories", "groups"].into_iter().any(has_field) || SavedBoard::is_save(text)) {
        return true;
    }
    if text.len() > MAX_PASTE_BYTES {
        return false;
    }
    let has_few_scores =
        || text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| is_score(word)).count() <= 1;
    match Paste::parse(text) {
        Ok(paste) => !are_guesses(&paste.board.laid_out(TileSet::ALL)),
        Err(Error::TileCount { found, .. }) => found.abs_diff(TILES) <= GROUP_SIZE && has_few_scores(),
        Err(Error::LongPaste | Error::LongTile(_) | Error::NotAPuzzle(_)) => false,
        Err(_) => has_few_scores(),
    }
}

fn is_score(text: &str) -> bool {
    let text = text.trim_end_matches(')').trim_start_matches('(');
    text.ends_with(|c: char| c.is_ascii_digit()) || text.eq_ignore_ascii_case("cold")
}

/// A board may have a group or two of numbers, but they are scattered. In a guessing game every word has its own.
fn are_guesses(tiles: &[String]) -> bool {
    let has_score = |tile: &String| tile.split_whitespace().any(is_score);
    let scores = tiles.iter().positions(has_score).collect_vec();
    let is_decimal =
        |tile: &&String| tile.split_whitespace().any(|word| word.contains('.') && word.parse::<f64>().is_ok());
    let is_in_capitals = !tiles.iter().any(|tile| tile.contains(char::is_lowercase));
    let alternate = scores.iter().tuple_windows().all(|(before, after)| after - before == 2);
    let decimals = tiles.iter().filter(is_decimal).count();
    match scores.len() {
        0..=GROUP_SIZE => decimals == GROUP_SIZE && !is_in_capitals,
        count => count > TILES / 2 || alternate || decimals >= GROUP_SIZE && !is_in_capitals,
    }
}
