//! Boards and games in progress as players give them.

mod cells;
mod guess;
mod surroundings;

use hotter_lexicon::without_wrapping;
use itertools::Itertools;
use serde_json::Value;

use crate::archive::scalar;
use crate::board::identity;
use crate::{Archive, Board, Error, GROUP_SIZE, TILES, Turn, Verdict};
use cells::{cells, separator};
pub use guess::{parse_guess, parse_turn};
use surroundings::{is_empty_or_comment, without_page_text};

/// The longest text that is read as a board, in bytes.
pub const MAX_PASTE_BYTES: usize = 64 << 10;

/// A board, and what has been played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    /// The tiles.
    pub board: Board,
    /// The guesses in order. [`Session::replay`](crate::Session::replay) checks that they agree.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Paste {
    /// Reads tiles one to a line, or between commas, semicolons, tabs or spaces; or a puzzle in JSON, whose answer
    /// is dropped. Lines such as `one away: A, B, C, D` give the game so far, as do groups copied from the page.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(Error::LongPaste);
        }
        let text = without_wrapping(text);
        if is_json(text) {
            return Ok(Self { board: json_board(text)?, turns: Vec::new() });
        }
        let unix = without_brackets(text).replace("\r\n", "\n").replace('\u{a0}', " ");
        let lines = unix.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text });
        let lines = lines.filter(|line| !is_empty_or_comment(line.text));
        let (played, shown): (Vec<_>, Vec<_>) = lines.partition(|line| guess::reads_as_turn(line.text));

        let (mut tiles, found) = tiles_and_found_groups(without_page_text(shown), &played);
        // A group that has been found is gone from the page, so its line may be the only place that names its tiles.
        if tiles.len() < TILES && tiles.len().is_multiple_of(GROUP_SIZE) {
            tiles.extend(tiles_only_in(&played, &tiles));
        }
        let board = Board::new(tiles)?;
        let on_line = |line: &Line, cause| Error::OnLine { line: line.number, cause: Box::new(cause) };
        let mut turns: Vec<Turn> =
            played.iter().map(|line| parse_turn(&board, line.text).map_err(|e| on_line(line, e))).try_collect()?;
        // The page does not say when its groups were found, and mistakes may use their tiles, so they go last.
        for tiles in found {
            turns.push(Turn { guess: board.group(&tiles)?, verdict: Verdict::Correct });
        }
        Ok(Self { board, turns })
    }
}

/// Whether `text` is more likely a Connections board, even a faulty one, than a guessing game.
pub fn looks_like_board(text: &str) -> bool {
    if text.len() > MAX_PASTE_BYTES && !is_json(text) {
        return false;
    }
    // Every guess of a guessing game comes with a number, where hardly any tile is one.
    let is_score = |word: &&str| word.ends_with(|c: char| c.is_ascii_digit()) || word.eq_ignore_ascii_case("cold");
    let scores = text.split(|c: char| c.is_whitespace() || c == ',').filter(is_score).count();
    let has_field = |field: &str| text.contains(&format!("\"{field}\""));
    if is_json(text) && ["answers", "categories", "groups"].into_iter().any(has_field) {
        return true;
    }
    match Paste::parse(text) {
        Ok(_) => scores <= GROUP_SIZE,
        Err(Error::TileCount { found, .. }) => scores <= 1 && (12..=20).contains(&found),
        Err(Error::LongPaste | Error::LongTile(_) | Error::NotAPuzzle(_)) => false,
        Err(_) => scores <= 1,
    }
}

/// A tile may be a lone bracket, so the first character does not settle it.
fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    ["{\"", "[\"", "[{", "[["].contains(&start.as_str()) && text.contains('"')
}

/// A list as Python prints it, or just in brackets, becomes one with commas.
fn without_brackets(text: &str) -> String {
    let inner = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let Some(inner) = inner.filter(|inner| inner.matches(',').count() >= TILES - 1) else { return text.to_owned() };
    let unquoted = |cell: &str| {
        let cell = cell.trim_matches(|c: char| c.is_whitespace() || "[]".contains(c));
        cell.strip_prefix('\'').and_then(|cell| cell.strip_suffix('\'')).unwrap_or(cell).to_owned()
    };
    inner.split(',').map(unquoted).join(",")
}

fn json_board(text: &str) -> Result<Board, Error> {
    let whole: Value = serde_json::from_str(text).unwrap_or_default();
    let rows = [&whole, &whole["words"], &whole["tiles"]].into_iter().find_map(Value::as_array).into_iter().flatten();
    let cells = rows.flat_map(|row| row.as_array().map_or(std::slice::from_ref(row), Vec::as_slice));
    match cells.map(scalar).collect::<Option<Vec<_>>>() {
        Some(tiles) if !tiles.is_empty() => Board::new(tiles),
        _ => Ok(Archive::parse(text)?.only()?.board),
    }
}

/// Tries each layout in turn. If none gives a board, the likeliest is returned so that the error is about that.
fn tiles_and_found_groups(lines: Vec<Line>, played: &[Line]) -> (Vec<String>, Vec<Vec<String>>) {
    let texts = lines.iter().map(|line| line.text).collect_vec();
    let one_to_a_line = cells::one_to_a_line(&texts);
    if let Some(page) = copied_page(&texts) {
        return page;
    }
    if texts.len() == TILES {
        return (one_to_a_line, Vec::new());
    }
    let is_full = |tiles: &Vec<String>| tiles.len() + tiles_only_in(played, tiles).len() == TILES;
    let mut layouts = vec![one_to_a_line];
    if let Some(separator) = separator(&texts) {
        let rows = texts.iter().map(|text| cells(text, separator)).collect_vec();
        // A title above a grid is a row with one cell.
        let grid = rows.iter().skip_while(|row| row.len() == 1).flatten().cloned().collect();
        let without_gaps = rows.iter().flatten().filter(|cell| !cell.is_empty()).cloned().collect();
        layouts.splice(0..0, [rows.concat(), grid, without_gaps]);
    } else if texts.len() <= 2 * GROUP_SIZE {
        let spaced = [cells::between_gaps, cells::between_spaces].map(|split| texts.iter().copied().flat_map(split));
        layouts.splice(0..0, spaced.map(Vec::from_iter).into_iter().filter(|tiles| tiles.len() > texts.len()));
    }
    let likeliest = layouts.iter().position(is_full).unwrap_or(0);
    (layouts.swap_remove(likeliest), Vec::new())
}

/// The page shows each group found as a title above its tiles with commas, and then the rest one to a line.
fn copied_page(lines: &[&str]) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let (mut found, mut rest) = (Vec::new(), lines);
    while let [_title, members, after @ ..] = rest
        && rest.len() + GROUP_SIZE * found.len() != TILES
        && let tiles = cells(members, ',')
        && tiles.len() == GROUP_SIZE
    {
        found.push(tiles);
        rest = after;
    }
    let tiles = [found.concat(), cells::one_to_a_line(rest)].concat();
    (!found.is_empty() && tiles.len() == TILES).then_some((tiles, found))
}

/// The tiles of groups marked correct, where none of them is among `tiles`.
fn tiles_only_in(played: &[Line], tiles: &[String]) -> Vec<String> {
    let shown = tiles.iter().map(|tile| identity(tile)).collect_vec();
    let groups = played.iter().filter_map(|line| guess::correct_tiles(line.text));
    let absent = groups.filter(|group| !group.iter().any(|tile| shown.contains(&identity(tile))));
    absent.flatten().unique_by(|tile| identity(tile)).collect()
}
