//! The constants of the regression that predicts a game's feedback from our vectors:
//!
//! ```text
//! target = baseline + guess's shift + secret's shift + slope × similarity + noise × error
//! ```
//!
//! A target is a score, a rank or a place in an order, put on a scale where the noise is near 1.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Feedback;

/// The constants for each kind of [`Feedback`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named for its feedback")]
pub struct Likelihoods {
    pub scores: Likelihood,
    pub ranks: Likelihood,
    pub order: Likelihood,
}

impl Likelihoods {
    /// For a model that has no [tuning](super::Tuning).
    pub fn general() -> &'static Self {
        static GENERAL: LazyLock<Likelihoods> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../data/likelihoods.json")).expect("the file is generated")
        });
        &GENERAL
    }

    /// The constants for one kind of feedback.
    pub fn of(&self, feedback: Feedback) -> &Likelihood {
        match feedback {
            Feedback::Scores => &self.scores,
            Feedback::Ranks => &self.ranks,
            Feedback::Order => &self.order,
        }
    }
}

/// The constants for one kind of feedback.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Likelihood {
    /// The target of a typical guess that has nothing to do with a typical secret.
    pub baseline: f32,
    /// The rise in the target for a similarity of 1.
    pub slope: f32,
    /// The slope's variance from game to game, as a share of its square.
    pub slope_variance: f32,
    /// The size of the error that a clue shares with no other.
    pub noise: f32,
    /// How many clues that size is worth, before a game's own clues revise it.
    pub noise_confidence: f32,
    /// What a guess's traits do.
    pub guess: Effects,
    /// What a secret's traits do.
    pub secret: Effects,
    /// How errors go together.
    pub covariance: Covariance,
    /// For ranks: how "cold" is read.
    pub cold: Cold,
    /// For scores: what the secret says of the horizon's score.
    pub horizon: Horizon,
    /// For an order: how its places are spaced.
    pub spacing: Spacing,
    /// The last correction.
    pub doubt: Doubt,
}

/// What a word's traits do to its targets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Effects {
    /// The shift for each Zipf unit above a typical word.
    pub commonness: f32,
    /// The shift for each unit of [pull](super::Tuning::pull).
    pub pull: f32,
    /// The shift for each unit of [lift](super::Tuning::lift).
    pub lift: f32,
    /// The share by which its similarities grow for each Zipf unit.
    pub commonness_gain: f32,
    /// The same for its distance from the centre, as a share of the usual one.
    pub length_gain: f32,
}

/// The covariance of two clues' errors, as multiples of the variance that each has alone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Covariance {
    /// Times the cosine between the guesses.
    pub cosine: f32,
    /// Times its square, which ties near-synonyms more closely.
    pub square: f32,
    /// Shared by all.
    pub baseline: f32,
    /// Times the product of the guesses' commonness.
    pub commonness: f32,
    /// Times the product of their pulls.
    pub pull: f32,
}

/// The chance of "cold" is a normal curve in how far under the horizon the guess is expected.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cold {
    /// Added to that margin.
    pub shift: f32,
    /// Multiplies it.
    pub sharpness: f32,
    /// How much less a cold guess counts for each cold synonym before it.
    pub repetition: f32,
    /// The variance, from secret to secret, of a factor on every guess's chance of being warm. It keeps a hundred
    /// faint doubts from ruling out a word whose neighbourhood we have wrong.
    pub frailty: f32,
}

/// The target at the thousandth rank, which is higher for a secret in a crowded neighbourhood.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Horizon {
    /// For a typical secret.
    pub typical: f32,
    /// The rise for each unit of the secret's pull.
    pub pull: f32,
    /// The rise for each unit of its lift.
    pub lift: f32,
    /// The variance of what is left.
    pub variance: f32,
}

/// Places in an order become normal scores, which are then stretched.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spacing {
    /// The share by which they spread out for each unit of the log of their number.
    pub growth: f32,
    /// How much more the top is stretched, because a search piles guesses up near the secret.
    pub skew: f32,
}

/// Real errors have heavier tails than the regression allows, so its strongest claims are discounted.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Doubt {
    /// The share that is taken off a log likelihood ratio past its first few nats.
    pub of_strong_claims: f32,
    /// A long game's log ratios are divided by its length, in fifties, to this power.
    pub of_long_games: f32,
}
