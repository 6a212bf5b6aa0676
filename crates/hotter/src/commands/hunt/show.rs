//! Advice, hints and reviews as text.

use anyhow::Result;
use hotter_hunt::{Advice, Clue, Hint, Review, Rung, Session};
use unicode_width::UnicodeWidthStr;

use super::Ready;
use crate::terminal::{FAINT, HOT, STRONG, padded, percent, plain, say, say_table};

const BAR_CELLS: f32 = 24.0;

pub fn advice(advice: &Advice, session: &Session, ready: &Ready) -> Result<()> {
    if let Some(secret) = &advice.solved {
        return say(format_args!(
            "Solved: {HOT}{}{HOT:#}, in {}.",
            plain(secret),
            count(guesses(session), "guess", "guesses")
        ));
    }
    let Some(guess) = &advice.guess else { return say("No word fits all of these clues.") };
    let is_likeliest = advice.candidates.first().is_some_and(|best| best.word == *guess);
    let why = if is_likeliest { "" } else { ", and it should narrow the field most" };
    say(format_args!("Try {HOT}{}{HOT:#} ({} to win{why})\n", plain(guess), percent(advice.probability.into())))?;

    let best = advice.candidates.first().map_or(1.0, |best| best.probability);
    let shown: Vec<_> = advice.candidates.iter().take(8).filter(|other| other.probability > best / 1000.0).collect();
    let width = shown.iter().map(|candidate| candidate.word.width()).max().unwrap_or(0);
    for candidate in shown {
        let bar = "█".repeat((BAR_CELLS * candidate.probability).round() as usize);
        let line =
            format!("  {} {:>6}  {bar}", padded(&plain(&candidate.word), width), percent(candidate.probability.into()));
        say(line.trim_end())?;
    }
    let left = if advice.remaining > 1 { format!("About {} words", advice.remaining) } else { "One word".into() };
    let model = plain(&ready.model_name);
    let fit = match advice.own_model.filter(|_| !session.clues().is_empty()) {
        Some(0.95..) => format!("The game seems to use this very model, {model}."),
        Some(..0.05) => format!("The game's model seems not to be {model}, so these are estimates."),
        Some(_) => format!("It is too early to tell whether {model} is the game's own model."),
        None => format!("Model: {model}."),
    };
    say(format_args!("\n{FAINT}{left} left after {}. {fit}{FAINT:#}", count(guesses(session), "guess", "guesses")))
}

pub fn guesses(session: &Session) -> usize {
    session.clues().iter().filter(|clue| !clue.is_refused()).count()
}

pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn hint(hint: &Hint) -> Result<()> {
    say(format_args!(
        "{STRONG}Hint {} of {}.{STRONG:#} {}",
        hint.rung as usize + 1,
        Rung::LADDER.len(),
        plain(&hint.text)
    ))
}

pub fn clues(clues: &[Clue]) -> Result<()> {
    let rows =
        (1..).zip(clues).map(|(number, clue): (usize, _)| vec![number.to_string(), clue.word.clone(), clue.value()]);
    say_table(&[["#", "Guess", "Shown"].map(String::from).to_vec()].into_iter().chain(rows).collect::<Vec<_>>())
}

pub fn review(review: &Review) -> Result<()> {
    let heading = ["#", "Guess", "Shown", "Bits", "Expected", "Words left", "Secret's rank", "Solver's choice"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for (number, step) in (1_usize..).zip(&review.steps) {
        rows.push(vec![
            number.to_string(),
            step.clue.word.clone(),
            step.clue.value(),
            format!("{:+.1}", step.bits),
            format!("{:.1}", step.expected_bits),
            step.remaining.to_string(),
            step.secret_rank.to_string(),
            step.solver_guess.as_ref().map(|guess| format!("{guess} ({:.1})", step.solver_bits)).unwrap_or_default(),
        ]);
    }
    say_table(&rows)?;
    let secret = plain(&review.secret);
    say(format_args!(
        "\nThe secret {} {HOT}{secret}{HOT:#}.",
        if review.confirmed { "was" } else { "is taken to be" }
    ))?;
    match review.findable_after {
        Some(after) => say(format_args!("It was the likeliest word after {}.", count(after, "guess", "guesses")))?,
        None => say("It was never the likeliest word.")?,
    }
    let (skill, luck) = (100.0 * review.skill, review.luck);
    say(format_args!(
        "Skill: {skill:.0}% of the information that the solver's choices promised. Luck: {luck:+.1} bits."
    ))
}
