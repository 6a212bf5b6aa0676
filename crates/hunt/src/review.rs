//! Looking back on a game: what each guess taught, and what the solver would have played.

use hotter_vectors::{Progress, Unit};
use serde::Serialize;

use crate::position::Position;
use crate::{Clue, Error, Session};

/// Guesses reviewed one by one. Each costs a full turn of the solver.
const MAX_STEPS: usize = 300;

/// A game, guess by guess.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    /// The secret that the review assumes.
    pub secret: String,
    /// Whether a clue named it. If not, it is the solver's likeliest word.
    pub confirmed: bool,
    /// The first 300 guesses that the game accepted.
    pub steps: Vec<Step>,
    /// After this many guesses the secret was first the solver's likeliest word.
    pub findable_after: Option<usize>,
    /// The player's expected bits as a share of the solver's, over the guesses before the secret was findable.
    pub skill: f32,
    /// Bits gained beyond what those guesses could be expected to give.
    pub luck: f32,
}

/// One guess of a [`Review`].
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// The guess and the game's answer.
    pub clue: Clue,
    /// How much likelier the answer made the secret, in bits. A misleading answer gives less than zero.
    pub bits: f32,
    /// What the guess could be expected to give.
    pub expected_bits: f32,
    /// What the solver would have guessed instead.
    pub solver_guess: Option<String>,
    /// What that could be expected to give.
    pub solver_bits: f32,
    /// The words left afterwards.
    pub remaining: usize,
    /// Where the secret stood among them, from 1.
    pub secret_rank: usize,
}

impl Session {
    /// Replays the game. The secret is the one given, or else the one found, or else the likeliest.
    pub fn review(&mut self, secret: Option<&str>, progress: &dyn Progress) -> Result<Review, Error> {
        let solver = self.solver().clone();
        let advice = self.advise(progress);
        let known = secret.map(str::to_owned).or(advice.solved);
        let confirmed = known.is_some();
        let secret = known.or_else(|| advice.candidates.into_iter().next().map(|best| best.word)).unwrap_or_default();
        let target = solver.slot_for(&secret).ok_or_else(|| Error::UnknownSecret(secret.clone()))?;

        let mut replay = Self::new(solver.clone());
        replay
            .extend(self.clues().iter().filter(|clue| clue.is_refused()).cloned().collect(), self.banner().to_vec())?;
        let clues: Vec<_> = self.clues().iter().filter(|clue| !clue.is_refused()).take(MAX_STEPS).collect();
        let log_chance = |position: &Position| position.chance_of(target).probability.max(1e-12).log2();
        let mut findable_after = (replay.position(progress).chance_of(target).rank == 1).then_some(0);
        let mut steps = Vec::new();
        progress.begin("Reviewing", clues.len() as u64, Unit::Words);
        for clue in clues {
            let before = replay.position(progress);
            let (solver_guess, doubt) = (before.advice(progress).guess.clone(), -log_chance(before));
            let expected = |word: &str| before.expected_bits(word, progress);
            let (expected_bits, solver_bits) = (expected(&clue.word), solver_guess.as_deref().map_or(0.0, expected));
            replay.add(clue.clone())?;
            let after = replay.position(progress);
            let (won, remaining) = (after.found().is_some(), after.remaining());
            let (bits, secret_rank) =
                if won { (doubt, 1) } else { (doubt + log_chance(after), after.chance_of(target).rank) };
            steps.push(Step {
                clue: clue.clone(),
                bits,
                expected_bits,
                solver_guess,
                solver_bits,
                remaining,
                secret_rank,
            });
            findable_after = findable_after.or((secret_rank == 1 && !won).then_some(steps.len()));
            progress.advance(1);
            if won {
                break;
            }
        }
        progress.end();

        let searching = &steps[..findable_after.unwrap_or(steps.len())];
        let total = |part: fn(&Step) -> f32| searching.iter().map(part).sum::<f32>();
        let possible = total(|step| step.solver_bits.max(step.expected_bits));
        let skill = if possible > 0.0 { total(|step| step.expected_bits) / possible } else { 1.0 };
        let luck = total(|step| step.bits - step.expected_bits);
        Ok(Review { secret, confirmed, steps, findable_after, skill, luck })
    }
}
