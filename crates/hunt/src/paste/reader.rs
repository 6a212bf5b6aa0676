//! Gathering tokens into guesses: each is a word followed by its values, perhaps after its number.

use itertools::Itertools;

use super::tokens::{Form, Kind, Number, Token};
use super::{Skipped, labels};
use crate::{Clue, Error, Game, Place};

/// No model has more words.
const MAX_RANK: f64 = hotter_vectors::MAX_WORDS as f64;

/// A word with the values that have followed it so far.
pub struct Record {
    pub clue: Clue,
    pub attempt: Option<f64>,
    /// The word's last token.
    pub last: Token,
    pub starts_line: bool,
}

impl Record {
    pub fn has_value(&self) -> bool {
        self.clue.score.is_some() || self.clue.place.is_some()
    }
}

/// The words with their values, and the values that belong to no word.
pub fn read(tokens: &[Token], game: Game) -> Result<(Vec<Record>, Skipped), Error> {
    Reader { game, scores: game.rules().scale.is_some(), tokens, records: Vec::new(), strays: Vec::new() }.read()
}

struct Reader<'a> {
    game: Game,
    scores: bool,
    tokens: &'a [Token],
    records: Vec<Record>,
    strays: Skipped,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<(Vec<Record>, Skipped), Error> {
        let numbered = self.is_numbered();
        let mut attempt = None;
        let mut passed_over = None;
        for (at, token) in self.tokens.iter().enumerate() {
            if let Some(row) = self.wordless_row(at) {
                self.strays.push((token.line, row.iter().join(" ")));
                passed_over = Some(token.line);
            }
            match &token.kind {
                _ if passed_over == Some(token.line) => {}
                Kind::Number(number) if self.is_attempt(at, numbered) => attempt = Some(number.value),
                Kind::Number(number) => self.take_number(*number, token.line)?,
                Kind::Text(text) => match self.label_at(at) {
                    Some(place) => self.take_label(place),
                    None if text.contains(char::is_alphanumeric) => self.take_word(text, at, attempt.take()),
                    None => {}
                },
            }
        }
        Ok((self.records, self.strays))
    }

    fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.tokens[at - 1].line < self.tokens[at].line
    }

    /// A line like "1984 12.30" that starts at `at`. Its guess is a number, which is not the last guess's rank.
    fn wordless_row(&self, at: usize) -> Option<&'a [Token]> {
        let is_awaited = self.records.last().is_some_and(|record| record.clue.score.is_none());
        let rest = Some(&self.tokens[at..]).filter(|_| self.scores && self.starts_line(at) && !is_awaited)?;
        let row = rest.chunk_by(|a, b| a.line == b.line).next()?;
        let is_word = |token: &Token| token.text().is_some_and(|text| labels::place(text, self.game).is_none());
        let (before, rest) = row.split_at(row.iter().position(|token| token.has_form(Form::Decimal))?);
        let is_number = |token: &Token| token.has_form(Form::Whole);
        (!before.is_empty() && before.iter().all(is_number) && !rest.iter().any(is_word)).then_some(row)
    }

    /// Whether a whole number stands before the first guess.
    fn is_numbered(&self) -> bool {
        let is_value =
            |token: &Token| token.number().is_some_and(|number| !self.scores || number.form == Form::Decimal);
        let first_value = self.tokens.windows(2).position(|pair| pair[0].text().is_some() && is_value(&pair[1]));
        let before = self.tokens[..first_value.unwrap_or(0)].iter().rev();
        self.scores
            && before.skip_while(|token| token.text().is_some()).take(1).any(|token| token.has_form(Form::Whole))
    }

    fn is_attempt(&self, at: usize, numbered: bool) -> bool {
        let token = &self.tokens[at];
        let Some(next) = self.tokens.get(at + 1).filter(|next| next.text().is_some()) else { return false };
        let is_whole = token.has_form(Form::Whole) || token.has_form(Form::Hashed) && next.line == token.line;
        let awaited = self.records.last().is_some_and(|record| !record.has_value() && record.last.line == token.line);
        let leads_row = self.starts_line(at) && next.line == token.line && next.text() != Some("away");
        let follows_rule = numbered && (self.starts_line(at) || next.line == token.line);
        is_whole && !awaited && (leads_row || follows_rule) && self.label_at(at + 1).is_none()
    }

    /// "cold" is a label unless it is part of a guess, which has a value of its own after it.
    fn label_at(&self, at: usize) -> Option<Place> {
        let token = &self.tokens[at];
        let place = labels::place(token.text()?, self.game)?;
        let word = self.tokens[at..].iter().take(4).take_while(|next| next.cell == token.cell && next.text().is_some());
        let after = at + word.count();
        let has_own_number = self.tokens.get(after).and_then(Token::number).is_some_and(|number| {
            let leads_row = self.starts_line(after)
                && self.tokens.get(after + 1).is_some_and(|next| next.line == self.tokens[after].line);
            let shares_row = self.starts_line(at) && self.tokens[after].line == token.line;
            number.form == Form::Decimal || shares_row || !self.scores && !leads_row
        });
        let next = self.tokens.get(at + 1).filter(|next| next.line == token.line);
        let has_own_label = next
            .and_then(Token::text)
            .and_then(|text| labels::place(text, self.game))
            .is_some_and(|next| place != Place::Cold || token.text() != Some("--") || next == Place::Refused);
        let is_icon = !token.text()?.contains(char::is_alphanumeric);
        // With one value to a guess, a label on a new line after a value can only be the next guess.
        let is_next = !self.scores && self.starts_line(at) && self.records.last().is_some_and(Record::has_value);
        (is_icon || !has_own_number && !has_own_label && !is_next).then_some(place)
    }

    fn take_word(&mut self, text: &str, at: usize, attempt: Option<f64>) {
        let (token, starts_line) = (&self.tokens[at], self.starts_line(at));
        match self.records.last_mut() {
            Some(record) if !record.has_value() && record.last.cell == token.cell => {
                record.clue.word.extend([" ", text]);
                record.last = token.clone();
            }
            Some(record) if text == "away" && record.has_value() && !starts_line => {}
            _ => {
                let clue = Clue { word: text.into(), line: Some(token.line), ..Clue::default() };
                let starts_line = starts_line || attempt.is_some();
                self.records.push(Record { clue, attempt, last: token.clone(), starts_line });
            }
        }
    }

    fn take_label(&mut self, place: Place) {
        // A band says more than "--", and a number more than either.
        if let Some(record) =
            self.records.last_mut().filter(|record| matches!(record.clue.place, None | Some(Place::Cold)))
        {
            record.clue.place = Some(place);
        }
    }

    fn take_number(&mut self, number: Number, line: usize) -> Result<(), Error> {
        let Some(Record { clue, last, .. }) = self.records.last_mut() else { return Ok(()) };
        let rank = number.value as u32;
        match number.form {
            Form::Decimal if self.scores && clue.score.is_none() => clue.score = Some(number.value),
            // On a later line a whole number is more likely a row's number than a score.
            Form::Whole if self.scores && clue.score.is_none() => {
                clue.score = Some(number.value).filter(|_| last.line == line)
            }
            Form::Decimal if self.scores => self.strays.push((line, format!("{:.2}", number.value))),
            _ if clue.place.is_some() => self.strays.extend((!self.scores).then(|| (line, number.value.to_string()))),
            _ if !(0.0..=MAX_RANK).contains(&number.value) && self.scores => {}
            _ if !(0.0..=MAX_RANK).contains(&number.value) || number.form == Form::Decimal => {
                return Err(Error::NotARank { line, value: number.value, game: self.game });
            }
            Form::OutOfThousand => clue.place = Some(Place::OutOfThousand(rank)),
            _ => clue.place = Some(Place::Number(rank)),
        }
        Ok(())
    }
}
