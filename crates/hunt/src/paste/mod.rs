//! One reader for every game's table, however it was copied.
//!
//! Layouts differ only in their separators. Once those are gone, each is a word followed by its values, perhaps
//! after the guess's number.

mod banner;
mod columns;
mod detect;
mod labels;
mod reader;
mod table;
mod titles;
mod tokens;

use hotter_lexicon::without_wrapping;
use itertools::Itertools;

use crate::{Clue, Error, Game, Landmark, MAX_CLUES};
pub(crate) use banner::BANNER_RANKS;
pub use detect::detect_game;
use reader::Record;

/// The longest paste, which is far more than [`MAX_CLUES`] guesses need.
pub const MAX_PASTE_BYTES: usize = 1 << 20;

/// Text with its line.
type Skipped = Vec<(usize, String)>;

/// What a paste holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paste {
    /// In the order of play if the rows are numbered, and otherwise as they stand. Repeats are dropped.
    pub clues: Vec<Clue>,
    /// The banner's figures, if it was copied too.
    pub banner: Vec<Landmark>,
    /// Words with no value and values with no word, each with its line.
    pub skipped: Skipped,
}

impl Paste {
    /// Reads a copied table, typed lines or a spreadsheet's rows.
    pub fn read(text: &str, game: Game) -> Result<Self, Error> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(Error::PasteTooLarge);
        }
        let scores = game.rules().scale.is_some();
        let text = &without_wrapping(text).replace("\r\n", "\n").replace('\r', "\n");
        let rewritten = table::in_game_order(text, game);
        let mut tokens = tokens::tokenise(&titles::without_comments(rewritten.as_deref().unwrap_or(text)), scores);
        let banner = if scores { banner::extract(&mut tokens) } else { Vec::new() };
        let mut skipped = titles::take_date(&mut tokens);
        let (records, strays) =
            reader::read(&columns::word_first(&titles::without_counters(tokens, game), game), game)?;
        skipped.extend(strays);

        let first_clue = records.iter().position(Record::has_value).unwrap_or(records.len());
        let valueless = records.iter().enumerate().filter(|(at, record)| {
            let word = &record.clue.word;
            let is_heading = *at < first_clue && labels::is_heading(word) && record.attempt.is_none();
            !record.has_value() && record.starts_line && !is_heading
        });
        skipped.extend(valueless.map(|(_, record)| (record.last.line, record.clue.word.clone())));
        let mut records = records.into_iter().filter(Record::has_value).collect_vec();
        if records.iter().all(|record| record.attempt.is_some()) {
            records.sort_by_key(|record| record.attempt.map(|attempt| attempt as u64));
        }
        let clues = records.into_iter().map(|record| record.clue).unique_by(Clue::to_string).collect_vec();
        match clues.len() {
            0 if banner.is_empty() && !text.trim().is_empty() => Err(Error::NoClues(game)),
            count if count > MAX_CLUES => Err(Error::TooManyClues),
            _ => Ok(Self { clues, banner, skipped }),
        }
    }
}
