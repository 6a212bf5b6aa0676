//! Three published methods. None has a prior: every word starts as likely as any other.

use hotter_vectors::Matrix;
use itertools::Itertools;
use multiversion::multiversion;
use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::{Method, Strategy, Turn};
use crate::Solver;
use crate::belief::Verdict;
use crate::evidence::Observation;
use crate::field::Slot;
use crate::posterior::{CHUNK, Posterior};

const STEEPNESS: f32 = 5.0;

pub struct Published {
    log_weights: Vec<f32>,
    /// For each clue, `exp(STEEPNESS × cosine)` with every candidate, which orders as the cosine does.
    columns: Matrix,
}

impl Published {
    pub fn new(solver: &Solver) -> Self {
        Self { log_weights: vec![0.0; solver.field.len()], columns: Matrix::zeros(0, solver.field.len()) }
    }

    fn observe(&mut self, solver: &Solver, clue: &Observation, earlier: &[Observation]) {
        let (model, field) = (solver.model(), &solver.field);
        let guess = model.gather(&[clue.row]);
        if let (Strategy::Trilaterate, Some(score)) = (solver.options.strategy, clue.score) {
            let kept: Vec<_> = self.log_weights.iter().positions(|weight| weight.is_finite()).collect();
            let cosines = model.cosines(&guess, &field.rows_of(kept.iter().copied()));
            let misses = kept.into_iter().zip(cosines.values()).filter(|(_, cosine)| !score.matches(**cosine));
            return misses.for_each(|(candidate, _)| self.log_weights[candidate] = f32::NEG_INFINITY);
        }
        let mut cosines = model.cosines(&guess, &field.rows);
        cosines.values_mut().iter_mut().for_each(|cosine| *cosine = (STEEPNESS * *cosine).exp());
        let soft = solver.options.strategy == Strategy::Sigmoid;
        self.log_weights.par_chunks_mut(CHUNK).enumerate().for_each(|(chunk, log_weights)| {
            let part = |column| -> &[f32] { &<[f32]>::split_at(column, chunk * CHUNK).1[..log_weights.len()] };
            let unequal = earlier.iter().zip(self.columns.iter()).filter(|(other, _)| other.heat != clue.heat);
            let new = part(cosines.values());
            let pairs: Vec<_> = unequal
                .map(|(other, old)| if other.heat > clue.heat { (part(old), new) } else { (new, part(old)) })
                .collect();
            if soft { add_log_sigmoids(log_weights, &pairs) } else { drop_violators(log_weights, &pairs) }
        });
        self.columns.push_row(cosines.values());
    }
}

/// `ln σ(s·(a − b)) = −ln(1 + eˢᵇ / eˢᵃ)`, and eight such factors fit a float, so eight pairs share a logarithm.
#[multiversion(targets("x86_64+avx2"))]
fn add_log_sigmoids(log_weights: &mut [f32], pairs: &[(&[f32], &[f32])]) {
    for pairs in pairs.chunks(8) {
        let mut products = [1.0_f32; CHUNK];
        for (better, worse) in pairs {
            for ((product, better), worse) in products.iter_mut().zip(*better).zip(*worse) {
                *product *= 1.0 + worse / better;
            }
        }
        log_weights.iter_mut().zip(products).for_each(|(weight, product)| *weight -= product.ln());
    }
}

fn drop_violators(log_weights: &mut [f32], pairs: &[(&[f32], &[f32])]) {
    for (better, worse) in pairs {
        for ((weight, better), worse) in log_weights.iter_mut().zip(*better).zip(*worse) {
            *weight = if better < worse { f32::NEG_INFINITY } else { *weight };
        }
    }
}

impl Method for Published {
    fn weigh(&mut self, turn: &Turn, seen: usize) -> Verdict {
        (seen..turn.observations.len())
            .for_each(|at| self.observe(turn.solver, &turn.observations[at], &turn.observations[..at]));
        let untried: Vec<_> = turn.prior.iter().map(|&prior| f32::from(prior > 0.0)).collect();
        let posterior = Posterior::weigh(&untried, self.log_weights.clone()).posterior;
        Verdict { posterior, own_model: None, if_own: None, slips: Vec::new() }
    }

    fn choose(&self, turn: &Turn, verdict: &Verdict) -> Option<Slot> {
        let weights = &verdict.posterior[..];
        let first = || (0..weights.len()).find(|&candidate| weights[candidate] > 0.0 && turn.allows(candidate));
        if turn.solver.options.strategy == Strategy::Trilaterate {
            return first();
        }
        // A stream for each turn makes a draw depend on the clues, and not on how often we were asked.
        let mut random = ChaCha8Rng::seed_from_u64(turn.solver.options.seed);
        random.set_stream(turn.prior.iter().filter(|&&prior| prior == 0.0).count() as u64);
        let draws = WeightedIndex::new(weights).ok()?.sample_iter(random);
        draws.take(100).find(|&candidate| turn.allows(candidate)).or_else(first)
    }
}
