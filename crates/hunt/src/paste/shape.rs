//! Telling guesses from their surroundings, by how unlike the other rows each one is.

use foldhash::HashMap;
use itertools::Itertools;

use super::rows::{Grammar, Layout, Row};
use super::table::Headed;
use super::tokens::{Form, Token};
use super::{Rereading, Skipped};
use crate::Game;

/// A row with this much against it is set aside, and a counter or prose with more is not worth a mention.
const DOUBTFUL: usize = 2;
/// Unread text of more words than this is prose.
const MOST_WORDS: usize = 3;

/// The guesses of a paste, before they are looked at together.
#[derive(Default)]
pub struct Found {
    pub rows: Vec<Row>,
    pub skipped: Vec<Skipped>,
    pub rereading: Option<Rereading>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    layout: Layout,
    is_numbered: bool,
    is_marked: bool,
    case: Case,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Lower,
    Capitalised,
    Upper,
}

/// Reads the tokens by the grammar that explains most of them, and by the plainest where several do.
pub fn best_reading(tokens: &[Token], headed: Headed, game: Game) -> Found {
    let grammars = [(false, false), (false, true), (true, false), (true, true)];
    let readings = grammars.map(|(value_first, numbered)| {
        let grammar = Grammar { tokens, game, value_first, numbered };
        let found =
            sift(grammar, headed.rows.iter().cloned().merge_by(grammar.rows(), |a, b| a.line < b.line).collect());
        Found { rereading: value_first.then_some(Rereading::ValuesFirst).or(headed.rereading), ..found }
    });
    let explained = |found: &Found| {
        found.rows.iter().map(|row| row.span.len().saturating_sub(row.word.matches(' ').count())).sum::<usize>()
    };
    readings.into_iter().rev().max_by_key(explained).unwrap_or_default()
}

fn sift(grammar: Grammar, rows: Vec<Row>) -> Found {
    let Grammar { tokens, game, .. } = grammar;
    let Some(usual) = usual_shape(&rows) else { return Found::default() };
    let mut is_read = vec![false; tokens.len()];
    rows.iter().for_each(|row| is_read[row.span.clone()].fill(true));
    let strays = tokens.iter().zip(is_read).filter(|(_, is_read)| !is_read).map(|(token, _)| token).collect_vec();
    let strays: HashMap<_, _> = strays.chunk_by(|a, b| a.line == b.line).map(|line| (line[0].line, line)).collect();

    let top = rows.iter().position(|row| shape_of(row) == usual).unwrap_or(0);
    let (top_line, has_decimals) = (rows[top].line, rows.iter().any(is_decimal));
    // Games show guesses in lower case, and a phone gives a capital only to the first one that is typed.
    let has_counters = usual.case == Case::Lower && (top > 1 || usual.layout != Layout::OneLine);
    let doubt = |at: usize, row: &Row| {
        let (shape, words) = (shape_of(row), row.word.split(' ').count());
        let beside = row.line.and_then(|line| strays.get(&line)).copied().unwrap_or_default();
        let is_in_prose = !beside.is_empty()
            && (!grammar.starts_line(row.span.start) || beside.iter().any(|token| token.kind.number().is_some()));
        let is_plain = shape.case == Case::Lower && shape.is_marked <= usual.is_marked && !is_in_prose;
        let is_win = row.value.is_some_and(|value| game.is_winning_value(value.value));
        let differences =
            [shape.layout != usual.layout, shape.is_numbered != usual.is_numbered, shape.is_marked != usual.is_marked];
        let count = |signs: &[bool]| signs.iter().filter(|&&sign| sign).count();
        if is_decimal(row) {
            return if shape.is_marked && !is_plain { count(&differences) } else { 0 };
        } else if is_plain && (words == 1 && beside.is_empty() || words <= 2 && !is_win) {
            return 0;
        }
        let signs = [
            shape.case != usual.case,
            shape.is_marked && shape.case != Case::Lower,
            has_counters && at < top,
            has_decimals && row.value.is_some(),
            is_win,
            is_in_prose,
            !beside.is_empty(),
        ];
        count(&differences) + count(&signs) + words - 1
    };

    let mut found = Found::default();
    for (at, row) in rows.into_iter().enumerate() {
        match doubt(at, &row) {
            ..DOUBTFUL => found.rows.push(row),
            DOUBTFUL => found.skipped.push(row.skipped()),
            _ if is_decimal(&row) || at > top && !row.is_marked && grammar.fills_lines(&row) => {
                found.skipped.push(row.skipped())
            }
            _ => {}
        }
    }
    let texts = strays.into_iter().map(|(line, tokens)| (line, tokens, tokens.iter().join(" "))).collect_vec();
    let repeats = texts.iter().map(|(.., text)| text.clone()).counts();
    for (line, tokens, text) in texts {
        // What comes again and again is a label that we do not know.
        if repeats[&text] == 1 && could_be_guess(tokens, &text, Some(line) < top_line) {
            found.skipped.push(Skipped { line: Some(line), text });
        }
    }
    found.skipped.sort_by_key(|skipped| skipped.line);
    found
}

fn could_be_guess(tokens: &[&Token], text: &str, is_above_table: bool) -> bool {
    let has = |form| tokens.iter().any(|token| token.kind.number().is_some_and(|number| number.form == form));
    let is_title = is_above_table && case_of(text) != Case::Lower && !text.contains(char::is_numeric);
    let words = tokens.iter().filter(|token| token.kind.word().is_some()).count();
    tokens.iter().any(|token| token.kind.is_decimal()) || words <= MOST_WORDS && !is_title && !has(Form::Hashed)
}

/// Counters can outnumber the guesses of a young game, so a row's vote is smaller the more it looks like one.
fn usual_shape(rows: &[Row]) -> Option<Shape> {
    let vote = |row: &Row| {
        let by_looks = match shape_of(row).case {
            Case::Lower => 10,
            Case::Capitalised if !row.is_marked => 4,
            Case::Capitalised => 3,
            Case::Upper => 1,
        };
        by_looks * if is_decimal(row) || row.layout == Layout::UnderHeading { 100 } else { 1 }
    };
    let mut votes: Vec<(Shape, usize)> = Vec::new();
    for row in rows {
        match votes.iter_mut().find(|(shape, _)| *shape == shape_of(row)) {
            Some((_, total)) => *total += vote(row),
            None => votes.push((shape_of(row), vote(row))),
        }
    }
    votes.into_iter().max_by_key(|&(_, total)| total).map(|(shape, _)| shape)
}

fn shape_of(row: &Row) -> Shape {
    Shape { layout: row.layout, is_numbered: row.turn.is_some(), is_marked: row.is_marked, case: case_of(&row.word) }
}

fn case_of(text: &str) -> Case {
    match (text.starts_with(char::is_uppercase), text.contains(char::is_lowercase)) {
        (false, _) => Case::Lower,
        (true, true) => Case::Capitalised,
        (true, false) => Case::Upper,
    }
}

fn is_decimal(row: &Row) -> bool {
    row.value.is_some_and(|value| matches!(value.form, Form::Decimal(_)))
}

impl Row {
    pub fn skipped(&self) -> Skipped {
        let value = self.value.map(|value| value.value.to_string()).or(self.place.map(|place| place.to_string()));
        Skipped { line: self.line, text: [Some(self.word.clone()), value].into_iter().flatten().join(" ") }
    }
}
