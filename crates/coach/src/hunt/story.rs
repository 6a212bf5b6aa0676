//! A review in a coach's words. It says only what the facts bear out.

use hotter_hunt::{Review, Run, Standing};

use super::WordedReview;
use crate::Speaker;

/// Fewer guesses than this are not worth a lesson.
const WORTH_SAVING: usize = 3;

impl Speaker {
    pub(super) fn review(self, facts: Review, is_won: bool) -> WordedReview {
        let story = &facts.story;
        let sentences = [
            Some(self.outcome(&facts, is_won)),
            story.best.as_ref().map(|best| {
                self.say(if is_won { "review.best.won" } else { "review.best" }, &[("guess", &quoted(best))])
            }),
            (!facts.is_ordered && facts.count > 1).then(|| self.say("review.unordered", &[])),
            story.turning_point.as_ref().map(|leap| {
                let turn = leap.to.turn.unwrap_or_default();
                self.say(
                    "review.turning_point",
                    &[("turn", &turn), ("to", &quoted(&leap.to)), ("from", &quoted(&leap.from))],
                )
            }),
            story.wasted_run.as_ref().map(|Run { first, last, unbeaten, .. }| {
                self.say("review.wasted_run", &[("first", first), ("last", last), ("guess", &quoted(unbeaten))])
            }),
            self.findability(&facts),
            facts.skill.map(|skill| self.say("review.skill", &[("share", &self.percent(skill.into()))])),
            (facts.is_ordered && facts.steps.len() < facts.count)
                .then(|| self.say("review.cut", &[("count", &facts.steps.len())])),
            self.lesson(&facts),
        ];
        let legend = self.say(if facts.secret_rank.is_some() { "review.legend" } else { "review.legend.open" }, &[]);
        WordedReview { summary: sentences.into_iter().flatten().collect(), legend, facts }
    }

    fn outcome(self, review: &Review, is_won: bool) -> String {
        let guesses = self.count("guesses", review.count);
        match &review.secret {
            Some(word) if is_won => self.say("review.won", &[("word", word), ("guesses", &guesses)]),
            Some(word) => self.say("review.revealed", &[("word", word), ("guesses", &guesses)]),
            None if review.count == 0 => self.say("review.empty", &[]),
            None => self.say("review.unfinished", &[("guesses", &guesses)]),
        }
    }

    fn findability(self, review: &Review) -> Option<String> {
        let word = review.secret.as_ref().filter(|_| review.count > 1)?;
        Some(match (review.findable_after, review.secret_rank) {
            (_, None) => self.say("review.lacking", &[("word", word)]),
            (Some(after @ 1..), _) => self.say("review.findable", &[("guesses", &self.count("guesses", after))]),
            (_, Some(1)) => self.say("review.likeliest", &[]),
            (_, Some(rank)) => self.say("review.unlikely", &[("rank", &rank)]),
        })
    }

    /// What to try next time.
    fn lesson(self, review: &Review) -> Option<String> {
        if let Some(run) = &review.story.wasted_run {
            let key = match (run.had_lead, run.is_warm) {
                (_, true) => "review.lesson.circling",
                (true, false) => "review.lesson.wandering",
                (false, false) => "review.lesson.cold",
            };
            return Some(self.say(key, &[("word", &run.unbeaten.word)]));
        }
        let could_have_saved = review.findable_after.map_or(0, |after| review.count.saturating_sub(after + 1));
        let key = if could_have_saved >= WORTH_SAVING { "review.lesson.sooner" } else { "review.lesson.steady" };
        (review.steps.len() >= WORTH_SAVING).then(|| self.say(key, &[]))
    }
}

fn quoted(guess: &Standing) -> String {
    format!("\"{}\" ({})", guess.word, guess.shown)
}
