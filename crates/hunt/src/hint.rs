//! Nudges, from the mildest to the answer, as facts for the coach to word. No rung gives away a later one.

use hotter_vectors::Progress;
use serde::{Deserialize, Serialize};

use crate::{Candidate, Session};

/// One step of the ladder of hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Rung {
    /// How close the player is, and how many words remain.
    Warmth,
    /// Which of their guesses point the right way.
    Direction,
    /// A word that is nearer than their best.
    Stepping,
    /// The first letter and the length.
    Shape,
    /// The likeliest secret.
    Answer,
}

impl Rung {
    /// From the mildest up.
    pub const ALL: [Self; 5] = [Self::Warmth, Self::Direction, Self::Stepping, Self::Shape, Self::Answer];
}

/// What one rung tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The best guess, unless all are cold, and how many words remain.
    Warmth {
        /// The word, with how close it is.
        best: Option<(String, Closeness)>,
        /// As in [`Advice`](crate::Advice).
        remaining: usize,
    },
    /// Warm guesses that point the right way, if any do.
    Direction(Vec<String>),
    /// A word with its chance of beating the best guess, unless every such word would give the secret away.
    Stepping(Option<Candidate>),
    /// The likeliest secret's outline.
    Shape {
        /// In upper case.
        initial: String,
        /// A hyphen is no letter.
        letters: usize,
        /// The chance of that word.
        probability: f32,
    },
    /// The likeliest secret.
    Answer(Candidate),
}

/// How close a guess is, by the number of words that are nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closeness {
    /// Up to 20.
    VeryClose,
    /// Up to 120.
    Close,
    /// Up to 1,000.
    InTheRegion,
    /// More.
    Far,
}

impl Closeness {
    fn of(nearer: usize) -> Self {
        match nearer {
            ..=20 => Self::VeryClose,
            21..=120 => Self::Close,
            121..=1000 => Self::InTheRegion,
            _ => Self::Far,
        }
    }
}

impl Session {
    /// The first `rungs` hints of the ladder, which are true of the `secret` if it is given, and otherwise rest on the
    /// belief. There are none if the game is won or no word fits.
    pub fn hints(&mut self, rungs: usize, secret: Option<&str>, progress: &dyn Progress) -> Vec<Hint> {
        let position = self.position(progress);
        let advice = position.advice(progress);
        let known = secret.map(|word| Candidate { word: word.into(), probability: 1.0 });
        let Some(answer) = known.or(advice.candidates.first().cloned()).filter(|_| advice.solved.is_none()) else {
            return Vec::new();
        };
        let bearings = position.bearings(secret, progress);
        let word = |clue: usize| position.clues()[clue].word.clone();
        let hint = |rung| match rung {
            Rung::Warmth => Hint::Warmth {
                best: bearings.best_guess().map(|best| (word(best.clue), Closeness::of(best.nearer))),
                remaining: advice.remaining,
            },
            Rung::Direction => Hint::Direction(bearings.pointers().into_iter().map(word).collect()),
            Rung::Stepping => Hint::Stepping(
                bearings.stepping_stone().map(|stone| Candidate { word: stone.word, probability: stone.chance }),
            ),
            Rung::Shape => Hint::Shape {
                initial: answer.word.chars().take(1).flat_map(char::to_uppercase).collect(),
                letters: answer.word.chars().filter(|letter| letter.is_alphabetic()).count(),
                probability: answer.probability,
            },
            Rung::Answer => Hint::Answer(answer.clone()),
        };
        Rung::ALL.into_iter().take(rungs).map(hint).collect()
    }
}
