//! The likelihood of `target = baseline + slope × similarity + error` for one candidate, from a few sums.
//!
//! The slope and the size of the errors are integrated out, which leaves a multivariate Student's t.

use std::f32::consts::PI;

use hotter_vectors::kernels;
use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::{Exp, Ln, Ln1p};

use crate::fitted::Likelihood;

/// The chance that a game's scores are on another scale than word2vec's. It is slim, because the best few guesses of a
/// familiar game, given without the rest, look much the same.
const UNFAMILIAR: f32 = 1e-4;
/// Even the best few are never squeezed this much, so past it there is no such doubt.
const PLAINLY_STRETCHED: f32 = 2.5;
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
    slope: Slope,
    familiar: Assumption,
    unfamiliar: Option<Assumption>,
}

/// The prior on the slope, in units of the noise.
#[derive(Clone, Copy)]
pub struct Slope {
    mean: f32,
    variance: f32,
}

impl Slope {
    pub fn of(likelihood: &Likelihood) -> Self {
        let mean = likelihood.slope / likelihood.noise;
        Self { mean, variance: likelihood.slope_variance * mean * mean }
    }

    /// Its posterior mean for a candidate with these sums, on a familiar scale.
    #[inline]
    pub fn given(self, squares: f32, targets: f32) -> f32 {
        self.mean + self.variance * (targets - self.mean * squares) / (1.0 + self.variance * squares)
    }
}

impl Regression {
    /// `targets` and `ones` are whitened. If the scale may be unfamiliar, `stretch` undoes its seeming squeeze.
    pub fn new(likelihood: &Likelihood, targets: &[f32], ones: &[f32], stretch: Option<f32>) -> Self {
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
        Self {
            slope: Slope::of(likelihood),
            familiar: assume(1.0, 1.0, 0.0, likelihood.noise_confidence),
            unfamiliar: stretch.map(|by| {
                let prior = if by < PLAINLY_STRETCHED { UNFAMILIAR } else { 1.0 };
                assume(prior, by, FREE_BASELINE * by * by, FREE_CONFIDENCE)
            }),
        }
    }

    /// The log likelihood of a candidate that is unlike every guess.
    pub fn blind(&self) -> f32 {
        let zeros = &[0.0; BLOCK];
        self.log_likelihoods(Sums { squares: zeros, targets: zeros, ones: zeros }, None)[0]
    }

    /// `if_familiar` has further log ratios, which hold only on a familiar scale.
    pub fn log_likelihoods(&self, sums: Sums, if_familiar: Option<&Lanes>) -> Lanes {
        /// Past this gap the lesser of two log likelihoods adds nothing.
        const WIDEST_GAP: f32 = 30.0;
        let mut familiar = under(&self.familiar, self.slope, sums);
        if let Some(more) = if_familiar {
            kernels::add_scaled(&mut familiar, 1.0, more);
        }
        let Some(unfamiliar) = &self.unfamiliar else { return familiar };
        let unfamiliar = under(unfamiliar, self.slope, sums);
        let mut extra: Lanes = std::array::from_fn(|at| -(familiar[at] - unfamiliar[at]).abs().min(WIDEST_GAP));
        Exp {}.map_mut(&mut extra);
        Ln1p {}.map_mut(&mut extra);
        std::array::from_fn(|at| familiar[at].max(unfamiliar[at]) + extra[at])
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn under(scale: &Assumption, slope: Slope, sums: Sums) -> Lanes {
    let Slope { mean: slope, variance: slope_variance } = slope;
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
