use hotter_vectors::kernels;
use itertools::Itertools;
use rten_simd::SimdUnaryOp;
use rten_vecmath::{Exp, Ln};

use crate::field::Candidate;

/// Candidates per unit of parallel work.
pub(crate) const CHUNK: usize = 4096;

/// A probability for each candidate of the field.
#[derive(Clone)]
pub(crate) struct Posterior(pub Vec<f32>);

impl Posterior {
    /// Scales `prior × exp(log_likelihoods)` to sum to 1, and also gives the log of the sum that it had.
    pub fn weigh(prior: &[f32], log_likelihoods: Vec<f32>) -> (Self, f32) {
        // The cut avoids subnormal numbers, which are slow, and it drops NaN from a damaged model.
        const CUT: f32 = -50.0;
        let mut weights = log_likelihoods;
        let possible = weights.iter().zip(prior).filter(|(_, prior)| **prior > 0.0);
        let peak = possible.fold(f32::MIN, |peak, (&log, _)| if log > peak { log } else { peak });
        for (weight, &prior) in weights.iter_mut().zip(prior) {
            *weight = if prior > 0.0 && *weight - peak > CUT { *weight - peak } else { f32::NEG_INFINITY };
        }
        Exp {}.map_mut(&mut weights);
        let total = sum_of_products(&weights, prior);
        let scale = total.max(f32::MIN_POSITIVE).recip();
        weights.iter_mut().zip(prior).for_each(|(weight, prior)| *weight *= prior * scale);
        (Self(weights), peak + total.ln())
    }

    /// The `count` likeliest candidates that are possible at all, likeliest first.
    pub fn top(&self, count: usize) -> Vec<Candidate> {
        let key = |candidate: &Candidate| (std::cmp::Reverse(self.0[*candidate].to_bits()), *candidate);
        let (mut kept, mut bar) = (Vec::new(), 0.0);
        for candidate in 0..self.0.len() {
            if self.0[candidate] > bar {
                kept.push(candidate);
                if kept.len() > 2 * count {
                    bar = self.0[*kept.select_nth_unstable_by_key(count, key).1];
                    kept.truncate(count);
                }
            }
        }
        kept.into_iter().sorted_unstable_by_key(key).take(count).collect()
    }

    /// Where a candidate stands, from 1.
    pub fn rank_of(&self, candidate: Candidate) -> usize {
        let own = self.0[candidate];
        1 + self.0.iter().enumerate().filter(|&(other, &p)| p > own || p == own && other < candidate).count()
    }

    /// In nats.
    pub fn entropy(&self) -> f32 {
        let mut logs = self.0.iter().map(|probability| probability.max(1e-12)).collect_vec();
        Ln {}.map_mut(&mut logs);
        -sum_of_products(&self.0, &logs)
    }

    /// How many equally likely words would leave as much doubt.
    pub fn remaining(&self) -> usize {
        self.entropy().exp().round() as usize
    }

    /// At most `count` candidates with weights that stand for the whole, taken at even steps of probability.
    pub fn particles(&self, count: usize) -> Vec<(Candidate, f32)> {
        let (mut reached, mut taken) = (0.5, 0);
        let mut particles = Vec::new();
        for (candidate, &probability) in self.0.iter().enumerate() {
            reached += f64::from(probability) * count as f64;
            if reached as usize > taken {
                particles.push((candidate, (reached as usize - taken) as f32 / count as f32));
                taken = reached as usize;
            }
        }
        particles
    }
}

/// In chunks, so that a long sum keeps its precision.
fn sum_of_products(a: &[f32], b: &[f32]) -> f32 {
    a.chunks(CHUNK).zip(b.chunks(CHUNK)).map(|(a, b)| f64::from(kernels::dot(a, b))).sum::<f64>() as f32
}
