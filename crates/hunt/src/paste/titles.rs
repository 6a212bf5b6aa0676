//! Dropping what stands around a table and has a number in it, so that it is not taken for a guess.

use hotter_lexicon::without_total;
use itertools::Itertools;

use super::tokens::{Form, Token};
use super::{Skipped, labels};
use crate::Game;

/// The text with its `# comments` and any shared result or total blanked. "# 12 river 585" is a row, as is a lone line.
pub fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    // "I played contexto.me #812 and got it in 14 guesses", and the bars under it.
    let is_shared = |line: &str| {
        ["I played ", "I solved ", "I gave up "].iter().any(|start| line.starts_with(start))
            || line.starts_with(['🟩', '🟨', '🟥']) && !line.contains(char::is_alphabetic)
    };
    let has_lines = text.trim().contains('\n');
    without_total(&text.lines().collect_vec())
        .iter()
        .map(|&line| if has_lines && (is_comment(line) || is_shared(line)) { "" } else { line })
        .join("\n")
}

/// Takes out a first line like "Monday 4 January". It is reported, since "1 May 585" could be a guess.
pub fn take_date(tokens: &mut Vec<Token>) -> Skipped {
    let length = tokens.iter().take_while(|token| token.line == tokens[0].line).count();
    let line = &tokens[..length];
    let is_date = (3..tokens.len()).contains(&length)
        && line.iter().filter_map(Token::text).any(labels::is_month_or_day)
        && line.iter().any(|token| token.has_form(Form::Whole))
        && !line.iter().any(|token| token.has_form(Form::Decimal));
    if is_date { vec![(line[0].line, tokens.drain(..length).join(" "))] } else { Vec::new() }
}

/// Drops "GAME: #812" and "GUESSES: 14", though "game 812" is a guess.
pub fn without_counters(tokens: Vec<Token>, game: Game) -> Vec<Token> {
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
