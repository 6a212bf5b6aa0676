//! Putting a spreadsheet's rows in the order that games use: the word, then its values.

use itertools::Itertools;

use super::labels;
use super::tokens::{Form, Kind, Number, Token};
use crate::Game;

pub fn word_first(tokens: &[Token], game: Game) -> Vec<Token> {
    let lines = tokens.chunk_by(|a, b| a.line == b.line).collect_vec();
    // One row cannot tell: in "cold 3.20 kalt" either end could be the word.
    let leads = |line: &&[Token]| {
        line.iter()
            .position(|token| is_word(token, game))
            .zip(first_decimal(line))
            .is_some_and(|(word, score)| word < score)
    };
    let scores_lead = !lines.iter().any(leads);
    let rearranged = lines.iter().enumerate().map(|(at, line)| match game.rules().scale {
        Some(_) => numbered_row(line).or_else(|| scores_lead.then(|| scored_row(line, game))?),
        None => ranked_row(line, lines.get(at + 1).copied(), game),
    });
    rearranged.zip(&lines).flat_map(|(new, &old)| new.unwrap_or_else(|| old.to_vec())).collect()
}

fn is_word(token: &Token, game: Game) -> bool {
    token.text().is_some_and(|text| labels::place(text, game).is_none())
}

fn first_decimal(line: &[Token]) -> Option<usize> {
    line.iter().position(|token| token.has_form(Form::Decimal))
}

/// A row whose number was saved as "6.0".
fn numbered_row(line: &[Token]) -> Option<Vec<Token>> {
    let [first, word, ..] = line else { return None };
    let number = first.number().filter(|number| number.value.fract() == 0.0)?;
    let whole = Token { kind: Kind::Number(Number { form: Form::Whole, ..number }), ..*first };
    (number.form == Form::Decimal && word.text().and(first_decimal(&line[1..])).is_some())
        .then(|| [&[whole], &line[1..]].concat())
}

/// A row whose only score comes before its word.
fn scored_row(line: &[Token], game: Game) -> Option<Vec<Token>> {
    let (before, rest) = line.split_at(first_decimal(line)?);
    let (score, after) = rest.split_first().filter(|(_, after)| first_decimal(after).is_none())?;
    let is_text = |token: &Token| token.text().is_some();
    let is_ranked = |token: &&Token| is_text(token) || token.has_form(Form::OutOfThousand);
    let label_as_word = || after.iter().position(is_text).filter(|_| !before.iter().any(is_text));
    let start = after.iter().position(|token| is_word(token, game)).or_else(label_as_word)?;
    let word = after[start..].iter().take_while(|token| token.cell == after[start].cell && is_text(token));
    // A bare number here could be the row's or a rank, so it is left out.
    Some(word.chain([score]).chain(before.iter().chain(&after[..start]).filter(is_ranked)).cloned().collect())
}

/// "585 area", unless that is a row's number and the rank is on the next line.
fn ranked_row(line: &[Token], next: Option<&[Token]>, game: Game) -> Option<Vec<Token>> {
    let is_value = |token: &Token| !is_word(token, game);
    let [rank, word] = line else { return None };
    let is_swapped = rank.has_form(Form::Whole) && !is_value(word) && word.text() != Some("away");
    (is_swapped && !next.is_some_and(|next| next.len() == 1 && is_value(&next[0])))
        .then(|| vec![word.clone(), rank.clone()])
}
