//! Matching the grammar's rows in a run of tokens.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{Form, Kind, Number, Token};
use crate::{Game, Place};

const MOST_WORDS: usize = 4;

/// A word with its values, as they were written.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: Option<usize>,
    pub turn: Option<u32>,
    pub word: String,
    /// The score, or the rank in a game of ranks.
    pub value: Option<Number>,
    pub place: Option<Place>,
    pub layout: Layout,
    /// Whether it is written as counters are: `HINTS: 1`, `Game #812`.
    pub is_marked: bool,
    /// Whether only a space parts it from the row before or after it, as in a sentence.
    pub is_run_on: bool,
    /// Its tokens, in free text.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    UnderHeading,
    OneLine,
    LineEach,
}

impl Row {
    /// Takes one more field after the value. A number says more than a band, and a band more than "cold".
    pub fn take_place(&mut self, kind: &Kind, game: Game) -> bool {
        let place = match kind.number() {
            Some(Number { form: Form::Decimal(_), .. } | Number { value: ..0.0, .. }) => None,
            Some(Number { value, form: Form::OutOfThousand, .. }) => Some(Place::OutOfThousand(value as u32)),
            Some(Number { value, .. }) => Some(Place::Number(value as u32)),
            None => kind.label(game).filter(|&label| label != Place::Refused || self.value.is_none()),
        };
        match (self.place, place) {
            (None, _) | (Some(Place::Cold), Some(Place::Band(_))) | (Some(Place::Band(_)), Some(Place::Number(_))) => {
                self.place = place;
                place.is_some()
            }
            _ => kind.label(game).is_some(),
        }
    }
}

/// One way to read free text.
#[derive(Clone, Copy)]
pub struct Grammar<'a> {
    pub tokens: &'a [Token],
    pub game: Game,
    pub value_first: bool,
    /// Whether a number before a word is its turn even on another line, where it could be the last word's rank.
    pub numbered: bool,
}

impl Grammar<'_> {
    pub fn rows(self) -> Vec<Row> {
        let (mut rows, mut at) = (Vec::<Row>::new(), 0);
        while at < self.tokens.len() {
            let follows_row = rows.last().is_some_and(|row| row.span.end == at);
            let may_break = |row: &Row| row.layout == Layout::OneLine || self.starts_line(at);
            let row = self.row_at(at).filter(|row| may_break(row) && (follows_row || !self.goes_on(at)));
            at = row.as_ref().map_or(at + 1, |row| row.span.end);
            rows.extend(row);
        }
        for at in 1..rows.len() {
            let start = rows[at].span.start;
            if rows[at - 1].span.end == start && self.tokens[start - 1].cell == self.tokens[start].cell {
                (rows[at - 1].is_run_on, rows[at].is_run_on) = (true, true);
            }
        }
        rows
    }

    fn row_at(self, start: usize) -> Option<Row> {
        let mut row = Row { turn: self.turn_at(start), ..Row::default() };
        let first = start + usize::from(row.turn.is_some());
        let (word, value) = if self.value_first {
            (self.word_at(self.places_from(first + 1, &mut Row::default()))?, first)
        } else {
            self.word_at(first).map(|word| (word.clone(), word.end))?
        };
        let (named, valued) = (&self.tokens[word.end - 1], self.tokens.get(value)?);
        row.layout = if named.line == valued.line { Layout::OneLine } else { Layout::LineEach };
        (row.value, row.place) = (valued.kind.number(), valued.kind.label(self.game));
        let is_alone = self.starts_line(value) && self.starts_line(value + 1);
        let fits = match (row.value.map(|value| value.form), self.has_scores()) {
            (Some(Form::Decimal(_)), true) => true,
            (Some(Form::Whole) | None, true) => row.layout == Layout::OneLine && !self.value_first,
            (Some(Form::OutOfThousand), _) | (Some(Form::Hashed), true) => false,
            _ => row.layout == Layout::OneLine || is_alone,
        };
        let after_value = self.places_from(value + 1, &mut row);
        row.span = start..if self.value_first { self.places_from(word.end, &mut row) } else { after_value };
        // A number on a line of its own must not take the first words of a sentence below it.
        let fits = fits && (row.layout == Layout::OneLine || !self.value_first || self.starts_line(row.span.end));
        row.word = self.tokens[word].iter().join(" ");
        row.line = Some(named.line);
        row.is_marked = named.is_before_colon || row.value.is_some_and(|value| value.form == Form::Hashed);
        (fits && (row.value.is_some() || valued.kind.label(self.game).is_some())).then_some(row)
    }

    fn turn_at(self, at: usize) -> Option<u32> {
        let (number, next) = (self.kind(at)?.number()?, self.kind(at + 1)?);
        let leads_row =
            if self.value_first { self.has_scores() && next.is_decimal() } else { self.starts_word(at + 1) };
        let (starts_line, shares_line) = (self.starts_line(at), !self.starts_line(at + 1));
        let is_placed = if self.numbered { starts_line || shares_line } else { starts_line && shares_line };
        let is_count = match number.form {
            Form::Whole => true,
            Form::Hashed => shares_line,
            form => form == Form::Decimal(1) && number.value.fract() == 0.0 && starts_line && shares_line,
        };
        (leads_row && is_placed && is_count).then_some(number.value as u32)
    }

    /// "cold" starts a word only if a value of its own follows.
    fn starts_word(self, at: usize) -> bool {
        let has_value = |word: Range<usize>| {
            self.kind(word.end).is_some_and(|next| {
                let is_beside = self.starts_line(at) && !self.starts_line(word.end);
                let is_value = next.number().is_some() || next.label(self.game) == Some(Place::Refused);
                next.is_decimal() || !self.has_scores() || is_beside && is_value
            })
        };
        self.word_at(at).is_some_and(|word| self.tokens[at].kind.label(self.game).is_none() || has_value(word))
    }

    /// The words up to a label, which is part of a phrase only if a score comes next.
    fn word_at(self, at: usize) -> Option<Range<usize>> {
        self.kind(at)?.word()?;
        let end = (at + 1..=at + MOST_WORDS + 1).find(|&next| !self.goes_on(next))?;
        let is_scored = self.kind(end).is_some_and(Kind::is_decimal);
        let label = (at + 1..end).find(|&next| !is_scored && self.tokens[next].kind.label(self.game).is_some());
        Some(at..label.unwrap_or(end)).filter(|word| word.len() <= MOST_WORDS)
    }

    /// Takes the rank and labels that follow a score, and says where they end.
    fn places_from(self, start: usize, row: &mut Row) -> usize {
        let is_place = |&at: &usize| {
            let mut line = self.tokens[at..].iter().take_while(|token| token.line == self.tokens[at].line);
            let is_next_row = self.turn_at(at).is_some()
                || self.starts_word(at)
                || self.starts_line(at) && (self.goes_on(at + 1) || line.any(|token| token.kind.is_decimal()));
            self.has_scores() && !is_next_row && row.take_place(&self.tokens[at].kind, self.game)
        };
        start + (start..self.tokens.len()).take_while(is_place).count()
    }

    /// Whether a word goes on from the word before it.
    fn goes_on(self, at: usize) -> bool {
        let pair = at.checked_sub(1).and_then(|before| self.tokens.get(before..=at));
        pair.is_some_and(|pair| pair[0].cell == pair[1].cell && pair.iter().all(|token| token.kind.word().is_some()))
    }

    /// The end of the text counts too.
    pub fn starts_line(self, at: usize) -> bool {
        at == 0 || at >= self.tokens.len() || self.tokens[at - 1].line < self.tokens[at].line
    }

    fn kind(&self, at: usize) -> Option<&Kind> {
        self.tokens.get(at).map(|token| &token.kind)
    }

    fn has_scores(self) -> bool {
        self.game.rules().scale.is_some()
    }
}
