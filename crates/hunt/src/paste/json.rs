//! Guesses as JSON: objects with a table's names, and the shapes that the games store.

use itertools::Itertools;
use serde_json::Value;

use super::PasteError;
use super::rows::Row;
use super::shape::Found;
use super::table::{Cell, Columns};
use super::tokens::{Form, Number};
use crate::Game;

/// `None` if the text is not JSON. Text above it is taken for a title.
pub fn rows(text: &str, game: Game) -> Option<Result<Found, PasteError>> {
    let opens = |&at: &usize| text[at + 1..].trim_start().starts_with(['"', '\'', '{', '[', '}', ']']);
    let start = text.match_indices(['{', '[']).map(|(at, _)| at).find(opens)?;
    let values: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(&text[start..]).into_iter().collect();
    Some(values.map_err(|error| PasteError::BrokenJson(error.to_string())).and_then(|values| {
        let mut lists = lists_in(&Value::Array(values), game).into_iter();
        match (lists.next(), lists.next()) {
            (Some(only), None) => Ok(only),
            (Some(a), Some(b)) => Err(PasteError::TwoGames(a.rows[0].word.clone(), b.rows[0].word.clone())),
            (None, _) => Err(PasteError::UnknownJson),
        }
    }))
}

/// Every list of guesses, however deep it lies.
fn lists_in(value: &Value, game: Game) -> Vec<Found> {
    let (list, parts) = match value {
        Value::Array(items) => (list_of(items, game), items.iter().collect_vec()),
        Value::Object(fields) => (None, fields.values().collect()),
        _ => return Vec::new(),
    };
    list.map_or_else(|| parts.into_iter().flat_map(|part| lists_in(part, game)).collect(), |list| vec![list])
}

fn list_of(items: &[Value], game: Game) -> Option<Found> {
    let mut found = Found::default();
    let names = items.iter().filter_map(Value::as_object).flat_map(|item| item.keys()).unique().take(100).collect_vec();
    let rows: Vec<_> = if let Some(columns) = Columns::named(&names, game) {
        found.rereading = columns.rereading();
        let row = |item: &Value| columns.row(&names.iter().map(|name| cell(&item[name])).collect_vec(), game);
        items.iter().map(|item| row(item).unwrap_or_else(|| Row { word: item.to_string(), ..Row::default() })).collect()
    } else {
        // With no names, only a fraction shows that these are scores, and nothing shows that numbers are ranks.
        let rows = items.iter().map(|item| stored_rows(item, game)).collect::<Option<Vec<_>>>()?.concat();
        let is_scored = |row: &Row| row.value.is_some_and(|value| value.value.fract() != 0.0);
        (game.rules().scale.is_some() && 2 * rows.iter().filter(|row| is_scored(row)).count() >= rows.len())
            .then_some(rows)?
    };
    for row in rows {
        if row.value.is_some() || row.place.is_some() {
            found.rows.push(row)
        } else {
            found.skipped.push(row.skipped())
        }
    }
    Some(found).filter(|found| !found.rows.is_empty())
}

/// `{word: score}`, `[word, score, rank]`, Cemantix's `{word: [turn, [score, rank]]}` and Semantle's
/// `[score, word, rank, turn]`.
fn stored_rows(item: &Value, game: Game) -> Option<Vec<Row>> {
    let row = |word: &str, [turn, score, rank]: [&Value; 3], is_per_mille| {
        let columns = Columns { word: 0, turn: Some(1), value: 2, rank: Some(3), is_per_mille, ..Columns::default() };
        columns.row(&[Cell::Text(word), cell(turn), cell(score), cell(rank)], game).filter(|_| score.is_number())
    };
    let none = &Value::Null;
    let entry = |(word, value): (&String, &Value)| match value {
        Value::Array(_) => row(word, [&value[0], &value[1][0], &value[1][1]], false),
        _ => row(word, [none, value, none], false),
    };
    match (item, item[0].as_str(), item[1].as_str()) {
        (Value::Object(entries), ..) => entries.iter().map(entry).collect(),
        (_, Some(word), _) => Some(vec![row(word, [none, &item[1], &item[2]], false)?]),
        (_, _, word) => Some(vec![row(word?, [&item[3], &item[0], &item[2]], true)?]),
    }
}

fn cell(value: &Value) -> Cell<'_> {
    let Some(value) = value.as_f64() else { return Cell::Text(value.as_str().unwrap_or_default()) };
    let is_exact_with = |&decimals: &u8| {
        let unit = 10_f64.powi(decimals.into());
        (value * unit).round() / unit == value
    };
    let decimals = (0..9).find(is_exact_with).unwrap_or(9);
    Cell::Number(Number {
        value,
        form: if decimals == 0 { Form::Whole } else { Form::Decimal(decimals) },
        is_hyphenated: false,
    })
}
