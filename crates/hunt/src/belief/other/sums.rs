//! What the regression keeps about each candidate, and how a clue's scan adds to it.

use std::ops::Range;
use std::sync::LazyLock;

use hotter_vectors::Matrix;
use itertools::izip;
use multiversion::multiversion;
use rayon::prelude::*;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Ln1p;

use super::regression::{BLOCK, Lanes, Slope, Sums};
use crate::field::Slot;
use crate::fitted::{Cold, Likelihood};
use crate::normal;

/// The chance that a word is cold although our model has it near.
const STRAY_COLD: f32 = 0.01;

/// What to do with a clue's scan.
pub enum Update {
    Exact { whitened: f32, one: f32 },
    Below { limit: f32, weight: f32 },
}

pub struct RunningSums {
    /// Empty until the first update, which a game that our own model explains never makes.
    blocks: Vec<Block>,
    candidates: usize,
}

/// One list for each sum, so that updates use vector instructions.
#[derive(Clone)]
struct Block {
    squares: Lanes,
    targets: Lanes,
    ones: Lanes,
    coldness: Lanes,
}

static ZEROS: Block =
    Block { squares: [0.0; BLOCK], targets: [0.0; BLOCK], ones: [0.0; BLOCK], coldness: [0.0; BLOCK] };

impl RunningSums {
    pub fn new(candidates: usize) -> Self {
        Self { blocks: Vec::new(), candidates }
    }

    /// `work` gives a value for each candidate of a block, from its number, its sums and the log chance of the cold
    /// clues, each given the clues before it.
    pub fn map(&self, work: impl Fn(usize, Sums, &Lanes) -> Lanes + Sync) -> Vec<f32> {
        let blocks = (0..self.candidates.div_ceil(BLOCK)).into_par_iter().with_min_len(8);
        let values: Vec<_> = blocks.map(|at| work(at, self.sums(at), &self.block(at).coldness)).collect();
        let mut values = values.into_flattened();
        values.truncate(self.candidates);
        values
    }

    pub fn sums(&self, block: usize) -> Sums<'_> {
        let Block { squares, targets, ones, .. } = self.block(block);
        Sums { squares, targets, ones }
    }

    fn block(&self, at: usize) -> &Block {
        self.blocks.get(at).unwrap_or(&ZEROS)
    }

    /// `scan` gives a row of similarities for each update, over a range of candidates.
    pub fn add(&mut self, likelihood: &Likelihood, updates: &[Update], scan: impl Fn(Range<Slot>) -> Matrix + Sync) {
        self.blocks
            .par_extend(rayon::iter::repeat_n(&ZEROS, self.candidates.div_ceil(BLOCK) - self.blocks.len()).cloned());
        self.blocks.par_iter_mut().enumerate().for_each(|(at, block)| {
            let scans = scan(at * BLOCK..self.candidates.min((at + 1) * BLOCK));
            scans.iter().zip(updates).for_each(|(similarities, update)| apply(block, likelihood, similarities, update));
        });
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn apply(block: &mut Block, likelihood: &Likelihood, similarities: &[f32], update: &Update) {
    let Block { squares, targets, ones, coldness } = block;
    match *update {
        Update::Exact { whitened, one } => {
            for (similarity, squares, targets, ones) in izip!(similarities, squares, targets, ones) {
                *squares += similarity * similarity;
                *targets += similarity * whitened;
                *ones += similarity * one;
            }
        }
        Update::Below { limit, weight } => {
            let (slope, Cold { shift, sharpness, .. }) = (Slope::of(likelihood), likelihood.cold);
            let mut margins = [0.0; BLOCK];
            for (margin, similarity, &squares, &targets) in izip!(&mut margins, similarities, &*squares, &*targets) {
                *margin = sharpness * (limit + shift - slope.given(squares, targets) * similarity);
            }
            let curve = &*COLD_CURVE;
            coldness.iter_mut().zip(margins).for_each(|(sum, margin)| *sum += weight * curve.at(margin));
        }
    }
}

impl Cold {
    /// The log chance of all the cold clues, averaged over a gamma distribution of the secret's frailty.
    pub(super) fn allowing_for_frailty(self, coldness: &Lanes) -> Lanes {
        if self.frailty == 0.0 {
            return *coldness;
        }
        let mut logs = coldness.map(|log| -log * self.frailty);
        Ln1p {}.map_mut(&mut logs);
        logs.map(|log| -log / self.frailty)
    }
}

static COLD_CURVE: LazyLock<ColdCurve> = LazyLock::new(ColdCurve::new);

/// The log chance of "cold" by the margin under the horizon, tabulated because it is needed for every candidate.
struct ColdCurve([f32; Self::STEPS + 1]);

impl ColdCurve {
    /// Past this margin either way the curve is flat.
    const REACH: f32 = 5.0;
    const STEPS: usize = 1024;
    const STEP: f32 = 2.0 * Self::REACH / Self::STEPS as f32;

    fn new() -> Self {
        Self(std::array::from_fn(|at| Self::exactly(at as f32 * Self::STEP - Self::REACH)))
    }

    fn exactly(margin: f32) -> f32 {
        (normal::cdf(margin) * (1.0 - STRAY_COLD) + STRAY_COLD).ln()
    }

    #[inline]
    fn at(&self, margin: f32) -> f32 {
        let place = ((margin + Self::REACH) / Self::STEP).clamp(0.0, Self::STEPS as f32 - 0.001);
        let below = place as i32 as usize % Self::STEPS;
        self.0[below] + (place - below as f32) * (self.0[below + 1] - self.0[below])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_curve() {
        for margin in (-900..900).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((COLD_CURVE.at(margin) - ColdCurve::exactly(margin)).abs() < 1e-4, "{margin}");
        }
    }
}
