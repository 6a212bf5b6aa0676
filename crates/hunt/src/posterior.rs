use std::ops::Deref;

use hotter_vectors::kernels;
use itertools::Itertools;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Exp, Ln, MaxNum};

use crate::field::Slot;

/// Candidates per unit of parallel work.
pub(crate) const CHUNK: usize = 4096;

/// Candidates that are passed over together when none is likely enough.
const RUN: usize = 64;

/// A probability for each candidate of the field.
#[derive(Clone)]
pub(crate) struct Posterior(Vec<f32>);

/// A candidate with the probability that it stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    pub slot: Slot,
    pub weight: f32,
}

impl Deref for Posterior {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.0
    }
}

/// A posterior under one hypothesis.
pub(crate) struct Weighed {
    pub posterior: Posterior,
    /// The log of the clues' likelihood under that hypothesis.
    pub log_evidence: f32,
}

impl Posterior {
    /// Scales `prior × exp(log_likelihoods)` to sum to 1.
    pub fn weigh(prior: &[f32], log_likelihoods: Vec<f32>) -> Weighed {
        // The cut avoids subnormal numbers, which are slow.
        const CUT: f32 = -50.0;
        let mut weights = log_likelihoods;
        // This also drops NaN from a damaged model.
        for (weight, &prior) in weights.iter_mut().zip(prior) {
            *weight = if prior > 0.0 && *weight > f32::MIN { *weight } else { f32::NEG_INFINITY };
        }
        let peak = MaxNum::new(&weights).dispatch().max(f32::MIN);
        // In chunks, so that a long sum keeps its precision.
        let chunks = weights.chunks_mut(CHUNK).zip(prior.chunks(CHUNK)).map(|(weights, prior)| {
            weights.iter_mut().for_each(|log| *log = if *log - peak > CUT { *log - peak } else { f32::NEG_INFINITY });
            Exp {}.map_mut(weights);
            f64::from(kernels::dot(weights, prior))
        });
        let total = chunks.sum::<f64>() as f32;
        let scale = total.max(f32::MIN_POSITIVE).recip();
        weights.iter_mut().zip(prior).for_each(|(weight, prior)| *weight *= prior * scale);
        Weighed { posterior: Self(weights), log_evidence: peak + total.ln() }
    }

    /// Gives `share` of the probability to `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(mixed, other)| *mixed += share * (other - *mixed));
    }

    /// The `count` likeliest candidates with their probabilities, likeliest first.
    pub fn leaders(&self, count: usize) -> Vec<Particle> {
        self.top(count).into_iter().map(|slot| Particle { slot, weight: self[slot] }).collect()
    }

    /// The `count` likeliest candidates that are possible at all, likeliest first.
    pub fn top(&self, count: usize) -> Vec<Slot> {
        highest(self, count)
    }

    /// Where a candidate stands, from 1.
    pub fn rank_of(&self, candidate: Slot) -> usize {
        let own = self[candidate];
        1 + self.0.iter().enumerate().filter(|&(other, &p)| p > own || p == own && other < candidate).count()
    }

    /// In nats.
    pub fn entropy(&self) -> f32 {
        const LEAST: f32 = 1e-12;
        let of_chunk = |chunk: &[f32]| {
            let mut logs = chunk.iter().map(|probability| probability.max(LEAST)).collect_vec();
            Ln {}.map_mut(&mut logs);
            -f64::from(kernels::dot(chunk, &logs))
        };
        self.0.chunks(CHUNK).filter(|chunk| any_above(chunk, LEAST)).map(of_chunk).sum::<f64>() as f32
    }

    /// How many equally likely words would leave as much doubt.
    pub fn remaining(&self) -> usize {
        self.entropy().exp().round() as usize
    }

    /// At most `count` candidates with weights that stand for the whole, taken at even steps of probability.
    pub fn particles(&self, count: usize) -> Vec<Particle> {
        let (mut reached, mut taken) = (0.5, 0);
        let mut particles = Vec::new();
        for (start, run) in (0..).step_by(RUN).zip(self.0.chunks(RUN)) {
            let after = reached + f64::from(kernels::dot(run, &[1.0; RUN][..run.len()])) * count as f64;
            if after as usize <= taken {
                reached = after;
                continue;
            }
            for (candidate, &probability) in (start..).zip(run) {
                reached += f64::from(probability) * count as f64;
                if reached as usize > taken {
                    let weight = (reached as usize - taken) as f32 / count as f32;
                    particles.push(Particle { slot: candidate, weight });
                    taken = reached as usize;
                }
            }
        }
        particles
    }
}

/// The slots of the `count` highest values above zero, highest first.
pub(crate) fn highest(values: &[f32], count: usize) -> Vec<Slot> {
    let key = |candidate: &Slot| (std::cmp::Reverse(values[*candidate].to_bits()), *candidate);
    let (mut kept, mut bar) = (Vec::new(), 0.0);
    for (start, run) in (0..).step_by(RUN).zip(values.chunks(RUN)) {
        if !any_above(run, bar) {
            continue;
        }
        kept.extend((start..).zip(run).filter(|&(_, &probability)| probability > bar).map(|(candidate, _)| candidate));
        if kept.len() > 2 * count {
            bar = values[*kept.select_nth_unstable_by_key(count, key).1];
            kept.truncate(count);
        }
    }
    kept.into_iter().sorted_unstable_by_key(key).take(count).collect()
}

/// With no early exit, so that it uses vector instructions.
fn any_above(values: &[f32], bar: f32) -> bool {
    values.iter().fold(false, |any, &value| any | (value > bar))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 50, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_shortcuts_agree_with_plain_arithmetic(logs in prop::collection::vec(-70.0..20.0_f32, 2..6000), count in 1..40_usize) {
            let prior = (0..logs.len()).map(|at| f32::from(at % 7 != 0)).collect_vec();
            let weights = logs.iter().zip(&prior).map(|(&log, &prior)| f64::from(log).exp() * f64::from(prior)).collect_vec();
            let total: f64 = weights.iter().sum();
            let Weighed { posterior, log_evidence: log_total } = Posterior::weigh(&prior, logs);
            prop_assert!((f64::from(log_total) - total.ln()).abs() < 1e-4);

            let entropy: f64 = weights.iter().filter(|&&weight| weight > 0.0).map(|weight| weight / total * (total / weight).ln()).sum();
            prop_assert!((f64::from(posterior.entropy()) - entropy).abs() < 1e-3);
            let sorted = (0..prior.len()).filter(|&at| posterior[at] > 0.0).sorted_by(|&a, &b| posterior[b].total_cmp(&posterior[a]));
            prop_assert_eq!(posterior.top(count), sorted.take(count).collect_vec());
            let particles = posterior.particles(count);
            prop_assert!((particles.iter().map(|particle| particle.weight).sum::<f32>() - 1.0).abs() < 1e-4);
            prop_assert!(particles.iter().all(|particle| (particle.weight - posterior[particle.slot]).abs() <= 1.001 / count as f32));
        }
    }
}
