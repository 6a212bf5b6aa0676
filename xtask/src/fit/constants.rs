//! Fits the regression's constants, so that the library's own likelihood gives the true secrets the most probability.

use hotter_hunt::fitted::{Feedback, Likelihood, Trial};
use hotter_vectors::Matrix;
use itertools::Itertools;
use rayon::prelude::*;

use super::design::solve;
use super::rounded;

const MAX_STEPS: usize = 5;
/// The fit stops when a step gains fewer nats than this on the mean trial.
const SETTLED: f32 = 0.01;
/// Slopes are measured over this share of a constant's scale.
const NUDGE: f32 = 0.02;
/// About this many trials come from one game and repeat each other, so a constant's prior counts as many times over.
const REPETITION: f32 = 4.0;
/// Each step is tried at these lengths, until one gains less than the one before.
const STRIDES: [f32; 4] = [0.3, 1.0, 1.7, 3.0];

/// Models differ in how they treat common words, so the general constants must leave this much room for it.
const UNTUNED_DOUBT: f32 = 0.3;

/// One number of a [`Likelihood`].
struct Constant {
    of: fn(&mut Likelihood) -> &mut f32,
    /// How far it could plausibly move.
    scale: f32,
    least: f32,
}

fn free(scale: f32, of: fn(&mut Likelihood) -> &mut f32) -> Constant {
    Constant { of, scale, least: f32::MIN }
}

fn at_least(least: f32, scale: f32, of: fn(&mut Likelihood) -> &mut f32) -> Constant {
    Constant { of, scale, least }
}

/// Those that have any effect on this feedback, with or without a tuning.
fn constants(feedback: Feedback, is_tuned: bool) -> Vec<Constant> {
    let mut all = vec![
        free(1.5, |it| &mut it.baseline),
        at_least(3.0, 6.0, |it| &mut it.slope),
        at_least(0.0, 0.04, |it| &mut it.slope_variance),
        at_least(0.3, 0.4, |it| &mut it.noise),
        at_least(3.0, 15.0, |it| &mut it.noise_confidence),
        free(0.5, |it| &mut it.secret.commonness),
        free(0.08, |it| &mut it.guess.commonness_gain),
        free(0.08, |it| &mut it.secret.commonness_gain),
        at_least(0.0, 1.0, |it| &mut it.covariance.cosine),
        at_least(0.0, 1.0, |it| &mut it.covariance.square),
        at_least(0.02, 0.6, |it| &mut it.covariance.baseline),
        at_least(if is_tuned { 0.0 } else { UNTUNED_DOUBT }, 0.4, |it| &mut it.covariance.commonness),
        at_least(0.0, 0.15, |it| &mut it.doubt.of_strong_claims),
        at_least(0.0, 0.3, |it| &mut it.doubt.of_long_games),
    ];
    // Another model may stretch a game's scores many times over, and would stretch this shift with them.
    if is_tuned || feedback != Feedback::Scores {
        all.push(free(0.5, |it| &mut it.guess.commonness));
    }
    if is_tuned {
        all.extend([
            free(0.7, |it| &mut it.guess.length_gain),
            free(0.7, |it| &mut it.secret.length_gain),
            free(0.6, |it| &mut it.guess.pull),
            free(0.6, |it| &mut it.secret.pull),
            free(0.6, |it| &mut it.secret.lift),
            at_least(0.02, 0.2, |it| &mut it.covariance.pull),
        ]);
    }
    all.extend(match feedback {
        Feedback::Scores if is_tuned => vec![
            free(1.0, |it| &mut it.horizon.typical),
            free(1.0, |it| &mut it.horizon.pull),
            free(1.0, |it| &mut it.horizon.lift),
            at_least(0.1, 0.4, |it| &mut it.horizon.variance),
        ],
        Feedback::Scores => Vec::new(),
        Feedback::Ranks => vec![
            free(0.5, |it| &mut it.cold.shift),
            at_least(0.3, 0.4, |it| &mut it.cold.sharpness),
            at_least(0.0, 0.5, |it| &mut it.cold.repetition),
            at_least(0.05, 0.4, |it| &mut it.cold.frailty),
        ],
        Feedback::Order => {
            vec![free(0.15, |it| &mut it.spacing.growth), at_least(0.01, 0.1, |it| &mut it.spacing.skew)]
        }
    });
    all
}

/// Climbs from `start`, which is also the centre of a weak prior. The curvature is the scatter of the trials' slopes.
pub fn fit(name: &str, trials: &[Trial], start: Likelihood, feedback: Feedback, is_tuned: bool) -> Likelihood {
    if trials.is_empty() {
        return start;
    }
    let constants = constants(feedback, is_tuned);
    let logs = |likelihood: Likelihood| trials.par_iter().map(|trial| trial.log_probability(&likelihood)).collect();
    // In units of each constant's scale.
    let offsets = |mut likelihood: Likelihood| {
        let offset =
            |constant: &Constant| (*(constant.of)(&mut likelihood) - *(constant.of)(&mut { start })) / constant.scale;
        constants.iter().map(offset).collect_vec()
    };
    let merit = |likelihood, logs: &Vec<f32>| {
        let penalty = REPETITION / 2.0 * offsets(likelihood).iter().map(|offset| offset * offset).sum::<f32>();
        (logs.iter().sum::<f32>() - penalty) / trials.len() as f32
    };
    let (mut best, mut best_logs): (_, Vec<f32>) = (start, logs(start));
    let at_start = merit(best, &best_logs);
    for _ in 0..MAX_STEPS {
        let slopes_of = |constant: &Constant| {
            let mut nudged = best;
            *(constant.of)(&mut nudged) += NUDGE * constant.scale;
            let nudged: Vec<f32> = logs(nudged);
            nudged.iter().zip(&best_logs).map(|(nudged, log)| (nudged - log) / NUDGE).collect_vec()
        };
        let mut slopes = Matrix::from_rows(trials.len(), constants.iter().map(slopes_of));
        let mut rises = Vec::new();
        for (at, (constant, offset)) in constants.iter().zip(offsets(best)).enumerate() {
            let rise = slopes.row(at).iter().sum::<f32>() - REPETITION * offset;
            // One that is pressed against its bound sits this step out.
            let is_stuck = rise < 0.0 && *(constant.of)(&mut { best }) <= constant.least;
            slopes.row_mut(at).iter_mut().filter(|_| is_stuck).for_each(|slope| *slope = 0.0);
            rises.push(if is_stuck { 0.0 } else { rise });
        }
        let step = solve(&slopes.dots(&slopes), REPETITION, &rises);
        let from = best;
        let stride = |length: f32| {
            let moved =
                constants.iter().zip(&step).fold(from, |moved, (constant, step)| constant.moved(moved, length * step));
            (moved, logs(moved))
        };
        let before = merit(best, &best_logs);
        for (moved, logs) in STRIDES.into_iter().map(stride) {
            if merit(moved, &logs) <= merit(best, &best_logs) {
                break;
            }
            (best, best_logs) = (moved, logs);
        }
        if merit(best, &best_logs) - before < SETTLED {
            break;
        }
    }
    eprintln!("{name}: {} trials, mean log probability {at_start:.3} -> {:.3}", trials.len(), merit(best, &best_logs));
    best
}

impl Constant {
    fn moved(&self, mut likelihood: Likelihood, scales: f32) -> Likelihood {
        let value = (self.of)(&mut likelihood);
        *value = rounded(*value + scales * self.scale).max(self.least);
        likelihood
    }
}
