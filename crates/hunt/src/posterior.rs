use itertools::Itertools;
use rayon::prelude::*;

use crate::field::Candidate;

/// Candidates per unit of parallel work. Sums are joined in order, so results do not depend on the threads.
pub(crate) const CHUNK: usize = 4096;

/// A probability for each candidate of the field.
#[derive(Clone)]
pub(crate) struct Posterior(pub Vec<f32>);

impl Posterior {
    /// Scales `prior × exp(log_likelihood)` to sum to 1, and also gives the log of the sum that it had.
    pub fn weigh(prior: &[f32], log_likelihood: impl Fn(Candidate) -> f32 + Sync) -> (Self, f32) {
        let mut weights: Vec<f32> = (0..prior.len()).into_par_iter().with_min_len(CHUNK).map(&log_likelihood).collect();
        let possible = weights.iter().zip(prior).filter(|(_, prior)| **prior > 0.0);
        let peak = possible.fold(f32::MIN, |peak, (&log, _)| if log > peak { log } else { peak });
        let chunks = weights.par_chunks_mut(CHUNK).zip(prior.par_chunks(CHUNK));
        let sums: Vec<f64> = chunks
            .map(|(weights, prior)| {
                for (weight, &prior) in weights.iter_mut().zip(prior) {
                    // The cut avoids subnormal numbers, which are slow, and it drops NaN from a damaged model.
                    *weight = if prior > 0.0 && *weight - peak > -50.0 { prior * (*weight - peak).exp() } else { 0.0 };
                }
                weights.iter().map(|&weight| f64::from(weight)).sum()
            })
            .collect();
        let total = sums.iter().sum::<f64>() as f32;
        weights.iter_mut().for_each(|weight| *weight /= total.max(f32::MIN_POSITIVE));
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
        self.0.iter().filter(|&&p| p > 1e-9).map(|&p| -f64::from(p * p.ln())).sum::<f64>() as f32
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
