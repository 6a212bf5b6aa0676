//! Puts scores, ranks and orders on the one scale that the regression predicts, in units of its noise.

use itertools::Itertools;

use super::whitener::Covariance;
use super::{ranks, scores};
use crate::evidence::{Observation, Rank};
use crate::normal;

/// What kind of feedback the regression reads.
#[derive(Clone, Copy, PartialEq)]
pub enum Feedback {
    Scores,
    Ranks,
    Order,
}

/// The regression's prior for one kind of feedback. `docs/method.md` says how these were fitted.
#[derive(Clone, Copy)]
pub struct Constants {
    /// The rise in the target for a similarity of 1.
    pub slope: f32,
    pub slope_variance: f32,
    /// How many clues the prior on the noise's size is worth.
    pub noise_confidence: f32,
    pub covariance: Covariance,
    /// The chance that the game's scale is unlike that of the games that these were fitted to.
    pub unfamiliar: f32,
}

impl Feedback {
    /// Corrects a log likelihood ratio, so that words shown at 30% win 30% of the time.
    #[inline]
    pub fn calibrated(self, log_ratio: f32) -> f32 {
        const TRUSTED_NATS: f32 = 4.0;
        match self {
            Self::Ranks => log_ratio,
            // Their errors have heavier tails than the regression allows, so its strongest claims are discounted.
            Self::Scores | Self::Order => log_ratio - 0.2 * (log_ratio - TRUSTED_NATS).max(0.0),
        }
    }

    pub fn constants(self) -> Constants {
        let (slope, slope_variance, noise_confidence, [cosine, square, baseline, frequency]) = match self {
            Self::Scores => (16.5, 14.0, 14.0, [0.68, 0.83, 0.33, 0.7]),
            Self::Ranks => (16.0, 9.0, 20.0, [0.7, 0.7, 0.65, 0.13]),
            Self::Order => (13.2, 18.0, 14.0, [0.6, 0.3, 2.0, 0.7]),
        };
        Constants {
            slope,
            slope_variance,
            noise_confidence,
            covariance: Covariance { cosine, square, baseline, frequency },
            // Ranks mean the same in any model.
            unfamiliar: if self == Self::Ranks { 0.0 } else { 0.1 },
        }
    }
}

/// One clue, as the regression takes it.
pub enum Target {
    /// With the log of the factor that turns a density over targets into a likelihood ratio.
    Exact { value: f32, log_factor: f32 },
    /// Past the horizon: the target is somewhere below this.
    Below(f32),
    /// An impossible score.
    Useless,
}

/// The rank of an unrelated word.
const TYPICAL_RANK: f32 = 7500.0;
/// The size of the noise in a game's cosines, and the cosine of unrelated words.
const SCORE_NOISE: f32 = 0.0455;
const SCORE_BASELINE: f32 = 0.06;

fn of_cosine(cosine: f32) -> f32 {
    (cosine - SCORE_BASELINE) / SCORE_NOISE
}

pub fn cosine_of(target: f32) -> f32 {
    SCORE_NOISE * target + SCORE_BASELINE
}

/// A direction common to all of a model's words squeezes its cosines toward 1. The lowest scores show by how much.
pub fn stretch(targets: &[f32]) -> f32 {
    let low = targets.iter().copied().sorted_by(f32::total_cmp).nth(targets.len() / 8);
    low.map_or(1.0, |low| (1.0 - SCORE_BASELINE) / (1.0 - cosine_of(low)).max(0.02))
}

/// Straight in the log of the rank, so that a list of another size mostly shifts the baseline.
fn of_rank(rank: f32) -> f32 {
    1.4 * (TYPICAL_RANK / (rank + 0.45)).ln()
}

impl Target {
    pub fn of(clue: &Observation, feedback: Feedback) -> Self {
        match (feedback, clue.score.map(|score| score.cosine), clue.rank) {
            (Feedback::Order, ..) => Self::Exact { value: 0.0, log_factor: 0.0 },
            (_, Some(cosine @ -1.0..1.0), _) => {
                let log_factor = -(SCORE_NOISE * scores::BACKGROUND_DENSITY).ln();
                Self::Exact { value: of_cosine(cosine), log_factor }
            }
            (_, None, Some(Rank::Exact(rank))) => {
                let value = of_rank(rank as f32);
                let width = (value - of_rank(rank as f32 * 1.01)) / (0.01 * rank as f32);
                Self::Exact { value, log_factor: (width.max(1e-12) / ranks::background(rank)).ln() }
            }
            (_, None, Some(Rank::Between(first, _))) => Self::Below(of_rank(first as f32)),
            _ => Self::Useless,
        }
    }
}

/// Targets for clues of which only the order is used, and the log factor for them all.
///
/// They are normal scores, stretched at the top, because a search piles guesses up near the secret.
pub fn of_order(observations: &[Observation]) -> (Vec<f32>, f32) {
    let count = observations.len() as f32;
    let heats = observations.iter().map(|clue| clue.heat).sorted_by(f32::total_cmp).collect_vec();
    let spread = 1.5 + 0.2 * count.min(60.0).ln();
    let (skew, lift) = (0.1, 1.5);
    let place = |clue: &Observation| {
        let [colder, no_hotter] = [f32::lt, f32::le].map(|test| heats.partition_point(|heat| test(heat, &clue.heat)));
        let z = -normal::upper_quantile(((colder + no_hotter) as f32 / 2.0 + 0.125) / (count + 0.25));
        // Against a background in which every order is as likely.
        (spread * (skew * z).exp_m1() / skew + lift, spread.ln() + skew * z - normal::log_density(z))
    };
    let (targets, log_factors): (Vec<_>, Vec<_>) = observations.iter().map(place).unzip();
    (targets, log_factors.iter().sum())
}

/// The target below which a word is past the horizon.
pub fn of_horizon(horizon: u32) -> f32 {
    of_rank(horizon as f32)
}
