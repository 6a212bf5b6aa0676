//! Connections in the terminal.

use anyhow::Result;
use hotter_connections::{Advice, Category, LikelyGroup, Odds, Referee, Review, Status, Turn};
use itertools::Itertools;

use super::Reply;
use crate::terminal::{FAINT, STRONG, percent, plain, say, say_columns, say_table};

/// Less likely solutions than this are not worth the space, apart from the first.
const LEAST_SHOWN: f64 = 0.02;

pub fn reply(reply: &Reply) -> Result<()> {
    match reply {
        Reply::Advice(found) => advice(found),
        Reply::Hint(hint) => {
            say(format_args!("{FAINT}Hint {}:{FAINT:#} {}", hint.rung as usize + 1, plain(&hint.text)))
        }
        Reply::Odds(found) => odds(found),
        Reply::Review(found) => review(found),
        Reply::Standing { status: Status::Playing, mistakes_left } => {
            say(format_args!("Mistakes left: {mistakes_left}. Give a verdict, or ask for a \"hint\"."))
        }
        Reply::Standing { status, .. } => ending(*status),
    }
}

pub fn tiles(tiles: &[String]) -> String {
    plain(tiles.join(", "))
}

pub fn ending(status: Status) -> Result<()> {
    say(format_args!("{STRONG}{}{STRONG:#}", if status == Status::Won { "Solved!" } else { "Out of mistakes." }))
}

fn advice(advice: &Advice) -> Result<()> {
    if advice.status != Status::Playing {
        ending(advice.status)?;
    }
    if let Some(reason) = &advice.reason {
        say(format_args!("Try {STRONG}{}{STRONG:#}: {}", tiles(&advice.guess), plain(&reason.text)))?;
        let (right, winning) = (percent(advice.probability), percent(advice.win_chance));
        say(format_args!("Correct: {right}. Winning from here: {winning}. Mistakes left: {}.", advice.mistakes_left))?;
    }
    if advice.status == Status::Playing && !advice.groups.contains(&advice.guess) {
        say("It is not in the likeliest solution, but its verdict will tell the solutions apart.")?;
    }
    let row = |group: &LikelyGroup| {
        let chance = if group.found { "found".to_owned() } else { percent(group.probability) };
        vec![format!("{chance:>7}"), group.tiles.join(", "), group.reason.text.clone()]
    };
    for (at, solution) in advice.solutions.iter().enumerate() {
        let is_new = |group: &&LikelyGroup| at == 0 || !advice.groups.contains(&group.tiles);
        if at == 0 || solution.probability >= LEAST_SHOWN {
            let title = if at == 0 { "Likeliest solution" } else { "Or instead" };
            say(format_args!("\n{title} ({})", percent(solution.probability)))?;
            say_columns(&solution.groups.iter().filter(is_new).map(row).collect_vec())?;
        }
    }
    if !advice.red_herrings.is_empty() {
        say("\nLikely red herrings")?;
    }
    advice.red_herrings.iter().try_for_each(|herring| {
        let (tile, others) = (plain(&herring.tile), tiles(&herring.seems_to_join));
        say(format_args!("  {tile} seems to go with {others}: {}", plain(&herring.reason.text)))
    })
}

fn odds(odds: &Odds) -> Result<()> {
    let [correct, one_away, wrong] = [odds.correct, odds.one_away, odds.wrong].map(percent);
    say(format_args!("{}: correct {correct}, one away {one_away}, wrong {wrong}.", tiles(&odds.guess)))
}

pub fn review(review: &Review) -> Result<()> {
    if review.turns.is_empty() {
        return say("There are no guesses to review yet.");
    }
    let heading = ["Guess", "Verdict", "Chance", "Bits", "Skill", "Luck", "The solver's guess"].map(str::to_owned);
    let whole = |share: f64| (100.0 * share).round() as i32;
    let rows = review.turns.iter().map(|turn| {
        let instead = format!("{} ({})", turn.solver_guess.join(", "), percent(turn.solver_probability));
        vec![
            turn.guess.join(", "),
            turn.verdict.to_string(),
            percent(turn.probability),
            format!("{:.1}", turn.bits),
            whole(turn.skill).to_string(),
            format!("{:+}", whole(turn.luck)),
            if turn.solver_guess == turn.guess { "the same".to_owned() } else { instead },
        ]
    });
    say_table(&[heading.to_vec()].into_iter().chain(rows).collect_vec())?;
    say(format_args!("Skill {} of 100. Luck {:+} points of winning chance.", whole(review.skill), whole(review.luck)))?;
    match review.findable_after {
        Some(0) => say("The solution was the solver's favourite from the start."),
        Some(turns) => say(format_args!("The solution became the solver's favourite after guess {turns}.")),
        None => Ok(()),
    }
}

/// A practice game as its player may see it.
pub fn table(referee: &Referee) -> Result<()> {
    let row = |category: &&Category| {
        let colour = category.colour.map_or("", |colour| colour.name());
        vec![colour.to_owned(), category.title.clone(), referee.board().names(category.tiles).join(", ")]
    };
    say_columns(&referee.revealed().iter().map(row).collect_vec())?;
    if referee.status() != Status::Playing {
        return ending(referee.status());
    }
    let left = referee.board().laid_out(Turn::remaining(referee.turns()));
    say_columns(&left.chunks(hotter_connections::GROUP_SIZE).map(<[String]>::to_vec).collect_vec())
}
