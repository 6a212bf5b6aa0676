//! What shows only when the rows are looked at together: their scale, their order, and a second game.

use foldhash::HashMap;
use itertools::Itertools;

use super::rows::{Layout, Row};
use super::shape::Found;
use super::tokens::{Form, Number};
use super::{Paste, PasteError, Rereading};
use crate::{Clue, Game, MAX_CLUES, Place, Scale};

/// No word scores this low in any game.
const LOWEST_SCORE: f64 = -30.0;
/// So many rows are not sorted, or all near zero, by chance.
const A_PATTERN: usize = 3;

pub fn settle(Found { mut rows, skipped, rereading }: Found, game: Game) -> Result<Paste, PasteError> {
    let rereading = if game.rules().scale.is_some() { rescale(&mut rows, game)?.or(rereading) } else { rereading };
    let clues: Vec<_> = rows.iter().map(|row| clue_of(row, game)).try_collect()?;
    let mut turns = rows.iter().zip(clues).unique_by(|(_, clue)| clue.to_string()).collect_vec();
    if turns.len() > MAX_CLUES {
        return Err(PasteError::TooManyClues);
    }
    if let Some([a, b]) = second_game(&rows, &turns, game) {
        return Err(PasteError::TwoGames(a.to_string(), b.to_string()));
    }
    let is_numbered = turns.iter().all(|(row, _)| row.turn.is_some());
    // A guess typed under a copied table was made after the rest.
    turns.sort_by_key(|(row, _)| row.turn.unwrap_or(u32::MAX));
    let is_copied = rows.iter().filter(|row| row.layout != Layout::OneLine || row.turn.is_some()).count() > 1;
    let starts_game = turns.first().is_some_and(|(row, _)| row.turn.is_none_or(|turn| turn <= 1));
    let clues = turns.into_iter().map(|(_, clue)| clue).collect_vec();
    let is_sorted = !is_numbered && is_by_nearness(&clues, game, if is_copied { 1 } else { A_PATTERN });
    Ok(Paste { clues, skipped, rereading, is_table: is_copied && starts_game, is_sorted, ..Paste::default() })
}

fn rescale(rows: &mut [Row], game: Game) -> Result<Option<Rereading>, PasteError> {
    let mut scores = rows.iter_mut().filter_map(|row| row.value.as_mut()).collect_vec();
    let all = |test: fn(&Number) -> bool| !scores.is_empty() && scores.iter().all(|score| test(score));
    let any = |test: fn(&Number) -> bool| scores.iter().any(|score| test(score));
    if all(|score| score.form == Form::Whole) && any(|score| score.value > Scale::TOP) {
        return Err(PasteError::NotScores(game));
    }
    if all(|score| score.is_hyphenated)
        || all(|score| score.value < 0.0 || score.is_hyphenated) && any(|score| score.value < LOWEST_SCORE)
    {
        let is_slip = scores.len() == 1 && !scores[0].is_hyphenated;
        scores.iter_mut().filter(|_| !is_slip).for_each(|score| score.value = -score.value);
        return Ok((!is_slip).then_some(Rereading::Hyphens));
    }
    let is_long = any(|score| matches!(score.form, Form::Decimal(3..)));
    if all(|score| score.value.abs() <= 1.0)
        && !all(|score| score.form == Form::Whole)
        && scores.len() + usize::from(is_long) >= A_PATTERN
    {
        for score in scores {
            let decimals = if let Form::Decimal(decimals) = score.form { decimals } else { 0 };
            // Rounded, so that 0.4761 becomes exactly 47.61.
            score.value = (score.value * Scale::TOP * 1e9).round() / 1e9;
            score.form = Form::Decimal(decimals.saturating_sub(2));
        }
        return Ok(Some(Rereading::Fractions));
    }
    Ok(None)
}

fn clue_of(row: &Row, game: Game) -> Result<Clue, PasteError> {
    let clue = Clue { word: row.word.clone(), place: row.place, line: row.line, ..Clue::default() };
    let Some(Number { value, form, .. }) = row.value else { return Ok(clue) };
    if game.rules().scale.is_some() {
        let decimals = if let Form::Decimal(decimals) = form { decimals } else { 0 };
        let is_short = decimals < Scale::DECIMALS && value != Scale::TOP;
        return Ok(Clue { score: Some(value), decimals: is_short.then_some(decimals), ..clue });
    }
    let is_rank = (0.0..=hotter_vectors::MAX_WORDS as f64).contains(&value) && value.fract() == 0.0;
    if is_rank && (value > 0.0 || game.is_winning_value(value)) {
        Ok(Clue { place: Some(Place::Number(value as u32)), ..clue })
    } else {
        Err(PasteError::NotARank { word: clue.word, value, game })
    }
}

/// Whether the clues run from the nearest down, perhaps under a pinned latest guess.
pub fn is_by_nearness(clues: &[Clue], game: Game, at_least: usize) -> bool {
    let listed = clues.iter().skip(1).filter(|clue| !clue.is_refused()).map(|clue| clue.nearness(game)).collect_vec();
    listed.len() >= at_least && listed.is_sorted_by(|a, b| a >= b)
}

/// Two clues that show the paste to hold more than one game.
fn second_game<'a>(all: &[Row], turns: &'a [(&Row, Clue)], game: Game) -> Option<[&'a Clue; 2]> {
    // One clash may be a slip or a correction, and two are not.
    let clashes = |key: &dyn Fn(&(&Row, Clue)) -> Option<String>| {
        let mut seen = HashMap::default();
        let clashes = turns.iter().filter_map(|turn| Some([seen.insert(key(turn)?, &turn.1)?, &turn.1]));
        clashes.filter(|[a, b]| !a.agrees_with(b, game) || a.word != b.word).nth(1)
    };
    let rank = |clue: &Clue| matches!(clue.place, Some(Place::Number(_))).then(|| clue.value());
    let repeated = clashes(&|(row, _)| Some(row.turn?.to_string()))
        .or_else(|| clashes(&|(_, clue)| Some(clue.word.clone())))
        .or_else(|| clashes(&|(_, clue)| rank(clue)).filter(|[a, b]| a.word.get(..3) != b.word.get(..3)));

    // Otherwise the sign is a gap, with a won game or a sorted list before it and a list of other words after it.
    let step = all.iter().tuple_windows().filter_map(|(a, b)| Some(b.line? - a.line?)).max()?;
    let is_gap = |(a, b): (&Row, &Row)| a.line.map(|line| line + step) == b.line;
    let gap = all.iter().tuple_windows().positions(is_gap).exactly_one().ok().map(|at| all.split_at(at + 1));
    repeated.or_else(|| {
        let (before, after) = gap.filter(|(before, _)| before.len() > 1)?;
        let (old, new): (Vec<_>, Vec<_>) = turns.iter().partition(|(row, _)| row.line < after[0].line);
        let [old_clues, new_clues] = [&old, &new].map(|turns| turns.iter().map(|turn| turn.1.clone()).collect_vec());
        let is_sorted = |clues: &[Clue]| is_by_nearness(clues, game, A_PATTERN - 1);
        let starts_again = old.last()?.1.nearness(game) < new.get(1)?.1.nearness(game);
        let is_over = old_clues.iter().any(|clue| clue.is_win(game))
            && !is_by_nearness(&[&old_clues[..], &new_clues[..]].concat(), game, 1);
        let is_apart = is_over || is_sorted(&old_clues) && is_sorted(&new_clues) && starts_again;
        let is_grown =
            after.iter().any(|row| before.iter().any(|other| (&other.word, other.value) == (&row.word, row.value)));
        let is_one_count =
            turns.iter().all(|(row, _)| row.turn.is_some()) && turns.iter().map(|(row, _)| row.turn).all_unique();
        (is_apart && !is_grown && !is_one_count).then(|| [&old[0].1, &new[0].1])
    })
}

/// How a paste stands to a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// It repeats some of the game's guesses.
    SameGame,
    /// It has nothing in common with them, and could follow them.
    Unrelated,
    /// It cannot be from the same day.
    OtherGame,
}

pub fn kinship(earlier: &[Clue], paste: &Paste, game: Game) -> Kinship {
    let known: HashMap<_, _> = earlier.iter().map(|clue| (clue.word.to_lowercase(), clue)).collect();
    // A word is cold, or refused, on most days.
    let has_value = |clue: &&Clue| clue.score.is_some() || matches!(clue.place, Some(Place::Number(_)));
    let shared =
        paste.clues.iter().filter_map(|clue| Some((clue, *known.get(&clue.word.to_lowercase())?))).collect_vec();
    let telling = shared.iter().filter(|(new, old)| has_value(new) || has_value(old));
    let same = telling.clone().filter(|(new, old)| new.agrees_with(old, game)).count();
    let is_won = earlier.iter().any(|clue| clue.is_win(game));
    // A few typed guesses may be ones that were left out of the table, but a table lists them all.
    let lacks_earlier = paste.is_table && 2 * shared.len() < earlier.len();
    match (same, telling.count() - same) {
        (same, different) if same > different || same > 0 && different == 1 => Kinship::SameGame,
        (_, 2..) => Kinship::OtherGame,
        _ if lacks_earlier || is_won && paste.clues.len() > 1 => Kinship::OtherGame,
        (_, 0) if !earlier.is_empty() && shared.len() == earlier.len() => Kinship::SameGame,
        _ => Kinship::Unrelated,
    }
}
