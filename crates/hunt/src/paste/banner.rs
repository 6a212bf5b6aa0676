//! Lifting the banner out of a paste.

use super::tokens::{Form, Token};
use crate::Landmark;

/// Semantle's "nearest", "tenth-nearest" and "one thousandth nearest".
pub const BANNER_RANKS: [u32; 3] = [1, 10, 999];
/// Cemantix's scale, per mille.
const SCALE_MARKS: [f64; 4] = [999.0, 990.0, 900.0, 1.0];

/// Removes the banner's tokens and returns its figures.
pub fn extract(tokens: &mut Vec<Token>) -> Vec<Landmark> {
    let mut landmarks = sentence(tokens);
    landmarks.extend(shorthand(tokens).or_else(|| scale(tokens)).unwrap_or_default());
    landmarks
}

/// "The nearest word has a similarity of 61.28, the tenth-nearest has …", wrapped anywhere.
fn sentence(tokens: &mut Vec<Token>) -> Vec<Landmark> {
    let (mut landmarks, mut lines) = (Vec::new(), Vec::new());
    let mut clause_start = 0;
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.has_form(Form::Decimal)) {
        let clause = &tokens[std::mem::replace(&mut clause_start, at + 1)..at];
        let mention = |keys: &[&str]| {
            clause.iter().position(|token| {
                token.text().is_some_and(|text| keys.iter().any(|key| text.to_lowercase().contains(key)))
            })
        };
        // "nearest 12.50" is a guess. In the sentence, more words follow it on its line or before the figure.
        let Some(nearest) = mention(&["nearest", "closest"]).filter(|&at| at + 1 < clause.len()) else { continue };
        let which = mention(&["thousandth", "1000th", "000th"]).map(|_| 2).or(mention(&["tenth", "10th"]).map(|_| 1));
        landmarks.extend(
            token.number().map(|score| Landmark { rank: BANNER_RANKS[which.unwrap_or(0)], score: score.value }),
        );
        lines.push(clause[nearest].line..=token.line);
        if landmarks.len() == BANNER_RANKS.len() {
            break;
        }
    }
    tokens.retain(|token| !lines.iter().any(|lines| lines.contains(&token.line)));
    landmarks
}

/// "banner 61.28 45.92 26.53", for typing.
fn shorthand(tokens: &mut Vec<Token>) -> Option<Vec<Landmark>> {
    let is_banner = |run: &[Token]| {
        run[0].text().is_some_and(|text| text.eq_ignore_ascii_case("banner"))
            && run[1..].iter().all(|token| token.has_form(Form::Decimal))
    };
    let at = tokens.windows(4).position(is_banner)?;
    let scores = tokens.drain(at..at + 4).filter_map(|token| token.number());
    Some(scores.zip(BANNER_RANKS).map(|(score, rank)| Landmark { rank, score: score.value }).collect())
}

/// Cemantix's table of marks and scores, with no words between them, in either column order.
fn scale(tokens: &mut Vec<Token>) -> Option<Vec<Landmark>> {
    let numbers: Vec<_> = tokens.iter().enumerate().filter(|(_, token)| token.text() != Some("🔥")).collect();
    // The last match, since the secret's own "100.00" can pair with the 999 after it.
    let (lines, landmarks) = numbers.windows(2 * SCALE_MARKS.len()).rev().find_map(|run| {
        let figure = |(pair, mark): (&[(usize, &Token)], f64)| {
            let (a, b) = (pair[0].1.number()?, pair[1].1.number()?);
            let (_, score) = [(a, b), (b, a)].into_iter().find(|(m, s)| m.value == mark && s.form == Form::Decimal)?;
            Some(Landmark { rank: 1000 - mark as u32, score: score.value })
        };
        let landmarks: Vec<_> = run.chunks(2).zip(SCALE_MARKS).map(figure).collect::<Option<_>>()?;
        Some((run[0].1.line..=run[run.len() - 1].1.line, landmarks))
    })?;
    let is_top = |token: &Token| token.number().is_some_and(|number| [1000.0, 100.0].contains(&number.value));
    let top_lines = lines.start().saturating_sub(3)..*lines.start();
    tokens.retain(|token| !(lines.contains(&token.line) || top_lines.contains(&token.line) && is_top(token)));
    Some(landmarks)
}
