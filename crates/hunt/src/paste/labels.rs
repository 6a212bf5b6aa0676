//! The words that games show in place of a rank, and above their tables.

use crate::game::BANDS;
use crate::{Game, Place};

const COLD: [&str; 5] = ["cold", "far", "tepid", "--", "froid"];
const REFUSED: [&str; 3] = ["unknown", "refused", "rejected"];
const FOUND: [&str; 3] = ["found", "correct", "solved"];
/// With a capital, these count something. Games show guesses in lower case.
const COUNTERS: [&str; 7] = ["guesses", "hints", "tips", "attempts", "tries", "tentativas", "dicas"];
/// These are followed by the puzzle's number.
const TITLES: [&str; 8] = ["game", "puzzle", "day", "number", "no", "jogo", "jour", "cemantle"];
const DATES: &str = "January February March April May June July August September October November December \
                     Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
const HEADINGS: [&str; 9] = ["word", "guess", "guesses", "mot", "score", "similarity", "rank", "number", "sep"];

fn among(list: &[&str], text: &str) -> bool {
    list.iter().any(|entry| entry.eq_ignore_ascii_case(text))
}

pub fn place(text: &str, game: Game) -> Option<Place> {
    let band = BANDS.iter().position(|(label, _)| label.eq_ignore_ascii_case(text));
    match band.filter(|_| game == Game::Pimantle) {
        Some(band) => Some(Place::Band(band as u8)),
        // Korean Semantle's "1000위 이상" is not a rank.
        None if among(&COLD, text) || text.starts_with("1000위") => Some(Place::Cold),
        None if among(&REFUSED, text) => Some(Place::Refused),
        None => among(&FOUND, text).then_some(Place::Found),
    }
}

pub fn is_counter(text: &str) -> bool {
    among(&COUNTERS, text) && text.starts_with(char::is_uppercase)
}

/// In full or cut to three letters, and with its capital.
pub fn is_month_or_day(text: &str) -> bool {
    DATES.split(' ').any(|name| text == name || text == &name[..3])
}

pub fn is_title(text: &str) -> bool {
    among(&TITLES, text) || text.parse::<Game>().is_ok()
}

/// Whether valueless words above the first guess are a title or a heading, and not a guess that lost its value.
pub fn is_heading(text: &str) -> bool {
    text.contains(|c: char| c.is_uppercase() || c == ' ') || among(&HEADINGS, text)
}
