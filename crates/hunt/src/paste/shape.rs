//! Telling guesses from their surroundings, by how unlike the other rows each one is.

use foldhash::{HashMap, HashSet};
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
/// Unread text that comes so many times is a label that we do not know.
const A_LABEL: usize = 3;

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
    is_run_on: bool,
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
    let Some(page) = Page::new(grammar, &rows) else { return Found::default() };
    let (mut found, mut surroundings) = (Found::default(), HashSet::default());
    for row in rows {
        let doubt = page.doubt(&row);
        if doubt < DOUBTFUL {
            found.rows.push(row);
            continue;
        }
        surroundings.insert(row.line);
        let is_alone = row.line.is_none_or(|line| !page.strays.contains_key(&line));
        if doubt == DOUBTFUL || is_decimal(&row) || row.line > page.top && !row.is_marked && is_alone {
            found.skipped.push(row.skipped());
        }
    }
    let strays = page.strays.iter().map(|(&line, tokens)| (Some(line), tokens, tokens.iter().join(" "))).collect_vec();
    let repeats = strays.iter().map(|(.., text)| text.clone()).counts();
    for (line, tokens, text) in strays {
        if repeats[&text] < A_LABEL && !surroundings.contains(&line) && could_be_guess(tokens, &text, line < page.top) {
            found.skipped.push(Skipped { line, text });
        }
    }
    found.skipped.sort_by_key(|skipped| skipped.line);
    found
}

/// What each row is compared with.
struct Page<'a> {
    grammar: Grammar<'a>,
    usual: Shape,
    /// The line of the first row that has the usual shape.
    top: Option<usize>,
    /// Whether what has a capital above that line is more likely a counter than a first guess typed on a phone.
    has_counters: bool,
    has_decimals: bool,
    /// The tokens that are in no row, by their lines.
    strays: HashMap<usize, Vec<&'a Token>>,
}

impl<'a> Page<'a> {
    fn new(grammar: Grammar<'a>, rows: &[Row]) -> Option<Self> {
        let usual = usual_shape(rows)?;
        let top = rows.iter().position(|row| shape_of(row) == usual)?;
        let mut is_read = vec![false; grammar.tokens.len()];
        rows.iter().for_each(|row| is_read[row.span.clone()].fill(true));
        let mut strays = HashMap::<_, Vec<_>>::default();
        for (token, _) in grammar.tokens.iter().zip(is_read).filter(|(_, is_read)| !is_read) {
            strays.entry(token.line).or_default().push(token);
        }
        let has_counters = usual.case == Case::Lower && (top > 1 || usual.layout != Layout::OneLine);
        Some(Self {
            grammar,
            usual,
            top: rows[top].line,
            has_counters,
            has_decimals: rows.iter().any(is_decimal),
            strays,
        })
    }

    /// How many signs there are that a row is no guess. A win has to be beyond doubt, so it counts as one.
    fn doubt(&self, row: &Row) -> usize {
        let (shape, usual, words) = (shape_of(row), self.usual, row.word.split(' ').count());
        let beside = row.line.and_then(|line| self.strays.get(&line)).map_or(&[][..], Vec::as_slice);
        let is_amid_text =
            !self.grammar.starts_line(row.span.start) || beside.iter().any(|token| token.kind.number().is_some());
        let is_in_prose = !beside.is_empty() && is_amid_text || shape.is_run_on && !usual.is_run_on;
        let is_win = row.value.is_some_and(|value| self.grammar.game.is_winning_value(value.value));
        let is_plain = shape.case == Case::Lower && shape.is_marked <= usual.is_marked;
        let is_caption = shape.is_marked || row.word.split(' ').skip(1).any(|word| case_of(word) == Case::Lower);
        let oddities = [
            shape.layout != usual.layout,
            shape.is_numbered != usual.is_numbered,
            shape.is_marked != usual.is_marked,
            shape.case != usual.case,
            is_win,
        ];
        let of_counters = [
            shape.is_marked && shape.case != Case::Lower,
            self.has_counters && row.line < self.top,
            self.has_decimals && row.value.is_some(),
            is_in_prose,
            !beside.is_empty(),
        ];
        let count = |signs: &[bool]| signs.iter().filter(|&&sign| sign).count();
        match is_decimal(row) {
            _ if shape.layout == Layout::UnderHeading && !shape.is_marked && !is_win => 0,
            true if (is_plain || !is_caption) && (beside.is_empty() || !is_in_prose) => 0,
            true => count(&oddities) + usize::from(is_in_prose),
            false if is_plain && !is_in_prose && (words == 1 && beside.is_empty() || words <= 2 && !is_win) => 0,
            false => count(&oddities) + count(&of_counters) + words - 1,
        }
    }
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
            Case::Lower if row.is_run_on => 4,
            Case::Lower => 10,
            Case::Capitalised if !row.is_marked => 4,
            Case::Capitalised => 3,
            Case::Upper => 1,
        };
        // Each of these all but settles it.
        let signs = [is_decimal(row), row.layout == Layout::UnderHeading, row.turn.is_some()];
        signs.into_iter().filter(|&sign| sign).fold(by_looks, |vote, _| 20 * vote)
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
    let Row { layout, is_marked, is_run_on, .. } = *row;
    Shape { layout, is_numbered: row.turn.is_some(), is_marked, is_run_on, case: case_of(&row.word) }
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
