//! The likelihood of `target = baseline + slope × similarity + error` for one candidate, from a few sums.
//!
//! The slope and the size of the errors are integrated out, which leaves a multivariate Student's t.

use std::f32::consts::PI;

use hotter_vectors::kernels;

use super::targets::Constants;

/// On an unfamiliar scale: the variance of the baseline, and how many clues the prior on the noise is worth.
const FREE_BASELINE: f32 = 100.0;
const FREE_CONFIDENCE: f32 = 4.0;

/// One candidate's whitened similarities, summed against themselves, the targets and a constant.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    pub squares: f32,
    pub targets: f32,
    pub ones: f32,
}

/// One assumption about the game's scale, with all that does not depend on the candidate.
struct Assumption {
    /// Multiplies the targets.
    stretch: f32,
    /// The baseline's variance given the clues, beyond what the whitener allows for.
    freedom: f32,
    confidence: f32,
    power: f32,
    /// The targets summed against a constant and against themselves.
    level: f32,
    total: f32,
    log_factor: f32,
}

pub struct Regression {
    constants: Constants,
    assumptions: [Assumption; 2],
}

impl Regression {
    /// `targets` and `ones` are whitened. `stretch` undoes the squeeze that an unfamiliar scale seems to have.
    pub fn new(constants: Constants, targets: &[f32], ones: &[f32], stretch: f32) -> Self {
        let count = targets.len() as f32;
        let assume = |prior: f32, stretch: f32, variance: f32, confidence: f32| {
            let widening = 1.0 + variance * kernels::dot(ones, ones);
            let (freedom, power) = (variance / widening, (confidence + count) / 2.0);
            let level = stretch * kernels::dot(targets, ones);
            let total = stretch * stretch * kernels::dot(targets, targets) - freedom * level * level;
            let normaliser =
                libm::lgammaf(power) - libm::lgammaf(confidence / 2.0) - count / 2.0 * (confidence * PI).ln();
            let log_factor = prior.ln() + normaliser + count * stretch.ln() - 0.5 * widening.ln();
            Assumption { stretch, freedom, confidence, power, level, total, log_factor }
        };
        let familiar = assume(1.0 - constants.unfamiliar, 1.0, 0.0, constants.noise_confidence);
        Self {
            constants,
            assumptions: [
                familiar,
                assume(constants.unfamiliar, stretch, FREE_BASELINE * stretch * stretch, FREE_CONFIDENCE),
            ],
        }
    }

    #[inline]
    pub fn log_likelihood(&self, sums: Sums) -> f32 {
        let Constants { slope, slope_variance, .. } = self.constants;
        let [familiar, unfamiliar] = self.assumptions.each_ref().map(|scale| {
            let squares = (sums.squares - scale.freedom * sums.ones * sums.ones).max(0.0);
            let products = scale.stretch * sums.targets - scale.freedom * sums.ones * scale.level;
            let widening = 1.0 + slope_variance * squares;
            let at_prior_slope = scale.total - slope * (2.0 * products - slope * squares);
            let misfit = at_prior_slope - slope_variance * (products - slope * squares).powi(2) / widening;
            scale.log_factor - 0.5 * widening.ln() - scale.power * (1.0 + misfit.max(0.0) / scale.confidence).ln()
        });
        log_sum(familiar, unfamiliar)
    }
}

impl Constants {
    /// The slope's posterior mean for a candidate, on a familiar scale.
    pub fn slope_given(&self, sums: Sums) -> f32 {
        self.slope
            + self.slope_variance * (sums.targets - self.slope * sums.squares)
                / (1.0 + self.slope_variance * sums.squares)
    }
}

/// `ln(eᵃ + eᵇ)`.
#[inline]
pub fn log_sum(a: f32, b: f32) -> f32 {
    let gap = (a - b).abs();
    a.max(b) + if gap < 10.0 { (1.0 + (-gap).exp()).ln() } else { 0.0 }
}
