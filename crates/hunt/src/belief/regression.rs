//! The likelihood of `target = baseline + slope × similarity + error` for one candidate, from a few sums.
//!
//! The slope and the size of the errors are integrated out, which leaves a multivariate Student's t.

use std::f32::consts::PI;

use hotter_vectors::kernels;
use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::{Exp, Ln, Ln1p};

use super::targets::Constants;

/// On an unfamiliar scale: the variance of the baseline, and how many clues the prior on the noise is worth.
const FREE_BASELINE: f32 = 100.0;
const FREE_CONFIDENCE: f32 = 4.0;

/// Candidates that are worked on together.
pub const BLOCK: usize = hotter_vectors::Scan::BLOCK;
pub type Lanes = [f32; BLOCK];

/// Each candidate's whitened similarities, summed against themselves, the targets and a constant.
#[derive(Clone, Copy)]
pub struct Sums<'a> {
    pub squares: &'a Lanes,
    pub targets: &'a Lanes,
    pub ones: &'a Lanes,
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

    /// The log likelihood of a candidate that is unlike every guess.
    pub fn blind(&self) -> f32 {
        let zeros = &[0.0; BLOCK];
        self.log_likelihoods(Sums { squares: zeros, targets: zeros, ones: zeros })[0]
    }

    pub fn log_likelihoods(&self, sums: Sums) -> Lanes {
        let familiar = under(&self.assumptions[0], self.constants, sums);
        if self.constants.unfamiliar == 0.0 {
            return familiar;
        }
        let unfamiliar = under(&self.assumptions[1], self.constants, sums);
        let mut extra: Lanes = std::array::from_fn(|at| (-(familiar[at] - unfamiliar[at]).abs()).max(-30.0));
        Exp {}.map_mut(&mut extra);
        Ln1p {}.map_mut(&mut extra);
        std::array::from_fn(|at| familiar[at].max(unfamiliar[at]) + extra[at])
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn under(scale: &Assumption, constants: Constants, sums: Sums) -> Lanes {
    let Constants { slope, slope_variance, .. } = constants;
    let (mut widenings, mut misfits) = ([0.0; BLOCK], [0.0; BLOCK]);
    for at in 0..BLOCK {
        let squares = (sums.squares[at] - scale.freedom * sums.ones[at] * sums.ones[at]).max(0.0);
        let products = scale.stretch * sums.targets[at] - scale.freedom * sums.ones[at] * scale.level;
        let at_prior_slope = scale.total - slope * (2.0 * products - slope * squares);
        widenings[at] = 1.0 + slope_variance * squares;
        let misfit = at_prior_slope - slope_variance * (products - slope * squares).powi(2) / widenings[at];
        misfits[at] = 1.0 + misfit.max(0.0) / scale.confidence;
    }
    Ln {}.map_mut(&mut widenings);
    Ln {}.map_mut(&mut misfits);
    std::array::from_fn(|at| scale.log_factor - 0.5 * widenings[at] - scale.power * misfits[at])
}

impl Constants {
    /// The slope's posterior mean for a candidate with these sums, on a familiar scale.
    #[inline]
    pub fn slope_given(&self, squares: f32, targets: f32) -> f32 {
        self.slope + self.slope_variance * (targets - self.slope * squares) / (1.0 + self.slope_variance * squares)
    }
}
