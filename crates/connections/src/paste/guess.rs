//! Guesses and verdicts as players type them.

use itertools::Itertools;

use super::cells::{between_gaps, between_spaces, cells, separator, without_bullet};
use super::found::{Titled, split_label};
use crate::board::start_of;
use crate::{Board, Category, Error, GROUP_SIZE, MAX_TILE_CHARS, TILES, TileSet, Turn, Verdict};

const LONGEST_GUESS_BYTES: usize = 4 * GROUP_SIZE * (MAX_TILE_CHARS + 4);

/// Reads four tiles of `board`, with commas or just spaces between them.
pub fn parse_guess(board: &Board, text: &str) -> Result<TileSet, Error> {
    if text.len() > LONGEST_GUESS_BYTES {
        return Err(Error::LongTile(start_of(text)));
    }
    let separated = separator(&[text]).map(|separator| board.group(&cells(text, separator)));
    if let Some(Ok(group)) = separated {
        return Ok(group);
    }
    // A tile may hold any of these marks, so they are dropped only if the text makes no sense with them.
    let bare = without_bullet(text.trim())
        .unwrap_or(text)
        .trim_end_matches([' ', '-', '>', '→'])
        .replace(['/', '+', ','], " ");
    match [text, &bare].iter().find_map(|text| segment(board, &text.split_whitespace().collect_vec(), GROUP_SIZE)) {
        Some(group) => Ok(group),
        None => separated.unwrap_or_else(|| board.group(&longest_matches(board, &between_spaces(text)))),
    }
}

/// Reads four tiles with a verdict before or after them, such as `one away: A, B, C, D` or `a b c d wrong`.
pub fn parse_turn(board: &Board, text: &str) -> Result<Turn, Error> {
    parse_move(board, text).map(|(turn, _)| turn)
}

/// A title or a colour in place of the verdict says that the tiles are a group, and comes back with the turn.
pub(crate) fn parse_move(board: &Board, text: &str) -> Result<(Turn, Option<Category>), Error> {
    let judged = with_verdict(board, text).map(|turn| (turn, None));
    // A mistyped verdict must not pass for a title, so a title is in capitals or comes with a colour.
    match split_label(text).filter(|(label, _)| judged.is_err() && label.is_certain()) {
        Some((label, tiles)) => {
            let guess = parse_guess(board, tiles)?;
            Ok((Turn { guess, verdict: Verdict::Correct }, Some(label.of(guess))))
        }
        None => judged,
    }
}

fn with_verdict(board: &Board, text: &str) -> Result<Turn, Error> {
    let turn = |(verdict, tiles)| Ok(Turn { guess: parse_guess(board, tiles)?, verdict });
    // WRONG can be a tile too, so both ends get a try.
    let readings = split_verdict(text, |words| words.parse().ok()).map(turn);
    let unknown = || Error::UnknownVerdict(text.trim().chars().take(MAX_TILE_CHARS).collect());
    readings.find_or_first(Result::is_ok).unwrap_or_else(|| Err(unknown()))
}

/// Whether a line of a paste is a guess with its verdict, and not tiles that include one like WRONG.
pub(super) fn reads_as_turn(line: &str) -> bool {
    split_verdict(line, Verdict::spelt_out).any(|(_, tiles)| {
        let count = loose_tiles(tiles).len();
        let marks = |text: &str| text.matches([':', '=']).count();
        let is_marked = marks(line) > marks(tiles) && (count > 1 || tiles.contains(['/', '+']));
        let is_row = [GROUP_SIZE, 2 * GROUP_SIZE, TILES].contains(&loose_tiles(line).len()) && count != GROUP_SIZE;
        is_marked || (GROUP_SIZE..3 * GROUP_SIZE).contains(&count) && !is_row
    })
}

/// The tiles of a line that marks a group as correct, read without a board.
pub(super) fn correct_tiles(line: &str) -> Option<Vec<String>> {
    if let Some(titled) = Titled::read(line) {
        return Some(titled.tiles);
    }
    let (_, tiles) = split_verdict(line, Verdict::spelt_out).find(|(verdict, _)| *verdict == Verdict::Correct)?;
    Some(loose_tiles(tiles))
}

pub(super) fn loose_tiles(text: &str) -> Vec<String> {
    match separator(&[text]) {
        Some(separator) => cells(text, separator).into_iter().filter(|cell| !cell.is_empty()).collect(),
        None => {
            Some(between_gaps(text)).filter(|tiles| tiles.len() >= GROUP_SIZE).unwrap_or_else(|| between_spaces(text))
        }
    }
}

/// Each way to read a verdict off one end of `line`, longest verdict first, with the rest of the line.
fn split_verdict(line: &str, read: fn(&str) -> Option<Verdict>) -> impl Iterator<Item = (Verdict, &str)> {
    const LONGEST_VERDICT_BYTES: usize = 24;
    let line = line.trim();
    let cuts = line.char_indices().filter(|&(_, c)| c.is_whitespace() || ":=,;|(".contains(c)).map(|(at, _)| at);
    let sides = cuts.map(|at| line.split_at(at)).flat_map(|(before, after)| [(before, after), (after, before)]);
    let short = sides.filter(|(verdict, _)| verdict.len() <= LONGEST_VERDICT_BYTES);
    let readings = short.filter_map(move |(verdict, tiles)| Some((verdict, read(verdict)?, tiles)));
    // Punctuation stays with the tiles as long as it can, since a tile may be nothing else.
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let ordered =
        readings.sorted_by_key(move |(verdict, ..)| (usize::MAX - letters(verdict), usize::MAX - verdict.len()));
    ordered.map(|(_, verdict, tiles)| (verdict, tiles.trim_matches(|c: char| c.is_whitespace() || ":=,;|".contains(c))))
}

/// Splits `words` into `count` different tiles, if that can be done.
fn segment(board: &Board, words: &[&str], count: usize) -> Option<TileSet> {
    const MOST_WORDS: usize = 12;
    if count == 0 {
        return words.is_empty().then_some(TileSet::EMPTY);
    }
    (1..=words.len().min(MOST_WORDS)).find_map(|length| {
        let tile = board.find(&words[..length].join(" "))?;
        let rest = segment(board, &words[length..], count - 1)?;
        (!rest.contains(tile)).then_some(rest | TileSet::only(tile))
    })
}

/// Joins the words that make up tiles, so that an error names only what is really unknown.
fn longest_matches(board: &Board, mut words: &[String]) -> Vec<String> {
    let mut tiles = Vec::new();
    while !words.is_empty() {
        let is_tile = |&length: &usize| board.find(&words[..length].join(" ")).is_some();
        let length = (1..=words.len().min(GROUP_SIZE)).rev().find(is_tile).unwrap_or(1);
        tiles.push(words[..length].join(" "));
        words = &words[length..];
    }
    tiles
}
