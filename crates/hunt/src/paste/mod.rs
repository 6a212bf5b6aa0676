//! One reader for every game's table, however it was copied.
//!
//! Layouts differ only in their separators. Once those are gone, each is a word followed by its values, perhaps
//! after the guess's number.

mod banner;
mod columns;
mod detect;
mod labels;
mod tokens;

use itertools::Itertools;

use crate::{Clue, Error, Game, Landmark, MAX_CLUES, Place};
pub(crate) use banner::BANNER_RANKS;
pub use detect::detect_game;
use tokens::{Form, Kind, Number, Token};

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

/// A word with the values that have followed it so far.
struct Record {
    clue: Clue,
    attempt: Option<f64>,
    /// The word's last token.
    last: Token,
    starts_line: bool,
}

impl Record {
    fn has_value(&self) -> bool {
        self.clue.score.is_some() || self.clue.place.is_some()
    }
}

impl Paste {
    /// Reads a copied table, typed lines or a spreadsheet's rows.
    pub fn read(text: &str, game: Game) -> Result<Self, Error> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(Error::PasteTooLarge);
        }
        let scores = game.rules().scale.is_some();
        let mut tokens = tokens::tokenise(text, scores);
        let banner = if scores { banner::extract(&mut tokens) } else { Vec::new() };
        let tokens = &columns::word_first(&without_counters(tokens, game), game);
        let (records, mut skipped) = Reader { game, scores, tokens, records: Vec::new(), strays: Vec::new() }.read()?;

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

/// Drops "GAME: #812" and "GUESSES: 14", though "game 812" is a guess.
fn without_counters(tokens: Vec<Token>, game: Game) -> Vec<Token> {
    let counts = |at: usize| {
        let (Some(name), Some(number)) = (tokens[at].text(), tokens.get(at + 1).and_then(Token::number)) else {
            return false;
        };
        let is_heading = number.form == Form::Hashed || number.value > 100.0 && game.rules().scale.is_some();
        let names_game = name.parse::<Game>().is_ok_and(|named| named != Game::Proximity);
        number.form != Form::Decimal && (labels::is_counter(name) || names_game || labels::is_title(name) && is_heading)
    };
    let kept = (0..tokens.len()).filter(|&at| !(counts(at) || at > 0 && counts(at - 1)));
    kept.map(|at| tokens[at].clone()).collect()
}

struct Reader<'a> {
    game: Game,
    scores: bool,
    tokens: &'a [Token],
    records: Vec<Record>,
    strays: Skipped,
}

impl Reader<'_> {
    fn read(mut self) -> Result<(Vec<Record>, Skipped), Error> {
        let numbered = self.is_numbered();
        let mut attempt = None;
        for (at, token) in self.tokens.iter().enumerate() {
            match &token.kind {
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
            _ if number.value < 0.0 && self.scores => {}
            _ if number.value < 0.0 || number.form == Form::Decimal => {
                return Err(Error::NotARank { line, value: number.value, game: self.game });
            }
            Form::OutOfThousand => clue.place = Some(Place::OutOfThousand(rank)),
            _ => clue.place = Some(Place::Number(rank)),
        }
        Ok(())
    }
}
