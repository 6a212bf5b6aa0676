//! Tables that name their columns, from a spreadsheet or as JSON. The names settle what the values alone cannot.

use hotter_lexicon::{SEPARATORS, TITLE_LINES, split_row};
use itertools::Itertools;
use serde_json::{Map, Value};

use super::labels;
use crate::Game;

const WORD: [&str; 6] = ["word", "words", "mot", "palavra", "guess", "guesses"];
const SCORE: [&str; 6] = ["score", "similarity", "cosine", "temperature", "température", "°c"];
const RANK: [&str; 10] =
    ["rank", "rang", "distance", "proximity", "closeness", "away", "percentile", "getting close?", "‰", "position"];
const TURN: [&str; 10] = ["#", "n", "no", "nº", "number", "turn", "attempt", "guess number", "guess #", "guess"];

/// Where each thing is in a row.
struct Columns {
    count: usize,
    turn: Option<usize>,
    word: usize,
    score: Option<usize>,
    rank: Option<usize>,
}

/// The text with each row rewritten as games show one, and on the same line as before.
pub fn in_game_order(text: &str, game: Game) -> Option<String> {
    if let Ok(objects) = serde_json::from_str::<Vec<Map<String, Value>>>(text) {
        return of_objects(&objects, game);
    }
    let lines = text.lines().collect_vec();
    let heading =
        |(at, separator): (usize, char)| Some((at, separator, Columns::named(&split_row(lines[at], separator), game)?));
    let (heading, separator, columns) =
        (0..lines.len().min(TITLE_LINES)).cartesian_product(SEPARATORS).find_map(heading)?;
    let rewritten = |&line: &&str| columns.row(&split_row(line, separator), game).unwrap_or_else(|| line.to_owned());
    let rows = lines[heading + 1..].iter().map(rewritten);
    Some(lines[..heading].iter().map(|&line| line.to_owned()).chain([String::new()]).chain(rows).join("\n"))
}

fn of_objects(objects: &[Map<String, Value>], game: Game) -> Option<String> {
    let names = objects.iter().flat_map(Map::keys).unique().take(100).cloned().collect_vec();
    let Some(columns) = Columns::named(&names, game) else {
        // Guesses that lack their values give nothing. Other objects may hold words as their keys.
        return names.iter().any(|name| WORD.contains(&name.as_str())).then(String::new);
    };
    let cell = |value: Option<&Value>| match value {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    };
    let cells = |object: &Map<_, _>| names.iter().map(|name| cell(object.get(name))).collect_vec();
    Some(objects.iter().map(|object| columns.row(&cells(object), game).unwrap_or_default()).join("\n"))
}

/// A spreadsheet may show a decimal comma, and a negative number in brackets or with its sign last.
fn plain_number(cell: &str) -> String {
    let negated = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')')).or(cell.strip_suffix('-'));
    negated.map_or(cell.to_owned(), |size| format!("-{size}")).replace(',', ".")
}

impl Columns {
    fn named(heading: &[String], game: Game) -> Option<Self> {
        let heading = heading.iter().map(|name| name.to_lowercase().replace('_', " ")).collect_vec();
        let find = |names: &[&str]| names.iter().find_map(|name| heading.iter().position(|cell| cell == name));
        let word = find(&WORD)?;
        let (score, rank) = match game.rules().scale {
            Some(_) => (Some(find(&SCORE)?), find(&RANK)),
            None => (None, Some(find(&RANK).or(find(&SCORE))?)),
        };
        Some(Self { count: heading.len(), turn: find(&TURN).filter(|&turn| turn != word), word, score, rank })
    }

    /// `None` for a row that does not fit the heading, such as one whose decimal comma was taken for a separator.
    fn row(&self, cells: &[String], game: Game) -> Option<String> {
        // Empty cells at the end of a row are often trimmed off.
        let has_values = cells.len() > self.word.max(self.score.or(self.rank)?);
        if !has_values || cells.len() > self.count || !cells[self.word].contains(char::is_alphabetic) {
            return None;
        }
        let turn = self.turn.and_then(|at| cells.get(at)?.trim_start_matches('#').parse::<f64>().ok());
        let score = self.score.map(|at| plain_number(&cells[at]));
        let is_place =
            |cell: &str| cell.ends_with("/1000") || labels::place(cell.trim_matches(['(', ')']), game).is_some();
        // Under a name that we do not know, a whole number just after the score is still a rank.
        let after_score = self.score.map(|at| at + 1).filter(|&at| Some(at) != self.turn);
        let rank =
            self.rank.or(after_score.filter(|&at| cells.get(at).is_some_and(|cell| cell.parse::<u32>().is_ok())));
        let labels = (0..cells.len()).filter(|&at| Some(at) != rank && at != self.word && is_place(&cells[at]));
        let places = rank.filter(|&at| at < cells.len()).into_iter().chain(labels);
        let start = turn.map(|turn| turn.to_string()).into_iter().chain([cells[self.word].clone()]).chain(score);
        Some(start.chain(places.map(|at| cells[at].clone())).join("\t"))
    }
}
