//! Boards as programs write them.

use itertools::Itertools;
use serde_json::Value;

use crate::archive::scalar;
use crate::{Archive, Board, Error, Paste, SavedBoard, TILES};

/// A tile may be a lone bracket, so the first character does not settle it.
pub fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    ["{\"", "[\"", "[{", "[["].contains(&start.as_str()) && text.contains('"')
}

pub fn read(text: &str) -> Result<Paste, Error> {
    if SavedBoard::is_save(text) {
        return SavedBoard::read(text)?.try_into();
    }
    let whole: Value = serde_json::from_str(text).unwrap_or_default();
    let rows = [&whole, &whole["words"], &whole["tiles"]].into_iter().find_map(Value::as_array).into_iter().flatten();
    let cells = rows.flat_map(|row| row.as_array().map_or(std::slice::from_ref(row), Vec::as_slice));
    match cells.map(scalar).collect::<Option<Vec<_>>>() {
        Some(tiles) if !tiles.is_empty() => Ok(Board::new(tiles)?.into()),
        _ => Ok(Archive::parse(text)?.only()?.board.into()),
    }
}

/// A list as Python prints it, or just in brackets, becomes one with commas.
pub fn without_brackets(text: &str) -> String {
    let inner = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let Some(inner) = inner.filter(|inner| inner.matches(',').count() >= TILES - 1) else { return text.to_owned() };
    let unquoted = |cell: &str| {
        let cell = cell.trim_matches(|c: char| c.is_whitespace() || "[]".contains(c));
        cell.strip_prefix('\'').and_then(|cell| cell.strip_suffix('\'')).unwrap_or(cell).to_owned()
    };
    inner.split(',').map(unquoted).join(",")
}
