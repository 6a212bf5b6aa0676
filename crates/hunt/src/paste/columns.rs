//! Putting a spreadsheet's rows in the order that games use: the word, then its values.

use itertools::Itertools;

use super::labels;
use super::tokens::{Form, Kind, Number, Token};
use crate::Game;

pub fn word_first(tokens: &[Token], game: Game) -> Vec<Token> {
    let lines = tokens.chunk_by(|a, b| a.line == b.line).collect_vec();
    let rearranged = lines.iter().enumerate().map(|(at, line)| match game.rules().scale {
        Some(_) => scored_row(line, game),
        None => ranked_row(line, lines.get(at + 1).copied(), game),
    });
    rearranged.zip(&lines).flat_map(|(new, &old)| new.unwrap_or_else(|| old.to_vec())).collect()
}

/// A row whose first decimal comes before its word.
fn scored_row(line: &[Token], game: Game) -> Option<Vec<Token>> {
    let is_decimal = |token: &Token| token.has_form(Form::Decimal);
    let first = line.iter().position(is_decimal)?;
    let is_word = |token: &&Token| token.text().is_some_and(|text| labels::place(text, game).is_none());
    let is_text = |token: &&Token| token.text().is_some();
    let word = line
        .iter()
        .find(is_word)
        .or_else(|| line[..first].iter().find(is_text))
        .or_else(|| line.iter().find(is_text))?;
    let place = line.iter().position(|token| token == word).filter(|&place| place > first)?;
    if let Some(number) =
        line[first].number().filter(|number| number.value.fract() == 0.0 && line[place..].iter().any(is_decimal))
    {
        // The row's number, saved as "6.0".
        let whole = Token { kind: Kind::Number(Number { form: Form::Whole, ..number }), ..line[first] };
        return Some([&line[..first], &[whole], &line[first + 1..]].concat());
    }
    let words = line[place..].iter().take_while(|token| token.cell == word.cell && is_text(token));
    // A bare number here could be the row's or a rank, so it is left out.
    let ranks = line[..place].iter().filter(|token| is_text(token) || token.has_form(Form::OutOfThousand));
    (line.iter().filter(|token| is_decimal(token)).count() == 1)
        .then(|| words.chain([&line[first]]).chain(ranks).cloned().collect())
}

/// "585 area", unless that is a row's number and the rank is on the next line.
fn ranked_row(line: &[Token], next: Option<&[Token]>, game: Game) -> Option<Vec<Token>> {
    let is_value = |token: &Token| token.text().is_none_or(|text| labels::place(text, game).is_some());
    let [rank, word] = line else { return None };
    let is_swapped = rank.has_form(Form::Whole) && !is_value(word) && word.text() != Some("away");
    (is_swapped && !next.is_some_and(|next| next.len() == 1 && is_value(&next[0])))
        .then(|| vec![word.clone(), rank.clone()])
}
