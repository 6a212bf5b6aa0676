//! Which game a paste is from.

use itertools::Itertools;

use super::{MAX_PASTE_BYTES, Paste};
use crate::{Game, Place};

/// Ranks up to this are shown by every game of ranks.
const PROXIMITY_HORIZON: u32 = 100;

/// The games that a paste could come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Detected {
    /// Likeliest first. Empty if the paste has no scores or ranks.
    pub games: Vec<Game>,
    /// Whether the paste shows something that only the first one does.
    pub is_sure: bool,
}

/// Tells a paste's game by what its rows show, and by a name only where that is no guess.
pub fn detect_game(text: &str) -> Detected {
    // The start is enough to tell, and bounds the work.
    let text = &text[..text.floor_char_boundary(MAX_PASTE_BYTES)];
    let lower = text.to_lowercase().replace('é', "e");
    let mentions = |marks: &[&str]| marks.iter().any(|mark| lower.contains(mark));
    let scored = Paste::read(text, Game::Pimantle).unwrap_or_default();
    let ranked = Paste::read(text, Game::Proximity).unwrap_or_default();
    let has_place = |paste: &Paste, test: fn(Place) -> bool| paste.clues.iter().filter_map(|clue| clue.place).any(test);
    let has_scores = scored.clues.iter().any(|clue| clue.score.is_some() && clue.decimals != Some(0))
        || !scored.banner.is_empty()
        || !scored.orders.is_empty()
        || scored.rereading.is_some() && ranked.clues.is_empty();

    // Each game with a sign of its own, and then with one that only leans its way.
    let signs = if has_scores {
        let has_comma = lower.as_bytes().windows(3).any(|run| matches!(run, [b'0'..=b'9', b',', b'0'..=b'9']));
        let has_hash =
            lower.lines().any(|line| line.trim().strip_prefix('#').is_some_and(|rank| rank.parse::<u32>().is_ok()));
        let is_banded = has_place(&scored, |place| matches!(place, Place::Band(_)));
        vec![
            (Game::Semantle, mentions(&["semantle", "/1000", "(cold)", "getting close", "nearest word"]), false),
            (
                Game::Cemantix,
                mentions(&["cemantix", "cemantle", "🥶", "🥵", "😱", "🧊", "‰"]),
                has_comma && !lower.contains('.') || mentions(&["😎"]),
            ),
            (Game::Pimantle, mentions(&["pimantle"]) || is_banded && (has_hash || mentions(&["--"])), false),
        ]
    } else if ranked.clues.is_empty() {
        Vec::new()
    } else {
        let is_far = has_place(&ranked, |place| matches!(place, Place::Number(rank) if rank > PROXIMITY_HORIZON));
        let is_away = lower
            .split(" away")
            .collect_vec()
            .split_last()
            .is_some_and(|(_, before)| before.iter().any(|before| before.ends_with(|c: char| c.is_ascii_digit())));
        let is_cold = has_place(&ranked, |place| place == Place::Cold);
        vec![
            (Game::Contexto, mentions(&["contexto", "\"distance\""]) || is_far && !is_away && !is_cold, false),
            (Game::Proximity, is_away || is_cold && !is_far, is_cold),
        ]
    };
    let certain = signs.iter().filter(|sign| sign.1).count();
    let games = signs.into_iter().sorted_by_key(|&(_, shows, leans)| (!shows, !leans)).map(|sign| sign.0);
    Detected { games: games.take(if certain == 1 { 1 } else { usize::MAX }).collect(), is_sure: certain == 1 }
}
