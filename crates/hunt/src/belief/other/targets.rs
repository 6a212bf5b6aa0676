//! Puts scores, ranks and orders on the one scale that the regression predicts, where its noise is near 1.

use itertools::Itertools;

use crate::belief::own::rank_background;
use crate::belief::scores::BACKGROUND_DENSITY;
use crate::evidence::{Observation, Rank};
use crate::fitted::Spacing;
use crate::normal;

/// What kind of feedback the regression reads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Feedback {
    Scores,
    Ranks,
    Order,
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

// These only set the scale's origin and unit. The fitted baseline, slope and noise do the rest.
const UNRELATED_COSINE: f32 = 0.06;
const COSINE_UNIT: f32 = 0.0455;
const UNRELATED_RANK: f32 = 7500.0;
const UNITS_PER_LOG_RANK: f32 = 1.4;
const UNITS_PER_NORMAL_SCORE: f32 = 2.0;
/// About the most words that a game ranks.
const LAST_RANK: f32 = 80_000.0;
/// The guesses at which an order has its plain spread, and past which it spreads no further.
const USUAL_ORDER: f32 = 12.0;
const LONG_ORDER: f32 = 100.0;

/// The target of a score.
pub fn of_cosine(cosine: f32) -> f32 {
    (cosine - UNRELATED_COSINE) / COSINE_UNIT
}

pub fn cosine_of(target: f32) -> f32 {
    COSINE_UNIT * target + UNRELATED_COSINE
}

/// A direction common to all of a model's words squeezes its cosines toward 1. The lowest scores show by how much.
pub fn stretch(targets: &[f32]) -> f32 {
    const MOST: f32 = 50.0;
    let low = targets.iter().copied().sorted_by(f32::total_cmp).nth(targets.len() / 8);
    low.map_or(1.0, |low| ((1.0 - UNRELATED_COSINE) / (1.0 - cosine_of(low)).max(f32::EPSILON)).min(MOST))
}

/// The target of a rank, where the secret's nearest word is 1.
///
/// It is straight in the log odds of a word being further off, so a list of another size mostly shifts the baseline.
pub fn of_rank(rank: f32) -> f32 {
    const LEAST_BEYOND: f32 = 0.1;
    UNITS_PER_LOG_RANK * (UNRELATED_RANK / (rank + 0.5) * (1.0 - rank / LAST_RANK).max(LEAST_BEYOND)).ln()
}

impl Target {
    pub fn of(feedback: Feedback, heat: f32, rank: Option<Rank>) -> Self {
        match (feedback, rank) {
            // Each new guess moves every place in an order, so `of_order` gives these.
            (Feedback::Order, _) => Self::Exact { value: 0.0, log_factor: 0.0 },
            (Feedback::Scores, _) if (-1.0..1.0).contains(&heat) => {
                Self::Exact { value: of_cosine(heat), log_factor: -(COSINE_UNIT * BACKGROUND_DENSITY).ln() }
            }
            (Feedback::Ranks, Some(Rank::Exact(rank))) => {
                let width = UNITS_PER_LOG_RANK / (rank as f32 + 0.5);
                Self::Exact { value: of_rank(rank as f32), log_factor: (width / rank_background(rank)).ln() }
            }
            (Feedback::Ranks, Some(Rank::Between(first, _))) => Self::Below(of_rank(first as f32)),
            _ => Self::Useless,
        }
    }
}

/// Targets for clues of which only the order is used, and the log factor for them all.
pub fn of_order(observations: &[&Observation], Spacing { growth, skew }: Spacing) -> (Vec<f32>, f32) {
    let count = observations.len() as f32;
    let heats = observations.iter().map(|seen| seen.heat).sorted_by(f32::total_cmp).collect_vec();
    let spread = UNITS_PER_NORMAL_SCORE * (count.min(LONG_ORDER) / USUAL_ORDER).powf(growth);
    let place = |seen: &&Observation| {
        let [colder, no_hotter] = [f32::lt, f32::le].map(|test| heats.partition_point(|heat| test(heat, &seen.heat)));
        // Blom's approximation to the expected normal order statistic, with ties at their mean place.
        let z = -normal::upper_quantile(((colder + no_hotter) as f32 / 2.0 + 0.125) / (count + 0.25));
        // The factor is against a background in which every order is as likely.
        (spread * (1.0 + (skew * z).exp_m1() / skew), spread.ln() + skew * z - normal::log_density(z))
    };
    let (targets, log_factors): (Vec<_>, Vec<_>) = observations.iter().map(place).unzip();
    (targets, log_factors.iter().sum())
}
