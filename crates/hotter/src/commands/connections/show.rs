//! Connections in the terminal.

use anyhow::Result;
use hotter_coach::board::{Answer, Group, Reply, WordedReview};
use hotter_connections::{Advice, Check, GROUP_SIZE, LikelyGroup, Odds, RedHerring, Status, TILES};
use itertools::Itertools;

use crate::terminal::{FAINT, STRONG, note, percent, plain, say, say_columns, say_table};

/// Less likely solutions than this are not worth the space, apart from the first.
const LEAST_SHOWN: f64 = 0.02;

/// Of the hints, only the latest is shown.
pub fn answer(answer: &Answer) -> Result<()> {
    match answer {
        Answer::Waiting(0) => say("Paste or type the sixteen tiles."),
        Answer::Waiting(found) => say(format_args!("{found} of {TILES} tiles so far; \"new\" starts again.")),
        Answer::Game(game) => {
            let seen = game.hints.len().saturating_sub(1);
            reply(&Reply { hints: game.hints[seen..].to_vec(), ..Reply::clone(game) }, Some(seen + 1))
        }
    }
}

/// `first_hint` is the number of the first of its hints, if it has one.
pub fn reply(reply: &Reply, first_hint: Option<usize>) -> Result<()> {
    match (&reply.odds, &reply.review, &reply.advice, &reply.check) {
        _ if !reply.hints.is_empty() => reply.hints.iter().enumerate().try_for_each(|(at, hint)| {
            let number = first_hint.map(|first| format!(" {}", first + at)).unwrap_or_default();
            say(format_args!("{FAINT}Hint{number}:{FAINT:#} {}", plain(&hint.text)))
        }),
        (Some(found), ..) => odds(found),
        (_, Some(found), ..) => review(found),
        (.., Some(_), Some(found)) if reply.turns.is_empty() => check(found),
        (.., Some(found), _) => advice(found),
        _ if reply.practice.is_some() => {
            if let Some(turn) = &reply.latest {
                let said = if reply.repeated { "Already guessed" } else { "That is" };
                say(format_args!("{said}: {}. Mistakes left: {}.", turn.verdict, reply.mistakes_left))?;
            }
            table(reply)
        }
        _ if reply.status == Status::Playing => {
            say(format_args!("Mistakes left: {}. Give a verdict, or ask for a \"hint\".", reply.mistakes_left))
        }
        _ => ending(reply.status),
    }
}

pub fn unknown_tiles(reply: &Reply) {
    if !reply.unknown_tiles.is_empty() {
        note(format_args!("nothing is known of the meaning of {}", reply.unknown_tiles.join(", ")));
    }
}

pub fn tiles(tiles: &[String]) -> String {
    plain(tiles.join(", "))
}

fn ending(status: Status) -> Result<()> {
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
        vec![format!("{chance:>7}"), group.colour.name().into(), group.tiles.join(", "), group.reason.text.clone()]
    };
    for (at, solution) in advice.solutions.iter().enumerate() {
        let is_new = |group: &&LikelyGroup| at == 0 || !advice.groups.contains(&group.tiles);
        if at == 0 || solution.probability >= LEAST_SHOWN {
            let title = if at == 0 { "Likeliest solution" } else { "Or instead" };
            say(format_args!("\n{title} ({})", percent(solution.probability)))?;
            say_columns(&solution.groups.iter().filter(is_new).map(row).collect_vec())?;
        }
    }
    red_herrings(&advice.red_herrings)
}

fn red_herrings(herrings: &[RedHerring]) -> Result<()> {
    if !herrings.is_empty() {
        say("\nLikely red herrings")?;
    }
    herrings.iter().try_for_each(|herring| {
        let (tile, others) = (plain(&herring.tile), tiles(&herring.seems_to_join));
        say(format_args!("  {tile} seems to go with {others}: {}", plain(&herring.reason.text)))
    })
}

fn odds(odds: &Odds) -> Result<()> {
    let [correct, one_away, wrong] = [odds.correct, odds.one_away, odds.wrong].map(percent);
    say(format_args!("{}: correct {correct}, one away {one_away}, wrong {wrong}.", tiles(&odds.guess)))
}

fn review(WordedReview { summary, facts: review }: &WordedReview) -> Result<()> {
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
    if !review.turns.is_empty() {
        say_table(&[heading.to_vec()].into_iter().chain(rows).collect_vec())?;
    }
    summary.iter().try_for_each(|sentence| say(plain(sentence)))
}

/// The setter's report.
pub fn check(check: &Check) -> Result<()> {
    let outcome = match (check.won, check.mistakes) {
        (false, _) => "loses".into(),
        (_, 0) => "wins without a mistake".into(),
        (_, 1) => "wins with one mistake".into(),
        (_, mistakes) => format!("wins with {mistakes} mistakes"),
    };
    say(format_args!("The solver finds this board {STRONG}{}{STRONG:#}, and {outcome}.\n", check.difficulty.name()))?;
    let heading = ["Likely colour", "Group", "Seen at once", "The solver's reason"].map(String::from).to_vec();
    let rows = check.groups.iter().map(|group| {
        vec![group.colour.name().into(), group.title.clone(), percent(group.probability), group.reason.text.clone()]
    });
    say_table(&[heading].into_iter().chain(rows).collect_vec())?;
    if check.second_solutions.is_empty() {
        say("\nThe solver sees no second solution.")?;
    }
    for second in &check.second_solutions {
        say(format_args!("\nA second solution, {:.2} times as likely as yours", second.odds))?;
        let rows =
            second.groups.iter().map(|group| vec![format!("  {}", group.tiles.join(", ")), group.reason.text.clone()]);
        say_columns(&rows.collect_vec())?;
    }
    red_herrings(&check.red_herrings)
}

/// A practice game as its player may see it.
pub fn table(reply: &Reply) -> Result<()> {
    if let Some(practice) = reply.practice.as_ref().filter(|practice| reply.turns.is_empty() && !practice.is_over) {
        say(format_args!("Puzzle {}", plain(&practice.name)))?;
    }
    let row = |group: &Group| {
        vec![group.colour.map_or("", |colour| colour.name()).to_owned(), group.title.clone(), group.tiles.join(", ")]
    };
    say_columns(&reply.groups.iter().map(row).collect_vec())?;
    match reply.status {
        Status::Playing => say_columns(&reply.tiles.chunks(GROUP_SIZE).map(<[String]>::to_vec).collect_vec()),
        _ if reply.saved.is_given_up => Ok(()),
        status => ending(status),
    }
}
