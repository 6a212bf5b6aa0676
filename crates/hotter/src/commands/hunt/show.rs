//! The coach's replies as text.

use anyhow::Result;
use hotter_coach::hunt::{Answer, Reply, Topic, WordedNote, WordedReview};
use hotter_hunt::{Advice, Choice};
use hotter_models::Offer;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::terminal::{FAINT, HOT, STRONG, note, padded, plain, say, say_table};

const BAR_CELLS: f32 = 24.0;
const MOST_CANDIDATES: usize = 8;
/// A word this much less likely than the first is not worth a line.
const NEGLIGIBLE: f32 = 1e-3;

/// Leaves out the first `hints_seen` hints.
pub fn answer(Answer { topic, reply }: &Answer, hints_seen: usize) -> Result<()> {
    match (topic, &reply.advice, &reply.review, &reply.solved) {
        (Topic::Hints, ..) => hints(reply, hints_seen),
        (Topic::List, ..) => list(reply),
        (_, _, Some(found), _) => review(found, reply),
        (.., Some(secret)) => {
            let guesses = reply.speaker.count("guesses", reply.count);
            say(reply.speaker.say("advice.solved", &[("word", &hot(secret)), ("guesses", &guesses)]))
        }
        (_, Some(found), ..) => advice(found, reply),
        _ => say(read(reply)),
    }
}

/// Those on the paste, and those on the game that have not been `given`.
pub fn notes(reply: &Reply, given: &[WordedNote]) {
    reply.skipped.iter().chain(reply.notes.iter().filter(|new| !given.contains(new))).for_each(|new| note(&new.text));
}

pub fn offer(reply: &Reply) {
    if let Some(Offer { name, megabytes, .. }) = reply.offer.and_then(Offer::named) {
        note(
            reply.speaker.say("model.offer", &[("command", &format!("hotter model get {name}")), ("size", megabytes)]),
        );
    }
}

fn hot(word: &str) -> String {
    format!("{HOT}{}{HOT:#}", plain(word))
}

/// What was read, by which a player sees at once if it was misread.
fn read(reply: &Reply) -> String {
    let (guesses, language) = (reply.speaker.count("guesses", reply.count), reply.speaker.name_of(reply.language));
    let (key, word, value) =
        reply.best.as_ref().map_or(("read", "", ""), |best| ("read.best", &best.word, &best.shown));
    plain(reply.speaker.say(key, &[("guesses", &guesses), ("language", &language), ("word", &word), ("value", &value)]))
}

fn advice(advice: &Advice, reply: &Reply) -> Result<()> {
    let speaker = reply.speaker;
    let Some(guess) = &advice.guess else {
        return say(format_args!("{} {}", speaker.say("advice.none", &[]), read(reply)));
    };
    let key = match advice.chosen {
        Some(Choice::Information) => "advice.try.information",
        Some(Choice::Random) => "advice.try.random",
        Some(Choice::Likeliest) | None => "advice.try",
    };
    say(speaker.say(key, &[("word", &hot(guess)), ("chance", &speaker.percent(advice.probability.into()))]) + "\n")?;

    let least = advice.candidates.first().map_or(0.0, |best| best.probability * NEGLIGIBLE);
    let shown = advice.candidates.iter().take(MOST_CANDIDATES).filter(|other| other.probability > least).collect_vec();
    let width = shown.iter().map(|candidate| candidate.word.width()).max().unwrap_or(0);
    for candidate in shown {
        let (word, chance) = (padded(&plain(&candidate.word), width), speaker.percent(candidate.probability.into()));
        let bar = "█".repeat((BAR_CELLS * candidate.probability).round() as usize);
        say(format!("  {word} {chance:>7}  {bar}").trim_end())?;
    }
    say("")?;
    if let Some(constraints) = &advice.constraints {
        let words = constraints.words.iter().map(|word| format!("{} {}", word.word, word.satisfied)).join(", ");
        say(plain(speaker.say("advice.constraints", &[("total", &constraints.total), ("words", &words)])))?;
    }
    let fit = match advice.own_model.filter(|_| reply.count > 0) {
        Some(0.95..) => "model.own",
        Some(..0.05) => "model.other",
        Some(_) => "model.early",
        None => "model",
    };
    let (left, fit) =
        (speaker.count("advice.left", advice.remaining.max(1)), speaker.say(fit, &[("model", &plain(&reply.model))]));
    say(format_args!("{FAINT}{} {left}\n{fit}{FAINT:#}", read(reply)))
}

fn hints(reply: &Reply, seen: usize) -> Result<()> {
    if seen == 0 && reply.practice.is_none() {
        say(format_args!("{FAINT}{}{FAINT:#}", read(reply)))?;
    }
    (1_usize..).zip(&reply.hints).skip(seen).try_for_each(|(number, hint)| {
        let title = reply.speaker.say("hint.title", &[("number", &number), ("total", &reply.rungs)]);
        say(format_args!("{STRONG}{title}{STRONG:#} {}", plain(&hint.text)))
    })
}

fn headings(reply: &Reply) -> Vec<String> {
    reply.speaker.say("review.headings", &[]).split('|').map(String::from).collect()
}

fn list(reply: &Reply) -> Result<()> {
    let rows = reply.standings.iter().map(|guess| {
        vec![guess.turn.map(|turn| turn.to_string()).unwrap_or_default(), guess.word.clone(), guess.shown.clone()]
    });
    say_table(&[headings(reply)[..3].to_vec()].into_iter().chain(rows).collect_vec())
}

fn review(review: &WordedReview, reply: &Reply) -> Result<()> {
    review.summary.iter().try_for_each(|sentence| say(plain(sentence)))?;
    let bits = |bits: f32| reply.speaker.decimal(f64::from((10.0 * bits).round() / 10.0 + 0.0), 1);
    let rows = (1_usize..).zip(&review.facts.steps).map(|(turn, step)| {
        vec![
            turn.to_string(),
            step.clue.word.clone(),
            step.shown.clone(),
            bits(step.bits),
            bits(step.expected_bits),
            step.remaining.to_string(),
            step.secret_rank.map(|rank| rank.to_string()).unwrap_or_default(),
            step.solver_guess.as_ref().map(|guess| format!("{guess} ({})", bits(step.solver_bits))).unwrap_or_default(),
        ]
    });
    let mut rows = [headings(reply)].into_iter().chain(rows).collect_vec();
    if rows.len() == 1 {
        return Ok(());
    }
    const SECRETS_RANK: usize = 6;
    rows.iter_mut().filter(|_| review.facts.secret_rank.is_none()).for_each(|row| drop(row.remove(SECRETS_RANK)));
    say("")?;
    say_table(&rows)?;
    say(format_args!("{FAINT}{}{FAINT:#}", review.legend))
}
