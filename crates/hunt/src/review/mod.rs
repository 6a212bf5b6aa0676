//! Looking back on a game: how it went, what each guess taught, and what the solver would have played.

mod story;

use hotter_vectors::{Progress, Unit};
use serde::Serialize;

use crate::field::Slot;
use crate::position::Position;
use crate::{Clue, Error, Session};
pub use story::{Leap, Run, Story};

/// Guesses reviewed one by one. Each costs a full turn of the solver.
const MAX_STEPS: usize = 300;
/// Skill is judged on no fewer guesses than this.
const FEWEST_JUDGED: usize = 5;
/// A probability is taken to be no lower, so that its bits are finite.
const LEAST_CHANCE: f32 = 1e-12;

/// A game, guess by guess. Whatever cannot be known is `None`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Review {
    /// The secret, if a clue named it or it was given.
    pub secret: Option<String>,
    /// Whether there is a `secret`.
    pub confirmed: bool,
    /// How many guesses the game accepted.
    pub count: usize,
    /// Whether their order is known. If not, there are no `steps`.
    pub is_ordered: bool,
    /// What the game's own values tell.
    #[serde(flatten)]
    pub story: Story,
    /// The first 300 guesses.
    pub steps: Vec<Step>,
    /// Where the secret stood among the solver's words, from 1, given every guess but the winning one.
    pub secret_rank: Option<usize>,
    /// After this many guesses the secret was first the solver's likeliest word.
    pub findable_after: Option<usize>,
    /// The player's expected bits as a share of the solver's, over the guesses before the secret was findable. Given
    /// only if those are most of the game.
    pub skill: Option<f32>,
    /// Bits gained beyond what those guesses could be expected to give.
    pub luck: Option<f32>,
}

/// One guess of a [`Review`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Step {
    /// The guess and the game's answer.
    pub clue: Clue,
    /// That answer in the game's own form.
    pub shown: String,
    /// How much likelier the answer made the secret or, where that is unknown, how far it narrowed the field.
    pub bits: f32,
    /// What the guess could be expected to give.
    pub expected_bits: f32,
    /// What the solver would have guessed instead, unless that could spoil an unfinished game.
    pub solver_guess: Option<String>,
    /// What that could be expected to give.
    pub solver_bits: f32,
    /// The words left afterwards.
    pub remaining: usize,
    /// Where the secret stood among them, from 1.
    pub secret_rank: Option<usize>,
}

impl Session {
    /// Replays the game. The secret is the one found, or else the one given: it is never guessed at.
    pub fn review(&mut self, secret: Option<&str>, progress: &dyn Progress) -> Result<Review, Error> {
        let advice = self.advice(progress);
        let secret = advice.solved.or(secret.map(String::from));
        let target = secret.as_deref().and_then(|secret| self.solver().slot_for(secret));
        let (count, is_ordered) = (self.saved().guesses().count(), self.saved().is_ordered());

        let mut replay = self.rewound();
        let is_obvious = target.is_some_and(|target| replay.position(progress).chance_of(target).rank == 1);
        let mut steps = if is_ordered { self.steps(&mut replay, target, progress)? } else { Vec::new() };
        let is_spoiler =
            |guess: &mut String| secret.is_none() && advice.candidates.iter().any(|likely| likely.word == *guess);
        steps.iter_mut().for_each(|step| drop(step.solver_guess.take_if(is_spoiler)));

        let game = self.solver().game();
        let mut unwon = self.saved().clone();
        unwon.clues.retain(|clue| !clue.is_win(game));
        replay.resume(unwon)?;
        let first_likeliest = steps.iter().position(|step| step.secret_rank == Some(1) && !step.clue.is_win(game));
        let findable_after = if is_obvious { Some(0) } else { first_likeliest.map(|at| at + 1) };
        let searching = &steps[..findable_after.unwrap_or(steps.len())];
        let is_judged = target.is_some() && searching.len() >= FEWEST_JUDGED && 2 * searching.len() >= count;
        let total = |part: fn(&Step) -> f32| searching.iter().map(part).sum::<f32>();
        let possible = total(|step| step.solver_bits.max(step.expected_bits));
        Ok(Review {
            confirmed: secret.is_some(),
            secret,
            count,
            is_ordered,
            story: Story::of(self.saved()),
            secret_rank: target.map(|target| replay.position(progress).chance_of(target).rank),
            findable_after,
            skill: (is_judged && possible > 0.0).then(|| total(|step| step.expected_bits) / possible),
            luck: is_judged.then(|| total(|step| step.bits - step.expected_bits)),
            steps,
        })
    }

    fn steps(&self, replay: &mut Self, target: Option<Slot>, progress: &dyn Progress) -> Result<Vec<Step>, Error> {
        let doubt = |position: &Position| match target {
            _ if position.found().is_some() => 0.0,
            Some(target) => -position.chance_of(target).probability.max(LEAST_CHANCE).log2(),
            None => (position.remaining().max(1) as f32).log2(),
        };
        let step = |clue: &Clue| {
            if progress.is_cancelled() {
                return Err(Error::Cancelled);
            }
            let before = replay.position(progress);
            let (solver_guess, doubt_before) = (before.advice(progress).guess.clone(), doubt(before));
            let expected = |word: &str| before.expected_bits(word, progress);
            let (expected_bits, solver_bits) = (expected(&clue.word), solver_guess.as_deref().map_or(0.0, expected));
            replay.add(clue.clone())?;
            let after = replay.position(progress);
            progress.advance(1);
            Ok(Step {
                clue: clue.clone(),
                shown: clue.shown(self.solver().game()),
                bits: doubt_before - doubt(after),
                expected_bits,
                solver_guess,
                solver_bits,
                remaining: after.remaining(),
                secret_rank: target
                    .map(|target| if after.found().is_some() { 1 } else { after.chance_of(target).rank }),
            })
        };
        let guesses = self.saved().guesses().take(MAX_STEPS);
        progress.begin("Reviewing", guesses.clone().count() as u64, Unit::Words);
        let steps = guesses.map(step).collect();
        progress.end();
        steps
    }
}
