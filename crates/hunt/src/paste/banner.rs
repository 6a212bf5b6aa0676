//! Lifting the banner out of a paste.

use foldhash::HashSet;
use itertools::Itertools;

use super::tokens::Token;
use crate::Landmark;

/// Semantle's "nearest", "tenth-nearest" and "one thousandth nearest".
pub const BANNER_RANKS: [u32; 3] = [1, 10, 999];
/// Cemantix's scale, per mille.
const SCALE_MARKS: [u32; 4] = [999, 990, 900, 1];
/// The rest of that scale, which says nothing: the secret's own mark and score, and the lowest scores.
const SCALE_ENDS: [f64; 4] = [1000.0, 100.0, 0.0, -100.0];
/// Before each figure of a banner in any language stand more words than a guess has.
const CLAUSE_WORDS: usize = 4;

/// Removes the banner's lines and returns its figures.
pub fn extract(tokens: &mut Vec<Token>) -> Vec<Landmark> {
    let Some((lines, landmarks)) = sentence(tokens).or_else(|| scale(tokens)) else { return Vec::new() };
    tokens.retain(|token| !lines.contains(&token.line));
    landmarks
}

/// Three falling scores in prose, wrapped anywhere, or "banner 61.28 45.92 26.53".
fn sentence(tokens: &[Token]) -> Option<(HashSet<usize>, Vec<Landmark>)> {
    let clauses = tokens.split_inclusive(|token| token.kind.is_decimal()).filter_map(<[Token]>::split_last);
    clauses.collect_vec().array_windows().find_map(|clauses: &[(&Token, &[Token]); 3]| {
        let has = |words: &[Token], key: &str| {
            words
                .iter()
                .rev()
                .take(2 * CLAUSE_WORDS)
                .filter_map(|token| token.kind.word())
                .any(|word| word.to_lowercase().contains(key))
        };
        let is_long = |words: &[Token]| {
            words.iter().rev().take_while(|token| token.kind.word().is_some()).count() >= CLAUSE_WORDS
        };
        let is_prose = clauses.iter().all(|(_, words)| is_long(words))
            || clauses.iter().all(|(_, words)| has(words, "nearest") || has(words, "closest"));
        let is_typed = has(clauses[0].1, "banner") && clauses[1].1.is_empty() && clauses[2].1.is_empty();
        let scores: Vec<_> =
            clauses.iter().map(|(figure, _)| Some(figure.kind.number()?.value)).collect::<Option<_>>()?;
        let landmarks = BANNER_RANKS.into_iter().zip(&scores).map(|(rank, &score)| Landmark { rank, score });
        let lines = clauses[0].1.last()?.line..=clauses[2].0.line;
        ((is_prose || is_typed) && scores.is_sorted_by(|a, b| a >= b)).then(|| (lines.collect(), landmarks.collect()))
    })
}

/// Cemantix's table of marks and scores, with no words between them, in either column order.
fn scale(tokens: &[Token]) -> Option<(HashSet<usize>, Vec<Landmark>)> {
    let figure = |(pair, mark): (&[Token], u32)| {
        let is_mark = |token: &Token| token.kind.number().is_some_and(|number| number.value == f64::from(mark));
        let score = [(0, 1), (1, 0)].into_iter().find(|&(at, _)| is_mark(&pair[at])).map(|(_, at)| &pair[at].kind)?;
        Some(Landmark { rank: 1000 - mark, score: score.number().filter(|_| score.is_decimal())?.value })
    };
    // The last match, since the secret's own "100.00" can pair with the 999 after it.
    let width = 2 * SCALE_MARKS.len();
    let (start, landmarks) = tokens.windows(width).enumerate().rev().find_map(|(start, run)| {
        Some((start, run.chunks(2).zip(SCALE_MARKS).map(figure).collect::<Option<Vec<_>>>()?))
    })?;
    let worded: HashSet<_> =
        tokens.iter().filter(|token| token.kind.word().is_some()).map(|token| token.line).collect();
    let is_end = |token: &&Token| {
        !worded.contains(&token.line) && token.kind.number().is_some_and(|number| SCALE_ENDS.contains(&number.value))
    };
    let above = tokens[..start].iter().rev().take(2).take_while(is_end);
    let below = tokens[start + width..].iter().take_while(|token| is_end(token) && token.kind.is_decimal());
    Some((above.chain(&tokens[start..start + width]).chain(below).map(|token| token.line).collect(), landmarks))
}
